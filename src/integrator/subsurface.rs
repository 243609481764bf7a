//! Subsurface scattering under Whitted's method: the mean of the diffuse light at many points of entry.

use super::whitted;
use crate::math::Rgb;
use crate::sampling::Sampler;
use crate::shape::Shape;
use crate::term::{Label, Product, Term};
use crate::trace::{Context, Observer};
use crate::world::{Interaction, Subsurface, World};

/// The points are spread so evenly that more would not show.
const MOST_SAMPLES: u32 = 128;

pub fn light<O: Observer>(
    world: &World,
    cx: &mut Context<O>,
    Interaction { ray, hit, .. }: Interaction,
    subsurface: &Subsurface,
) -> Rgb {
    let asked = world.stage.globals.subsurface.map_or(1, |block| block.samples.min(MOST_SAMPLES));
    let count =
        ((f64::from(asked) * ray.importance).ceil() as u32).clamp(1, MOST_SAMPLES).next_power_of_two();
    let (sequence, mut sum) = ((cx.sampler.next() * f64::from(u32::MAX)) as u32, Rgb::BLACK);
    let mut ray_alone = ray.clone();
    ray_alone.throughput = Rgb::WHITE;
    cx.figure(ray, "points where light enters the surface", count.into());
    for source in world.lights.sources_at(hit.part) {
        let mean = cx.unobserved(|cx| {
            let at_entry = |index: u32| {
                let (hit, bsdf) = subsurface.sample(
                    world,
                    cx.scratch,
                    hit,
                    Sampler::sobol(0, sequence, index).next_3d(),
                )?;
                Some(
                    whitted::direct_light(
                        world,
                        cx,
                        Interaction { ray: &ray_alone, hit: &hit, bsdf: &bsdf },
                        source,
                    )
                    .0,
                )
            };
            (0..count).filter_map(at_entry).sum::<Rgb>() / f64::from(count)
        });
        // POV-Ray counts the light of a `plane` twice, and scenes were tuned to look right under that.
        let is_plane = matches!(world.stage.geometry.parts[hit.part as usize].shape, Shape::Plane(_));
        let term = Product::of("∫ R·E dA", mean).times_unless_one("plane", 1.0 + f64::from(is_plane));
        sum += cx.term(ray, Label::from(Term::Subsurface).of_light(source.index), term);
    }
    sum
}

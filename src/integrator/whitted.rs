//! Whitted's ray tracing (1980). The light that leaves a hit towards the viewer is
//!
//! L = ambient + emission + Σ f(L, V) · (N·L) · I · S + k_r · L(mirror ray) + k_t · L(refracted ray)
//!
//! The sum is over the light sources. I is a source's colour, and S the share of it that its shadow ray finds.

use crate::light::{Incidence, LightSource};
use crate::material::Bsdf;
use crate::math::{Rgb, Vec2, max, pow};
use crate::term::{Product, Term};
use crate::trace::{Context, Event, Observer, PathRay, Radiance, RayEvent};
use crate::world::shadow::{self, Receiver};
use crate::world::{Interaction, World};

/// Walks the tree of rays by a loop, since scenes ask for more levels than a stack holds. Each ray's throughput is
/// the product of the k_r and k_t before it. `shade` gives the rest of the equation.
#[inline(always)]
pub fn trace<O: Observer>(
    world: &World,
    cx: &mut Context<O>,
    ray: &mut PathRay,
    mut shade: impl FnMut(&mut Context<O>, Interaction) -> Rgb,
) -> Radiance {
    let (mut radiance, others) = (Radiance::default(), cx.scratch.pending.len());
    loop {
        let hit = world.intersect(cx, ray);
        radiance += world.cross_media(cx, ray, hit.as_ref());
        if let Some(hit) = &hit {
            let mut bsdf = Bsdf::empty(hit);
            world.add_lobes(cx, ray, hit, &mut bsdf);
            let at = Interaction { ray, hit, bsdf: &bsdf };
            radiance += shade(cx, at);
            for delta in &bsdf.specular {
                match world.spawn(cx, at, delta) {
                    Some(next) if delta.exponent == 1.0 => cx.scratch.pending.push(next),
                    Some(next) => radiance += raised(world, cx, next, delta.exponent.into(), &mut shade),
                    None => {}
                }
            }
        } else {
            radiance += world.environment(cx, ray, 1.0);
        }
        if cx.scratch.pending.len() == others || world.cancel.is_cancelled() {
            cx.scratch.pending.truncate(others);
            return radiance;
        }
        *ray = cx.scratch.pending.pop().expect("a ray is pending");
    }
}

/// The local part of the equation.
#[inline(always)]
pub fn shade<O: Observer>(world: &World, cx: &mut Context<O>, at: Interaction) -> Rgb {
    let mut sum = own_light(cx, at);
    for source in world.lights.sources_at(at.hit.part) {
        sum += direct_light(world, cx, at, source).0;
    }
    sum
}

/// Ambient light and emission.
#[inline(always)]
pub fn own_light<O: Observer>(cx: &mut Context<O>, Interaction { ray, bsdf, .. }: Interaction) -> Rgb {
    let mut sum = Rgb::BLACK;
    bsdf.ambient(|label, term| sum += cx.term(ray, label, term));
    bsdf.emission(|label, term| sum += cx.term(ray, label, term));
    sum
}

/// One source's part of the sum, and its S.
#[inline(always)]
pub fn direct_light<O: Observer>(
    world: &World,
    cx: &mut Context<O>,
    at: Interaction,
    source: &LightSource,
) -> (Rgb, Rgb) {
    let (Interaction { ray, hit, bsdf }, incidence) = (at, source.incidence(at.hit.point));
    cx.note(ray, || RayEvent::Light { light: source.index, incidence });
    let is_spread = source.grid.as_ref().is_some_and(|grid| grid.area.illumination);
    if incidence.beam <= 0.0 || !(bsdf.faces(incidence.direction) || is_spread && bsdf.has_lobes()) {
        return (Rgb::BLACK, Rgb::BLACK);
    }
    // The inspector shows the terms of a light that adds nothing too. Its shadow ray must then use up no numbers.
    let (is_idle, sampler) = (!is_spread && bsdf.misses_highlights(&incidence.direction), cx.sampler);
    if is_idle && !O::IS_WATCHING {
        return (Rgb::BLACK, Rgb::BLACK);
    }
    let visible = shadow::visibility(world, cx, source, &incidence, &Receiver::at(world, ray, hit));
    if is_idle {
        cx.sampler = sampler;
    }
    let light = match () {
        _ if visible.is_black() && !O::IS_WATCHING => Rgb::BLACK,
        _ if is_spread => area_illumination(cx, at, source, visible),
        _ => reflected(cx, at, (source, &incidence), visible, 1.0),
    };
    (light, visible)
}

/// f · (N·L) · I · S for each lobe of the BSDF. `share` is less than 1 where several points make up one light.
#[inline(always)]
pub fn reflected<O: Observer>(
    cx: &mut Context<O>,
    Interaction { ray, bsdf, .. }: Interaction,
    (source, incidence): (&LightSource, &Incidence),
    visible: Rgb,
    share: f64,
) -> Rgb {
    let light = source.factors(incidence).tint_unless_one("S", visible).times_unless_one("w", share);
    let mut sum = Rgb::BLACK;
    bsdf.eval(
        incidence.direction,
        #[inline(always)]
        |label, f| {
            if source.lights(label.term) {
                sum += cx.term(ray, label.of_light(source.index), f.and(&light));
            }
        },
    );
    sum
}

/// With `area_illumination`, each point of an area light has its own L. They share one S.
#[inline(never)]
fn area_illumination<O: Observer>(
    cx: &mut Context<O>,
    at: Interaction,
    source: &LightSource,
    visible: Rgb,
) -> Rgb {
    let Some(grid) = &source.grid else { return Rgb::BLACK };
    let (axes, [columns, rows]) = (grid.axes(source.incidence(at.hit.point).direction), grid.area.counts);
    // A copy, since a light in shadow must use up the same numbers whether or not it is being explained.
    let mut sampler = cx.sampler.after_block();
    let point = |cell: u32| {
        let jitter = if grid.area.jitter { sampler.next_2d() - 0.5 } else { Vec2::ZERO };
        let offset = grid.offset(&axes, Vec2::new((cell % columns).into(), (cell / columns).into()) + jitter);
        let incidence = source.incidence_from(offset, at.hit.point);
        reflected(cx, at, (source, &incidence), visible, 1.0 / f64::from(columns * rows))
    };
    (0..columns * rows).map(point).sum()
}

/// POV-Ray can raise a mirror ray's light to a power. That is not linear, so the ray's tree is summed by itself.
#[cold]
fn raised<O: Observer>(
    world: &World,
    cx: &mut Context<O>,
    ray: PathRay,
    exponent: f64,
    shade: &mut dyn FnMut(&mut Context<O>, Interaction) -> Rgb,
) -> Rgb {
    cx.observer.note(|| Event::Fold);
    let mirrored = trace(world, cx, &mut PathRay { throughput: Rgb::WHITE, ..ray.clone() }, shade).color;
    cx.observer.note(|| Event::Unfold);
    cx.term(
        &ray,
        Term::Reflection,
        Product::of("mirror^exponent", mirrored.map(|it| pow(max(it, 0.0), exponent))),
    )
}

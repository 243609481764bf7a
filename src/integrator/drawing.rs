//! Pictures of other things than light: normals, texture coordinates, depth, lines, dots, and the work done for each pixel.

use super::Setup;
use super::depth::Depths;
use super::lines::Pen;
use super::stereogram::Stereogram;
use crate::math::{Rgb, Vec2, log2, max};
use crate::scene::Settings;
use crate::scene::settings::{Stereo, View};
use crate::term::{Product, Term};
use crate::trace::{Context, Observer, PathRay};
use crate::world::World;

/// A heat map runs through these levels. They grow lighter, so the map also reads without colour.
const HEAT: [Rgb; 5] = [
    Rgb::new(0.0, 0.0, 0.05),
    Rgb::new(0.33, 0.07, 0.48),
    Rgb::new(0.74, 0.22, 0.38),
    Rgb::new(0.98, 0.56, 0.1),
    Rgb::new(1.0, 1.0, 0.75),
];

#[derive(Debug)]
pub enum Drawing {
    Normals,
    Uv,
    /// The traced value is the distance itself, or 0 where nothing is hit.
    Depth(Depths),
    Lines(Box<Pen>),
    Dots(Stereogram),
    Tests,
}

impl Drawing {
    pub fn is_asked_for(settings: &Settings) -> bool {
        settings.optics.stereo == Stereo::RandomDot
            || matches!(
                settings.views.view,
                View::Normals | View::Uv | View::Depth | View::Lines | View::Tests
            )
    }

    pub fn prepare(setup: &Setup) -> Option<Drawing> {
        match setup.settings.views.view {
            _ if setup.settings.optics.stereo == Stereo::RandomDot => {
                Some(Drawing::Dots(Stereogram::new(setup)))
            }
            View::Normals => Some(Drawing::Normals),
            View::Uv => Some(Drawing::Uv),
            View::Depth => Some(Drawing::Depth(Depths::new(setup))),
            View::Lines => Some(Drawing::Lines(Box::new(Pen::new(setup)))),
            View::Tests => Some(Drawing::Tests),
            _ => None,
        }
    }

    /// A mean of two distances, or of two dots, would be neither.
    pub fn takes_one_sample(&self) -> bool {
        matches!(self, Drawing::Depth(_) | Drawing::Dots(_))
    }

    #[inline(never)]
    pub fn trace<O: Observer>(
        &self,
        world: &World,
        cx: &mut Context<O>,
        ray: &PathRay,
        position: Vec2,
    ) -> Rgb {
        let drawn = match self {
            Drawing::Normals => {
                let Some(hit) = world.intersect(cx, ray) else { return Rgb::BLACK };
                let mut normal = hit.normal;
                world.stage.stacks(&hit, &mut |_, layers, probe| {
                    if let Some(bumps) = layers.last().and_then(|layer| layer.normal.as_ref()) {
                        normal = bumps.perturb(hit.normal, probe);
                    }
                });
                Product::of("(N + 1) / 2", Rgb::from_array((normal * 0.5 + 0.5).to_array()))
            }
            Drawing::Uv => {
                let Some(hit) = world.intersect(cx, ray) else { return Rgb::BLACK };
                let uv = world.stage.uv(&hit).fract_gl();
                Product::of("(u, v, 0)", Rgb::new(uv.x, uv.y, 0.0))
            }
            Drawing::Depth(_) => {
                let Some(hit) = world.intersect(cx, ray) else { return Rgb::BLACK };
                Product::one().times("distance", hit.distance())
            }
            Drawing::Lines(pen) => {
                world.intersect(cx, ray);
                Product::one().times("paper", 1.0 - pen.ink(world, cx.scratch, ray, position))
            }
            Drawing::Dots(dots) => Product::one().times("dot", dots.at(position)),
            Drawing::Tests => {
                let before = cx.scratch.tests;
                cx.unobserved(|cx| super::varied(world, cx, &mut ray.clone(), &Default::default(), None));
                let tests = f64::from(cx.scratch.tests.wrapping_sub(before));
                cx.figure(ray, "tests", tests);
                Product::of("heat", heat(log2(max(tests, 1.0)) / 12.0))
            }
        };
        cx.term(ray, Term::Drawing, drawn)
    }
}

/// The false colour for a share from 0 to 1 of a scale.
pub fn heat(share: f64) -> Rgb {
    let place = (4.0 * share).clamp(0.0, 3.999);
    HEAT[place as usize].lerp(HEAT[place as usize + 1], place.fract())
}

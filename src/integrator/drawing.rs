//! Pictures of other things than light: normals, depth, and the work done for each pixel.

use super::{Setup, whitted};
use crate::math::{Rgb, Vec2, log2, max, saturate};
use crate::scene::Flags;
use crate::scene::settings::View;
use crate::shade::{Observer, Product, Segment, Silent, Term, Tracer};
use crate::stage::Query;

/// The heat map runs through these colours, from 1 test to 2¹² and by a factor of 8 from each to the next.
/// They grow lighter, so the map also reads without colour.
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
    /// White at `near`, and dark from `far` on.
    Depth {
        near: f64,
        far: f64,
    },
    Tests,
}

impl Drawing {
    pub fn prepare(setup: &Setup) -> Option<Drawing> {
        match setup.settings.views.view {
            View::Normals => Some(Drawing::Normals),
            View::Depth => Some(depth_range(setup)),
            View::Tests => Some(Drawing::Tests),
            _ => None,
        }
    }

    #[inline(never)]
    pub fn trace<O: Observer>(&self, tracer: &mut Tracer<O>, eye: Segment) {
        let drawn = match *self {
            Drawing::Normals => {
                let Some(spot) = tracer.follow(&eye) else { return };
                let mut normal = spot.normal;
                tracer.stage.stacks(&spot, &mut |_, layers, probe| {
                    if let Some(bumps) = layers.last().and_then(|layer| layer.normal.as_ref()) {
                        normal = bumps.perturb(spot.normal, probe);
                    }
                });
                Product::of("(N + 1) / 2", Rgb::from_array((normal * 0.5 + 0.5).to_array()))
            }
            Drawing::Depth { near, far } => {
                let Some(spot) = tracer.follow(&eye) else { return };
                Product::one()
                    .times("nearness", 1.0 - 0.9 * saturate((spot.hit.crossing.t - near) / (far - near)))
            }
            Drawing::Tests => {
                tracer.unobserved(&mut Silent, |aside| whitted::trace(aside, eye));
                let tests = f64::from(tracer.tests);
                tracer
                    .observer
                    .note(|| crate::shade::Event::Figure { name: "tests", value: Rgb::splat(tests) });
                Product::of("heat", heat(tests))
            }
        };
        tracer.add(Term::Drawing, None, Rgb::WHITE, drawn);
    }
}

fn heat(tests: f64) -> Rgb {
    let place = (log2(max(tests, 1.0)) / 3.0).min(3.999);
    HEAT[place as usize].lerp(HEAT[place as usize + 1], place.fract())
}

/// From the nearest of a grid of rays to the ninth decile, which leaves out the horizon.
fn depth_range(setup: &Setup) -> Drawing {
    const SIDE: u32 = 48;
    let size = Vec2::from(setup.size.map(f64::from));
    let mut distances: Vec<f64> = (0..SIDE * SIDE)
        .filter_map(|cell| {
            let place = (Vec2::new((cell % SIDE).into(), (cell / SIDE).into()) + 0.5) / f64::from(SIDE);
            let ray = setup.eye.ray(place * size, Vec2::ZERO, &setup.stage.globals.noise)?;
            let mut query = Query { ignores: Flags::NO_IMAGE, ..Query::default() };
            Some(setup.stage.geometry.closest(&ray, f64::INFINITY, &mut query)?.crossing.t)
        })
        .collect();
    distances.sort_by(f64::total_cmp);
    let near = distances.first().copied().unwrap_or(1.0);
    Drawing::Depth {
        near,
        far: max(distances.get(distances.len() * 9 / 10).copied().unwrap_or(0.0), near * 1.001),
    }
}

//! Pearson's test of a way to draw directions against the density that it claims.

use super::Sampler;
use crate::math::{PI, TAU, Vec2, Vec3, acos, atan2, sin_cos, square};

/// The upper hemisphere is cut into this many rings and as many sectors. All the rest is one more cell.
const SIDE: usize = 12;
/// The density is summed over this many steps each way within a cell.
const STEPS: usize = 32;
const DRAWS: u32 = 100_000;

/// Whether χ² is within four standard deviations of its mean, which is the count of cells less one.
pub fn fits(draw: impl Fn(Vec2) -> Vec3, density: impl Fn(Vec3) -> f64) -> bool {
    let (mut expected, mut observed) = ([0.0; SIDE * SIDE + 1], [0.0; SIDE * SIDE + 1]);
    let (fine, below) = (SIDE * STEPS, SIDE * SIDE);
    let step = Vec2::new(PI / 2.0, TAU) / fine as f64;
    for (ring, sector) in (0..fine).flat_map(|ring| (0..fine).map(move |sector| (ring, sector))) {
        let (sin, cos) = sin_cos((ring as f64 + 0.5) * step.x);
        let (y, x) = sin_cos((sector as f64 + 0.5) * step.y - PI);
        expected[ring / STEPS * SIDE + sector / STEPS] +=
            f64::from(DRAWS) * density(Vec3::new(x * sin, y * sin, cos)) * sin * step.element_product();
    }
    expected[below] = f64::from(DRAWS) - expected.iter().sum::<f64>();
    for index in 0..DRAWS {
        let direction = draw(Sampler::new(7, 0, index).next_2d());
        assert!(direction.is_normalized(), "{direction}");
        let angles = Vec2::new(acos(direction.z.min(1.0)), atan2(direction.y, direction.x) + PI);
        let [ring, sector] = (angles / step).to_array().map(|steps| (steps as usize / STEPS).min(SIDE - 1));
        observed[if direction.z > 0.0 { ring * SIDE + sector } else { below }] += 1.0;
    }
    // Cells that expect few draws are pooled, since their counts are far from normal.
    let (mut sum, mut cells, mut pool) = (0.0, 0.0f64, [0.0f64; 2]);
    for (expected, observed) in expected.into_iter().zip(observed) {
        if expected < 20.0 {
            pool = [pool[0] + expected, pool[1] + observed];
        } else {
            (sum, cells) = (sum + square(observed - expected) / expected, cells + 1.0);
        }
    }
    sum + square(pool[1] - pool[0]) / pool[0].max(200.0) < cells + 4.0 * (2.0 * cells).sqrt()
}

//! Pearson's test of a way to sample directions against the density that it claims.

use super::Sampler;
use crate::math::{PI, TAU, Vec2, Vec3, acos, atan2, sin_cos};

/// The sphere is cut into twice this many rings, and this many sectors. Samples that give nothing are one more cell.
const SIDE: usize = 12;
const CELLS: usize = 2 * SIDE * SIDE;
/// The density is summed over this many steps each way within a cell.
const STEPS: usize = 32;
const SAMPLES: u32 = 100_000;

/// Whether samples that follow the density would stray as far more than once in ten thousand tries.
pub fn fits(sample: impl Fn(Vec3) -> Option<Vec3>, pdf: impl Fn(Vec3) -> f64) -> bool {
    let (mut expected, mut observed, fine) = ([0.0; CELLS + 1], [0.0; CELLS + 1], SIDE * STEPS);
    let step = Vec2::new(PI / 2.0, TAU) / fine as f64;
    for (ring, sector) in (0..2 * fine).flat_map(|ring| (0..fine).map(move |sector| (ring, sector))) {
        let (sin, cos) = sin_cos((ring as f64 + 0.5) * step.x);
        let (y, x) = sin_cos((sector as f64 + 0.5) * step.y - PI);
        expected[ring / STEPS * SIDE + sector / STEPS] +=
            f64::from(SAMPLES) * pdf(Vec3::new(x * sin, y * sin, cos)) * sin * step.element_product();
    }
    expected[CELLS] = f64::from(SAMPLES) - expected.iter().sum::<f64>();
    let cell = |direction: Vec3| {
        assert!(direction.is_normalized(), "{direction}");
        let angles = Vec2::new(acos(direction.z.clamp(-1.0, 1.0)), atan2(direction.y, direction.x) + PI);
        let [ring, sector] = (angles / step).to_array().map(|steps| steps as usize / STEPS);
        ring.min(2 * SIDE - 1) * SIDE + sector.min(SIDE - 1)
    };
    for index in 0..SAMPLES {
        observed[sample(Sampler::new(7, 0, index).next_3d()).map_or(CELLS, cell)] += 1.0;
    }
    super::pearson::test(&expected, &observed).chance > 1e-4
}

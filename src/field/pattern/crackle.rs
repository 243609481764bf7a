//! Voronoi cells: every unit cube holds one seed, and the value mixes the distances to the nearest three.

use super::EPSILON;
use crate::field::NoiseSettings;
use crate::field::noise::tables::{HASH, UNIFORM, cell_of};
use crate::math::{Vec3, close_pow, max, min, saturate, square};

#[derive(Clone, Debug)]
pub struct Crackle {
    /// The weights of the three least distances.
    pub form: Vec3,
    /// The m of the distance (|x|ᵐ + |y|ᵐ + |z|ᵐ + offsetᵐ)^(1/m).
    pub metric: f64,
    pub offset: f64,
    /// One level for each cell.
    pub is_solid: bool,
    /// The whole number of cubes after which it repeats, along each axis where that is positive.
    pub period: Vec3,
}

impl Default for Crackle {
    fn default() -> Crackle {
        Crackle {
            form: Vec3::new(-1.0, 1.0, 0.0),
            metric: 2.0,
            offset: 0.0,
            is_solid: false,
            period: Vec3::ZERO,
        }
    }
}

impl Crackle {
    #[inline(never)]
    pub(super) fn value(&self, point: Vec3, noise: &NoiseSettings) -> f64 {
        let last_used = (0..3).rfind(|rank| self.form[*rank] != 0.0).filter(|_| !self.is_solid).unwrap_or(0);
        let (powers, seed) = if self.metric == 2.0 {
            search(point, self.period, last_used, square)
        } else {
            search(point, self.period, last_used, |along| close_pow(along.abs(), self.metric))
        };
        if self.is_solid {
            return noise.scalar([0, 1, 2].map(|axis| repeated(seed[axis], self.period[axis])).into());
        }
        let offset = close_pow(self.offset, self.metric);
        let root =
            |power: f64| if self.metric == 2.0 { power.sqrt() } else { close_pow(power, 1.0 / self.metric) };
        saturate((0..=last_used).map(|rank| self.form[rank] * root(powers[rank] + offset)).sum())
    }
}

pub fn nearest_seed(point: Vec3) -> Vec3 {
    search(point, Vec3::ZERO, 0, square).1
}

#[inline(always)]
fn repeated(coordinate: f64, period: f64) -> f64 {
    if period > 0.0 { coordinate.rem_euclid(period) } else { coordinate }
}

/// The least sums of `power` over the axes, right up to rank `last_used`, and the nearest seed.
///
/// The candidates are the 81 cubes up to two steps away, with two steps on one axis at most. Each axis is
/// walked from near to far, and left as soon as a cube's nearest face is too far to matter.
#[inline(always)]
fn search(point: Vec3, period: Vec3, last_used: usize, power: impl Fn(f64) -> f64) -> ([f64; 3], Vec3) {
    let (hash, uniform) = (&*HASH, &*UNIFORM);
    let whole = (point - EPSILON).floor();
    let (within, cell) = (point - whole, cell_of(whole));
    let steps = |axis: usize| {
        let toward = if within[axis] < 0.5 { -1 } else { 1 };
        let near = min(within[axis], 1.0 - within[axis]);
        let step = |by: i32, gap: f64| (cell[axis].wrapping_add_signed(by), f64::from(by), power(gap));
        [
            step(0, 0.0),
            step(toward, near),
            step(-toward, 1.0 - near),
            step(2 * toward, 1.0 + near),
            step(-2 * toward, 2.0 - near),
        ]
    };
    let mut all = [steps(0), steps(1), steps(2)];
    if period != Vec3::ZERO {
        for (axis, steps) in all.iter_mut().enumerate() {
            for (cell, by, _) in steps {
                *cell = cell_of(Vec3::splat(repeated(whole[axis] + *by, period[axis])))[axis];
            }
        }
    }
    let [xs, ys, zs] = all;
    let (mut least, mut nearest) = ([f64::INFINITY; 3], Vec3::ZERO);
    for (i, (cell_x, x, gap_x)) in xs.iter().enumerate() {
        if *gap_x >= least[last_used] {
            break;
        }
        let hash_x = hash.stir(0, *cell_x);
        for (j, (cell_y, y, gap_y)) in ys[..if i < 3 { 5 } else { 3 }].iter().enumerate() {
            if gap_x + gap_y >= least[last_used] {
                break;
            }
            let hash_y = hash.stir(hash_x, *cell_y);
            for (cell_z, z, gap_z) in &zs[..if i < 3 && j < 3 { 5 } else { 3 }] {
                if gap_x + gap_y + gap_z >= least[last_used] {
                    break;
                }
                let seed = Vec3::new(*x, *y, *z) + uniform.point(hash.stir(hash_y, *cell_z));
                let sum = (seed - within).map(&power).element_sum();
                if sum < least[0] {
                    nearest = seed;
                }
                let [first, second, third] = least;
                least = [min(first, sum), max(first, min(second, sum)), max(second, min(third, sum))];
            }
        }
    }
    (least, whole + nearest)
}

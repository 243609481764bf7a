//! A grid of densities that fills the unit cube.

use std::sync::Arc;

use crate::asset::Voxels;
use crate::field::Interpolation;
use crate::math::{Vec3, max};

#[derive(Clone, Debug)]
pub struct Density {
    pub voxels: Arc<Voxels>,
    pub interpolation: Interpolation,
}

impl Density {
    #[inline(never)]
    pub(super) fn value(&self, point: Vec3) -> f64 {
        if !(point.cmpge(Vec3::ZERO) & point.cmplt(Vec3::ONE)).all() {
            return 0.0;
        }
        let size = self.voxels.size();
        let taps = |axis: usize| self.interpolation.taps(point[axis] * size[axis] as f64);
        // Indices wrap, and the one before the first is 2⁶⁴ − 1, as in POV-Ray.
        let wrap = |index: i64, axis: usize| (index as u64 % size[axis] as u64) as usize;
        let (xs, ys, mut sum) = (taps(0), taps(1), 0.0);
        for (z, weight_z) in taps(2) {
            for (y, weight_y) in &ys {
                let (y, z) = (wrap(*y, 1), wrap(z, 2));
                let row = xs.iter().map(|(x, weight)| weight * self.voxels.at([wrap(*x, 0), y, z]));
                sum += weight_z * weight_y * row.sum::<f64>();
            }
        }
        max(sum, 0.0)
    }
}

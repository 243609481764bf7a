use super::{Affine, Vec3};

/// The points `origin + t · direction`. The direction is a unit vector in world space. In an object's own
/// space it has any length, so that `t` means the same in both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    pub origin: Vec3,
    pub direction: Vec3,
}

impl Ray {
    #[inline(always)]
    pub fn new(origin: Vec3, direction: Vec3) -> Ray {
        Ray { origin, direction }
    }

    #[inline(always)]
    pub fn at(&self, t: f64) -> Vec3 {
        self.origin + self.direction * t
    }

    #[inline]
    pub fn transformed(&self, by: &Affine) -> Ray {
        Ray::new(by.transform_point3(self.origin), by.transform_vector3(self.direction))
    }
}

use super::{Bounds, Vec3};

/// A bounding sphere. Its radius may be infinite.
#[derive(Clone, Copy, Debug)]
pub struct Ball {
    pub center: Vec3,
    pub radius: f64,
}

impl Ball {
    pub fn around(bounds: &Bounds) -> Ball {
        match bounds.is_finite() {
            true => Ball { center: bounds.center(), radius: bounds.size().length() / 2.0 },
            false => Ball { center: Vec3::ZERO, radius: f64::INFINITY },
        }
    }

    pub fn contains(&self, point: Vec3) -> bool {
        point.distance_squared(self.center) < self.radius * self.radius
    }
}

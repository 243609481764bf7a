//! The directions above a surface, as a unit square that is centred on the mirror direction.
//!
//! A point (t, s) stands for the half vector at the azimuth 2π·s and t³ of the way to where L sinks below the
//! horizon. So a sum over an even grid resolves a sharp highlight, and has no ragged edge.

use crate::math::{TAU, Vec2, Vec3, acos, atan2, fraction, pow, powi, reflect, sin_cos, square};
use crate::shader::Inputs;

/// Along each side of the square, in an integral.
pub const STEPS: usize = 96;

pub struct Hemisphere {
    /// In the surface's frame.
    view: Vec3,
}

impl Hemisphere {
    pub fn seen_from(degrees: f64, frame: &Inputs) -> (Hemisphere, Inputs) {
        let (sin, cos) = sin_cos(degrees.to_radians());
        // Along neither tangent, where an anisotropic model would hide half of itself.
        let view = Vec3::new(0.8 * sin, 0.6 * sin, cos);
        (Hemisphere { view }, Inputs { v: frame.to_world(view), pigment: Vec3::ONE, ..*frame })
    }

    /// N·L = sin 2θ · (V·towards) + cos 2θ · (N·V), which is 0 at this θ of the half vector.
    fn horizon(&self, towards: Vec2) -> f64 {
        atan2(self.view.z, -self.view.truncate().dot(towards)) / 2.0
    }

    /// With the solid angle for each unit of the square's area: dω = 4 (V·H) sin θ dθ dφ.
    pub fn direction(&self, point: Vec2) -> (Vec3, f64) {
        let (y, x) = sin_cos(TAU * point.y);
        let horizon = self.horizon(Vec2::new(x, y));
        let (sin, cos) = sin_cos(horizon * powi(point.x, 3));
        let half = Vec3::new(x * sin, y * sin, cos);
        (reflect(-self.view, half), 4.0 * self.view.dot(half) * sin * 3.0 * horizon * square(point.x) * TAU)
    }

    /// The inverse of [`Hemisphere::direction`].
    pub fn point(&self, direction: Vec3) -> Vec2 {
        let half = (direction + self.view).normalize();
        let share = acos(half.z.min(1.0)) / self.horizon(half.truncate().normalize_or(Vec2::X));
        Vec2::new(pow(share, 1.0 / 3.0), fraction(atan2(half.y, half.x) / TAU))
    }

    /// For the midpoint rule: each point, its direction and its solid angle.
    pub fn grid(&self) -> impl Iterator<Item = (Vec2, Vec3, f64)> {
        (0..STEPS * STEPS).map(|index| {
            let point = (Vec2::new((index / STEPS) as f64, (index % STEPS) as f64) + 0.5) / STEPS as f64;
            let (direction, density) = self.direction(point);
            (point, direction, density / square(STEPS as f64))
        })
    }
}

//! An arc turned about the y axis, as the side of a lemon or an ovus: √((ρ + R)² + (y − h)²) = r, where ρ is the
//! distance from the axis. The arc's centre lies R beyond the axis, at the height h.

use glam::Vec3Swizzles;

use super::Sphere;
use crate::math::{Ray, Vec3, square};

/// A ray that touches the surface halves its distance from the root with each step.
const MOST_STEPS: usize = 60;

#[derive(Clone, Copy, Debug)]
pub(super) struct Spindle {
    /// R, from 0 to r.
    pub major: f64,
    /// r
    pub minor: f64,
    /// h
    pub height: f64,
}

impl Spindle {
    /// To a point from the centre of the arc on its side. On the surface, that is the normal.
    pub fn outward(&self, point: Vec3) -> Vec3 {
        point + (point.with_y(0.0).normalize_or(Vec3::X) * self.major).with_y(-self.height)
    }

    pub fn contains(&self, point: Vec3) -> bool {
        square(point.xz().length() + self.major) + square(point.y - self.height) < square(self.minor)
    }

    /// The greatest distance from the axis.
    pub fn width(&self) -> f64 {
        self.minor - self.major
    }

    /// Where a line enters and leaves. The left side of the equation is convex along it, so Newton's method,
    /// started outside, runs straight to the nearer root.
    pub fn crossings(&self, ray: &Ray) -> impl Iterator<Item = f64> {
        let radius = 1.001 * (square(self.minor) - square(self.major)).sqrt();
        let chord = Sphere { center: Vec3::Y * self.height, radius }.chord(ray);
        let root = |mut t: f64, way: f64| {
            for _ in 0..MOST_STEPS {
                let outward = self.outward(ray.at(t));
                let (distance, slope) = (outward.length(), outward.dot(ray.direction));
                if slope * way >= 0.0 {
                    return None;
                }
                t -= (distance - self.minor) * distance / slope;
                if distance - self.minor < 1e-10 * self.minor {
                    return Some(t);
                }
            }
            None
        };
        chord.and_then(|(enter, leave)| Some([root(enter, 1.0)?, root(leave, -1.0)?])).into_iter().flatten()
    }
}

//! A ring about the y axis: (x² + y² + z² − R² − r²)² = 4R²(r² − y²).

use super::disc::circle_bounds;
use super::{Intersection, Primitive, Search, Sphere, Surface};
use crate::math::bernstein::find_root;
use crate::math::roots::{evaluate, squared_quadratic};
use crate::math::{Affine, Bounds, Ray, TAU, Vec2, Vec3, atan2, max, min, square};

/// The search starts this share outside the surface, so that no root lies on the end of its interval.
const MARGIN: f64 = 1.0 + 1e-4;

/// Neither radius is negative.
#[derive(Clone, Copy, Debug)]
pub struct Torus {
    pub major: f64,
    pub minor: f64,
    pub spindle: SpindleMode,
}

/// A tube that is wider than its ring overlaps itself in a spindle. The halves are combined there as in CSG.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpindleMode {
    Union,
    Merge,
    Intersection,
    Difference,
}

fn axis_distance(point: Vec3) -> f64 {
    (point.x * point.x + point.z * point.z).sqrt()
}

impl Torus {
    pub fn new(major: f64, minor: f64) -> Torus {
        Torus { major, minor, spindle: SpindleMode::Union }
    }

    /// For a point of the surface.
    fn is_on_spindle(&self, point: Vec3) -> bool {
        point.length_squared() < square(self.minor) - square(self.major)
    }

    fn shows(&self, point: Vec3) -> bool {
        match self.spindle {
            SpindleMode::Union | SpindleMode::Difference => true,
            SpindleMode::Merge => !self.is_on_spindle(point),
            SpindleMode::Intersection => self.is_on_spindle(point),
        }
    }

    /// The part of the search's range that lies in the slab and the sphere around the ring, unless all of
    /// it goes through the hole.
    fn span(&self, ray: &Ray, search: &Search) -> Option<(f64, f64)> {
        let thickness = self.minor * MARGIN;
        let (enter, leave) = Sphere { center: Vec3::ZERO, radius: self.major + thickness }.chord(ray)?;
        let inverse = 1.0 / ray.direction.y;
        let to_slab = |side: f64| (thickness.copysign(side) - ray.origin.y) * inverse;
        let near = max(max(search.near, enter), to_slab(-inverse));
        let far = min(min(search.far, leave), to_slab(inverse));
        let hole = square(max(self.major - thickness, 0.0));
        let is_in_hole = |point: Vec3| point.x * point.x + point.z * point.z < hole;
        (near < far && !(is_in_hole(ray.at(near)) && is_in_hole(ray.at(far)))).then_some((near, far))
    }
}

impl Primitive for Torus {
    fn bounds(&self) -> Bounds {
        let reach = Vec3::new(self.major, 0.0, self.major) + self.minor;
        Bounds::new(-reach, reach)
    }

    fn intersect(&self, ray: &Ray, search: &mut Search) {
        let Some((near, far)) = self.span(ray, search) else { return };
        let (origin, step) = (ray.at(near), ray.direction * (far - near));
        let (major, minor) = (square(self.major), square(self.minor));
        let mut quartic = squared_quadratic([
            origin.length_squared() - major - minor,
            2.0 * origin.dot(step),
            step.length_squared(),
        ]);
        quartic[0] += 4.0 * major * (origin.y * origin.y - minor);
        quartic[1] += 8.0 * major * origin.y * step.y;
        quartic[2] += 4.0 * major * step.y * step.y;
        let offer = |root| {
            self.shows(origin + step * root) && search.offer(near + root * (far - near), 0, Vec2::ZERO)
        };
        find_root(&quartic, |x| evaluate(&quartic, x), [0.0, 1.0], offer);
    }

    fn surface(&self, _: &Intersection, point: Vec3) -> Surface {
        // The spindle belongs to the far side's circle.
        let is_spindle = self.is_on_spindle(point);
        let side = if is_spindle && self.spindle == SpindleMode::Difference { -1.0 } else { 1.0 };
        let circle =
            point.with_y(0.0).normalize_or_zero() * if is_spindle { -self.major } else { self.major };
        let size = self.major + self.minor;
        Surface::solved((point - circle) * side, size * (1.0 + 0.01 * size / self.minor))
    }

    fn contains(&self, point: Vec3) -> bool {
        let is_near =
            |circle: f64| square(axis_distance(point) - circle) + square(point.y) < square(self.minor);
        match self.spindle {
            SpindleMode::Union | SpindleMode::Merge => is_near(self.major),
            SpindleMode::Intersection => is_near(-self.major),
            SpindleMode::Difference => is_near(self.major) && !is_near(-self.major),
        }
    }

    fn bounds_under(&self, transform: &Affine) -> Bounds {
        let circle = circle_bounds(Vec3::ZERO, Vec3::Y, self.major, transform);
        let ball = Sphere { center: Vec3::ZERO, radius: self.minor }.bounds_under(transform).size() / 2.0;
        Bounds { min: circle.min - ball, max: circle.max + ball }
    }

    fn uv(&self, _: &Intersection, point: Vec3) -> Option<Vec2> {
        let around_tube = atan2(point.y, axis_distance(point) - self.major);
        Some(Vec2::new(0.5 - atan2(point.z, point.x) / TAU, 0.5 + around_tube / TAU))
    }
}

//! A flat ring. In CSG it has the inside of its plane, as in POV-Ray.

use super::{Intersection, Primitive, Search, Surface};
use crate::math::{Affine, Bounds, Ray, Vec2, Vec3, tangents};

#[derive(Clone, Copy, Debug)]
pub struct Disc {
    pub center: Vec3,
    /// A unit vector.
    pub normal: Vec3,
    pub radius: f64,
    pub hole_radius: f64,
}

/// The box around a transformed circle. c + u·cos θ + v·sin θ reaches √(u² + v²) along each axis.
pub(super) fn circle_bounds(center: Vec3, normal: Vec3, radius: f64, transform: &Affine) -> Bounds {
    let (u, v) = tangents(normal);
    let (u, v) = (transform.transform_vector3(u), transform.transform_vector3(v));
    let (center, reach) = (transform.transform_point3(center), (u * u + v * v).map(f64::sqrt) * radius);
    Bounds::new(center - reach, center + reach)
}

impl Primitive for Disc {
    fn bounds(&self) -> Bounds {
        self.bounds_under(&Affine::IDENTITY)
    }

    fn intersect(&self, ray: &Ray, search: &mut Search) {
        let offset = ray.origin - self.center;
        let t = -offset.dot(self.normal) / ray.direction.dot(self.normal);
        let squared = (offset + ray.direction * t).length_squared();
        if squared <= self.radius * self.radius && squared >= self.hole_radius * self.hole_radius {
            search.offer(t, 0, Vec2::ZERO);
        }
    }

    fn surface(&self, _: &Intersection, point: Vec3) -> Surface {
        Surface::exact(self.normal, point, point.distance(self.center))
    }

    fn contains(&self, point: Vec3) -> bool {
        (point - self.center).dot(self.normal) < 0.0
    }

    fn solid_bounds(&self) -> Bounds {
        Bounds::EVERYWHERE
    }

    fn bounds_under(&self, transform: &Affine) -> Bounds {
        circle_bounds(self.center, self.normal, self.radius, transform)
    }
}

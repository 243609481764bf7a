//! The points at distance r from a centre.

use super::{Intersection, Primitive, ROUNDING, Search, Shape, Surface};
use crate::math::{Affine, Bounds, PI, Ray, TAU, Vec2, Vec3, asin, atan2, fraction, similarity_scale};

#[derive(Clone, Copy, Debug)]
pub struct Sphere {
    pub center: Vec3,
    /// Never negative.
    pub radius: f64,
}

impl Sphere {
    /// ∂p/∂u, eastward, and ∂p/∂v, northward.
    pub fn tangents(&self, point: Vec3) -> [Vec3; 2] {
        let outward = point - self.center;
        let east = outward.cross(Vec3::Y);
        [east * TAU, east.normalize_or_zero().cross(outward) * PI]
    }

    /// Where a whole line enters and leaves. They are measured from its closest approach to the centre, which
    /// loses no digits for a distant origin.
    #[inline(always)]
    pub(super) fn chord(&self, ray: &Ray) -> Option<(f64, f64)> {
        let to_center = self.center - ray.origin;
        let inverse = 1.0 / ray.direction.length_squared();
        let closest = to_center.dot(ray.direction) * inverse;
        let depth = self.radius * self.radius - (to_center - ray.direction * closest).length_squared();
        (depth > 0.0).then(|| {
            let half_chord = (depth * inverse).sqrt();
            (closest - half_chord, closest + half_chord)
        })
    }
}

impl Primitive for Sphere {
    fn bounds(&self) -> Bounds {
        Bounds::new(self.center, self.center).padded(self.radius)
    }

    #[inline(always)]
    fn intersect(&self, ray: &Ray, search: &mut Search) {
        if let Some((enter, leave)) = self.chord(ray)
            && !search.offer(enter, 0, Vec2::ZERO)
        {
            search.offer(leave, 0, Vec2::ZERO);
        }
    }

    #[inline]
    fn surface(&self, _: &Intersection, point: Vec3) -> Surface {
        Surface { normal: point - self.center, smooth: None, error: ROUNDING * self.radius }
    }

    fn contains(&self, point: Vec3) -> bool {
        point.distance_squared(self.center) < self.radius * self.radius
    }

    /// An ellipsoid reaches along each axis by the length of that row of the matrix.
    fn bounds_under(&self, transform: &Affine) -> Bounds {
        let m = transform.matrix3;
        let reach = Vec3::new(m.row(0).length(), m.row(1).length(), m.row(2).length()) * self.radius;
        let center = transform.transform_point3(self.center);
        Bounds::new(center - reach, center + reach)
    }

    fn baked(&self, transform: &Affine) -> Option<Shape> {
        let radius = self.radius * similarity_scale(transform)?;
        Some(Shape::Sphere(Sphere { center: transform.transform_point3(self.center), radius }))
    }

    fn uv(&self, _: &Intersection, point: Vec3) -> Option<Vec2> {
        let unit = (point - self.center).normalize();
        Some(Vec2::new(fraction(atan2(unit.z, unit.x) / TAU), 0.5 + asin(unit.y.clamp(-1.0, 1.0)) / PI))
    }
}

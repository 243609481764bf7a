//! The points with point · normal = distance. Inside is the half of space behind the normal.

use super::{Intersection, Primitive, RayInterval, Search, Shape, Surface};
use crate::math::{Affine, Bounds, Ray, Vec2, Vec3, normal_to_world};

#[derive(Clone, Copy, Debug)]
pub struct Plane {
    /// A unit vector.
    pub normal: Vec3,
    pub distance: f64,
}

impl Plane {
    /// `distance` is measured in units, whatever the normal's length. A zero normal gives no plane.
    pub fn new(normal: Vec3, distance: f64) -> Option<Plane> {
        // Quarter turns leave crumbs of 1e-16, which would cost the plane its bounds.
        let normal = normal.try_normalize()?.map(|part| if part.abs() < 1e-15 { 0.0 } else { part });
        Some(Plane { normal, distance })
    }

    #[inline(always)]
    pub(super) fn interval(&self, ray: &Ray) -> RayInterval {
        let (depth, rise) = (self.distance - ray.origin.dot(self.normal), ray.direction.dot(self.normal));
        match rise {
            0.0 if depth > 0.0 => RayInterval::EVERYWHERE,
            0.0 => RayInterval::NOWHERE,
            ..0.0 => RayInterval::between(depth / rise, f64::INFINITY),
            _ => RayInterval::between(f64::NEG_INFINITY, depth / rise),
        }
    }

    /// The axis that the plane is square to, and where it cuts that axis.
    fn axis(&self) -> Option<(usize, f64)> {
        let axis = self.normal.abs().max_position();
        let is_square = self.normal[(axis + 1) % 3] == 0.0 && self.normal[(axis + 2) % 3] == 0.0;
        is_square.then(|| (axis, self.distance / self.normal[axis]))
    }
}

impl Primitive for Plane {
    fn bounds(&self) -> Bounds {
        let mut bounds = Bounds::EVERYWHERE;
        if let Some((axis, level)) = self.axis() {
            (bounds.min[axis], bounds.max[axis]) = (level, level);
        }
        bounds
    }

    #[inline(always)]
    fn intersect(&self, ray: &Ray, search: &mut Search) {
        let t = (self.distance - ray.origin.dot(self.normal)) / ray.direction.dot(self.normal);
        search.offer(t, 0, Vec2::ZERO);
    }

    #[inline]
    fn surface(&self, _: &Intersection, point: Vec3) -> Surface {
        Surface::exact(self.normal, point, 0.0)
    }

    fn contains(&self, point: Vec3) -> bool {
        point.dot(self.normal) < self.distance
    }

    fn solid_bounds(&self) -> Bounds {
        let mut bounds = Bounds::EVERYWHERE;
        match self.axis() {
            Some((axis, level)) if self.normal[axis] > 0.0 => bounds.max[axis] = level,
            Some((axis, level)) => bounds.min[axis] = level,
            None => {}
        }
        bounds
    }

    fn baked(&self, transform: &Affine) -> Option<Shape> {
        let Plane { normal, .. } = Plane::new(normal_to_world(&transform.inverse(), self.normal), 0.0)?;
        let distance = transform.transform_point3(self.normal * self.distance).dot(normal);
        Some(Shape::Plane(Plane { normal, distance }))
    }
}

//! The surface at a hit, and the one way for a ray to leave it.

use super::{Geometry, Hit};
use crate::math::{Ray, Vec3, normal_to_world};
use crate::scene::Flags;
use crate::shape::{Intersection, Primitive, ROUNDING, Shape};

/// A shadow ray stops this share of its length short of the light, which old scenes put exactly in a wall.
const SHORT_OF_LIGHT: f64 = 1e-6;

#[derive(Clone, Copy, Debug)]
pub struct SurfacePoint {
    pub part: u32,
    pub intersection: Intersection,
    pub point: Vec3,
    /// Of the ray that arrived.
    pub direction: Vec3,
    /// The unit normal that shading uses, turned to face the ray.
    pub normal: Vec3,
    /// The unit normal of the true surface, turned to face the ray.
    pub true_normal: Vec3,
    /// The length of the blended normal, before it was normalised; 1 where nothing is blended.
    pub blended_length: f64,
    /// The ray arrived on the side that the shape's normal points to.
    pub is_outside: bool,
    /// The top-level item, if no ray that goes back to the side that this one came from hits it again.
    pub exposed: Option<u32>,
    /// How far the true surface may be from `point`.
    pub error: f64,
}

impl Geometry {
    #[inline(always)]
    pub fn surface_point(&self, ray: &Ray, hit: Hit) -> SurfacePoint {
        let part = &self.parts[hit.part as usize];
        let point = ray.at(hit.intersection.t);
        let (intersection, local) = (&hit.intersection, part.local_point(point));
        let mut surface = match &part.shape {
            Shape::Sphere(sphere) => sphere.surface(intersection, local),
            Shape::Triangle(triangle) => triangle.surface(intersection, local),
            Shape::Plane(plane) => plane.surface(intersection, local),
            Shape::Cuboid(cuboid) => cuboid.surface(intersection, local),
            shape => shape.primitive().surface(intersection, local),
        };
        if let Some(to_local) = &part.to_local {
            let normal = normal_to_world(to_local, surface.normal);
            let stretch = (surface.normal.length_squared() / normal.length_squared()).sqrt();
            surface.error *= if stretch.is_finite() { stretch } else { 1.0 };
            surface.normal = normal;
            surface.smooth = surface.smooth.map(|smooth| normal_to_world(to_local, smooth) * stretch);
        }
        // Most flat shapes give a unit vector, which saves the wait for a square root and a division.
        let outward = match surface.normal {
            normal if normal.length_squared() == 1.0 => normal,
            normal => normal.try_normalize().unwrap_or(-ray.direction),
        };
        let facing = |normal: Vec3| match normal.dot(ray.direction) <= 0.0 {
            true => (normal, true),
            false => (-normal, false),
        };
        let (true_normal, is_truly_front) = facing(outward);
        let ((normal, is_front), blended_length) = match surface.smooth {
            Some(smooth) => (facing(smooth.try_normalize().unwrap_or(outward)), smooth.length()),
            None => ((true_normal, is_truly_front), 1.0),
        };
        SurfacePoint {
            part: hit.part,
            intersection: hit.intersection,
            point,
            direction: ray.direction,
            normal,
            true_normal,
            blended_length,
            is_outside: is_front != part.flags.contains(Flags::INVERSE),
            exposed: part.is_left_for_good[usize::from(!is_truly_front)].then_some(part.item),
            error: surface.error + ROUNDING * (ray.origin.abs().max_element() + hit.intersection.t),
        }
    }
}

impl SurfacePoint {
    /// From the ray's origin.
    #[inline(always)]
    pub fn distance(&self) -> f64 {
        self.intersection.t
    }

    /// A ray that starts just clear of the surface, on the side that it heads for.
    #[inline]
    pub fn spawn(&self, direction: Vec3) -> Ray {
        Ray::new(self.point + self.true_normal * self.clearance(direction), direction)
    }

    /// How far along the true normal such a ray starts.
    #[inline]
    pub fn clearance(&self, direction: Vec3) -> f64 {
        self.error.copysign(self.true_normal.dot(direction))
    }

    /// The top-level item that a ray spawned in this direction cannot hit again, if that is known.
    #[inline]
    pub fn left_behind(&self, direction: Vec3) -> Option<u32> {
        self.exposed.filter(|_| self.true_normal.dot(direction) > 0.0)
    }

    /// How far a shadow ray goes towards a light at this distance.
    #[inline]
    pub fn reach(&self, distance: f64) -> f64 {
        distance * (1.0 - SHORT_OF_LIGHT) - 2.0 * self.error
    }
}

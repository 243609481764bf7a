//! Cones and cylinders: the points at distance radius + slope · height from an axis.

use super::disc::circle_bounds;
use super::{Intersection, Primitive, RayInterval, Search, Shape, Surface};
use crate::math::roots::quadratic_roots;
use crate::math::{Affine, Bounds, Ray, Vec2, Vec3, max, similarity_scale, square};

const SIDE: u32 = 0;
const BASE: u32 = 1;
const CAP: u32 = 2;

#[derive(Clone, Copy, Debug)]
pub struct Cone {
    base: Vec3,
    /// A unit vector towards the cap.
    pub(super) axis: Vec3,
    length: f64,
    /// At the base.
    radius: f64,
    pub(super) slope: f64,
    pub(super) is_open: bool,
}

impl Cone {
    /// From the centre and radius of each end. Equal centres give no cone. An open one lacks the flat ends.
    pub fn new((base, radius): (Vec3, f64), (cap, cap_radius): (Vec3, f64), is_open: bool) -> Option<Cone> {
        let (axis, length) = ((cap - base).try_normalize()?, cap.distance(base));
        let (radius, cap_radius) =
            if radius + cap_radius < 0.0 { (-radius, -cap_radius) } else { (radius, cap_radius) };
        Some(Cone { base, axis, length, radius, slope: (cap_radius - radius) / length, is_open })
    }

    pub fn opened(self) -> Cone {
        Cone { is_open: true, ..self }
    }

    pub fn is_cylinder(&self) -> bool {
        self.slope == 0.0
    }

    pub(super) fn ends(&self) -> [(Vec3, f64); 2] {
        [0.0, self.length].map(|height| (self.base + self.axis * height, self.radius_at(height)))
    }

    #[inline(always)]
    fn radius_at(&self, height: f64) -> f64 {
        self.radius + self.slope * height
    }

    /// A vector's part along the axis, and the rest.
    #[inline(always)]
    fn split(&self, vector: Vec3) -> (f64, Vec3) {
        let along = vector.dot(self.axis);
        (along, vector - self.axis * along)
    }

    /// Whether a whole line stays outside the endless cylinder around it. That is quick to see, and true of most
    /// rays that enter the box of a thin, slanting cone.
    #[inline(always)]
    pub fn is_passed_by(&self, ray: &Ray) -> bool {
        let (across, widest) =
            (ray.direction.cross(self.axis), max(self.radius, self.radius_at(self.length)));
        square((ray.origin - self.base).dot(across)) > square(1.001 * widest) * across.length_squared()
    }

    /// Neither radius is negative.
    #[inline(always)]
    pub(super) fn interval(&self, ray: &Ray) -> RayInterval {
        let ((height, origin), (climb, direction)) =
            (self.split(ray.origin - self.base), self.split(ray.direction));
        let (radius, widening) = (self.radius_at(height), self.slope * climb);
        let discriminant = (direction * radius - origin * widening).length_squared()
            - origin.cross(direction).length_squared();
        let a = direction.length_squared() - widening * widening;
        if discriminant <= 0.0 && a > 0.0 {
            return RayInterval::NOWHERE;
        }
        let half_b = origin.dot(direction) - radius * widening;
        let side = RayInterval::below_zero(
            [a, half_b, origin.length_squared() - radius * radius],
            discriminant,
            0.0,
        );
        // A steep line is in both halves of the double cone, and the radius is positive in one of them.
        let [mut enter, mut leave] = match side.ends {
            ends if side.is_between => ends,
            [_, last] if widening > 0.0 => [last, (f64::INFINITY, SIDE)],
            [first, _] => [(f64::NEG_INFINITY, SIDE), first],
        };
        let (inverse, part) = (1.0 / climb, |part| if self.is_open { RayInterval::OPENING } else { part });
        let (base, cap) = ((-height * inverse, part(BASE)), ((self.length - height) * inverse, part(CAP)));
        let (first, last) = if inverse < 0.0 { (cap, base) } else { (base, cap) };
        enter = if first.0 > enter.0 { first } else { enter };
        leave = if last.0 < leave.0 { last } else { leave };
        if enter.0 < leave.0 {
            RayInterval { ends: [enter, leave], is_between: true }
        } else {
            RayInterval::NOWHERE
        }
    }
}

impl Primitive for Cone {
    fn bounds(&self) -> Bounds {
        self.bounds_under(&Affine::IDENTITY)
    }

    /// Solves |o + t·d|² = (r + t·w)² across the axis. The discriminant is written |r·d − w·o|² − |o × d|²,
    /// which loses no digits for a thin or distant cone.
    #[inline]
    fn intersect(&self, ray: &Ray, search: &mut Search) {
        let ((height, origin), (climb, direction)) =
            (self.split(ray.origin - self.base), self.split(ray.direction));
        let (radius, widening) = (self.radius_at(height), self.slope * climb);
        let discriminant = (direction * radius - origin * widening).length_squared()
            - origin.cross(direction).length_squared();
        if discriminant < 0.0 {
            return;
        }
        let a = direction.length_squared() - widening * widening;
        let half_b = origin.dot(direction) - radius * widening;
        let c = origin.length_squared() - radius * radius;
        for t in quadratic_roots(a, half_b, c, discriminant).into_iter().flatten() {
            if (0.0..=self.length).contains(&(height + t * climb)) && search.offer(t, SIDE, Vec2::ZERO) {
                break;
            }
        }
        if !self.is_open {
            let inverse = 1.0 / climb;
            for (level, part) in [(0.0, BASE), (self.length, CAP)] {
                let t = (level - height) * inverse;
                if (origin + direction * t).length_squared() <= square(self.radius_at(level)) {
                    search.offer(t, part, Vec2::ZERO);
                }
            }
        }
    }

    fn surface(&self, intersection: &Intersection, point: Vec3) -> Surface {
        let (height, outward) = self.split(point - self.base);
        let normal = match intersection.part {
            SIDE => outward - self.axis * (self.slope * self.radius_at(height)),
            BASE => -self.axis,
            _ => self.axis,
        };
        Surface::exact(normal, point, height.abs() + self.radius.abs())
    }

    fn contains(&self, point: Vec3) -> bool {
        let (height, outward) = self.split(point - self.base);
        (0.0..=self.length).contains(&height) && outward.length_squared() < square(self.radius_at(height))
    }

    fn bounds_under(&self, transform: &Affine) -> Bounds {
        let [base, cap] =
            self.ends().map(|(center, radius)| circle_bounds(center, self.axis, radius, transform));
        base.union(&cap)
    }

    fn baked(&self, transform: &Affine) -> Option<Shape> {
        let scale = similarity_scale(transform)?;
        Some(Shape::Cone(Cone {
            base: transform.transform_point3(self.base),
            axis: transform.transform_vector3(self.axis).try_normalize()?,
            length: self.length * scale,
            radius: self.radius * scale,
            ..*self
        }))
    }
}

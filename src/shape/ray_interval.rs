//! Where a whole line is inside a shape that it crosses at most twice. With this, CSG knows by comparing
//! distances what it would otherwise ask point by point.

use super::{Primitive, Shape, cuboid};
use crate::math::Ray;
use crate::math::roots::quadratic_roots;

#[derive(Clone, Copy, Debug)]
pub struct RayInterval {
    /// In order, each with the `part` of its intersection. They may lie at infinity.
    pub ends: [(f64, u32); 2],
    /// Inside is between the ends, not before and after them.
    pub is_between: bool,
}

impl RayInterval {
    /// The `part` of an end where the inside stops without a surface, as at the mouth of an open tube.
    pub const OPENING: u32 = u32::MAX;
    pub(super) const NOWHERE: RayInterval = RayInterval::between(f64::INFINITY, f64::INFINITY);
    pub(super) const EVERYWHERE: RayInterval = RayInterval::between(f64::NEG_INFINITY, f64::INFINITY);

    #[inline(always)]
    pub(super) const fn between(enter: f64, leave: f64) -> RayInterval {
        RayInterval { ends: [(enter, 0), (leave, 0)], is_between: true }
    }

    /// Where a·s² + 2·half_b·s + c is negative, for s = t − shift.
    #[inline(always)]
    pub(super) fn below_zero([a, half_b, c]: [f64; 3], discriminant: f64, shift: f64) -> RayInterval {
        match quadratic_roots(a, half_b, c, discriminant) {
            Some([first, last]) => RayInterval {
                is_between: a.is_sign_positive(),
                ..RayInterval::between(first + shift, last + shift)
            },
            None if c < 0.0 && a <= 0.0 => RayInterval::EVERYWHERE,
            None => RayInterval::NOWHERE,
        }
    }

    /// Of the shape turned inside out. A half-line or a whole line stays one stretch.
    #[inline(always)]
    pub fn inverted(self) -> RayInterval {
        let (ends, is_between) = match self.ends {
            _ if !self.is_between => (self.ends, true),
            [(f64::NEG_INFINITY, _), leave] => ([leave, (f64::INFINITY, 0)], true),
            [enter, (f64::INFINITY, _)] => ([(f64::NEG_INFINITY, 0), enter], true),
            ends => (ends, false),
        };
        RayInterval { ends, is_between }
    }

    #[inline(always)]
    pub fn holds(&self, t: f64) -> bool {
        ((self.ends[0].0 < t) & (t < self.ends[1].0)) == self.is_between
    }
}

impl Shape {
    pub fn has_interval(&self) -> bool {
        match self {
            Shape::Cone(cone) => {
                cone.ends().iter().all(|(_, radius)| *radius >= -1e-12 * cone.bounds().magnitude())
            }
            _ => matches!(self, Shape::Sphere(_) | Shape::Plane(_) | Shape::Cuboid(_) | Shape::Quadric(_)),
        }
    }

    /// Only if [`Shape::has_interval`].
    #[inline(always)]
    pub fn interval(&self, ray: &Ray) -> RayInterval {
        match self {
            Shape::Sphere(sphere) => sphere
                .chord(ray)
                .map_or(RayInterval::NOWHERE, |(enter, leave)| RayInterval::between(enter, leave)),
            Shape::Cuboid(cuboid) => cuboid::interval(&cuboid.0, ray)
                .map_or(RayInterval::NOWHERE, |ends| RayInterval { ends, is_between: true }),
            Shape::Plane(plane) => plane.interval(ray),
            Shape::Cone(cone) => cone.interval(ray),
            Shape::Quadric(quadric) => quadric.interval(ray),
            _ => RayInterval::NOWHERE,
        }
    }
}

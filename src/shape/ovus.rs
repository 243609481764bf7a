//! An egg: a ball at the origin, another above it, and between them a spindle that touches both.

use super::spindle::Spindle;
use super::{Intersection, Primitive, Search, Shape, Sphere, Surface};
use crate::math::{Bounds, Ray, Vec2, Vec3, square};

#[derive(Clone, Copy, Debug)]
pub struct Ovus {
    /// Of the bottom ball and of the top one.
    radii: [f64; 2],
    /// Between their centres.
    distance: f64,
    side: Spindle,
    /// The heights at which the spindle meets the balls.
    joints: [f64; 2],
}

impl Ovus {
    /// No length is negative, and the `minor` radius of the side is at least half the sum of the others. A ball that
    /// holds the other is all there is.
    pub fn shape([bottom, top]: [f64; 2], distance: f64, minor: f64) -> Shape {
        if top >= bottom + distance {
            return Shape::Sphere(Sphere { center: Vec3::Y * distance, radius: top });
        }
        if bottom >= top + distance {
            return Shape::Sphere(Sphere { center: Vec3::ZERO, radius: bottom });
        }
        let (to_bottom, to_top) = (minor - bottom, minor - top);
        let height = (square(to_bottom) - square(to_top) + square(distance)) / (2.0 * distance);
        let side = Spindle { major: (square(to_bottom) - square(height)).max(0.0).sqrt(), minor, height };
        let joints = [-height * bottom / to_bottom, distance + (distance - height) * top / to_top];
        Shape::Ovus(Ovus { radii: [bottom, top], distance, side, joints })
    }

    /// The ball that the egg shares its surface with at a height, if that is beyond a joint.
    fn ball(&self, height: f64) -> Option<Sphere> {
        match self.joints {
            [bottom, _] if height < bottom => Some(Sphere { center: Vec3::ZERO, radius: self.radii[0] }),
            [_, top] if height > top => {
                Some(Sphere { center: Vec3::Y * self.distance, radius: self.radii[1] })
            }
            _ => None,
        }
    }
}

impl Primitive for Ovus {
    fn bounds(&self) -> Bounds {
        let reach = Vec3::splat(self.side.width());
        Bounds::new((-reach).with_y(-self.radii[0]), reach.with_y(self.distance + self.radii[1]))
    }

    #[inline(never)]
    fn intersect(&self, ray: &Ray, search: &mut Search) {
        for (end, joint) in [(-1.0, self.joints[0]), (1.0, self.joints[1])] {
            let chord = self.ball(end * f64::MAX).and_then(|ball| ball.chord(ray));
            let ends = chord.into_iter().flat_map(<[f64; 2]>::from);
            search.offer_first(ends.filter(|t| (ray.at(*t).y - joint) * end >= 0.0), 0);
        }
        search.offer_first(self.side.crossings(ray).filter(|t| self.ball(ray.at(*t).y).is_none()), 0);
    }

    fn surface(&self, _: &Intersection, point: Vec3) -> Surface {
        let normal = self.ball(point.y).map_or_else(|| self.side.outward(point), |ball| point - ball.center);
        Surface::solved(normal, self.side.minor)
    }

    fn contains(&self, point: Vec3) -> bool {
        self.ball(point.y).map_or_else(|| self.side.contains(point), |ball| ball.contains(point))
    }

    fn uv(&self, intersection: &Intersection, point: Vec3) -> Option<Vec2> {
        Sphere { center: Vec3::Y * (self.radii[1] / 2.0), radius: 1.0 }.uv(intersection, point)
    }
}

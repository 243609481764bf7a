//! An egg: a ball at the origin, another centred on its top, and between them the spindle of a torus whose
//! tube, twice as wide as the larger ball, touches both.

use glam::Vec3Swizzles;

use super::{Intersection, Primitive, Search, Shape, Sphere, Surface, Torus};
use crate::math::{Bounds, Ray, Vec2, Vec3, square};

#[derive(Clone, Copy, Debug)]
pub struct Ovus {
    bottom_radius: f64,
    top_radius: f64,
    spindle: Torus,
    /// Of the torus's centre.
    height: f64,
    /// The heights at which the spindle meets the balls.
    joints: [f64; 2],
}

impl Ovus {
    /// Neither radius is negative. A top ball that holds the other is all there is.
    pub fn shape(bottom_radius: f64, top_radius: f64) -> Shape {
        if top_radius >= 2.0 * bottom_radius {
            return Shape::Sphere(Sphere { center: Vec3::Y * bottom_radius, radius: top_radius });
        }
        if top_radius == 0.0 {
            return Shape::Sphere(Sphere { center: Vec3::ZERO, radius: bottom_radius });
        }
        let minor = 2.0 * bottom_radius.max(top_radius);
        let (to_bottom, to_top) = (minor - bottom_radius, minor - top_radius);
        let height = (square(to_bottom) - square(to_top) + square(bottom_radius)) / (2.0 * bottom_radius);
        let spindle = Torus { major: (square(to_bottom) - square(height)).max(0.0).sqrt(), minor };
        let joints = [
            -height * bottom_radius / to_bottom,
            bottom_radius + (bottom_radius - height) * top_radius / to_top,
        ];
        Shape::Ovus(Ovus { bottom_radius, top_radius, spindle, height, joints })
    }

    /// The ball that the egg shares its surface with, at a point's height and on its side of the axis.
    fn ball(&self, point: Vec3) -> Sphere {
        if point.y < self.joints[0] {
            Sphere { center: Vec3::ZERO, radius: self.bottom_radius }
        } else if point.y > self.joints[1] {
            Sphere { center: Vec3::Y * self.bottom_radius, radius: self.top_radius }
        } else {
            let center = (point.with_y(0.0).normalize_or(Vec3::X) * -self.spindle.major).with_y(self.height);
            Sphere { center, radius: self.spindle.minor }
        }
    }
}

impl Primitive for Ovus {
    fn bounds(&self) -> Bounds {
        let reach = Vec3::splat(self.spindle.minor - self.spindle.major);
        Bounds::new((-reach).with_y(-self.bottom_radius), reach.with_y(self.bottom_radius + self.top_radius))
    }

    #[inline(never)]
    fn intersect(&self, ray: &Ray, search: &mut Search) {
        for (end, joint) in [(-1.0, self.joints[0]), (1.0, self.joints[1])] {
            let chord = self.ball(Vec3::Y * (end * f64::MAX)).chord(ray);
            let ends = chord.into_iter().flat_map(<[f64; 2]>::from);
            search.offer_first(ends.filter(|t| (ray.at(*t).y - joint) * end >= 0.0), 0);
        }
        let is_on_spindle = |t: f64| {
            let point = ray.at(t);
            (self.joints[0]..=self.joints[1]).contains(&point.y)
                && point.xz().length_squared() + square(point.y - self.height)
                    <= square(self.spindle.minor) - square(self.spindle.major)
                && search.filter.is_none_or(|accepts| accepts(t))
        };
        let mut middle = Search { filter: Some(&is_on_spindle), ..Search::new(search.near, search.far) };
        self.spindle.intersect(&Ray::new(ray.origin - Vec3::Y * self.height, ray.direction), &mut middle);
        if let Some(intersection) = middle.found {
            search.offer(intersection.t, 0, Vec2::ZERO);
        }
    }

    fn surface(&self, _: &Intersection, point: Vec3) -> Surface {
        Surface::solved(point - self.ball(point).center, self.spindle.minor)
    }

    fn contains(&self, point: Vec3) -> bool {
        self.ball(point).contains(point)
    }

    fn uv(&self, intersection: &Intersection, point: Vec3) -> Option<Vec2> {
        Sphere { center: Vec3::Y * (self.top_radius / 2.0), radius: 1.0 }.uv(intersection, point)
    }
}

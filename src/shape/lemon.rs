//! A lemon: like a cone on the y axis, from y = 0 up, but with a side that bulges in the arc of a circle.

use glam::Vec3Swizzles;

use super::spindle::Spindle;
use super::{Intersection, Primitive, Search, Surface};
use crate::math::{Bounds, Ray, TAU, Vec2, Vec3, atan2, fraction, max, square};

const SIDE: u32 = 0;
const BASE: u32 = 1;
const CAP: u32 = 2;

#[derive(Clone, Copy, Debug)]
pub struct Lemon {
    side: Spindle,
    /// Of the base and of the cap.
    radii: [f64; 2],
    length: f64,
    /// It lacks the flat ends.
    pub is_open: bool,
}

impl Lemon {
    /// That of the sphere through both rims.
    pub fn least_radius([base, cap]: [f64; 2], length: f64) -> f64 {
        Vec2::new(base, (square(cap) + square(length) - square(base)) / (2.0 * length)).length()
    }

    /// The arc's `radius` is at least [`Lemon::least_radius`].
    pub fn new(radii: [f64; 2], length: f64, radius: f64) -> Lemon {
        let (rim, half_chord) = (Vec2::new(radii[0], 0.0), Vec2::new(radii[1] - radii[0], length) / 2.0);
        let depth = max(square(radius) - half_chord.length_squared(), 0.0).sqrt();
        let center = rim + half_chord + half_chord.perp().normalize() * depth;
        let side = Spindle { major: max(-center.x, 0.0), minor: radius, height: center.y };
        Lemon { side, radii, length, is_open: false }
    }
}

impl Primitive for Lemon {
    fn bounds(&self) -> Bounds {
        let bulges = (0.0..self.length).contains(&self.side.height);
        let reach = Vec3::splat(if bulges { self.side.width() } else { max(self.radii[0], self.radii[1]) });
        Bounds::new((-reach).with_y(0.0), reach.with_y(self.length))
    }

    #[inline(never)]
    fn intersect(&self, ray: &Ray, search: &mut Search) {
        let is_between = |t: &f64| (0.0..=self.length).contains(&ray.at(*t).y);
        search.offer_first(self.side.crossings(ray).filter(is_between), SIDE);
        for (level, radius, part) in [(0.0, self.radii[0], BASE), (self.length, self.radii[1], CAP)] {
            let t = (level - ray.origin.y) / ray.direction.y;
            if !self.is_open && ray.at(t).xz().length_squared() < square(radius) {
                search.offer(t, part, Vec2::ZERO);
            }
        }
    }

    fn surface(&self, intersection: &Intersection, point: Vec3) -> Surface {
        match intersection.part {
            SIDE => Surface::solved(self.side.outward(point), self.side.minor),
            part => Surface::exact(if part == BASE { -Vec3::Y } else { Vec3::Y }, point, self.length),
        }
    }

    fn contains(&self, point: Vec3) -> bool {
        (0.0..=self.length).contains(&point.y) && self.side.contains(point)
    }

    /// u runs around the axis. The base has the first quarter of v, and the cap the last.
    fn uv(&self, intersection: &Intersection, point: Vec3) -> Option<Vec2> {
        let v = match intersection.part {
            SIDE => 0.25 + 0.5 * point.y / self.length,
            BASE => 0.25 * point.xz().length() / self.radii[0],
            _ => 1.0 - 0.25 * point.xz().length() / self.radii[1],
        };
        Some(Vec2::new(fraction(atan2(point.z, point.x) / TAU), v))
    }
}

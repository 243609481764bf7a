//! (|x|^(2/e) + |y|^(2/e))^(e/n) + |z|^(2/n) = 1: the points at distance 1 from the origin, measured by a
//! 2/e-norm within a 2/n-norm.

use arrayvec::ArrayVec;

use super::{Intersection, Primitive, Search, Surface};
use crate::math::roots::root_between;
use crate::math::{Bounds, Ray, Vec2, Vec3, close_pow, lerp, max};

const TOLERANCE: f64 = 1e-11;
/// A pinched shape is sampled this many times in each octant that a ray passes.
const SAMPLES: u32 = 10;

#[derive(Clone, Copy, Debug)]
pub struct Superellipsoid {
    /// 2/e.
    around: f64,
    /// 2/n.
    along: f64,
}

/// (aᵖ + bᵖ)^(1/p) for a, b ≥ 0, and its gradient.
#[inline]
fn norm(a: f64, b: f64, p: f64) -> (f64, Vec2) {
    let (large, small) = if a > b { (a, b) } else { (b, a) };
    let ratio = if large > 0.0 { small / large } else { 0.0 };
    // ln x ≤ x − 1, so the small part often provably vanishes.
    let share = if p * (ratio - 1.0) < -37.0 { 0.0 } else { close_pow(ratio, p) };
    let growth = if p == 2.0 {
        (1.0 + share).sqrt()
    } else if share < 1e-8 {
        1.0 + share / p
    } else {
        close_pow(1.0 + share, 1.0 / p)
    };
    let steep = growth / (1.0 + share);
    let gentle = if share > 0.0 { steep * share / ratio } else { 0.0 };
    (large * growth, if a > b { Vec2::new(steep, gentle) } else { Vec2::new(gentle, steep) })
}

/// No more than the norm, which only grows as p falls.
#[inline]
fn least_norm(a: f64, b: f64, p: f64) -> f64 {
    match p {
        ..=0.5 => a + b + 2.0 * (a * b).sqrt(),
        ..=1.0 => a + b,
        ..=2.0 => (a * a + b * b).sqrt(),
        _ => max(a, b),
    }
}

impl Superellipsoid {
    /// Both exponents are positive.
    pub fn new(east_west: f64, north_south: f64) -> Superellipsoid {
        Superellipsoid { around: 2.0 / east_west, along: 2.0 / north_south }
    }

    /// The norm less 1, and its gradient.
    #[inline]
    fn excess(&self, point: Vec3) -> (f64, Vec3) {
        let (radius, inner) = norm(point.x.abs(), point.y.abs(), self.around);
        let (length, outer) = norm(radius, point.z.abs(), self.along);
        (length - 1.0, (inner * outer.x).extend(outer.y).copysign(point))
    }

    /// A norm's power is at least 1.
    pub(super) fn is_convex(&self) -> bool {
        self.around >= 1.0 && self.along >= 1.0
    }

    /// From outside a convex shape, Newton's steps never pass the surface, and turn back only on a miss.
    fn approach(&self, ray: &Ray, mut t: f64, limit: f64) -> Option<f64> {
        let heading = (limit - t).signum();
        for _ in 0..60 {
            let (excess, gradient) = self.excess(ray.at(t));
            let step = -excess / gradient.dot(ray.direction);
            if excess < TOLERANCE {
                return Some(t);
            }
            t += step;
            if !(step * heading > 0.0 && (limit - t) * heading > 0.0) {
                break;
            }
        }
        None
    }

    fn intersect_convex(&self, ray: &Ray, (near, far): (f64, f64), search: &mut Search) {
        if near > search.near || !self.contains(ray.at(near)) {
            let Some(enter) = self.approach(ray, near, far) else { return };
            if search.offer(enter, 0, Vec2::ZERO) {
                return;
            }
        }
        search.offer_first(self.approach(ray, far, near).filter(|leave| *leave < far), 0);
    }

    /// The ridges of a pinched shape lie in the coordinate planes, so samples are taken there too.
    fn intersect_pinched(&self, ray: &Ray, (near, far): (f64, f64), search: &mut Search) {
        let planes = (-ray.origin / ray.direction).to_array().into_iter().filter(|t| (near..far).contains(t));
        let mut knots: ArrayVec<f64, 5> = planes.chain([near, far]).collect();
        knots.sort_unstable_by(f64::total_cmp);
        let excess = |t: f64| self.excess(ray.at(t)).0;
        let mut last = (near, self.contains(ray.at(near)));
        for pair in knots.windows(2) {
            for sample in 1..=SAMPLES {
                let t = lerp(pair[0], pair[1], f64::from(sample) / f64::from(SAMPLES));
                let next = (t, self.contains(ray.at(t)));
                if last.1 != next.1 {
                    let [last, next] = [last.0, t].map(|t| (t, excess(t)));
                    let root = root_between(excess, last, next, TOLERANCE / ray.direction.length());
                    if search.offer(root, 0, Vec2::ZERO) {
                        return;
                    }
                }
                last = next;
            }
        }
    }
}

impl Primitive for Superellipsoid {
    fn bounds(&self) -> Bounds {
        Bounds::new(-Vec3::ONE, Vec3::ONE)
    }

    #[inline(never)]
    fn intersect(&self, ray: &Ray, search: &mut Search) {
        match self.bounds().padded(1e-6).clip(ray, search.near, search.far) {
            Some(range) if self.is_convex() => self.intersect_convex(ray, range, search),
            Some(range) => self.intersect_pinched(ray, range, search),
            None => {}
        }
    }

    fn surface(&self, _: &Intersection, point: Vec3) -> Surface {
        Surface::solved(self.excess(point).1, 1.0)
    }

    fn contains(&self, point: Vec3) -> bool {
        // Most points are ruled out without a power.
        let Vec3 { x, y, z } = point.abs();
        least_norm(least_norm(x, y, self.around), z, self.along) < 1.0 && self.excess(point).0 < 0.0
    }
}

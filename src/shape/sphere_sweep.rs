//! All the space that a ball passes through as it moves and swells along a spline.
//!
//! The path is cut into straight links, each the convex hull of two balls, and shaded with the normals of
//! the true curve.

use glam::DVec4;

use super::{Intersection, Primitive, Search, Sphere, Surface};
use crate::bvh::Bvh;
use crate::math::roots::quadratic_roots;
use crate::math::spline::Cubic;
use crate::math::{Bounds, Ray, Vec2, Vec3, lerp, max, min, saturate, square};
use crate::source::Cancel;

/// Links stray from the curve by at most this share of its greatest radius, unless there would be too many.
const SAG: f64 = 2e-3;
const MOST_LINKS: f64 = 64.0;

/// From one ball to the next.
struct Link([Sphere; 2]);

impl Link {
    /// The share of the way to the second ball at which a point is deepest inside, or least outside.
    fn nearest(&self, point: Vec3) -> f64 {
        let [start, end] = self.0;
        let (axis, swell, offset) =
            (end.center - start.center, end.radius - start.radius, point - start.center);
        let slant = axis.length_squared() - swell * swell;
        if slant <= 0.0 {
            return f64::from(swell > 0.0);
        }
        saturate(
            (offset.dot(axis) + offset.cross(axis).length() * swell / slant.sqrt()) / axis.length_squared(),
        )
    }

    fn ball_near(&self, point: Vec3) -> Sphere {
        let ([start, end], share) = (self.0, self.nearest(point));
        Sphere { center: start.center.lerp(end.center, share), radius: lerp(start.radius, end.radius, share) }
    }

    /// A link is convex, so a line enters it once and leaves it once.
    fn chord(&self, ray: &Ray) -> [f64; 2] {
        let [start, end] = self.0;
        let mut chord = [f64::INFINITY, f64::NEG_INFINITY];
        let mut include = |t: f64| chord = [min(chord[0], t), max(chord[1], t)];
        self.0.iter().filter_map(|ball| ball.chord(ray)).flat_map(<[f64; 2]>::from).for_each(&mut include);
        // The ball at share s touches the envelope where p·axis + r·swell = s·slant, with p from the start.
        let (axis, swell) = (end.center - start.center, end.radius - start.radius);
        let slant = axis.length_squared() - swell * swell;
        if slant > 0.0 {
            let shift = (start.center - ray.origin).dot(ray.direction) / ray.direction.length_squared();
            let offset = ray.at(shift) - start.center;
            let (share, rate) =
                ((offset.dot(axis) + start.radius * swell) / slant, ray.direction.dot(axis) / slant);
            let (origin, direction) = (offset - axis * share, ray.direction - axis * rate);
            let (radius, widening) = (start.radius + swell * share, swell * rate);
            let a = direction.length_squared() - widening * widening;
            let (half_b, c) =
                (origin.dot(direction) - radius * widening, origin.length_squared() - radius * radius);
            let discriminant = (direction * radius - origin * widening).length_squared()
                - origin.cross(direction).length_squared();
            let roots = quadratic_roots(a, half_b, c, discriminant).into_iter().flatten();
            roots.filter(|t| (0.0..=1.0).contains(&(share + t * rate))).for_each(|t| include(shift + t));
        }
        chord
    }
}

/// An intersection's `part` is its link.
#[derive(Debug)]
pub struct SphereSweep {
    /// Of (x, y, z, radius).
    path: Vec<Cubic<DVec4>>,
    /// Each link's segment, its place in that segment, and the segment's number of links.
    links: Vec<(u32, u8, u8)>,
    /// Link i runs from ball i to ball i + 1.
    balls: Vec<Sphere>,
    tree: Bvh,
}

impl SphereSweep {
    /// Each segment of the path starts where the one before it ends.
    pub fn new(path: Vec<Cubic<DVec4>>, cancel: &Cancel) -> SphereSweep {
        let ball = |point: DVec4| Sphere { center: point.truncate(), radius: point.w.abs() };
        let (mut links, mut balls) = (vec![], Vec::from_iter(path.first().map(|first| ball(first.at(0.0)))));
        for (segment, curve) in (0..).zip(&path) {
            // A chord over 1/n of a curve strays from it by at most bend / 8n².
            let radius = curve.hull().iter().fold(0.0, |most, point| max(most, point.w.abs()));
            let bend = max(curve.bend(0.0).length(), curve.bend(1.0).length());
            let count = min(max(1.0, (bend / (8.0 * SAG * radius)).sqrt().ceil()), MOST_LINKS);
            for place in 0..count as u8 {
                links.push((segment, place, count as u8));
                balls.push(ball(curve.at(f64::from(place + 1) / count)));
            }
        }
        let tree = Bvh::build(balls.windows(2).map(|pair| pair[0].bounds().union(&pair[1].bounds())), cancel);
        SphereSweep { path, links, balls, tree }
    }

    fn link(&self, index: usize) -> Link {
        Link([self.balls[index], self.balls[index + 1]])
    }

    /// Whether the point is within some link by more than a share of its radius.
    fn buries(&self, point: Vec3, share: f64, except: Option<usize>) -> bool {
        let mut is_buried = false;
        self.tree.around(point, |index| {
            is_buried = Some(index) != except && {
                let ball = self.link(index).ball_near(point);
                let slack = share * (ball.radius + 1e-3 * point.abs().max_element());
                point.distance_squared(ball.center) < square(max(ball.radius - slack, 0.0))
            };
            is_buried
        });
        is_buried
    }
}

impl Primitive for SphereSweep {
    fn bounds(&self) -> Bounds {
        self.tree.bounds()
    }

    #[inline(never)]
    fn intersect(&self, ray: &Ray, search: &mut Search) {
        search.through(&self.tree, ray, |index, search| {
            for t in self.link(index).chord(ray) {
                let slack = 1e-10
                    + 1e-14 * t * ray.direction.length()
                        / self.balls[index].radius.max(self.balls[index + 1].radius);
                if search.wants(t) && !self.buries(ray.at(t), slack, Some(index)) {
                    search.offer(t, index as u32, Vec2::ZERO);
                }
            }
        });
    }

    fn surface(&self, intersection: &Intersection, point: Vec3) -> Surface {
        let (link, (segment, place, count)) =
            (self.link(intersection.part as usize), self.links[intersection.part as usize]);
        let ball = link.ball_near(point);
        let smooth = (count > 1).then(|| {
            // Newton's method finds the ball of the curve that touches the envelope here.
            let (curve, width) = (&self.path[segment as usize], 1.0 / f64::from(count));
            let start = (f64::from(place) + link.nearest(point)) * width;
            let u = (0..2).fold(start, |u, _| {
                let (at, slope, bend) = (curve.at(u), curve.slope(u), curve.bend(u));
                let offset = (point - at.truncate()).extend(at.w);
                let rate = slope.truncate().length_squared() - slope.w * slope.w - offset.dot(bend);
                if rate > 0.0 {
                    saturate(max(min(u + offset.dot(slope) / rate, start + width), start - width))
                } else {
                    u
                }
            });
            (point - curve.at(u).truncate()).normalize_or_zero()
        });
        Surface {
            smooth,
            ..Surface::solved(point - ball.center, ball.radius + 1e-3 * point.abs().max_element())
        }
    }

    fn contains(&self, point: Vec3) -> bool {
        self.buries(point, 0.0, None)
    }
}

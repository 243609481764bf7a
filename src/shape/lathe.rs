//! A profile turned about the y axis: the `lathe`, whose radius is a spline, and the `sor`, whose squared
//! radius is one.

use glam::Vec3Swizzles;

use super::disc::circle_bounds;
use super::outline::height_snapper;
use super::{Intersection, Primitive, Search, Surface};
use crate::bvh::Bvh;
use crate::math::bernstein::find_root;
use crate::math::roots::{evaluate, evaluate_slope};
use crate::math::spline::Cubic;
use crate::math::{Affine, Bounds, Ray, TAU, Vec2, Vec3, atan2, fraction, lerp, max, min, square};
use crate::source::Cancel;

/// Rings overlap their neighbours by this share of their profile, so that no ray slips through a joint.
const SEAM: f64 = 1e-10;
/// A ray that climbs less than this is taken as level.
const LEVEL: f64 = 1e-11;
/// A curved segment is cut into this many rings, whose tighter bounds save most of the solving.
const CUTS: usize = 4;

#[derive(Clone, Copy)]
enum Width {
    Radius(Cubic<f64>),
    Squared(Cubic<f64>),
}

/// A stretch of the profile that only rises or only falls.
#[derive(Clone, Debug)]
struct Ring {
    height: Cubic<f64>,
    squared_radius: [f64; 7],
    /// The least and greatest of each.
    heights: (f64, f64),
    squared_radii: (f64, f64),
    /// The texture coordinate at each end.
    v: (f64, f64),
    /// 1 if the solid lies to the left of the profile, else −1.
    side: f64,
}

/// An intersection's `part` is its ring, with the profile's parameter in `uv.x`.
#[derive(Debug)]
pub struct Lathe {
    rings: Vec<Ring>,
    tree: Bvh,
}

/// A ray, timed from its closest approach to the axis: its squared distance from it is miss + speed·t².
struct Pass {
    shift: f64,
    miss: f64,
    speed: f64,
    y: f64,
    climb: f64,
    /// The height of the ray's own origin.
    start_y: f64,
}

impl Ring {
    fn radius(&self) -> f64 {
        self.squared_radii.1.max(0.0).sqrt()
    }

    /// Whether the ray comes between the ring's radii while it is between its heights.
    #[inline]
    fn is_near(&self, pass: &Pass, search: &Search) -> bool {
        let slack = 1e-9 * (self.heights.0.abs() + self.heights.1.abs());
        let (a, b) =
            ((self.heights.0 - slack - pass.y) / pass.climb, (self.heights.1 + slack - pass.y) / pass.climb);
        let (a, b) = if pass.climb.is_sign_negative() { (b, a) } else { (a, b) };
        let (from, to) = (max(search.near - pass.shift, a), min(search.far - pass.shift, b));
        let squared = |t: f64| pass.miss + pass.speed * t * t;
        from <= to
            && squared(min(max(0.0, from), to)) <= self.squared_radii.1 * (1.0 + 1e-9)
            && max(squared(from), squared(to)) >= self.squared_radii.0 * (1.0 - 1e-9)
    }

    /// Eliminating t leaves speed·(height − y)² = climb²·(radius² − miss).
    fn intersect(&self, part: u32, pass: &Pass, search: &mut Search) {
        let mut rise = self.height;
        rise.0[0] -= pass.y;
        let beyond = |u: f64| evaluate(&self.squared_radius, u) - pass.miss;
        let climb_squared = square(pass.climb);
        if climb_squared < square(LEVEL) * pass.speed {
            if (self.heights.0..self.heights.1).contains(&pass.y) {
                let u = rise.solve(0.0);
                let t = (beyond(u) / pass.speed).sqrt();
                _ = [-t, t].into_iter().any(|t| search.offer(pass.shift + t, part, Vec2::new(u, 0.0)));
            }
            return;
        }
        let mut sextic = rise.squared();
        sextic
            .iter_mut()
            .zip(self.squared_radius)
            .for_each(|(a, b)| *a = pass.speed * *a - climb_squared * b);
        sextic[0] += climb_squared * pass.miss;
        let value = |u: f64| pass.speed * square(rise.at(u)) - climb_squared * beyond(u);
        find_root(&sextic, value, [-SEAM, 1.0 + SEAM], |u| {
            // t follows best from whichever changes faster along the ray, its height or its radius.
            let (by_height, beyond) = ((self.height.at(u) - pass.start_y) / pass.climb, beyond(u));
            let by_radius = pass.shift + (beyond / pass.speed).sqrt().copysign(rise.at(u) * pass.climb);
            let is_steep = climb_squared * (beyond + pass.miss) >= pass.speed * beyond;
            search.offer(if is_steep { by_height } else { by_radius }, part, Vec2::new(u, 0.0));
            // Roots come in the order of the profile, not of the ray.
            false
        });
    }
}

impl Lathe {
    /// The profile's points are (radius, height).
    pub fn new(profile: &[Cubic<Vec2>], cancel: &Cancel) -> Lathe {
        let share = |index: usize| index as f64 / profile.len() as f64;
        let segments = profile.iter().enumerate().map(|(index, curve)| {
            (Width::Radius(curve.map(|at| at.x)), curve.map(|at| at.y), (share(index), share(index + 1)))
        });
        Lathe::from_segments(segments.collect(), cancel)
    }

    /// Through at least four (radius, height), of which the first and last only set slopes. Heights rise.
    pub fn sor(points: &[Vec2], is_open: bool, cancel: &Cancel) -> Lathe {
        let share = |index: usize| index as f64 / (points.len() - 3) as f64;
        let mut segments = vec![];
        for (index, p) in points.windows(4).enumerate() {
            let slope = |i: usize| {
                2.0 * p[i].x * (p[i + 1].x - p[i - 1].x) / (p[i + 1].y - p[i - 1].y) * (p[2].y - p[1].y)
            };
            let squared = Cubic::hermite(square(p[1].x), slope(1), square(p[2].x), slope(2));
            segments.push((
                Width::Squared(squared),
                Cubic::line(p[1].y, p[2].y),
                (share(index), share(index + 1)),
            ));
        }
        if !is_open {
            let (base, cap) = (points[1], points[points.len() - 2]);
            segments.push((
                Width::Radius(Cubic::line(0.0, base.x)),
                Cubic::line(base.y, base.y),
                (-1.0, 0.0),
            ));
            segments.push((Width::Radius(Cubic::line(cap.x, 0.0)), Cubic::line(cap.y, cap.y), (1.0, 2.0)));
        }
        Lathe::from_segments(segments, cancel)
    }

    fn from_segments(segments: Vec<(Width, Cubic<f64>, (f64, f64))>, cancel: &Cancel) -> Lathe {
        let snap = height_snapper(segments.iter().map(|segment| segment.1));
        let mut rings = vec![];
        for &(width, height, v) in &segments {
            let (Width::Radius(across) | Width::Squared(across)) = width;
            let is_straight = [across, height].iter().all(|curve| curve.0[2..] == [0.0; 2]);
            let cuts = if is_straight { 1 } else { CUTS };
            let mut knots: Vec<f64> =
                (1..cuts).map(|cut| cut as f64 / cuts as f64).chain(height.turns()).collect();
            knots.sort_by(f64::total_cmp);
            knots.dedup_by(|a, b| *a - *b < 1e-10);
            for pair in knots.windows(2) {
                let (across, height) = (across.part(pair[0], pair[1]), height.part(pair[0], pair[1]));
                let ([a, b, c, d], (least, most)) = (across.0, across.range());
                let (squared_radius, squared_radii) = match width {
                    Width::Squared(_) => ([a, b, c, d, 0.0, 0.0, 0.0], (least, most)),
                    Width::Radius(_) => {
                        (across.squared(), (square(0f64.max(least).min(most)), square(most.max(-least))))
                    }
                };
                let (start, end) = (snap(height.at(0.0)), snap(height.at(1.0)));
                let (heights, v) =
                    ((start.min(end), start.max(end)), (lerp(v.0, v.1, pair[0]), lerp(v.0, v.1, pair[1])));
                rings.push(Ring { height, squared_radius, heights, squared_radii, v, side: 1.0 });
            }
        }
        rings.retain(|ring| ring.squared_radii.1 > 0.0);
        let boxes = rings.iter().map(|ring| {
            Bounds::new(
                Vec3::splat(-ring.radius()).with_y(ring.heights.0),
                Vec3::splat(ring.radius()).with_y(ring.heights.1),
            )
        });
        let mut lathe = Lathe { tree: Bvh::build(boxes, cancel), rings };
        for part in (0..lathe.rings.len()).take_while(|_| !cancel.is_cancelled()) {
            let ring = &lathe.rings[part];
            let point =
                Vec3::new(evaluate(&ring.squared_radius, 0.43).max(0.0).sqrt(), ring.height.at(0.43), 0.0);
            let normal = lathe
                .surface(&Intersection { t: 0.0, part: part as u32, uv: Vec2::new(0.43, 0.0) }, point)
                .normal;
            if lathe.contains(point + normal.normalize_or_zero() * (1e-6 * ring.radius())) {
                lathe.rings[part].side = -1.0;
            }
        }
        lathe
    }
}

impl Primitive for Lathe {
    fn bounds(&self) -> Bounds {
        self.tree.bounds()
    }

    #[inline(never)]
    fn intersect(&self, ray: &Ray, search: &mut Search) {
        let (speed, climb) = (ray.direction.xz().length_squared(), ray.direction.y);
        // A steep ray passes the axis far away, so that is where digits would be lost.
        let is_upright = speed < 1e-20 * climb * climb;
        let shift =
            if is_upright { -ray.origin.y / climb } else { -ray.origin.xz().dot(ray.direction.xz()) / speed };
        let (closest, speed) = (ray.at(shift), if is_upright { 0.0 } else { speed });
        let pass = Pass {
            shift,
            miss: closest.xz().length_squared(),
            speed,
            y: closest.y,
            climb,
            start_y: ray.origin.y,
        };
        search.through(&self.tree, ray, |index, search| {
            let ring = &self.rings[index];
            if ring.is_near(&pass, search) {
                ring.intersect(index as u32, &pass, search);
            }
        });
    }

    fn surface(&self, intersection: &Intersection, point: Vec3) -> Surface {
        let (ring, u) = (&self.rings[intersection.part as usize], intersection.uv.x.clamp(1e-9, 1.0 - 1e-9));
        let normal = (point * ring.height.slope(u)).with_y(-0.5 * evaluate_slope(&ring.squared_radius, u));
        Surface::solved(normal * ring.side, ring.radius() + ring.heights.0.abs() + ring.heights.1.abs())
    }

    /// Counts the rings around the point.
    fn contains(&self, point: Vec3) -> bool {
        let (squared, mut is_odd) = (point.xz().length_squared(), false);
        self.tree.around(point, |index| {
            let ring = &self.rings[index];
            is_odd ^= (ring.heights.0..ring.heights.1).contains(&point.y)
                && squared < ring.squared_radii.1
                && (squared < ring.squared_radii.0
                    || squared < evaluate(&ring.squared_radius, ring.height.solve(point.y)));
            false
        });
        is_odd
    }

    fn bounds_under(&self, transform: &Affine) -> Bounds {
        let Bounds { min, max } = self.bounds();
        let circle = |y: f64| circle_bounds(Vec3::Y * y, Vec3::Y, max.x, transform);
        if self.rings.is_empty() { Bounds::EMPTY } else { circle(min.y).union(&circle(max.y)) }
    }

    fn uv(&self, intersection: &Intersection, point: Vec3) -> Option<Vec2> {
        let (start, end) = self.rings[intersection.part as usize].v;
        Some(Vec2::new(fraction(atan2(point.z, point.x) / TAU), lerp(start, end, intersection.uv.x)))
    }
}

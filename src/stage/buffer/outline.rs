//! An item as it is seen from a center, on one face of the cube around it.
//!
//! In the face's space the center is the origin and z is the depth. A point appears at (x / z, y / z).

use super::BufferCenter;
use crate::math::{Bounds, Vec2, Vec3, max, min};
use crate::shape::Hull;

/// Covers the rounding of a place on the face, and of its test against an outline in f32.
const MARGIN: f64 = 4e-6;

/// One cell of a face.
pub(super) struct Window {
    pub center: BufferCenter,
    /// Twice the axis that it is across, and 1 more for the negative end.
    pub face: u32,
    pub least: Vec2,
    pub most: Vec2,
}

/// The places p on the face where edge · (p.x, p.y, 1) ≥ 0 for all four edges.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outline {
    pub edges: [Vec3; 4],
    /// The item is no nearer than this within the window.
    pub depth: f64,
    pub item: u32,
}

struct SeenPlane {
    distance: f64,
    /// 1 if its normal points away from the center, else −1.
    side: f64,
    /// The edge of the directions that meet it.
    horizon: Vec3,
    /// The least within the window.
    depth: f64,
}

impl Window {
    /// The box of its directions, in world space.
    pub fn directions(&self) -> Bounds {
        let [least, most] = [self.least, self.most].map(|Vec2 { x, y }| match self.face / 2 {
            0 => Vec3::new(self.sign(), x, y),
            1 => Vec3::new(y, self.sign(), x),
            _ => Vec3::new(x, y, self.sign()),
        });
        Bounds { min: least, max: most }
    }

    fn sign(&self) -> f64 {
        if self.face & 1 == 0 { 1.0 } else { -1.0 }
    }

    fn seen(&self, point: Vec3) -> Vec3 {
        self.turned(point - self.center.point)
    }

    fn turned(&self, Vec3 { x, y, z }: Vec3) -> Vec3 {
        match self.face / 2 {
            0 => Vec3::new(y, z, x * self.sign()),
            1 => Vec3::new(z, x, y * self.sign()),
            _ => Vec3::new(x, y, z * self.sign()),
        }
    }

    /// The greatest value of a linear function of (x, y, 1) in the window.
    fn most_of(&self, linear: Vec3) -> f64 {
        let (least, most) = (linear.truncate() * self.least, linear.truncate() * self.most);
        max(least.x, most.x) + max(least.y, most.y) + linear.z
    }

    /// `None` if the item is not in the window. `entry` is the least depth of its box there.
    pub fn outline(&self, item: u32, hull: Option<Hull>, bounds: Bounds, entry: f64) -> Option<Outline> {
        // The second term covers the seams by which triangles overlap.
        let slack =
            self.center.slack + if bounds.is_finite() { 1e-8 * bounds.size().element_sum() } else { 0.0 };
        let tight = match hull {
            Some(Hull::Triangle(corners)) => self.triangle(corners.map(|corner| self.seen(corner)), slack),
            Some(Hull::Plane(point, normal)) => {
                let plane = self.plane(self.seen(point), self.turned(normal), slack);
                plane.map(|plane| ([plane.horizon, Vec3::Z, Vec3::Z, Vec3::Z], plane.depth))
            }
            Some(Hull::Balls([(one, radius), (other, other_radius)])) => {
                self.balls([(self.seen(one), radius + slack), (self.seen(other), other_radius + slack)])
            }
            None => None,
        };
        let (edges, depth) = tight.unwrap_or_else(|| (self.box_edges(bounds.padded(slack)), 0.0));
        let is_seen = !edges.iter().any(|edge| self.most_of(*edge) < 0.0);
        is_seen.then_some(Outline { edges, depth: max(entry - slack, depth) * (1.0 - MARGIN), item })
    }

    /// `None` if it is seen edge-on.
    fn plane(&self, point: Vec3, normal: Vec3, slack: f64) -> Option<SeenPlane> {
        let height = normal.dot(point);
        let (distance, away) = (height.abs(), normal * height.signum());
        (distance > 1e3 * slack + 1e-8 * point.abs().element_sum()).then_some(())?;
        // In the plane, z = distance / (away · (x, y, 1)).
        let depth = (distance - slack) / max(self.most_of(away) + MARGIN, MARGIN);
        Some(SeenPlane { distance, side: height.signum(), horizon: away + Vec3::Z * MARGIN, depth })
    }

    /// The planes through the center and each side need no clipping, even if a corner is behind the center.
    fn triangle(&self, [a, b, c]: [Vec3; 3], slack: f64) -> Option<([Vec3; 4], f64)> {
        let plane = self.plane(a, (b - a).cross(c - a).try_normalize()?, slack)?;
        let margin = Vec3::Z * (MARGIN + 2.0 * slack / plane.distance);
        let edge = |from: Vec3, to: Vec3| from.cross(to - from).normalize() * plane.side + margin;
        Some(([edge(a, b), edge(b, c), edge(c, a), Vec3::Z], plane.depth))
    }

    /// Seen along each axis, a box lies between two planes through the center. These are the four of the six that
    /// cut most off the window.
    fn box_edges(&self, bounds: Bounds) -> [Vec3; 4] {
        let mut edges = [Vec3::Z; 6];
        let Bounds { min, max } = Bounds::new(self.seen(bounds.min), self.seen(bounds.max));
        for (axis, pair) in edges.as_chunks_mut().0.iter_mut().enumerate().filter(|_| bounds.is_finite()) {
            let (i, j) = ((axis + 1) % 3, (axis + 2) % 3);
            if min[i] <= 0.0 && max[i] >= 0.0 && min[j] <= 0.0 && max[j] >= 0.0 {
                continue;
            }
            let corners =
                [(min, min), (min, max), (max, min), (max, max)].map(|(a, b)| Vec2::new(a[i], b[j]));
            *pair = [1.0, -1.0].map(|turn| {
                let outer =
                    |best: Vec2, next: &Vec2| if best.perp_dot(*next) * turn < 0.0 { *next } else { best };
                let inward = corners.iter().fold(corners[0], outer).perp().normalize() * turn;
                Vec3::AXES[i] * inward.x + Vec3::AXES[j] * inward.y + Vec3::Z * MARGIN
            });
        }
        edges.sort_unstable_by(|one, other| self.most_of(-*other).total_cmp(&self.most_of(-*one)));
        [edges[0], edges[1], edges[2], edges[3]]
    }

    /// A rectangle along the line between them, or turned towards the window. `None` if a ball reaches behind
    /// the center.
    fn balls(&self, balls: [(Vec3, f64); 2]) -> Option<([Vec3; 4], f64)> {
        balls.iter().all(|(center, radius)| center.z > *radius).then_some(())?;
        let [one, other] = balls.map(|(center, _)| center.truncate() / center.z);
        let aim = if one == other { (self.least + self.most) / 2.0 } else { other };
        let along = (aim - one).normalize_or(Vec2::X);
        // A ball that appears at s along a direction reaches at most r · √(1 + s²) / (z − r) to each side.
        let span = |direction: Vec2| {
            let reach = |place: Vec2, (center, radius): (Vec3, f64)| {
                let s = place.dot(direction);
                let reach = radius * (1.0 + s * s).sqrt() / (center.z - radius);
                (s - reach, s + reach)
            };
            let (first, second) = (reach(one, balls[0]), reach(other, balls[1]));
            between(direction, min(first.0, second.0), max(first.1, second.1))
        };
        let ([a, b], [c, d]) = (span(along), span(along.perp()));
        Some(([a, b, c, d], 0.0))
    }
}

/// The two edges of the places from `least` to `most` along a unit direction.
fn between(direction: Vec2, least: f64, most: f64) -> [Vec3; 2] {
    [direction.extend(MARGIN - least), (-direction).extend(MARGIN + most)]
}

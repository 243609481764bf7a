//! Penrose's tilings, by deflation. Ten of Robinson's triangles, each half of a tile, form a wheel around the origin
//! that is large enough to hold the point. The one that holds it is cut into smaller ones, again and again.

use crate::math::{TAU, Vec2, atan2, min, powi, sin_cos};

const GOLDEN: f64 = 1.618_033_988_749_895;
/// Beyond a wheel of this level, an f64 cannot tell tiles apart.
const MOST_LEVELS: u32 = 80;

#[derive(Clone, Copy, Debug)]
pub enum Penrose {
    KitesAndDarts,
    Rhombi,
}

/// Whether it is the acute one, and its corners A, B and C. The side BC runs through the tile.
type Triangle = (bool, [Vec2; 3]);

/// The distance from the line through two points, which is positive on the side of a third.
fn depth(point: Vec2, [from, to, within]: [Vec2; 3]) -> f64 {
    let normal = (to - from).perp().normalize();
    normal.dot(point - from) * normal.dot(within - from).signum()
}

/// The triangle that holds a point.
pub struct HalfTile {
    pub is_acute: bool,
    /// From A: along the side AB, and away from it.
    pub place: Vec2,
    /// The distance from the tile's edge.
    pub depth: f64,
}

impl Penrose {
    /// Every fourth deflation of a wheel gives the same tiles again, so `levels` chooses one of four tilings.
    pub fn half_tile_at(self, point: Vec2, mut levels: u32) -> HalfTile {
        while 0.9 * powi(GOLDEN, levels) < point.length() && levels < MOST_LEVELS {
            levels += 4;
        }
        let sector = (atan2(point.y, point.x) / TAU * 10.0).floor();
        let spoke = |index: f64| {
            let (sine, cosine) = sin_cos(index * TAU / 10.0);
            Vec2::new(cosine, sine) * powi(GOLDEN, levels)
        };
        let odd = sector.rem_euclid(2.0);
        let (first, second) = (spoke(sector + odd), spoke(sector + 1.0 - odd));
        let wheel = if let Penrose::Rhombi = self {
            [Vec2::ZERO, first, second]
        } else {
            [first, Vec2::ZERO, second]
        };
        let (is_acute, [a, b, c]) =
            (0..levels).fold((true, wheel), |triangle, _| self.part_at(point, triangle));
        let place = Vec2::new((point - a).dot((b - a).normalize()), depth(point, [a, b, c]));
        HalfTile { is_acute, place, depth: min(place.y, depth(point, [c, a, b])) }
    }

    fn part_at(self, point: Vec2, (is_acute, [a, b, c]): Triangle) -> Triangle {
        let cut = |from: Vec2, to: Vec2| from + (to - from) / GOLDEN;
        let is_towards = |within: Vec2, [from, to]: [Vec2; 2]| {
            (to - from).perp_dot(point - from) * (to - from).perp_dot(within - from) > 0.0
        };
        match (self, is_acute) {
            (Penrose::Rhombi, true) => {
                let p = cut(a, b);
                if is_towards(b, [p, c]) { (true, [c, p, b]) } else { (false, [p, c, a]) }
            }
            (Penrose::KitesAndDarts, false) => {
                let p = cut(c, a);
                if is_towards(a, [p, b]) { (false, [b, p, a]) } else { (true, [p, c, b]) }
            }
            (Penrose::Rhombi, false) => match (cut(b, a), cut(b, c)) {
                (_, r) if is_towards(c, [r, a]) => (false, [r, c, a]),
                (q, r) if is_towards(b, [q, r]) => (false, [q, r, b]),
                (q, r) => (true, [r, q, a]),
            },
            (Penrose::KitesAndDarts, true) => match (cut(a, b), cut(b, c)) {
                (_, r) if is_towards(c, [r, a]) => (true, [c, a, r]),
                (q, r) if is_towards(b, [q, r]) => (false, [r, q, b]),
                (q, r) => (true, [q, a, r]),
            },
        }
    }
}

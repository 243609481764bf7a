//! `pavement`: one tile, made of a few triangles, squares or hexagons, covers the xz plane. The value is 1 at the walls
//! between tiles, and falls to 0 over the inradius of a triangle or a square.

mod walls;

use glam::{I64Vec2, Vec3Swizzles};
use walls::{HEXAGONS, SQUARES, TRIANGLES, Walls};

use crate::math::{Vec2, Vec3, max, min};

/// The height of a triangle.
const H: f64 = 0.866_025_403_784_438_6;

#[derive(Clone, Copy, Debug)]
pub struct Pavement {
    /// Of a polygon.
    pub sides: u32,
    /// The polygons in a tile.
    pub polygons: u32,
    /// From 1 up.
    pub pattern: u32,
    /// At a tile's bends. Without one, the outer side is pointed and the inner is as `interior` says.
    pub form: Option<Corner>,
    /// At its tips.
    pub exterior: Corner,
    /// Where other tiles' corners push into it.
    pub interior: Corner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corner {
    Pointed,
    Cut,
    Round,
}

impl Corner {
    /// The length of a vector, in the norm whose circles have such corners.
    fn norm(self, vector: Vec2) -> f64 {
        match self {
            Corner::Pointed => vector.max_element(),
            Corner::Cut => vector.element_sum(),
            Corner::Round => vector.length(),
        }
    }
}

impl Default for Pavement {
    fn default() -> Pavement {
        let pointed = Corner::Pointed;
        Pavement {
            sides: 3,
            polygons: 1,
            pattern: 1,
            form: Some(pointed),
            exterior: pointed,
            interior: pointed,
        }
    }
}

/// The digit of a cell.
fn cell((rows, shift): &Walls, at: I64Vec2) -> u8 {
    let count = rows.len() as i64;
    let row = rows[at.y.rem_euclid(count) as usize].as_bytes();
    row[(at.x - at.y.div_euclid(count) * shift).rem_euclid(row.len() as i64) as usize] - b'0'
}

/// Whether a wall leaves a point of the lattice in each of its directions, anticlockwise from u.
fn spokes<const N: usize>(walls: &Walls, at: I64Vec2, edges: [([i64; 2], u8); N]) -> [bool; N] {
    edges.map(|(offset, bit)| cell(walls, at + I64Vec2::from(offset)) & bit != 0)
}

/// The cell that holds a point, and the place in it.
fn locate(point: Vec2) -> (I64Vec2, Vec2) {
    (point.floor().as_ivec2().as_i64vec2(), point - point.floor())
}

impl Pavement {
    /// The number of tiles to choose from with `pattern`.
    pub fn patterns(&self) -> usize {
        self.choices().len()
    }

    fn choices(&self) -> &'static [Walls] {
        let table = match self.sides {
            3 => TRIANGLES,
            4 => SQUARES,
            6 => HEXAGONS,
            _ => &[],
        };
        table.get(self.polygons as usize - 1).copied().unwrap_or_default()
    }

    #[inline(never)]
    pub(super) fn value(&self, point: Vec3) -> f64 {
        let Some(walls) = self.choices().get(self.pattern as usize - 1) else { return 0.0 };
        min(
            if self.sides == 4 {
                self.in_square(walls, point.xz())
            } else {
                self.in_triangle(walls, point.xz())
            },
            1.0,
        )
    }

    /// The greatest of what the square's corners give.
    fn in_square(&self, walls: &Walls, point: Vec2) -> f64 {
        let (origin, place) = locate(point);
        let corners = [[0, 0], [1, 0], [1, 1], [0, 1]].map(I64Vec2::from);
        let all = corners
            .map(|at| spokes(walls, origin + at, [([0, 0], 1), ([0, 0], 2), ([-1, 0], 1), ([0, -1], 2)]));
        // The square lies between spoke i and the next, of its corner i.
        let own = |index: usize| [all[index][index], all[index][(index + 1) % 4]];
        let is_concave = |index: usize| own(index) == [false; 2] && all[index].contains(&true);
        let is_bend = (0..4).any(|index| own(index) == [true; 2] && is_concave((index + 2) % 4));
        let of_corner = |index: usize| {
            let offset = (place - corners[index].as_dvec2()).abs();
            // From the wall on each of the two spokes.
            let gaps = if index.is_multiple_of(2) { Vec2::new(offset.y, offset.x) } else { offset };
            let slopes = (1.0 - 2.0 * gaps).max(Vec2::ZERO);
            match own(index) {
                [true, true] if is_bend => 2.0 * self.form.unwrap_or(Corner::Pointed).norm(1.0 - gaps) - 1.0,
                [true, true] => self.exterior.norm(slopes),
                [true, false] => slopes.x,
                [false, true] => slopes.y,
                _ if is_concave(index) => {
                    1.0 - 2.0 * self.form.filter(|_| is_bend).unwrap_or(self.interior).norm(gaps)
                }
                _ => 0.0,
            }
        };
        (0..4).map(of_corner).fold(0.0, max)
    }

    /// The same for a triangle.
    fn in_triangle(&self, walls: &Walls, point: Vec2) -> f64 {
        let (origin, place) = locate(Vec2::new(point.x - point.y / (2.0 * H), point.y / H));
        // Each corner, the spoke after which the triangle lies, and the point's shares of that spoke and the next.
        let Vec2 { x: u, y: v } = place;
        let corners = match 1.0 - u - v {
            w @ 0.0.. => [([0, 0], 0, [u, v]), ([1, 0], 2, [v, w]), ([0, 1], 4, [w, u])],
            w => [([1, 1], 3, [1.0 - u, 1.0 - v]), ([0, 1], 5, [1.0 - v, -w]), ([1, 0], 1, [-w, 1.0 - u])],
        };
        let edges = [([0, 0], 1), ([0, 0], 2), ([-1, 0], 4), ([-1, 0], 1), ([0, -1], 2), ([0, -1], 4)];
        let of_corner = |(at, first, shares): ([i64; 2], usize, [f64; 2])| {
            let mut spokes = spokes(walls, origin + I64Vec2::from(at), edges);
            spokes.rotate_left(first);
            if spokes.contains(&true) { self.near_corner(spokes, shares) } else { 0.0 }
        };
        corners.into_iter().map(of_corner).fold(0.0, max)
    }

    /// At the point a · (spoke 0) + b · (spoke 1).
    fn near_corner(&self, spokes: [bool; 6], [a, b]: [f64; 2]) -> f64 {
        let length = |a: f64, b: f64| (a * a + a * b + b * b).sqrt();
        let around = 1.0
            - 3.0
                * match self.interior {
                    Corner::Pointed => a + b,
                    Corner::Cut => max(a + b / 2.0, b + a / 2.0),
                    Corner::Round => length(a, b),
                };
        // A corner of 120°, with the wall along the first share and its middle along the second.
        let bend = |wall: f64, middle: f64| match self.form {
            Some(Corner::Cut) if wall + middle / 2.0 < 0.5 => 2.0 - 4.0 * middle - 2.0 * wall,
            Some(Corner::Round) if wall + middle / 2.0 < 0.5 => 3.0 * length(wall, middle - 1.0) / H - 2.0,
            _ => 0.0,
        };
        let corner = match (spokes, self.exterior) {
            ([true, true, ..], Corner::Cut) => 2.0 - 3.0 * (a + b),
            ([true, true, ..], Corner::Round) if a + 2.0 * b < 1.0 && b + 2.0 * a < 1.0 => {
                3.0 * length(a - 1.0 / 3.0, b - 1.0 / 3.0) / H
            }
            ([true, false, true, ..], _) => bend(a, b),
            ([false, true, .., true], _) => bend(b, a),
            _ => 0.0,
        };
        max(max(around, corner), if spokes[0] { 1.0 - 3.0 * b } else { 0.0 })
    }
}

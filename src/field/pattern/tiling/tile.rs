//! One convex tile.

use crate::math::{PI, TAU, Vec2, min, sin, sin_cos};

pub enum Outline {
    /// With sides of length 1: their number, the centre, and the degrees from x to the middle of a side.
    Regular(u8, [f64; 2], f64),
    /// Anticlockwise.
    Corners(&'static [[f64; 2]]),
}

#[derive(Debug)]
pub struct Tile {
    kind: u8,
    /// The inward unit normal of each side, and its product with the side's points.
    sides: Vec<(Vec2, f64)>,
}

impl Outline {
    pub fn corners(&self) -> Vec<Vec2> {
        match *self {
            Outline::Corners(corners) => corners.iter().copied().map(Vec2::from).collect(),
            Outline::Regular(sides, center, degrees) => {
                let count = f64::from(sides);
                let corner = |index: u8| {
                    let (sine, cosine) =
                        sin_cos(degrees.to_radians() + TAU * (f64::from(index) + 0.5) / count);
                    Vec2::from(center) + Vec2::new(cosine, sine) * (0.5 / sin(PI / count))
                };
                (0..sides).map(corner).collect()
            }
        }
    }
}

impl Tile {
    pub fn new(kind: u8, corners: &[Vec2], shift: Vec2) -> Tile {
        let side = |(from, to): (&Vec2, &Vec2)| {
            let normal = (*to - *from).perp().normalize();
            (normal, normal.dot(*from + shift))
        };
        Tile { kind, sides: corners.iter().zip(corners.iter().cycle().skip(1)).map(side).collect() }
    }

    /// The kind of the tile that the point lies deepest in, and its distance from that tile's edge.
    pub fn deepest(tiles: &[Tile], point: Vec2) -> (u8, f64) {
        let depth = |tile: &Tile| {
            tile.sides.iter().map(|(normal, offset)| normal.dot(point) - offset).fold(f64::INFINITY, min)
        };
        tiles
            .iter()
            .map(|tile| (tile.kind, depth(tile)))
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap_or_default()
    }
}

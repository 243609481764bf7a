//! Patterns that cut space into blocks. Most give the index of a member of a list.

use super::EPSILON;
use crate::field::noise::tables::{HASH, UNIFORM, cell_of};
use crate::math::{Vec2, Vec3, fraction, min};

const ROOT_3: f64 = 1.732_050_807_568_877_2;

/// A whole number's remainder, never negative.
fn modulo(whole: f64, divisor: f64) -> f64 {
    whole - (whole / divisor).floor() * divisor
}

pub fn checker(point: Vec3) -> f64 {
    modulo((point + EPSILON).floor().element_sum(), 2.0)
}

/// A random level in each unit cube.
pub fn cells(point: Vec3) -> f64 {
    UNIFORM.point(HASH.of(cell_of((point + EPSILON).floor()))).x
}

#[derive(Clone, Copy, Debug)]
pub struct Brick {
    pub size: Vec3,
    pub mortar: f64,
}

impl Default for Brick {
    fn default() -> Brick {
        Brick { size: Vec3::new(8.0, 3.0, 4.5), mortar: 0.5 }
    }
}

impl Brick {
    /// 0 in the mortar and 1 in a brick. Every other course is shifted by half a brick.
    pub(super) fn index(&self, point: Vec3) -> f64 {
        let bricks = (point + self.mortar + EPSILON) / self.size;
        let shift = if fraction(bricks.y / 2.0) <= 0.5 { 0.0 } else { 0.5 };
        let within = (bricks + Vec3::new(shift, 0.0, 0.5 - shift)).map(fraction);
        if within.cmple(self.mortar / self.size).any() { 0.0 } else { 1.0 }
    }
}

/// Hexagons of side 1 in the xz plane. Their centres form two rectangular lattices; the nearer one wins.
pub fn hexagon(point: Vec3) -> f64 {
    let period = Vec2::new(3.0, ROOT_3);
    let place = Vec2::new(point.x, point.z) / period;
    let (even, odd) = ((place + 0.5).floor(), place.floor() + 0.5);
    let distance = |center: Vec2| ((place - center) * period).length_squared();
    let nearest = if distance(even) <= distance(odd) { even } else { odd };
    modulo(-2.0 * nearest.y, 3.0)
}

/// Four squares around the origin of the xz plane.
pub fn square(point: Vec3) -> f64 {
    let row = modulo(point.z.floor(), 2.0);
    if modulo(point.x.floor(), 2.0) == 0.0 { row } else { 3.0 - row }
}

/// Six triangles around the origin of the xz plane.
pub fn triangular(point: Vec3) -> f64 {
    let (height, nearest) = (fraction(point.z / ROOT_3), (point.x + 0.5).floor());
    let stands_on_tip = (point.x - nearest).abs() <= min(height, 1.0 - height);
    let index = modulo(if stands_on_tip { 2.0 * nearest + 1.0 } else { -2.0 * point.x.floor() }, 6.0);
    if height < 0.5 { index } else { 5.0 - index }
}

/// Which of +x, +y, +z, −x, −y and −z the point lies towards.
pub fn cube_face(point: Vec3) -> usize {
    let size = point.abs().max_element();
    let reaches = [point.x, point.y, point.z, -point.x, -point.y, -point.z];
    reaches.iter().position(|reach| *reach == size).unwrap_or(0)
}

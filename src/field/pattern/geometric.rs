//! Patterns of distances and angles.

use crate::field::wave::{sine_of_turns, triangle};
use crate::math::{TAU, Vec3, atan2, fraction, saturate, square};

/// 1 at a distance of 0, and 0 from a distance of 1.
pub fn fading(distance: f64) -> f64 {
    saturate(1.0 - distance)
}

/// ((sin x + sin y + sin z) / 3)².
pub fn leopard(point: Vec3) -> f64 {
    square((point * (1.0 / TAU)).map(sine_of_turns).element_sum() / 3.0)
}

/// The turn around the y axis.
pub fn radial(point: Vec3) -> f64 {
    if point.x.abs() < 0.001 && point.z.abs() < 0.001 { 0.25 } else { 0.75 + atan2(point.x, point.z) / TAU }
}

/// z + r + arms · φ, with r and the turn φ taken around the z axis.
pub fn spiral(point: Vec3, arms: f64) -> f64 {
    let radius = point.truncate().length();
    let turn = if radius == 0.0 { 0.0 } else { fraction(atan2(point.y, point.x) / TAU + 0.25) };
    point.z + radius + arms * turn
}

/// Rings laid over a spiral.
pub fn flower(point: Vec3, arms: f64, stirring: f64) -> f64 {
    triangle(point.truncate().length()) + triangle(spiral(point, arms) + stirring)
}

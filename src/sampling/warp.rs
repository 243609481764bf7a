//! Maps from the unit square that keep its strata compact.

use crate::math::{PI, Vec2, sin_cos};

/// Uniform over the unit disc, by Shirley and Chiu's concentric map.
pub fn disc(sample: Vec2) -> Vec2 {
    let Vec2 { x, y } = sample * 2.0 - 1.0;
    if x == 0.0 && y == 0.0 {
        return Vec2::ZERO;
    }
    let (radius, angle) =
        if x.abs() > y.abs() { (x, PI / 4.0 * y / x) } else { (y, PI / 4.0 * (2.0 - x / y)) };
    let (sin, cos) = sin_cos(angle);
    Vec2::new(cos, sin) * radius
}

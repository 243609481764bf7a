//! A cushion in each unit cube.

use crate::math::{Vec3, fraction};

/// The way from the cube's centre, scaled by a Bézier curve of its length with the two control values.
pub fn bulge(point: Vec3, [first, second]: [f64; 2]) -> Vec3 {
    // A negative whole coordinate belongs to the cube below it.
    let within = |at: f64| if at < 0.0 && fraction(at) == 0.0 { 1.0 } else { fraction(at) };
    let outward = point.map(within) - 0.5;
    let (t, rest) = (outward.length(), 1.0 - outward.length());
    outward * 1.154_700_538 * (t * t * t + 3.0 * t * rest * (rest * first + t * second))
}

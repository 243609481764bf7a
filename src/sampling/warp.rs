//! Maps from the unit square that keep its strata compact.

use crate::math::{Ball, PI, TAU, Vec2, Vec3, ln, max, pow, sin_cos, square, tangents};

/// Uniform over the unit disc, by Shirley and Chiu's concentric map.
pub fn disc(sample: Vec2) -> Vec2 {
    let Vec2 { x, y } = sample * 2.0 - 1.0;
    if x == 0.0 && y == 0.0 {
        return Vec2::ZERO;
    }
    let is_wide = x.abs() > y.abs();
    let (radius, across) = if is_wide { (x, y) } else { (y, x) };
    let (sin, cos) = sin_cos(PI / 4.0 * across / radius);
    radius * if is_wide { Vec2::new(cos, sin) } else { Vec2::new(sin, cos) }
}

/// The world's direction for one that is given with `axis` as its z.
#[inline]
pub fn around(axis: Vec3, local: Vec3) -> Vec3 {
    let (x, y) = tangents(axis);
    x * local.x + y * local.y + axis * local.z
}

fn polar(cosine: f64, turn: f64) -> Vec3 {
    let (sin, cos) = sin_cos(TAU * turn);
    (Vec2::new(cos, sin) * max(1.0 - cosine * cosine, 0.0).sqrt()).extend(cosine)
}

/// With the density cos θ / π: a point of the disc, lifted onto the hemisphere.
#[inline]
pub fn cosine(sample: Vec2) -> Vec3 {
    let foot = disc(sample);
    foot.extend(max(1.0 - foot.length_squared(), 0.0).sqrt())
}

/// With the density (n + 1) / 2π · cosⁿθ.
pub fn cosine_power(sample: Vec2, exponent: f64) -> Vec3 {
    polar(pow(1.0 - sample.x, 1.0 / (exponent + 1.0)), sample.y)
}

pub fn cosine_power_pdf(cosine: f64, exponent: f64) -> f64 {
    if cosine > 0.0 { (exponent + 1.0) / TAU * pow(cosine, exponent) } else { 0.0 }
}

/// Uniform over the directions with 1 − cos θ below `depth`: 1 for a hemisphere, 2 for the sphere. The density
/// is 1 / (2π · depth).
pub fn cap(sample: Vec2, depth: f64) -> Vec3 {
    let foot = disc(sample);
    let drop = foot.length_squared() * depth;
    (foot * (depth * (2.0 - drop)).sqrt()).extend(1.0 - drop)
}

/// The depth of the cap that a ball covers, seen from this far from its centre.
fn cap_depth(radius: f64, distance: f64) -> f64 {
    let sine_squared = square(radius / distance);
    if sine_squared < 1.0 { sine_squared / (1.0 + (1.0 - sine_squared).sqrt()) } else { 2.0 }
}

/// Uniform over the triangle x, y ≥ 0, x + y ≤ 1, by Heitz's map.
pub fn triangle(Vec2 { x, y }: Vec2) -> Vec2 {
    if y > x { Vec2::new(x / 2.0, y - x / 2.0) } else { Vec2::new(x - y / 2.0, y / 2.0) }
}

/// Two slopes with the density exp(−x² − y²) / π, by Box and Muller's method.
pub fn gaussian(sample: Vec2) -> Vec2 {
    let (sin, cos) = sin_cos(TAU * sample.y);
    Vec2::new(cos, sin) * (-ln(1.0 - sample.x)).sqrt()
}

/// Uniform over the directions in which a ball is seen, with their density. From inside, those are all.
#[inline]
pub fn towards(ball: &Ball, from: Vec3, sample: Vec2) -> (Vec3, f64) {
    let (axis, distance) = (ball.center - from).normalize_and_length();
    let depth = cap_depth(ball.radius, distance);
    (around(axis, cap(sample, depth)), 1.0 / (TAU * depth))
}

/// The density of [`towards`], in a direction that hits the ball.
#[inline]
pub fn towards_pdf(ball: &Ball, from: Vec3) -> f64 {
    1.0 / (TAU * cap_depth(ball.radius, (ball.center - from).normalize_and_length().1))
}

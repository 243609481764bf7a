//! Blobs, helices, lattices and other solids. `p` holds the parameters in the order of POV-Ray's manual.

use crate::math::{PI, TAU, Vec2, Vec3, atan2, cos, exp, max, min, pow, sin_cos, square};

const ROOT_3: f64 = 1.732_050_807_568_877_2;

pub fn from_axis(at: Vec3) -> f64 {
    (at.x * at.x + at.z * at.z).sqrt()
}

pub fn polynomial(coefficients: &[f64], x: f64) -> f64 {
    coefficients.iter().rev().fold(0.0, |sum, coefficient| sum * x + coefficient)
}

/// The way from the nearest multiple of `period`.
fn wrapped(value: f64, period: f64) -> f64 {
    value - period * (value / period + 0.5).floor()
}

fn heading(radians: f64) -> Vec2 {
    let (sin, cos) = sin_cos(radians);
    Vec2::new(cos, sin)
}

/// The size of a tube's cross section: a square for shape 0, a circle for 1, a diamond for 2.
fn section(across: Vec2, shape: f64) -> f64 {
    match shape {
        0.0 => across.abs().max_element(),
        1.0 => across.length(),
        _ => pow(across.abs().map(|along| pow(along, 2.0 / shape)).element_sum(), shape / 2.0),
    }
}

pub fn blob(at: Vec3, p: &[f64]) -> f64 {
    let ball = |x: f64, inverse_radius: f64| {
        square(max(0.0, 1.0 - square(inverse_radius) * at.distance_squared(Vec3::X * x)))
    };
    -p[1] * ball(-p[0] / 2.0, p[2]) - p[3] * ball(p[0] / 2.0, p[4])
}

pub fn gaussian_blob(at: Vec3, p: &[f64]) -> f64 {
    p[3] - p[2] * (exp(-p[1] * at.length_squared()) + exp(-p[1] * at.distance_squared(Vec3::X * p[0])))
}

/// Three Gaussian ellipsoids, one along each axis.
pub fn three_lobes(at: Vec3, p: &[f64]) -> Vec3 {
    (at * at * (1.0 - p[0]) + p[0] * at.length_squared()).map(|size| exp(-p[1] * size))
}

pub fn spikes(at: Vec3, p: &[f64]) -> f64 {
    p[2] * (three_lobes(at, p).element_sum() - p[4] * exp(-p[3] * at.length_squared()))
}

pub fn spiky_plane(at: Vec3, p: &[f64]) -> f64 {
    at.y - p[0] * cos(p[1] * at.x) * cos(p[2] * at.z) * exp(-p[3] * (at.x * at.x + at.z * at.z))
}

/// A ball, and a tail that thins out along half a circle.
pub fn comma(at: Vec3, size: f64) -> f64 {
    let head = at.distance(Vec3::X * size / 2.0) - size / 2.0;
    if at.z < 0.0 {
        return min(head, at.distance(Vec3::X * -size));
    }
    let from_arc = Vec2::new(from_axis(at + Vec3::X * size / 4.0) - 0.75 * size, at.y).length();
    min(head, max(from_arc - size / 2.0 * cos(atan2(at.z, at.x) / 2.0), -at.z))
}

/// Strands whose cross sections lie in planes through the axis.
pub fn wide_helix(at: Vec3, p: &[f64]) -> f64 {
    let turn = wrapped(atan2(at.z, at.x) + at.y * p[1] - PI / p[0], TAU / p[0]);
    let across = Vec2::new(from_axis(at) - p[3], turn / (p[1] * p[4]));
    let across = if p[6] == 0.0 { across } else { heading(p[6].to_radians()).rotate(across) };
    min(section(across, p[5]), from_axis(at) + p[3]) - p[2]
}

/// Grooved strands that wind around a torus.
pub fn wound_torus(at: Vec3, p: &[f64]) -> f64 {
    let (around, section) = (atan2(at.x, at.z), Vec2::new(from_axis(at) - p[0], at.y));
    let turn = wrapped(around * p[1] + atan2(section.x, section.y) * p[2] - PI, TAU);
    let height = section.length() - p[5];
    let from_strand = min((height * height + p[6] * turn * turn).sqrt(), section.length() + p[5]);
    let radius = p[3] * cos(p[7] * atan2(turn, height / p[8]) + p[9] * around);
    min(from_strand - radius, from_axis(at) + p[0] - p[5]) - p[4]
}

/// One strand whose cross sections lie at right angles to the axis.
pub fn narrow_helix(at: Vec3, p: &[f64]) -> f64 {
    section(Vec2::new(at.x, at.z) - heading(at.y * p[1]) * p[3], p[5]) - p[2]
}

/// The hexagonal distance to the nearest point of a triangular lattice.
pub fn honeycomb(at: Vec3) -> f64 {
    let hexagon = |x: f64, y: f64| {
        let (x, y) = (wrapped(x, ROOT_3).abs(), wrapped(y, 3.0).abs());
        max(x, (x + ROOT_3 * y) / 2.0)
    };
    min(hexagon(at.x, at.y), hexagon(at.x - ROOT_3 / 2.0, at.y - 1.5))
}

/// The distance to the nearest line of that lattice.
pub fn trellis(at: Vec3) -> f64 {
    let heights = Vec3::new(at.y, (ROOT_3 * at.x + at.y) / 2.0, (ROOT_3 * at.x - at.y) / 2.0);
    heights.map(|height| wrapped(height, 1.5).abs()).min_element()
}

/// Threads along x and z that pass over and under each other.
pub fn weave(at: Vec3, p: &[f64]) -> f64 {
    let thread = |across: f64, spacing: f64, along: f64, period: f64, amplitude: f64| {
        let nearest = (across / spacing + 0.5).floor();
        let height = at.y + amplitude * cos(PI * (along / period + nearest));
        Vec2::new((across - nearest * spacing) * p[2], height * p[4]).length()
    };
    min(thread(at.x, p[0], at.z, p[1], p[3]), thread(at.z, p[1], at.x, p[0], -p[3]))
}

/// Copies of the curve z = polynomial(y), set around the y axis.
pub fn tubes(at: Vec3, p: &[f64]) -> f64 {
    let turn = wrapped(atan2(at.x, at.z), TAU / p[0]);
    (heading(turn) * from_axis(at) - Vec2::X * polynomial(&p[1..], at.y).abs()).length()
}

/// The density of a hydrogen atom's 3d orbital, below a threshold.
pub fn orbital(at: Vec3) -> f64 {
    1.2 - 1.6 * square(3.0 * at.y * at.y - at.length_squared()) * exp(-4.0 / 3.0 * at.length())
}

/// An Archimedean spiral in the xz plane, cut off by a ball.
pub fn spiral(at: Vec3, p: &[f64]) -> f64 {
    let from_winding = wrapped(from_axis(at) + p[0] * (atan2(at.z, at.x) / TAU - 0.5), p[0]);
    max(min(section(Vec2::new(from_winding, at.y), p[5]), at.length()) - p[1], at.length() - p[2])
}

pub fn superellipsoid(at: Vec3, p: &[f64]) -> f64 {
    1.0 - section(Vec2::new(section(at.truncate(), p[0]), at.z), p[1])
}

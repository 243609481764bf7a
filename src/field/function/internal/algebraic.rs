//! Classical surfaces and curves. The first parameter scales the polynomial, and the product is limited to ±10.

use std::f64::consts::SQRT_2;

use super::Formula;
use crate::math::{Vec2, Vec3, max, min, powi, sin_cos, square as sq};

fn limited(value: f64, limit: f64) -> f64 {
    min(max(value, -limit), limit)
}

fn cube(x: f64) -> f64 {
    x * x * x
}

/// Where a point meets a plane curve that is extruded along z or, if `switch` is positive, turned by `angle`,
/// moved out by `offset` and revolved around y.
fn on_curve(at: Vec3, sweep: &[f64]) -> Vec2 {
    let &[switch, offset, angle] = sweep else { return at.truncate() };
    if switch <= 0.0 {
        return at.truncate();
    }
    let (sin, cos) = sin_cos(angle.to_radians());
    Vec2::new(cos, sin).rotate(Vec2::new(at.with_y(0.0).length() - offset, at.y))
}

/// A surface of x, y, z and the parameters that follow the field strength.
macro_rules! surface {
    (|$x:ident $y:ident $z:ident $(, $parameter:ident)*| $formula:expr) => {
        (1 $(+ { stringify!($parameter); 1 })*, |Vec3 { x: $x, y: $y, z: $z }, p, _| {
            let &[strength $(, $parameter)*] = p else { return 0.0 };
            limited(strength * $formula, 10.0)
        })
    };
}

/// A curve of x, y and the parameters between the field strength and the three that say how it is swept.
macro_rules! curve {
    (|$x:ident $y:ident $(, $parameter:ident)*| $formula:expr, $limit:expr) => {
        (4 $(+ { stringify!($parameter); 1 })*, |at, p, _| {
            let &[strength, $($parameter,)* ref sweep @ ..] = p else { return 0.0 };
            let Vec2 { x: $x, y: $y } = on_curve(at, sweep);
            limited(strength * $formula, $limit)
        })
    };
}

#[rustfmt::skip]
pub fn numbered(number: usize) -> Option<(usize, Formula)> {
    Some(match number {
        // Algebraic cylinders, which take their limit as a parameter.
        0 => curve!(|x y, limit| y * y + x * x * (x.abs() - 1.0), limit),
        1 => curve!(|x y, limit| x * x * (3.0 * y - 2.0 * x * x) - sq(y - y * y), limit),
        2 => curve!(|x y, limit| x * y * y - x * x * y * y - sq(x * x - y), limit),
        3 => curve!(|x y, limit| cube(y) - 3.0 * x * x * y - sq(x * x + y * y), limit),
        // Bicorn, bifolia, Boy's surface.
        4 => surface!(|x y z, a| y * y * (a * a - x * x - z * z) - sq(x * x + z * z + 2.0 * a * y - a * a)),
        5 => surface!(|x y z, a| a * (x * x + z * z) * y - sq(x * x + y * y + z * z)),
        8 => surface!(|x y z, a| a * boy(x, y, z)),
        // Crossed trough, cubic saddle, cushion (also called "odd").
        11 => surface!(|x y z| sq(x * z) - y),
        12 => surface!(|x y z| z + cube(y) - cube(x)),
        13 | 43 => surface!(|x y z| cushion(x, y, z)),
        // The devil's curve.
        14 => surface!(|x y z| y * y * (y * y - 0.25) + 0.36 * x * x - sq(x * x + z * z)),
        15 => curve!(|x y, a, b| y * y * (y * y - b * b) - x * x * (x * x - a * a), 10.0),
        16 => surface!(|x y z, major, minor, dx, dy, inversion| {
            -dupin_cyclid(Vec3::new(x, y, z), major, minor, Vec2::new(dx, dy), inversion)
        }),
        18 => surface!(|x y z| enneper(x, y, z)),
        // Folium.
        20 => surface!(|x y z, a, b| (y * y + z * z) * (1.0 + (b - 4.0 * a) * x) + x * x * (1.0 + b)),
        21 => curve!(|x y, a, b| -(y * y * (1.0 + (b - 4.0 * a) * x) + x * x * (1.0 + b)), 10.0),
        // Glob, heart, Hunt's surface, hyperbolic torus.
        22 => surface!(|x y z| 0.5 * powi(x, 4) * (1.0 + x) - y * y - z * z),
        23 => surface!(|x y z| (0.1 * x * x + y * y) * cube(z) - cube(2.0 * x * x + y * y + z * z - 1.0)),
        30 => surface!(|x y z| {
            -4.0 * cube(x * x + y * y + z * z - 13.0) - 27.0 * sq(3.0 * x * x + y * y - 4.0 * z * z - 12.0)
        }),
        31 => surface!(|x y z, major, minor| torus(x * x - z * z, y, major, minor, 2.0)),
        // Kampyle of Eudoxus, Klein bottle, Kummer's surfaces.
        33 => surface!(|x y z, a, b| sq(b * x) * (x * x - a * a) - y * y - z * z),
        34 => curve!(|x y, a, b| sq(b * x) * (x * x - a * b) - y * y, 10.0),
        35 => surface!(|x y z| klein_bottle(x, y, z)),
        36 => surface!(|x y z| -kummer(x, y, z, -1.0, -1.0, 0.0) - 1.0),
        37 => surface!(|x y z, a, b, c| 1.0 - kummer(x, y, z, a, b, c)),
        // Lemniscate of Gerono, mitre, nodal cubic, ovals of Cassini, paraboloid, parabolic torus.
        38 => surface!(|x y z| x * x * (1.0 - x * x) - y * y - z * z),
        39 => curve!(|x y, a, b| sq(b * x) * (a * a - x * x) - y * y, 10.0),
        41 => surface!(|x y z| y * y * (1.0 - y * y - z * z) - 4.0 * x * x * (x * x + y * y + z * z)),
        42 => surface!(|_x y z| 6.0 * y * z - cube(y) - cube(z)),
        44 => surface!(|x y z, a, b, c| b * b + c * a * a * (x * x + z * z) - sq(x * x + y * y + z * z + a * a)),
        45 => surface!(|x y z| y - x * x - z * z),
        46 => surface!(|x y z, major, minor| torus(x * x - z, y, major, minor, 1.0)),
        // Pillow, piriform, and the quartic paraboloid, saddle and cylinder.
        48 => surface!(|x y z| kummer(x, y, z, -1.0, 0.0, 0.0)),
        49 => surface!(|x y z| cube(x) * (x - 1.0) + y * y + z * z),
        50 => curve!(|x y, a, b, c| c * c * cube(x) * (a + b * x) - y * y, 10.0),
        54 => surface!(|x y z| y - powi(x, 4) - powi(z, 4)),
        55 => surface!(|x y z| y - powi(x, 4) + powi(z, 4)),
        56 => surface!(|x y z, a, b| sq(a * b) - (x * x + z * z) * (y * y + b * b)),
        // Steiner's Roman surface, strophoid, torus, gumdrop, umbrella, witch of Agnesi.
        65 => surface!(|x y z| -(sq(x * y) + sq(y * z) + sq(z * x) + x * y * z)),
        66 => surface!(|x y z, a, b, c| sq(c * x) * (a + x) - (b - x) * (y * y + z * z)),
        67 => curve!(|x y, a, b, c| sq(c * x) * (a + x) - (b - x) * y * y, 10.0),
        71 => surface!(|x y z, major, minor| torus(x * x + z * z, y, major, minor, 2.0)),
        72 => surface!(|x y z| gumdrop(x * x, y * y + z * z)),
        73 => surface!(|x y z| y * z * z - x * x),
        74 => surface!(|x y z, a| a * (1.0 - y) - (x * x + z * z) * y),
        75 => curve!(|x y, a, b| b - (a * a + x * x) * y, 10.0),
        _ => return None,
    })
}

/// With `across` = x² + z² and a factor of 2, the usual torus.
fn torus(across: f64, y: f64, major: f64, minor: f64, factor: f64) -> f64 {
    let (sum, difference) = (major * major + minor * minor, major * major - minor * minor);
    factor * (sum * across - difference * y * y) - sq(across + y * y) - sq(difference)
}

/// Apéry's sextic.
fn boy(x: f64, y: f64, z: f64) -> f64 {
    let (r2, z2, band) = (x * x + y * y, z * z, (1.0 - z) * z);
    let first = 27.0 * r2 * r2 - 24.0 * z2 * r2 + 36.0 * SQRT_2 * y * z * (y * y - 3.0 * x * x);
    let second = -81.0 * r2 * r2 - 72.0 * z2 * r2 + 108.0 * SQRT_2 * x * z * (x * x - 3.0 * y * y);
    64.0 * cube(band) - 48.0 * sq(band) * (3.0 * r2 + 2.0 * z2)
        + 12.0 * band * (first + 4.0 * z2 * z2)
        + (9.0 * r2 - 2.0 * z2) * (second + 4.0 * z2 * z2)
}

fn cushion(x: f64, y: f64, z: f64) -> f64 {
    let (x2, y2, z2) = (x * x, y * y, z * z);
    x2 * (1.0 + z2) + y2 * (1.0 + 2.0 * z - z2) - sq(x2 + y2) - z2 * (2.0 - 2.0 * z + z2)
}

/// A torus, moved by `shift` and inverted in a sphere.
fn dupin_cyclid(at: Vec3, major: f64, minor: f64, shift: Vec2, inversion: f64) -> f64 {
    let (size, along, i2) = (at.length_squared(), shift.dot(at.truncate()), inversion * inversion);
    let rim = |side: f64| minor * minor - sq(shift.y) - sq(shift.x + side);
    let spread = major * major + minor * minor - shift.length_squared();
    rim(major) * rim(-major) * size * size
        + 2.0 * i2 * size * (spread * (2.0 * along - i2) - 4.0 * shift.y * minor * minor * at.y)
        + 4.0 * i2 * i2 * (along * (along - i2) + sq(major * at.y))
        + powi(i2, 4)
}

fn enneper(x: f64, y: f64, z: f64) -> f64 {
    let saddle = (y * y - x * x) / (2.0 * if z.abs() < 0.2 { 0.2 } else { z });
    1.5 * saddle * saddle - cube(saddle + 2.0 * z * z / 9.0)
}

fn klein_bottle(x: f64, y: f64, z: f64) -> f64 {
    let sphere = x * x + y * y + z * z - 1.0;
    -(sphere + 2.0 * y) * (sq(sphere - 2.0 * y) - 8.0 * z * z) - 16.0 * x * z * (sphere - 2.0 * y)
}

fn kummer(x: f64, y: f64, z: f64, squares: f64, pairs: f64, product: f64) -> f64 {
    let (x2, y2, z2) = (x * x, y * y, z * z);
    let fourth_powers = x2 * x2 + y2 * y2 + z2 * z2;
    fourth_powers + squares * (x2 + y2 + z2) + pairs * (x2 * y2 + y2 * z2 + z2 * x2) + product * x * y * z
}

fn gumdrop(x2: f64, r2: f64) -> f64 {
    20.0 * (x2 + r2) - 4.0 * (x2 * x2 + r2 * r2) - 17.0 * (x2 * r2 + 1.0)
}

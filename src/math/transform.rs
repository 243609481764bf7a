//! Rotations and the few vector formulas that glam lacks or computes with the platform's own sine.

use super::{Affine, Mat3, Vec3, sin_cos};

/// POV-Ray's `rotate`: about x, then y, then z, by these degrees.
pub fn rotation(degrees: Vec3) -> Affine {
    let about = |axis: Vec3, degrees: f64| rotation_about(axis, degrees.to_radians());
    Affine::from_mat3(about(Vec3::Z, degrees.z) * about(Vec3::Y, degrees.y) * about(Vec3::X, degrees.x))
}

/// Rodrigues' formula, about a unit axis.
pub fn rotation_about(axis: Vec3, radians: f64) -> Mat3 {
    let (sin, cos) = sin_cos(radians);
    let turn = |v: Vec3| {
        let along = axis * axis.dot(v);
        along + (v - along) * cos + axis.cross(v) * sin
    };
    Mat3::from_cols(turn(Vec3::X), turn(Vec3::Y), turn(Vec3::Z))
}

/// Normals move by the transpose of the inverse. The result is not normalised.
#[inline]
pub fn normal_to_world(to_local: &Affine, normal: Vec3) -> Vec3 {
    let m = &to_local.matrix3;
    Vec3::new(m.x_axis.dot(normal), m.y_axis.dot(normal), m.z_axis.dot(normal))
}

/// The factor by which a transform changes every length, if it keeps angles.
pub fn similarity_scale(transform: &Affine) -> Option<f64> {
    let Mat3 { x_axis: x, y_axis: y, z_axis: z } = transform.matrix3;
    let squared = x.length_squared();
    let faults = [y.length_squared() - squared, z.length_squared() - squared, x.dot(y), y.dot(z), z.dot(x)];
    faults.iter().all(|fault| fault.abs() <= 1e-13 * squared).then(|| squared.sqrt())
}

/// I − 2(I·N)N, for a direction I that arrives at a surface with unit normal N.
#[inline]
pub fn reflect(direction: Vec3, normal: Vec3) -> Vec3 {
    direction - normal * (2.0 * direction.dot(normal))
}

/// Snell's law: the direction beyond a surface whose unit normal faces the ray, for the ratio of indices n₁ / n₂.
/// Past the critical angle there is none.
#[inline]
pub fn refract(direction: Vec3, normal: Vec3, ratio: f64) -> Option<Vec3> {
    let cosine = -direction.dot(normal);
    let radicand = 1.0 - ratio * ratio * (1.0 - cosine * cosine);
    (radicand >= 0.0).then(|| direction * ratio + normal * (ratio * cosine - radicand.sqrt()))
}

/// Two unit vectors at right angles to each other and to a unit normal.
#[inline]
pub fn tangents(normal: Vec3) -> (Vec3, Vec3) {
    normal.any_orthonormal_pair()
}

/// For a vector that nearly always is a unit vector already, which saves the wait for a square root and a division.
#[inline(always)]
pub fn renormalized(vector: Vec3) -> Vec3 {
    if (vector.length_squared() - 1.0).abs() < 2e-15 { vector } else { vector.normalize() }
}

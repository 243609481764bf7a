//! Steps that move a point before a pattern sees it.

use super::noise::tables::{HASH, UNIFORM, cell_of};
use super::pattern::EPSILON;
use super::{NoiseSettings, Turbulence};
use crate::math::{Affine, PI, TAU, Vec2, Vec3, asin, atan2, close_pow, fraction, min, pow};

#[derive(Clone, Debug)]
pub enum Warp {
    /// The inverse of the transform that was written.
    Transform(Affine),
    /// P + amount · V(P).
    Turbulence {
        amount: Vec3,
        noise: Turbulence,
    },
    /// Repeats the slab from 0 to `width` on one axis. Every other copy is mirrored on the axes of `flip`.
    Repeat {
        axis: usize,
        width: f64,
        offset: Vec3,
        flip: Vec3,
    },
    BlackHole(BlackHole),
    /// Wraps the plane z = 0 around a shape.
    Unwrap {
        shape: Unwrapping,
        orientation: Vec3,
        distance_exponent: f64,
    },
    /// Wraps the unit square around a cube, as a cross.
    Cubic,
}

#[derive(Clone, Copy, Debug)]
pub enum Unwrapping {
    Cylinder,
    Sphere,
    Torus { major_radius: f64 },
    Plane { distance: f64 },
}

/// Pulls the pattern in a ball towards its centre.
#[derive(Clone, Debug)]
pub struct BlackHole {
    pub center: Vec3,
    pub radius: f64,
    pub strength: f64,
    pub falloff: f64,
    pub is_inverse: bool,
    /// The size of the blocks in which it repeats; zero on an axis along which it does not.
    pub repeat: Vec3,
    /// How far the centre may stray in each block.
    pub scatter: Vec3,
}

impl Warp {
    #[inline(never)]
    pub(super) fn apply(&self, point: Vec3, settings: &NoiseSettings) -> Vec3 {
        match self {
            Warp::Transform(inverse) => inverse.transform_point3(point),
            Warp::Turbulence { amount, noise } => point + *amount * noise.vector(point, settings),
            Warp::Repeat { axis, width, offset, flip } => repeat(point, *axis, *width, *offset, *flip),
            Warp::BlackHole(hole) => hole.pull(point),
            Warp::Unwrap { shape, orientation, distance_exponent } => {
                let Some(Vec3 { x: a, y: b, z: c }) = shape.unwrap(point, *distance_exponent) else {
                    return point;
                };
                let Vec3 { x, y, z } = *orientation;
                x * Vec3::new(c, b, -a) + y * Vec3::new(a, -c, b) + z * Vec3::new(a, b, c)
            }
            Warp::Cubic => unfold_cube(point),
        }
    }
}

fn repeat(mut point: Vec3, axis: usize, width: f64, offset: Vec3, flip: Vec3) -> Vec3 {
    let along = Vec3::AXES[axis];
    let copy = (point.dot(along) / width).floor();
    point -= along * (copy * width);
    if flip != Vec3::ZERO && fraction(copy / 2.0) != 0.0 {
        point = Vec3::select(flip.cmpne(Vec3::ZERO), along * width - point, point);
    }
    point + copy * offset
}

impl BlackHole {
    fn pull(&self, point: Vec3) -> Vec3 {
        let mut center = self.center;
        if self.repeat != Vec3::ZERO {
            let repeats = self.repeat.cmpge(Vec3::splat(EPSILON));
            let block = Vec3::select(repeats, (point / self.repeat).floor(), Vec3::ZERO);
            center += block * self.repeat + self.scatter * UNIFORM.point(HASH.of(cell_of(block)));
        }
        let outward = point - center;
        let distance = outward.length();
        if distance >= self.radius {
            return point;
        }
        let force = min(1.0, self.strength * close_pow(1.0 - distance / self.radius, self.falloff));
        point + outward * if self.is_inverse { -force } else { force }
    }
}

impl Unwrapping {
    /// The two coordinates on the shape and the distance from its core; nothing on the axis.
    pub(super) fn unwrap(self, point: Vec3, distance_exponent: f64) -> Option<Vec3> {
        let from_axis = (point.x * point.x + point.z * point.z).sqrt();
        let (up, distance) = match self {
            Unwrapping::Plane { distance } => return Some(point.with_z(distance)),
            Unwrapping::Sphere if point != Vec3::ZERO => {
                let distance = point.length();
                (0.5 + asin(point.y / distance) / PI, distance)
            }
            _ if from_axis == 0.0 => return None,
            Unwrapping::Torus { major_radius } => {
                let section = Vec2::new(from_axis - major_radius, point.y);
                (0.5 + atan2(section.y, section.x) / TAU, section.length())
            }
            _ => (point.y, from_axis),
        };
        let stretch = pow(distance, distance_exponent);
        let up = if matches!(self, Unwrapping::Cylinder) { up } else { up * stretch };
        Some(Vec3::new(fraction(atan2(point.z, point.x) / TAU) * stretch, up, distance))
    }
}

fn unfold_cube(point: Vec3) -> Vec3 {
    let size = point.abs().max_element();
    let Vec3 { x, y, z } = (point / size + 1.0) / 2.0;
    let (u, v) = match super::pattern::cube_face(point) {
        0 => (3.0 - z, 1.0 + y),
        1 => (1.0 + x, 3.0 - z),
        2 => (1.0 + x, 1.0 + y),
        3 => (z, 1.0 + y),
        4 => (1.0 + x, z),
        _ => (4.0 - x, 1.0 + y),
    };
    Vec3::new(u / 4.0, v / 3.0, size)
}

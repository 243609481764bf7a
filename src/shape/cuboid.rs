//! A box with its sides square to the axes.

use super::{Intersection, Primitive, Search, Shape, Surface};
use crate::math::{Affine, Bounds, Ray, Vec2, Vec3, max, min};

/// An intersection's `part` is its face: twice the axis, plus one on the greater side.
#[derive(Clone, Copy, Debug)]
pub struct Cuboid(pub Bounds);

/// Where a whole line enters and leaves a box, each with the number of the face.
#[inline(always)]
pub(super) fn interval(bounds: &Bounds, ray: &Ray) -> Option<[(f64, u32); 2]> {
    let inverse = ray.direction.recip();
    let (lesser, greater) = ((bounds.min - ray.origin) * inverse, (bounds.max - ray.origin) * inverse);
    let backward = inverse.cmplt(Vec3::ZERO);
    let (enters, leaves) = (Vec3::select(backward, greater, lesser), Vec3::select(backward, lesser, greater));
    // A ray in the plane of a side gives NaN, which `min` and `max` pass over.
    let enter = max(max(max(f64::NEG_INFINITY, enters.x), enters.y), enters.z);
    let leave = min(min(min(f64::INFINITY, leaves.x), leaves.y), leaves.z);
    let face = |distances: Vec3, t: f64, is_leaving: bool| {
        let axis = if distances.x == t { 0 } else { 2 - u32::from(distances.y == t) };
        (t, 2 * axis + ((backward.bitmask() >> axis & 1) ^ u32::from(is_leaving)))
    };
    (enter <= leave).then(|| [face(enters, enter, false), face(leaves, leave, true)])
}

pub(super) fn face_normal(face: u32) -> Vec3 {
    Vec3::AXES[face as usize / 2] * if face & 1 == 1 { 1.0 } else { -1.0 }
}

impl Primitive for Cuboid {
    fn bounds(&self) -> Bounds {
        self.0
    }

    #[inline]
    fn intersect(&self, ray: &Ray, search: &mut Search) {
        if let Some([enter, leave]) = interval(&self.0, ray)
            && !search.offer(enter.0, enter.1, Vec2::ZERO)
        {
            search.offer(leave.0, leave.1, Vec2::ZERO);
        }
    }

    #[inline]
    fn surface(&self, intersection: &Intersection, point: Vec3) -> Surface {
        Surface::exact(face_normal(intersection.part), point, 0.0)
    }

    fn contains(&self, point: Vec3) -> bool {
        self.0.contains(point)
    }

    /// Scaling, moving and quarter turns keep a box square to the axes.
    fn baked(&self, transform: &Affine) -> Option<Shape> {
        let is_along_axis = |column: Vec3| {
            column.abs().cmpgt(Vec3::splat(1e-15 * column.abs().max_element())).bitmask().count_ones() == 1
        };
        let is_square = (0..3).all(|axis| is_along_axis(transform.matrix3.col(axis)));
        is_square.then(|| Shape::Cuboid(Cuboid(self.0.transformed(transform))))
    }

    /// The faces unfold to a cross, four wide and three high.
    fn uv(&self, intersection: &Intersection, point: Vec3) -> Option<Vec2> {
        let Vec3 { x, y, z } = (point - self.0.min) / self.0.size().max(Vec3::splat(f64::MIN_POSITIVE));
        let (u, v) = match intersection.part {
            0 => (z, 1.0 + y),
            1 => (3.0 - z, 1.0 + y),
            2 => (1.0 + x, z),
            3 => (1.0 + x, 3.0 - z),
            4 => (4.0 - x, 1.0 + y),
            _ => (1.0 + x, 1.0 + y),
        };
        Some(Vec2::new(u / 4.0, v / 3.0))
    }
}

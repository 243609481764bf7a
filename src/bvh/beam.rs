//! Finding the items that any of a bundle of rays from one point may touch.

use wide::f32x4;

use super::stack::Stack;
use super::walk::next_lane;
use super::{Bvh, LEAF};
use crate::math::{Bounds, Vec3, max};

/// A bundle of rays, as t runs from 0 to `far`.
pub struct Beam {
    pub origin: Vec3,
    /// The rays start this near the origin.
    pub slack: f64,
    /// Holds all their directions.
    pub directions: Bounds,
    pub far: f32,
}

impl Bvh {
    /// `visit` gets each item with its box and the least t at which a ray enters that, until it returns true.
    #[inline(always)]
    pub fn in_beam(&self, beam: &Beam, mut visit: impl FnMut(u32, Bounds, f64) -> bool) {
        let slack = beam.slack + 2.0 * f64::from(f32::EPSILON) * beam.origin.abs().max_element();
        // Along each axis, the greatest direction must have passed a box's least plane, and the least direction
        // must not have passed its greatest. Each of these sets either a first or a last t.
        let mut limits = [(f32x4::ZERO, f32x4::ZERO, f32x4::ZERO); 6];
        for (plane, limit) in limits.iter_mut().enumerate() {
            let (axis, side) = (plane / 2, if plane % 2 == 0 { 1.0 } else { -1.0 });
            let direction = if side > 0.0 { beam.directions.max[axis] } else { beam.directions.min[axis] };
            let is_first = direction * side > 1e-18;
            let inverse = if is_first { 0.99999 / direction } else { -side / max(direction.abs(), 1e-18) };
            let mask = f32::from_bits(if is_first { u32::MAX } else { 0 });
            let origin = beam.origin[axis] + side * slack;
            *limit = (f32x4::splat(origin as f32), f32x4::splat(inverse as f32), f32x4::splat(mask));
        }
        let mut room = Stack::ROOM;
        let mut waiting = Stack::new(&mut room);
        waiting.push(0u32);
        while let Some(index) = waiting.pop() {
            let node = &self.nodes[index as usize];
            let (mut from, mut to) = (f32x4::ZERO, f32x4::splat(beam.far));
            for (plane, (origin, inverse, is_first)) in node.planes.iter().zip(&limits) {
                let t = (*plane - *origin) * *inverse;
                (from, to) = (from.fast_max(t & *is_first), to.fast_min(is_first.select(to, t)));
            }
            let mut mask = from.simd_le(to).to_bitmask();
            while mask != 0 {
                let lane = next_lane(&mut mask);
                let corner = |end: usize| {
                    Vec3::from([0, 2, 4].map(|plane| f64::from(node.planes[plane + end].as_array()[lane])))
                };
                match node.children[lane] {
                    child if child & LEAF == 0 => waiting.push(child),
                    item if visit(
                        item ^ LEAF,
                        Bounds { min: corner(0), max: corner(1) },
                        from.as_array()[lane].into(),
                    ) =>
                    {
                        return;
                    }
                    _ => {}
                }
            }
        }
    }
}

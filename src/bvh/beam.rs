//! Finding the items that any of a bundle of rays from one point may touch.

use arrayvec::ArrayVec;
use wide::f32x4;

use super::walk::{STACK, next_lane};
use super::{Bvh, LEAF};
use crate::math::{Bounds, Vec3};

impl Bvh {
    /// The rays start within `slack` of `origin`, and their directions lie in a box that is on one side of 0
    /// along each axis. `visit` gets each item with its box and the least t at which a ray enters that, until it
    /// returns true.
    pub fn in_beam(
        &self,
        origin: Vec3,
        slack: f64,
        directions: Bounds,
        mut visit: impl FnMut(u32, Bounds, f64) -> bool,
    ) {
        let slack = slack + 2.0 * f64::from(f32::EPSILON) * origin.abs().max_element();
        // Along each axis, the steepest ray enters a slab first and the flattest leaves it last.
        let axes = [0, 1, 2].map(|axis| {
            let (least, most) = (directions.min[axis], directions.max[axis]);
            let (sign, steep, flat) = if most > 0.0 { (1.0, most, least) } else { (-1.0, -least, -most) };
            let lanes = |value: f64| f32x4::splat(value as f32);
            let enter = (lanes(origin[axis] + sign * slack), lanes(sign * 0.99999 / steep));
            let leave = (lanes(origin[axis] - sign * slack), lanes(sign / flat.max(1e-18)));
            (usize::from(sign < 0.0), enter, leave)
        });
        let mut waiting = ArrayVec::<u32, STACK>::from_iter([0]);
        while let Some(index) = waiting.pop() {
            let node = &self.nodes[index as usize];
            let (mut from, mut to) = (f32x4::ZERO, f32x4::splat(f32::MAX));
            for (planes, (first, enter, leave)) in node.planes.as_chunks::<2>().0.iter().zip(&axes) {
                from = from.fast_max((planes[first & 1] - enter.0) * enter.1);
                to = to.fast_min((planes[first & 1 ^ 1] - leave.0) * leave.1);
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

//! Finding the items whose boxes a ray or a point may touch.

use wide::f32x4;

use super::stack::Stack;
use super::{Bvh, LEAF, Node};
use crate::math::{Ray, Vec3};

/// Covers the rounding of a subtraction, a reciprocal and a product, on both ends of a range.
const WIDEN: f32 = 1.0 + 4.0 * f32::EPSILON;

/// A ray in f32, rounded so that it enters every box no later, and leaves no sooner, than the true one.
struct Slabs {
    /// Per axis: the index of the plane met first, and the origin and 1/direction for it and its partner.
    axes: [Axis; 3],
}

struct Axis {
    first_plane: usize,
    enter_origin: f32x4,
    leave_origin: f32x4,
    inverse: f32x4,
}

impl Slabs {
    #[inline(always)]
    fn new(ray: &Ray) -> Slabs {
        let lanes = |v: Vec3| f32x4::from_array([v.x as f32, v.y as f32, v.z as f32, 1.0]);
        let (origin, direction) = (lanes(ray.origin), lanes(ray.direction));
        let sign = direction & f32x4::splat(-0.0);
        // A finite inverse keeps 0 · ∞ out of the test.
        let inverse = f32x4::ONE / (direction.abs().fast_max(f32x4::splat(1e-30)) | sign);
        let slack = (origin.abs() * f32x4::splat(f32::EPSILON)) | sign;
        let (enter, leave) = ((origin + slack).to_array(), (origin - slack).to_array());
        let (inverse, backward) = (inverse.to_array(), sign.to_bitmask() as usize);
        let axis = |i: usize| Axis {
            first_plane: (backward >> i) & 1,
            enter_origin: f32x4::splat(enter[i]),
            leave_origin: f32x4::splat(leave[i]),
            inverse: f32x4::splat(inverse[i]),
        };
        Slabs { axes: [axis(0), axis(1), axis(2)] }
    }

    /// A bit for each child whose box the ray is in before `far`, and the distances at which it enters them.
    #[inline(always)]
    fn test(&self, node: &Node, far: f32x4) -> (u32, f32x4) {
        let range = |i: usize| {
            let axis = &self.axes[i];
            let enter = (node.planes[2 * i + axis.first_plane] - axis.enter_origin) * axis.inverse;
            let leave = (node.planes[2 * i + (axis.first_plane ^ 1)] - axis.leave_origin) * axis.inverse;
            (enter, leave)
        };
        let (x, y, z) = (range(0), range(1), range(2));
        let enter = x.0.fast_max(y.0).fast_max(z.0.fast_max(f32x4::ZERO));
        let leave = x.1.fast_min(y.1).fast_min(z.1.fast_min(far)) * f32x4::splat(WIDEN);
        (enter.simd_le(leave).to_bitmask(), enter)
    }
}

/// Takes the lowest set bit out of a mask of four lanes.
#[inline(always)]
pub fn next_lane(mask: &mut u32) -> usize {
    let lane = mask.trailing_zeros() as usize & 3;
    *mask &= *mask - 1;
    lane
}

/// A branch for each lane. Neighbouring rays take the same ones, so the processor can run ahead to the next
/// node before this one's test is done, which it cannot do past an index computed from the mask.
#[inline(always)]
fn each_lane(mask: u32, mut visit: impl FnMut(usize)) {
    macro_rules! lanes {
        ($($lane:literal)+) => {$(
            if mask & 1 << $lane != 0 {
                visit($lane);
            }
        )+};
    }
    lanes!(0 1 2 3);
}

impl Bvh {
    /// Visits items along the ray, near ones first. `visit` returns how far it is still worth looking; a
    /// negative distance ends the walk. Returns the number of nodes tested.
    #[inline(always)]
    pub fn nearest(&self, ray: &Ray, far: f64, mut visit: impl FnMut(usize) -> f64) -> u32 {
        let slabs = Slabs::new(ray);
        let mut far = far as f32;
        let mut room = Stack::ROOM;
        let mut waiting = Stack::new(&mut room);
        let (mut current, mut tested) = (0, 0);
        loop {
            if current & LEAF == 0 {
                let node = &self.nodes[current as usize];
                let (mask, enter) = slabs.test(node, f32x4::splat(far));
                tested += 1;
                if mask != 0 {
                    let (enter, mut nearest) = (enter.to_array(), None::<(u32, f32)>);
                    each_lane(
                        mask,
                        #[inline(always)]
                        |lane| {
                            let child = (node.children[lane], enter[lane]);
                            match nearest {
                                Some(best) if best.1 <= child.1 => waiting.push(child),
                                Some(best) => {
                                    waiting.push(best);
                                    nearest = Some(child);
                                }
                                None => nearest = Some(child),
                            }
                        },
                    );
                    if let Some((child, _)) = nearest {
                        current = child;
                        continue;
                    }
                }
            } else {
                far = visit((current ^ LEAF) as usize) as f32;
            }
            current = loop {
                match waiting.pop() {
                    None => return tested,
                    Some((child, enter)) if enter <= far * WIDEN => break child,
                    Some(_) => {}
                }
            };
        }
    }

    /// Visits items along the ray in any order, until `is_final` says so. Returns the number of nodes tested.
    #[inline(always)]
    pub fn along(&self, ray: &Ray, far: f64, is_final: impl FnMut(usize) -> bool) -> u32 {
        let (slabs, far) = (Slabs::new(ray), f32x4::splat(far as f32));
        self.search(|node| slabs.test(node, far).0, is_final)
    }

    /// Visits the items whose boxes hold the point, until `is_final` says so.
    pub fn around(&self, point: Vec3, is_final: impl FnMut(usize) -> bool) {
        // Rounding is monotonic, so a point in a box stays in it.
        let point = point.to_array().map(|coordinate| f32x4::splat(coordinate as f32));
        let within = |node: &Node, i: usize| {
            node.planes[2 * i].simd_le(point[i]) & point[i].simd_le(node.planes[2 * i + 1])
        };
        self.search(|node| (within(node, 0) & within(node, 1) & within(node, 2)).to_bitmask(), is_final);
    }

    #[inline(always)]
    fn search(&self, touched: impl Fn(&Node) -> u32, mut is_final: impl FnMut(usize) -> bool) -> u32 {
        let mut room = Stack::ROOM;
        let mut waiting = Stack::new(&mut room);
        let (mut current, mut tested) = (0, 0);
        loop {
            if current & LEAF == 0 {
                let node = &self.nodes[current as usize];
                each_lane(
                    touched(node),
                    #[inline(always)]
                    |lane| waiting.push(node.children[lane]),
                );
                tested += 1;
            } else if is_final((current ^ LEAF) as usize) {
                return tested;
            }
            let Some(next) = waiting.pop() else { return tested };
            current = next;
        }
    }
}

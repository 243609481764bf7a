//! A bounding volume hierarchy with four children to a node, tested together in one SIMD register.
//!
//! The tree only culls, in f32, and never wrongly; its caller decides hits in f64. A leaf is one item, so
//! the box test is also a four-wide first test of the items themselves.

mod beam;
mod build;
mod stack;
mod walk;

pub use beam::Beam;
pub use walk::next_lane;
use wide::f32x4;

use crate::math::Bounds;

/// The builder keeps every leaf within this many nodes of the root.
const MAX_DEPTH: usize = 40;
/// Set in a child that is an item's index; other children are indices of nodes.
const LEAF: u32 = 1 << 31;

/// 112 bytes. Lane i of each plane belongs to child i. An unused lane holds an inside-out box.
#[derive(Clone, Copy, Debug)]
struct Node {
    /// Least x, greatest x, least y, greatest y, least z, greatest z.
    planes: [f32x4; 6],
    children: [u32; 4],
}

#[derive(Clone, Debug)]
pub struct Bvh {
    /// The root comes first.
    nodes: Vec<Node>,
    bounds: Bounds,
}

impl Bvh {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.bounds.min.x > self.bounds.max.x
    }

    pub fn bounds(&self) -> Bounds {
        self.bounds
    }
}

#[cfg(test)]
mod tests;

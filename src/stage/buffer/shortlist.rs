//! The items of one cell, tested four at a time against a ray's place on the face.

use wide::{f32x4, u32x4};

use super::Buffers;
use super::outline::Outline;
use crate::bvh::next_lane;
use crate::math::Vec2;

/// Four outlines, one to a lane, with the nearest first. An unused lane is infinitely deep.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pack {
    /// A place is inside if x · edge[0] + y · edge[1] ≥ edge[2].
    edges: [[f32x4; 3]; 4],
    depths: f32x4,
    items: u32x4,
}

impl Pack {
    pub fn new(outlines: &[Outline]) -> Pack {
        let mut pack =
            Pack { edges: [[f32x4::ZERO; 3]; 4], depths: f32x4::splat(f32::INFINITY), items: u32x4::ZERO };
        for (lane, outline) in outlines.iter().enumerate() {
            for (lanes, edge) in pack.edges.iter_mut().zip(outline.edges) {
                for (lanes, value) in lanes.iter_mut().zip([edge.x, edge.y, -edge.z]) {
                    lanes.as_mut_array()[lane] = value as f32;
                }
            }
            (pack.depths.as_mut_array()[lane], pack.items.as_mut_array()[lane]) =
                (outline.depth as f32, outline.item);
        }
        pack
    }

    /// The lanes whose outlines hold the place, and start before the depth `end`.
    #[inline(always)]
    fn holding(&self, [x, y]: [f32x4; 2], end: f32) -> f32x4 {
        let inside =
            |edge: usize| (x * self.edges[edge][0] + y * self.edges[edge][1]).simd_ge(self.edges[edge][2]);
        (inside(0) & inside(1)) & (inside(2) & inside(3)) & self.depths.simd_le(f32x4::splat(end))
    }
}

/// The items that may lie on one line through a center.
#[derive(Clone, Copy, Debug)]
pub struct Shortlist {
    /// The first of the buffers' packs, and the one after the last.
    packs: [u32; 2],
    place: [f32; 2],
    /// The depth of the direction that was looked up.
    depth: f32,
    /// The line ends at that depth, and its ray comes from there. Otherwise the ray leaves the center.
    is_inward: bool,
    /// The nearest hit comes out the same to the bit in whatever order the items are tried.
    pub(in crate::stage) is_simple: bool,
}

impl Shortlist {
    #[inline(always)]
    pub(super) fn new(packs: [u32; 2], place: Vec2, depth: f64, is_simple: bool) -> Shortlist {
        Shortlist {
            packs,
            place: place.as_vec2().to_array(),
            depth: depth as f32,
            is_inward: false,
            is_simple,
        }
    }

    /// For a ray that comes to the center from the end of the direction that was looked up, and misses the item
    /// `passes`. Packs that have nothing in its way are dropped from the front.
    #[inline(always)]
    pub fn inward(mut self, buffers: &Buffers, passes: Option<u32>) -> Shortlist {
        let (place, passes) = (self.place.map(f32x4::splat), u32x4::splat(passes.unwrap_or(u32::MAX)));
        while !self.is_empty() {
            let pack = &buffers.packs[self.packs[0] as usize];
            if (pack.holding(place, self.depth) & !bytemuck::cast::<_, f32x4>(pack.items.simd_eq(passes)))
                .any()
            {
                break;
            }
            self.packs[0] += 1;
        }
        Shortlist { is_inward: true, ..self }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.packs[0] == self.packs[1]
    }

    /// As [`crate::bvh::Bvh::nearest`].
    #[inline(always)]
    pub(in crate::stage) fn visit(&self, buffers: &Buffers, mut visit: impl FnMut(u32) -> f64) {
        let (place, mut end) =
            (self.place.map(f32x4::splat), if self.is_inward { self.depth } else { f32::MAX });
        for pack in &buffers.packs[self.packs[0] as usize..self.packs[1] as usize] {
            let mut mask = pack.holding(place, end).to_bitmask();
            while mask != 0 {
                let far = visit(pack.items.as_array()[next_lane(&mut mask)]);
                if far < 0.0 {
                    return;
                }
                if !self.is_inward && far < 1e18 {
                    end = far as f32 * self.depth;
                    mask &= pack.depths.simd_le(f32x4::splat(end)).to_bitmask();
                }
            }
            if pack.depths.as_array()[3] > end {
                return;
            }
        }
    }
}

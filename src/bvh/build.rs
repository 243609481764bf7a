//! Top-down construction by the surface area heuristic, over bins.

use arrayvec::ArrayVec;
use rayon::prelude::*;
use wide::f32x4;

use super::{Bvh, LEAF, MAX_DEPTH, Node};
use crate::math::{Bounds, Vec3};
use crate::source::Cancel;

const BINS: usize = 16;
/// A large cluster's plane is chosen from a sample of about this many of its items.
const SAMPLE: usize = 1024;
/// Subtrees of at least this many items are built on several threads. The tree is the same either way.
const PARALLEL_ITEMS: usize = 4096;
/// From this depth on, items are quartered by count, which ends within 16 more levels.
const MEDIAN_DEPTH: usize = MAX_DEPTH - 16;
/// Coordinates are clamped to this, so that areas and distances stay finite in f32.
const FARTHEST: f64 = 1e18;

#[derive(Clone, Copy)]
struct Box32 {
    min: f32x4,
    max: f32x4,
}

impl Box32 {
    const EMPTY: Box32 =
        Box32 { min: f32x4::from_array([f32::INFINITY; 4]), max: f32x4::from_array([f32::NEG_INFINITY; 4]) };

    /// Rounded outward, and never flat: a ray in the plane of a flat box could not be told from a miss.
    fn enclosing(bounds: &Bounds) -> Box32 {
        let clamp = |corner: Vec3| corner.clamp(Vec3::splat(-FARTHEST), Vec3::splat(FARTHEST));
        let bounds = Bounds { min: clamp(bounds.min), max: clamp(bounds.max) };
        let bounds =
            bounds.padded(bounds.size().min_element().max(1e-3 * bounds.size().max_element()) * 1e-6);
        let lanes = |corner: Vec3, round: fn(f32) -> f32| {
            f32x4::from_array([round(corner.x as f32), round(corner.y as f32), round(corner.z as f32), 0.0])
        };
        Box32 { min: lanes(bounds.min, f32::next_down), max: lanes(bounds.max, f32::next_up) }
    }

    #[inline(always)]
    fn union(self, other: Box32) -> Box32 {
        Box32 { min: self.min.fast_min(other.min), max: self.max.fast_max(other.max) }
    }

    /// Twice the centre.
    #[inline(always)]
    fn centroid(self) -> f32x4 {
        self.min + self.max
    }

    #[inline(always)]
    fn half_area(self) -> f32 {
        let [x, y, z, _] = (self.max - self.min).to_array();
        x * y + y * z + z * x
    }
}

#[derive(Clone, Copy)]
struct Item {
    bounds: Box32,
    index: u32,
}

struct Cluster<'a> {
    items: &'a mut [Item],
    bounds: Box32,
}

impl Bvh {
    /// About the memory that a build of this many items asks for.
    pub fn bytes_to_build(items: usize) -> usize {
        items.saturating_mul(size_of::<Item>() + size_of::<Node>() / 2)
    }

    /// Items are named by their place in `boxes`; those with an empty box are left out. A cancelled build
    /// returns early with a tree that lacks items.
    pub fn build(boxes: impl IntoIterator<Item = Bounds>, cancel: &Cancel) -> Bvh {
        Bvh::build_numbered(boxes.into_iter().zip(0..), cancel)
    }

    /// As [`Bvh::build`], for items that bring their own numbers.
    pub fn build_numbered(boxes: impl Iterator<Item = (Bounds, u32)>, cancel: &Cancel) -> Bvh {
        let mut bounds = Bounds::EMPTY;
        let mut items: Vec<Item> = boxes
            .filter(|(item, _)| !item.is_empty())
            .inspect(|(item, _)| bounds = bounds.union(item))
            .map(|(item, index)| Item { bounds: Box32::enclosing(&item), index })
            .collect();
        let mut nodes = Vec::with_capacity(items.len() / 2 + 1);
        add_node(Cluster::new(&mut items), 1, &mut nodes, cancel);
        nodes.shrink_to_fit();
        Bvh { nodes, bounds }
    }
}

/// Appends a node and its descendants, and returns its index.
fn add_node(cluster: Cluster, depth: usize, nodes: &mut Vec<Node>, cancel: &Cancel) -> u32 {
    let is_large = cluster.items.len() >= PARALLEL_ITEMS;
    let children = if is_large && cancel.is_cancelled() { ArrayVec::new() } else { cluster.quarter(depth) };
    let index = nodes.len();
    nodes.push(node_around(&children));
    let branches = children.into_iter().enumerate().filter(|(_, child)| child.items.len() > 1);
    if is_large {
        let build_apart = |(lane, child)| {
            let mut subtree = vec![];
            add_node(child, depth + 1, &mut subtree, cancel);
            (lane, subtree)
        };
        let subtrees: Vec<_> = branches.collect::<Vec<_>>().into_par_iter().map(build_apart).collect();
        for (lane, subtree) in subtrees {
            let first = nodes.len() as u32;
            let moved = |child: u32| if child & LEAF == 0 { child + first } else { child };
            nodes[index].children[lane] = first;
            nodes.extend(subtree.iter().map(|node| Node { children: node.children.map(moved), ..*node }));
        }
    } else {
        for (lane, child) in branches {
            nodes[index].children[lane] = add_node(child, depth + 1, nodes, cancel);
        }
    }
    index as u32
}

/// A node whose children are leaves, until branches are put in their place.
fn node_around(children: &[Cluster]) -> Node {
    let boxes: [Box32; 4] = std::array::from_fn(|lane| children.get(lane).map_or(Box32::EMPTY, |c| c.bounds));
    let (min, max) = (f32x4::transpose(boxes.map(|b| b.min)), f32x4::transpose(boxes.map(|b| b.max)));
    Node {
        planes: [min[0], max[0], min[1], max[1], min[2], max[2]],
        children: std::array::from_fn(|lane| LEAF | children.get(lane).map_or(0, |c| c.items[0].index)),
    }
}

impl<'a> Cluster<'a> {
    fn new(items: &'a mut [Item]) -> Cluster<'a> {
        Cluster { bounds: items.iter().fold(Box32::EMPTY, |all, item| all.union(item.bounds)), items }
    }

    /// Splits into up to four, always halving the part that rays are likeliest to enter.
    fn quarter(self, depth: usize) -> ArrayVec<Cluster<'a>, 4> {
        if self.items.len() <= 4 {
            return self.items.chunks_mut(1).map(Cluster::new).collect();
        }
        let by_count = depth >= MEDIAN_DEPTH;
        let priority = |part: &Cluster| match part.items.len() {
            1 => -1.0,
            count if by_count => count as f32,
            _ => part.bounds.half_area(),
        };
        let mut parts = ArrayVec::from_iter([self]);
        while !parts.is_full() {
            let most = |best: usize, next: usize| {
                if priority(&parts[next]) > priority(&parts[best]) { next } else { best }
            };
            let (left, right) = parts.swap_remove((0..parts.len()).fold(0, most)).halve(by_count);
            parts.extend([left, right]);
        }
        parts
    }

    fn halve(self, by_count: bool) -> (Cluster<'a>, Cluster<'a>) {
        // An odd stride keeps in step with no pattern of faces that come in pairs.
        let stride = if by_count { 1 } else { (self.items.len() / SAMPLE) | 1 };
        let centroids = self.items.iter().step_by(stride).fold(Box32::EMPTY, |all, item| {
            all.union(Box32 { min: item.bounds.centroid(), max: item.bounds.centroid() })
        });
        let cheapest = if by_count { None } else { partition_by_area(self.items, stride, centroids) };
        let middle = cheapest.unwrap_or_else(|| partition_by_count(self.items, centroids));
        let (left, right) = self.items.split_at_mut(middle);
        (Cluster::new(left), Cluster::new(right))
    }
}

/// Moves the items on one side of the plane with the least Σ area · count to the front, and counts them.
fn partition_by_area(items: &mut [Item], stride: usize, centroids: Box32) -> Option<usize> {
    let used = BINS.min(2 + items.len());
    let extent = (centroids.max - centroids.min).fast_max(f32x4::splat(1e-30));
    let scale = f32x4::splat(used as f32 * 0.999) / extent;
    let place = |item: &Item| (item.bounds.centroid() - centroids.min) * scale;
    let mut bins = [[(Box32::EMPTY, 0.0f32); BINS]; 3];
    for item in items.iter().step_by(stride) {
        for (row, bin) in bins.iter_mut().zip(place(item).fast_trunc_int().to_array()) {
            let (bounds, count) = &mut row[bin as usize % BINS];
            (*bounds, *count) = (bounds.union(item.bounds), *count + 1.0);
        }
    }
    let (mut least, mut best) = (f32::INFINITY, None);
    for (axis, row) in bins.iter().enumerate() {
        let mut above = [f32::INFINITY; BINS];
        let (mut bounds, mut count) = (Box32::EMPTY, 0.0);
        for bin in (1..used).rev() {
            (bounds, count) = (bounds.union(row[bin].0), count + row[bin].1);
            if count > 0.0 {
                above[bin] = bounds.half_area() * count;
            }
        }
        (bounds, count) = (Box32::EMPTY, 0.0);
        for bin in 1..used {
            (bounds, count) = (bounds.union(row[bin - 1].0), count + row[bin - 1].1);
            let cost = bounds.half_area() * count + above[bin];
            if count > 0.0 && cost < least {
                (least, best) = (cost, Some((axis, bin as f32)));
            }
        }
    }
    let (axis, plane) = best?;
    let mut front = 0;
    for index in 0..items.len() {
        let is_front = place(&items[index]).simd_lt(f32x4::splat(plane)).to_bitmask() >> axis & 1 == 1;
        items.swap(index, front);
        front += usize::from(is_front);
    }
    Some(front)
}

fn partition_by_count(items: &mut [Item], centroids: Box32) -> usize {
    let extent = (centroids.max - centroids.min).to_array();
    let axis = (1..3).fold(0, |widest, axis| if extent[axis] > extent[widest] { axis } else { widest });
    let place = |item: &Item| item.bounds.centroid().to_array()[axis];
    items.sort_unstable_by(|a, b| place(a).total_cmp(&place(b)).then(a.index.cmp(&b.index)));
    items.len() / 2
}

//! The primitives in place, the compounds made of them, and the tree over both.

use super::VolumeId;
use super::csg::Compound;
use crate::bvh::Bvh;
use crate::math::{Affine, Bounds, Ray, Vec3};
use crate::scene::Flags;
use crate::shape::{Search, Shape};

/// One primitive in place.
#[derive(Clone, Debug)]
pub struct Part {
    pub shape: Shape,
    /// From world space to the shape's, unless the transform was baked into the shape.
    pub to_local: Option<Box<Affine>>,
    /// Its own and its ancestors'. `INVERSE` is set if it is turned inside out in the end.
    pub flags: Flags,
    pub is_opaque: bool,
    /// The top-level item that it is, or that it bounds. Any other part has its own number, which is no item's.
    pub(super) item: u32,
    /// No ray that leaves its outside, or its inside, hits that item again.
    pub(super) is_left_for_good: [bool; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Node {
    Part(u32),
    Compound(u32),
}

/// Top-level items are numbered with the parts first and the compounds after them.
#[derive(Debug)]
pub struct Geometry {
    pub parts: Vec<Part>,
    pub(super) compounds: Vec<Compound>,
    pub(super) tree: Bvh,
    /// The items that are too large for the tree.
    pub(super) unbounded: Vec<u32>,
    /// Every top-level item.
    pub(super) items: Vec<u32>,
    /// No other geometry in the process has the same.
    pub(super) serial: u32,
}

impl Part {
    pub fn bounds(&self) -> Bounds {
        let shape = self.shape.primitive();
        self.to_local
            .as_ref()
            .map_or_else(|| shape.bounds(), |to_local| shape.bounds_under(&to_local.inverse()))
    }

    #[inline(always)]
    pub fn local_point(&self, point: Vec3) -> Vec3 {
        self.to_local.as_ref().map_or(point, |to_local| to_local.transform_point3(point))
    }

    #[inline(always)]
    fn intersect(&self, ray: &Ray, search: &mut Search) {
        let transformed;
        let ray = match &self.to_local {
            None => ray,
            Some(to_local) => {
                transformed = ray.transformed(to_local);
                &transformed
            }
        };
        self.shape.intersect(ray, search);
    }

    #[inline]
    pub fn contains(&self, point: Vec3) -> bool {
        self.shape.primitive().contains(self.local_point(point)) != self.flags.contains(Flags::INVERSE)
    }

    #[cold]
    fn intersect_front(&self, ray: &Ray, search: &mut Search) {
        let local = self.to_local.as_ref().map_or(*ray, |to_local| ray.transformed(to_local));
        let mut any_side = Search::new(search.near, search.far);
        self.shape.intersect(&local, &mut any_side);
        while let Some(intersection) = any_side.found {
            let normal = self.shape.primitive().surface(&intersection, local.at(intersection.t)).normal;
            let faces_ray = (normal.dot(local.direction) < 0.0) != self.flags.contains(Flags::INVERSE);
            if faces_ray && search.offer(intersection.t, intersection.part, intersection.uv) {
                return;
            }
            any_side = Search::new(intersection.t, search.far);
            self.shape.intersect(&local, &mut any_side);
        }
    }
}

impl Geometry {
    /// Two geometries that print alike here stop the same rays.
    pub fn contents(&self) -> impl std::fmt::Debug {
        (&self.parts, &self.compounds, &self.items)
    }

    /// The box around everything finite.
    pub fn bounds(&self) -> Bounds {
        self.tree.bounds()
    }

    #[inline(always)]
    pub(super) fn node(&self, item: u32) -> Node {
        item.checked_sub(self.parts.len() as u32).map_or(Node::Part(item), Node::Compound)
    }

    /// See [`Shape::is_simple`].
    pub(super) fn is_simple(&self, item: u32) -> bool {
        match self.node(item) {
            Node::Part(index) => self.parts[index as usize].shape.is_simple(),
            Node::Compound(index) => self.compounds[index as usize].is_simple,
        }
    }

    /// The number of top-level items in the tree.
    pub fn bounded_count(&self) -> usize {
        self.items.len() - self.unbounded.len()
    }

    /// Each top-level item's first part, and whether that part is all of it.
    pub fn top_level(&self) -> impl Iterator<Item = (u32, bool)> {
        self.items.iter().map(|item| (self.first_part(*item), matches!(self.node(*item), Node::Part(_))))
    }

    /// The part that a top-level item is, or its first.
    pub fn first_part(&self, item: u32) -> u32 {
        match self.node(item) {
            Node::Part(part) => part,
            Node::Compound(index) => self.compounds[index as usize].first_part,
        }
    }

    /// The parts of each top-level item, and the box around its surface.
    pub fn objects(&self) -> impl Iterator<Item = (std::ops::Range<u32>, Bounds)> {
        let ends =
            self.items.iter().skip(1).map(|item| self.first_part(*item)).chain([self.parts.len() as u32]);
        self.items.iter().zip(ends).map(|(item, end)| {
            let bounds = match self.node(*item) {
                Node::Compound(index) => self.compounds[index as usize].surface,
                Node::Part(index) => self.parts[index as usize].bounds(),
            };
            (self.first_part(*item)..end, bounds)
        })
    }

    /// Returns the part whose intersection the search took, if it took one.
    #[inline(always)]
    pub(super) fn intersect(
        &self,
        node: Node,
        ray: &Ray,
        ignores: Flags,
        search: &mut Search,
    ) -> Option<u32> {
        match node {
            Node::Part(index) => {
                let (part, far) = (&self.parts[index as usize], search.far);
                search.tests += 1;
                if !part.flags.intersects(ignores | Flags::FRONT_ONLY) {
                    part.intersect(ray, search);
                } else if !part.flags.intersects(ignores) {
                    part.intersect_front(ray, search);
                }
                (search.far < far).then_some(index)
            }
            Node::Compound(index) => self.compounds[index as usize].intersect(self, ray, ignores, search),
        }
    }

    #[inline(never)]
    pub(super) fn intersect_apart(
        &self,
        node: Node,
        ray: &Ray,
        ignores: Flags,
        search: &mut Search,
    ) -> Option<u32> {
        self.intersect(node, ray, ignores, search)
    }

    pub(super) fn node_contains(&self, node: Node, point: Vec3) -> bool {
        match node {
            Node::Part(index) => self.parts[index as usize].contains(point),
            Node::Compound(index) => self.compounds[index as usize].contains(self, point),
        }
    }

    /// Visits the top-level items that hold the point, with a compound's own volume.
    pub(super) fn holding(&self, point: Vec3, mut visit: impl FnMut(u32, Option<VolumeId>)) {
        let mut test = |item: u32| {
            match self.node(item) {
                node if !self.node_contains(node, point) => {}
                Node::Part(part) => visit(part, None),
                Node::Compound(index) => {
                    let compound = &self.compounds[index as usize];
                    visit(compound.first_part, Some(compound.volume));
                }
            }
            false
        };
        self.unbounded.iter().for_each(|item| _ = test(*item));
        self.tree.around(point, |item| test(item as u32));
    }
}

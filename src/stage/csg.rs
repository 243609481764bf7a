//! Constructive solid geometry: a child's hit is kept or dropped by which of its siblings hold the point.
//!
//! Differences and `inverse` are gone by now: they turned the parts inside out and, by De Morgan's laws,
//! swapped merges and intersections.

use super::VolumeId;
use super::geometry::{Geometry, Node};
use crate::bvh::Bvh;
use crate::math::{Bounds, Ray, Vec3};
use crate::scene::Flags;
use crate::shape::{ROUNDING, Search};
use crate::source::Cancel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    /// Every hit is kept.
    Union,
    /// Hits inside no sibling.
    Merge,
    /// Hits inside every sibling.
    Intersection,
}

/// A node, and boxes that answer most questions about it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounded {
    pub node: Node,
    pub surface: Bounds,
    /// Holds the surface, and all points that are not as `holds_beyond` says.
    pub zone: Bounds,
    pub holds_beyond: bool,
}

#[derive(Debug)]
pub(super) struct Compound {
    rule: Rule,
    /// Those that `tree` leaves out come first.
    children: Vec<Bounded>,
    loose: usize,
    /// Over children that make no difference to a point outside their zones.
    tree: Option<Bvh>,
    clips: Vec<Bounded>,
    bounds: Vec<Bounded>,
    flags: Flags,
    pub volume: VolumeId,
    pub first_part: u32,
    pub surface: Bounds,
}

/// What a compound is made from.
pub(super) struct Recipe {
    pub rule: Rule,
    pub children: Vec<Bounded>,
    pub clips: Vec<Bounded>,
    pub bounds: Vec<Bounded>,
    pub flags: Flags,
    pub volume: VolumeId,
    pub first_part: u32,
}

impl Bounded {
    #[inline]
    fn contains(&self, geometry: &Geometry, point: Vec3) -> bool {
        if self.zone.contains(point) { geometry.node_contains(self.node, point) } else { self.holds_beyond }
    }
}

/// The zone of an intersection (`neutral` true) or of a union. One member that is not neutral decides.
fn combined_zone(members: impl Iterator<Item = (Bounds, bool)>, neutral: bool) -> (Bounds, bool) {
    let (mut deciding, mut all) = (None, Bounds::EMPTY);
    for (zone, holds_beyond) in members {
        all = all.union(&zone);
        if holds_beyond != neutral {
            deciding = Some(zone.intersection(&deciding.unwrap_or(Bounds::EVERYWHERE)));
        }
    }
    deciding.map_or((all, neutral), |zone| (zone, !neutral))
}

impl Compound {
    pub fn new(recipe: Recipe, node: Node, cancel: &Cancel) -> (Compound, Bounded) {
        let Recipe { rule, mut children, clips, bounds, flags, volume, first_part } = recipe;
        let neutral = rule == Rule::Intersection;
        let zone_of = |member: &Bounded| (member.zone, member.holds_beyond);
        let mut surface = children.iter().fold(Bounds::EMPTY, |all, child| all.union(&child.surface));
        let unclipped = combined_zone(children.iter().map(zone_of), neutral);
        if rule != Rule::Union {
            surface = surface.intersection(&unclipped.0);
        }
        for limit in clips.iter().chain(&bounds).filter(|limit| !limit.holds_beyond) {
            surface = surface.intersection(&limit.zone);
        }
        let (zone, holds_beyond) = combined_zone(clips.iter().map(zone_of).chain([unclipped]), true);

        let is_loose = |child: &Bounded| !child.zone.is_finite() || child.holds_beyond != neutral;
        children.sort_by_key(|child| !is_loose(child));
        let mut loose = children.partition_point(is_loose);
        if children.len() - loose <= 2 {
            loose = children.len();
        }
        let tree =
            (loose < children.len()).then(|| Bvh::build(children[loose..].iter().map(|c| c.zone), cancel));
        let compound =
            Compound { rule, children, loose, tree, clips, bounds, flags, volume, first_part, surface };
        (compound, Bounded { node, surface, zone: zone.union(&surface), holds_beyond })
    }

    pub fn contains(&self, geometry: &Geometry, point: Vec3) -> bool {
        self.is_within_clips(geometry, point) && self.children_hold(geometry, point, None)
    }

    fn is_within_clips(&self, geometry: &Geometry, point: Vec3) -> bool {
        self.clips.iter().all(|clip| clip.contains(geometry, point))
    }

    /// Whether the point is in the combination of the children, leaving one out.
    fn children_hold(&self, geometry: &Geometry, point: Vec3, without: Option<usize>) -> bool {
        let neutral = self.rule == Rule::Intersection;
        self.deciding_child(geometry, point, without).is_some() != neutral
    }

    /// A child that the point is outside of, in an intersection, or inside of, in a union.
    fn deciding_child(&self, geometry: &Geometry, point: Vec3, without: Option<usize>) -> Option<usize> {
        let decides = |index: usize| Some(index) != without && self.decides(geometry, index, point);
        let mut found = (0..self.loose).find(|index| decides(*index));
        if let (None, Some(tree)) = (found, &self.tree) {
            tree.around(point, |item| {
                found = Some(self.loose + item).filter(|index| decides(*index));
                found.is_some()
            });
        }
        found
    }

    #[inline]
    fn decides(&self, geometry: &Geometry, child: usize, point: Vec3) -> bool {
        self.children[child].contains(geometry, point) != (self.rule == Rule::Intersection)
    }

    /// Siblings are asked just before and just after the hit, because a sibling's surface may lie in this
    /// one, where rounding would decide. The hit counts unless the whole is the same on both sides of it.
    fn keeps(&self, geometry: &Geometry, child: usize, ray: &Ray, t: f64) -> bool {
        let step = 4.0 * ROUNDING * (ray.origin.abs().max_element() + t);
        let (before, after) = (ray.at(t - step), ray.at(t + step));
        let hidden = |point| self.deciding_child(geometry, point, Some(child));
        match hidden(before) {
            Some(sibling) if self.decides(geometry, sibling, after) => false,
            Some(_) => hidden(after).is_none() && !self.decides(geometry, child, after),
            None => hidden(after).is_none() || !self.decides(geometry, child, before),
        }
    }

    /// Returns the part whose crossing the search took, if it took one.
    #[inline(never)]
    pub fn cross(&self, geometry: &Geometry, ray: &Ray, ignores: Flags, search: &mut Search) -> Option<u32> {
        if self.flags.intersects(ignores) || !self.bounds.iter().all(|bound| passes(geometry, bound, ray)) {
            return None;
        }
        let ignores = if self.rule == Rule::Intersection { Flags::empty() } else { ignores };
        let mut taken = None;
        let mut visit = |index: usize, search: &mut Search| {
            let outer = search.filter;
            let keeps = |t: f64| {
                (self.rule == Rule::Union || self.keeps(geometry, index, ray, t))
                    && self.is_within_clips(geometry, ray.at(t))
                    && outer.is_none_or(|accepts| accepts(t))
            };
            let is_plain = self.rule == Rule::Union && self.clips.is_empty();
            let mut inner = Search { filter: if is_plain { outer } else { Some(&keeps) }, ..*search };
            taken = geometry.cross_apart(self.children[index].node, ray, ignores, &mut inner).or(taken);
            (search.far, search.found, search.tests) = (inner.far, inner.found, inner.tests);
            search.far
        };
        for (index, child) in self.children[..self.loose].iter().enumerate() {
            let is_cheap = matches!(child.node, Node::Part(_));
            if search.far > 0.0 && (is_cheap || child.surface.clip(ray, search.near, search.far).is_some()) {
                visit(index, search);
            }
        }
        if let Some(tree) = self.tree.as_ref().filter(|_| search.far > 0.0) {
            let nodes = tree.nearest(ray, search.far, |item| visit(self.loose + item, search));
            search.tests += nodes;
        }
        taken
    }
}

/// Whether the ray starts in a `bounded_by` object or meets it.
fn passes(geometry: &Geometry, bound: &Bounded, ray: &Ray) -> bool {
    let mut search = Search { takes_any: true, ..Search::new(0.0, f64::INFINITY) };
    geometry.cross_apart(bound.node, ray, Flags::empty(), &mut search).is_some()
        || bound.contains(geometry, ray.origin)
}

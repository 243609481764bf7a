//! Constructive solid geometry: a child's hit is kept or dropped by which of its siblings hold the point.
//!
//! Differences and `inverse` are gone by now: they turned the parts inside out and, by De Morgan's laws,
//! swapped merges and intersections.

use arrayvec::ArrayVec;

use super::VolumeId;
use super::geometry::{Geometry, Node, Part};
use super::polytope::common_bounds;
use crate::bvh::Bvh;
use crate::math::{Bounds, Ray, Vec2, Vec3, max, min};
use crate::scene::Flags;
use crate::shape::{ROUNDING, RayInterval, Search, Shape};
use crate::source::Cancel;

/// So many small children are asked in turn. More get a tree.
const FEW: usize = 3;
/// The most children of one compound whose intervals are kept.
const MOST_PLAIN: usize = 12;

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
    /// Those that `tree` leaves out come first, and first among them those that have a [`RayInterval`].
    children: Vec<Bounded>,
    plain: usize,
    loose: usize,
    /// Over children that make no difference to a point outside their zones.
    tree: Option<Bvh>,
    clips: Vec<Bounded>,
    plain_clips: usize,
    bounds: Vec<Bounded>,
    flags: Flags,
    pub volume: VolumeId,
    pub first_part: u32,
    pub surface: Bounds,
    /// All its parts are: see [`Shape::is_simple`].
    pub is_simple: bool,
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
    #[inline(always)]
    fn part(&self) -> Option<usize> {
        if let Node::Part(index) = self.node { Some(index as usize) } else { None }
    }

    /// Of a part whose shape has one.
    #[inline(always)]
    fn interval(&self, geometry: &Geometry, ray: &Ray) -> RayInterval {
        let Part { shape, to_local, flags, .. } = &geometry.parts[self.part().unwrap_or_default()];
        let local = to_local.as_ref().map(|to_local| ray.transformed(to_local));
        let interval = shape.interval(local.as_ref().unwrap_or(ray));
        if flags.contains(Flags::INVERSE) { interval.inverted() } else { interval }
    }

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
    pub fn new(recipe: Recipe, node: Node, parts: &[Part], cancel: &Cancel) -> (Compound, Bounded) {
        let Recipe { rule, mut children, mut clips, bounds, flags, volume, first_part } = recipe;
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
        let (mut zone, mut holds_beyond) = combined_zone(clips.iter().map(zone_of).chain([unclipped]), true);
        if !surface.is_finite() && !surface.is_empty() {
            let required = children.iter().filter(|_| neutral || children.len() == 1);
            if let Some(common) = common_bounds(required.chain(&clips), parts) {
                (surface, zone, holds_beyond) = (surface.intersection(&common), common, false);
            }
        }

        let is_loose = |child: &Bounded| !child.zone.is_finite() || child.holds_beyond != neutral;
        let is_few = children.iter().filter(|child| !is_loose(child)).count() <= FEW;
        let is_plain = |member: &Bounded| member.part().is_some_and(|part| parts[part].shape.has_interval());
        let rank = |child: &Bounded| match () {
            _ if !is_few && !is_loose(child) => 2,
            _ => u8::from(rule == Rule::Union || !is_plain(child)),
        };
        // What holds only a small zone rules out most.
        children.sort_by_key(|child| (rank(child), child.holds_beyond == neutral, !child.zone.is_finite()));
        let plain = children.partition_point(|child| rank(child) == 0).min(MOST_PLAIN);
        let loose = children.partition_point(|child| rank(child) < 2);
        let tree =
            (loose < children.len()).then(|| Bvh::build(children[loose..].iter().map(|c| c.zone), cancel));
        clips.sort_by_key(|clip| !is_plain(clip));
        let plain_clips = clips.partition_point(is_plain);
        let compound = Compound {
            rule,
            children,
            plain,
            loose,
            tree,
            clips,
            plain_clips,
            bounds,
            flags,
            volume,
            first_part,
            surface,
            is_simple: parts[first_part as usize..].iter().all(|part| part.shape.is_simple()),
        };
        (compound, Bounded { node, surface, zone: zone.union(&surface), holds_beyond })
    }

    /// An intersection lies within each of its children, so a ray that leaves a convex one has left the whole, which is
    /// the top-level `item`. So has a ray that leaves an only child for good.
    pub fn mark_bounding_parts(&self, item: u32, parts: &mut [Part]) {
        for part in self.children.iter().filter_map(Bounded::part) {
            let part = &mut parts[part];
            let is_inverted = part.flags.contains(Flags::INVERSE);
            part.is_left_for_good = match &part.shape {
                _ if self.children.len() == 1 => part.is_left_for_good,
                _ if self.rule != Rule::Intersection => return,
                Shape::Plane(_) => [!is_inverted, is_inverted],
                shape => [shape.is_convex() && !is_inverted, false],
            };
            part.item = item;
        }
    }

    pub fn contains(&self, geometry: &Geometry, point: Vec3) -> bool {
        self.is_within_clips(geometry, point)
            && self.deciding_child(geometry, point, 0, usize::MAX).is_some()
                != (self.rule == Rule::Intersection)
    }

    fn is_within_clips(&self, geometry: &Geometry, point: Vec3) -> bool {
        self.clips.iter().all(|clip| clip.contains(geometry, point))
    }

    /// A child from `first` on that the point is outside of, in an intersection, or inside of, in a union.
    #[inline]
    fn deciding_child(
        &self,
        geometry: &Geometry,
        point: Vec3,
        first: usize,
        without: usize,
    ) -> Option<usize> {
        let decides = |index: usize| index != without && self.decides(geometry, index, point);
        let mut found = (first..self.loose).find(|index| decides(*index));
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
    fn keeps(&self, geometry: &Geometry, intervals: &[RayInterval], child: usize, ray: &Ray, t: f64) -> bool {
        let (neutral, step) = (self.rule == Rule::Intersection, step(ray, t));
        let (before, after) = (t - step, t + step);
        let (mut hides_before, mut hides_after) = (false, false);
        for (_, interval) in intervals.iter().enumerate().filter(|(index, _)| *index != child) {
            hides_before |= interval.holds(before) != neutral;
            hides_after |= interval.holds(after) != neutral;
        }
        if self.plain < self.children.len() {
            let hider = |t: f64| self.deciding_child(geometry, ray.at(t), self.plain, child);
            let sibling = if hides_before { None } else { hider(before) };
            hides_before |= sibling.is_some();
            hides_after = hides_after
                || sibling.is_some_and(|sibling| self.decides(geometry, sibling, ray.at(after)))
                || hider(after).is_some();
        }
        let decides_itself = |t: f64| match intervals.get(child) {
            Some(interval) => interval.holds(t) != neutral,
            None => self.decides(geometry, child, ray.at(t)),
        };
        match (hides_before, hides_after) {
            (true, true) => false,
            (true, false) => !decides_itself(after),
            (false, true) => !decides_itself(before),
            (false, false) => true,
        }
    }

    /// Returns the part whose intersection the search took, if it took one.
    #[inline(never)]
    pub fn intersect(
        &self,
        geometry: &Geometry,
        ray: &Ray,
        ignores: Flags,
        search: &mut Search,
    ) -> Option<u32> {
        if self.flags.intersects(ignores) {
            return None;
        }
        // The range narrows to where the ray is within all that it must be within.
        let (mut near, mut far) = (search.near, search.far);
        let mut narrow = |interval: &RayInterval| {
            let [(enter, _), (leave, _)] = interval.ends;
            if interval.is_between {
                near = max(near, if enter.is_finite() { enter - 2.0 * step(ray, enter) } else { enter });
                far = min(far, if leave.is_finite() { leave + 2.0 * step(ray, leave) } else { leave });
            }
            near < far
        };
        let mut intervals = ArrayVec::<RayInterval, MOST_PLAIN>::new();
        // Children and clips share a loop, so that `interval` is inlined only once.
        for index in 0..self.plain + self.plain_clips {
            let clip = index.checked_sub(self.plain).map(|index| &self.clips[index]);
            let interval = clip.unwrap_or_else(|| &self.children[index]).interval(geometry, ray);
            search.tests += 1;
            if (clip.is_some() || self.rule == Rule::Intersection) && !narrow(&interval) {
                return None;
            }
            if clip.is_none() {
                intervals.push(interval);
            }
        }
        if !self.bounds.iter().all(|bound| passes(geometry, bound, ray)) {
            return None;
        }

        let ignores = if self.rule == Rule::Intersection { Flags::empty() } else { ignores };
        let (outer, mut taken) = (search.filter, None);
        let accepts = |index: usize, t: f64| {
            (self.rule == Rule::Union || self.keeps(geometry, &intervals, index, ray, t))
                && self.is_within_clips(geometry, ray.at(t))
                && outer.is_none_or(|accepts| accepts(t))
        };
        let mut own = Search { near, far, filter: None, ..*search };
        for (index, (child, interval)) in self.children.iter().zip(&intervals).enumerate() {
            for (t, face) in interval.ends {
                if own.wants(t)
                    && face != RayInterval::OPENING
                    && let Some(part) = child.part()
                    && !geometry.parts[part].flags.intersects(ignores)
                    && accepts(index, t)
                {
                    own.offer(t, face, Vec2::ZERO);
                    taken = Some(part as u32);
                }
            }
        }
        let mut visit = |index: usize, own: &mut Search| {
            let accepts = |t: f64| accepts(index, t);
            let keeps_all = self.rule == Rule::Union && self.clips.is_empty();
            let mut inner = Search { filter: if keeps_all { outer } else { Some(&accepts) }, ..*own };
            taken = geometry.intersect_apart(self.children[index].node, ray, ignores, &mut inner).or(taken);
            (own.far, own.found, own.tests) = (inner.far, inner.found, inner.tests);
            own.far
        };
        // The small cuts come first: a hit on one saves marching through the body that it is cut from.
        if let Some(tree) = self.tree.as_ref().filter(|_| own.far > 0.0) {
            let nodes = tree.nearest(ray, own.far, |item| visit(self.loose + item, &mut own));
            own.tests += nodes;
        }
        for (index, child) in self.children[..self.loose].iter().enumerate().skip(self.plain) {
            if own.far > 0.0
                && (child.part().is_some() || child.surface.clip(ray, own.near, own.far).is_some())
            {
                visit(index, &mut own);
            }
        }
        search.tests = own.tests;
        taken.inspect(|_| (search.far, search.found) = (own.far, own.found))
    }
}

/// Surfaces that are closer than this along the ray coincide.
#[inline(always)]
fn step(ray: &Ray, t: f64) -> f64 {
    let Vec3 { x, y, z } = ray.origin.abs();
    4.0 * ROUNDING * (max(max(x, y), z) + t.abs())
}

/// Whether the ray starts in a `bounded_by` object or hits it.
fn passes(geometry: &Geometry, bound: &Bounded, ray: &Ray) -> bool {
    let mut search = Search { takes_any: true, ..Search::new(0.0, f64::INFINITY) };
    geometry.intersect_apart(bound.node, ray, Flags::empty(), &mut search).is_some()
        || bound.contains(geometry, ray.origin)
}

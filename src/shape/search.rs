use crate::bvh::Bvh;
use crate::math::{Ray, Vec2};

/// Where a ray crosses a shape. `part` and `uv` are the shape's notes to itself: which face or triangle, and
/// where on it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Intersection {
    pub t: f64,
    pub part: u32,
    pub uv: Vec2,
}

/// Collects the nearest acceptable intersection of the open range `near..far`, which shrinks as it goes.
pub struct Search<'a> {
    pub near: f64,
    pub far: f64,
    pub found: Option<Intersection>,
    /// Boxes and primitives tested, for the heat map.
    pub tests: u32,
    /// Any intersection will do: the first one empties the range.
    pub takes_any: bool,
    /// CSG and clipping refuse intersections by their distance.
    pub filter: Option<&'a dyn Fn(f64) -> bool>,
}

impl Search<'_> {
    #[inline(always)]
    pub fn new(near: f64, far: f64) -> Self {
        Search { near, far, found: None, tests: 0, takes_any: false, filter: None }
    }

    #[inline(always)]
    pub fn wants(&self, t: f64) -> bool {
        t > self.near && t < self.far
    }

    /// A shadow ray asks only whether there is an intersection, so a root need not be refined for it.
    #[inline(always)]
    pub(super) fn needs_place(&self) -> bool {
        !self.takes_any || self.filter.is_some()
    }

    /// Returns whether the intersection was taken. If so, farther ones need not be offered.
    #[inline(always)]
    pub fn offer(&mut self, t: f64, part: u32, uv: Vec2) -> bool {
        let is_taken = self.wants(t) && self.filter.is_none_or(|accepts| accepts(t));
        if is_taken {
            self.found = Some(Intersection { t, part, uv });
            self.far = if self.takes_any { f64::NEG_INFINITY } else { t };
        }
        is_taken
    }

    /// Offers distances that are in order, until one is taken.
    #[inline(always)]
    pub(super) fn offer_first(&mut self, distances: impl IntoIterator<Item = f64>, part: u32) -> bool {
        distances.into_iter().any(|t| self.offer(t, part, Vec2::ZERO))
    }

    /// Lets `intersect` try each of a shape's own pieces that the ray may hit within the range.
    #[inline(always)]
    pub(super) fn through(&mut self, tree: &Bvh, ray: &Ray, mut intersect: impl FnMut(usize, &mut Self)) {
        let nodes = tree.nearest(ray, self.far, |piece| {
            self.tests += 1;
            intersect(piece, self);
            self.far
        });
        self.tests += nodes;
    }
}

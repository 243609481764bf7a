//! What a ray hits first, and whether anything blocks it.

use arrayvec::ArrayVec;

use super::{Buffers, Geometry, Shaft, Shortlist};
use crate::math::{Ray, Vec2};
use crate::scene::Flags;
use crate::shape::{Intersection, Primitive, Search, Shape};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub intersection: Intersection,
    pub part: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occlusion {
    Clear,
    /// Only surfaces that may let light through are in the way.
    Filtered(Filters),
    Blocked,
}

/// The top-level items that filter a shadow ray, in the order of their numbers, unless they are too many to list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filters(ArrayVec<u32, 8>);

impl Occlusion {
    #[inline(never)]
    fn add_filter(&mut self, item: u32) {
        if *self == Occlusion::Clear {
            *self = Occlusion::Filtered(Filters::default());
        }
        if let Occlusion::Filtered(Filters(items)) = self
            && !items.is_full()
            && !items.contains(&item)
        {
            items.insert(items.iter().take_while(|other| **other < item).count(), item);
        }
    }
}

/// What a kind of ray passes through, and the work done for it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Query {
    /// Objects with any of these flags are not there.
    pub ignores: Flags,
    /// A top-level item that the ray is known to miss.
    pub passes: Option<u32>,
    /// Tests every item in turn, to show what the tree saves.
    pub without_tree: bool,
    pub tests: u32,
}

/// The nearest hit so far. Of two at the same distance, the part written first wins. Its fields are copied one by one,
/// since a struct that was just written in small pieces is slow to load whole.
struct Nearest {
    part: Option<u32>,
    t: f64,
    piece: u32,
    uv: Vec2,
    /// How far it is still worth looking.
    far: f64,
}

impl Nearest {
    #[inline(always)]
    fn before(far: f64) -> Nearest {
        Nearest { part: None, t: far, piece: 0, uv: Vec2::ZERO, far }
    }

    #[inline(always)]
    fn offer(&mut self, part: u32, &Intersection { t, part: piece, uv }: &Intersection) {
        if self.part.is_none_or(|best| t < self.t || part < best) {
            *self = Nearest { part: Some(part), t, piece, uv, far: f64::from_bits(t.to_bits() + 1) };
        }
    }

    #[inline(always)]
    fn hit(&self) -> Option<Hit> {
        Some(Hit {
            part: self.part?,
            intersection: Intersection { t: self.t, part: self.piece, uv: self.uv },
        })
    }
}

impl Geometry {
    /// Hands `take` the part and the intersection of a top-level item's nearest hit before `far`, or of any hit there.
    /// The commonest shapes are tested in line.
    #[inline(always)]
    fn intersect_item(
        &self,
        item: u32,
        (ray, far): (&Ray, f64),
        takes_any: bool,
        query: &mut Query,
        take: impl FnOnce(u32, &Intersection),
    ) {
        if query.passes == Some(item) {
            return;
        }
        let mut search = Search::new(0.0, far);
        let plain = self.parts.get(item as usize);
        let plain = plain.filter(|part| {
            part.to_local.is_none() && !part.flags.intersects(query.ignores | Flags::FRONT_ONLY)
        });
        let triangle = match plain.map(|part| &part.shape) {
            Some(Shape::Triangle(triangle)) => Some(triangle),
            Some(Shape::SmoothTriangle(smooth)) => Some(&smooth.triangle),
            Some(Shape::Sphere(sphere)) => {
                sphere.intersect(ray, &mut search);
                None
            }
            Some(Shape::Plane(plane)) => {
                plane.intersect(ray, &mut search);
                None
            }
            Some(Shape::Polygon(polygon)) => {
                polygon.intersect(ray, &mut search);
                None
            }
            Some(Shape::Cone(cone)) if cone.is_passed_by(ray) => None,
            _ => {
                let mut search = Search { takes_any, ..Search::new(0.0, far) };
                let part = self.intersect_apart(self.node(item), ray, query.ignores, &mut search);
                query.tests += search.tests;
                if let (Some(part), Some(found)) = (part, &search.found) {
                    take(part, found);
                }
                return;
            }
        };
        if let Some(triangle) = triangle {
            triangle.intersect(ray, &mut search);
        }
        query.tests += 1;
        if let Some(found) = &search.found {
            take(item, found);
        }
    }

    /// Returns how far it is still worth looking.
    #[inline(always)]
    fn try_item(&self, item: u32, ray: &Ray, nearest: &mut Nearest, query: &mut Query) -> f64 {
        self.intersect_item(
            item,
            (ray, nearest.far),
            false,
            query,
            #[inline(always)]
            |part, found| nearest.offer(part, found),
        );
        nearest.far
    }

    /// The nearest hit before `far`.
    #[inline(never)]
    pub fn closest(&self, ray: &Ray, far: f64, query: &mut Query) -> Option<Hit> {
        self.closest_among(None, ray, far, query)
    }

    /// The same hit, sooner if a buffer has listed what is on the ray's line.
    #[inline(always)]
    pub fn closest_among(
        &self,
        listed: Option<(Shortlist, &Buffers)>,
        ray: &Ray,
        far: f64,
        query: &mut Query,
    ) -> Option<Hit> {
        let mut nearest = Nearest::before(far);
        if let Some((listed, buffers)) = listed.filter(|(listed, _)| listed.is_simple) {
            listed.visit(
                buffers,
                #[inline(always)]
                |item| self.try_item(item, ray, &mut nearest, query),
            );
            return nearest.hit();
        }
        for item in if query.without_tree { &self.items } else { &self.unbounded } {
            self.try_item(*item, ray, &mut nearest, query);
        }
        if !query.without_tree && !self.tree.is_empty() {
            self.search_tree(ray, &mut nearest, query);
        }
        nearest.hit()
    }

    #[inline(never)]
    fn search_tree(&self, ray: &Ray, nearest: &mut Nearest, query: &mut Query) {
        query.tests += self.tree.nearest(
            ray,
            nearest.far,
            #[inline(always)]
            |item| self.try_item(item as u32, ray, nearest, query),
        );
    }

    /// The nearest hit on the items that filter a shadow ray. A flat one is struck off once it is hit.
    #[inline(always)]
    pub fn closest_filter(
        &self,
        filters: &mut Filters,
        ray: &Ray,
        far: f64,
        query: &mut Query,
    ) -> Option<Hit> {
        let Filters(items) = filters;
        if items.is_full() {
            return self.closest(ray, far, query);
        }
        let mut nearest = Nearest::before(far);
        for item in &*items {
            self.try_item(*item, ray, &mut nearest, query);
        }
        let hit = nearest.hit()?;
        if self.parts[hit.part as usize].shape.is_flat() {
            items.retain(|item| *item != hit.part);
        }
        Some(hit)
    }

    /// Notes what an item does to a shadow ray, and returns whether it blocks it.
    #[inline(always)]
    fn blocks(&self, item: u32, ray: &Ray, far: f64, query: &mut Query, occlusion: &mut Occlusion) -> bool {
        let mut hit = None;
        self.intersect_item(item, (ray, far), true, query, |part, _| hit = Some(part));
        let Some(part) = hit else { return false };
        let is_opaque = self.parts[part as usize].is_opaque;
        if is_opaque {
            *occlusion = Occlusion::Blocked;
        } else {
            occlusion.add_filter(item);
        }
        is_opaque
    }

    /// What lies on the ray before `far`. If the ray is in a shaft, only that shaft's items are tried.
    #[inline(never)]
    pub fn occlusion(&self, ray: &Ray, far: f64, shaft: Option<&Shaft>, query: &mut Query) -> Occlusion {
        let mut occlusion = Occlusion::Clear;
        let all = shaft.map(|Shaft(items)| &items[..]).or(query.without_tree.then_some(&self.items));
        for item in all.unwrap_or(&self.unbounded) {
            if self.blocks(*item, ray, far, query, &mut occlusion) {
                return occlusion;
            }
        }
        if all.is_none() && !self.tree.is_empty() {
            query.tests += self.tree.along(
                ray,
                far,
                #[inline(always)]
                |item| self.blocks(item as u32, ray, far, query, &mut occlusion),
            );
        }
        occlusion
    }

    /// The same answer, from a buffer's list.
    #[inline(always)]
    pub fn occlusion_among(
        &self,
        listed: &Shortlist,
        buffers: &Buffers,
        ray: &Ray,
        far: f64,
        query: &mut Query,
    ) -> Occlusion {
        let mut occlusion = Occlusion::Clear;
        listed.visit(
            buffers,
            #[inline(always)]
            |item| if self.blocks(item, ray, far, query, &mut occlusion) { -1.0 } else { far },
        );
        occlusion
    }
}

//! Flat shapes as parallelograms: what lights are sampled over, and patches are cut from.

use super::{Geometry, Part, Query, SurfacePoint};
use crate::math::{Affine, Ray, Vec2, Vec3, max, tangents};
use crate::sampling::warp;
use crate::scene::Flags;
use crate::shape::{Search, Shape};

/// The points corner + u · edges[0] + v · edges[1], for u and v from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Face {
    pub corner: Vec3,
    pub edges: [Vec3; 2],
    pub outline: Outline,
}

/// How much of the parallelogram is surface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Whole,
    /// u + v ≤ 1
    Triangle,
    /// Only the shape can tell.
    Trimmed,
}

impl Face {
    /// A curved or endless shape has none.
    pub fn count(shape: &Shape) -> usize {
        match shape {
            Shape::Triangle(_) | Shape::SmoothTriangle(_) | Shape::Polygon(_) | Shape::Disc(_) => 1,
            Shape::Cuboid(_) => 6,
            Shape::Mesh(mesh) => mesh.face_count(),
            _ => 0,
        }
    }

    /// In the shape's own space. The index is an intersection's `part`.
    #[inline]
    pub fn of(shape: &Shape, index: usize) -> Face {
        match shape {
            Shape::Triangle(triangle) => Face::triangle(triangle.corners()),
            Shape::SmoothTriangle(smooth) => Face::triangle(smooth.triangle.corners()),
            Shape::Mesh(mesh) => Face::triangle(mesh.corners(index).unwrap_or_default()),
            Shape::Polygon(polygon) => {
                let (corner, edges) = polygon.frame();
                Face {
                    corner,
                    edges,
                    outline: if polygon.fills_frame() { Outline::Whole } else { Outline::Trimmed },
                }
            }
            Shape::Disc(disc) => {
                let (x, y) = tangents(disc.normal);
                let edges = [x, y].map(|axis| axis * (2.0 * disc.radius));
                Face { corner: disc.center - (x + y) * disc.radius, edges, outline: Outline::Trimmed }
            }
            Shape::Cuboid(cuboid) => {
                let edge = |axis: usize| Vec3::AXES[axis % 3] * cuboid.0.size();
                let corner = cuboid.0.min + edge(index / 2) * (index % 2) as f64;
                Face { corner, edges: [edge(index / 2 + 1), edge(index / 2 + 2)], outline: Outline::Whole }
            }
            _ => Face::triangle(Default::default()),
        }
    }

    pub fn moved(&self, by: &Affine) -> Face {
        Face {
            corner: by.transform_point3(self.corner),
            edges: self.edges.map(|edge| by.transform_vector3(edge)),
            ..*self
        }
    }

    /// Uniform over [`Face::area`].
    #[inline]
    pub fn sample(&self, u: Vec2) -> Vec3 {
        self.point(if self.outline == Outline::Triangle { warp::triangle(u) } else { u })
    }

    /// The corner opposite the longest side makes the squarest patches.
    fn triangle(corners: [Vec3; 3]) -> Face {
        let opposite = |at: &usize| corners[(at + 1) % 3].distance_squared(corners[(at + 2) % 3]);
        let at = (0..3).max_by(|a, b| opposite(a).total_cmp(&opposite(b))).unwrap_or(0);
        let edges = [1, 2].map(|step| corners[(at + step) % 3] - corners[at]);
        Face { corner: corners[at], edges, outline: Outline::Triangle }
    }

    #[inline]
    pub fn point(&self, at: Vec2) -> Vec3 {
        self.corner + self.edges[0] * at.x + self.edges[1] * at.y
    }

    /// The u and v of a point in the face's plane.
    pub fn place(&self, point: Vec3) -> Vec2 {
        let (offset, span) = (point - self.corner, self.span());
        Vec2::new(offset.cross(self.edges[1]).dot(span), self.edges[0].cross(offset).dot(span))
            / span.length_squared()
    }

    /// The normal, as long as the parallelogram's area.
    #[inline]
    pub fn span(&self) -> Vec3 {
        self.edges[0].cross(self.edges[1])
    }

    /// What is trimmed away counts too.
    pub fn area(&self) -> f64 {
        self.span().length() * if self.outline == Outline::Triangle { 0.5 } else { 1.0 }
    }

    pub fn holds(&self, part: &Part, at: Vec2) -> bool {
        match self.outline {
            Outline::Whole => true,
            Outline::Triangle => at.x + at.y <= 1.0,
            Outline::Trimmed => {
                let ray = Ray::new(self.point(at) + self.span().normalize(), -self.span().normalize());
                let mut search = Search::new(0.0, 2.0);
                part.shape
                    .intersect(&part.to_local.as_ref().map_or(ray, |to| ray.transformed(to)), &mut search);
                search.found.is_some()
            }
        }
    }
}

impl Geometry {
    /// A part's surface at a point, seen from the side of the unit normal, unless it is cut away or covered there.
    /// `size` is about that of the face.
    pub fn surface_at(&self, part: u32, point: Vec3, normal: Vec3, size: f64) -> Option<SurfacePoint> {
        let step = max(1e-7 * size, 1e-9 * point.abs().max_element());
        let ray = Ray::new(point + normal * step, -normal);
        let mut query = Query { ignores: Flags::NO_RADIOSITY | Flags::LIGHT_BODY, ..Query::default() };
        Some(
            self.surface_point(
                &ray,
                self.closest(&ray, 2.0 * step, &mut query).filter(|hit| hit.part == part)?,
            ),
        )
    }
}

//! Flat shapes as parallelograms in world space: what lights are sampled over, and patches are cut from.

use crate::math::{Ray, Vec2, Vec3, max, tangents};
use crate::scene::Flags;
use crate::shape::{Search, Shape};
use crate::stage::{Part, Query, Spot, Stage};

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
    /// In the order of a crossing's `part`. A curved or endless shape has none.
    pub fn all_of(part: &Part) -> Vec<Face> {
        let mut faces = match &part.shape {
            Shape::Triangle(triangle) => vec![Face::triangle(triangle.corners())],
            Shape::SmoothTriangle(smooth) => vec![Face::triangle(smooth.triangle.corners())],
            Shape::Mesh(mesh) => {
                mesh.triangles().map(|face| Face::triangle(face.unwrap_or_default())).collect()
            }
            Shape::Polygon(polygon) => {
                let (corner, edges) = polygon.frame();
                let outline = if polygon.fills_frame() { Outline::Whole } else { Outline::Trimmed };
                vec![Face { corner, edges, outline }]
            }
            Shape::Disc(disc) => {
                let (x, y) = tangents(disc.normal);
                let edges = [x, y].map(|axis| axis * (2.0 * disc.radius));
                vec![Face { corner: disc.center - (x + y) * disc.radius, edges, outline: Outline::Trimmed }]
            }
            Shape::Cuboid(cuboid) => {
                let edge = |axis: usize| Vec3::AXES[axis % 3] * cuboid.0.size();
                let side = |side: usize| Face {
                    corner: cuboid.0.min + edge(side / 2) * (side % 2) as f64,
                    edges: [edge(side / 2 + 1), edge(side / 2 + 2)],
                    outline: Outline::Whole,
                };
                (0..6).map(side).collect()
            }
            _ => vec![],
        };
        if let Some(to_world) = part.to_local.as_ref().map(|to_local| to_local.inverse()) {
            for face in &mut faces {
                face.corner = to_world.transform_point3(face.corner);
                face.edges = face.edges.map(|edge| to_world.transform_vector3(edge));
            }
        }
        faces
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
                part.shape.cross(&part.to_local.as_ref().map_or(ray, |to| ray.transformed(to)), &mut search);
                search.found.is_some()
            }
        }
    }
}

/// The part's surface at a point, met from the side of the unit normal, unless it is cut away or covered there.
pub fn touch(stage: &Stage, part: u32, point: Vec3, normal: Vec3, area: f64) -> Option<Spot> {
    let step = max(1e-7 * area.sqrt(), 1e-9 * point.abs().max_element());
    let ray = Ray::new(point + normal * step, -normal);
    let mut query = Query { ignores: Flags::NO_RADIOSITY, ..Query::default() };
    let hit = stage.geometry.closest(&ray, 2.0 * step, &mut query).filter(|hit| hit.part == part)?;
    Some(stage.geometry.spot(&ray, hit))
}

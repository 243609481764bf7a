//! Flat triangles, and triangles shaded with normals blended from their corners.

use std::sync::Arc;

use super::{Facet, Intersection, Primitive, ROUNDING, Search, Shape, Surface};
use crate::math::{Affine, Bounds, Ray, Vec2, Vec3, max, normal_to_world};

/// Triangles overlap their neighbours by this share of their size, so that no ray slips through an edge.
const SEAM: f64 = 1e-9;

/// An intersection's `uv` holds the weights of the second and third corner.
#[derive(Clone, Copy, Debug)]
pub struct Triangle {
    corner: Vec3,
    edges: [Vec3; 2],
}

impl Triangle {
    #[inline(always)]
    pub fn new([a, b, c]: [Vec3; 3]) -> Triangle {
        Triangle { corner: a, edges: [b - a, c - a] }
    }

    pub fn corners(&self) -> [Vec3; 3] {
        [self.corner, self.corner + self.edges[0], self.corner + self.edges[1]]
    }

    /// By the right-hand rule, and twice the area long.
    #[inline]
    pub fn normal(&self) -> Vec3 {
        self.edges[0].cross(self.edges[1])
    }

    pub fn has_area(&self) -> bool {
        self.normal().length_squared()
            > 1e-28 * self.edges[0].length_squared() * self.edges[1].length_squared()
    }

    /// Möller and Trumbore's solution of origin + t·direction = a + u·(b − a) + v·(c − a).
    #[inline(always)]
    pub fn intersect_as(&self, part: u32, ray: &Ray, search: &mut Search) {
        let across = ray.direction.cross(self.edges[1]);
        let inverse = 1.0 / self.edges[0].dot(across);
        let offset = ray.origin - self.corner;
        let upright = offset.cross(self.edges[0]);
        let (u, v) = (offset.dot(across) * inverse, ray.direction.dot(upright) * inverse);
        if (u >= -SEAM) & (v >= -SEAM) & (u + v <= 1.0 + SEAM) {
            search.offer(self.edges[1].dot(upright) * inverse, part, Vec2::new(u, v));
        }
    }
}

impl Primitive for Triangle {
    fn bounds(&self) -> Bounds {
        Bounds::around(self.corners())
    }

    #[inline(always)]
    fn intersect(&self, ray: &Ray, search: &mut Search) {
        self.intersect_as(0, ray, search);
    }

    #[inline]
    fn surface(&self, _: &Intersection, _: Vec3) -> Surface {
        let size = max(self.edges[0].abs().max_element(), self.edges[1].abs().max_element());
        Surface { normal: self.normal(), smooth: None, error: ROUNDING * size }
    }

    fn facet(&self, _: &Intersection) -> Option<Facet> {
        Some(Facet { corners: self.corners(), normals: None })
    }

    fn baked(&self, transform: &Affine) -> Option<Shape> {
        Some(Shape::Triangle(Triangle::new(self.corners().map(|corner| transform.transform_point3(corner)))))
    }
}

#[derive(Clone, Debug)]
pub struct SmoothTriangle {
    pub triangle: Triangle,
    /// Unit vectors in the space where the triangle was written.
    pub normals: [Vec3; 3],
}

impl Primitive for SmoothTriangle {
    fn bounds(&self) -> Bounds {
        self.triangle.bounds()
    }

    fn intersect(&self, ray: &Ray, search: &mut Search) {
        self.triangle.intersect(ray, search);
    }

    fn surface(&self, intersection: &Intersection, point: Vec3) -> Surface {
        let ([a, b, c], Vec2 { x: u, y: v }) = (self.normals, intersection.uv);
        Surface {
            smooth: Some(a * (1.0 - u - v) + b * u + c * v),
            ..self.triangle.surface(intersection, point)
        }
    }

    fn facet(&self, _: &Intersection) -> Option<Facet> {
        Some(Facet { corners: self.triangle.corners(), normals: Some(self.normals) })
    }

    fn baked(&self, transform: &Affine) -> Option<Shape> {
        let to_local = transform.inverse();
        Some(Shape::SmoothTriangle(Arc::new(SmoothTriangle {
            triangle: Triangle::new(self.triangle.corners().map(|corner| transform.transform_point3(corner))),
            normals: self.normals.map(|normal| normal_to_world(&to_local, normal)),
        })))
    }
}

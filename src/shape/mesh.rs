//! Triangles that share their corners, under a tree of their own.

use std::cell::Cell;

use super::{Facet, Intersection, Primitive, Search, Surface, Triangle};
use crate::bvh::Bvh;
use crate::math::{Affine, Bounds, Ray, Rgb, Vec2, Vec3};
use crate::source::Cancel;

/// Up to this many vertices, a turned mesh is bounded by its vertices and not by its turned box.
const FEW_VERTICES: usize = 512;

/// Entry i of each `*_faces` list belongs to `faces[i]`. A face has no normals, texture coordinates,
/// colours or textures of its own where that list is too short or an index is out of range, such as
/// [`MeshData::NONE`].
#[derive(Clone, Debug, Default)]
pub struct MeshData {
    pub vertices: Vec<Vec3>,
    pub faces: Vec<[u32; 3]>,
    /// Of any length.
    pub normals: Vec<Vec3>,
    pub normal_faces: Vec<[u32; 3]>,
    pub uvs: Vec<Vec2>,
    pub uv_faces: Vec<[u32; 3]>,
    pub colors: Vec<Rgb>,
    pub color_faces: Vec<[u32; 3]>,
    /// Each corner's place among the object's part textures, which are blended across the face.
    pub texture_faces: Vec<[u32; 3]>,
    /// Makes the mesh solid: a point is inside if a ray from it in this direction crosses an odd number of
    /// faces.
    pub inside_vector: Option<Vec3>,
}

impl MeshData {
    pub const NONE: [u32; 3] = [u32::MAX; 3];

    /// Faces with no area or with a corner out of range, which a mesh leaves out.
    pub fn has_degenerate_faces(&self) -> bool {
        (0..self.faces.len()).any(|face| self.sound_corners(face).is_none())
    }

    fn sound_corners(&self, face: usize) -> Option<[Vec3; 3]> {
        corners(&self.vertices, &self.faces, face).filter(|corners| Triangle::new(*corners).has_area())
    }
}

#[inline(always)]
fn corners<T: Copy>(values: &[T], faces: &[[u32; 3]], face: usize) -> Option<[T; 3]> {
    let [a, b, c] = *faces.get(face)?;
    Some([*values.get(a as usize)?, *values.get(b as usize)?, *values.get(c as usize)?])
}

/// The weights of a triangle's corners at an intersection.
fn weights(intersection: &Intersection) -> [f64; 3] {
    [1.0 - intersection.uv.x - intersection.uv.y, intersection.uv.x, intersection.uv.y]
}

/// An intersection's `part` is its face.
#[derive(Debug)]
pub struct Mesh {
    data: MeshData,
    tree: Bvh,
}

impl Mesh {
    pub fn new(mut data: MeshData, cancel: &Cancel) -> Mesh {
        data.normals.iter_mut().for_each(|normal| *normal = normal.normalize_or_zero());
        data.inside_vector = data.inside_vector.and_then(Vec3::try_normalize);
        for points in [&mut data.vertices, &mut data.normals] {
            points.shrink_to_fit();
        }
        for faces in [&mut data.faces, &mut data.normal_faces, &mut data.uv_faces, &mut data.texture_faces] {
            faces.shrink_to_fit();
        }
        let boxes =
            (0..data.faces.len()).map(|face| data.sound_corners(face).map_or(Bounds::EMPTY, Bounds::around));
        Mesh { tree: Bvh::build(boxes, cancel), data }
    }

    pub fn sound_faces(&self) -> impl Iterator<Item = u32> {
        (0..self.data.faces.len() as u32).filter(|face| self.data.sound_corners(*face as usize).is_some())
    }

    pub fn face_count(&self) -> usize {
        self.data.faces.len()
    }

    /// If the face has an area.
    pub fn corners(&self, face: usize) -> Option<[Vec3; 3]> {
        self.data.sound_corners(face)
    }

    #[inline(always)]
    fn triangle(&self, face: usize) -> Triangle {
        let ([a, b, c], vertices) = (self.data.faces[face], &self.data.vertices);
        Triangle::new([vertices[a as usize], vertices[b as usize], vertices[c as usize]])
    }

    pub fn point(&self, intersection: &Intersection) -> Vec3 {
        let corners = self.triangle(intersection.part as usize).corners();
        corners.into_iter().zip(weights(intersection)).map(|(corner, weight)| corner * weight).sum()
    }

    /// The same faces, with each corner at its (u, v, 0). `None` if it has no texture coordinates.
    pub fn laid_flat(&self, cancel: &Cancel) -> Option<Mesh> {
        let (vertices, faces) =
            (self.data.uvs.iter().map(|uv| uv.extend(0.0)).collect(), self.data.uv_faces.clone());
        (!faces.is_empty()).then(|| Mesh::new(MeshData { vertices, faces, ..MeshData::default() }, cancel))
    }

    /// The vertex colours, blended.
    pub fn color(&self, intersection: &Intersection) -> Option<Rgb> {
        let colors = corners(&self.data.colors, &self.data.color_faces, intersection.part as usize)?;
        Some(colors.into_iter().zip(weights(intersection)).map(|(color, weight)| color * weight).sum())
    }

    /// ∂p/∂u and ∂p/∂v, from Δp = Δu · ∂p/∂u + Δv · ∂p/∂v along two edges. Zero where (u, v) spans no area.
    pub fn tangents(&self, intersection: &Intersection) -> [Vec3; 2] {
        let face = intersection.part as usize;
        let [a, b, c] = self.triangle(face).corners();
        let [at_a, at_b, at_c] = corners(&self.data.uvs, &self.data.uv_faces, face).unwrap_or_default();
        let (to_b, to_c) = (at_b - at_a, at_c - at_a);
        match to_b.perp_dot(to_c) {
            0.0 => [Vec3::ZERO; 2],
            area => {
                [((b - a) * to_c.y - (c - a) * to_b.y) / area, ((c - a) * to_b.x - (b - a) * to_c.x) / area]
            }
        }
    }

    fn normals(&self, intersection: &Intersection) -> Option<[Vec3; 3]> {
        corners(&self.data.normals, &self.data.normal_faces, intersection.part as usize)
    }
}

impl Primitive for Mesh {
    fn bounds(&self) -> Bounds {
        self.tree.bounds()
    }

    #[inline(never)]
    fn intersect(&self, ray: &Ray, search: &mut Search) {
        search.through(&self.tree, ray, |face, search| {
            self.triangle(face).intersect_as(face as u32, ray, search)
        });
    }

    fn surface(&self, intersection: &Intersection, point: Vec3) -> Surface {
        let [wa, wb, wc] = weights(intersection);
        let smooth = self.normals(intersection).map(|[a, b, c]| a * wa + b * wb + c * wc);
        Surface { smooth, ..self.triangle(intersection.part as usize).surface(intersection, point) }
    }

    fn contains(&self, point: Vec3) -> bool {
        let Some(direction) = self.data.inside_vector else { return false };
        // The lean keeps the ray off the edges of a regular mesh, where two faces would count.
        let ray = Ray::new(point, direction + Vec3::new(1.234e-5, 2.717e-5, 0.577e-5));
        let is_odd = Cell::new(false);
        let count = |_| {
            is_odd.set(!is_odd.get());
            false
        };
        self.intersect(
            &ray,
            &mut Search { filter: Some(&count), takes_any: true, ..Search::new(0.0, f64::INFINITY) },
        );
        is_odd.get()
    }

    fn bounds_under(&self, transform: &Affine) -> Bounds {
        let turned_box = self.bounds().transformed(transform);
        if self.data.vertices.len() > FEW_VERTICES {
            return turned_box;
        }
        Bounds::around(self.data.vertices.iter().map(|vertex| transform.transform_point3(*vertex)))
            .intersection(&turned_box)
    }

    fn uv(&self, intersection: &Intersection, _: Vec3) -> Option<Vec2> {
        let ([wa, wb, wc], face) = (weights(intersection), intersection.part as usize);
        let [a, b, c] = corners(&self.data.uvs, &self.data.uv_faces, face).unwrap_or_default();
        Some(a * wa + b * wb + c * wc)
    }

    fn facet(&self, intersection: &Intersection) -> Option<Facet> {
        Some(Facet {
            corners: self.triangle(intersection.part as usize).corners(),
            normals: self.normals(intersection),
        })
    }

    fn part_textures(&self, intersection: &Intersection, _: Vec3, blend: &mut dyn FnMut(f64, Option<usize>)) {
        let textures = self.data.texture_faces.get(intersection.part as usize).unwrap_or(&MeshData::NONE);
        match textures.map(|index| (index != u32::MAX).then_some(index as usize)) {
            [a, b, c] if a == b && b == c => blend(1.0, a),
            textures => {
                weights(intersection).into_iter().zip(textures).for_each(|(weight, one)| blend(weight, one))
            }
        }
    }
}

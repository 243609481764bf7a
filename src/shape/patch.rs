//! A bicubic Bézier patch, cut into smooth triangles whose corners lie on the true surface.

use rustc_hash::FxHashMap;

use super::MeshData;
use crate::math::spline::Cubic;
use crate::math::{Vec2, Vec3};

#[derive(Clone, Debug)]
pub struct Patch {
    /// v runs along a row, and u from row to row.
    pub rows: [[Vec3; 4]; 4],
    /// How often u and v are halved.
    pub steps: [u32; 2],
    /// A piece whose control points are all this near to a plane is not halved further.
    pub flatness: f64,
    /// The texture coordinates of the corners, starting along the first row.
    pub uv_corners: [Vec2; 4],
}

/// A place on the finest grid, or a size in its cells.
type Cell = [u32; 2];

struct Cutter<'a> {
    patch: &'a Patch,
    rows: [Cubic<Vec3>; 4],
    mesh: MeshData,
    vertices: FxHashMap<Cell, u32>,
}

impl Patch {
    pub fn triangles(&self) -> MeshData {
        let rows = self.rows.map(Cubic::bezier);
        let mut cutter =
            Cutter { patch: self, rows, mesh: MeshData::default(), vertices: FxHashMap::default() };
        cutter.cut([0, 0], self.steps.map(|steps| 1 << steps));
        let faces = cutter.mesh.faces.clone();
        MeshData { normal_faces: faces.clone(), uv_faces: faces, ..cutter.mesh }
    }
}

impl Cutter<'_> {
    fn parameters(&self, cell: Cell) -> [f64; 2] {
        [0, 1].map(|axis| f64::from(cell[axis]) / f64::from(1 << self.patch.steps[axis]))
    }

    fn cut(&mut self, [u, v]: Cell, [width, length]: Cell) {
        if (width == 1 && length == 1) || self.is_flat([u, v], [u + width, v + length]) {
            let [a, b, c, d] = [[u, v], [u, v + length], [u + width, v + length], [u + width, v]]
                .map(|cell| self.vertex(cell));
            return self.mesh.faces.extend([[a, c, b], [a, d, c]]);
        }
        let half = [width.div_ceil(2), length.div_ceil(2)];
        for u in (u..u + width).step_by(half[0] as usize) {
            (v..v + length).step_by(half[1] as usize).for_each(|v| self.cut([u, v], half));
        }
    }

    fn is_flat(&self, from: Cell, to: Cell) -> bool {
        if self.patch.flatness <= 0.0 {
            return false;
        }
        let (from, to) = (self.parameters(from), self.parameters(to));
        let rows = self.rows.map(|row| row.part(from[1], to[1]).hull());
        let columns = [0, 1, 2, 3].map(|i| Cubic::bezier(rows.map(|row| row[i])).part(from[0], to[0]).hull());
        let [a, b, c, d] = [columns[0][0], columns[3][0], columns[3][3], columns[0][3]];
        let normal = (b - a).cross(c - a).try_normalize().or((c - a).cross(d - a).try_normalize());
        normal.is_some_and(|normal| {
            columns.as_flattened().iter().all(|point| (*point - a).dot(normal).abs() < self.patch.flatness)
        })
    }

    fn vertex(&mut self, cell: Cell) -> u32 {
        let ([u, v], rows, mesh) = (self.parameters(cell), &self.rows, &mut self.mesh);
        *self.vertices.entry(cell).or_insert_with(|| {
            let column = |v: f64| Cubic::bezier(rows.map(|row| row.at(v)));
            // Just inside the patch there is a normal even where an edge has shrunk to a point.
            let [inner_u, inner_v] = [u, v].map(|share| share.clamp(1e-6, 1.0 - 1e-6));
            let along_row = Cubic::bezier(rows.map(|row| row.slope(inner_v))).at(inner_u);
            let [a, b, c, d] = self.patch.uv_corners;
            mesh.vertices.push(column(v).at(u));
            mesh.normals.push(column(inner_v).slope(inner_u).cross(along_row));
            mesh.uvs.push(a.lerp(b, v).lerp(d.lerp(c, v), u));
            mesh.vertices.len() as u32 - 1
        })
    }
}

//! A surface given as x(u, v), y(u, v) and z(u, v), cut into smooth triangles.

use super::MeshData;
use crate::field::Function;
use crate::math::{Bounds, Vec2, Vec3};
use crate::source::Cancel;

/// Cells along each parameter are doubled until the triangles stray by at most this share of the size.
const SAG: f64 = 2e-4;
const FEWEST_CELLS: usize = 16;
const MOST_CELLS: usize = 1 << 17;

#[derive(Clone, Debug)]
pub struct Parametric {
    pub functions: [Function; 3],
    /// The first and last (u, v).
    pub range: [Vec2; 2],
    /// The part of space that matters.
    pub within: Bounds,
}

impl Parametric {
    fn points<const N: usize>(&self, places: [Vec2; N]) -> [Vec3; N] {
        let [x, y, z] =
            self.functions.each_ref().map(|function| function.values(places.map(|uv| uv.extend(0.0))));
        std::array::from_fn(|index| Vec3::new(x[index], y[index], z[index]))
    }

    fn cell_size(&self, cells: [usize; 2]) -> Vec2 {
        (self.range[1] - self.range[0]) / Vec2::new(cells[0] as f64, cells[1] as f64)
    }

    /// How far the surface bulges from a cell's edges along u and along v, as a share of its size. The
    /// probes are spread by the plastic number, so that no period of the functions can hide from them.
    fn sag(&self, cells: [usize; 2]) -> Vec2 {
        let (half, mut sag, mut bounds) = (self.cell_size(cells) / 2.0, Vec2::ZERO, Bounds::EMPTY);
        for probe in 1..=1000 {
            let share = (Vec2::new(0.754_877_666_246_7, 0.569_840_290_998_1) * f64::from(probe)).fract();
            let middle = self.range[0] + half + share * (self.range[1] - self.range[0] - half * 2.0);
            let steps = [Vec2::ZERO, Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y, Vec2::ONE, -Vec2::ONE];
            let points = self.points(steps.map(|step| middle + step * half));
            if self.within.contains(points[0]) && points.iter().all(|point| point.is_finite()) {
                let [u, v, diagonal] =
                    [1, 3, 5].map(|i| points[0].distance(points[i].midpoint(points[i + 1])));
                sag = sag.max(Vec2::new(u, v) + 0.5 * (diagonal - u - v).max(0.0));
                bounds = bounds.union(&Bounds::new(points[0], points[0]));
            }
        }
        sag / bounds.size().length()
    }

    pub fn triangles(&self, cancel: &Cancel) -> MeshData {
        let mut cells = [FEWEST_CELLS; 2];
        while let sag = self.sag(cells)
            && sag.max_element() > SAG
            && cells[0] * cells[1] < MOST_CELLS
        {
            cells[sag.max_position()] *= 2;
        }
        let (size, mut mesh) = (self.cell_size(cells), MeshData::default());
        for row in (0..=cells[1]).take_while(|_| !cancel.is_cancelled()) {
            for column in 0..=cells[0] {
                let place = Vec2::new(column as f64, row as f64);
                // Just inside the range there is a normal even where an edge has shrunk to a point.
                let inner =
                    place.clamp(Vec2::splat(1e-2), Vec2::new(cells[0] as f64, cells[1] as f64) - 1e-2);
                let places = [place, inner, inner + Vec2::X * 1e-3, inner + Vec2::Y * 1e-3];
                let [point, here, along_u, along_v] =
                    self.points(places.map(|place| self.range[0] + place * size));
                mesh.vertices.push(point);
                mesh.normals.push((along_u - here).cross(along_v - here));
                mesh.uvs.push(self.range[0] + place * size);
                if row > 0 && column > 0 {
                    let (last, width) = (mesh.vertices.len() as u32 - 1, cells[0] as u32 + 1);
                    let first = last - width - 1;
                    mesh.faces.extend([[first, first + 1, last], [first, last, last - 1]]);
                }
            }
        }
        MeshData { normal_faces: mesh.faces.clone(), uv_faces: mesh.faces.clone(), ..mesh }
    }
}

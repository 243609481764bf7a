//! Mitsuba's plain shapes as triangles, with its texture coordinates, and its rule for a mesh's normals.

use rustc_hash::FxHashMap;

use crate::math::{Affine, TAU, Vec2, Vec3, acos, normal_to_world, sin_cos};
use crate::shape::MeshData;

/// With this many, a disk or a cylinder is within 0.008% of its radius.
const SIDES: u32 = 256;

/// Adds two triangles. `corner` gives the point and the texture coordinates for the corners of the unit square.
fn add_quad(mesh: &mut MeshData, corner: impl Fn(Vec2) -> (Vec3, Vec2)) {
    let first = mesh.vertices.len() as u32;
    for (point, uv) in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(corner) {
        mesh.vertices.push(point);
        mesh.uvs.push(uv);
    }
    let faces = [[0, 1, 2], [0, 2, 3]].map(|face| face.map(|corner| first + corner));
    mesh.faces.extend(faces);
    mesh.uv_faces.extend(faces);
}

/// From −1 to 1 in x and y, facing +z.
pub fn rectangle() -> MeshData {
    let mut mesh = MeshData::default();
    add_quad(&mut mesh, |uv| ((uv * 2.0 - 1.0).extend(0.0), uv));
    mesh
}

/// From −1 to 1 on each axis.
pub fn cube() -> MeshData {
    let (mut mesh, [x, y, z]) = (MeshData::default(), Vec3::AXES);
    // Each face's directions of u and v. Their cross product points inward.
    for (along_u, along_v) in [(y, -z), (y, z), (-x, -z), (z, x), (y, x), (-y, x)] {
        let outward = along_v.cross(along_u);
        add_quad(&mut mesh, |corner| {
            let uv = Vec2::new(corner.y, corner.x);
            (outward + along_u * (2.0 * uv.x - 1.0) + along_v * (2.0 * uv.y - 1.0), uv)
        });
    }
    mesh
}

fn on_circle(turns: f64) -> Vec3 {
    let (sin, cos) = sin_cos(TAU * turns.fract());
    Vec3::new(cos, sin, 0.0)
}

/// Of radius 1, facing +z. u is the radius and v the angle.
pub fn disk() -> MeshData {
    let mut mesh = MeshData::default();
    for side in 0..SIDES {
        add_quad(&mut mesh, |corner| {
            let turns = (f64::from(side) + corner.y) / f64::from(SIDES);
            (on_circle(turns) * corner.x, corner.with_y(turns))
        });
    }
    mesh
}

/// Of radius 1, from z = 0 to 1, with open ends. u is the angle and v the height.
pub fn cylinder() -> MeshData {
    let mut mesh = MeshData::default();
    for side in 0..SIDES {
        add_quad(&mut mesh, |corner| {
            let turns = (f64::from(side) + corner.x) / f64::from(SIDES);
            (on_circle(turns).with_z(corner.y), corner.with_x(turns))
        });
    }
    mesh.normals = mesh.vertices.iter().map(|vertex| vertex.with_z(0.0)).collect();
    mesh.normal_faces = mesh.faces.clone();
    mesh
}

/// A transform that mirrors turns the faces over, but not the normals that are given.
pub fn transform(mesh: &mut MeshData, by: &Affine) {
    let inverse = by.inverse();
    mesh.vertices.iter_mut().for_each(|vertex| *vertex = by.transform_point3(*vertex));
    mesh.normals.iter_mut().for_each(|normal| *normal = normal_to_world(&inverse, *normal));
}

/// Each face counts by its angle at a vertex (Thürmer and Wüthrich, 1998). A seam in the texture stays sharp.
pub fn add_normals(mesh: &mut MeshData) {
    let mut places = FxHashMap::default();
    (mesh.normals, mesh.normal_faces) = (vec![], vec![]);
    for (index, face) in mesh.faces.iter().enumerate() {
        let (points, uvs) =
            (face.map(|at| mesh.vertices[at as usize]), mesh.uv_faces.get(index).unwrap_or(&MeshData::NONE));
        let normal = (points[1] - points[0]).cross(points[2] - points[0]).normalize_or_zero();
        mesh.normal_faces.push([0, 1, 2].map(|corner| {
            let [one, other] =
                [1, 2].map(|step| (points[(corner + step) % 3] - points[corner]).normalize_or_zero());
            let place = *places.entry((face[corner], uvs[corner])).or_insert_with(|| {
                mesh.normals.push(Vec3::ZERO);
                mesh.normals.len() - 1
            });
            mesh.normals[place] += normal * acos(one.dot(other).clamp(-1.0, 1.0));
            place as u32
        }));
    }
}

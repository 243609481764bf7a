//! Cuts a mesh into several, since an object has only one index of refraction.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::NONE;
use super::orientation::{NO_SIDE, neighbours};
use crate::math::Vec3;
use crate::shape::MeshData;

/// One mesh for each index that its faces' materials have.
pub fn by_ior(mesh: MeshData, ior_of_material: impl Fn(u32) -> f64) -> Vec<(f64, MeshData)> {
    let mut parts = BTreeMap::<u64, Vec<usize>>::new();
    for (face, [material, ..]) in mesh.texture_faces.iter().enumerate() {
        parts.entry(ior_of_material(*material).to_bits()).or_default().push(face);
    }
    if parts.len() <= 1 {
        return vec![(parts.keys().next().map_or(1.0, |ior| f64::from_bits(*ior)), mesh)];
    }
    parts.into_iter().map(|(ior, faces)| (f64::from_bits(ior), part(&mesh, &faces))).collect()
}

fn part(mesh: &MeshData, kept: &[usize]) -> MeshData {
    let (vertices, faces) = used(&mesh.vertices, &mesh.faces, kept);
    let (normals, normal_faces) = used(&mesh.normals, &mesh.normal_faces, kept);
    let (uvs, uv_faces) = used(&mesh.uvs, &mesh.uv_faces, kept);
    let (colors, color_faces) = used(&mesh.colors, &mesh.color_faces, kept);
    let texture_faces = kept.iter().map(|face| mesh.texture_faces[*face]).collect();
    let is_closed = !neighbours(&faces).contains(&NO_SIDE);
    let inside_vector = is_closed.then_some(Vec3::Y);
    MeshData {
        vertices,
        faces,
        normals,
        normal_faces,
        uvs,
        uv_faces,
        colors,
        color_faces,
        texture_faces,
        inside_vector,
    }
}

/// The values that the kept faces use, and those faces' places among them.
fn used<T: Copy>(values: &[T], faces: &[[u32; 3]], kept: &[usize]) -> (Vec<T>, Vec<[u32; 3]>) {
    let (mut used, mut places) = (vec![], FxHashMap::default());
    let mut place = |index: u32| {
        *places.entry(index).or_insert_with(|| {
            let Some(value) = values.get(index as usize) else { return NONE };
            used.push(*value);
            used.len() as u32 - 1
        })
    };
    let faces = kept.iter().filter_map(|face| faces.get(*face)).map(|face| face.map(&mut place)).collect();
    (used, faces)
}

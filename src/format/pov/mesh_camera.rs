//! `mesh_camera { rays, distribution, mesh {...} ... }`.

use std::sync::Arc;

use super::{Parser, Word};
use crate::scene::{Assignment, Body, CameraMesh, MeshCamera};
use crate::shape::Shape;
use crate::source::{Diagnostic, Result};

const ASSIGNMENTS: [Assignment; 4] =
    [Assignment::MeshForEachRay, Assignment::OneList, Assignment::SideBySide, Assignment::Uv];

pub fn read(p: &mut Parser) -> Result<MeshCamera> {
    let rays_per_pixel = p.count(1..=4096)?;
    p.comma()?;
    let assignment = ASSIGNMENTS[p.count(0..=3)? as usize];
    p.comma()?;
    if p.optional_float(0.0)? > 1e-10 {
        p.warn(p.last_span(), "a mesh camera's greatest distance is not supported, so its rays go on");
    }
    let mut meshes: Vec<CameraMesh> = vec![];
    while let Some(object) = p.object()? {
        let Body::Shape(Shape::Mesh(mesh)) = object.body else {
            return Err(Diagnostic::error(object.span, "a mesh camera takes only a `mesh` or a `mesh2`"));
        };
        let to_world = object.transform.map(|transform| *transform).unwrap_or_default();
        meshes.push(match meshes.last().filter(|last| Arc::ptr_eq(&last.mesh, &mesh)) {
            Some(last) => CameraMesh { to_world, ..last.clone() },
            None => {
                let no_uvs =
                    || Diagnostic::error(object.span, "distribution 3 needs a mesh with `uv_vectors`");
                let flat = (assignment == Assignment::Uv)
                    .then(|| mesh.laid_flat(&p.loader.cancel).ok_or_else(no_uvs));
                CameraMesh {
                    faces: mesh.sound_faces().collect(),
                    flat: flat.transpose()?.map(Arc::new),
                    mesh,
                    to_world,
                }
            }
        });
    }
    let is_smooth = p.take(Word::Smooth)?;
    match assignment {
        _ if meshes.is_empty() => Err(p.expected("a mesh")),
        Assignment::MeshForEachRay if meshes.len() < rays_per_pixel as usize => {
            Err(p.error(format!("distribution 0 needs a mesh for each of a pixel's {rays_per_pixel} rays")))
        }
        Assignment::SideBySide | Assignment::Uv if rays_per_pixel > 1 => {
            Err(p.error("distributions 2 and 3 take one ray for each pixel"))
        }
        _ => Ok(MeshCamera { rays_per_pixel, assignment, meshes, is_smooth }),
    }
}

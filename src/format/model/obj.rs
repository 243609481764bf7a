//! Wavefront OBJ with MTL.

use std::cell::RefCell;

use super::material::{Material, as_warning};
use super::{Model, triangulation};
use crate::math::{Rgb, Vec2, Vec3};
use crate::shape::MeshData;
use crate::source::{Diagnostic, Loader, Result, Span, decoded};

pub fn read(name: &str, named_at: Option<Span>, loader: &mut Loader) -> Result<Model> {
    let file = loader.read_text(name, named_at)?;
    let (text, span) = (spaced(loader.sources.text(file)), Span::new(file, 0, 1));
    let (warnings, mut unread) = (RefCell::new(vec![]), text.as_bytes());
    let options =
        tobj::LoadOptions { ignore_points: true, ignore_lines: true, ..tobj::LoadOptions::default() };
    let read = tobj::load_obj_buf(&mut unread, &options, |path| {
        let name = path.to_string_lossy();
        let library = loader.read(&name, Some(span)).and_then(|file| {
            let materials = tobj::load_mtl_buf(&mut spaced(&decoded(&file.bytes)).as_bytes());
            materials.map_err(|fault| Diagnostic::general(format!("`{name}` is damaged ({fault})")))
        });
        Ok(library
            .map_err(|error| warnings.borrow_mut().push(as_warning(*error, "the model is grey")))
            .unwrap_or_default())
    });
    warnings.into_inner().into_iter().for_each(|warning| loader.report(warning));
    let (parts, materials) = read.map_err(|fault| {
        // The reader stops just after the line that it cannot take.
        let read = text[..text.len() - unread.len()].trim_end();
        let line = Span::new(file, read.rfind('\n').map_or(0, |end| end + 1), read.len());
        let hint = if unread.is_empty() {
            "the file may be cut short"
        } else {
            "each line is a keyword and its numbers, as in `v 1 0.5 2`"
        };
        Diagnostic::error(line, format!("the model cannot be read past here: {fault}")).hint(hint)
    })?;
    let mut model = Model {
        span,
        materials: materials.unwrap_or_default().into_iter().map(material).collect(),
        ..Model::default()
    };
    for part in parts {
        loader.cancel.check()?;
        add(&part.mesh, &mut model.mesh);
    }
    Ok(model)
}

/// The reader wants a plain space before a name. Every byte keeps its place.
fn spaced(text: &str) -> String {
    text.replace('\t', " ").replace('\u{a0}', "  ")
}

fn add(part: &tobj::Mesh, mesh: &mut MeshData) {
    let starts = [mesh.vertices.len(), mesh.normals.len(), mesh.uvs.len()].map(|start| start as u32);
    let mirrored = |[x, y, z]: &[f64; 3]| Vec3::new(*x, *y, -z);
    mesh.vertices.extend(part.positions.as_chunks().0.iter().map(mirrored));
    mesh.normals.extend(part.normals.as_chunks().0.iter().map(mirrored));
    mesh.uvs.extend(part.texcoords.as_chunks().0.iter().map(|uv| Vec2::from(*uv)));
    let texture = part.material_id.map_or(MeshData::NONE, |material| [material as u32; 3]);
    let arities = part.face_arities.iter().map(|arity| *arity as usize).chain(std::iter::repeat(3));
    let (mut first, mut corners) = (0, vec![]);
    for arity in arities {
        let Some(indices) = part.indices.get(first..first + arity) else { return };
        corners.clear();
        corners.extend(indices.iter().map(|index| mesh.vertices[(starts[0] + index) as usize]));
        triangulation::triangulate(&corners, |[a, b, c]| {
            // Mirroring turned the face inside out.
            let face = |indices: &[u32], start: u32| match indices.len() == part.indices.len() {
                true => [a, c, b].map(|corner| start + indices[first + corner]),
                false => MeshData::NONE,
            };
            mesh.faces.push(face(&part.indices, starts[0]));
            mesh.normal_faces.push(face(&part.normal_indices, starts[1]));
            mesh.uv_faces.push(face(&part.texcoord_indices, starts[2]));
            mesh.texture_faces.push(texture);
        });
        first += arity;
    }
}

fn material(read: tobj::Material) -> Material {
    let plain = Material::default();
    let clear = read.unknown_param.get("Tr").and_then(|clear| clear.trim().parse().ok());
    // Options such as `-s 1 1 1` come before an image's name.
    let image = read.diffuse_texture.map(|line| {
        if line.starts_with('-') { line.split_whitespace().last().unwrap_or_default().into() } else { line }
    });
    Material {
        color: read.diffuse.map_or(plain.color, Rgb::from_array),
        specular: read.specular.map_or(0.0, |specular| Rgb::from_array(specular).grey()),
        exponent: read.shininess.unwrap_or(plain.exponent),
        transmit: read.dissolve.map(|opacity| 1.0 - opacity).or(clear).unwrap_or(0.0),
        image,
    }
}

//! `mesh`, which lists triangles, and `mesh2`, which lists vertices and indices.

use std::hash::Hash;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::basic::{FLAT_TRIANGLES, are_equal, smooth_corners, turned, warn_of_zero_normals};
use super::{counted, listed, vector, with_items};
use crate::bvh::Bvh;
use crate::format::pov::lexer::Kind;
use crate::format::pov::value::Value;
use crate::format::pov::{Parser, Word, texture};
use crate::math::{Vec2, Vec3};
use crate::scene::{Body, Object, Texture};
use crate::shape::{Mesh, MeshData, Shape};
use crate::source::{Diagnostic, Result, Span};

#[derive(Default)]
struct Draft {
    data: MeshData,
    textures: Vec<Arc<Texture>>,
}

/// Where the values that a `mesh` has already given are in its lists.
#[derive(Default)]
struct Known {
    vertices: FxHashMap<[u64; 3], u32>,
    normals: FxHashMap<[u64; 3], u32>,
    uvs: FxHashMap<[u64; 2], u32>,
    textures: FxHashMap<*const Texture, u32>,
}

fn intern<K: Eq + Hash, T>(known: &mut FxHashMap<K, u32>, list: &mut Vec<T>, key: K, value: T) -> u32 {
    *known.entry(key).or_insert_with(|| {
        list.push(value);
        list.len() as u32 - 1
    })
}

fn intern_points(known: &mut FxHashMap<[u64; 3], u32>, list: &mut Vec<Vec3>, points: [Vec3; 3]) -> [u32; 3] {
    points.map(|point| intern(known, list, point.to_array().map(f64::to_bits), point))
}

/// Gives a face its entry in a list that earlier faces may have had no use for.
fn set_for_face(list: &mut Vec<[u32; 3]>, face: usize, indices: [u32; 3]) {
    list.resize(face, MeshData::NONE);
    list.push(indices);
}

pub fn mesh(p: &mut Parser, span: Span) -> Result<Object> {
    if p.take_unreserved("file")? {
        let (name, gamma) = (p.string()?, p.working_gamma());
        let model = crate::format::model::read_object(&name, span, gamma, p.loader, p.settings)?;
        p.count_triangles(model.triangles)?;
        p.count_pixels(model.pixels)?;
        return Ok(model.object);
    }
    let (mut draft, mut known) = (Draft::default(), Known::default());
    let object = with_items(p, span, |p, word| {
        match word {
            Word::Triangle | Word::SmoothTriangle => p.block(|p| draft.read_triangle(p, word, &mut known))?,
            Word::InsideVector => draft.data.inside_vector = Some(p.vector()?),
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    drop(known);
    draft.finish(p, object)
}

pub fn mesh2(p: &mut Parser, span: Span) -> Result<Object> {
    let mut draft = Draft::default();
    let object = with_items(p, span, |p, word| {
        let data = &mut draft.data;
        let faces = |p: &mut Parser, count: usize, list: &str| {
            p.block(|p| counted(p, 0, |p| indices(p, count, list)))
        };
        match word {
            Word::VertexVectors => data.vertices = p.block(|p| counted(p, 0, Parser::vector))?,
            Word::NormalVectors => data.normals = p.block(|p| counted(p, 0, Parser::vector))?,
            Word::UvVectors => data.uvs = p.block(|p| counted(p, 0, Parser::vector2))?,
            Word::TextureList => draft.textures = p.block(|p| counted(p, 0, listed_texture))?,
            Word::FaceIndices => p.block(|p| draft.read_faces(p))?,
            Word::NormalIndices => data.normal_faces = faces(p, data.normals.len(), "normal_vectors")?,
            Word::UvIndices => data.uv_faces = faces(p, data.uvs.len(), "uv_vectors")?,
            Word::InsideVector => data.inside_vector = Some(p.vector()?),
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    let MeshData { vertices, faces, normals, normal_faces, uvs, uv_faces, .. } = &mut draft.data;
    for (count, own_faces, list) in [(normals.len(), normal_faces, "normal"), (uvs.len(), uv_faces, "uv")] {
        if own_faces.is_empty() && count == vertices.len() {
            own_faces.clone_from(faces);
        } else if own_faces.is_empty() && count > 1 {
            return Err(Diagnostic::error(span, format!("this mesh needs `{list}_indices`")).hint(format!(
                "they can be left out only if there are as many `{list}_vectors` as vertices"
            )));
        }
    }
    draft.finish(p, object)
}

fn listed_texture(p: &mut Parser) -> Result<Arc<Texture>> {
    p.expect(Word::Texture)?;
    texture::texture(p)
}

fn declared_texture(p: &mut Parser) -> Result<Arc<Texture>> {
    let texture =
        p.declared(|value| if let Value::Texture(texture) = value { Some(texture.clone()) } else { None })?;
    texture.ok_or_else(|| p.expected("the name of a texture"))
}

#[inline]
fn index(p: &Parser, number: f64, count: usize, list: &str) -> Result<u32> {
    if number > -1.0 && number < count as f64 {
        return Ok(number as u32);
    }
    Err(p
        .error(format!("there is no entry {number} in `{list}`, which has {count}"))
        .hint("entries are counted from 0"))
}

#[inline]
fn indices(p: &mut Parser, count: usize, list: &str) -> Result<[u32; 3]> {
    let Vec3 { x, y, z } = p.vector()?;
    Ok([index(p, x, count, list)?, index(p, y, count, list)?, index(p, z, count, list)?])
}

impl Draft {
    fn add_face(&mut self, p: &mut Parser, corners: [u32; 3]) -> Result<usize> {
        p.count_triangles(1)?;
        self.data.faces.push(corners);
        Ok(self.data.faces.len() - 1)
    }

    fn read_triangle(&mut self, p: &mut Parser, word: Word, known: &mut Known) -> Result<()> {
        let (corners, normals) = match word {
            Word::Triangle => ([vector(p)?, vector(p)?, vector(p)?], None),
            _ => smooth_corners(p).map(|(corners, normals)| (corners, Some(normals)))?,
        };
        let corners = intern_points(&mut known.vertices, &mut self.data.vertices, corners);
        let (face, data) = (self.add_face(p, corners)?, &mut self.data);
        if let Some(normals) = normals.filter(|normals| !are_equal(*normals)) {
            set_for_face(
                &mut data.normal_faces,
                face,
                intern_points(&mut known.normals, &mut data.normals, normals),
            );
        }
        p.items(|p, word| {
            let textures = match word {
                Word::UvVectors => {
                    let uvs = [listed(p, Parser::vector2)?, listed(p, Parser::vector2)?, p.vector2()?];
                    let place =
                        |uv: Vec2| intern(&mut known.uvs, &mut data.uvs, uv.to_array().map(f64::to_bits), uv);
                    set_for_face(&mut data.uv_faces, face, uvs.map(place));
                    return Ok(true);
                }
                Word::Texture => texture::texture(p).map(|one| [one.clone(), one.clone(), one])?,
                Word::TextureList => p.block(|p| {
                    Ok([listed(p, declared_texture)?, listed(p, declared_texture)?, declared_texture(p)?])
                })?,
                _ => return Ok(false),
            };
            let place = |one| intern(&mut known.textures, &mut self.textures, Arc::as_ptr(&one), one);
            set_for_face(&mut data.texture_faces, face, textures.map(place));
            Ok(true)
        })
    }

    /// Each face may be followed by one texture index, or one for each corner.
    fn read_faces(&mut self, p: &mut Parser) -> Result<()> {
        let textures = self.textures.len();
        let texture = |p: &mut Parser| -> Result<Option<u32>> {
            p.comma()?;
            let is_face =
                p.peek_value()?.is_some_and(|value| matches!(value, Value::Terms(terms) if terms.count > 1));
            if is_face || p.peek()? == Kind::Mark(b'<') || !p.starts_number()? {
                return Ok(None);
            }
            let number = p.int()?;
            index(p, number.into(), textures, "texture_list").map(Some)
        };
        counted(p, 0, |p| {
            let corners = indices(p, self.data.vertices.len(), "vertex_vectors")?;
            let face = self.add_face(p, corners)?;
            if textures > 0
                && let Some(first) = texture(p)?
            {
                let others = [texture(p)?, texture(p)?].map(|other| other.unwrap_or(first));
                set_for_face(&mut self.data.texture_faces, face, [first, others[0], others[1]]);
            }
            Ok(())
        })
        .map(drop)
    }

    fn finish(mut self, p: &mut Parser, mut object: Object) -> Result<Object> {
        p.loader.limits.check_memory(Bvh::bytes_to_build(self.data.faces.len()))?;
        if self.data.has_degenerate_faces() {
            p.warn(object.span, format!("{FLAT_TRIANGLES} are left out"));
        }
        let MeshData { faces, normals, normal_faces, uv_faces, texture_faces, .. } = &mut self.data;
        for list in [faces, normal_faces, uv_faces, texture_faces] {
            list.iter_mut().for_each(|face| *face = turned(*face));
        }
        if normals.contains(&Vec3::ZERO) {
            warn_of_zero_normals(p, object.span);
            let is_broken =
                |face: &[u32; 3]| face.iter().any(|at| normals.get(*at as usize) == Some(&Vec3::ZERO));
            normal_faces.iter_mut().filter(|face| is_broken(face)).for_each(|face| *face = MeshData::NONE);
        }
        if !self.data.texture_faces.is_empty() {
            object.extras_mut().part_textures = self.textures.into();
        }
        Ok(Object {
            body: Body::Shape(Shape::Mesh(Arc::new(Mesh::new(self.data, &p.loader.cancel)))),
            ..object
        })
    }
}

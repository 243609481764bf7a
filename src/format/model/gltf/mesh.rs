//! A mesh: one object for each of its primitives.

use std::sync::Arc;

use glam::DMat4;
use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked;
use gltf::json::{self, Index, Node};

use super::Reader;
use crate::bvh::Bvh;
use crate::format::model::orientation;
use crate::math::{Affine, Bounds, Vec2, Vec3, normal_to_world};
use crate::scene::{Body, Object};
use crate::shape::{Mesh, MeshData, Shape};
use crate::source::Result;

#[derive(Clone)]
pub struct Primitives {
    pub objects: Arc<Vec<Object>>,
    pub bounds: Bounds,
}

impl Reader<'_, '_> {
    /// Nodes share a mesh, unless they deform it. `transforms` are those of all nodes.
    pub(super) fn mesh(
        &mut self,
        index: Index<json::Mesh>,
        node: &Node,
        transforms: &[Affine],
    ) -> Result<Primitives> {
        let is_shared = node.skin.is_none() && node.weights.is_none();
        if let Some(primitives) = self.meshes.get(&index.value()).filter(|_| is_shared) {
            return Ok(primitives.clone());
        }
        let (mesh, mut objects, mut bounds) = (self.document.get(index)?, vec![], Bounds::EMPTY);
        let joints = node.skin.map(|skin| self.joints(skin, transforms)).transpose()?;
        for primitive in &mesh.primitives {
            let has_colors = attribute(primitive, Semantic::Colors(0)).is_some();
            let material = self.material(primitive.material, has_colors)?;
            let mut data = self.triangles(primitive, material.uv_set, material.has_alpha)?;
            self.morph(&mut data, primitive, node.weights.as_ref().or(mesh.weights.as_ref()))?;
            joints.as_ref().map_or(Ok(()), |joints| self.skin(&mut data, primitive, joints))?;
            let Some(shape) = self.shape(data)? else { continue };
            bounds = bounds.union(&shape.primitive().bounds());
            let mut object = Object::new(Body::Shape(shape), self.span);
            object.texture = Some(object.attach(material.texture));
            if let Some(interior) = material.interior {
                object.extras_mut().interior = Some(object.attach(interior));
            }
            objects.push(object);
        }
        let primitives = Primitives { objects: Arc::new(objects), bounds };
        if is_shared {
            self.meshes.insert(index.value(), primitives.clone());
        }
        Ok(primitives)
    }

    /// Empty if the primitive lacks it.
    fn values<const N: usize>(&self, primitive: &Primitive, semantic: Semantic) -> Result<Vec<[f64; N]>> {
        attribute(primitive, semantic).map_or(Ok(vec![]), |accessor| self.list(accessor))
    }

    fn triangles(&mut self, primitive: &Primitive, uv_set: u32, has_alpha: bool) -> Result<MeshData> {
        let vertices: Vec<Vec3> =
            self.values(primitive, Semantic::Positions)?.into_iter().map(Vec3::from).collect();
        let indices: Vec<u32> = match primitive.indices {
            Some(indices) => self.list(indices)?.into_iter().map(|[index]| index as u32).collect(),
            None => (0..vertices.len() as u32).collect(),
        };
        if let Some(index) = indices.iter().find(|index| **index as usize >= vertices.len()) {
            return Err(self
                .document
                .damage(&format!("a face has the vertex {index}, of {}", vertices.len())));
        }
        let faces: Vec<[u32; 3]> = match self.document.known(&primitive.mode, "mode")? {
            Mode::Triangles => indices.as_chunks().0.to_vec(),
            Mode::TriangleStrip => indices
                .windows(3)
                .enumerate()
                .map(|(at, it)| [it[0], it[1 + at % 2], it[2 - at % 2]])
                .collect(),
            Mode::TriangleFan => {
                indices.windows(2).skip(1).map(|pair| [pair[0], pair[1], indices[0]]).collect()
            }
            _ => {
                self.warn("points and lines have no surface, and are left out");
                vec![]
            }
        };
        let normals: Vec<Vec3> =
            self.values(primitive, Semantic::Normals)?.into_iter().map(Vec3::from).collect();
        // glTF's v counts down from an image's top, and ours up.
        let uv =
            |[u, v]: [f64; 2]| Some(Vec2::new(u, 1.0 - v)).filter(|uv| uv.is_finite()).unwrap_or_default();
        let uvs: Vec<Vec2> =
            self.values(primitive, Semantic::TexCoords(uv_set))?.into_iter().map(uv).collect();
        let colors: Vec<[f64; 4]> = self.values(primitive, Semantic::Colors(0))?;
        if has_alpha && colors.iter().any(|[.., alpha]| *alpha < 1.0) {
            self.warn("the alpha of vertex colours is not supported, and is 1 here");
        }
        let faces_if = |is_wanted: bool| if is_wanted { faces.clone() } else { vec![] };
        Ok(MeshData {
            normal_faces: faces_if(!normals.is_empty()),
            uv_faces: faces_if(!uvs.is_empty()),
            color_faces: faces_if(!colors.is_empty()),
            colors: colors.into_iter().map(|[red, green, blue, _]| self.color([red, green, blue])).collect(),
            vertices,
            normals,
            uvs,
            faces,
            ..MeshData::default()
        })
    }

    /// Adds each morph target, times its weight.
    fn morph(&self, data: &mut MeshData, primitive: &Primitive, weights: Option<&Vec<f32>>) -> Result<()> {
        let targets = primitive.targets.iter().flatten().zip(weights.into_iter().flatten());
        for (target, weight) in targets.filter(|(_, weight)| **weight != 0.0) {
            self.loader.may_go_on()?;
            for (values, moves) in
                [(&mut data.vertices, target.positions), (&mut data.normals, target.normals)]
            {
                let moves = moves.map_or(Ok(vec![]), |moves| self.list(moves))?;
                values
                    .iter_mut()
                    .zip(moves)
                    .for_each(|(value, by)| *value += Vec3::from(by) * f64::from(*weight));
            }
        }
        Ok(())
    }

    /// For each joint at rest, the transform from the mesh to the world.
    fn joints(&self, skin: Index<json::Skin>, transforms: &[Affine]) -> Result<Vec<DMat4>> {
        let skin = self.document.get(skin)?;
        let unbind = skin.inverse_bind_matrices.map_or(Ok(vec![]), |matrices| self.list(matrices))?;
        let matrix = |(place, joint): (usize, &Index<Node>)| {
            self.document.get(*joint)?;
            Ok(DMat4::from(transforms[joint.value()])
                * unbind.get(place).map_or(DMat4::IDENTITY, DMat4::from_cols_array))
        };
        skin.joints.iter().enumerate().map(matrix).collect()
    }

    /// Moves each vertex by the weighted mean of its joints' transforms.
    fn skin(&self, data: &mut MeshData, primitive: &Primitive, joints: &[DMat4]) -> Result<()> {
        let mut sums = vec![DMat4::ZERO; data.vertices.len()];
        for set in (0..).take_while(|set| attribute(primitive, Semantic::Joints(*set)).is_some()) {
            let places: Vec<[f64; 4]> = self.values(primitive, Semantic::Joints(set))?;
            let weights: Vec<[f64; 4]> = self.values(primitive, Semantic::Weights(set))?;
            for (sum, (places, weights)) in sums.iter_mut().zip(places.into_iter().zip(weights)) {
                let parts = places
                    .into_iter()
                    .zip(weights)
                    .filter_map(|(place, weight)| Some(*joints.get(place as usize)? * weight));
                *sum = parts.fold(*sum, |sum, part| sum + part);
            }
        }
        for (place, sum) in sums.into_iter().enumerate() {
            let by = if sum.w_axis.w > 0.0 {
                Affine::from_mat4(sum / sum.w_axis.w)
            } else {
                super::TO_LEFT_HANDED
            };
            data.vertices[place] = by.transform_point3(data.vertices[place]);
            if let Some(normal) = data.normals.get_mut(place) {
                *normal = normal_to_world(&by.inverse(), *normal);
            }
        }
        Ok(())
    }

    fn shape(&mut self, mut data: MeshData) -> Result<Option<Shape>> {
        self.triangles += data.faces.len();
        self.loader.limits.triangles.check(self.triangles)?;
        self.loader.limits.check_memory(Bvh::bytes_to_build(data.faces.len()))?;
        let Some(sound) = data.vertices.iter().copied().find(|vertex| vertex.is_finite()) else {
            return Ok(None);
        };
        if data.vertices.iter().any(|vertex| !vertex.is_finite()) {
            self.warn("faces with a corner that is not a number are left out");
            let is_broken = |face: &[u32; 3]| face.iter().any(|at| !data.vertices[*at as usize].is_finite());
            data.faces.iter_mut().filter(|face| is_broken(face)).for_each(|face| *face = [face[0]; 3]);
            data.vertices.iter_mut().filter(|vertex| !vertex.is_finite()).for_each(|vertex| *vertex = sound);
        }
        orientation::weld(&mut data);
        let is_closed = !orientation::neighbours(&data.faces).contains(&orientation::NO_SIDE);
        data.inside_vector = is_closed.then_some(Vec3::Y);
        Ok((!data.faces.is_empty()).then(|| Shape::Mesh(Arc::new(Mesh::new(data, &self.loader.cancel)))))
    }
}

fn attribute(primitive: &Primitive, semantic: Semantic) -> Option<Index<json::Accessor>> {
    primitive.attributes.get(&Checked::Valid(semantic)).copied()
}

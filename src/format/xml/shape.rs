//! Mitsuba's `<shape>` and Nori's `<mesh>`.

use std::ptr;
use std::sync::Arc;

use super::bsdf::Sides;
use super::texture::plain;
use super::{Dialect, Element, Reader, mesh};
use crate::bvh::Bvh;
use crate::format::model;
use crate::math::{Affine, Rgb, Vec3};
use crate::scene::{Attached, Body, Flags, Interior, Object, Operation};
use crate::shape::{Mesh, MeshData, Shape, Sphere};
use crate::source::Result;

const KINDS: [&str; 9] =
    ["obj", "ply", "sphere", "rectangle", "cube", "disk", "cylinder", "shapegroup", "instance"];

impl<'d> Reader<'d, '_> {
    pub(super) fn shape(&mut self, element: &'d Element) -> Result<Option<Object>> {
        let to_world = element.transform("to_world")?;
        let mut object = match element.kind()? {
            "shapegroup" => return self.group(element).map(|_| None),
            "instance" => return self.instance(element, &to_world).map(Some),
            "sphere" => sphere(element, &to_world)?,
            "obj" | "ply" => {
                let mesh = self.mesh_file(element, &to_world)?;
                self.mesh(mesh, element)?
            }
            "rectangle" => self.placed(mesh::rectangle(), &to_world, element)?,
            "cube" => self.placed(mesh::cube(), &to_world, element)?,
            "disk" => self.placed(mesh::disk(), &to_world, element)?,
            "cylinder" => self.placed(mesh::cylinder(), &(to_world * cylinder_frame(element)?), element)?,
            _ => {
                self.loader.report(element.unsupported(&KINDS, "it is left out"));
                return Ok(None);
            }
        };
        object.flags.set(Flags::INVERSE, element.boolean("flip_normals", false)?);
        self.dress(&mut object, element)?;
        Ok(Some(object))
    }

    /// Gives an object its BSDF and its emitter.
    fn dress(&mut self, object: &mut Object, element: &'d Element) -> Result<()> {
        let (bsdf, emitter) =
            (self.nested(element, "bsdf", 1)?.pop(), self.nested(element, "emitter", 1)?.pop());
        // In Mitsuba, an emitter without a BSDF reflects nothing.
        let usual = if emitter.is_some() && self.dialect != Dialect::Nori { 0.0 } else { 0.5 };
        let mut sides = bsdf.map_or(Ok(Sides::diffuse(plain(Rgb::splat(usual)))), |bsdf| self.bsdf(bsdf))?;
        if let Some(emitter) = emitter {
            sides.front = self.emitting(&sides.front, emitter)?;
        }
        if self.is_all_white {
            sides = Sides::diffuse(plain(Rgb::WHITE));
        }
        // Without an interior of its own, it would share an index of refraction with the rest of its group.
        let interior = sides.index.map(|ior| Arc::new(Interior { ior, ..Interior::default() }));
        object.extras_mut().interior = interior.map(|value| Attached { value, to_object: None });
        let [front, back] =
            [sides.front, sides.back].map(|side| Some(Attached { value: Arc::new(side), to_object: None }));
        (object.texture, object.extras_mut().interior_texture) = (front, back);
        Ok(())
    }

    fn mesh_file(&mut self, element: &Element, to_world: &Affine) -> Result<MeshData> {
        let ((name, span), is_ply) = (element.file_name()?, element.kind()? == "ply");
        let mut mesh = model::read_triangles(name, is_ply, span, self.loader)?;
        if element.boolean("flip_tex_coords", !is_ply)? {
            mesh.uvs.iter_mut().for_each(|uv| uv.y = 1.0 - uv.y);
        }
        mesh::transform(&mut mesh, to_world);
        if element.boolean("face_normals", false)? {
            (mesh.normals, mesh.normal_faces) = (vec![], vec![]);
        } else if self.dialect != Dialect::Nori
            && mesh.normal_faces.iter().all(|face| *face == MeshData::NONE)
        {
            mesh::add_normals(&mut mesh);
        }
        Ok(mesh)
    }

    /// Unlike a mesh from a file, a plain shape keeps its front when it is mirrored.
    fn placed(&mut self, mesh: MeshData, to_world: &Affine, element: &Element) -> Result<Object> {
        let mut object = self.mesh(mesh, element)?;
        object.transform(to_world);
        Ok(object)
    }

    fn mesh(&mut self, mesh: MeshData, element: &Element) -> Result<Object> {
        let (limits, count) = (&self.loader.limits, mesh.faces.len());
        self.triangles += count;
        (limits.triangles.check(self.triangles).and(limits.check_memory(Bvh::bytes_to_build(count))))
            .map_err(|error| error.at(element.head()))?;
        Ok(Object::new(
            Body::Shape(Shape::Mesh(Arc::new(Mesh::new(mesh, &self.loader.cancel)))),
            element.span,
        ))
    }

    fn group(&mut self, element: &'d Element) -> Result<Arc<Vec<Object>>> {
        if let Some(objects) = self.groups.get(&ptr::from_ref(element)) {
            return Ok(objects.clone());
        }
        let mut objects = vec![];
        for member in self.nested(element, "shape", usize::MAX)? {
            if matches!(member.kind()?, "shapegroup" | "instance") {
                return Err(member
                    .error("a `shapegroup` can hold no group or instance")
                    .hint("move this out of it"));
            }
            objects.extend(self.shape(member)?);
        }
        Ok(self.groups.entry(element).or_insert(Arc::new(objects)).clone())
    }

    fn instance(&mut self, element: &'d Element, to_world: &Affine) -> Result<Object> {
        let group = self
            .nested(element, "shape", 1)?
            .pop()
            .filter(|group| group.attribute("type") == Some("shapegroup"));
        let group = group.ok_or_else(|| {
            element.error("an `instance` must name a `shapegroup`").hint("put <ref id=\"...\"/> in it")
        })?;
        let mut object = Object::new(Body::Group(Operation::Union, self.group(group)?), element.span);
        object.transform(to_world);
        Ok(object)
    }
}

fn radius(element: &Element) -> Result<f64> {
    Ok(element.float("radius", [1e-12, f64::MAX])?.unwrap_or(1.0))
}

fn sphere(element: &Element, to_world: &Affine) -> Result<Object> {
    let (center, radius) = (element.point("center")?.unwrap_or_default(), radius(element)?);
    let mut object =
        Object::new(Body::Shape(Shape::Sphere(Sphere { center: Vec3::ZERO, radius })), element.span);
    // Our v runs from −y to +y, and Mitsuba's from +z to −z.
    object.transform(&(*to_world * Affine::from_cols(Vec3::X, -Vec3::Z, Vec3::Y, center)));
    Ok(object)
}

fn cylinder_frame(element: &Element) -> Result<Affine> {
    let (base, radius) = (element.point("p0")?.unwrap_or_default(), radius(element)?);
    let axis = element.point("p1")?.unwrap_or(Vec3::Z) - base;
    let along = axis
        .try_normalize()
        .ok_or_else(|| element.error("this cylinder's `p0` and `p1` are the same point"))?;
    let (x, y) = along.any_orthonormal_pair();
    Ok(Affine::from_cols(x * radius, y * radius, axis, base))
}

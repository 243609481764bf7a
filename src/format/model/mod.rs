//! Meshes from modelling programs, as whole scenes or as one object of a scene.
//!
//! Both formats are right-handed. A model is put into POV-Ray's left-handed space with y up, so that it is not
//! seen mirrored.

mod framing;
mod material;
mod obj;
mod orientation;
mod smoothing;
mod three_ds;
mod triangulation;

use std::sync::Arc;

use material::Material;

use crate::math::{Gamma, Rgb, Vec3};
use crate::scene::{Body, Camera, Light, Object, Scene, Settings, Texture};
use crate::shape::{Mesh, MeshData, Shape};
use crate::source::{Diagnostic, Loader, Result, Span};

/// What a file holds. Each of the mesh's lists of faces is as long as `faces`, or empty.
#[derive(Default)]
struct Model {
    mesh: MeshData,
    materials: Vec<Material>,
    camera: Option<Camera>,
    lights: Vec<Light>,
    background: Option<Rgb>,
    /// The start of the file.
    span: Span,
}

/// A scene of the model alone. What the file lacks, a camera or lights, is supplied.
pub fn read(name: &str, loader: &mut Loader, settings: &Settings) -> Result<Scene> {
    let mut model = Model::read(name, None, loader)?;
    let (camera, lights, background) =
        (model.camera.take(), std::mem::take(&mut model.lights), model.background);
    let (span, (shape, textures)) = (model.span, model.finish(Some(Gamma::LINEAR), loader, settings));
    let bounds = shape.primitive().bounds();
    let mut object = Object::new(Body::Shape(shape), span);
    object.texture = Some(object.attach(Material::default().texture(Some(Gamma::LINEAR), loader, span)));
    object.extras_mut().part_textures = textures.into();

    let mut scene =
        Scene { camera: camera.unwrap_or_else(|| framing::camera(&bounds, settings)), ..Scene::default() };
    let lights = if lights.is_empty() { framing::lights(&bounds, &scene.camera) } else { lights };
    scene.objects.extend(lights.into_iter().map(|light| Object::new(Body::Light(Arc::new(light)), span)));
    scene.objects.push(object);
    scene.atmosphere.background.rgb = background.unwrap_or(framing::BACKDROP);
    (scene.atmosphere.background.transmit, scene.globals.gamma) = (0.0, Some(Gamma::LINEAR));
    Ok(scene)
}

/// The shape and its faces' textures, for `mesh { file "NAME" }` in a scene that works in this gamma.
pub fn read_shape(
    name: &str,
    named_at: Span,
    gamma: Option<Gamma>,
    loader: &mut Loader,
    settings: &Settings,
) -> Result<(Shape, Vec<Arc<Texture>>)> {
    if !super::is_model(name) {
        return Err(Diagnostic::error(named_at, format!("`{name}` is not a kind of mesh that can be read"))
            .hint("the name must end in .obj or .3ds"));
    }
    Ok(Model::read(name, Some(named_at), loader)?.finish(gamma, loader, settings))
}

impl Model {
    fn read(name: &str, named_at: Option<Span>, loader: &mut Loader) -> Result<Model> {
        let model = if name.to_lowercase().ends_with(".obj") {
            obj::read(name, named_at, loader)
        } else {
            three_ds::read(name, named_at, loader)
        }?;
        loader.limits.triangles.check(model.mesh.faces.len()).map_err(|error| error.at(named_at))?;
        let fault = match () {
            _ if model.mesh.faces.is_empty() => "has no faces",
            _ if !model.mesh.vertices.iter().all(|vertex| vertex.is_finite()) => {
                "has a corner that is not a number"
            }
            _ => return Ok(model),
        };
        Err(Diagnostic::error(named_at, format!("`{name}` {fault}"))
            .hint("it may be cut short or damaged: export it again"))
    }

    fn finish(
        mut self,
        gamma: Option<Gamma>,
        loader: &mut Loader,
        settings: &Settings,
    ) -> (Shape, Vec<Arc<Texture>>) {
        let mesh = &mut self.mesh;
        orientation::weld(mesh);
        let neighbours = orientation::neighbours(&mesh.faces);
        let (flips, is_closed) = orientation::outward(mesh, &neighbours);
        smoothing::add_normals(mesh, &neighbours, &flips, settings.reading.crease);
        orientation::flip(mesh, &flips);
        mesh.inside_vector = is_closed.then_some(Vec3::Y);
        let textures =
            self.materials.iter().map(|material| material.texture(gamma, loader, self.span)).collect();
        (Shape::Mesh(Arc::new(Mesh::new(self.mesh, &loader.cancel))), textures)
    }
}

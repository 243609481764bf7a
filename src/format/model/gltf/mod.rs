//! glTF 2.0: a tree of nodes that place meshes, cameras and lights.

mod accessor;
mod document;
mod material;
mod mesh;
mod nodes;
mod staging;
mod texture;

use std::sync::Arc;

use document::Document;
use gltf::json::{self, Index};
use rustc_hash::FxHashMap;

use super::Placed;
use crate::asset::Image;
use crate::format::environment;
use crate::math::{Affine, Bounds, Gamma, Vec3};
use crate::scene::settings::{EnvironmentChoice, Sky};
use crate::scene::{Body, Object, Operation, Scene, Settings};
use crate::source::{Diagnostic, File, Loader, Result, Span};

/// glTF is right-handed, with y up.
const TO_LEFT_HANDED: Affine = Affine::from_cols(Vec3::X, Vec3::Y, Vec3::NEG_Z, Vec3::ZERO);

pub fn is_gltf(file: &File) -> bool {
    matches!(&*crate::format::extension(&file.path), "gltf" | "glb" | "vrm")
}

struct Reader<'d, 'f> {
    document: &'d Document,
    loader: &'d mut Loader<'f>,
    /// What the scene's colours are in.
    gamma: Gamma,
    /// Where the objects count as written.
    span: Span,
    /// Each of these is read once, by its place in the file's list. `None` is an image that cannot be read.
    images: FxHashMap<usize, Option<Arc<Image>>>,
    meshes: FxHashMap<usize, mesh::Primitives>,
    /// Also by whether the mesh has vertex colours.
    materials: FxHashMap<(Option<usize>, bool), material::Material>,
    pixels: usize,
    triangles: usize,
}

/// The nodes of the file's scene, each with its transform to our world.
type Nodes = Vec<(Index<json::Node>, Affine)>;

/// A scene of the file alone. What it lacks, a camera or lights, is supplied.
pub fn read_scene(file: &File, loader: &mut Loader, settings: &Settings) -> Result<Scene> {
    let document = Document::read(file, loader)?;
    let (Placed { object, bounds, .. }, nodes) = placed(&document, document.span, Gamma::LINEAR, loader)?;
    let camera = staging::camera(&document, &nodes, &bounds, loader)?;
    let mut scene = Scene {
        camera: camera.unwrap_or_else(|| super::framing::camera(&bounds, settings)),
        ..Scene::default()
    };
    let lights = staging::lights(&document, &nodes, &bounds)?;
    let globals = &mut scene.globals;
    (globals.gamma, globals.max_depth) = (Some(Gamma::LINEAR), super::framing::TRACE_DEPTH);
    globals.settings.push(("method", "path".into()));
    if let Some(stops) =
        staging::exposure(&lights, &bounds).filter(|_| settings.picture.environment.is_none())
    {
        globals.settings.push(("exposure", stops.to_string()));
        let note = format!("this file's lights are as bright as real ones, so the `exposure` is {stops}");
        loader.report(Diagnostic::note(None, note));
    }
    if lights.is_empty() && settings.picture.environment.is_none() {
        environment::surround(&mut scene, &EnvironmentChoice::BuiltIn(Sky::Studio), loader)?;
    }
    scene
        .objects
        .extend(lights.into_iter().map(|light| Object::new(Body::Light(Arc::new(light)), document.span)));
    scene.objects.push(object);
    Ok(scene)
}

/// Its meshes, for `mesh { file "NAME" }` in a scene that works in this gamma.
pub fn read_object(file: &File, named_at: Span, gamma: Option<Gamma>, loader: &mut Loader) -> Result<Placed> {
    let read = |loader: &mut Loader| {
        placed(&Document::read(file, loader)?, named_at, gamma.unwrap_or(Gamma::Srgb), loader)
    };
    read(loader).map(|(placed, _)| placed).map_err(|error| error.at(named_at))
}

fn placed(document: &Document, span: Span, gamma: Gamma, loader: &mut Loader) -> Result<(Placed, Nodes)> {
    let (images, meshes, materials, pixels, triangles) = Default::default();
    let mut reader = Reader { document, loader, gamma, span, images, meshes, materials, pixels, triangles };
    let (transforms, mut objects, mut bounds) = (nodes::transforms(document)?, vec![], Bounds::EMPTY);
    let nodes: Nodes =
        nodes::shown(document)?.into_iter().map(|node| (node, transforms[node.value()])).collect();
    for (node, to_world) in &nodes {
        let node = document.get(*node)?;
        let Some(mesh) = node.mesh else { continue };
        // Joints place a skinned mesh, and its own node does not.
        let to_world = if node.skin.is_some() { Affine::IDENTITY } else { *to_world };
        let primitives = reader.mesh(mesh, node, &transforms)?;
        // Exporters hide a node by scaling it to nothing.
        if !to_world.inverse().is_finite() || primitives.objects.is_empty() {
            continue;
        }
        let mut object = Object::new(Body::Group(Operation::Union, primitives.objects), span);
        object.transform(&to_world);
        bounds = bounds.union(&primitives.bounds.transformed(&to_world));
        objects.push(object);
        reader.loader.may_go_on()?;
    }
    if objects.is_empty() || bounds.is_empty() {
        return Err(document
            .fault("has no faces")
            .hint("points and lines have no surface: export a polygon mesh"));
    }
    let object = Object::new(Body::Group(Operation::Union, Arc::new(objects)), span);
    Ok((Placed { object, triangles: reader.triangles, pixels: reader.pixels, bounds }, nodes))
}

impl Reader<'_, '_> {
    fn warn(&mut self, message: impl Into<String>) {
        self.loader.report(Diagnostic::warning(self.span, message));
    }
}

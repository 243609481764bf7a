//! Meshes from modelling programs, as whole scenes or as one object of a scene.
//!
//! The formats are right-handed. A model is put into POV-Ray's left-handed space with y up, so that it is not
//! seen mirrored.

mod framing;
pub mod gltf;
mod image;
mod material;
mod mtl;
mod obj;
mod orientation;
mod parts;
mod ply;
mod smoothing;
mod statement;
mod stl;
mod three_ds;
mod triangulation;

use std::sync::Arc;

use image::Images;
use material::Material;
use smoothing::Smoothing;
use statement::{Statement, statements};
use triangulation::MOST_CORNERS;

use super::foreign;
use crate::bvh::Bvh;
use crate::math::{Bounds, Gamma, Rgb, Vec3};
use crate::scene::{Body, Camera, Interior, Light, Object, Operation, Scene, Settings};
use crate::shape::{Mesh, MeshData, Shape};
use crate::source::{Diagnostic, File, FileId, Loader, Result, Severity, Span, decoded};

type Reader = fn(&File, &mut Loader) -> Result<Model>;

const READERS: [(&str, Reader); 4] =
    [("obj", obj::read), ("3ds", three_ds::read), ("stl", stl::read), ("ply", ply::read)];

/// By the extension, or else by the first words: pasted text has no name of its own.
fn reader(file: &File) -> Option<Reader> {
    let extension = super::extension(&file.path);
    if let Some((_, reader)) = READERS.iter().find(|(known, _)| *known == extension) {
        return Some(*reader);
    }
    let start = decoded(&file.bytes[..file.bytes.len().min(4096)]);
    let is_heading = |line: &Statement| matches!(line.peek(), Some("mtllib" | "usemtl" | "o" | "g"));
    let mut first = statements(FileId::default(), &start).find(|line| !is_heading(line))?;
    match first.next()? {
        _ if matches!(&*extension, "nff" | "rayn") => None,
        "v" if first.numbers::<3>().is_ok() && !start.contains('{') => Some(obj::read),
        "solid" if start.contains("facet") => Some(stl::read),
        "ply" if first.peek().is_none() => Some(ply::read),
        _ => None,
    }
}

pub fn is_model(file: &File) -> bool {
    reader(file).is_some()
}

/// A scene of the model alone. What the file lacks, a camera or lights, is supplied.
pub fn read(file: &File, loader: &mut Loader, settings: &Settings) -> Result<Scene> {
    let mut model = Model::read(file, None, loader)?;
    let (camera, lights, background) =
        (model.camera.take(), std::mem::take(&mut model.lights), model.background);
    let (span, gamma) = (model.span, Some(Gamma::LINEAR));
    let Placed { mut object, bounds, .. } = model.finish(span, gamma, loader, settings)?;
    let grey = Material::default().texture(false, gamma, &mut Images::new(span), loader);
    object.texture = Some(object.attach(Arc::new(grey)));

    let mut scene =
        Scene { camera: camera.unwrap_or_else(|| framing::camera(&bounds, settings)), ..Scene::default() };
    let is_unlit = lights.is_empty() && settings.picture.environment.is_none();
    let lights = if is_unlit { framing::lights(&bounds, &scene.camera) } else { lights };
    scene.objects.extend(lights.into_iter().map(|light| Object::new(Body::Light(Arc::new(light)), span)));
    scene.objects.push(object);
    scene.atmosphere.background.rgb = background.unwrap_or(framing::BACKDROP);
    (scene.atmosphere.background.transmit, scene.globals.gamma) = (0.0, gamma);
    scene.globals.max_depth = framing::TRACE_DEPTH;
    Ok(scene)
}

/// A model as an object, with what it counts towards the limits.
pub struct Placed {
    /// Faces with no material show the texture that is given to it.
    pub object: Object,
    pub triangles: usize,
    pub pixels: usize,
    bounds: Bounds,
}

/// For `mesh { file "NAME" }` in a scene that works in this gamma.
pub fn read_object(
    name: &str,
    named_at: Span,
    gamma: Option<Gamma>,
    loader: &mut Loader,
    settings: &Settings,
) -> Result<Placed> {
    let file = foreign::read_known(name, Some(named_at), loader)?;
    if gltf::is_gltf(&file) {
        return gltf::read_object(&file, named_at, gamma, loader);
    }
    Model::read(&file, Some(named_at), loader)?.finish(named_at, gamma, loader, settings)
}

/// The triangles of a PLY file, or else of an OBJ file, in the file's own right-handed space and with its own winding.
pub fn read_triangles(name: &str, is_ply: bool, named_at: Span, loader: &mut Loader) -> Result<MeshData> {
    let file = foreign::read_known(name, Some(named_at), loader)?;
    let reader = if is_ply { ply::read } else { obj::read_geometry };
    let mut model = Model::read_by(reader, &file, Some(named_at), loader)?;
    model.mend_attributes(None);
    let mut mesh = MeshData { colors: vec![], color_faces: vec![], texture_faces: vec![], ..model.mesh };
    mesh.vertices
        .iter_mut()
        .chain(&mut mesh.normals)
        .for_each(|vector| *vector = from_y_up(vector.to_array()));
    let faces = [&mut mesh.faces, &mut mesh.normal_faces, &mut mesh.uv_faces];
    faces.into_iter().flatten().for_each(|face| face.swap(1, 2));
    Ok(mesh)
}

/// The place of what a corner does not have.
const NONE: u32 = u32::MAX;

/// Places in the mesh's lists.
#[derive(Clone, Copy)]
struct Corner {
    vertex: u32,
    normal: u32,
    uv: u32,
    color: u32,
}

impl Corner {
    fn at(vertex: u32) -> Corner {
        Corner { vertex, normal: NONE, uv: NONE, color: NONE }
    }
}

/// What a file holds. Each of the mesh's lists of faces is as long as `faces`, and its colours are sRGB.
#[derive(Default)]
struct Model {
    mesh: MeshData,
    /// Of each face.
    smoothing: Vec<Smoothing>,
    /// `None` for one that is named and not defined.
    materials: Vec<Option<Material>>,
    camera: Option<Camera>,
    lights: Vec<Light>,
    background: Option<Rgb>,
    /// The start of the file.
    span: Span,
}

/// Each of these two changes the hand of the axes, and so turns faces inside out.
fn from_y_up([x, y, z]: [f64; 3]) -> Vec3 {
    Vec3::new(x, y, -z)
}

fn from_z_up([x, y, z]: [f64; 3]) -> Vec3 {
    Vec3::new(x, z, y)
}

fn damaged(file: &File, fault: &str) -> Box<Diagnostic> {
    Diagnostic::general(format!("`{}` {fault}", file.path)).hint("copy or export it again")
}

/// For what the model can do without. The page can still ask for a missing file.
fn as_warning(error: Diagnostic, consequence: &str) -> Box<Diagnostic> {
    let message = format!("{}, so {consequence}", error.message);
    Box::new(Diagnostic { severity: Severity::Warning, message, ..error })
}

impl Model {
    fn read(file: &File, named_at: Option<Span>, loader: &mut Loader) -> Result<Model> {
        let name = &file.path;
        let reader = reader(file).ok_or_else(|| {
            Diagnostic::error(named_at, format!("`{name}` is not a kind of mesh that can be read"))
                .hint("the name must end in .gltf, .glb, .obj, .3ds, .stl or .ply")
        })?;
        Model::read_by(reader, file, named_at, loader)
    }

    fn read_by(reader: Reader, file: &File, named_at: Option<Span>, loader: &mut Loader) -> Result<Model> {
        let name = &file.path;
        let model = reader(file, loader).map_err(|error| error.at(named_at))?;
        if model.mesh.faces.is_empty() {
            let hint = match model.mesh.vertices.is_empty() {
                true => "it may be cut short or damaged: export it again",
                false => {
                    "points and curves have no surface: make a polygon mesh of them, in MeshLab or the program that they came from"
                }
            };
            return Err(Diagnostic::error(named_at, format!("`{name}` has no faces")).hint(hint));
        }
        Ok(model)
    }

    /// A binary file has no lines, but its textures are looked for beside it.
    fn of_binary(file: &File, loader: &mut Loader) -> Model {
        Model { span: Span::new(loader.sources.add(&file.path, b""), 0, 0), ..Model::default() }
    }

    /// Adds a polygon, whose corners are in the file's order, as triangles.
    fn add_face(
        &mut self,
        corners: &[Corner],
        material: Option<u32>,
        smoothing: Smoothing,
        span: Option<Span>,
        loader: &mut Loader,
    ) -> Result<()> {
        if corners.len() > MOST_CORNERS {
            return Err(Diagnostic::error(span, format!("a face can have at most {MOST_CORNERS} corners"))
                .hint("export the model as triangles"));
        }
        let mesh = &mut self.mesh;
        let point = |place: usize| mesh.vertices[corners[place].vertex as usize];
        if corners.len() < 3 || !(0..corners.len()).all(|place| point(place).is_finite()) {
            let fault =
                if corners.len() < 3 { "fewer than three corners" } else { "a corner that is not a number" };
            loader.report(Diagnostic::warning(span, format!("faces with {fault} are left out")));
            return Ok(());
        }
        loader
            .limits
            .triangles
            .check(mesh.faces.len() + corners.len() - 2)
            .map_err(|error| error.at(span))?;
        let has_normal = |corner: &Corner| {
            mesh.normals.get(corner.normal as usize).is_some_and(|normal| normal.try_normalize().is_some())
        };
        let has_normals = corners.iter().all(has_normal);
        triangulation::triangulate(corners.len(), point, |[a, b, c]| {
            // The change of hand turned the face inside out.
            let triangle = [corners[a], corners[c], corners[b]];
            mesh.faces.push(triangle.map(|corner| corner.vertex));
            mesh.normal_faces.push(triangle.map(|corner| if has_normals { corner.normal } else { NONE }));
            mesh.uv_faces.push(triangle.map(|corner| corner.uv));
            mesh.color_faces.push(triangle.map(|corner| corner.color));
            mesh.texture_faces.push([material.unwrap_or(NONE); 3]);
            self.smoothing.push(smoothing);
        });
        loader.may_go_on().map_err(|error| error.at(span))
    }

    fn finish(
        mut self,
        span: Span,
        gamma: Option<Gamma>,
        loader: &mut Loader,
        settings: &Settings,
    ) -> Result<Placed> {
        loader
            .limits
            .check_memory(Bvh::bytes_to_build(self.mesh.faces.len()))
            .map_err(|error| error.at(span))?;
        self.mend_attributes(gamma);
        let (mut mesh, mut images) = (self.mesh, Images::new(self.span));
        let written = orientation::weld(&mut mesh);
        let neighbours = orientation::neighbours(&mesh.faces);
        let (flips, is_closed) = orientation::outward(&mesh, &neighbours);
        let rules =
            smoothing::Rules { groups: &self.smoothing, written: &written, crease: settings.reading.crease };
        smoothing::add_normals(&mut mesh, &neighbours, &flips, &rules);
        orientation::flip(&mut mesh, &flips);
        mesh.inside_vector = is_closed.then_some(Vec3::Y);
        drop((written, neighbours));

        let mut textures = vec![];
        for material in &self.materials {
            loader.cancel.check()?;
            let material = material.clone().unwrap_or_default();
            textures.push(Arc::new(material.texture(!mesh.colors.is_empty(), gamma, &mut images, loader)));
        }
        let (textures, triangles, mut bounds) = (Arc::<[_]>::from(textures), mesh.faces.len(), Bounds::EMPTY);
        let ior = |place: u32| {
            self.materials.get(place as usize).and_then(Option::as_ref).map_or(1.0, |material| material.ior)
        };
        let mut objects = vec![];
        for (ior, mesh) in parts::by_ior(mesh, ior) {
            let shape = Shape::Mesh(Arc::new(Mesh::new(mesh, &loader.cancel)));
            bounds = bounds.union(&shape.primitive().bounds());
            let mut object = Object::new(Body::Shape(shape), span);
            object.extras_mut().part_textures = textures.clone();
            object.extras_mut().interior =
                (ior != 1.0).then(|| object.attach(Arc::new(Interior { ior, ..Interior::default() })));
            objects.push(object);
        }
        let object = match <[Object; 1]>::try_from(objects) {
            Ok([only]) => only,
            Err(objects) => Object::new(Body::Group(Operation::Union, Arc::new(objects)), span),
        };
        Ok(Placed { object, triangles, pixels: images.pixels, bounds })
    }

    /// Replaces numbers that are not finite, brings colours into the scene's gamma, gives coloured faces a
    /// material that shows them, and drops the lists that no face uses.
    fn mend_attributes(&mut self, gamma: Option<Gamma>) {
        let mesh = &mut self.mesh;
        let sound = mesh.vertices[mesh.faces[0][0] as usize];
        mesh.vertices.iter_mut().filter(|vertex| !vertex.is_finite()).for_each(|vertex| *vertex = sound);
        mesh.uvs.iter_mut().filter(|uv| !uv.is_finite()).for_each(|uv| *uv = Default::default());
        let level = |level: f64| match level.is_finite() && level > 0.0 {
            true => gamma.map_or(level, |gamma| Gamma::Srgb.convert(gamma, level)),
            false => 0.0,
        };
        mesh.colors.iter_mut().for_each(|color| *color = color.map(level));

        let (grey, plain) = (mesh.colors.len() as u32, self.materials.len() as u32);
        for (colors, textures) in mesh.color_faces.iter_mut().zip(&mut mesh.texture_faces) {
            let is_colored = *colors != MeshData::NONE;
            if is_colored {
                *colors = colors.map(|color| color.min(grey));
            }
            if self.materials.get(textures[0] as usize).is_none_or(Option::is_none) {
                *textures = [if is_colored { plain } else { NONE }; 3];
            }
        }
        if grey > 0 {
            mesh.colors.push(Material::GREY);
            self.materials.push(Some(Material { diffuse: Rgb::WHITE, ..Material::default() }));
        }
        for faces in [&mut mesh.uv_faces, &mut mesh.color_faces, &mut mesh.texture_faces] {
            if faces.iter().all(|face| *face == MeshData::NONE) {
                *faces = vec![];
            }
        }
    }
}

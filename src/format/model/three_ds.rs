//! 3D Studio's binary format: nested chunks, each a 2-byte kind and a 4-byte length. Objects are read as the
//! editor stored them, in world space with z up; keyframes are not.

use super::material::Material;
use super::{Model, framing};
use crate::math::{Rgb, Vec2, Vec3, tan};
use crate::scene::{Beam, Edge, Light};
use crate::shape::MeshData;
use crate::source::{Diagnostic, Loader, Result, Span};

mod kind {
    pub const MAIN: u16 = 0x4d4d;
    pub const EDITOR: u16 = 0x3d3d;
    pub const BACKGROUND: u16 = 0x1200;
    pub const USE_BACKGROUND: u16 = 0x1201;
    pub const OBJECT: u16 = 0x4000;
    pub const MESH: u16 = 0x4100;
    pub const VERTICES: u16 = 0x4110;
    pub const FACES: u16 = 0x4120;
    pub const FACE_MATERIAL: u16 = 0x4130;
    pub const UVS: u16 = 0x4140;
    pub const LIGHT: u16 = 0x4600;
    pub const SPOT: u16 = 0x4610;
    pub const LIGHT_OFF: u16 = 0x4620;
    pub const CAMERA: u16 = 0x4700;
    pub const MATERIAL: u16 = 0xafff;
    pub const NAME: u16 = 0xa000;
    pub const DIFFUSE: u16 = 0xa020;
    pub const SPECULAR: u16 = 0xa030;
    pub const SHININESS: u16 = 0xa040;
    pub const SHINE_STRENGTH: u16 = 0xa041;
    pub const TRANSPARENCY: u16 = 0xa050;
    pub const TEXTURE: u16 = 0xa200;
    pub const FILE_NAME: u16 = 0xa300;
    pub const KEYFRAMES: u16 = 0xb000;
    pub const OBJECT_NODE: u16 = 0xb002;
}

/// What is left of a chunk. A read past its end gives `None`.
#[derive(Clone, Copy)]
struct Bytes<'a>(&'a [u8]);

impl<'a> Bytes<'a> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    fn word(&mut self) -> Option<u16> {
        self.take().map(u16::from_le_bytes)
    }

    fn number(&mut self) -> Option<f64> {
        self.take().map(|bytes| f32::from_le_bytes(bytes).into()).filter(|number: &f64| number.is_finite())
    }

    /// Swapping y and z turns both the up axis and the hand.
    fn point(&mut self) -> Option<Vec3> {
        let (x, y, z) = (self.number()?, self.number()?, self.number()?);
        Some(Vec3::new(x, z, y))
    }

    fn name(&mut self) -> Option<String> {
        let name = self.0.split_off(..=self.0.iter().position(|byte| *byte == 0)?)?;
        Some(name[..name.len() - 1].iter().copied().map(char::from).collect())
    }

    /// A count, then that many items.
    fn list<T>(&mut self, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.word()?).map(|_| item(self)).collect()
    }

    fn chunk(&mut self) -> Option<(u16, Bytes<'a>)> {
        let (kind, length) = (self.word()?, u32::from_le_bytes(self.take()?));
        Some((kind, Bytes(self.0.split_off(..(length as usize).checked_sub(6)?)?)))
    }

    fn chunks(mut self) -> Option<Chunks<'a>> {
        std::iter::from_fn(|| (!self.0.is_empty()).then(|| self.chunk())).collect::<Option<_>>().map(Chunks)
    }
}

struct Chunks<'a>(Vec<(u16, Bytes<'a>)>);

impl<'a> Chunks<'a> {
    fn all(&self, wanted: u16) -> impl Iterator<Item = Bytes<'a>> {
        self.0.iter().filter(move |(kind, _)| *kind == wanted).map(|(_, bytes)| *bytes)
    }

    fn first(&self, wanted: u16) -> Option<Bytes<'a>> {
        self.all(wanted).next()
    }

    fn inside(&self, wanted: u16) -> Option<Chunks<'a>> {
        self.first(wanted)?.chunks()
    }

    fn color(&self) -> Option<Rgb> {
        self.0.iter().find_map(|&(kind, mut bytes)| match kind {
            0x10 | 0x13 => Some(Rgb::new(bytes.number()?, bytes.number()?, bytes.number()?)),
            0x11 | 0x12 => Some(Rgb::from_array(bytes.take()?.map(|level| f64::from(level) / 255.0))),
            _ => None,
        })
    }

    fn share(&self) -> Option<f64> {
        self.first(0x30)
            .and_then(|mut bytes| Some(f64::from(bytes.word()?) / 100.0))
            .or_else(|| self.first(0x31)?.number())
    }
}

pub fn read(name: &str, named_at: Option<Span>, loader: &mut Loader) -> Result<Model> {
    let file = loader.read(name, named_at)?;
    let fault =
        |what: &str| Diagnostic::error(named_at, format!("`{name}` {what}")).hint("copy or export it again");
    if !file.bytes.starts_with(&kind::MAIN.to_le_bytes()) {
        return Err(fault("is not a 3D Studio file"));
    }
    let (_, main) = Bytes(&file.bytes).chunk().ok_or_else(|| fault("is cut short"))?;
    // A binary file has no lines, but its textures are looked for beside it.
    let span = Span::new(loader.sources.add(&file.path, b""), 0, 0);
    let (model, has_copies) = model(main).ok_or_else(|| fault("is damaged"))?;
    if has_copies {
        loader.report(Diagnostic::warning(
            named_at,
            format!("the keyframes of `{name}` place copies of its objects, which are left out"),
        ));
    }
    Ok(Model { span, ..model })
}

/// With whether the keyframes place more objects than there are.
fn model(main: Bytes) -> Option<(Model, bool)> {
    let (main, mut model, mut names, mut meshes) = (main.chunks()?, Model::default(), vec![], 0);
    let editor = main.inside(kind::EDITOR)?;
    for chunks in editor.all(kind::MATERIAL).map(Bytes::chunks) {
        let chunks = chunks?;
        names.push(chunks.first(kind::NAME)?.name()?);
        model.materials.push(material(&chunks));
    }
    model.background =
        editor.first(kind::USE_BACKGROUND).and_then(|_| editor.inside(kind::BACKGROUND)?.color()).map(linear);
    for mut object in editor.all(kind::OBJECT) {
        object.name()?;
        for (kind, mut bytes) in object.chunks()?.0 {
            match kind {
                kind::MESH => {
                    add_mesh(&bytes.chunks()?, &names, &mut model.mesh)?;
                    meshes += 1;
                }
                kind::LIGHT => model.lights.extend(light(bytes)?),
                kind::CAMERA if model.camera.is_none() => {
                    let (location, target, roll, lens) =
                        (bytes.point()?, bytes.point()?, bytes.number()?, bytes.number()?);
                    // The view is 2400 / lens degrees wide, on a screen of 4:3.
                    let spread = 0.75 * tan((1200.0 / lens).clamp(0.5, 85.0).to_radians());
                    model.camera = Some(framing::aimed(location, target, roll.to_radians(), spread));
                }
                _ => {}
            }
        }
    }
    let nodes =
        main.inside(kind::KEYFRAMES).map_or(vec![], |keyframes| keyframes.all(kind::OBJECT_NODE).collect());
    let is_dummy = |node: &Bytes| node.0.windows(8).any(|name| name == b"$$$DUMMY");
    Some((model, nodes.iter().filter(|node| !is_dummy(node)).count() > meshes))
}

/// The file's colours are as a screen shows them.
fn linear(color: Rgb) -> Rgb {
    color.map(|level| crate::math::Gamma::Srgb.decode(level))
}

fn material(chunks: &Chunks) -> Material {
    let color = |kind| chunks.inside(kind)?.color().map(linear);
    let share = |kind| chunks.inside(kind)?.share();
    Material {
        color: color(kind::DIFFUSE).unwrap_or(Material::default().color),
        specular: color(kind::SPECULAR).map_or(0.0, Rgb::grey) * share(kind::SHINE_STRENGTH).unwrap_or(1.0),
        exponent: 4.0 * crate::math::pow(2.0, 10.0 * share(kind::SHININESS).unwrap_or(0.3).min(1.0)),
        transmit: share(kind::TRANSPARENCY).unwrap_or(0.0),
        image: chunks.inside(kind::TEXTURE).and_then(|texture| texture.first(kind::FILE_NAME)?.name()),
    }
}

/// The inner `None` is a light that is switched off.
fn light(mut bytes: Bytes) -> Option<Option<Light>> {
    let (position, chunks) = (bytes.point()?, bytes.chunks()?);
    let mut light = Light::point(position, chunks.color().unwrap_or(Rgb::WHITE));
    if let Some(mut spot) = chunks.first(kind::SPOT) {
        light.point_at = spot.point()?;
        light.beam =
            Beam::Spot(Edge { radius: spot.number()? / 2.0, falloff: spot.number()? / 2.0, tightness: 0.0 });
    }
    Some(chunks.first(kind::LIGHT_OFF).is_none().then_some(light))
}

fn add_mesh(chunks: &Chunks, materials: &[String], mesh: &mut MeshData) -> Option<()> {
    let (Some(mut vertices), Some(mut rest)) = (chunks.first(kind::VERTICES), chunks.first(kind::FACES))
    else {
        return Some(());
    };
    let vertices = vertices.list(Bytes::point)?;
    let uvs = chunks
        .first(kind::UVS)
        .map_or(Some(vec![]), |mut uvs| uvs.list(|uv| Some(Vec2::new(uv.number()?, uv.number()?))))?;
    let faces = rest.list(|face| Some([face.word()?, face.word()?, face.word()?, face.word()?]))?;
    let mut textures = vec![MeshData::NONE; faces.len()];
    for mut group in rest.chunks()?.all(kind::FACE_MATERIAL) {
        let name = group.name()?;
        let texture = materials
            .iter()
            .position(|known| *known == name)
            .map_or(MeshData::NONE, |index| [index as u32; 3]);
        for face in group.list(Bytes::word)? {
            *textures.get_mut(usize::from(face))? = texture;
        }
    }
    for [a, b, c, _] in faces {
        let from = |start: usize| [a, c, b].map(|index| start as u32 + u32::from(index));
        (usize::from(a.max(b).max(c)) < vertices.len()).then_some(())?;
        mesh.faces.push(from(mesh.vertices.len()));
        mesh.uv_faces.push(if uvs.len() == vertices.len() { from(mesh.uvs.len()) } else { MeshData::NONE });
    }
    mesh.vertices.extend(vertices);
    mesh.uvs.extend(uvs);
    mesh.texture_faces.extend(textures);
    Some(())
}

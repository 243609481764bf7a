//! 3D Studio's binary format: nested chunks, each a 2-byte kind and a 4-byte length. Objects are read as the
//! editor stored them, in world space with z up; keyframes are not.

use super::image::TextureMap;
use super::material::{Maps, Material};
use super::smoothing::Smoothing;
use super::{Corner, Model, NONE, damaged, framing, from_z_up};
use crate::math::{Rgb, Vec2, Vec3, tan};
use crate::scene::{Beam, Edge, Light};
use crate::source::{Diagnostic, File, Loader, Result, Span};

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
    pub const SMOOTHING: u16 = 0x4150;
    pub const LIGHT: u16 = 0x4600;
    pub const SPOT: u16 = 0x4610;
    pub const LIGHT_OFF: u16 = 0x4620;
    pub const MULTIPLIER: u16 = 0x465b;
    pub const CAMERA: u16 = 0x4700;
    pub const MATERIAL: u16 = 0xafff;
    pub const NAME: u16 = 0xa000;
    pub const DIFFUSE: u16 = 0xa020;
    pub const SPECULAR: u16 = 0xa030;
    pub const SHININESS: u16 = 0xa040;
    pub const SHINE_STRENGTH: u16 = 0xa041;
    pub const TRANSPARENCY: u16 = 0xa050;
    pub const SELF_ILLUMINATION: u16 = 0xa084;
    pub const TEXTURE: u16 = 0xa200;
    pub const SPECULAR_MAP: u16 = 0xa204;
    pub const OPACITY_MAP: u16 = 0xa210;
    pub const BUMP_MAP: u16 = 0xa230;
    pub const FILE_NAME: u16 = 0xa300;
    pub const TILING: u16 = 0xa351;
    pub const SCALE: [u16; 2] = [0xa354, 0xa356];
    pub const OFFSET: [u16; 2] = [0xa358, 0xa35a];
    pub const ROTATION: u16 = 0xa35c;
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

    fn point(&mut self) -> Option<Vec3> {
        Some(from_z_up([self.number()?, self.number()?, self.number()?]))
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

    fn number(&self, wanted: u16) -> Option<f64> {
        self.first(wanted)?.number()
    }

    fn share(&self) -> Option<f64> {
        self.first(0x30)
            .and_then(|mut bytes| Some(f64::from(bytes.word()?) / 100.0))
            .or_else(|| self.number(0x31))
    }
}

pub fn read(file: &File, loader: &mut Loader) -> Result<Model> {
    if !file.bytes.starts_with(&kind::MAIN.to_le_bytes()) {
        return Err(damaged(file, "is not a 3D Studio file"));
    }
    let (_, main) = Bytes(&file.bytes).chunk().ok_or_else(|| damaged(file, "is cut short"))?;
    let (mut model, mut faces) = (Model::of_binary(file, loader), vec![]);
    let has_copies = read_chunks(main, &mut model, &mut faces).ok_or_else(|| damaged(file, "is damaged"))?;
    for Face { corners, material, smoothing } in faces {
        model.add_face(&corners, material, smoothing, None, loader)?;
    }
    if has_copies {
        let message =
            format!("the keyframes of `{}` place copies of its objects, which are left out", file.path);
        loader.report(Diagnostic::warning(None, message));
    }
    Ok(model)
}

struct Face {
    corners: [Corner; 3],
    material: Option<u32>,
    smoothing: Smoothing,
}

/// Returns whether the keyframes place more objects than there are.
fn read_chunks(main: Bytes, model: &mut Model, faces: &mut Vec<Face>) -> Option<bool> {
    let (main, mut names, mut meshes) = (main.chunks()?, vec![], 0);
    let editor = main.inside(kind::EDITOR)?;
    for chunks in editor.all(kind::MATERIAL).map(Bytes::chunks) {
        let chunks = chunks?;
        names.push(chunks.first(kind::NAME)?.name()?);
        model.materials.push(Some(material(&chunks, model.span)));
    }
    model.background =
        editor.first(kind::USE_BACKGROUND).and_then(|_| editor.inside(kind::BACKGROUND)?.color()).map(linear);
    for mut object in editor.all(kind::OBJECT) {
        object.name()?;
        for (kind, mut bytes) in object.chunks()?.0 {
            match kind {
                kind::MESH => {
                    add_mesh(&bytes.chunks()?, &names, model, faces)?;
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
    Some(nodes.iter().filter(|node| !is_dummy(node)).count() > meshes)
}

/// The file's colours are as a screen shows them.
fn linear(color: Rgb) -> Rgb {
    color.map(|level| crate::math::Gamma::Srgb.decode(level))
}

fn material(chunks: &Chunks, span: Span) -> Material {
    let color = |kind| chunks.inside(kind)?.color().map(linear);
    let share = |kind| chunks.inside(kind)?.share();
    let map = |kind| texture_map(&chunks.inside(kind)?, span);
    // A texture takes the place of the diffuse colour.
    let (texture, plain) = (map(kind::TEXTURE), color(kind::DIFFUSE).unwrap_or(Material::GREY));
    let glow = share(kind::SELF_ILLUMINATION).unwrap_or(0.0).clamp(0.0, 1.0);
    let diffuse = if texture.is_some() { Rgb::WHITE } else { plain };
    Material {
        diffuse: diffuse * (1.0 - glow),
        unmapped: Some(plain),
        emission: diffuse * glow,
        specular: color(kind::SPECULAR).unwrap_or(Rgb::BLACK) * share(kind::SHINE_STRENGTH).unwrap_or(1.0),
        exponent: 4.0 * crate::math::pow(2.0, 10.0 * share(kind::SHININESS).unwrap_or(0.3).min(1.0)),
        transmit: share(kind::TRANSPARENCY).unwrap_or(0.0).clamp(0.0, 1.0),
        maps: Maps {
            emission: texture.clone().filter(|_| glow > 0.0),
            diffuse: texture,
            specular: map(kind::SPECULAR_MAP),
            opacity: map(kind::OPACITY_MAP),
            bump: map(kind::BUMP_MAP),
            normal: None,
        },
        ..Material::default()
    }
}

fn texture_map(chunks: &Chunks, span: Span) -> Option<TextureMap> {
    const MIRRORED: u16 = 0x2;
    const NOT_TILED: u16 = 0x10;
    let name = chunks.first(kind::FILE_NAME)?.name().filter(|name| !name.is_empty())?;
    let pair = |kinds: [u16; 2], usual| {
        Vec2::from(kinds.map(|kind| chunks.number(kind).filter(|number| *number != 0.0).unwrap_or(usual)))
    };
    let tiling = chunks.first(kind::TILING).and_then(|mut bytes| bytes.word()).unwrap_or(0);
    let is_turned = chunks.number(kind::ROTATION).is_some_and(|angle| angle != 0.0);
    let left_out = [(tiling & MIRRORED != 0, "mirroring"), (is_turned, "rotation")];
    Some(TextureMap {
        scale: pair(kind::SCALE, 1.0),
        offset: pair(kind::OFFSET, 0.0),
        is_once: tiling & NOT_TILED != 0,
        strength: chunks.share().unwrap_or(1.0),
        left_out: left_out.iter().filter(|(is_used, _)| *is_used).map(|(_, what)| what.to_string()).collect(),
        ..TextureMap::new(&name, span)
    })
}

/// The inner `None` is a light that is switched off.
fn light(mut bytes: Bytes) -> Option<Option<Light>> {
    let (position, chunks) = (bytes.point()?, bytes.chunks()?);
    let color = chunks.color().unwrap_or(Rgb::WHITE) * chunks.number(kind::MULTIPLIER).unwrap_or(1.0);
    let mut light = Light::point(position, color);
    if let Some(mut spot) = chunks.first(kind::SPOT) {
        light.point_at = spot.point()?;
        light.beam =
            Beam::Spot(Edge { radius: spot.number()? / 2.0, falloff: spot.number()? / 2.0, tightness: 0.0 });
    }
    Some(chunks.first(kind::LIGHT_OFF).is_none().then_some(light))
}

fn add_mesh(
    chunks: &Chunks,
    materials: &[String],
    model: &mut Model,
    all_faces: &mut Vec<Face>,
) -> Option<()> {
    let (Some(mut vertices), Some(mut rest)) = (chunks.first(kind::VERTICES), chunks.first(kind::FACES))
    else {
        return Some(());
    };
    let vertices = vertices.list(Bytes::point)?;
    let uvs = chunks
        .first(kind::UVS)
        .map_or(Some(vec![]), |mut uvs| uvs.list(|uv| Some(Vec2::new(uv.number()?, uv.number()?))))?;
    let (mesh, mut faces) = (&mut model.mesh, vec![]);
    for [a, b, c, _] in rest.list(|face| Some([face.word()?, face.word()?, face.word()?, face.word()?]))? {
        (usize::from(a.max(b).max(c)) < vertices.len()).then_some(())?;
        let corners = [a, b, c].map(u32::from).map(|index| Corner {
            uv: if uvs.len() == vertices.len() { mesh.uvs.len() as u32 + index } else { NONE },
            ..Corner::at(mesh.vertices.len() as u32 + index)
        });
        faces.push(Face { corners, material: None, smoothing: Smoothing::ByAngle });
    }
    let rest = rest.chunks()?;
    for mut group in rest.all(kind::FACE_MATERIAL) {
        let name = group.name()?;
        let material = materials.iter().position(|known| *known == name).map(|place| place as u32);
        for face in group.list(Bytes::word)? {
            faces.get_mut(usize::from(face))?.material = material;
        }
    }
    for (face, groups) in
        faces.iter_mut().zip(rest.first(kind::SMOOTHING).map_or(&[][..], |bytes| bytes.0.as_chunks().0))
    {
        face.smoothing = Smoothing::Groups(u32::from_le_bytes(*groups));
    }
    mesh.vertices.extend(vertices);
    mesh.uvs.extend(uvs);
    all_faces.extend(faces);
    Some(())
}

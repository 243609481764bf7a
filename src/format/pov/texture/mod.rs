//! Textures and their parts: pigments, normals, finishes, maps and warps.

mod finish;
mod image;
mod layers;
mod map;
pub mod model;
mod normal;
mod pattern;
mod pigment;
mod potential;
mod warp;

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use self::image::image_source;
pub use layers::{edited, layered, texture};
pub use pattern::bare_pattern;
pub use pigment::{color_ramp, density, pigment};

use super::value::Value;
use super::{Parser, Word};
use crate::asset::Image;
use crate::field::pattern::Kind;
use crate::field::{Generator, MOST_COST, Map, Member, NoiseSettings, Normal, Pigment};
use crate::math::{Rgb, Rgbft, Vec2, Vec3};
use crate::scene::{Finish, Layer, Texture};
use crate::source::Result;

/// The default texture, and what is kept between textures.
#[derive(Default)]
pub struct State {
    /// From `#default`. Until then, the version chooses.
    default: Option<Arc<Texture>>,
    usual: UsualTextures,
    /// The generator that `global_settings` named.
    generator: Option<Generator>,
    /// By path.
    images: FxHashMap<String, Arc<Image>>,
    /// By the name that the scene gave.
    shaders: FxHashMap<String, crate::shader::Shader>,
}

/// Black with `ambient 0.1`, and since 3.8 white with `ambient 0`.
struct UsualTextures([Arc<Texture>; 2]);

impl Default for UsualTextures {
    fn default() -> UsualTextures {
        let finish = Arc::new(Finish { ambient: Rgb::BLACK, ..Finish::default() });
        UsualTextures([Arc::default(), Arc::new(Texture::plain(Rgbft::opaque(Rgb::WHITE), finish))])
    }
}

/// A declared pigment, normal, finish, density or map.
#[derive(Clone)]
pub enum Declared {
    Pigment(Arc<Pigment>),
    Density(Arc<Pigment>),
    Normal(Arc<Normal>),
    Finish(Arc<Finish>),
    Colors(Arc<Map<Rgbft>>),
    Pigments(Arc<Map<Pigment>>),
    Slopes(Arc<Map<Vec2>>),
    Normals(Arc<Map<Normal>>),
    Textures(Arc<Map<Texture>>),
}

impl Declared {
    /// As in "a pigment".
    pub fn kind(&self) -> &'static str {
        match self {
            Declared::Pigment(_) => "a pigment",
            Declared::Density(_) => "a density",
            Declared::Normal(_) => "a normal",
            Declared::Finish(_) => "a finish",
            Declared::Colors(_) => "a colour map",
            Declared::Pigments(_) => "a pigment or density map",
            Declared::Slopes(_) => "a slope map",
            Declared::Normals(_) => "a normal map",
            Declared::Textures(_) => "a texture map",
        }
    }
}

/// For `max_extent`: the pixels or voxels along each axis of the image or density file whose name comes next.
pub fn resolution(p: &mut Parser) -> Result<Option<Vec3>> {
    p.declared(|value| {
        let pattern = match value {
            Value::TexturePart(Declared::Pigment(pigment) | Declared::Density(pigment)) => &pigment.pattern,
            Value::TexturePart(Declared::Normal(normal)) => &normal.pattern,
            _ => return None,
        };
        match &pattern.kind {
            Kind::Picture(image) | Kind::Image(image) => Some(image.size().extend(0.0)),
            Kind::Density(density) => Some(density.voxels.size().map(|size| size as f64).into()),
            _ => None,
        }
    })
}

/// Takes the next name if it stands for one of these kinds of part.
macro_rules! named {
    ($p:expr, $($kind:ident)|+) => {
        $p.declared(|value| {
            use $crate::format::pov::{texture::Declared, value::Value};
            if let Value::TexturePart($(Declared::$kind(part))|+) = value { Some(part.clone()) } else { None }
        })
    };
}
use named;

/// The right-hand side of a declaration, if the keyword that was just taken starts a part of a texture.
pub fn declaration(p: &mut Parser, word: Word) -> Result<Option<Declared>> {
    Ok(Some(match word {
        Word::Pigment => Declared::Pigment(Arc::new(pigment(p)?)),
        Word::Density => Declared::Density(Arc::new(density(p)?)),
        Word::Normal => Declared::Normal(normal(p)?),
        Word::Finish => Declared::Finish(finish::block(p, default_layer(p).finish)?),
        Word::ColorMap => Declared::Colors(map::colors(p)?),
        Word::PigmentMap | Word::DensityMap => Declared::Pigments(pigment::map(p, word)?),
        Word::SlopeMap => Declared::Slopes(normal::slopes(p)?),
        Word::NormalMap => Declared::Normals(normal::map(p)?),
        Word::TextureMap => Declared::Textures(layers::map(p)?),
        _ => return Ok(None),
    }))
}

pub fn default_texture(p: &Parser) -> Arc<Texture> {
    p.textures.default.as_ref().unwrap_or(&p.textures.usual.0[usize::from(p.version >= 3.8)]).clone()
}

/// What a new pigment, normal or finish starts from.
fn default_layer(p: &Parser) -> Layer {
    default_texture(p).layers().and_then(<[Layer]>::last).cloned().unwrap_or_default()
}

/// A `texture {}`, `pigment {}`, `normal {}` or `finish {}` inside `#default`.
pub fn set_default(p: &mut Parser, word: Word) -> Result<()> {
    let texture = if word == Word::Texture { texture(p)? } else { edited(p, word, None)? };
    if texture.layers().is_none() {
        return Err(p.error("the default texture cannot be a patterned one"));
    }
    p.textures.default = Some(texture);
    Ok(())
}

/// A camera's `normal {}`.
pub fn normal(p: &mut Parser) -> Result<Arc<Normal>> {
    p.block(normal::fresh).map(Arc::new)
}

/// The value of `noise_generator` or `number_of_waves` in `global_settings`.
pub fn noise_setting(p: &mut Parser, word: Word) -> Result<()> {
    if word == Word::NoiseGenerator {
        p.textures.generator = Generator::numbered(p.count(1..=3)?.into());
    } else {
        p.world.scene.globals.noise.wave_count = p.count(1..=NoiseSettings::MOST_WAVES.into())? as u16;
    }
    Ok(())
}

/// The settings at this point of the text. Those at its end hold for the picture.
pub fn noise(p: &Parser) -> NoiseSettings {
    let usual = if p.version < 3.5 { Generator::Original } else { Generator::RangeCorrected };
    NoiseSettings { generator: p.textures.generator.unwrap_or(usual), ..p.world.scene.globals.noise }
}

/// Refuses a cost that only a loop can build up.
pub fn check_cost(p: &Parser, cost: f64) -> Result<()> {
    if cost <= MOST_COST {
        return Ok(());
    }
    Err(p
        .error("these patterns or functions are nested too deeply to be rendered")
        .hint("look for a loop that declares each one in terms of the one before"))
}

fn affordable<T: Member>(p: &Parser, part: T) -> Result<T> {
    check_cost(p, part.cost()).map(|()| part)
}

fn named_texture(p: &mut Parser) -> Result<Option<Arc<Texture>>> {
    p.declared(|value| if let Value::Texture(texture) = value { Some(texture.clone()) } else { None })
}

//! Textures and their parts: pigments, normals, finishes, maps and warps.

use std::sync::Arc;

use super::{Parser, Word};
use crate::field::{Normal, Pigment};
use crate::scene::Texture;
use crate::source::Result;

/// The default texture, and what is kept between textures.
#[derive(Default)]
pub struct State {}

/// A declared pigment, normal, finish, density or map.
#[derive(Clone)]
pub enum Declared {}

impl Declared {
    /// As in "a pigment".
    pub fn kind(&self) -> &'static str {
        match *self {}
    }
}

/// The right-hand side of a declaration, if the keyword that was just taken starts a part of a texture.
pub fn declaration(_p: &mut Parser, _word: Word) -> Result<Option<Declared>> {
    Ok(None)
}

/// One `texture {}`.
pub fn texture(p: &mut Parser) -> Result<Arc<Texture>> {
    Err(p.error("textures are not supported"))
}

/// One texture laid over another.
pub fn layered(p: &mut Parser, _under: Arc<Texture>, _over: Arc<Texture>) -> Result<Arc<Texture>> {
    Err(p.error("textures are not supported"))
}

/// A bare `pigment {}`, `normal {}` or `finish {}`, which edits an object's top layer or the default texture.
pub fn edited(p: &mut Parser, _word: Word, _texture: Option<Arc<Texture>>) -> Result<Arc<Texture>> {
    Err(p.error("textures are not supported"))
}

pub fn default_texture(_p: &Parser) -> Arc<Texture> {
    Arc::new(Texture::plain(Default::default(), Arc::default()))
}

/// A `texture {}`, `pigment {}`, `normal {}` or `finish {}` inside `#default`.
pub fn set_default(p: &mut Parser, _word: Word) -> Result<()> {
    Err(p.error("textures are not supported"))
}

/// A sky sphere's `pigment {}`.
pub fn pigment(p: &mut Parser) -> Result<Pigment> {
    Err(p.error("textures are not supported"))
}

/// A medium's `density {}`.
pub fn density(p: &mut Parser) -> Result<Pigment> {
    Err(p.error("textures are not supported"))
}

/// A rainbow's `color_map {}`, as a pigment that runs through it from x = 0 to 1.
pub fn color_ramp(p: &mut Parser) -> Result<Pigment> {
    Err(p.error("textures are not supported"))
}

/// A camera's `normal {}`.
pub fn normal(p: &mut Parser) -> Result<Arc<Normal>> {
    Err(p.error("textures are not supported"))
}

/// The value of `noise_generator` or `number_of_waves` in `global_settings`.
pub fn noise_setting(p: &mut Parser, _word: Word) -> Result<()> {
    p.float().map(drop)
}

//! The materials of both formats, which are Phong's, as textures.

use std::sync::Arc;

use crate::asset::Image;
use crate::field::pattern::Kind;
use crate::field::{ImageMap, Interpolation, Map, Palette, Pigment};
use crate::math::{Gamma, Rgb, Rgbft};
use crate::scene::{Finish, Layer, Texture};
use crate::source::{Diagnostic, Loader, Result, Span};

#[derive(Clone, Debug)]
pub struct Material {
    pub color: Rgb,
    pub specular: f64,
    /// Blinn's.
    pub exponent: f64,
    pub transmit: f64,
    pub image: Option<String>,
}

impl Default for Material {
    fn default() -> Material {
        Material { color: Rgb::splat(0.7), specular: 0.2, exponent: 60.0, transmit: 0.0, image: None }
    }
}

impl Material {
    /// An image that cannot be read is a warning, and the plain colour shows in its place.
    pub fn texture(&self, gamma: Option<Gamma>, loader: &mut Loader, span: Span) -> Arc<Texture> {
        let transmit = self.transmit.clamp(0.0, 1.0);
        let mut pigment = Pigment::plain(Rgbft { rgb: self.color, filter: 0.0, transmit });
        match self.image.as_ref().map(|name| mapped(name, transmit, gamma, loader, span)) {
            Some(Ok(image)) => pigment = image,
            Some(Err(error)) => loader.report(as_warning(*error, "the material's plain colour is used")),
            None => {}
        }
        let specular = if self.exponent >= 1.0 { self.specular } else { 0.0 };
        let finish = Finish {
            ambient: Rgb::splat(0.06),
            diffuse: 0.9,
            specular,
            specular_exponent: self.exponent,
            ..Finish::default()
        };
        Arc::new(Texture::Layers(vec![Layer { pigment, normal: None, finish: Arc::new(finish) }]))
    }
}

/// For a file that the model can do without. The page can still ask for it.
pub fn as_warning(error: Diagnostic, consequence: &str) -> Box<Diagnostic> {
    let mut warning = Diagnostic::warning(None, format!("{}, so {consequence}", error.message));
    (warning.hints, warning.missing_file) = (error.hints, error.missing_file);
    warning
}

/// Exporters write the path on their own machine, so the bare name is tried too.
fn mapped(name: &str, transmit: f64, gamma: Option<Gamma>, loader: &Loader, span: Span) -> Result<Pigment> {
    let bare = name.rsplit(['/', '\\']).next().unwrap_or(name);
    let file = loader.read(name, Some(span)).or_else(|_| loader.read(bare, Some(span)))?;
    let mut map = ImageMap::new(
        Arc::new(Image::decode(&file.bytes, &loader.limits)?),
        gamma.map(|gamma| (Gamma::Srgb, gamma)),
    );
    map.interpolation = Interpolation::Linear;
    if transmit > 0.0 {
        map.make_clear(None, false, transmit);
    }
    let (mut picture, mut by_uv) = (Pigment::default(), Pigment::default());
    picture.pattern.kind = Kind::Picture(Arc::new(map));
    (by_uv.pattern.kind, by_uv.palette) = (
        Kind::Uv,
        Map::new(vec![(0.0, picture)]).map(|map| Palette::Pigments(Arc::new(map))).unwrap_or_default(),
    );
    Ok(by_uv)
}

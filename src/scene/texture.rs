use std::sync::Arc;

use super::Finish;
use crate::field::{Normal, Pigment, Probe};
use crate::math::{Affine, Rgbft};

#[derive(Clone, Debug)]
pub enum Texture {
    /// The top layer comes last.
    Layers(Vec<Layer>),
}

#[derive(Clone, Debug, Default)]
pub struct Layer {
    pub pigment: Pigment,
    pub normal: Option<Arc<Normal>>,
    pub finish: Arc<Finish>,
}

impl Texture {
    pub fn plain(color: Rgbft, finish: Arc<Finish>) -> Texture {
        Texture::Layers(vec![Layer { pigment: Pigment::plain(color), normal: None, finish }])
    }

    /// The layers, if no pattern chooses between textures.
    pub fn layers(&self) -> Option<&[Layer]> {
        let Texture::Layers(layers) = self;
        Some(layers)
    }

    /// Calls `shade(weight, layers, probe)` for each stack of layers that shows at the point. Each is shaded
    /// in full, and the colours are blended.
    pub fn stacks<'t>(&'t self, probe: &Probe, shade: &mut dyn FnMut(f64, &'t [Layer], &Probe)) {
        let Texture::Layers(layers) = self;
        shade(1.0, layers, probe);
    }

    /// Whether any layer, anywhere in the texture, passes the test.
    pub fn any_layer(&self, test: &dyn Fn(&Layer) -> bool) -> bool {
        let Texture::Layers(layers) = self;
        layers.iter().any(test)
    }

    /// Whether it lets no light through anywhere.
    pub fn is_opaque(&self) -> bool {
        let Texture::Layers(layers) = self;
        layers.iter().any(|layer| layer.pigment.is_opaque())
    }

    /// Whether it is the same at every point, so that no transform matters.
    pub fn is_uniform(&self) -> bool {
        let is_uniform = |layer: &Layer| layer.normal.is_none() && layer.pigment.as_plain().is_some();
        self.layers().is_some_and(|layers| layers.iter().all(is_uniform))
    }

    /// Whether some part of it asks for the hit's texture coordinates.
    pub fn uses_uv(&self) -> bool {
        false
    }

    /// Moves every pattern in it.
    pub fn transform(&mut self, by: &Affine) {
        let Texture::Layers(layers) = self;
        layers.iter_mut().for_each(|layer| layer.pigment.transform(by));
    }
}

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Finish, Substance};
use crate::field::pattern::Kind;
use crate::field::{Map, Member, Normal, Pattern, Pigment, Probe};
use crate::math::{Affine, Rgb, Rgbft};

#[derive(Clone, Debug)]
pub enum Texture {
    /// The top layer comes last.
    Layers(Vec<Layer>),
    /// A pattern chooses among whole textures.
    Patterned(Box<Pattern>, Arc<Map<Texture>>),
}

#[derive(Clone, Debug, Default)]
pub struct Layer {
    pub pigment: Pigment,
    pub normal: Option<Arc<Normal>>,
    pub finish: Arc<Finish>,
}

impl Layer {
    /// A clear layer that adds the light `color`, times that of the `factors`.
    pub fn emitting(color: Rgb, factors: impl IntoIterator<Item = Pigment>) -> Layer {
        /// A layer emits in proportion to its opacity, and this much hides nothing that could be seen.
        const OPACITY: f64 = 1.0 / 4096.0;
        let pigment = Pigment::product(Rgbft { rgb: color, filter: 0.0, transmit: 1.0 - OPACITY }, factors);
        let finish = Arc::new(Finish { emission: Rgb::splat(1.0 / OPACITY), ..Finish::dark() });
        Layer { pigment, normal: None, finish }
    }

    fn has_roughness_map(&self) -> bool {
        self.finish.model.as_ref().is_some_and(|own| own.roughness_map.is_some())
    }

    pub fn is_opaque(&self) -> bool {
        self.pigment.is_opaque() && self.finish.substance() != Some(Substance::Dielectric)
    }
}

impl Default for Texture {
    fn default() -> Texture {
        Texture::Layers(vec![Layer::default()])
    }
}

impl Texture {
    pub fn plain(color: Rgbft, finish: Arc<Finish>) -> Texture {
        Texture::Layers(vec![Layer { pigment: Pigment::plain(color), normal: None, finish }])
    }

    /// That of a hole.
    pub fn clear() -> Texture {
        Texture::plain(Rgbft::CLEAR, Arc::new(Finish::dark()))
    }

    /// Goes from one member to the other as the grey of `weight` goes from the first key to the second.
    pub fn blend(weight: Arc<Pigment>, keys: [f64; 2], members: [Texture; 2]) -> Texture {
        let map = Map::new(keys.into_iter().zip(members).collect()).expect("there are two members");
        let pattern = Pattern { kind: Kind::Pigment(weight), ..Pattern::default() };
        Texture::Patterned(Box::new(pattern), Arc::new(map))
    }

    /// The layers, if no pattern chooses between textures.
    #[inline]
    pub fn layers(&self) -> Option<&[Layer]> {
        if let Texture::Layers(layers) = self { Some(layers) } else { None }
    }

    /// Calls `shade(weight, layers, probe)` for each stack of layers that shows at the point. Each is shaded
    /// in full, and the colours are blended.
    pub fn stacks<'t>(&'t self, probe: &Probe, shade: &mut dyn FnMut(f64, &'t [Layer], &Probe)) {
        self.weighted_stacks(1.0, probe, shade);
    }

    fn weighted_stacks<'t>(
        &'t self,
        weight: f64,
        probe: &Probe,
        shade: &mut dyn FnMut(f64, &'t [Layer], &Probe),
    ) {
        match self {
            Texture::Layers(layers) => shade(weight, layers, probe),
            Texture::Patterned(pattern, map) => {
                let frame = pattern.framed(probe.frame);
                let inner = Probe { point: pattern.warped(probe), frame: frame.as_ref(), ..*probe };
                pattern.choose(map.entries(), inner.point, probe, |share, member| {
                    member.weighted_stacks(weight * share, &inner, shade);
                });
            }
        }
    }

    /// Visits every layer, anywhere in the texture. Maps are shared, so those that were `seen` are passed over.
    pub fn each_layer(&self, seen: &mut FxHashSet<*const Map<Texture>>, visit: &mut dyn FnMut(&Layer)) {
        match self {
            Texture::Layers(layers) => layers.iter().for_each(visit),
            Texture::Patterned(_, map) if seen.insert(Arc::as_ptr(map)) => {
                map.entries().iter().for_each(|(_, member)| member.each_layer(seen, visit))
            }
            Texture::Patterned(..) => {}
        }
    }

    /// Whether it lets no light through anywhere.
    pub fn is_opaque(&self) -> bool {
        match self {
            Texture::Layers(layers) => layers.iter().any(Layer::is_opaque),
            Texture::Patterned(_, map) => map.is_opaque(),
        }
    }

    /// Whether it is the same at every point, so that no transform matters.
    pub fn is_uniform(&self) -> bool {
        let is_uniform = |layer: &Layer| {
            layer.normal.is_none() && layer.pigment.as_plain().is_some() && !layer.has_roughness_map()
        };
        self.layers().is_some_and(|layers| layers.iter().all(is_uniform))
    }

    /// Whether some part of it asks for the hit's texture coordinates, tangents or vertex colour.
    #[inline]
    pub fn uses_uv(&self) -> bool {
        let uses_uv = |layer: &Layer| {
            layer.pigment.uses_uv()
                || layer.has_roughness_map()
                || layer.normal.as_ref().is_some_and(|n| n.uses_uv())
        };
        match self {
            Texture::Layers(layers) => layers.iter().any(uses_uv),
            Texture::Patterned(pattern, map) => pattern.uses_uv() || map.uses_uv(),
        }
    }

    /// Moves every pattern in it.
    pub fn transform(&mut self, by: &Affine) {
        match self {
            Texture::Patterned(pattern, _) => pattern.transform(by),
            Texture::Layers(layers) => {
                for layer in layers {
                    layer.pigment.transform(by);
                    if let Some(normal) = &mut layer.normal {
                        Arc::make_mut(normal).transform(by);
                    }
                }
            }
        }
    }
}

impl Member for Texture {
    fn cost(&self) -> f64 {
        let cost = |layer: &Layer| layer.pigment.cost() + layer.normal.as_ref().map_or(0.0, |n| n.cost());
        match self {
            Texture::Layers(layers) => layers.iter().map(cost).sum(),
            Texture::Patterned(pattern, map) => pattern.cost(map.cost(pattern.is_average())),
        }
    }

    fn is_opaque(&self) -> bool {
        Texture::is_opaque(self)
    }

    fn uses_uv(&self) -> bool {
        Texture::uses_uv(self)
    }
}

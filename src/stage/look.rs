//! Which textures show at a hit.

use std::sync::Arc;

use super::{Spot, Stage, VolumeId};
use crate::field::{Contact, Probe};
use crate::math::{Affine, Vec2, Vec3};
use crate::scene::{Layer, Texture};
use crate::shape::Shape;
use crate::source::Span;

/// A texture in place.
#[derive(Clone, Debug)]
pub struct Coat {
    pub texture: Arc<Texture>,
    pub mapping: Mapping,
}

/// How a hit becomes a point in a texture's space.
#[derive(Clone, Debug)]
pub enum Mapping {
    /// The texture is the same everywhere.
    Uniform,
    World,
    Moved(Arc<Affine>),
    Uv,
}

/// All about a part that tracing does not need until the part is hit.
#[derive(Clone, Debug)]
pub struct Look {
    pub coat: Coat,
    pub rare: Option<Box<RareLook>>,
    pub volume: VolumeId,
    /// An index into the stage's lamp sets.
    pub lamp_set: u32,
    pub span: Span,
}

#[derive(Clone, Debug, Default)]
pub struct RareLook {
    /// Shown on the inner side.
    pub inner_coat: Option<Coat>,
    /// For a mesh's faces or a blob's components.
    pub part_textures: Option<(Arc<[Arc<Texture>]>, Mapping)>,
    /// A cut surface shows the coats of those of these parts that it cuts through.
    pub cutaway: Option<Arc<[u32]>>,
    /// The factor on the spacing of photons, if photons are shot at it.
    pub photon_target: Option<f64>,
}

type Shade<'s, 't> = dyn FnMut(f64, &'t [Layer], &Probe) + 's;

impl Look {
    /// Every texture of its own that may show on the part.
    pub fn textures(&self) -> impl Iterator<Item = &Texture> {
        let rare = self.rare.as_deref();
        let inner = rare.and_then(|rare| rare.inner_coat.as_ref()).map(|coat| &coat.texture);
        let parts =
            rare.and_then(|rare| rare.part_textures.as_ref()).into_iter().flat_map(|parts| parts.0.iter());
        [&self.coat.texture].into_iter().chain(inner).chain(parts).map(|texture| &**texture)
    }

    /// Each side looks the same all over.
    pub fn is_even(&self) -> bool {
        let is_even = |coat: &Coat| matches!(coat.mapping, Mapping::Uniform);
        is_even(&self.coat)
            && self.rare.as_ref().is_none_or(|rare| {
                rare.part_textures.is_none() && rare.cutaway.is_none() && rare.inner_coat.iter().all(is_even)
            })
    }

    pub fn photon_target(&self) -> Option<f64> {
        self.rare.as_ref()?.photon_target
    }

    /// The layers, if they look the same all over the part.
    #[inline]
    pub fn uniform_layers(&self) -> Option<&[Layer]> {
        self.coat
            .texture
            .layers()
            .filter(|_| matches!(self.coat.mapping, Mapping::Uniform) && self.rare.is_none())
    }
}

impl Stage {
    /// Calls `shade(weight, layers, probe)` for each stack of layers that shows at the spot.
    pub fn stacks<'t>(&'t self, spot: &Spot, shade: &mut Shade<'_, 't>) {
        let look = self.look(spot.hit.part);
        let Some(rare) = &look.rare else {
            return self.coat_stacks(&look.coat.texture, &look.coat.mapping, 1.0, spot, shade);
        };
        if let Some(coat) = rare.inner_coat.as_ref().filter(|_| !spot.is_outside) {
            return self.coat_stacks(&coat.texture, &coat.mapping, 1.0, spot, shade);
        }
        if let Some(parts) = &rare.cutaway {
            let cut =
                || parts.iter().filter(|part| self.geometry.parts[**part as usize].contains(spot.point));
            let count = cut().count();
            for coat in cut().map(|part| &self.look(*part).coat) {
                self.coat_stacks(&coat.texture, &coat.mapping, 1.0 / count as f64, spot, shade);
            }
            if count > 0 {
                return;
            }
        }
        let part = &self.geometry.parts[spot.hit.part as usize];
        let point = part.local_point(spot.point);
        part.shape.primitive().part_textures(&spot.hit.crossing, point, &mut |weight, index| {
            let own =
                rare.part_textures.as_ref().and_then(|(list, mapping)| Some((list.get(index?)?, mapping)));
            let (texture, mapping) = own.unwrap_or((&look.coat.texture, &look.coat.mapping));
            self.coat_stacks(texture, mapping, weight, spot, shade);
        });
    }

    fn coat_stacks<'t>(
        &self,
        texture: &'t Texture,
        mapping: &Mapping,
        share: f64,
        spot: &Spot,
        shade: &mut Shade<'_, 't>,
    ) {
        let Spot { point, normal, direction, .. } = *spot;
        let (uv, tangents) = (Vec2::ZERO, [Vec3::ZERO; 2]);
        let mut contact = Contact { point, normal, direction, uv, tangents, vertex_color: None };
        if matches!(mapping, Mapping::Uv) || texture.uses_uv() {
            self.interpolate(spot, &mut contact);
        }
        let probe = Probe::new(spot.point, Some(&contact), &self.globals.noise);
        let probe = match mapping {
            Mapping::Uniform | Mapping::World => probe,
            Mapping::Moved(to_texture) => probe.moved(to_texture),
            Mapping::Uv => Probe { point: contact.uv.extend(0.0), ..probe },
        };
        match texture.layers() {
            Some(layers) => shade(share, layers, &probe),
            None => texture.stacks(&probe, &mut |weight, layers, probe| shade(share * weight, layers, probe)),
        }
    }

    /// Fills in what varies over the shape. One without coordinates of its own takes the world's x and y.
    fn interpolate(&self, spot: &Spot, contact: &mut Contact) {
        let (part, crossing) = (&self.geometry.parts[spot.hit.part as usize], &spot.hit.crossing);
        let uv = part.shape.primitive().uv(crossing, part.local_point(spot.point));
        contact.uv = uv.unwrap_or(spot.point.truncate());
        if let Shape::Mesh(mesh) = &part.shape {
            let to_world =
                part.to_local.as_ref().map(|to_local| to_local.matrix3.inverse()).unwrap_or_default();
            contact.tangents = mesh.tangents(crossing).map(|tangent| to_world * tangent);
            contact.vertex_color = mesh.color(crossing);
        }
    }
}

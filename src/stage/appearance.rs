//! Which textures show at a hit.

use std::sync::Arc;

use super::{Stage, SurfacePoint, VolumeId};
use crate::field::{Contact, Probe};
use crate::math::{Affine, Vec2, Vec3};
use crate::scene::{Layer, Texture};
use crate::shape::Shape;
use crate::source::Span;

/// A texture in place.
#[derive(Clone, Debug)]
pub struct PlacedTexture {
    pub texture: Arc<Texture>,
    pub mapping: Mapping,
    pub uses_uv: bool,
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
pub struct Appearance {
    pub outer: PlacedTexture,
    pub rare: Option<Box<RareAppearance>>,
    pub volume: VolumeId,
    /// An index into the stage's light sets.
    pub light_set: u32,
    pub span: Span,
    /// The number of its finish, if all its layers have the same.
    pub(super) finish: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub struct RareAppearance {
    /// Shown on the inner side.
    pub inner: Option<PlacedTexture>,
    /// For a mesh's faces or a blob's components.
    pub part_textures: Option<(Arc<[Arc<Texture>]>, Mapping)>,
    /// A cut surface shows the textures of those of these parts that it cuts through.
    pub cutaway: Option<Arc<[u32]>>,
    /// The factor on the spacing of photons, if photons are shot at it.
    pub photon_target: Option<f64>,
}

type Shade<'s, 't> = dyn FnMut(f64, &'t [Layer], &Probe) + 's;

impl PlacedTexture {
    pub(super) fn new(texture: Arc<Texture>, mapping: Mapping) -> PlacedTexture {
        PlacedTexture { uses_uv: mapping.uses_uv(&texture), texture, mapping }
    }

    #[inline(always)]
    fn parts(&self) -> (&Texture, &Mapping, bool) {
        (&self.texture, &self.mapping, self.uses_uv)
    }
}

impl Mapping {
    fn uses_uv(&self, texture: &Texture) -> bool {
        matches!(self, Mapping::Uv) || texture.uses_uv()
    }
}

impl Appearance {
    /// Its texture, and that of its inner side.
    pub fn sides(&self) -> impl Iterator<Item = &Texture> {
        let inner = self.rare.as_ref().and_then(|rare| rare.inner.as_ref());
        [&self.outer].into_iter().chain(inner).map(|placed| &*placed.texture)
    }

    pub fn part_textures(&self) -> &[Arc<Texture>] {
        self.rare.as_ref().and_then(|rare| rare.part_textures.as_ref()).map_or(&[], |(list, _)| list)
    }

    pub fn photon_target(&self) -> Option<f64> {
        self.rare.as_ref()?.photon_target
    }

    /// Its layer, if it has just one, which looks the same all over the part.
    #[inline(always)]
    pub fn plain_layer(&self) -> Option<&Layer> {
        match (&self.outer.mapping, &self.rare, &*self.outer.texture) {
            (Mapping::Uniform, None, Texture::Layers(layers)) if layers.len() == 1 => layers.first(),
            _ => None,
        }
    }
}

impl Stage {
    /// The textures that may show on a part, but for those of its faces or components.
    pub fn own_textures(&self, part: u32) -> impl Iterator<Item = &Texture> {
        let appearance = self.appearance(part);
        let cut = appearance.rare.iter().filter_map(|rare| rare.cutaway.as_deref()).flatten();
        appearance.sides().chain(cut.map(|part| &*self.appearance(*part).outer.texture))
    }

    /// Whether any layer that may show on a part passes the test.
    pub fn any_layer(&self, part: u32, test: impl Fn(&Layer) -> bool) -> bool {
        let (mut seen, mut is_found) = (Default::default(), false);
        let of_parts = self.appearance(part).part_textures().iter().map(|texture| &**texture);
        for texture in self.own_textures(part).chain(of_parts) {
            texture.each_layer(&mut seen, &mut |layer| is_found |= test(layer));
        }
        is_found
    }

    /// Calls `shade(weight, layers, probe)` for each stack of layers that shows at the hit.
    #[inline]
    pub fn stacks<'t>(&'t self, hit: &SurfacePoint, shade: &mut Shade<'_, 't>) {
        let appearance = self.appearance(hit.part);
        match &appearance.rare {
            None => self.texture_stacks(appearance.outer.parts(), 1.0, hit, shade),
            Some(rare) => self.rare_stacks(appearance, rare, hit, shade),
        }
    }

    #[inline(never)]
    fn rare_stacks<'t>(
        &'t self,
        appearance: &'t Appearance,
        rare: &'t RareAppearance,
        hit: &SurfacePoint,
        shade: &mut Shade<'_, 't>,
    ) {
        if let Some(inner) = rare.inner.as_ref().filter(|_| !hit.is_outside) {
            return self.texture_stacks(inner.parts(), 1.0, hit, shade);
        }
        if let Some(parts) = &rare.cutaway {
            let cut = || parts.iter().filter(|part| self.geometry.parts[**part as usize].contains(hit.point));
            let count = cut().count();
            for outer in cut().map(|part| &self.appearance(*part).outer) {
                self.texture_stacks(outer.parts(), 1.0 / count as f64, hit, shade);
            }
            if count > 0 {
                return;
            }
        }
        let part = &self.geometry.parts[hit.part as usize];
        let point = part.local_point(hit.point);
        part.shape.primitive().part_textures(&hit.intersection, point, &mut |weight, index| {
            let own =
                rare.part_textures.as_ref().and_then(|(list, mapping)| Some((list.get(index?)?, mapping)));
            let own = own.map(|(texture, mapping)| (&**texture, mapping, mapping.uses_uv(texture)));
            self.texture_stacks(own.unwrap_or(appearance.outer.parts()), weight, hit, shade);
        });
    }

    fn texture_stacks<'t>(
        &self,
        (texture, mapping, uses_uv): (&'t Texture, &Mapping, bool),
        share: f64,
        hit: &SurfacePoint,
        shade: &mut Shade<'_, 't>,
    ) {
        let SurfacePoint { point, normal, direction, .. } = *hit;
        let (uv, tangents) = (Vec2::ZERO, [Vec3::ZERO; 2]);
        let mut contact = Contact { point, normal, direction, uv, tangents, vertex_color: None };
        if uses_uv {
            self.interpolate(hit, &mut contact);
        }
        let probe = Probe::new(hit.point, Some(&contact), &self.globals.noise);
        let probe = match mapping {
            Mapping::Uniform | Mapping::World => probe,
            Mapping::Moved(to) => {
                Probe { point: to.transform_point3(point), frame: Some(&to.matrix3), ..probe }
            }
            Mapping::Uv => Probe { point: contact.uv.extend(0.0), ..probe },
        };
        match texture.layers() {
            Some(layers) => shade(share, layers, &probe),
            None => texture.stacks(&probe, &mut |weight, layers, probe| shade(share * weight, layers, probe)),
        }
    }

    /// A shape without coordinates of its own takes the world's x and y.
    pub fn uv(&self, hit: &SurfacePoint) -> Vec2 {
        let part = &self.geometry.parts[hit.part as usize];
        part.shape
            .primitive()
            .uv(&hit.intersection, part.local_point(hit.point))
            .unwrap_or(hit.point.truncate())
    }

    /// Fills in what varies over the shape.
    #[inline(never)]
    fn interpolate(&self, hit: &SurfacePoint, contact: &mut Contact) {
        let (part, intersection) = (&self.geometry.parts[hit.part as usize], &hit.intersection);
        contact.uv = self.uv(hit);
        let tangents = match &part.shape {
            Shape::Mesh(mesh) => {
                contact.vertex_color = mesh.color(intersection);
                mesh.tangents(intersection)
            }
            Shape::Sphere(sphere) => sphere.tangents(part.local_point(hit.point)),
            _ => return,
        };
        let to_world = part.to_local.as_ref().map(|to_local| to_local.matrix3.inverse()).unwrap_or_default();
        contact.tangents = tangents.map(|tangent| to_world * tangent);
    }
}

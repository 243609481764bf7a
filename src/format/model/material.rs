//! The material of every model format, which is Blinn and Phong's, and the texture that shades like it:
//!
//! emission + diffuse · (ambient + N·L) + specular · ((N·H)^exponent + the mirror ray)
//!
//! A layer of a texture has one pigment. So a coloured highlight and an emission are each a clear layer on top.

use std::sync::Arc;

use super::image::{ImageFile, Images, TextureMap};
use crate::field::pattern::Kind;
use crate::field::{BumpMap, ImageMap, Interpolation, Normal, Pigment, Reading, Relief};
use crate::math::{Affine, Gamma, Rgb, Rgbft};
use crate::scene::{Finish, Layer, Reflection, Texture};
use crate::source::Loader;

#[derive(Clone, Debug)]
pub struct Material {
    pub diffuse: Rgb,
    /// Takes its place if the diffuse map cannot be read.
    pub unmapped: Option<Rgb>,
    pub specular: Rgb,
    pub exponent: f64,
    pub emission: Rgb,
    pub transmit: f64,
    /// Makes it glass of this colour, with no diffuse light.
    pub filter: Option<Rgb>,
    pub ior: f64,
    pub mirror: Mirror,
    /// If not, it shows its diffuse colour whatever the light.
    pub is_lit: bool,
    pub maps: Maps,
}

/// How much of the mirror ray is added.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mirror {
    None,
    /// The specular colour.
    Constant,
    /// Schlick's approximation, from the specular colour head-on.
    Fresnel,
}

/// The first three multiply their colours.
#[derive(Clone, Debug, Default)]
pub struct Maps {
    pub diffuse: Option<TextureMap>,
    pub specular: Option<TextureMap>,
    pub emission: Option<TextureMap>,
    /// Its alpha, or its grey if it has none.
    pub opacity: Option<TextureMap>,
    /// Heights, or normals, which Blender writes in the same place.
    pub bump: Option<TextureMap>,
    pub normal: Option<TextureMap>,
}

impl Default for Material {
    fn default() -> Material {
        Material {
            diffuse: Material::GREY,
            unmapped: None,
            specular: Rgb::splat(0.2),
            exponent: 60.0,
            emission: Rgb::BLACK,
            transmit: 0.0,
            filter: None,
            ior: 1.0,
            mirror: Mirror::None,
            is_lit: true,
            maps: Maps::default(),
        }
    }
}

impl Material {
    pub const GREY: Rgb = Rgb::splat(0.7);

    /// For a scene that works in `gamma`. Vertex colours multiply a diffuse colour that has no map.
    pub fn texture(
        &self,
        has_vertex_colors: bool,
        gamma: Option<Gamma>,
        images: &mut Images,
        loader: &mut Loader,
    ) -> Texture {
        let Maps { diffuse, specular, emission, opacity, bump, normal } = &self.maps;
        let [diffuse, specular, emission, opacity, bump, normal] =
            [diffuse, specular, emission, opacity, bump, normal]
                .map(|map| map.as_ref().and_then(|map| Some(Laid { file: images.get(map, loader)?, map })));
        let bumps =
            normal.map(|laid| laid.bumps(true)).or(bump.map(|laid| laid.bumps(laid.file.looks_like_normals)));
        let layer = |pigment, finish| Layer { pigment, normal: bumps.clone(), finish: Arc::new(finish) };
        let pigment = |rgb: Rgb, transmit: f64, laid: &Option<Laid>| {
            Pigment::product(
                Rgbft { rgb, filter: 0.0, transmit },
                laid.as_ref().map(|laid| laid.colors(gamma)),
            )
        };

        let is_lost = diffuse.is_none() && self.maps.diffuse.is_some();
        let color = if is_lost { self.unmapped.unwrap_or(Material::GREY) } else { self.diffuse };
        let mut body = pigment(color, self.transmit, &diffuse);
        if let Some(rgb) = self.filter {
            body = Pigment::plain(Rgbft { rgb, filter: 1.0, transmit: 0.0 });
        } else if has_vertex_colors && diffuse.is_none() {
            body.pattern.kind = Kind::VertexColor;
        }
        let mut finish = match self.is_lit {
            true => Finish { ambient: Rgb::splat(0.06), diffuse: 0.9, ..Finish::default() },
            false => Finish { emission: Rgb::WHITE, ..Finish::dark() },
        };
        (finish.reflection, finish.conserve_energy) = (self.reflection(), self.filter.is_some());
        finish.specular_exponent = self.exponent;

        let mut above = vec![];
        let highlight = if self.exponent >= 1.0 { self.specular } else { Rgb::BLACK };
        if highlight.is_black() || specular.is_none() && highlight == Rgb::splat(highlight.max_channel()) {
            finish.specular = highlight.max_channel();
        } else {
            let finish =
                Finish { specular: 1.0, specular_exponent: self.exponent, metallic: 1.0, ..Finish::dark() };
            above.push(layer(pigment(highlight, 1.0, &specular), finish));
        }
        // Without its image, a map's white factor would make the whole surface glow.
        if !self.emission.is_black() && emission.is_some() == self.maps.emission.is_some() {
            above.push(Layer::emitting(self.emission, emission.map(|laid| laid.colors(gamma))));
        }
        let whole = Texture::Layers([layer(body, finish)].into_iter().chain(above).collect());
        match opacity.or(diffuse.filter(|laid| laid.file.has_holes)) {
            Some(laid) => laid.cut_out(whole),
            None => whole,
        }
    }

    fn reflection(&self) -> Reflection {
        match self.mirror {
            Mirror::None => Reflection::constant(Rgb::BLACK),
            Mirror::Constant => Reflection::constant(self.specular),
            Mirror::Fresnel => {
                Reflection { max: Rgb::WHITE, falloff: 5.0, ..Reflection::constant(self.specular) }
            }
        }
    }
}

/// A texture map whose image was read.
struct Laid<'m> {
    map: &'m TextureMap,
    file: ImageFile,
}

impl Laid<'_> {
    /// Colours are converted to `gamma`. Without one, the numbers are the file's.
    fn image_map(&self, gamma: Option<Gamma>) -> ImageMap {
        let own = self.file.image.encoding.or_srgb();
        let mut image = ImageMap::new(self.file.image.clone(), gamma.map(|gamma| (own, gamma)));
        (image.interpolation, image.is_once) = (Interpolation::Linear, self.map.is_once);
        image
    }

    fn uv_to_image(&self) -> Affine {
        Affine::from_translation(self.map.offset.extend(0.0)) * Affine::from_scale(self.map.scale.extend(1.0))
    }

    /// The pattern, at the hit's texture coordinates.
    fn by_uv(&self, kind: Kind) -> Pigment {
        Pigment::of(kind).read_at(self.uv_to_image()).by_uv()
    }

    fn colors(&self, gamma: Option<Gamma>) -> Pigment {
        self.by_uv(Kind::Picture(Arc::new(self.image_map(gamma))))
    }

    fn bumps(&self, holds_normals: bool) -> Arc<Normal> {
        let map = BumpMap { image: self.image_map(None), uv_to_image: self.uv_to_image(), holds_normals };
        Arc::new(Normal {
            amount: self.map.strength,
            relief: Relief::Image(Arc::new(map)),
            ..Normal::default()
        })
    }

    /// A hole has no highlight or emission either, so the image chooses between whole textures.
    fn cut_out(&self, whole: Texture) -> Texture {
        let mut image = self.image_map(None);
        let mut members = [Texture::clear(), whole];
        if self.file.has_holes {
            // This reading is 1 − alpha.
            image.reading = Reading::Alpha;
            members.reverse();
        }
        Texture::blend(Arc::new(self.by_uv(Kind::Image(Arc::new(image)))), [0.0, 1.0], members)
    }
}

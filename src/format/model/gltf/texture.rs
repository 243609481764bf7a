//! A material's textures.

use std::sync::Arc;

use gltf::json::extensions::texture::TextureTransform;
use gltf::json::material::NormalTexture;
use gltf::json::texture::{Info, MagFilter, WrappingMode};
use gltf::json::validation::Checked;
use gltf::json::{self, Index};

use super::Reader;
use crate::asset::Image;
use crate::field::pattern::Kind;
use crate::field::{BumpMap, ImageMap, Interpolation, Normal, Pigment, Reading, Relief, Wrap};
use crate::format::model::as_warning;
use crate::math::{Affine, Gamma, Mat3, Vec3, rotation_about};
use crate::source::Result;

/// An image, as a material lays it on a mesh.
#[derive(Clone)]
pub struct TextureMap {
    image: Arc<Image>,
    interpolation: Interpolation,
    wraps: [Wrap; 2],
    uv_to_image: Affine,
    /// Which of the mesh's sets of texture coordinates it is read at.
    pub uv_set: u32,
}

impl TextureMap {
    fn image_map(&self, gammas: Option<(Gamma, Gamma)>) -> ImageMap {
        let mut map = ImageMap::new(self.image.clone(), gammas);
        (map.interpolation, map.wraps) = (self.interpolation, self.wraps);
        map
    }

    fn laid(&self, kind: Kind) -> Pigment {
        Pigment::of(kind).read_at(self.uv_to_image).by_uv()
    }

    /// A texture of colours is sRGB, whatever its file says.
    pub fn colors(&self, gamma: Gamma) -> Pigment {
        self.laid(Kind::Picture(self.image_map(Some((Gamma::Srgb, gamma))).into()))
    }

    /// Any other holds its numbers as they are.
    pub fn numbers(&self) -> Pigment {
        self.laid(Kind::Picture(self.image_map(None).into()))
    }

    /// 1 − alpha, if it has any.
    pub fn transparency(&self) -> Option<Pigment> {
        let mut map = self.image_map(None);
        map.reading = Reading::Alpha;
        self.image.has_alpha().then(|| self.laid(Kind::Image(map.into())))
    }

    pub fn normals(&self, amount: f64) -> Normal {
        let map = BumpMap { image: self.image_map(None), uv_to_image: self.uv_to_image, holds_normals: true };
        Normal { amount, relief: Relief::Image(map.into()), ..Normal::default() }
    }
}

impl Reader<'_, '_> {
    pub(super) fn texture(&mut self, info: Option<&Info>) -> Result<Option<TextureMap>> {
        let Some(info) = info else { return Ok(None) };
        let transform = info.extensions.as_ref().and_then(|extensions| extensions.texture_transform.clone());
        self.texture_map(info.index, info.tex_coord, transform.unwrap_or_default())
    }

    pub(super) fn normal_texture(&mut self, info: Option<&NormalTexture>) -> Result<Option<TextureMap>> {
        let Some(info) = info else { return Ok(None) };
        let transform =
            info.extensions.as_ref().and_then(|extensions| extensions.others.get("KHR_texture_transform"));
        let transform = transform.map(|value| serde_json::from_value(value.clone())).transpose();
        let transform = transform.map_err(|_| self.document.damage("a texture's transform is not valid"))?;
        self.texture_map(info.index, info.tex_coord, transform.unwrap_or_default())
    }

    fn texture_map(
        &mut self,
        index: Index<json::Texture>,
        uv_set: u32,
        transform: TextureTransform,
    ) -> Result<Option<TextureMap>> {
        let (document, texture) = (self.document, self.document.get(index)?);
        let sampler =
            texture.sampler.map(|sampler| document.get(sampler).cloned()).transpose()?.unwrap_or_default();
        let wraps = [sampler.wrap_s, sampler.wrap_t].map(|mode| match mode {
            Checked::Valid(WrappingMode::ClampToEdge) => Wrap::Clamp,
            Checked::Valid(WrappingMode::MirroredRepeat) => Wrap::Mirror,
            _ => Wrap::Repeat,
        });
        let is_sharp = sampler.mag_filter == Some(Checked::Valid(MagFilter::Nearest));
        let interpolation = if is_sharp { Interpolation::Nearest } else { Interpolation::Linear };

        // The transform is given for a v that counts down from the image's top.
        let flip = Affine::from_cols(Vec3::X, Vec3::NEG_Y, Vec3::Z, Vec3::Y);
        let [scale, offset] =
            [transform.scale.0, transform.offset.0].map(|[u, v]| Vec3::new(u.into(), v.into(), 0.0));
        let turned = rotation_about(Vec3::Z, -f64::from(transform.rotation.0)) * Mat3::from_diagonal(scale);
        let uv_to_image = flip * Affine::from_mat3_translation(turned, offset) * flip;
        let uv_set = transform.tex_coord.unwrap_or(uv_set);
        Ok(self.image(texture.source)?.map(|image| TextureMap {
            image,
            interpolation,
            wraps,
            uv_to_image,
            uv_set,
        }))
    }

    /// An image that cannot be read is a warning.
    fn image(&mut self, index: Index<json::Image>) -> Result<Option<Arc<Image>>> {
        if !self.images.contains_key(&index.value()) {
            let image = self.decode(index).map_err(|error| {
                self.loader.report(as_warning(*error.at(self.span), "the material does without it"))
            });
            self.images.insert(index.value(), image.ok().map(Arc::new));
        }
        self.loader.limits.image.check(self.pixels)?;
        Ok(self.images[&index.value()].clone())
    }

    fn decode(&mut self, index: Index<json::Image>) -> Result<Image> {
        let (document, limits) = (self.document, &self.loader.limits);
        let image = match document.get(index)? {
            json::Image { buffer_view: Some(view), .. } => Image::decode(document.view(*view, None)?, limits),
            json::Image { uri, .. } => {
                Image::decode(&document.contents(uri.as_deref().unwrap_or_default(), self.loader)?, limits)
            }
        };
        image.inspect(|image| self.pixels += image.width() * image.height())
    }
}

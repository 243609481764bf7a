//! `<texture>`: bitmaps and checkerboards, as pigments that are read at the hit's texture coordinates.

use std::ptr;
use std::sync::Arc;

use super::{Dialect, Element, Reader};
use crate::asset::Image;
use crate::field::pattern::Kind;
use crate::field::{ImageMap, Interpolation, MOST_COST, Member, Pigment, Wrap};
use crate::math::{Affine, Gamma, Rgb, Rgbft, Vec3};
use crate::source::Result;

pub fn plain(color: Rgb) -> Pigment {
    Pigment::plain(Rgbft::opaque(color))
}

/// A pigment whose grey is this one's luminance, which Mitsuba takes where it needs one number.
pub fn luminance(pigment: Pigment) -> Pigment {
    pigment.weighted([0.212_671, 0.715_160, 0.072_169])
}

impl<'d> Reader<'d, '_> {
    /// A property that is a colour or a texture.
    pub(super) fn pigment(
        &mut self,
        owner: &'d Element,
        name: &'static str,
        default: f64,
    ) -> Result<Pigment> {
        let Some(property) = owner.property(name) else { return Ok(plain(Rgb::splat(default))) };
        match self.resolved(property)?.read() {
            texture if texture.tag == "texture" => self.texture(texture),
            color => self.color_of(color).map(plain),
        }
    }

    pub(super) fn texture(&mut self, element: &'d Element) -> Result<Pigment> {
        if let Some(pigment) = self.textures.get(&ptr::from_ref(element)) {
            return Ok(pigment.clone());
        }
        let pigment = self.within(element, |reader| match element.kind()? {
            "bitmap" => reader.bitmap(element),
            "checkerboard" => reader.checkerboard(element, ["color0", "color1"]),
            "scale" => {
                let factor = reader.pigment(element, "scale", 1.0)?;
                let scaled = match reader.nested(element, "texture", 1)?[..] {
                    [inner] if inner.attribute("name") != Some("scale") => reader.texture(inner)?,
                    _ => reader.pigment(element, "value", 1.0)?,
                };
                let product = Pigment::holding(Kind::Product, [scaled, factor]);
                if product.cost() > MOST_COST {
                    return Err(element.error("this texture holds too many others"));
                }
                Ok(product)
            }
            _ => {
                reader
                    .loader
                    .report(element.unsupported(&["bitmap", "checkerboard", "scale"], "it is plain grey"));
                Ok(plain(Rgb::splat(0.5)))
            }
        })?;
        self.textures.insert(element, pigment.clone());
        Ok(pigment)
    }

    fn checkerboard(&mut self, element: &'d Element, order: [&'static str; 2]) -> Result<Pigment> {
        let colors = order.map(|name| self.pigment(element, name, if name == "color0" { 0.4 } else { 0.2 }));
        let board = Pigment::holding(Kind::Checker, colors.into_iter().collect::<Result<Vec<_>>>()?);
        by_uv(element, board.read_at(Affine::from_scale(Vec3::new(2.0, 2.0, 0.0))))
    }

    /// A property from 0 to 1, as the grey of a pigment.
    pub(super) fn weight(&mut self, owner: &'d Element, name: &'static str) -> Result<Pigment> {
        let given = owner.property(name).map(|property| self.resolved(property)).transpose()?;
        let pigment = match given.filter(|given| given.attribute("type") == Some("checkerboard")) {
            // Mitsuba 3 swaps the squares when it reads them as one number.
            Some(board) if self.dialect == Dialect::Mitsuba => {
                self.checkerboard(board.read(), ["color1", "color0"])?
            }
            _ => self.pigment(owner, name, 0.5)?,
        };
        Ok(luminance(pigment))
    }

    fn bitmap(&mut self, element: &Element) -> Result<Pigment> {
        element.accept(&["accel", "format", "max_anisotropy", "cache"]);
        let mut image = self.image(element)?;
        let (smooth, sharp) = (Interpolation::Linear, Interpolation::Nearest);
        image.interpolation = element.choice(
            "filter_type",
            &[("bilinear", smooth), ("nearest", sharp), ("trilinear", smooth), ("ewa", smooth)],
        )?;
        let wraps = [("repeat", Wrap::Repeat), ("mirror", Wrap::Mirror), ("clamp", Wrap::Clamp)];
        image.wraps = [element.choice("wrap_mode", &wraps)?; 2];
        // v counts down from the image's top.
        let turned = Affine::from_cols(Vec3::X, -Vec3::Y, Vec3::Z, Vec3::Y);
        by_uv(element, Pigment::of(Kind::Picture(Arc::new(image))).read_at(turned))
    }

    /// The file that a bitmap or an environment map names, in linear light unless it is `raw`.
    pub(super) fn image(&mut self, element: &Element) -> Result<ImageMap> {
        let (name, span) = element.file_name()?;
        let file = self.loader.read(name, Some(span))?;
        if !self.images.contains_key(&file.path) {
            let image = Image::decode(&file.bytes, &self.loader.limits).map_err(|error| error.at(span))?;
            self.pixels += image.width() * image.height();
            self.loader.limits.image.check(self.pixels).map_err(|error| error.at(span))?;
            self.images.insert(file.path.clone(), Arc::new(image.without_alpha()));
        }
        let image = self.images[&file.path].clone();
        let gamma = match element.float("gamma", [-1.0, 10.0])? {
            _ if element.boolean("raw", false)? => Gamma::LINEAR,
            Some(gamma) if gamma > 0.0 => Gamma::Power(gamma),
            _ => image.encoding.or_srgb(),
        };
        let mut map = ImageMap::new(image, (gamma != Gamma::LINEAR).then_some((gamma, Gamma::LINEAR)));
        map.interpolation = Interpolation::Linear;
        Ok(map)
    }
}

/// Lays a pattern by `to_uv`, or by the scales and offsets of Mitsuba 0.5.
fn by_uv(element: &Element, pigment: Pigment) -> Result<Pigment> {
    let number = |name, default| Result::Ok(element.float(name, [-1e9, 1e9])?.unwrap_or(default));
    let both = number("uvscale", 1.0)?;
    let scale = Affine::from_scale(Vec3::new(number("uscale", both)?, number("vscale", both)?, 1.0));
    let offset = Affine::from_translation(Vec3::new(number("uoffset", 0.0)?, number("voffset", 0.0)?, 0.0));
    Ok(pigment.read_at(element.transform("to_uv")? * offset * scale).by_uv())
}

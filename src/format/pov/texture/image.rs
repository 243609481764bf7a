//! Images: where they come from, and the bodies of `image_map`, `bump_map`, `image_pattern` and `material_map`.

use std::sync::Arc;

use crate::asset::{Encoding, Image};
use crate::field::{ImageMap, Interpolation, Projection, Reading};
use crate::format::pov::value::Terms;
use crate::format::pov::{Parser, Word, function};
use crate::math::Gamma;
use crate::source::{File, Result, Span};

/// A file's or a function's image, and the `gamma` that the scene gives for it.
pub fn image_source(p: &mut Parser) -> Result<(Arc<Image>, Option<Gamma>)> {
    let mut image = if p.take(Word::Function)? { Arc::new(function::image(p)?) } else { file(p)? };
    let mut gamma = None;
    p.items(|p, word| {
        match word {
            Word::Gamma => gamma = Some(p.gamma()?),
            Word::Premultiplied if p.switch()? => image = Arc::new(image.unmultiplied()),
            Word::Premultiplied => {}
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    Ok((image, gamma))
}

fn file(p: &mut Parser) -> Result<Arc<Image>> {
    use Word::{Bmp, Exr, Gif, Hdr, Iff, Jpeg, Pgm, Png, Pot, Ppm, Sys, Tga, Tiff};
    let extension = match p.peek_word()? {
        Some(Jpeg) => Some("jpg"),
        Some(Tiff) => Some("tif"),
        Some(Sys) => Some("bmp"),
        Some(word @ (Bmp | Exr | Gif | Hdr | Iff | Pgm | Png | Pot | Ppm | Tga)) => Some(word.text()),
        _ => None,
    };
    if extension.is_some() {
        p.advance();
    }
    if p.take_unreserved("dump")? {
        return Err(p.error("QRT's `dump` pictures cannot be read").hint("convert the picture to PNG"));
    }
    let (file, span) = named_file(p, extension.unwrap_or("png"))?;
    if let Some(image) = p.textures.images.get(&file.path) {
        return Ok(image.clone());
    }
    let image = Arc::new(Image::decode(&file.bytes, &p.loader.limits).map_err(|error| error.at(span))?);
    p.count_pixels(image.width() * image.height())?;
    p.textures.images.insert(file.path, image.clone());
    Ok(image)
}

/// The scene may leave out the extension.
pub fn named_file(p: &mut Parser, extension: &str) -> Result<(File, Span)> {
    let (name, span) = p.file_name()?;
    Ok((p.read_with_extension(&name, extension, span)?, span))
}

/// What stands inside the braces after `purpose`. Other keywords are offered to `other`.
pub fn body(
    p: &mut Parser,
    purpose: Word,
    other: &mut dyn FnMut(&mut Parser, Word) -> Result<bool>,
) -> Result<Arc<ImageMap>> {
    let placement = old_projection(p)?;
    let (image, given) = image_source(p)?;
    let assumed = match image.encoding {
        _ if purpose != Word::ImageMap => None,
        Encoding::Stated(gamma) => Some(gamma),
        Encoding::LikelySrgb if p.version >= 3.7 => Some(Gamma::Srgb),
        _ => None,
    };
    let mut map = ImageMap::new(image, given.or(assumed).zip(p.working_gamma()));
    (map.projection, map.is_clear_within_alpha) = (placement, p.version >= 3.8);
    p.items(|p, word| {
        match word {
            Word::Once => map.is_once = true,
            Word::MapType => {
                let number = p.float()?;
                map.projection = projection(p, number, None)?;
            }
            Word::Interpolate => map.interpolation = interpolation(p)?,
            Word::Repeat => map.repeat = p.vector2()?,
            Word::Offset => map.offset = p.vector2()?,
            Word::UseColor => map.reading = Reading::Grey,
            Word::UseIndex => map.reading = Reading::Index,
            Word::UseAlpha => map.reading = Reading::Alpha,
            Word::Alpha | Word::Filter | Word::Transmit => {
                let entry = if p.take(Word::All)? { None } else { Some(p.count(0..=255)? as usize) };
                p.comma()?;
                map.make_clear(entry, word != Word::Transmit, p.float()?).ok_or_else(|| {
                    p.error("this image has no palette").hint(format!("write `{} all`", word.text()))
                })?;
            }
            _ => return other(p, word),
        }
        Ok(true)
    })?;
    Ok(Arc::new(map))
}

/// In version 1.0, the map type and a vector may stand before the picture.
fn old_projection(p: &mut Parser) -> Result<Projection> {
    let (mut number, mut vector) = (0.0, None);
    while p.take(Word::MapType)? || p.starts_number()? {
        match p.terms()? {
            Terms { values: [only, ..], count: 1 } => number = only,
            Terms { values: [x, y, z, ..], .. } => vector = Some([x, y, z]),
        }
        p.comma()?;
    }
    projection(p, number, vector)
}

/// For a plane, the vector's positive number marks the axis along the picture's width, and its negative one that up
/// its height. For a torus, it starts with the major radius.
fn projection(p: &Parser, number: f64, vector: Option<[f64; 3]>) -> Result<Projection> {
    Ok(match number as i32 {
        0 => {
            let axis = |sign: f64| vector.unwrap_or([1.0, -1.0, 0.0]).iter().position(|it| it * sign > 0.0);
            Projection::Planar(axis(1.0).zip(axis(-1.0)).map(Into::into).ok_or_else(|| {
                p.error("a map's plane needs one positive and one negative number")
                    .hint("<1, -1, 0> stands upright, and <1, 0, -1> lies on the floor")
            })?)
        }
        1 => Projection::Spherical,
        2 => Projection::Cylindrical,
        5 => Projection::Toroidal { major_radius: vector.map_or(1.0, |[major, ..]| major) },
        7 => Projection::Angular,
        _ => {
            return Err(p
                .error("there is no such `map_type`")
                .hint("0 is a plane, 1 a sphere, 2 a cylinder, 5 a torus, 7 a light probe"));
        }
    })
}

fn interpolation(p: &mut Parser) -> Result<Interpolation> {
    let all = [Interpolation::Nearest, Interpolation::Linear, Interpolation::Cubic, Interpolation::Distance];
    Ok(all[p.count(0..=4)?.saturating_sub(1) as usize])
}

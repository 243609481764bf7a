//! Height fields, and how an image's pixels become heights.

use std::sync::Arc;

use super::with_items;
use crate::asset::{Image, Texel};
use crate::format::pov::{Parser, Word, texture};
use crate::math::{Gamma, Rgb};
use crate::scene::{Body, Object};
use crate::shape::{HeightField, Shape};
use crate::source::{Diagnostic, Result, Span};

/// An 8-bit colour image holds a level's high byte in red and its low byte in green.
fn level(image: &Image, gamma: Option<Gamma>, x: usize, y: usize) -> u16 {
    let [red, green, blue, _] =
        image.rgba(x, y).map(|number| gamma.map_or(number, |gamma| gamma.decode(number)));
    match (image.index(x, y), image.texel(x, y)) {
        (Some(index), _) => u16::from(index) << 8,
        _ if image.is_grey() => (red * 65535.0).round() as u16,
        (_, Texel::Bytes([high, low, ..])) if gamma.is_none() => u16::from_be_bytes([high, low]),
        _ => (Rgb::new(red, green, blue).grey() * 65535.0).round() as u16,
    }
}

pub fn height_field(p: &mut Parser, span: Span) -> Result<Object> {
    // Fractint's potential files hold the high bytes in the left half and the low bytes in the right.
    let is_potential = p.peek_word()? == Some(Word::Pot);
    let (image, gamma) = texture::image_source(p)?;
    let (mut water_level, mut is_smooth) = (0.0, false);
    let object = with_items(p, span, |p, word| {
        match word {
            Word::WaterLevel => water_level = p.float()? / if p.version < 2.0 { 256.0 } else { 1.0 },
            Word::Smooth => is_smooth = p.switch()?,
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    let width = if is_potential { image.width() / 2 } else { image.width() };
    if width < 2 || image.height() < 2 {
        return Err(Diagnostic::error(span, "a height field needs an image of at least 2 by 2 pixels"));
    }
    // A level takes an eighth of the memory of the largest pixel.
    p.count_pixels(width * image.height() / 8)?;
    let pixels = (0..image.height()).rev().flat_map(|y| (0..width).map(move |x| (x, y)));
    let levels = pixels.map(|(x, y)| {
        level(&image, gamma, x, y) | if is_potential { level(&image, gamma, x + width, y) >> 8 } else { 0 }
    });
    let field = HeightField::new(levels.collect(), width, water_level, is_smooth, &p.loader.cancel);
    Ok(Object { body: Body::Shape(Shape::HeightField(Arc::new(field))), ..object })
}

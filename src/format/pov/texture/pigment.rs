//! `pigment {}` and `density {}`. A block edits the pigment that is already there, unless it starts with a name.

use std::sync::Arc;

use super::{affordable, default_layer, image, map, named, pattern};
use crate::field::pattern::Kind;
use crate::field::{Function, Map, Palette, Pattern, Pigment};
use crate::format::pov::{Parser, Word, function};
use crate::math::{Rgbft, Vec3};
use crate::source::Result;

/// A `pigment {}` that belongs to no texture.
pub fn pigment(p: &mut Parser) -> Result<Pigment> {
    p.block(fresh)
}

/// A medium's `density {}`.
pub fn density(p: &mut Parser) -> Result<Pigment> {
    p.block(|p| body(p, Pigment::default()))
}

/// A rainbow's `color_map {}`, as a pigment that runs through it from x = 0 to 1.
pub fn color_ramp(p: &mut Parser) -> Result<Pigment> {
    let pattern = Pattern { kind: Kind::Gradient(Vec3::X), ..Pattern::default() };
    Ok(Pigment { pattern, palette: Palette::Colors(map::colors(p)?), ..Pigment::default() })
}

/// A `pigment_map {}` or a `density_map {}`.
pub fn map(p: &mut Parser, word: Word) -> Result<Arc<Map<Pigment>>> {
    let member =
        |p: &mut Parser| if word == Word::DensityMap { body(p, Pigment::default()) } else { fresh(p) };
    p.block(|p| named!(p, Pigments)?.map_or_else(|| map::blended(p, |p| map::entries(p, member)), Ok))
}

fn fresh(p: &mut Parser) -> Result<Pigment> {
    body(p, default_layer(p).pigment)
}

pub fn body(p: &mut Parser, mut pigment: Pigment) -> Result<Pigment> {
    loop {
        if p.starts_color()? || p.starts_number()? {
            (pigment.color, pigment.pattern.kind) = (p.color()?, Kind::Plain);
        } else if let Some(named) = named!(p, Pigment | Density)? {
            pigment = Pigment::clone(&named);
        } else if !p.item(|p, word| item(p, word, &mut pigment))? {
            pattern::check(p, &pigment.pattern)?;
            return affordable(p, pigment);
        }
    }
}

pub fn item(p: &mut Parser, word: Word, pigment: &mut Pigment) -> Result<bool> {
    let Pigment { pattern, palette, quick_color, .. } = pigment;
    match word {
        Word::ColorMap => *palette = Palette::Colors(map::colors(p)?),
        Word::PigmentMap | Word::DensityMap => *palette = Palette::Pigments(map(p, word)?),
        Word::QuickColor => *quick_color = Some(p.rgb()?),
        Word::ImageMap => {
            pattern.kind = Kind::Picture(p.block(|p| image::body(p, word, &mut |_, _| Ok(false)))?)
        }
        Word::UserDefined => pattern.kind = Kind::Channels(Arc::new(p.block(channels)?)),
        Word::UvMapping => {
            let inner = if p.take(Word::Pigment)? { p.block(fresh)? } else { p.nested(fresh)? };
            pattern.kind = Kind::Uv;
            *palette = Map::listing([inner]).map_or(Palette::Usual, |map| Palette::Pigments(Arc::new(map)));
        }
        _ => {
            let mut listed = None;
            let mut members = |p: &mut Parser, count| list(p, count).map(|list| listed = Some(list));
            if !pattern::name(p, word, pattern, &mut members)? {
                return pattern::modifier(p, word, pattern);
            }
            if let Some(listed) = listed {
                *palette = completed(listed, Palette::usual_colors(&pattern.kind));
            }
        }
    }
    Ok(true)
}

/// A function for each of red, green, blue, filter and transmit. Any may be left out.
fn channels(p: &mut Parser) -> Result<[Option<Function>; 5]> {
    let mut channels: [Option<Function>; 5] = Default::default();
    for channel in &mut channels {
        if p.take(Word::Function)? {
            *channel = Some(function::inline(p, &[Word::X, Word::Y, Word::Z])?);
        }
        p.comma()?;
    }
    Ok(channels)
}

/// The colours, pigments or densities of a block pattern.
fn list(p: &mut Parser, count: usize) -> Result<Vec<Pigment>> {
    if let Some(word @ (Word::Pigment | Word::Density)) = p.peek_word()? {
        return map::list(p, word, count, fresh);
    }
    let mut colors = vec![];
    while colors.len() < count && (p.starts_color()? || p.version >= 3.0 && p.starts_number()?) {
        colors.push(Pigment::plain(p.color()?));
        p.comma()?;
    }
    Ok(colors)
}

/// A short list is filled up with the pattern's usual colours.
fn completed(mut members: Vec<Pigment>, usual: &[(f64, Rgbft)]) -> Palette {
    members.extend(usual.iter().skip(members.len()).map(|(_, color)| Pigment::plain(*color)));
    let palette = match members.iter().map(Pigment::as_plain).collect::<Option<Vec<_>>>() {
        Some(colors) => Map::listing(colors).map(|map| Palette::Colors(Arc::new(map))),
        None => Map::listing(members).map(|map| Palette::Pigments(Arc::new(map))),
    };
    palette.unwrap_or_default()
}

/// Up to version 3.1, `filter` in an upper layer did not tint the layers below.
pub fn filter_to_transmit(pigment: &mut Pigment) {
    let convert = |color: &mut Rgbft| (color.transmit, color.filter) = (color.transmit + color.filter, 0.0);
    convert(&mut pigment.color);
    match &mut pigment.palette {
        Palette::Usual => {}
        Palette::Colors(map) => *map = Arc::new(map.edited(convert)),
        Palette::Pigments(map) => *map = Arc::new(map.edited(filter_to_transmit)),
    }
}

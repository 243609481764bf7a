//! The two ways to give a pattern its members: a map of `[key member]` entries, and a list of blocks.

use std::sync::Arc;

use super::named;
use crate::field::{Blending, Map, Member};
use crate::format::pov::{Parser, Word};
use crate::math::{Gamma, Rgbft};
use crate::source::Result;

/// `read` is called inside each pair of brackets, to add its entries.
fn bracketed<T: Member>(
    p: &mut Parser,
    mut read: impl FnMut(&mut Parser, &mut Vec<(f64, T)>) -> Result<()>,
) -> Result<Arc<Map<T>>> {
    let mut entries = vec![];
    while p.take_mark(b'[')? {
        p.nested(|p| read(p, &mut entries))?;
        p.expect_mark(b']')?;
        p.comma()?;
        p.loader.limits.array.check(entries.len()).map_err(|error| error.at(p.last_span()))?;
    }
    Map::new(entries).map(Arc::new).ok_or_else(|| p.expected("a map's name, or an entry in square brackets"))
}

/// The key may be left out, as the weights of `average` often are. It is then 1.
pub fn entries<T: Member>(p: &mut Parser, member: impl Fn(&mut Parser) -> Result<T>) -> Result<Arc<Map<T>>> {
    bracketed(p, |p, entries| {
        let key = if p.starts_color()? { 1.0 } else { p.optional_float(1.0)? };
        p.comma()?;
        entries.push((key, member(p)?));
        Ok(())
    })
}

/// The entries of a map of colours or pigments, after its `blend_mode` and `blend_gamma`.
pub fn blended<T: Clone>(
    p: &mut Parser,
    read: impl FnOnce(&mut Parser) -> Result<Arc<Map<T>>>,
) -> Result<Arc<Map<T>>> {
    let (mut mode, mut gamma) = (0, Gamma::Power(2.5));
    p.items(|p, word| {
        match word {
            Word::BlendMode => mode = p.count(0..=3)?,
            Word::BlendGamma => gamma = p.gamma()?,
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    let mut map = read(p)?;
    if mode > 0 {
        let working = p.working_gamma().unwrap_or(Gamma::Srgb);
        let curve = if mode == 1 { Gamma::LINEAR } else { gamma };
        Arc::make_mut(&mut map).blending = Some(Blending { working, curve, is_for_brightness: mode == 3 });
    }
    Ok(map)
}

/// `color_map {}`. An entry of the old form, `[from to color color]`, is two entries.
pub fn colors(p: &mut Parser) -> Result<Arc<Map<Rgbft>>> {
    let entry = |p: &mut Parser, entries: &mut Vec<(f64, Rgbft)>| {
        let key = if p.starts_color()? { 1.0 } else { p.float()? };
        p.comma()?;
        if p.starts_color()? {
            entries.push((key, p.color()?));
            return Ok(());
        }
        let next = p.terms()?;
        p.comma()?;
        if next.count == 1 && (p.starts_color()? || p.starts_number()?) {
            entries.push((key, p.color()?));
            p.comma()?;
            entries.push((next.values[0], p.color()?));
        } else {
            entries.push((key, Rgbft::from_array(next.widened(5).values)));
        }
        Ok(())
    };
    p.block(|p| match named!(p, Colors)? {
        Some(named) => Ok(named),
        None if p.take(Word::ColorMap)? => colors(p),
        None => blended(p, |p| bracketed(p, entry)),
    })
}

/// Up to `most` blocks that each start with `word`.
pub fn list<T>(
    p: &mut Parser,
    word: Word,
    most: usize,
    member: impl Fn(&mut Parser) -> Result<T>,
) -> Result<Vec<T>> {
    let mut members = vec![];
    while members.len() < most && p.take(word)? {
        members.push(p.block(&member)?);
        p.comma()?;
    }
    Ok(members)
}

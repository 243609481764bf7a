//! `normal {}`. A block edits the normal that is already there, unless it starts with a name.

use std::sync::Arc;

use super::{affordable, default_layer, image, map, named, pattern};
use crate::field::pattern::Kind;
use crate::field::{Map, Normal, Relief};
use crate::format::pov::{Parser, Word};
use crate::math::Vec2;
use crate::source::Result;

pub fn fresh(p: &mut Parser) -> Result<Normal> {
    body(p, default_layer(p).normal.map(Arc::unwrap_or_clone).unwrap_or_default())
}

pub fn map(p: &mut Parser) -> Result<Arc<Map<Normal>>> {
    p.block(|p| named!(p, Normals)?.map_or_else(|| map::entries(p, fresh), Ok))
}

pub fn slopes(p: &mut Parser) -> Result<Arc<Map<Vec2>>> {
    p.block(|p| named!(p, Slopes)?.map_or_else(|| map::entries(p, |p| p.vector2()), Ok))
}

pub fn body(p: &mut Parser, earlier: Normal) -> Result<Normal> {
    let mut normal = named!(p, Normal)?.map_or(earlier, Arc::unwrap_or_clone);
    normal.amount = p.optional_float(normal.amount)?;
    p.items(|p, word| item(p, word, &mut normal))?;
    if normal.pattern.is_average() && !matches!(normal.relief, Relief::Normals(_)) {
        return Err(p.error("`average` needs a `normal_map`"));
    }
    pattern::check(p, &normal.pattern)?;
    affordable(p, normal)
}

pub fn item(p: &mut Parser, word: Word, normal: &mut Normal) -> Result<bool> {
    let Normal { pattern, amount, accuracy, scales_height, relief } = normal;
    let listing =
        |members| Map::listing(members).map_or(Relief::Height, |map| Relief::Normals(Arc::new(map)));
    match word {
        Word::BumpSize => *amount = p.float()?,
        Word::Accuracy => *accuracy = p.float()?,
        Word::NoBumpScale => *scales_height = false,
        Word::SlopeMap => *relief = Relief::Slopes(slopes(p)?),
        Word::NormalMap => *relief = Relief::Normals(map(p)?),
        Word::UvMapping => {
            let inner = if p.take(Word::Normal)? { p.block(fresh)? } else { p.nested(fresh)? };
            (pattern.kind, *relief) = (Kind::Uv, listing(vec![inner]));
        }
        _ => {
            let mut members = |p: &mut Parser, count| {
                map::list(p, Word::Normal, count, fresh).map(|members| *relief = listing(members))
            };
            if word == Word::BumpMap {
                let mut size = |p: &mut Parser, word| {
                    Ok(word == Word::BumpSize && p.float().map(|size| *amount = size).map(|()| true)?)
                };
                pattern.kind = Kind::Picture(p.block(|p| image::body(p, word, &mut size))?);
            } else if word == Word::Facets {
                pattern.kind = Kind::Facets { size: 0.1, coords: 0.0 };
            } else if !pattern::name(p, word, pattern, &mut members)? {
                return pattern::modifier(p, word, pattern);
            }
            p.comma()?;
            if !p.starts_color()? {
                *amount = p.optional_float(*amount)?;
            }
        }
    }
    Ok(true)
}

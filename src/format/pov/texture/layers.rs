//! `texture {}`: plain, layered or patterned, and in the flat form of the versions before 3.0.

use std::sync::Arc;

use super::{affordable, default_texture, finish, image, map, named, named_texture};
use super::{normal, pattern, pigment, warp};
use crate::field::pattern::Kind;
use crate::field::{Map, Normal, Pattern, Pigment};
use crate::format::pov::{Parser, Word};
use crate::math::{Rgb, Rgbft};
use crate::scene::{Finish, Layer, Substance, Texture};
use crate::source::Result;

const MOST_LAYERS: usize = 256;

/// One `texture {}`.
pub fn texture(p: &mut Parser) -> Result<Arc<Texture>> {
    p.block(body)
}

/// One texture laid over another.
pub fn layered(p: &mut Parser, under: Arc<Texture>, over: Arc<Texture>) -> Result<Arc<Texture>> {
    let (Some(under), Some(over)) = (under.layers(), over.layers()) else {
        return Err(p
            .error("a patterned texture cannot be layered above or below another")
            .hint("lay the other texture over each member of its map instead"));
    };
    if under.len() + over.len() > MOST_LAYERS {
        return Err(p.error(format!("a texture has {MOST_LAYERS} layers at most")));
    }
    let mut layers = [under, over].concat();
    if p.version <= 3.1 {
        layers[under.len()..].iter_mut().for_each(|layer| pigment::filter_to_transmit(&mut layer.pigment));
    }
    affordable(p, Texture::Layers(layers)).map(Arc::new)
}

/// A bare `pigment {}`, `normal {}` or `finish {}`, which edits an object's top layer or the default texture.
pub fn edited(p: &mut Parser, word: Word, texture: Option<Arc<Texture>>) -> Result<Arc<Texture>> {
    let mut texture = texture.unwrap_or_else(|| default_texture(p));
    edit(p, word, top_layer(p, &mut texture)?)?;
    Ok(texture)
}

/// `texture_map {}`.
pub fn map(p: &mut Parser) -> Result<Arc<Map<Texture>>> {
    p.block(|p| named!(p, Textures)?.map_or_else(|| map::entries(p, member), Ok))
}

fn member(p: &mut Parser) -> Result<Texture> {
    body(p).map(Arc::unwrap_or_clone)
}

fn top_layer<'t>(p: &Parser, texture: &'t mut Arc<Texture>) -> Result<&'t mut Layer> {
    let top = if let Texture::Layers(layers) = Arc::make_mut(texture) { layers.last_mut() } else { None };
    top.ok_or_else(|| {
        p.error("a patterned texture has no pigment, normal or finish of its own")
            .hint("put this into the members of its map")
    })
}

fn edit(p: &mut Parser, word: Word, layer: &mut Layer) -> Result<()> {
    match word {
        Word::Pigment => layer.pigment = p.block(|p| pigment::body(p, std::mem::take(&mut layer.pigment)))?,
        Word::Normal => {
            let earlier = layer.normal.take().map(Arc::unwrap_or_clone).unwrap_or_default();
            layer.normal = Some(Arc::new(p.block(|p| normal::body(p, earlier))?));
        }
        _ => set_finish(layer, finish::block(p, layer.finish.clone())?),
    }
    Ok(())
}

/// The pigment tints glass, and an object without one is black. Such glass is taken to be clear.
fn set_finish(layer: &mut Layer, finish: Arc<Finish>) {
    if finish.substance() == Some(Substance::Dielectric) && layer.pigment.as_plain() == Some(Rgbft::default())
    {
        layer.pigment.color = Rgbft::opaque(Rgb::WHITE);
    }
    layer.finish = finish;
}

fn body(p: &mut Parser) -> Result<Arc<Texture>> {
    let mut texture = default_texture(p);
    let mut lacks_map = false;
    loop {
        if let Some(named) = named_texture(p)? {
            texture = named;
            if p.version <= 3.1
                && let Some([bottom, upper @ ..]) = texture.layers()
                && !upper.is_empty()
            {
                let stack = |layers: &[Layer]| Arc::new(Texture::Layers(layers.to_vec()));
                texture = layered(p, stack(std::slice::from_ref(bottom)), stack(upper))?;
            }
        } else if let Some(pigment) = named!(p, Pigment)? {
            top_layer(p, &mut texture)?.pigment = Pigment::clone(&pigment);
        } else if let Some(normal) = named!(p, Normal)? {
            top_layer(p, &mut texture)?.normal = Some(normal);
        } else if let Some(finish) = named!(p, Finish)? {
            set_finish(top_layer(p, &mut texture)?, finish);
        } else if p.version < 3.0 && p.starts_color()? {
            let pigment = &mut top_layer(p, &mut texture)?.pigment;
            (pigment.color, pigment.pattern.kind) = (p.color()?, Kind::Plain);
        } else if p.version < 3.0 && p.starts_number()? {
            Arc::make_mut(&mut top_layer(p, &mut texture)?.finish).crand = p.float()?;
        } else if !p.item(|p, word| item(p, word, &mut texture, &mut lacks_map))? {
            break;
        }
    }
    if lacks_map || p.starts_color()? {
        return Err(p
            .error("this texture has a colour or a pattern, but no `pigment {}` or `texture_map {}`")
            .hint("put colours and their patterns inside `pigment {}`, or start an old scene with `#version 1.0;`"));
    }
    if let Texture::Patterned(pattern, _) = &*texture {
        pattern::check(p, pattern)?;
    }
    super::check_cost(p, crate::field::Member::cost(&*texture)).map(|()| texture)
}

fn item(p: &mut Parser, word: Word, texture: &mut Arc<Texture>, lacks_map: &mut bool) -> Result<bool> {
    if let Some(transform) = p.transform_item(word)? {
        Arc::make_mut(texture).transform(&transform);
        return Ok(true);
    }
    match word {
        Word::Pigment | Word::Normal | Word::Finish => edit(p, word, top_layer(p, texture)?)?,
        Word::Tiles => *texture = tiles(p)?,
        Word::MaterialMap => *texture = material_map(p)?,
        Word::UvMapping => {
            let inner = if p.take(Word::Texture)? { p.block(member)? } else { p.nested(member)? };
            *texture = patterned(p, Pattern { kind: Kind::Uv, ..Pattern::default() }, vec![inner])?;
        }
        _ => match Arc::make_mut(texture) {
            Texture::Patterned(_, members) if word == Word::TextureMap => {
                (*members, *lacks_map) = (map(p)?, false)
            }
            Texture::Patterned(pattern, members) => {
                let is_modifier = pattern::modifier(p, word, pattern)?;
                return Ok(is_modifier || p.version < 3.0 && shared_finish(p, word, members)?);
            }
            Texture::Layers(layers) if word == Word::Warp => {
                let warps = warp::block(p)?;
                for layer in layers {
                    layer.pigment.pattern.warps.extend(warps.iter().cloned());
                    layer
                        .normal
                        .iter_mut()
                        .for_each(|n| Arc::make_mut(n).pattern.warps.extend(warps.clone()));
                }
            }
            Texture::Layers(layers) if word == Word::NoBumpScale => {
                let normals = layers.iter_mut().filter_map(|layer| layer.normal.as_mut());
                normals.for_each(|normal| Arc::make_mut(normal).scales_height = false);
            }
            Texture::Layers(_) if p.version < 3.0 => return flat_item(p, word, top_layer(p, texture)?),
            _ => return new_pattern(p, word, texture, lacks_map),
        },
    }
    Ok(true)
}

fn patterned(p: &Parser, pattern: Pattern, members: Vec<Texture>) -> Result<Arc<Texture>> {
    let map = Map::listing(members).ok_or_else(|| p.expected("`texture`"))?;
    Ok(Arc::new(Texture::Patterned(Box::new(pattern), Arc::new(map))))
}

/// A pattern that chooses among textures. Until its map comes, it holds the default texture.
#[inline(never)]
fn new_pattern(p: &mut Parser, word: Word, texture: &mut Arc<Texture>, lacks_map: &mut bool) -> Result<bool> {
    let (mut pattern, mut members) = (Pattern::default(), vec![]);
    let mut list =
        |p: &mut Parser, count| map::list(p, Word::Texture, count, member).map(|list| members = list);
    if !pattern::name(p, word, &mut pattern, &mut list)? {
        return Ok(false);
    }
    *lacks_map = members.is_empty();
    if *lacks_map {
        members.push(Texture::default());
    }
    *texture = patterned(p, pattern, members)?;
    Ok(true)
}

/// Textures that follow each other are layers.
fn stack(p: &mut Parser) -> Result<Texture> {
    p.expect(Word::Texture)?;
    let mut stack = texture(p)?;
    while p.take(Word::Texture)? {
        let over = texture(p)?;
        stack = layered(p, stack, over)?;
    }
    Ok(Arc::unwrap_or_clone(stack))
}

/// A checker whose second texture is the one at the origin.
#[inline(never)]
fn tiles(p: &mut Parser) -> Result<Arc<Texture>> {
    p.block(|p| {
        let first = stack(p)?;
        p.expect(Word::Tile2)?;
        let members = vec![stack(p)?, first];
        let mut pattern = Pattern { kind: Kind::Checker, ..Pattern::default() };
        pattern.wave.frequency = 0.0;
        patterned(p, pattern, members)
    })
}

#[inline(never)]
fn material_map(p: &mut Parser) -> Result<Arc<Texture>> {
    p.block(|p| {
        let mut members = vec![];
        let mut add = |p: &mut Parser, word| {
            members.extend(if word == Word::Texture { Some(p.block(member)?) } else { None });
            Ok(word == Word::Texture)
        };
        let kind = Kind::Picture(image::body(p, Word::MaterialMap, &mut add)?);
        patterned(p, Pattern { kind, ..Pattern::default() }, members)
    })
}

/// In version 1.0, finish items may follow `tiles`. They hold for both tiles.
#[inline(never)]
fn shared_finish(p: &mut Parser, word: Word, members: &mut Arc<Map<Texture>>) -> Result<bool> {
    let first = members.entries()[0].1.layers().and_then(<[Layer]>::last);
    let mut finish = first.map(|layer| Finish::clone(&layer.finish)).unwrap_or_default();
    if !finish::item(p, word, &mut finish, &mut Default::default())? {
        return Ok(false);
    }
    let finish = Arc::new(finish);
    *members = Arc::new(members.edited(|member| {
        if let Texture::Layers(layers) = member {
            layers.iter_mut().for_each(|layer| layer.finish = finish.clone());
        }
    }));
    Ok(true)
}

/// Before version 3.0, the items of a pigment, a normal and a finish may stand straight in a texture.
#[inline(never)]
fn flat_item(p: &mut Parser, word: Word, layer: &mut Layer) -> Result<bool> {
    use Word::{BumpMap, BumpSize, Bumps, Dents, Frequency, Phase, Ripples, Waves, Wrinkles};
    if matches!(word, BumpMap | BumpSize | Bumps | Dents | Frequency | Phase | Ripples | Waves | Wrinkles) {
        return normal::item(p, word, Arc::<Normal>::make_mut(layer.normal.get_or_insert_default()));
    }
    let waveform = layer.pigment.pattern.wave.form;
    if pigment::item(p, word, &mut layer.pigment)? {
        // Marble and wood had no triangle wave yet.
        if matches!(word, Word::Marble | Word::Wood) {
            layer.pigment.pattern.wave.form = waveform;
        }
        return Ok(true);
    }
    finish::item(p, word, Arc::make_mut(&mut layer.finish), &mut Default::default())
}

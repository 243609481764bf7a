//! Text: a union of letters, each a prism.

use std::collections::hash_map::Entry;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{float, listed, object};
use crate::asset::font::Font;
use crate::format::pov::{Parser, Word};
use crate::math::{Affine, Vec3};
use crate::scene::{Body, Object, Operation};
use crate::shape::{Fill, Prism, Shape, Sweep};
use crate::source::{Result, Span, stand_in};

/// POV-Ray's fonts by their `internal` numbers.
const STANDARD_FONTS: [&str; 4] = ["povlogo.ttf", "timrom.ttf", "cyrvetic.ttf", "crystal.ttf"];

#[derive(Default)]
pub struct Fonts {
    files: FxHashMap<Rc<str>, Arc<[u8]>>,
    /// By font, glyph and the bits of the thickness.
    letters: FxHashMap<(Rc<str>, u32, u64), Arc<Prism>>,
}

fn font_file(p: &mut Parser, name: &Rc<str>, span: Span) -> Result<Arc<[u8]>> {
    if let Some(bytes) = p.shapes.fonts.files.get(name) {
        return Ok(bytes.clone());
    }
    let path = if name.contains('.') { name.to_string() } else { format!("{name}.ttf") };
    let file = match (p.read_file(&path, span), stand_in(&path)) {
        (Err(error), Some(stand_in)) if error.missing_file.is_some() => p.read_file(stand_in, span)?,
        (Err(error), None) => {
            return Err(error.hint("timrom.ttf, cyrvetic.ttf and crystal.ttf are always there"));
        }
        (found, _) => found?,
    };
    p.shapes.fonts.files.insert(name.clone(), file.bytes.clone());
    Ok(file.bytes)
}

pub fn text(p: &mut Parser, span: Span) -> Result<Object> {
    let (name, named_at) = if p.take(Word::Internal)? {
        (STANDARD_FONTS.get(p.int()? as usize).unwrap_or(&STANDARD_FONTS[0]).to_owned().into(), p.last_span())
    } else {
        p.expect(Word::Ttf)?;
        p.file_name()?
    };
    p.comma()?;
    let (string, thickness, offset) = (listed(p, Parser::string)?, float(p)?, p.vector()?);
    p.count_members(string.len())?;
    let bytes = font_file(p, &name, named_at)?;
    let font = Font::new(&bytes).map_err(|error| error.at(named_at))?;
    if let Some(letter) = string.chars().find(|letter| font.glyph(*letter).is_none()) {
        p.warn(span, format!("the font `{name}` has no {letter:?}"));
    }
    let sweep = Sweep { heights: [0.0, thickness], is_conic: false, is_open: false };
    let mut letters = vec![];
    for (index, placed) in font.set(&string).into_iter().enumerate() {
        let prism = match p.shapes.fonts.letters.entry((name.clone(), placed.glyph, thickness.to_bits())) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let outline = font.outline(placed.glyph).map_err(|error| error.at(named_at))?;
                place.insert(Arc::new(Prism::new(outline, Fill::NonZero, sweep, &p.loader.cancel)))
            }
        };
        let mut letter = object(Shape::Prism(prism.clone()), span)?;
        // A prism stands on the x-z plane, and a letter on the x-y plane.
        letter.transform(&Affine::from_cols(
            Vec3::X,
            Vec3::Z,
            Vec3::Y,
            Vec3::X * placed.x + offset.with_z(0.0) * index as f64,
        ));
        letters.push(letter);
    }
    Ok(Object::new(Body::Group(Operation::Union, Arc::new(letters)), span))
}

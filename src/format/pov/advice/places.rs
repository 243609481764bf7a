//! The right thing in the wrong place, and values that are missing.

use super::{Advice, Fault, form};
use crate::format::pov::Word;
use crate::format::pov::lexer::Kind;
use crate::format::pov::object::is_object_word;
use crate::format::pov::texture::Declared;
use crate::format::pov::value::Value;

pub(super) fn advice(at: &Fault) -> Option<Advice> {
    lone_channel(at).or_else(|| label(at)).or_else(|| bare_name(at)).or_else(|| strayed(at))
}

fn lone_channel(at: &Fault) -> Option<Advice> {
    let (name, vector) = match at.kind(-1) {
        Kind::Word(Word::Red) => ("Red", "1, 0, 0"),
        Kind::Word(Word::Green) => ("Green", "0, 1, 0"),
        Kind::Word(Word::Blue) => ("Blue", "0, 0, 1"),
        _ => return None,
    };
    (at.text(-2) != "." && !matches!(at.kind(0), Kind::Name(_))).then(|| {
        (
            format!("`{}` is one channel of a colour, and needs a number after it", at.text(-1)),
            format!("write `rgb <{vector}>`, or `{name}` with `#include \"colors.inc\"` at the top"),
        )
    })
}

/// `sphere { center <0, 0, 0> radius 1 }`
fn label(at: &Fault) -> Option<Advice> {
    let (text, block) = (at.text(0), at.block());
    let is_shape = Word::ALL.iter().any(|word| word.text() == block && is_object_word(*word));
    let is_label =
        matches!(text, "center" | "centre" | "radius" | "position" | "location" | "height" | "width");
    let form = form(block).filter(|_| is_shape && is_label && !at.is_after_item)?;
    Some((
        format!("the values of a `{block}` have no labels such as `{text}`"),
        format!("the form is `{form}`"),
    ))
}

/// A declared name without the keyword that uses it.
fn bare_name(at: &Fault) -> Option<Advice> {
    let value = |offset| if let Kind::Name(symbol) = at.kind(offset) { at.p.value(symbol) } else { None };
    if let Some(Value::Object(_)) = value(-1) {
        let is_modifier =
            matches!(at.text(0), "{" | "(" | "translate" | "rotate" | "scale" | "pigment" | "texture");
        let hint = format!("write `object {{ {} translate <1, 0, 0> }}`", at.text(-1));
        return is_modifier.then(|| ("a declared object is changed inside `object { }`".into(), hint));
    }
    let (name, value) = (at.text(0), value(0).filter(|_| at.p.stream.element.is_none())?);
    let keyword = match value {
        Value::Texture(_) => "texture",
        Value::Material(_) => "material",
        Value::Interior(_) => "interior",
        Value::Transform(_) => "transform",
        Value::TexturePart(Declared::Pigment(_)) => "pigment",
        Value::TexturePart(Declared::Finish(_)) => "finish",
        Value::TexturePart(Declared::Normal(_)) => "normal",
        _ => return None,
    };
    (at.block() != keyword).then(|| {
        let message = format!("`{name}` is {}, which does not belong at this place", value.kind());
        (message, format!("write `{keyword} {{ {name} }}` in the object"))
    })
}

/// The block that an item usually stands in.
fn home(word: Word) -> Option<&'static str> {
    use Word::*;
    Some(match word {
        Ambient | Brilliance | Diffuse | Emission | Metallic | Phong | PhongSize | Reflection | Roughness
        | Specular => "finish",
        Checker | ColorMap | Gradient | ImageMap | Marble | Wood => "pigment",
        Bumps | Dents | Ripples | Waves | Wrinkles => "normal",
        Caustics | Dispersion | Ior => "interior",
        Angle | Aperture | Location | LookAt => "camera",
        AreaLight | PointAt | Shadowless | Spotlight => "light_source",
        AmbientLight | AssumedGamma | MaxTraceLevel => "global_settings",
        _ => return None,
    })
}

fn strayed(at: &Fault) -> Option<Advice> {
    let (Kind::Word(word), block) = (at.kind(0), at.block()) else { return None };
    let text = at.text(0);
    if matches!(word, Word::Pigment | Word::Finish | Word::Normal | Word::Interior)
        && matches!(block, "pigment" | "finish" | "normal" | "texture" | "interior")
        && at.is_after_item
    {
        let message = format!("`{text}` does not belong at this place in `{block}`");
        return Some((message, format!("it stands beside the `{block}`: close that with `}}` first")));
    }
    let home = home(word).filter(|home| *home != block && at.is_after_item)?;
    let place =
        if block.is_empty() { "outside a block".into() } else { format!("at this place in `{block}`") };
    Some((format!("`{text}` does not belong {place}"), format!("write it inside `{home} {{ }}`")))
}

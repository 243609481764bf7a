//! Each primitive's own syntax.

use super::{Parser, Word};
use crate::scene::Object;
use crate::source::{Result, Span};

/// What is kept between shapes, such as fonts.
#[derive(Default)]
pub struct State {}

pub fn is_shape(word: Word) -> bool {
    matches!(word, Word::Sphere)
}

/// What follows the `{` of a primitive, up to the modifiers that all objects have.
pub fn shape(p: &mut Parser, _word: Word, _span: Span) -> Result<Object> {
    Err(p.error("this shape is not supported"))
}

/// A shape's own modifier that comes among or after the common ones. It must decline without reading.
pub fn modifier(_p: &mut Parser, _word: Word, _object: &mut Object) -> Result<bool> {
    Ok(false)
}

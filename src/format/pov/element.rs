//! The indices and keys after a name: `A[2][0]`, `D["Key"]`, `D.Key`, `local.Name` and `global.Name`.
//!
//! Each step leaves the cursor on its last token, where the stream can show the whole element as one name.

use std::rc::Rc;

use super::array::Layout;
use super::lexer::{Kind, Symbol};
use super::scope::{Content, Place};
use super::value::Value;
use super::{Parser, Word};
use crate::source::{Diagnostic, Result, Span};

impl Parser<'_, '_> {
    /// Whether the token after the cursor starts an index into this value.
    #[inline]
    pub(super) fn is_indexed(&self, value: Option<&Value>) -> bool {
        match (value, self.stream.raw_second()) {
            (Some(Value::Array(_)), Kind::Mark(b'[')) => true,
            (Some(Value::Array(array)), Kind::Mark(b'.')) => array.is_dictionary(),
            _ => false,
        }
    }

    /// Whether the name at the cursor is `local` or `global`, with a key after it.
    pub(super) fn is_scope(&self, symbol: Symbol) -> bool {
        matches!(symbol.word(), Some(Word::Local | Word::Global))
            && matches!(self.stream.raw_second(), Kind::Mark(b'[' | b'.'))
            && self.value(symbol).is_none()
    }

    /// With the cursor at a name: the variable and the level that it means.
    pub(super) fn variable(&mut self, symbol: Symbol) -> Result<(Symbol, usize)> {
        if !self.is_scope(symbol) {
            return Ok((symbol, self.scopes.declared_level(symbol)));
        }
        let level = if symbol == Word::Local.into() { self.scopes.level() } else { 0 };
        self.advance();
        let key = self.key()?;
        let variable = self.symbols.intern(&key);
        self.scopes.make_room(self.symbols.count());
        Ok((variable, level))
    }

    /// With the cursor at a name, makes the element that follows the next token.
    pub(super) fn rest_on_element(&mut self, symbol: Symbol) -> Result<()> {
        let name = self.span();
        let (symbol, level) = self.variable(symbol)?;
        let place = self.element(self.scopes.place_at(symbol, level), name)?;
        let value = self.scopes.at(&place).cloned().unwrap_or_default();
        self.scopes.bind(Symbol::ELEMENT, 0, Content::Value(value));
        self.stream.element = Some((place, name));
        Ok(())
    }

    /// Follows indices for as long as they lead into arrays.
    pub(super) fn element(&mut self, mut place: Place, name: Span) -> Result<Place> {
        while let value @ Some(Value::Array(array)) = self.scopes.at(&place)
            && self.is_indexed(value)
        {
            let offset = match &array.layout {
                Layout::Fixed(sizes) => sizes
                    .clone()
                    .into_iter()
                    .try_fold(0, |offset, size| self.index(size, name).map(|index| offset * size + index))?,
                Layout::Growing => self.growing_index(&place, name)?,
                Layout::Keyed(_) => self.keyed_index(&place)?,
            };
            place.path.push(offset);
        }
        Ok(place)
    }

    fn index(&mut self, size: usize, name: Span) -> Result<usize> {
        self.advance();
        let index = (self.in_brackets(Self::float)? + 1e-8).trunc();
        if (0.0..size as f64).contains(&index) {
            return Ok(index as usize);
        }
        let message = format!("`{}` has no element {index}", self.text_at(name));
        let last = if size == usize::MAX { "upwards".into() } else { format!("to {}", size - 1) };
        Err(Diagnostic::error(name.to(self.span()), message).hint(format!("its indices run from 0 {last}")))
    }

    /// Any mention of an element past the end makes the array grow.
    #[inline(never)]
    fn growing_index(&mut self, place: &Place, name: Span) -> Result<usize> {
        let index = self.index(usize::MAX, name)?;
        if let Some(Value::Array(array)) = self.scopes.at(place)
            && index >= array.elements.len()
        {
            let more = index - array.elements.len() + 1;
            self.check_room(more)?;
            if let Some(array) = self.scopes.at_mut(place).and_then(Value::array_mut) {
                array.grow_by(more);
            }
        }
        Ok(index)
    }

    #[inline(never)]
    fn keyed_index(&mut self, place: &Place) -> Result<usize> {
        self.advance();
        let key = self.key()?;
        if let Some(Value::Array(array)) = self.scopes.at(place)
            && let Layout::Keyed(keys) = &array.layout
            && let Some(offset) = keys.get(&key)
        {
            return Ok(*offset);
        }
        self.check_room(1)?;
        Ok(self.scopes.at_mut(place).and_then(Value::array_mut).map_or(0, |array| array.entry(key)))
    }

    /// `["Key"]` or `.Key`.
    pub(super) fn key(&mut self) -> Result<Rc<str>> {
        if !self.take_written(Kind::Mark(b'.')) {
            return self.in_brackets(Self::string);
        }
        match self.stream.raw() {
            Kind::Name(symbol) => Ok(self.name(symbol).into()),
            _ => Err(self
                .expected("a name after the `.`")
                .hint("any other key stands in brackets and quotes, as in `Table[\"red\"]`")),
        }
    }

    #[inline]
    fn in_brackets<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.nested(|p| {
            p.expect_mark(b'[')?;
            let inside = read(p)?;
            if p.peek()? == Kind::Mark(b']') { Ok(inside) } else { Err(p.expected_mark(b']')) }
        })
    }

    /// What stands in the parentheses of `#ifdef` and `defined`.
    pub(super) fn is_defined(&mut self) -> Result<bool> {
        if matches!(self.stream.raw(), Kind::Word(word) if self.version >= word.since()) {
            self.advance();
            return Ok(true);
        }
        let (name, symbol) = (self.span(), self.written_name()?);
        let (symbol, level) = self.variable(symbol)?;
        let place = self.element(self.scopes.place_at(symbol, level), name)?;
        let mut is_defined = !matches!(self.scopes.at(&place), None | Some(Value::Unset));
        self.advance();
        // Indices into something that does not exist.
        while let Kind::Mark(mark @ (b'[' | b'.')) = self.stream.raw() {
            if mark == b'[' {
                self.in_brackets(Self::right_hand_side).map(drop)?
            } else {
                self.key().map(drop)?
            }
            self.advance();
            is_defined = false;
        }
        Ok(is_defined)
    }
}

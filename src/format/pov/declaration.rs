//! `#declare` and `#local`, and the names and array elements that they assign to.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use arrayvec::ArrayVec;

use super::lexer::{Kind, Symbol};
use super::scope::{Content, Place};
use super::value::{Array, DeclaredObject, MOST_DIMENSIONS, Value};
use super::{Parser, Word, function, texture};
use crate::scene::Texture;
use crate::source::{Diagnostic, Result, Span};

/// What an assignment writes to.
#[derive(Clone)]
pub enum Target {
    Name { symbol: Symbol, level: usize },
    Element(Place),
}

impl Parser<'_, '_> {
    #[inline(never)]
    pub(super) fn declare(&mut self, is_local: bool) -> Result<()> {
        let start = self.last_span();
        self.skip_deprecation()?;
        let target = self.target(is_local)?;
        let depth = self.stream.frames.len();
        self.expect_mark(b'=')?;
        self.peek()?;
        self.stream.fence = Some(depth.min(self.stream.frames.len()));
        let mut value = self.right_hand_side()?;
        // A macro that follows a texture may give one more layer, or may be passed the new name.
        while let Value::Texture(under) = &value
            && self.is_at_macro()
        {
            let under = under.clone();
            self.assign(target.clone(), value)?;
            if !self.take(Word::Texture)? {
                return Ok(());
            }
            value = self.layers(Some(under))?;
        }
        let is_numeric = matches!(value, Value::Terms(_));
        self.assign(target, value)?;
        let span = start.to(self.last_span());
        if !self.take_semicolon()? && is_numeric && self.version >= 3.5 {
            self.warn(span, "this declaration should end with `;`");
        }
        Ok(())
    }

    fn skip_deprecation(&mut self) -> Result<()> {
        while matches!(self.stream.raw(), Kind::Word(Word::Deprecated | Word::Once) | Kind::Text)
            && self.stream.raw_second() != Kind::Mark(b'=')
        {
            self.advance();
        }
        Ok(())
    }

    /// Finishes the macros that gave a value, but starts nothing new: what follows may use that value.
    pub(super) fn take_semicolon(&mut self) -> Result<bool> {
        let fence = self.stream.fence.unwrap_or(0);
        while matches!(self.stream.raw(), Kind::Directive(..) | Kind::End) && self.stream.frames.len() > fence
        {
            self.run_directive()?;
        }
        let is_next = self.stream.raw() == Kind::Mark(b';');
        if is_next {
            self.advance();
        }
        Ok(is_next)
    }

    /// Takes a name as it is written, whatever it stands for.
    pub(super) fn new_name(&mut self) -> Result<Symbol> {
        let symbol = match self.stream.raw() {
            Kind::Name(symbol) => symbol,
            Kind::Word(word) if self.version < word.since() => {
                self.directives.has_redefined_words = true;
                word.into()
            }
            Kind::Word(_) => {
                let message = format!(
                    "`{}` is a word of the language, so it cannot be a name",
                    self.text_at(self.span())
                );
                return Err(Diagnostic::error(self.span(), message)
                    .hint("names with a capital letter are always free"));
            }
            Kind::Fault(fault) => return Err(self.faulty_text(fault)),
            _ => return Err(self.expected("a name")),
        };
        self.advance();
        Ok(symbol)
    }

    pub(super) fn target(&mut self, is_local: bool) -> Result<Target> {
        let symbol = self.new_name()?;
        if self.stream.raw() != Kind::Mark(b'[') {
            let level = if is_local { self.scopes.level() } else { self.scopes.declared_level(symbol) };
            return Ok(Target::Name { symbol, level });
        }
        let place = self.element(symbol)?;
        self.advance();
        Ok(Target::Element(place))
    }

    pub(super) fn assign(&mut self, target: Target, value: Value) -> Result<()> {
        match target {
            Target::Name { symbol, level } => self.scopes.set(symbol, level, value),
            Target::Element(place) => drop(self.scopes.put(&place, value)),
        }
        self.loader.limits.array.check(self.directives.array_weight.get())
    }

    /// With the cursor at an array's name, moves it to the last `]`, where the element is read as one name.
    pub(super) fn rest_on_element(&mut self, symbol: Symbol) -> Result<()> {
        self.advance();
        let name = self.last_span();
        let place = self.element(symbol)?;
        let value = self.scopes.at(&place).cloned().unwrap_or_default();
        self.scopes.bind(Symbol::ELEMENT, 0, Content::Value(value));
        self.stream.element = Some((place, name));
        Ok(())
    }

    /// Reads the indices after a name, and leaves the last `]` untaken.
    fn element(&mut self, symbol: Symbol) -> Result<Place> {
        let name = self.last_span();
        let mut place = self.scopes.place(symbol).ok_or_else(|| self.unknown_name(name))?;
        loop {
            let Some(Value::Array(array)) = self.scopes.at(&place) else {
                return Err(Diagnostic::error(name, format!("`{}` is not an array", self.text_at(name))));
            };
            let mut offset = 0;
            for (dimension, size) in array.sizes.clone().into_iter().enumerate() {
                if dimension > 0 {
                    self.advance();
                }
                offset = offset * size + self.nested(|p| p.index(size, name))?;
            }
            place.path.push(offset);
            if self.stream.raw_second() != Kind::Mark(b'[')
                || !matches!(self.scopes.at(&place), Some(Value::Array(_)))
            {
                return Ok(place);
            }
            self.advance();
        }
    }

    fn index(&mut self, size: usize, name: Span) -> Result<usize> {
        self.expect_mark(b'[')?;
        let index = (self.float()? + 1e-8).trunc();
        if self.peek()? != Kind::Mark(b']') {
            return Err(self.expected_mark(b']'));
        }
        if (0.0..size as f64).contains(&index) {
            return Ok(index as usize);
        }
        let error = Diagnostic::error(
            name.to(self.span()),
            format!("`{}` has no element {index}", self.text_at(name)),
        );
        Err(error.hint(format!("its indices run from 0 to {}", size - 1)))
    }

    /// Takes the next name or array element, if it is declared.
    pub(super) fn take_variable(&mut self) -> Result<Option<Place>> {
        let place = match self.peek()? {
            Kind::Name(Symbol::ELEMENT) => self.stream.element.take().map(|(place, _)| place),
            Kind::Name(symbol) => self.scopes.place(symbol),
            _ => None,
        };
        if place.is_some() {
            self.advance();
        }
        Ok(place)
    }

    /// What stands in the parentheses of `#ifdef` and `defined`.
    pub(super) fn is_defined(&mut self) -> Result<bool> {
        let symbol = match self.stream.raw() {
            Kind::Word(word) if self.version >= word.since() => {
                self.advance();
                return Ok(true);
            }
            _ => self.new_name()?,
        };
        let value = if self.stream.raw() != Kind::Mark(b'[') {
            self.value(symbol)
        } else if self.value(symbol).is_some() {
            let place = self.element(symbol)?;
            self.advance();
            self.scopes.at(&place)
        } else {
            while self.take_mark(b'[')? {
                self.float()?;
                self.expect_mark(b']')?;
            }
            None
        };
        Ok(!matches!(value, None | Some(Value::Unset)))
    }

    #[inline(never)]
    pub(super) fn undefine(&mut self) -> Result<()> {
        match self.target(false)? {
            Target::Name { symbol, .. } if !self.scopes.remove(symbol) => {
                self.warn(self.last_span(), format!("`{}` was not declared", self.name(symbol)));
            }
            Target::Name { .. } => {}
            element => self.assign(element, Value::Unset)?,
        }
        Ok(())
    }

    /// Anything that can be declared, or be a macro's argument.
    pub(super) fn right_hand_side(&mut self) -> Result<Value> {
        if self.starts_number()? {
            return self.terms().map(Value::Terms);
        }
        if self.starts_color()? {
            return self.color_terms().map(Value::Terms);
        }
        if self.starts_string()? {
            return self.string().map(Value::Text);
        }
        if let Some(value) =
            self.declared(|value| Some(value.clone()).filter(|it| !matches!(it, Value::Unset)))?
        {
            return Ok(value);
        }
        match self.declared_object()? {
            Some(declared) => Ok(Value::Object(declared)),
            None => self.declared_block(),
        }
    }

    #[inline(never)]
    pub(super) fn declared_object(&mut self) -> Result<Option<Rc<DeclaredObject>>> {
        let object = self.object()?;
        Ok(object.map(|object| {
            Rc::new(DeclaredObject { object, height: self.world.height, solid: OnceCell::new() })
        }))
    }

    #[inline(never)]
    fn declared_block(&mut self) -> Result<Value> {
        let Some(word) = self.peek_word()? else { return Err(self.expected("a value")) };
        self.advance();
        Ok(match word {
            Word::Array => Value::Array(Rc::new(self.array()?)),
            Word::Spline => Value::Spline(self.spline()?),
            Word::Function => Value::Function(function::declaration(self)?),
            Word::Transform => Value::Transform(Rc::new(self.transform_block()?)),
            Word::Camera => Value::Camera(Rc::new(self.camera()?)),
            Word::Material => Value::Material(Rc::new(self.material(Default::default())?)),
            Word::Interior => Value::Interior(Arc::new(self.interior(Default::default())?)),
            Word::Media => Value::Medium(Rc::new(self.medium()?)),
            Word::Fog => Value::Fog(Rc::new(self.fog()?)),
            Word::Rainbow => Value::Rainbow(Rc::new(self.rainbow()?)),
            Word::SkySphere => Value::Sky(Rc::new(self.sky_sphere()?)),
            Word::Texture => self.layers(None)?,
            _ => match texture::declaration(self, word)? {
                Some(part) => Value::TexturePart(part),
                None => {
                    self.put_back();
                    return Err(self.expected("a value"));
                }
            },
        })
    }

    fn is_at_macro(&self) -> bool {
        matches!(self.stream.raw(), Kind::Name(symbol) if matches!(self.value(symbol), Some(Value::Macro(_))))
    }

    /// Textures that follow each other. In a declaration, it stops at a macro.
    fn layers(&mut self, under: Option<Arc<Texture>>) -> Result<Value> {
        let mut layers = self.layer_over(under)?;
        while !(self.stream.fence.is_some() && self.is_at_macro()) && self.take(Word::Texture)? {
            layers = self.layer_over(Some(layers))?;
        }
        Ok(Value::Texture(layers))
    }

    fn array(&mut self) -> Result<Array> {
        let mut sizes = ArrayVec::new();
        while sizes.is_empty() || (sizes.len() < MOST_DIMENSIONS && self.stream.raw() == Kind::Mark(b'[')) {
            self.expect_mark(b'[')?;
            let size = self.nested(Self::float)? + 1e-8;
            if !(1.0..).contains(&size) {
                return Err(self.error("an array needs at least one element"));
            }
            sizes.push(size as usize);
            self.expect_mark(b']')?;
        }
        let count = sizes.iter().fold(1, |count: usize, size| count.saturating_mul(*size));
        self.loader
            .limits
            .array
            .check(count.saturating_add(self.directives.array_weight.get()))
            .map_err(|error| error.at(self.last_span()))?;
        self.loader.limits.check_memory(count.saturating_mul(size_of::<Value>()))?;
        let mut elements = Vec::with_capacity(count);
        if self.stream.raw() == Kind::Mark(b'{') {
            self.array_values(&sizes, &mut elements)?;
        }
        elements.resize_with(count, Value::default);
        Ok(Array::new(sizes, elements, self.directives.array_weight.clone()))
    }

    fn array_values(&mut self, sizes: &[usize], elements: &mut Vec<Value>) -> Result<()> {
        self.block(|p| {
            for given in 0..sizes[0] {
                if p.peek()? == Kind::Mark(b'}') {
                    return Err(Diagnostic::error(
                        p.span(),
                        format!("the array needs {} values here, not {given}", sizes[0]),
                    ));
                }
                match sizes {
                    [_] => elements.push(p.right_hand_side()?),
                    _ => p.array_values(&sizes[1..], elements)?,
                }
                p.comma()?;
            }
            Ok(())
        })
    }
}

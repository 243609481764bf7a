//! `#declare` and `#local`, and the names and array elements that they assign to.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use super::lexer::{Kind, Symbol};
use super::scope::Place;
use super::value::{DeclaredObject, Value};
use super::{Parser, Word, function, texture};
use crate::scene::Texture;
use crate::source::{Diagnostic, Result};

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
        if let Kind::Mark(opening @ (b'(' | b'<' | b'{')) = self.stream.raw() {
            return self.declare_tuple(opening, is_local);
        }
        self.skip_deprecation();
        let target = self.target(is_local)?;
        self.expect_mark(b'=')?;
        self.start_right_hand_side()?;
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

    /// Runs what comes before the value. From then on, a directive ends the declaration.
    #[inline]
    pub(super) fn start_right_hand_side(&mut self) -> Result<()> {
        let depth = self.stream.frames.len();
        self.peek()?;
        self.stream.fence = Some(depth.min(self.stream.frames.len()));
        Ok(())
    }

    pub(super) fn skip_deprecation(&mut self) {
        while matches!(self.stream.raw(), Kind::Word(Word::Deprecated | Word::Once) | Kind::Text)
            && self.stream.raw_second() != Kind::Mark(b'=')
        {
            self.advance();
        }
    }

    /// Finishes the macros that gave a value, but starts nothing new: what follows may use that value.
    pub(super) fn take_semicolon(&mut self) -> Result<bool> {
        let fence = self.stream.fence.unwrap_or(0);
        while matches!(self.stream.raw(), Kind::Directive(..) | Kind::End) && self.stream.frames.len() > fence
        {
            self.run_directive()?;
        }
        Ok(self.take_written(Kind::Mark(b';')))
    }

    /// Takes a name as it is written, whatever it stands for.
    pub(super) fn new_name(&mut self) -> Result<Symbol> {
        let symbol = self.written_name()?;
        self.advance();
        Ok(symbol)
    }

    /// The name at the cursor.
    #[inline]
    pub(super) fn written_name(&mut self) -> Result<Symbol> {
        Ok(match self.stream.raw() {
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
        })
    }

    pub(super) fn target(&mut self, is_local: bool) -> Result<Target> {
        let symbol = self.new_name()?;
        if !matches!(self.stream.raw(), Kind::Mark(b'[' | b'.')) {
            let level = if is_local { self.scopes.level() } else { self.scopes.declared_level(symbol) };
            return Ok(Target::Name { symbol, level });
        }
        self.put_back();
        let (name, is_scope) = (self.span(), self.is_scope(symbol));
        let (symbol, level) = self.variable(symbol)?;
        let variable = self.scopes.place_at(symbol, level);
        let depth = variable.path.len();
        let place = self.element(variable, name)?;
        self.advance();
        match self.value(symbol) {
            _ if place.path.len() > depth => Ok(Target::Element(place)),
            _ if is_scope => Ok(Target::Name { symbol, level }),
            None => Err(self.unknown_name(name)),
            Some(value) => {
                let message =
                    format!("`{}` is {}, which has no such element", self.text_at(name), value.kind());
                Err(Diagnostic::error(name, message).hint("give the whole name a new value"))
            }
        }
    }

    pub(super) fn assign(&mut self, target: Target, value: Value) -> Result<()> {
        match target {
            Target::Name { symbol, level } => self.scopes.set(symbol, level, value),
            Target::Element(place) => drop(self.scopes.put(&place, value)),
        }
        self.loader.limits.array.check(self.directives.array_weight.get())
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

    /// Takes what stands for no value in a list: nothing at all, or a name that is not declared.
    pub(super) fn take_omission(&mut self) -> Result<bool> {
        let is_omitted = match self.peek()? {
            Kind::Mark(b',' | b')' | b'}') => return Ok(true),
            Kind::Name(symbol) => {
                matches!(self.value(symbol), None | Some(Value::Unset))
                    && matches!(self.stream.raw_second(), Kind::Mark(b',' | b')' | b'}'))
            }
            _ => false,
        };
        if is_omitted {
            self.advance();
        }
        Ok(is_omitted)
    }

    #[inline(never)]
    pub(super) fn undefine(&mut self) -> Result<()> {
        match self.target(false)? {
            Target::Name { symbol, level } if !self.scopes.remove_at(symbol, level) => {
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
            Word::Dictionary => Value::Array(Rc::new(self.dictionary()?)),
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
}

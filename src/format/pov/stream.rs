//! The token stream. Looking at the next token runs the directives and macro calls that come before it.

use std::rc::Rc;

use super::Parser;
use super::lexer::{Fault, Kind, Lexed, Symbol};
use super::scope::Place;
use super::value::Value;
use crate::source::{Result, Span};

/// Something that is under way, and ends at an `#end` or at the end of a file.
pub enum Frame {
    Include(Caller),
    Macro(Caller),
    /// With the index of the `#if`, `#elseif` or `#else`.
    Branch(usize),
    /// With the index of the `#switch`.
    Switch(usize),
    /// With the index of the `#while`.
    While(usize),
    For {
        opening: usize,
        body: usize,
        counter: Symbol,
        last: f64,
        step: f64,
    },
}

/// Where reading goes on after a macro or an include file.
pub struct Caller {
    pub lexed: Rc<Lexed>,
    pub position: usize,
    pub span: Span,
}

#[derive(Default)]
pub struct Stream {
    pub lexed: Rc<Lexed>,
    /// The index of the next token.
    pub position: usize,
    pub frames: Vec<Frame>,
    /// Directives are not run while there are no more frames than this. It ends a declaration that has no
    /// semicolon.
    pub fence: Option<usize>,
    /// While the cursor rests on the last token of an element: its place, and the span of the array's name.
    pub element: Option<(Place, Span)>,
    last: Span,
}

impl Stream {
    /// The token at the cursor, as it was written.
    #[inline(always)]
    pub fn raw(&self) -> Kind {
        self.lexed.tokens[self.position].kind
    }

    /// The token after that.
    #[inline(always)]
    pub fn raw_second(&self) -> Kind {
        self.lexed.tokens.get(self.position + 1).map_or(Kind::End, |token| token.kind)
    }

    /// The macro calls and includes that are under way, innermost first.
    pub fn trace(&self) -> impl Iterator<Item = Span> {
        self.frames.iter().rev().filter_map(|frame| match frame {
            Frame::Include(caller) | Frame::Macro(caller) => Some(caller.span),
            _ => None,
        })
    }
}

impl Parser<'_, '_> {
    /// The next token. An array with its indices comes as one name, [`Symbol::ELEMENT`].
    #[inline(always)]
    pub fn peek(&mut self) -> Result<Kind> {
        match self.stream.raw() {
            kind @ Kind::Number(_) => Ok(kind),
            kind @ Kind::Mark(mark) if mark != b']' => Ok(kind),
            kind @ Kind::Word(_) if !self.directives.has_redefined_words => Ok(kind),
            kind => self.peek_further(kind),
        }
    }

    /// Most names are those of numbers, which need none of [`Parser::settle`]'s work.
    #[inline(never)]
    fn peek_further(&mut self, kind: Kind) -> Result<Kind> {
        match kind {
            _ if self.stream.element.is_some() => Ok(Kind::Name(Symbol::ELEMENT)),
            Kind::Name(symbol) if matches!(self.scopes.get(symbol), Some(Value::Terms(_))) => Ok(kind),
            _ => self.settle(),
        }
    }

    #[inline(never)]
    fn settle(&mut self) -> Result<Kind> {
        loop {
            let kind = self.stream.raw();
            let symbol = match kind {
                _ if self.stream.element.is_some() => return Ok(Kind::Name(Symbol::ELEMENT)),
                Kind::Name(symbol) => symbol,
                Kind::Word(word) if self.version < word.since() && self.value(word.into()).is_some() => {
                    word.into()
                }
                Kind::Directive(..) | Kind::End => {
                    let is_fenced = self.stream.fence.is_some_and(|fence| self.stream.frames.len() <= fence);
                    if is_fenced || !self.run_directive()? {
                        return Ok(kind);
                    }
                    continue;
                }
                Kind::Fault(Fault::UnknownDirective) if let Some(symbol) = self.macro_after_hash() => symbol,
                Kind::Fault(fault) => return Err(self.faulty_text(fault)),
                _ => return Ok(kind),
            };
            match self.scopes.get(symbol) {
                Some(Value::Macro(called)) => self.call_macro(&called.clone())?,
                value if self.is_indexed(value) || self.is_scope(symbol) => self.rest_on_element(symbol)?,
                _ => return Ok(Kind::Name(symbol)),
            }
        }
    }

    /// A macro may be called with a `#` before its name.
    #[cold]
    fn macro_after_hash(&self) -> Option<Symbol> {
        let symbol = self.symbols.find(self.text_at(self.span())[1..].trim_start())?;
        matches!(self.value(symbol), Some(Value::Macro(_))).then_some(symbol)
    }

    /// Takes the token that was just peeked at.
    #[inline(always)]
    pub fn advance(&mut self) {
        let stream = &mut self.stream;
        stream.last = stream.lexed.span(stream.position);
        stream.position += usize::from(stream.position + 1 < stream.lexed.tokens.len());
        if stream.element.is_some() {
            stream.element = None;
        }
    }

    /// Takes a token only if it is written at the cursor, so that no directive or macro is run to find out.
    #[inline]
    pub fn take_written(&mut self, kind: Kind) -> bool {
        let is_next = self.stream.raw() == kind;
        if is_next {
            self.advance();
        }
        is_next
    }

    /// Undoes [`Parser::advance`] past a keyword or a mark, if nothing was peeked at since.
    #[inline]
    pub fn put_back(&mut self) {
        self.stream.position -= 1;
    }

    /// Of the token that was just peeked at.
    #[inline]
    pub fn span(&self) -> Span {
        let span = self.stream.lexed.span(self.stream.position);
        self.stream.element.as_ref().map_or(span, |(_, name)| name.to(span))
    }

    /// Of the token that was taken last.
    #[inline]
    pub fn last_span(&self) -> Span {
        self.stream.last
    }

    /// The value of a [`Kind::Number`] that was just peeked at.
    #[inline(always)]
    pub fn number(&self, index: u32) -> f64 {
        self.stream.lexed.numbers[index as usize]
    }

    pub(super) fn text_at(&self, span: Span) -> &str {
        &self.loader.sources.text(span.file)[span.start as usize..span.end as usize]
    }
}

//! The parser's state, and the small steps that every block is read with.
//!
//! A function that reads a block is called with its keyword already taken, and starts at the `{`.

use std::rc::Rc;
use std::sync::Arc;

use super::characters::Characters;
use super::directive::Directives;
use super::lexer::{Kind, Symbol, Symbols};
use super::scope::Scopes;
use super::statement::World;
use super::stream::Stream;
use super::value::{DeclaredObject, Value};
use super::{Word, extent, shape, texture};
use crate::scene::Settings;
use crate::source::{Diagnostic, File, Loader, Result, Span};
use crate::stage::Solid;

pub const NEWEST_VERSION: f64 = 3.8;
/// Until the text names one. It is that of POV-Ray's last full release.
const FIRST_VERSION: f64 = 3.7;

pub struct Parser<'p, 'f> {
    pub loader: &'p mut Loader<'f>,
    pub settings: &'p Settings,
    /// The version of the language at this point of the text.
    pub version: f64,
    pub world: World,
    pub textures: texture::State,
    pub shapes: shape::State,
    pub(super) stream: Stream,
    pub(super) symbols: Symbols,
    pub(super) scopes: Scopes,
    pub(super) directives: Directives,
    pub(super) extents: extent::Known,
    pub(super) characters: Characters,
    nesting: usize,
    /// The innermost is last.
    blocks: Vec<OpenBlock>,
}

#[derive(Clone, Copy, Default)]
struct OpenBlock {
    opening: Span,
    /// The first `{` inside it whose `}` was in another file.
    overrun: Option<Span>,
}

impl<'p, 'f> Parser<'p, 'f> {
    #[inline(never)]
    pub fn new(loader: &'p mut Loader<'f>, settings: &'p Settings) -> Self {
        Parser {
            loader,
            settings,
            version: FIRST_VERSION,
            world: World::default(),
            textures: texture::State::default(),
            shapes: shape::State::default(),
            stream: Stream::default(),
            symbols: Symbols::default(),
            scopes: Scopes::default(),
            directives: Directives::default(),
            extents: extent::Known::default(),
            characters: Characters::default(),
            nesting: 0,
            blocks: vec![],
        }
    }

    #[inline]
    pub fn peek_word(&mut self) -> Result<Option<Word>> {
        Ok(if let Kind::Word(word) = self.peek()? { Some(word) } else { None })
    }

    #[inline(always)]
    fn take_kind(&mut self, kind: Kind) -> Result<bool> {
        let is_next = self.peek()? == kind;
        if is_next {
            self.advance();
        }
        Ok(is_next)
    }

    #[inline]
    pub fn take(&mut self, word: Word) -> Result<bool> {
        self.take_kind(Kind::Word(word))
    }

    pub fn expect(&mut self, word: Word) -> Result<()> {
        if self.take(word)? { Ok(()) } else { Err(self.expected(&format!("`{}`", word.text()))) }
    }

    #[inline(always)]
    pub fn take_mark(&mut self, mark: u8) -> Result<bool> {
        self.take_kind(Kind::Mark(mark))
    }

    #[inline]
    pub fn expect_mark(&mut self, mark: u8) -> Result<()> {
        if self.take_mark(mark)? { Ok(()) } else { Err(self.expected_mark(mark)) }
    }

    /// Commas are optional nearly everywhere.
    #[inline]
    pub fn comma(&mut self) -> Result<bool> {
        self.take_mark(b',')
    }

    /// Takes a word that has a meaning at this place without being reserved.
    pub fn take_unreserved(&mut self, text: &str) -> Result<bool> {
        let is_next = matches!(self.peek()?, Kind::Name(symbol) if self.name(symbol) == text);
        if is_next {
            self.advance();
        }
        Ok(is_next)
    }

    /// Guards a recursion.
    #[inline]
    pub fn deeper<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.nesting += 1;
        self.loader.limits.nesting.check(self.nesting).map_err(|error| error.at(self.last_span()))?;
        let result = read(self);
        self.nesting -= 1;
        result
    }

    /// Guards a recursion into brackets of any kind, where a directive does not end a declaration.
    #[inline]
    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let fence = self.stream.fence.take();
        let result = self.deeper(read);
        self.stream.fence = fence;
        result
    }

    /// `{`, whatever `read` takes, `}`.
    #[inline]
    pub fn block<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.nested(|p| {
            p.open_block()?;
            let result = read(p)?;
            p.close_block()?;
            Ok(result)
        })
    }

    #[inline(never)]
    fn open_block(&mut self) -> Result<()> {
        self.expect_mark(b'{')?;
        self.blocks.push(OpenBlock { opening: self.last_span(), overrun: None });
        Ok(())
    }

    #[inline(never)]
    fn close_block(&mut self) -> Result<()> {
        let is_closed = self.take_mark(b'}')?;
        let OpenBlock { opening, overrun } = self.blocks.last().copied().unwrap_or_default();
        if !is_closed {
            return Err(self.unclosed(opening, overrun));
        }
        self.blocks.pop();
        let overrun = overrun.or((opening.file != self.last_span().file).then_some(opening));
        if let Some(outer) = self.blocks.last_mut() {
            outer.overrun = outer.overrun.or(overrun);
        }
        Ok(())
    }

    /// Its keyword, or nothing at the top level.
    pub(super) fn innermost_block(&self) -> &str {
        self.blocks.last().map_or("", |block| self.keyword(block.opening))
    }

    /// `(`, whatever `read` takes, `)`.
    #[inline]
    pub fn parenthesized<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.nested(|p| {
            p.expect_mark(b'(')?;
            let result = read(p)?;
            p.expect_mark(b')')?;
            Ok(result)
        })
    }

    /// Takes the next keyword and offers it to `read`. If that declines, which it must do without reading or
    /// peeking, the keyword is put back.
    #[inline]
    pub fn item(&mut self, read: impl FnOnce(&mut Self, Word) -> Result<bool>) -> Result<bool> {
        let Some(word) = self.peek_word()? else { return Ok(false) };
        self.advance();
        let is_taken = read(self, word)?;
        if !is_taken {
            self.put_back();
        }
        Ok(is_taken)
    }

    /// [`Parser::item`] for as long as keywords are accepted.
    #[inline]
    pub fn items(&mut self, mut read: impl FnMut(&mut Self, Word) -> Result<bool>) -> Result<()> {
        while self.item(&mut read)? {}
        Ok(())
    }

    pub fn name(&self, symbol: Symbol) -> &str {
        self.symbols.name(symbol)
    }

    #[inline]
    pub fn value(&self, symbol: Symbol) -> Option<&Value> {
        self.scopes.get(symbol)
    }

    /// The value of the name or array element that comes next.
    #[inline]
    pub fn peek_value(&mut self) -> Result<Option<&Value>> {
        Ok(if let Kind::Name(symbol) = self.peek()? { self.value(symbol) } else { None })
    }

    /// Takes the next name or array element, if `pick` accepts its value.
    #[inline]
    pub fn declared<T>(&mut self, pick: impl FnOnce(&Value) -> Option<T>) -> Result<Option<T>> {
        let picked = self.peek_value()?.and_then(pick);
        if picked.is_some() {
            self.advance();
        }
        Ok(picked)
    }

    /// The geometry of a declared object, compiled once.
    pub fn solid(&self, declared: &Rc<DeclaredObject>) -> Result<Arc<Solid>> {
        if let Some(solid) = declared.solid.get() {
            return Ok(solid.clone());
        }
        let solid = Solid::compile(&declared.object, &self.loader.limits, &self.loader.cancel)?;
        Ok(declared.solid.get_or_init(|| Arc::new(solid)).clone())
    }

    /// Reads a file that the scene names at `span`, which may be one that it wrote.
    pub fn read_file(&mut self, name: &str, span: Span) -> Result<File> {
        self.directives.written(name).map_or_else(|| self.loader.read(name, Some(span)), Ok)
    }

    /// The same, for a name from which the scene may leave this extension out.
    pub fn read_with_extension(&mut self, name: &str, extension: &str, span: Span) -> Result<File> {
        let is_bare = !name.rsplit(['/', '\\']).next().is_some_and(|last| last.contains('.'));
        match self.read_file(name, span) {
            Err(_) if is_bare => self.read_file(&format!("{name}.{extension}"), span),
            file => file,
        }
    }

    /// An error at the token that was taken last.
    #[cold]
    pub fn error(&self, message: impl Into<String>) -> Box<Diagnostic> {
        Diagnostic::error(self.last_span(), message)
    }

    /// Warnings with the same words are told once.
    #[cold]
    pub fn warn(&mut self, span: Span, message: impl Into<String>) {
        self.loader.report(Diagnostic::warning(span, message));
    }
}

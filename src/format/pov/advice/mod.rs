//! What a beginner probably meant. The parser finds only that a token does not fit. Here the tokens around it are
//! compared with common slips, after reading has failed, so the usual path pays nothing.

mod names;
mod places;
mod punctuation;
mod values;

use super::keywords::form;
use super::lexer::Kind;
use super::{Parser, Word};
use crate::source::{Diagnostic, Span};

/// A message that takes the place of the parser's, and its hint.
type Advice = (String, String);

/// The token that does not fit, among its neighbours.
struct Fault<'a, 'p, 'f> {
    p: &'a Parser<'p, 'f>,
    /// Nothing is missing before it: a new item or the end of the block could come.
    is_after_item: bool,
}

impl Fault<'_, '_, '_> {
    /// Counted from the token that does not fit.
    fn kind(&self, offset: isize) -> Kind {
        self.index(offset).map_or(Kind::End, |index| self.p.stream.lexed.tokens[index].kind)
    }

    /// Empty beyond the ends of the file.
    fn text(&self, offset: isize) -> &str {
        self.span(offset).filter(|_| self.kind(offset) != Kind::End).map_or("", |span| self.p.text_at(span))
    }

    fn span(&self, offset: isize) -> Option<Span> {
        self.index(offset).map(|index| self.p.stream.lexed.span(index))
    }

    fn index(&self, offset: isize) -> Option<usize> {
        let stream = &self.p.stream;
        stream.position.checked_add_signed(offset).filter(|index| *index < stream.lexed.tokens.len())
    }

    /// Whether no space parts a token from the next.
    fn touches_next(&self, offset: isize) -> bool {
        self.span(offset).zip(self.span(offset + 1)).is_some_and(|(one, next)| one.end == next.start)
    }

    /// The keyword of the innermost open block.
    fn block(&self) -> &str {
        self.p.innermost_block()
    }

    /// The keyword or directive whose values were being read, or else that of the block.
    fn owner(&self) -> &str {
        for offset in (-40..0).rev() {
            match self.kind(offset) {
                Kind::Directive(Word::End | Word::Else, _) | Kind::Mark(b'{' | b'}') | Kind::End => break,
                Kind::Mark(b';') if !self.is_in_loop_header(offset) => break,
                Kind::Directive(..) => return self.text(offset),
                Kind::Word(word) if !super::builtin::gives_number(word) => return word.text(),
                _ => {}
            }
        }
        self.block()
    }

    fn is_in_loop_header(&self, offset: isize) -> bool {
        (offset - 6..offset).any(|earlier| matches!(self.kind(earlier), Kind::Directive(Word::For, _)))
    }

    fn expected_form(&self) -> Option<String> {
        let form = form(self.owner()).or_else(|| form(self.block()))?;
        Some(format!("the form is `{form}`"))
    }
}

impl Parser<'_, '_> {
    /// For an error at the token that was just peeked at: the slip behind it, or else the form that was expected.
    #[cold]
    pub(super) fn advised(&self, mut error: Box<Diagnostic>, is_after_item: bool) -> Box<Diagnostic> {
        let fault = Fault { p: self, is_after_item };
        match punctuation::advice(&fault).or_else(|| names::advice(&fault)).or_else(|| places::advice(&fault))
        {
            Some((message, hint)) => (error.message, error.hints) = (message, vec![hint]),
            None if error.hints.is_empty() && !error.message.ends_with('?') => return self.with_form(error),
            None => {}
        }
        error
    }

    #[cold]
    pub(super) fn with_form(&self, mut error: Box<Diagnostic>) -> Box<Diagnostic> {
        error.hints.extend(Fault { p: self, is_after_item: false }.expected_form());
        error
    }
}

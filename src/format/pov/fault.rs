//! The messages for text that cannot be read.

use super::keywords::directives;
use super::lexer::{Fault, Kind, Symbol};
use super::value::Value;
use super::{Parser, Word};
use crate::format::stray_character;
use crate::source::{Diagnostic, Location, Span, closest_name};

/// For a light or a camera, which would spoil the whole picture.
#[cold]
pub fn not_finite(what: &str, span: Span) -> Box<Diagnostic> {
    Diagnostic::error(span, format!("this {what}'s position or direction is infinite or not a number"))
        .hint("look for a division by zero, or a function such as `sqrt` of a negative number")
}

impl Parser<'_, '_> {
    /// An error at the token that was just peeked at. `what` is as in "a number".
    #[cold]
    pub fn expected(&self, what: &str) -> Box<Diagnostic> {
        self.advised(self.mismatch(what), false)
    }

    pub(super) fn mismatch(&self, what: &str) -> Box<Diagnostic> {
        let span = self.span();
        let text = self.text_at(span);
        let symbol = match self.stream.raw() {
            _ if self.stream.element.is_some() => Some(Symbol::ELEMENT),
            Kind::Name(symbol) => Some(symbol),
            Kind::End => return Diagnostic::error(span, format!("expected {what}, but the file ends here")),
            Kind::Mark(b'}') if !what.contains('`') && !self.innermost_block().is_empty() => {
                let message = format!("this `{}` ends too soon: {what} is missing", self.innermost_block());
                return Diagnostic::error(span, message);
            }
            _ => None,
        };
        let message = match symbol.map(|symbol| self.value(symbol)) {
            Some(None) => return self.unknown_name(span),
            Some(Some(Value::Unset)) => format!("`{text}` has not been given a value"),
            Some(Some(value)) => format!("expected {what}, but `{text}` is {}", value.kind()),
            None => format!("expected {what}, found `{}`", &text[..text.floor_char_boundary(40)]),
        };
        Diagnostic::error(span, message)
    }

    #[cold]
    pub(super) fn expected_mark(&self, mark: u8) -> Box<Diagnostic> {
        self.expected(&format!("`{}`", char::from(mark)))
    }

    #[cold]
    pub(super) fn unknown_name(&self, span: Span) -> Box<Diagnostic> {
        let name = self.text_at(span);
        let error = |ending: &str| Diagnostic::error(span, format!("unknown name `{name}`{ending}"));
        let declared = self.scopes.visible().map(|(symbol, _)| self.name(symbol));
        match closest_name(name, declared.chain(Word::ALL.iter().map(|word| word.text()))) {
            Some(closest) => error(&format!(": did you mean `{closest}`?")),
            None if self.stream.raw_second() == Kind::Mark(b'{') => error("")
                .hint("objects start with a word such as `sphere`, `box`, `cylinder`, `cone` or `plane`"),
            None => error("").hint(format!("give it a value first, with `#declare {name} = ...`")),
        }
    }

    /// The token that was just peeked at neither belongs to the block nor closes it. `overrun` is a block inside
    /// it that took its `}` from another file.
    #[cold]
    pub(super) fn unclosed(&self, opening: Span, overrun: Option<Span>) -> Box<Diagnostic> {
        let (found, span) = (self.stream.raw(), self.span());
        if !matches!(found, Kind::End | Kind::Word(_)) {
            let end = format!("the `}}` of the `{}` {}", self.keyword(opening), self.line_of(opening));
            return self.advised(self.mismatch(&end), true);
        }
        let has_ended =
            |opening: &Span| self.stream.trace().chain([span]).all(|read| read.file != opening.file);
        if let Some(opening) = overrun.into_iter().chain([opening]).find(has_ended) {
            let message = format!("this `{} {{` is not closed in its file", self.keyword(opening));
            return Diagnostic::error(opening, message).hint("add the `}` that ends it");
        }
        let block = self.keyword(opening);
        if found == Kind::End {
            return Diagnostic::error(opening, format!("this `{block} {{` is never closed"))
                .hint("add the `}` that ends it");
        }
        let (word, line) = (self.text_at(span), self.line_of(opening));
        let error = Diagnostic::error(span, format!("`{word}` does not belong at this place in `{block}`"))
            .hint(format!("if the `{block}` that opens {line} should have ended, add its `}}`"));
        self.advised(error, true)
    }

    /// The word before a `{`.
    pub(super) fn keyword(&self, opening: Span) -> &str {
        let before = self.loader.sources.text(opening.file)[..opening.start as usize].trim_end();
        before.rsplit(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or_default()
    }

    /// As in "on line 3", with the file if that is not the one being read.
    pub(super) fn line_of(&self, span: Span) -> String {
        let Location { file, line, .. } = self.loader.sources.locate(span);
        if span.file == self.span().file {
            format!("on line {line}")
        } else {
            format!("on line {line} of `{file}`")
        }
    }

    #[cold]
    pub(super) fn faulty_text(&self, fault: Fault) -> Box<Diagnostic> {
        let span = self.span();
        let text = self.text_at(span);
        let error = match fault {
            Fault::Character => stray_character(text, span),
            Fault::OpenString => Diagnostic::error(span, "this string has no closing `\"`"),
            Fault::OpenComment => Diagnostic::error(span, "this comment is never closed")
                .hint("comments nest: each `/*` needs its own `*/`"),
            Fault::UnknownDirective => {
                let name = text.trim_start_matches('#').trim_start();
                let closest = closest_name(name, directives()).or(name.starts_with("end").then_some("end"));
                let ending =
                    closest.map(|closest| format!(": did you mean `#{closest}`?")).unwrap_or_default();
                Diagnostic::error(span, format!("unknown directive `#{name}`{ending}"))
            }
        };
        self.advised(error, true)
    }
}

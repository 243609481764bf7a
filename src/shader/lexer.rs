//! GLSL's tokens.

use crate::source::{Diagnostic, Result, Span, is_blank};

const MOST_BYTES: usize = 100_000;

/// Longer marks come before those that they begin with.
const MARKS: [&str; 42] = [
    "++", "--", "+=", "-=", "*=", "/=", "%=", "==", "!=", "<=", ">=", "&&", "||", "^^", "<<", ">>", "**",
    "+", "-", "*", "/", "%", "=", "<", ">", "!", "?", ":", ";", ",", ".", "(", ")", "[", "]", "{", "}", "#",
    "&", "|", "^", "~",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Number,
    Mark(&'static str),
    /// A character that GLSL does not use.
    Stray,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'t> {
    pub kind: Kind,
    pub text: &'t str,
    pub span: Span,
    pub starts_line: bool,
}

/// Of a part of a file's text.
pub fn tokens(text: &str, part: Span) -> Result<Vec<Token<'_>>> {
    let (mut at, end) = (part.start as usize, part.end as usize);
    if end - at > MOST_BYTES {
        let message = format!("this passes the limit of {MOST_BYTES} bytes of code");
        return Err(Diagnostic::error(Span::new(part.file, at, at), message));
    }
    let (mut all, mut starts_line) = (vec![], true);
    while let Some(first) = text[at..end].chars().next() {
        let rest = &text[at..end];
        let (kind, length) = if is_blank(first) {
            starts_line |= first == '\n';
            (None, first.len_utf8())
        } else if rest.starts_with("\\\n") {
            (None, 2)
        } else if rest.starts_with("//") {
            (None, rest.find('\n').unwrap_or(rest.len()))
        } else if let Some(comment) = rest.strip_prefix("/*") {
            let unclosed = || {
                Diagnostic::error(Span::new(part.file, at, at + 2), "this comment has no end")
                    .hint("end it with `*/`")
            };
            (None, comment.find("*/").ok_or_else(unclosed)? + 4)
        } else if rest.strip_prefix('.').unwrap_or(rest).starts_with(|it: char| it.is_ascii_digit()) {
            (Some(Kind::Number), number_length(rest.as_bytes()))
        } else if first.is_ascii_alphabetic() || first == '_' {
            (
                Some(Kind::Word),
                rest.find(|it: char| !it.is_ascii_alphanumeric() && it != '_').unwrap_or(rest.len()),
            )
        } else {
            let mark = MARKS.iter().find(|mark| rest.starts_with(**mark));
            mark.map_or((Some(Kind::Stray), first.len_utf8()), |mark| (Some(Kind::Mark(mark)), mark.len()))
        };
        if let Some(kind) = kind {
            all.push(Token {
                kind,
                text: &rest[..length],
                span: Span::new(part.file, at, at + length),
                starts_line,
            });
            starts_line = false;
        }
        at += length;
    }
    Ok(all)
}

/// With any letters that follow, so that `2x` is one faulty number.
fn number_length(text: &[u8]) -> usize {
    let belongs = |at: usize| match text[at] {
        b'+' | b'-' => matches!(text[at - 1], b'e' | b'E'),
        byte => byte.is_ascii_alphanumeric() || byte == b'.',
    };
    (1..text.len()).find(|at| !belongs(*at)).unwrap_or(text.len())
}

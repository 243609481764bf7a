//! The lines of the text formats: words between blanks, `#` before a comment, and `\` before a line break that
//! does not count.

use crate::format::{is_blank, stray_character};
use crate::source::{Diagnostic, FileId, Result, Span};

/// One line, with those that continue it. As an iterator it gives its words, up to a comment.
#[derive(Clone, Copy)]
pub struct Statement<'t> {
    /// What is not yet taken. It ends where `span` does.
    rest: &'t str,
    pub span: Span,
    /// No line break follows it, as in a file that was cut.
    pub is_unended: bool,
}

/// Those that have a word.
pub fn statements(file: FileId, text: &str) -> impl Iterator<Item = Statement<'_>> + Clone {
    let line_end = |from: usize| text[from..].find('\n').map_or(text.len(), |length| from + length);
    let is_continued = |line: &str| line.trim_end_matches(is_blank).ends_with('\\') && !line.contains('#');
    let mut start = 0;
    let all = std::iter::from_fn(move || {
        (start < text.len()).then_some(())?;
        let (mut line, mut end) = (start, line_end(start));
        while end < text.len() && is_continued(&text[line..end]) {
            (line, end) = (end + 1, line_end(end + 1));
        }
        let rest = text[start..end].trim_start_matches(is_separator);
        start = end + 1;
        Some(Statement { rest, span: Span::new(file, end - rest.len(), end), is_unended: end == text.len() })
    });
    all.filter(|statement| !statement.rest.is_empty() && !statement.rest.starts_with('#'))
}

#[inline]
fn is_separator(character: char) -> bool {
    match character {
        '!'..='~' => character == '\\',
        _ => character <= ' ' || is_blank(character),
    }
}

/// Also reads a decimal comma, and the words that C libraries print for what is not finite.
pub fn number(word: &str) -> Option<f64> {
    fast_float2::parse(word).ok().or_else(|| {
        let unsigned = word.trim_start_matches(['-', '+']).to_lowercase();
        if unsigned.starts_with("nan(") || unsigned.starts_with("1.#") {
            return Some(f64::NAN);
        }
        fast_float2::parse(word.replacen(',', ".", 1)).ok()
    })
}

impl<'t> Iterator for Statement<'t> {
    type Item = &'t str;

    #[inline]
    fn next(&mut self) -> Option<&'t str> {
        // Nearly every word is plain ASCII between single spaces, which can be found byte by byte.
        let start = usize::from(self.rest.starts_with(' '));
        let is_plain = |byte: &&u8| byte.is_ascii_graphic() && !b"#\\".contains(byte);
        let end = start + self.rest.as_bytes()[start..].iter().take_while(is_plain).count();
        if end > start && self.rest.as_bytes().get(end).is_none_or(|byte| *byte <= b' ') {
            let word = &self.rest[start..end];
            self.rest = &self.rest[end..];
            return Some(word);
        }
        let rest = self.rest.trim_start_matches(is_separator);
        let mut length = rest.find(|c| is_separator(c) || c == '#').unwrap_or(rest.len());
        // As in `-1.#IND`.
        if rest[..length].ends_with("1.") && ["#I", "#Q", "#S"].iter().any(|s| rest[length..].starts_with(s))
        {
            length = rest.find(is_separator).unwrap_or(rest.len());
        }
        (length > 0).then_some(())?;
        self.rest = &rest[length..];
        Some(&rest[..length])
    }
}

impl<'t> Statement<'t> {
    pub fn peek(mut self) -> Option<&'t str> {
        self.next()
    }

    /// Takes the next word if it is a number.
    pub fn optional_number(&mut self) -> Option<f64> {
        let mut after = *self;
        let number = number(after.next()?)?;
        *self = after;
        Some(number)
    }

    /// It may be infinite, or NaN.
    pub fn number(&mut self) -> Result<f64> {
        let word = self.next().ok_or_else(|| self.too_short("this line has too few numbers"))?;
        number(word).ok_or_else(|| self.unexpected(word, "a number"))
    }

    pub fn finite_number(&mut self) -> Result<f64> {
        let number = self.number()?;
        if number.is_finite() { Ok(number) } else { Err(self.error("this number is not finite")) }
    }

    pub fn numbers<const N: usize>(&mut self) -> Result<[f64; N]> {
        let mut numbers = [0.0; N];
        for number in &mut numbers {
            *number = self.number()?;
        }
        Ok(numbers)
    }

    /// The rest as a name, which may have spaces and quotes. A `#` in it may start a comment, or be part of it
    /// as in `Material #25`, so there are two readings: all of it, and what comes before a comment.
    pub fn names(&self) -> [&'t str; 2] {
        let mut whole = self.rest;
        if let Some((before, after)) = whole.split_once('\n') {
            whole = if before.chars().all(is_separator) { after } else { whole };
        }
        let comment = whole.match_indices('#').find(|(at, _)| whole[..*at].ends_with(is_blank));
        [whole, comment.map_or(whole, |(at, _)| &whole[..at])].map(|name| {
            let name = name.trim_matches(is_blank);
            let unquoted = |quote| name.strip_prefix(quote)?.strip_suffix(quote);
            unquoted('"').or_else(|| unquoted('\'')).unwrap_or(name)
        })
    }

    pub fn error(&self, message: impl Into<String>) -> Box<Diagnostic> {
        Diagnostic::error(self.span, message)
    }

    pub fn warning(&self, message: impl Into<String>) -> Box<Diagnostic> {
        Diagnostic::warning(self.span, message)
    }

    pub fn too_short(&self, message: &str) -> Box<Diagnostic> {
        self.error(message).hint(match self.is_unended {
            true => "the file may be cut short: copy or export it again",
            false => "complete the line, or export the model again",
        })
    }

    /// For the word that was taken last.
    pub fn unexpected(&self, word: &str, expected: &str) -> Box<Diagnostic> {
        let end = self.span.end as usize - self.rest.len();
        let span = Span::new(self.span.file, end - word.len(), end);
        match word.matches(|c: char| !c.is_ascii()).next() {
            Some(character) => stray_character(character, span),
            None => Diagnostic::error(span, format!("expected {expected}, found `{word:.40}`"))
                .hint("correct the line, or export the model again"),
        }
    }
}

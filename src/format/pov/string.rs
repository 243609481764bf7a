//! Strings and the functions that make them.

use std::rc::Rc;

use super::lexer::Kind;
use super::value::Value;
use super::{Parser, Word};
use crate::source::{Result, Span};

/// Wider or finer numbers than this are surely a slip.
const MOST_DIGITS: i32 = 1000;

impl Parser<'_, '_> {
    #[inline]
    pub fn starts_string(&mut self) -> Result<bool> {
        use Word::{Chr, Concat, Datetime, InputFileName, Str, Strlwr, Strupr, Substr, Vstr};
        Ok(match self.peek()? {
            Kind::Text
            | Kind::Word(Chr | Concat | Datetime | InputFileName | Str | Strlwr | Strupr | Substr | Vstr) => {
                true
            }
            Kind::Name(symbol) => matches!(self.value(symbol), Some(Value::Text(_))),
            _ => false,
        })
    }

    pub fn string(&mut self) -> Result<Rc<str>> {
        if let Some(text) =
            self.declared(|value| if let Value::Text(text) = value { Some(text.clone()) } else { None })?
        {
            return Ok(text);
        }
        if !self.starts_string()? {
            return Err(self.expected("a string in double quotes"));
        }
        let word = self.peek_word()?;
        self.advance();
        Ok(match word {
            None => unescape(self.quoted()).into(),
            Some(Word::InputFileName) => self.directives.scene_name.clone(),
            Some(word) => self.parenthesized(|p| p.string_function(word))?.into(),
        })
    }

    /// A string in which, when it is written out, a backslash separates folders.
    pub fn file_name(&mut self) -> Result<(Rc<str>, Span)> {
        let (kind, start) = (self.peek()?, self.span());
        let name = self.string()?;
        Ok((if kind == Kind::Text { self.quoted().into() } else { name }, start.to(self.last_span())))
    }

    /// What stands between the quotes of the string that was taken last.
    fn quoted(&self) -> &str {
        let text = self.text_at(self.last_span());
        &text[1..text.len() - 1]
    }

    fn string_argument(&mut self) -> Result<Rc<str>> {
        let text = self.string()?;
        self.comma()?;
        Ok(text)
    }

    fn int_argument(&mut self) -> Result<i32> {
        let number = self.int()?;
        self.comma()?;
        Ok(number)
    }

    fn string_function(&mut self, word: Word) -> Result<String> {
        Ok(match word {
            Word::Chr => {
                char::from_u32(self.count(0..=0xffff)?).unwrap_or(char::REPLACEMENT_CHARACTER).into()
            }
            Word::Strlwr => self.string()?.to_ascii_lowercase(),
            Word::Strupr => self.string()?.to_ascii_uppercase(),
            Word::Concat => {
                let mut text = String::new();
                while self.peek()? != Kind::Mark(b')') {
                    text += &self.string_argument()?;
                    self.loader.limits.string.check(text.len())?;
                }
                text
            }
            Word::Substr => {
                let (text, first, length) = (self.string_argument()?, self.int_argument()?, self.int()?);
                let range = usize::try_from(first.saturating_sub(1)).ok().zip(usize::try_from(length).ok());
                let part = range.and_then(|(first, length)| self.characters.slice(&text, first, length));
                let missing = || format!("the string has no {length} characters from number {first} on");
                part.ok_or_else(|| self.error(missing()))?.to_owned()
            }
            Word::Str => {
                let number = self.float()?;
                self.comma()?;
                format_number(number, self.int_argument()?, self.int()?)
            }
            Word::Vstr => {
                let count = self.int_argument()?.clamp(2, 5) as usize;
                let terms = self.terms()?;
                self.comma()?;
                let (separator, width, decimals) =
                    (self.string_argument()?, self.int_argument()?, self.int()?);
                let parts = terms.values.map(|number| format_number(number, width, decimals));
                let text = parts[..count].join(&separator);
                self.loader.limits.string.check(text.len())?;
                text
            }
            _ => {
                let days = self.float()?;
                self.comma()?;
                let form = if self.starts_string()? { self.string()? } else { "%Y-%m-%d %H:%M:%SZ".into() };
                let text = format_date(days, &form);
                self.loader.limits.string.check(text.len())?;
                text
            }
        })
    }
}

/// A backslash before anything else stands for itself, as in a Windows path.
pub fn unescape(written: &str) -> String {
    let mut text = String::with_capacity(written.len());
    let mut rest = written;
    while let Some((before, after)) = rest.split_once('\\') {
        let code = || char::from_u32(u32::from_str_radix(after.get(1..5)?, 16).ok()?);
        let (character, length) = match after.as_bytes().first() {
            Some(b'a') => ('\x07', 1),
            Some(b'b') => ('\x08', 1),
            Some(b'f') => ('\x0c', 1),
            Some(b'n') => ('\n', 1),
            Some(b'r') => ('\r', 1),
            Some(b't') => ('\t', 1),
            Some(b'v') => ('\x0b', 1),
            Some(b'0') => ('\0', 1),
            Some(&literal @ (b'\\' | b'\'' | b'"')) => (literal.into(), 1),
            Some(b'u') => code().map_or(('\\', 0), |character| (character, 5)),
            _ => ('\\', 0),
        };
        text += before;
        text.push(character);
        rest = &after[length..];
    }
    text + rest
}

/// A negative width pads with zeros; negative decimals mean six.
fn format_number(number: f64, width: i32, decimals: i32) -> String {
    let decimals = if decimals < 0 { 6 } else { decimals.min(MOST_DIGITS) as usize };
    let size = width.saturating_abs().min(MOST_DIGITS) as usize;
    if width < 0 { format!("{number:0size$.decimals$}") } else { format!("{number:size$.decimals$}") }
}

/// The numeric fields of C's `strftime`, for a time in days since the start of 2000.
fn format_date(days: f64, form: &str) -> String {
    let seconds = (days.clamp(-1e6, 1e6) * 86_400.0).round() as i64;
    let (mut day, second) = (seconds.div_euclid(86_400), seconds.rem_euclid(86_400));
    // The calendar repeats after 400 years, which have 146,097 days.
    let (mut year, mut month) = (2000 + 400 * day.div_euclid(146_097), 0);
    day = day.rem_euclid(146_097);
    loop {
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let length = [31, 28 + i64::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month];
        if day < length {
            break;
        }
        (day, year, month) = (day - length, year + i64::from(month == 11), (month + 1) % 12);
    }
    let fields = [
        ("%Y", year),
        ("%y", year.rem_euclid(100)),
        ("%m", month as i64 + 1),
        ("%d", day + 1),
        ("%H", second / 3600),
        ("%M", second / 60 % 60),
        ("%S", second % 60),
    ];
    fields
        .iter()
        .fold(form.into(), |text: String, (field, value)| text.replace(field, &format!("{value:02}")))
}

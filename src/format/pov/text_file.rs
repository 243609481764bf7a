//! `#fopen`, `#read`, `#write` and `#fclose`. What a scene writes is kept in memory.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::lexer::{Kind, Lexed};
use super::string::unescape;
use super::value::{Terms, Value};
use super::{Parser, Word};
use crate::source::{Diagnostic, File, Result, normalized_name};

#[derive(Default)]
pub struct TextFiles {
    open: Vec<OpenFile>,
    /// By normalised name, with the name as it was written.
    written: BTreeMap<String, (Rc<str>, Vec<u8>)>,
    bytes_written: usize,
}

enum OpenFile {
    Reading {
        lexed: Rc<Lexed>,
        position: usize,
    },
    /// With its normalised name.
    Writing(String),
    Closed,
}

impl TextFiles {
    pub fn written(&self, name: &str) -> Option<File> {
        let (path, bytes) = self.written.get(&normalized_name(name))?;
        Some(File { path: path.to_string(), bytes: bytes[..].into() })
    }
}

impl Parser<'_, '_> {
    #[inline(never)]
    pub(super) fn file_directive(&mut self, word: Word) -> Result<()> {
        match word {
            Word::Fopen => self.open_file(),
            Word::Read => self.parenthesized(Self::read_values),
            Word::Write => self.parenthesized(Self::write_values),
            _ => {
                // Reading to the end has closed the file already.
                let symbol = self.new_name()?;
                if let Some(&Value::File(index)) = self.value(symbol) {
                    self.directives.files.open[index] = OpenFile::Closed;
                    self.scopes.remove(symbol);
                }
                Ok(())
            }
        }
    }

    /// Hands the written files to the loader. After an error, one that is still open is only half written.
    #[inline(never)]
    pub(super) fn keep_written_files(&mut self, has_failed: bool) {
        let TextFiles { open, mut written, .. } = std::mem::take(&mut self.directives.files);
        for file in open {
            if has_failed && let OpenFile::Writing(key) = file {
                written.remove(&key);
            }
        }
        let files =
            written.into_values().map(|(name, bytes)| File { path: name.to_string(), bytes: bytes.into() });
        self.loader.written = files.collect();
    }

    fn open_file(&mut self) -> Result<()> {
        let symbol = self.new_name()?;
        let (name, span) = self.file_name()?;
        let mode = self.peek_word()?;
        let file = match mode {
            Some(Word::Read) => {
                let file = self.read_file(&name, span)?;
                OpenFile::Reading { lexed: self.lex_once(file), position: 0 }
            }
            Some(Word::Write | Word::Append) => {
                let before = if mode == Some(Word::Append) { self.read_file(&name, span).ok() } else { None };
                let key = normalized_name(&name);
                let bytes = before.map(|file| file.bytes.to_vec()).unwrap_or_default();
                self.directives.files.written.insert(key.clone(), (name, bytes));
                self.loader.limits.files.check(self.directives.files.written.len())?;
                OpenFile::Writing(key)
            }
            _ => return Err(self.expected("`read`, `write` or `append`")),
        };
        self.advance();
        let open = &mut self.directives.files.open;
        open.push(file);
        self.loader.limits.array.check(open.len())?;
        self.scopes.set(symbol, self.scopes.declared_level(symbol), Value::File(open.len() - 1));
        Ok(())
    }

    fn file_handle(&mut self) -> Result<usize> {
        let index =
            self.declared(|value| if let Value::File(index) = value { Some(*index) } else { None })?;
        index.ok_or_else(|| self.expected("the name of an open file"))
    }

    /// A file's name is no longer defined once a value without a comma after it has been read, or sought in vain.
    fn read_values(&mut self) -> Result<()> {
        let (handle, index) = (self.peek()?, self.file_handle()?);
        let OpenFile::Reading { lexed, position } = &self.directives.files.open[index] else {
            return Err(self.error("this file is not open for reading"));
        };
        let (lexed, mut position) = (lexed.clone(), *position);
        let mut has_ended = false;
        while self.comma()? {
            let target = self.target(false)?;
            has_ended = lexed.tokens[position].kind == Kind::End;
            if !has_ended {
                let value = self.stored_value(&lexed, &mut position)?;
                self.assign(target, value)?;
                has_ended = lexed.tokens[position].kind == Kind::End;
                position += usize::from(lexed.tokens[position].kind == Kind::Mark(b','));
            }
        }
        if has_ended && let Kind::Name(symbol) = handle {
            self.scopes.remove(symbol);
        }
        self.directives.files.open[index] = OpenFile::Reading { lexed, position };
        Ok(())
    }

    /// A string, a signed number or a vector.
    fn stored_value(&self, lexed: &Lexed, position: &mut usize) -> Result<Value> {
        let take = |position: &mut usize, mark: u8| {
            let is_next = lexed.tokens[*position].kind == Kind::Mark(mark);
            *position += usize::from(is_next);
            is_next
        };
        let number = |position: &mut usize| {
            let sign = if !take(position, b'+') && take(position, b'-') { -1.0 } else { 1.0 };
            let Kind::Number(index) = lexed.tokens[*position].kind else {
                return Err(Diagnostic::error(
                    lexed.span(*position),
                    "`#read` takes only numbers, vectors and strings",
                ));
            };
            *position += 1;
            Ok(sign * lexed.numbers[index as usize])
        };
        let value = if lexed.tokens[*position].kind == Kind::Text {
            let text = self.text_at(lexed.span(*position));
            *position += 1;
            Value::Text(unescape(&text[1..text.len() - 1]).into())
        } else if take(position, b'<') {
            let mut terms = Terms { values: [0.0; 5], count: 0 };
            while terms.count == 0 || (!take(position, b'>') && terms.count < 5) {
                terms.values[terms.count] = number(position)?;
                terms.count += 1;
                take(position, b',');
            }
            Value::Terms(terms)
        } else {
            Value::float(number(position)?)
        };
        Ok(value)
    }

    fn write_values(&mut self) -> Result<()> {
        let index = self.file_handle()?;
        let OpenFile::Writing(key) = &self.directives.files.open[index] else {
            return Err(self.error("this file is not open for writing"));
        };
        let key = key.clone();
        while self.comma()? || self.peek()? != Kind::Mark(b')') {
            let bytes =
                if self.starts_string()? { self.string()?.as_bytes().to_vec() } else { self.number_bytes()? };
            let files = &mut self.directives.files;
            files.bytes_written += bytes.len();
            self.loader.limits.file_size.check(files.bytes_written)?;
            if let Some((_, written)) = files.written.get_mut(&key) {
                written.extend(bytes);
            }
        }
        Ok(())
    }

    /// As text, or in binary after a word such as `uint8`.
    fn number_bytes(&mut self) -> Result<Vec<u8>> {
        let (size, is_signed, is_big_endian) = match self.peek_word()? {
            Some(word @ (Word::Uint8 | Word::Sint8)) => (1, word == Word::Sint8, false),
            Some(word @ (Word::Uint16be | Word::Uint16le)) => (2, false, word == Word::Uint16be),
            Some(word @ (Word::Sint16be | Word::Sint16le)) => (2, true, word == Word::Sint16be),
            Some(word @ (Word::Sint32be | Word::Sint32le)) => (4, true, word == Word::Sint32be),
            _ => {
                let Terms { values, count } = self.terms()?;
                let text = values.map(six_digits)[..count].join(",");
                return Ok(if count == 1 { text } else { format!("<{text}> ") }.into_bytes());
            }
        };
        self.advance();
        let Terms { values, count } = self.terms()?;
        let least = if is_signed { -(1i64 << (8 * size - 1)) } else { 0 };
        let encode = |value: &f64| {
            let whole = ((value + 0.5).floor() as i64).clamp(least, least + (1 << (8 * size)) - 1);
            (0..size).map(move |byte| whole.to_le_bytes()[if is_big_endian { size - 1 - byte } else { byte }])
        };
        Ok(values[..count].iter().flat_map(encode).collect())
    }
}

/// Rounded to six significant digits, as POV-Ray writes numbers.
fn six_digits(number: f64) -> String {
    format!("{number:.5e}").parse().unwrap_or(number).to_string()
}

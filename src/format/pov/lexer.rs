//! Text to tokens, once for each file.

use rustc_hash::FxHashMap;

use super::directive::is_directive;
use super::word::{OTHER_SPELLINGS, Word};
use crate::source::{FileId, Span};

/// A word or a name. The reserved words come first, in their own order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word(Word),
    Name(Symbol),
    /// An index into the file's numbers.
    Number(u32),
    /// A string with its quotes.
    Text,
    /// One character of punctuation.
    Mark(u8),
    AtMost,
    AtLeast,
    Unequal,
    /// With the index of the next `#else`, `#case`, `#end` or the like that belongs to it, or 0.
    Directive(Word, u32),
    /// Reported only if it is reached, since a skipped branch may hold anything.
    Fault(Fault),
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Character,
    OpenString,
    OpenComment,
    UnknownDirective,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub start: u32,
    pub end: u32,
}

/// A file's tokens. The last is always `End`.
#[derive(Debug, Default)]
pub struct Lexed {
    pub file: FileId,
    pub tokens: Vec<Token>,
    pub numbers: Vec<f64>,
}

impl Lexed {
    #[inline(always)]
    pub fn span(&self, index: usize) -> Span {
        let Token { start, end, .. } = self.tokens[index];
        Span { file: self.file, start, end }
    }
}

pub struct Symbols {
    ids: FxHashMap<Box<str>, Symbol>,
    names: Vec<Box<str>>,
}

impl Symbol {
    /// Stands for the array element that was just indexed.
    pub const ELEMENT: Symbol = Symbol(Word::ALL.len() as u32);

    pub fn word(self) -> Option<Word> {
        Word::ALL.get(self.0 as usize).copied()
    }
}

impl From<Word> for Symbol {
    fn from(word: Word) -> Symbol {
        Symbol(word as u32)
    }
}

impl Default for Symbols {
    fn default() -> Symbols {
        let mut symbols = Symbols { ids: FxHashMap::default(), names: vec![] };
        for text in Word::ALL.iter().map(|word| word.text()).chain(["[]"]) {
            symbols.intern(text);
        }
        symbols.ids.extend(OTHER_SPELLINGS.map(|(text, word)| (text.into(), word.into())));
        symbols
    }
}

impl Symbols {
    #[inline]
    pub fn find(&self, text: &str) -> Option<Symbol> {
        self.ids.get(text).copied()
    }

    pub fn intern(&mut self, text: &str) -> Symbol {
        if let Some(symbol) = self.find(text) {
            return symbol;
        }
        let symbol = Symbol(self.names.len() as u32);
        self.ids.insert(text.into(), symbol);
        self.names.push(text.into());
        symbol
    }

    pub fn name(&self, symbol: Symbol) -> &str {
        &self.names[symbol.0 as usize]
    }

    pub fn count(&self) -> usize {
        self.names.len()
    }
}

#[inline(never)]
pub fn lex(file: FileId, text: &str, symbols: &mut Symbols) -> Lexed {
    let bytes = text.as_bytes();
    let byte = |at: usize| bytes.get(at).copied().unwrap_or(0);
    let mut tokens: Vec<Token> = Vec::with_capacity(bytes.len() / 4 + 1);
    let mut numbers = Vec::with_capacity(bytes.len() / 12);
    let mut open_directives = vec![];
    let mut at = 0;
    while at < bytes.len() {
        let start = at;
        at += 1;
        let kind = match bytes[start] {
            // Control characters too: DOS files end in a control-Z.
            0..=b' ' => {
                while byte(at) == b' ' {
                    at += 1;
                }
                continue;
            }
            b'/' if byte(at) == b'/' => {
                at = text[at..].find('\n').map_or(bytes.len(), |length| at + length);
                continue;
            }
            b'/' if byte(at) == b'*' => match comment_end(bytes, at + 1) {
                Some(end) => {
                    at = end;
                    continue;
                }
                None => {
                    tokens.push(Token {
                        kind: Kind::Fault(Fault::OpenComment),
                        start: start as u32,
                        end: at as u32 + 1,
                    });
                    break;
                }
            },
            first @ (b'0'..=b'9' | b'.') if first != b'.' || byte(at).is_ascii_digit() => {
                let (number, length) = fast_float2::parse_partial(&bytes[start..]).unwrap_or((0.0, 1));
                at = start + length;
                numbers.push(number);
                Kind::Number(numbers.len() as u32 - 1)
            }
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => {
                at = name_end(bytes, at);
                let symbol = symbols.intern(&text[start..at]);
                match symbol.word() {
                    // Without a `#`, these two name the dictionaries of variables.
                    None | Some(Word::Local | Word::Global) => Kind::Name(symbol),
                    Some(word) => Kind::Word(word),
                }
            }
            b'#' => {
                let name = at + text[at..].len() - text[at..].trim_start().len();
                at = name_end(bytes, name);
                if at == name {
                    continue;
                }
                match symbols.intern(&text[name..at]).word() {
                    // POV-Ray passes over a `#` before any other keyword.
                    Some(word) if !is_directive(word) => Kind::Word(word),
                    Some(word) => {
                        link_directive(word, &mut tokens, &mut open_directives);
                        Kind::Directive(word, 0)
                    }
                    None => Kind::Fault(Fault::UnknownDirective),
                }
            }
            b'"' => match string_end(bytes, at) {
                Some(end) => {
                    at = end;
                    Kind::Text
                }
                None => Kind::Fault(Fault::OpenString),
            },
            first @ (b'<' | b'>' | b'!') if byte(at) == b'=' => {
                at += 1;
                match first {
                    b'<' => Kind::AtMost,
                    b'>' => Kind::AtLeast,
                    _ => Kind::Unequal,
                }
            }
            mark @ ..0x80 => Kind::Mark(mark),
            _ => {
                at = text.ceil_char_boundary(at);
                if text[start..at].starts_with(crate::format::is_blank) {
                    continue;
                }
                Kind::Fault(Fault::Character)
            }
        };
        tokens.push(Token { kind, start: start as u32, end: at as u32 });
    }
    let end = text.trim_end().len();
    tokens.push(Token {
        kind: Kind::End,
        start: text.floor_char_boundary(end.saturating_sub(1)) as u32,
        end: end as u32,
    });
    Lexed { file, tokens, numbers }
}

/// Chains the directive that is about to be pushed to the last one of its construct.
fn link_directive(word: Word, tokens: &mut [Token], open: &mut Vec<usize>) {
    let index = tokens.len();
    let continues = matches!(word, Word::Else | Word::Elseif | Word::Case | Word::Range);
    if continues || word == Word::End {
        let Some(last) = open.pop() else { return };
        if let Kind::Directive(_, next) = &mut tokens[last].kind {
            *next = index as u32;
        }
    }
    use Word::{For, If, Ifdef, Ifndef, Macro, Switch, While};
    if continues || matches!(word, If | Ifdef | Ifndef | While | For | Switch | Macro) {
        open.push(index);
    }
}

fn name_end(bytes: &[u8], from: usize) -> usize {
    from + bytes[from..].iter().take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'_').count()
}

/// Block comments nest.
fn comment_end(bytes: &[u8], mut at: usize) -> Option<usize> {
    let mut depth = 1;
    while depth > 0 {
        match bytes.get(at..at + 2)? {
            b"*/" => (depth, at) = (depth - 1, at + 2),
            b"/*" => (depth, at) = (depth + 1, at + 2),
            _ => at += 1,
        }
    }
    Some(at)
}

fn string_end(bytes: &[u8], mut at: usize) -> Option<usize> {
    loop {
        match bytes.get(at)? {
            b'"' => return Some(at + 1),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}

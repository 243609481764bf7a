//! Recursive descent over GLSL's tokens, with the variables that are in sight.

mod expression;
mod statement;

use super::lexer::{Kind, Token};
use super::syntax::{Function, Slot, Statement, Variable};
use super::value::Type;
use crate::source::{Diagnostic, Result, Span, stray_character};

const MOST_NESTING: usize = 64;
const MOST_VARIABLES: usize = 1000;
const MOST_LENGTH: f64 = 1024.0;

pub const KEYWORDS: [&str; 14] = [
    "if", "else", "for", "while", "do", "break", "continue", "return", "const", "in", "out", "inout", "true",
    "false",
];

/// GLSL that is left out, and what to write in its place.
const UNSUPPORTED: [(&str, &str); 6] = [
    ("struct", "use separate variables, and `out` parameters"),
    ("switch", "use `if` and `else`"),
    ("uniform", "list it between `::begin parameters` and `::end parameters`"),
    ("uint", "use `int`"),
    ("double", "use `float`"),
    ("discard", "use `return vec3(0);`"),
];

pub struct Parser<'t> {
    /// The last is of the kind `End`.
    tokens: Vec<Token<'t>>,
    at: usize,
    nesting: usize,
    pub globals: Vec<Variable>,
    pub locals: Vec<Variable>,
    /// Where the innermost scope begins, among the locals or, if there are none, among the globals.
    scope: usize,
    open_loops: usize,
    has_return: bool,
    pub functions: Vec<Function>,
    /// The declarations of global variables.
    pub setup: Vec<Statement>,
    pub warnings: Vec<Diagnostic>,
}

impl<'t> Parser<'t> {
    /// `whole` is where an error is shown if there are no tokens.
    pub fn new(mut tokens: Vec<Token<'t>>, whole: Span) -> Parser<'t> {
        let span = tokens.last().map_or(whole, |last| last.span);
        tokens.push(Token { kind: Kind::End, text: "", span, starts_line: true });
        Parser {
            tokens,
            at: 0,
            nesting: 0,
            globals: vec![],
            locals: vec![],
            scope: 0,
            open_loops: 0,
            has_return: false,
            functions: vec![],
            setup: vec![],
            warnings: vec![],
        }
    }

    fn peek(&self) -> Token<'t> {
        self.ahead(0)
    }

    fn ahead(&self, count: usize) -> Token<'t> {
        self.tokens[(self.at + count).min(self.tokens.len() - 1)]
    }

    fn last(&self) -> Token<'t> {
        self.tokens[self.at.saturating_sub(1)]
    }

    fn advance(&mut self) -> Token<'t> {
        let token = self.peek();
        self.at += usize::from(token.kind != Kind::End);
        token
    }

    fn take(&mut self, text: &str) -> bool {
        let is_next = self.peek().text == text;
        self.at += usize::from(is_next);
        is_next
    }

    /// A mark that is missing at the end of a line is reported there, and not on the next line.
    fn expect(&mut self, mark: &str) -> Result<()> {
        match self.take(mark) {
            true => Ok(()),
            false if self.peek().starts_line && self.peek().kind != Kind::Stray => {
                let error = Diagnostic::error(
                    self.last().span,
                    format!("expected `{mark}` after `{}`", self.last().text),
                );
                Err(if mark == ";" { error.hint("every statement ends with a semicolon") } else { error })
            }
            false => Err(self.expected(&format!("`{mark}`"))),
        }
    }

    fn expected(&self, what: &str) -> Box<Diagnostic> {
        let Token { kind, text, span, .. } = self.peek();
        let unsupported =
            |hint: &str| Diagnostic::error(span, format!("`{text}` is not supported")).hint(hint);
        match (kind, UNSUPPORTED.iter().find(|(word, _)| *word == text)) {
            (_, Some((_, hint))) => unsupported(hint),
            (Kind::Mark("^" | "**"), _) => unsupported("for a power, write `pow(x, n)`"),
            (Kind::Mark("&" | "|"), _) => unsupported("conditions are joined by `&&` and `||`"),
            (Kind::Mark("<<" | ">>" | "~"), _) => unsupported("there are no operations on bits"),
            (Kind::Stray, _) if text == "π" => {
                unsupported("write `PI`, after a line `const float PI = 3.14159265;`")
            }
            (Kind::Stray, _) if !text.is_ascii() => stray_character(text, span),
            (Kind::End, _) => Diagnostic::error(span, format!("expected {what}, but the code ends here")),
            _ => Diagnostic::error(span, format!("expected {what}, not `{text}`")),
        }
    }

    fn deeper<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.nesting += 1;
        if self.nesting > MOST_NESTING {
            let message = format!("this passes the limit of {MOST_NESTING} levels of braces and parentheses");
            return Err(Diagnostic::error(self.peek().span, message));
        }
        let result = read(self);
        self.nesting -= 1;
        result
    }

    fn name(&mut self) -> Result<Token<'t>> {
        let Token { kind, text, .. } = self.peek();
        let is_free = kind == Kind::Word && !KEYWORDS.contains(&text) && Type::named(text).is_none();
        if is_free { Ok(self.advance()) } else { Err(self.expected("a name")) }
    }

    fn type_name(&mut self) -> Result<Type> {
        let of =
            Type::named(self.peek().text).ok_or_else(|| self.expected("a type such as `float` or `vec3`"))?;
        self.advance();
        self.with_length(of)
    }

    /// Makes it an array if `[` follows.
    fn with_length(&mut self, of: Type) -> Result<Type> {
        if of.length.is_some() || of == Type::VOID || !self.take("[") {
            return Ok(of);
        }
        if self.take("]") {
            return Ok(Type { length: Some(0), ..of });
        }
        let written = self.expression()?;
        let length =
            written.constant().filter(|length| (1.0..=MOST_LENGTH).contains(length)).ok_or_else(|| {
                Diagnostic::error(
                    written.span,
                    format!("an array's length is a constant from 1 to {MOST_LENGTH}"),
                )
            })?;
        self.expect("]").map(|()| Type { length: Some(length as usize), ..of })
    }

    /// Adds a variable to the innermost scope.
    fn declare(&mut self, name: Token, of: Type, is_const: bool, known: Option<f64>) -> Result<Variable> {
        let (list, slot): (_, fn(usize) -> Slot) = if self.locals.is_empty() {
            (&mut self.globals, Slot::Global)
        } else {
            (&mut self.locals, Slot::Local)
        };
        let fault = |message: String| Diagnostic::error(name.span, message);
        if list[self.scope..].iter().any(|other| other.name == name.text) {
            return Err(fault(format!("`{}` is declared already", name.text))
                .hint("to give it a new value, leave the type out; or choose another name"));
        }
        if of.size() == 0 {
            return Err(fault(format!("`{}` needs a type with a size", name.text)));
        }
        if list.len() >= MOST_VARIABLES {
            return Err(fault(format!("this passes the limit of {MOST_VARIABLES} variables")));
        }
        let variable = Variable { name: name.text.into(), of, slot: slot(list.len()), is_const, known };
        list.push(variable.clone());
        Ok(variable)
    }
}

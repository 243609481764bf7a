//! `#define` and `#if`. What a macro writes takes the place of its call, so messages point at the call.

use rustc_hash::FxHashMap;

use super::lexer::{Kind, Token};
use super::parser::Parser;
use crate::source::{Diagnostic, Result};

const MOST_TOKENS: usize = 200_000;
const MOST_DEPTH: usize = 32;

#[derive(Clone)]
struct Macro<'t> {
    parameters: Option<Vec<&'t str>>,
    body: Vec<Token<'t>>,
}

/// An `#if` whose `#endif` has not come yet.
struct Condition<'t> {
    opening: Token<'t>,
    holds: bool,
    /// One of its branches has held, or none may.
    is_settled: bool,
}

#[derive(Default)]
struct Preprocessor<'t> {
    macros: FxHashMap<&'t str, Macro<'t>>,
    conditions: Vec<Condition<'t>>,
    /// The macros that are being written out. A macro does not call itself.
    active: Vec<&'t str>,
    depth: usize,
    handled: usize,
}

pub fn preprocessed<'t>(mut tokens: &[Token<'t>]) -> Result<Vec<Token<'t>>> {
    let (mut state, mut out) = (Preprocessor::default(), vec![]);
    while let [first, rest @ ..] = tokens {
        let is_directive = first.text == "#";
        let ends = |token: &Token| token.starts_line && (is_directive || token.text == "#");
        let part;
        (part, tokens) = tokens.split_at(1 + rest.iter().position(ends).unwrap_or(rest.len()));
        if is_directive {
            state.directive(&part[1..])?;
        } else if state.is_on() {
            state.expand(part, &mut out)?;
        }
    }
    match state.conditions.last() {
        Some(open) => Err(Diagnostic::error(open.opening.span, "this has no `#endif`")),
        None => Ok(out),
    }
}

impl<'t> Preprocessor<'t> {
    fn is_on(&self) -> bool {
        self.conditions.last().is_none_or(|condition| condition.holds)
    }

    fn directive(&mut self, line: &[Token<'t>]) -> Result<()> {
        let [word, rest @ ..] = line else { return Ok(()) };
        let name = || {
            let name = rest.first().filter(|name| name.kind == Kind::Word);
            name.ok_or_else(|| {
                Diagnostic::error(word.span, format!("expected a name after `#{}`", word.text))
            })
        };
        let unopened = || Diagnostic::error(word.span, format!("this `#{}` has no `#if`", word.text));
        match word.text {
            "if" | "ifdef" | "ifndef" => {
                let is_on = self.is_on();
                let holds = is_on
                    && match word.text {
                        "if" => self.holds(word, rest)?,
                        _ => self.macros.contains_key(name()?.text) == (word.text == "ifdef"),
                    };
                self.conditions.push(Condition { opening: *word, holds, is_settled: holds || !is_on });
            }
            "elif" | "else" => {
                let Condition { opening, is_settled, .. } = self.conditions.pop().ok_or_else(unopened)?;
                let holds = !is_settled && (word.text == "else" || self.holds(word, rest)?);
                self.conditions.push(Condition { opening, holds, is_settled: is_settled || holds });
            }
            "endif" => _ = self.conditions.pop().ok_or_else(unopened)?,
            _ if !self.is_on() => {}
            "define" => _ = self.macros.insert(name()?.text, definition(name()?, &rest[1..])?),
            "undef" => _ = self.macros.remove(name()?.text),
            "version" | "pragma" | "extension" | "line" => {}
            "include" => {
                return Err(Diagnostic::error(word.span, "a shader cannot include files")
                    .hint("copy the code into it"));
            }
            _ => {
                return Err(Diagnostic::error(word.span, format!("there is no directive `#{}`", word.text))
                    .hint("inside the shader, a comment begins with `//`"));
            }
        }
        Ok(())
    }

    fn holds(&mut self, word: &Token<'t>, mut condition: &[Token<'t>]) -> Result<bool> {
        let truth = |holds: bool, at: &Token<'t>| Token {
            kind: Kind::Number,
            text: if holds { "1" } else { "0" },
            ..*at
        };
        let (mut plain, mut expanded) = (vec![], vec![]);
        while let [first, rest @ ..] = condition {
            condition = match (first.text, rest) {
                (
                    "defined",
                    [Token { text: "(", .. }, name, Token { text: ")", .. }, rest @ ..] | [name, rest @ ..],
                ) => {
                    plain.push(truth(self.macros.contains_key(name.text), first));
                    rest
                }
                _ => {
                    plain.push(*first);
                    rest
                }
            };
        }
        self.expand(&plain, &mut expanded)?;
        // A name that is not a macro counts as 0.
        expanded
            .iter_mut()
            .filter(|it| it.kind == Kind::Word)
            .for_each(|it| *it = truth(it.text == "true", it));
        let value = Parser::new(expanded, word.span).whole_expression()?.constant();
        Ok(value.ok_or_else(|| Diagnostic::error(word.span, "expected a condition on numbers"))? != 0.0)
    }

    fn expand(&mut self, mut tokens: &[Token<'t>], out: &mut Vec<Token<'t>>) -> Result<()> {
        self.depth += 1;
        while let [token, rest @ ..] = tokens {
            self.count(1, token)?;
            tokens = rest;
            let is_called =
                |it: &&Macro| it.parameters.is_none() || rest.first().is_some_and(|next| next.text == "(");
            let called =
                self.macros.get(token.text).filter(is_called).filter(|_| !self.active.contains(&token.text));
            let Some(Macro { parameters, body }) = called.cloned() else {
                out.push(*token);
                continue;
            };
            let (mut span, mut arguments) = (token.span, vec![]);
            if let Some(parameters) = &parameters {
                let (given, length) = split_arguments(token, rest, parameters.len())?;
                (span, tokens) = (span.to(rest[length - 1].span), &rest[length..]);
                for argument in given {
                    arguments.push(vec![]);
                    self.expand(argument, arguments.last_mut().expect("one was just added"))?;
                }
            }
            let mut written = vec![];
            for part in &body {
                let argument = parameters.iter().flatten().position(|name| *name == part.text);
                let parts = argument.map_or(std::slice::from_ref(part), |index| &arguments[index]);
                self.count(1 + parts.len(), token)?;
                written.extend(parts.iter().map(|part| Token { span, ..*part }));
            }
            self.active.push(token.text);
            self.expand(&written, out)?;
            self.active.pop();
        }
        self.depth -= 1;
        Ok(())
    }

    fn count(&mut self, tokens: usize, at: &Token) -> Result<()> {
        self.handled += tokens;
        if self.handled > MOST_TOKENS || self.depth > MOST_DEPTH {
            return Err(Diagnostic::error(at.span, "the macros here grow too large").hint("use a function"));
        }
        Ok(())
    }
}

/// A macro has parameters if `(` touches its name.
fn definition<'t>(name: &Token, rest: &[Token<'t>]) -> Result<Macro<'t>> {
    if rest.first().is_none_or(|next| next.text != "(" || next.span.start != name.span.end) {
        return Ok(Macro { parameters: None, body: rest.to_vec() });
    }
    let end = rest.iter().take(MOST_DEPTH).position(|token| token.text == ")");
    let end = end.ok_or_else(|| Diagnostic::error(name.span, "this macro's parameters have no `)`"))?;
    let parameters = rest[..end].iter().filter(|it| it.kind == Kind::Word).map(|it| it.text).collect();
    Ok(Macro { parameters: Some(parameters), body: rest[end + 1..].to_vec() })
}

/// From the `(` that `tokens` begin with. Also gives the number of tokens up to the `)`.
fn split_arguments<'a, 't>(
    name: &Token,
    tokens: &'a [Token<'t>],
    count: usize,
) -> Result<(Vec<&'a [Token<'t>]>, usize)> {
    let (mut arguments, mut start, mut depth) = (vec![], 1, 0);
    for (at, token) in tokens.iter().enumerate() {
        depth += i32::from(token.text == "(") - i32::from(token.text == ")");
        if depth == 0 && at > 1 || depth == 1 && token.text == "," {
            arguments.push(&tokens[start..at]);
            start = at + 1;
        }
        if depth == 0 {
            let message =
                format!("the macro `{}` takes {count} arguments, not {}", name.text, arguments.len());
            return if arguments.len() == count {
                Ok((arguments, at + 1))
            } else {
                Err(Diagnostic::error(name.span, message))
            };
        }
    }
    Err(Diagnostic::error(name.span, "this call has no `)`"))
}

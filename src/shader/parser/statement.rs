//! Functions, declarations and statements.

use super::Parser;
use crate::shader::lexer::{Kind, Token};
use crate::shader::syntax::{Expression, Form, Function, Loop, Passing, Slot, Statement, Variable};
use crate::shader::value::Type;
use crate::source::{Diagnostic, Result};

const MOST_FUNCTIONS: usize = 500;
const PRECISIONS: [&str; 3] = ["highp", "mediump", "lowp"];

impl<'t> Parser<'t> {
    /// Reads all the code. It may declare again the first `replaceable` of the globals that it is given.
    pub fn program(&mut self, replaceable: usize) -> Result<()> {
        while self.peek().kind != Kind::End {
            self.scope = replaceable;
            if self.take("precision") {
                self.take_const();
                self.type_name()?;
            } else if self.peek().text == "}" {
                return Err(Diagnostic::error(self.peek().span, "this `}` has no `{`"));
            } else if !self.take(";") {
                let (is_const, of, name) = (self.take_const(), self.type_name()?, self.name()?);
                if self.take("(") {
                    self.function(of, name)?;
                } else {
                    let declared = self.declarations(is_const, of, name)?;
                    self.setup.extend(declared);
                }
            }
        }
        Ok(())
    }

    /// Precisions go with it, and mean nothing.
    fn take_const(&mut self) -> bool {
        let is_const = self.take("const");
        self.at += usize::from(PRECISIONS.contains(&self.peek().text));
        is_const
    }

    /// From after the `(`. A prototype is read and dropped, since functions may come in any order.
    fn function(&mut self, result: Type, name: Token<'t>) -> Result<()> {
        self.locals = vec![Variable {
            name: String::new(),
            of: result,
            slot: Slot::Local(0),
            is_const: false,
            known: None,
        }];
        (self.scope, self.has_return) = (1, false);
        let mut parameters = vec![];
        self.at += usize::from(self.peek().text == "void");
        while !self.take(")") {
            if !parameters.is_empty() {
                self.expect(",")?;
            }
            parameters.push(self.parameter()?);
        }
        if !self.take(";") {
            let body = self.braced()?;
            let function = Function {
                name: name.text.into(),
                span: name.span,
                end: self.last().span,
                result,
                parameters,
                body,
            };
            let fault = |what: &str| Diagnostic::error(name.span, format!("`{}` {what}", name.text));
            let is_same = |other: &Function| {
                other.name == function.name && other.parameter_types().eq(function.parameter_types())
            };
            if result != Type::VOID && !self.has_return {
                return Err(fault("returns nothing")
                    .hint(format!("end it with a line such as `return {result}(0);`")));
            }
            if self.functions.iter().any(is_same) {
                return Err(fault("is defined already"));
            }
            if self.functions.len() == MOST_FUNCTIONS {
                return Err(fault(&format!("passes the limit of {MOST_FUNCTIONS} functions")));
            }
            self.functions.push(function);
        }
        self.locals.clear();
        Ok(())
    }

    fn parameter(&mut self) -> Result<(Variable, Passing)> {
        let is_const = self.take_const();
        let words = [("in", Passing::In), ("out", Passing::Out), ("inout", Passing::InOut)];
        let passing =
            words.into_iter().find(|(word, _)| self.take(word)).map_or(Passing::In, |(_, passing)| passing);
        let (is_const, of) = (self.take_const() || is_const, self.type_name()?);
        // A parameter needs no name.
        self.scope = if self.peek().kind == Kind::Word { 1 } else { self.locals.len() };
        let name =
            if self.peek().kind == Kind::Word { self.name()? } else { Token { text: "", ..self.last() } };
        let of = self.with_length(of)?;
        Ok((self.declare(name, of, is_const, None)?, passing))
    }

    /// From after the first name to the `;`.
    fn declarations(&mut self, is_const: bool, of: Type, mut name: Token<'t>) -> Result<Vec<Statement>> {
        let mut all = vec![];
        loop {
            let (mut of, value) =
                (self.with_length(of)?, self.take("=").then(|| self.assignment()).transpose()?);
            if let (Some(0), Some(Expression { form: Form::Construct(given), .. })) = (of.length, &value) {
                of.length = given.length.or(of.length);
            }
            let known = value.as_ref().filter(|_| is_const && of == Type::INT).and_then(Expression::constant);
            all.push(Statement::Declare(self.declare(name, of, is_const, known)?, value, name.span));
            if !self.take(",") {
                return self.expect(";").map(|()| all);
            }
            name = self.name()?;
        }
    }

    fn scoped(&mut self, read: impl FnOnce(&mut Self) -> Result<Vec<Statement>>) -> Result<Vec<Statement>> {
        let outer = std::mem::replace(&mut self.scope, self.locals.len());
        let statements = self.deeper(read)?;
        self.locals.truncate(std::mem::replace(&mut self.scope, outer));
        Ok(statements)
    }

    fn braced(&mut self) -> Result<Vec<Statement>> {
        let opening = self.peek().span;
        self.expect("{")?;
        self.scoped(|p| {
            let mut all = vec![];
            while !p.take("}") {
                let starts_function = Type::named(p.peek().text).is_some()
                    && p.ahead(1).kind == Kind::Word
                    && p.ahead(2).text == "(";
                if p.peek().kind == Kind::End || starts_function {
                    return Err(Diagnostic::error(opening, "this `{` has no `}`"));
                }
                all.extend(p.statement()?);
            }
            Ok(all)
        })
    }

    /// One statement in a scope of its own.
    fn body(&mut self) -> Result<Statement> {
        self.scoped(Self::statement).map(Statement::Block)
    }

    fn condition(&mut self) -> Result<Expression> {
        self.expect("(")?;
        let condition = self.expression()?;
        self.expect(")").map(|()| condition)
    }

    /// An expression or nothing, and then this mark.
    fn up_to(&mut self, mark: &str) -> Result<Option<Expression>> {
        let expression = (self.peek().text != mark).then(|| self.expression()).transpose()?;
        self.expect(mark).map(|()| expression)
    }

    /// A declaration of several variables gives one for each.
    fn statement(&mut self) -> Result<Vec<Statement>> {
        let Token { text, span, .. } = self.peek();
        self.at +=
            usize::from(matches!(text, "if" | "for" | "while" | "do" | "break" | "continue" | "return"));
        Ok(vec![match text {
            "{" => Statement::Block(self.braced()?),
            "if" => {
                let (condition, then) = (self.condition()?, self.body()?);
                let otherwise = if self.take("else") { self.body()? } else { Statement::Block(vec![]) };
                Statement::If(condition, [then, otherwise].into())
            }
            "for" | "while" | "do" => Statement::Block(self.scoped(Self::repetition)?),
            "break" | "continue" if self.open_loops == 0 => {
                return Err(Diagnostic::error(span, format!("this `{text}` is not in a loop")));
            }
            "break" => self.expect(";").map(|()| Statement::Break)?,
            "continue" => self.expect(";").map(|()| Statement::Continue)?,
            "return" => {
                self.has_return = true;
                Statement::Return(self.up_to(";")?, span)
            }
            _ => return self.simple_statement(),
        }])
    }

    fn simple_statement(&mut self) -> Result<Vec<Statement>> {
        let (start, is_const) = (self.at, self.take_const());
        if self.at > start || Type::named(self.peek().text).is_some() && self.ahead(1).text != "(" {
            let (of, name) = (self.type_name()?, self.name()?);
            return self.declarations(is_const, of, name);
        }
        if [self.peek(), self.ahead(1)].iter().all(|token| token.kind == Kind::Word)
            && !self.ahead(1).starts_line
        {
            return Err(self.expected("a type such as `float` or `vec3`"));
        }
        Ok(self.up_to(";")?.map(Statement::Evaluate).into_iter().collect())
    }

    /// From after the loop's keyword. What a `for` starts with comes before the loop.
    fn repetition(&mut self) -> Result<Vec<Statement>> {
        let (Token { text, span, .. }, mut all) = (self.last(), vec![]);
        let (mut condition, step) = match text {
            "for" => {
                self.expect("(")?;
                all = self.simple_statement()?;
                (self.up_to(";")?, self.up_to(")")?)
            }
            "while" => (Some(self.condition()?), None),
            _ => (None, None),
        };
        let span = span.to(self.last().span);
        self.open_loops += 1;
        let body = self.body()?;
        self.open_loops -= 1;
        if text == "do" {
            self.expect("while")?;
            condition = Some(self.condition()?);
            self.expect(";")?;
        }
        all.push(Statement::Loop(Loop { span, condition, tests_first: text != "do", body, step }.into()));
        Ok(all)
    }
}

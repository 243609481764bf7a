//! The expression inside a `function {}`.

use std::sync::Arc;

use super::{Declared, VectorFunction, named};
use crate::field::function::{Builder, MOST_ARGUMENTS, Native, Operation, Term, series};
use crate::field::{Function, nested_cost};
use crate::format::pov::lexer::{Kind, Symbol};
use crate::format::pov::{Parser, Word, texture};
use crate::math::PI;
use crate::source::{Result, Span};

/// Calls are written out in place, so a few lines can double a function's length again and again.
const MOST_TERMS: usize = 200_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Variable {
    Coordinate(Word),
    Named(Symbol),
}

impl Variable {
    pub fn of(token: Kind) -> Option<Variable> {
        match token {
            Kind::Word(Word::X | Word::U) => Some(Variable::Coordinate(Word::X)),
            Kind::Word(Word::Y | Word::V) => Some(Variable::Coordinate(Word::Y)),
            Kind::Word(word @ (Word::Z | Word::T)) => Some(Variable::Coordinate(word)),
            Kind::Word(word) => Some(Variable::Named(word.into())),
            Kind::Name(symbol) if symbol != Symbol::ELEMENT => Some(Variable::Named(symbol)),
            _ => None,
        }
    }

    /// A new variable after `earlier` others. A sum passes them all on, with its two bounds.
    pub fn read(p: &mut Parser, earlier: usize) -> Result<Variable> {
        let variable = match Variable::of(p.peek()?) {
            Some(Variable::Named(_)) => Variable::Named(p.written_name()?),
            other => other.ok_or_else(|| p.expected("a name for the variable"))?,
        };
        p.advance();
        let most = MOST_ARGUMENTS - 2;
        if earlier < most {
            Ok(variable)
        } else {
            Err(p.error(format!("a function has {most} variables at most")))
        }
    }
}

pub struct Formula {
    variables: Vec<Variable>,
    builder: Builder,
}

/// How tightly an operator binds, what it does, and whether it takes its operands the other way round.
fn operator(token: Kind) -> Option<(u8, Operation, bool)> {
    Some(match token {
        Kind::Mark(b'|') => (1, Operation::Or, false),
        Kind::Mark(b'&') => (2, Operation::And, false),
        Kind::Mark(mark @ (b'<' | b'>')) => (3, Operation::Less, mark == b'>'),
        Kind::AtMost | Kind::AtLeast => (3, Operation::LessOrEqual, token == Kind::AtLeast),
        Kind::Mark(b'=') => (3, Operation::Equal, false),
        Kind::Unequal => (3, Operation::Unequal, false),
        Kind::Mark(b'+') => (4, Operation::Add, false),
        Kind::Mark(b'-') => (4, Operation::Subtract, false),
        Kind::Mark(b'*') => (5, Operation::Multiply, false),
        Kind::Mark(b'/') => (5, Operation::Divide, false),
        _ => return None,
    })
}

/// The operation behind a built-in function, and the least and the most arguments that it takes.
fn built_in(word: Word) -> Option<(Operation, usize, usize)> {
    let single = match word {
        Word::Min => return Some((Operation::Min, 2, usize::MAX)),
        Word::Max => return Some((Operation::Max, 2, usize::MAX)),
        Word::Mod => return Some((Operation::Remainder, 2, 2)),
        Word::Div => return Some((Operation::Divide, 2, 2)),
        Word::Pow => return Some((Operation::Pow, 2, 2)),
        Word::Atan2 => return Some((Operation::Atan2, 2, 2)),
        Word::Select => return Some((Operation::IfNegative, 3, 4)),
        Word::Degrees | Word::Radians => Operation::Multiply,
        Word::Abs => Operation::Abs,
        Word::Floor => Operation::Floor,
        Word::Ceil => Operation::Ceil,
        Word::Int => Operation::Truncate,
        Word::Sqrt => Operation::Sqrt,
        Word::Exp => Operation::Exp,
        Word::Ln => Operation::Ln,
        Word::Log => Operation::Log10,
        Word::Sin => Operation::Sin,
        Word::Cos => Operation::Cos,
        Word::Tan => Operation::Tan,
        Word::Asin => Operation::Asin,
        Word::Acos => Operation::Acos,
        Word::Atan => Operation::Atan,
        Word::Sinh => Operation::Sinh,
        Word::Cosh => Operation::Cosh,
        Word::Tanh => Operation::Tanh,
        Word::Asinh => Operation::Asinh,
        Word::Acosh => Operation::Acosh,
        Word::Atanh => Operation::Atanh,
        _ => return None,
    };
    Some((single, 1, 1))
}

impl Formula {
    pub fn compile(p: &mut Parser, variables: Vec<Variable>) -> Result<Function> {
        let mut formula = Formula { variables, builder: Builder::default() };
        let result = formula.expression(p, 0)?;
        let function = formula.builder.finish(formula.variables.len(), result, texture::noise(p));
        texture::check_cost(p, function.cost()).map(|()| function)
    }

    /// Operands joined by the operators that bind more tightly than `looser`.
    fn expression(&mut self, p: &mut Parser, looser: u8) -> Result<Term> {
        let mut left = self.signed(p)?;
        while let Some((binding, operation, is_swapped)) =
            operator(p.peek()?).filter(|found| found.0 > looser)
        {
            p.advance();
            let right = self.expression(p, binding)?;
            left = self.builder.apply(operation, &if is_swapped { [right, left] } else { [left, right] });
        }
        Ok(left)
    }

    fn signed(&mut self, p: &mut Parser) -> Result<Term> {
        let mut is_negative = false;
        while let Kind::Mark(sign @ (b'+' | b'-')) = p.peek()? {
            is_negative ^= sign == b'-';
            p.advance();
        }
        let operand = self.operand(p)?;
        if self.builder.term_count() > MOST_TERMS {
            return Err(p.error(format!("this function passes the limit of {MOST_TERMS} operations")));
        }
        Ok(if is_negative { self.builder.apply(Operation::Negate, &[operand]) } else { operand })
    }

    fn operand(&mut self, p: &mut Parser) -> Result<Term> {
        let token = p.peek()?;
        if let Some(index) = self.variables.iter().rposition(|known| Some(*known) == Variable::of(token)) {
            p.advance();
            return Ok(self.builder.argument(index));
        }
        if let Some(function) = named(p)? {
            return self.call(p, &function);
        }
        match token {
            Kind::Mark(b'(') => p.parenthesized(|p| self.expression(p, 0)),
            // In POV-Ray, a coordinate that is not among the parameters is 0.
            Kind::Word(Word::X | Word::Y | Word::Z | Word::U | Word::V) => {
                p.advance();
                p.warn(p.last_span(), "this coordinate is not among the function's parameters, so it is 0");
                Ok(self.builder.constant(0.0))
            }
            Kind::Word(word @ (Word::Sum | Word::Prod)) => {
                p.advance();
                let span = p.last_span();
                p.parenthesized(|p| self.series(p, word == Word::Prod, span))
            }
            Kind::Word(word) if let Some(found) = built_in(word) => {
                p.advance();
                self.built_in(p, word, found)
            }
            _ => match p.primary()? {
                terms if terms.count == 1 => Ok(self.builder.constant(terms.values[0])),
                _ => Err(p
                    .error("a function computes with numbers, and this is a vector")
                    .hint("name it among the parameters, or declare the component that you need first")),
            },
        }
    }

    fn arguments(&mut self, p: &mut Parser) -> Result<Vec<Term>> {
        p.parenthesized(|p| {
            let mut arguments = vec![self.expression(p, 0)?];
            while p.comma()? {
                arguments.push(self.expression(p, 0)?);
            }
            Ok(arguments)
        })
    }

    fn built_in(&mut self, p: &mut Parser, word: Word, found: (Operation, usize, usize)) -> Result<Term> {
        let ((operation, least, most), mut arguments) = (found, self.arguments(p)?);
        if !(least..=most).contains(&arguments.len()) {
            return Err(p.error(format!("`{}` cannot take {} numbers", word.text(), arguments.len())));
        }
        let builder = &mut self.builder;
        match (word, &arguments[..]) {
            (Word::Degrees, _) => arguments.push(builder.constant(180.0 / PI)),
            (Word::Radians, _) => arguments.push(builder.constant(PI / 180.0)),
            (Word::Select, &[sign, negative, zero, positive]) => {
                let opposite = builder.apply(Operation::Negate, &[sign]);
                arguments = vec![sign, negative, builder.apply(operation, &[opposite, positive, zero])];
            }
            (Word::Div, _) => {
                let quotient = builder.apply(operation, &arguments);
                return Ok(builder.apply(Operation::Truncate, &[quotient]));
            }
            (Word::Min | Word::Max, [first, rest @ ..]) => {
                return Ok(rest.iter().fold(*first, |best, next| builder.apply(operation, &[best, *next])));
            }
            _ => {}
        }
        Ok(builder.apply(operation, &arguments))
    }

    fn call(&mut self, p: &mut Parser, function: &Declared) -> Result<Term> {
        let arguments = self.arguments(p)?;
        function.check_arity(p, arguments.len())?;
        Ok(match function {
            Declared::Float(function) => self.builder.call(function, &arguments),
            Declared::Vector(function) => {
                self.builder.native(&component(p, function.clone())?, &arguments, function.cost)
            }
            Declared::Lacking(number) => return Err(super::lacking(p, *number)),
        })
    }

    /// `name, from, to, term` of a `sum` or a `prod`.
    fn series(&mut self, p: &mut Parser, is_product: bool, span: Span) -> Result<Term> {
        let counter = Variable::read(p, self.variables.len())?;
        let mut arguments: Vec<Term> =
            (0..self.variables.len()).map(|at| self.builder.argument(at)).collect();
        for _ in 0..2 {
            p.expect_mark(b',')?;
            arguments.push(self.expression(p, 0)?);
        }
        p.expect_mark(b',')?;
        let term = Formula::compile(p, [&self.variables[..], &[counter]].concat())?;
        let cost = nested_cost(term.cost());
        let series = series(term, is_product, span, p.world.scene.globals.function_error.clone());
        Ok(self.builder.native(&series, &arguments, cost))
    }
}

/// The `.x`, `.red` or the like after the call of a function that gives a vector.
fn component(p: &mut Parser, function: Arc<VectorFunction>) -> Result<Native> {
    if !p.take_mark(b'.')? {
        return Err(p
            .error("this function gives a vector")
            .hint("choose a component, as in `.x` or `.gray`"));
    }
    let only = |index: usize| std::array::from_fn(|at| if at == index { 1.0 } else { 0.0 });
    let weights: [f64; 5] = match p.peek()? {
        Kind::Word(Word::X | Word::U | Word::Red) => only(0),
        Kind::Word(Word::Y | Word::V | Word::Green) => only(1),
        Kind::Word(Word::Z | Word::Blue) => only(2),
        Kind::Word(Word::T | Word::Filter) => only(3),
        Kind::Word(Word::Transmit) => only(4),
        Kind::Word(Word::Gray) => [0.297, 0.589, 0.114, 0.0, 0.0],
        // Red is the high byte of a height, and green the low one.
        Kind::Name(symbol) if p.name(symbol) == "hf" => [0.996_093, 0.996_093 / 255.0, 0.0, 0.0, 0.0],
        _ => return Err(p.expected("a component, such as `x`, `red` or `gray`")),
    };
    p.advance();
    Ok(Arc::new(move |arguments, noise| {
        let values = (function.evaluate)(arguments, noise).values;
        values.iter().zip(weights).map(|(value, weight)| value * weight).sum()
    }))
}

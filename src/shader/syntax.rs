//! The syntax tree. Its variables are resolved already.

use super::value::{Base, Type};
use crate::source::Span;

/// Where a variable is kept. A function's result is its first local variable, and its parameters are the next.
#[derive(Clone, Copy, Debug)]
pub enum Slot {
    Global(usize),
    Local(usize),
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub of: Type,
    pub slot: Slot,
    pub is_const: bool,
    /// The value of a constant that the parser can work out, for the length of an array.
    pub known: Option<f64>,
}

#[derive(Clone, Debug)]
pub struct Expression {
    pub(super) form: Form,
    pub(super) operands: Vec<Expression>,
    pub(super) span: Span,
    /// Of the tree.
    pub(super) height: usize,
}

#[derive(Clone, Debug)]
pub enum Form {
    Literal(Base, f64),
    Variable(Box<Variable>),
    Unary(&'static str),
    Binary(&'static str),
    /// With the operator of `+=` and its like. `++i` is `i += 1`.
    Assign(Option<&'static str>),
    /// `i++` and `i--`, which assign likewise but give the old value.
    Postfix(&'static str),
    Conditional,
    Call(String),
    Construct(Type),
    Swizzle(String),
    Index,
    Length,
}

#[derive(Debug)]
pub enum Statement {
    Declare(Variable, Option<Expression>, Span),
    Evaluate(Expression),
    /// Its variables end with it.
    Block(Vec<Statement>),
    If(Expression, Box<[Statement; 2]>),
    Loop(Box<Loop>),
    Break,
    Continue,
    Return(Option<Expression>, Span),
}

#[derive(Debug)]
pub struct Loop {
    pub span: Span,
    pub condition: Option<Expression>,
    /// Not so in `do … while`.
    pub tests_first: bool,
    pub body: Statement,
    pub step: Option<Expression>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    In,
    Out,
    InOut,
}

#[derive(Debug)]
pub struct Function {
    pub name: String,
    /// Of its name, and of its closing brace.
    pub span: Span,
    pub end: Span,
    pub result: Type,
    pub parameters: Vec<(Variable, Passing)>,
    pub body: Vec<Statement>,
}

impl Function {
    pub fn parameter_types(&self) -> impl Iterator<Item = Type> {
        self.parameters.iter().map(|(variable, _)| variable.of)
    }

    pub fn signature(&self) -> String {
        let parameters: Vec<_> =
            self.parameters.iter().map(|(it, _)| format!("{} {}", it.of, it.name)).collect();
        format!("{} {}({})", self.result, self.name, parameters.join(", "))
    }
}

impl Expression {
    pub fn covers(&self, span: Span) -> bool {
        self.span.file == span.file && (self.span.start..self.span.end).contains(&span.start)
    }

    /// Its value as a whole number, if it is plain arithmetic on constants: for `#if`, and an array's length.
    pub(super) fn constant(&self) -> Option<f64> {
        let operands: Vec<f64> = self.operands.iter().map(Expression::constant).collect::<Option<_>>()?;
        Some(match (&self.form, &operands[..]) {
            (Form::Literal(_, number), _) => *number,
            (Form::Variable(variable), _) => variable.known?,
            (Form::Unary("-"), [a]) => -a,
            (Form::Unary("!"), [a]) => f64::from(*a == 0.0),
            (Form::Binary(operator), &[a, b]) => match *operator {
                "+" => a + b,
                "-" => a - b,
                "*" => a * b,
                "/" => (a / b).trunc(),
                "%" => a % b,
                "<" => f64::from(a < b),
                ">" => f64::from(a > b),
                "<=" => f64::from(a <= b),
                ">=" => f64::from(a >= b),
                "==" => f64::from(a == b),
                "!=" => f64::from(a != b),
                "&&" => f64::from(a != 0.0 && b != 0.0),
                "||" => f64::from(a != 0.0 || b != 0.0),
                _ => return None,
            },
            _ => return None,
        })
    }
}

//! The value of each line for one set of inputs, and the line at which a faulty result began.

use std::collections::BTreeMap;

use serde::Serialize;

use super::arithmetic::Arithmetic;
use super::compiler::{Compiler, Goal};
use super::value::{Base, Value};
use crate::math::Vec3;
use crate::source::{Diagnostic, Result, Span};

/// Of a statement that runs many times, this many values are kept: the first ones and the last.
const MOST_VALUES: usize = 3;
const MOST_COMPONENTS: usize = 16;
const LONGEST_QUOTE: usize = 60;

/// The built-in functions that an [`Origin`] tells apart.
pub const NOTABLE: [&str; 13] = [
    "dot",
    "pow",
    "sqrt",
    "inversesqrt",
    "log",
    "log2",
    "acos",
    "asin",
    "normalize",
    "min",
    "max",
    "mix",
    "clamp",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    Negative,
    Infinite,
    NotANumber,
}

#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub span: Span,
    pub operator: &'static str,
}

/// What a declaration, an assignment, a condition or a `return` gave.
#[derive(Clone, Debug)]
pub struct Note {
    pub span: Span,
    /// Of the variable, if there is one.
    pub name: String,
    pub values: Vec<String>,
    /// How often it ran.
    pub count: usize,
}

#[derive(Default)]
pub struct Log {
    notes: Vec<Note>,
    indices: BTreeMap<(u32, String), usize>,
}

pub struct Trace {
    /// In the order in which they first ran.
    pub notes: Vec<Note>,
    /// What is wrong with the result, at the place where that began.
    pub fault: Option<Box<Diagnostic>>,
}

impl Fault {
    /// The worst of the components' faults.
    #[inline]
    pub fn of(value: Vec3) -> Option<Fault> {
        match () {
            _ if value.cmpge(Vec3::ZERO).all() && value.element_sum() < f64::from(f32::MAX) => None,
            _ if value.is_nan() => Some(Fault::NotANumber),
            _ if value.abs().element_sum() >= f64::from(f32::MAX) => Some(Fault::Infinite),
            _ => Some(Fault::Negative),
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Fault::Negative => "negative",
            Fault::Infinite => "infinite",
            Fault::NotANumber => "not a number (NaN)",
        }
    }
}

fn fault_in(value: &Value, tape: &Arithmetic) -> Option<Fault> {
    value.terms.iter().filter_map(|term| Fault::of(Vec3::splat(tape.known(*term)?))).max()
}

/// Gives a faulty value its origin: that of an operand which passed the fault on, or else this operator.
pub fn blamed(
    value: Value,
    operator: &'static str,
    operands: &[Value],
    span: Span,
    tape: &Arithmetic,
) -> Value {
    let Some(fault) = fault_in(&value, tape) else { return value };
    let keeps_sign =
        matches!(operator, "+" | "-" | "*" | "/" | "(" | "min" | "max" | "mix" | "clamp" | "pow");
    let passes_on = |operand: &&Value| match fault_in(operand, tape) {
        Some(Fault::Negative) => fault == Fault::Negative && keeps_sign,
        other => other.is_some() && fault != Fault::Negative,
    };
    let inherited = operands.iter().filter(passes_on).find_map(|operand| operand.origin);
    Value { origin: inherited.or(Some(Origin { span, operator })), ..value }
}

/// To four figures.
pub fn figure(number: f64) -> String {
    let rounded: f64 = format!("{number:.3e}").parse().unwrap_or(number);
    match rounded.abs() {
        0.0 => "0".into(),
        f64::INFINITY => if number > 0.0 { "∞" } else { "-∞" }.into(),
        1e-4..1e7 => rounded.to_string(),
        _ => format!("{rounded:e}"),
    }
}

/// One number, or several in parentheses.
pub fn figures(numbers: &[f64]) -> String {
    listed(numbers.iter().map(|number| figure(*number)).collect())
}

fn listed(parts: Vec<String>) -> String {
    if let [only] = &parts[..] { only.clone() } else { format!("({})", parts.join(", ")) }
}

impl Log {
    pub(super) fn write(&mut self, span: Span, name: &str, value: &Value, tape: &Arithmetic) {
        let numbers = value.terms.iter().take(MOST_COMPONENTS).filter_map(|term| tape.known(*term));
        let shown = |number: f64| {
            if value.of.base == Base::Bool { (number != 0.0).to_string() } else { figure(number) }
        };
        let mut parts: Vec<_> = numbers.map(shown).collect();
        parts.extend((value.terms.len() > MOST_COMPONENTS).then(|| "…".into()));
        if parts.is_empty() {
            return;
        }
        let index = *self.indices.entry((span.start, name.into())).or_insert(self.notes.len());
        if index == self.notes.len() {
            self.notes.push(Note { span, name: name.into(), values: vec![], count: 0 });
        }
        let note = &mut self.notes[index];
        note.values.truncate(MOST_VALUES - 1);
        note.values.push(listed(parts));
        note.count += 1;
    }
}

impl Trace {
    pub(super) fn new(compiler: Compiler, goal: Goal, result: Result<Value>) -> Trace {
        let explained = |value: Value| {
            // A direction may well be negative.
            let fault = fault_in(&value, &compiler.tape)
                .filter(|it| *it != Fault::Negative || !matches!(goal, Goal::Sample))?;
            let Origin { span, operator } = value.origin?;
            let subject = match compiler.program.text_at(span) {
                _ if operator == "}" => "the function ends here without a `return`".into(),
                text if text.is_empty() || text.len() > LONGEST_QUOTE || text.contains('\n') => {
                    "it begins here".into()
                }
                text => format!("it begins at `{text}`"),
            };
            let mut warning =
                Diagnostic::warning(span, format!("the result is {}: {subject}", fault.words()));
            warning.hints.extend(advice(fault, operator).map(String::from));
            Some(warning)
        };
        let fault = result.map_or_else(Some, explained);
        Trace { notes: compiler.log.unwrap_or_default().notes, fault }
    }
}

fn advice(fault: Fault, operator: &str) -> Option<&'static str> {
    Some(match (fault, operator) {
        (Fault::Negative, "dot") => {
            "a dot product is negative beyond a right angle: clamp it with `max(…, 0.0)`"
        }
        (Fault::Negative, _) => "no surface reflects less than no light",
        (Fault::Infinite, "pow") => {
            "a base above 1 grows very fast, and so does a small one to a negative power"
        }
        (_, "pow") => "`pow` cannot take a negative number: clamp it with `max(…, 0.0)`",
        (_, "sqrt" | "inversesqrt") => {
            "a negative number has no root, and rounding can make one: clamp it with `max(…, 0.0)`"
        }
        (_, "log" | "log2") => "only a positive number has a logarithm",
        (_, "acos" | "asin") => "rounding can take a cosine past 1: use `clamp(…, -1.0, 1.0)`",
        (_, "normalize") => "a vector of length 0 has no direction",
        (_, "/") => "this divides by 0, or by nearly that",
        _ => return None,
    })
}

//! GLSL's operators and constructors, written out component by component.

use super::value::{Base, Type, Value};
use crate::field::function::{Builder, Operation, Term};
use crate::source::{Diagnostic, Result};

/// A tape that is being built. Its errors have no place yet.
#[derive(Default)]
pub struct Arithmetic(pub Builder);

impl Arithmetic {
    pub fn number(&mut self, number: f64) -> Term {
        self.0.constant(number)
    }

    pub fn known(&self, term: Term) -> Option<f64> {
        self.0.as_constant(term)
    }

    pub fn apply<const N: usize>(&mut self, operation: Operation, operands: [Term; N]) -> Term {
        self.0.apply(operation, &operands)
    }

    pub fn select(&mut self, condition: Term, then: Term, otherwise: Term) -> Term {
        match self.known(condition) {
            Some(0.0) => otherwise,
            None if then != otherwise => self.apply(Operation::Select, [condition, then, otherwise]),
            _ => then,
        }
    }

    pub fn not(&mut self, a: Term) -> Term {
        let one = self.number(1.0);
        self.apply(Operation::Subtract, [one, a])
    }

    pub fn and(&mut self, a: Term, b: Term) -> Term {
        self.connective(Operation::And, 0.0, a, b)
    }

    pub fn or(&mut self, a: Term, b: Term) -> Term {
        self.connective(Operation::Or, 1.0, a, b)
    }

    /// One operand that is `decisive` settles it.
    fn connective(&mut self, operation: Operation, decisive: f64, a: Term, b: Term) -> Term {
        match (self.known(a), self.known(b)) {
            (Some(known), _) => [b, a][usize::from(known == decisive)],
            (_, Some(known)) => [a, b][usize::from(known == decisive)],
            _ => self.apply(operation, [a, b]),
        }
    }

    pub fn dot(&mut self, a: impl IntoIterator<Item = Term>, b: impl IntoIterator<Item = Term>) -> Term {
        let zero = self.number(0.0);
        a.into_iter().zip(b).fold(zero, |sum, (a, b)| {
            let product = self.apply(Operation::Multiply, [a, b]);
            self.apply(Operation::Add, [sum, product])
        })
    }

    pub fn unary(&mut self, operator: &str, a: &Value) -> Result<Value> {
        match operator {
            "!" if a.of == Type::BOOL => Ok(Value::new(a.of, [self.not(a.terms[0])])),
            "+" if a.of.is_numeric() => Ok(a.clone()),
            "-" if a.of.is_numeric() => {
                Ok(Value::new(a.of, a.terms.iter().map(|it| self.apply(Operation::Negate, [*it]))))
            }
            _ => Err(Diagnostic::general(format!("`{operator}` cannot stand before {}", a.of.described()))),
        }
    }

    /// `<`, `==` and their like, on one component.
    pub fn compare(&mut self, operator: &str, a: Term, b: Term) -> Term {
        match operator {
            "<" => self.apply(Operation::Less, [a, b]),
            ">" => self.apply(Operation::Less, [b, a]),
            "<=" => self.apply(Operation::LessOrEqual, [a, b]),
            ">=" => self.apply(Operation::LessOrEqual, [b, a]),
            "==" => self.apply(Operation::Equal, [a, b]),
            _ => self.apply(Operation::Unequal, [a, b]),
        }
    }

    pub fn binary(&mut self, operator: &str, a: &Value, b: &Value) -> Result<Value> {
        let are_numeric = a.of.is_numeric() && b.of.is_numeric();
        let base = if a.of.base == b.of.base { a.of.base } else { Base::Float };
        let are_alike = a.of.converts_to(b.of) || b.of.converts_to(a.of);
        let refusal = |hint: &str| {
            let (a, b) = (a.of.described(), b.of.described());
            Err(Diagnostic::general(format!("`{operator}` cannot join {a} and {b}")).hint(hint))
        };
        let truth = match operator {
            "==" | "!=" if are_alike => {
                let yes = self.number(1.0);
                let equal = a.terms.iter().zip(&b.terms).fold(yes, |all, (a, b)| {
                    let equal = self.compare("==", *a, *b);
                    self.and(all, equal)
                });
                if operator == "==" { equal } else { self.not(equal) }
            }
            "^^" if a.of == Type::BOOL && are_alike => self.compare("!=", a.terms[0], b.terms[0]),
            "==" | "!=" | "^^" => return refusal("both sides must have the same type"),
            "<" | ">" | "<=" | ">=" if are_numeric && are_alike && a.of.is_scalar() => {
                self.compare(operator, a.terms[0], b.terms[0])
            }
            "<" | ">" | "<=" | ">=" => {
                return refusal("it compares two single numbers, as in `0.0 < x && x < 1.0`");
            }
            _ if !are_numeric => return refusal("it takes numbers; `float(b)` turns a bool into 0 or 1"),
            "%" if base != Base::Int => return refusal("for floats, write `mod(x, y)`"),
            "*" if (a.of.is_matrix() || b.of.is_matrix()) && a.of.rows == b.of.rows => {
                return Ok(self.matrix_product(a, b));
            }
            _ if are_alike || a.of.is_scalar() || b.of.is_scalar() => {
                let of = Type { base, ..if a.of.is_scalar() { b.of } else { a.of } };
                return Ok(Value::new(
                    of,
                    (0..of.size()).map(|at| self.scalar(operator, base, a.component(at), b.component(at))),
                ));
            }
            _ => return refusal("their sizes must be the same, or one must be a single number"),
        };
        Ok(Value::new(Type::BOOL, [truth]))
    }

    fn scalar(&mut self, operator: &str, base: Base, a: Term, b: Term) -> Term {
        let operation = match operator {
            "+" => Operation::Add,
            "-" => Operation::Subtract,
            "*" => Operation::Multiply,
            "/" => Operation::Divide,
            _ => Operation::Remainder,
        };
        let result = self.apply(operation, [a, b]);
        if base == Base::Int && operator == "/" { self.apply(Operation::Truncate, [result]) } else { result }
    }

    /// A vector on the left is a row, and on the right a column.
    fn matrix_product(&mut self, a: &Value, b: &Value) -> Value {
        let (inner, rows) = (a.of.rows, a.of.columns);
        let cells = b.terms.chunks(inner).flat_map(|column| (0..rows).map(move |row| (row, column)));
        let terms = cells.map(|(row, column)| {
            self.dot(a.terms[row..].iter().step_by(rows).copied(), column.iter().copied())
        });
        Value::new(Type { base: Base::Float, columns: a.of.columns.min(b.of.columns), ..a.of }, terms)
    }

    pub fn construct(&mut self, of: Type, parts: &[Value]) -> Result<Value> {
        let (zero, one) = (self.number(0.0), self.number(1.0));
        let cells = || (0..of.size()).map(|at| (at / of.rows, at % of.rows));
        if of.length.is_some() {
            let element = Type { length: None, ..of };
            let fits = of.length == Some(parts.len())
                && !parts.is_empty()
                && parts.iter().all(|part| part.of.converts_to(element));
            let whole =
                fits.then(|| Value::new(of, parts.iter().flat_map(|part| part.terms.iter().copied())));
            return whole.ok_or_else(|| {
                Diagnostic::general(format!("`{of}` takes one `{element}` for each of its elements"))
            });
        }
        if parts.iter().any(|part| !part.of.is_vector() && !part.of.is_matrix()) || of == Type::VOID {
            return Err(Diagnostic::general(format!("{} cannot be made of these", of.described())));
        }
        let given = parts.iter().flat_map(|part| part.terms.iter().map(|term| (part.of.base, *term)));
        let given: Vec<Term> = given
            .map(|(base, term)| match (base, of.base) {
                (Base::Float, Base::Int) => self.apply(Operation::Truncate, [term]),
                (Base::Float | Base::Int, Base::Bool) => self.compare("!=", term, zero),
                _ => term,
            })
            .collect();
        Ok(match parts {
            [only] if only.of.is_scalar() && of.is_matrix() => {
                Value::new(of, cells().map(|(column, row)| if column == row { given[0] } else { zero }))
            }
            [only] if only.of.is_scalar() => Value::filled(of, given[0]),
            [only] if only.of.is_matrix() && of.is_matrix() => {
                let side = only.of.rows;
                let cell = |(column, row): (usize, usize)| match column.max(row) < side {
                    true => given[column * side + row],
                    false => [zero, one][usize::from(column == row)],
                };
                Value::new(of, cells().map(cell))
            }
            // Only the last part may have components to spare.
            [.., last] if (of.size()..of.size() + last.terms.len()).contains(&given.len()) => {
                Value::new(of, given.into_iter().take(of.size()))
            }
            _ => {
                return Err(Diagnostic::general(format!(
                    "`{of}` takes {} numbers or one, not {}",
                    of.size(),
                    given.len()
                )));
            }
        })
    }
}

/// The value, as the type that is wanted of it. `role` is as in "`x` is".
pub fn converted(value: Value, wanted: Type, role: impl FnOnce() -> String) -> Result<Value> {
    if value.of.converts_to(wanted) {
        return Ok(Value { of: wanted, ..value });
    }
    let error = Diagnostic::general(format!(
        "{} {}, but this is {}",
        role(),
        wanted.described(),
        value.of.described()
    ));
    Err(match (value.of.is_scalar(), wanted.is_scalar()) {
        _ if wanted == Type::BOOL => error.hint("compare two numbers, as in `x > 0.0` or `x == 1.0`"),
        (true, _) if wanted.is_vector() => error.hint(format!("put `{wanted}(…)` around it")),
        (false, true) if value.of.is_vector() => {
            error.hint("`dot(a, b)` makes one number of two vectors; `a * b` multiplies each component")
        }
        _ => error,
    })
}

//! GLSL's common functions, by the formulas of its specification.

use std::f64::consts::{LOG2_E, PI};

use super::arithmetic::Arithmetic;
use super::value::{Base, Type, Value};
use crate::field::function::Operation::{self, *};
use crate::field::function::Term;
use crate::source::{Diagnostic, Result};

/// Each line is how a word is used, a tab, and what it means.
const HELP: &str = include_str!("help.txt");

/// The word, its use and its meaning.
pub fn words() -> impl Iterator<Item = [&'static str; 3]> {
    HELP.lines().filter_map(|line| {
        let (usage, meaning) = line.split_once('\t')?;
        Some([usage.split(['(', ' ']).next()?, usage, meaning])
    })
}

/// For a call that does not fit.
pub fn misuse(name: &str, arguments: &[Value]) -> Option<Box<Diagnostic>> {
    let [_, usage, meaning] = words().find(|[word, usage, _]| *word == name && usage.ends_with(')'))?;
    let types: Vec<_> = arguments.iter().map(|argument| argument.of.to_string()).collect();
    let error = Diagnostic::general(format!("`{name}` cannot take ({})", types.join(", ")));
    Some(error.hint(format!("`{usage}`: {meaning}")))
}

fn comparison(name: &str) -> Option<&'static str> {
    let names = ["lessThan", "lessThanEqual", "greaterThan", "greaterThanEqual", "equal", "notEqual"];
    names
        .into_iter()
        .zip(["<", "<=", ">", ">=", "==", "!="])
        .find(|(known, _)| *known == name)
        .map(|(_, it)| it)
}

fn operation(name: &str) -> Option<Operation> {
    Some(match name {
        "abs" => Abs,
        "floor" => Floor,
        "ceil" => Ceil,
        "trunc" => Truncate,
        "round" | "roundEven" => Round,
        "sqrt" => Sqrt,
        "exp" => Exp,
        "log" => Ln,
        "sin" => Sin,
        "cos" => Cos,
        "tan" => Tan,
        "asin" => Asin,
        "acos" => Acos,
        "atan" => Atan,
        "sinh" => Sinh,
        "cosh" => Cosh,
        "tanh" => Tanh,
        "asinh" => Asinh,
        "acosh" => Acosh,
        "atanh" => Atanh,
        _ => return None,
    })
}

impl Arithmetic {
    /// `None` if there is no such function, or the arguments do not fit it.
    pub fn builtin(&mut self, name: &str, arguments: &[Value]) -> Option<Value> {
        let is_matrix = arguments.first()?.of.is_matrix();
        match arguments.iter().all(|it| if is_matrix { it.of == arguments[0].of } else { it.of.is_vector() })
        {
            true if is_matrix => self.of_matrices(name, arguments),
            true => {
                self.geometric(name, arguments).ok().flatten().or_else(|| self.by_component(name, arguments))
            }
            false => None,
        }
    }

    fn by_component(&mut self, name: &str, arguments: &[Value]) -> Option<Value> {
        let rows = arguments.iter().map(|it| it.of.rows).max()?;
        let may_be_single = |position: usize| match name {
            "min" | "max" | "mod" | "clamp" => position > 0,
            "mix" => position == 2,
            "step" | "smoothstep" => position + 1 < arguments.len(),
            _ => false,
        };
        let may_be_bool =
            |position: usize| matches!((name, position), ("mix", 2) | ("equal" | "notEqual" | "not", _));
        let fits = |(position, it): (usize, &Value)| {
            (it.of.rows == rows || it.of.rows == 1 && may_be_single(position))
                && if it.of.base == Base::Bool { may_be_bool(position) } else { name != "not" }
        };
        arguments.iter().enumerate().all(fits).then_some(())?;
        let base = match name {
            "abs" | "sign" | "min" | "max" | "clamp"
                if arguments.iter().all(|it| it.of.base == Base::Int) =>
            {
                Base::Int
            }
            _ if comparison(name).is_some() || matches!(name, "isnan" | "isinf" | "not") => Base::Bool,
            _ => Base::Float,
        };
        let component = |at: usize| match arguments.iter().map(|it| it.component(at)).collect::<Vec<_>>()[..]
        {
            [x, y, choice] if name == "mix" && arguments[2].of.base == Base::Bool => {
                Some(self.select(choice, y, x))
            }
            ref terms => self.formula(name, terms),
        };
        Some(Value::new(Type::vector(base, rows), (0..rows).map(component).collect::<Option<Vec<_>>>()?))
    }

    fn with(&mut self, operation: Operation, x: Term, number: f64) -> Term {
        let number = self.number(number);
        self.apply(operation, [x, number])
    }

    fn formula(&mut self, name: &str, terms: &[Term]) -> Option<Term> {
        let [zero, one, two, three] = [0.0, 1.0, 2.0, 3.0].map(|number| self.number(number));
        macro_rules! tape {
            ($operation:ident($($operand:expr),+)) => {{
                let operands = [$($operand),+];
                self.apply($operation, operands)
            }};
        }
        Some(match (name, terms) {
            ("radians", &[x]) => self.with(Multiply, x, PI / 180.0),
            ("degrees", &[x]) => self.with(Multiply, x, 180.0 / PI),
            ("exp2", &[x]) => tape!(Pow(two, x)),
            ("log2", &[x]) => tape!(Multiply(tape!(Ln(x)), self.number(LOG2_E))),
            ("inversesqrt", &[x]) => tape!(Divide(one, tape!(Sqrt(x)))),
            ("sign", &[x]) => tape!(Subtract(tape!(Less(zero, x)), tape!(Less(x, zero)))),
            ("fract", &[x]) => tape!(Subtract(x, tape!(Floor(x)))),
            ("isnan", &[x]) => tape!(Unequal(x, x)),
            ("isinf", &[x]) => tape!(Equal(tape!(Abs(x)), self.number(f64::INFINITY))),
            ("not", &[x]) => self.not(x),
            (_, &[x]) => self.apply(operation(name)?, [x]),
            // GLSL leaves a negative base undefined. Graphics cards give NaN, but multiply out the smallest powers.
            ("pow", &[x, y]) if matches!(self.known(y), Some(1.0 | 2.0 | 3.0 | 4.0)) => tape!(Pow(x, y)),
            ("pow", &[x, y]) => tape!(IfNegative(x, self.number(f64::NAN), tape!(Pow(x, y)))),
            ("atan", &[y, x]) => tape!(Atan2(y, x)),
            ("min", &[x, y]) => tape!(MinNumber(x, y)),
            ("max", &[x, y]) => tape!(MaxNumber(x, y)),
            ("mod", &[x, y]) => tape!(Subtract(x, tape!(Multiply(y, tape!(Floor(tape!(Divide(x, y)))))))),
            ("step", &[edge, x]) => tape!(LessOrEqual(edge, x)),
            (_, &[x, y]) => self.compare(comparison(name)?, x, y),
            ("clamp", &[x, least, most]) => tape!(MinNumber(tape!(MaxNumber(x, least)), most)),
            ("mix", &[x, y, a]) => tape!(Add(tape!(Multiply(x, self.not(a))), tape!(Multiply(y, a)))),
            ("fma", &[a, b, c]) => tape!(MultiplyAdd(a, b, c)),
            ("smoothstep", &[from, to, x]) => {
                let share = tape!(Divide(tape!(Subtract(x, from)), tape!(Subtract(to, from))));
                let t = self.formula("clamp", &[share, zero, one])?;
                tape!(Multiply(tape!(Multiply(t, t)), tape!(Subtract(three, tape!(Multiply(two, t))))))
            }
            _ => return None,
        })
    }

    fn float(&mut self, number: f64) -> Value {
        Value::new(Type::FLOAT, [self.number(number)])
    }

    fn dot_of(&mut self, a: &Value, b: &Value) -> Value {
        Value::new(Type::FLOAT, [self.dot(a.terms.iter().copied(), b.terms.iter().copied())])
    }

    fn length(&mut self, a: &Value) -> Value {
        let squared = self.dot_of(a, a).terms[0];
        Value::new(Type::FLOAT, [self.apply(Sqrt, [squared])])
    }

    /// The functions that take a vector as a whole.
    fn geometric(&mut self, name: &str, arguments: &[Value]) -> Result<Option<Value>> {
        let (first, [zero, one, two]) = (arguments[0].of, [0.0, 1.0, 2.0].map(|number| self.float(number)));
        let rows = |position: usize| if (name, position) == ("refract", 2) { 1 } else { first.rows };
        let fits = |(position, it): (usize, &Value)| {
            it.of.rows == rows(position) && it.of.is_numeric() != matches!(name, "any" | "all")
        };
        if !arguments.iter().enumerate().all(fits) {
            return Ok(None);
        }
        macro_rules! tape {
            ($a:expr, $operator:literal, $b:expr) => {{
                let (a, b) = ($a.clone(), $b.clone());
                self.binary($operator, &a, &b)?
            }};
        }
        let choose = |tape: &mut Self, condition: Value, then: &Value, otherwise: &Value| {
            let terms = (0..first.rows)
                .map(|at| tape.select(condition.terms[0], then.component(at), otherwise.component(at)));
            Value::new(Type::vector(Base::Float, first.rows), terms)
        };
        Ok(Some(match (name, arguments) {
            ("any", [x]) => Value::new(Type::BOOL, x.terms.iter().copied().reduce(|a, b| self.or(a, b))),
            ("all", [x]) => Value::new(Type::BOOL, x.terms.iter().copied().reduce(|a, b| self.and(a, b))),
            ("dot", [a, b]) => self.dot_of(a, b),
            ("length", [x]) => self.length(x),
            ("distance", [a, b]) => {
                let between = tape!(a, "-", b);
                self.length(&between)
            }
            ("normalize", [x]) => tape!(x, "*", tape!(one, "/", self.length(x))),
            ("cross", [a, b]) if first.rows == 3 => {
                let turned =
                    |it: &Value, by: usize| Value::new(Type::VEC3, (0..3).map(|at| it.component(at + by)));
                tape!(tape!(turned(a, 1), "*", turned(b, 2)), "-", tape!(turned(a, 2), "*", turned(b, 1)))
            }
            ("reflect", [i, n]) => tape!(i, "-", tape!(tape!(two, "*", self.dot_of(n, i)), "*", n)),
            ("faceforward", [n, i, reference]) => {
                let (faces, flipped) = (tape!(self.dot_of(reference, i), "<", zero), self.unary("-", n)?);
                choose(self, faces, n, &flipped)
            }
            ("refract", [i, n, eta]) => {
                let cosine = self.dot_of(n, i);
                let k = tape!(
                    one,
                    "-",
                    tape!(tape!(eta, "*", eta), "*", tape!(one, "-", tape!(cosine, "*", cosine)))
                );
                let root = Value::new(Type::FLOAT, [self.apply(Sqrt, [k.terms[0]])]);
                let bent =
                    tape!(tape!(eta, "*", i), "-", tape!(tape!(tape!(eta, "*", cosine), "+", root), "*", n));
                let is_total = tape!(k, "<", zero);
                choose(self, is_total, &zero, &bent)
            }
            ("outerProduct", [a, b]) if first.rows > 1 => {
                let cells = b.terms.iter().flat_map(|b| a.terms.iter().map(|a| [*a, *b]));
                let of = Type { base: Base::Float, columns: first.rows, ..first };
                Value::new(of, cells.map(|pair| self.apply(Multiply, pair)))
            }
            _ => return Ok(None),
        }))
    }

    fn of_matrices(&mut self, name: &str, arguments: &[Value]) -> Option<Value> {
        let Value { of, terms, .. } = &arguments[0];
        let (side, cells) = (of.rows, 0..of.size());
        Some(match (name, &arguments[1..]) {
            ("transpose", []) => Value::new(*of, cells.map(|at| terms[at % side * side + at / side])),
            ("determinant", []) => Value::new(Type::FLOAT, [self.determinant(terms, side)]),
            ("inverse", []) => {
                let determinant = self.determinant(terms, side);
                let cell = |at: usize| {
                    let cofactor = self.cofactor(terms, side, at % side, at / side);
                    self.apply(Divide, [cofactor, determinant])
                };
                Value::new(*of, cells.map(cell))
            }
            ("matrixCompMult", [other]) => {
                Value::new(*of, cells.map(|at| self.apply(Multiply, [terms[at], other.terms[at]])))
            }
            _ => return None,
        })
    }

    /// Laplace's expansion along the first column.
    fn determinant(&mut self, terms: &[Term], side: usize) -> Term {
        let cofactors: Vec<_> = (0..side).map(|row| self.cofactor(terms, side, 0, row)).collect();
        if side == 0 { self.number(1.0) } else { self.dot(terms.iter().copied(), cofactors) }
    }

    fn cofactor(&mut self, terms: &[Term], side: usize, column: usize, row: usize) -> Term {
        let rest: Vec<_> = (0..side * side)
            .filter(|at| at / side != column && at % side != row)
            .map(|at| terms[at])
            .collect();
        let minor = self.determinant(&rest, side - 1);
        if (column + row).is_multiple_of(2) { minor } else { self.apply(Negate, [minor]) }
    }
}

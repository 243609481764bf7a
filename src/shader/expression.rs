//! The compiler's expressions: operators, calls, and the parts of variables that can be assigned.

use super::arithmetic::converted;
use super::builtin::{misuse, words};
use super::compiler::{Compiler, Repair};
use super::syntax::{Expression, Form, Function, Passing};
use super::trace::blamed;
use super::value::{Type, Value};
use crate::field::function::Term;
use crate::source::{Diagnostic, Result, Span, closest_name};

/// What other shading languages call a function, and what GLSL does.
const OTHER_NAMES: [(&str, &str); 6] = [
    ("saturate", "clamp(x, 0.0, 1.0)"),
    ("lerp", "mix(a, b, t)"),
    ("frac", "fract(x)"),
    ("atan2", "atan(y, x)"),
    ("float3", "vec3(x, y, z)"),
    ("ln", "log(x)"),
];

/// A part of a value: the components that it is made of under each of some conditions, of which one holds.
struct Selection {
    of: Type,
    cases: Vec<(Term, Vec<usize>)>,
}

/// A part of a variable.
struct Place {
    variable: usize,
    path: Vec<Selection>,
}

impl<'p> Compiler<'p> {
    pub fn evaluate(&mut self, expression: &'p Expression) -> Result<Value> {
        let value = self.deeper(|c| c.compute(expression));
        value
            .and_then(|value| self.spend(value.terms.len()).map(|()| value))
            .map_err(|error| error.at(expression.span))
    }

    pub fn evaluate_as(
        &mut self,
        expression: &'p Expression,
        wanted: Type,
        role: impl FnOnce() -> String,
    ) -> Result<Value> {
        converted(self.evaluate(expression)?, wanted, role).map_err(|error| error.at(expression.span))
    }

    pub fn condition(&mut self, expression: &'p Expression) -> Result<Term> {
        Ok(self.evaluate_as(expression, Type::BOOL, || "a condition is".into())?.terms[0])
    }

    fn evaluate_all(&mut self, expressions: &'p [Expression]) -> Result<Vec<Value>> {
        expressions.iter().map(|expression| self.evaluate(expression)).collect()
    }

    fn compute(&mut self, expression: &'p Expression) -> Result<Value> {
        let Expression { form, operands, span, .. } = expression;
        match form {
            Form::Literal(base, number) => {
                Ok(Value::new(Type::vector(*base, 1), [self.tape.number(*number)]))
            }
            Form::Variable(variable) => Ok(self.state.variables[self.index_of(variable.slot)].clone()),
            Form::Binary(",") => self.evaluate(&operands[0]).and_then(|_| self.evaluate(&operands[1])),
            Form::Binary(operator @ ("&&" | "||")) => self.short_circuit(*operator == "&&", operands),
            Form::Conditional => self.conditional(operands),
            Form::Assign(operator) => self.assign(*operator, operands, *span).map(|[_, new]| new),
            Form::Postfix(operator) => self.assign(Some(operator), operands, *span).map(|[old, _]| old),
            Form::Call(name) => self.call(name, operands, *span),
            Form::Swizzle(_) | Form::Index => {
                let whole = self.evaluate(&operands[0])?;
                self.selection(whole.of, expression).map(|part| self.read(&whole, &part))
            }
            _ => self.evaluate_all(operands).and_then(|values| self.operate(form, &values, *span)),
        }
    }

    #[inline(never)]
    fn operate(&mut self, form: &Form, values: &[Value], span: Span) -> Result<Value> {
        let (value, operator) = match form {
            Form::Unary(operator) => (self.tape.unary(operator, &values[0])?, *operator),
            Form::Binary(operator) => (self.tape.binary(operator, &values[0], &values[1])?, *operator),
            Form::Construct(of) => (self.tape.construct(*of, values)?, "("),
            _ => (Value::new(Type::INT, [self.tape.number(elements(values[0].of)?.1 as f64)]), "."),
        };
        Ok(self.finished(value, operator, values, span))
    }

    /// The result of an operator or a built-in function, with its origin in a trace, and with any repair.
    fn finished(&mut self, value: Value, operator: &'static str, operands: &[Value], span: Span) -> Value {
        let scalar = |c: &mut Self, number| Value::new(Type::FLOAT, [c.tape.number(number)]);
        let repaired = match (&self.repair, operator) {
            (Some((Repair::Clamp, _)), "dot") => {
                let zero = scalar(self, 0.0);
                self.tape.builtin("max", &[value.clone(), zero])
            }
            (Some((Repair::HalfVector(length), sides)), "+")
                if sides.iter().all(|side| operands.iter().any(|it| it.terms == side.terms)) =>
            {
                let length = scalar(self, *length);
                let unit = self.tape.builtin("normalize", std::slice::from_ref(&value));
                unit.and_then(|unit| self.tape.binary("*", &unit, &length).ok())
            }
            _ => None,
        };
        let value = repaired.unwrap_or(value);
        if self.log.is_some() { blamed(value, operator, operands, span, &self.tape) } else { value }
    }

    #[inline(never)]
    fn short_circuit(&mut self, is_and: bool, operands: &'p [Expression]) -> Result<Value> {
        let first = self.condition(&operands[0])?;
        let [then, otherwise] = self
            .branch(first, |c, holds| if holds == is_and { c.condition(&operands[1]) } else { Ok(first) })?;
        Ok(Value::new(
            Type::BOOL,
            [if is_and { self.tape.and(first, then) } else { self.tape.or(first, otherwise) }],
        ))
    }

    #[inline(never)]
    fn conditional(&mut self, operands: &'p [Expression]) -> Result<Value> {
        let condition = self.condition(&operands[0])?;
        let [then, otherwise] =
            self.branch(condition, |c, holds| c.evaluate(&operands[2 - usize::from(holds)]))?;
        let of = if then.of.converts_to(otherwise.of) { otherwise.of } else { then.of };
        let otherwise = converted(otherwise, of, || "the value before the `:` is".into())
            .map_err(|error| error.at(operands[2].span))?;
        let origin = if self.tape.known(condition) == Some(0.0) { otherwise.origin } else { then.origin };
        let terms = then.terms.iter().zip(&otherwise.terms).map(|(a, b)| self.tape.select(condition, *a, *b));
        Ok(Value { origin, ..Value::new(of, terms) })
    }

    /// Returns the old value and the new one.
    #[inline(never)]
    fn assign(
        &mut self,
        operator: Option<&'static str>,
        operands: &'p [Expression],
        span: Span,
    ) -> Result<[Value; 2]> {
        let (place, mut new) = (self.place(&operands[0])?, self.evaluate(&operands[1])?);
        let old = self.load(&place);
        if let Some(operator) = operator {
            new = self.operate(&Form::Binary(operator), &[old.clone(), new], span)?;
        }
        let name = self.program.text_at(operands[0].span);
        let new = converted(new, old.of, || format!("`{name}` is"))?;
        self.store(&place, new.clone(), operands[0].span).map(|()| [old, new])
    }

    fn place(&mut self, expression: &'p Expression) -> Result<Place> {
        match &expression.form {
            Form::Variable(variable) if variable.is_const => {
                Err(Diagnostic::error(expression.span, format!("`{}` cannot be changed", variable.name))
                    .hint("copy it into a variable of your own"))
            }
            Form::Variable(variable) => Ok(Place { variable: self.index_of(variable.slot), path: vec![] }),
            Form::Swizzle(_) | Form::Index => {
                let mut place = self.place(&expression.operands[0])?;
                let whole = place.path.last().map_or(self.state.variables[place.variable].of, |part| part.of);
                place.path.push(self.selection(whole, expression)?);
                Ok(place)
            }
            _ => Err(Diagnostic::error(expression.span, "only a variable can be given a value")
                .hint("to compare, write `==`")),
        }
    }

    fn load(&mut self, Place { variable, path }: &Place) -> Value {
        path.iter().fold(self.state.variables[*variable].clone(), |whole, part| self.read(&whole, part))
    }

    fn store(&mut self, Place { variable, path }: &Place, value: Value, span: Span) -> Result<()> {
        self.note(span, self.program.text_at(span), &value);
        let whole = self.state.variables[*variable].clone();
        self.spend(whole.terms.len())?;
        self.state.variables[*variable] = self.replaced(whole, path, value);
        Ok(())
    }

    fn replaced(&mut self, mut whole: Value, path: &[Selection], value: Value) -> Value {
        let [part, rest @ ..] = path else { return Value { of: whole.of, ..value } };
        let old = self.read(&whole, part);
        let new = self.replaced(old, rest, value);
        for (condition, components) in &part.cases {
            for (at, term) in components.iter().zip(&new.terms) {
                whole.terms[*at] = self.tape.select(*condition, *term, whole.terms[*at]);
            }
        }
        Value { origin: new.origin.or(whole.origin), ..whole }
    }

    fn read(&mut self, whole: &Value, Selection { of, cases }: &Selection) -> Value {
        let component = |at: usize| {
            let first = whole.terms[cases[0].1[at]];
            cases[1..].iter().fold(first, |other, (condition, components)| {
                self.tape.select(*condition, whole.terms[components[at]], other)
            })
        };
        Value { origin: whole.origin, ..Value::new(*of, (0..of.size()).map(component)) }
    }

    /// What a swizzle or an index takes from a value of this type.
    #[inline(never)]
    fn selection(&mut self, whole: Type, expression: &'p Expression) -> Result<Selection> {
        let always = self.tape.number(1.0);
        if let Form::Swizzle(letters) = &expression.form {
            let within = |names: &str| {
                letters.chars().map(|letter| names[..whole.rows].find(letter)).collect::<Option<Vec<_>>>()
            };
            let components = ["xyzw", "rgba", "stpq"]
                .into_iter()
                .find_map(within)
                .filter(|it| it.len() <= 4 && whole.is_vector());
            let missing =
                || Diagnostic::error(expression.span, format!("{} has no `.{letters}`", whole.described()));
            let components = components
                .ok_or_else(|| missing().hint("a `vec3` has `.x`, `.y` and `.z`, or `.r`, `.g` and `.b`"))?;
            return Ok(Selection {
                of: Type::vector(whole.base, components.len()),
                cases: vec![(always, components)],
            });
        }
        let (of, count) = elements(whole)?;
        let index = self.evaluate_as(&expression.operands[1], Type::INT, || "an index is".into())?.terms[0];
        let components = |element: usize| (element * of.size()..(element + 1) * of.size()).collect();
        let cases = match self.tape.known(index) {
            Some(index) if (0.0..count as f64).contains(&index) => vec![(always, components(index as usize))],
            Some(index) if self.is_reached() && self.log.is_none() => {
                return Err(Diagnostic::error(
                    expression.span,
                    format!("{} has no element {index}", whole.described()),
                )
                .hint(format!("they are counted from 0 to {}", count - 1)));
            }
            _ => {
                self.spend(whole.size())?;
                let case = |element: usize| {
                    let number = self.tape.number(element as f64);
                    (self.tape.compare("==", index, number), components(element))
                };
                (0..count).map(case).collect()
            }
        };
        Ok(Selection { of, cases })
    }

    /// The program's own functions hide the built-in ones that take the same arguments.
    #[inline(never)]
    fn call(&mut self, name: &str, written: &'p [Expression], span: Span) -> Result<Value> {
        let (arguments, functions) = (self.evaluate_all(written)?, &self.program.functions);
        self.spend(functions.len() / 8)?;
        let named = || functions.iter().filter(|function| function.name == name);
        let takes = |function: &&Function| {
            let fits = |((parameter, passing), given): (&(super::syntax::Variable, Passing), &Value)| {
                given.of == parameter.of || *passing == Passing::In && given.of.converts_to(parameter.of)
            };
            function.parameters.len() == arguments.len()
                && function.parameters.iter().zip(&arguments).all(fits)
        };
        let conversions = |function: &&Function| {
            function.parameter_types().zip(&arguments).filter(|(of, given)| *of != given.of).count()
        };
        if let Some(function) = named().filter(takes).min_by_key(conversions) {
            return self.call_own(function, written, arguments);
        }
        if let Some(value) = self.tape.builtin(name, &arguments) {
            let operator = super::trace::NOTABLE.into_iter().find(|known| *known == name).unwrap_or_default();
            return Ok(self.finished(value, operator, &arguments, span));
        }
        if let Some(function) = named().next() {
            let types: Vec<_> = arguments.iter().map(|argument| argument.of.to_string()).collect();
            let error = Diagnostic::general(format!("`{name}` cannot take ({})", types.join(", ")));
            return Err(error.hint(format!("it is `{}`", function.signature())));
        }
        Err(misuse(name, &arguments).unwrap_or_else(|| {
            let built_in = words().filter(|[_, usage, _]| usage.ends_with(')')).map(|[word, ..]| word);
            let known = functions
                .iter()
                .map(|function| function.name.as_str())
                .chain(built_in.map(|word| word as &str));
            let other = OTHER_NAMES.iter().find(|(other, _)| *other == name).map(|(_, usage)| *usage);
            let mut error = Diagnostic::general(format!("there is no function `{name}`"));
            error
                .hints
                .extend(other.or(closest_name(name, known)).map(|meant| format!("did you mean `{meant}`?")));
            error
        }))
    }

    fn call_own(
        &mut self,
        function: &'p Function,
        written: &'p [Expression],
        arguments: Vec<Value>,
    ) -> Result<Value> {
        let mut given_back = vec![];
        for (position, (_, passing)) in function.parameters.iter().enumerate() {
            if *passing != Passing::In {
                given_back.push((position, self.place(&written[position])?));
            }
        }
        if !self.is_reached() {
            return Ok(Value::filled(function.result, self.tape.number(0.0)));
        }
        let arguments =
            arguments.into_iter().zip(function.parameter_types()).map(|(value, of)| Value { of, ..value });
        let mut results = self.enter(function, arguments.collect())?;
        for (position, place) in given_back {
            self.store(&place, results[1 + position].clone(), written[position].span)?;
        }
        Ok(results.swap_remove(0))
    }
}

/// Their type and their number.
fn elements(whole: Type) -> Result<(Type, usize)> {
    let of = whole
        .element()
        .ok_or_else(|| Diagnostic::general(format!("{} has no elements", whole.described())))?;
    Ok((of, whole.size() / of.size()))
}

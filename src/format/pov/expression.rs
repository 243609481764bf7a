//! Floats and vectors, evaluated as they are read.

use std::ops::RangeInclusive;

use super::lexer::Kind;
use super::value::{Terms, Value};
use super::{Parser, Word, builtin, color, function};
use crate::math::{Vec2, Vec3};
use crate::source::{Diagnostic, Result, Span};

/// Numbers closer than this are equal, and one as small is false.
pub const TOLERANCE: f64 = 1e-10;

/// How tightly operators bind. Outside parentheses an expression is a `Sum`.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Level {
    Logic,
    Comparison,
    Sum,
    Product,
    Factor,
}

pub fn is_true(value: f64) -> bool {
    value.abs() > TOLERANCE
}

#[inline(always)]
fn binding(operator: Kind) -> Option<(Level, Level)> {
    Some(match operator {
        Kind::Mark(b'*' | b'/') => (Level::Product, Level::Factor),
        Kind::Mark(b'+' | b'-') => (Level::Sum, Level::Product),
        Kind::Mark(b'<' | b'=' | b'>') | Kind::AtMost | Kind::AtLeast | Kind::Unequal => {
            (Level::Comparison, Level::Sum)
        }
        Kind::Mark(b'&' | b'|') => (Level::Logic, Level::Comparison),
        _ => return None,
    })
}

#[inline(always)]
fn operate(operator: Kind, a: f64, b: f64) -> f64 {
    f64::from(match operator {
        Kind::Mark(b'+') => return a + b,
        Kind::Mark(b'-') => return a - b,
        Kind::Mark(b'*') => return a * b,
        Kind::Mark(b'/') => return if b == 0.0 { f64::INFINITY } else { a / b },
        Kind::Mark(b'<') => a < b,
        Kind::Mark(b'>') => a > b,
        Kind::Mark(b'=') => !is_true(a - b),
        Kind::Mark(b'&') => is_true(a) && is_true(b),
        Kind::Mark(b'|') => is_true(a) || is_true(b),
        Kind::AtMost => a <= b || !is_true(a - b),
        Kind::AtLeast => a >= b || !is_true(a - b),
        _ => is_true(a - b),
    })
}

impl Parser<'_, '_> {
    /// Whether a float or a vector comes next. A colour does not count, unless one channel is taken from it.
    pub fn starts_number(&mut self) -> Result<bool> {
        Ok(match self.peek()? {
            Kind::Number(_) | Kind::Mark(b'(' | b'<' | b'+' | b'-' | b'!') => true,
            Kind::Word(word) => builtin::gives_number(word),
            Kind::Name(symbol) => match self.value(symbol) {
                Some(Value::Terms(terms)) => terms.count < 5 || self.stream.raw_second() == Kind::Mark(b'.'),
                Some(Value::Function(_) | Value::Spline(_)) => self.stream.raw_second() == Kind::Mark(b'('),
                _ => false,
            },
            _ => false,
        })
    }

    /// A float, vector or colour at its natural width. In POV-Ray 1.0 operators need parentheses.
    #[inline]
    pub fn terms(&mut self) -> Result<Terms> {
        if self.version < 1.5 { self.factor() } else { self.operations(Level::Sum) }
    }

    #[inline]
    pub fn float(&mut self) -> Result<f64> {
        if let Kind::Number(index) = self.peek()?
            && matches!(
                self.stream.raw_second(),
                Kind::Mark(b',' | b'>' | b'}' | b')' | b';') | Kind::Word(_)
            )
        {
            self.advance();
            return Ok(self.number(index));
        }
        self.computed_float()
    }

    #[inline(never)]
    fn computed_float(&mut self) -> Result<f64> {
        Ok(self.widened(1)?[0])
    }

    /// NaN, as from `sqrt` of a negative number in a function, spoils whatever is made from it.
    #[inline]
    pub(super) fn warn_of_nan(&mut self, values: &[f64], start: Span) {
        if values.iter().any(|value| value.is_nan()) {
            self.warn(
                start.to(self.last_span()),
                "this is not a number (NaN), so what uses it will be missing or black",
            );
        }
    }

    #[inline]
    fn check_width(&self, terms: &Terms, most: usize, start: Span) -> Result<()> {
        if terms.count <= most { Ok(()) } else { Err(self.too_wide(terms.count, most, start)) }
    }

    #[cold]
    fn too_wide(&self, count: usize, most: usize, start: Span) -> Box<Diagnostic> {
        let describe = |count| match count {
            1 => "a number".into(),
            5 => "a colour".into(),
            _ => format!("a vector of {count} numbers"),
        };
        let message = format!("expected {}, but this is {}", describe(most), describe(count));
        let error = self.with_form(Diagnostic::error(start.to(self.last_span()), message));
        if most == 3 && count < 5 {
            error.hint("a decimal is written with a point, as in 0.5")
        } else {
            error
        }
    }

    /// Rounded towards zero.
    pub fn int(&mut self) -> Result<i32> {
        Ok(self.float()? as i32)
    }

    pub fn count(&mut self, range: RangeInclusive<u32>) -> Result<u32> {
        let count = self.float()?.trunc();
        if (f64::from(*range.start())..=f64::from(*range.end())).contains(&count) {
            return Ok(count as u32);
        }
        Err(self.error(format!(
            "expected a whole number from {} to {}, not {count}",
            range.start(),
            range.end()
        )))
    }

    /// A count that is cut down to its range, with a warning if it was too large.
    pub fn clamped_count(&mut self, range: RangeInclusive<u32>) -> Result<u32> {
        let (count, most) = (self.float()? as u32, *range.end());
        if count > most {
            self.warn(self.last_span(), format!("{count} passes the limit of {most}, so {most} is used"));
        }
        Ok(count.clamp(*range.start(), most))
    }

    pub fn optional_float(&mut self, default: f64) -> Result<f64> {
        if self.starts_number()? { self.float() } else { Ok(default) }
    }

    /// What follows a keyword such as `hollow`, which alone means `on`.
    pub fn switch(&mut self) -> Result<bool> {
        Ok(self.optional_float(1.0)? > 0.0)
    }

    #[inline]
    fn widened(&mut self, count: usize) -> Result<[f64; 5]> {
        self.peek()?;
        let start = self.span();
        let terms = self.terms()?;
        self.check_width(&terms, count, start)?;
        self.warn_of_nan(&terms.values[..terms.count], start);
        Ok(terms.widened(count).values)
    }

    pub fn vector(&mut self) -> Result<Vec3> {
        let [x, y, z, ..] = self.widened(3)?;
        Ok(Vec3::new(x, y, z))
    }

    /// A third number is dropped, so that `x` and `y` can be used.
    pub fn vector2(&mut self) -> Result<Vec2> {
        self.vector().map(Vec3::truncate)
    }

    pub fn vector4(&mut self) -> Result<[f64; 4]> {
        let [x, y, z, t, _] = self.widened(4)?;
        Ok([x, y, z, t])
    }

    /// Exactly `count` floats in angle brackets.
    pub fn coefficients(&mut self, count: usize) -> Result<Vec<f64>> {
        self.expect_mark(b'<')?;
        let start = self.last_span();
        let mut numbers = Vec::with_capacity(count);
        self.nested(|p| {
            while numbers.len() <= count && !p.take_mark(b'>')? {
                numbers.push(p.float()?);
                p.comma()?;
            }
            Ok(())
        })?;
        if numbers.len() == count {
            return Ok(numbers);
        }
        Err(Diagnostic::error(start.to(self.last_span()), format!("this list must hold {count} numbers")))
    }

    /// All that may stand in parentheses.
    pub fn expression(&mut self) -> Result<Terms> {
        let condition = self.operations(Level::Logic)?;
        if !self.take_mark(b'?')? {
            return Ok(condition);
        }
        self.check_width(&condition, 1, self.last_span())?;
        self.nested(|p| {
            let yes = p.expression()?;
            p.expect_mark(b':')?;
            let no = p.expression()?;
            Ok(if is_true(condition.values[0]) { yes } else { no })
        })
    }

    /// An [`Parser::expression`] that must be a float.
    pub fn float_expression(&mut self) -> Result<f64> {
        self.peek()?;
        let start = self.span();
        let terms = self.expression()?;
        self.check_width(&terms, 1, start)?;
        Ok(terms.values[0])
    }

    /// Precedence climbing.
    fn operations(&mut self, loosest: Level) -> Result<Terms> {
        let mut left = if loosest <= Level::Comparison && self.starts_string()? {
            self.string_comparison()?
        } else {
            self.factor()?
        };
        loop {
            let operator = self.peek()?;
            let Some((_, tighter)) = binding(operator).filter(|(level, _)| *level >= loosest) else {
                return Ok(left);
            };
            self.advance();
            let right = if tighter == Level::Factor { self.factor()? } else { self.operations(tighter)? };
            if operator == Kind::Mark(b'/') && right.count == 1 && right.values[0] == 0.0 {
                self.warn(self.last_span(), "this divides by zero");
            }
            if left.count == 1 && right.count == 1 {
                left.values[0] = operate(operator, left.values[0], right.values[0]);
            } else {
                left = left.widened(right.count);
                let right = right.widened(left.count);
                for (a, b) in left.values.iter_mut().zip(right.values).take(left.count) {
                    *a = operate(operator, *a, b);
                }
            }
        }
    }

    #[inline(never)]
    fn string_comparison(&mut self) -> Result<Terms> {
        let (left, span) = (self.string()?, self.last_span());
        let operator = self.peek()?;
        if !matches!(binding(operator), Some((Level::Comparison, _))) {
            return Err(Diagnostic::error(span, "expected a number, but this is a string"));
        }
        self.advance();
        let order = left.cmp(&self.string()?);
        Ok(Terms::float(operate(operator, f64::from(order as i8), 0.0)))
    }

    /// An operand, perhaps with one component taken from it.
    #[inline(always)]
    fn factor(&mut self) -> Result<Terms> {
        let mut terms = self.primary()?;
        while self.take_mark(b'.')? {
            terms = Terms::float(self.component(&terms)?);
        }
        Ok(terms)
    }

    fn component(&mut self, terms: &Terms) -> Result<f64> {
        let [red, green, blue, ..] = terms.widened(3).values;
        let all = terms.widened(5).values;
        let value = match self.peek_word()? {
            Some(Word::X | Word::U | Word::Red) => red,
            Some(Word::Y | Word::V | Word::Green) => green,
            Some(Word::Z | Word::Blue) => blue,
            Some(Word::T | Word::Filter) => all[3],
            Some(Word::Transmit) => all[4],
            Some(Word::Gray) => 0.297 * red + 0.589 * green + 0.114 * blue,
            _ => return Err(self.expected("a component such as `x` or `red`")),
        };
        self.advance();
        Ok(value)
    }

    /// One operand.
    pub fn primary(&mut self) -> Result<Terms> {
        match self.peek()? {
            Kind::Number(index) => {
                self.advance();
                Ok(Terms::float(self.number(index)))
            }
            Kind::Name(symbol) => match self.value(symbol) {
                Some(&Value::Terms(terms)) => {
                    self.advance();
                    Ok(terms)
                }
                _ => self.call(),
            },
            Kind::Mark(b'(') => self.parenthesized(Self::expression),
            Kind::Mark(b'<') => self.nested(Self::vector_literal),
            Kind::Mark(sign @ (b'+' | b'-' | b'!')) => {
                self.advance();
                let mut terms = self.deeper(Self::factor)?;
                for value in terms.values.iter_mut().take(terms.count) {
                    match sign {
                        b'-' => *value = -*value,
                        b'!' => *value = f64::from(!is_true(*value)),
                        _ => {}
                    }
                }
                Ok(terms)
            }
            Kind::Word(word) if builtin::gives_number(word) => {
                self.advance();
                builtin::evaluate(self, word)
            }
            Kind::Word(word) if color::is_color_word(word) => self.deeper(Self::color_terms),
            _ => Err(self.expected("a number or a vector")),
        }
    }

    /// Of a declared function or spline.
    #[inline(never)]
    fn call(&mut self) -> Result<Terms> {
        match self.peek_value()?.cloned() {
            Some(Value::Function(declared)) => {
                self.advance();
                function::call(self, &declared)
            }
            Some(Value::Spline(spline)) => {
                self.advance();
                self.parenthesized(|p| p.spline_arguments(&spline))
            }
            _ => Err(self.expected("a number or a vector")),
        }
    }

    fn vector_literal(&mut self) -> Result<Terms> {
        self.advance();
        let start = self.last_span();
        let mut terms = Terms { values: [0.0; 5], count: 0 };
        let mut commas = 0;
        loop {
            terms.values[terms.count] = self.float()?;
            terms.count += 1;
            commas += usize::from(self.comma()?);
            if self.take_mark(b'>')? {
                break;
            }
            if terms.count == 5 || matches!(self.peek()?, Kind::Mark(b'}' | b';' | b')') | Kind::End) {
                return Err(self.expected("the `>` that ends the vector"));
            }
        }
        if commas + 1 < terms.count.max(2) {
            self.check_missing_commas(start.to(self.last_span()), terms.count)?;
        }
        Ok(terms)
    }

    /// Since POV-Ray 2.0, `<30 30 -30>` holds a subtraction.
    #[inline(never)]
    fn check_missing_commas(&mut self, span: Span, count: usize) -> Result<()> {
        let hint = "put commas between the numbers";
        if count == 1 {
            return Err(Diagnostic::error(span, "this vector holds only one number").hint(hint));
        }
        let is_signed = |part: &str| part.len() > 1 && part.starts_with(['-', '+']);
        let parts = || self.text_at(span).split_whitespace();
        let follows_value =
            |(before, part): (&str, &str)| is_signed(part) && !before.ends_with([',', '<', '(', '*', '/']);
        if self.version >= 1.5 && parts().zip(parts().skip(1)).any(follows_value) {
            let message = "without a comma before it, a sign in a vector adds or subtracts";
            self.loader.report(Diagnostic::warning(span, message).hint(hint));
        }
        Ok(())
    }
}

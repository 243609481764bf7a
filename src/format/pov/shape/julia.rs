//! Julia fractals.

use std::sync::Arc;

use glam::DVec4;

use super::{float, listed, with_items};
use crate::format::pov::{Parser, Word};
use crate::math::PI;
use crate::math::complex::{self, Complex};
use crate::scene::{Body, Object};
use crate::shape::{Formula, Julia, Shape};
use crate::source::{Diagnostic, Result, Span};

const MOST_ITERATIONS: u32 = 10_000;
const FINEST_PRECISION: f64 = 1e5;

fn complex_function(word: Word) -> Option<fn(Complex) -> Complex> {
    Some(match word {
        Word::Sqr => |z| z * z,
        Word::Cube => |z| z * z * z,
        Word::Reciprocal => |z| Complex::ONE / z,
        Word::Exp => complex::exp,
        Word::Ln | Word::Log => complex::ln,
        Word::Sin => |z| complex::circular(z, complex::sinh),
        Word::Cos => |z| complex::cosh(z * Complex::I),
        Word::Tan => |z| complex::circular(z, complex::tanh),
        Word::Asin => |z| complex::circular(z, complex::asinh),
        Word::Acos => |z| Complex::new(PI / 2.0, 0.0) - complex::circular(z, complex::asinh),
        Word::Atan => |z| complex::circular(z, complex::atanh),
        Word::Sinh => complex::sinh,
        Word::Cosh => complex::cosh,
        Word::Tanh => complex::tanh,
        Word::Asinh => complex::asinh,
        Word::Acosh => complex::acosh,
        Word::Atanh => complex::atanh,
        _ => return None,
    })
}

/// The fourth coordinate in terms of the other three, from a normal and a distance.
fn slice(p: &mut Parser) -> Result<DVec4> {
    let (normal, distance) = (DVec4::from(listed(p, Parser::vector4)?).normalize_or_zero(), p.float()?);
    if normal.w == 0.0 {
        return Err(p.error("the fourth part of a slice's normal cannot be 0"));
    }
    Ok((-normal).with_w(distance) / normal.w)
}

pub fn julia_fractal(p: &mut Parser, span: Span) -> Result<Object> {
    let parameter = p.vector4()?.into();
    let mut julia = Julia {
        parameter,
        formula: Formula::HypercomplexSquare,
        iterations: 20,
        step: 0.05,
        slice: DVec4::ZERO,
    };
    let (mut is_quaternion, mut function) = (true, Word::Sqr);
    let object = with_items(p, span, |p, word| {
        match (word, complex_function(word)) {
            (Word::Quaternion | Word::Hypercomplex, _) => is_quaternion = word == Word::Quaternion,
            (Word::MaxIteration, _) => julia.iterations = p.count(0..=MOST_ITERATIONS)?.max(1),
            (Word::Precision, _) => julia.step = 1.0 / p.float()?.clamp(1.0, FINEST_PRECISION),
            (Word::Slice, _) => julia.slice = slice(p)?,
            (Word::Pwr, _) => {
                let power = p.parenthesized(|p| Ok(Complex::new(float(p)?, float(p)?)))?;
                (function, julia.formula) = (word, Formula::HypercomplexPower(power));
            }
            (_, Some(named)) => (function, julia.formula) = (word, Formula::Hypercomplex(named)),
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    julia.formula = match (is_quaternion, function) {
        (true, Word::Sqr) => Formula::QuaternionSquare,
        (true, Word::Cube) => Formula::QuaternionCube,
        (true, _) => {
            return Err(Diagnostic::error(
                span,
                format!("`{}` does not work on quaternions", function.text()),
            )
            .hint("add `hypercomplex`, or use `sqr` or `cube`"));
        }
        (false, Word::Sqr) => Formula::HypercomplexSquare,
        (false, _) => julia.formula,
    };
    Ok(Object { body: Body::Shape(Shape::Julia(Arc::new(julia))), ..object })
}

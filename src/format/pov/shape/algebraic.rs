//! Surfaces that are given by the coefficients of a polynomial.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{float, object, vector};
use crate::format::pov::Parser;
use crate::math::roots::MAX_DEGREE;
use crate::scene::Object;
use crate::shape::{Polynomial, Quadric, Shape};
use crate::source::{Result, Span};

pub fn quadric(p: &mut Parser, span: Span) -> Result<Object> {
    let quadric = Quadric { squares: vector(p)?, mixed: vector(p)?, linear: vector(p)?, constant: float(p)? };
    object(Shape::Quadric(quadric), span)
}

fn degree(p: &mut Parser) -> Result<u8> {
    Ok(super::listed(p, |p| p.count(2..=MAX_DEGREE as u32))? as u8)
}

pub fn poly(p: &mut Parser, span: Span) -> Result<Object> {
    let degree = degree(p)?;
    listed(p, span, degree)
}

/// Every coefficient, by falling powers of x, then of y, then of z.
pub fn listed(p: &mut Parser, span: Span, degree: u8) -> Result<Object> {
    let mut powers = vec![];
    for x in (0..=degree).rev() {
        for y in (0..=degree - x).rev() {
            powers.extend((0..=degree - x - y).rev().map(|z| [x, y, z]));
        }
    }
    let coefficients = p.coefficients(powers.len())?;
    object(Shape::Polynomial(Arc::new(Polynomial::new(powers.into_iter().zip(coefficients)))), span)
}

/// Terms such as `xyz(2, 0, 1): 5`, of which the last with the same powers counts.
pub fn polynomial(p: &mut Parser, span: Span) -> Result<Object> {
    let (degree, mut terms) = (degree(p)?, BTreeMap::new());
    while p.take_unreserved("xyz")? {
        let power =
            |p: &mut Parser| Ok(super::listed(p, |p| p.count(0..=degree.into()))? as u8) as Result<u8>;
        let powers = p.parenthesized(|p| Ok([power(p)?, power(p)?, power(p)?]))?;
        if powers.iter().sum::<u8>() > degree {
            return Err(p.error(format!("these powers add up to more than the polynomial's order, {degree}")));
        }
        p.expect_mark(b':')?;
        terms.insert(powers, float(p)?);
    }
    object(Shape::Polynomial(Arc::new(Polynomial::new(terms))), span)
}

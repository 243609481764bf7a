//! `spline {}`: a curve through vectors that are each tied to a value of its parameter.

use std::sync::Arc;

use super::lexer::Kind;
use super::value::{Terms, Value};
use super::{Parser, Word};
use crate::source::Result;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Curve {
    Linear,
    /// The parabola through three neighbouring points.
    Quadratic,
    /// Catmull and Rom's, with the outer points only giving slopes.
    Cubic,
    /// The cubic with a continuous second derivative that is 0 at both ends.
    Natural,
}

#[derive(Clone, Debug)]
pub struct Spline {
    curve: Curve,
    /// In order of the parameter. Never empty.
    knots: Vec<(f64, [f64; 5])>,
    /// The natural spline's second derivative at each knot.
    bends: Vec<[f64; 5]>,
    count: usize,
}

fn curve(word: Word) -> Option<Curve> {
    Some(match word {
        Word::LinearSpline => Curve::Linear,
        Word::QuadraticSpline => Curve::Quadratic,
        Word::CubicSpline => Curve::Cubic,
        Word::NaturalSpline => Curve::Natural,
        _ => return None,
    })
}

impl Spline {
    pub fn at(&self, t: f64) -> Terms {
        self.along(self.curve, t)
    }

    fn along(&self, curve: Curve, t: f64) -> Terms {
        let next = self.knots.partition_point(|(time, _)| *time <= t);
        let term = |term| if term < self.count { self.term(curve, t, next, term) } else { 0.0 };
        Terms { values: std::array::from_fn(term), count: self.count }
    }

    /// `next` is the index of the first knot after `t`.
    fn term(&self, curve: Curve, t: f64, next: usize, term: usize) -> f64 {
        let count = self.knots.len();
        let (time, value) = (|i: usize| self.knots[i].0, |i: usize| self.knots[i].1[term]);
        let slope = |i: usize, j: usize| (value(j) - value(i)) / (time(j) - time(i));
        let unused = usize::from(curve == Curve::Cubic && count > 2);
        if next <= unused {
            return value(unused);
        }
        if next + unused >= count {
            return value(count - 1 - unused);
        }
        let last = next - 1;
        let width = time(next) - time(last);
        let (a, b) = ((time(next) - t) / width, (t - time(last)) / width);
        let line = a * value(last) + b * value(next);
        match curve {
            Curve::Quadratic if count > 2 => {
                let first = last.max(1) - 1;
                let bend =
                    (slope(first + 1, first + 2) - slope(first, first + 1)) / (time(first + 2) - time(first));
                line - bend * a * b * width * width
            }
            Curve::Cubic if count > 2 => {
                let excess = |i: usize| (slope(i - 1, i) + slope(i, i + 1)) / 2.0 - slope(last, next);
                line + a * b * width * (a * excess(last) - b * excess(next))
            }
            Curve::Natural => {
                let bend = |i: usize, share: f64| self.bends[i][term] * (share * share - 1.0) * share;
                line + (bend(last, a) + bend(next, b)) * width * width / 6.0
            }
            _ => line,
        }
    }

    /// Solves the tridiagonal system for the second derivatives.
    fn find_bends(&mut self) {
        let (knots, count) = (&self.knots, self.knots.len());
        let (mut bends, mut factors) = (vec![[0.0; 5]; count], vec![0.0; count]);
        for i in 1..count - 1 {
            let (before, after) = (knots[i].0 - knots[i - 1].0, knots[i + 1].0 - knots[i].0);
            let pivot = 2.0 * (before + after) - before * factors[i - 1];
            factors[i] = after / pivot;
            bends[i] = std::array::from_fn(|term| {
                let [a, b, c] = [i - 1, i, i + 1].map(|knot| knots[knot].1[term]);
                (6.0 * ((c - b) / after - (b - a) / before) - before * bends[i - 1][term]) / pivot
            });
        }
        for i in (1..count - 1).rev() {
            bends[i] = std::array::from_fn(|term| bends[i][term] - factors[i] * bends[i + 1][term]);
        }
        self.bends = bends;
    }
}

impl Parser<'_, '_> {
    pub fn spline(&mut self) -> Result<Arc<Spline>> {
        self.block(|p| {
            let declared =
                p.declared(|value| if let Value::Spline(it) = value { Some((**it).clone()) } else { None })?;
            let mut spline =
                declared.unwrap_or(Spline { curve: Curve::Linear, knots: vec![], bends: vec![], count: 2 });
            while p.peek()? != Kind::Mark(b'}') {
                if let Some(curve) = p.peek_word()?.and_then(curve) {
                    p.advance();
                    spline.curve = curve;
                    continue;
                }
                let time = p.float()?;
                p.comma()?;
                let terms = p.terms()?.widened(spline.count);
                p.comma()?;
                spline.count = terms.count;
                let index = spline.knots.partition_point(|(earlier, _)| *earlier < time);
                match spline.knots.get_mut(index).filter(|(later, _)| *later == time) {
                    Some(knot) => knot.1 = terms.values,
                    None => spline.knots.insert(index, (time, terms.values)),
                }
                p.loader.limits.array.check(spline.knots.len())?;
            }
            if spline.knots.is_empty() {
                return Err(p.expected("at least one point of the spline"));
            }
            spline.find_bends();
            Ok(Arc::new(spline))
        })
    }

    /// The parameter, and perhaps another kind of curve through the same points.
    pub(super) fn spline_arguments(&mut self, spline: &Spline) -> Result<Terms> {
        let t = self.float()?;
        if !self.comma()? {
            return Ok(spline.at(t));
        }
        let curve = self.peek_word()?.and_then(curve).ok_or_else(|| self.expected("a kind of spline"))?;
        self.advance();
        Ok(spline.along(curve, t))
    }
}

//! Shapes that are made by turning or sweeping a spline.

use std::sync::Arc;

use super::{counted, float, object, vector, with_items};
use crate::format::pov::{Parser, Word};
use crate::math::Vec2;
use crate::math::spline::{Basis, Cubic};
use crate::scene::{Body, Object};
use crate::shape::{Fill, Lathe, Prism, Shape, SphereSweep, Sweep};
use crate::source::{Diagnostic, Result, Span};

fn flat_basis(word: Word) -> Option<Basis> {
    match word {
        Word::LinearSpline => Some(Basis::Linear),
        Word::QuadraticSpline => Some(Basis::Quadratic),
        Word::CubicSpline => Some(Basis::CatmullRom),
        Word::BezierSpline => Some(Basis::Bezier),
        _ => None,
    }
}

fn flat_points(p: &mut Parser, basis: Basis) -> Result<Vec<Vec2>> {
    let points = counted(p, basis.points_per_segment(), Parser::vector2)?;
    if basis == Basis::Bezier && points.len() % 4 != 0 {
        return Err(p.error("a `bezier_spline` needs four points for each segment"));
    }
    Ok(points)
}

pub fn lathe(p: &mut Parser, span: Span) -> Result<Object> {
    let mut basis = Basis::Linear;
    p.items(|_, word| Ok(flat_basis(word).inspect(|named| basis = *named).is_some()))?;
    let profile: Vec<_> = basis.segments(&flat_points(p, basis)?).collect();
    object(Shape::Lathe(Arc::new(Lathe::new(&profile, &p.loader.cancel))), span)
}

pub fn sor(p: &mut Parser, span: Span) -> Result<Object> {
    let (points, mut is_open) = (counted(p, 4, Parser::vector2)?, false);
    if points
        .windows(4)
        .any(|four| four[2].y <= four[1].y || four[2].y == four[0].y || four[3].y == four[1].y)
    {
        return Err(Diagnostic::error(span, "each point of a `sor` must be higher than the one before")
            .hint("a `lathe` can turn back on itself"));
    }
    let object = with_items(p, span, |_, word| {
        is_open |= word == Word::Open;
        Ok(word == Word::Open)
    })?;
    let sor = Lathe::sor(&points, is_open, &p.loader.cancel);
    Ok(Object { body: Body::Shape(Shape::Lathe(Arc::new(sor))), ..object })
}

pub fn prism(p: &mut Parser, span: Span) -> Result<Object> {
    let (mut basis, mut is_conic, mut is_open) = (Basis::Linear, false, false);
    p.items(|_, word| {
        match (word, flat_basis(word)) {
            (_, Some(named)) => basis = named,
            (Word::LinearSweep | Word::ConicSweep, _) => is_conic = word == Word::ConicSweep,
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    let heights = [float(p)?, float(p)?];
    let (walls, was_closed) = closed_loops(&flat_points(p, basis)?, basis);
    if !was_closed && basis != Basis::Linear {
        p.warn(span, "prisms whose curves do not come back to their start are closed with a straight line");
    }
    let object = with_items(p, span, |_, word| {
        is_open |= word == Word::Open;
        Ok(word == Word::Open)
    })?;
    let prism = Prism::new(walls, Fill::EvenOdd, Sweep { heights, is_conic, is_open }, &p.loader.cancel);
    Ok(Object { body: Body::Shape(Shape::Prism(Arc::new(prism))), ..object })
}

/// A loop ends where it comes back to its start, and the next has control points of its own. Also returns
/// whether the last loop was closed as written.
fn closed_loops(points: &[Vec2], basis: Basis) -> (Vec<Cubic<Vec2>>, bool) {
    let tolerance = 1e-10 * points.iter().fold(0.0, |size, point| point.abs().max_element().max(size));
    let (mut walls, mut start, mut index) = (Vec::<Cubic<Vec2>>::new(), None, 0);
    while let Some(wall) = basis.segments(points.get(index..).unwrap_or_default()).next() {
        let is_closing = wall.at(1.0).distance(*start.get_or_insert(wall.at(0.0))) <= tolerance;
        index += if is_closing || basis == Basis::Bezier { basis.points_per_segment() } else { 1 };
        start = start.filter(|_| !is_closing);
        walls.push(wall);
    }
    let closing = start.zip(walls.last()).map(|(start, last)| Cubic::line(last.at(1.0), start));
    walls.extend(closing);
    (walls, closing.is_none())
}

pub fn sphere_sweep(p: &mut Parser, span: Span) -> Result<Object> {
    let basis = match p.peek_word()? {
        Some(Word::LinearSpline) => Basis::Linear,
        Some(Word::BSpline) => Basis::BSpline,
        Some(Word::CubicSpline) => Basis::CatmullRom,
        _ => return Err(p.expected("`linear_spline`, `b_spline` or `cubic_spline`")),
    };
    p.advance();
    p.comma()?;
    let balls = counted(p, basis.points_per_segment(), |p| Ok(vector(p)?.extend(p.float()?)))?;
    // Rays leave every surface by its own error bound, so no tolerance is needed.
    let object = with_items(p, span, |p, word| Ok(word == Word::Tolerance && p.float().map(|_| true)?))?;
    let sweep = SphereSweep::new(basis.segments(&balls).collect(), &p.loader.cancel);
    Ok(Object { body: Body::Shape(Shape::SphereSweep(Arc::new(sweep))), ..object })
}

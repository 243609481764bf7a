//! Each primitive's own syntax.

mod algebraic;
mod basic;
mod blob;
mod curves;
mod functions;
mod height_field;
mod julia;
mod mesh;
mod patch;
mod text;

use super::lexer::Kind;
use super::object::nothing;
use super::{Parser, Word};
use crate::math::Vec3;
use crate::scene::{Body, Object};
use crate::shape::{Shape, Sphere, SpindleMode};
use crate::source::{Result, Span};

/// What is kept between shapes.
#[derive(Default)]
pub struct State {
    fonts: text::Fonts,
}

type Reader = fn(&mut Parser, Span) -> Result<Object>;

fn reader(word: Word) -> Option<Reader> {
    Some(match word {
        Word::Sphere => basic::sphere,
        Word::Plane => basic::plane,
        Word::Box => basic::cuboid,
        Word::Cylinder => basic::cylinder,
        Word::Cone => basic::cone,
        Word::Disc => basic::disc,
        Word::Torus => basic::torus,
        Word::Lemon => basic::lemon,
        Word::Ovus => basic::ovus,
        Word::Superellipsoid => basic::superellipsoid,
        Word::Triangle => basic::triangle,
        Word::SmoothTriangle => basic::smooth_triangle,
        Word::Polygon => basic::polygon,
        Word::Quadric => algebraic::quadric,
        Word::Cubic => |p, span| algebraic::listed(p, span, 3),
        Word::Quartic => |p, span| algebraic::listed(p, span, 4),
        Word::Poly => algebraic::poly,
        Word::Polynomial => algebraic::polynomial,
        Word::Blob => blob::blob,
        Word::Lathe => curves::lathe,
        Word::Sor => curves::sor,
        Word::Prism => curves::prism,
        Word::SphereSweep => curves::sphere_sweep,
        Word::Isosurface => functions::isosurface,
        Word::Parametric => functions::parametric,
        Word::HeightField => height_field::height_field,
        Word::JuliaFractal => julia::julia_fractal,
        Word::Mesh => mesh::mesh,
        Word::Mesh2 => mesh::mesh2,
        Word::BicubicPatch => patch::bicubic_patch,
        Word::Text => text::text,
        _ => return None,
    })
}

pub fn is_shape(word: Word) -> bool {
    reader(word).is_some()
}

/// What follows the `{` of a primitive, up to the modifiers that all objects have.
pub fn shape(p: &mut Parser, word: Word, span: Span) -> Result<Object> {
    match reader(word) {
        Some(read) => read(p, span),
        None => Err(p.expected("a shape")),
    }
}

/// A shape's own modifier that comes among or after the common ones. It must decline without reading.
pub fn modifier(p: &mut Parser, word: Word, object: &mut Object) -> Result<bool> {
    match (word, &mut object.body) {
        // With a brace, `union` starts the next object after a missing `}`.
        _ if p.stream.raw() == Kind::Mark(b'{') => return Ok(false),
        (Word::Open, Body::Shape(Shape::Lemon(lemon))) => lemon.is_open = true,
        (Word::Open, Body::Shape(Shape::Cone(cone))) => *cone = cone.opened(),
        (Word::Union, Body::Shape(Shape::Torus(torus))) => torus.spindle = SpindleMode::Union,
        (Word::Merge, Body::Shape(Shape::Torus(torus))) => torus.spindle = SpindleMode::Merge,
        (Word::Difference, Body::Shape(Shape::Torus(torus))) => torus.spindle = SpindleMode::Difference,
        (Word::Intersection, Body::Shape(Shape::Torus(torus))) => {
            torus.spindle = SpindleMode::Intersection;
            if torus.minor <= torus.major {
                p.warn(p.last_span(), "this torus does not overlap itself, so `intersection` leaves nothing");
            }
        }
        _ => return Ok(false),
    }
    Ok(true)
}

#[inline]
fn object(shape: Shape, span: Span) -> Result<Object> {
    Ok(Object::new(Body::Shape(shape), span))
}

/// Stands for a shape with nothing to show, such as exporters write.
#[cold]
fn skipped(p: &mut Parser, span: Span, kind: &str) -> Result<Object> {
    p.warn(span, format!("{kind} are left out"));
    Ok(nothing(span))
}

/// Reads a shape's own items mixed with the common modifiers, for shapes that are built only once all are
/// known. The caller gives the object its body.
fn with_items(
    p: &mut Parser,
    span: Span,
    mut read: impl FnMut(&mut Parser, Word) -> Result<bool>,
) -> Result<Object> {
    let mut object = object(Shape::Sphere(Sphere { center: Vec3::ZERO, radius: 0.0 }), span)?;
    while p.item(&mut read)? || p.object_modifier(&mut object)? {}
    Ok(object)
}

/// A value and the comma that may follow it.
#[inline]
fn listed<'p, 'f, T>(
    p: &mut Parser<'p, 'f>,
    read: impl FnOnce(&mut Parser<'p, 'f>) -> Result<T>,
) -> Result<T> {
    let value = read(p)?;
    p.comma()?;
    Ok(value)
}

#[inline]
fn float(p: &mut Parser) -> Result<f64> {
    listed(p, Parser::float)
}

#[inline]
fn vector(p: &mut Parser) -> Result<Vec3> {
    listed(p, Parser::vector)
}

/// A count of at least `fewest`, and that many values.
fn counted<'p, 'f, T>(
    p: &mut Parser<'p, 'f>,
    fewest: usize,
    mut read: impl FnMut(&mut Parser<'p, 'f>) -> Result<T>,
) -> Result<Vec<T>> {
    let count = p.count(fewest as u32..=u32::MAX)? as usize;
    let span = p.last_span();
    p.loader.limits.array.check(count).map_err(|error| error.at(span))?;
    p.comma()?;
    let mut values = Vec::with_capacity(count.min(1 << 16));
    while values.len() < count {
        if p.take_mark(b'}')? {
            let message =
                format!("this list ends after {} of the {count} entries that it announces", values.len());
            return Err(p.error(message).hint("make the number at its start agree with the entries"));
        }
        values.push(listed(p, &mut read)?);
    }
    Ok(values)
}

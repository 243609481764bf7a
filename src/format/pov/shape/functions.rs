//! Surfaces that are given by functions.

use std::sync::Arc;

use super::basic::{ball, corners};
use super::{float, listed, with_items};
use crate::field::Function;
use crate::field::function::{Builder, Operation};
use crate::format::pov::{Parser, Word, function, texture};
use crate::math::{Bounds, Vec3};
use crate::scene::{Attached, Body, Object};
use crate::shape::{Container, Cuboid, Isosurface, Mesh, Parametric, Shape};
use crate::source::{Result, Span};

const DEFAULT_CONTAINER: Container = Container::Box(Bounds { min: Vec3::NEG_ONE, max: Vec3::ONE });

fn container(p: &mut Parser) -> Result<Container> {
    p.block(|p| {
        if p.take(Word::Box)? {
            p.block(corners).map(Container::Box)
        } else if p.take(Word::Sphere)? {
            p.block(ball).map(Container::Ball)
        } else {
            Err(p.expected("`box` or `sphere`"))
        }
    })
}

fn positive(p: &mut Parser, word: Word) -> Result<f64> {
    let value = p.float()?;
    if value > 0.0 { Ok(value) } else { Err(p.error(format!("`{}` must be more than 0", word.text()))) }
}

pub fn isosurface(p: &mut Parser, span: Span) -> Result<Object> {
    p.expect(Word::Function)?;
    let mut surface = Isosurface {
        function: function::inline(p, &[Word::X, Word::Y, Word::Z])?,
        container: DEFAULT_CONTAINER,
        threshold: 0.0,
        accuracy: 0.001,
        max_gradient: 1.1,
        is_open: false,
        polarity: 1.0,
    };
    let mut estimated_gradient = 0.0;
    let object = with_items(p, span, |p, word| {
        match word {
            Word::ContainedBy => surface.container = container(p)?,
            Word::Threshold => surface.threshold = p.float()?,
            Word::Accuracy => surface.accuracy = positive(p, word)?,
            Word::MaxGradient => surface.max_gradient = positive(p, word)?,
            Word::Evaluate => {
                let [least, factor, _] = [float(p)?, float(p)?, float(p)?];
                estimated_gradient = least * factor;
            }
            Word::Open => surface.is_open = p.switch()?,
            Word::Polarity => surface.polarity = if p.switch()? { -1.0 } else { 1.0 },
            // CSG is always offered every crossing.
            Word::MaxTrace => _ = p.float()?,
            Word::AllIntersections => {}
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    if surface.polarity < 0.0 {
        (surface.function, surface.threshold) = (opposite(p, &surface.function), -surface.threshold);
    }
    surface.max_gradient = surface.max_gradient.max(estimated_gradient);
    Ok(Object { body: Body::Shape(Shape::Isosurface(Arc::new(surface))), ..object })
}

fn opposite(p: &Parser, function: &Function) -> Function {
    let mut builder = Builder::default();
    let arguments = [0, 1, 2].map(|axis| builder.argument(axis));
    let value = builder.call(function, &arguments[..function.arity()]);
    let opposite = builder.apply(Operation::Negate, &[value]);
    builder.finish(3, opposite, texture::noise(p))
}

fn coordinate(p: &mut Parser) -> Result<Function> {
    p.expect(Word::Function)?;
    listed(p, |p| function::inline(p, &[Word::U, Word::V]))
}

pub fn parametric(p: &mut Parser, span: Span) -> Result<Object> {
    let functions = [coordinate(p)?, coordinate(p)?, coordinate(p)?];
    let (range, mut within) = ([listed(p, Parser::vector2)?, p.vector2()?], DEFAULT_CONTAINER);
    let mut object = with_items(p, span, |p, word| {
        match word {
            Word::ContainedBy => within = container(p)?,
            // These steer a search along each ray, which triangles do not need.
            Word::Accuracy | Word::MaxGradient => _ = p.float()?,
            Word::Precompute => {
                float(p)?;
                while p.take(Word::X)? || p.take(Word::Y)? || p.take(Word::Z)? || p.comma()? {}
            }
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    let triangles = Parametric { functions, range, within: within.bounds() }.triangles(&p.loader.cancel);
    p.count_triangles(triangles.faces.len())?;
    // A surface that lies in a side of its container stays.
    let margin = 1e-6 * within.bounds().size().max_element();
    let clip = match within {
        Container::Box(bounds) => Shape::Cuboid(Cuboid(bounds.padded(margin))),
        Container::Ball(mut ball) => {
            ball.radius += margin;
            Shape::Sphere(ball)
        }
    };
    if !triangles.vertices.iter().all(|vertex| clip.primitive().contains(*vertex)) {
        let value = Arc::new(Object::new(Body::Shape(clip), span));
        object.extras_mut().clips.push(Attached { value, to_object: None });
    }
    Ok(Object { body: Body::Shape(Shape::Mesh(Arc::new(Mesh::new(triangles, &p.loader.cancel)))), ..object })
}

//! `function {}`: the only part of a scene that is compiled and not run as it is read.

mod formula;

use std::sync::Arc;

use rayon::prelude::*;

use self::formula::{Formula, Variable};
use super::lexer::Kind;
use super::value::{Terms, Value};
use super::{Parser, Word, texture};
use crate::asset::Image;
use crate::field::function::{MOST_ARGUMENTS, internal};
use crate::field::{Function, Member, NoiseSettings, Probe};
use crate::math::{Vec3, fraction};
use crate::source::{Diagnostic, Result};

const XYZ: [Word; 3] = [Word::X, Word::Y, Word::Z];

/// A declared function.
#[derive(Clone)]
pub enum Declared {
    Float(Function),
    /// A transform, a spline or a pigment.
    Vector(Arc<VectorFunction>),
    /// The number of an internal function that does not exist. Only a call fails.
    Lacking(u32),
}

type Evaluate = dyn Fn(&[f64], &NoiseSettings) -> Terms + Send + Sync;

pub struct VectorFunction {
    arity: usize,
    cost: f64,
    evaluate: Box<Evaluate>,
}

impl Declared {
    fn value(&self, arguments: &[f64], noise: &NoiseSettings) -> Terms {
        match self {
            Declared::Float(function) => Terms::float(function.call(arguments, noise)),
            Declared::Vector(function) => (function.evaluate)(arguments, noise),
            Declared::Lacking(_) => Terms::float(0.0),
        }
    }

    fn check_arity(&self, p: &Parser, given: usize) -> Result<()> {
        let arity = match self {
            Declared::Float(function) => function.arity(),
            Declared::Vector(function) => function.arity,
            Declared::Lacking(number) => return Err(lacking(p, *number)),
        };
        if given == arity {
            Ok(())
        } else {
            Err(p.error(format!("this function takes {arity} numbers, not {given}")))
        }
    }
}

fn lacking(p: &Parser, number: u32) -> Box<Diagnostic> {
    p.error(format!("there is no internal function {number}"))
}

/// The right-hand side of a declaration, after the word `function`.
pub fn declaration(p: &mut Parser) -> Result<Declared> {
    if p.peek()? != Kind::Mark(b'(') {
        return block(p, variables(&XYZ));
    }
    let mut parameters = vec![];
    p.parenthesized(|p| {
        while parameters.is_empty() || p.peek()? != Kind::Mark(b')') {
            let parameter = Variable::read(p, parameters.len())?;
            if parameters.contains(&parameter) {
                return Err(p.error("this parameter is named twice").hint("`u` is `x`, and `v` is `y`"));
            }
            parameters.push(parameter);
            p.comma()?;
        }
        Ok(())
    })?;
    block(p, parameters)
}

/// The block of an isosurface, a parametric or a pattern, as a function of these coordinates.
pub fn inline(p: &mut Parser, coordinates: &[Word]) -> Result<Function> {
    match block(p, variables(coordinates))? {
        Declared::Float(function) if function.arity() <= 3 => Ok(function),
        Declared::Lacking(number) => Err(lacking(p, number)),
        _ => Err(p
            .error("this function must give one number for each point")
            .hint("declare it as `F`, and write `function { F(x, y, z).gray }` here")),
    }
}

/// Reads the arguments, from the `(`, of a call in an ordinary expression, and gives the result.
pub fn call(p: &mut Parser, function: &Declared) -> Result<Terms> {
    let mut arguments = arrayvec::ArrayVec::<f64, MOST_ARGUMENTS>::new();
    p.parenthesized(|p| {
        while !arguments.is_full() && p.peek()? != Kind::Mark(b')') {
            arguments.push(p.float()?);
            p.comma()?;
        }
        Ok(())
    })?;
    function.check_arity(p, arguments.len())?;
    let value = function.value(&arguments, &texture::noise(p).precise());
    p.world.scene.globals.function_error.check().map(|()| value)
}

/// `WIDTH, HEIGHT { … }`: the function over the unit square of the xy plane, with y = 0 in the top row.
pub fn image(p: &mut Parser) -> Result<Image> {
    let width = p.count(1..=u32::MAX)? as usize;
    p.comma()?;
    let height = p.count(1..=u32::MAX)? as usize;
    p.count_pixels(width.saturating_mul(height))?;
    p.loader.limits.check_memory((width * height).saturating_mul(size_of::<[f32; 4]>()))?;
    let (function, noise) = (block(p, variables(&XYZ))?, texture::noise(p));
    if let Declared::Lacking(number) = function {
        return Err(lacking(p, number));
    }
    let along = |index: usize, count: usize| index as f64 / (count - 1).max(1) as f64;
    let (mut pixels, cancel) = (vec![[0.0; 4]; width * height], &p.loader.cancel);
    pixels.par_chunks_mut(width).enumerate().filter(|_| !cancel.is_cancelled()).for_each(|(row, pixels)| {
        for (column, pixel) in pixels.iter_mut().enumerate() {
            let Terms { values, count } =
                function.value(&[along(column, width), along(row, height), 0.0], &noise);
            // A number becomes a 16-bit level, which wraps around.
            let level = fraction((values[0] * 65535.0).trunc() / 65536.0) * (65536.0 / 65535.0);
            let [red, green, blue, _, transmit] =
                if count == 1 { [level, level, level, 0.0, 0.0] } else { values };
            *pixel = [red, green, blue, 1.0 - transmit].map(|level| level as f32);
        }
    });
    cancel.check()?;
    Ok(Image::computed(width, pixels))
}

fn variables(coordinates: &[Word]) -> Vec<Variable> {
    coordinates.iter().filter_map(|word| Variable::of(Kind::Word(*word))).collect()
}

fn point(arguments: &[f64]) -> Vec3 {
    Vec3::from_slice(arguments)
}

fn block(p: &mut Parser, parameters: Vec<Variable>) -> Result<Declared> {
    let vector = |arity, cost, evaluate| Declared::Vector(Arc::new(VectorFunction { arity, cost, evaluate }));
    let noise = texture::noise(p);
    p.block(|p| {
        Ok(if p.take(Word::Pattern)? {
            let pattern = texture::bare_pattern(p)?;
            let cost = pattern.cost(0.0);
            let at = move |at: &[f64], noise: &NoiseSettings| pattern.at(&Probe::new(point(at), None, noise));
            Declared::Float(Function::native(3, Arc::new(at), cost, noise))
        } else if p.take(Word::Pigment)? {
            let pigment = texture::pigment(p)?;
            let cost = pigment.cost();
            let at = move |at: &[f64], noise: &NoiseSettings| {
                Terms::color(pigment.at(&Probe::new(point(at), None, noise)).to_array())
            };
            vector(3, cost, Box::new(at))
        } else if p.take(Word::Transform)? {
            let transform = p.transform_block()?;
            vector(3, 1.0, Box::new(move |at, _| Terms::vector(transform.transform_point3(point(at)))))
        } else if p.take(Word::Spline)? {
            let spline = p.spline()?;
            vector(1, 1.0, Box::new(move |at, _| spline.at(at[0])))
        } else if p.take(Word::Internal)? {
            let number = p.parenthesized(|p| p.count(0..=u32::MAX))?;
            internal(number as usize, noise).map_or(Declared::Lacking(number), Declared::Float)
        } else {
            Declared::Float(Formula::compile(p, parameters)?)
        })
    })
}

fn named(p: &mut Parser) -> Result<Option<Declared>> {
    p.declared(|value| if let Value::Function(function) = value { Some(function.clone()) } else { None })
}

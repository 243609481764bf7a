//! The built-in constants, variables and functions that give floats and vectors.

use std::sync::Arc;

use super::expression::is_true;
use super::extent::extent;
use super::value::{Terms, Value};
use super::{Parser, Word};
use crate::field::Turbulence;
use crate::math::{self, Bounds, Ray, Vec3};
use crate::scene::settings::Size;
use crate::source::{Diagnostic, ReadError, Result};
use crate::stage::Solid;

enum Builtin {
    Constant(Terms),
    Variable,
    OfOne(fn(f64) -> f64),
    OfTwo(fn(f64, f64) -> f64),
    /// Applied from left to right over any number of floats.
    OfMany(fn(f64, f64) -> f64),
    OfVector(fn(Vec3) -> Terms),
    OfVectors(fn(Vec3, Vec3) -> Terms),
    /// Reads its own arguments.
    Other(fn(&mut Parser) -> Result<Terms>),
}

fn builtin(word: Word) -> Option<Builtin> {
    use Builtin::*;
    let axis = |index: usize, count| {
        Constant(Terms { values: std::array::from_fn(|i| f64::from(i == index)), count })
    };
    Some(match word {
        Word::X => axis(0, 3),
        Word::Y => axis(1, 3),
        Word::Z => axis(2, 3),
        Word::T => axis(3, 4),
        Word::U => axis(0, 2),
        Word::V => axis(1, 2),
        Word::Pi => Constant(Terms::float(math::PI)),
        Word::Tau => Constant(Terms::float(math::TAU)),
        Word::True | Word::Yes | Word::On => Constant(Terms::float(1.0)),
        Word::False | Word::No | Word::Off => Constant(Terms::float(0.0)),
        Word::Clock | Word::ClockDelta | Word::ClockOn | Word::InitialClock | Word::FinalClock => Variable,
        Word::FrameNumber | Word::InitialFrame | Word::FinalFrame => Variable,
        Word::ImageWidth | Word::ImageHeight | Word::Version | Word::Now => Variable,
        Word::Abs => OfOne(f64::abs),
        Word::Acos => OfOne(|x| math::acos(x.clamp(-1.0, 1.0))),
        Word::Acosh => OfOne(math::acosh),
        Word::Asin => OfOne(|x| math::asin(x.clamp(-1.0, 1.0))),
        Word::Asinh => OfOne(math::asinh),
        Word::Atan => OfOne(math::atan),
        Word::Atanh => OfOne(math::atanh),
        Word::Ceil => OfOne(f64::ceil),
        Word::Cos => OfOne(math::cos),
        Word::Cosh => OfOne(math::cosh),
        Word::Degrees => OfOne(|x| x / math::PI * 180.0),
        Word::Exp => OfOne(math::exp),
        Word::Floor => OfOne(f64::floor),
        Word::Int => OfOne(f64::trunc),
        Word::Ln => OfOne(math::ln),
        Word::Log => OfOne(math::log10),
        Word::Radians => OfOne(|x| x * math::PI / 180.0),
        Word::Sin => OfOne(math::sin),
        Word::Sinh => OfOne(math::sinh),
        Word::Sqrt => OfOne(f64::sqrt),
        Word::Tan => OfOne(math::tan),
        Word::Tanh => OfOne(math::tanh),
        Word::Atan2 => OfTwo(math::atan2),
        Word::Div => OfTwo(|a, b| (a / b).trunc()),
        Word::Mod => OfTwo(|a, b| a % b),
        Word::Pow => OfTwo(math::pow),
        Word::Max => OfMany(math::max),
        Word::Min => OfMany(math::min),
        Word::BitwiseAnd => OfMany(|a, b| f64::from(a as i32 & b as i32)),
        Word::BitwiseOr => OfMany(|a, b| f64::from(a as i32 | b as i32)),
        Word::BitwiseXor => OfMany(|a, b| f64::from(a as i32 ^ b as i32)),
        Word::Vlength => OfVector(|a| Terms::float(a.length())),
        Word::Vnormalize => OfVector(|a| Terms::vector(if a == Vec3::ZERO { a } else { a / a.length() })),
        Word::Vdot => OfVectors(|a, b| Terms::float(a.dot(b))),
        Word::Vcross => OfVectors(|a, b| Terms::vector(a.cross(b))),
        Word::Vrotate => OfVectors(|a, b| Terms::vector(math::rotation(b).transform_vector3(a))),
        Word::VaxisRotate => Other(axis_rotate),
        Word::Vturbulence => Other(turbulence),
        Word::Select => Other(select),
        Word::Seed => Other(seed),
        Word::Rand => Other(rand),
        Word::Asc => Other(|p| Ok(Terms::float(p.string()?.chars().next().map_or(0, u32::from).into()))),
        Word::Strlen => Other(|p| p.string().map(|text| Terms::float(p.characters.count(&text) as f64))),
        Word::Strcmp => Other(compare_strings),
        Word::Val => {
            Other(|p| Ok(Terms::float(fast_float2::parse_partial(p.string()?.trim()).map_or(0.0, |it| it.0))))
        }
        Word::FileExists => Other(file_exists),
        Word::Defined => Other(|p| Ok(Terms::float(p.is_defined()?.into()))),
        Word::Dimensions => Other(|p| Ok(Terms::float(array_sizes(p)?.len() as f64))),
        Word::DimensionSize => Other(dimension_size),
        Word::Inside => Other(inside),
        Word::Trace => Other(trace),
        Word::MinExtent => Other(|p| Ok(Terms::vector(extents(p)?.min))),
        Word::MaxExtent => Other(|p| {
            Ok(Terms::vector(
                super::texture::resolution(p)?.map_or_else(|| extents(p).map(|all| all.max), Ok)?,
            ))
        }),
        _ => return None,
    })
}

pub fn gives_number(word: Word) -> bool {
    builtin(word).is_some()
}

/// With the word already taken.
#[inline(never)]
pub fn evaluate(p: &mut Parser, word: Word) -> Result<Terms> {
    let start = p.last_span();
    let function = match builtin(word) {
        Some(Builtin::Constant(terms)) => return Ok(terms),
        Some(Builtin::Variable) | None => return Ok(Terms::float(variable(p, word))),
        Some(function) => function,
    };
    let result = p.parenthesized(|p| match function {
        Builtin::OfOne(apply) => Ok(Terms::float(apply(p.float_expression()?))),
        Builtin::OfTwo(apply) => Ok(Terms::float(apply(float(p)?, p.float_expression()?))),
        Builtin::OfMany(apply) => {
            let mut result = p.float_expression()?;
            while p.comma()? || p.starts_number()? {
                result = apply(result, p.float_expression()?);
            }
            Ok(Terms::float(result))
        }
        Builtin::OfVector(apply) => Ok(apply(p.vector()?)),
        Builtin::OfVectors(apply) => Ok(apply(vector(p)?, p.vector()?)),
        Builtin::Other(read) => read(p),
        Builtin::Constant(_) | Builtin::Variable => unreachable!("they take no arguments"),
    })?;
    if result.values[0].is_nan() {
        let message = format!("`{}` has no value for this argument", word.text());
        return Err(Diagnostic::error(start.to(p.last_span()), message));
    }
    Ok(result)
}

fn variable(p: &mut Parser, word: Word) -> f64 {
    let moment = p.settings.moment();
    let Size([width, height]) = p.settings.picture.size.unwrap_or(Size::DEFAULT);
    p.world.scene.globals.is_animated |= matches!(word, Word::Clock | Word::FrameNumber);
    match word {
        Word::Version => p.version,
        Word::ImageWidth => width.into(),
        Word::ImageHeight => height.into(),
        Word::Clock => moment.clock,
        Word::ClockOn => moment.is_animation.into(),
        Word::ClockDelta => moment.clock_delta,
        Word::InitialClock => moment.clocks[0],
        Word::FinalClock => moment.clocks[1],
        Word::FrameNumber => moment.frame.into(),
        Word::InitialFrame => moment.frames[0].into(),
        Word::FinalFrame => moment.frames[1].into(),
        _ => {
            p.warn(
                p.last_span(),
                "`now` is always the start of the year 2000, so that a scene has one picture",
            );
            0.0
        }
    }
}

/// An argument that others follow.
fn float(p: &mut Parser) -> Result<f64> {
    let value = p.float_expression()?;
    p.comma()?;
    Ok(value)
}

fn vector(p: &mut Parser) -> Result<Vec3> {
    let value = p.vector()?;
    p.comma()?;
    Ok(value)
}

fn axis_rotate(p: &mut Parser) -> Result<Terms> {
    let (point, axis, degrees) = (vector(p)?, vector(p)?, p.float()?);
    Ok(Terms::vector(math::rotation_about(axis.normalize_or_zero(), degrees.to_radians()) * point))
}

fn turbulence(p: &mut Parser) -> Result<Terms> {
    let (lambda, omega, octaves) = (float(p)?, float(p)?, (float(p)? as u32).clamp(1, 10));
    let noise = p.world.scene.globals.noise.precise();
    Ok(Terms::vector(Turbulence { octaves, omega, lambda }.vector(p.vector()?, &noise)))
}

fn select(p: &mut Parser) -> Result<Terms> {
    let (test, negative, zero) = (float(p)?, float(p)?, float(p)?);
    let positive = if p.starts_number()? || p.starts_color()? { p.float_expression()? } else { zero };
    Ok(Terms::float(match test {
        ..0.0 => negative,
        0.0 => zero,
        _ => positive,
    }))
}

fn seed(p: &mut Parser) -> Result<Terms> {
    let state = p.float_expression()? as i64 as u32;
    let streams = &mut p.directives.random_streams;
    streams.push(state);
    p.loader.limits.array.check(streams.len())?;
    Ok(Terms::float((streams.len() - 1) as f64))
}

/// POV-Ray's linear congruential sequence.
fn rand(p: &mut Parser) -> Result<Terms> {
    let stream = p.float_expression()?;
    let Some(state) = p.directives.random_streams.get_mut(stream as usize).filter(|_| stream >= 0.0) else {
        return Err(p
            .error("this is not a stream of random numbers")
            .hint("make one with `#declare R = seed(1);`"));
    };
    *state = state.wrapping_mul(1_812_433_253).wrapping_add(12_345);
    Ok(Terms::float(f64::from(*state) / f64::from(u32::MAX)))
}

/// The difference of the first characters that differ.
fn compare_strings(p: &mut Parser) -> Result<Terms> {
    let first = p.string()?;
    p.comma()?;
    let second = p.string()?;
    let pairs = first.chars().chain(['\0']).zip(second.chars().chain(['\0']));
    Ok(Terms::float(
        pairs.map(|(a, b)| f64::from(a as i32 - b as i32)).find(|it| is_true(*it)).unwrap_or(0.0),
    ))
}

fn file_exists(p: &mut Parser) -> Result<Terms> {
    let (name, span) = p.file_name()?;
    let found = p.loader.files.read(&name, Some(p.loader.sources.path(span.file)));
    let exists = p.directives.written(&name).is_some() || !matches!(found, Err(ReadError::Missing { .. }));
    Ok(Terms::float(exists.into()))
}

fn array_sizes(p: &mut Parser) -> Result<Vec<usize>> {
    let sizes = p.declared(|value| if let Value::Array(array) = value { array.sizes() } else { None })?;
    sizes.ok_or_else(|| p.expected("the name of an array"))
}

fn dimension_size(p: &mut Parser) -> Result<Terms> {
    let sizes = array_sizes(p)?;
    p.comma()?;
    let size = (p.float_expression()? as usize).checked_sub(1).and_then(|index| sizes.get(index));
    Ok(Terms::float(size.map_or(0.0, |size| *size as f64)))
}

fn solid(p: &mut Parser) -> Result<Arc<Solid>> {
    let solid = p.object_solid()?;
    p.comma()?;
    Ok(solid)
}

fn inside(p: &mut Parser) -> Result<Terms> {
    Ok(Terms::float(solid(p)?.contains(p.vector()?).into()))
}

fn trace(p: &mut Parser) -> Result<Terms> {
    let (solid, origin, direction) = (solid(p)?, vector(p)?, vector(p)?);
    let (point, normal) = solid.first_hit(&Ray::new(origin, direction)).unwrap_or_default();
    if let Some(place) = p.take_variable()? {
        p.scopes.put(&place, Value::Terms(Terms::vector(normal)));
    }
    Ok(Terms::vector(point))
}

fn extents(p: &mut Parser) -> Result<Bounds> {
    let object = p.object()?.ok_or_else(|| p.expected("an object"))?;
    Ok(extent(&object, &mut p.extents))
}

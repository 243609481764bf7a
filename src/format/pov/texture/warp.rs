//! `warp {}`.

use crate::field::pattern::EPSILON;
use crate::field::{BlackHole, Turbulence, Unwrapping, Warp};
use crate::format::pov::{Parser, Word};
use crate::math::Vec3;
use crate::source::Result;

/// One block may hold several warps.
pub fn block(p: &mut Parser) -> Result<Vec<Warp>> {
    let mut warps = vec![];
    p.block(|p| {
        p.items(|p, word| {
            warps.push(match word {
                Word::Turbulence => {
                    let (amount, mut noise) = (p.vector()?, Turbulence::default());
                    p.items(|p, word| turbulence_item(p, word, &mut noise))?;
                    Warp::Turbulence { amount, noise }
                }
                Word::Repeat => repeat(p)?,
                Word::BlackHole => black_hole(p)?,
                Word::Cylindrical => unwrap(p, Unwrapping::Cylinder)?,
                Word::Spherical => unwrap(p, Unwrapping::Sphere)?,
                Word::Toroidal => unwrap(p, Unwrapping::Torus { major_radius: 1.0 })?,
                Word::Planar => {
                    let orientation = if p.starts_number()? { direction(p)? } else { Vec3::Z };
                    p.comma()?;
                    let shape = Unwrapping::Plane { distance: p.optional_float(0.0)? };
                    Warp::Unwrap { shape, orientation, distance_exponent: 0.0 }
                }
                Word::Cubic => Warp::Cubic,
                _ => return Ok(false),
            });
            Ok(true)
        })
    })?;
    Ok(warps)
}

pub fn turbulence_item(p: &mut Parser, word: Word, turbulence: &mut Turbulence) -> Result<bool> {
    match word {
        Word::Octaves => turbulence.octaves = (p.float()? as u32).clamp(1, 10),
        Word::Omega => turbulence.omega = single(p)?,
        Word::Lambda => turbulence.lambda = single(p)?,
        _ => return Ok(false),
    }
    Ok(true)
}

/// A number that POV-Ray keeps in single precision. Far from the origin, the rounding moves a pattern visibly.
pub fn single(p: &mut Parser) -> Result<f64> {
    Ok((p.float()? as f32).into())
}

pub fn direction(p: &mut Parser) -> Result<Vec3> {
    p.vector()?.try_normalize().ok_or_else(|| p.error("this direction has no length"))
}

fn repeat(p: &mut Parser) -> Result<Warp> {
    let along = p.vector()?;
    let (1, Some(axis)) =
        (along.cmpne(Vec3::ZERO).bitmask().count_ones(), (0..3).find(|at| along[*at] != 0.0))
    else {
        return Err(p
            .error("a `repeat` warp runs along exactly one axis")
            .hint("write one warp for each axis"));
    };
    let (mut offset, mut flip) = (Vec3::ZERO, Vec3::ZERO);
    p.items(|p, word| {
        match word {
            Word::Offset => offset = p.vector()?,
            Word::Flip => flip = p.vector()?,
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    Ok(Warp::Repeat { axis, width: (along[axis] as f32).into(), offset, flip })
}

fn black_hole(p: &mut Parser) -> Result<Warp> {
    let center = p.vector()?;
    p.comma()?;
    let (radius, repeat, scatter) = (p.float()?, Vec3::ZERO, Vec3::ZERO);
    let mut hole =
        BlackHole { center, radius, strength: 1.0, falloff: 2.0, is_inverse: false, repeat, scatter };
    let mut kind = 0;
    p.items(|p, word| {
        match word {
            Word::Strength => hole.strength = p.float()?,
            Word::Falloff => hole.falloff = p.float()?,
            Word::Inverse => hole.is_inverse = true,
            Word::Repeat => hole.repeat = p.vector()?,
            Word::Turbulence => hole.scatter = p.vector()?,
            Word::Type => kind = p.int()?,
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    if kind != 0 {
        hole.strength = 0.0;
    }
    // Each copy must fit into its block.
    for axis in 0..3 {
        if hole.repeat[axis] >= EPSILON {
            hole.center[axis] = hole.center[axis].max(radius);
            hole.repeat[axis] = hole.repeat[axis].max(hole.center[axis] + radius + hole.scatter[axis]);
        }
    }
    Ok(Warp::BlackHole(hole))
}

fn unwrap(p: &mut Parser, mut shape: Unwrapping) -> Result<Warp> {
    let (mut orientation, mut distance_exponent) = (Vec3::Z, 0.0);
    p.items(|p, word| {
        match (word, &mut shape) {
            (Word::Orientation, _) => orientation = direction(p)?,
            (Word::DistExp, _) => distance_exponent = p.float()?,
            (Word::MajorRadius, Unwrapping::Torus { major_radius }) => *major_radius = p.float()?,
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    Ok(Warp::Unwrap { shape, orientation, distance_exponent })
}

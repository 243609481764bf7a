//! The name of a pattern with its arguments, and the modifiers that pigments, normals and textures share.

use std::sync::Arc;

use super::warp::{self, direction, single};
use super::{check_cost, image, pigment, potential};
use crate::asset::Voxels;
use crate::field::pattern::{
    Brick, Coloring, Corner, Density, Formula, Fractal, Kind, Pavement, Slope, SlopeDirection, Tiling,
};
use crate::field::{Generator, Interpolation, Pattern, Waveform};
use crate::format::pov::{Parser, Word, function, lexer};
use crate::math::Vec3;
use crate::source::Result;

/// The most steps of a fractal pattern's orbit.
const MOST_ITERATIONS: u32 = 1_000_000;

/// The `pattern {}` of a function.
pub fn bare_pattern(p: &mut Parser) -> Result<Pattern> {
    let mut pattern = Pattern::default();
    let no_members = &mut |_: &mut Parser, _| Ok(());
    p.block(|p| {
        p.items(|p, word| Ok(name(p, word, &mut pattern, no_members)? || modifier(p, word, &mut pattern)?))
    })?;
    if matches!(pattern.kind, Kind::Plain | Kind::Average) {
        return Err(p.error("this block needs the name of a pattern, such as `bozo`"));
    }
    check(p, &pattern)?;
    check_cost(p, pattern.cost(0.0)).map(|()| pattern)
}

/// Reads a pattern, if `word` names one. A block pattern calls `members(p, count)` where its list may stand.
pub fn name(
    p: &mut Parser,
    word: Word,
    pattern: &mut Pattern,
    members: &mut dyn FnMut(&mut Parser, usize) -> Result<()>,
) -> Result<bool> {
    let mut listed = |p: &mut Parser, count, kind| members(p, count).map(|()| kind);
    pattern.kind = match word {
        Word::Agate => Kind::Agate { turbulence: 1.0 },
        Word::Aoi => Kind::AngleOfIncidence,
        Word::Average => Kind::Average,
        Word::Boxed => Kind::Boxed,
        Word::Bozo => Kind::Bozo,
        Word::Brick => listed(p, 2, Kind::Brick(Brick::default()))?,
        Word::Bumps => Kind::Bumps,
        Word::Cells => Kind::Cells,
        Word::Checker => listed(p, 2, Kind::Checker)?,
        Word::Crackle => Kind::Crackle(Arc::default()),
        Word::Cubic => listed(p, 6, Kind::Cubic)?,
        Word::Cylindrical => Kind::Cylindrical,
        Word::DensityFile => density_file(p)?,
        Word::Dents => Kind::Dents,
        Word::Function => Kind::Function(function::inline(p, &[Word::X, Word::Y, Word::Z])?),
        Word::Gradient => Kind::Gradient(direction(p)?),
        Word::Granite => Kind::Granite,
        Word::Hexagon => listed(p, 3, Kind::Hexagon)?,
        Word::ImagePattern => Kind::Image(p.block(|p| image::body(p, word, &mut |_, _| Ok(false)))?),
        Word::Julia | Word::Magnet | Word::Mandel => fractal(p, word)?,
        Word::Leopard => Kind::Leopard,
        Word::Marble => Kind::Marble,
        Word::Object => p.block(|p| {
            let solid = p.object_solid()?;
            p.comma()?;
            listed(p, 2, Kind::Object(solid))
        })?,
        Word::Onion => Kind::Onion,
        Word::Pavement => Kind::Pavement(Pavement::default()),
        Word::PigmentPattern => Kind::Pigment(Arc::new(pigment::pigment(p)?)),
        Word::Planar => Kind::Planar,
        Word::Potential => potential::block(p)?,
        Word::Quilted => Kind::Quilted { controls: [1.0; 2] },
        Word::Radial => Kind::Radial,
        Word::Ripples => Kind::Ripples,
        Word::Slope => slope(p)?,
        Word::Spherical => Kind::Spherical,
        Word::Spiral1 => Kind::Spiral1 { arms: p.int()?.into() },
        Word::Spiral2 => Kind::Spiral2 { arms: p.int()?.into() },
        Word::Spotted => Kind::Spotted,
        Word::Square => listed(p, 4, Kind::Square)?,
        Word::Tiling => Kind::Tiling(Arc::new(Tiling::numbered(p.count(1..=Tiling::COUNT)?))),
        Word::Triangular => listed(p, 6, Kind::Triangular)?,
        Word::Waves => Kind::Waves,
        Word::Wood => Kind::Wood,
        Word::Wrinkles => Kind::Wrinkles,
        _ => return Ok(false),
    };
    use Word::{Brick as Bricks, Checker, Cubic, Hexagon, ImagePattern, Object, Quilted, Square, Triangular};
    match word {
        Word::Marble | Word::Wood | Word::Spiral1 | Word::Spiral2 => pattern.wave.form = Waveform::Triangle,
        Bricks | Checker | Cubic | Hexagon | ImagePattern | Object | Quilted | Square | Triangular => {
            pattern.wave.frequency = 0.0;
        }
        Word::Potential => pattern.wave.form = Waveform::Unbounded,
        _ => {}
    }
    Ok(true)
}

pub fn modifier(p: &mut Parser, word: Word, pattern: &mut Pattern) -> Result<bool> {
    match word {
        Word::Turbulence => pattern.stir = p.vector()?,
        Word::Frequency => pattern.wave.frequency = single(p)?,
        Word::Phase => pattern.wave.phase = single(p)?,
        Word::RampWave => pattern.wave.form = Waveform::Ramp,
        Word::SineWave => pattern.wave.form = Waveform::Sine,
        Word::TriangleWave => pattern.wave.form = Waveform::Triangle,
        Word::ScallopWave => pattern.wave.form = Waveform::Scallop,
        Word::CubicWave => pattern.wave.form = Waveform::Cubic,
        Word::PolyWave => {
            pattern.wave.form = Waveform::Power(if p.starts_number()? { single(p)? } else { 1.0 })
        }
        Word::NoiseGenerator => pattern.generator = Generator::numbered(p.count(0..=3)?.into()),
        // It means something only in a normal, which takes it first.
        Word::NoBumpScale => {}
        Word::Warp => pattern.warps.extend(warp::block(p)?),
        _ => match p.transform_item(word)? {
            Some(transform) => pattern.transform(&transform),
            None => {
                let is_turbulence = warp::turbulence_item(p, word, &mut pattern.turbulence)?;
                return Ok(is_turbulence || own_modifier(p, word, &mut pattern.kind)?);
            }
        },
    }
    Ok(true)
}

/// A modifier that belongs to one pattern.
fn own_modifier(p: &mut Parser, word: Word, kind: &mut Kind) -> Result<bool> {
    match (word, kind) {
        (Word::AgateTurb, Kind::Agate { turbulence }) => *turbulence = single(p)?,
        (Word::BrickSize, Kind::Brick(brick)) => brick.size = p.vector()?,
        (Word::Mortar, Kind::Brick(brick)) => brick.mortar = single(p)?,
        (Word::Form, Kind::Crackle(crackle)) => Arc::make_mut(crackle).form = p.vector()?,
        (Word::Metric, Kind::Crackle(crackle)) => Arc::make_mut(crackle).metric = p.vector()?.x,
        (Word::Offset, Kind::Crackle(crackle)) => Arc::make_mut(crackle).offset = p.float()?,
        (Word::Repeat, Kind::Crackle(crackle)) => Arc::make_mut(crackle).period = p.vector()?.trunc(),
        (Word::Threshold, Kind::Potential { is_relative, .. }) => *is_relative = p.switch()?,
        (Word::Solid, Kind::Crackle(crackle)) => Arc::make_mut(crackle).is_solid = true,
        (Word::Control0, Kind::Quilted { controls }) => controls[0] = single(p)?,
        (Word::Control1, Kind::Quilted { controls }) => controls[1] = single(p)?,
        (Word::Size, Kind::Facets { size, .. }) => *size = p.float()?,
        (Word::Coords, Kind::Facets { coords, .. }) => *coords = p.float()?,
        (Word::Interpolate, Kind::Density(density)) => {
            let all = [Interpolation::Nearest, Interpolation::Linear, Interpolation::Cubic];
            density.interpolation = all[p.count(0..=2)? as usize];
        }
        (_, Kind::Pavement(pavement)) => return pavement_item(p, word, pavement),
        (Word::Exterior, Kind::Fractal(set)) => Arc::make_mut(set).exterior = coloring(p, 8)?,
        (Word::Interior, Kind::Fractal(set)) => Arc::make_mut(set).interior = coloring(p, 6)?,
        (Word::Exponent, Kind::Fractal(set)) if matches!(set.formula, Formula::Power(_)) => {
            Arc::make_mut(set).formula = Formula::Power(p.count(2..=33)?);
        }
        _ => return Ok(false),
    }
    Ok(true)
}

fn pavement_item(p: &mut Parser, word: Word, pavement: &mut Pavement) -> Result<bool> {
    let corner = |p: &mut Parser| -> Result<_> {
        Ok([Corner::Pointed, Corner::Cut, Corner::Round].get(p.count(0..=3)? as usize).copied())
    };
    match word {
        Word::NumberOfSides => pavement.sides = p.count(3..=6)?,
        Word::NumberOfTiles => pavement.polygons = p.count(1..=6)?,
        Word::Pattern => pavement.pattern = p.count(1..=35)?,
        Word::Form => pavement.form = corner(p)?,
        Word::Exterior => pavement.exterior = corner(p)?.unwrap_or(Corner::Pointed),
        Word::Interior => pavement.interior = corner(p)?.unwrap_or(Corner::Pointed),
        _ => return Ok(false),
    }
    Ok(true)
}

/// What can be judged only once all its modifiers are read.
pub fn check(p: &Parser, pattern: &Pattern) -> Result<()> {
    let Kind::Pavement(pavement) = &pattern.kind else { return Ok(()) };
    match pavement.patterns() {
        0 => Err(p
            .error("there is no such `pavement`")
            .hint("a tile has 1 to 6 polygons of 3 or 4 sides, or 1 to 5 of 6 sides")),
        most if most < pavement.pattern as usize => {
            Err(p.error(format!("the `pattern` of this pavement runs from 1 to {most}")))
        }
        _ => Ok(()),
    }
}

fn fractal(p: &mut Parser, word: Word) -> Result<Kind> {
    let (mut formula, mut is_julia) = (Formula::Power(2), word == Word::Julia);
    if word == Word::Magnet {
        formula = if p.count(1..=2)? == 1 { Formula::Magnet1 } else { Formula::Magnet2 };
        is_julia = p.take(Word::Julia)?;
        if !is_julia && !p.take(Word::Mandel)? {
            return Err(p.expected("`mandel` or `julia`"));
        }
    }
    let julia = if is_julia { Some(p.vector2()?) } else { None };
    p.comma()?;
    let iterations = p.count(1..=MOST_ITERATIONS)?;
    let (exterior, interior) = (Coloring { style: 1, factor: 1.0 }, Coloring { style: 0, factor: 1.0 });
    Ok(Kind::Fractal(Arc::new(Fractal { formula, julia, iterations, exterior, interior })))
}

fn coloring(p: &mut Parser, last_style: u32) -> Result<Coloring> {
    let style = p.count(0..=last_style)? as u8;
    p.comma()?;
    Ok(Coloring { style, factor: p.float()? })
}

fn slope(p: &mut Parser) -> Result<Kind> {
    let range = |p: &mut Parser| -> Result<[f64; 2]> {
        p.comma()?;
        let low = p.optional_float(0.0)?;
        p.comma()?;
        Ok([low, p.optional_float(1.0)?])
    };
    let whole = [0.0, 1.0];
    let start = |direction| Slope { direction, range: whole, altitude: Vec3::ZERO, altitude_range: whole };
    if p.peek()? != lexer::Kind::Mark(b'{') {
        return Ok(Kind::Slope(Arc::new(start(SlopeDirection::Fixed(direction(p)?)))));
    }
    p.block(|p| {
        let direction = if p.take(Word::PointAt)? { SlopeDirection::Towards } else { SlopeDirection::Fixed };
        let mut slope = start(direction(p.vector()?));
        slope.range = range(p)?;
        if p.take(Word::Altitude)? {
            (slope.altitude, slope.altitude_range) = (p.vector()?, range(p)?);
        }
        Ok(Kind::Slope(Arc::new(slope)))
    })
}

fn density_file(p: &mut Parser) -> Result<Kind> {
    p.expect(Word::Df3)?;
    let (file, span) = image::named_file(p, "df3")?;
    let voxels = Voxels::decode(&file.bytes, &p.loader.limits).map_err(|error| error.at(span))?;
    Ok(Kind::Density(Density { voxels: Arc::new(voxels), interpolation: Interpolation::Nearest }))
}

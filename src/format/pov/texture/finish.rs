//! `finish {}`.

use std::sync::Arc;

use super::{model, named};
use crate::format::pov::lexer::Kind;
use crate::format::pov::{Parser, Word};
use crate::math::{Rgb, pow};
use crate::scene::{Finish, Iridescence, Reflection};
use crate::source::Result;

/// Which amounts were given as an `albedo`. They are scaled once the exponents that follow them are known.
#[derive(Default)]
pub struct Albedos {
    diffuse: bool,
    phong: bool,
    specular: bool,
}

pub fn block(p: &mut Parser, earlier: Arc<Finish>) -> Result<Arc<Finish>> {
    p.block(|p| {
        let start = named!(p, Finish)?.unwrap_or(earlier);
        let (mut finish, mut albedos) = (Finish::clone(&start), Albedos::default());
        while model::shader_parameter(p, &mut finish)?
            || p.item(|p, word| item(p, word, &mut finish, &mut albedos))?
            || model::item(p, &mut finish)?
        {}
        model::check(p, &finish)?;
        if albedos.diffuse {
            finish.diffuse *= (finish.brilliance + 1.0) / 2.0;
            finish.diffuse_back *= (finish.brilliance + 1.0) / 2.0;
        }
        if albedos.phong {
            finish.phong *= (finish.phong_size + 1.0) / 2.0;
        }
        if albedos.specular {
            let exponent = finish.specular_exponent;
            finish.specular *= (exponent + 2.0) / (4.0 * (2.0 - pow(2.0, -exponent / 2.0)));
        }
        Ok(if finish == *start { start } else { Arc::new(finish) })
    })
}

pub fn item(p: &mut Parser, word: Word, finish: &mut Finish, albedos: &mut Albedos) -> Result<bool> {
    let rgb = if finish.model.is_some() { Parser::rgb_before_alpha } else { Parser::rgb };
    match word {
        Word::Ambient => finish.ambient = rgb(p)?,
        Word::Emission => finish.emission = rgb(p)?,
        Word::Diffuse => {
            (albedos.diffuse, finish.diffuse) = (p.take(Word::Albedo)?, p.float()?);
            // In the oldest scenes, a bare number that follows is `crand`.
            let may_have_back = p.comma()? || p.version >= 3.0;
            finish.diffuse_back = if may_have_back { p.optional_float(0.0)? } else { 0.0 };
        }
        Word::Brilliance => finish.brilliance = p.float()?,
        Word::Crand => finish.crand = p.float()?,
        // A negative highlight, as PyMOL writes, is none.
        Word::Phong => (albedos.phong, finish.phong) = (p.take(Word::Albedo)?, p.float()?.max(0.0)),
        Word::PhongSize => finish.phong_size = p.float()?,
        Word::Specular => (albedos.specular, finish.specular) = (p.take(Word::Albedo)?, p.float()?.max(0.0)),
        Word::Roughness => {
            let roughness = p.float()?;
            finish.specular_exponent = if roughness == 0.0 { 0.0 } else { 1.0 / roughness };
        }
        Word::Metallic => finish.metallic = if p.version < 3.0 { 1.0 } else { p.optional_float(1.0)? },
        Word::Reflection if p.peek()? == Kind::Mark(b'{') => reflection(p, &mut finish.reflection)?,
        Word::Reflection => {
            let (reflection, color) = (&mut finish.reflection, rgb(p)?);
            (reflection.min, reflection.max, reflection.falloff) = (color, color, 1.0);
        }
        Word::ReflectionExponent => finish.reflection.exponent = p.float()?,
        Word::ConserveEnergy => finish.conserve_energy = p.switch()?,
        Word::Fresnel => {
            finish.fresnel = p.optional_float(1.0)?;
            finish.reflection.fresnel = finish.fresnel != 0.0;
        }
        Word::UseAlpha => finish.uses_alpha = p.switch()?,
        Word::Irid => finish.iridescence = iridescence(p, finish.iridescence.unwrap_or_default())?,
        Word::Ior => finish.ior = Some(p.float()?),
        Word::Caustics => finish.caustics = Some(p.float()?),
        Word::Refraction => finish.refraction = Some(p.float()?),
        Word::Subsurface => {
            let mut color = Rgb::WHITE;
            p.block(|p| {
                p.items(|p, word| {
                    Ok(word == Word::Translucency && p.rgb().map(|it| color = it).map(|()| true)?)
                })
            })?;
            finish.translucency = Some(color);
        }
        _ => return Ok(false),
    }
    Ok(true)
}

fn reflection(p: &mut Parser, reflection: &mut Reflection) -> Result<()> {
    p.block(|p| {
        reflection.min = p.rgb()?;
        p.comma()?;
        let is_range = p.starts_color()? || p.starts_number()?;
        reflection.max = if is_range { p.rgb()? } else { reflection.min };
        p.items(|p, word| {
            match word {
                Word::Fresnel => {
                    reflection.fresnel = p.switch()?;
                    if reflection.fresnel && !is_range {
                        reflection.min = Rgb::BLACK;
                    }
                }
                Word::Falloff => reflection.falloff = p.float()?,
                Word::Exponent => reflection.exponent = p.float()?,
                Word::Metallic => reflection.metallic = p.optional_float(1.0)?,
                _ => return Ok(false),
            }
            Ok(true)
        })
    })
}

fn iridescence(p: &mut Parser, mut film: Iridescence) -> Result<Option<Iridescence>> {
    p.block(|p| {
        film.amount = p.float()?;
        p.items(|p, word| {
            match word {
                Word::Thickness => film.thickness = p.float()?,
                Word::Turbulence => film.turbulence = p.vector()?.x,
                _ => return Ok(false),
            }
            Ok(true)
        })?;
        Ok((film.amount > 0.0).then_some(film))
    })
}

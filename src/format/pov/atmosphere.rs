//! `fog`, `rainbow` and `sky_sphere`.

use super::value::Value;
use super::{Parser, Word, texture};
use crate::field::{Pigment, Turbulence};
use crate::math::{Rgb, Rgbft, Vec3};
use crate::scene::{Fog, FogProfile, FogTurbulence, Rainbow, SkySphere};
use crate::source::Result;

/// A fog's items, which may come in any order and be changed by a copy.
#[derive(Clone)]
pub struct FogDraft {
    color: Rgbft,
    distance: f64,
    is_ground: bool,
    up: Vec3,
    offset: f64,
    altitude: f64,
    height: f64,
    turbulence: FogTurbulence,
}

impl Default for FogDraft {
    fn default() -> FogDraft {
        FogDraft {
            color: Rgbft::default(),
            distance: 0.0,
            is_ground: false,
            up: Vec3::Y,
            offset: 0.0,
            altitude: 0.0,
            height: 0.0,
            turbulence: FogTurbulence { scale: Vec3::ZERO, noise: Turbulence::default(), depth: 0.5 },
        }
    }
}

impl FogDraft {
    /// A distance of 0 turns a fog off.
    pub fn finished(&self) -> Option<Fog> {
        let profile = if self.height != 0.0 {
            FogProfile::Exponential { height: self.height }
        } else if self.is_ground {
            FogProfile::Ground {
                up: self.up.normalize_or(Vec3::Y),
                offset: self.offset,
                altitude: self.altitude,
            }
        } else {
            FogProfile::Constant
        };
        let turbulence = Some(self.turbulence).filter(|turbulence| turbulence.scale != Vec3::ZERO);
        (self.distance != 0.0).then_some(Fog {
            color: self.color,
            distance: self.distance,
            profile,
            turbulence,
        })
    }
}

impl Parser<'_, '_> {
    pub(super) fn fog(&mut self) -> Result<FogDraft> {
        self.block(|p| {
            let declared =
                p.declared(|value| if let Value::Fog(it) = value { Some((**it).clone()) } else { None })?;
            let mut fog = declared.unwrap_or_default();
            loop {
                if p.take_unreserved("height")? {
                    fog.height = p.float()?;
                } else if p.starts_color()? {
                    fog.color = p.color()?;
                } else if p.starts_number()? {
                    fog.distance = p.float()?;
                } else if !p.item(|p, word| p.fog_item(word, &mut fog))? {
                    return Ok(fog);
                }
            }
        })
    }

    fn fog_item(&mut self, word: Word, fog: &mut FogDraft) -> Result<bool> {
        match word {
            Word::Distance => fog.distance = self.float()?,
            Word::FogType => fog.is_ground = self.int()? == 2,
            Word::FogOffset => fog.offset = self.float()?,
            Word::FogAlt => fog.altitude = self.float()?,
            Word::Up => fog.up = self.vector()?,
            Word::Turbulence => fog.turbulence.scale = self.vector()?,
            Word::TurbDepth => fog.turbulence.depth = self.float()?,
            Word::Octaves => fog.turbulence.noise.octaves = self.int()?.clamp(1, 10) as u32,
            Word::Omega => fog.turbulence.noise.omega = self.float()?,
            Word::Lambda => fog.turbulence.noise.lambda = self.float()?,
            _ => return self.apply_transform(word, |by| fog.up = by.transform_vector3(fog.up)),
        }
        Ok(true)
    }

    pub(super) fn rainbow(&mut self) -> Result<Rainbow> {
        self.block(|p| {
            let declared =
                p.declared(|value| if let Value::Rainbow(it) = value { Some((**it).clone()) } else { None })?;
            let mut rainbow = declared.unwrap_or(Rainbow {
                direction: Vec3::Z,
                up: Vec3::Y,
                angle: 0.0,
                width: 0.0,
                distance: 1e7,
                jitter: 0.0,
                arc_angle: 360.0,
                falloff_angle: 360.0,
                colors: Pigment::plain(Rgbft::CLEAR),
            });
            p.items(|p, word| {
                match word {
                    Word::Direction => rainbow.direction = p.vector()?,
                    Word::Up => rainbow.up = p.vector()?,
                    Word::Angle => rainbow.angle = p.float()?,
                    Word::Width => rainbow.width = p.float()?,
                    Word::Distance => rainbow.distance = p.float()?,
                    Word::Jitter => rainbow.jitter = p.float()?,
                    Word::ArcAngle => rainbow.arc_angle = p.float()?,
                    Word::FalloffAngle => rainbow.falloff_angle = p.float()?,
                    Word::ColorMap => rainbow.colors = texture::color_ramp(p)?,
                    _ => return Ok(false),
                }
                Ok(true)
            })?;
            rainbow.falloff_angle = rainbow.falloff_angle.min(rainbow.arc_angle);
            Ok(rainbow)
        })
    }

    pub(super) fn sky_sphere(&mut self) -> Result<SkySphere> {
        self.block(|p| {
            let declared =
                p.declared(|value| if let Value::Sky(it) = value { Some((**it).clone()) } else { None })?;
            let mut sky = declared.unwrap_or(SkySphere { pigments: vec![], emission: Rgb::WHITE });
            // Its transforms move all its pigments, even those written later.
            let mut moves = vec![];
            p.items(|p, word| {
                match word {
                    Word::Pigment => sky.pigments.push(texture::pigment(p)?),
                    Word::Emission => sky.emission = p.rgb()?,
                    _ => return p.apply_transform(word, |by| moves.push(*by)),
                }
                Ok(true)
            })?;
            for pigment in &mut sky.pigments {
                moves.iter().for_each(|by| pigment.transform(by));
            }
            Ok(sky)
        })
    }
}

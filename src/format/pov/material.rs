//! What objects are made of: textures as they are attached, materials, interiors and media.

use std::sync::Arc;

use super::value::{Material, Value};
use super::{Parser, Word, texture};
use crate::math::Affine;
use crate::scene::{Attached, Flags, Interior, MediaMethod, Medium, Object, Phase, Texture};
use crate::source::Result;

/// More samples than this along one ray would never finish.
const MOST_SAMPLES: u32 = 100_000;

/// A texture that is the same everywhere needs no transform.
pub fn attach_texture(object: &Object, value: Arc<Texture>) -> Attached<Texture> {
    if value.is_uniform() { Attached { value, to_object: None } } else { object.attach(value) }
}

fn move_texture(texture: &mut Arc<Texture>, by: &Affine) {
    if !texture.is_uniform() {
        Arc::make_mut(texture).transform(by);
    }
}

fn move_interior(interior: &mut Arc<Interior>, by: &Affine) {
    if !interior.media.is_empty() {
        Arc::make_mut(interior).media.iter_mut().for_each(|medium| medium.transform(by));
    }
}

/// An attached value, moved as the object has been since.
fn detach<T>(
    object: &Object,
    attached: Option<Attached<T>>,
    shift: fn(&mut Arc<T>, &Affine),
) -> Option<Arc<T>> {
    let mut attached = attached?;
    if let Some(moves) = object.moves_since(&attached) {
        shift(&mut attached.value, &moves);
    }
    Some(attached.value)
}

fn detach_texture(object: &mut Object) -> Option<Arc<Texture>> {
    let attached = object.texture.take();
    if object.flags.contains(Flags::UV_MAPPING) {
        return attached.map(|attached| attached.value);
    }
    detach(object, attached, move_texture)
}

impl Parser<'_, '_> {
    /// Reads a `texture {}` and lays it over what there is.
    pub(super) fn layer_over(&mut self, under: Option<Arc<Texture>>) -> Result<Arc<Texture>> {
        let over = texture::texture(self)?;
        match under {
            Some(under) => texture::layered(self, under, over),
            None => Ok(over),
        }
    }

    #[inline(never)]
    pub(super) fn object_texture(&mut self, word: Word, object: &mut Object) -> Result<()> {
        let old = detach_texture(object);
        let new =
            if word == Word::Texture { self.layer_over(old)? } else { texture::edited(self, word, old)? };
        object.texture = Some(attach_texture(object, new));
        Ok(())
    }

    /// An object's `material`, `interior` or `interior_texture`.
    #[inline(never)]
    pub(super) fn object_material(&mut self, word: Word, object: &mut Object) -> Result<()> {
        let extras = object.extras_mut();
        let (interior_texture, interior) = (extras.interior_texture.take(), extras.interior.take());
        let mut material = Material {
            texture: if word == Word::Material { detach_texture(object) } else { None },
            interior_texture: detach(object, interior_texture, move_texture),
            interior: detach(object, interior, move_interior),
        };
        if word == Word::Material {
            material = self.material(material)?;
            object.texture = material.texture.map(|texture| attach_texture(object, texture));
        } else {
            self.material_item(word, &mut material)?;
        }
        let interior_texture = material.interior_texture.map(|texture| attach_texture(object, texture));
        let interior = material.interior.map(|interior| object.attach(interior));
        let extras = object.extras_mut();
        (extras.interior_texture, extras.interior) = (interior_texture, interior);
        Ok(())
    }

    pub(super) fn material(&mut self, before: Material) -> Result<Material> {
        self.block(|p| {
            let declared =
                p.declared(
                    |value| if let Value::Material(it) = value { Some((**it).clone()) } else { None },
                )?;
            let mut material = declared.unwrap_or(before);
            p.items(|p, word| p.material_item(word, &mut material))?;
            Ok(material)
        })
    }

    fn material_item(&mut self, word: Word, material: &mut Material) -> Result<bool> {
        match word {
            Word::Texture => material.texture = Some(self.layer_over(material.texture.take())?),
            Word::InteriorTexture => {
                material.interior_texture = Some(self.layer_over(material.interior_texture.take())?)
            }
            Word::Interior => {
                let before = material.interior.take().map(Arc::unwrap_or_clone).unwrap_or_default();
                material.interior = Some(Arc::new(self.interior(before)?));
            }
            _ => {
                return self.apply_transform(word, |by| {
                    let textures = material.texture.iter_mut().chain(&mut material.interior_texture);
                    textures.for_each(|texture| move_texture(texture, by));
                    material.interior.iter_mut().for_each(|interior| move_interior(interior, by));
                });
            }
        }
        Ok(true)
    }

    pub(super) fn interior(&mut self, before: Interior) -> Result<Interior> {
        self.block(|p| {
            let declared =
                p.declared(
                    |value| if let Value::Interior(it) = value { Some((**it).clone()) } else { None },
                )?;
            let mut interior = declared.unwrap_or(before);
            p.items(|p, word| {
                match word {
                    Word::Ior => interior.ior = p.float()?,
                    Word::Dispersion => interior.dispersion = p.float()?,
                    Word::DispersionSamples => interior.dispersion_samples = p.clamped_count(2..=1000)?,
                    Word::Caustics => interior.caustics = 45.0 * p.float()?,
                    Word::FadeDistance => interior.fade_distance = p.float()?,
                    Word::FadePower => interior.fade_power = p.float()?,
                    Word::FadeColor => interior.fade_color = p.rgb()?,
                    Word::Media => interior.media.push(p.medium()?),
                    Word::Refraction => drop(p.float()?),
                    _ => return Ok(false),
                }
                Ok(true)
            })?;
            Ok(interior)
        })
    }

    #[inline(never)]
    pub(super) fn medium(&mut self) -> Result<Medium> {
        self.block(|p| {
            let declared =
                p.declared(|value| if let Value::Medium(it) = value { Some((**it).clone()) } else { None })?;
            let mut medium = declared.unwrap_or_else(|| {
                let mut medium = Medium::default();
                if p.version < 3.5 {
                    let sampling = &mut medium.sampling;
                    (sampling.method, sampling.intervals) = (MediaMethod::Random, 10);
                    (sampling.min_samples, sampling.max_samples) = (1, 1);
                }
                medium
            });
            p.items(|p, word| p.medium_item(word, &mut medium))?;
            Ok(medium)
        })
    }

    fn medium_item(&mut self, word: Word, medium: &mut Medium) -> Result<bool> {
        let sampling = &mut medium.sampling;
        match word {
            Word::Emission => medium.emission = self.rgb()?,
            Word::Absorption => medium.absorption = self.rgb()?,
            Word::Scattering => self.block(|p| p.scattering(medium))?,
            Word::Density => medium.densities.push(texture::density(self)?),
            Word::Collect => medium.collects_photons = self.switch()?,
            Word::Method => {
                let methods = [MediaMethod::Random, MediaMethod::Even, MediaMethod::Adaptive];
                sampling.method = methods[self.count(1..=3)? as usize - 1];
            }
            Word::Intervals => sampling.intervals = self.count(1..=MOST_SAMPLES)?,
            Word::Samples => {
                sampling.min_samples = self.count(1..=MOST_SAMPLES)?;
                self.comma()?;
                let least = sampling.min_samples;
                sampling.max_samples =
                    if self.starts_number()? { self.clamped_count(least..=MOST_SAMPLES)? } else { least };
            }
            Word::Jitter => sampling.jitter = self.float()?,
            Word::Ratio => sampling.ratio = self.float()?,
            Word::Confidence => sampling.confidence = self.float()?,
            Word::Variance => sampling.variance = self.float()?,
            Word::AaLevel => sampling.aa_level = self.clamped_count(1..=16)?,
            Word::AaThreshold => sampling.aa_threshold = self.float()?,
            _ => return self.apply_transform(word, |by| medium.transform(by)),
        }
        Ok(true)
    }

    fn scattering(&mut self, medium: &mut Medium) -> Result<()> {
        let (kind, mut eccentricity) = (self.count(1..=5)?, 0.0);
        self.comma()?;
        medium.scattering = self.rgb()?;
        self.items(|p, word| {
            match word {
                Word::Eccentricity => eccentricity = p.float()?,
                Word::Extinction => medium.extinction = p.float()?,
                _ => return Ok(false),
            }
            Ok(true)
        })?;
        medium.phase = match kind {
            1 => Phase::Isotropic,
            2 => Phase::MieHazy,
            3 => Phase::MieMurky,
            4 => Phase::Rayleigh,
            _ => Phase::HenyeyGreenstein { eccentricity },
        };
        Ok(())
    }
}

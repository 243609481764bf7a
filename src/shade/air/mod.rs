//! What a ray gains and loses between surfaces, and what it meets beyond them all.

mod fog;
mod glow;
mod intervals;
mod media;
mod rainbow;
mod sky;

use super::{Event, Nesting, Observer, Product, Segment, Term, Tracer};
use crate::math::{Ray, Rgb};
use crate::scene::FogProfile;

impl<O: Observer> Tracer<'_, O> {
    /// Adds the light of the air along the segment, outermost effect first, and dims its throughput for
    /// what lies at `distance`, which may be infinite.
    #[inline(never)]
    pub fn cross_air(&mut self, segment: &mut Segment, distance: f64) {
        let (stage, rules, ray) = (self.stage, self.rules, segment.ray);
        for index in &rules.glowing_lamps {
            let light = &stage.lamps[*index as usize].light;
            let gathered = glow::gathered(light.glow_kind, light.position, &ray, distance);
            let glow = Product::of("I", light.color).times("glow", light.glow).times("∫ density", gathered);
            self.add(Term::Glow, Some(*index), segment.throughput, glow);
        }
        if let Some(clear) = super::model::vrml97::clearness(&rules.models, distance) {
            let fog = Product::of("c_fog", rules.models.fog_color).times("1 − f", 1.0 - clear);
            self.add(Term::Fog, None, segment.throughput, fog);
            self.dim(segment, Term::Fog, Rgb::splat(clear));
        }
        let is_hollow = self.is_hollow(segment.nesting);
        let mut through = Rgb::WHITE;
        for fog in &stage.atmosphere.fogs {
            // POVAFX is older than `hollow`.
            if is_hollow || matches!(fog.profile, FogProfile::Exponential { .. }) {
                let left = fog::clearness(fog, &ray, distance, &stage.globals.noise);
                self.add(
                    Term::Fog,
                    None,
                    segment.throughput,
                    Product::of("c_fog", fog.color.rgb).times("1 − A", 1.0 - left),
                );
                through *= fog::tint(&fog.color) * left;
            }
        }
        self.dim(segment, Term::Fog, through);
        if is_hollow {
            self.cross_media(segment, distance, media::Place::Atmosphere);
            self.cross_rainbows(segment, distance);
            self.cross_media(segment, distance, media::Place::Interiors);
        }
    }

    fn dim(&mut self, segment: &mut Segment, by: Term, through: Rgb) {
        if through != Rgb::WHITE {
            segment.throughput *= through;
            self.observer.note(|| Event::Dimmed { by, through });
        }
    }

    /// Air exists only where every volume around the ray is hollow.
    fn is_hollow(&self, nesting: Nesting) -> bool {
        self.scratch.nestings.iter(nesting).all(|id| self.stage.volume(id).is_hollow)
    }

    /// The share of a lamp's light that the air leaves along a shadow ray.
    #[inline(never)]
    pub(super) fn air_transmittance(&mut self, lamp: u32, ray: &Ray, distance: f64, nesting: Nesting) -> Rgb {
        let (stage, light) = (self.stage, &self.stage.lamps[lamp as usize].light);
        if !light.media_interaction || !self.is_hollow(nesting) {
            return Rgb::WHITE;
        }
        let mut through = self.media_transmittance(ray, distance, nesting, media::Place::Interiors);
        if light.media_attenuation {
            through *= self.media_transmittance(ray, distance, nesting, media::Place::Atmosphere);
            for fog in &stage.atmosphere.fogs {
                through *= fog::tint(&fog.color) * fog::clearness(fog, ray, distance, &stage.globals.noise);
            }
        }
        through
    }
}

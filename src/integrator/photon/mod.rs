//! Photon mapping (Jensen, 1996). Photons are shot from the lights and kept where they land on diffuse
//! surfaces; their density there is the irradiance.
//!
//! The caustic map holds those that came only by mirrors and glass. It is dense, and is read directly. The global
//! map holds those that have bounced diffusely. It is blotchy, so it is read at the end of one more ray from the
//! eye's side, the final gather. Light that comes straight from its source is in neither.

mod caustic;
mod map;
mod source;

pub use caustic::{caustics_as_written, caustics_everywhere};
pub use map::PhotonMap;

use map::Photon;
use rayon::prelude::*;
use source::{Shot, Source};

use super::emitters::Emitters;
use super::path::{Junction, MOST_VERTICES};
use super::survey::{Ball, Survey, first_segment};
use crate::math::{Ray, Rgb};
use crate::scene::{Beam, Flags};
use crate::shade::{Segment, Silent, Tracer, Wants};
use crate::source::{Diagnostic, Result};
use crate::stage::Spot;

/// Photons shot in one piece of work.
const BATCH: u32 = 512;
/// No map holds more.
const MOST_PHOTONS: usize = 8_000_000;
/// The light is worked out in advance at one photon in this many (Christensen, 1999).
const SPARSENESS: usize = 8;

#[derive(Debug)]
pub struct GlobalMap {
    pub photons: PhotonMap,
    /// For the final gather: points that each hold, as their power, the light of both maps around them.
    estimates: Option<PhotonMap>,
    /// Photons are shot at this, and are known only within it.
    region: Ball,
}

impl GlobalMap {
    pub fn new(
        survey: &Survey,
        emitters: &Emitters,
        region: Ball,
        caustics: &PhotonMap,
    ) -> Result<GlobalMap> {
        let (choices, cancel) = (&survey.setup.settings.transport, survey.setup.cancel);
        let (sources, mut photons) = (sources(survey, emitters), vec![]);
        let count = choices.photons.div_ceil(sources.len().max(1) as u32);
        for (sequence, source) in (1 << 31..).zip(&sources) {
            volley(survey, sequence, count, &mut photons, |tracer, landed| {
                if let Some(shot) = source.shoot(tracer, &region) {
                    wander(tracer, &shot, 1.0 / f64::from(count), &region, landed);
                }
            })?;
        }
        let photons = PhotonMap::new(photons, region.center, choices.nearest_photons, None, cancel);
        let estimate = |photon: &Photon| {
            let (point, normal) = (region.center + photon.offset(), photon.normal());
            let light = || photons.light(point, normal) + caustics.light(point, normal);
            Photon::new(photon.offset(), normal, if cancel.is_cancelled() { Rgb::BLACK } else { light() })
        };
        let estimates = choices.final_gather.then(|| {
            let sites = photons.photons.par_iter().step_by(SPARSENESS).map(estimate).collect();
            PhotonMap::new(sites, region.center, 1, Some(photons.radius()), cancel)
        });
        cancel.check().map(|()| GlobalMap { photons, estimates, region })
    }

    pub fn light(&self, spot: &Spot, scatterings: u32, caustics: Option<&PhotonMap>) -> Option<Rgb> {
        let light = |map: &PhotonMap| map.light(spot.point, spot.true_normal);
        match &self.estimates {
            _ if !self.region.contains(spot.point) => None,
            Some(_) if scatterings == 0 => None,
            Some(estimates) => estimates.nearest(spot, None),
            None => Some(light(&self.photons) + caustics.map_or(Rgb::BLACK, light)),
        }
    }
}

/// The lamps that light everything and cast shadows, and the glowing surfaces.
fn sources<'a>(survey: &Survey<'a>, emitters: &'a Emitters) -> Vec<Source<'a>> {
    let lamps = survey.rules.lamp_sets[0].iter().map(|lamp| &survey.setup.stage.lamps[*lamp as usize]);
    let lamps = lamps
        .filter(|lamp| lamp.light.beam != Beam::Shadowless)
        .map(|lamp| Source::Lamp { lamp, spreads: true });
    lamps.chain((!emitters.is_empty()).then_some(Source::Surfaces(emitters))).collect()
}

/// Calls `shoot` this many times, each with the next sample of the sequence, and adds what lands to `photons`.
fn volley(
    survey: &Survey,
    sequence: u32,
    count: u32,
    photons: &mut Vec<Photon>,
    shoot: impl Fn(&mut Tracer<Silent>, &mut Vec<Photon>) + Sync,
) -> Result<()> {
    const ROUND: u32 = 64 * BATCH;
    for first in (0..count).step_by(ROUND as usize) {
        let batches = survey.each((count - first).min(ROUND).div_ceil(BATCH) as usize, |tracer, batch| {
            let (first, mut landed) = (first + batch as u32 * BATCH, vec![]);
            for index in first..count.min(first + BATCH) {
                (tracer.sampler, tracer.wants) = (survey.sampler(sequence, index), Wants::NO_LIGHT);
                shoot(tracer, &mut landed);
            }
            landed
        })?;
        if photons.len() + batches.iter().map(Vec::len).sum::<usize>() > MOST_PHOTONS {
            let hint = "ask for fewer, or for a wider `spacing` in the `photons` block";
            return Err(
                Diagnostic::general(format!("more than {MOST_PHOTONS} photons would be stored")).hint(hint)
            );
        }
        photons.extend(batches.into_iter().flatten());
    }
    Ok(())
}

/// The photon's first ray, and how far it has come already. A lamp's light passes what casts no shadow.
fn launch(tracer: &mut Tracer<Silent>, shot: &Shot) -> Option<(Segment, f64)> {
    let start = shot.window()?;
    let ignores = if shot.lamp.is_some() { Flags::NO_SHADOW } else { Flags::NO_RADIOSITY };
    Some((
        Segment { ignores, ..first_segment(tracer, Ray::new(shot.ray.at(start), shot.ray.direction)) },
        start,
    ))
}

/// Finds the ray's hit, and dims the ray by the air before it.
fn land(tracer: &mut Tracer<Silent>, segment: &mut Segment) -> Option<Spot> {
    let spot = tracer.follow(segment)?;
    if tracer.rules.has_air {
        tracer.cross_air(segment, spot.hit.crossing.t);
    }
    Some(spot)
}

/// Follows a photon until it is absorbed. Russian roulette keeps its power about the same.
fn wander(tracer: &mut Tracer<Silent>, shot: &Shot, share: f64, region: &Ball, landed: &mut Vec<Photon>) {
    let Some((mut segment, mut distance)) = launch(tracer, shot) else { return };
    let mut power = None;
    for _ in 0..MOST_VERTICES {
        let Some(spot) = land(tracer, &mut segment) else { return };
        distance += spot.hit.crossing.t;
        let junction = Junction::shade(tracer, &segment, &spot);
        junction.conserve_energy(tracer);
        if let Some(power) =
            power.filter(|_| !junction.layers(tracer).is_empty() && region.contains(spot.point))
        {
            landed.push(Photon::new(
                spot.point - region.center,
                spot.true_normal,
                segment.throughput * power,
            ));
        }
        let Some(onward) = junction.choose(tracer, Some(0.5)) else { return };
        if onward.density.is_some() {
            power.get_or_insert_with(|| shot.power(distance) * share);
        }
        segment = onward.segment;
    }
}

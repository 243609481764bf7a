//! Photon mapping (Jensen, 1996). Photons are shot from the lights and kept where they land; their density there is
//! the irradiance.
//!
//! The caustic map holds those that came only by mirrors and glass. It is dense, and is read directly. The global
//! map holds those that a surface has scattered. It is blotchy, so it is read at the end of one more ray from the
//! camera's side, the final gather. Light that comes straight from its source is in neither.

mod caustic;
mod emit;
mod map;

pub use caustic::Caustics;

use emit::{Emitted, emit};
use map::{Photon, PhotonMap};
use rayon::prelude::*;

use super::Setup;
use super::path::scatter;
use crate::light::Light;
use crate::math::{Ball, Rgb, Vec2, Vec3};
use crate::source::{Diagnostic, Result};
use crate::stage::SurfacePoint;
use crate::trace::{Context, PathRay, Silent};
use crate::world::{Interaction, MOST_VERTICES, World};

/// Photons shot in one piece of work, and the pieces between two checks of the limit.
const BATCH: u32 = 512;
const ROUND: usize = 256;
const GOLDEN: f64 = std::f64::consts::GOLDEN_RATIO;
/// No map holds more.
const MOST_PHOTONS: usize = 8_000_000;
/// The light is worked out in advance at one photon in this many (Christensen, 1999).
const SPARSENESS: usize = 8;

#[derive(Debug)]
pub struct GlobalMap {
    pub photons: PhotonMap,
    /// For the final gather: points that each hold, as their power, the light of the photons around them.
    estimates: Option<PhotonMap>,
    /// Photons are shot at this, and are known only within it.
    region: Ball,
}

impl GlobalMap {
    pub fn new(setup: &Setup) -> Result<GlobalMap> {
        let (choices, world, region) = (&setup.settings.transport, setup.world, setup.region_of_interest()?);
        let lights: Vec<Light> = emitting(world).collect();
        let count = choices.photons.div_ceil(lights.len().max(1) as u32);
        let photons = shoot(setup, 1 << 31, lights.iter().map(|_| count), |cx, light, u, landed| {
            if let Some(photon) = emit(world, cx, lights[light], &region, u, true) {
                wander(world, cx, &photon, 1.0 / f64::from(count), &region, landed);
            }
        })?;
        let photons = PhotonMap::new(photons, region.center, choices.nearest_photons, None, &world.cancel);
        let estimate = |photon: &Photon| {
            let light = || photons.light(region.center + photon.offset(), photon.normal());
            let light = if world.cancel.is_cancelled() { Rgb::BLACK } else { light() };
            Photon::new(photon.offset(), photon.normal(), Vec3::ZERO, light)
        };
        let estimates = choices.final_gather.then(|| {
            let sites = photons.photons.par_iter().step_by(SPARSENESS).map(estimate).collect();
            PhotonMap::new(sites, region.center, 1, Some(photons.radius()), &world.cancel)
        });
        world.cancel.check().map(|()| GlobalMap { photons, estimates, region })
    }

    /// E/π of the indirect light, at a vertex that `count` others came before.
    pub fn light(&self, hit: &SurfacePoint, count: u32) -> Option<Rgb> {
        match &self.estimates {
            _ if !self.region.contains(hit.point) => None,
            Some(_) if count == 0 => None,
            Some(estimates) => estimates.nearest(hit, None),
            None => Some(self.photons.light(hit.point, hit.true_normal)),
        }
    }
}

/// A light that casts no shadows already shines through everything.
fn emitting(world: &World) -> impl Iterator<Item = Light<'_>> {
    world.lights.all().filter(|light| light.source().is_none_or(|source| source.casts_shadows))
}

/// Shoots volleys of these many photons. `follow` gets each with its volley's number, a sampler of that volley's own
/// sequence, and its point of a Fibonacci lattice, which spreads a known number of points most evenly. Returns all that
/// landed.
fn shoot(
    setup: &Setup,
    first_sequence: u32,
    counts: impl Iterator<Item = u32>,
    follow: impl Fn(&mut Context<Silent>, usize, Vec2, &mut Vec<Photon>) + Sync,
) -> Result<Vec<Photon>> {
    let batches = |(volley, count): (usize, u32)| {
        (0..count).step_by(BATCH as usize).map(move |first| (volley, count, first..count.min(first + BATCH)))
    };
    let (mut batches, mut photons) = (counts.enumerate().flat_map(batches).peekable(), vec![]);
    while batches.peek().is_some() {
        let round: Vec<_> = batches.by_ref().take(ROUND).collect();
        let landed = setup.each(round.len(), |cx, batch| {
            let ((volley, count, indices), mut landed) = (round[batch].clone(), vec![]);
            let sequence = first_sequence.wrapping_add(volley as u32);
            let shift = setup.sampler(!sequence, 0).next_2d();
            for index in indices {
                cx.sampler = setup.sampler(sequence, index);
                let along = f64::from(index);
                let u = Vec2::new((along + shift.x) / f64::from(count), (along * GOLDEN + shift.y).fract());
                follow(cx, volley, u, &mut landed);
            }
            landed
        })?;
        if photons.len() + landed.iter().map(Vec::len).sum::<usize>() > MOST_PHOTONS {
            let hint = "ask for fewer, or for a wider `spacing` in the `photons` block";
            return Err(
                Diagnostic::general(format!("more than {MOST_PHOTONS} photons would be stored")).hint(hint)
            );
        }
        photons.extend(landed.into_iter().flatten());
    }
    Ok(photons)
}

/// Finds the ray's hit, and dims the ray by the media before it.
fn land(world: &World, cx: &mut Context<Silent>, ray: &mut PathRay) -> Option<SurfacePoint> {
    let hit = world.intersect(cx, ray)?;
    world.dim(cx, ray, hit.distance());
    Some(hit)
}

/// Follows a photon until it is absorbed. Russian roulette keeps its power about the same.
fn wander(
    world: &World,
    cx: &mut Context<Silent>,
    photon: &Emitted,
    share: f64,
    region: &Ball,
    landed: &mut Vec<Photon>,
) {
    let (mut ray, mut distance, mut power) = (photon.ray.clone(), photon.distance, None);
    for _ in 0..MOST_VERTICES {
        cx.sampler.next_block();
        let Some(hit) = land(world, cx, &mut ray) else { return };
        let bsdf = world.bsdf(cx, &ray, &hit);
        distance += hit.distance();
        if let Some(power) = power.filter(|_| bsdf.has_diffuse() && region.contains(hit.point)) {
            landed.push(Photon::new(
                hit.point - region.center,
                hit.true_normal,
                bsdf.wo,
                ray.throughput * power,
            ));
        }
        let Some((next, sample)) =
            scatter(world, cx, Interaction { ray: &ray, hit: &hit, bsdf: &bsdf }, Some(0.5))
        else {
            return;
        };
        if sample.pdf.is_some() {
            power.get_or_insert_with(|| photon.power(hit.part, distance, world) * share);
        }
        ray = PathRay { throughput: next.throughput / sample.radiance_scale, ..next };
    }
}

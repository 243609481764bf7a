//! Light that a method has worked out before the first pixel. It is held as E/π, the mean of the light that
//! arrives, so that a surface of albedo ρ shows ρ · E/π.

use std::sync::Arc;

use super::cache::Cache;
use super::photon::{GlobalMap, PhotonMap};
use super::radiosity::Solution;
use super::survey::Footprint;
use crate::math::Rgb;
use crate::scene::Flags;
use crate::shade::{Observer, Product, Segment, Term, Tracer};
use crate::source::{Cancel, Diagnostic};
use crate::stage::Spot;

#[derive(Debug, Default)]
pub struct Stored {
    pub caustics: Option<PhotonMap>,
    pub diffuse: Option<Diffuse>,
    /// What the method could not handle.
    pub notes: Vec<Diagnostic>,
}

/// Light that has bounced off diffuse surfaces.
#[derive(Debug)]
pub enum Diffuse {
    Cache(Cache),
    Photons(GlobalMap),
    Patches(Arc<Solution>),
}

impl Stored {
    #[inline]
    pub fn is_some(&self) -> bool {
        self.caustics.is_some() || self.diffuse.is_some()
    }

    /// All the light that arrives other than straight from its source, if that is known here.
    pub fn indirect(&self, spot: &Spot, scatterings: u32) -> Option<Rgb> {
        match self.diffuse.as_ref()? {
            Diffuse::Cache(cache) => cache.light(spot, spot.normal, 1.0),
            Diffuse::Photons(map) => map.light(spot, scatterings, self.caustics.as_ref()),
            Diffuse::Patches(solution) => solution.light(spot),
        }
    }

    pub fn add_caustics<O: Observer>(&self, tracer: &mut Tracer<O>, spot: &Spot, first_layer: usize) {
        let flags = tracer.stage.geometry.parts[spot.hit.part as usize].flags;
        let Some(map) = self.caustics.as_ref().filter(|_| !flags.contains(Flags::PHOTON_COLLECT_OFF)) else {
            return;
        };
        let light = map.light(spot.point, spot.true_normal);
        for index in (first_layer..tracer.scratch.gathers.len()).filter(|_| !light.is_black()) {
            let layer = &tracer.scratch.gathers[index];
            let (albedo, throughput) = (layer.lobes().map(|lobe| lobe.1).sum(), layer.throughput);
            tracer.add(Term::Caustic, None, throughput, Product::of("ρ", albedo).tint("E/π", light));
        }
    }

    /// Leaves only photons, and so few that a picture of this many pixels shows them one by one.
    pub fn keep_photons_to_draw(&mut self, pixels: usize, cancel: &Cancel) {
        self.diffuse.take_if(|diffuse| !matches!(diffuse, Diffuse::Photons(_)));
        if let Some(Diffuse::Photons(map)) = &mut self.diffuse {
            map.photons.thin(pixels / 8, cancel);
        }
        if let Some(map) = &mut self.caustics {
            map.thin(pixels / 32, cancel);
        }
    }

    /// Shows what is stored: photons and cache points as dots on a dark model, and patches in flat colours.
    pub fn draw<O: Observer>(&self, tracer: &mut Tracer<O>, eye: &Segment, footprint: &Footprint) {
        let Some(spot) = tracer.follow(eye) else { return };
        let pixel = footprint.at(spot.point);
        let caustic = || self.caustics.as_ref()?.dot(&spot, 0.7 * pixel);
        let mark = match &self.diffuse {
            Some(Diffuse::Cache(cache)) => cache.dot(&spot, pixel),
            Some(Diffuse::Photons(map)) => {
                caustic().or_else(|| Some(map.photons.dot(&spot, 0.7 * pixel)? * 0.3))
            }
            Some(Diffuse::Patches(solution)) => solution.draw(&spot, pixel),
            None => caustic(),
        };
        let model = Rgb::splat(0.005 - 0.03 * spot.normal.dot(spot.direction));
        tracer.add(Term::Drawing, None, Rgb::WHITE, Product::of("mark", mark.unwrap_or(model)));
    }
}

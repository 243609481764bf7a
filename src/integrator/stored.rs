//! Light that a method has worked out before the first pixel, with which it cuts the path tracer's paths short.
//! It is held as E/π, the mean of the light that arrives, so that a surface of albedo ρ shows ρ · E/π.

use std::sync::Arc;

use super::cache::Cache;
use super::path::PathTracer;
use super::photon::{Caustics, GlobalMap};
use super::prepass::Footprint;
use super::radiosity::Solution;
use crate::material::{Bsdf, Bxdf};
use crate::math::Rgb;
use crate::source::Cancel;
use crate::stage::SurfacePoint;
use crate::term::{Product, Term};
use crate::trace::{Context, Observer, PathRay};
use crate::world::{Interaction, World};

#[derive(Debug, Default)]
pub struct Stored {
    pub caustics: Option<Caustics>,
    pub indirect: Option<Indirect>,
}

/// Light that has bounced off other surfaces.
#[derive(Debug)]
pub enum Indirect {
    Cache(Cache),
    Photons(GlobalMap),
    Patches(Arc<Solution>),
}

impl Stored {
    /// Whether the caustic map holds the light of lights with a size too.
    #[inline]
    pub fn has_all_caustics(&self) -> bool {
        self.caustics.as_ref().is_some_and(|caustics| caustics.has_every_light)
    }

    /// The caustics at a vertex that `count` others came before. If its indirect light is stored too, this lights the
    /// diffuse lobes in full and takes them out of the BSDF, so that the path follows only the rest.
    #[inline]
    pub fn light<O: Observer>(
        &self,
        paths: &PathTracer,
        world: &World,
        cx: &mut Context<O>,
        (ray, hit, bsdf): (&PathRay, &SurfacePoint, &mut Bsdf),
        count: u32,
    ) -> Rgb {
        let mut sum = self
            .caustics
            .as_ref()
            .map_or(Rgb::BLACK, |caustics| caustics.reflected(cx, Interaction { ray, hit, bsdf }, count));
        let indirect =
            self.indirect.as_ref().filter(|_| bsdf.has_diffuse()).and_then(|stored| match stored {
                Indirect::Cache(cache) => cache.light(hit, hit.normal, 1.0),
                Indirect::Photons(map) => map.light(hit, count),
                Indirect::Patches(solution) => solution.light(hit),
            });
        if let Some(indirect) = indirect {
            let diffuse = Interaction { ray, hit, bsdf: &bsdf.take_diffuse() };
            sum += paths.direct_light(world, cx, diffuse);
            sum += diffusely_reflected(cx, diffuse, Term::Indirect, indirect);
        }
        sum
    }

    /// Leaves only photons, and so few that a picture of this many pixels shows them one by one.
    pub fn keep_photons_to_draw(&mut self, pixels: usize, cancel: &Cancel) {
        self.indirect.take_if(|indirect| !matches!(indirect, Indirect::Photons(_)));
        if let Some(Indirect::Photons(map)) = &mut self.indirect {
            map.photons.thin(pixels / 8, cancel);
        }
        if let Some(caustics) = &mut self.caustics {
            caustics.map.thin(pixels / 32, cancel);
        }
    }

    /// Shows what is stored: photons and cache points as dots on a dark model, and patches in flat colours.
    pub fn draw<O: Observer>(
        &self,
        world: &World,
        cx: &mut Context<O>,
        ray: &PathRay,
        footprint: &Footprint,
    ) -> Rgb {
        let Some(hit) = world.intersect(cx, ray) else { return Rgb::BLACK };
        let pixel = footprint.at(hit.point);
        let caustic = || self.caustics.as_ref()?.map.dot(&hit, 0.7 * pixel);
        let mark = match &self.indirect {
            Some(Indirect::Cache(cache)) => cache.dot(&hit, pixel),
            Some(Indirect::Photons(map)) => {
                caustic().or_else(|| Some(map.photons.dot(&hit, 0.7 * pixel)? * 0.3))
            }
            Some(Indirect::Patches(solution)) => solution.draw(&hit, pixel),
            None => caustic(),
        };
        let model = Rgb::splat(0.005 - 0.03 * hit.normal.dot(hit.direction));
        cx.term(ray, Term::Drawing, Product::of("mark", mark.unwrap_or(model)))
    }
}

/// ρ · E/π for each diffuse lobe.
pub fn diffusely_reflected<O: Observer>(
    cx: &mut Context<O>,
    Interaction { ray, bsdf, .. }: Interaction,
    term: Term,
    light: Rgb,
) -> Rgb {
    let mut sum = Rgb::BLACK;
    for (index, layer) in bsdf.layers.iter().enumerate() {
        for lobe in layer.diffuse() {
            let albedo = lobe.albedo(&layer.at, bsdf.wo) * layer.share * bsdf.scale;
            sum += cx.term(ray, term.of_layer(index), Product::of("ρ", albedo).tint("E/π", light));
        }
    }
    sum
}

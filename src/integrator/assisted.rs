//! Whitted's ray tracing with the help that a scene's `radiosity` and `photons` blocks ask for: an irradiance
//! cache and a caustic map, in POV-Ray's units and within its limits.

use super::cache::{Cache, Quality};
use super::emitters::Emitters;
use super::path::Path;
use super::photon::caustics_as_written;
use super::stored::{Diffuse, Stored};
use super::survey::Survey;
use super::{Setup, whitted};
use crate::math::Rgb;
use crate::sampling::Sampler;
use crate::scene::Radiosity;
use crate::scene::settings::Transport;
use crate::shade::{Observer, OpaqueToLamps, Product, Rules, Segment, Silent, Term, Tracer};
use crate::source::Result;
use crate::stage::Spot;

/// The rays of a hit that no point of the cache covers, if the scene does not ask for fewer.
const STOPGAP_RAYS: f64 = 32.0;

#[derive(Debug)]
pub struct Assisted {
    pub stored: Stored,
    /// How the cache's rays are followed.
    gathering: Option<(Path, Radiosity)>,
}

impl Assisted {
    pub fn prepare(setup: &Setup, rules: &mut Rules) -> Result<Option<Assisted>> {
        let globals = &setup.stage.globals;
        if rules.quality < 9 || globals.radiosity.is_none() && globals.photons.is_none() {
            return Ok(None);
        }
        rules.gathers = true;
        rules.uses_ambient &= globals.radiosity.as_ref().is_none_or(|wishes| wishes.keeps_ambient);
        if globals.photons.is_some() {
            rules.opaque_to_lamps = OpaqueToLamps::PhotonTargets;
        }
        let (survey, mut stored) =
            (Survey { setup, rules: &Rules { isolates: false, ..rules.clone() } }, Stored::default());
        if let Some(wishes) = &globals.photons {
            stored.caustics = Some(caustics_as_written(&survey, wishes, &survey.scene_of_interest()?)?);
        }
        let gathering = globals.radiosity.clone().map(|wishes| {
            let path = Path::new(Emitters::default(), &Transport::default());
            (
                Path {
                    bounces: [0, wishes.recursion_limit],
                    gain: wishes.brightness,
                    crosses_media: wishes.media,
                    ..path
                },
                wishes,
            )
        });
        if let Some((path, wishes)) = &gathering {
            let quality = Quality {
                rays: wishes.count.max(1),
                error: wishes.error_bound.min(1.0),
                reuse: [wishes.minimum_reuse, wishes.maximum_reuse],
                brightest: wishes.max_sample.filter(|most| *most > 0.0).unwrap_or(f64::INFINITY),
            };
            Cache::fill(&survey, path, &mut stored, quality)?;
        }
        Ok(Some(Assisted { stored, gathering }))
    }

    #[inline(never)]
    pub fn trace<O: Observer>(&self, tracer: &mut Tracer<O>, eye: Segment) {
        whitted::walk(tracer, eye, |tracer, segment, spot| {
            if !tracer.scratch.gathers.is_empty() {
                self.stored.add_caustics(tracer, spot, 0);
                self.add_indirect(tracer, segment, spot);
                tracer.scratch.gathers.clear();
            }
        });
    }

    fn add_indirect<O: Observer>(&self, tracer: &mut Tracer<O>, segment: &Segment, spot: &Spot) {
        let (Some((path, wishes)), Some(Diffuse::Cache(cache))) = (&self.gathering, &self.stored.diffuse)
        else {
            return;
        };
        let mut stopgap = None;
        for index in 0..tracer.scratch.gathers.len() {
            let layer = &tracer.scratch.gathers[index];
            let (albedo, throughput) = (layer.albedo, layer.throughput);
            let normal = if wishes.normal { layer.normal } else { spot.normal };
            let light = cache.light(spot, normal, 1.0).unwrap_or_else(|| {
                let gather = |aside: &mut Tracer<Silent>| {
                    let rays = cache.quality.rays.min((STOPGAP_RAYS * segment.weight).ceil() as u32).max(1);
                    let sequence = (aside.sampler.next() * f64::from(u32::MAX)) as u32;
                    let (samples, sampler) =
                        ((0..rays).map(|index| Sampler::sobol(0, sequence, index)), aside.sampler);
                    let record = cache.gather(aside, (path, &self.stored), segment, spot, samples);
                    aside.sampler = sampler;
                    record
                };
                stopgap.get_or_insert_with(|| tracer.unobserved(&mut Silent, gather)).light(normal)
            });
            let light = light.lerp(Rgb::splat(light.grey()), wishes.gray_threshold);
            let term =
                Product::of("ρ", albedo).tint("E/π", light).times_unless_one("brightness", wishes.brightness);
            tracer.add(Term::Indirect, None, throughput, term);
        }
    }
}

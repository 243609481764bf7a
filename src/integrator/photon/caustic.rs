//! The caustic map. Photons are aimed at each mirror and glass object in turn, and count only if that object is
//! the first that turns them. They split at every surface, and into colours where there is dispersion.

use std::ops::Range;
use std::sync::Arc;

use super::{Emitted, Photon, PhotonMap, emit, emitting, land, shoot};
use crate::integrator::Setup;
use crate::integrator::stored::diffusely_reflected;
use crate::light::Light;
use crate::material::{Bxdf, RayKind};
use crate::math::{Ball, Bounds, PI, Rgb, Vec3, max, min, pow, square};
use crate::scene::{Flags, Layer, LightPhotons, PhotonAmount, Photons};
use crate::source::{Cancel, Diagnostic, Result};
use crate::stage::{Stage, SurfacePoint};
use crate::term::{Product, Term};
use crate::trace::{Context, Observer, PathRay, Silent};
use crate::world::{Interaction, World, shadow};

/// No more are shot for a scene's `photons` block.
const MOST_SHOTS: f64 = 1e8;
/// The coarse map has one photon in this many, and an estimate takes so few of them.
const SPARSENESS: usize = 37;
const FEW_NEAREST: u32 = 6;

#[derive(Debug)]
pub struct Caustics {
    pub map: PhotonMap,
    /// For all but a path's first vertex. It is quicker to search, and its blur keeps a sharp caustic from showing
    /// as bright specks on the surfaces that it lights.
    coarse: PhotonMap,
    pub in_media: Option<Arc<PhotonMap>>,
    /// Otherwise it holds only the light of lights that have no size.
    pub has_every_light: bool,
}

struct Target {
    parts: Range<u32>,
    bounds: Bounds,
    /// The photons that it gets, for a spacing of 1.
    demand: f64,
}

/// The photons from one light to one target.
struct Volley<'a> {
    light: Light<'a>,
    target: &'a Target,
    /// The light's part in POV-Ray's switches. Without them every photon goes on.
    switches: Option<LightPhotons>,
}

/// How a photon is followed.
#[derive(Clone, Copy)]
struct Flight {
    max_depth: u32,
    cutoff: f64,
    /// The most photons that it leaves in one stretch of media, and the least distance between them.
    media_steps: u32,
    media_spacing: f64,
    /// Photons are kept by their offset from its centre. A stretch of media ends when it is well past it.
    region: Ball,
}

/// The top-level objects with a part that `spacing` gives a factor for. Vast ones that reach into the region
/// are cut to it.
fn targets(stage: &Stage, region: &Ball, spacing: impl Fn(u32) -> Option<f64>) -> Vec<Target> {
    let around = Bounds::new(region.center, region.center).padded(region.radius);
    let target = |(parts, bounds): (Range<u32>, Bounds)| {
        let spacing = parts.clone().find_map(&spacing)?;
        let is_vast = !bounds.is_finite() || bounds.size().max_element() > 4.0 * around.size().x;
        let near = bounds.intersection(&around);
        let bounds = if is_vast && !(near.is_empty() && bounds.is_finite()) { near } else { bounds };
        let demand = PI * square(Ball::around(&bounds).radius / spacing);
        (!bounds.is_empty() && demand > 0.0).then_some(Target { parts, bounds, demand })
    };
    stage.geometry.objects().filter_map(target).collect()
}

impl Caustics {
    /// No path can hit a light that has no size, so path tracing needs photons for those.
    pub fn of_point_lights(setup: &Setup) -> Result<Option<Caustics>> {
        Caustics::physical(setup, emitting(setup.world).filter(|light| !light.has_size()).collect(), false)
    }

    pub fn of_every_light(setup: &Setup) -> Result<Option<Caustics>> {
        Caustics::physical(setup, emitting(setup.world).collect(), true)
    }

    /// Aims at everything that mirrors or refracts. `None` if there is nothing of the kind.
    fn physical(setup: &Setup, lights: Vec<Light>, has_every_light: bool) -> Result<Option<Caustics>> {
        let (stage, choices) = (&*setup.world.stage, &setup.settings.transport);
        let turns_light = |part: u32| {
            let (volume, is_clear) = (stage.volume_of(part), !stage.geometry.parts[part as usize].is_opaque);
            let bends = is_clear
                && (volume.ior != 1.0 || volume.interior.dispersion != 1.0 || stage.globals.surfaces_only);
            stage.any_layer(part, |layer: &Layer| {
                setup.world.materials.of(stage, part, layer).has_delta_lobe(bends)
            })
        };
        if lights.is_empty() || !(0..stage.geometry.parts.len() as u32).any(turns_light) {
            return Ok(None);
        }
        let region = setup.region_of_interest()?;
        let mut targets = targets(stage, &region, |part| turns_light(part).then_some(1.0));
        // Half of the photons go by size. The rest go evenly, so that a shiny floor cannot starve a glass ball.
        let mean = targets.iter().map(|target| target.demand).sum::<f64>() / targets.len() as f64;
        targets.iter_mut().for_each(|target| target.demand += mean);
        let pairs = |light| targets.iter().map(move |target| Volley { light, target, switches: None });
        let volleys: Vec<Volley> = lights.into_iter().flat_map(pairs).collect();
        let flight = Flight { max_depth: 16, cutoff: 0.004, media_steps: 0, media_spacing: 1.0, region };
        let photons = fire(setup, flight, &volleys, PhotonAmount::Count(choices.photons))?;
        let caustics =
            Caustics::new(photons, region.center, choices.nearest_photons, None, &setup.world.cancel);
        Ok(Some(Caustics { has_every_light, ..caustics }))
    }

    fn new(
        photons: Vec<Photon>,
        origin: Vec3,
        nearest: u32,
        radius: Option<f64>,
        cancel: &Cancel,
    ) -> Caustics {
        let map = PhotonMap::new(photons, origin, nearest, radius, cancel);
        // Neighbours in the tree are neighbours in space, so one photon can take the power of a run of them.
        let merged = |run: &[Photon]| {
            let one = &run[run.len() / 2];
            Photon::new(one.offset(), one.normal(), one.wi(), run.iter().map(Photon::power).sum())
        };
        let few = map.photons.chunks(SPARSENESS).map(merged).collect();
        Caustics {
            coarse: PhotonMap::new(few, origin, FEW_NEAREST, None, cancel),
            map,
            in_media: None,
            has_every_light: false,
        }
    }

    /// For a scene's `photons` blocks.
    pub fn as_written(setup: &Setup, block: &Photons) -> Result<Caustics> {
        let (world, region) = (setup.world, setup.region_of_interest()?);
        let targets = targets(&world.stage, &region, |part| world.stage.appearance(part).photon_target());
        let mut volleys = vec![];
        for source in world.lights.sources.iter().filter(|source| source.casts_shadows) {
            let is_wanted = |target: &&Target| {
                let mut flags =
                    target.parts.clone().map(|part| world.stage.geometry.parts[part as usize].flags);
                flags.any(|flags| source.photons.reflects_off(flags) || source.photons.refracts_in(flags))
            };
            let volley = |target| Volley { light: source.as_light(), target, switches: Some(source.photons) };
            volleys.extend(targets.iter().filter(is_wanted).map(volley));
        }
        let (max_depth, cutoff) =
            (block.max_depth.unwrap_or(world.max_depth), block.cutoff.unwrap_or(world.cutoff));
        let flight = Flight {
            max_depth,
            cutoff,
            media_steps: block.media_steps,
            media_spacing: block.media_spacing,
            region,
        };
        let mut photons = fire(setup, flight, &volleys, block.amount)?;
        let in_media: Vec<Photon> = photons.extract_if(.., |photon| photon.normal() == Vec3::ZERO).collect();
        let (nearest, radius) =
            ((block.gather[0] + block.gather[1]) / 2, block.radius.filter(|radius| *radius > 0.0));
        let in_media = (!in_media.is_empty())
            .then(|| PhotonMap::new(in_media, region.center, nearest, None, &world.cancel).into());
        Ok(Caustics { in_media, ..Caustics::new(photons, region.center, nearest, radius, &world.cancel) })
    }

    /// What a BSDF passes on of the photons around a vertex that `count` others came before.
    #[inline(never)]
    pub fn reflected<O: Observer>(&self, cx: &mut Context<O>, at: Interaction, count: u32) -> Rgb {
        let Interaction { ray, hit, bsdf } = at;
        let map = if count == 0 { &self.map } else { &self.coarse };
        let (mut even, mut glossy) = (Rgb::BLACK, Rgb::BLACK);
        let is_lit_behind = bsdf.layers.iter().any(|layer| layer.material.is_lit_behind);
        for &side in if is_lit_behind { &[1.0, -1.0][..] } else { &[1.0] } {
            map.gather(hit.point, hit.true_normal * side, |photon, light| {
                even += light * max(side, 0.0);
                for layer in bsdf.layers.iter().filter(|layer| !layer.glossy().is_empty()) {
                    // The photons' density holds N·L already.
                    let (wi, share) = (photon.wi(), layer.share * bsdf.scale);
                    let f: Rgb = layer.glossy().iter().map(|lobe| lobe.value(&layer.at, bsdf.wo, wi)).sum();
                    glossy += light * share * f / max(layer.at.normal.dot(wi).abs(), 0.05);
                }
            });
        }
        let mut sum = if even.is_black() { even } else { diffusely_reflected(cx, at, Term::Caustic, even) };
        if !glossy.is_black() {
            sum += cx.term(ray, Term::Caustic, Product::of("Σ f Φ/πr²", glossy));
        }
        sum
    }
}

fn fire(setup: &Setup, mut flight: Flight, volleys: &[Volley], amount: PhotonAmount) -> Result<Vec<Photon>> {
    let demand: f64 = volleys.iter().map(|volley| volley.target.demand).sum();
    let density = match amount {
        PhotonAmount::Spacing(spacing) => 1.0 / square(spacing),
        PhotonAmount::Count(count) => f64::from(count) / demand,
    };
    if demand * density > MOST_SHOTS {
        let hint = "ask for a lower `count` or a wider `spacing` in the `photons` block";
        return Err(Diagnostic::general(format!("more than {MOST_SHOTS} photons would be shot")).hint(hint));
    }
    let (mut world, count) =
        (setup.world.clone(), |volley: &Volley| (volley.target.demand * density).ceil() as u32);
    (world.max_depth, world.cutoff) = (flight.max_depth, flight.cutoff);
    flight.media_spacing /= density.sqrt();
    shoot(setup, 0, volleys.iter().map(count), |cx, volley, u, landed| {
        let volley = &volleys[volley];
        let (bounds, spreads) = (&volley.target.bounds, volley.switches.is_none_or(|switches| switches.area));
        let meets_box = |photon: &Emitted| bounds.clip(&photon.ray.ray, 0.0, f64::INFINITY).is_some();
        if let Some(photon) =
            emit(&world, cx, volley.light, &Ball::around(bounds), u, spreads).filter(meets_box)
        {
            volley.follow(&world, cx, &photon, 1.0 / f64::from(count(volley)), &flight, landed);
        }
    })
}

impl Flight {
    /// Leaves photons along a ray, as far as its hit, if it is in a medium that collects them. `power` is that of the
    /// photon after a distance, before anything dims it.
    fn through_media(
        &self,
        world: &World,
        cx: &mut Context<Silent>,
        ray: &PathRay,
        hit: Option<&SurfacePoint>,
        power: &dyn Fn(f64) -> Rgb,
        landed: &mut Vec<Photon>,
    ) {
        if !world.media.as_ref().is_some_and(|media| media.collects_photons(&ray.volumes)) {
            return;
        }
        let reach = 2.0 * (self.region.radius + ray.ray.origin.distance(self.region.center));
        let length = min(hit.map_or(f64::INFINITY, SurfacePoint::distance), reach);
        let mut end = PathRay { throughput: Rgb::WHITE, ..ray.clone() };
        world.dim(cx, &mut end, length);
        let (steps, shift) =
            (((length / self.media_spacing).ceil() as u32).clamp(1, self.media_steps), cx.sampler.next());
        landed.extend((0..steps).map(|step| {
            let share = (f64::from(step) + shift) / f64::from(steps);
            let left = ray.throughput * end.throughput.map(|left| pow(left, share));
            let stored = power(length * share) * left * (length / f64::from(steps));
            Photon::new(
                ray.ray.at(length * share) - self.region.center,
                Vec3::ZERO,
                -ray.ray.direction,
                stored,
            )
        }));
    }
}

impl Volley<'_> {
    fn follow(
        &self,
        world: &World,
        cx: &mut Context<Silent>,
        photon: &Emitted,
        share: f64,
        flight: &Flight,
        landed: &mut Vec<Photon>,
    ) {
        // Each ray that waits, with how far the photon has come before it.
        let mut pending = smallvec::SmallVec::<[_; 8]>::from_iter([(photon.ray.clone(), photon.distance)]);
        while let Some((mut ray, before)) = pending.pop().filter(|_| !world.cancel.is_cancelled()) {
            let (start, hit) = (ray.clone(), land(world, cx, &mut ray));
            // Shadow rays bring the light that has not yet met the target.
            if flight.media_steps > 0 && ray.kind != RayKind::Camera {
                let power = |along: f64| photon.power(self.target.parts.start, before + along, world) * share;
                flight.through_media(world, cx, &start, hit.as_ref(), &power, landed);
            }
            let Some(hit) = hit else { continue };
            let (distance, flags) =
                (before + hit.distance(), world.stage.geometry.parts[hit.part as usize].flags);
            let (is_first, is_target) = (ray.kind == RayKind::Camera, self.target.parts.contains(&hit.part));
            let own = world.stage.appearance(hit.part).volume;
            if self.switches.is_some() && is_first && !is_target {
                if flags.contains(Flags::PHOTON_PASS_THROUGH) {
                    ray.throughput *= shadow::pigments_filter(world, &hit, &ray.volumes);
                    ray.volumes.cross(own);
                    pending.push((PathRay { ray: hit.spawn(hit.direction), ..ray }, distance));
                }
                continue;
            }
            let bsdf = world.bsdf(cx, &ray, &hit);
            // Shadow rays bring the light that nothing has turned, except through POV-Ray's targets.
            let is_kept = match self.switches {
                Some(_) => !is_first && bsdf.has_diffuse() && !flags.contains(Flags::PHOTON_COLLECT_OFF),
                None => ray.level > 1 && bsdf.has_lobes(),
            };
            let power = if is_kept {
                ray.throughput * photon.power(hit.part, distance, world) * share
            } else {
                Rgb::BLACK
            };
            landed.extend(
                (!power.is_black())
                    .then(|| Photon::new(hit.point - flight.region.center, hit.true_normal, bsdf.wo, power)),
            );
            for delta in &bsdf.specular {
                let goes_on = match (self.switches, delta.kind) {
                    (None, kind) => kind == RayKind::Straight || ray.level > 1 || is_target,
                    // Total internal reflection belongs to refraction.
                    (Some(on), RayKind::Mirror) => {
                        on.reflects_off(flags) || ray.volumes.contains(own) && on.refracts_in(flags)
                    }
                    (Some(on), _) => on.refracts_in(flags),
                };
                if goes_on
                    && let Some(next) =
                        world.spawn(cx, Interaction { ray: &ray, hit: &hit, bsdf: &bsdf }, delta)
                {
                    pending.push((
                        PathRay { throughput: next.throughput / delta.radiance_scale, ..next },
                        distance,
                    ));
                }
            }
        }
    }
}

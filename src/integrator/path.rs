//! Path tracing (Kajiya, 1986) solves the rendering equation,
//!
//! L(V) = L_e + ∫ f(L, V) · L_in(L) · |N·L| dω,
//!
//! with one random path for each sample. At each vertex it samples the BSDF for a direction, and multiplies the path's
//! throughput by f · |N·L| / pdf.
//!
//! It also samples each light there, with a shadow ray (next-event estimation). So a light that has a size can be
//! found in two ways. Multiple importance sampling counts each by Veach's power heuristic,
//! w = p² / (p_light² + p_BSDF²), or by his balance heuristic, w = p / (p_light + p_BSDF). The two weights add up to 1,
//! and the likelier way prevails.

use std::ops::RangeInclusive;

use super::stored::Stored;
use crate::light::{Emitted, Light};
use crate::material::{Bsdf, BsdfSample, RayKind};
use crate::math::{Rgb, Vec2, Vec3, min, square};
use crate::scene::Integrand;
use crate::scene::settings::{Heuristic, Transport};
use crate::stage::SurfacePoint;
use crate::term::{Label, Product, Term};
use crate::trace::{Context, Observer, PathRay, Radiance, RayEvent};
use crate::world::{Interaction, MOST_VERTICES, World, shadow};

/// Paths are ended by chance once their throughput is below this.
pub const ROULETTE: f64 = 0.4;
/// Without roulette, they end when it is below this.
const NOTHING: f64 = 1e-6;

#[derive(Debug)]
pub struct PathTracer {
    /// Light that has bounced this many times counts. 0 is direct light.
    pub bounces: Bounces,
    strategy: Strategy,
    has_roulette: bool,
    /// No path has more rays.
    longest: u32,
    /// Past its last bounce, a path still follows mirrors and glass to a light.
    finds_caustics: bool,
    /// Light that was worked out before the first pixel: caustics, and what the other global methods store.
    pub stored: Stored,
}

pub type Bounces = RangeInclusive<u32>;

/// How a light that has a size is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Strategy {
    Both(Heuristic),
    LightSampling,
    BsdfSampling,
    /// The mistake of counting both in full.
    Twice,
}

/// What a path remembers of the last vertex that scattered it. Mirrors and glass do not count.
#[derive(Clone, Copy, Debug)]
pub struct Vertex {
    point: Vec3,
    part: u32,
    /// The vertices so far that scattered it.
    count: u32,
    /// The density of the direction, unless a mirror or glass has turned the path since.
    pdf: Option<f64>,
    /// How far the path has come since.
    distance: f64,
}

impl PathTracer {
    pub fn new(choices: &Transport) -> PathTracer {
        let strategy = match (choices.light_sampling, choices.mis) {
            (false, _) => Strategy::BsdfSampling,
            (true, false) => Strategy::LightSampling,
            (true, true) => Strategy::Both(choices.heuristic),
        };
        let bounces = choices.only_bounce.map_or(0..=choices.bounces.unwrap_or(u32::MAX), |only| only..=only);
        let (has_roulette, stored) = (choices.roulette, Stored::default());
        PathTracer { bounces, strategy, has_roulette, longest: u32::MAX, finds_caustics: true, stored }
    }

    pub fn limited_to(self, integrand: Integrand) -> PathTracer {
        match integrand {
            Integrand::PathsUpTo(longest) => PathTracer { longest, ..self },
            Integrand::NoCaustics => PathTracer { finds_caustics: false, ..self },
            _ => self,
        }
    }

    pub fn count_lights_twice(&mut self) {
        self.strategy = Strategy::Twice;
    }

    pub fn trace<O: Observer>(&self, world: &World, cx: &mut Context<O>, ray: PathRay) -> Radiance {
        let hit = world.intersect(cx, &ray);
        self.follow(world, cx, (ray, hit), None, &self.bounces)
    }

    /// The light that a ray brings back from its hit, of all that has bounced a `wanted` number of times.
    #[inline(never)]
    pub fn follow<O: Observer>(
        &self,
        world: &World,
        cx: &mut Context<O>,
        (mut ray, mut hit): (PathRay, Option<SurfacePoint>),
        mut last: Option<Vertex>,
        wanted: &Bounces,
    ) -> Radiance {
        let mut radiance = Radiance::default();
        for _ in 0..MOST_VERTICES {
            cx.sampler.next_block();
            let (count, distance) =
                (last.map_or(0, |it| it.count), hit.map_or(f64::INFINITY, |it| it.distance()));

            // The light that the ray finds is direct light for the last vertex.
            let is_found_wanted = wanted.contains(&count.saturating_sub(1));
            if is_found_wanted {
                radiance += self.area_lights_hit(world, cx, &ray, distance, last);
                radiance += world.cross_media(cx, &mut ray, hit.as_ref());
            } else {
                world.dim(cx, &mut ray, distance);
            }
            let Some(point) = &hit else {
                let weight =
                    self.weight_of_hit(cx, Light::Environment(&world.lights.environment), &ray, None, last);
                if is_found_wanted && weight > 0.0 {
                    radiance += world.environment(cx, &ray, weight);
                }
                break;
            };
            let mut bsdf = Bsdf::empty(point);
            world.add_lobes(cx, &ray, point, &mut bsdf);
            if is_found_wanted {
                bsdf.emission(|label, emission| {
                    let weight = self.weight_of_hit(
                        cx,
                        Light::Surfaces(&world.lights.surfaces),
                        &ray,
                        Some(point),
                        last,
                    );
                    radiance += cx.term(&ray, label, emission.times_unless_one("w_MIS", weight));
                });
            }

            if ray.level >= self.longest {
                break;
            }

            // Light that leaves a translucent surface may have entered it somewhere else.
            let entry = world
                .materials
                .has_subsurface
                .then(|| world.under_surface(cx, &ray, point, &mut bsdf))
                .flatten();
            let point = entry.as_ref().unwrap_or(point);

            // The light that reaches this vertex directly.
            if wanted.contains(&count) && bsdf.has_lobes() {
                radiance += self.stored.light(self, world, cx, (&ray, point, &mut bsdf), count);
                radiance += self.sample_lights(world, cx, Interaction { ray: &ray, hit: point, bsdf: &bsdf });
            } else if count > *wanted.end() {
                if !self.finds_caustics {
                    break;
                }
                bsdf.keep_specular();
            }

            // The next ray.
            let roulette = (self.has_roulette && count > 0).then_some(ROULETTE);
            let at = Interaction { ray: &ray, hit: point, bsdf: &bsdf };
            let Some((next, sample)) = scatter(world, cx, at, roulette) else { break };
            last = match next.kind {
                RayKind::Scattered => Some(Vertex::new(point, count + 1, sample.pdf)),
                kind => last.map(|it| it.continued(distance, kind)),
            };
            (hit, ray) = (world.intersect(cx, &next), next);
        }
        radiance
    }

    /// Next-event estimation: f · |N·L| · L_e / p_light, for one sample of each light.
    #[inline]
    pub fn sample_lights<O: Observer>(&self, world: &World, cx: &mut Context<O>, at: Interaction) -> Rgb {
        let (Interaction { ray, hit, bsdf }, mut sum) = (at, Rgb::BLACK);
        for light in world.lights.at(hit.part).filter(|_| bsdf.has_lobes()) {
            let u = if let Light::Point(_) = light { Default::default() } else { cx.sampler.next_2d() };
            let Some(sample) = light.sample(hit.point, u) else { continue };
            if let Emitted::Source(source, incidence) = sample.emitted {
                cx.note(ray, || RayEvent::Light { light: source.index, incidence });
            }
            let weight = match (sample.pdf, self.strategy) {
                _ if !bsdf.faces(sample.wi) => continue,
                (None, _) => 1.0,
                (Some(_), Strategy::BsdfSampling) => continue,
                _ if !bsdf.is_open_to(sample.wi) => continue,
                (Some(_), Strategy::LightSampling | Strategy::Twice) => 1.0,
                (Some(pdf), Strategy::Both(heuristic)) => mis_weight(heuristic, pdf, bsdf.pdf(sample.wi)),
            };
            if let Some(pdf) = sample.pdf {
                cx.figure(ray, "pdf of the light sample", pdf);
            }
            let Some(arriving) = shadow::arriving(world, cx, at, &sample) else { continue };
            let (arriving, source) = (arriving.times_unless_one("w_MIS", weight), light.source());
            bsdf.eval(sample.wi, |label, f| {
                if source.is_none_or(|source| source.lights(label.term)) {
                    sum += cx.term(ray, label.of_light(source.map(|source| source.index)), f.and(&arriving));
                }
            });
        }
        sum
    }

    /// How much a light counts when a ray hits it.
    #[inline]
    fn weight_of_hit<O: Observer>(
        &self,
        cx: &mut Context<O>,
        light: Light,
        ray: &PathRay,
        hit: Option<&SurfacePoint>,
        last: Option<Vertex>,
    ) -> f64 {
        let Some(last) = last else { return 1.0 };
        // No shadow ray goes by way of a mirror or glass, but photons may have.
        let Some(pdf) = last.pdf else { return f64::from(!self.stored.has_all_caustics()) };
        let light_pdf = light.pdf(last.point, ray.ray.direction, hit);
        cx.figure(ray, "pdf had the light been sampled", light_pdf);
        match self.strategy {
            Strategy::Both(heuristic) => mis_weight(heuristic, pdf, light_pdf),
            Strategy::LightSampling => f64::from(light_pdf == 0.0),
            Strategy::BsdfSampling | Strategy::Twice => 1.0,
        }
    }

    /// The light of the `area_light`s that the ray passes before `distance`. The camera does not see them.
    #[inline]
    fn area_lights_hit<O: Observer>(
        &self,
        world: &World,
        cx: &mut Context<O>,
        ray: &PathRay,
        distance: f64,
        last: Option<Vertex>,
    ) -> Rgb {
        let Some(vertex) = last else { return Rgb::BLACK };
        let mut sum = Rgb::BLACK;
        for source in world.lights.sources_at(vertex.part) {
            if let Some(grid) = &source.grid
                && let Some(t) = grid.intersect(source, &ray.ray, distance)
            {
                let weight = self.weight_of_hit(cx, source.as_light(), ray, None, last);
                let emitted =
                    Product::of("L_e", grid.radiance(source, ray.ray.direction, vertex.distance + t));
                let label = Label::from(Term::Emission).of_light(source.index);
                sum += cx.term(ray, label, emitted.times_unless_one("w_MIS", weight));
            }
        }
        sum
    }

    /// All the light that reaches a hit without bouncing, by both ways of sampling.
    pub fn direct_light<O: Observer>(&self, world: &World, cx: &mut Context<O>, at: Interaction) -> Rgb {
        let mut sum = self.sample_lights(world, cx, at);
        if (world.media.is_some() || world.lights.at(at.hit.part).any(Light::has_size))
            && let Some((next, sample)) = scatter(world, cx, at, None)
        {
            let found = world.intersect(cx, &next);
            sum += self
                .follow(world, cx, (next, found), Some(Vertex::new(at.hit, 1, sample.pdf)), &(0..=0))
                .color;
        }
        sum
    }
}

/// Samples the BSDF for the next ray of a path.
///
/// With `roulette`, a path whose throughput is about to fall below that level survives only by chance. Those that
/// survive are strengthened to make up for the rest.
#[inline(always)]
pub fn scatter<O: Observer>(
    world: &World,
    cx: &mut Context<O>,
    at: Interaction,
    roulette: Option<f64>,
) -> Option<(PathRay, BsdfSample)> {
    let Interaction { ray, bsdf, .. } = at;
    let survival =
        roulette.map_or(1.0, |level| min((ray.throughput * bsdf.albedo()).abs().max_channel() / level, 1.0));
    if survival < 1.0 {
        cx.figure(ray, "chance to survive", survival);
    }
    // The number that decides survival also gives the direction, so the survivors are still evenly spread.
    let u = cx.sampler.next_2d() / Vec2::new(survival, 1.0);
    if u.x >= 1.0 || u.x.is_nan() || world.cancel.is_cancelled() {
        return None;
    }
    let choice = if bsdf.is_matte() { 0.0 } else { cx.sampler.next() };
    let mut sample = bsdf.sample(u.extend(choice))?;
    sample.weight *= 1.0 / survival;
    if let Some(pdf) = sample.pdf {
        cx.figure(ray, "pdf of the direction", pdf);
    }
    cx.note(ray, || RayEvent::Figure { name: "throughput onward", value: ray.throughput * sample.weight });
    let is_faint = (ray.throughput * sample.weight).abs().max_channel() < NOTHING;
    if is_faint { None } else { Some((world.spawn(cx, at, &sample)?, sample)) }
}

impl Vertex {
    pub fn new(hit: &SurfacePoint, count: u32, pdf: Option<f64>) -> Vertex {
        Vertex { point: hit.point, part: hit.part, count, pdf, distance: 0.0 }
    }

    /// After a delta lobe at this distance. A shadow ray, too, would have gone straight on.
    fn continued(self, distance: f64, kind: RayKind) -> Vertex {
        Vertex {
            pdf: self.pdf.filter(|_| kind == RayKind::Straight),
            distance: self.distance + distance,
            ..self
        }
    }
}

/// Of a sample that was taken with the density `own`, where the other way of sampling has the density `other`.
#[inline]
fn mis_weight(heuristic: Heuristic, own: f64, other: f64) -> f64 {
    let ratio = match heuristic {
        Heuristic::Power => square(other / own),
        Heuristic::Balance => other / own,
    };
    if own > 0.0 { 1.0 / (1.0 + ratio) } else { 0.0 }
}

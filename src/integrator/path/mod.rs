//! Path tracing (Kajiya, 1986): one random path for each sample, lit at every vertex.
//!
//! The light of an emitting surface can be found in two ways: by aiming a ray at it, with density p_light, or by
//! a scattered ray that happens to meet it, with density p_BRDF. Each finding counts by Veach's power heuristic,
//! w = p² / (p_light² + p_BRDF²), so the two weights add up to 1 and the likelier way prevails.
//!
//! The other methods walk the same paths, and cut them short where they have stored the light that would follow.

mod junction;

pub use junction::{Junction, Onward, scattered_ray};

use super::emitters::{Aim, Emitters, Role};
use super::stored::Stored;
use crate::math::{PI, Rgb, Vec3, square};
use crate::scene::settings::Transport;
use crate::shade::{Observer, Product, Segment, Silent, Term, Tracer, Wants};
use crate::stage::{Occlusion, Query, Spot};

/// No path has more vertices.
pub const MOST_VERTICES: u32 = 256;
/// Paths are ended by chance once their throughput is below this.
const ROULETTE: f64 = 0.4;
/// Without roulette, they end when it is below this.
const NOTHING: f64 = 1e-6;
/// An aimed ray has reached its point if it ends within this share of the distance.
const REACHED: f64 = 1e-6;

#[derive(Debug)]
pub struct Path {
    pub emitters: Emitters,
    pub choices: Transport,
    /// Light that has bounced from this few to this many times counts.
    pub bounces: [u32; 2],
    /// A factor on the light at every bounce.
    pub gain: f64,
    pub crosses_media: bool,
}

/// What a path remembers of its last scattering.
#[derive(Clone, Copy)]
pub struct Past {
    /// How many there were. Mirrors and glass do not count.
    scatterings: u32,
    /// Where the ray was drawn and with what density, unless a mirror or glass came after.
    drawn: Option<(Vec3, f64)>,
}

impl Past {
    pub const EYE: Past = Past { scatterings: 0, drawn: None };
    /// For a ray from a surface that has all of its direct light already.
    pub const LIT: Past = Past { scatterings: 1, drawn: Some((Vec3::ZERO, 0.0)) };
}

impl Path {
    pub fn new(emitters: Emitters, choices: &Transport) -> Path {
        let bounces = choices.only_bounce.map_or([0, choices.bounces.unwrap_or(u32::MAX)], |only| [only; 2]);
        Path { emitters, choices: choices.clone(), bounces, gain: 1.0, crosses_media: true }
    }

    #[inline]
    fn counts(&self, bounces: u32) -> bool {
        (self.bounces[0]..=self.bounces[1]).contains(&bounces)
    }

    /// Returns the distance to the first hit.
    pub fn trace<O: Observer>(
        &self,
        tracer: &mut Tracer<O>,
        mut segment: Segment,
        mut past: Past,
        stored: &Stored,
    ) -> f64 {
        let mut first_distance = f64::INFINITY;
        for vertex in 0..MOST_VERTICES {
            let dimension = |choice: u32| ((vertex + 1) << 20) + choice;
            let spot = tracer.follow(&segment);
            let distance = spot.map_or(f64::INFINITY, |spot| spot.hit.crossing.t);
            if vertex == 0 {
                first_distance = distance;
            }
            // What the ray itself finds is direct light for the surface that it left.
            let is_seen = self.counts(past.scatterings.saturating_sub(1));
            let is_lit = self.counts(past.scatterings);
            tracer.wants = Wants { glow: 0.0, lamps: is_lit, one_point: true, media: self.crosses_media };
            tracer.sampler.skip_to(dimension(3));
            if tracer.rules.has_air && is_seen {
                tracer.cross_air(&mut segment, distance);
            } else if tracer.rules.has_air {
                tracer.unobserved(&mut Silent, |aside| aside.cross_air(&mut segment, distance));
            }
            let Some(spot) = &spot else {
                if is_seen {
                    tracer.add_sky(&segment);
                }
                break;
            };
            if is_seen {
                tracer.wants.glow = self.glow_weight(tracer, &past, spot, stored);
            }
            let mut junction = Junction::shade(tracer, &segment, spot);
            junction.follows_lobes = self.choices.brdf_sampling;
            if past.scatterings > 0 && tracer.rules.is_physical {
                junction.conserve_energy(tracer);
            }
            let is_cut_short =
                stored.is_some() && self.cut_short(tracer, &junction, &past, stored, dimension(0));
            if is_lit && !is_cut_short && self.choices.light_sampling {
                tracer.sampler.skip_to(dimension(0));
                self.add_aimed_light(tracer, &junction, self.choices.mis);
            }
            // POV-Ray's last bounce gathers nothing, not even from the sky.
            if past.scatterings + u32::from(!tracer.rules.is_physical) > self.bounces[1] {
                junction.drop_layers(tracer);
            }
            tracer.sampler.skip_to(dimension(1));
            let roulette = (self.choices.roulette && past.scatterings > 0).then_some(ROULETTE);
            let Some(Onward { segment: next, density }) = junction.choose(tracer, roulette) else { break };
            past.drawn = density.map(|density| (spot.point, if is_cut_short { 0.0 } else { density }));
            segment = next;
            if density.is_some() {
                past.scatterings += 1;
                segment.throughput *= self.gain;
            }
            if segment.throughput.abs().max_channel() < NOTHING || tracer.cancel.is_cancelled() {
                break;
            }
        }
        first_distance
    }

    /// Lights the diffuse layers with stored light, if there is any for this hit. Only highlights are left to
    /// be followed, so the aimed ray brings all of the direct light.
    fn cut_short<O: Observer>(
        &self,
        tracer: &mut Tracer<O>,
        junction: &Junction,
        past: &Past,
        stored: &Stored,
        dimension: u32,
    ) -> bool {
        if junction.layers(tracer).is_empty() {
            return false;
        }
        let Some(indirect) = stored.indirect(junction.spot, past.scatterings) else {
            stored.add_caustics(tracer, junction.spot, junction.first_layer);
            return false;
        };
        tracer.sampler.skip_to(dimension);
        self.add_aimed_light(tracer, junction, false);
        junction.each_layer(tracer, |tracer, index| {
            let layer = &mut tracer.scratch.gathers[index];
            let (albedo, throughput) = (std::mem::replace(&mut layer.albedo, Rgb::BLACK), layer.throughput);
            tracer.add(Term::Indirect, None, throughput, Product::of("ρ", albedo).tint("E/π", indirect));
        });
        true
    }

    /// How much the own light of the surface that a ray has met counts.
    #[inline]
    fn glow_weight<O: Observer>(
        &self,
        tracer: &mut Tracer<O>,
        past: &Past,
        spot: &Spot,
        stored: &Stored,
    ) -> f64 {
        let role = if past.scatterings == 0 { None } else { self.emitters.role(spot.hit.part) };
        match (role, past.drawn) {
            (None, _) => 1.0,
            (Some(Role::ForShow), _) => 0.0,
            (_, None) => f64::from(stored.caustics.is_none()),
            _ if !self.choices.light_sampling => 1.0,
            _ if !self.choices.mis => 0.0,
            (Some(Role::Sampled(index)), Some((from, density))) => {
                let aimed = self.emitters.density(index, from, spot);
                tracer.figure("density had it been aimed at", aimed);
                power_heuristic(density, aimed)
            }
        }
    }

    /// Aims one ray at an emitting surface.
    #[inline]
    pub fn add_aimed_light<O: Observer>(
        &self,
        tracer: &mut Tracer<O>,
        junction: &Junction,
        is_weighed: bool,
    ) {
        if self.emitters.is_empty() || junction.layers(tracer).is_empty() {
            return;
        }
        let (from, view) = (junction.spot, -junction.spot.direction);
        let aim = self.emitters.aim(from.point, tracer.sampler.next_2d());
        let is_dark = aim.glow.is_some_and(|glow| glow.is_black());
        if is_dark || !(aim.direction.dot(from.true_normal) > 0.0 && aim.density.is_normal()) {
            return;
        }
        let mut ray = scattered_ray(tracer, junction.segment, from, aim.direction, Rgb::WHITE);
        tracer.figure("density of the aimed ray", aim.density);
        let Some(glow) = light_along(tracer, &ray, &aim) else {
            return tracer.figure("aimed ray is blocked", 1.0);
        };
        if tracer.rules.has_air {
            tracer.unobserved(&mut Silent, |aside| aside.cross_air(&mut ray, aim.distance));
        }
        let weight = if is_weighed {
            power_heuristic(aim.density, junction.density(tracer, aim.direction))
        } else {
            1.0
        };
        let models = &tracer.rules.models;
        let layers = std::mem::take(&mut tracer.scratch.gathers);
        for layer in &layers[junction.first_layer..] {
            layer.reflect(models, [view, aim.direction], |term, product| {
                let lit = product.tint("L_e", glow).tint_unless_one("T", ray.throughput);
                let lit =
                    lit.times("1/(π p_light)", 1.0 / (PI * aim.density)).times_unless_one("w_MIS", weight);
                tracer.add(term, None, layer.throughput, lit);
            });
        }
        tracer.scratch.gathers = layers;
    }
}

/// The light of the point aimed at, if nothing is in the way.
#[inline]
fn light_along<O: Observer>(
    tracer: &mut Tracer<O>,
    Segment { ray, ignores, .. }: &Segment,
    aim: &Aim,
) -> Option<Rgb> {
    tracer.scratch.counts.shadow += 1;
    let [short, beyond] = [1.0 - REACHED, 1.0 + REACHED].map(|share| share * aim.distance);
    if aim.glow.is_some() {
        let mut query =
            Query { ignores: *ignores, without_tree: tracer.rules.mistakes.no_bvh, ..Query::default() };
        let occlusion = tracer.stage.geometry.occlusion(ray, short, None, &mut query);
        tracer.tests = tracer.tests.wrapping_add(query.tests);
        return aim.glow.filter(|_| occlusion == Occlusion::Clear);
    }
    let met = tracer.closest(ray, beyond, *ignores)?;
    (met.hit.part == aim.part && met.hit.crossing.t > short).then(|| tracer.glow_at(&met))
}

#[inline]
fn power_heuristic(own: f64, other: f64) -> f64 {
    if own > 0.0 { 1.0 / (1.0 + square(other / own)) } else { 0.0 }
}

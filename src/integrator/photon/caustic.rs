//! The caustic map. Photons are aimed at each mirror and glass object in turn, and count only if that object is
//! the first that they meet. They split at every surface, and into colours where there is dispersion.

use std::ops::Range;

use super::{Photon, PhotonMap, Shot, Source, land, launch, sources, volley};
use crate::integrator::emitters::Emitters;
use crate::integrator::survey::{Ball, Survey};
use crate::math::{Bounds, PI, Vec3, square};
use crate::scene::{Beam, Flags, Layer, LightPhotons, PhotonAmount, Photons};
use crate::shade::{RayKind, Rules, Silent, Tracer};
use crate::source::{Diagnostic, Result};
use crate::stage::Stage;

/// No more are shot for a scene's `photons` block.
const MOST_SHOTS: f64 = 1e8;

struct Target {
    parts: Range<u32>,
    bounds: Bounds,
    /// The photons that it gets, for a spacing of 1.
    demand: f64,
}

struct Volley<'a> {
    source: Source<'a>,
    target: &'a Target,
    /// The lamp's part in POV-Ray's switches. Without them every photon goes on.
    switches: Option<LightPhotons>,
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

/// For `--method photon`: from every light, at everything that mirrors or lets light through.
pub fn caustics_everywhere(survey: &Survey, emitters: &Emitters, region: &Ball) -> Result<PhotonMap> {
    let (stage, choices) = (survey.setup.stage, &survey.setup.settings.transport);
    let mirrors = |layer: &Layer| !layer.finish.reflection.is_none();
    let targets = targets(stage, region, |part| {
        let is_clear = !stage.geometry.parts[part as usize].is_opaque;
        (is_clear || stage.look(part).textures().any(|texture| texture.any_layer(&mirrors))).then_some(1.0)
    });
    let pairs = |source| targets.iter().map(move |target| Volley { source, target, switches: None });
    let volleys: Vec<Volley> = sources(survey, emitters).into_iter().flat_map(pairs).collect();
    let rules = &Rules { max_depth: 16, cutoff: 0.004, ..survey.rules.clone() };
    let photons =
        shoot(&Survey { rules, ..*survey }, &volleys, PhotonAmount::Count(choices.photons), region.center)?;
    Ok(PhotonMap::new(photons, region.center, choices.nearest_photons, None, survey.setup.cancel))
}

/// For a scene's `photons` blocks.
pub fn caustics_as_written(survey: &Survey, wishes: &Photons, region: &Ball) -> Result<PhotonMap> {
    let stage = survey.setup.stage;
    let targets = targets(stage, region, |part| stage.look(part).photon_target());
    let mut volleys = vec![];
    for lamp in stage.lamps.iter().filter(|lamp| lamp.light.beam != Beam::Shadowless) {
        let switches = lamp.light.photons;
        let is_wanted = |target: &&Target| {
            let mut flags = target.parts.clone().map(|part| stage.geometry.parts[part as usize].flags);
            flags.any(|flags| switches.reflects_off(flags) || switches.refracts_in(flags))
        };
        let source = Source::Lamp { lamp, spreads: switches.area };
        volleys.extend(targets.iter().filter(is_wanted).map(|target| Volley {
            source,
            target,
            switches: Some(switches),
        }));
    }
    let (max_depth, cutoff) =
        (wishes.max_depth.unwrap_or(survey.rules.max_depth), wishes.cutoff.unwrap_or(survey.rules.cutoff));
    let rules = &Rules { max_depth, cutoff, ..survey.rules.clone() };
    let photons = shoot(&Survey { rules, ..*survey }, &volleys, wishes.amount, region.center)?;
    let radius = wishes.radius.filter(|radius| *radius > 0.0);
    Ok(PhotonMap::new(
        photons,
        region.center,
        (wishes.gather[0] + wishes.gather[1]) / 2,
        radius,
        survey.setup.cancel,
    ))
}

fn shoot(survey: &Survey, volleys: &[Volley], amount: PhotonAmount, origin: Vec3) -> Result<Vec<Photon>> {
    let demand: f64 = volleys.iter().map(|volley| volley.target.demand).sum();
    let density = match amount {
        PhotonAmount::Spacing(spacing) => 1.0 / square(spacing),
        PhotonAmount::Count(count) => f64::from(count) / demand,
    };
    if demand * density > MOST_SHOTS {
        let hint = "ask for a lower `count` or a wider `spacing` in the `photons` block";
        return Err(Diagnostic::general(format!("more than {MOST_SHOTS} photons would be shot")).hint(hint));
    }
    let rules = &Rules { media_lamps: vec![], ..survey.rules.clone() };
    let mut photons = vec![];
    for (sequence, aimed) in (0..).zip(volleys) {
        let (count, ball) =
            ((aimed.target.demand * density).ceil() as u32, Ball::around(&aimed.target.bounds));
        volley(&Survey { rules, ..*survey }, sequence, count, &mut photons, |tracer, landed| {
            let meets_box = |shot: &Shot| aimed.target.bounds.clip(&shot.ray, 0.0, f64::INFINITY).is_some();
            if let Some(shot) = aimed.source.shoot(tracer, &ball).filter(meets_box) {
                aimed.follow(tracer, &shot, 1.0 / f64::from(count), origin, landed);
            }
        })?;
    }
    Ok(photons)
}

impl Volley<'_> {
    fn follow(
        &self,
        tracer: &mut Tracer<Silent>,
        shot: &Shot,
        share: f64,
        origin: Vec3,
        landed: &mut Vec<Photon>,
    ) {
        let Some((mut segment, mut distance)) = launch(tracer, shot) else { return };
        // The distance so far of each pending ray.
        let mut distances = std::mem::take(&mut tracer.scratch.distances);
        while !tracer.cancel.is_cancelled() {
            if let Some(spot) = land(tracer, &mut segment) {
                distance += spot.hit.crossing.t;
                let (is_first, flags) =
                    (segment.kind == RayKind::Eye, tracer.stage.geometry.parts[spot.hit.part as usize].flags);
                if is_first && !self.target.parts.contains(&spot.hit.part) {
                    if self.switches.is_none() || !flags.contains(Flags::PHOTON_PASS_THROUGH) {
                        break;
                    }
                    segment.nesting = tracer.boundary(segment.nesting, &spot).beyond;
                    segment.ray = spot.spawn(segment.ray.direction);
                    continue;
                }
                tracer.shade(&segment, &spot);
                // A lamp's shadow rays bring the light that is neither mirrored nor bent.
                let is_shadow_rays = self.switches.is_none() && shot.lamp.is_some() && segment.level == 1;
                let is_diffuse = tracer.scratch.gathers.drain(..).next().is_some();
                if is_diffuse && !is_first && !is_shadow_rays && !flags.contains(Flags::PHOTON_COLLECT_OFF) {
                    let power = segment.throughput * shot.power(distance) * share;
                    landed.extend(
                        (!power.is_black())
                            .then(|| Photon::new(spot.point - origin, spot.true_normal, power)),
                    );
                }
                if let Some(switches) = self.switches {
                    // Total internal reflection belongs to refraction.
                    let is_inside = tracer
                        .scratch
                        .nestings
                        .iter(segment.nesting)
                        .any(|id| id == tracer.stage.look(spot.hit.part).volume);
                    let reflects = switches.reflects_off(flags) || is_inside && switches.refracts_in(flags);
                    let is_off =
                        |kind| if kind == RayKind::Mirror { !reflects } else { !switches.refracts_in(flags) };
                    tracer
                        .scratch
                        .pending
                        .extract_if(distances.len().., |ray| is_off(ray.kind))
                        .for_each(drop);
                }
                distances.resize(tracer.scratch.pending.len(), distance);
            }
            let Some(next) = tracer.scratch.pending.pop().zip(distances.pop()) else { break };
            (segment, distance) = next;
        }
        tracer.scratch.pending.clear();
        distances.clear();
        tracer.scratch.distances = distances;
    }
}

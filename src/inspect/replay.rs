//! Sorts the observer's events into samples, rays, layers and terms.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::lobe::Lobe;
use super::record::*;
use crate::film::Shot;
use crate::math::{Rgb, Vec3, reflect};
use crate::scene::Finish;
use crate::shade::model::{Directions, Material};
use crate::shade::optics::fresnel;
use crate::shade::{Event, Glass, Segment, Stop};
use crate::source::{Location, Sources, Span};

/// Each lobe costs an integral, and nobody reads more.
const MOST_LOBES: usize = 24;

struct Replay<'a> {
    shot: &'a Shot,
    sources: &'a Sources,
    located: FxHashMap<Span, Location>,
    samples: Vec<Sample>,
    terms: Vec<TermRecord>,
    /// The index of the ray that was followed last.
    ray: usize,
    /// The finish and index of refraction of its last layer.
    coat: Option<(Arc<Finish>, f64)>,
    glass: Option<Glass>,
    folds: usize,
    lobes: usize,
}

/// Samples that count for nothing, such as the neighbours that adaptive antialiasing looks at, are left out.
pub fn replay(events: Vec<Event>, shot: &Shot, sources: &Sources) -> (Vec<Sample>, Vec<TermRecord>) {
    let mut weights = FxHashMap::<_, f64>::default();
    for event in &events {
        if let Event::Weight { key, weight } = event {
            *weights.entry(*key).or_default() += weight;
        }
    }
    let (located, mut counts) = (FxHashMap::default(), false);
    let mut replay = Replay {
        shot,
        sources,
        located,
        samples: vec![],
        terms: vec![],
        ray: 0,
        coat: None,
        glass: None,
        folds: 0,
        lobes: 0,
    };
    for event in events {
        if let Event::Sample { key, position } = event {
            counts = weights.contains_key(&key);
            let sample = |weight: &f64| Sample {
                position: position.to_array(),
                weight: *weight,
                color: Rgb::BLACK,
                rays: vec![],
            };
            replay.samples.extend(weights.get(&key).map(sample));
            (replay.ray, replay.shot) = (0, shot.at_moment(key));
        } else if counts {
            replay.take(event);
        }
    }
    (replay.samples, replay.terms)
}

impl Replay<'_> {
    fn rays(&mut self) -> Option<&mut Vec<RayRecord>> {
        Some(&mut self.samples.last_mut()?.rays)
    }

    fn current(&mut self) -> Option<&mut RayRecord> {
        self.samples.last_mut()?.rays.get_mut(self.ray)
    }

    fn index_of(&mut self, id: u32) -> Option<usize> {
        self.rays()?.iter().rposition(|ray| ray.id == id)
    }

    /// An event that has nothing to belong to is dropped.
    fn take(&mut self, event: Event) -> Option<()> {
        match event {
            Event::Sample { .. } | Event::Weight { .. } => {}
            Event::Glass(glass) => self.glass = Some(glass),
            Event::Spawned { segment, parent, stop } => {
                let parent = parent.and_then(|id| self.index_of(id));
                self.rays()?.push(ray_record(&segment, parent, stop));
            }
            Event::Withdrawn { ray, stop } => {
                let index = self.index_of(ray)?;
                self.rays()?[index].stop = Some(stop);
            }
            Event::Followed { ray, spot } => {
                (self.ray, self.coat) = (self.index_of(ray)?, None);
                let spot = spot?;
                let thing = self.thing(spot.hit.part, spot.hit.crossing.t, spot.point);
                let (normal, true_normal) = (spot.normal.to_array(), spot.true_normal.to_array());
                self.current()?.hit =
                    Some(HitRecord { thing, normal, true_normal, outside: spot.is_outside });
            }
            Event::Layer { pigment, opacity, normal, finish, ior, share } => {
                self.coat = Some((finish, ior));
                let (ray, normal) = (self.current()?, normal.to_array());
                let (view, filter, transmit) =
                    (ray.direction.map(|along| -along), pigment.filter, pigment.transmit);
                ray.layers.push(LayerRecord {
                    pigment: pigment.rgb,
                    filter,
                    transmit,
                    opacity,
                    share,
                    normal,
                    view,
                    lights: vec![],
                    lobe: None,
                });
            }
            Event::Boundary { ratio, is_total_reflection } => {
                let ray = self.current()?;
                let cosine = Vec3::from(ray.direction).dot(ray.hit.as_ref()?.normal.into()).abs();
                ray.boundary = Some(Boundary {
                    ratio,
                    total_reflection: is_total_reflection,
                    fresnel: fresnel(cosine, 1.0 / ratio),
                });
            }
            Event::Light { lamp, incidence } => self.light(lamp, &incidence)?,
            Event::Shadow { lamp, target, through, blocker } => {
                let start = Vec3::from(self.current()?.hit.as_ref()?.thing.point);
                let blocker = blocker.map(|(part, distance)| {
                    self.thing(part, distance, start + (target - start).normalize_or_zero() * distance)
                });
                self.current()?.shadows.push(Shadow {
                    light: lamp + 1,
                    target: target.to_array(),
                    through,
                    blocker,
                });
            }
            Event::Term { term, lamp, factors, value, throughput } => {
                let layer = self.current()?.layers.len().checked_sub(1).filter(|_| self.coat.is_some());
                let (index, folded, ray) = (self.samples.len() - 1, self.folds > 0, self.ray);
                let (sample, light) = (&mut self.samples[index], lamp.map(|lamp| lamp + 1));
                let gain = if folded { Rgb::BLACK } else { throughput * value };
                let gain = self.glass.map_or(gain, |glass| glass.passes(gain));
                sample.color += gain;
                let (weight, contribution) = (sample.weight, gain * sample.weight);
                self.terms.push(TermRecord {
                    term,
                    sample: index,
                    ray,
                    layer,
                    light,
                    factors,
                    value,
                    throughput,
                    weight,
                    contribution,
                    folded,
                });
            }
            Event::Dimmed { by, through } => self.current()?.dimmed.push(Dimming { by, through }),
            Event::Fold => self.folds += 1,
            Event::Unfold { ray } => {
                (self.folds, self.ray, self.coat) = (self.folds - 1, self.index_of(ray)?, None)
            }
            Event::Figure { name, value } => self.current()?.figures.push(Figure { name, value }),
        }
        Some(())
    }

    /// A layer's lobe is drawn for the first lamp in front of it.
    fn light(&mut self, lamp: u32, incidence: &crate::shade::light::Incidence) -> Option<()> {
        let (models, (finish, ior)) = (&self.shot.rules.models, self.coat.as_ref()?);
        let layer = self.samples.last_mut()?.rays.get_mut(self.ray)?.layers.last_mut()?;
        let at =
            Directions { normal: layer.normal.into(), light: incidence.direction, view: layer.view.into() };
        layer.lights.push(Lighting {
            light: lamp + 1,
            direction: at.light.to_array(),
            mirrored: reflect(-at.light, at.normal).to_array(),
            half: at.half().to_array(),
            n_dot_l: at.n_dot_l(),
            r_dot_v: at.r_dot_v(),
            n_dot_h: at.n_dot_h(),
            distance: incidence.distance,
            beam: incidence.beam,
            fade: incidence.fade,
        });
        if layer.lobe.is_none() && at.n_dot_l() > 0.0 && self.lobes < MOST_LOBES {
            layer.lobe = Some(Lobe::new(
                lamp + 1,
                models,
                &Material::new(layer.pigment, layer.opacity, finish, *ior, models),
                &at,
            ));
            self.lobes += 1;
        }
        Some(())
    }

    fn thing(&mut self, part: u32, distance: f64, point: Vec3) -> Thing {
        let (stage, span) = (&self.shot.stage, self.shot.stage.look(part).span);
        let source = self.located.entry(span).or_insert_with(|| self.sources.locate(span)).clone();
        Thing {
            shape: stage.geometry.parts[part as usize].shape.name(),
            source,
            distance,
            point: point.to_array(),
        }
    }
}

fn ray_record(segment: &Segment, parent: Option<usize>, stop: Option<Stop>) -> RayRecord {
    RayRecord {
        id: segment.id,
        parent,
        kind: segment.kind,
        level: segment.level,
        origin: segment.ray.origin.to_array(),
        direction: segment.ray.direction.to_array(),
        weight: segment.weight,
        throughput: segment.throughput,
        stop,
        hit: None,
        layers: vec![],
        shadows: vec![],
        boundary: None,
        dimmed: vec![],
        figures: vec![],
    }
}

//! Sorts the observer's events into samples, rays, layers and terms.

use rustc_hash::FxHashMap;

use super::lobe::Lobe;
use super::record::*;
use crate::film::Renderer;
use crate::light::Incidence;
use crate::material::dielectric_reflectance;
use crate::math::{Rgb, Vec3, max, reflect};
use crate::source::{Location, Sources, Span};
use crate::trace::{Anaglyph, Event, PathRay, RayEvent, Stop};

/// Each lobe costs an integral, and nobody reads more.
const MOST_LOBES: usize = 24;

struct Replay<'a> {
    renderer: &'a Renderer,
    sources: &'a Sources,
    located: FxHashMap<Span, Location>,
    samples: Vec<Sample>,
    terms: Vec<TermRecord>,
    glass: Option<Anaglyph>,
    folds: usize,
}

/// Samples that count for nothing, such as the neighbours that adaptive antialiasing looks at, are left out.
/// `incidence` is the angle for which lobes are drawn.
pub fn replay(
    events: Vec<Event>,
    renderer: &Renderer,
    sources: &Sources,
    incidence: Option<f64>,
) -> (Vec<Sample>, Vec<TermRecord>) {
    let mut weights = FxHashMap::<_, f64>::default();
    for event in &events {
        if let Event::Weight { key, weight } = event {
            *weights.entry(*key).or_default() += weight;
        }
    }
    let (located, mut counts) = (FxHashMap::default(), false);
    let mut replay =
        Replay { renderer, sources, located, samples: vec![], terms: vec![], glass: None, folds: 0 };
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
            replay.renderer = renderer.at_moment(key);
        } else if counts {
            replay.take(event);
        }
    }
    let layers =
        replay.samples.iter_mut().flat_map(|sample| &mut sample.rays).flat_map(|ray| &mut ray.layers);
    let has_lobe = |layer: &&mut LayerRecord| {
        let material = &layer.shading.0;
        !material.lobes.is_empty() || material.has_delta_lobe(false)
    };
    layers.filter(has_lobe).take(MOST_LOBES).for_each(|layer| {
        (layer.lobe, layer.code) = (Some(lobe_of(layer, incidence)), super::code::of_layer(layer, sources));
    });
    (replay.samples, replay.terms)
}

/// For the first light in front of the layer. Without one, for the light that a mirror would show.
fn lobe_of(
    LayerRecord { shading: (material, at), view, lights, .. }: &LayerRecord,
    incidence: Option<f64>,
) -> Lobe {
    let (wo, first) = (Vec3::from(*view), lights.iter().find(|light| light.n_dot_l > 0.0));
    let normal = at.normal.normalize();
    let mirrored = if wo.dot(normal) > 0.0 { reflect(-wo, normal) } else { normal };
    Lobe::new(
        material,
        at,
        [wo, first.map_or(mirrored, |it| it.direction.into())],
        first.map(|it| it.light),
        incidence,
    )
}

impl Replay<'_> {
    fn index_of(&self, id: u32) -> Option<usize> {
        self.samples.last()?.rays.iter().rposition(|ray| ray.id == id)
    }

    fn ray(&mut self, index: usize) -> Option<&mut RayRecord> {
        self.samples.last_mut()?.rays.get_mut(index)
    }

    /// An event that has nothing to belong to is dropped.
    fn take(&mut self, event: Event) -> Option<()> {
        match event {
            Event::Sample { .. } | Event::Weight { .. } => {}
            Event::Anaglyph(glass) => self.glass = Some(glass),
            Event::Spawned { ray, parent, stop } => {
                let parent = parent.and_then(|id| self.index_of(id));
                self.samples.last_mut()?.rays.push(ray_record(&ray, parent, stop));
            }
            Event::OfRay(id, event) => self.take_of_ray(self.index_of(id)?, event)?,
            Event::Fold => self.folds += 1,
            Event::Unfold => self.folds -= 1,
        }
        Some(())
    }

    fn take_of_ray(&mut self, ray: usize, event: RayEvent) -> Option<()> {
        match event {
            RayEvent::Hit(hit) => {
                let thing = self.thing(hit.part, hit.distance(), hit.point);
                let (normal, true_normal) = (hit.normal.to_array(), hit.true_normal.to_array());
                self.ray(ray)?.hit = Some(HitRecord { thing, normal, true_normal, outside: hit.is_outside });
            }
            RayEvent::Layer { material, at, share } => {
                let ray = self.ray(ray)?;
                ray.layers.push(LayerRecord {
                    pigment: at.pigment.rgb,
                    filter: at.pigment.filter,
                    transmit: at.pigment.transmit,
                    opacity: at.opacity,
                    share,
                    normal: at.normal.to_array(),
                    view: ray.direction.map(|along| -along),
                    lights: vec![],
                    lobe: None,
                    code: vec![],
                    shading: (material, at),
                });
            }
            RayEvent::Boundary { ratio } => {
                let ray = self.ray(ray)?;
                let cosine = Vec3::from(ray.direction).dot(ray.hit.as_ref()?.normal.into()).abs();
                let total_reflection = ratio * ratio * (1.0 - cosine * cosine) > 1.0;
                ray.boundary = Some(Boundary {
                    ratio,
                    total_reflection,
                    fresnel: dielectric_reflectance(cosine, 1.0 / ratio),
                });
            }
            RayEvent::Light { light, incidence } => {
                self.ray(ray)?
                    .layers
                    .iter_mut()
                    .for_each(|layer| layer.lights.push(lighting(layer, light, &incidence)));
            }
            RayEvent::Shadow { light, target, transmittance, occluder } => {
                let start = Vec3::from(self.ray(ray)?.hit.as_ref()?.thing.point);
                let point = |distance| start + (target - start).normalize_or_zero() * distance;
                let blocker = occluder.map(|(part, distance)| self.thing(part, distance, point(distance)));
                let shadow =
                    Shadow { light: light + 1, target: target.to_array(), through: transmittance, blocker };
                self.ray(ray)?.shadows.push(shadow);
            }
            RayEvent::Term { label, factors, value, throughput, gain } => {
                let (sample, folded) = (self.samples.len() - 1, self.folds > 0);
                let gain = if folded { Rgb::BLACK } else { gain };
                let (gain, weight) =
                    (self.glass.map_or(gain, |glass| glass.passes(gain)), self.samples[sample].weight);
                self.samples[sample].color += gain;
                self.terms.push(TermRecord {
                    term: label.term,
                    sample,
                    ray,
                    layer: label.layer,
                    light: label.light.map(|light| light + 1),
                    factors,
                    value,
                    throughput,
                    weight,
                    contribution: gain * weight,
                    folded,
                });
            }
            RayEvent::Dimmed { by, transmittance } => {
                self.ray(ray)?.dimmed.push(Dimming { by, through: transmittance })
            }
            RayEvent::Figure { name, value } => self.ray(ray)?.figures.push(Figure { name, value }),
        }
        Some(())
    }

    fn thing(&mut self, part: u32, distance: f64, point: Vec3) -> Thing {
        let (stage, span) = (&self.renderer.world.stage, self.renderer.world.stage.appearance(part).span);
        let source = self.located.entry(span).or_insert_with(|| self.sources.locate(span)).clone();
        Thing {
            shape: stage.geometry.parts[part as usize].shape.name(),
            source,
            distance,
            point: point.to_array(),
        }
    }
}

fn lighting(layer: &LayerRecord, light: u32, incidence: &Incidence) -> Lighting {
    let (normal, view, direction) = (Vec3::from(layer.normal), Vec3::from(layer.view), incidence.direction);
    let (mirrored, half) = (reflect(-direction, normal), (direction + view).normalize_or(normal));
    Lighting {
        light: light + 1,
        direction: direction.to_array(),
        mirrored: mirrored.to_array(),
        half: half.to_array(),
        n_dot_l: normal.dot(direction),
        r_dot_v: max(mirrored.dot(view), 0.0),
        n_dot_h: max(normal.dot(half), 0.0),
        distance: incidence.distance,
        beam: incidence.beam,
        fade: incidence.fade,
    }
}

fn ray_record(path: &PathRay, parent: Option<usize>, stop: Option<Stop>) -> RayRecord {
    RayRecord {
        id: path.id,
        parent,
        kind: path.kind,
        level: path.level,
        origin: path.ray.origin.to_array(),
        direction: path.ray.direction.to_array(),
        weight: path.importance,
        throughput: path.throughput,
        stop,
        hit: None,
        layers: vec![],
        shadows: vec![],
        boundary: None,
        dimmed: vec![],
        figures: vec![],
    }
}

//! Other ways to light a hit than Whitted's, which settings choose. Each is built from his.

use super::whitted;
use crate::material::vrml97;
use crate::math::Rgb;
use crate::scene::Settings;
use crate::scene::settings::{Model, Shading};
use crate::term::{Product, Term};
use crate::trace::{Context, Isolation, Observer, RayEvent};
use crate::world::shadow::{self, Receiver};
use crate::world::{Facet, Interaction, World};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lighting {
    is_gouraud: bool,
    shadow_tolerance: f64,
    is_unclamped: bool,
    /// VRML97's ambientIntensity of each light.
    light_ambient: Option<f64>,
}

impl Lighting {
    pub fn new(settings: &Settings) -> Lighting {
        let Settings { models, mistakes, transport, .. } = settings;
        Lighting {
            is_gouraud: models.shading == Shading::Gouraud,
            // A view of one term or light needs each apart.
            shadow_tolerance: if Isolation::new(settings).is_some() {
                0.0
            } else {
                transport.shadow_tolerance
            },
            is_unclamped: mistakes.unclamped,
            light_ambient: (models.model == Model::Vrml97).then_some(models.light_ambient),
        }
    }

    /// As [`whitted::shade`]. `facet` gives the triangle that was hit.
    #[inline(never)]
    pub fn shade<O: Observer>(
        &self,
        world: &World,
        cx: &mut Context<O>,
        at: Interaction,
        facet: &dyn Fn() -> Option<Facet>,
    ) -> Rgb {
        let mut sum =
            self.light_ambient.map_or(Rgb::BLACK, |intensity| ambient_of_lights(world, cx, at, intensity));
        sum += match self.is_gouraud.then(facet).flatten() {
            Some(facet) => whitted::own_light(cx, at) + gouraud(world, cx, at, &facet),
            None if self.shadow_tolerance > 0.0 => {
                whitted::own_light(cx, at) + adaptively(world, cx, at, self.shadow_tolerance)
            }
            None => whitted::shade(world, cx, at),
        };
        if self.is_unclamped { sum + negative_light(world, cx, at) } else { sum }
    }
}

fn ambient_of_lights<O: Observer>(
    world: &World,
    cx: &mut Context<O>,
    at: Interaction,
    intensity: f64,
) -> Rgb {
    let mut sum = Rgb::BLACK;
    for source in world.lights.sources_at(at.hit.part) {
        let light = source.factors(&source.incidence(at.hit.point));
        for (index, layer) in at.bsdf.layers.iter().enumerate() {
            let label = Term::Ambient.of_layer(index).of_light(source.index);
            sum += cx.term(at.ray, label, vrml97::ambient(layer, intensity).and(&light));
        }
    }
    sum
}

/// Gouraud (1971): the triangle's corners are lit, and their colours are blended. Shadows are still the hit's.
fn gouraud<O: Observer>(world: &World, cx: &mut Context<O>, at: Interaction, facet: &Facet) -> Rgb {
    let Interaction { ray, hit, bsdf } = at;
    let mut sum = Rgb::BLACK;
    for source in world.lights.sources_at(hit.part) {
        let incidence = source.incidence(hit.point);
        cx.note(ray, || RayEvent::Light { light: source.index, incidence });
        // A ray towards a light behind the surface would only find the surface itself.
        let visible = match bsdf.faces(incidence.direction) {
            true => shadow::visibility(world, cx, source, &incidence, &Receiver::at(world, ray, hit)),
            false => Rgb::WHITE,
        };
        for (corner, normal, share) in facet.corners() {
            let mut there = bsdf.clone();
            there.wo = (ray.ray.origin - corner).normalize();
            there.layers.iter_mut().for_each(|layer| layer.at.normal = normal);
            sum += whitted::reflected(
                cx,
                Interaction { bsdf: &there, ..at },
                (source, &source.incidence(corner)),
                visible,
                share,
            );
        }
    }
    sum
}

/// Ward's adaptive shadow testing (1991). Lights are sorted by what they would give if nothing were in the way,
/// and tested from the brightest down, until all the rest could add only `tolerance` of the light found so far.
/// The rest are taken to be as visible as the faintest quarter of those that were tested. Ward also keeps a score
/// for each light from pixel to pixel; that would make a pixel depend on the order of the work.
fn adaptively<O: Observer>(world: &World, cx: &mut Context<O>, at: Interaction, tolerance: f64) -> Rgb {
    let Interaction { ray, hit, bsdf } = at;
    let mut prospects = std::mem::take(&mut cx.scratch.prospects);
    prospects.clear();
    prospects.extend(world.lights.sources_at(hit.part).filter_map(|source| {
        let incidence = source.incidence(hit.point);
        let is_lit = incidence.beam > 0.0 && bsdf.faces(incidence.direction);
        let light = is_lit.then(|| bsdf.value(incidence.direction) * source.color_at(&incidence))?;
        // The bits of a positive float sort as it does.
        Some((u64::from(!(light.abs().grey() as f32).to_bits()) << 32 | u64::from(source.index), light))
    }));
    prospects.sort_unstable_by_key(|(rank, _)| *rank);
    let mut untested: Rgb = prospects.iter().map(|(_, light)| light.abs()).sum();
    let (mut sum, mut found, mut tested) = (Rgb::BLACK, Rgb::BLACK, 0);
    while tested < prospects.len() && untested.grey() >= tolerance * found.grey() {
        let (rank, possible) = prospects[tested];
        let source = &world.lights.sources[rank as u32 as usize];
        let (light, visible) = whitted::direct_light(world, cx, at, source);
        (sum, found, untested) = (sum + light, found + possible.abs() * visible, untested - possible.abs());
        (prospects[tested].1, tested) = (visible, tested + 1);
    }
    if tested < prospects.len() {
        let total = |some: &[(u64, Rgb)]| some.iter().map(|(_, color)| *color).sum::<Rgb>();
        let visible = total(&prospects[tested * 3 / 4..tested]) / (tested - tested * 3 / 4) as f64;
        cx.figure(ray, "lights that were not tested", (prospects.len() - tested) as f64);
        sum += cx.term(
            ray,
            Term::Diffuse,
            Product::of("Σ untested", total(&prospects[tested..])).tint("S", visible),
        );
    }
    cx.scratch.prospects = prospects;
    sum
}

/// The mistake of leaving max(0, N·L) out, so that a light behind the surface takes light away.
fn negative_light<O: Observer>(world: &World, cx: &mut Context<O>, at: Interaction) -> Rgb {
    let mut sum = Rgb::BLACK;
    for source in world.lights.sources_at(at.hit.part) {
        let incidence = source.incidence(at.hit.point);
        for (index, layer) in at.bsdf.layers.iter().enumerate() {
            let n_dot_l = layer.at.normal.dot(incidence.direction);
            if n_dot_l < 0.0 && !layer.material.is_lit_behind {
                let diffuse = layer.at.body().times("k_d", layer.material.diffuse).times("N·L", n_dot_l);
                let term = diffuse.tint_unless_one("share", layer.share).and(&source.factors(&incidence));
                sum += cx.term(at.ray, Term::Diffuse.of_layer(index).of_light(source.index), term);
            }
        }
    }
    sum
}

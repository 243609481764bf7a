//! The rays that go on from a hit: mirrored, refracted or straight through.

use super::model::{Gloss, Lobe};
use super::optics::{fresnel, metal_tint, refract};
use super::spectrum::Band;
use super::surface::{Coating, Site};
use super::{Event, Nesting, Observer, RayKind, Segment, Stop, Tracer};
use crate::math::{Rgb, Vec3, max, pow, reflect};
use crate::scene::Flags;
use crate::stage::{Spot, Volume};

/// What a stack of layers lets through.
pub(super) struct Passage {
    /// Of the top layer.
    pub normal: Vec3,
    /// The stack's share of the texture.
    pub share: f64,
    pub passed: Rgb,
    /// Where the stack's own mirror rays start among the pending ones.
    pub first_mirror: usize,
}

/// The two sides of a surface, for a ray that passes it.
pub struct Boundary {
    pub beyond: Nesting,
    pub was_inside: bool,
    /// n₁ / n₂
    pub ratio: f64,
    /// The same ratio of the dispersions.
    pub dispersion: f64,
    pub bands: u16,
}

impl<O: Observer> Tracer<'_, O> {
    /// Queues a layer's mirror ray, and returns the share of light that it takes.
    #[inline(never)]
    pub(super) fn mirror(&mut self, site: &Site, coating: &Coating, share: f64, layer_weight: f64) -> Rgb {
        let Site { segment, spot, .. } = *site;
        let (finish, normal) = (coating.material.finish, coating.normal);
        let reflection = &finish.reflection;
        let cosine = -spot.direction.dot(normal);
        let grazing = match () {
            _ if reflection.fresnel => fresnel(cosine.abs(), self.relative_index(segment, spot)),
            _ if reflection.min == reflection.max => 0.0,
            _ => pow(max(1.0 - cosine.abs(), 0.0), reflection.falloff),
        };
        if O::IS_WATCHING && reflection.fresnel && grazing >= 1.0 {
            // With `conserve_energy` nothing is left to refract, so no later event would tell of it.
            let ratio = 1.0 / self.relative_index(segment, spot);
            self.observer.note(|| Event::Boundary { ratio, is_total_reflection: true });
        }
        let plain = reflection.min.lerp(reflection.max, grazing);
        let mirrored = plain * metal_tint(reflection.metallic, coating.material.pigment, cosine);
        let most = if reflection.fresnel {
            plain.max_channel()
        } else {
            max(reflection.min.max_channel(), reflection.max.max_channel())
        };
        let direction = if self.rules.is_glossy {
            self.glossy_direction(spot, coating)
        } else {
            mirror_direction(spot, normal)
        };
        let film = self.iridescence(finish, spot, normal, direction);
        let child = Segment {
            throughput: segment.throughput * mirrored * film * share,
            weight: segment.weight * layer_weight * most,
            exponent: (1.0 / reflection.exponent) as f32,
            ..self.mirrored(site, direction)
        };
        self.spawn(segment, child);
        mirrored
    }

    /// Mirrored in one microfacet, whose slope is Gaussian with the model's roughness.
    #[inline(never)]
    fn glossy_direction(&mut self, spot: &Spot, coating: &Coating) -> Vec3 {
        let lobe = Lobe::Gaussian(Gloss::of(&coating.material, &self.rules.models).roughness);
        let direction = lobe.draw(coating.normal, -spot.direction, self.sampler.next_2d());
        if direction.dot(spot.true_normal) < 0.0 { reflect(direction, spot.true_normal) } else { direction }
    }

    #[inline(always)]
    fn mirrored(&self, site: &Site, direction: Vec3) -> Segment {
        Segment {
            ray: self.leave(site.spot, direction),
            exponent: 1.0,
            level: site.segment.level + 1,
            ignores: (site.segment.ignores - Flags::NO_IMAGE) | Flags::NO_REFLECTION,
            kind: RayKind::Mirror,
            ..*site.segment
        }
    }

    /// The index beyond the surface over the index before it, as POV-Ray's `fresnel` takes it.
    fn relative_index(&self, segment: &Segment, spot: &Spot) -> f64 {
        let id = self.stage.look(spot.hit.part).volume;
        let mut around = self.scratch.nestings.iter(segment.nesting);
        let (own, ior) = (self.stage.volume(id).ior, |id| self.stage.volume(id).ior);
        match around.clone().position(|inside| inside == id) {
            None => own / around.next().map_or(1.0, ior),
            Some(_) if around.clone().count() == 1 => 1.0 / own,
            Some(_) => around.next().map_or(1.0, ior) / own,
        }
    }

    /// Entering or leaving is told by the ray's list of volumes, so open shapes and triangles work too.
    pub fn boundary(&mut self, nesting: Nesting, spot: &Spot) -> Boundary {
        let id = self.stage.look(spot.hit.part).volume;
        let own = Some(self.stage.volume(id));
        let (beyond, depth) = match self.stage.globals.surfaces_only {
            true => (nesting, (!spot.is_outside).then_some(0)),
            false => self.scratch.nestings.cross(nesting, id),
        };
        let innermost = |list| self.scratch.nestings.iter(list).next().map(|id| self.stage.volume(id));
        let (before, after) = match depth {
            _ if self.stage.globals.surfaces_only => {
                if spot.is_outside {
                    (None, own)
                } else {
                    (own, None)
                }
            }
            None => (innermost(nesting), own),
            Some(0) => (own, innermost(beyond)),
            Some(_) => (None, None),
        };
        let ratio = |of: fn(&Volume) -> f64| before.map_or(1.0, of) / after.map_or(1.0, of);
        let (ratio, dispersion) = (ratio(|volume| volume.ior), ratio(|volume| volume.interior.dispersion));
        let bands = own.map_or(0, |volume| volume.interior.dispersion_samples).clamp(2, 1000) as u16;
        let ratio = if self.rules.mistakes.inverted_ior { 1.0 / ratio } else { ratio };
        Boundary { beyond, was_inside: depth.is_some(), ratio, dispersion, bands }
    }

    #[inline(never)]
    pub(super) fn transmit(&mut self, site: &Site, passage: &Passage) {
        let Site { segment, spot, .. } = *site;
        let volume = self.stage.volume(self.stage.look(spot.hit.part).volume);
        let boundary = self.boundary(segment.nesting, spot);
        let fade = if boundary.was_inside { volume.fade(spot.hit.crossing.t) } else { Rgb::WHITE };
        let onward = Segment {
            throughput: segment.throughput * fade * (volume.refraction * passage.share),
            weight: segment.weight * passage.passed.abs().max_channel(),
            exponent: 1.0,
            ..*segment
        };
        match segment.band {
            _ if boundary.dispersion == 1.0 => self.pass(site, passage, &boundary, boundary.ratio, onward),
            Some(band) => self.pass(
                site,
                passage,
                &boundary,
                boundary.ratio * band.bending(boundary.dispersion),
                onward,
            ),
            None => {
                // One band's total reflection does not replace the finish's own.
                let passage = &Passage { first_mirror: usize::MAX, ..*passage };
                for band in (0..boundary.bands).map(|index| Band { index, count: boundary.bands }) {
                    let split =
                        Segment { throughput: onward.throughput * band.color(), band: Some(band), ..onward };
                    self.pass(
                        site,
                        passage,
                        &boundary,
                        boundary.ratio * band.bending(boundary.dispersion),
                        split,
                    );
                }
            }
        }
    }

    fn pass(&mut self, site: &Site, passage: &Passage, boundary: &Boundary, ratio: f64, onward: Segment) {
        let Site { segment, spot, .. } = *site;
        let normal = if passage.normal.dot(spot.direction) > 0.0 { -passage.normal } else { passage.normal };
        let is_straight = ratio == 1.0 && !self.stage.globals.surfaces_only;
        let direction =
            if is_straight { Some(spot.direction) } else { refract(spot.direction, normal, ratio) };
        self.observer.note(|| Event::Boundary { ratio, is_total_reflection: direction.is_none() });
        let Some(direction) = direction else {
            // Total internal reflection: all the light is mirrored, in place of the finish's share of it.
            let mirrored = self.mirrored(site, mirror_direction(spot, passage.normal));
            self.withdraw_mirrors(passage.first_mirror, mirrored.ray.direction);
            return self.spawn(
                segment,
                Segment {
                    throughput: onward.throughput,
                    weight: onward.weight,
                    band: onward.band,
                    ..mirrored
                },
            );
        };
        let child = Segment {
            ray: self.leave(spot, if is_straight { direction } else { direction.normalize() }),
            throughput: onward.throughput * passage.passed,
            level: segment.level + u32::from(!is_straight),
            nesting: boundary.beyond,
            kind: if is_straight { RayKind::Straight } else { RayKind::Refracted },
            ..onward
        };
        self.spawn(segment, child);
    }

    fn withdraw_mirrors(&mut self, first: usize, direction: Vec3) {
        for index in (first..self.scratch.pending.len()).rev() {
            if self.scratch.pending[index].ray.direction == direction {
                let ray = self.scratch.pending.remove(index).id;
                self.scratch.counts.reflected -= 1;
                self.observer.note(|| Event::Withdrawn { ray, stop: Stop::Replaced });
            }
        }
    }
}

/// The mirror direction about a bumped normal, kept from pointing into the surface.
#[inline]
fn mirror_direction(spot: &Spot, normal: Vec3) -> Vec3 {
    let mirrored = reflect(spot.direction, normal);
    let direction = match () {
        _ if mirrored.dot(spot.normal) >= 0.0 => mirrored,
        _ if spot.direction.dot(normal) > 0.0 => reflect(spot.direction, spot.normal),
        _ => reflect(mirrored, spot.normal),
    };
    direction.normalize()
}

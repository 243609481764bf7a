//! A texture's layers, from the top down: each adds its own light and passes some of what lies below.

use super::facets::Facet;
use super::model::Material;
use super::optics::thin_film;
use super::specular::Passage;
use super::{Event, Observer, Product, Segment, Term, Tracer};
use crate::field::{Probe, Turbulence};
use crate::math::{Rgb, Rgbft, Vec3};
use crate::scene::{Finish, Layer};
use crate::stage::Spot;

/// A hit being shaded.
pub(super) struct Site<'a> {
    pub segment: &'a Segment,
    pub spot: &'a Spot,
    /// The triangle that was hit, if a setting asks about it.
    pub facet: Option<&'a Facet>,
}

/// One layer at a hit.
pub(super) struct Coating<'a> {
    pub material: Material<'a>,
    /// With the layer's bumps.
    pub normal: Vec3,
    /// The factor from the layer's own light to the sample's colour.
    pub throughput: Rgb,
}

impl<O: Observer> Tracer<'_, O> {
    /// Adds the light that the surface sends back along the segment, and queues its mirror and refracted rays.
    #[inline]
    pub fn shade(&mut self, segment: &Segment, spot: &Spot) {
        if self.rules.alters_surface {
            self.shade_altered(segment, spot);
        } else {
            self.shade_site(&Site { segment, spot, facet: None });
        }
    }

    #[inline]
    pub(super) fn shade_site(&mut self, site: &Site) {
        let stage = self.stage;
        match stage.look(site.spot.hit.part).uniform_layers() {
            Some(layers) => self.shade_layers(site, 1.0, layers, None),
            None => stage.stacks(site.spot, &mut |share, layers, probe| {
                self.shade_layers(site, share, layers, Some(probe))
            }),
        }
    }

    /// `probe` may be left out for layers that are the same everywhere.
    fn shade_layers(&mut self, site: &Site, share: f64, layers: &[Layer], probe: Option<&Probe>) {
        let Site { segment, spot, .. } = *site;
        let (quality, throughput) = (self.rules.quality, segment.throughput * share);
        let ior = self.stage.volume(self.stage.look(spot.hit.part).volume).ior;
        let first_mirror = self.scratch.pending.len();
        let (mut passed, mut top_normal) = (Rgb::WHITE, None);
        for layer in layers.iter().rev() {
            let pigment = self.pigment(layer, probe);
            let normal = match (&layer.normal, probe) {
                (Some(bumps), Some(probe)) if quality >= 8 => bumps.perturb(spot.normal, probe),
                _ => spot.normal,
            };
            top_normal.get_or_insert(normal);
            let (finish, opacity) = (&*layer.finish, self.opacity(&pigment));
            self.observer.note(|| Event::Layer {
                pigment,
                opacity,
                normal,
                finish: layer.finish.clone(),
                ior,
                share: passed * share,
            });
            let material = Material::new(pigment.rgb, opacity, finish, ior, &self.rules.models);
            let coating = Coating { material, normal, throughput: throughput * passed };
            if quality < 2 {
                return self.add(Term::Ambient, None, throughput, Product::of("c", pigment.rgb));
            }
            if self.rules.gathers {
                self.gather_layer(site, &coating);
            } else {
                self.add_own_light(&coating);
                self.add_direct_light(site, &coating);
            }
            let always_mirrors = self.stage.globals.surfaces_only && !pigment.is_opaque();
            let mut mirrored = Rgb::BLACK;
            if quality >= 8 && (always_mirrors || !finish.reflection.is_none()) {
                mirrored = self.mirror(site, &coating, share, passed.grey().abs());
            }
            if pigment.is_opaque() {
                return;
            }
            passed *= pigment.transmission();
            if finish.conserve_energy {
                passed *= mirrored.map(|mirrored| (1.0 - mirrored).min(1.0));
            }
            if passed.grey().abs() <= self.rules.cutoff {
                return;
            }
        }
        if let Some(normal) = top_normal.filter(|_| quality >= 6) {
            self.transmit(site, &Passage { normal, share, passed, first_mirror });
        }
    }

    #[inline(always)]
    fn pigment(&self, layer: &Layer, probe: Option<&Probe>) -> Rgbft {
        match (layer.pigment.quick_color.filter(|_| self.rules.quality < 6), probe) {
            (Some(quick), _) => Rgbft::opaque(quick),
            (None, Some(probe)) => layer.pigment.at(probe),
            (None, None) => layer.pigment.as_plain().unwrap_or_default(),
        }
    }

    /// The share of the layer that reflects diffusely. It is not clamped.
    #[inline(always)]
    pub fn opacity(&self, pigment: &Rgbft) -> f64 {
        let is_old = pigment.filter != 0.0 && self.stage.globals.old_transparency;
        1.0 - pigment.filter * if is_old { pigment.rgb.max_channel() } else { 1.0 } - pigment.transmit
    }

    #[inline(always)]
    fn add_own_light(&mut self, coating: &Coating) {
        let Coating { material, throughput, .. } = coating;
        self.add_ambient(coating);
        if !material.finish.emission.is_black() {
            self.add(
                Term::Emission,
                None,
                *throughput,
                material.body().tint("k_e", material.finish.emission),
            );
        }
    }

    #[inline(always)]
    pub(super) fn add_ambient(&mut self, Coating { material, throughput, .. }: &Coating) {
        if self.rules.uses_ambient && !material.finish.ambient.is_black() {
            let ambient = material
                .body()
                .tint("k_a", material.finish.ambient)
                .tint_unless_one("I_a", self.stage.globals.ambient_light);
            self.add(Term::Ambient, None, *throughput, ambient);
        }
    }

    /// The colours of a thin film, for light that arrives from or leaves in `direction`.
    #[inline(always)]
    pub(super) fn iridescence(&self, finish: &Finish, spot: &Spot, normal: Vec3, direction: Vec3) -> Rgb {
        let Some(film) = &finish.iridescence else { return Rgb::WHITE };
        let mut thickness = film.thickness;
        if film.turbulence != 0.0 {
            let noise = Turbulence { octaves: 5, ..Turbulence::default() }
                .scalar(spot.point, &self.stage.globals.noise);
            thickness *= 1.0 + film.turbulence * (2.0 * noise - 1.0);
        }
        let path = thickness * (normal.dot(direction).abs() + normal.dot(spot.direction).abs());
        thin_film(film.amount, path, self.stage.globals.irid_wavelengths)
    }
}

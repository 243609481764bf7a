//! Shading for the methods that follow light between surfaces. Besides being lit by the lamps, each layer is
//! listed, so that the method can light it from any other direction.

use super::model::{self, Directions, Lobe, Material};
use super::surface::{Coating, Site};
use super::{Ledger, Observer, Product, Term, Tracer};
use crate::math::{Rgb, Vec3};
use crate::scene::settings::{Model, Models};
use crate::scene::{Finish, Layer};
use crate::stage::Spot;

/// What a method wants of the next hit.
#[derive(Clone, Copy, Debug)]
pub struct Wants {
    /// The weight of the surface's own light.
    pub glow: f64,
    pub lamps: bool,
    /// One random point stands for the whole of an area light.
    pub one_point: bool,
    pub media: bool,
}

impl Wants {
    pub const ALL: Wants = Wants { glow: 1.0, lamps: true, one_point: false, media: true };
    /// Only the layers, and the rays that go on.
    pub const NO_LIGHT: Wants = Wants { glow: 0.0, lamps: false, ..Wants::ALL };
}

/// A layer that light from other surfaces would brighten.
#[derive(Clone, Debug)]
pub struct Gather {
    pub normal: Vec3,
    /// The share of even light that it reflects diffusely. A method that has lit that part sets it to black.
    pub albedo: Rgb,
    pub throughput: Rgb,
    /// `None` for a layer that obeys Lambert's law.
    pub sheen: Option<Sheen>,
}

#[derive(Clone, Debug)]
pub struct Sheen {
    pub highlights: [(Lobe, Rgb); 2],
    pigment: Rgb,
    opacity: f64,
    ior: f64,
    finish: Finish,
}

impl Gather {
    /// Each lobe, with about the share of even light that it reflects.
    #[inline]
    pub fn lobes(&self) -> impl Iterator<Item = (Lobe, Rgb)> {
        let highlights = self.sheen.as_ref().map_or(&[][..], |sheen| &sheen.highlights);
        std::iter::once((Lobe::Cosine, self.albedo)).chain(highlights.iter().copied())
    }

    /// Hands each term of π · f · (N·L) to `add`.
    #[inline]
    pub fn reflect<L: Ledger>(
        &self,
        models: &Models,
        [view, light]: [Vec3; 2],
        mut add: impl FnMut(Term, Product<L>),
    ) {
        let at = Directions { normal: self.normal, light, view };
        match &self.sheen {
            _ if at.n_dot_l() <= 0.0 => {}
            None => add(Term::Diffuse, Product::of("ρ", self.albedo).times("N·L", at.n_dot_l())),
            Some(Sheen { pigment, opacity, ior, finish, .. }) => {
                let material = Material::new(*pigment, *opacity, finish, *ior, models);
                model::reflect(models, &material, &at, true, |term, product| {
                    if term != Term::Diffuse || !self.albedo.is_black() {
                        add(term, product);
                    }
                });
            }
        }
    }
}

impl<O: Observer> Tracer<'_, O> {
    #[inline(never)]
    pub(super) fn gather_layer(&mut self, site: &Site, coating: &Coating) {
        let Coating { material, throughput, normal } = *coating;
        let (finish, models) = (material.finish, &self.rules.models);
        if self.wants.glow > 0.0 {
            self.add_ambient(coating);
            let emission = self.emission(finish);
            if !emission.is_black() {
                let own = material.body().tint("k_e", emission).times_unless_one("w_MIS", self.wants.glow);
                self.add(Term::Emission, None, throughput, own);
            }
        }
        if self.wants.lamps {
            self.add_direct_light(site, coating);
        }
        let mut albedo = material.body::<()>().value() * material.diffuse;
        let is_as_written = models.model == Model::AsWritten;
        if is_as_written && finish.brilliance != 1.0 && self.rules.is_physical {
            albedo *= 2.0 / (finish.brilliance + 1.0);
        }
        let is_lambertian = !self.rules.is_physical
            || is_as_written && finish.phong == 0.0 && finish.specular == 0.0 && finish.brilliance == 1.0;
        if !is_lambertian {
            let Material { pigment, opacity, ior, .. } = material;
            let highlights = Lobe::highlights(models, &material);
            let sheen = Some(Sheen { highlights, pigment, opacity, ior, finish: finish.clone() });
            self.scratch.gathers.push(Gather { normal, albedo, throughput, sheen });
        } else if !albedo.is_black() {
            self.scratch.gathers.push(Gather { normal, albedo, throughput, sheen: None });
        }
    }

    #[inline]
    fn emission(&self, finish: &Finish) -> Rgb {
        if self.rules.is_physical { finish.glow(self.stage.globals.ambient_light) } else { finish.emission }
    }

    /// The surface's own light, which is the same in every direction.
    pub fn glow_at(&self, spot: &Spot) -> Rgb {
        let mut sum = Rgb::BLACK;
        self.stage.stacks(spot, &mut |share, layers: &[Layer], probe| {
            let mut passed = Rgb::splat(share);
            for layer in layers.iter().rev() {
                let pigment = layer.pigment.at(probe);
                sum += passed * pigment.rgb * self.emission(&layer.finish) * self.opacity(&pigment);
                passed *= pigment.transmission();
            }
        });
        sum
    }
}

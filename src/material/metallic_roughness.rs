//! The material of glTF and of most games: a mix of a metal and a plastic, both of the base colour c.
//!
//! f = (1 − m)(1 − F_p) · c / π + D · F · G / (4 (N·L)(N·V))
//!
//! The second term is [`Ggx`] with α = roughness². F is Schlick's, from F0 = (1 − m) · F0_p + m · c, where m is how
//! metallic the surface is. F_p is the same for the plastic alone. A texture can vary α and m from point to point.

use super::fresnel::{Fresnel, HeadOn};
use super::ggx::{Ggx, Microfacets};
use super::lambert::Lambert;
use super::lobe::{Bxdf, Sample, ShadingPoint};
use crate::math::{Rgb, Vec3, max};
use crate::scene::Distribution;
use crate::term::{Ledger, Product, Term};

/// Below this, D is too narrow for a colour's 24 bits.
const SMOOTHEST: f64 = 1e-3;

#[derive(Clone, Copy, Debug)]
pub struct MetallicRoughness {
    pub alpha: f64,
    pub metallic: f64,
    /// F0_p
    pub plastic_f0: f64,
}

/// The first term.
#[derive(Clone, Copy, Debug)]
pub struct Base(pub MetallicRoughness);

impl MetallicRoughness {
    fn metallic(&self, at: &ShadingPoint) -> f64 {
        self.metallic * f64::from(at.metallic)
    }

    pub(super) fn head_on(&self, at: &ShadingPoint) -> Rgb {
        Rgb::splat(self.plastic_f0).lerp(at.pigment.rgb, self.metallic(at))
    }

    #[inline]
    fn ggx(&self, at: &ShadingPoint) -> Ggx {
        let alpha = max(self.alpha * f64::from(at.roughness * at.roughness), SMOOTHEST);
        let microfacets = Microfacets { alpha, distribution: Distribution::Ggx };
        Ggx { k_s: 1.0, microfacets, fresnel: Fresnel::Schlick(HeadOn::Given(self.head_on(at))) }
    }
}

impl Bxdf for MetallicRoughness {
    fn term(&self) -> Term {
        Term::Specular
    }

    #[inline(never)]
    fn eval<L: Ledger>(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Option<Product<L>> {
        self.ggx(at).eval(at, wo, wi)
    }

    fn sample(&self, at: &ShadingPoint, wo: Vec3, u: Vec3) -> Option<Sample> {
        self.ggx(at).sample(at, wo, u)
    }

    fn pdf(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> f64 {
        self.ggx(at).pdf(at, wo, wi)
    }

    fn albedo(&self, at: &ShadingPoint, wo: Vec3) -> Rgb {
        self.ggx(at).albedo(at, wo)
    }
}

impl Base {
    fn lambert(&self, at: &ShadingPoint) -> Lambert {
        Lambert { k_d: 1.0 - self.0.metallic(at) }
    }

    fn coat(&self) -> Fresnel {
        Fresnel::Schlick(HeadOn::Given(Rgb::splat(self.0.plastic_f0)))
    }
}

impl Bxdf for Base {
    fn term(&self) -> Term {
        Term::Diffuse
    }

    #[inline(never)]
    fn eval<L: Ledger>(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Option<Product<L>> {
        let reflected = self.coat().reflectance(at, wo.dot((wi + wo).normalize_or(at.normal)));
        Some(self.lambert(at).eval(at, wo, wi)?.tint("1 − F", Rgb::WHITE - reflected))
    }

    fn sample(&self, at: &ShadingPoint, wo: Vec3, u: Vec3) -> Option<Sample> {
        self.sample_at(at, wo, self.lambert(at).sample(at, wo, u)?.wi)
    }

    fn pdf(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> f64 {
        self.lambert(at).pdf(at, wo, wi)
    }

    fn albedo(&self, at: &ShadingPoint, wo: Vec3) -> Rgb {
        self.lambert(at).albedo(at, wo) * (Rgb::WHITE - self.coat().mean(at))
    }
}

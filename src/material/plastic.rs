//! Plastic: a matte base under a clear coat. The coat reflects as glass does, and this lobe is the base.
//!
//! f = ρ/π · T(θi) · T(θo) / (η² (1 − R))
//!
//! T is the share of light that gets through the coat at an angle. The share R of what the base reflects is
//! mirrored back by the coat's underside, and gets another chance. In Mitsuba's `nonlinear` plastic the base tints
//! it each time, which makes the last factor 1 − ρR.

use std::sync::{Arc, OnceLock};

use super::dielectric::RoughDielectric;
use super::fresnel::dielectric_reflectance;
use super::ggx::Microfacets;
use super::lambert::Lambert;
use super::lobe::{Bxdf, Sample, ShadingPoint};
use crate::math::{Rgb, Vec3, lerp, max, saturate, square};
use crate::sampling::Sampler;
use crate::scene::Parameters;
use crate::term::{Ledger, Product, Term};

/// T is tabulated at this many steps of cos θ, from this many samples each.
const STEPS: usize = 32;
const SAMPLES: u32 = 256;

#[derive(Clone, Debug)]
pub struct PlasticBase {
    base: Lambert,
    eta: f64,
    is_nonlinear: bool,
    /// `None` for a smooth coat.
    microfacets: Option<Microfacets>,
    coat: OnceLock<Arc<Coat>>,
}

#[derive(Debug)]
struct Coat {
    transmittance: [f64; STEPS + 1],
    /// R
    internal_reflectance: f64,
    mean_transmittance: f64,
}

impl PlasticBase {
    pub fn new(k_d: f64, given: &Parameters, microfacets: Option<Microfacets>) -> PlasticBase {
        let (eta, is_nonlinear) = (given.index(), given.is_nonlinear);
        PlasticBase { base: Lambert { k_d }, eta, is_nonlinear, microfacets, coat: OnceLock::new() }
    }

    /// 1 / (η² (1 − R)), or the same with ρR.
    fn gain(&self, at: &ShadingPoint) -> Rgb {
        let tint = if self.is_nonlinear { at.color() * self.base.k_d } else { Rgb::WHITE };
        tint.map(|rho| 1.0 / (square(self.eta) * (1.0 - saturate(rho) * self.coat().internal_reflectance)))
    }

    /// The shares of light from one angle that the coat reflects and transmits.
    fn split(&self, cos_theta: f64, eta: f64) -> [f64; 2] {
        let Some(microfacets) = self.microfacets else {
            let reflectance = dielectric_reflectance(cos_theta, eta);
            return [reflectance, 1.0 - reflectance];
        };
        let at = ShadingPoint::white(eta);
        let wo = Vec3::new((1.0 - square(cos_theta)).sqrt(), 0.0, max(cos_theta, 1e-6));
        let mut shares = [0.0; 2];
        for index in 0..SAMPLES {
            let u = Sampler::sobol(0, 0, index).next_2d();
            let reflectance = dielectric_reflectance(wo.dot(microfacets.sample_visible(Vec3::Z, wo, u)), eta);
            // A third number of 0 makes the lobe reflect, and one of 1 makes it refract.
            for (side, chance) in [(0, reflectance), (1, 1.0 - reflectance)] {
                if let Some(sample) = (RoughDielectric { microfacets }).sample(&at, wo, u.extend(side as f64))
                {
                    shares[side] += chance * sample.weight.max_channel() / sample.radiance_scale;
                }
            }
        }
        shares.map(|sum| sum / f64::from(SAMPLES))
    }

    fn coat(&self) -> &Coat {
        // Under even light, cos²θ is evenly spread.
        let mean = |eta: f64, side: usize| {
            let cosines = (0..4 * STEPS).map(|step| ((step as f64 + 0.5) / (4 * STEPS) as f64).sqrt());
            cosines.map(|cosine| self.split(cosine, eta)[side]).sum::<f64>() / (4 * STEPS) as f64
        };
        self.coat.get_or_init(|| {
            Arc::new(Coat {
                transmittance: std::array::from_fn(|step| {
                    self.split(step as f64 / STEPS as f64, self.eta)[1]
                }),
                internal_reflectance: mean(1.0 / self.eta, 0),
                mean_transmittance: mean(self.eta, 1),
            })
        })
    }

    fn transmittance(&self, cos_theta: f64) -> f64 {
        let (table, place) = (&self.coat().transmittance, saturate(cos_theta) * STEPS as f64);
        let step = (place as usize).min(STEPS - 1);
        lerp(table[step], table[step + 1], place - step as f64)
    }
}

impl Bxdf for PlasticBase {
    fn term(&self) -> Term {
        Term::Diffuse
    }

    #[inline(never)]
    fn eval<L: Ledger>(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Option<Product<L>> {
        Some(
            (self.base.eval(at, wo, wi)?)
                .times("T_L", self.transmittance(at.normal.dot(wi)))
                .times("T_V", self.transmittance(at.normal.dot(wo)))
                .tint("1/(η²(1 − R))", self.gain(at)),
        )
    }

    fn sample(&self, at: &ShadingPoint, wo: Vec3, u: Vec3) -> Option<Sample> {
        self.sample_at(at, wo, self.base.sample(at, wo, u)?.wi)
    }

    fn pdf(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> f64 {
        self.base.pdf(at, wo, wi)
    }

    fn albedo(&self, at: &ShadingPoint, wo: Vec3) -> Rgb {
        let passed = self.transmittance(at.normal.dot(wo)) * self.coat().mean_transmittance;
        self.base.albedo(at, wo) * self.gain(at) * passed
    }
}

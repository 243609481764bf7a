//! Oren and Nayar (1994): a rough matte surface, which throws light back towards the light and so looks flat,
//! like the full moon.
//!
//! f = ρ/π · (A + B · max(0, cos(φi − φo)) · sin max(θi, θo) · tan min(θi, θo))
//! A = 1 − 0.5 σ² / (σ² + 0.33), B = 0.45 σ² / (σ² + 0.09)

use super::lambert::Lambert;
use super::lobe::{Bxdf, Sample, ShadingPoint};
use crate::math::{Rgb, Vec3, max, square};
use crate::term::{Ledger, Product, Term};

#[derive(Clone, Copy, Debug)]
pub struct OrenNayar {
    smooth: Lambert,
    a: f64,
    b: f64,
}

impl OrenNayar {
    /// σ is the spread of the facets' angles, in radians.
    pub fn new(k_d: f64, sigma: f64) -> OrenNayar {
        let spread = square(sigma);
        let (a, b) = (1.0 - 0.5 * spread / (spread + 0.33), 0.45 * spread / (spread + 0.09));
        OrenNayar { smooth: Lambert { k_d }, a, b }
    }
}

impl Bxdf for OrenNayar {
    fn term(&self) -> Term {
        Term::Diffuse
    }

    #[inline(never)]
    fn eval<L: Ledger>(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Option<Product<L>> {
        let (n_dot_l, n_dot_v) = (at.normal.dot(wi), at.normal.dot(wo));
        // L·V − (N·L)(N·V) is cos(φi − φo) · sin θi · sin θo, and the smaller angle has the larger cosine.
        let s = max(wi.dot(wo) - n_dot_l * n_dot_v, 0.0) / max(max(n_dot_l, n_dot_v), f64::EPSILON);
        Some(self.smooth.eval(at, wo, wi)?.times("A + B·s", self.a + self.b * s))
    }

    fn sample(&self, at: &ShadingPoint, wo: Vec3, u: Vec3) -> Option<Sample> {
        self.sample_at(at, wo, self.smooth.sample(at, wo, u)?.wi)
    }

    fn pdf(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> f64 {
        self.smooth.pdf(at, wo, wi)
    }

    /// Over all directions, s has the mean 2/3 − 28 / 15π.
    fn albedo(&self, at: &ShadingPoint, wo: Vec3) -> Rgb {
        self.smooth.albedo(at, wo) * (self.a + self.b * 0.0725)
    }
}

//! Blinn (1977): a highlight where H, the vector halfway between L and V, is near the normal: k_s · (N·H)ⁿ.
//!
//! H turns half as fast as R, so n must be about four times Phong's for a like highlight. Normalised,
//! f = k_s · (n + 8) / 8π · (N·H)ⁿ.

use super::lobe::{Bxdf, Sample, ShadingPoint};
use super::povray::Highlight;
use crate::math::{Rgb, Vec3, reflect};
use crate::sampling::warp;
use crate::term::{Ledger, Product, Term};

#[derive(Clone, Copy, Debug)]
pub struct BlinnPhong {
    /// k_s, and the tint M of a metal.
    pub highlight: Highlight,
    pub n: f64,
    pub is_normalized: bool,
}

impl Bxdf for BlinnPhong {
    fn term(&self) -> Term {
        Term::Specular
    }

    #[inline(always)]
    fn eval<L: Ledger>(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Option<Product<L>> {
        let (n_dot_l, n_dot_h) = (at.normal.dot(wi), at.normal.dot((wi + wo).normalize_or(at.normal)));
        if n_dot_l <= 0.0 || n_dot_h <= 0.0 {
            return None;
        }
        let classic = self.highlight.factors(at, n_dot_l).power("N·H", n_dot_h, self.n);
        Some(match self.is_normalized {
            true => classic.times("(n+8)/8", (self.n + 8.0) / 8.0).times("N·L", n_dot_l),
            false => classic,
        })
    }

    /// Samples H with the density (n + 1) / 2π · (N·H)ⁿ, and mirrors V about it.
    fn sample(&self, at: &ShadingPoint, wo: Vec3, u: Vec3) -> Option<Sample> {
        let h = warp::around(at.normal, warp::cosine_power(u.truncate(), self.n));
        self.sample_at(at, wo, reflect(-wo, h))
    }

    /// Mirroring divides the density of H by 4 (V·H).
    fn pdf(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> f64 {
        let h = (wi + wo).normalize_or(at.normal);
        warp::cosine_power_pdf(at.normal.dot(h), self.n) / (4.0 * wo.dot(h).abs())
    }

    fn albedo(&self, at: &ShadingPoint, _: Vec3) -> Rgb {
        self.highlight.head_on(at) * if self.is_normalized { 1.0 } else { 8.0 / (self.n + 4.0) }
    }
}

//! Phong (1975): a highlight around R, the light's direction mirrored about the normal: k_s · (R·V)ⁿ.
//!
//! Normalised, f = k_s · (n + 2) / 2π · (R·V)ⁿ, which reflects the share k_s of light that arrives head-on.

use super::lobe::{Bxdf, Sample, ShadingPoint};
use super::povray::Highlight;
use crate::math::{Rgb, Vec3, reflect};
use crate::sampling::warp;
use crate::term::{Ledger, Product, Term};

#[derive(Clone, Copy, Debug)]
pub struct Phong {
    /// k_s, and the tint M of a metal.
    pub highlight: Highlight,
    pub n: f64,
    pub is_normalized: bool,
}

impl Bxdf for Phong {
    fn term(&self) -> Term {
        Term::Phong
    }

    #[inline(always)]
    fn eval<L: Ledger>(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Option<Product<L>> {
        let (n_dot_l, r_dot_v) = (at.normal.dot(wi), reflect(-wi, at.normal).dot(wo));
        if n_dot_l <= 0.0 || r_dot_v <= 0.0 {
            return None;
        }
        let classic = self.highlight.factors(at, n_dot_l).power("R·V", r_dot_v, self.n);
        Some(match self.is_normalized {
            true => classic.times("(n+2)/2", (self.n + 2.0) / 2.0).times("N·L", n_dot_l),
            false => classic,
        })
    }

    /// Around the mirrored view, with the density (n + 1) / 2π · (R·V)ⁿ.
    fn sample(&self, at: &ShadingPoint, wo: Vec3, u: Vec3) -> Option<Sample> {
        self.sample_at(
            at,
            wo,
            warp::around(reflect(-wo, at.normal), warp::cosine_power(u.truncate(), self.n)),
        )
    }

    fn pdf(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> f64 {
        warp::cosine_power_pdf(reflect(-wo, at.normal).dot(wi), self.n)
    }

    fn albedo(&self, at: &ShadingPoint, _: Vec3) -> Rgb {
        self.highlight.head_on(at) * if self.is_normalized { 1.0 } else { 2.0 / (self.n + 1.0) }
    }
}

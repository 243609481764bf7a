//! Lambert (1760): a matte surface looks equally bright from every side. f = ρ / π.
//!
//! Its brightness follows N·L, because a tilted surface catches less of a beam.

use super::lobe::{Bxdf, Sample, ShadingPoint};
use crate::math::{PI, Rgb, Vec3, max};
use crate::sampling::warp;
use crate::term::{Ledger, Product, Term};

#[derive(Clone, Copy, Debug)]
pub struct Lambert {
    /// ρ is k_d times the pigment.
    pub k_d: f64,
}

impl Bxdf for Lambert {
    fn term(&self) -> Term {
        Term::Diffuse
    }

    #[inline(always)]
    fn eval<L: Ledger>(&self, at: &ShadingPoint, _: Vec3, wi: Vec3) -> Option<Product<L>> {
        let n_dot_l = at.normal.dot(wi);
        (n_dot_l > 0.0).then(|| at.body().times("k_d", self.k_d).times("N·L", n_dot_l))
    }

    /// With the density N·L / π, all of f · N·L cancels but ρ.
    #[inline]
    fn sample(&self, at: &ShadingPoint, wo: Vec3, u: Vec3) -> Option<Sample> {
        let local = warp::cosine(u.truncate());
        (local.z > 0.0)
            .then(|| Sample::new(warp::around(at.normal, local), self.albedo(at, wo), local.z / PI))
    }

    #[inline]
    fn pdf(&self, at: &ShadingPoint, _: Vec3, wi: Vec3) -> f64 {
        max(at.normal.dot(wi), 0.0) / PI
    }

    #[inline]
    fn albedo(&self, at: &ShadingPoint, _: Vec3) -> Rgb {
        at.color() * self.k_d
    }
}

//! What microfacet models share: f = D · F · G / (4 (N·L)(N·V)).
//!
//! The surface is made of tiny mirrors. D says how many face along H, F how much each reflects, and G how
//! many are neither shadowed nor hidden by their neighbours.

use super::{Directions, Gloss};
use crate::math::{PI, Rgb, min, powi, saturate};
use crate::scene::settings::{FresnelForm, MicrofacetFactor};
use crate::shade::optics::fresnel;
use crate::shade::{Ledger, Product};

pub fn combine<L: Ledger>(distribution: f64, geometry: f64, gloss: &Gloss, at: &Directions) -> Product<L> {
    let cosine = saturate(at.view.dot(at.half()));
    let reflected = match gloss.fresnel {
        FresnelForm::Schlick => gloss.f0.lerp(Rgb::WHITE, powi(1.0 - cosine, 5)),
        FresnelForm::Exact => gloss.f0.map(|f0| fresnel(cosine, index_for(f0))),
    };
    match gloss.only {
        Some(MicrofacetFactor::Distribution) => Product::one().times("D", distribution),
        Some(MicrofacetFactor::Fresnel) => Product::of("F", reflected),
        Some(MicrofacetFactor::Geometry) => Product::one().times("G", geometry),
        None => (Product::one().times_unless_one("k_s", gloss.strength))
            .times("D", distribution)
            .tint("F", reflected)
            .times("G", geometry)
            .times("π/(4 N·V)", PI / (4.0 * at.n_dot_v())),
    }
}

/// Inverts F0 = ((η − 1) / (η + 1))².
fn index_for(f0: f64) -> f64 {
    let root = min(f0, 0.9999).sqrt();
    (1.0 + root) / (1.0 - root)
}

/// tan²θ, from cos θ.
pub fn tan_squared(cosine: f64) -> f64 {
    1.0 / (cosine * cosine) - 1.0
}

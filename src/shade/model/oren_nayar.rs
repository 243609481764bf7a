//! Oren and Nayar (1994): a rough matte surface, which throws light back towards the lamp and so looks flat,
//! like the full moon.
//!
//! f = ρ/π · (A + B · max(0, cos(φi − φr)) · sin max(θi, θr) · tan min(θi, θr))
//! A = 1 − 0.5 σ² / (σ² + 0.33), B = 0.45 σ² / (σ² + 0.09)

use super::{Directions, Gloss, Material, lambert};
use crate::math::{max, square};
use crate::shade::{Ledger, Product};

pub fn diffuse<L: Ledger>(material: &Material, gloss: &Gloss, at: &Directions) -> Product<L> {
    let spread = square(gloss.sigma);
    let (a, b) = (1.0 - 0.5 * spread / (spread + 0.33), 0.45 * spread / (spread + 0.09));
    // L·V − (N·L)(N·V) is cos(φi − φr) · sin θi · sin θr, and the smaller angle has the larger cosine.
    let backward = max(at.light.dot(at.view) - at.n_dot_l() * at.n_dot_v(), 0.0);
    let cosine = max(max(at.n_dot_l(), at.n_dot_v()), f64::EPSILON);
    lambert::diffuse(material, at).times("A + B·s", a + b * backward / cosine)
}

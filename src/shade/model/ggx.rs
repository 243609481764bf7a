//! GGX (Walter, Marschner, Li and Torrance, 2007): microfacets whose distribution has long tails, which puts
//! a haze around the highlight.
//!
//! D = α² / (π ((N·H)² (α² − 1) + 1)²)
//! G = G₁(L) · G₁(V), with G₁ = 2 / (1 + √(1 + α² tan²θ))

use super::microfacet::{combine, tan_squared};
use super::{Directions, Gloss};
use crate::math::{PI, square};
use crate::shade::{Ledger, Product};

pub fn highlight<L: Ledger>(gloss: &Gloss, at: &Directions) -> Product<L> {
    let alpha_squared = square(gloss.roughness[0]);
    let distribution = alpha_squared / (PI * square(square(at.n_dot_h()) * (alpha_squared - 1.0) + 1.0));
    let visible = |cosine: f64| 2.0 / (1.0 + (1.0 + alpha_squared * tan_squared(cosine)).sqrt());
    combine(distribution, visible(at.n_dot_l()) * visible(at.n_dot_v()), gloss, at)
}

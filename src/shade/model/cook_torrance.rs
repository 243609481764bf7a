//! Cook and Torrance (1982): microfacets with Beckmann's distribution of slopes, lying in V-shaped grooves.
//!
//! D = exp(−tan²θh / m²) / (π m² cos⁴θh), with cos θh = N·H
//! G = min(1, 2 (N·H)(N·V) / (V·H), 2 (N·H)(N·L) / (V·H))

use super::microfacet::{combine, tan_squared};
use super::{Directions, Gloss};
use crate::math::{PI, exp, min, powi, square};
use crate::shade::{Ledger, Product};

pub fn highlight<L: Ledger>(gloss: &Gloss, at: &Directions) -> Product<L> {
    let (n_dot_h, m_squared) = (at.n_dot_h(), square(gloss.roughness[0]));
    let distribution = exp(-tan_squared(n_dot_h) / m_squared) / (PI * m_squared * powi(n_dot_h, 4));
    let geometry = min(1.0, 2.0 * n_dot_h * min(at.n_dot_v(), at.n_dot_l()) / at.view.dot(at.half()));
    combine(distribution, geometry, gloss, at)
}

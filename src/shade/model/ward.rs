//! Ward (1992): a Gaussian highlight that may be wider in one direction, as on brushed metal.
//!
//! f = ρs · exp(−((H·X / αx)² + (H·Y / αy)²) / (N·H)²) / (4π αx αy √((N·L)(N·V))), with ρs = k_s · F0

use super::{Directions, Gloss};
use crate::math::{Vec3, exp, square};
use crate::shade::{Ledger, Product};

pub fn highlight<L: Ledger>(gloss: &Gloss, at: &Directions) -> Product<L> {
    let ([alpha_x, alpha_y], half, [x, y]) = (gloss.roughness, at.half(), grain(at.normal));
    let slope = (square(half.dot(x) / alpha_x) + square(half.dot(y) / alpha_y)) / square(at.n_dot_h());
    Product::of("ρ_s", gloss.f0 * gloss.strength)
        .times("exp(−slope²)", exp(-slope))
        .times("1/(4 αx αy)", 1.0 / (4.0 * alpha_x * alpha_y))
        .times("√(N·L/N·V)", (at.n_dot_l() / at.n_dot_v()).sqrt())
}

/// The tangents X and Y. The grain X runs around the world's y axis, as if turned on a lathe.
pub fn grain(normal: Vec3) -> [Vec3; 2] {
    let x = Vec3::Y.cross(normal).normalize_or(Vec3::X);
    [x, normal.cross(x)]
}

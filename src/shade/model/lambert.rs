//! Lambert (1760): a matte surface looks equally bright from every side. f = ρ / π.
//!
//! Its brightness follows N·L, because a tilted surface catches less of a beam.

use super::{Directions, Material};
use crate::shade::{Ledger, Product};

pub fn diffuse<L: Ledger>(material: &Material, at: &Directions) -> Product<L> {
    material.body().times("k_d", material.diffuse).times("N·L", at.n_dot_l())
}

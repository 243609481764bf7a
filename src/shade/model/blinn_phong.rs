//! Blinn (1977): a highlight where the half vector H is near the normal, k_s · (N·H)ⁿ.
//!
//! H turns half as fast as R, so n must be about four times Phong's for a like highlight. Normalised,
//! f = k_s · (n + 8) / 8π · (N·H)ⁿ.

use super::{Directions, Gloss};
use crate::shade::{Ledger, Product};

pub fn highlight<L: Ledger>(gloss: &Gloss, at: &Directions) -> Product<L> {
    let classic = gloss.base().power("N·H", at.n_dot_h(), gloss.exponent);
    if gloss.is_normalized {
        classic.times("(n+8)/8", (gloss.exponent + 8.0) / 8.0).times("N·L", at.n_dot_l())
    } else {
        classic
    }
}

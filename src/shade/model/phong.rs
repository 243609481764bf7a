//! Phong (1975): a highlight around the mirror direction R, k_s · (R·V)ⁿ.
//!
//! Normalised, f = k_s · (n + 2) / 2π · (R·V)ⁿ, which reflects the share k_s of light that arrives head-on.

use super::{Directions, Gloss};
use crate::shade::{Ledger, Product};

pub fn highlight<L: Ledger>(gloss: &Gloss, at: &Directions) -> Product<L> {
    let classic = gloss.base().power("R·V", at.r_dot_v(), gloss.exponent);
    if gloss.is_normalized {
        classic.times("(n+2)/2", (gloss.exponent + 2.0) / 2.0).times("N·L", at.n_dot_l())
    } else {
        classic
    }
}

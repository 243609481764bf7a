//! Pearson's chi-square test of a histogram against the counts that are expected.

use crate::math::{max, pow, square};

/// Cells that expect fewer samples are pooled, since their counts are far from normal.
const FEWEST: f64 = 20.0;
/// The pool also holds the error of the integrals that give the expected counts.
const LEAST_POOL: f64 = 200.0;

pub struct Outcome {
    pub chi_square: f64,
    pub degrees_of_freedom: f64,
    /// That of straying as far or farther, if the expectation is right.
    pub chance: f64,
}

pub fn test(expected: &[f64], observed: &[f64]) -> Outcome {
    let (mut sum, mut cells, mut pool) = (0.0, 0.0, [0.0; 2]);
    for (expected, observed) in expected.iter().zip(observed) {
        if *expected < FEWEST {
            pool = [pool[0] + expected, pool[1] + observed];
        } else {
            (sum, cells) = (sum + square(observed - expected) / expected, cells + 1.0);
        }
    }
    let (chi_square, k) = (sum + square(pool[1] - pool[0]) / max(pool[0], LEAST_POOL), max(cells, 1.0));
    // Wilson and Hilferty (1931): ∛(χ²/k) is close to normal, with the variance 2/9k and the mean 1 − 2/9k.
    let variance = 2.0 / (9.0 * k);
    let chance =
        libm::erfc((pow(chi_square / k, 1.0 / 3.0) - 1.0 + variance) / (2.0 * variance).sqrt()) / 2.0;
    Outcome { chi_square, degrees_of_freedom: k, chance }
}

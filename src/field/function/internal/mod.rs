//! The functions behind `functions.inc`, by the numbers that `internal(N)` gives them.

mod algebraic;
mod plain;
mod solids;
mod terrain;

use std::sync::Arc;

use super::Function;
use crate::field::NoiseSettings;
use crate::math::Vec3;

/// Of a point and the function's own parameters.
type Formula = fn(Vec3, &[f64], &NoiseSettings) -> f64;

pub fn internal(number: usize, noise: NoiseSettings) -> Option<Function> {
    if let Some(function) = plain::numbered(number, noise) {
        return Some(function);
    }
    let (parameters, formula) = algebraic::numbered(number).or_else(|| numbered(number))?;
    let native = move |all: &[f64], noise: &NoiseSettings| formula(Vec3::from_slice(all), &all[3..], noise);
    Some(Function::native(3 + parameters, Arc::new(native), 1.0, noise))
}

/// How many parameters a function takes, and its formula.
fn numbered(number: usize) -> Option<(usize, Formula)> {
    Some(match number {
        6 => (5, |at, p, _| solids::blob(at, p)),
        7 => (4, |at, p, _| solids::gaussian_blob(at, p)),
        9 => (1, |at, p, _| solids::comma(at, p[0])),
        10 => (4, |at, p, _| p[3] - p[2] * solids::three_lobes(at, p).max_element()),
        19 => (4, |at, p, _| p[3] - p[2] * solids::three_lobes(at, p).element_sum()),
        24 => (10, |at, p, _| solids::wound_torus(at, p)),
        25 => (7, |at, p, _| solids::wide_helix(at, p)),
        26 => (7, |at, p, _| solids::narrow_helix(at, p)),
        27 => (1, |at, _, _| solids::honeycomb(at)),
        28 => (1, |at, _, _| solids::trellis(at)),
        29 => (6, terrain::heterogeneous),
        32 => (4, |at, p, _| p[3] - p[2] * solids::three_lobes(at, p).min_element()),
        40 => (5, |at, p, _| solids::weave(at, p)),
        51 => (5, |at, p, _| solids::from_axis(at) - solids::polynomial(p, at.y)),
        52 => (6, |at, p, _| solids::tubes(at, p)),
        53 => (1, |at, _, _| solids::orbital(at)),
        58 => (6, terrain::ridge),
        59 => (6, terrain::ridged),
        62 => (5, |at, p, _| solids::spikes(at, p)),
        63 => (4, |at, p, _| solids::spiky_plane(at, p)),
        64 => (6, |at, p, _| solids::spiral(at, p)),
        68 => (2, |at, p, _| solids::superellipsoid(at, p)),
        76 => (0, |at, _, noise| noise.scalar(at)),
        78 => (1, |at, p, noise| terrain::chosen(noise, p[0]).scalar(at)),
        _ => return None,
    })
}

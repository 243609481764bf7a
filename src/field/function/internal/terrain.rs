//! Fractal landscapes, after Musgrave. `p` holds the parameters in the order of POV-Ray's manual.

use crate::field::{Generator, NoiseSettings};
use crate::math::{Vec3, max, pow, saturate, square};

/// Finer octaves than these lie below the precision of a coordinate.
const MOST_OCTAVES: f64 = 64.0;

pub fn chosen(noise: &NoiseSettings, generator: f64) -> NoiseSettings {
    NoiseSettings { generator: Generator::numbered(generator).unwrap_or(Generator::Original), ..*noise }
}

/// How many octaves count at all, and the share with which each does: a fraction adds a part of one more.
fn octaves(count: f64) -> (u32, impl Fn(u32) -> f64) {
    let count = count.clamp(1.0, MOST_OCTAVES);
    (count.ceil() as u32, move |octave| saturate(count - f64::from(octave)))
}

/// The mean of octaves of noise, each folded at a level.
pub fn ridge(at: Vec3, p: &[f64], noise: &NoiseSettings) -> f64 {
    let (count, share) = octaves(p[1]);
    let stretched = |value: f64, level: f64| (value - level) / max(level, 1.0 - level);
    let (mut strength, mut total) = (1.0, 0.0);
    let sum = chosen(noise, p[5]).octaves(at, count, p[0], |octave, value| {
        let weight = strength * share(octave);
        (strength, total) = (strength * p[2], total + weight);
        weight * stretched(stretched(value, p[4]).abs(), p[3])
    });
    sum / total
}

/// Sharp crests, where each octave is weighted by the height of the one before.
pub fn ridged(at: Vec3, p: &[f64], noise: &NoiseSettings) -> f64 {
    let (decay, mut strength, mut weight) = (pow(p[1], -p[0]), 1.0, 1.0);
    chosen(noise, p[5]).octaves(at, octaves(p[2]).0, p[1], |_, value| {
        let signal = square(p[3] - (2.0 * value - 1.0).abs()) * weight;
        let term = signal * strength;
        (strength, weight) = (strength * decay, saturate(signal * p[4]));
        term
    })
}

/// Smooth valleys and rough peaks, where each octave is weighted by a power of the height so far.
pub fn heterogeneous(at: Vec3, p: &[f64], noise: &NoiseSettings) -> f64 {
    let (count, share) = octaves(p[2]);
    let (decay, mut strength, mut height) = (pow(p[1], -p[0]), 1.0, 0.0);
    chosen(noise, p[5]).octaves(at, count, p[1], |octave, value| {
        let weight = if octave == 0 { 1.0 } else { share(octave) * pow(height, p[4].trunc()) };
        let term = (2.0 * value - 1.0 + p[3]) * strength * weight;
        (strength, height) = (strength * decay, height + term);
        term
    })
}

//! Stone and wood: patterns made of octaves of noise. N is noise, T and V are scalar and vector turbulence.

use super::Pattern;
use crate::field::wave::sine_of_turns;
use crate::field::{Generator, NoiseSettings};
use crate::math::{Vec2, Vec3, min, rough_pow, saturate};

/// Bands along z, bent by turbulence: ((1 + sin 2π(1.3·amount·T + 1.1z)) / 2)^0.77.
pub fn agate(pattern: &Pattern, amount: f64, point: Vec3, noise: &NoiseSettings) -> f64 {
    let turns = 1.3 * amount * pattern.turbulence.scalar(point, noise) + 1.1 * point.z;
    rough_pow(saturate((1.0 + sine_of_turns(turns)) / 2.0), 0.77)
}

/// Σ |½ − N(4·2ⁱP)| / 2ⁱ over six octaves. The absolute value makes creases.
#[inline(never)]
pub fn granite(point: Vec3, noise: &NoiseSettings) -> f64 {
    let contrast = if noise.generator == Generator::Original { 1.0 } else { 2.0 };
    let mut strength = 2.0;
    noise.octaves(point * 4.0, 6, 2.0, |_, value| {
        strength *= 0.5;
        strength * min(0.5, contrast * (0.5 - value).abs())
    })
}

/// Σ N(2ⁱP) / 2ⁱ⁺¹ over ten octaves.
#[inline(never)]
pub fn wrinkles(point: Vec3, noise: &NoiseSettings) -> f64 {
    let (is_original, mut strength) = (noise.generator == Generator::Original, 1.0);
    noise.octaves(point, 10, 2.0, |_, value| {
        strength *= 0.5;
        strength * if is_original { value } else { saturate(2.0 * value - 0.5) }
    })
}

/// The term amount · T(P) that bends marble's veins and a spiral's arms.
pub fn stirring(pattern: &Pattern, point: Vec3, noise: &NoiseSettings) -> f64 {
    if pattern.stir.x == 0.0 { 0.0 } else { pattern.stir.x * pattern.turbulence.scalar(point, noise) }
}

/// Rings around the z axis: the length of (x, y) + sin 2π(amount · ((x, y) + V)).
pub fn wood(pattern: &Pattern, point: Vec3, noise: &NoiseSettings) -> f64 {
    if pattern.stir == Vec3::ZERO {
        return point.truncate().length();
    }
    let turns = (point + pattern.turbulence.vector(point, noise)) * pattern.stir;
    (point.truncate() + Vec2::new(sine_of_turns(turns.x), sine_of_turns(turns.y))).length()
}

//! Elementary functions from `libm`, so that wasm and every native platform agree to the bit.

pub use libm::{
    acos, acosh, asin, asinh, atan, atan2, atanh, cos, cosh, exp, log as ln, log2, log10, sin,
    sincos as sin_cos, sinh, tan, tanh,
};
use std::f64::consts::LN_2;
pub use std::f64::consts::{PI, TAU};

/// One comparison. `f64::min` also orders NaN, which makes it a library call on wasm.
#[inline(always)]
pub fn min(a: f64, b: f64) -> f64 {
    if b < a { b } else { a }
}

/// One comparison; see [`min`].
#[inline(always)]
pub fn max(a: f64, b: f64) -> f64 {
    if b > a { b } else { a }
}

/// Clamps to [0, 1].
#[inline(always)]
pub fn saturate(x: f64) -> f64 {
    min(max(x, 0.0), 1.0)
}

#[inline(always)]
pub fn square(x: f64) -> f64 {
    x * x
}

/// x − ⌊x⌋, never negative.
#[inline(always)]
pub fn fraction(x: f64) -> f64 {
    x - x.floor()
}

#[inline(always)]
pub fn lerp(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

/// 3x² − 2x³, with x clamped to [0, 1].
#[inline]
pub fn smoothstep(x: f64) -> f64 {
    let x = saturate(x);
    x * x * (3.0 - 2.0 * x)
}

/// By repeated squaring.
#[inline]
pub fn powi(mut base: f64, mut exponent: u32) -> f64 {
    let mut product = 1.0;
    loop {
        if exponent & 1 == 1 {
            product *= base;
        }
        exponent >>= 1;
        if exponent == 0 {
            return product;
        }
        base *= base;
    }
}

/// Most exponents in scenes are small whole numbers, which take a few multiplications.
#[inline]
pub fn pow(base: f64, exponent: f64) -> f64 {
    let whole = exponent as u8;
    if f64::from(whole) == exponent { powi(base, whole.into()) } else { libm::pow(base, exponent) }
}

/// Good to about 1e-8 · (1 + |exponent|), which is more than a colour holds. The base must not be negative.
#[inline]
pub fn rough_pow(base: f64, exponent: f64) -> f64 {
    let whole = exponent as u8;
    if f64::from(whole) == exponent {
        return powi(base, whole.into());
    }
    // base = 2ⁿ · m, with m from √½ to √2. Then ln m = 2 · atanh s, for s = (m − 1) / (m + 1).
    let n = (base.to_bits().wrapping_sub(std::f64::consts::FRAC_1_SQRT_2.to_bits()) as i64) >> 52;
    let m = f64::from_bits(base.to_bits().wrapping_sub((n << 52) as u64));
    let s = (m - 1.0) / (m + 1.0);
    let (s2, s4) = (s * s, square(s * s));
    let atanh = s * ((1.0 + s2 * (1.0 / 3.0)) + s4 * ((1.0 / 5.0 + s2 * (1.0 / 7.0)) + s4 * (1.0 / 9.0)));
    let power = exponent * (f64::from(n as i32) + atanh * (2.0 / LN_2));
    if !(base.is_normal() && power.abs() < 1000.0) {
        return if base < 1.0 && exponent > 0.0 { 0.0 } else { libm::pow(base, exponent) };
    }
    // 2^power = 2ᵏ · eˣ, for the nearest whole number k.
    let k = (power + 0.5).floor();
    let x = (power - k) * LN_2;
    let (x2, x4) = (x * x, square(x * x));
    let low = (1.0 + x) + x2 * (1.0 / 2.0 + x * (1.0 / 6.0));
    let high = (1.0 / 24.0 + x * (1.0 / 120.0)) + x2 * (1.0 / 720.0 + x * (1.0 / 5040.0));
    (low + x4 * high) * f64::from_bits(((k as i32 + 1023) as u64) << 52)
}

/// Abramowitz and Stegun's formula 4.4.46 for x from 0 to 1, good to 3e-8.
#[inline]
pub fn rough_acos(x: f64) -> f64 {
    let (x2, x4) = (x * x, square(x * x));
    let low = (1.570_796_305 - 0.214_598_801_6 * x) + x2 * (0.088_978_987_4 - 0.050_174_304_6 * x);
    let high = (0.030_891_881 - 0.017_088_125_6 * x) + x2 * (0.006_670_090_1 - 0.001_262_491_1 * x);
    (1.0 - x).sqrt() * (low + x4 * high)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rough_functions_keep_their_bounds() {
        for x in (0..=1000).map(|step| f64::from(step) / 1000.0) {
            assert!((rough_acos(x) - acos(x)).abs() < 3e-8, "{x}");
            for (base, exponent) in [(x, 0.3), (x, 3.0827), (x, 1e5), (50.0 * x, 2.5), (x + 0.1, -1.5)] {
                let exact = libm::pow(base, exponent);
                let error = (rough_pow(base, exponent) - exact).abs();
                assert!(error <= 1e-8 * (1.0 + f64::abs(exponent)) * exact + 1e-300, "{base}^{exponent}");
            }
        }
    }
}

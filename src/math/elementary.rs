//! Elementary functions from `libm`, so that wasm and every native platform agree to the bit.

pub use libm::{
    acos, acosh, asin, asinh, atan, atan2, atanh, cos, cosh, exp, log as ln, log2, log10, sin,
    sincos as sin_cos, sinh, tan, tanh,
};
use std::f64::consts::{FRAC_1_SQRT_2, LN_2, LOG2_E};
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
    series_pow::<5, 8>(base, exponent)
}

/// The same to about 1e-14 · (1 + |exponent|), in a third of the time of [`pow`].
#[inline]
pub fn close_pow(base: f64, exponent: f64) -> f64 {
    series_pow::<9, 12>(base, exponent)
}

/// Good to about 1e-8.
#[inline]
pub fn rough_exp(x: f64) -> f64 {
    if x.abs() < 700.0 { series_exp2::<8>(x * LOG2_E) } else { exp(x) }
}

/// Good to about 1e-9, for a positive and finite number.
#[inline]
pub fn rough_log2(x: f64) -> f64 {
    series_log2::<5>(x)
}

/// With so many terms of the logarithm's series, and of the exponential's.
#[inline(always)]
fn series_pow<const LOG: usize, const EXP: usize>(base: f64, exponent: f64) -> f64 {
    let whole = exponent as u8;
    if f64::from(whole) == exponent {
        return powi(base, whole.into());
    }
    match exponent * series_log2::<LOG>(base) {
        power if base >= f64::MIN_POSITIVE && base.is_finite() && power.abs() < 1000.0 => {
            series_exp2::<EXP>(power)
        }
        _ if (0.0..1.0).contains(&base) && exponent > 0.0 => 0.0,
        _ => libm::pow(base, exponent),
    }
}

/// x = 2ⁿ · m, with m from √½ to √2. Then ln m = 2 · atanh s, for s = (m − 1) / (m + 1).
#[inline(always)]
fn series_log2<const TERMS: usize>(x: f64) -> f64 {
    let n = (x.to_bits().wrapping_sub(FRAC_1_SQRT_2.to_bits()) as i64) >> 52;
    let m = f64::from_bits(x.to_bits().wrapping_sub((n << 52) as u64));
    let s = (m - 1.0) / (m + 1.0);
    let atanh = s * series::<TERMS>(s * s, |index| 1.0 / (2 * index + 1) as f64);
    f64::from(n as i32) + atanh * (2.0 * LOG2_E)
}

/// 2^power = 2ᵏ · eˣ, for the nearest whole number k.
#[inline(always)]
fn series_exp2<const TERMS: usize>(power: f64) -> f64 {
    const INVERSE_FACTORIALS: [f64; 12] = {
        let (mut all, mut index) = ([1.0; 12], 2);
        while index < 12 {
            all[index] = all[index - 1] / index as f64;
            index += 1;
        }
        all
    };
    // Adding 1.5 · 2⁵² rounds to a whole number, which is then the sum's last bits.
    const ROUNDER: f64 = 6_755_399_441_055_744.0;
    let rounded = power + ROUNDER;
    let x = (power - (rounded - ROUNDER)) * LN_2;
    let scale = f64::from_bits(rounded.to_bits().wrapping_add(1023) << 52);
    series::<TERMS>(x, |index| INVERSE_FACTORIALS[index]) * scale
}

/// Σ coefficient(i) · xⁱ. The even and the odd terms are summed apart, so that neither waits for the other.
#[inline(always)]
fn series<const TERMS: usize>(x: f64, coefficient: impl Fn(usize) -> f64) -> f64 {
    let mut sums = [coefficient(TERMS - 1), coefficient(TERMS - 2)];
    for index in (0..TERMS - 2).rev() {
        sums = [sums[1], sums[0] * (x * x) + coefficient(index)];
    }
    sums[1] + x * sums[0]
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

#[test]
fn close_powers_and_rough_exponentials_are_as_good_as_they_say() {
    for step in 1..2000 {
        let (base, exponent) = (f64::from(step) * 0.00317, f64::from(step % 37) * 0.731 - 9.0);
        let error = close_pow(base, exponent) / libm::pow(base, exponent) - 1.0;
        assert!(error.abs() < 2e-14 * (1.0 + exponent.abs()), "{base}^{exponent}: {error}");
        assert!((rough_exp(base * exponent) / exp(base * exponent) - 1.0).abs() < 1e-8);
        assert!((rough_log2(base) - log2(base)).abs() < 2e-9);
    }
}

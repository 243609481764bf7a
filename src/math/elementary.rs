//! Elementary functions from `libm`, so that wasm and every native platform agree to the bit.

pub use libm::{
    acos, acosh, asin, asinh, atan, atan2, atanh, cbrt, cos, cosh, exp, log as ln, log2, log10, sin,
    sincos as sin_cos, sinh, tan, tanh,
};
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

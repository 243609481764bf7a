//! Functions of complex numbers, each with its principal branch. Those of `num-complex` call the platform's sine and
//! logarithm, whose last bits differ from one system to another.

pub use num_complex::Complex64 as Complex;

use super::{atan2, sin_cos};

pub fn exp(z: Complex) -> Complex {
    let (sin, cos) = sin_cos(z.im);
    Complex::new(cos, sin) * super::exp(z.re)
}

pub fn ln(z: Complex) -> Complex {
    Complex::new(0.5 * super::ln(z.norm_sqr()), atan2(z.im, z.re))
}

pub fn sqrt(z: Complex) -> Complex {
    let length = z.norm_sqr().sqrt();
    let half_root = |sum: f64| super::max(0.5 * sum, 0.0).sqrt();
    Complex::new(half_root(length + z.re), half_root(length - z.re).copysign(z.im))
}

pub fn sinh(z: Complex) -> Complex {
    let (sin, cos) = sin_cos(z.im);
    Complex::new(super::sinh(z.re) * cos, super::cosh(z.re) * sin)
}

pub fn cosh(z: Complex) -> Complex {
    let (sin, cos) = sin_cos(z.im);
    Complex::new(super::cosh(z.re) * cos, super::sinh(z.re) * sin)
}

pub fn tanh(z: Complex) -> Complex {
    sinh(z) / cosh(z)
}

pub fn asinh(z: Complex) -> Complex {
    ln(z + sqrt(z * z + 1.0))
}

pub fn acosh(z: Complex) -> Complex {
    ln(z + sqrt(z * z - 1.0))
}

pub fn atanh(z: Complex) -> Complex {
    ln((1.0 + z) / (1.0 - z)) * 0.5
}

/// f(iz)/i, which makes sin of sinh, tan of tanh, and likewise their inverses.
pub fn circular(z: Complex, hyperbolic: fn(Complex) -> Complex) -> Complex {
    hyperbolic(z * Complex::I) / Complex::I
}

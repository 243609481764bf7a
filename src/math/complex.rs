//! Complex numbers, with the principal branch of each function.

use std::ops::{Add, Div, Mul, Sub};

use super::{atan2, cosh, exp, ln, sin_cos, sinh};

/// The real and the imaginary part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Complex(pub f64, pub f64);

impl Complex {
    pub const ONE: Complex = Complex(1.0, 0.0);
    pub const I: Complex = Complex(0.0, 1.0);

    pub fn norm_squared(self) -> f64 {
        self.0 * self.0 + self.1 * self.1
    }

    pub fn exp(self) -> Complex {
        let ((sin, cos), length) = (sin_cos(self.1), exp(self.0));
        Complex(length * cos, length * sin)
    }

    pub fn ln(self) -> Complex {
        Complex(0.5 * ln(self.norm_squared()), atan2(self.1, self.0))
    }

    pub fn sqrt(self) -> Complex {
        let length = self.norm_squared().sqrt();
        Complex((0.5 * (length + self.0)).sqrt(), (0.5 * (length - self.0)).sqrt().copysign(self.1))
    }

    pub fn sinh(self) -> Complex {
        let (sin, cos) = sin_cos(self.1);
        Complex(sinh(self.0) * cos, cosh(self.0) * sin)
    }

    pub fn cosh(self) -> Complex {
        let (sin, cos) = sin_cos(self.1);
        Complex(cosh(self.0) * cos, sinh(self.0) * sin)
    }

    pub fn tanh(self) -> Complex {
        self.sinh() / self.cosh()
    }

    pub fn asinh(self) -> Complex {
        (self + (self * self + Complex::ONE).sqrt()).ln()
    }

    pub fn acosh(self) -> Complex {
        (self + (self * self - Complex::ONE).sqrt()).ln()
    }

    pub fn atanh(self) -> Complex {
        ((Complex::ONE + self) / (Complex::ONE - self)).ln() * Complex(0.5, 0.0)
    }

    /// f(iz)/i, which makes sin of sinh, tan of tanh, and likewise their inverses.
    pub fn circular(self, hyperbolic: fn(Complex) -> Complex) -> Complex {
        hyperbolic(self * Complex::I) / Complex::I
    }
}

impl Add for Complex {
    type Output = Complex;
    fn add(self, other: Complex) -> Complex {
        Complex(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Complex {
    type Output = Complex;
    fn sub(self, other: Complex) -> Complex {
        Complex(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul for Complex {
    type Output = Complex;
    fn mul(self, other: Complex) -> Complex {
        Complex(self.0 * other.0 - self.1 * other.1, self.0 * other.1 + self.1 * other.0)
    }
}

impl Div for Complex {
    type Output = Complex;
    fn div(self, other: Complex) -> Complex {
        self * Complex(other.0 / other.norm_squared(), -other.1 / other.norm_squared())
    }
}

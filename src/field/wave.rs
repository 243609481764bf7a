//! From a pattern's raw value to a place in its map: frequency, phase and waveform.

use crate::math::{PI, TAU, close_pow, fraction, sin};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wave {
    /// With 0, the value is neither scaled, shifted nor wrapped.
    pub frequency: f64,
    pub phase: f64,
    pub form: Waveform,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Waveform {
    Ramp,
    Sine,
    Triangle,
    Scallop,
    Cubic,
    Power(f64),
    /// The value is not wrapped into the range from 0 to 1.
    Unbounded,
}

impl Default for Wave {
    fn default() -> Wave {
        Wave { frequency: 1.0, phase: 0.0, form: Waveform::Ramp }
    }
}

/// A little above 1, so that a value of exactly 1 shows the end of the map and not its start.
const PERIOD: f64 = 1.00001;

impl Wave {
    #[inline]
    pub(super) fn shape(&self, mut value: f64) -> f64 {
        if self.frequency != 0.0 {
            value = value * self.frequency + self.phase;
            if value.abs() >= PERIOD && self.form != Waveform::Unbounded {
                value -= (value / PERIOD).trunc() * PERIOD;
            }
        }
        if value < 0.0 && self.form != Waveform::Unbounded {
            value = fraction(value);
        }
        match self.form {
            Waveform::Ramp | Waveform::Unbounded => value,
            Waveform::Sine => (1.0 + sine_of_turns(value)) / 2.0,
            Waveform::Triangle => triangle(value),
            Waveform::Scallop => sin(PI * value).abs(),
            Waveform::Cubic => value * value * (3.0 - 2.0 * value),
            Waveform::Power(exponent) => close_pow(value, exponent),
        }
    }
}

/// Rises from 0 at whole numbers to 1 halfway between them.
#[inline]
pub(super) fn triangle(value: f64) -> f64 {
    1.0 - (2.0 * fraction(value) - 1.0).abs()
}

/// sin(2π · turns), to 1e-11. A turn folds onto a quarter without a branch, where Taylor's series is short.
#[inline]
pub(super) fn sine_of_turns(turns: f64) -> f64 {
    let angle = TAU * ((fraction(turns - 0.25) - 0.5).abs() - 0.25);
    let terms = [1_307_674_368_000.0, 6_227_020_800.0, 39_916_800.0, 362_880.0, 5040.0, 120.0, 6.0, 1.0];
    let squared = angle * angle;
    angle * terms.iter().fold(0.0, |sum, factorial| 1.0 / factorial - squared * sum)
}

use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Sub};

use wide::f32x4;

use super::{max, pow};

/// Red, green and blue in one SIMD register. Products are per channel, and nothing is clamped.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rgb(f32x4);

impl Rgb {
    pub const BLACK: Rgb = Rgb::splat(0.0);
    pub const WHITE: Rgb = Rgb::splat(1.0);

    #[inline(always)]
    pub const fn new(red: f64, green: f64, blue: f64) -> Rgb {
        Rgb(f32x4::from_array([red as f32, green as f32, blue as f32, 0.0]))
    }

    #[inline(always)]
    pub const fn splat(level: f64) -> Rgb {
        Rgb::new(level, level, level)
    }

    #[inline(always)]
    pub fn from_array([red, green, blue]: [f64; 3]) -> Rgb {
        Rgb::new(red, green, blue)
    }

    #[inline(always)]
    pub fn from_f32([red, green, blue]: [f32; 3]) -> Rgb {
        Rgb(f32x4::from_array([red, green, blue, 0.0]))
    }

    #[inline(always)]
    pub fn to_f32(self) -> [f32; 3] {
        let [red, green, blue, _] = self.0.to_array();
        [red, green, blue]
    }

    #[inline(always)]
    pub fn to_array(self) -> [f64; 3] {
        let [red, green, blue] = self.to_f32();
        [red.into(), green.into(), blue.into()]
    }

    #[inline]
    pub fn map(self, change: impl Fn(f64) -> f64) -> Rgb {
        let [red, green, blue] = self.to_array();
        Rgb::new(change(red), change(green), change(blue))
    }

    /// POV-Ray's brightness.
    #[inline]
    pub fn grey(self) -> f64 {
        let [red, green, blue] = self.to_array();
        0.297 * red + 0.589 * green + 0.114 * blue
    }

    #[inline]
    pub fn abs(self) -> Rgb {
        Rgb(self.0.abs())
    }

    #[inline]
    pub fn max_channel(self) -> f64 {
        let [red, green, blue] = self.to_array();
        max(max(red, green), blue)
    }

    /// The sum of the absolute differences of the channels.
    #[inline]
    pub fn distance(self, other: Rgb) -> f64 {
        let [red, green, blue] = (self - other).abs().to_array();
        red + green + blue
    }

    #[inline]
    pub fn is_black(self) -> bool {
        self.0.simd_eq(f32x4::ZERO).to_bitmask() & 0b111 == 0b111
    }

    #[inline]
    pub fn lerp(self, to: Rgb, share: f64) -> Rgb {
        self + (to - self) * share
    }
}

impl Add for Rgb {
    type Output = Rgb;
    #[inline(always)]
    fn add(self, other: Rgb) -> Rgb {
        Rgb(self.0 + other.0)
    }
}

impl Sub for Rgb {
    type Output = Rgb;
    #[inline(always)]
    fn sub(self, other: Rgb) -> Rgb {
        Rgb(self.0 - other.0)
    }
}

impl Mul for Rgb {
    type Output = Rgb;
    #[inline(always)]
    fn mul(self, other: Rgb) -> Rgb {
        Rgb(self.0 * other.0)
    }
}

impl Mul<f64> for Rgb {
    type Output = Rgb;
    #[inline(always)]
    fn mul(self, factor: f64) -> Rgb {
        Rgb(self.0 * f32x4::splat(factor as f32))
    }
}

impl Div<f64> for Rgb {
    type Output = Rgb;
    #[inline(always)]
    fn div(self, divisor: f64) -> Rgb {
        Rgb(self.0 / f32x4::splat(divisor as f32))
    }
}

impl AddAssign for Rgb {
    #[inline(always)]
    fn add_assign(&mut self, other: Rgb) {
        *self = *self + other;
    }
}

impl<T> MulAssign<T> for Rgb
where
    Rgb: Mul<T, Output = Rgb>,
{
    #[inline(always)]
    fn mul_assign(&mut self, factor: T) {
        *self = *self * factor;
    }
}

impl Sum for Rgb {
    fn sum<I: Iterator<Item = Rgb>>(colors: I) -> Rgb {
        colors.fold(Rgb::BLACK, Add::add)
    }
}

impl serde::Serialize for Rgb {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_f32().serialize(serializer)
    }
}

/// A pigment's colour. `filter` is the share of light that passes tinted, `transmit` untinted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rgbft {
    pub rgb: Rgb,
    pub filter: f64,
    pub transmit: f64,
}

impl Rgbft {
    pub const CLEAR: Rgbft = Rgbft { rgb: Rgb::WHITE, filter: 0.0, transmit: 1.0 };

    pub const fn opaque(rgb: Rgb) -> Rgbft {
        Rgbft { rgb, filter: 0.0, transmit: 0.0 }
    }

    pub fn from_array([red, green, blue, filter, transmit]: [f64; 5]) -> Rgbft {
        Rgbft { rgb: Rgb::new(red, green, blue), filter, transmit }
    }

    pub fn to_array(self) -> [f64; 5] {
        let [red, green, blue] = self.rgb.to_array();
        [red, green, blue, self.filter, self.transmit]
    }

    #[inline]
    pub fn is_opaque(&self) -> bool {
        self.filter == 0.0 && self.transmit == 0.0
    }

    /// What passes through: filter · colour + transmit.
    #[inline]
    pub fn transmission(&self) -> Rgb {
        self.rgb * self.filter + Rgb::splat(self.transmit)
    }
}

impl Add for Rgbft {
    type Output = Rgbft;
    #[inline]
    fn add(self, other: Rgbft) -> Rgbft {
        let (filter, transmit) = (self.filter + other.filter, self.transmit + other.transmit);
        Rgbft { rgb: self.rgb + other.rgb, filter, transmit }
    }
}

impl Mul<f64> for Rgbft {
    type Output = Rgbft;
    #[inline]
    fn mul(self, factor: f64) -> Rgbft {
        Rgbft { rgb: self.rgb * factor, filter: self.filter * factor, transmit: self.transmit * factor }
    }
}

/// How colour numbers relate to amounts of light.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Gamma {
    /// light = number^g.
    Power(f64),
    /// The piecewise curve of IEC 61966-2-1.
    Srgb,
    /// That of television, in ITU-R BT.709 and BT.2020.
    Bt709,
}

impl Gamma {
    pub const LINEAR: Gamma = Gamma::Power(1.0);

    pub fn decode(self, number: f64) -> f64 {
        match self {
            Gamma::Power(gamma) => pow(number.abs(), gamma).copysign(number),
            Gamma::Srgb if number <= 0.04045 => number / 12.92,
            Gamma::Srgb => pow((number + 0.055) / 1.055, 2.4),
            Gamma::Bt709 if number < 0.081_243 => number / 4.5,
            Gamma::Bt709 => pow((number + 0.099_297) / 1.099_297, 1.0 / 0.45),
        }
    }

    pub fn encode(self, light: f64) -> f64 {
        match self {
            Gamma::Power(gamma) => Gamma::Power(1.0 / gamma).decode(light),
            Gamma::Srgb if light <= 0.003_130_8 => light * 12.92,
            Gamma::Srgb => 1.055 * pow(light, 1.0 / 2.4) - 0.055,
            Gamma::Bt709 if light < 0.018_054 => light * 4.5,
            Gamma::Bt709 => 1.099_297 * pow(light, 0.45) - 0.099_297,
        }
    }

    /// The number that stands for the same light under another curve.
    pub fn convert(self, to: Gamma, number: f64) -> f64 {
        if self == to { number } else { to.encode(self.decode(number)) }
    }
}

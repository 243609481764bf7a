use std::ops::{Add, AddAssign, Mul, Sub};

use wide::f32x4;

use crate::math::Rgb;

/// A traced colour, and the share of it that is transparent background.
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Pixel(f32x4);

impl Pixel {
    #[inline]
    pub fn new(color: Rgb, clear: f64) -> Pixel {
        let [red, green, blue] = color.to_f32();
        let lanes = f32x4::from_array([red, green, blue, clear as f32]);
        // One stray NaN would spoil a pixel for good.
        Pixel(lanes & lanes.simd_eq(lanes))
    }

    #[inline]
    pub fn to_array(self) -> [f32; 4] {
        self.0.to_array()
    }

    #[inline]
    pub fn color(self) -> Rgb {
        let [red, green, blue, _] = self.to_array();
        Rgb::from_f32([red, green, blue])
    }

    /// As the eye tells colours apart, by POV-Ray's rule: raised to 1 / 2.5, here 51 / 128, which takes only
    /// square roots.
    #[inline]
    pub fn perceived(self) -> Pixel {
        let fourth = self.0.fast_max(f32x4::ZERO).sqrt().sqrt();
        let three_eighths = fourth * fourth.sqrt();
        Pixel(three_eighths * three_eighths.sqrt().sqrt().sqrt().sqrt())
    }

    /// The sum of the differences of the four channels.
    #[inline]
    pub fn distance(self, other: Pixel) -> f32 {
        let [red, green, blue, clear] = (self.0 - other.0).abs().to_array();
        (red + green) + (blue + clear)
    }

    #[inline]
    pub fn squared(self) -> Pixel {
        Pixel(self.0 * self.0)
    }
}

impl Add for Pixel {
    type Output = Pixel;

    #[inline]
    fn add(self, other: Pixel) -> Pixel {
        Pixel(self.0 + other.0)
    }
}

impl Sub for Pixel {
    type Output = Pixel;

    #[inline]
    fn sub(self, other: Pixel) -> Pixel {
        Pixel(self.0 - other.0)
    }
}

impl AddAssign for Pixel {
    #[inline]
    fn add_assign(&mut self, other: Pixel) {
        self.0 += other.0;
    }
}

impl Mul<f32> for Pixel {
    type Output = Pixel;

    #[inline]
    fn mul(self, factor: f32) -> Pixel {
        Pixel(self.0 * factor)
    }
}

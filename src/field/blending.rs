//! POV-Ray's `blend_mode`: colours are mixed under another curve than the scene's own.

use crate::math::{Gamma, Rgb, Rgbft};

#[derive(Clone, Copy, Debug)]
pub struct Blending {
    /// The curve of the scene's colour numbers.
    pub working: Gamma,
    pub curve: Gamma,
    /// Only the brightness is mixed under the curve, and the hue in linear light.
    pub is_for_brightness: bool,
}

impl Blending {
    /// Of colours and their shares.
    pub(super) fn mix(&self, parts: &[(f64, Rgbft)]) -> Rgbft {
        let light = |color: &Rgbft| color.rgb.map(|number| self.working.decode(number));
        let under_curve = |level: &dyn Fn(Rgb) -> Rgb| {
            let encoded =
                |(share, color): &(f64, Rgbft)| level(light(color)).map(|it| self.curve.encode(it)) * *share;
            parts.iter().map(encoded).sum::<Rgb>().map(|number| self.curve.decode(number))
        };
        let mixed = if self.is_for_brightness {
            let linear: Rgb = parts.iter().map(|(share, color)| light(color) * *share).sum();
            let brightness = under_curve(&|light| Rgb::splat(light.grey()));
            if linear.grey() == 0.0 { linear } else { linear * brightness / linear.grey() }
        } else {
            under_curve(&|light| light)
        };
        let plain = parts.iter().fold(Rgbft::default(), |sum, (share, color)| sum + *color * *share);
        Rgbft { rgb: mixed.map(|light| self.working.encode(light)), ..plain }
    }
}

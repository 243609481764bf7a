//! Anaglyphs: each eye's picture goes into the channels that its glass lets through.

use crate::math::Rgb;
use crate::scene::settings::Stereo;

#[derive(Clone, Copy, Debug)]
pub struct Glass {
    tint: Rgb,
    /// The eye's picture is made grey first, so that a pure colour does not vanish for one eye.
    is_grey: bool,
}

impl Glass {
    /// The left and the right.
    #[inline]
    pub fn pair(stereo: Stereo) -> Option<[Glass; 2]> {
        let red = Glass { tint: Rgb::new(1.0, 0.0, 0.0), is_grey: true };
        match stereo {
            Stereo::RedGreen => Some([red, Glass { tint: Rgb::new(0.0, 1.0, 0.0), is_grey: true }]),
            Stereo::RedCyan => Some([red, Glass { tint: Rgb::new(0.0, 1.0, 1.0), is_grey: false }]),
            _ => None,
        }
    }

    pub fn passes(self, color: Rgb) -> Rgb {
        if self.is_grey { self.tint * color.grey() } else { self.tint * color }
    }
}

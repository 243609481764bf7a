//! Anaglyphs: each eye's picture goes into the channels that its glass lets through.

use crate::math::Rgb;
use crate::scene::settings::Stereo;

/// The coloured glass before one eye.
#[derive(Clone, Copy, Debug)]
pub struct Anaglyph {
    tint: Rgb,
    /// The eye's picture is made grey first, so that a pure colour does not vanish for one eye.
    is_grey: bool,
}

impl Anaglyph {
    /// The left and the right.
    #[inline]
    pub fn pair(stereo: Stereo) -> Option<[Anaglyph; 2]> {
        let red = Anaglyph { tint: Rgb::new(1.0, 0.0, 0.0), is_grey: true };
        match stereo {
            Stereo::RedGreen => Some([red, Anaglyph { tint: Rgb::new(0.0, 1.0, 0.0), is_grey: true }]),
            Stereo::RedCyan => Some([red, Anaglyph { tint: Rgb::new(0.0, 1.0, 1.0), is_grey: false }]),
            _ => None,
        }
    }

    pub fn passes(self, color: Rgb) -> Rgb {
        if self.is_grey { self.tint * color.grey() } else { self.tint * color }
    }
}

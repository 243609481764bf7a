//! The bands into which dispersion splits a ray.

use crate::math::{Rgb, pow};

/// The red, green and blue that lie below each wavelength from 380 to 730 nm, in steps of 25 nm.
const CUMULATIVE: [[f64; 15]; 3] = [
    [
        0.0009, 0.0178, 0.0374, 0.0404, 0.0404, 0.0404, 0.0404, 0.0404, 0.0502, 0.1483, 0.3210, 0.5302,
        0.7377, 0.9052, 0.9947,
    ],
    [0.0, 0.0, 0.0, 0.0, 0.0, 0.0131, 0.1095, 0.2724, 0.4707, 0.6733, 0.8494, 0.9677, 1.0, 1.0, 1.0],
    [0.0038, 0.0734, 0.2085, 0.3841, 0.5750, 0.7560, 0.9020, 0.9878, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0],
];

/// One of `count` equal parts of the visible spectrum, from violet up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    pub index: u16,
    pub count: u16,
}

impl Band {
    /// The colours of all the bands add up to white.
    pub fn color(self) -> Rgb {
        let below = |edge: u16| {
            let place = 14.0 * f64::from(edge) / f64::from(self.count);
            let step = (place as usize).min(13);
            let at = |step: usize| Rgb::from_array(CUMULATIVE.map(|channel| channel[step]));
            at(step).lerp(at(step + 1), place - step as f64)
        };
        below(self.index + 1) - below(self.index)
    }

    /// The factor on the ratio of indices, for this ratio of dispersions.
    pub fn bending(self, dispersion: f64) -> f64 {
        pow(dispersion, 0.5 - (f64::from(self.index) + 0.5) / f64::from(self.count))
    }
}

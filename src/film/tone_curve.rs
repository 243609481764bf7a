//! Curves that bring light of any strength into the range from 0 to 1. Each acts on one channel at a time, so a
//! strong colour turns white as it brightens, as on film.

use crate::math::square;
use crate::scene::settings::ToneCurve;

/// The shoulder leaves light below this level as it is.
const KNEE: f64 = 0.76;
/// Narkowicz's (2016) fit to the ACES curve is x (a x + b) / (x (c x + d) + e).
const ACES: [f64; 5] = [2.51, 0.03, 2.43, 0.59, 0.14];

impl ToneCurve {
    pub(super) fn apply(self, x: f64) -> f64 {
        let [a, b, c, d, e] = ACES;
        match self {
            ToneCurve::Shoulder if x > KNEE => 1.0 - square(1.0 - KNEE) / (x + 1.0 - 2.0 * KNEE),
            ToneCurve::Reinhard if x > 0.0 => x / (1.0 + x),
            ToneCurve::Aces if x > 0.0 => x * (a * x + b) / (x * (c * x + d) + e),
            _ => x,
        }
    }

    /// The light that gives `y`. It is infinite where none does.
    pub(super) fn invert(self, y: f64) -> f64 {
        let [a, b, c, d, e] = ACES;
        match self {
            ToneCurve::Shoulder | ToneCurve::Reinhard if y >= 1.0 => f64::INFINITY,
            ToneCurve::Aces if c * y >= a => f64::INFINITY,
            ToneCurve::Shoulder if y > KNEE => square(1.0 - KNEE) / (1.0 - y) + 2.0 * KNEE - 1.0,
            ToneCurve::Reinhard if y > 0.0 => y / (1.0 - y),
            ToneCurve::Aces if y > 0.0 => {
                (d * y - b + (square(d * y - b) + 4.0 * (a - c * y) * e * y).sqrt()) / (2.0 * (a - c * y))
            }
            _ => y,
        }
    }

    /// The curve of `x`, in words.
    pub(super) fn of(self, x: &str) -> String {
        match self {
            ToneCurve::Clip => x.into(),
            ToneCurve::Shoulder => format!("shoulder({x})"),
            ToneCurve::Reinhard => format!("{x} / (1 + {x})"),
            ToneCurve::Aces => format!("ACES({x})"),
        }
    }
}

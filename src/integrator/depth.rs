//! The range of distances that a picture of depth spans.

use super::Setup;
use crate::math::{Vec2, max, min, saturate};

/// The range is found from a grid of this many rays on a side.
const SIDE: u32 = 48;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Depths {
    pub near: f64,
    pub far: f64,
}

impl Depths {
    /// Unless settings say otherwise, the range holds all that is seen but the horizon of an endless floor.
    pub fn new(setup: &Setup) -> Depths {
        let size = Vec2::from(setup.size.map(f64::from));
        let place =
            |cell: u32| (Vec2::new((cell % SIDE).into(), (cell / SIDE).into()) + 0.5) / f64::from(SIDE);
        let mut distances: Vec<f64> =
            (0..SIDE * SIDE).filter_map(|cell| setup.distance(place(cell) * size)).collect();
        distances.sort_by(f64::total_cmp);
        let rank = |share: f64| {
            distances.get(((distances.len() as f64 - 1.0) * share) as usize).copied().unwrap_or(1.0)
        };
        let (nearest, most) = (rank(0.0), min(rank(1.0), rank(0.0) + 2.0 * (rank(0.8) - rank(0.0))));
        let near = setup.settings.optics.near.unwrap_or(max(nearest - 0.02 * (most - nearest), 0.0));
        let far = setup.settings.optics.far.unwrap_or(most + 0.2 * (most - nearest));
        Depths { near, far: max(far, near * 1.001 + f64::MIN_POSITIVE) }
    }

    /// 1 at `near` and 0 at `far`. A distance of 0 stands for no hit.
    pub fn nearness(&self, distance: f64) -> f64 {
        if distance == 0.0 { 0.0 } else { saturate((self.far - distance) / (self.far - self.near)) }
    }
}

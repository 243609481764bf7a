//! Whitted's antialiasing, POV-Ray's second method: a square is the mean of its corners or, if they differ,
//! of its four quarters.

use rustc_hash::FxHashMap;

use super::renderer::{Key, TileSampler, key};
use super::{Pixel, Rect};
use crate::math::Vec2;
use crate::trace::Observer;

/// Corners lie on a lattice with this many steps to a pixel.
const STEPS: u32 = 256;

/// Neighbouring squares share their corners.
type Known = FxHashMap<Key, Pixel>;

impl<O: Observer> TileSampler<'_, O> {
    pub(super) fn by_corners(&mut self, rect: Rect) -> Vec<Pixel> {
        let (mut known, halvings) = (Known::default(), self.renderer.settings.picture.aa_depth - 1);
        self.each(rect, |tile, pixel| tile.square(pixel.map(|at| at * STEPS), STEPS, halvings, &mut known))
    }

    fn square(&mut self, [x, y]: [u32; 2], side: u32, halvings: u32, known: &mut Known) -> Pixel {
        let offsets = |step: u32| [[x, y], [x + step, y], [x, y + step], [x + step, y + step]];
        let corners = offsets(side).map(|at| self.lattice_point(at, known));
        let (perceived, threshold) =
            (corners.map(|(_, value)| value.perceived()), self.renderer.settings.picture.aa_threshold);
        let differ = (1..4)
            .any(|one| (0..one).any(|other| perceived[one].distance(perceived[other]) >= threshold as f32));
        let [a, b, c, d] = if differ && halvings > 0 && !self.renderer.world.cancel.is_cancelled() {
            offsets(side / 2).map(|at| self.square(at, side / 2, halvings - 1, known))
        } else {
            let share = (side * side) as f32 / (4 * STEPS * STEPS) as f32;
            corners.iter().for_each(|(key, _)| self.weigh(*key, share));
            corners.map(|(_, value)| value)
        };
        (a + b + c + d) * 0.25
    }

    fn lattice_point(&mut self, [x, y]: [u32; 2], known: &mut Known) -> (Key, Pixel) {
        let key = key([x / STEPS, y / STEPS], y % STEPS * STEPS + x % STEPS);
        let position = Vec2::new(x.into(), y.into()) / f64::from(STEPS);
        (
            key,
            *known
                .entry(key)
                .or_insert_with(|| self.sample(key, position, self.renderer.sampler(key, false))),
        )
    }
}

//! Adaptive antialiasing, as POV-Ray's first method: a pixel that differs from a neighbour gets a grid of
//! samples besides the one at its centre.

use super::renderer::{TileSampler, key};
use super::{Pixel, Rect};
use crate::trace::Observer;

impl<O: Observer> TileSampler<'_, O> {
    pub(super) fn adaptively(&mut self, rect: Rect) -> Vec<Pixel> {
        let picture = &self.renderer.settings.picture;
        // The centres of a border are traced too, so that no pixel depends on where the tile ends.
        let (x, y) = (rect.x.saturating_sub(1), rect.y.saturating_sub(1));
        let around = Rect { x, y, width: rect.x + rect.width + 1 - x, height: rect.y + rect.height + 1 - y };
        let around = around.intersection(&Rect::whole(self.renderer.size));
        let centers = self.centers(around);
        let perceived: Vec<Pixel> = centers.iter().map(|center| center.perceived()).collect();

        let (width, mut differs) = (around.width as usize, vec![false; centers.len()]);
        let mut compare = |one: usize, other: usize| {
            if perceived[one].distance(perceived[other]) >= picture.aa_threshold as f32 {
                (differs[one], differs[other]) = (true, true);
            }
        };
        for row in (0..centers.len()).step_by(width) {
            (row + 1..row + width).for_each(|index| compare(index, index - 1));
        }
        (width..centers.len()).for_each(|index| compare(index, index - width));

        self.each(rect, |tile, pixel| {
            let index = around.index(pixel);
            let count = if differs[index] { picture.aa_depth * picture.aa_depth } else { 0 };
            let weight = 1.0 / (count + 1) as f32;
            tile.weigh(key(pixel, 0), weight);
            (centers[index] + tile.patterned(pixel, count, weight)) * weight
        })
    }
}

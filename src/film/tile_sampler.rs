//! The pixels of a rectangle. Each is a pure function of its place, whatever rectangle it is asked in.

use std::ops::Range;

use super::guide::Guide;
use super::pattern::{place, spread};
use super::renderer::{TileSampler, corner, key};
use super::{FilmTile, Pixel, Rect, Renderer, Task};
use crate::integrator::Integrator;
use crate::math::Vec2;
use crate::sampling::Sampler;
use crate::scene::Lens;
use crate::scene::settings::{Antialiasing, SamplePattern, Sequence};
use crate::trace::{Observer, Scratch, Silent};

/// The preview traces one pixel in each square of this side.
pub const PREVIEW_STEP: u32 = 8;

impl Renderer {
    /// `samples` is the pass's share of a progressive method's samples. A cancelled film tile is `None`.
    pub fn render_tile<O: Observer>(
        &self,
        task: Task,
        rect: Rect,
        samples: Option<Range<u32>>,
        scratch: &mut Scratch,
        observer: &mut O,
    ) -> Option<FilmTile> {
        self.world.prepare(scratch);
        let mut tile = TileSampler { renderer: self, scratch, observer, ran_out: 0 };
        let (picture, mut squares, mut guides) = (&self.settings.picture, vec![], vec![]);
        let antialiasing = match &self.integrator {
            Integrator::Drawing(drawing) if drawing.takes_one_sample() => Antialiasing::Off,
            _ => picture.antialiasing,
        };
        let sums =
            match (&samples, antialiasing, self.camera.camera.lens.as_ref().filter(|_| self.is_blurred)) {
                (Some(samples), ..) => tile.each(rect, |tile, pixel| {
                    tile.progress(pixel, samples.clone(), &mut squares, &mut guides)
                }),
                _ if let Some(count) = self.camera.rays_per_pixel() => {
                    tile.each(rect, |tile, pixel| tile.in_a_row(pixel, count))
                }
                (_, Antialiasing::Off | Antialiasing::Adaptive, Some(lens)) => {
                    tile.each(rect, |tile, pixel| tile.blurred(pixel, lens))
                }
                (_, Antialiasing::Off, _) => {
                    rect.pixels().for_each(|pixel| tile.weigh(key(pixel, 0), 1.0));
                    tile.centers(rect)
                }
                _ if picture.aa_pattern == SamplePattern::Corners => tile.by_corners(rect),
                (_, Antialiasing::Adaptive, _) => tile.adaptively(rect),
                (_, Antialiasing::Samples(count), _) => {
                    let weight = 1.0 / count as f32;
                    tile.each(rect, |tile, pixel| tile.patterned(pixel, count, weight) * weight)
                }
            };
        let (ran_out, samples) = (tile.ran_out, samples.map_or(1, |samples| samples.len() as u32));
        let film_tile = FilmTile {
            task,
            rect,
            samples,
            sums,
            squares,
            guides,
            counts: std::mem::take(&mut scratch.counts),
            ran_out,
        };
        (!self.world.cancel.is_cancelled()).then_some(film_tile)
    }

    /// One sample for each square of the rectangle.
    pub fn preview(&self, task: Task, rect: Rect, scratch: &mut Scratch) -> Option<FilmTile> {
        self.world.prepare(scratch);
        let mut tile = TileSampler { renderer: self, scratch, observer: &mut Silent, ran_out: 0 };
        let middle = |start: u32, length: u32, square: u32| {
            start + (square * PREVIEW_STEP + PREVIEW_STEP / 2).min(length - 1)
        };
        let squares = Rect::whole([rect.width, rect.height].map(|side| side.div_ceil(PREVIEW_STEP)));
        let sums = tile.each(squares, |tile, [x, y]| {
            tile.center([middle(rect.x, rect.width, x), middle(rect.y, rect.height, y)])
        });
        scratch.counts = Default::default();
        (!self.world.cancel.is_cancelled()).then(|| FilmTile {
            task,
            rect,
            samples: 1,
            sums,
            ..FilmTile::default()
        })
    }
}

impl<O: Observer> TileSampler<'_, O> {
    /// Once the job is cancelled, the remaining pixels are black.
    #[inline]
    pub(super) fn each(
        &mut self,
        rect: Rect,
        mut value: impl FnMut(&mut Self, [u32; 2]) -> Pixel,
    ) -> Vec<Pixel> {
        let mut pixels = Vec::with_capacity(rect.area());
        for y in rect.y..rect.y + rect.height {
            for x in rect.x..rect.x + rect.width {
                pixels.push(if self.renderer.world.cancel.is_cancelled() {
                    Pixel::default()
                } else {
                    value(self, [x, y])
                });
            }
        }
        pixels
    }

    /// The sum of this many samples in the chosen pattern, each of which will count by `weight`.
    pub(super) fn patterned(&mut self, pixel: [u32; 2], count: u32, weight: f32) -> Pixel {
        let (picture, mut sum) = (&self.renderer.settings.picture, Pixel::default());
        for index in 0..count {
            let mut sampler =
                self.renderer.sampler(key(pixel, index), picture.aa_pattern == SamplePattern::Sobol);
            // Along a very bright edge, pixels that differed in their jitter would differ by the whole of white.
            let mut shared =
                self.renderer.sampler(key([0; 2], index), picture.aa_pattern == SamplePattern::Sobol);
            let jitter =
                if picture.antialiasing == Antialiasing::Adaptive { &mut shared } else { &mut sampler };
            let place = place(picture.aa_pattern, index, count, picture.aa_jitter, jitter);
            // Number 0 is the pixel's centre.
            sum += self.sample(key(pixel, index + 1), corner(pixel) + spread(picture.filter, place), sampler);
            self.weigh(key(pixel, index + 1), weight);
        }
        sum
    }

    /// The mean of this many samples, side by side across the pixel.
    fn in_a_row(&mut self, pixel: [u32; 2], count: u32) -> Pixel {
        let (weight, mut sum) = (1.0 / count as f32, Pixel::default());
        for index in 0..count {
            let (key, place) =
                (key(pixel, index), Vec2::new((f64::from(index) + 0.5) / f64::from(count), 0.5));
            sum += self.sample(key, corner(pixel) + place, self.renderer.sampler(key, false));
            self.weigh(key, weight);
        }
        sum * weight
    }

    /// A point of the pixel, and the sample's other numbers.
    #[inline]
    fn anywhere(&self, pixel: [u32; 2], index: u32, is_sobol: bool) -> (Vec2, Sampler) {
        let mut sampler = self.renderer.sampler(key(pixel, index), is_sobol);
        let place = spread(self.renderer.settings.picture.filter, sampler.next_2d());
        (corner(pixel) + place, sampler)
    }

    /// Focal blur takes samples four at a time, until the variance of their mean is as low as the scene asks.
    fn blurred(&mut self, pixel: [u32; 2], lens: &Lens) -> Pixel {
        let (mut sum, mut squares, mut count) = (Pixel::default(), Pixel::default(), 0);
        while count < lens.max_samples.max(1) && !self.renderer.world.cancel.is_cancelled() {
            let (position, sampler) = self.anywhere(pixel, count, true);
            let sample = self.sample(key(pixel, count), position, sampler);
            (sum, squares, count) = (sum + sample, squares + sample.squared(), count + 1);
            let share = 1.0 / count as f32;
            let variance =
                (squares * share - (sum * share).squared()).color().max_channel() / f64::from(count);
            if count % 4 == 0 && count >= lens.min_samples.max(8) && variance < lens.variance {
                break;
            }
        }
        (0..count).for_each(|index| self.weigh(key(pixel, index), 1.0 / count as f32));
        sum * (1.0 / count as f32)
    }

    /// The sum of a progressive method's samples. That of their squared grey levels goes to `squares`, and that of their guides to `guides`.
    fn progress(
        &mut self,
        pixel: [u32; 2],
        samples: Range<u32>,
        squares: &mut Vec<f32>,
        guides: &mut Vec<Guide>,
    ) -> Pixel {
        let mut guide = self.renderer.is_guided.then(Guide::default);
        let (mut sum, mut square, weight) = (Pixel::default(), 0.0, 1.0 / samples.len() as f32);
        for index in samples {
            let (position, sampler) =
                self.anywhere(pixel, index, self.renderer.settings.transport.sequence == Sequence::Sobol);
            let sample = self.sample(key(pixel, index), position, sampler);
            if let Some(guide) = &mut guide {
                *guide += self.guide(key(pixel, index), position, sampler, sample);
            }
            (sum, square) = (sum + sample, square + crate::math::square(sample.color().grey()));
            self.weigh(key(pixel, index), weight);
        }
        squares.push(square as f32);
        guides.extend(guide);
        sum
    }
}

//! The picture so far. Threads add film tiles and read pixels at the same time, each tile under its own lock.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::tile_sampler::PREVIEW_STEP;
use super::{FilmTile, Pixel, Rect, Tiles, Tone};
use crate::integrator::heat;
use crate::math::{Rgb, log2, max};
use crate::trace::Counts;

#[derive(Debug)]
pub struct Film {
    tiles: Tiles,
    previews: Tiles,
    /// The sum of each tile's film tiles. It has no samples until the first arrives.
    traced: Vec<Mutex<FilmTile>>,
    previewed: Vec<Mutex<FilmTile>>,
}

/// How far a progressive picture has come.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Convergence {
    /// Of the pixel that has fewest.
    pub samples: u32,
    /// The pixels' mean standard error, as a share of their mean grey level. It measures noise, and not bias.
    pub error: f64,
    /// The sum of those grey levels.
    #[serde(skip)]
    level: f64,
}

impl Convergence {
    /// Of two parts of a picture together.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn and(self, other: Convergence) -> Convergence {
        let errors = self.error * self.level + other.error * other.level;
        Convergence::new(self.samples.min(other.samples), errors, self.level + other.level)
    }

    fn new(samples: u32, errors: f64, level: f64) -> Convergence {
        Convergence { samples, error: if errors > 0.0 { errors / level } else { 0.0 }, level }
    }
}

impl Film {
    /// The memory for a region: each pixel has a sum, and perhaps a sum of squares.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn bytes(region: Rect) -> usize {
        region.area().saturating_mul(size_of::<Pixel>() + size_of::<f32>())
    }

    pub fn new(tiles: Tiles) -> Film {
        let previews = Tiles { side: tiles.side * PREVIEW_STEP, ..tiles };
        let blank = |tiles: Tiles| (0..tiles.count()).map(|_| Mutex::default()).collect();
        Film { tiles, previews, traced: blank(tiles), previewed: blank(previews) }
    }

    pub fn region(&self) -> Rect {
        self.tiles.region
    }

    /// The tiles of a pass.
    pub fn tiles(&self, pass: u32) -> Tiles {
        if pass == 0 { self.previews } else { self.tiles }
    }

    /// A tile's passes must come in order, since the order of a sum shows in its last bits.
    pub fn add(&self, film_tile: FilmTile) {
        let slots = if film_tile.task.pass == 0 { &self.previewed } else { &self.traced };
        let mut held = lock(&slots[film_tile.task.tile as usize]);
        if held.samples == 0 {
            return *held = film_tile;
        }
        held.sums.iter_mut().zip(film_tile.sums).for_each(|(sum, more)| *sum += more);
        held.squares.iter_mut().zip(film_tile.squares).for_each(|(sum, more)| *sum += more);
        held.guides.iter_mut().zip(film_tile.guides).for_each(|(sum, more)| *sum += more);
        held.counts += film_tile.counts;
        held.samples += film_tile.samples;
        held.ran_out += film_tile.ran_out;
        held.task = film_tile.task;
    }

    /// Calls `visit(index, value)` for each pixel of a part of the picture, with its index in that part. A
    /// tile that is not traced yet shows its preview, or else is left out.
    pub fn read(&self, rect: Rect, mut visit: impl FnMut(usize, Pixel)) {
        let within = rect.intersection(&self.region());
        for tile in self.tiles.touching(within).take(within.area()) {
            let part = self.tiles.rect(tile).intersection(&rect);
            let traced = lock(&self.traced[tile as usize]);
            if traced.samples > 0 {
                let share = 1.0 / traced.samples as f32;
                for y in part.y..part.y + part.height {
                    let (from, to) = (traced.rect.index([part.x, y]), rect.index([part.x, y]));
                    let row = &traced.sums[from..from + part.width as usize];
                    row.iter().enumerate().for_each(|(x, sum)| visit(to + x, *sum * share));
                }
                continue;
            }
            for coarse in self.previews.touching(part).map(|tile| lock(&self.previewed[tile as usize])) {
                let columns = coarse.rect.width.div_ceil(PREVIEW_STEP);
                for [x, y] in part.intersection(&coarse.rect).pixels() {
                    let square =
                        (y - coarse.rect.y) / PREVIEW_STEP * columns + (x - coarse.rect.x) / PREVIEW_STEP;
                    visit(rect.index([x, y]), coarse.sums[square as usize]);
                }
            }
        }
    }

    /// Writes a part of the picture as rows of 8-bit RGBA.
    pub fn develop(&self, rect: Rect, tone: &Tone, bytes: &mut [u8]) {
        let pixels = bytes.as_chunks_mut().0;
        self.read_shown(
            rect,
            tone,
            #[inline(always)]
            |index, value| pixels[index] = tone.bytes(value),
        );
    }

    /// All of it, as rows of 8-bit RGBA.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn rgba(&self, tone: &Tone) -> Vec<u8> {
        let mut bytes = vec![0; 4 * self.region().area()];
        self.develop(self.region(), tone, &mut bytes);
        bytes
    }

    /// `None` until every pixel of a progressive picture has two samples.
    pub fn convergence(&self) -> Option<Convergence> {
        let (mut samples, mut errors, mut levels) = (u32::MAX, 0.0, 0.0);
        for tile in &self.traced {
            let tile = lock(tile);
            if tile.samples < 2 || tile.squares.is_empty() {
                return None;
            }
            samples = samples.min(tile.samples);
            errors += (0..tile.squares.len()).map(|index| tile.error(index)).sum::<f64>();
            levels +=
                tile.sums.iter().map(|sum| sum.color().grey().abs()).sum::<f64>() / f64::from(tile.samples);
        }
        Some(Convergence::new(samples, errors, levels))
    }

    /// As [`Film::read`], or the estimated errors in false colour if the tone asks for that.
    pub fn read_shown(&self, rect: Rect, tone: &Tone, mut visit: impl FnMut(usize, Pixel)) {
        if !tone.shows_error {
            return self.read(rect, visit);
        }
        // The scale is logarithmic, from 0.1% to 100%. No mean of positive samples has a larger error.
        self.read_errors(rect, |index, error| {
            let levels = heat(log2(max(1000.0 * error, 1.0)) / log2(1000.0));
            visit(index, Pixel::new(levels.map(|level| tone.value_of(level)), 0.0));
        });
    }

    /// The same for a file of linear values, which holds each error as a number.
    pub fn read_linear(&self, rect: Rect, tone: &Tone, mut visit: impl FnMut(usize, Pixel)) {
        if !tone.shows_error {
            return self.read(rect, visit);
        }
        self.read_errors(rect, |index, error| visit(index, Pixel::new(Rgb::splat(error), 0.0)));
    }

    /// Each pixel's standard error, as a share of its grey level.
    fn read_errors(&self, rect: Rect, mut visit: impl FnMut(usize, f64)) {
        let within = rect.intersection(&self.region());
        for tile in self.tiles.touching(within).take(within.area()) {
            let traced = lock(&self.traced[tile as usize]);
            for pixel in self.tiles.rect(tile).intersection(&rect).pixels() {
                let error = if traced.samples < 2 || traced.squares.is_empty() {
                    0.0
                } else {
                    traced.relative_error(traced.rect.index(pixel))
                };
                visit(rect.index(pixel), error);
            }
        }
    }

    /// The last pass that a tile has had, not counting the preview.
    pub fn pass_of(&self, tile: u32) -> u32 {
        lock(&self.traced[tile as usize]).task.pass
    }

    /// The passes that every tile has had.
    pub fn passes(&self) -> u32 {
        (0..self.tiles.count()).map(|tile| self.pass_of(tile)).min().unwrap_or(0)
    }

    /// Each traced tile's sum. Added to a blank film, they make this one again.
    pub fn film_tiles(&self) -> impl Iterator<Item = FilmTile> {
        self.traced.iter().map(|tile| lock(tile).clone()).filter(|film_tile| film_tile.samples > 0)
    }

    pub fn counts(&self) -> Counts {
        let mut counts = Counts::default();
        self.traced.iter().for_each(|tile| counts += lock(tile).counts);
        counts
    }

    /// The share of samples in which a ray that would have shown was cut off by depth.
    pub fn ran_out(&self) -> f64 {
        let samples: u64 = self.traced.iter().map(|tile| u64::from(lock(tile).ran_out)).sum();
        samples as f64 / self.counts().camera.max(1) as f64
    }
}

fn lock(film_tile: &Mutex<FilmTile>) -> MutexGuard<'_, FilmTile> {
    film_tile.lock().unwrap_or_else(PoisonError::into_inner)
}

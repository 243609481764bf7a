//! A job with its film, the tiles still to trace, and those that the page has not been sent yet.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::film::{Convergence, Film, FilmTile, PREVIEW_STEP, Rect, Task, Tone};
use crate::render::{FIRST_PASS, Job, PREVIEW, Schedule};
use crate::trace::Counts;

pub struct Render {
    pub job: Job,
    pub film: Film,
    state: Mutex<State>,
}

struct State {
    schedule: Schedule,
    /// Tiles of the preview that the page lacks.
    previewed: Vec<u32>,
    /// Tiles of the full passes whose pixels have changed.
    changed: BTreeSet<u32>,
    fraction: f64,
    rays: u64,
    tracers: BTreeSet<usize>,
    estimates: Vec<Convergence>,
    /// What the page shows in place of the film, and the samples that it was made from.
    denoised: Option<(u32, Arc<Film>)>,
    /// The threads that are making a newer one.
    denoising: usize,
}

#[derive(serde::Serialize)]
pub struct Progress {
    finished: bool,
    fraction: f64,
    rays: f64,
    threads: usize,
    denoised: bool,
    /// After each pass of a method that converges, thinned out to suit a logarithmic axis.
    estimates: Vec<Convergence>,
}

/// Pixels for the page.
#[derive(Default)]
pub struct Changes {
    /// The left, top, width and height of each, and the side of the squares that its pixels stand for.
    pub rects: Vec<[u32; 5]>,
    /// Their RGBA, one after the other.
    pub pixels: Vec<u8>,
}

impl Render {
    pub fn new(job: Job, first_pass: u32) -> Render {
        let film = job.film();
        Render::on_film(job, film, first_pass)
    }

    /// Goes on from the samples of a stopped render of the same picture. The film is copied, since that
    /// render's threads may still add a tile to theirs.
    pub fn resumed(job: Job, stopped: &Render) -> Render {
        let film = job.film();
        let mut fraction = 0.0;
        for film_tile in stopped.film.film_tiles() {
            fraction += job.share(&film_tile);
            film.add(film_tile);
        }
        let next_pass = film.passes() + 1;
        let render = Render::on_film(job, film, next_pass);
        let (mut state, earlier) = (render.state(), stopped.state());
        (state.fraction, state.rays) = (fraction, earlier.rays);
        (state.tracers, state.estimates) = (earlier.tracers.clone(), earlier.estimates.clone());
        state.denoised = earlier.denoised.clone();
        drop(state);
        render
    }

    fn on_film(job: Job, film: Film, first_pass: u32) -> Render {
        let state = State {
            schedule: Schedule::of_pass(&job, &film, first_pass),
            previewed: vec![],
            changed: BTreeSet::new(),
            fraction: 0.0,
            rays: 0,
            tracers: BTreeSet::new(),
            estimates: vec![],
            denoised: None,
            denoising: 0,
        };
        Render { job, film, state: Mutex::new(state) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn claim(&self, most: usize) -> Vec<Task> {
        self.state().schedule.claim(most)
    }

    pub fn release(&self, task: Task) {
        self.state().schedule.release(task);
    }

    /// Puts a claimed task's film tile on the film. True if that ends a pass.
    pub fn add(&self, film_tile: FilmTile, tracer: usize) -> bool {
        let (task, share) = (film_tile.task, self.job.share(&film_tile));
        let Counts { camera, reflected, refracted, shadow, .. } = film_tile.counts;
        self.film.add(film_tile);
        let mut state = self.state();
        if task.pass == PREVIEW {
            state.previewed.push(task.tile);
        } else if state.denoised.is_none() {
            state.changed.insert(task.tile);
        }
        state.fraction += share;
        state.rays += camera + reflected + refracted + shadow;
        state.tracers.insert(tracer);
        state.schedule.complete_one();
        let ends_pass = state.schedule.is_over();
        if ends_pass {
            state.schedule = state.schedule.next(&self.job, &self.film);
            if let Some(estimate) = self.film.convergence() {
                state.record(estimate);
                self.denoise_if_due(state, estimate.samples);
            }
        }
        ends_pass
    }

    /// Denoising takes as long as a few samples, so it is done each time that those have grown fourfold, and at the end.
    fn denoise_if_due(&self, mut state: MutexGuard<State>, samples: u32) {
        let last = |state: &State| state.denoised.as_ref().map_or(1, |(samples, _)| *samples);
        if !self.job.renderer.is_guided || samples < 4 * last(&state) && !state.schedule.is_over() {
            return;
        }
        state.denoising += 1;
        drop(state);
        let (film, mut state) = (self.film.denoised(), self.state());
        state.denoising -= 1;
        if let Some(film) = film.filter(|_| samples > last(&state)) {
            state.denoised = Some((samples, Arc::new(film)));
            state.changed.extend(0..self.film.tiles(FIRST_PASS).count());
        }
    }

    pub fn denoised(&self) -> Option<Arc<Film>> {
        self.state().denoised.as_ref().map(|(_, film)| film.clone())
    }

    /// Has all that is on the film developed again.
    pub fn redevelop(&self) {
        self.state().changed.extend(0..self.film.tiles(FIRST_PASS).count());
    }

    pub fn is_finished(&self) -> bool {
        self.state().is_finished()
    }

    pub fn rays(&self) -> u64 {
        self.state().rays
    }

    pub fn progress(&self) -> Progress {
        let rays = self.rays() as f64;
        let state = self.state();
        Progress {
            finished: state.is_finished(),
            denoised: state.denoised.is_some(),
            fraction: state.fraction.min(1.0),
            rays,
            threads: state.tracers.len(),
            estimates: state.estimates.clone(),
        }
    }

    pub fn take_changes(&self, tone: &Tone) -> Changes {
        let mut state = self.state();
        let (previewed, changed) = (std::mem::take(&mut state.previewed), std::mem::take(&mut state.changed));
        drop(state);
        let mut changes = Changes::default();
        for Rect { x, y, width, height } in previewed.iter().map(|tile| self.film.tiles(PREVIEW).rect(*tile))
        {
            changes.rects.push([x, y, width, height, PREVIEW_STEP]);
            for [column, row] in Rect::whole([width, height].map(|side| side.div_ceil(PREVIEW_STEP))).pixels()
            {
                let corner =
                    Rect { x: x + column * PREVIEW_STEP, y: y + row * PREVIEW_STEP, width: 1, height: 1 };
                self.develop(corner, tone, &mut changes.pixels);
            }
        }
        let rects = joined(changed.into_iter().map(|tile| self.film.tiles(FIRST_PASS).rect(tile)));
        changes.pixels.reserve_exact(4 * rects.iter().map(Rect::area).sum::<usize>());
        for rect in rects {
            changes.rects.push([rect.x, rect.y, rect.width, rect.height, 1]);
            self.develop(rect, tone, &mut changes.pixels);
        }
        changes
    }

    fn develop(&self, rect: Rect, tone: &Tone, pixels: &mut Vec<u8>) {
        let start = pixels.len();
        pixels.resize(start + 4 * rect.area(), 0);
        self.denoised().as_deref().unwrap_or(&self.film).develop(rect, tone, &mut pixels[start..]);
    }
}

impl State {
    fn is_finished(&self) -> bool {
        self.schedule.is_over() && self.denoising == 0
    }

    /// The newest replaces the last while that is within a tenth of the one before it.
    fn record(&mut self, estimate: Convergence) {
        if let [.., before, last] = self.estimates[..]
            && 10 * last.samples < 11 * before.samples
        {
            self.estimates.pop();
        }
        self.estimates.push(estimate);
    }
}

/// Neighbours in a row become one.
fn joined(tiles: impl Iterator<Item = Rect>) -> Vec<Rect> {
    let mut rects: Vec<Rect> = vec![];
    for rect in tiles {
        match rects.last_mut() {
            Some(last) if last.y == rect.y && last.x + last.width == rect.x => last.width += rect.width,
            _ => rects.push(rect),
        }
    }
    rects
}

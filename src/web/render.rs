//! A job with its film, and the tiles that the page has not been sent yet.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::film::{Film, Patch, Rect, Tone};
use crate::render::{FIRST_PASS, Job};
use crate::shade::Counts;

pub struct Render {
    pub job: Job,
    pub film: Film,
    pub first_pass: u32,
    #[cfg(feature = "threads")]
    pub spawned: std::sync::Once,
    is_finished: AtomicBool,
    news: Mutex<News>,
}

#[derive(Default)]
struct News {
    /// Tiles of the full passes whose pixels have changed.
    changed: BTreeSet<u32>,
    fraction: f64,
    tracers: BTreeSet<usize>,
}

#[derive(serde::Serialize)]
pub struct Progress {
    finished: bool,
    fraction: f64,
    rays: f64,
    threads: usize,
}

impl Render {
    pub fn new(job: Job, first_pass: u32) -> Render {
        Render {
            film: job.film(),
            job,
            first_pass,
            #[cfg(feature = "threads")]
            spawned: std::sync::Once::new(),
            is_finished: false.into(),
            news: Mutex::default(),
        }
    }

    fn news(&self) -> MutexGuard<'_, News> {
        self.news.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(&self, patch: Patch, tracer: usize) {
        let (rect, share) = (patch.rect, self.job.share(&patch));
        self.film.add(patch);
        self.note_added(rect, share, tracer);
    }

    pub fn note_added(&self, rect: Rect, share: f64, tracer: usize) {
        let mut news = self.news();
        news.changed.extend(self.film.tiles(FIRST_PASS).touching(rect));
        news.fraction += share;
        news.tracers.insert(tracer);
    }

    /// Has all that is on the film developed again.
    pub fn redevelop(&self) {
        self.news().changed.extend(0..self.film.tiles(FIRST_PASS).count());
    }

    pub fn finish(&self) {
        self.is_finished.store(true, Ordering::Release);
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished.load(Ordering::Acquire)
    }

    pub fn progress(&self) -> Progress {
        let finished = self.is_finished();
        let Counts { eye, reflected, refracted, shadow, .. } = self.film.counts();
        let rays = (eye + reflected + refracted + shadow) as f64;
        let news = self.news();
        Progress { finished, fraction: news.fraction.min(1.0), rays, threads: news.tracers.len() }
    }

    /// The changed rectangles, and their RGBA one after the other. Neighbours in a row are joined.
    pub fn take_changes(&self, tone: &Tone) -> (Vec<Rect>, Vec<u8>) {
        let changed = std::mem::take(&mut self.news().changed);
        let mut rects: Vec<Rect> = vec![];
        for rect in changed.into_iter().map(|tile| self.film.tiles(FIRST_PASS).rect(tile)) {
            match rects.last_mut() {
                Some(last) if last.y == rect.y && last.x + last.width == rect.x => last.width += rect.width,
                _ => rects.push(rect),
            }
        }
        let mut pixels = vec![0; 4 * rects.iter().map(Rect::area).sum::<usize>()];
        let mut rest = pixels.as_mut_slice();
        for rect in &rects {
            let (bytes, after) = rest.split_at_mut(4 * rect.area());
            self.film.develop(*rect, tone, bytes);
            rest = after;
        }
        (rects, pixels)
    }
}

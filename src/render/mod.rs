//! A picture as a job: passes of tiles, which any thread or any machine may trace in any order.
//!
//! ```text
//! let job = Job::new(stage, &settings, &limits, cancel)?;   // runs the whole-scene passes
//! let film = job.film();
//! render::run(&job, &film, PREVIEW, |progress| …);          // on every thread of rayon's pool
//! film.develop(rect, &job.tone(&settings), &mut rgba);
//! ```
//!
//! Engines that share no memory do what `run` does by hand. For each pass, while `job.needs(pass, &film)`,
//! one of them calls `job.trace(&film, Task { pass, tile }, &mut scratch)` for each tile below
//! `film.tiles(pass).count()`, and the keeper of the film adds the patch.

mod job;
mod notes;

use std::sync::atomic::{AtomicU32, Ordering};

pub use job::Job;

use crate::film::{Film, Rect, Task};
use crate::trace::Scratch;

/// The passes that a render can start with.
pub const PREVIEW: u32 = 0;
pub const FIRST_PASS: u32 = 1;

/// A tile has just been added to the film.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "the command shows only the share"))]
pub struct Progress {
    pub task: Task,
    pub rect: Rect,
    /// The share of the job that this tile was. The preview counts for nothing.
    pub share: f64,
    /// The number of the thread that traced it.
    pub thread: usize,
}

/// Returns when the picture is complete, or the job is cancelled or fails [`Job::check`]. `on_tile` is called on
/// the tracing threads.
pub fn run(job: &Job, film: &Film, first_pass: u32, on_tile: impl Fn(Progress) + Sync) {
    // A film that was saved halfway through a pass has some of that pass's tiles already.
    let has = |task: &Task| task.pass != PREVIEW && film.pass_of(task.tile) >= task.pass;
    let is_begun = |pass: u32| (0..film.tiles(pass).count()).any(|tile| has(&Task { pass, tile }));
    for pass in (first_pass..).take_while(|pass| job.needs(*pass, film) || is_begun(*pass)) {
        let (next, count) = (AtomicU32::new(0), film.tiles(pass).count());
        rayon::broadcast(|thread| {
            let mut scratch = Scratch::default();
            let tiles = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                .take_while(|tile| *tile < count);
            for task in tiles.map(|tile| Task { pass, tile }).filter(|task| !has(task)) {
                let patch = job.trace(film, task, &mut scratch).filter(|_| job.check().is_ok());
                let Some(patch) = patch else { return };
                let (rect, share) = (patch.rect, job.share(&patch));
                film.add(patch);
                on_tile(Progress { task, rect, share, thread: thread.index() });
            }
        });
    }
}

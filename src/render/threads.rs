//! Traces a job on every thread of rayon's pool.

use std::sync::{Mutex, PoisonError};

use super::{Job, Schedule};
use crate::film::Film;
use crate::trace::Scratch;

/// Traces what the film lacks. Returns when the picture is complete, or the job is cancelled or fails [`Job::check`].
/// `on_tile` is called on the tracing threads, with the share of the job that each tile was.
pub fn run(job: &Job, film: &Film, on_tile: impl Fn(f64) + Sync) {
    let schedule = Mutex::new(Schedule::of_pass(job, film, film.passes() + 1));
    let lock = || schedule.lock().unwrap_or_else(PoisonError::into_inner);
    let claim = || lock().claim(1).pop();
    // What a thread has learnt about the scene serves the next pass too.
    let scratches: Vec<_> =
        (0..rayon::current_num_threads()).map(|_| Mutex::new(Scratch::default())).collect();
    while !lock().is_over() {
        rayon::broadcast(|thread| {
            let mut scratch = scratches[thread.index()].lock().unwrap_or_else(PoisonError::into_inner);
            while let Some(film_tile) = claim().and_then(|task| job.trace(film, task, &mut scratch))
                && job.check().is_ok()
            {
                let share = job.share(&film_tile);
                film.add(film_tile);
                lock().complete_one();
                on_tile(share);
            }
        });
        let mut schedule = lock();
        if !schedule.is_over() {
            return;
        }
        *schedule = schedule.next(job, film);
    }
}

/// Traces the whole job. The film is denoised if the job asks for that.
pub fn complete(job: &Job) -> Film {
    let film = job.film();
    run(job, &film, |_| {});
    film.denoised().unwrap_or(film)
}

/// The whole picture, if it is denoised. A pixel of any other can be traced by itself.
pub fn denoised(job: &Job) -> Option<Film> {
    job.renderer.is_guided.then(|| complete(job))
}

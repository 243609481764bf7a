//! Hands out a render's tiles. A pass begins when the one before it is all in.

use super::{Job, PREVIEW};
use crate::film::{Film, Task};

pub struct Schedule {
    pass: u32,
    /// The tiles that nobody has, last first.
    waiting: Vec<u32>,
    /// How many are handed out and not yet back.
    out: usize,
}

impl Schedule {
    /// The pass's tiles that the film lacks. A pass that is not begun has none unless the job needs it.
    pub fn of_pass(job: &Job, film: &Film, pass: u32) -> Schedule {
        let tiles = 0..film.tiles(pass).count();
        let is_missing = |tile: &u32| pass == PREVIEW || film.pass_of(*tile) < pass;
        let is_wanted = job.needs(pass, film) || !tiles.clone().all(|tile| is_missing(&tile));
        let waiting = if is_wanted { tiles.rev().filter(is_missing).collect() } else { vec![] };
        Schedule { pass, waiting, out: 0 }
    }

    /// That of the next pass, once this one is over.
    pub fn next(&self, job: &Job, film: &Film) -> Schedule {
        Schedule::of_pass(job, film, self.pass + 1)
    }

    /// Towards the end of a pass it gives fewer than asked, so that no one is left to finish alone.
    pub fn claim(&mut self, most: usize) -> Vec<Task> {
        let count = most.min(self.waiting.len().div_ceil(8));
        self.out += count;
        let tiles = self.waiting.drain(self.waiting.len() - count..).rev();
        tiles.map(|tile| Task { pass: self.pass, tile }).collect()
    }

    /// Takes back a task that will not be done.
    #[cfg(target_arch = "wasm32")]
    pub fn release(&mut self, task: Task) {
        self.out -= 1;
        self.waiting.push(task.tile);
    }

    pub fn complete_one(&mut self) {
        self.out -= 1;
    }

    pub fn is_over(&self) -> bool {
        self.out == 0 && self.waiting.is_empty()
    }
}

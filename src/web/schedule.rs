//! Hands out a render's tiles. A pass begins when the one before it is all in.

use crate::film::{Film, Task};
use crate::render::Job;

pub struct Schedule {
    pub pass: u32,
    /// The tiles that nobody has, last first.
    waiting: Vec<u32>,
    /// How many are handed out and not yet back.
    out: usize,
}

impl Schedule {
    /// It has no tiles if the job does not need the pass.
    pub fn of_pass(job: &Job, film: &Film, pass: u32) -> Schedule {
        let tiles = if job.needs(pass, film) { film.tiles(pass).count() } else { 0 };
        Schedule { pass, waiting: (0..tiles).rev().collect(), out: 0 }
    }

    /// Towards the end of a pass it gives fewer than asked, so that no one is left to finish alone.
    pub fn claim(&mut self, most: usize) -> Vec<Task> {
        let count = most.min(self.waiting.len().div_ceil(8));
        self.out += count;
        let tiles = self.waiting.drain(self.waiting.len() - count..).rev();
        tiles.map(|tile| Task { pass: self.pass, tile }).collect()
    }

    /// Takes back a task that will not be done.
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

//! Hands out a render's tiles where no memory is shared. A pass begins when the one before it is all in.

use super::render::Render;
use crate::film::Task;

pub struct Schedule {
    pass: u32,
    /// The tiles that nobody has, last first.
    waiting: Vec<u32>,
    /// How many are handed out and not yet back.
    out: usize,
}

impl Schedule {
    pub fn new(render: &Render) -> Schedule {
        Schedule::of_pass(render, render.first_pass)
    }

    fn of_pass(render: &Render, pass: u32) -> Schedule {
        let is_needed = render.job.needs(pass, &render.film);
        if !is_needed {
            render.finish();
        }
        let tiles = if is_needed { render.film.tiles(pass).count() } else { 0 };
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

    /// A task's patch is on the film.
    pub fn complete(&mut self, render: &Render) {
        self.out -= 1;
        if self.out == 0 && self.waiting.is_empty() {
            *self = Schedule::of_pass(render, self.pass + 1);
        }
    }
}

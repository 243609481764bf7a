//! A picture as a job: passes of tiles, which any thread or any machine may trace in any order.
//!
//! A [`Schedule`] hands out the tiles. Whoever claims one calls [`Job::trace`], and the result is added to the film. The
//! command does that on rayon's threads, and the page on its workers.

mod blank;
mod job;
mod notes;
mod schedule;
#[cfg(not(target_arch = "wasm32"))]
mod threads;

pub use job::Job;
pub use schedule::Schedule;
#[cfg(not(target_arch = "wasm32"))]
pub use threads::{complete, denoised, run};

/// The passes that a render can start with.
pub const PREVIEW: u32 = 0;
pub const FIRST_PASS: u32 = 1;

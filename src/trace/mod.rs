//! What the tracing of one sample carries along: its rays, its random numbers, and whoever is watching.

mod anaglyph;
mod context;
mod isolation;
mod observer;
mod ray;

pub use anaglyph::Anaglyph;
pub use context::{Context, Counts, Radiance, Scratch};
pub use isolation::Isolation;
pub use observer::{Event, Observer, RayEvent, Silent, Stop};
pub use ray::PathRay;

//! From samples to pixels: where samples fall, how they add up, and how the sums are shown.

mod adaptive;
mod corners;
mod exposure;
mod patch;
mod pattern;
mod pixel;
mod shot;
mod store;
mod tiles;
mod tone;

pub use patch::{Patch, Task};
pub use pixel::Pixel;
pub use shot::Shot;
pub use store::Film;
pub use tiles::{Rect, Tiles};
pub use tone::{Meaning, Tone};
#[cfg(target_arch = "wasm32")]
pub use {exposure::PREVIEW_STEP, store::Convergence};

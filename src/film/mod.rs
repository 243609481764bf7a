//! From samples to pixels: where samples fall, how they add up, and how the sums are shown.

mod adaptive;
mod corners;
mod denoise;
mod film_tile;
mod guide;
mod pattern;
mod pixel;
mod renderer;
mod store;
mod tile_sampler;
mod tiles;
mod tone;
mod tone_curve;

pub use film_tile::{FilmTile, Task};
pub use pixel::Pixel;
pub use renderer::Renderer;
pub use store::{Convergence, Film};
#[cfg(target_arch = "wasm32")]
pub use tile_sampler::PREVIEW_STEP;
pub use tiles::{Rect, Tiles};
pub use tone::{Meaning, Tone};

//! Chalklight: a ray tracer for teaching that reads POV-Ray's scene language.

#[cfg(not(target_arch = "wasm32"))]
mod api;
mod asset;
mod bvh;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod diagnose;
mod exercise;
mod field;
mod film;
mod format;
mod inspect;
mod integrator;
mod light;
mod material;
mod math;
mod medium;
mod render;
mod sampling;
mod scene;
mod shader;
mod shape;
mod source;
mod stage;
mod term;
mod trace;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;
mod world;

#[cfg(not(target_arch = "wasm32"))]
pub use api::{Message, Picture, Project};
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use cli::command;
pub use scene::Settings;
pub use source::CountingAllocator;

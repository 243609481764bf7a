//! Chalklight: a ray tracer for teaching that reads POV-Ray's scene language.
#![allow(dead_code, unused_imports)]

#[cfg(not(target_arch = "wasm32"))]
mod api;
mod asset;
mod bvh;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod field;
mod film;
mod format;
mod inspect;
mod integrator;
mod math;
mod render;
mod sampling;
mod scene;
mod shade;
mod shape;
mod source;
mod stage;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use api::{Message, Picture, Project};
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use cli::command;
pub use scene::Settings;

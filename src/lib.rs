//! Chalklight: a ray tracer for teaching that reads POV-Ray's scene language.
#![allow(dead_code, unused_imports)]

mod asset;
mod bvh;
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
mod web;

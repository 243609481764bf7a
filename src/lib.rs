//! Chalklight: a ray tracer for teaching that reads POV-Ray's scene language.
#![allow(dead_code, unused_imports)]

mod asset;
mod bvh;
mod field;
mod format;
mod math;
mod sampling;
mod scene;
mod shape;
mod source;
mod stage;
#[cfg(target_arch = "wasm32")]
mod web;

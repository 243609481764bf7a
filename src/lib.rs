//! Chalklight: a ray tracer for teaching that reads POV-Ray's scene language.
#![allow(dead_code, unused_imports)]

mod bvh;
mod field;
mod math;
mod sampling;
mod scene;
mod shape;
mod source;

//! Sample sequences, and warps from the unit square to the shapes that rays are drawn from.
//!
//! A sample is a pure function of (seed, pixel, index, dimension). No thread owns a generator, so any
//! thread count, tile order or split into jobs gives the same bytes.

#[cfg(test)]
pub mod chi_square;
mod sampler;
#[cfg(test)]
mod tests;
pub mod warp;

pub use sampler::Sampler;

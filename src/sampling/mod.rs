//! Sample sequences, and warps from the unit square to the shapes that rays are sampled from.
//!
//! A sample is a pure function of (seed, pixel, index, dimension). No thread owns a generator, so any
//! thread count, tile order or split into jobs gives the same bytes.

#[cfg(test)]
pub mod chi_square;
mod distribution;
pub mod pearson;
mod sampler;
mod sphere_table;
#[cfg(test)]
mod tests;
pub mod warp;

pub use distribution::Distribution;
pub use sampler::Sampler;
pub use sphere_table::SphereTable;

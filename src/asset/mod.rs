//! Images, density files and fonts, decoded from bytes, and our own skies.

pub mod font;
mod iff;
mod image;
mod image_file;
mod palette_tiff;
mod pfm;
pub mod skies;
mod voxels;

pub use self::image::{Encoding, Image, Texel};
pub use image_file::exr_file;
pub use voxels::Voxels;

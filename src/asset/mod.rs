//! Images, density files and fonts, decoded from bytes.

pub mod font;
mod iff;
mod image;
mod image_file;
mod palette_tiff;
mod pfm;
mod voxels;

pub use self::image::{Encoding, Image, Texel};
pub use image_file::exr_file;
pub use voxels::Voxels;

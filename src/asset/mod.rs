//! Images, density files and fonts, decoded from bytes.

pub mod font;
mod image;
mod image_file;
mod voxels;

pub use self::image::{Encoding, Image, Texel};
pub use voxels::Voxels;

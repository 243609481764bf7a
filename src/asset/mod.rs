//! Images, density files and fonts, decoded from bytes.

pub mod font;

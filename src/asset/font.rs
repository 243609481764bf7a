//! Glyph outlines.

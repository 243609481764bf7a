//! Curves through control points.

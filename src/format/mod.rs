//! Scene formats: text in, `Scene` out.

//! Whole scenes, through the library and the command. They share one binary, which links once.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::disallowed_methods, reason = "expected values need not agree to the bit")]

automod::dir!("tests/scenes");

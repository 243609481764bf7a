//! Whole scenes, through the library and the command. They share one binary, which links once.
#![cfg(not(target_arch = "wasm32"))]

automod::dir!("tests/scenes");

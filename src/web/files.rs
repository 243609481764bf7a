//! What the page asks about a file before it opens it.

use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::Engine;
use crate::format;
use crate::scene::Settings;
use crate::source::{self, Cancel, Loader, MemoryFiles};

/// The file's text, as every scene format reads it.
#[wasm_bindgen]
pub fn decoded(bytes: &[u8]) -> String {
    source::decoded(bytes)
}

/// What the file is and what to do with it, if it is of a kind that is not read.
#[wasm_bindgen]
pub fn refusal(name: &str, bytes: &[u8]) -> Option<String> {
    let mut files = MemoryFiles::default();
    files.insert(name, bytes);
    // A file's kind is settled before its first statement, so the reading is cancelled from the start.
    let cancel = Cancel::for_job(Arc::default(), 1);
    let stopped = cancel.check().err()?;
    let mut loader = Loader::new(&files, Engine::limits(), cancel);
    let error = format::read(name, &mut loader, &Settings::default()).err()?;
    let is_about_the_file = error.span.is_none() && error.message != stopped.message;
    is_about_the_file.then(|| format!("{}: {}.", error.message, error.hints.join("; ")))
}

//! A picture from a student's own ray tracer: its pixels, and what is wrong with it.

use js_sys::{Array, Function, Uint8Array};
use wasm_bindgen::prelude::*;

use super::Engine;
use super::questions::Subject;
use crate::diagnose::{self, Theirs};
use crate::source::{Diagnostic, Result};

fn in_words(error: &Diagnostic) -> String {
    std::iter::once(&error.message).chain(&error.hints).cloned().collect::<Vec<_>>().join("; ")
}

/// The picture's width, and its levels as opaque RGBA. Or else, as text, why it cannot be read.
#[wasm_bindgen]
pub fn picture(bytes: &[u8]) -> JsValue {
    match Theirs::decode(bytes, &Engine::limits()) {
        Ok(theirs) => Array::of2(&theirs.size[0].into(), &Uint8Array::from(theirs.rgba().as_slice())).into(),
        Err(error) => in_words(&error).into(),
    }
}

/// The JSON that `chalklight diagnose --json` prints.
pub fn report(subject: &Subject, bytes: &[u8], on_progress: &Function) -> Result<String> {
    let (Subject { render, sources, settings }, limits) = (subject, &Engine::limits());
    let (stage, theirs) = (&render.job.renderer.world.stage, Theirs::decode(bytes, limits)?);
    let tell = |done: f64| _ = on_progress.call1(&JsValue::NULL, &done.into());
    let report = diagnose::diagnose(stage, sources, (settings, limits), &theirs, &tell)?;
    Ok(serde_json::json!(report).to_string())
}

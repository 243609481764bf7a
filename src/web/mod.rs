//! The engine as the page's workers see it. `www/workers/bindings.d.ts` gives the same in JavaScript's terms.

mod engine;
mod files;
mod heap;
mod message;
mod questions;
mod render;
mod threads;
mod view;

use serde::Serialize;
use wasm_bindgen::prelude::*;

pub use engine::Engine;
pub use files::{decoded, refusal};
pub use view::View;

use crate::scene::Settings;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// What the page builds its controls and its highlighting from.
#[wasm_bindgen]
pub fn abilities() -> JsValue {
    to_js(
        &serde_json::json!({ "settings": Settings::default().describe(), "keywords": crate::format::keywords() }),
    )
}

fn to_js(value: &impl Serialize) -> JsValue {
    let plain_objects = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&plain_objects).unwrap_throw()
}

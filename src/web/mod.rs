//! The engine as the page's workers see it. `www/workers/bindings.d.ts` gives the same in JavaScript's terms.

mod diagnosis;
mod engine;
mod files;
mod heap;
mod message;
mod questions;
mod render;
mod shaders;
mod threads;
mod view;

use serde::Serialize;
use wasm_bindgen::prelude::*;

pub use diagnosis::picture;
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
        &serde_json::json!({ "settings": usual_settings().describe(), "keywords": crate::format::keywords(), "glsl": crate::shader::words().collect::<Vec<_>>() }),
    )
}

/// The page is where code is written, so it paints every faulty result.
fn usual_settings() -> Settings {
    let mut settings = Settings::default();
    settings.models.paint_negative = true;
    settings
}

fn to_js(value: &impl Serialize) -> JsValue {
    let plain_objects = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&plain_objects).unwrap_throw()
}

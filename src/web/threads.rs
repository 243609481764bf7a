//! What only the module with shared memory has: a rayon pool of workers.

use std::sync::Arc;

use js_sys::Function;
use wasm_bindgen::prelude::*;
#[expect(unused_imports, reason = "naming it is what exports it to JavaScript")]
use wasm_bindgen_rayon::init_thread_pool;
use web_sys::{BroadcastChannel, EventTarget, PromiseRejectionEvent};

use super::render::Render;
use crate::render::run;

/// Returns at once, which leaves the coordinator free to send tiles and answer questions.
pub(super) fn spawn(render: Arc<Render>) {
    rayon::spawn(move || {
        run(&render.job, &render.film, render.first_pass, |tile| {
            render.note_added(tile.rect, tile.share, tile.thread)
        });
        render.finish();
    });
}

/// A trap ends a pool's thread without a word to anyone, as a rejected promise in its own worker. This has
/// each worker pass that on to the named channel.
#[wasm_bindgen]
pub fn report_traps(channel: &str) {
    rayon::broadcast(|_| {
        let channel = BroadcastChannel::new(channel).unwrap_throw();
        // It allocates nothing, since the trap may have left the allocator locked.
        let report = Closure::<dyn Fn(PromiseRejectionEvent)>::new(move |event: PromiseRejectionEvent| {
            let reason = event.reason().unchecked_into::<js_sys::Object>().to_string();
            channel.post_message(&reason).unwrap_throw();
        });
        let listener: Function = report.into_js_value().unchecked_into();
        let worker: EventTarget = js_sys::global().unchecked_into();
        worker.add_event_listener_with_callback("unhandledrejection", &listener).unwrap_throw();
    });
}

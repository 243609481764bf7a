//! A rayon pool of workers, which only the module with shared memory starts.

use std::cell::Cell;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use js_sys::Function;
use wasm_bindgen::prelude::*;
#[expect(unused_imports, reason = "naming it is what exports it to JavaScript")]
use wasm_bindgen_rayon::init_thread_pool;
use web_sys::{BroadcastChannel, EventTarget, PromiseRejectionEvent};

use super::render::Render;
use crate::film::Task;
use crate::trace::Scratch;

/// The pictures being traced. The page may show several, and none should wait for another to end.
static RENDERS: Mutex<Vec<Arc<Render>>> = Mutex::new(vec![]);

thread_local! {
    static IS_TRACING: Cell<bool> = const { Cell::new(false) };
}

fn renders() -> MutexGuard<'static, Vec<Arc<Render>>> {
    RENDERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Returns at once, which leaves the coordinator free to send tiles and answer questions.
pub(super) fn spawn(render: &Arc<Render>) {
    let mut renders = renders();
    renders.retain(|other| !Arc::ptr_eq(other, render));
    renders.push(render.clone());
    wake_threads();
}

fn wake_threads() {
    rayon::spawn_broadcast(|thread| {
        if !IS_TRACING.replace(true) {
            trace_waiting_tiles(thread.index());
            IS_TRACING.set(false);
        }
    });
}

fn trace_waiting_tiles(thread: usize) {
    let (mut scratch, mut owner) = (Scratch::default(), Weak::new());
    while let Some((render, task)) = next_task() {
        if owner.as_ptr() != Arc::as_ptr(&render) {
            (scratch, owner) = (Scratch::default(), Arc::downgrade(&render));
        }
        let film_tile = render.job.trace(&render.film, task, &mut scratch);
        if film_tile.is_some_and(|film_tile| render.add(film_tile, thread)) {
            wake_threads();
        }
        // The coordinator may be waiting for the pool to build another picture's trees.
        rayon::yield_now();
    }
}

/// The picture that has had the fewest rays goes first, so a small one is not held up by a large one.
fn next_task() -> Option<(Arc<Render>, Task)> {
    let mut renders = renders();
    renders.retain(|render| !render.job.renderer.world.cancel.is_cancelled() && !render.is_finished());
    renders.sort_by_cached_key(|render| render.rays());
    renders.iter().find_map(|render| Some((render.clone(), render.claim(1).pop()?)))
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

//! The engine's bindings, in a browser's worker. Threads are tested through the page.
#![cfg(target_arch = "wasm32")]

use chalklight::web::{Engine, View};
use js_sys::{Function, JSON, Reflect, Uint8Array};
use serde_json::{Value, json};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_dedicated_worker);

/// The middle pixel looks straight at a ball that is lit from the eye, so N·L is 1 there.
const BALL: &str = "#version 3.7; global_settings { assumed_gamma 1 }
    light_source { 0, rgb 1 }
    sphere { 5 * z, 1 pigment { rgb <1, 0.5, 0> } finish { ambient 0 diffuse 0.5 } }";

fn engine(scene: &str) -> Engine {
    let mut engine = Engine::new();
    engine.put_text(false, "scene.pov".into(), scene);
    engine
}

fn plain(value: JsValue) -> Value {
    serde_json::from_str(&String::from(JSON::stringify(&value).unwrap())).unwrap()
}

/// The outcome of an order for a picture of 33 by 25 pixels.
fn prepare(view: &mut View, engine: &mut Engine, mut settings: Value) -> Value {
    settings["size"] = "33x25".into();
    let order = JSON::parse(&json!({ "main": "scene.pov", "settings": settings }).to_string()).unwrap();
    plain(view.prepare(engine, order, &Function::default()))
}

fn traced(engine: &mut Engine, settings: Value) -> View {
    let mut view = View::new();
    prepare(&mut view, engine, settings);
    while view.trace_here() {}
    view
}

#[wasm_bindgen_test]
fn a_lit_ball_follows_lamberts_law() {
    let light = traced(&mut engine(BALL), json!({ "aa": "off" })).light().unwrap().to_vec();
    assert_eq!(light[3 * (12 * 33 + 16)..][..3], [0.5, 0.25, 0.0]);
}

#[wasm_bindgen_test]
fn tiles_traced_by_another_engine_in_any_order_give_the_same_picture() {
    let settings = json!({ "method": "path", "samples": "4" });
    let (mut keeper, mut helper) = (View::new(), View::new());
    prepare(&mut keeper, &mut engine(BALL), settings.clone());
    prepare(&mut helper, &mut engine(BALL), settings.clone());
    while !keeper.is_finished() {
        let given_back = keeper.claim(1);
        keeper.release(&given_back);
        let pass: Vec<_> =
            std::iter::repeat_with(|| keeper.claim(3)).take_while(|tasks| !tasks.is_empty()).collect();
        for patch in pass.iter().rev().flat_map(|tasks| helper.trace(tasks)) {
            keeper.add(&patch.to_vec(), 1);
        }
    }
    assert_eq!(
        keeper.light().unwrap().to_vec(),
        traced(&mut engine(BALL), settings).light().unwrap().to_vec()
    );
    let estimates = plain(keeper.progress())["estimates"].take();
    assert_eq!([&estimates[0]["samples"], &estimates[1]["samples"]], [2, 4]);
}

#[wasm_bindgen_test]
fn exposure_changes_the_pixels_without_tracing_again() {
    let mut engine = engine("#version 3.7; global_settings { assumed_gamma 1 } background { rgb 0.25 }");
    let mut view = traced(&mut engine, json!({}));
    let level = |view: &View| {
        Uint8Array::from(Reflect::get(&view.take_tiles(), &"pixels".into()).unwrap()).get_index(0)
    };
    // The sRGB curve gives 137 for 0.25, and 188 for 0.5.
    assert_eq!(level(&view), 137);
    prepare(&mut view, &mut engine, json!({ "exposure": "1" }));
    assert!(view.is_finished());
    assert_eq!(level(&view), 188);
}

#[wasm_bindgen_test]
fn a_missing_file_is_reported_at_its_line_and_found_once_it_is_sent() {
    let (mut engine, mut view) = (engine("\n#include \"Ball.inc\""), View::new());
    let outcome = prepare(&mut view, &mut engine, json!({}));
    assert_eq!(outcome["missed"][0]["name"], "Ball.inc");
    assert_eq!(outcome["messages"][0]["place"]["line"], 2);
    assert!(outcome["picture"].is_null());
    engine.put_text(true, "ball.inc".into(), BALL);
    assert_eq!(prepare(&mut view, &mut engine, json!({}))["picture"]["size"], json!([33, 25]));
}

#[wasm_bindgen_test]
fn a_stopped_picture_goes_on_from_its_samples_to_the_same_end() {
    let settings = json!({ "method": "path", "samples": "8" });
    let (mut keeper, mut view) = (engine(BALL), View::new());
    prepare(&mut view, &mut keeper, settings.clone());
    while plain(view.progress())["fraction"].as_f64() < Some(0.3) {
        view.trace_here();
    }
    view.stop();
    let reached = plain(view.progress())["rays"].take();
    assert_eq!(prepare(&mut view, &mut keeper, settings.clone())["picture"]["continues"], true);
    assert_eq!(plain(view.progress())["rays"], reached);
    while view.trace_here() {}
    let unbroken = traced(&mut engine(BALL), settings);
    assert_eq!(view.light().unwrap().to_vec(), unbroken.light().unwrap().to_vec());
    assert_eq!(plain(view.progress())["rays"], plain(unbroken.progress())["rays"]);
}

#[wasm_bindgen_test]
fn a_stopped_view_traces_no_more() {
    let mut view = View::new();
    prepare(&mut view, &mut engine(BALL), json!({}));
    assert!(view.trace_here());
    view.stop();
    assert!(!view.trace_here());
    assert_eq!(plain(view.progress())["fraction"], 0);
}

//! One picture that the page shows. Each new order redoes only as much as it must: reading, tracing or
//! developing.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use js_sys::{Float32Array, Function, Object, Reflect, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

use super::engine::{Engine, Reading, Wanted};
use super::message::Message;
use super::questions::{self, Subject};
use super::render::{Changes, Render};
use super::to_js;
use crate::asset::exr_file;
use crate::film::{FilmTile, Rect, Task, Tone};
use crate::render::{FIRST_PASS, Job, PREVIEW};
use crate::scene::Settings;
use crate::scene::settings::{Antialiasing, Effect, Size};
use crate::source::{Cancel, DeclaredName, Diagnostic, Result};
use crate::stage::Stage;
use crate::trace::Scratch;

#[derive(serde::Deserialize)]
struct Order {
    main: String,
    settings: BTreeMap<String, String>,
    /// Settings that the scene's text is not told of, so that it need not be read again for them.
    #[serde(default)]
    overrides: BTreeMap<String, String>,
    /// Makes a quick picture, this many times smaller along each side.
    shrink: Option<f64>,
    /// A stopped picture is only to be developed again, and not to go on.
    #[serde(default)]
    stays_stopped: bool,
}

#[derive(serde::Serialize)]
struct Outcome<'a> {
    picture: Option<Picture>,
    messages: Vec<Message>,
    printed: &'a str,
    declared: &'a [DeclaredName],
    missed: &'a BTreeSet<Wanted>,
    /// The names of the files that the scene wrote.
    written: Vec<&'a str>,
}

#[derive(serde::Serialize)]
struct Picture {
    size: [u32; 2],
    traced: [u32; 2],
    /// In each pixel, if the picture converges pass by pass.
    samples: Option<u32>,
    /// The names and values of the settings that the scene asks for.
    asked: Vec<(&'static str, String)>,
    /// If the scene is an animation.
    moment: Option<Moment>,
    /// It keeps the samples of the view's last picture.
    continues: bool,
}

#[derive(Clone, Copy, serde::Serialize)]
struct Moment {
    /// The first and the last, if the settings name them.
    frames: Option<[u32; 2]>,
    frame: u32,
    clock: f64,
    fps: u32,
}

struct Showing {
    render: Arc<Render>,
    settings: Settings,
    tone: Tone,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct View {
    /// The present work goes on for as long as this equals `ticket`.
    counter: Arc<AtomicU32>,
    ticket: u32,
    reading: Option<Rc<Reading>>,
    showing: Option<Showing>,
    scratch: Scratch,
}

#[wasm_bindgen]
impl View {
    #[wasm_bindgen(constructor)]
    pub fn new() -> View {
        View::default()
    }

    /// Reads the scene and sets up its job, unless the last order's will do. Before either, `on_begin` gets
    /// the address of a word that the page may add to, to cut the work short.
    pub fn prepare(&mut self, engine: &mut Engine, order: JsValue, on_begin: &Function) -> JsValue {
        let order: Order = serde_wasm_bindgen::from_value(order).unwrap_throw();
        let (mut settings, mut faults) = (super::usual_settings(), vec![]);
        apply(&order.settings, &mut settings, &mut faults);
        let recalled = engine.recall(&order.main, &settings);
        if recalled.as_ref().map(Rc::as_ptr) != self.reading.as_ref().map(Rc::as_ptr) || recalled.is_none() {
            // Let go of first, so that two large scenes are not in memory at once.
            self.reading = None;
            self.begin(on_begin);
        }
        let reading = recalled.unwrap_or_else(|| engine.read(&order.main, &settings, self.cancel()));

        apply(&order.overrides, &mut settings, &mut faults);
        let shown = reading.stage.as_ref().map(|stage| self.show(stage, settings, &order, on_begin));
        let picture = shown.and_then(|shown| shown.map_err(|error| faults.push(*error)).ok());

        let faults = faults.into_iter().map(|fault| Message::new(fault, &reading.sources));
        let messages = reading.messages.iter().cloned().chain(faults).collect();
        let Reading { printed, declared, missed, written, .. } = &**self.reading.insert(reading);
        let written = written.iter().map(|file| file.path.as_str()).collect();
        to_js(&Outcome { picture, messages, printed, declared, missed, written })
    }

    /// A file that the scene wrote with `#fopen`.
    pub fn written(&self, name: &str) -> Option<Uint8Array> {
        let file = self.reading.as_ref()?.written.iter().find(|file| file.path == name)?;
        Some(Uint8Array::from(&*file.bytes))
    }

    pub fn stop(&self) {
        self.counter.fetch_add(1, Ordering::Relaxed);
    }

    /// Has the pool's threads trace the picture.
    pub fn spawn(&self) {
        if let Some(showing) = &self.showing {
            super::threads::spawn(&showing.render);
        }
    }

    /// Tasks for another engine to [`View::trace`], as pairs of pass and tile.
    pub fn claim(&self, most: usize) -> Vec<u32> {
        let tasks = self.showing.as_ref().map(|showing| showing.render.claim(most));
        tasks.into_iter().flatten().flat_map(|Task { pass, tile }| [pass, tile]).collect()
    }

    pub fn release(&self, tasks: &[u32]) {
        if let Some(showing) = &self.showing {
            as_tasks(tasks).for_each(|task| showing.render.release(task));
        }
    }

    /// The film tiles as bytes, for the engine that claimed the tasks to [`View::add`].
    pub fn trace(&mut self, tasks: &[u32]) -> Vec<Uint8Array> {
        let Some(Showing { render, .. }) = &self.showing else { return vec![] };
        let film_tiles =
            as_tasks(tasks).filter_map(|task| render.job.trace(&render.film, task, &mut self.scratch));
        film_tiles.map(|film_tile| Uint8Array::from(film_tile.to_bytes().as_slice())).collect()
    }

    pub fn add(&self, film_tile: &[u8], tracer: usize) {
        if let (Some(showing), Some(film_tile)) = (&self.showing, FilmTile::from_bytes(film_tile)) {
            showing.render.add(film_tile, tracer);
        }
    }

    /// Traces one tile on this thread. False if none is waiting.
    pub fn trace_here(&mut self) -> bool {
        let Some(Showing { render, .. }) = &self.showing else { return false };
        let task = render.claim(1).pop();
        let film_tile = task.and_then(|task| render.job.trace(&render.film, task, &mut self.scratch));
        film_tile.map(|film_tile| render.add(film_tile, 0)).is_some()
    }

    pub fn is_finished(&self) -> bool {
        self.showing.as_ref().is_none_or(|showing| showing.render.is_finished())
    }

    pub fn progress(&self) -> JsValue {
        to_js(&self.showing.as_ref().map(|showing| showing.render.progress()))
    }

    /// The pixels that have changed since the last call.
    pub fn take_tiles(&self) -> Object {
        let changes = self.showing.as_ref().map(|showing| showing.render.take_changes(&showing.tone));
        let Changes { rects, pixels } = changes.unwrap_or_default();
        let tiles = Object::new();
        Reflect::set(&tiles, &"rects".into(), &Uint32Array::from(rects.as_flattened())).unwrap_throw();
        Reflect::set(&tiles, &"pixels".into(), &Uint8Array::from(pixels.as_slice())).unwrap_throw();
        tiles
    }

    /// The picture's red, green and blue as amounts of light, unclipped, in reading order.
    pub fn light(&self) -> Option<Float32Array> {
        let Showing { render, tone, .. } = self.showing.as_ref()?;
        let whole = Rect::whole(render.job.size());
        let mut values = vec![[0.0; 3]; whole.area()];
        render.denoised().as_deref().unwrap_or(&render.film).read_linear(whole, tone, |index, pixel| {
            let [red, green, blue, _] = pixel.to_array();
            values[index] = [red, green, blue].map(|value| tone.light(value.into()) as f32);
        });
        Some(values.as_flattened().into())
    }

    /// The same as an OpenEXR file.
    pub fn exr(&self) -> Option<Vec<u8>> {
        let render = &self.showing.as_ref()?.render;
        exr_file(
            render.job.size(),
            bytemuck::cast_slice(&self.light()?.to_vec()),
            render.denoised().is_some(),
        )
        .ok()
    }

    /// What there is to say about the finished picture.
    pub fn notes(&self) -> JsValue {
        let notes = self.subject().into_iter().flat_map(|Subject { render, sources, .. }| {
            render.job.notes(&render.film).into_iter().map(|note| Message::new(note, sources))
        });
        to_js(&notes.collect::<Vec<_>>())
    }

    /// What is wrong with a picture of this scene, as JSON. `on_progress` gets the share of the search that is done.
    pub fn diagnose(&self, bytes: &[u8], on_progress: &Function) -> std::result::Result<String, String> {
        let subject = self.subject().ok_or("the scene has an error")?;
        super::diagnosis::report(&subject, bytes, on_progress).map_err(|refusal| refusal.message)
    }

    pub fn ask(&self, topic: &str, question: &str) -> std::result::Result<String, String> {
        let subject = self.subject().ok_or("there is no picture")?;
        let answer = questions::answer(&subject, topic, question);
        answer.map(|answer| answer.to_string()).map_err(|refusal| refusal.message)
    }
}

impl View {
    fn cancel(&self) -> Cancel {
        Cancel::for_job(self.counter.clone(), self.ticket)
    }

    fn begin(&mut self, on_begin: &Function) {
        self.ticket = self.counter.fetch_add(1, Ordering::Relaxed).wrapping_add(1);
        (self.showing, self.scratch) = (None, Scratch::default());
        on_begin.call1(&JsValue::NULL, &(self.counter.as_ptr() as u32).into()).unwrap_throw();
    }

    fn show(
        &mut self,
        stage: &Arc<Stage>,
        mut settings: Settings,
        order: &Order,
        on_begin: &Function,
    ) -> Result<Picture> {
        let limits = Engine::limits();
        settings = settings.or_asked(&stage.globals.settings);
        let (size, _) = Job::frame(stage.globals.size, &settings, &limits).inspect_err(|_| self.stop())?;
        if let Some(shrink) = order.shrink {
            settings.picture.size = Some(Size(size.map(|side| (f64::from(side) / shrink).ceil() as u32)));
            (settings.picture.antialiasing, settings.optics.region) = (Antialiasing::Off, None);
        }
        let earlier = self.showing.take().filter(|showing| showing.can_become(&settings, order));
        let continues = earlier.is_some();
        let render = match earlier {
            Some(earlier) if !earlier.is_stopped() || order.stays_stopped => earlier.render,
            earlier => {
                self.begin(on_begin);
                let job = Job::new(stage.clone(), &settings, &limits, self.cancel())?;
                Arc::new(match earlier {
                    Some(stopped) => Render::resumed(job, &stopped.render),
                    None => Render::new(job, if order.shrink.is_some() { FIRST_PASS } else { PREVIEW }),
                })
            }
        };
        if continues {
            render.redevelop();
        }
        let showing = Showing::new(render, settings);
        let Showing { render, settings, .. } = self.showing.insert(showing);
        let now = settings.moment();
        let moment = (stage.globals.is_animated).then_some(Moment {
            frames: now.is_animation.then_some(now.frames),
            frame: now.frame,
            clock: now.clock,
            fps: settings.animation.fps,
        });
        Ok(Picture {
            size,
            traced: render.job.size(),
            samples: render.job.renderer.samples,
            asked: stage.globals.settings.clone(),
            moment,
            continues,
        })
    }

    fn subject(&self) -> Option<Subject<'_>> {
        let (Showing { render, settings, .. }, reading) = self.showing.as_ref().zip(self.reading.as_ref())?;
        Some(Subject { render, sources: &reading.sources, settings })
    }
}

impl Showing {
    fn new(render: Arc<Render>, settings: Settings) -> Showing {
        let mut tone = render.job.tone(&settings);
        // Only a picture that is sampled pass by pass has an estimate of its error.
        tone.shows_error &= render.job.renderer.samples.is_some();
        Showing { render, settings, tone }
    }

    fn is_stopped(&self) -> bool {
        self.render.job.renderer.world.cancel.is_cancelled()
    }

    /// A render that was stopped before every pixel had a sample begins again, with its preview.
    fn can_become(&self, settings: &Settings, order: &Order) -> bool {
        settings.changes_from(&self.settings).iter().all(|change| change.effect == Effect::Develop)
            && (!self.is_stopped() || order.stays_stopped || self.render.film.passes() >= FIRST_PASS)
    }
}

/// A setting that is refused, as one from an older or newer link may be, is left out with a warning.
fn apply(words: &BTreeMap<String, String>, settings: &mut Settings, faults: &mut Vec<Diagnostic>) {
    let refusals = words.iter().filter_map(|(name, value)| settings.set(name, value).err());
    faults
        .extend(refusals.map(|refusal| *Diagnostic::warning(None, refusal).hint("this setting is ignored")));
}

fn as_tasks(pairs: &[u32]) -> impl Iterator<Item = Task> {
    pairs.as_chunks().0.iter().map(|&[pass, tile]| Task { pass, tile })
}

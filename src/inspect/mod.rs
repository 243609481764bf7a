//! Why a pixel has its colour. The pixel is traced again by the code that made the picture, under an observer
//! that writes everything down.

mod lobe;
mod record;
mod replay;

use serde_json::{Value, json};

use crate::film::{Rect, Task};
use crate::render::Job;
use crate::scene::Settings;
use crate::shade::{Event, Factor, Observer, Scratch};
use crate::source::{Diagnostic, Result, Sources};

/// Of the JSON. Fields may be added without a change of version.
const VERSION: u32 = 1;

#[derive(Default)]
struct Recorder(Vec<Event>);

impl Observer for Recorder {
    const IS_WATCHING: bool = true;
    type Ledger = Vec<Factor>;

    fn note(&mut self, event: impl FnOnce() -> Event) {
        self.0.push(event());
    }
}

/// `settings` may differ from the job's in those that take effect when the film is developed.
pub fn explain(job: &Job, sources: &Sources, settings: &Settings, [x, y]: [u32; 2]) -> Result<Value> {
    let (shot, [width, height]) = (&job.shot, job.size());
    if x >= width || y >= height {
        return Err(Diagnostic::general(format!(
            "the pixel {x},{y} is outside the picture, which is {width}x{height}"
        )));
    }
    let (mut recorder, rect) = (Recorder::default(), Rect { x, y, width: 1, height: 1 });
    let samples = shot.samples.map(|count| 0..count);
    let patch = shot.expose(Task::default(), rect, samples, &mut Scratch::default(), &mut recorder);
    let patch = patch.ok_or_else(|| Diagnostic::general("stopped"))?;
    let (pixel, tone) = (patch.sums[0] * (1.0 / patch.samples as f32), job.tone(settings));
    let (samples, terms) = replay::replay(recorder.0, shot, sources);
    let lights = (1..).zip(&shot.stage.lamps).map(|(number, lamp): (u32, _)| {
        json!({ "light": number, "position": lamp.light.position.to_array(), "color": lamp.light.color, "source": sources.locate(lamp.span) })
    });
    Ok(json!({
        "version": VERSION,
        "pixel": [x, y],
        "size": [width, height],
        "color": pixel.color(),
        "display": {
            "exposure": settings.picture.exposure,
            "curve": tone.curve(),
            "levels": pixel.color().map(|value| tone.level(value)),
            "bytes": tone.bytes(pixel),
        },
        "terms": terms,
        "samples": samples,
        "lights": lights.take(replay::MOST_LIGHTS).collect::<Value>(),
    }))
}

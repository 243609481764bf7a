//! Why a pixel has its colour. The pixel is traced again by the code that made the picture, under an observer
//! that writes everything down.

mod code;
mod directions;
mod layout;
mod lobe;
mod record;
mod replay;

use serde_json::{Value, json};

pub use layout::layout;

use crate::film::{Film, Rect, Task};
use crate::math::Vec2;
use crate::render::Job;
use crate::scene::Settings;
use crate::source::{Diagnostic, Result, Sources};
use crate::term::Factor;
use crate::trace::{Event, Observer, Scratch};

/// Of the JSON. Fields may be added without a change of version.
const VERSION: u32 = 1;

#[derive(Default)]
struct Recorder {
    events: Vec<Event>,
    rays: u32,
}

impl Observer for Recorder {
    const IS_WATCHING: bool = true;
    type Ledger = Vec<Factor>;

    fn note(&mut self, event: impl FnOnce() -> Event) {
        self.events.push(event());
    }

    fn new_ray(&mut self) -> u32 {
        self.rays += 1;
        self.rays
    }
}

/// What is to be explained.
#[derive(Clone, Copy, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aim {
    /// A pixel with all its samples.
    Pixel([u32; 2]),
    /// The one ray through a point of the picture, given as shares of its width and height.
    Point([f64; 2]),
}

/// `settings` may differ from the job's in those that take effect when the film is developed. `denoised` is the
/// picture that is shown, if that is not the mean of the samples.
pub fn explain(
    job: &Job,
    sources: &Sources,
    settings: &Settings,
    aim: Aim,
    denoised: Option<&Film>,
) -> Result<Value> {
    let (renderer, [width, height]) = (&job.renderer, job.size());
    let (mut recorder, scratch) = (Recorder::default(), &mut Scratch::default());
    let ([x, y], pixel) = match aim {
        Aim::Pixel([x, y]) if x >= width || y >= height => {
            return Err(Diagnostic::general(format!(
                "the pixel {x},{y} is outside the picture, which is {width}x{height}"
            )));
        }
        Aim::Pixel([x, y]) => {
            let (rect, samples) =
                (Rect { x, y, width: 1, height: 1 }, renderer.samples.map(|count| 0..count));
            let film_tile = renderer.render_tile(Task::default(), rect, samples, scratch, &mut recorder);
            let film_tile = film_tile.ok_or_else(|| Diagnostic::general("the render was stopped"))?;
            ([x, y], film_tile.sums[0] * (1.0 / film_tile.samples as f32))
        }
        Aim::Point(shares) => {
            let size = Vec2::new(width.into(), height.into());
            let position = Vec2::from(shares).clamp(Vec2::ZERO, Vec2::splat(1.0 - 1e-9)) * size;
            ([position.x as u32, position.y as u32], renderer.sample_at(position, scratch, &mut recorder))
        }
    };
    let ((samples, terms), tone) =
        (replay::replay(recorder.events, renderer, sources, settings.views.incidence), job.tone(settings));
    let mut smoothed = None;
    if let (Some(film), Aim::Pixel(_)) = (denoised, aim) {
        film.read(Rect { x, y, width: 1, height: 1 }, |_, value| smoothed = Some(value));
    }
    let shown = smoothed.unwrap_or(pixel);
    Ok(json!({
        "version": VERSION,
        "pixel": [x, y],
        "size": [width, height],
        "color": pixel.color(),
        "display": {
            "denoised": smoothed.map(|value| value.color()),
            "exposure": settings.picture.exposure,
            "curve": tone.curve(),
            "levels": shown.color().map(|value| tone.level(value)),
            "bytes": tone.bytes(shown),
        },
        "terms": terms,
        "directions": directions::Directions::of(&samples),
        "samples": samples,
        "layout": layout(job, sources),
    }))
}

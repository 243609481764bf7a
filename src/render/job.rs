use std::ops::Range;
use std::sync::Arc;

use super::{FIRST_PASS, PREVIEW};
use crate::film::{Film, FilmTile, Meaning, Rect, Renderer, Task, Tiles, Tone};
use crate::integrator::{Drawing, Integrator};
use crate::scene::Settings;
use crate::scene::settings::{Antialiasing, Method, Size};
use crate::source::{Cancel, Diagnostic, Limits, Result};
use crate::stage::Stage;
use crate::trace::{Scratch, Silent};

/// A progressive method doubles its samples with each pass, until a pass takes this many.
const MOST_SAMPLES_IN_A_PASS: u32 = 32;
/// Fewer samples can all miss the light, and so agree.
const FEWEST_TO_JUDGE: u32 = 8;
/// For each pixel, a depth and the number of a triangle.
const DEPTH_BUFFER_BYTES: usize = size_of::<(f64, u32)>();

/// One picture of a stage.
#[derive(Debug)]
pub struct Job {
    pub renderer: Renderer,
    /// The part of the picture that is traced.
    pub region: Rect,
}

impl Job {
    pub fn new(stage: Arc<Stage>, settings: &Settings, limits: &Limits, cancel: Cancel) -> Result<Job> {
        let settings = &settings.or_asked(&stage.globals.settings);
        let (size, region) = Job::frame(stage.globals.size, settings, limits)?;
        check_light(&stage, settings)?;
        if settings.transport.method == Method::Zbuffer {
            limits.check_memory(Rect::whole(size).area().saturating_mul(DEPTH_BUFFER_BYTES))?;
        }
        if settings.transport.denoise {
            limits.check_memory(region.area().saturating_mul(Film::DENOISING_BYTES))?;
        }
        let job = Job { renderer: Renderer::new(stage, settings, size, cancel)?, region };
        job.check().map(|()| job)
    }

    /// The error of a function that has failed so far. The picture is then never completed.
    pub fn check(&self) -> Result<()> {
        let stage = &self.renderer.world.stage;
        std::iter::once(stage).chain(&stage.later).try_for_each(|stage| stage.globals.function_error.check())
    }

    /// The picture's size and the part of it that is traced, given the size that the scene asks for.
    pub fn frame(asked: Option<[u32; 2]>, settings: &Settings, limits: &Limits) -> Result<([u32; 2], Rect)> {
        let size = settings.picture.size.or(asked.map(Size)).unwrap_or(Size::DEFAULT).0;
        limits.picture.check(size[0].max(size[1]) as usize)?;
        let [x, y, right, bottom] =
            settings.optics.region.map_or([0, 0, size[0], size[1]], |region| region.edges(size));
        if right <= x || bottom <= y {
            return Err(Diagnostic::general(format!(
                "the region holds none of the picture's {}x{} pixels",
                size[0], size[1]
            )));
        }
        Ok((size, Rect { x, y, width: right - x, height: bottom - y }))
    }

    pub fn size(&self) -> [u32; 2] {
        self.renderer.size
    }

    /// Small tiles share the work evenly; large ones waste less on the border that adaptive sampling traces.
    pub fn film(&self) -> Film {
        let is_adaptive = self.renderer.settings.picture.antialiasing == Antialiasing::Adaptive;
        let side = match self.region.area() {
            ..60_000 => 16,
            400_000.. if is_adaptive => 48,
            _ => 32,
        };
        Film::new(Tiles { region: self.region, side })
    }

    /// `settings` may differ from the job's in those that take effect when the film is developed.
    pub fn tone(&self, settings: &Settings) -> Tone {
        let meaning = match &self.renderer.integrator {
            Integrator::Drawing(Drawing::Depth(depths)) => Meaning::Distance(*depths),
            Integrator::Drawing(_) => Meaning::Drawing,
            _ => self.renderer.world.stage.globals.gamma.map_or(Meaning::Levels, Meaning::Light),
        };
        Tone::new(meaning, &settings.or_asked(&self.renderer.world.stage.globals.settings))
    }

    /// Whether the pass is to be traced, once those before it are on the film.
    pub fn needs(&self, pass: u32, film: &Film) -> bool {
        let is_on_target = || {
            let (target, so_far) = (self.renderer.settings.transport.target_error?, film.convergence()?);
            Some(so_far.samples >= FEWEST_TO_JUDGE && 100.0 * so_far.error <= target)
        };
        let has_samples = || self.samples(pass).is_some_and(|samples| !samples.is_empty());
        !self.renderer.world.cancel.is_cancelled()
            && self.check().is_ok()
            && (pass <= FIRST_PASS || has_samples() && is_on_target() != Some(true))
    }

    /// The samples of each pixel that a progressive method takes in a pass.
    fn samples(&self, pass: u32) -> Option<Range<u32>> {
        let all = self.renderer.samples?;
        let before = |pass: u32| {
            (FIRST_PASS..pass)
                .fold(0, |taken: u32, _| taken + taken.clamp(1, MOST_SAMPLES_IN_A_PASS))
                .min(all)
        };
        Some(before(pass)..before(pass + 1))
    }

    /// Only the film's shape is looked at. The film tile is `None` if the job is cancelled.
    pub fn trace(&self, film: &Film, task: Task, scratch: &mut Scratch) -> Option<FilmTile> {
        let rect = film.tiles(task.pass).rect(task.tile);
        match task.pass {
            PREVIEW => self.renderer.preview(task, rect, scratch),
            pass => self.renderer.render_tile(task, rect, self.samples(pass), scratch, &mut Silent),
        }
    }

    /// The share of the whole job that a film tile is.
    pub fn share(&self, film_tile: &FilmTile) -> f64 {
        let all = self.region.area() as f64 * f64::from(self.renderer.samples.unwrap_or(1));
        if film_tile.task.pass == PREVIEW {
            0.0
        } else {
            film_tile.rect.area() as f64 * f64::from(film_tile.samples) / all
        }
    }
}

fn check_light(stage: &Stage, settings: &Settings) -> Result<()> {
    let count = stage.lights.len();
    match settings.views.light {
        Some(light) if light as usize > count => {
            Err(Diagnostic::general(format!("there is no light {light}: the scene has {count}"))
                .hint("the setting `light` counts the scene's lights from 1, in the order of the text"))
        }
        _ => Ok(()),
    }
}

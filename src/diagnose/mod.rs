//! Why a picture from another ray tracer differs from ours: the fewest mistakes under which our render becomes it.
//!
//! "Theirs" is that picture and "ours" our render. [`search`] proposes sets of [`cause::Cause`]s. A [`Test`] ranks them
//! on a few places of the picture, and checks the best on all of it. Only what passes that check is called an
//! explanation.

mod blame;
mod cause;
mod half_pixel;
mod pixels;
mod regions;
mod report;
mod response;
mod search;
mod suspects;
mod theirs;
mod wording;

use std::sync::Arc;

#[cfg(target_arch = "wasm32")]
pub use blame::at_pixel;
pub use report::Report;
pub use theirs::Theirs;

use crate::render::Job;
use crate::scene::Settings;
use crate::scene::settings::{Method, Size, Transport};
use crate::source::{Cancel, Limits, Result, Sources};
use crate::stage::Stage;
use cause::Cause;
use response::{Interval, Response};
use search::Finding;

/// With speckles on this share of it, a picture may be a path tracer's.
const NOISY: f64 = 0.3;

/// A way to compare their picture with a render.
trait Test {
    /// Our traced values at the few places by which causes are ranked.
    fn trace(&self, job: &Job) -> Vec<Interval>;
    /// How badly those values fit, from 0 to 1.
    fn loss(&self, ours: &[Interval], response: &Response) -> f64;
    /// Compares the whole picture.
    fn check(&self, job: &Job, response: &Response) -> Check;
    /// Makes sure that these pixels count in the ranking.
    fn attend_to(&mut self, wrong: &[[u32; 2]]);
}

#[derive(Clone, Debug)]
struct Check {
    passes: bool,
    /// The share of the picture that differs.
    share: f64,
    /// Some of the pixels that differ, spread evenly over them.
    wrong: Vec<[u32; 2]>,
    loss: f64,
    /// A loss that is higher by less than this is as good.
    margin: f64,
}

/// A picture, and the scene that it should show.
#[derive(Clone)]
struct Case<'a> {
    stage: &'a Arc<Stage>,
    settings: Settings,
    limits: &'a Limits,
    theirs: &'a Theirs,
}

impl Case<'_> {
    fn settings_with(&self, causes: &[Cause]) -> Settings {
        let mut settings = self.settings.clone();
        causes.iter().for_each(|cause| cause.apply(&mut settings));
        settings
    }

    /// No two tracers have the same speckles, so acne is allowed for by the [`Response`], and not traced.
    fn job(&self, causes: &[Cause]) -> Result<Job> {
        let mut settings = self.settings_with(causes);
        settings.mistakes.epsilon = None;
        Job::new(self.stage.clone(), &settings, self.limits, Cancel::default())
    }

    /// Where it has noise, the mean of a region is compared and not a pixel.
    fn search(&self, most_causes: usize, on_progress: &dyn Fn(f64)) -> Result<Finding> {
        let job = self.job(&[])?;
        if job.renderer.samples.is_some() || self.stage.camera.lens.is_some() {
            return search::search(self, &mut regions::Regions::new(self.theirs), most_causes, on_progress);
        }
        let test = &mut pixels::Pixels::new(self.theirs, &job, &Response::new(self, &job, &[]));
        let mut finding = search::search(self, test, most_causes, on_progress)?;
        if finding.check.passes {
            let job = self.job(&finding.causes)?;
            let response = Response::new(self, &job, &finding.causes);
            finding.causes.extend(half_pixel::shift(self.theirs, &job, &response).map(Cause::HalfPixel));
        }
        Ok(finding)
    }
}

/// `on_progress` is told the share of the longest possible search that is done.
pub fn diagnose(
    stage: &Arc<Stage>,
    sources: &Sources,
    (settings, limits): (&Settings, &Limits),
    theirs: &Theirs,
    on_progress: &dyn Fn(f64),
) -> Result<Report> {
    // A job's settings are those in force, with whatever the scene itself asks for.
    let settings = &Job::new(stage.clone(), settings, limits, Cancel::default())?.renderer.settings;
    let mut case = Case { stage, settings: reference(settings, theirs), limits, theirs };
    let may_be_paths = case.settings.transport.method == Method::Whitted && theirs.speckled_share() > NOISY;
    let share = if may_be_paths { 0.5 } else { 1.0 };
    let mut finding = case.search(search::MOST_CAUSES, &|done| on_progress(share * done))?;
    if may_be_paths && (!finding.check.passes || finding.causes.contains(&Cause::Acne)) {
        let mut paths = case.clone();
        paths.settings.transport.method = Method::Path;
        paths.settings = reference(&paths.settings, theirs);
        let most_causes = if finding.check.passes { 0 } else { 2 };
        let other = paths.search(most_causes, &|done| on_progress(0.5 + 0.5 * done))?;
        if other.check.passes {
            (case, finding) = (paths, other);
        }
    }
    Report::new(&case, &finding, sources, settings)
}

/// The settings of a correct picture of their size. Every global method is held to the path tracer, which has no bias.
fn reference(settings: &Settings, theirs: &Theirs) -> Settings {
    let mut reference = settings.clone();
    (reference.mistakes, reference.views) = Default::default();
    (reference.picture.size, reference.optics.region) = (Some(Size(theirs.size)), None);
    let transport = Transport { denoise: false, ..reference.transport.clone() };
    reference.transport = match transport.method {
        Method::Whitted | Method::Zbuffer => transport,
        _ => Transport { method: Method::Path, caustics: false, ..transport },
    };
    reference
}

//! One picture, from the scene's file to the picture's.

use std::sync::Arc;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Map, Value, json};

use super::call::Call;
use super::disk::Disk;
use super::output::write_to;
use super::{Failure, Outcome, report};
use crate::film::Film;
use crate::render::{self, Job};
use crate::source::{Cancel, Diagnostic, Loader, Result};
use crate::stage::Stage;
use crate::{format, inspect};

/// The steps of a whole progress bar.
const BAR: f64 = 1e12;

/// The seconds that each phase took.
struct Phases {
    seconds: Map<String, Value>,
    since: Instant,
}

impl Phases {
    fn end(&mut self, phase: &str) {
        self.seconds.insert(phase.into(), self.since.elapsed().as_secs_f64().into());
        self.since = Instant::now();
    }
}

pub fn run(call: &Call) -> Outcome {
    let disk = Disk::new(&call.scene, &call.access, call.limits.file_size.most);
    let mut loader = Loader::new(&disk, call.limits.clone(), Cancel::default());
    let mut phases = Phases { seconds: Map::new(), since: Instant::now() };
    let job = prepare(call, &mut loader, &mut phases);
    if !loader.printed.is_empty() {
        report::say(loader.printed.trim_end());
    }
    let tell = |message: &Diagnostic| report::say(&report::shown(message, &loader.sources));
    loader.messages.iter().for_each(tell);
    let job = job.map_err(|error| Failure::Work(report::shown(&error, &loader.sources)))?;

    if let Some(pixel) = call.explain {
        let explanation = inspect::explain(&job, &loader.sources, &call.settings, pixel)
            .map_err(|error| Failure::Call(error.message))?;
        write_to("-".as_ref(), |out| writeln!(out, "{explanation:#}"))?;
        if call.output.path.is_none() {
            return Ok(());
        }
    }
    let film = trace(&job);
    phases.end("trace");
    job.notes(&film).iter().for_each(tell);
    call.output.write(&film, &job.tone(&call.settings), call.settings.picture.alpha)?;
    phases.end("write");
    let Some(path) = &call.stats else { return Ok(()) };
    let threads = rayon::current_num_threads();
    let stats =
        json!({ "size": job.size(), "threads": threads, "seconds": phases.seconds, "rays": film.counts() });
    write_to(path, |out| writeln!(out, "{stats:#}"))
}

fn prepare(call: &Call, loader: &mut Loader, phases: &mut Phases) -> Result<Job> {
    let scene = format::read(&call.scene.to_string_lossy(), loader, &call.settings)?;
    phases.end("read");
    let stage = Arc::new(Stage::compile(scene, loader)?);
    phases.end("compile");
    let job = Job::new(stage, &call.settings, &call.limits, Cancel::default())?;
    phases.end("prepare");
    Ok(job)
}

/// The bar shows only on a terminal.
fn trace(job: &Job) -> Film {
    let style = ProgressStyle::with_template("tracing {wide_bar} {percent:>3}%, {eta} left");
    let bar = ProgressBar::new(BAR as u64)
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear);
    let film = job.film();
    render::run(job, &film, render::FIRST_PASS, |progress| bar.inc((progress.share * BAR) as u64));
    film
}

//! One picture, from the scene's file to the film.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::call::Call;
use super::disk::Disk;
use super::part::{Label, Origin, Part};
use super::stats::Stats;
use super::{Failure, Outcome, report};
use crate::film::Film;
use crate::format;
use crate::render::{self, Job};
use crate::scene::{Scene, Settings};
use crate::source::{Cancel, Diagnostic, Loader, Result};
use crate::stage::Stage;

/// The steps of a whole progress bar.
const BAR: f64 = 1e12;

/// A still picture, or one frame of an animation, on its way through the phases.
pub struct Frame<'a> {
    call: &'a Call,
    disk: &'a Disk,
    pub loader: Loader<'a>,
    number: Option<u32>,
    settings: Settings,
}

impl<'a> Frame<'a> {
    pub fn new(call: &'a Call, disk: &'a Disk, number: Option<u32>) -> Frame<'a> {
        let settings = number.map_or_else(|| call.settings.clone(), |number| call.settings.at_frame(number));
        Frame {
            call,
            disk,
            loader: Loader::new(disk, call.limits.clone(), Cancel::default()),
            number,
            settings,
        }
    }

    pub fn read(&mut self, stats: &mut Stats) -> Outcome<Scene> {
        let scene = format::read(&self.call.scene.to_string_lossy(), &mut self.loader, &self.settings);
        stats.end("read");
        if !self.loader.printed.is_empty() {
            report::say(self.loader.printed.trim_end());
        }
        for file in &self.loader.written {
            let failure = |reason| Diagnostic::general(format!("cannot write `{}`: {reason}", file.path));
            self.disk.write(&file.path, &file.bytes).map_err(failure)?;
        }
        self.told(scene)
    }

    /// What the picture depends on, once the scene is read.
    pub fn origin(&self) -> Origin {
        Origin::new(&self.call.settings, self.disk.checksums())
    }

    pub fn prepare(&mut self, scene: Scene, stats: &mut Stats) -> Outcome<Job> {
        let job = Stage::compile(scene, &mut self.loader).and_then(|stage| {
            stats.end("compile");
            Job::new(Arc::new(stage), &self.settings, &self.call.limits, Cancel::default())
        });
        stats.end("prepare");
        self.told(job)
    }

    /// Progress is kept in the file at `kept`. If `continues`, what that holds of this same picture is not
    /// traced again.
    pub fn trace(&self, job: &Job, kept: Option<&Path>, continues: bool, stats: &mut Stats) -> Part {
        let (film, meaning) = (job.film(), job.tone(&self.settings).meaning);
        let label = Label {
            origin: self.origin(),
            frame: self.number,
            size: job.size(),
            tiles: film.tiles(render::FIRST_PASS),
            meaning,
        };
        let earlier =
            kept.filter(|path| continues && path.exists()).and_then(|path| match Part::load(path) {
                Ok(part) if part.label == label => Some(part.film),
                found => {
                    let fault = found.err().unwrap_or("is from another scene or other settings".into());
                    report::say(&format!(
                        "note: `{}` {fault}, so the picture is started again",
                        path.display()
                    ));
                    None
                }
            });
        let mut part = Part { label, film: earlier.unwrap_or(film), is_complete: false };
        let between_saves = self.call.between_saves;
        let (bar, due) = (self.bar(job, &part.film), Mutex::new(Instant::now() + between_saves));
        render::run(job, &part.film, part.film.passes() + 1, |progress| {
            bar.inc((progress.share * BAR) as u64);
            if let (Some(path), Ok(mut due)) = (kept, due.try_lock())
                && Instant::now() >= *due
            {
                let start = Instant::now();
                // A picture is still worth finishing if its progress cannot be saved.
                _ = part.save(path);
                // Saving takes at most a twentieth of the time.
                *due = Instant::now() + between_saves.max(20 * start.elapsed());
            }
        });
        drop(bar);
        part.is_complete = true;
        stats.end("trace");
        stats.count(&part);
        job.notes(&part.film).iter().for_each(|note| self.tell(note));
        part
    }

    /// It shows only on a terminal.
    fn bar(&self, job: &Job, film: &Film) -> ProgressBar {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%, {eta} left")
            .expect("the template is valid");
        let title = self.number.map_or("tracing".into(), |number| format!("frame {number}"));
        let done: f64 = film.patches().map(|patch| job.share(&patch)).sum();
        ProgressBar::new(BAR as u64)
            .with_style(style)
            .with_message(title)
            .with_position((done * BAR) as u64)
            .with_finish(ProgressFinish::AndClear)
    }

    fn tell(&self, message: &Diagnostic) {
        report::say_once(report::shown(message, &self.loader.sources));
    }

    /// Gives the warnings so far, and puts an error into words.
    fn told<T>(&mut self, result: Result<T>) -> Outcome<T> {
        std::mem::take(&mut self.loader.messages).iter().for_each(|message| self.tell(message));
        result.map_err(|error| Failure::Work(report::shown(&error, &self.loader.sources)))
    }
}

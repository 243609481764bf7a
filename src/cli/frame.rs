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
use crate::film::{Film, Rect};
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
    pub loader: Loader<'a>,
    pub number: Option<u32>,
    /// What the picture depends on.
    pub origin: Origin,
    settings: Settings,
}

impl<'a> Frame<'a> {
    fn parse(call: &'a Call, disk: &'a Disk, number: Option<u32>) -> (Frame<'a>, Result<Scene>) {
        let settings = number.map_or_else(|| call.settings.clone(), |number| call.settings.at_frame(number));
        let mut loader = Loader::new(disk, call.limits.clone(), Cancel::default());
        let scene = format::read(&call.main(), &mut loader, &settings);
        let asked = scene.as_ref().map_or(&[][..], |scene| &scene.globals.settings);
        let origin = Origin::new(&call.settings.or_asked(asked), disk.take_checksums());
        (Frame { call, loader, number, origin, settings }, scene)
    }

    /// Reads the scene only to learn which files it reads. Nothing is said or saved.
    pub fn survey(call: &Call, disk: &Disk, number: Option<u32>) -> Origin {
        Frame::parse(call, disk, number).0.origin
    }

    /// Reads the scene, and saves the files that it wrote.
    pub fn read(
        call: &'a Call,
        disk: &'a Disk,
        number: Option<u32>,
        stats: &mut Stats,
    ) -> Outcome<(Frame<'a>, Scene)> {
        let (mut frame, scene) = Frame::parse(call, disk, number);
        stats.end("read");
        if !frame.loader.printed.is_empty() {
            report::say(frame.loader.printed.trim_end());
        }
        let written = std::mem::take(&mut frame.loader.written);
        let saved = written.iter().map(|file| disk.save(file).map(|message| frame.loader.report(message)));
        // One file that cannot be saved does not stop the others.
        let saved = saved.fold(Ok(()), Result::and);
        let scene = frame.told(scene.and_then(|scene| saved.map(|()| scene)))?;
        Ok((frame, scene))
    }

    /// The picture's size, and the part of it that is traced.
    pub fn extent(&self, scene: &Scene) -> Outcome<([u32; 2], Rect)> {
        Ok(Job::frame(scene.globals.size, &self.settings, &self.call.limits)?)
    }

    pub fn prepare(&mut self, scene: Scene, stats: &mut Stats) -> Outcome<Job> {
        let job = Stage::compile(scene, &mut self.loader).and_then(|stage| {
            stats.end("compile");
            Job::new(Arc::new(stage), &self.settings, &self.call.limits, Cancel::default())
        });
        stats.end("prepare");
        self.told(job)
    }

    /// For the job's region.
    pub fn blank_part(&self, job: &Job) -> Part {
        let (film, meaning) = (job.film(), job.tone(&self.settings).meaning);
        let label = Label {
            origin: self.origin.clone(),
            frame: self.number,
            size: job.size(),
            tiles: film.tiles(render::FIRST_PASS),
            meaning,
        };
        Part { label, film, is_complete: false }
    }

    /// Traces what the part lacks, and keeps the progress in the file at `kept`. `strip` is the part's index among
    /// those of the picture, and their number.
    pub fn trace(
        &mut self,
        job: &Job,
        part: &mut Part,
        kept: Option<&Path>,
        strip: (usize, usize),
        stats: &mut Stats,
    ) -> Outcome {
        let between_saves = self.call.between_saves;
        let (bar, due) = (self.bar(job, &part.film, strip), Mutex::new(Instant::now() + between_saves));
        render::run(job, &part.film, |share| {
            bar.inc((share * BAR) as u64);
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
        self.told(job.check())?;
        part.is_complete = true;
        stats.end("trace");
        stats.count(part);
        job.notes(&part.film).iter().for_each(|note| self.tell(note));
        Ok(())
    }

    /// It shows only on a terminal.
    fn bar(&self, job: &Job, film: &Film, (strip, strips): (usize, usize)) -> ProgressBar {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%, {eta} left")
            .expect("the template is valid");
        let title = self.number.map_or("tracing".into(), |number| format!("frame {number}"));
        let title = if strips > 1 { format!("{title}, strip {} of {strips}", strip + 1) } else { title };
        let done: f64 = film.film_tiles().map(|film_tile| job.share(&film_tile)).sum();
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
    pub fn told<T>(&mut self, result: Result<T>) -> Outcome<T> {
        std::mem::take(&mut self.loader.messages).iter().for_each(|message| self.tell(message));
        result.map_err(|error| Failure::Work(report::shown(&error, &self.loader.sources)))
    }
}

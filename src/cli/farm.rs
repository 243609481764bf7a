//! A render as independent jobs: `plan` prints their commands, each job writes parts, and `merge` joins them.
//! Some other program runs the commands.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::call::Call;
use super::frame::Frame;
use super::inputs::Inputs;
use super::output::Output;
use super::part::{Label, Origin, Part};
use super::save::{STANDARD_OUTPUT, write_to};
use super::stats::Stats;
use super::{Failure, Outcome};
use crate::film::{Rect, Tone};
use crate::scene::Settings;
use crate::source::Limits;

const PLAN_FILE: &str = "plan.json";
const PLAN_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Plan {
    version: u32,
    origin: Origin,
    /// A still is one frame with no number.
    frames: Vec<Option<u32>>,
    /// Of each frame.
    strips: Vec<Rect>,
    jobs: usize,
    /// The paths of the scene's files, which the merged picture must not replace.
    #[serde(default)]
    inputs: BTreeSet<String>,
}

/// A still is cut into strips, one to a job. An animation's frames stay whole, and are dealt to the jobs in turn.
fn strips(region: Rect, frames: &[Option<u32>], jobs: usize) -> Vec<Rect> {
    region.strips(if frames.len() > 1 { 1 } else { jobs })
}

fn part_file(folder: &Path, frame: Option<u32>, strip: usize) -> PathBuf {
    folder.join(format!(
        "{}strip-{}.part",
        frame.map_or(String::new(), |frame| format!("frame-{frame}-")),
        strip + 1
    ))
}

fn make_folder(folder: &Path) -> Outcome {
    std::fs::create_dir_all(folder).map_err(|error| {
        Failure::Work(format!("error: cannot make the folder `{}`: {error}", folder.display()))
    })
}

/// `words` are the call's, in our own style.
pub fn plan(call: &Call, words: &[OsString], jobs: usize, folder: &Path) -> Outcome {
    let (disk, frames) = (call.disk(), call.frames()?);
    if frames.len() == 1 && call.settings.transport.target_error.is_some() {
        return Err(Failure::Call(
            "each strip would stop at another sample: use `--samples`, not `--target-error`".into(),
        ));
    }
    if frames.len() == 1 && call.settings.transport.denoise {
        return Err(Failure::Call("the denoiser needs the whole picture: render it without `--jobs`".into()));
    }
    let (frame, scene) = Frame::read(call, &disk, frames[0], &mut Stats::start())?;
    let (size, region) = frame.extent(&scene)?;
    let strips = strips(region, &frames, jobs);
    call.output.check_memory(size, &strips, &call.limits)?;
    let plan = Plan {
        version: PLAN_VERSION,
        origin: frame.origin,
        inputs: disk.inputs().paths().map(|path| path.to_string_lossy().into()).collect(),
        jobs: jobs.min(frames.len() * strips.len()),
        frames,
        strips,
    };
    let is_kept = |word: &&OsString| {
        !["--jobs=", "--output=", "--stats="].iter().any(|flag| word.to_string_lossy().starts_with(flag))
    };
    let words: Vec<String> = words.iter().filter(is_kept).map(quoted).collect::<Outcome<_>>()?;
    make_folder(folder)?;
    disk.inputs().check_output(&folder.join(PLAN_FILE))?;
    write_to(&folder.join(PLAN_FILE), |out| Ok(serde_json::to_writer_pretty(out, &plan)?))?;
    let (program, rest) = (&words[0], words[1..].join(" "));
    write_to(STANDARD_OUTPUT.as_ref(), |out| {
        (1..=plan.jobs).try_for_each(|job| writeln!(out, "{program} --job={job}/{} {rest}", plan.jobs))
    })
}

/// One word of a POSIX shell, whatever it holds.
fn quoted(word: &OsString) -> Outcome<String> {
    let text = word.to_str().filter(|text| !text.contains(char::is_control));
    let text = text
        .ok_or_else(|| Failure::Call(format!("{word:?} cannot stand in a command of one line: rename it")))?;
    Ok(shlex::try_quote(text).unwrap_or_default().into())
}

/// Runs job `number`, counted from 1, of `jobs`. Parts that are already there are kept, whole or begun.
pub fn work(call: &Call, [number, jobs]: [usize; 2], folder: &Path) -> Outcome {
    let (frames, disk, stats) = (call.frames()?, call.disk(), &mut Stats::start());
    make_folder(folder)?;
    let (skipped, strip) = if frames.len() > 1 { (number - 1, 0) } else { (0, number - 1) };
    for &frame_number in frames.iter().skip(skipped).step_by(jobs) {
        let (mut frame, scene) = Frame::read(call, &disk, frame_number, stats)?;
        let ((size, whole), path) = (frame.extent(&scene)?, part_file(folder, frame_number, strip));
        let Some(&region) = strips(whole, &frames, jobs).get(strip) else { continue };
        call.output.check_memory(size, &[region], &call.limits)?;
        let saved = Part::load(&path).ok();
        let saved =
            saved.filter(|part| part.label.origin == frame.origin && part.label.tiles.region == region);
        if saved.as_ref().is_some_and(|part| part.is_complete) {
            continue;
        }
        disk.inputs().check_output(&path)?;
        let mut job = frame.prepare(scene, stats)?;
        job.region = region;
        let blank = frame.blank_part(&job);
        let mut part = saved.filter(|part| part.label == blank.label).unwrap_or(blank);
        frame.trace(&job, &mut part, Some(&path), (0, 1), stats)?;
        part.save(&path)?;
    }
    Ok(())
}

pub fn merge(folder: &Path, mut output: Output, limits: &Limits) -> Outcome {
    let path = folder.join(PLAN_FILE);
    let unusable = |why: String| {
        Failure::Work(format!(
            "error: cannot read `{}`: {why}\n  = help: `chalklight plan` writes it",
            path.display()
        ))
    };
    let bytes = std::fs::read(&path).map_err(|error| unusable(error.to_string()))?;
    let plan: Plan = serde_json::from_slice(&bytes).map_err(|error| unusable(error.to_string()))?;
    if plan.version != PLAN_VERSION || plan.frames.is_empty() || plan.strips.is_empty() || plan.jobs == 0 {
        return Err(unusable("it is damaged, or from a newer Chalklight".into()));
    }
    let mut settings = Settings::default();
    plan.origin.settings.iter().try_for_each(|(name, value)| settings.set(name, value)).map_err(unusable)?;
    output.fit_to(&settings);
    let places =
        plan.frames.iter().flat_map(|frame| (0..plan.strips.len()).map(move |strip| (*frame, strip)));
    let parts = places.clone().map(|(frame, strip)| part_file(folder, frame, strip));
    let inputs = Inputs::of(parts.chain(plan.inputs.iter().map(PathBuf::from)).chain([path.clone()]));
    let mut pictures = plan.frames.iter().filter_map(|frame| output.file(*frame, &settings));
    pictures.try_for_each(|picture| inputs.check_output(&picture))?;

    let load = |frame: Option<u32>, strip: usize| {
        let path = part_file(folder, frame, strip);
        let checked = Part::load(&path).and_then(|part| match part.label.origin.difference(&plan.origin) {
            Some(difference) => Err(difference),
            None if part.label.frame != frame || part.label.tiles.region != plan.strips[strip] => {
                Err("is from another plan".into())
            }
            None if !part.is_complete => Err("is not finished".into()),
            None => Ok(part),
        });
        checked.map_err(|fault| format!("error: `{}` {fault}", path.display()))
    };
    // Every part is checked before anything is written, so that one message names all the faults.
    let rerun = |index: usize, fault: String| format!("{fault}: run job {} again", index % plan.jobs + 1);
    let faults: Vec<String> = places
        .enumerate()
        .filter_map(|(index, (frame, strip))| Some(rerun(index, load(frame, strip).err()?)))
        .collect();
    if !faults.is_empty() {
        return Err(Failure::Work(faults.join("\n")));
    }
    let print = |frame: Option<u32>| {
        let Label { size, meaning, .. } = load(frame, 0).map_err(Failure::Work)?.label;
        output.check_memory(size, &plan.strips, limits)?;
        let mut print = output.blank(size, Tone::new(meaning, &settings));
        for strip in 0..plan.strips.len() {
            print.add(&load(frame, strip).map_err(Failure::Work)?.film);
        }
        Ok(print)
    };
    output.by_file(&plan.frames).try_for_each(|in_file| output.write(in_file, &settings, print))
}

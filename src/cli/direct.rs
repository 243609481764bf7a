//! The plain call: a picture or an animation, traced by this process.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::call::Call;
use super::disk::Disk;
use super::frame::Frame;
use super::inputs::Inputs;
use super::output::Output;
use super::part::Origin;
use super::print::Print;
use super::resume::{self, FinishedFrames};
use super::save::{self, STANDARD_OUTPUT, write_to};
use super::stats::Stats;
use super::{Failure, Outcome, report};
use crate::film::Film;
use crate::scene::Scene;
use crate::{inspect, render};

/// A picture is traced in strips if its film would take more than one part in so many of the memory limit.
const FILM_SHARE: usize = 8;

pub fn render(call: &Call) -> Outcome {
    let (stats, frames, disk) = (&mut Stats::start(), call.frames()?, &call.disk());
    if let Some(pixel) = call.explain.filter(|_| call.output.path.is_none() && call.stats.is_none()) {
        return explain(call, disk, frames[0], pixel);
    }
    let mut origins = survey(call, disk, &frames);
    let first = Frame::read(call, disk, frames[0], stats)?;
    origins.insert(frames[0], first.0.origin.clone());
    let output = checked_output(call, &disk.inputs(), &frames, &origins)?;
    call.explain.map_or(Ok(()), |pixel| explain(call, &call.disk(), frames[0], pixel))?;

    let (finished, mut skipped, mut next) = (FinishedFrames::load(call, &output), 0, Some(first));
    for in_file in output.by_file(&frames) {
        let start = next.take().map_or_else(|| Frame::read(call, disk, in_file[0], stats), Ok)?;
        let origin = start.0.origin.clone();
        if finished.has(in_file[0], &origin) {
            skipped += 1;
            continue;
        }
        let (mut start, mut progress) = (Some(start), vec![]);
        output.write(in_file, &call.settings, |number| {
            stats.end("write");
            let read = start.take().map_or_else(|| Frame::read(call, disk, number, stats), Ok)?;
            let files = output.file(number, &call.settings);
            files.iter().chain(&call.stats).try_for_each(|file| disk.inputs().check_spared(file))?;
            trace(call, &output, read, &mut progress, stats)
        })?;
        finished.add(in_file[0], &origin);
        progress.iter().for_each(|path| save::remove(path));
        stats.end("write");
    }
    if skipped > 0 {
        report::say(&format!(
            "note: {skipped} of {} frames were finished already, and are kept",
            frames.len()
        ));
    }
    call.stats.as_ref().map_or(Ok(()), |path| {
        write_to(path, |out| writeln!(out, "{}", serde_json::to_string_pretty(&stats)?))
    })
}

/// Any frame may read a file that an earlier one would replace. So if there are files to replace, every frame is
/// read before the first is traced.
fn survey(call: &Call, disk: &Disk, frames: &[Option<u32>]) -> BTreeMap<Option<u32>, Origin> {
    let pictures = frames.iter().filter_map(|frame| call.output.file(*frame, &call.settings));
    let replaces = pictures.chain(call.stats.clone()).any(|file| file.is_file());
    let surveyed = if replaces && frames.len() > 1 { frames } else { &[] };
    surveyed.iter().map(|frame| (*frame, Frame::survey(call, disk, *frame))).collect()
}

/// The call's output, under another name if the name was our choice and belongs to an input.
fn checked_output(
    call: &Call,
    inputs: &Inputs,
    frames: &[Option<u32>],
    origins: &BTreeMap<Option<u32>, Origin>,
) -> Outcome<Output> {
    let files = |output: &Output| {
        let finished = FinishedFrames::load(call, output);
        let is_finished =
            |frame: &Option<u32>| origins.get(frame).is_some_and(|origin| finished.has(*frame, origin));
        output.files(frames.iter().copied().filter(|frame| !is_finished(frame)), &call.settings)
    };
    let (mut output, mut written) = (call.output.clone(), files(&call.output));
    let taken = |written: &[PathBuf]| written.iter().find_map(|file| inputs.replaced_by(file));
    if let Some(input) = taken(&written).filter(|_| output.is_our_choice) {
        for attempt in 1.. {
            output = call.output.renamed(attempt);
            written = files(&output);
            if taken(&written).is_none() {
                break;
            }
        }
        let name = output.file(frames[0], &call.settings).unwrap_or_default();
        report::say(&format!(
            "note: the scene uses `{}`, so the picture is `{}`",
            input.display(),
            name.display()
        ));
    }
    written.iter().chain(&call.stats).try_for_each(|file| inputs.check_output(file))?;
    if let Some(stats) = call.stats.as_ref().filter(|stats| Inputs::of(&written).replaced_by(stats).is_some())
    {
        return Err(Failure::Call(format!(
            "the picture and `--stats` cannot both use `{}`",
            stats.display()
        )));
    }
    Ok(output)
}

/// Adds the files that hold the frame's progress to `progress`, to be removed once the picture is written.
fn trace(
    call: &Call,
    output: &Output,
    (mut frame, scene): (Frame, Scene),
    progress: &mut Vec<PathBuf>,
    stats: &mut Stats,
) -> Outcome<Print> {
    let (size, region) = frame.extent(&scene)?;
    // Each strip would meet a target error at another sample, and the denoiser looks across their edges.
    let transport = call.settings.or_asked(&scene.globals.settings).transport;
    let wanted = Film::bytes(region).div_ceil((call.limits.memory.most / FILM_SHARE).max(1));
    let strips =
        region.strips(if transport.target_error.is_some() || transport.denoise { 1 } else { wanted });
    output.check_memory(size, &strips, &call.limits)?;
    let mut job = frame.prepare(scene, stats)?;
    let mut print = output.blank(size, job.tone(&call.settings));
    for (index, strip) in strips.iter().enumerate() {
        job.region = *strip;
        let mut part = frame.blank_part(&job);
        let usual = output.progress_file(frame.number, index, &call.settings);
        let kept = usual.map(|usual| resume::progress(&mut part, &usual, call));
        frame.trace(&job, &mut part, kept.as_deref(), (index, strips.len()), stats)?;
        if let Some(path) =
            kept.as_ref().filter(|_| output.encoding.format.holds_frames() || index + 1 < strips.len())
        {
            // A picture is still worth finishing if its progress cannot be saved.
            _ = part.save(path);
        }
        progress.extend(kept);
        print.add(&part.film);
        stats.end("write");
    }
    // The stage of a large scene takes long to free, and the process is about to end.
    if frame.number.is_none() {
        std::mem::forget(job);
    }
    Ok(print)
}

fn explain(call: &Call, disk: &Disk, number: Option<u32>, pixel: [u32; 2]) -> Outcome {
    let stats = &mut Stats::start();
    let (mut frame, scene) = Frame::read(call, disk, number, stats)?;
    let job = frame.prepare(scene, stats)?;
    let (aim, denoised) = (inspect::Aim::Pixel(pixel), render::denoised(&job));
    let explanation = inspect::explain(&job, &frame.loader.sources, &call.settings, aim, denoised.as_ref());
    let explanation = explanation.map_err(|error| Failure::Call(error.message))?;
    frame.told(job.check())?;
    write_to(STANDARD_OUTPUT.as_ref(), |out| writeln!(out, "{explanation:#}"))
}

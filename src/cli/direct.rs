//! The plain call: a picture or an animation, traced by this process.

use std::path::PathBuf;

use super::call::Call;
use super::frame::Frame;
use super::output::write_to;
use super::stats::Stats;
use super::{Failure, Outcome};
use crate::inspect;

pub fn render(call: &Call) -> Outcome {
    let (mut stats, frames) = (Stats::start(), call.frames()?);
    if let Some(pixel) = call.explain {
        explain(call, frames[0], pixel)?;
        if call.output.path.is_none() && call.stats.is_none() {
            return Ok(());
        }
    }
    let (output, is_one_file) = (&call.output, call.output.format.holds_frames());
    let kept = |frame: Option<u32>| output.progress_file(frame, &call.settings);
    // A frame whose picture is there, with no progress beside it, is finished.
    let is_finished = |frame: Option<u32>| {
        let exists = |path: Option<PathBuf>| path.is_some_and(|path| path.exists());
        frame.is_some() && !is_one_file && exists(output.file(frame, &call.settings)) && !exists(kept(frame))
    };
    let frames: Vec<_> =
        frames.into_iter().filter(|frame| !(call.continues && is_finished(*frame))).collect();
    let trace = |number: Option<u32>| {
        stats.end("write");
        let disk = call.disk();
        let mut frame = Frame::new(call, &disk, number);
        let scene = frame.read(&mut stats)?;
        let job = frame.prepare(scene, &mut stats)?;
        let part = frame.trace(&job, kept(number).as_deref(), call.continues, &mut stats);
        if let Some(path) = kept(number).filter(|_| is_one_file) {
            part.save(&path)?;
        }
        // The stage of a large scene takes long to free, and the process is about to end.
        if number.is_none() {
            std::mem::forget(job);
        }
        Ok(vec![part])
    };
    output.write(&frames, &call.settings, trace)?;
    stats.end("write");
    call.stats.as_ref().map_or(Ok(()), |path| {
        write_to(path, |out| writeln!(out, "{}", serde_json::to_string_pretty(&stats)?))
    })
}

fn explain(call: &Call, number: Option<u32>, pixel: [u32; 2]) -> Outcome {
    let (disk, stats) = (call.disk(), &mut Stats::start());
    let mut frame = Frame::new(call, &disk, number);
    let scene = frame.read(stats)?;
    let job = frame.prepare(scene, stats)?;
    let explanation =
        inspect::explain(&job, &frame.loader.sources, &call.settings, inspect::Aim::Pixel(pixel));
    let explanation = explanation.map_err(|error| Failure::Call(error.message))?;
    write_to("-".as_ref(), |out| writeln!(out, "{explanation:#}"))
}

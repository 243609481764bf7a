//! `chalklight diagnose`: what is wrong with the ray tracer that made a picture.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, value_parser};
use image::{ImageFormat, RgbaImage, imageops};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::call::{self, Call};
use super::frame::Frame;
use super::inputs::Inputs;
use super::save::{STANDARD_OUTPUT, write_to};
use super::stats::Stats;
use super::{Failure, Outcome, disk};
use crate::diagnose::{self, Report, Theirs};
use crate::render::{self, Job};
use crate::scene::settings::Size;
use crate::source::Cancel;

/// The flags of a render that mean nothing here.
const UNUSED: [&str; 10] =
    ["format", "bits", "no-output", "stats", "explain", "continue", "save-every", "jobs", "dir", "job"];

/// `words` begin with `diagnose`.
pub fn run(words: &[OsString]) -> Outcome {
    let picture = Arg::new("PICTURE")
        .required(true)
        .value_parser(value_parser!(PathBuf))
        .help("Your picture of it: PNG, PPM, PFM, EXR, HDR, BMP, TGA or JPEG");
    let json = Arg::new("json").long("json").action(ArgAction::SetTrue).help("Prints the answer as JSON");
    let found = call::flags()
        .bin_name("chalklight diagnose")
        .about("Says why a picture from your own ray tracer differs from ours.")
        .after_help("Examples:\n  chalklight diagnose scene.pov mine.ppm\n  chalklight diagnose box.pov mine.pfm --method path --json")
        .mut_args(|flag| if UNUSED.contains(&flag.get_id().as_str()) { flag.hide(true) } else { flag })
        .mut_arg("output", |flag| flag.help("A PNG of three pictures: yours, ours, and ours with the causes"))
        .next_help_heading(None)
        .args([picture, json])
        .get_matches_from(words);
    let call = Call::from_matches(&found, vec![], false)?;
    let picture = found.get_one::<PathBuf>("PICTURE").cloned().unwrap_or_default();
    let sheet = found.contains_id("output").then(|| call.output.path.clone()).flatten();
    if sheet.as_ref().is_some_and(|path| ImageFormat::from_path(path).ok() != Some(ImageFormat::Png)) {
        return Err(Failure::Call(
            "`diagnose` writes its pictures as a PNG, so give `-o` a name that ends in .png".into(),
        ));
    }
    let report = super::pool(call.threads)?.install(|| examine(call, &picture, sheet.as_deref()))?;
    let text = match found.get_flag("json") {
        true => serde_json::to_string_pretty(&report).expect("a report has only text and numbers"),
        false => in_words(&report),
    };
    write_to(Path::new(STANDARD_OUTPUT), |out| writeln!(out, "{text}"))
}

fn examine(mut call: Call, picture: &Path, sheet: Option<&Path>) -> Outcome<Report> {
    let bytes = disk::contents(picture, call.limits.file_size.most as u64)
        .map_err(|error| Failure::Work(format!("error: cannot read `{}`: {error}", picture.display())))?;
    let theirs = Theirs::decode(&bytes, &call.limits).map_err(|mut error| {
        error.message = format!("{}: {}", picture.display(), error.message);
        error
    })?;
    call.settings.picture.size = Some(Size(theirs.size));
    let (disk, stats, number) = (call.disk(), &mut Stats::start(), call.frames()?[0]);
    let (mut frame, scene) = Frame::read(&call, &disk, number, stats)?;
    if let Some(sheet) = sheet {
        disk.inputs().check_spared(sheet)?;
        Inputs::of([picture]).check_spared(sheet)?;
    }
    let stage = frame.prepare(scene, stats)?.renderer.world.stage;
    let style = ProgressStyle::with_template("trying causes {wide_bar} {percent:>3}%")
        .expect("the template is valid");
    let bar = ProgressBar::new(1000).with_style(style).with_finish(ProgressFinish::AndClear);
    let on_progress = |done: f64| bar.set_position((1000.0 * done) as u64);
    let report = diagnose::diagnose(
        &stage,
        &frame.loader.sources,
        (&call.settings, &call.limits),
        &theirs,
        &on_progress,
    );
    drop(bar);
    let report = frame.told(report)?;
    if let Some(path) = sheet {
        let [width, height] = theirs.size;
        call.limits.check_memory((width as usize * height as usize).saturating_mul(48))?;
        let mut pictures = vec![theirs.rgba()];
        for changes in [&report.reference, &report.settings] {
            let mut settings = call.settings.clone();
            changes.iter().try_for_each(|(name, value)| settings.set(name, value)).map_err(Failure::Work)?;
            let job = Job::new(stage.clone(), &settings, &call.limits, Cancel::default())?;
            pictures.push(render::complete(&job).rgba(&job.tone(&settings)));
        }
        let mut all = RgbaImage::new(3 * width, height);
        for (place, one) in
            (0..).zip(pictures.into_iter().filter_map(|rgba| RgbaImage::from_raw(width, height, rgba)))
        {
            imageops::replace(&mut all, &one, place * i64::from(width), 0);
        }
        write_to(path, |out| {
            all.write_with_encoder(image::codecs::png::PngEncoder::new(out)).map_err(std::io::Error::other)
        })?;
    }
    Ok(report)
}

fn in_words(report: &Report) -> String {
    let mut paragraphs = vec![report.summary.clone()];
    for entry in &report.causes {
        let places: String = entry.objects.iter().map(|place| format!("\n  {}", place.text)).collect();
        let (name, words) = (entry.name, &entry.wording);
        paragraphs.push(format!(
            "{name}: {}{places}\n  In your code: {}\n  Lesson: add #example={} to the page's address",
            words.finding, words.advice, words.lesson
        ));
    }
    paragraphs.extend(report.notes.iter().map(|note| format!("note: {note}")));
    if report.settings != report.reference {
        let flags: Vec<_> = report.settings.iter().map(|(name, value)| format!("--{name}={value}")).collect();
        paragraphs.push(format!("To see it in our picture, render with {}", flags.join(" ")));
    }
    paragraphs.join("\n\n")
}

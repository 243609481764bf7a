//! `chalklight exercise`: the students' copy of an exercise, with the reference's values and picture in its place.

use std::ffi::OsString;
use std::path::PathBuf;

use base64::prelude::{BASE64_STANDARD, Engine};
use clap::{Arg, Command, value_parser};
use image::codecs::jpeg::JpegEncoder;

use super::disk::contents;
use super::inputs::Inputs;
use super::save::write_to;
use super::saved::Saved;
use super::{Failure, Outcome, report};
use crate::exercise::Exercise;
use crate::scene::settings::Size;
use crate::shader::{BrdfFile, is_brdf};
use crate::source::{Limits, Sources};
use crate::{Picture, Project};

/// The target travels in links, so it is small.
const TARGET_WIDTH: u32 = 400;
const TARGET_QUALITY: u8 = 80;

pub fn run(words: &[OsString]) -> Outcome {
    let path = |name: &'static str, help: &'static str| {
        Arg::new(name).value_parser(value_parser!(PathBuf)).required(true).help(help)
    };
    let found = Command::new("exercise")
        .bin_name("chalklight exercise")
        .about("Makes the copy of an exercise that students get, which does not hold the solution.")
        .arg(path("EXERCISE", "The lecturer's copy: a .brdf file with the sections `reference` and `checks`"))
        .arg(
            path("output", "The students' copy, or - for standard output")
                .short('o')
                .long("output")
                .value_name("FILE"),
        )
        .get_matches_from(words);
    let [input, output] =
        ["EXERCISE", "output"].map(|name| found.get_one::<PathBuf>(name).expect("it is required"));
    Inputs::of([input]).check_output(output)?;
    let name = input.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let unreadable =
        |reason: String| Failure::Work(format!("error: cannot read `{}`: {reason}", input.display()));
    if !is_brdf(&name) {
        return Err(unreadable("an exercise is a .brdf file".into()));
    }
    let bytes = contents(input, Limits::default().file_size.most as u64)
        .map_err(|error| unreadable(error.to_string()))?;

    let mut sources = Sources::default();
    let id = sources.add(&input.to_string_lossy(), &bytes);
    let told = |error: Box<_>| Failure::Work(report::shown(&error, &sources));
    let exercise = BrdfFile::new(id, &sources).and_then(|file| Exercise::read(&file)).map_err(told)?;

    let mut settings =
        Saved::of_files([(name.clone(), bytes.clone())].into()).map_err(unreadable)?.settings();
    let [width, height] = settings.picture.size.unwrap_or(Size::DEFAULT).0;
    let shown = width.min(TARGET_WIDTH);
    settings.picture.size =
        Some(Size([shown, (u64::from(height) * u64::from(shown) / u64::from(width)).max(1) as u32]));
    settings.models.reference = true;
    let target =
        Project::new(&name, bytes).render(&settings).map_err(|error| Failure::Work(error.to_string()))?;

    let copy = exercise.students_copy(&jpeg(&target)?, &sources).map_err(told)?;
    write_to(output, |out| out.write_all(copy.as_bytes()))
}

/// In base64.
fn jpeg(picture: &Picture) -> Outcome<String> {
    let (mut bytes, [width, height]) = (vec![], picture.size());
    let rgb: Vec<u8> = picture.rgba().chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();
    let encoded = JpegEncoder::new_with_quality(&mut bytes, TARGET_QUALITY).encode(
        &rgb,
        width,
        height,
        image::ExtendedColorType::Rgb8,
    );
    encoded.map_err(|error| Failure::Work(format!("error: cannot make the target picture: {error}")))?;
    Ok(BASE64_STANDARD.encode(bytes))
}

//! A small scene for each feature of the language, against POV-Ray 3.7's picture of it.

use std::path::{Path, PathBuf};
use std::process::Command;

use chalklight::Project;
use image::{GenericImage, RgbImage};

use crate::support::{mutants, settings};

const SETTING: &str = "#version 3.7;
    global_settings { assumed_gamma 1 }
    #default { pigment { rgb 0.8 } }
    #macro Ball() sphere { 0, 1 } #end
    background { rgb <0.1, 0.2, 0.3> }
    camera { location <2, 3, -7> look_at 0 angle 50 }
    light_source { <10, 20, -30>, rgb 1 }
    plane { y, -1.01 pigment { checker rgb 1, rgb 0.3 } }\n";
const WIDTH: u32 = 56;
const HEIGHT: u32 = 42;
const COLUMNS: u32 = 15;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/scenes/features")
}

/// Each with its name and the corner of its picture on the sheet.
fn scenes() -> Vec<(&'static str, &'static str, [u32; 2])> {
    let lines = include_str!("features/scenes.txt").lines().filter(|line| !line.starts_with("//"));
    let named = lines.map(|line| line.split_once(": ").unwrap());
    named
        .zip(0..)
        .map(|((name, text), at)| (name, text, [at % COLUMNS * WIDTH, at / COLUMNS * HEIGHT]))
        .collect()
}

/// `original` names the files that the text needs.
fn project(text: &[u8], original: &str) -> Project {
    let mut project = Project::new("scene.pov", [SETTING.as_bytes(), text].concat());
    for name in original.split('"').skip(1).step_by(2).filter(|quoted| quoted.contains('.')) {
        project.add_file(name, std::fs::read(folder().join(name)).unwrap());
    }
    project
}

#[test]
fn every_feature_looks_as_in_pov_ray() {
    let sheet = image::open(folder().join("povray.png")).unwrap().into_rgb8();
    let (settings, mut wrong) = (settings(&format!("size={WIDTH}x{HEIGHT}")), vec![]);
    for (name, text, [left, top]) in scenes() {
        let picture =
            project(text.as_bytes(), text).render(&settings).unwrap_or_else(|it| panic!("{name}: {it}"));
        let error = |index: u32| {
            let (x, y) = (index % WIDTH, index / WIDTH);
            let channels = sheet.get_pixel(left + x, top + y).0.into_iter().zip(picture.pixel(x, y));
            channels.map(|(a, b)| a.abs_diff(b)).max().unwrap()
        };
        let count = (0..WIDTH * HEIGHT).filter(|index| error(*index) > 8).count();
        if count > 24 {
            wrong.push((name, count));
        }
    }
    assert!(wrong.is_empty(), "these scenes have so many wrong pixels: {wrong:?}");
}

#[test]
#[ignore = "needs povray, and rewrites features/povray.png"]
fn record_pov_rays_pictures() {
    let (scenes, work) = (scenes(), tempfile::tempdir().unwrap());
    let mut sheet = RgbImage::new(COLUMNS * WIDTH, (scenes.len() as u32).div_ceil(COLUMNS) * HEIGHT);
    for (name, text, [left, top]) in scenes {
        std::fs::write(work.path().join("scene.pov"), format!("{SETTING}{text}")).unwrap();
        let switches = [format!("+W{WIDTH}"), format!("+H{HEIGHT}"), format!("+L{}", folder().display())];
        let run =
            Command::new("povray").current_dir(&work).args(["scene.pov", "-D", "-A"]).args(switches).output();
        assert!(run.unwrap().status.success(), "{name}");
        sheet.copy_from(&image::open(work.path().join("scene.png")).unwrap().into_rgb8(), left, top).unwrap();
    }
    sheet.save(folder().join("povray.png")).unwrap();
}

/// Panics if the text causes a panic, or an error without a line.
fn try_out(text: &[u8], original: &str) {
    let shown = String::from_utf8_lossy(text);
    let outcome =
        std::panic::catch_unwind(|| project(text, original).render(&settings("size=4x3")).map(drop));
    if let Err(error) = outcome.unwrap_or_else(|_| panic!("this text causes a panic: {shown}")) {
        assert!(error.to_string().starts_with("scene.pov:"), "{error} has no place: {shown}");
    }
}

/// Loops are left out, since a changed one may rightly take for ever.
fn scenes_without_loops() -> impl Iterator<Item = &'static str> {
    scenes().into_iter().map(|(_, text, _)| text).filter(|text| !text.contains("#for"))
}

#[test]
fn damaged_scenes_are_rendered_or_refused() {
    for text in scenes_without_loops() {
        mutants(text.as_bytes(), 20).for_each(|mutant| try_out(&mutant, text));
    }
}

#[test]
fn any_number_may_be_zero_huge_or_infinite() {
    let is_digit = |letter: char| letter.is_ascii_digit() || letter == '.';
    let odd_numbers = ["0", "(-1)", "1e30", "1e300", "1e-300", "(1/0)"];
    for text in scenes_without_loops() {
        let starts = text.match_indices([' ', '<', '-']).map(|(at, _)| at + 1);
        for (before, rest) in
            starts.map(|at| text.split_at(at)).filter(|(_, rest)| rest.starts_with(is_digit))
        {
            for odd in odd_numbers {
                try_out(format!("{before}{odd}{}", rest.trim_start_matches(is_digit)).as_bytes(), text);
            }
        }
    }
}

//! Short ways to render a scene and to run the command.

use std::path::Path;
use std::process::{Command, Output};

use chalklight::{Picture, Project, Settings};

/// From `name=value` pairs with spaces between them, over a size of 32x24 with no antialiasing.
pub fn settings(changes: &str) -> Settings {
    let mut settings = Settings::default();
    for change in ["size=32x24", "aa=off"].into_iter().chain(changes.split_whitespace()) {
        let (name, value) = change.split_once('=').unwrap_or((change, "on"));
        settings.set(name, value).unwrap();
    }
    settings
}

#[track_caller]
pub fn render(text: &str, changes: &str) -> Picture {
    match Project::new("scene.pov", text).render(&settings(changes)) {
        Ok(picture) => picture,
        Err(error) => panic!("{error}"),
    }
}

/// The error that a scene gives.
#[track_caller]
pub fn refusal(text: &str) -> String {
    Project::new("scene.pov", text).render(&settings("")).expect_err("the scene was accepted").to_string()
}

/// The warnings and notes, one after another.
pub fn messages(picture: &Picture) -> String {
    picture.messages().iter().map(|message| format!("{message}\n")).collect()
}

#[track_caller]
pub fn assert_near(actual: [f32; 3], expected: [f64; 3], tolerance: f64) {
    let is_near = actual.iter().zip(expected).all(|(actual, expected)| (f64::from(*actual) - expected).abs() <= tolerance);
    assert!(is_near, "{actual:?} is not within {tolerance} of {expected:?}");
}

pub fn command(folder: &Path, arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_chalklight")).current_dir(folder).args(arguments).output().unwrap()
}

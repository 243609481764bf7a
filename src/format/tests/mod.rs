//! Small scenes through [`read`]. Expected values are formulas, or what POV-Ray 3.7 prints for the same text.

mod blocks;
mod dialects;
mod directives;
mod expressions;
mod faults;
mod listed;
mod mutation;
mod slips;
mod version_3_8;

use super::read;
use crate::math::Vec3;
use crate::scene::{Scene, Settings};
use crate::source::{Cancel, Diagnostic, File, Limits, Loader, MemoryFiles, Result, Sources};

struct Outcome {
    scene: Result<Scene>,
    printed: String,
    messages: Vec<Diagnostic>,
    sources: Sources,
    written: Vec<File>,
}

/// The first file is the scene.
fn run_with(files: &[(&str, &[u8])], settings: &[(&str, &str)], limits: Limits, cancel: Cancel) -> Outcome {
    let (mut memory, mut chosen) = (MemoryFiles::default(), Settings::default());
    files.iter().for_each(|(name, bytes)| memory.insert(name, *bytes));
    settings.iter().for_each(|(name, value)| chosen.set(name, value).unwrap());
    let mut loader = Loader::new(&memory, limits, cancel);
    let scene = read(files[0].0, &mut loader, &chosen);
    let Loader { printed, messages, sources, written, .. } = loader;
    Outcome { scene, printed, messages, sources, written }
}

fn run_files(files: &[(&str, &[u8])]) -> Outcome {
    run_with(files, &[], Limits::default(), Cancel::default())
}

fn run(text: &str) -> Outcome {
    run_files(&[("scene.pov", text.as_bytes())])
}

#[track_caller]
fn scene(text: &str) -> Scene {
    run(text).scene.unwrap()
}

/// `N(float)` and `V(vector)` print their numbers, and `C(colour)` its five.
const PRINTERS: &str = r#"
    #macro N(N_) #debug concat(str(N_, 0, 9), " ") #end
    #macro V(V_) #debug concat(vstr(3, V_, " ", 0, 9), " ") #end
    #macro C(C_) #debug concat(vstr(5, C_, " ", 0, 9), " ") #end
"#;

#[track_caller]
fn assert_prints(text: &str, expected: &[f64]) {
    run(&format!("{PRINTERS}{text}")).assert_printed(expected);
}

#[track_caller]
fn assert_near(actual: Vec3, expected: [f64; 3]) {
    assert!(actual.abs_diff_eq(expected.into(), 1e-6), "{actual} is not {expected:?}");
}

impl Outcome {
    #[track_caller]
    fn assert_printed(self, expected: &[f64]) {
        self.scene.unwrap();
        let numbers: Vec<f64> = self.printed.split_whitespace().map(|text| text.parse().unwrap()).collect();
        let is_near = numbers.iter().zip(expected).all(|(actual, expected)| (actual - expected).abs() < 1e-5);
        assert!(numbers.len() == expected.len() && is_near, "{numbers:?} is not {expected:?}");
    }

    /// As `line: message (hint)`.
    fn describe(&self, message: &Diagnostic) -> String {
        let line = message.span.map_or(0, |span| self.sources.locate(span).line);
        let hints: String = message.hints.iter().map(|hint| format!(" ({hint})")).collect();
        format!("{line}: {}{hints}", message.message)
    }

    #[track_caller]
    fn error(&self) -> String {
        self.describe(self.scene.as_ref().map(drop).unwrap_err())
    }

    #[track_caller]
    fn warnings(&self) -> Vec<String> {
        self.scene.as_ref().unwrap();
        self.messages.iter().map(|message| self.describe(message)).collect()
    }
}

impl crate::stage::Stage {
    /// For the tests of later layers.
    pub(crate) fn of_text(text: &str) -> std::sync::Arc<Self> {
        let files = MemoryFiles::default();
        let mut loader = Loader::new(&files, Limits::default(), Cancel::default());
        Self::compile(scene(&format!("#version 3.7; {text}")), &mut loader).unwrap().into()
    }
}

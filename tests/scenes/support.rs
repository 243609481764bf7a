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
    let is_near = actual
        .iter()
        .zip(expected)
        .all(|(actual, expected)| (f64::from(*actual) - expected).abs() <= tolerance);
    assert!(is_near, "{actual:?} is not within {tolerance} of {expected:?}");
}

/// The mean colour from the left and top edges up to the right and bottom ones.
pub fn mean(picture: &Picture, [left, top, right, bottom]: [u32; 4]) -> [f64; 3] {
    let pixels = || (top..bottom).flat_map(|y| (left..right).map(move |x| picture.color(x, y)));
    [0, 1, 2]
        .map(|channel| pixels().map(|color| f64::from(color[channel])).sum::<f64>() / pixels().count() as f64)
}

/// Each channel may be off by this share of its expected value.
#[track_caller]
pub fn assert_within(actual: [f64; 3], expected: [f64; 3], share: f64, what: &str) {
    let is_near =
        actual.iter().zip(expected).all(|(actual, expected)| (actual / expected - 1.0).abs() <= share);
    assert!(is_near, "{what}: {actual:?} is not within {share} of {expected:?}");
}

pub fn command(folder: &Path, arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_chalklight")).current_dir(folder).args(arguments).output().unwrap()
}

/// A text as editors, other systems and web pages leave it.
pub fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let texts = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{feff}{text}"),
        text.replace(' ', "\t"),
        text.replace(' ', "\u{a0}"),
        text.trim_end().into(),
    ];
    let latin_1 = text.chars().map(|letter| letter as u8).collect();
    let utf_16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    texts.map(String::into_bytes).into_iter().chain([latin_1, utf_16]).collect()
}

/// Seeded damage to a few bytes at a time. `MUTANTS=N` overrides the count, for a long run.
pub fn mutants(bytes: &[u8], count: usize) -> impl Iterator<Item = Vec<u8>> {
    let mut state = 1u64;
    let mut below = move |count: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % count
    };
    (0..std::env::var("MUTANTS").map_or(count, |count| count.parse().unwrap())).map(move |_| {
        let mut changed = bytes.to_vec();
        for _ in 0..=below(3) {
            let (at, other) = (below(changed.len()), below(bytes.len()));
            match below(6) {
                0 if changed.len() > 1 => drop(changed.remove(at)),
                1 => drop(changed.splice(at..at, bytes[other..].iter().take(below(12)).copied())),
                2 => changed[at] = bytes[other],
                3 => changed[at] = [0, 0x7f, 0x80, 0xff, b'-', b'9'][below(6)],
                _ => changed[at] ^= 1 << below(8),
            }
        }
        changed
    })
}

/// A temporary folder to run the command in.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path().join(name)).expect(name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.path().join(name).exists()
    }

    #[track_caller]
    pub fn image(&self, name: &str) -> image::RgbaImage {
        image::open(self.path().join(name)).unwrap().into_rgba8()
    }

    /// Runs a call under one of the shell's `ulimit` options.
    #[cfg(unix)]
    pub fn run_capped(&self, cap: &str, call: &str) -> Output {
        let line = format!("ulimit -c 0 && ulimit {cap} && exec \"$0\" {call}");
        Command::new("sh")
            .current_dir(self.path())
            .args(["-c", &line, env!("CARGO_BIN_EXE_chalklight")])
            .output()
            .unwrap()
    }

    /// Runs a call that is written as in a shell, checks its exit status, and returns its standard error.
    #[track_caller]
    pub fn run(&self, call: &str, status: i32) -> String {
        let words = shlex::split(call).unwrap();
        let output = command(self.path(), &words.iter().map(String::as_str).collect::<Vec<_>>());
        let said = String::from_utf8_lossy(&output.stderr).into_owned();
        assert_eq!(output.status.code(), Some(status), "{call}: {said}");
        said
    }
}

//! What an earlier run left for this one: the progress of a picture, and the finished frames of an animation.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::call::Call;
use super::output::Output;
use super::part::{Origin, Part};
use super::{report, save};

/// The version stays the same when a student changes the renderer and builds it again, but the pictures do not.
fn is_from_this_build(path: &Path, call: &Call) -> bool {
    let modified = |path: &Path| path.metadata().and_then(|found| found.modified()).ok();
    call.continues || modified(path) >= std::env::current_exe().ok().and_then(|program| modified(&program))
}

fn checksum(value: &impl serde::Serialize) -> u32 {
    crc32fast::hash(&serde_json::to_vec(value).unwrap_or_default())
}

/// Fills a blank part with the saved progress of the same picture, and gives the file to go on saving in. That is
/// `usual`, unless it holds another picture's progress, which is never thrown away.
pub fn progress(part: &mut Part, usual: &Path, call: &Call) -> PathBuf {
    let spare = save::with_longer_stem(usual, &format!(".{:08x}", checksum(&part.label)));
    let path = if spare.exists() { &spare } else { usual };
    let why = match Part::load(path) {
        Ok(saved) if saved.label != part.label => "another scene or other settings",
        Ok(_) if !is_from_this_build(path, call) => "an earlier build of Chalklight (`--continue` uses it)",
        Ok(saved) => {
            part.film = saved.film;
            return path.into();
        }
        Err(fault) => {
            if path.exists() {
                report::say(&format!("note: `{}` {fault}, so the picture is started again", path.display()));
            }
            return path.into();
        }
    };
    report::say(&format!(
        "note: `{}` holds progress from {why}, so it is not used; delete it if you do not need it",
        path.display()
    ));
    spare
}

/// A list beside an animation's pictures. Each line has a frame's number, a checksum of all that decided the
/// frame, and one of its file.
pub struct FinishedFrames<'a> {
    call: &'a Call,
    output: &'a Output,
    lines: BTreeSet<String>,
}

impl<'a> FinishedFrames<'a> {
    pub fn load(call: &'a Call, output: &'a Output) -> FinishedFrames<'a> {
        let text = output.list_file(&call.settings).and_then(|path| std::fs::read_to_string(path).ok());
        FinishedFrames { call, output, lines: text.unwrap_or_default().lines().map(String::from).collect() }
    }

    fn line(&self, frame: Option<u32>, origin: &Origin) -> Option<String> {
        let (number, made_from) = (frame?, checksum(&(origin, self.output.encoding)));
        let picture = std::fs::read(self.output.file(frame, &self.call.settings)?).ok()?;
        Some(format!("{number} {made_from:08x} {:08x}", crc32fast::hash(&picture)))
    }

    /// Whether the frame's file is what tracing it again would write.
    pub fn has(&self, frame: Option<u32>, origin: &Origin) -> bool {
        let file = self.output.file(frame, &self.call.settings);
        !self.lines.is_empty()
            && file.is_some_and(|file| file.is_file() && is_from_this_build(&file, self.call))
            && self.line(frame, origin).is_some_and(|line| self.lines.contains(&line))
    }

    /// A frame that cannot be listed is only traced again.
    pub fn add(&self, frame: Option<u32>, origin: &Origin) {
        let append = |path: &Path, line: String| -> io::Result<()> {
            std::fs::File::options().create(true).append(true).open(path)?.write_all((line + "\n").as_bytes())
        };
        if let Some(path) = self.output.list_file(&self.call.settings).filter(|path| !path.is_symlink())
            && let Some(line) = self.line(frame, origin).filter(|line| !self.lines.contains(line))
        {
            _ = append(&path, line);
        }
    }
}

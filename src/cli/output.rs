//! Where the picture goes, and in which format.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::encoding::{Format, Print};
use super::part::Part;
use super::{Failure, Outcome, disk};
use crate::scene::Settings;

#[derive(Clone, Debug)]
pub struct Output {
    /// `-` is standard output.
    pub path: Option<PathBuf>,
    pub format: Format,
    has_16_bits: bool,
}

impl Output {
    pub fn nowhere() -> Output {
        Output { path: None, format: Format::Png, has_16_bits: false }
    }

    pub fn choose(
        place: Option<PathBuf>,
        scene: &Path,
        format: Option<Format>,
        has_16_bits: bool,
    ) -> Outcome<Output> {
        let after_scene = scene.with_extension(Format::NAMES[format.unwrap_or(Format::Png) as usize]);
        let path = match place {
            Some(folder) if folder.is_dir() => folder.join(after_scene.file_name().unwrap_or_default()),
            place => place.unwrap_or(after_scene),
        };
        let unknown = |ending: &str| {
            Failure::Call(format!("there is no format `.{ending}`; there are {}", Format::NAMES.join(", ")))
        };
        let format = match (format, path.extension().map(|ending| ending.to_string_lossy())) {
            (None, Some(ending)) => Format::named(&ending).ok_or_else(|| unknown(&ending))?,
            _ => format.unwrap_or(Format::Png),
        };
        if path == scene {
            return Err(Failure::Call(format!("the picture would replace the scene `{}`", scene.display())));
        }
        if let Some(folder) =
            path.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir())
        {
            return Err(Failure::Call(format!(
                "there is no folder `{}` to write the picture in",
                folder.display()
            )));
        }
        Ok(Output { path: Some(path), format, has_16_bits })
    }

    /// Frames are numbered as POV-Ray numbers them, with as many digits as the last has.
    fn numbered(&self, frame: Option<u32>, settings: &Settings) -> Option<PathBuf> {
        let path = self.path.as_ref()?;
        let Some(frame) = frame.filter(|_| path != Path::new("-")) else { return Some(path.clone()) };
        let (mut name, digits) =
            (path.file_stem()?.to_owned(), settings.moment().frames[1].to_string().len());
        name.push(format!("{frame:0digits$}"));
        Some(path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default()))
    }

    /// The file that holds a frame.
    pub fn file(&self, frame: Option<u32>, settings: &Settings) -> Option<PathBuf> {
        self.numbered(frame.filter(|_| !self.format.holds_frames()), settings)
    }

    /// Where a frame's progress is kept until its picture is written. A pipe or a device has no such place.
    pub fn progress_file(&self, frame: Option<u32>, settings: &Settings) -> Option<PathBuf> {
        let path = self
            .numbered(frame, settings)
            .filter(|path| path != Path::new("-") && (path.is_file() || !path.exists()))?;
        Some(path.with_added_extension("part"))
    }

    /// Asks for each frame's parts in turn, and writes them.
    pub fn write(
        &self,
        frames: &[Option<u32>],
        settings: &Settings,
        mut parts: impl FnMut(Option<u32>) -> Outcome<Vec<Part>>,
    ) -> Outcome {
        let mut print =
            |frame: Option<u32>| Ok(Print::new(parts(frame)?, settings, self.format, self.has_16_bits));
        for in_file in frames.chunks(if self.format.holds_frames() { usize::MAX } else { 1 }) {
            let (first, mut failure) = (print(in_file[0])?, None);
            let Some(path) = self.file(in_file[0], settings) else { continue };
            let later = in_file[1..].iter().map(|frame| {
                print(*frame).map_err(|fault: Failure| {
                    failure = Some(fault);
                    io::Error::other("a frame failed")
                })
            });
            let written = write_to(&path, |out| {
                first.encode(self.format, (later, in_file.len() as u32, settings.animation.fps), out)
            });
            failure.map_or(written, Err)?;
            in_file
                .iter()
                .filter_map(|frame| self.progress_file(*frame, settings))
                .for_each(|kept| _ = std::fs::remove_file(kept));
        }
        Ok(())
    }
}

/// `-` is standard output.
pub fn write_to(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
    let written = if path == Path::new("-") {
        let mut out = io::BufWriter::new(io::stdout().lock());
        write(&mut out).and_then(|()| out.flush())
    } else {
        disk::replace(path, write)
    };
    written.map_err(|error| Failure::Work(format!("error: cannot write `{}`: {error}", path.display())))
}

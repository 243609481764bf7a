//! Where the picture goes, and in which format.

use std::io;
use std::path::{Path, PathBuf};

use super::encoding::{Encoding, Format, encode};
use super::print::Print;
use super::save::{is_stream, with_longer_stem, write_to};
use super::{Failure, Outcome, report};
use crate::film::{Film, Rect, Tone};
use crate::scene::Settings;
use crate::source::Limits;

#[derive(Clone, Debug, Default)]
pub struct Output {
    /// With `None` nothing is written.
    pub path: Option<PathBuf>,
    /// The user did not name the file.
    pub is_our_choice: bool,
    pub encoding: Encoding,
}

impl Output {
    pub fn choose(
        place: Option<PathBuf>,
        scene: &Path,
        format: Option<Format>,
        has_16_bits: bool,
    ) -> Outcome<Output> {
        let after_scene = scene.with_extension(format.unwrap_or_default().name());
        let (path, is_our_choice) = match place {
            Some(folder) if folder.is_dir() => {
                (folder.join(after_scene.file_name().unwrap_or_default()), true)
            }
            Some(path) => (path, false),
            None => (after_scene, true),
        };
        let unknown = |ending: &str| {
            Failure::Call(format!("there is no format `.{ending}`; there are {}", Format::NAMES.join(", ")))
        };
        let format = match (format, path.extension().map(|ending| ending.to_string_lossy())) {
            (None, Some(ending)) => Format::named(&ending).ok_or_else(|| unknown(&ending))?,
            _ => format.unwrap_or_default(),
        };
        if let Some(folder) =
            path.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir())
        {
            return Err(Failure::Call(format!(
                "there is no folder `{}` to write the picture in",
                folder.display()
            )));
        }
        Ok(Output { path: Some(path), is_our_choice, encoding: Encoding::new(format, has_16_bits) })
    }

    /// `NAME-render`, then `NAME-render-render`: a number would run into a frame's.
    pub fn renamed(&self, attempt: usize) -> Output {
        let path = self.path.as_ref().map(|path| with_longer_stem(path, &"-render".repeat(attempt)));
        Output { path, ..self.clone() }
    }

    /// Frames are numbered as POV-Ray numbers them, with as many digits as the last has.
    fn numbered(&self, frame: Option<u32>, settings: &Settings) -> Option<PathBuf> {
        let path = self.path.as_ref()?;
        let Some(frame) = frame.filter(|_| !is_stream(path)) else { return Some(path.clone()) };
        let digits = settings.moment().frames[1].to_string().len();
        Some(with_longer_stem(path, &format!("{frame:0digits$}")))
    }

    /// The file that holds a frame.
    pub fn file(&self, frame: Option<u32>, settings: &Settings) -> Option<PathBuf> {
        self.numbered(frame.filter(|_| !self.encoding.format.holds_frames()), settings)
    }

    /// Where the progress of a frame's strip is kept until its picture is written.
    pub fn progress_file(&self, frame: Option<u32>, strip: usize, settings: &Settings) -> Option<PathBuf> {
        let ending = if strip == 0 { "part".into() } else { format!("strip-{}.part", strip + 1) };
        Some(self.numbered(frame, settings).filter(|path| !is_stream(path))?.with_added_extension(ending))
    }

    /// The list of finished frames, for an animation that has a file for each.
    pub fn list_file(&self, settings: &Settings) -> Option<PathBuf> {
        let is_numbered = settings.animation.frames.is_some() && !self.encoding.format.holds_frames();
        Some(
            self.path.as_ref().filter(|path| is_numbered && !is_stream(path))?.with_added_extension("frames"),
        )
    }

    /// The pictures of these frames, and the files beside them.
    pub fn files(&self, frames: impl Iterator<Item = Option<u32>>, settings: &Settings) -> Vec<PathBuf> {
        let of_frame = |frame| [self.file(frame, settings), self.progress_file(frame, 0, settings)];
        frames.flat_map(of_frame).chain([self.list_file(settings)]).flatten().collect()
    }

    /// The frames in groups that share a file.
    pub fn by_file<'a>(&self, frames: &'a [Option<u32>]) -> std::slice::Chunks<'a, Option<u32>> {
        frames.chunks(if self.encoding.format.holds_frames() { usize::MAX } else { 1 })
    }

    /// The picture as it is stored must fit beside the film of any one strip.
    pub fn check_memory(&self, size: [u32; 2], strips: &[Rect], limits: &Limits) -> Outcome {
        let film = strips.iter().copied().map(Film::bytes).max().unwrap_or(0);
        let bytes =
            self.kept(size).area().saturating_mul(self.encoding.bytes_per_pixel()).saturating_add(film);
        Ok(limits.check_memory(bytes).map_err(|mut error| {
            let ([width, height], megabytes) = (size, bytes.div_ceil(1_000_000));
            error.message =
                format!("a picture of {width}x{height} needs {megabytes} MB, and {}", error.message);
            error
        })?)
    }

    fn kept(&self, size: [u32; 2]) -> Rect {
        Rect::whole(if self.path.is_some() { size } else { [0; 2] })
    }

    pub fn blank(&self, size: [u32; 2], tone: Tone) -> Print {
        Print::new(self.kept(size), tone, self.encoding)
    }

    /// Takes the alpha channel from the settings, and warns of what the format cannot hold.
    pub fn fit_to(&mut self, settings: &Settings) {
        if self.path.is_some() {
            let warnings = self.encoding.fit_to(settings);
            warnings.iter().for_each(|warning| report::say(&format!("warning: {warning}")));
        }
    }

    /// Writes one of the groups of [`Output::by_file`], asking for each frame in turn.
    pub fn write(
        &self,
        frames: &[Option<u32>],
        settings: &Settings,
        mut print: impl FnMut(Option<u32>) -> Outcome<Print>,
    ) -> Outcome {
        let (first, mut failure) = (print(frames[0])?, None);
        let Some(path) = self.file(frames[0], settings) else { return Ok(()) };
        let later = frames[1..].iter().map(|frame| {
            print(*frame).map_err(|fault: Failure| {
                failure = Some(fault);
                io::Error::other("a frame failed")
            })
        });
        let written = write_to(&path, |out| encode(first, later, settings.animation.fps, out));
        failure.map_or(written, Err)
    }
}

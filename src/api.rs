//! The library's public face: a scene's files in, a picture or an explanation out.

use std::fmt;
use std::sync::Arc;

use crate::film::Pixel;
use crate::render::{self, Job};
use crate::scene::Settings;
use crate::source::{Cancel, Diagnostic, File, Files, Limits, Loader, MemoryFiles, ReadError, Sources};
use crate::stage::Stage;
use crate::{format, inspect};

/// A scene's text and the files that it names. Nothing is read from disk.
///
/// ```
/// use chalklight::{Project, Settings};
///
/// let mut project = Project::new("ball.pov", "#include \"paint.inc\"\nsphere { 3 * z, 1 texture { Paint } }");
/// project.add_file("paint.inc", "#declare Paint = texture { pigment { rgb <1, 0, 0> } finish { ambient 1 } }");
/// let mut settings = Settings::default();
/// settings.set("size", "40x30")?;
///
/// let picture = project.render(&settings)?;
/// assert_eq!(picture.pixel(20, 15), [255, 0, 0, 255]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Project {
    scene: String,
    files: MemoryFiles,
}

/// A finished picture.
#[derive(Clone, Debug)]
pub struct Picture {
    size: [u32; 2],
    rgba: Vec<u8>,
    colors: Vec<[f32; 3]>,
    messages: Vec<Message>,
    printed: String,
}

/// An error, a warning or a note. It prints as `file:line:column: severity: text`, then a line for each hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(String);

impl Project {
    /// The name's extension tells the language.
    pub fn new(name: &str, text: impl AsRef<[u8]>) -> Project {
        let mut project = Project { scene: name.into(), files: MemoryFiles::default() };
        project.add_file(name, text);
        project
    }

    /// Adds an include file, an image, a font or a mesh.
    pub fn add_file(&mut self, name: &str, bytes: impl AsRef<[u8]>) {
        self.files.insert(name, bytes.as_ref());
    }

    /// Traces the picture on rayon's current thread pool.
    pub fn render(&self, settings: &Settings) -> Result<Picture, Message> {
        self.with_job(settings, |job, loader| {
            let bytes_per_pixel = size_of::<Pixel>() + size_of::<[u8; 4]>() + size_of::<[f32; 3]>();
            loader.limits.check_memory(job.region.area().saturating_mul(bytes_per_pixel))?;
            let film = render::complete(job);
            job.check()?;
            let region = film.region();
            let (rgba, mut colors) = (film.rgba(&job.tone(settings)), vec![[0.0; 3]; region.area()]);
            film.read(region, |index, pixel| colors[index] = pixel.color().to_f32());
            let notes = job.notes(&film);
            let messages = loader
                .messages
                .iter()
                .chain(&notes)
                .map(|message| Message::new(message, &loader.sources))
                .collect();
            Ok(Picture {
                size: [region.width, region.height],
                rgba,
                colors,
                messages,
                printed: loader.printed.clone(),
            })
        })
    }

    /// Why a pixel has its colour, as the JSON that the command's `--explain` prints.
    pub fn explain(&self, settings: &Settings, x: u32, y: u32) -> Result<String, Message> {
        self.with_job(settings, |job, loader| {
            let (aim, denoised) = (inspect::Aim::Pixel([x, y]), render::denoised(job));
            let explanation = inspect::explain(job, &loader.sources, settings, aim, denoised.as_ref())?;
            job.check().map(|()| explanation.to_string())
        })
    }

    fn with_job<T>(
        &self,
        settings: &Settings,
        work: impl FnOnce(&Job, &Loader) -> crate::source::Result<T>,
    ) -> Result<T, Message> {
        let files = WithLibrary(&self.files);
        let mut loader = Loader::new(&files, Limits::default(), Cancel::default());
        format::read(&self.scene, &mut loader, settings)
            .and_then(|scene| Stage::compile(scene, &mut loader))
            .and_then(|stage| Job::new(Arc::new(stage), settings, &loader.limits, Cancel::default()))
            .and_then(|job| work(&job, &loader))
            .map_err(|error| Message::new(&error, &loader.sources))
    }
}

impl Picture {
    /// The width and the height.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Rows of 8-bit sRGB with alpha, from the top.
    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }

    /// One pixel of [`Picture::rgba`]. It panics outside the picture.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        self.rgba.as_chunks().0[self.index(x, y)]
    }

    /// The colour as it was traced, before exposure, gamma and clipping. It panics outside the picture.
    pub fn color(&self, x: u32, y: u32) -> [f32; 3] {
        self.colors[self.index(x, y)]
    }

    /// Warnings and notes about the scene.
    pub fn messages(&self) -> &[Message] {
        &self.messages
    }

    /// What the scene printed with `#debug`.
    pub fn printed(&self) -> &str {
        &self.printed
    }

    fn index(&self, x: u32, y: u32) -> usize {
        assert!(x < self.size[0] && y < self.size[1], "{x},{y} is outside the picture");
        y as usize * self.size[0] as usize + x as usize
    }
}

impl Message {
    fn new(diagnostic: &Diagnostic, sources: &Sources) -> Message {
        let place = diagnostic
            .span
            .map(|span| sources.locate(span))
            .map(|at| format!("{}:{}:{}: ", at.file, at.line, at.column));
        let severity = format!("{:?}", diagnostic.severity).to_lowercase();
        let hints: String = diagnostic.hints.iter().map(|hint| format!("\n  hint: {hint}")).collect();
        Message(format!("{}{severity}: {}{hints}", place.unwrap_or_default(), diagnostic.message))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Message {}

struct WithLibrary<'a>(&'a MemoryFiles);

impl Files for WithLibrary<'_> {
    fn read(&self, name: &str, beside: Option<&str>) -> Result<File, ReadError> {
        self.0.read(name, beside).or_else(|missing| crate::source::built_in_file(name).ok_or(missing))
    }
}

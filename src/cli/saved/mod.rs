//! What the page saves: a zip, a picture with its scene, or a link. `docs/page.md` gives the formats.

mod layers;
mod record;

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::Path;

use super::disk::contents;
use super::{Failure, Outcome, report};
use crate::scene::Settings;
use crate::shader::is_brdf;
use crate::source::{MemoryFiles, decoded};
use record::Record;

pub const MANIFEST: &str = "chalklight.json";
const MOST_FILES: usize = 2000;
const ZIP: &[u8] = b"PK\x03\x04";
const PNG: &[u8] = b"\x89PNG";
const KEYWORD: &str = "Chalklight";
const SCENES: [&str; 11] = ["pov", "xml", "nff", "rayn", "gltf", "glb", "obj", "stl", "ply", "3ds", "brdf"];

/// An error is a reason, for the user.
pub type Reading<T> = Result<T, String>;
pub type FileMap = BTreeMap<String, Vec<u8>>;

/// A project, as it was on the screen.
#[derive(Default)]
pub struct Saved {
    /// Empty if no file is a scene.
    pub main: String,
    pub files: FileMap,
    pub settings: BTreeMap<String, String>,
    /// What the student typed, by the number of the step.
    pub predictions: BTreeMap<u32, String>,
    /// The page showed it with POV-Ray's own include files.
    pub has_povrays_library: bool,
    /// Otherwise `main` is a guess.
    pub is_from_page: bool,
}

pub fn extension(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// What archivers and file managers add of their own.
pub fn is_clutter(name: &str) -> bool {
    name.split('/').any(|part| {
        part.starts_with('.') && part != "." || matches!(part, "__MACOSX" | "Thumbs.db" | "desktop.ini")
    })
}

/// At most this many bytes of a stream that may go on and on.
fn bounded(stream: impl Read, most: usize) -> Reading<Vec<u8>> {
    let mut bytes = vec![];
    stream
        .take((most as u64).saturating_add(1))
        .read_to_end(&mut bytes)
        .map_err(|error| format!("it is damaged ({error})"))?;
    if bytes.len() > most { Err("it is too large when unpacked".into()) } else { Ok(bytes) }
}

impl Saved {
    /// `None` for a plain scene, whose faults are told when it is read.
    pub(super) fn at(path: &Path, most_bytes: usize) -> Outcome<Option<Saved>> {
        let name = path.to_string_lossy();
        let may_be = !SCENES.contains(&&*extension(&name)) && path.is_file();
        let Some(Ok(bytes)) = may_be.then(|| contents(path, most_bytes as u64)) else { return Ok(None) };
        let saved = Saved::read(&bytes, most_bytes).and_then(|saved| match saved {
            Some(saved) if saved.main.is_empty() => Err("it holds no scene".into()),
            saved => Ok(saved),
        });
        saved.map_err(|reason| Failure::Work(format!("error: cannot read `{name}`: {reason}")))
    }

    /// `None` if these are not the bytes of a zip, of a picture with its scene, or of a text with a link.
    pub fn read(bytes: &[u8], most_bytes: usize) -> Reading<Option<Saved>> {
        if bytes.starts_with(ZIP) {
            return Saved::of_files(unzipped(bytes, most_bytes)?).map(Some);
        }
        let record = match bytes.starts_with(PNG) {
            true => text_chunk(bytes).map(|word| Record::unpack(&word, most_bytes)),
            false => Record::of_link(&decoded(bytes), most_bytes),
        };
        record.map(|record| record?.into_saved(FileMap::new())).transpose()
    }

    /// With or without a manifest.
    pub fn of_files(mut files: FileMap) -> Reading<Saved> {
        let rank = |name: &&String| Some((SCENES.iter().position(|it| *it == extension(name))?, name.len()));
        let record = match files.remove(MANIFEST) {
            Some(manifest) => Record::of_manifest(&manifest)?,
            None => {
                Record::of_main(files.keys().filter(|name| rank(name).is_some()).min_by_key(rank).cloned())
            }
        };
        record.into_saved(files)
    }

    /// One that is refused, as one from a newer page may be, is left out with a warning.
    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        for refusal in self.settings.iter().filter_map(|(name, value)| settings.set(name, value).err()) {
            report::say(&format!("warning: {}", refusal.escape_debug()));
        }
        settings
    }

    pub fn memory_files(&self) -> MemoryFiles {
        let mut all = MemoryFiles::default();
        self.files.iter().for_each(|(name, bytes)| all.insert(name, &bytes[..]));
        all
    }

    pub fn brdf_files(&self) -> impl Iterator<Item = (&String, &Vec<u8>)> {
        self.files.iter().filter(|(name, _)| is_brdf(name))
    }
}

fn text_chunk(png: &[u8]) -> Option<String> {
    let reader = png::Decoder::new(Cursor::new(png)).read_info().ok()?;
    reader
        .info()
        .uncompressed_latin1_text
        .iter()
        .find(|chunk| chunk.keyword == KEYWORD)
        .map(|chunk| chunk.text.clone())
}

/// Without the folder that holds them all. Nothing is written to disk.
fn unzipped(bytes: &[u8], mut room: usize) -> Reading<FileMap> {
    let damaged = |error: zip::result::ZipError| format!("this zip cannot be unpacked ({error})");
    let (mut archive, mut files) =
        (zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?, FileMap::new());
    if archive.len() > MOST_FILES {
        return Err(format!("this zip holds more than {MOST_FILES} files"));
    }
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
        if entry.is_file() && !is_clutter(&name) {
            let bytes = bounded(entry, room)?;
            room -= bytes.len();
            files.insert(name, bytes);
        }
    }
    let top =
        files.keys().next().and_then(|name| Some(name[..=name.find('/')?].to_owned())).unwrap_or_default();
    let shared = if files.keys().all(|name| name.starts_with(&top)) { top.len() } else { 0 };
    Ok(files.into_iter().map(|(name, bytes)| (name[shared..].into(), bytes)).collect())
}

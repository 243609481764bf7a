//! The JSON that links, pictures and zips hold.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use include_dir::{Dir, include_dir};
use regex_lite::Regex;
use serde::Deserialize;

use super::{FileMap, Reading, Saved, bounded, layers};
use crate::source::decoded;

const VERSION: u32 = 2;
static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/www/examples");
static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/www/lessons");
static REVISIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/www/revisions");

/// A `None` takes away what the layer below gave.
pub type Layer = BTreeMap<String, Option<String>>;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Record {
    version: u32,
    main: String,
    files: BTreeMap<String, Content>,
    example: Option<String>,
    revision: String,
    patch: Option<String>,
    url: Option<String>,
    library: String,
    step: usize,
    revealed: bool,
    fixed: Layer,
    play: Play,
    predictions: BTreeMap<u32, String>,
    /// In version 1, which had no layers.
    settings: Layer,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Play {
    settings: Layer,
    literals: BTreeMap<String, Layer>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Content {
    Text(String),
    Bytes { base64: String },
}

fn malformed<E>(_: E) -> String {
    "it does not hold a Chalklight scene".into()
}

impl Record {
    pub fn of_main(main: Option<String>) -> Record {
        Record { version: VERSION, main: main.unwrap_or_default(), ..Record::default() }
    }

    pub fn of_manifest(json: &[u8]) -> Reading<Record> {
        serde_json::from_str(&decoded(json)).map_err(malformed)
    }

    /// The first link in a text, such as a mail, a web page or a shortcut.
    pub fn of_link(text: &str, most_bytes: usize) -> Option<Reading<Record>> {
        let starts = text.match_indices("scene=").map(|(at, word)| (&text[..at], &text[at + word.len()..]));
        let mut links = starts.filter(|(before, word)| {
            (before.trim().is_empty() || before.ends_with(['#', '&', ';']))
                && word.starts_with(|it: char| it.is_ascii_digit())
        });
        Some(Record::unpack(links.next()?.1, most_bytes))
    }

    /// From `VERSION.CHECKSUM.DATA` and whatever follows it. Mail may have broken it into lines.
    pub fn unpack(word: &str, most_bytes: usize) -> Reading<Record> {
        let cut_short = || "the link in it was cut short or changed on its way here".to_string();
        let found = Regex::new(r"^(\d+)\.(\w{8})\.")
            .expect("the pattern is valid")
            .captures(word)
            .ok_or_else(cut_short)?;
        let (mut data, mut sum) = (String::new(), crc32fast::Hasher::new());
        let is_whole = word[found[0].len()..].lines().any(|line| {
            let part = line
                .trim_start()
                .split(|it: char| !it.is_ascii_alphanumeric() && it != '-' && it != '_')
                .next()
                .unwrap_or_default();
            data += part;
            sum.update(part.as_bytes());
            u32::from_str_radix(&found[2], 16) == Ok(sum.clone().finalize())
        });
        is_whole.then_some(()).ok_or_else(cut_short)?;
        let packed = BASE64_URL_SAFE_NO_PAD.decode(data).map_err(malformed)?;
        let record =
            Record::of_manifest(&bounded(flate2::read::DeflateDecoder::new(&packed[..]), most_bytes)?)?;
        Ok(Record { version: found[1].parse().map_err(malformed)?, ..record })
    }

    /// `files` are those beside a manifest.
    pub fn into_saved(mut self, mut files: FileMap) -> Reading<Saved> {
        if self.version > VERSION {
            return Err("it was made by a newer Chalklight than this one".into());
        }
        if self.url.is_some() {
            return Err("the link holds only the address of a scene, and no work".into());
        }
        for (name, content) in std::mem::take(&mut self.files) {
            let bytes = match content {
                Content::Text(text) => text.into_bytes(),
                Content::Bytes { base64 } => BASE64_URL_SAFE_NO_PAD.decode(base64).map_err(malformed)?,
            };
            files.insert(name, bytes);
        }
        if let Some(id) = &self.example {
            self.main = shipped(id, &self.revision, self.patch.as_deref(), &mut files)?;
        }
        let text = files.get(&self.main).map(|bytes| decoded(bytes)).unwrap_or_default();
        let setup = if self.version == 1 {
            layers::Setup::default()
        } else {
            layers::setup(&text, self.step, self.revealed)
        };
        let settings = layers::overlaid([setup.settings, self.settings, self.fixed, self.play.settings]);
        let own = self.play.literals.remove(&self.main).unwrap_or_default();
        let literals = self.play.literals.into_iter().map(|(name, layer)| (name, layers::overlaid([layer])));
        for (name, literals) in literals.chain([(self.main.clone(), layers::overlaid([setup.literals, own]))])
        {
            if let Some(bytes) = files.get_mut(&name).filter(|_| !literals.is_empty()) {
                *bytes = layers::rewritten(&decoded(bytes), &literals).into_bytes();
            }
        }
        Ok(Saved {
            main: self.main,
            files,
            settings,
            predictions: self.predictions,
            has_povrays_library: self.library == "povray",
            is_from_page: !self.library.is_empty(),
        })
    }
}

/// Adds an example or a lesson with the user's changes, and the include files that they share. Returns its name.
fn shipped(id: &str, revision: &str, patch: Option<&str>, files: &mut FileMap) -> Reading<String> {
    let main = format!("{}.pov", id.rsplit('/').next().unwrap_or(id));
    let file = EXAMPLES
        .get_file(&main)
        .or(LESSONS.get_file(&main))
        .ok_or_else(|| format!("there is no example or lesson `{id}`"))?;
    let mut text = decoded(file.contents());
    if let Some(patch) = patch {
        let patch = diffy::Patch::from_str(patch).map_err(malformed)?;
        let released = REVISIONS.get_file(format!("{revision}.pov")).map(|file| decoded(file.contents()));
        text =
            [text].into_iter().chain(released).find_map(|text| diffy::apply(&text, &patch).ok()).ok_or_else(
                || format!("`{id}` has been revised, and the changes in the link no longer fit it"),
            )?;
    }
    let includes = EXAMPLES.files().filter(|file| file.path().extension().is_some_and(|it| it == "inc"));
    files.extend(includes.map(|file| (file.path().to_string_lossy().into(), file.contents().to_vec())));
    files.insert(main.clone(), text.into_bytes());
    Ok(main)
}

#[test]
fn a_change_that_no_longer_fits_an_example_is_made_to_its_released_text() {
    let camera = "camera { location <0, 3.6, -8.6> look_at <0, 0.85, 0> angle 42 }";
    let (patch, mut files) =
        (format!("@@ -9,1 +9,1 @@\n-{camera}\n+camera {{ angle 33 }}\n"), FileMap::default());
    assert!(shipped("examples/welcome", "", Some(&patch), &mut files).is_err());
    let main = shipped("examples/welcome", "a84688e4", Some(&patch), &mut files).ok().unwrap();
    assert!(decoded(&files[&main]).contains("angle 33"));
}

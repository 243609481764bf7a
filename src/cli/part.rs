//! A film in a file: the progress of a render, and the result of a farm's job.
//!
//! The file is a line that names its version, a line of JSON, each tile's film tile behind its length in 4 bytes,
//! and a CRC-32 of all that.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Outcome;
use super::save::write_to;
use crate::film::{Film, FilmTile, Meaning, Tiles};
use crate::scene::Settings;

const FIRST_LINE: &[u8] = b"chalklight part 1\n";

/// All that decides a picture's pixels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub program: String,
    /// Those that differ from the defaults.
    pub settings: BTreeMap<String, String>,
    /// The CRC-32 of each file that was read, by the name that it was asked for by.
    pub files: BTreeMap<String, u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Label {
    pub origin: Origin,
    pub frame: Option<u32>,
    pub size: [u32; 2],
    pub tiles: Tiles,
    pub meaning: Meaning,
}

pub struct Part {
    pub label: Label,
    pub film: Film,
    pub is_complete: bool,
}

impl Origin {
    pub fn new(settings: &Settings, files: BTreeMap<String, u32>) -> Origin {
        // A frame is the same whichever others are chosen with it.
        let changes =
            settings.changes_from(&Settings::default()).into_iter().filter(|setting| setting.name != "frame");
        Origin {
            program: env!("CARGO_PKG_VERSION").into(),
            settings: changes.map(|setting| (setting.name.into(), setting.value)).collect(),
            files,
        }
    }

    /// How it differs from another, in words. Frames may read different files, so only common ones count.
    pub fn difference(&self, other: &Origin) -> Option<String> {
        let changed =
            self.files.iter().find(|(name, sum)| other.files.get(*name).is_some_and(|others| others != *sum));
        match changed {
            _ if self.program != other.program => {
                Some(format!("is from version {} of Chalklight", self.program))
            }
            Some((name, _)) if name.is_empty() => Some("is from another scene".into()),
            Some((name, _)) => Some(format!("is from a scene with another `{name}`")),
            None => (self.settings != other.settings).then(|| "is from other settings".into()),
        }
    }
}

impl Part {
    pub fn save(&self, path: &Path) -> Outcome {
        write_to(path, |out| {
            let mut sum = crc32fast::Hasher::new();
            let mut write = |bytes: &[u8]| {
                sum.update(bytes);
                out.write_all(bytes)
            };
            write(&[FIRST_LINE, &serde_json::to_vec(&(&self.label, self.is_complete))?, b"\n"].concat())?;
            for bytes in self.film.film_tiles().map(|film_tile| film_tile.to_bytes()) {
                write(&(bytes.len() as u32).to_le_bytes())?;
                write(&bytes)?;
            }
            out.write_all(&sum.finalize().to_le_bytes())
        })
    }

    /// The error says what the file is, as in "is damaged".
    pub fn load(path: &Path) -> Result<Part, String> {
        let bytes = std::fs::read(path).map_err(|error| match error.kind() {
            std::io::ErrorKind::NotFound => "is missing".into(),
            _ => format!("cannot be read ({error})"),
        })?;
        Part::from_bytes(&bytes).ok_or_else(|| "is damaged".into())
    }

    fn from_bytes(bytes: &[u8]) -> Option<Part> {
        let (body, _) = bytes
            .split_last_chunk()
            .filter(|(body, sum)| crc32fast::hash(body) == u32::from_le_bytes(**sum))?;
        let mut rest = body.strip_prefix(FIRST_LINE)?;
        let json = rest.split_off(..=rest.iter().position(|byte| *byte == b'\n')?)?;
        let (label, is_complete): (Label, bool) = serde_json::from_slice(json).ok()?;
        let Tiles { region, side } = label.tiles;
        let is_sound = (8..=256).contains(&side)
            && [region.x, region.y, region.width, region.height].iter().all(|number| *number <= 1 << 16);
        let film = is_sound.then(|| Film::new(label.tiles))?;
        while let Some((length, after)) = rest.split_first_chunk() {
            rest = after;
            let film_tile = FilmTile::from_bytes(rest.split_off(..u32::from_le_bytes(*length) as usize)?)?;
            let fits = film_tile.task.pass > 0
                && film_tile.task.tile < label.tiles.count()
                && film_tile.rect == label.tiles.rect(film_tile.task.tile);
            (fits && film_tile.sums.len() == film_tile.rect.area()).then(|| film.add(film_tile))?;
        }
        Some(Part { label, film, is_complete })
    }
}

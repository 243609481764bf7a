//! Saving what a scene wrote with `#fopen`.
//!
//! A scene may come from a stranger. So it writes only under its own folder, and without `--allow-write` only new
//! files of kinds that no program runs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::disk::{contents, find, here, stays_below};
use super::save;
use crate::source::{Diagnostic, File, Result, normalized_name};

const DATA_AND_SCENES: [&str; 22] = [
    "txt", "csv", "tsv", "dat", "data", "log", "out", "tmp", "pov", "inc", "mcr", "nff", "rayn", "obj",
    "mtl", "ply", "stl", "df3", "pbm", "pgm", "ppm", "tga",
];

pub struct Written {
    folder: PathBuf,
    may_replace: bool,
    /// By normalised name.
    saved: BTreeMap<String, Saved>,
}

struct Saved {
    path: PathBuf,
    /// This run made the file, so a later frame may replace it.
    is_new: bool,
}

impl Written {
    pub fn new(folder: &Path, may_replace: bool) -> Written {
        Written { folder: folder.into(), may_replace, saved: BTreeMap::new() }
    }

    /// Where an earlier frame's file is, for a later one to read.
    pub fn path_of(&self, name: &str) -> Option<PathBuf> {
        self.saved.get(&normalized_name(name)).map(|saved| saved.path.clone())
    }

    /// Gives a message that says what became of the file. A failure stops only a run that asked for writing.
    pub fn save(&mut self, file: &File) -> Result<Box<Diagnostic>> {
        self.try_to_save(file).or_else(|reason| {
            let message = format!("cannot save `{}`, which the scene wrote: {reason}", file.path);
            if self.may_replace {
                Err(Diagnostic::general(message))
            } else {
                Ok(Diagnostic::warning(None, message))
            }
        })
    }

    fn try_to_save(&mut self, file: &File) -> std::result::Result<Box<Diagnostic>, String> {
        let (key, wanted) = (normalized_name(&file.path), self.allowed_path(&file.path)?);
        let is_absent = |path: &Path| path.symlink_metadata().is_err();
        let is_same = |path: &Path| {
            path.is_file() && contents(path, file.bytes.len() as u64).is_ok_and(|old| *old == *file.bytes)
        };
        let own = self.saved.get(&key).filter(|saved| saved.is_new).map(|saved| saved.path.clone());
        let mut path = own.clone().unwrap_or(wanted.clone());
        let mut number = 1;
        while !(self.may_replace || own.is_some() || is_absent(&path) || is_same(&path)) {
            number += 1;
            path = save::with_longer_stem(&wanted, &format!("-{number}"));
        }
        let is_new = own.is_some() || is_absent(&path);
        if !is_same(&path) {
            std::fs::create_dir_all(here(path.parent().unwrap_or(&path)))
                .and_then(|()| save::replace(&path, |out| out.write_all(&file.bytes)))
                .map_err(|error| error.to_string())?;
        }
        let message = if path == wanted {
            Diagnostic::note(None, format!("the scene wrote `{}`", path.display()))
        } else {
            let (wanted, path) = (wanted.display(), path.display());
            Diagnostic::warning(
                None,
                format!("`{wanted}` exists, so what the scene wrote is saved as `{path}`"),
            )
            .hint("`--allow-write` lets the scene replace files")
        };
        self.saved.insert(key, Saved { path, is_new });
        Ok(message)
    }

    fn allowed_path(&self, name: &str) -> std::result::Result<PathBuf, &'static str> {
        let path = find(&self.folder, name).unwrap_or_else(|| self.folder.join(name.replace('\\', "/")));
        let below =
            self.below_folder(&path).ok_or("it is not in the scene's folder or a folder under that")?;
        let is_hidden = below.iter().any(|part| part.as_encoded_bytes().starts_with(b"."));
        let is_data =
            |ending: &std::ffi::OsStr| DATA_AND_SCENES.iter().any(|known| ending.eq_ignore_ascii_case(known));
        if self.may_replace || !is_hidden && path.extension().is_some_and(is_data) {
            Ok(path)
        } else {
            Err(
                "without `--allow-write`, only data and scene files such as .txt and .inc are saved, and no hidden ones",
            )
        }
    }

    /// The way to a file from the scene's folder, with links to folders followed.
    fn below_folder(&self, path: &Path) -> Option<PathBuf> {
        let existing = path.ancestors().skip(1).find(|folder| here(folder).symlink_metadata().is_ok())?;
        let real = here(existing).canonicalize().ok()?.join(path.strip_prefix(existing).ok()?);
        let below = real.strip_prefix(here(&self.folder).canonicalize().ok()?).ok()?;
        stays_below(below).then(|| below.into())
    }
}

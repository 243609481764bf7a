//! Writing a file so that a failure leaves what was there: a draft is written beside it, and then renamed.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::{Failure, Outcome};

pub const STANDARD_OUTPUT: &str = "-";

/// A pipe or a device is written as it is, and has no place beside it for other files.
pub fn is_stream(path: &Path) -> bool {
    path == Path::new(STANDARD_OUTPUT)
        || path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// A file's draft always has the same name, so one that a killed process left is cleared by the next.
fn draft_of(path: &Path) -> PathBuf {
    path.with_added_extension("chalklight-draft")
}

fn new_draft(path: &Path) -> io::Result<File> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    _ = fs::remove_file(draft_of(path));
    File::create_new(draft_of(path))
}

fn buffered(out: impl Write, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    write(&mut out).and_then(|()| out.flush())
}

pub fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let written = buffered(new_draft(path)?, write).and_then(|()| fs::rename(draft_of(path), path));
    written.inspect_err(|_| _ = fs::remove_file(draft_of(path)))
}

/// With its draft, if one was left.
pub fn remove(path: &Path) {
    _ = fs::remove_file(draft_of(path));
    _ = fs::remove_file(path);
}

pub fn write_to(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
    let written = if path == Path::new(STANDARD_OUTPUT) {
        buffered(io::stdout().lock(), write)
    } else if is_stream(path) {
        File::create(path).and_then(|file| buffered(file, write))
    } else {
        replace(path, write)
    };
    written.map_err(|error| cannot_write(path, &error))
}

/// Tries the first step of [`write_to`], so that a render is not lost at its end.
pub fn check_writable(path: &Path) -> Outcome {
    if is_stream(path) {
        return Ok(());
    }
    let tried = new_draft(path).map(drop);
    _ = fs::remove_file(draft_of(path));
    match tried {
        // Processes that share out an animation's frames may try its list at the same moment.
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(cannot_write(path, &error)),
        _ => Ok(()),
    }
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::Work(format!("error: cannot write `{}`: {error}", path.display()))
}

/// `name.ext` as `name{more}.ext`.
pub fn with_longer_stem(path: &Path, more: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(more);
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

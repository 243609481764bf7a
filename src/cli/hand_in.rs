//! Finds the hand-ins among the files and folders that a course system exports, and the code in each.

use std::path::{Path, PathBuf};

use super::disk::contents;
use super::saved::{FileMap, MANIFEST, Reading, Saved, extension, is_clutter};
use crate::shader::is_brdf;

/// Of one hand-in, packed or unpacked.
const MOST_BYTES: usize = 32 << 20;
const MOST_DEPTH: usize = 16;
/// Of the files in a zip without code, this many are searched for a saved project.
const MOST_NESTED: usize = 4;
/// What course systems add to an export.
const RECORDS: [&str; 4] =
    ["submission_metadata.yml", "metadata.yml", "submission_metadata.json", "index.html"];

fn entries(folder: &Path) -> Vec<PathBuf> {
    let all = folder.read_dir().into_iter().flatten().flatten();
    let wanted = all.filter(|entry| {
        entry.file_name().to_str().is_none_or(|name| !is_clutter(name) && !RECORDS.contains(&name))
    });
    let mut paths: Vec<_> = wanted.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn is_folder(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|found| found.is_dir())
}

/// Each file under a path is one, and so is each folder that is an unpacked zip of the page's.
pub fn find(path: &Path) -> Vec<PathBuf> {
    fn under(path: &Path, depth: usize) -> Vec<PathBuf> {
        if !(is_folder(path) || depth == 0 && path.is_dir())
            || path.join(MANIFEST).is_file()
            || depth > MOST_DEPTH
        {
            return vec![path.into()];
        }
        let mut found: Vec<_> = entries(path).iter().flat_map(|entry| under(entry, depth + 1)).collect();
        // In a student's own folder, a scene or a report beside the code is not another hand-in.
        let has_code = |path: &PathBuf| is_brdf(&path.to_string_lossy()) || read(path).is_ok();
        if depth > 0 && found.len() > 1 && found.iter().any(has_code) {
            found.retain(|it| it.parent() != Some(path) || has_code(it));
        }
        if found.is_empty() { vec![path.into()] } else { found }
    }
    under(path, 0)
}

/// A symbolic link could lead to the reference, and a pipe could wait for ever.
fn bytes_of(path: &Path, most: usize) -> Reading<Vec<u8>> {
    match path.symlink_metadata().map_err(|error| format!("it cannot be read ({error})"))? {
        found if found.is_file() => contents(path, most as u64).map_err(|error| error.to_string()),
        _ => Err("it is a symbolic link or a device, and not a file".into()),
    }
}

fn gather(folder: &Path, prefix: &str, files: &mut FileMap, room: &mut usize) -> Reading<()> {
    for path in entries(folder) {
        let name = format!("{prefix}{}", path.file_name().unwrap_or_default().to_string_lossy());
        if is_folder(&path) {
            gather(&path, &format!("{name}/"), files, room)?;
        } else if is_brdf(&name) || name == MANIFEST {
            let bytes = bytes_of(&path, *room)?;
            *room -= bytes.len();
            files.insert(name, bytes);
        }
    }
    Ok(())
}

/// A project with at least one `.brdf` file.
pub fn read(path: &Path) -> Reading<Saved> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let saved = if path.join(MANIFEST).is_file() && is_folder(path) {
        let mut files = FileMap::new();
        gather(path, "", &mut files, &mut MOST_BYTES.clone()).and_then(|()| Saved::of_files(files))?
    } else if is_folder(path) {
        return Err("this folder holds no files".into());
    } else {
        of_bytes(name, bytes_of(path, MOST_BYTES)?)?
    };
    if saved.brdf_files().next().is_some() {
        return Ok(saved);
    }
    let nested = saved
        .files
        .iter()
        .filter(|(name, _)| ["zip", "png", "txt", "html", "url"].contains(&&*extension(name)));
    let mut nested = nested.take(MOST_NESTED).filter_map(|(_, bytes)| Saved::read(bytes, MOST_BYTES).ok()?);
    match (nested.next(), nested.next()) {
        (Some(only), None) if only.brdf_files().next().is_some() => Ok(only),
        (_, Some(_)) => Err("it holds several hand-ins: unpack it, and mark the folder".into()),
        _ => Err("it holds no .brdf file".into()),
    }
}

/// Some editors add `.txt` to a name, and some course systems rename files.
fn of_bytes(name: String, bytes: Vec<u8>) -> Reading<Saved> {
    let is_code = || crate::source::decoded(&bytes).contains("::begin shader");
    match if is_brdf(&name) { None } else { Saved::read(&bytes, MOST_BYTES)? } {
        Some(saved) => Ok(saved),
        None if is_brdf(&name) => Saved::of_files([(name, bytes)].into()),
        None if is_code() => Saved::of_files([(format!("{name}.brdf"), bytes)].into()),
        None => Err("it is not a .brdf file, a zip, a picture with its scene or a text with a link".into()),
    }
}

/// The file that answers the exercise of this name. If that is the only exercise, its name may have changed.
pub fn answer<'s>(saved: &'s Saved, exercise: &str, is_only: bool) -> Reading<(&'s String, &'s Vec<u8>)> {
    let base = |name: &str| name.rsplit('/').next().unwrap_or_default().to_lowercase();
    let only = |test: &dyn Fn(&String) -> bool| match saved
        .brdf_files()
        .filter(|(name, _)| test(name))
        .collect::<Vec<_>>()[..]
    {
        [only] => Some(only),
        _ => None,
    };
    let shown = saved
        .settings
        .get("model")
        .filter(|name| is_brdf(name))
        .or(saved.is_from_page.then_some(&saved.main));
    let renamed = || only(&|name| Some(name) == shown).or_else(|| only(&|_| true)).filter(|_| is_only);
    only(&|name| base(name) == base(exercise))
        .or_else(renamed)
        .ok_or_else(|| format!("it does not hold exactly one file named `{}`", base(exercise)))
}

//! The files that a run has read. No output may take the place of one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::disk::here;
use super::{Failure, Outcome, save};

/// Each path as it was read, under each of its [`places`].
#[derive(Clone, Debug, Default)]
pub struct Inputs(BTreeMap<PathBuf, PathBuf>);

/// Where a path is, and where it leads if it is a link. Letter case counts for nothing, as in a scene.
fn places(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let place = |path: &Path| {
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        Some(here(path.parent()?).canonicalize().ok()?.join(name))
    };
    place(path).into_iter().chain(path.canonicalize().ok().and_then(|target| place(&target)))
}

impl Inputs {
    pub fn of(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Inputs {
        let mut inputs = Inputs::default();
        paths.into_iter().for_each(|path| inputs.add(path.as_ref()));
        inputs
    }

    pub fn add(&mut self, path: &Path) {
        self.0.extend(places(path).map(|place| (place, path.into())));
    }

    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.0.values()
    }

    /// The input that writing this file would replace.
    pub fn replaced_by(&self, output: &Path) -> Option<&PathBuf> {
        places(output).find_map(|place| self.0.get(&place)).filter(|_| !save::is_stream(output))
    }

    pub fn check_spared(&self, output: &Path) -> Outcome {
        let Some(input) = self.replaced_by(output) else { return Ok(()) };
        Err(Failure::Call(format!(
            "writing `{}` would replace the scene or one of its files, `{}`: choose another name",
            output.display(),
            input.display()
        )))
    }

    /// Before any work is done: the output replaces no input, and can be written.
    pub fn check_output(&self, output: &Path) -> Outcome {
        self.check_spared(output).and_then(|()| save::check_writable(output))
    }
}

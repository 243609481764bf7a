//! The files that a scene may reach: those under its own folder and in the libraries.

use std::cell::{Ref, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};

use super::inputs::Inputs;
use super::written::Written;
use crate::source::{self, Diagnostic, File, Files, MemoryFiles, ReadError, built_in_file, stand_in};

/// Where POV-Ray's own include files are installed. They are used only for what is not built in, so that a scene has
/// the same picture on every machine.
const INSTALLED: [&str; 4] = [
    "/usr/share/povray-3.7/include",
    "/usr/local/share/povray-3.7/include",
    "/opt/homebrew/share/povray-3.7/include",
    "C:/Program Files/POV-Ray/v3.7/include",
];

/// Where an installed POV-Ray's library comes in the search for a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Installed {
    BeforeBuiltIn,
    AfterBuiltIn,
    Unused,
}

#[derive(Clone, Debug)]
pub struct Access {
    pub libraries: Vec<PathBuf>,
    pub installed: Installed,
    pub reads_anywhere: bool,
    pub writes: bool,
    /// A `.brdf` file that the call itself names, which may be anywhere.
    pub model: Option<PathBuf>,
}

pub struct Disk {
    scene: PathBuf,
    folder: PathBuf,
    /// The files inside the scene's, if the page saved it. They take the place of its folder.
    saved: Option<MemoryFiles>,
    /// In the order of the search.
    libraries: Vec<PathBuf>,
    access: Access,
    most_bytes: u64,
    checksums: RefCell<BTreeMap<String, u32>>,
    inputs: RefCell<Inputs>,
    written: RefCell<Written>,
}

impl Disk {
    pub fn new(scene: &Path, access: &Access, most_bytes: usize, inputs: Inputs) -> Disk {
        let installed = INSTALLED
            .iter()
            .map(PathBuf::from)
            .filter(|folder| access.installed != Installed::Unused && folder.is_dir());
        let libraries = access.libraries.iter().cloned().chain(installed).collect();
        let folder = scene.parent().unwrap_or(Path::new(""));
        Disk {
            scene: scene.into(),
            folder: folder.into(),
            saved: None,
            libraries,
            access: access.clone(),
            most_bytes: most_bytes as u64,
            checksums: RefCell::default(),
            inputs: inputs.into(),
            written: Written::new(folder, access.writes).into(),
        }
    }

    pub fn with_saved(self, saved: Option<MemoryFiles>) -> Disk {
        Disk { saved, ..self }
    }

    /// A scene's folder may come from a stranger, so links out of it are refused. A library is the user's
    /// own choice, links and all.
    fn may_read(&self, path: &Path) -> bool {
        let in_library =
            |library: &PathBuf| library != &self.folder && path.strip_prefix(library).is_ok_and(stays_below);
        self.access.reads_anywhere
            || self.libraries.iter().any(in_library)
            || [&self.folder].into_iter().chain(&self.libraries).any(|folder| lies_under(path, folder))
    }

    fn open(&self, path: &Path) -> Result<File, ReadError> {
        self.inputs.borrow_mut().add(path);
        let bytes = contents(path, self.most_bytes).map_err(|error| {
            let hint = (error.kind() == io::ErrorKind::FileTooLarge)
                .then(|| "if that is intended, use `--limit file-size=N`".into());
            ReadError::Refused { reason: error.to_string(), hint }
        })?;
        Ok(File { path: path.to_string_lossy().into(), bytes: bytes.into() })
    }

    fn search(&self, name: &str, beside: Option<&str>) -> Result<File, ReadError> {
        if let Some(model) = self.access.model.as_ref().filter(|model| beside.is_none() && *model == name) {
            return self.open(model);
        }
        if let Some(file) = self.saved.as_ref().and_then(|saved| saved.read(name, beside).ok()) {
            return Ok(file);
        }
        let neighbour = beside
            .and_then(|path| Path::new(path).parent())
            .filter(|folder| folder.is_dir() && self.saved.is_none());
        let mut folders: Vec<&Path> = Vec::from_iter(self.saved.is_none().then_some(&*self.folder));
        let prefers_built_in = self.access.installed != Installed::BeforeBuiltIn
            && built_in_file(stand_in(name).unwrap_or(name)).is_some();
        let libraries = if prefers_built_in { &self.access.libraries } else { &self.libraries };
        for folder in libraries.iter().map(PathBuf::as_path).chain(neighbour) {
            if !folders.contains(&folder) {
                folders.push(folder);
            }
        }
        let written = self.written.borrow().path_of(name);
        match written.or_else(|| folders.iter().find_map(|folder| find(folder, name))) {
            Some(path) if self.may_read(&path) => {
                // A new file of this name in the scene's folder would hide one in a library.
                self.inputs.borrow_mut().add(&self.folder.join(name));
                self.open(&path)
            }
            Some(_) => Err(ReadError::Refused {
                reason: "it is outside the scene's folder and the libraries".into(),
                hint: Some("name its folder with `-L DIR`, or pass `--allow-read`".into()),
            }),
            None => built_in_file(name).ok_or_else(|| {
                let searched = folders.iter().map(|folder| format!("`{}`", here(folder).display()));
                ReadError::Missing { searched: searched.chain(["the built-in files".into()]).collect() }
            }),
        }
    }

    /// Of each file read since the last call, by the name that it was asked for by. The scene's own has none.
    pub fn take_checksums(&self) -> BTreeMap<String, u32> {
        self.checksums.take()
    }

    /// The files that any frame has read or written so far.
    pub fn inputs(&self) -> Ref<'_, Inputs> {
        self.inputs.borrow()
    }

    /// As [`Written::save`].
    pub fn save(&self, file: &File) -> source::Result<Box<Diagnostic>> {
        let mut written = self.written.borrow_mut();
        let message = written.save(file);
        written.path_of(&file.path).inspect(|path| self.inputs.borrow_mut().add(path));
        message
    }
}

impl Files for Disk {
    fn read(&self, name: &str, beside: Option<&str>) -> Result<File, ReadError> {
        let is_scene = self.saved.is_none() && beside.is_none() && name == self.scene.to_string_lossy();
        let file = if is_scene { self.open(&self.scene) } else { self.search(name, beside) }?;
        self.checksums
            .borrow_mut()
            .insert(if is_scene { "" } else { name }.into(), crc32fast::hash(&file.bytes));
        Ok(file)
    }
}

/// A relative path with no folder has an empty parent, which the system does not take for the working folder.
pub fn here(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}

pub fn stays_below(relative: &Path) -> bool {
    relative.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

fn lies_under(path: &Path, folder: &Path) -> bool {
    matches!((path.canonicalize(), here(folder).canonicalize()), (Ok(path), Ok(folder)) if path.starts_with(&folder))
}

/// The file that a name means, whatever its letter case and slashes. The exact spelling wins.
pub fn find(folder: &Path, name: &str) -> Option<PathBuf> {
    let mut path = folder.to_path_buf();
    for part in Path::new(&name.replace('\\', "/")).components() {
        let exact = path.join(part);
        if exact.exists() {
            path = exact;
            continue;
        }
        let lower = part.as_os_str().to_string_lossy().to_lowercase();
        let names = here(&path).read_dir().ok()?.flatten().map(|entry| entry.file_name());
        path.push(names.filter(|name| name.to_string_lossy().to_lowercase() == lower).min()?);
    }
    path.is_file().then_some(path)
}

pub fn contents(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let too_large = || {
        io::Error::new(
            io::ErrorKind::FileTooLarge,
            format!("it passes the limit of {most_bytes} bytes in one file"),
        )
    };
    let (file, mut bytes) = (std::fs::File::open(path)?, vec![]);
    if file.metadata()?.len() > most_bytes {
        return Err(too_large());
    }
    io::Read::read_to_end(&mut io::Read::take(file, most_bytes.saturating_add(1)), &mut bytes)?;
    if bytes.len() as u64 > most_bytes { Err(too_large()) } else { Ok(bytes) }
}

use std::collections::BTreeMap;
use std::sync::Arc;

/// A file's bytes, and the path under which it was found.
#[derive(Clone, Debug)]
pub struct File {
    pub path: String,
    pub bytes: Arc<[u8]>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReadError {
    /// With the places that were searched, in words.
    Missing { searched: Vec<String> },
    /// The file is there but may not or cannot be read, for this reason.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the command has a disk"))]
    Refused { reason: String, hint: Option<String> },
}

/// All that a scene can reach. Names come from scenes, so in any letter case and with either slash.
pub trait Files {
    /// `beside` is the path of the file that names it, whose folder is searched too.
    fn read(&self, name: &str, beside: Option<&str>) -> Result<File, ReadError>;
}

/// Lower case and forward slashes, without `.` and with `..` resolved where possible.
pub fn normalized_name(name: &str) -> String {
    let lower = name.to_lowercase();
    let mut parts: Vec<&str> = vec![];
    for part in lower.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// Files held in memory.
#[derive(Clone, Debug, Default)]
pub struct MemoryFiles(BTreeMap<String, File>);

impl MemoryFiles {
    pub fn insert(&mut self, path: &str, bytes: impl Into<Arc<[u8]>>) {
        self.0.insert(normalized_name(path), File { path: path.into(), bytes: bytes.into() });
    }
}

impl Files for MemoryFiles {
    fn read(&self, name: &str, beside: Option<&str>) -> Result<File, ReadError> {
        let find = |path: &str| self.0.get(&normalized_name(path));
        find(name)
            .or_else(|| find(&format!("{}/../{name}", beside?)))
            .cloned()
            .ok_or_else(|| ReadError::Missing { searched: vec!["the scene's own files".into()] })
    }
}

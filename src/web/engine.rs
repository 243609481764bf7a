//! The files that the page has sent, and the scenes read from them.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::{Rc, Weak};
use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::message::Message;
use crate::format;
use crate::scene::Settings;
use crate::scene::settings::Effect;
use crate::source::{Cancel, DeclaredName, File, Files, Limits, Loader, MemoryFiles, ReadError, Sources};
use crate::stage::Stage;

/// Browsers refuse larger canvases.
const LARGEST_PICTURE: usize = 4096;

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    project: BTreeMap<String, Arc<[u8]>>,
    library: BTreeMap<String, Arc<[u8]>>,
    /// Of the present files. A reading lasts as long as a view shows it.
    readings: Vec<Weak<Reading>>,
}

/// A scene's text as read under some settings.
pub(super) struct Reading {
    main: String,
    settings: Settings,
    /// `None` after an error, which is the last of the messages.
    pub stage: Option<Arc<Stage>>,
    pub sources: Sources,
    pub messages: Vec<Message>,
    pub printed: String,
    pub declared: Vec<DeclaredName>,
    pub missed: BTreeSet<Wanted>,
    /// What the scene wrote with `#fopen`.
    pub written: Vec<File>,
}

/// A file that the scene asked for in vain. The page may be able to fetch it.
#[derive(PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub(super) struct Wanted {
    name: String,
    beside: Option<String>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Engine {
        Engine::default()
    }

    pub fn put_text(&mut self, in_library: bool, path: String, text: &str) {
        self.put_bytes(in_library, path, text.as_bytes());
    }

    pub fn put_bytes(&mut self, in_library: bool, path: String, bytes: &[u8]) {
        self.shelf_to_change(in_library).insert(path, bytes.into());
    }

    pub fn remove(&mut self, in_library: bool, path: &str) {
        self.shelf_to_change(in_library).remove(path);
    }
}

impl Engine {
    fn shelf_to_change(&mut self, is_library: bool) -> &mut BTreeMap<String, Arc<[u8]>> {
        self.readings.clear();
        if is_library { &mut self.library } else { &mut self.project }
    }

    pub(super) fn limits() -> Limits {
        let mut limits = Limits::default();
        limits.picture.most = LARGEST_PICTURE;
        limits
    }

    /// A reading that these settings would only repeat.
    pub(super) fn recall(&self, main: &str, settings: &Settings) -> Option<Rc<Reading>> {
        let reads_alike = |reading: &Rc<Reading>| {
            settings.changes_from(&reading.settings).iter().all(|change| change.effect < Effect::Read)
        };
        self.readings
            .iter()
            .filter_map(Weak::upgrade)
            .filter(|reading| reading.main == main)
            .find(reads_alike)
    }

    pub(super) fn read(&mut self, main: &str, settings: &Settings, cancel: Cancel) -> Rc<Reading> {
        let shelves = Shelves::new(self);
        let mut loader = Loader::new(&shelves, Engine::limits(), cancel);
        let stage =
            format::read(main, &mut loader, settings).and_then(|scene| Stage::compile(scene, &mut loader));
        let Loader { sources, mut messages, printed, declared, written, .. } = loader;
        let stage = stage.map(Arc::new).map_err(|error| messages.push(*error)).ok();
        let messages = messages.into_iter().map(|message| Message::new(message, &sources)).collect();
        let (main, settings, missed) = (main.into(), settings.clone(), shelves.missed.take());
        let reading =
            Rc::new(Reading { main, settings, stage, sources, messages, printed, declared, missed, written });
        self.readings.retain(|reading| reading.strong_count() > 0);
        if reading.stage.is_some() {
            self.readings.push(Rc::downgrade(&reading));
        }
        reading
    }
}

/// The project's files and then the library's, with a record of what neither has.
struct Shelves {
    shelves: [MemoryFiles; 2],
    missed: RefCell<BTreeSet<Wanted>>,
}

impl Shelves {
    /// A scene could ask for any number of files, and each costs the page a request.
    const MOST_MISSED: usize = 100;

    fn new(engine: &Engine) -> Shelves {
        let shelves = [&engine.project, &engine.library].map(|files| {
            let mut shelf = MemoryFiles::default();
            files.iter().for_each(|(path, bytes)| shelf.insert(path, bytes.clone()));
            shelf
        });
        Shelves { shelves, missed: RefCell::default() }
    }
}

impl Files for Shelves {
    fn read(&self, name: &str, beside: Option<&str>) -> Result<File, ReadError> {
        self.shelves.iter().find_map(|shelf| shelf.read(name, beside).ok()).ok_or_else(|| {
            let mut missed = self.missed.borrow_mut();
            if missed.len() < Shelves::MOST_MISSED {
                missed.insert(Wanted { name: name.into(), beside: beside.map(String::from) });
            }
            ReadError::Missing { searched: vec!["the scene's own files and the include library".into()] }
        })
    }
}

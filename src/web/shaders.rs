//! What the page asks about `.brdf` files: their parameters, their checks, and an exercise's marks.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::exercise::{self, Exercise};
use crate::render::Job;
use crate::scene::Settings;
use crate::shader::{BrdfFile, Program};
use crate::source::{Result, Sources};

#[derive(serde::Deserialize)]
pub struct Question {
    text: String,
    /// The picture for the students' copy: a JPEG, in base64.
    #[serde(default)]
    target: String,
}

/// Places an error by its line, since the page gets only its words.
fn about<T>(question: &Question, answer: impl FnOnce(&BrdfFile, &Sources) -> Result<T>) -> Result<T> {
    let mut sources = Sources::default();
    let id = sources.add("", question.text.as_bytes());
    BrdfFile::new(id, &sources).and_then(|file| answer(&file, &sources)).map_err(|mut error| {
        error.message = exercise::in_words(&error, &sources);
        error
    })
}

/// By file, the parameters of the shaders in the picture.
pub fn in_use(job: &Job, sources: &Sources) -> Value {
    let programs = job.renderer.world.materials.all().iter().filter_map(|material| material.program.as_ref());
    let files: BTreeMap<_, _> =
        programs.map(|it| &it.shader().program).map(|it| (sources.path(it.file), it)).collect();
    let described = |(file, program): (&str, &std::sync::Arc<Program>)| {
        let parameters = program.parameters.iter();
        let parameters = parameters.map(|it| json!({ "name": it.name, "kind": it.kind, "range": it.range, "default": it.default.to_array() }));
        json!({ "file": file, "parameters": parameters.collect::<Vec<_>>() })
    };
    files.into_iter().map(described).collect()
}

pub fn checks(question: Question, settings: &Settings) -> Result<Value> {
    about(&question, |file, sources| {
        let program = Program::read(file, "shader")?;
        Ok(json!(exercise::examine(
            &program,
            &settings.models.parameters.for_all(&program.parameters),
            sources
        )))
    })
}

pub fn marks(question: Question) -> Result<Value> {
    about(&question, |file, sources| {
        Ok(json!(Exercise::read(file)?.mark(Program::read(file, "shader"), sources)))
    })
}

pub fn students_copy(question: Question) -> Result<Value> {
    about(&question, |file, sources| {
        Ok(Exercise::read(file)?.students_copy(&question.target, sources)?.into())
    })
}

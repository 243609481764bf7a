//! What the page's instruments may ask about a picture. Questions and answers are JSON.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::render::Render;
use crate::scene::Settings;
use crate::source::{Diagnostic, Result, Sources};
use crate::{diagnose, inspect};

pub struct Subject<'a> {
    pub render: &'a Render,
    pub sources: &'a Sources,
    /// They differ from the job's only in how the film is developed.
    pub settings: &'a Settings,
}

pub fn answer(subject: &Subject, topic: &str, question: &str) -> Result<Value> {
    let Subject { render, sources, settings } = subject;
    match topic {
        "explain" => {
            inspect::explain(&render.job, sources, settings, parse(question)?, render.denoised().as_deref())
        }
        "layout" => Ok(inspect::layout(&render.job, sources)),
        "shaders" => Ok(super::shaders::in_use(&render.job, sources)),
        "checks" => super::shaders::checks(parse(question)?, settings),
        "marks" => super::shaders::marks(parse(question)?),
        "students-copy" => super::shaders::students_copy(parse(question)?),
        "gap" => {
            let (pixel, levels) = parse(question)?;
            Ok(serde_json::json!(diagnose::at_pixel(&render.job, settings, pixel, levels)?))
        }
        _ => Err(Diagnostic::general(format!("there is no question `{topic}`"))),
    }
}

fn parse<T: DeserializeOwned>(question: &str) -> Result<T> {
    serde_json::from_str(question)
        .map_err(|error| Diagnostic::general(format!("a malformed question: {error}")))
}

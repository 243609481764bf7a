//! A `.brdf` file as a model, and as a scene of its own.

use crate::scene::Settings;
use crate::shader::{BrdfFile, Parameter, Program, Shader, is_brdf};
use crate::source::{Diagnostic, FileId, Loader, Result, Span};

const PREVIEW: &str = include_str!("preview.pov");

pub fn read_shader(
    name: &str,
    named_at: Option<Span>,
    loader: &mut Loader,
    settings: &Settings,
) -> Result<Shader> {
    let file = loader.read(name, named_at)?;
    let file = BrdfFile::new(loader.sources.add(&file.path, &file.bytes), &loader.sources)?;
    let is_reference = settings.models.reference && file.section("checks").is_some();
    let program = Program::read(&file, if is_reference { "reference" } else { "shader" })?;
    program.warnings.iter().for_each(|warning| loader.report(warning.clone().into()));
    let values = settings.models.parameters.for_all(&program.parameters);
    Shader::new(program.into(), values)
}

/// The text of the file's section `scene`, or else of the preview, with the file as the model of every finish.
pub fn scene_of(id: FileId, loader: &mut Loader) -> Result<FileId> {
    let (file, path) = (BrdfFile::new(id, &loader.sources)?, loader.sources.path(id).to_owned());
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
    let opening = format!(
        "#version 3.7; global_settings {{ assumed_gamma 1 }} #default {{ finish {{ ambient 0 model \"{name}\" }} }}"
    );
    Ok(match file.section("scene") {
        // Its lines keep their numbers.
        Some(scene) => {
            let blank = "\n".repeat(file.text[..scene.body.start].matches('\n').count());
            loader.sources.add(&path, [&opening, &blank, &file.text[scene.body.clone()]].concat().as_bytes())
        }
        None => loader.sources.add(&format!("{path} (preview)"), [&opening, PREVIEW].concat().as_bytes()),
    })
}

pub fn report_unused_parameters(loader: &mut Loader, settings: &Settings) {
    let (sources, given) = (&loader.sources, &settings.models.parameters.0);
    let files = sources.files().filter(|id| !given.is_empty() && is_brdf(sources.path(*id)));
    let lists =
        files.filter_map(|id| Parameter::read_all(BrdfFile::new(id, sources).ok()?.list("parameters")).ok());
    let known: Vec<_> = lists.flatten().collect();
    for (name, _) in given.iter().filter(|(name, _)| known.iter().all(|parameter| parameter.name != *name)) {
        let warning = Diagnostic::warning(None, format!("no .brdf file here has a parameter `{name}`"));
        loader.report(warning.hint("take it out of the setting `parameters`"));
    }
}

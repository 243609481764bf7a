//! Scene languages: text in, [`Scene`] out.

mod brdf;
mod environment;
mod fields;
mod foreign;
mod model;
mod nff;
mod pov;
mod rayn;
mod shutter;
#[cfg(test)]
mod tests;
mod xml;

use fields::Fields;
#[cfg(target_arch = "wasm32")]
pub use pov::keywords;

use crate::scene::settings::Syntax;
use crate::scene::{Scene, Settings};
use crate::source::{Diagnostic, FileId, Loader, Result, Span, is_blank, stray_character};

/// In lower case, or empty.
fn extension(name: &str) -> String {
    name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase()).unwrap_or_default()
}

/// Reads the scene in the named file. Warnings, and the names that it declared, are left in the loader.
pub fn read(name: &str, loader: &mut Loader, settings: &Settings) -> Result<Scene> {
    let shader = settings
        .models
        .model
        .file()
        .map(|model| brdf::read_shader(model, None, loader, settings))
        .transpose()?;
    let mut scene = read_file(name, loader, settings)?;
    scene.later.iter_mut().for_each(|later| later.globals.shader = shader.clone());
    scene.globals.shader = shader;
    if let Some(choice) = &settings.picture.environment {
        environment::surround(&mut scene, choice, loader)?;
    }
    brdf::report_unused_parameters(loader, settings);
    Ok(scene)
}

fn read_file(name: &str, loader: &mut Loader, settings: &Settings) -> Result<Scene> {
    let file = foreign::read_known(name, None, loader)?;
    if model::gltf::is_gltf(&file) {
        return model::gltf::read_scene(&file, loader, settings);
    }
    if model::is_model(&file) {
        return model::read(&file, loader, settings);
    }
    let file = loader.sources.add(&file.path, &file.bytes);
    if crate::shader::is_brdf(name) {
        return shutter::read(brdf::scene_of(file, loader)?, loader, settings);
    }
    if loader.sources.text(file).chars().all(is_blank) {
        loader.report(Diagnostic::warning(Span::new(file, 0, 0), "this file is empty"));
    }
    match settings.reading.syntax.unwrap_or_else(|| syntax(name, file, loader.sources.text(file))) {
        Syntax::Pov => shutter::read(file, loader, settings),
        Syntax::Nff => nff::read(file, loader),
        Syntax::Rayn => rayn::read(file, loader),
        Syntax::Xml => xml::read(file, loader, settings),
    }
}

/// By the extension of NFF, rayn or XML, or else by the first entity: pasted text has no name of its own.
fn syntax(name: &str, file: FileId, text: &str) -> Syntax {
    let mut fields = Fields::new(file, text);
    match (&*extension(name), fields.word()) {
        ("nff", _) => Syntax::Nff,
        ("rayn", _) => Syntax::Rayn,
        ("xml", _) => Syntax::Xml,
        _ if ["<?xml", "<scene", "<!--"].iter().any(|start| text.trim_start().starts_with(start)) => {
            Syntax::Xml
        }
        (_, Some("v")) if fields.word().is_some_and(|word| nff::VIEW_ITEMS.contains(&word)) => Syntax::Nff,
        _ if !fields.has_number() || text.contains('{') => Syntax::Pov,
        (_, Some(word)) if nff::ENTITIES.contains(&word) => Syntax::Nff,
        (_, Some(word)) if rayn::ENTITIES.contains(&word) => Syntax::Rayn,
        _ => Syntax::Pov,
    }
}

//! A module uses only the modules in the layers before its own.

use std::path::{Path, PathBuf};

const LAYERS: &[&[&str]] = &[
    &["math"],
    &["source", "term"],
    &["bvh", "sampling", "asset"],
    &["field"],
    &["shape", "shader"],
    &["scene", "exercise"],
    &["stage"],
    &["format", "material", "light"],
    &["trace"],
    &["medium"],
    &["world"],
    &["integrator"],
    &["film"],
    &["render"],
    &["inspect", "diagnose"],
    &["api"],
    &["web", "cli"],
];

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

fn files(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

/// The first word of each path after `crate::`, and every word of a group in braces there.
fn used(text: &str) -> impl Iterator<Item = &str> {
    let is_break = |letter: char| !letter.is_alphanumeric() && letter != '_';
    text.split("crate::").skip(1).flat_map(move |rest| {
        let end = if rest.starts_with('{') { rest.find('}') } else { rest.find(is_break) };
        rest[..end.unwrap_or(0)].split(is_break)
    })
}

#[test]
fn no_module_reaches_into_a_later_layer() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut faults, mut uses) = (vec![], 0);
    for file in files(&root).iter().filter(|file| file.extension().is_some_and(|ending| ending == "rs")) {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let own = path.iter().next().unwrap().to_str().unwrap();
        if ["lib", "main"].contains(&own) || path.iter().any(|part| part == "tests") {
            continue;
        }
        let (text, own_layer) = (std::fs::read_to_string(file).unwrap(), layer(own).expect(own));
        let source = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        for (module, other_layer) in used(source).filter_map(|module| Some((module, layer(module)?))) {
            uses += 1;
            if module != own && other_layer >= own_layer {
                faults.push(format!("{} uses {module}", path.display()));
            }
        }
    }
    assert!(uses > 100 && faults.is_empty(), "{faults:#?}");
}

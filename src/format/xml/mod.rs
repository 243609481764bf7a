//! The XML of Mitsuba, from 0.5 to 3, and of Nori, which is a smaller dialect of it.
//!
//! Both are right-handed, and a scene keeps its own coordinates. A surface has a front, which its normal points to,
//! and there are no solids.

mod bsdf;
mod color;
mod document;
mod element;
mod emitter;
mod integrator;
mod mesh;
mod sensor;
mod shape;
mod texture;

use std::sync::Arc;

use element::Element;
use rustc_hash::FxHashMap;

use super::fields::add;
use crate::asset::Image;
use crate::field::Pigment;
use crate::math::{Gamma, Rgb};
use crate::scene::{Object, Scene, Settings};
use crate::source::{FileId, Loader, Result, closest_name};

/// BSDFs and textures can hold each other this deep, which ends a circle of references.
const DEEPEST: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    Nori,
    /// Before version 2.
    OldMitsuba,
    Mitsuba,
}

/// What an element was read as, by its address, so that all references to it share the work.
type Memo<T> = FxHashMap<*const Element, T>;

struct Reader<'d, 'f> {
    loader: &'d mut Loader<'f>,
    dialect: Dialect,
    scene: Scene,
    ids: FxHashMap<&'d str, &'d Element>,
    bsdfs: Memo<bsdf::Sides>,
    textures: Memo<Pigment>,
    groups: Memo<Arc<Vec<Object>>>,
    /// By their paths.
    images: FxHashMap<String, Arc<Image>>,
    /// Of the integrator `simple`, which takes every surface to be white.
    is_all_white: bool,
    depth: usize,
    pixels: usize,
    triangles: usize,
}

pub fn read(file: FileId, loader: &mut Loader, settings: &Settings) -> Result<Scene> {
    let root = document::read(file, loader, settings)?;
    if root.tag != "scene" {
        return Err(root
            .error(format!("this XML file holds a <{:.40}>, and not a <scene> of Mitsuba or Nori", root.tag))
            .hint("open the scene that uses it; if it holds a model, export that as OBJ, STL or PLY"));
    }
    let dialect = match root.attribute("version") {
        None if !root.children.iter().any(|child| matches!(&*child.tag, "sensor" | "shape")) => Dialect::Nori,
        Some(version) if version.starts_with(['0', '1']) => Dialect::OldMitsuba,
        _ => Dialect::Mitsuba,
    };
    let (scene, ids, bsdfs, textures, groups, images) = Default::default();
    let (is_all_white, depth, pixels, triangles) = Default::default();
    let mut reader = Reader {
        loader,
        dialect,
        scene,
        ids,
        bsdfs,
        textures,
        groups,
        images,
        is_all_white,
        depth,
        pixels,
        triangles,
    };
    reader.collect_ids(&root)?;
    reader.scene(&root)?;
    root.report_unread(reader.loader);
    Ok(reader.scene)
}

impl<'d> Reader<'d, '_> {
    fn scene(&mut self, root: &'d Element) -> Result<()> {
        let globals = &mut self.scene.globals;
        (globals.gamma, globals.ambient_light) = (Some(Gamma::LINEAR), Rgb::BLACK);
        (globals.surfaces_only, globals.max_depth) = (true, 12);
        self.integrator(root)?;
        self.sensor(root)?;
        for child in &root.children {
            match &*child.tag {
                "shape" | "mesh" => {
                    if let Some(object) = self.shape(child.read())? {
                        self.add(object)?;
                    }
                }
                "emitter" => self.emitter(child.read())?,
                "bsdf" => drop(self.bsdf(child.read())?),
                "texture" => drop(self.texture(child.read())?),
                _ => {}
            }
        }
        Ok(())
    }

    fn add(&mut self, object: Object) -> Result<()> {
        add(&mut self.scene, object, self.loader)
    }

    /// Asks for a setting, which holds unless the user chooses.
    fn ask(&mut self, name: &'static str, value: impl ToString) {
        self.scene.globals.settings.push((name, value.to_string()));
    }

    fn collect_ids(&mut self, element: &'d Element) -> Result<()> {
        let named = match (&*element.tag, element.attribute("id")) {
            ("alias", _) => Some((element.read().required("as")?, self.target(element)?)),
            ("ref", _) | (_, None) => None,
            (_, Some(id)) => Some((id, element)),
        };
        if let Some((id, named)) = named
            && self.ids.insert(id, named).is_some()
        {
            return Err(element.error(format!("the id `{id:.40}` is used twice")).hint("rename one of them"));
        }
        element.children.iter().try_for_each(|child| self.collect_ids(child))
    }

    fn target(&self, reference: &Element) -> Result<&'d Element> {
        let id = reference.required("id")?;
        self.ids.get(id).copied().ok_or_else(|| {
            let hint = match closest_name(id, self.ids.keys().copied()) {
                Some(closest) => format!("did you mean `{closest}`?"),
                None => format!("add id=\"{id:.40}\" to the element that is meant"),
            };
            reference.error(format!("nothing has the id `{id:.40}`")).hint(hint)
        })
    }

    /// The element itself, or the one that a `ref` names.
    fn resolved(&self, element: &'d Element) -> Result<&'d Element> {
        if element.tag == "ref" { self.target(element) } else { Ok(element) }
    }

    /// The first few children that have this tag, or refer to an element that has.
    fn nested(&self, parent: &'d Element, tag: &str, most: usize) -> Result<Vec<&'d Element>> {
        let mut found = vec![];
        for child in &parent.children {
            let element = self.resolved(child)?;
            if element.tag == tag && found.len() < most {
                child.read();
                found.push(element.read());
            }
        }
        Ok(found)
    }

    /// Reads what one BSDF or texture holds.
    fn within<T>(&mut self, element: &Element, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == DEEPEST {
            return Err(element
                .error(format!("BSDFs and textures can hold each other at most {DEEPEST} deep"))
                .hint("look for a <ref> to an element that holds it"));
        }
        self.depth += 1;
        let outcome = read(self);
        self.depth -= 1;
        outcome
    }
}

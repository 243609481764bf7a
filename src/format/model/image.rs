//! The image files that materials name.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::as_warning;
use crate::asset::Image;
use crate::math::{Vec2, Vec3};
use crate::source::{Diagnostic, File, FileId, Loader, Result, Span};

/// An image, and how it lies on the surface: it is read at (u, v) · `scale` + `offset`.
#[derive(Clone, Debug)]
pub struct TextureMap {
    /// The file's name, with and without what may be a comment.
    pub names: [String; 2],
    pub span: Span,
    pub scale: Vec2,
    pub offset: Vec2,
    /// It is not repeated.
    pub is_once: bool,
    /// Of bumps.
    pub strength: f64,
    /// The options that it has and that are not followed.
    pub left_out: Vec<String>,
}

impl TextureMap {
    pub fn new(name: &str, span: Span) -> TextureMap {
        let (names, scale, offset) = ([name.into(), name.into()], Vec2::ONE, Vec2::ZERO);
        TextureMap { names, span, scale, offset, is_once: false, strength: 1.0, left_out: vec![] }
    }
}

/// Looks beside each of the places. Exporters write the path on their own machine, so its last folder and the
/// bare name are tried too.
pub fn find_file(name: &str, places: &[Span], loader: &Loader) -> Result<File> {
    let read = |name: &str| {
        let others = || places[1..].iter().find_map(|place| loader.read(name, Some(*place)).ok());
        loader.read(name, Some(places[0])).or_else(|error| others().ok_or(error))
    };
    let mut endings =
        name.rmatch_indices(['/', '\\']).take(2).map(|(at, _)| &name[at + 1..]).collect::<Vec<_>>();
    endings.reverse();
    read(name).or_else(|error| endings.into_iter().find_map(|ending| read(ending).ok()).ok_or(error))
}

#[derive(Clone)]
pub struct ImageFile {
    pub image: Arc<Image>,
    pub has_holes: bool,
    /// Normals lean about (0, 0, 1), which is light blue. Heights are grey.
    pub looks_like_normals: bool,
}

impl ImageFile {
    fn new(image: Image) -> ImageFile {
        let (width, height, image) = (image.width(), image.height(), Arc::new(image));
        let pixels =
            || (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).map(|(x, y)| image.rgba(x, y));
        let sum: Vec3 = pixels().map(|[red, green, blue, _]| Vec3::new(red, green, blue)).sum();
        let mean = sum / (width * height) as f64;
        ImageFile {
            has_holes: image.has_alpha() && pixels().any(|[.., alpha]| alpha < 1.0),
            looks_like_normals: mean.z > 0.75 && mean.z - (mean.x + mean.y) / 2.0 > 0.15,
            image,
        }
    }
}

/// Decodes each file once, however many materials name it.
pub struct Images {
    model: Span,
    by_name: FxHashMap<(String, FileId), Option<ImageFile>>,
    pub pixels: usize,
}

impl Images {
    pub fn new(model: Span) -> Images {
        Images { model, by_name: FxHashMap::default(), pixels: 0 }
    }

    /// An image that cannot be read is a warning.
    pub fn get(&mut self, map: &TextureMap, loader: &mut Loader) -> Option<ImageFile> {
        for option in &map.left_out {
            loader.report(Diagnostic::warning(map.span, format!("a texture's {option} is left out")));
        }
        let key = (map.names[0].clone(), map.span.file);
        if !self.by_name.contains_key(&key) {
            let image = self.decode(map, loader);
            let warn =
                |error: Box<Diagnostic>| loader.report(as_warning(*error, "the material does without it"));
            self.by_name.insert(key.clone(), image.map(ImageFile::new).map_err(warn).ok());
        }
        self.by_name[&key].clone()
    }

    fn decode(&mut self, map: &TextureMap, loader: &Loader) -> Result<Image> {
        let find = |name: &String| find_file(name, &[map.span, self.model], loader);
        let file = find(&map.names[0]).or_else(|_| find(&map.names[1]))?;
        let within_limit = |image: Image| {
            let pixels = self.pixels + image.width() * image.height();
            loader.limits.image.check(pixels)?;
            self.pixels = pixels;
            Ok(image)
        };
        Image::decode(&file.bytes, &loader.limits).and_then(within_limit).map_err(|mut error| {
            error.message = format!("`{}`: {}", map.names[1], error.message);
            error.at(map.span)
        })
    }
}

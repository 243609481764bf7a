//! The scene files of Nate Robins's `rayn`: a view, lights, spheres and triangles, all matt.

use std::sync::Arc;

use super::fields::{Fields, add, camera, textured};
use crate::math::{Rgbft, Vec3};
use crate::scene::{Body, Finish, Flags, Framing, Light, Object, Scene, Texture};
use crate::shape::{Shape, Sphere, Triangle};
use crate::source::{FileId, Loader, Result, Span};

pub const ENTITIES: [&str; 4] = ["view", "light", "sphere", "triangle"];

/// From the top of the picture to the bottom, in degrees.
const FIELD_OF_VIEW: f64 = 45.0;

pub fn read(file: FileId, loader: &mut Loader) -> Result<Scene> {
    let text = loader.sources.text(file).clone();
    let mut fields = Fields::new(file, &text);
    let view = |eye, target, up, span| camera(eye, target, up, FIELD_OF_VIEW, Framing::SquarePixels, span);
    let finish = Arc::new(Finish { diffuse: 1.0, ..Finish::default() });
    let mut scene =
        Scene { camera: view(Vec3::ZERO, Vec3::NEG_Z, Vec3::Y, Span::new(file, 0, 0))?, ..Scene::default() };
    while let Some(word) = fields.word() {
        let start = fields.span;
        let (shape, flags) = match word {
            "view" => {
                scene.camera =
                    view(fields.vector()?, fields.vector()?, fields.vector()?, start.to(fields.span))?;
                continue;
            }
            "light" => {
                let (position, _radius, color) = (fields.vector()?, fields.number()?, fields.color()?);
                let light = Body::Light(Arc::new(Light::point(position, color)));
                add(&mut scene, Object::new(light, start.to(fields.span)), loader)?;
                continue;
            }
            "sphere" => {
                let (center, radius) = (fields.vector()?, fields.number()?.abs());
                ((radius > 0.0).then_some(Shape::Sphere(Sphere { center, radius })), Flags::empty())
            }
            "triangle" => {
                let triangle = Triangle::new([fields.vector()?, fields.vector()?, fields.vector()?]);
                (triangle.has_area().then_some(Shape::Triangle(triangle)), Flags::FRONT_ONLY)
            }
            _ => return Err(fields.unknown("rayn", &ENTITIES)),
        };
        let texture = Arc::new(Texture::plain(Rgbft::opaque(fields.color()?), finish.clone()));
        if let Some(object) = textured(shape, texture, start.to(fields.span), loader) {
            add(&mut scene, Object { flags, ..object }, loader)?;
        }
    }
    Ok(scene)
}

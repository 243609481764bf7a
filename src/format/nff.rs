//! Eric Haines's Neutral File Format, in which the Standard Procedural Databases are published.

use std::sync::Arc;

use super::fields::{Fields, add, camera, textured};
use crate::math::{Rgb, Rgbft, Vec3};
use crate::scene::{Body, Finish, Flags, Framing, Light, Object, Reflection, Scene, Texture};
use crate::shape::{Cone, Polygon, Shape, SmoothTriangle, Sphere, Triangle};
use crate::source::{Diagnostic, FileId, Loader, Result, Span};

pub const ENTITIES: [&str; 8] = ["v", "b", "l", "f", "s", "c", "p", "pp"];
pub const VIEW_ITEMS: [&str; 6] = ["from", "at", "up", "angle", "hither", "resolution"];

/// The format leaves the ambient light to the tracer.
const AMBIENT: f64 = 0.1;

struct Reader<'r, 'f> {
    fields: Fields<'r>,
    loader: &'r mut Loader<'f>,
    scene: Scene,
    texture: Arc<Texture>,
    /// With `None` for a colour that is left to the tracer.
    lights: Vec<(Vec3, Option<Rgb>, Span)>,
}

pub fn read(file: FileId, loader: &mut Loader) -> Result<Scene> {
    let text = loader.sources.text(file).clone();
    let texture = fill(Rgb::WHITE, [1.0, 0.0, 1.0, 0.0, 1.0]);
    let mut reader =
        Reader { fields: Fields::new(file, &text), loader, scene: Scene::default(), texture, lights: vec![] };
    while let Some(word) = reader.fields.word() {
        reader.entity(word)?;
    }
    let Reader { mut scene, mut lights, .. } = reader;
    if scene.camera.span.is_none() {
        return Err(Diagnostic::error(Span::new(file, 0, 0), "this NFF file has no view")
            .hint("start it with `v`, `from`, `at`, `up` and `angle`"));
    }
    if let (true, Some(view)) = (lights.is_empty(), scene.camera.span) {
        let note = Diagnostic::note(view, "this NFF file has no light, so one is put at the camera");
        loader.report(note.hint("add one with `l X Y Z`"));
        lights.push((scene.camera.location, None, view));
    }
    let share = Rgb::splat(1.0 / (lights.len() as f64).sqrt());
    for (position, color, span) in lights {
        let light = Light::point(position, color.unwrap_or(share));
        add(&mut scene, Object::new(Body::Light(Arc::new(light)), span), loader)?;
    }
    scene.globals.surfaces_only = true;
    Ok(scene)
}

/// Transmission takes nothing from the diffuse light in NFF, so the factors make up for the opacity.
fn fill(rgb: Rgb, [diffuse, specular, shine, transmit, ior]: [f64; 5]) -> Arc<Texture> {
    let transmit = transmit.clamp(0.0, 0.9999);
    let diffuse = diffuse / (1.0 - transmit);
    let finish = Finish {
        ambient: Rgb::splat(AMBIENT * diffuse),
        diffuse,
        phong: specular,
        phong_size: shine,
        reflection: Reflection::constant(Rgb::splat(specular)),
        ior: (transmit > 0.0 && ior > 0.0).then_some(ior),
        ..Finish::default()
    };
    Arc::new(Texture::plain(Rgbft { rgb, filter: 0.0, transmit }, Arc::new(finish)))
}

impl<'r> Reader<'r, '_> {
    fn entity(&mut self, word: &str) -> Result<()> {
        let (start, fields) = (self.fields.span, &mut self.fields);
        match word {
            "v" => self.view()?,
            "b" => self.scene.atmosphere.background = Rgbft::opaque(fields.color()?),
            "l" => {
                let position = fields.vector()?;
                let color = if fields.has_number() { Some(fields.color()?) } else { None };
                self.lights.push((position, color, start.to(fields.span)));
            }
            "f" => {
                let color = fields.color()?;
                self.texture = fill(
                    color,
                    [
                        fields.number()?,
                        fields.number()?,
                        fields.number()?,
                        fields.number()?,
                        fields.number()?,
                    ],
                );
            }
            "s" => {
                let (center, radius) = (fields.vector()?, fields.number()?);
                let sphere =
                    (radius != 0.0).then_some(Shape::Sphere(Sphere { center, radius: radius.abs() }));
                self.add(sphere, radius < 0.0, start)?;
            }
            "c" => {
                let (base, apex) =
                    ((fields.vector()?, fields.number()?), (fields.vector()?, fields.number()?));
                let cone = Cone::new((base.0, base.1.abs()), (apex.0, apex.1.abs()), true);
                self.add(cone.map(Shape::Cone), base.1 + apex.1 < 0.0, start)?;
            }
            "p" => {
                let corners = self.corners(Fields::vector)?;
                self.add(Polygon::shape(&[&corners]), false, start)?;
            }
            "pp" => self.smooth_polygon(start)?,
            _ => return Err(fields.unknown("NFF", &ENTITIES)),
        }
        Ok(())
    }

    fn add(&mut self, shape: Option<Shape>, shows_inside: bool, start: Span) -> Result<()> {
        let Some(mut object) = textured(shape, self.texture.clone(), start.to(self.fields.span), self.loader)
        else {
            return Ok(());
        };
        object.flags.set(Flags::INVERSE | Flags::FRONT_ONLY, shows_inside);
        add(&mut self.scene, object, self.loader)
    }

    fn view(&mut self) -> Result<()> {
        let (start, fields) = (self.fields.span, &mut self.fields);
        let (mut eye, mut target, mut up, mut angle) = (Vec3::Z, Vec3::ZERO, Vec3::Y, 45.0);
        loop {
            let before = fields.span;
            match fields.word() {
                Some("from") => eye = fields.vector()?,
                Some("at") => target = fields.vector()?,
                Some("up") => up = fields.vector()?,
                Some("angle") => angle = fields.number()?,
                Some("hither") => drop(fields.number()?),
                Some("resolution") => {
                    let size = [fields.number()? as u32, fields.number()? as u32];
                    self.scene.globals.size = Some(size).filter(|size| !size.contains(&0));
                }
                _ => {
                    fields.span = before;
                    self.scene.camera =
                        camera(eye, target, up, angle, Framing::PixelCenters, start.to(before))?;
                    return Ok(());
                }
            }
        }
    }

    fn corners<T>(&mut self, corner: impl Fn(&mut Fields<'r>) -> Result<T>) -> Result<Vec<T>> {
        let count = self.fields.number()?;
        if count < 3.0 || count.fract() != 0.0 {
            return Err(self.fields.error("a polygon has a whole number of corners, and at least 3"));
        }
        (0..count as usize).map(|_| corner(&mut self.fields)).collect()
    }

    /// As a fan of triangles.
    fn smooth_polygon(&mut self, start: Span) -> Result<()> {
        let corners = self.corners(|fields| Ok((fields.vector()?, fields.vector()?)))?;
        for pair in corners[1..].windows(2) {
            let fan = [corners[0], pair[0], pair[1]];
            let triangle = Triangle::new(fan.map(|(point, _)| point));
            let normals = fan.map(|(_, normal)| normal.normalize_or(triangle.normal().normalize_or_zero()));
            let shape = triangle
                .has_area()
                .then(|| Shape::SmoothTriangle(Arc::new(SmoothTriangle { triangle, normals })));
            self.add(shape, false, start)?;
        }
        Ok(())
    }
}

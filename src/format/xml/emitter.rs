//! `<emitter>`. Our lights count in units of π: one of colour 1 makes a white matte surface that faces it 1.

use std::sync::Arc;

use super::bsdf::changed;
use super::{Element, Reader};
use crate::math::{Affine, Mat3, PI, Rgb, Rgbft, Vec3};
use crate::scene::{Beam, Body, Edge, Layer, Light, Object, SkySphere, Texture};
use crate::source::Result;

const KINDS: [&str; 5] = ["point", "spot", "directional", "constant", "envmap"];
/// A directional light shines on all that is within this distance of the origin.
const FAR: f64 = 1e7;

pub fn point_light(position: Vec3, intensity: Rgb) -> Light {
    Light { is_inverse_square: true, ..Light::point(position, intensity / PI) }
}

impl<'d> Reader<'d, '_> {
    /// One that belongs to no shape.
    pub(super) fn emitter(&mut self, element: &Element) -> Result<()> {
        element.accept(&["sampling_weight", "mis_compensation", "cache"]);
        let to_world = element.transform("to_world")?;
        let (position, axis) = (to_world.translation, to_world.matrix3.z_axis);
        let mut strength = |name| Result::Ok(self.color(element, name)?.unwrap_or(Rgb::WHITE));
        let light = match element.kind()? {
            "point" => point_light(element.point("position")?.unwrap_or(position), strength("intensity")?),
            "spot" => {
                let falloff = element.float("cutoff_angle", [0.0, 180.0])?.unwrap_or(20.0);
                let radius = element.float("beam_width", [0.0, falloff])?.unwrap_or(0.75 * falloff);
                let beam = Beam::LinearSpot(Edge { radius, falloff, tightness: 0.0 });
                Light { beam, point_at: position + axis, ..point_light(position, strength("intensity")?) }
            }
            "directional" => {
                let direction = element.point("direction")?.unwrap_or(axis).try_normalize();
                let direction = direction.ok_or_else(|| element.error("this light's `direction` is zero"))?;
                Light {
                    parallel: true,
                    point_at: Vec3::ZERO,
                    ..Light::point(-direction * FAR, strength("irradiance")? / PI)
                }
            }
            "constant" => {
                let radiance = strength("radiance")?;
                self.check_no_environment(element)?;
                self.scene.atmosphere.background = Rgbft::opaque(radiance);
                return Ok(());
            }
            "envmap" => return self.environment_map(element, to_world),
            "area" => {
                return Err(element.error("an `area` emitter belongs to a shape").hint("move it inside one"));
            }
            _ => {
                self.loader.report(element.unsupported(&KINDS, "it is left out"));
                return Ok(());
            }
        };
        self.add_light(light, element)
    }

    pub(super) fn add_light(&mut self, light: Light, element: &Element) -> Result<()> {
        self.add(Object::new(Body::Light(Arc::new(light)), element.span))
    }

    fn check_no_environment(&self, element: &Element) -> Result<()> {
        let atmosphere = &self.scene.atmosphere;
        match atmosphere.sky.is_some() || atmosphere.background.is_opaque() {
            true => Err(element
                .error("a scene can have only one `constant` or `envmap` emitter")
                .hint("remove one")),
            false => Ok(()),
        }
    }

    fn environment_map(&mut self, element: &Element, to_world: Affine) -> Result<()> {
        self.check_no_environment(element)?;
        // The image's left edge lies along −z, and its first quarter ends along +x.
        let to_sphere = Mat3::from_cols(Vec3::Z, Vec3::Y, -Vec3::X) * to_world.matrix3.inverse();
        let emission = Rgb::splat(element.float("scale", [0.0, f64::MAX])?.unwrap_or(1.0));
        self.scene.atmosphere.sky =
            Some(SkySphere { emission, ..SkySphere::panorama(self.image(element)?, to_sphere) });
        Ok(())
    }

    /// A shape's texture, with its `area` emitter as a clear layer on top.
    pub(super) fn emitting(&mut self, texture: &Texture, emitter: &'d Element) -> Result<Texture> {
        if emitter.kind()? != "area" {
            self.loader.report(emitter.unsupported(&["area"], "the shape emits nothing"));
            return Ok(texture.clone());
        }
        emitter.accept(&["sampling_weight"]);
        let radiance = self.pigment(emitter, "radiance", 1.0)?;
        let layer = match radiance.as_plain() {
            Some(color) => Layer::emitting(color.rgb, []),
            None => Layer::emitting(Rgb::WHITE, [radiance]),
        };
        Ok(changed(texture, &|layers| layers.push(layer.clone())))
    }
}

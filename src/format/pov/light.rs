//! `light_source`, with POVAFX's glow.

use std::sync::Arc;

use super::fault::not_finite;
use super::material::attach_texture;
use super::{Parser, Word, texture};
use crate::math::{Affine, Vec3};
use crate::scene::{Area, Beam, Body, Edge, Flags, GlowKind, Light, LightPhotons, Object};
use crate::source::{Result, Span};

/// Points along one side of an area light.
const MOST_POINTS: u32 = 1025;

/// The items of an area light may come before `area_light` itself.
const NO_AREA: Area = Area {
    axes: [Vec3::Z, Vec3::Y],
    counts: [0; 2],
    adaptive: 100,
    jitter: false,
    circular: false,
    orient: false,
    illumination: false,
};

fn move_light(light: &mut Light, by: &Affine) {
    light.position = by.transform_point3(light.position);
    light.point_at = by.transform_point3(light.point_at);
    if let Some(area) = &mut light.area {
        area.axes = area.axes.map(|axis| by.transform_vector3(axis));
    }
    if let Some(object) = &mut light.looks_like {
        object.transform(by);
    }
}

impl Parser<'_, '_> {
    #[inline(never)]
    pub(super) fn light_source(&mut self, span: Span) -> Result<Object> {
        let mut light = match self.object_copy()? {
            Some(Object { body: Body::Light(light), transform, .. }) => {
                let mut light = Arc::unwrap_or_clone(light);
                transform.inspect(|by| move_light(&mut light, by));
                light
            }
            Some(mut other) => {
                while self.object_modifier(&mut other)? {}
                return Ok(other);
            }
            None => {
                let position = self.vector()?;
                self.comma()?;
                self.world.height = 1;
                Light::point(position, self.rgb()?)
            }
        };
        light.area.get_or_insert(NO_AREA);
        // What only a surface has use for is read and dropped.
        let mut unused = super::object::nothing(span);
        let mut height = self.world.height;
        while self.item(|p, word| p.light_item(word, &mut light))?
            || self.light_extra(&mut light)?
            || self.object_modifier(&mut unused)?
        {
            height = height.max(self.world.height);
        }
        self.world.height = height;
        if self.version < 3.8 && light.fade_distance == 0.0 {
            light.fade_distance = Light::UNFADING;
        }
        light.area.take_if(|area| area.counts == NO_AREA.counts);
        let axes = light.area.unwrap_or(NO_AREA).axes;
        if ![light.position, light.point_at, axes[0], axes[1]].iter().all(|vector| vector.is_finite()) {
            return Err(not_finite("light", span));
        }
        Ok(Object::new(Body::Light(Arc::new(light)), span))
    }

    fn light_item(&mut self, word: Word, light: &mut Light) -> Result<bool> {
        let area = light.area.get_or_insert(NO_AREA);
        match word {
            Word::Spotlight => light.beam = Beam::Spot(Edge { radius: 30.0, falloff: 45.0, tightness: 0.0 }),
            Word::Cylinder => {
                light.beam = Beam::Cylinder(Edge { radius: 0.75, falloff: 1.0, tightness: 0.0 });
                light.parallel = true;
            }
            Word::Shadowless => light.beam = Beam::Shadowless,
            Word::Parallel => light.parallel = true,
            Word::PointAt => light.point_at = self.vector()?,
            Word::Radius | Word::Falloff | Word::Tightness => self.beam_edge(word, &mut light.beam)?,
            Word::FadeDistance => light.fade_distance = self.float()?,
            Word::FadePower => light.fade_power = self.float()?,
            Word::MediaInteraction => light.media_interaction = self.switch()?,
            Word::MediaAttenuation => light.media_attenuation = self.switch()?,
            Word::AreaLight => {
                for axis in &mut area.axes {
                    *axis = self.vector()?;
                    self.comma()?;
                }
                area.counts[0] = self.count(1..=MOST_POINTS)?;
                self.comma()?;
                area.counts[1] = self.count(1..=MOST_POINTS)?;
            }
            Word::Adaptive => area.adaptive = self.float()? as u32,
            Word::Jitter => area.jitter = self.switch()?,
            Word::Circular => area.circular = self.switch()?,
            Word::Orient => {
                area.orient = self.switch()?;
                area.circular |= area.orient;
            }
            Word::AreaIllumination => area.illumination = self.switch()?,
            Word::LooksLike => {
                let mut object = self.light_part()?;
                object.transform(&Affine::from_translation(light.position));
                object.flags |= Flags::NO_SHADOW;
                if object.texture.is_none() {
                    object.texture = Some(attach_texture(&object, texture::default_texture(self)));
                }
                light.looks_like = Some(object);
            }
            // POV-Ray reads it, and makes no use of it.
            Word::ColorMap => drop(texture::color_ramp(self)?),
            Word::ProjectedThrough => light.projected_through = Some(self.light_part()?),
            Word::Photons => self.block(|p| p.items(|p, word| p.light_photons(word, &mut light.photons)))?,
            _ => return self.apply_transform(word, |by| move_light(light, by)),
        }
        Ok(true)
    }

    /// POVAFX's words, which are not reserved, and a colour that replaces the first.
    fn light_extra(&mut self, light: &mut Light) -> Result<bool> {
        if self.take_unreserved("glow")? {
            light.glow = self.float()?;
        } else if self.take_unreserved("glow_type_a")? {
            light.glow_kind = GlowKind::A;
        } else if self.take_unreserved("glow_type_b")? {
            light.glow_kind = GlowKind::B;
        } else if self.starts_color()? {
            light.color = self.rgb()?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn beam_edge(&mut self, word: Word, beam: &mut Beam) -> Result<()> {
        let (span, value) = (self.last_span(), self.float()?);
        match (beam, word) {
            (Beam::Spot(edge) | Beam::Cylinder(edge), Word::Radius) => edge.radius = value,
            (Beam::Spot(edge) | Beam::Cylinder(edge), Word::Falloff) => edge.falloff = value,
            (Beam::Spot(edge) | Beam::Cylinder(edge), _) => edge.tightness = value,
            _ => self.warn(
                span,
                format!("`{}` has no effect unless `spotlight` or `cylinder` comes before it", word.text()),
            ),
        }
        Ok(())
    }

    fn light_part(&mut self) -> Result<Object> {
        let span = self.last_span();
        let object = self.block(|p| p.object_content(Word::Object, span))?;
        self.grow_to(self.world.height + 1)?;
        Ok(object)
    }

    fn light_photons(&mut self, word: Word, photons: &mut LightPhotons) -> Result<bool> {
        match word {
            Word::Reflection => photons.reflection = Some(self.switch()?),
            Word::Refraction => photons.refraction = Some(self.switch()?),
            Word::AreaLight => photons.area = self.switch()?,
            _ => return Ok(false),
        }
        Ok(true)
    }
}

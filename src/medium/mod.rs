//! What a ray gains and loses between surfaces: glow, fog, rainbows and participating media.

mod fog;
mod glow;
mod intervals;
mod marching;
mod rainbow;

use std::sync::Arc;

use marching::Place;

use crate::light::{Incidence, LightSource};
use crate::math::{Ray, Rgb, Vec3};
use crate::scene::settings::Model;
use crate::scene::{FogProfile, Settings};
use crate::source::Cancel;
use crate::stage::{Stage, Volumes};
use crate::term::{Label, Product, Term};
use crate::trace::{Context, Observer, PathRay, RayEvent, Silent};

/// The share of a source's light that reaches a point of a ray.
pub type Visibility<'a> = dyn Fn(&mut Context<Silent>, &LightSource, &Incidence, &PathRay, Vec3) -> Rgb + 'a;

/// Light that has reached media by way of mirrors and glass.
pub trait PhotonLight: Send + Sync + std::fmt::Debug {
    /// The light at a point, with that from each direction weighted by `phase`.
    fn scattered(&self, point: Vec3, phase: &dyn Fn(Vec3) -> f64) -> Rgb;
}

#[derive(Clone, Debug)]
pub struct Media {
    stage: Arc<Stage>,
    cancel: Cancel,
    glowing: Vec<LightSource>,
    /// The sources whose light media scatter.
    scattered: Vec<LightSource>,
    vrml97_fog: Option<fog::Vrml97>,
    /// POV-Ray's radiosity passes through its `media` unless asked not to.
    pub has_media: bool,
    pub photons: Option<Arc<dyn PhotonLight>>,
}

impl Media {
    /// `None` if rays pass the space between surfaces unchanged.
    pub fn new(
        stage: &Arc<Stage>,
        sources: &[LightSource],
        settings: &Settings,
        cancel: &Cancel,
    ) -> Option<Media> {
        let chosen = |test: fn(&LightSource) -> bool| {
            sources.iter().filter(|it| test(it)).cloned().collect::<Vec<_>>()
        };
        let (atmosphere, models, glowing) =
            (&stage.atmosphere, &settings.models, chosen(|it| it.glow.is_some()));
        let vrml97_fog = models.fog.filter(|_| models.model == Model::Vrml97).map(|kind| fog::Vrml97 {
            kind,
            range: models.fog_range,
            color: models.fog_color,
        });
        let is_empty = atmosphere.fogs.is_empty()
            && atmosphere.rainbows.is_empty()
            && atmosphere.media.is_empty()
            && glowing.is_empty()
            && vrml97_fog.is_none()
            && stage.volumes.iter().all(|volume| volume.interior.media.is_empty());
        (!is_empty && settings.picture.quality >= 9).then(|| Media {
            stage: stage.clone(),
            cancel: cancel.clone(),
            glowing,
            scattered: chosen(|it| it.media_interaction && !it.is_fill),
            vrml97_fog,
            has_media: true,
            photons: None,
        })
    }

    /// Returns the light that is added along the ray, and dims the ray's throughput for what lies at `distance`, which
    /// may be infinite. The outermost effect comes first. Without `visibility`, media scatter no light.
    #[inline(never)]
    pub fn cross<O: Observer>(
        &self,
        cx: &mut Context<O>,
        path: &mut PathRay,
        distance: f64,
        visibility: Option<&Visibility>,
    ) -> Rgb {
        let (ray, atmosphere, noise) = (path.ray, &self.stage.atmosphere, &self.stage.globals.noise);
        let mut sum = Rgb::BLACK;
        for (source, (strength, kind)) in
            self.glowing.iter().filter_map(|source| Some((source, source.glow?)))
        {
            let gathered = glow::gathered(kind, source.position, &ray, distance);
            let glow = Product::of("I", source.color).times("glow", strength).times("∫ density", gathered);
            sum += cx.term(path, Label::from(Term::Glow).of_light(source.index), glow);
        }
        if let Some(fog) = self.vrml97_fog.filter(|_| distance.is_finite()) {
            let clear = fog.transmittance(distance);
            sum += cx.term(path, Term::Fog, Product::of("c_fog", fog.color).times("1 − f", 1.0 - clear));
            dim(cx, path, Term::Fog, Rgb::splat(clear));
        }
        let (is_hollow, mut transmittance) = (self.is_hollow(&path.volumes), Rgb::WHITE);
        // POVAFX is older than `hollow`.
        for fog in atmosphere
            .fogs
            .iter()
            .filter(|fog| is_hollow || matches!(fog.profile, FogProfile::Exponential { .. }))
        {
            let clear = fog::transmittance(fog, &ray, distance, noise);
            sum += cx.term(path, Term::Fog, Product::of("c_fog", fog.color.rgb).times("1 − A", 1.0 - clear));
            transmittance *= fog::tint(&fog.color) * clear;
        }
        dim(cx, path, Term::Fog, transmittance);
        if !is_hollow {
            return sum;
        }
        // The shadow rays of every step would bury the explanation of the hit.
        let march = |cx: &mut Context<O>, path: &PathRay, place| {
            marching::media_at(self, &path.volumes, place).next()?;
            cx.unobserved(|cx| marching::cross(self, cx, path, distance, place, visibility))
        };
        let mut add = |cx: &mut Context<O>, path: &mut PathRay, term, symbol, found: Option<[Rgb; 2]>| {
            if let Some([light, transmittance]) = found {
                sum += cx.term(path, term, Product::of(symbol, light));
                dim(cx, path, term, transmittance);
            }
        };
        let outside = march(cx, path, Place::Atmosphere);
        add(cx, path, Term::Media, "∫ Q·T", outside);
        let bows = rainbow::cross(&atmosphere.rainbows, ray.direction, distance, noise, &mut cx.sampler);
        add(cx, path, Term::Rainbow, "c_bow", bows);
        let inside = march(cx, path, Place::Interiors);
        add(cx, path, Term::Media, "∫ Q·T", inside);
        sum
    }

    /// The share of light that the media of interiors leave along a shadow ray.
    #[inline(never)]
    pub fn interiors_transmittance(
        &self,
        cx: &mut Context<Silent>,
        along: (&Ray, &Volumes),
        distance: f64,
    ) -> Rgb {
        match self.is_hollow(along.1) {
            true => marching::transmittance(self, cx, along, distance, Place::Interiors),
            false => Rgb::WHITE,
        }
    }

    /// The same for fog and the atmosphere's media, which dim only a source that asks for it.
    #[inline(never)]
    pub fn atmosphere_transmittance(
        &self,
        cx: &mut Context<Silent>,
        source: &LightSource,
        (ray, volumes): (&Ray, &Volumes),
        distance: f64,
    ) -> Rgb {
        if !(source.is_dimmed_by_atmosphere() && self.is_hollow(volumes)) {
            return Rgb::WHITE;
        }
        let mut left = marching::transmittance(self, cx, (ray, volumes), distance, Place::Atmosphere);
        for fog in &self.stage.atmosphere.fogs {
            left *= fog::tint(&fog.color) * fog::transmittance(fog, ray, distance, &self.stage.globals.noise);
        }
        left
    }

    /// Whether a ray in these volumes is in a medium that scatters the light of photons.
    pub fn collects_photons(&self, volumes: &Volumes) -> bool {
        let mut media = [Place::Atmosphere, Place::Interiors]
            .into_iter()
            .flat_map(|place| marching::media_at(self, volumes, place));
        self.is_hollow(volumes)
            && media.any(|(medium, _)| medium.collects_photons && !medium.scattering.is_black())
    }

    /// Fog and media exist only where every volume around the ray is hollow.
    fn is_hollow(&self, volumes: &Volumes) -> bool {
        volumes.iter().all(|id| self.stage.volume(id).is_hollow)
    }
}

fn dim<O: Observer>(cx: &mut Context<O>, ray: &mut PathRay, by: Term, transmittance: Rgb) {
    if transmittance != Rgb::WHITE {
        ray.throughput *= transmittance;
        cx.note(ray, || RayEvent::Dimmed { by, transmittance });
    }
}

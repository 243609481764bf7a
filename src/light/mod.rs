//! Where light comes from: `light_source`s, emissive surfaces, and the environment.

mod beam;
mod environment;
mod grid;
mod source;
mod surface;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use environment::Environment;
pub use grid::Grid;
pub use source::{Incidence, LightSource};
pub use surface::{Emitter, SurfaceLights, Target};

use crate::math::{Ray, Vec2, Vec3};
use crate::scene::Settings;
use crate::source::Cancel;
use crate::stage::{Stage, SurfacePoint};

#[derive(Clone, Copy, Debug)]
pub enum Light<'a> {
    /// A point light, a spotlight or a distant light.
    Point(&'a LightSource),
    /// The same, spread over POV-Ray's `area_light`.
    Grid(&'a LightSource, &'a Grid),
    /// All the emissive surfaces. A sample chooses one of them.
    Surfaces(&'a SurfaceLights),
    Environment(&'a Environment),
}

/// A direction towards a light.
pub struct LightSample<'a> {
    pub wi: Vec3,
    /// Per unit solid angle. A light that no ray can hit, such as a point, has none.
    pub pdf: Option<f64>,
    pub emitted: Emitted<'a>,
}

/// What arrives from a sampled direction, unless something is in the way.
pub enum Emitted<'a> {
    Source(&'a LightSource, Incidence),
    /// The emission that a ray finds there.
    Surface(Target),
    Environment(&'a Environment),
}

impl<'a> Light<'a> {
    #[inline(always)]
    pub fn sample(self, from: Vec3, u: Vec2) -> Option<LightSample<'a>> {
        let of_source = |source, incidence: Incidence, pdf| LightSample {
            wi: incidence.direction,
            pdf,
            emitted: Emitted::Source(source, incidence),
        };
        Some(match self {
            Light::Point(source) => of_source(source, source.incidence(from), None),
            Light::Grid(source, grid) => {
                let incidence = grid.sample(source, from, u);
                of_source(source, incidence, grid.pdf(incidence.direction, incidence.distance))
            }
            Light::Surfaces(surfaces) => {
                let (wi, pdf, target) = surfaces.sample(from, u)?;
                LightSample { wi, pdf: Some(pdf), emitted: Emitted::Surface(target) }
            }
            Light::Environment(environment) => {
                let (wi, pdf) = environment.sample(u);
                LightSample { wi, pdf: Some(pdf), emitted: Emitted::Environment(environment) }
            }
        })
    }

    /// The density with which [`Light::sample`] gives the light that a ray from `from` finds, at `hit` if that is
    /// on a surface. It is 0 for light that only such rays can find.
    #[inline]
    pub fn pdf(self, from: Vec3, wi: Vec3, hit: Option<&SurfacePoint>) -> f64 {
        let pdf = match self {
            Light::Point(_) => None,
            Light::Grid(source, grid) => {
                grid.intersect(source, &Ray::new(from, wi), f64::INFINITY).and_then(|t| grid.pdf(wi, t))
            }
            Light::Surfaces(surfaces) => hit.and_then(|hit| surfaces.pdf(from, hit)),
            Light::Environment(environment) => Some(environment.pdf(wi)),
        };
        pdf.unwrap_or(0.0)
    }

    pub fn source(self) -> Option<&'a LightSource> {
        match self {
            Light::Point(source) | Light::Grid(source, _) => Some(source),
            _ => None,
        }
    }

    /// Whether a ray can hit it.
    pub fn has_size(self) -> bool {
        self.source().is_none_or(|source| source.grid.as_ref().is_some_and(Grid::has_size))
    }
}

/// A scene's lights.
#[derive(Debug)]
pub struct Lights {
    stage: Arc<Stage>,
    pub sources: Vec<LightSource>,
    pub environment: Environment,
    pub surfaces: SurfaceLights,
}

impl Lights {
    /// As POV-Ray has them: surfaces and the environment are seen, but are never sampled.
    pub fn new(stage: &Arc<Stage>, settings: &Settings) -> Lights {
        let sources = (0..).zip(&stage.lights).map(|(index, light)| LightSource::new(index, light, settings));
        Lights {
            stage: stage.clone(),
            sources: sources.collect(),
            environment: Environment::new(stage, settings),
            surfaces: SurfaceLights::none(stage),
        }
    }

    /// For the methods that follow all the light. Area lights get a size if `rays_agree`: if a ray from a surface is
    /// stopped and dimmed by just what stops and dims a shadow ray.
    pub fn physical(mut self, rays_agree: bool, cancel: &Cancel) -> Lights {
        self.surfaces = SurfaceLights::new(&self.stage, cancel);
        self.environment.tabulate(cancel);
        self.sources.iter_mut().filter(|_| rays_agree).for_each(LightSource::give_size);
        self
    }

    /// The sources that light a part.
    #[inline(always)]
    pub fn sources_at(&self, part: u32) -> impl Iterator<Item = &LightSource> {
        self.stage.lights_at(part).iter().map(|index| &self.sources[*index as usize])
    }

    /// Every light of a part.
    #[inline]
    pub fn at(&self, part: u32) -> impl Iterator<Item = Light<'_>> {
        self.sources_at(part).map(LightSource::as_light).chain(self.others())
    }

    pub fn all(&self) -> impl Iterator<Item = Light<'_>> {
        self.sources.iter().map(LightSource::as_light).chain(self.others())
    }

    #[inline]
    fn others(&self) -> impl Iterator<Item = Light<'_>> {
        let surfaces = (!self.surfaces.is_empty()).then_some(Light::Surfaces(&self.surfaces));
        surfaces
            .into_iter()
            .chain(self.environment.is_sampled().then_some(Light::Environment(&self.environment)))
    }
}

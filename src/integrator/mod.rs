//! The methods that turn a camera's ray into a colour, one to a file.

mod blocks;
mod cache;
mod depth;
mod drawing;
mod first_hit;
mod lighting;
mod lines;
mod notes;
mod path;
mod photon;
mod prepass;
mod radiosity;
mod stereogram;
mod stored;
mod subsurface;
mod whitted;
mod zbuffer;

pub use depth::Depths;
pub use drawing::{Drawing, heat};
pub use prepass::Setup;

use blocks::Blocks;
use cache::{Cache, Quality};
use lighting::Lighting;
use path::PathTracer;
use photon::{Caustics, GlobalMap};
use prepass::Footprint;
use radiosity::Solution;
use stored::{Indirect, Stored};
use zbuffer::ZBuffer;

use crate::math::{Rgb, Vec2};
use crate::scene::settings::{Method, Transport, View};
use crate::scene::{Globals, Integrand, Settings};
use crate::source::{Diagnostic, Result};
use crate::trace::{Context, Observer, PathRay, Radiance};
use crate::world::{Facet, Interaction, Subsurface, World};

/// A method, with whatever it worked out about the whole scene before the first pixel.
#[derive(Debug)]
pub enum Integrator {
    Whitted,
    /// The same, with what settings and the scene's blocks change.
    Varied(Lighting, Option<Box<Blocks>>),
    /// The four methods that follow all the light. They walk the same paths, and differ only in what they store.
    Global(Box<PathTracer>),
    Normals,
    AmbientOcclusion,
    /// A view of photons, cache points or patches.
    Marks(Box<Stored>, Footprint),
    Drawing(Drawing),
    Rasteriser(Box<ZBuffer>),
}

/// The method whose store a view shows, and whether the scene's own blocks fill that store.
fn store_shown(view: View, globals: &Globals) -> Option<(Method, bool)> {
    match view {
        View::Photons => Some((Method::Photon, globals.photons.is_some())),
        View::CachePoints => Some((Method::Cache, globals.radiosity.is_some())),
        View::Patches => Some((Method::Radiosity, false)),
        _ => None,
    }
}

impl Integrator {
    /// A view of what a method stores calls for that method, and a drawing for none but the simplest.
    pub fn method(settings: &Settings, globals: &Globals) -> Method {
        match (store_shown(settings.views.view, globals), settings.transport.method) {
            _ if Drawing::is_asked_for(settings) => Method::Whitted,
            (Some((_, true)), Method::Whitted) => Method::Whitted,
            (Some((method, _)), _) | (None, method) => method,
        }
    }

    /// Runs the method's whole-scene passes, and adds what it has to say about the scene to `notes`.
    pub fn prepare(setup: &Setup, notes: &mut Vec<Diagnostic>) -> Result<Integrator> {
        if let Some(drawing) = Drawing::prepare(setup) {
            return Ok(Integrator::Drawing(drawing));
        }
        let (settings, globals) = (setup.settings, &setup.world.stage.globals);
        let method = Integrator::method(settings, globals);
        notes.extend(notes::left_out(setup, method));
        let integrator = match method {
            Method::Whitted => match (Lighting::new(settings), Blocks::prepare(setup)?) {
                (lighting, None)
                    if lighting == Lighting::default() && !setup.world.materials.has_subsurface =>
                {
                    Integrator::Whitted
                }
                (lighting, blocks) => Integrator::Varied(lighting, blocks.map(Box::new)),
            },
            Method::Zbuffer => Integrator::Rasteriser(ZBuffer::prepare(setup, notes)?.into()),
            Method::Path if globals.integrand == Integrand::Normals => Integrator::Normals,
            Method::Path if globals.integrand == Integrand::AmbientOcclusion => Integrator::AmbientOcclusion,
            _ => Integrator::Global(global(setup, method, notes)?.into()),
        };
        let shown = store_shown(settings.views.view, globals);
        let mut stored = match integrator {
            Integrator::Varied(_, Some(blocks)) if shown.is_some() => blocks.stored,
            Integrator::Global(paths) if shown.is_some() => paths.stored,
            _ => return Ok(integrator),
        };
        if settings.views.view == View::Photons {
            stored.keep_photons_to_draw(setup.size[0] as usize * setup.size[1] as usize, &setup.world.cancel);
        }
        Ok(Integrator::Marks(stored.into(), setup.footprint()))
    }

    /// The light that arrives along a camera's ray, which passes `position` in the picture.
    #[inline(always)]
    pub fn trace<O: Observer>(
        &self,
        world: &World,
        cx: &mut Context<O>,
        ray: &mut PathRay,
        position: Vec2,
    ) -> Radiance {
        match self {
            Integrator::Whitted => whitted::trace(
                world,
                cx,
                ray,
                #[inline(always)]
                |cx, at| whitted::shade(world, cx, at),
            ),
            Integrator::Varied(lighting, blocks) => varied(world, cx, ray, lighting, blocks.as_deref()),
            Integrator::Global(paths) => paths.trace(world, cx, ray.clone()),
            Integrator::Normals => first_hit::normals(world, cx, ray).into(),
            Integrator::AmbientOcclusion => first_hit::ambient_occlusion(world, cx, ray).into(),
            Integrator::Marks(stored, footprint) => stored.draw(world, cx, ray, footprint).into(),
            Integrator::Drawing(drawing) => drawing.trace(world, cx, ray, position).into(),
            Integrator::Rasteriser(buffer) => buffer.trace(world, cx, ray.clone(), position),
        }
    }
}

#[inline(never)]
fn varied<O: Observer>(
    world: &World,
    cx: &mut Context<O>,
    ray: &mut PathRay,
    lighting: &Lighting,
    blocks: Option<&Blocks>,
) -> Radiance {
    let world = blocks.and_then(|blocks| blocks.with_lit_media.as_ref()).unwrap_or(world);
    whitted::trace(world, cx, ray, |cx, at| {
        let facet = || Facet::at(&world.stage, at.hit);
        let mut rest = world.materials.has_subsurface.then(|| at.bsdf.clone());
        let local = match rest.as_mut().and_then(Subsurface::take).zip(rest.as_ref()) {
            Some((under, bsdf)) => {
                lighting.shade(world, cx, Interaction { bsdf, ..at }, &facet)
                    + subsurface::light(world, cx, at, &under)
            }
            None => lighting.shade(world, cx, at, &facet),
        };
        local + blocks.map_or(Rgb::BLACK, |blocks| blocks.light(world, cx, at))
    })
}

fn global(setup: &Setup, method: Method, notes: &mut Vec<Diagnostic>) -> Result<PathTracer> {
    let choices = &setup.settings.transport;
    if method == Method::Path {
        let mut paths = PathTracer::new(choices).limited_to(setup.world.stage.globals.integrand);
        if setup.settings.mistakes.double_counting {
            paths.count_lights_twice();
        }
        paths.stored.caustics = if choices.caustics { Caustics::of_point_lights(setup)? } else { None };
        return Ok(paths);
    }
    // Taking a technique away is a lesson about path tracing. The other methods rely on them all.
    let mut paths = PathTracer::new(&Transport::default());
    paths.stored.caustics = Caustics::of_every_light(setup)?;
    paths.stored.indirect = Some(match method {
        Method::Photon => Indirect::Photons(GlobalMap::new(setup)?),
        Method::Cache => {
            let (rays, error) = (choices.cache_rays, choices.cache_error);
            let quality = Quality { rays, error, reuse: [0.02, 0.25], brightest: f64::INFINITY };
            Indirect::Cache(Cache::filled(setup, quality, &paths)?)
        }
        _ => Indirect::Patches(Solution::new(setup, &paths, notes)?),
    });
    Ok(paths)
}

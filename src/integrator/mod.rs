//! The methods that turn an eye ray into a colour, one to a file.

mod assisted;
mod cache;
mod depth;
mod drawing;
mod emitters;
mod face;
mod global;
mod lines;
mod path;
mod photon;
mod radiosity;
mod stereogram;
mod stored;
mod survey;
mod whitted;
mod zbuffer;

pub use depth::Depths;
pub use drawing::Drawing;

use assisted::Assisted;
use global::Global;
use stored::Stored;
use survey::{Footprint, Survey};
use zbuffer::ZBuffer;

use crate::scene::Settings;
use crate::scene::settings::{Method, View};
use crate::shade::{Observer, Rules, Segment, Tracer};
use crate::source::{Cancel, Diagnostic, Result};
use crate::stage::{Eye, Stage};

/// A method, with whatever it worked out about the whole scene before the first pixel.
#[derive(Debug)]
pub enum Integrator {
    Whitted,
    Assisted(Box<Assisted>),
    Global(Box<Global>),
    /// A view of photons, cache points or patches.
    Marks(Box<Stored>, Footprint),
    Drawing(Drawing),
    Rasteriser(Box<ZBuffer>),
}

/// What a method may look at while it prepares.
pub struct Setup<'a> {
    pub stage: &'a Stage,
    pub eye: &'a Eye,
    pub size: [u32; 2],
    pub settings: &'a Settings,
    pub cancel: &'a Cancel,
}

impl Integrator {
    /// Runs the method's whole-scene passes. It may change the rules by which surfaces are shaded.
    pub fn prepare(setup: &Setup, rules: &mut Rules) -> Result<Integrator> {
        if let Some(drawing) = Drawing::prepare(setup) {
            return Ok(Integrator::Drawing(drawing));
        }
        // A view of what a method stores calls for that method, unless the scene's own blocks store it.
        let (chosen, globals) = (setup.settings.transport.method, &setup.stage.globals);
        let (shown, is_in_scene) = match setup.settings.views.view {
            View::Photons => (Some(Method::Photon), globals.photons.is_some()),
            View::CachePoints => (Some(Method::Cache), globals.radiosity.is_some()),
            View::Patches => (Some(Method::Radiosity), false),
            _ => (None, false),
        };
        let integrator = match shown.filter(|_| !(is_in_scene && chosen == Method::Whitted)).unwrap_or(chosen)
        {
            Method::Whitted => Assisted::prepare(setup, rules)?
                .map_or(Integrator::Whitted, |it| Integrator::Assisted(it.into())),
            Method::Zbuffer => Integrator::Rasteriser(ZBuffer::prepare(setup, rules)?.into()),
            method => Integrator::Global(Global::prepare(setup, method, rules)?.into()),
        };
        let mut stored = match integrator {
            Integrator::Assisted(assisted) if shown.is_some() => assisted.stored,
            Integrator::Global(global) if shown.is_some() => global.stored,
            _ => return Ok(integrator),
        };
        if shown == Some(Method::Photon) {
            stored.keep_photons_to_draw(setup.size[0] as usize * setup.size[1] as usize, setup.cancel);
        }
        Ok(Integrator::Marks(stored.into(), Survey { setup, rules }.footprint()))
    }

    /// What the method has to say about the scene.
    pub fn notes(&self) -> &[Diagnostic] {
        match self {
            Integrator::Assisted(assisted) => &assisted.stored.notes,
            Integrator::Global(global) => &global.stored.notes,
            Integrator::Marks(stored, _) => &stored.notes,
            Integrator::Rasteriser(buffer) => &buffer.notes,
            _ => &[],
        }
    }

    /// Adds the light that arrives along the eye's ray to the tracer's colour.
    #[inline(always)]
    pub fn trace<O: Observer>(&self, tracer: &mut Tracer<O>, eye: Segment) {
        match self {
            Integrator::Whitted if !O::IS_WATCHING => whitted::walk(tracer, eye, |_, _, _| {}),
            _ => self.trace_apart(tracer, eye),
        }
    }

    #[inline(never)]
    fn trace_apart<O: Observer>(&self, tracer: &mut Tracer<O>, eye: Segment) {
        match self {
            Integrator::Whitted => whitted::trace(tracer, eye),
            Integrator::Assisted(assisted) => assisted.trace(tracer, eye),
            Integrator::Global(global) => global.trace(tracer, eye),
            Integrator::Marks(stored, footprint) => stored.draw(tracer, &eye, footprint),
            Integrator::Drawing(drawing) => drawing.trace(tracer, eye),
            Integrator::Rasteriser(buffer) => buffer.trace(tracer, eye),
        }
    }
}

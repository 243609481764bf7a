//! The methods that turn an eye ray into a colour, one to a file.

mod depth;
mod drawing;
mod lines;
mod stereogram;
mod whitted;
mod zbuffer;

pub use depth::Depths;
pub use drawing::Drawing;

use crate::scene::Settings;
use crate::shade::{Observer, Rules, Segment, Tracer};
use crate::source::{Cancel, Result};
use crate::stage::{Eye, Stage};

/// A method, with whatever it worked out about the whole scene before the first pixel.
#[derive(Debug)]
pub enum Integrator {
    Whitted,
    Drawing(Drawing),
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
    pub fn prepare(setup: &Setup, _rules: &mut Rules) -> Result<Integrator> {
        Ok(Drawing::prepare(setup).map_or(Integrator::Whitted, Integrator::Drawing))
    }

    /// The samples that each pixel takes, for a method that converges pass by pass.
    pub fn progressive_samples(&self) -> Option<u32> {
        None
    }

    /// Adds the light that arrives along the eye's ray to the tracer's colour.
    #[inline]
    pub fn trace<O: Observer>(&self, tracer: &mut Tracer<O>, eye: Segment) {
        match self {
            Integrator::Whitted => whitted::trace(tracer, eye),
            Integrator::Drawing(drawing) => drawing.trace(tracer, eye),
        }
    }
}

//! What the integrators tell whoever is watching.

use serde::Serialize;

use super::{Anaglyph, PathRay};
use crate::light::Incidence;
use crate::material::{Material, ShadingPoint};
use crate::math::{Rgb, Vec2, Vec3};
use crate::stage::SurfacePoint;
use crate::term::{Factor, Label, Ledger, Term};

pub trait Observer {
    const IS_WATCHING: bool;
    type Ledger: Ledger;

    /// The event is made only if someone is watching.
    fn note(&mut self, event: impl FnOnce() -> Event);

    /// A number that no other ray has. The camera's is 0.
    fn new_ray(&mut self) -> u32;
}

/// Watches nothing and costs nothing.
pub struct Silent;

impl Observer for Silent {
    const IS_WATCHING: bool = false;
    type Ledger = ();

    #[inline(always)]
    fn note(&mut self, _: impl FnOnce() -> Event) {}

    #[inline(always)]
    fn new_ray(&mut self) -> u32 {
        0
    }
}

/// Why a ray was not traced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stop {
    Depth,
    Weight,
}

#[derive(Clone, Debug)]
pub enum Event {
    /// A camera's ray is about to leave through this point of the picture.
    Sample {
        key: [u32; 2],
        position: Vec2,
    },
    /// The sample with this key counts this much more towards the pixel.
    Weight {
        key: [u32; 2],
        weight: f64,
    },
    /// The rays from here to the end of the sample are one eye's, and seen through this.
    Anaglyph(Anaglyph),
    Spawned {
        ray: PathRay,
        parent: Option<u32>,
        stop: Option<Stop>,
    },
    /// About the ray with this number.
    OfRay(u32, RayEvent),
    /// The terms from here to the matching `Unfold` count only through one `Reflection` term.
    Fold,
    Unfold,
}

#[derive(Clone, Debug)]
pub enum RayEvent {
    Hit(SurfacePoint),
    Layer {
        material: Box<Material>,
        at: ShadingPoint,
        share: Rgb,
    },
    /// The surface is clear, with this ratio of indices n₁ / n₂.
    Boundary {
        ratio: f64,
    },
    Light {
        light: u32,
        incidence: Incidence,
    },
    /// With the part that dimmed it first, and how far away that is.
    Shadow {
        light: u32,
        target: Vec3,
        transmittance: Rgb,
        occluder: Option<(u32, f64)>,
    },
    /// The sample gains `gain`, which is `throughput · value` unless a view paints it.
    Term {
        label: Label,
        factors: Vec<Factor>,
        value: Rgb,
        throughput: Rgb,
        gain: Rgb,
    },
    /// What lies further along the ray is multiplied by this.
    Dimmed {
        by: Term,
        transmittance: Rgb,
    },
    /// A named number that explains a choice at the hit, such as a density.
    Figure {
        name: &'static str,
        value: Rgb,
    },
}

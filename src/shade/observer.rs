//! What the shading code tells whoever is watching.

use std::sync::Arc;

use serde::Serialize;

use super::light::Incidence;
use super::{Factor, Ledger, Segment};
use crate::math::{Rgb, Rgbft, Vec2, Vec3};
use crate::scene::Finish;
use crate::stage::Spot;

pub trait Observer {
    const IS_WATCHING: bool;
    type Ledger: Ledger;

    /// The event is made only if someone is watching.
    fn note(&mut self, event: impl FnOnce() -> Event);
}

/// Watches nothing and costs nothing.
pub struct Silent;

impl Observer for Silent {
    const IS_WATCHING: bool = false;
    type Ledger = ();

    #[inline(always)]
    fn note(&mut self, _: impl FnOnce() -> Event) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Term {
    Ambient,
    Emission,
    Diffuse,
    /// Phong's highlight, around the mirror direction.
    Phong,
    /// A highlight around the half vector.
    Specular,
    /// Light that came by way of other diffuse surfaces.
    Indirect,
    /// Light that mirrors or glass focused.
    Caustic,
    /// A whole mirror ray, raised to a power.
    Reflection,
    Background,
    Fog,
    Glow,
    Rainbow,
    Media,
    /// Not light: a normal, a depth, a count or an edge, as a colour.
    Drawing,
}

/// Why a ray was not traced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stop {
    Depth,
    Weight,
    /// Total internal reflection took this mirror ray's place.
    Replaced,
    /// A path goes on along one ray at most, and chance chose otherwise.
    Chance,
}

/// Events come in the order of the work. `Light`, `Shadow` and `Term` belong to the last `Layer` of the ray
/// that was last `Followed`, if it has one.
#[derive(Clone, Debug)]
pub enum Event {
    /// An eye ray is about to leave through this point of the picture.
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
    Glass(super::Glass),
    Spawned {
        segment: Segment,
        parent: Option<u32>,
        stop: Option<Stop>,
    },
    /// A queued ray will not be traced after all.
    Withdrawn {
        ray: u32,
        stop: Stop,
    },
    Followed {
        ray: u32,
        spot: Option<Spot>,
    },
    Layer {
        pigment: Rgbft,
        opacity: f64,
        normal: Vec3,
        finish: Arc<Finish>,
        ior: f64,
        share: Rgb,
    },
    /// The ray meets another medium, with this ratio of indices n₁ / n₂.
    Boundary {
        ratio: f64,
        is_total_reflection: bool,
    },
    Light {
        lamp: u32,
        incidence: Incidence,
    },
    /// With the part that dimmed it first, and how far away that is.
    Shadow {
        lamp: u32,
        target: Vec3,
        through: Rgb,
        blocker: Option<(u32, f64)>,
    },
    /// The sample gains `throughput · value`.
    Term {
        term: Term,
        lamp: Option<u32>,
        factors: Vec<Factor>,
        value: Rgb,
        throughput: Rgb,
    },
    /// What lies further along the ray is multiplied by this.
    Dimmed {
        by: Term,
        through: Rgb,
    },
    /// The terms from here to the matching `Unfold` count only through one `Reflection` term of this ray.
    Fold,
    Unfold {
        ray: u32,
    },
    /// A named number that explains a choice at this ray's hit, such as a density.
    Figure {
        name: &'static str,
        value: Rgb,
    },
}

//! The terms of the lighting equation, each a product of named factors.
//!
//! The picture takes a product's value and the inspector its factors, so the two cannot disagree.

mod product;

use serde::Serialize;

pub use product::{Factor, Ledger, Product};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Term {
    Ambient,
    Emission,
    Diffuse,
    /// Diffuse light that entered the surface somewhere else.
    Subsurface,
    /// Phong's highlight, around the mirror direction.
    Phong,
    /// A highlight around the half vector.
    Specular,
    /// All that a user's BRDF reflects.
    Brdf,
    /// Light that came by way of other diffuse surfaces.
    Indirect,
    /// Light that came by way of mirrors or glass, from the caustic photon map.
    Caustic,
    /// A whole mirror ray, raised to a power.
    Reflection,
    Background,
    Fog,
    Glow,
    Rainbow,
    Media,
    /// Not light: a normal, a depth or a count, as a colour.
    Drawing,
}

/// A term, with the texture layer and the light source that it belongs to.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub term: Term,
    pub layer: Option<usize>,
    pub light: Option<u32>,
}

impl From<Term> for Label {
    #[inline(always)]
    fn from(term: Term) -> Label {
        Label { term, layer: None, light: None }
    }
}

impl Term {
    #[inline(always)]
    pub fn of_layer(self, layer: usize) -> Label {
        Label { layer: Some(layer), ..self.into() }
    }
}

impl Label {
    #[inline(always)]
    pub fn of_light(self, light: impl Into<Option<u32>>) -> Label {
        Label { light: light.into(), ..self }
    }
}

//! VRML97's lighting equation. Each light adds att · spot · colour · (ambient + diffuse + specular):
//!
//! ambient  = light's ambientIntensity · diffuseColor · material's ambientIntensity
//! diffuse  = diffuseColor · (N·L)
//! specular = specularColor · (N·H)^(128 · shininess)
//!
//! The last two are Lambert's and Blinn's lobes. diffuseColor is the pigment times `diffuse`, and the material's
//! ambientIntensity is `ambient` / `diffuse`.

use super::Layer;
use crate::term::{Ledger, Product};

/// Shininess is at most 1.
pub(super) const MOST_EXPONENT: f64 = 128.0;

/// Ambient light belongs to each light, and nothing shadows it.
pub fn ambient<L: Ledger>(layer: &Layer, light_ambient: f64) -> Product<L> {
    let (body, finish) = (layer.at.body(), &layer.material.finish);
    let body = match finish.diffuse {
        0.0 => body.tint("k_a", finish.ambient),
        written => body.times("k_d", layer.material.diffuse).tint("a_material", finish.ambient / written),
    };
    body.times("a_light", light_ambient).tint_unless_one("share", layer.share)
}

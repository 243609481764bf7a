//! VRML97's lighting equation. Each light adds att · spot · colour · (ambient + diffuse + specular):
//!
//! ambient  = light's ambientIntensity · diffuseColor · material's ambientIntensity
//! diffuse  = diffuseColor · (N·L)
//! specular = specularColor · (N·H)^(128 · shininess)
//!
//! diffuseColor is the pigment times `diffuse`, and the material's ambientIntensity is `ambient` / `diffuse`.

use super::{Directions, Gloss, Material};
use crate::math::{Vec3, acos, exp, max, min, saturate};
use crate::scene::Beam;
use crate::scene::settings::{FogType, Model, Models};
use crate::shade::light::Incidence;
use crate::shade::{Ledger, Product};
use crate::stage::Lamp;

/// Ambient light belongs to each lamp, and nothing shadows it.
pub fn ambient<L: Ledger>(material: &Material, models: &Models) -> Product<L> {
    let finish = material.finish;
    let body = match finish.diffuse {
        0.0 => material.body().tint("k_a", finish.ambient),
        written => {
            material.body().times("k_d", material.diffuse).tint("a_material", finish.ambient / written)
        }
    };
    body.times("a_light", models.light_ambient)
}

/// Shininess is at most 1, so the exponent is at most 128.
pub fn highlight<L: Ledger>(gloss: &Gloss, at: &Directions) -> Product<L> {
    gloss.base().power("N·H", at.n_dot_h(), min(gloss.exponent, 128.0))
}

/// f, the share of a surface's colour that the fog leaves at this distance. The background is never fogged.
pub fn clearness(models: &Models, distance: f64) -> Option<f64> {
    let fog = models.fog.filter(|_| models.model == Model::Vrml97 && distance.is_finite())?;
    let left = models.fog_range - distance;
    Some(match fog {
        _ if left <= 0.0 => 0.0,
        FogType::Linear => left / models.fog_range,
        FogType::Exponential => exp(-distance / left),
    })
}

/// att = 1 / max(c₁ + c₂ d + c₃ d², 1), and a spotlight falls linearly with the angle from beamWidth to cutOff.
pub fn incidence(lamp: &Lamp, mut incidence: Incidence, point: Vec3, models: &Models) -> Incidence {
    if let Some(attenuation) = models.attenuation.filter(|_| !lamp.light.parallel) {
        let ([c1, c2, c3], d) = (attenuation.to_array(), incidence.distance);
        incidence.fade = 1.0 / max(c1 + c2 * d + c3 * d * d, 1.0);
    }
    if let Beam::Spot(edge) = lamp.light.beam {
        let angle =
            acos((point - lamp.light.position).normalize().dot(lamp.axis).clamp(-1.0, 1.0)).to_degrees();
        incidence.beam = saturate((edge.falloff - angle) / max(edge.falloff - edge.radius, f64::EPSILON));
    }
    incidence
}

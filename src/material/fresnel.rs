//! F, the share of light that a smooth surface reflects. It grows to 1 at grazing angles.

use super::conductor;
use super::lobe::ShadingPoint;
use super::metallic_roughness::MetallicRoughness;
use crate::math::{Rgb, min, powi, saturate, square};

#[derive(Clone, Copy, Debug)]
pub enum Fresnel {
    /// Schlick's approximation: F0 + (1 − F0)(1 − cos θ)⁵.
    Schlick(HeadOn),
    /// Fresnel's equations, for the index that gives this F0.
    Exact(HeadOn),
    /// Fresnel's equations, for the indices on the two sides of the surface.
    Dielectric,
    /// The same for a clear coat with this index.
    Coat(f64),
    Conductor {
        eta: Rgb,
        k: Rgb,
        /// The pigment multiplies it.
        is_tinted: bool,
    },
}

/// F0, the reflectance head-on.
#[derive(Clone, Copy, Debug)]
pub enum HeadOn {
    Given(Rgb),
    /// ((ior − 1) / (ior + 1))², or 0.04 without an `ior`; the pigment as far as the finish is metallic.
    OfSurface {
        metallic: f64,
    },
    Mixed(MetallicRoughness),
}

impl HeadOn {
    pub fn at(self, at: &ShadingPoint) -> Rgb {
        match self {
            HeadOn::Given(f0) => f0,
            HeadOn::Mixed(material) => material.head_on(at),
            HeadOn::OfSurface { metallic } => {
                let f0 = if at.ior == 1.0 { 0.04 } else { square((at.ior - 1.0) / (at.ior + 1.0)) };
                Rgb::splat(f0).lerp(at.pigment.rgb, metallic)
            }
        }
    }
}

impl Fresnel {
    pub fn reflectance(self, at: &ShadingPoint, cos_theta: f64) -> Rgb {
        let cosine = saturate(cos_theta);
        match self {
            Fresnel::Schlick(f0) => f0.at(at).lerp(Rgb::WHITE, powi(1.0 - cosine, 5)),
            Fresnel::Exact(f0) => f0.at(at).map(|f0| dielectric_reflectance(cosine, index_for(f0))),
            Fresnel::Dielectric => Rgb::splat(dielectric_reflectance(cosine, at.eta)),
            Fresnel::Coat(eta) => Rgb::splat(dielectric_reflectance(cosine, eta)),
            Fresnel::Conductor { eta, k, is_tinted } => {
                conductor::reflectance(cosine, eta, k) * if is_tinted { at.pigment.rgb } else { Rgb::WHITE }
            }
        }
    }

    /// Under even light, Schlick's form has the mean F0 + (1 − F0) / 21.
    pub fn mean(self, at: &ShadingPoint) -> Rgb {
        self.reflectance(at, 1.0).lerp(Rgb::WHITE, 1.0 / 21.0)
    }
}

/// For unpolarised light, the cosine c and the relative index η = n₂ / n₁:
/// ½((g − c)/(g + c))² · (1 + ((c(g + c) − 1)/(c(g − c) + 1))²), with g = √(η² + c² − 1).
pub fn dielectric_reflectance(c: f64, eta: f64) -> f64 {
    let radicand = eta * eta + c * c - 1.0;
    if radicand <= 0.0 {
        return 1.0;
    }
    let g = radicand.sqrt();
    saturate(0.5 * square((g - c) / (g + c)) * (1.0 + square((c * (g + c) - 1.0) / (c * (g - c) + 1.0))))
}

/// Inverts F0 = ((η − 1) / (η + 1))².
fn index_for(f0: f64) -> f64 {
    let root = min(f0, 0.9999).sqrt();
    (1.0 + root) / (1.0 - root)
}

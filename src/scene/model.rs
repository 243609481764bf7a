//! The reflection model that a finish names: `finish { model ggx alpha 0.2 }`.

use std::sync::Arc;

use super::settings::Model;
use crate::field::Pigment;
use crate::math::Rgb;
use crate::shader::Shader;

#[derive(Clone, Debug, PartialEq)]
pub struct OwnModel {
    pub kind: ModelKind,
    pub parameters: Parameters,
    pub roughness_map: Option<RoughnessMap>,
}

/// Its green multiplies the roughness, which is √α, and its blue how metallic the surface is.
#[derive(Clone, Debug)]
pub struct RoughnessMap(pub Arc<Pigment>);

impl PartialEq for RoughnessMap {
    fn eq(&self, other: &RoughnessMap) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ModelKind {
    /// A diffuse term and a highlight, as the `model` setting gives them.
    Illumination(Model),
    Substance(Substance),
    /// From a `.brdf` file.
    Shader(Shader),
}

/// A model that gives the mirror and the refraction too, by Fresnel's equations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Substance {
    Conductor,
    Dielectric,
    Plastic,
    MetallicRoughness,
}

/// What is left out comes from the rest of the finish.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Parameters {
    /// The microfacets' roughness, and Ward's across the grain.
    pub alpha: Option<f64>,
    pub alpha_y: Option<f64>,
    pub exponent: Option<f64>,
    pub is_normalized: bool,
    /// In degrees.
    pub sigma: Option<f64>,
    pub f0: Option<Rgb>,
    /// The index of refraction, η + ik.
    pub eta: Option<Rgb>,
    pub k: Option<Rgb>,
    pub distribution: Distribution,
    /// The pigment multiplies the reflectance that a conductor's η and k give.
    pub is_tinted: bool,
    /// Light that a plastic's coat mirrors back is tinted by the base again.
    pub is_nonlinear: bool,
}

/// How the normals of microfacets are spread.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Distribution {
    #[default]
    Ggx,
    Beckmann,
}

/// η and k for red, green and blue.
pub const METALS: [(&str, Rgb, Rgb); 4] = [
    ("gold", Rgb::new(0.143, 0.375, 1.442), Rgb::new(3.983, 2.386, 1.603)),
    ("copper", Rgb::new(0.200, 0.924, 1.102), Rgb::new(3.913, 2.453, 2.142)),
    ("aluminium", Rgb::new(1.657, 0.880, 0.521), Rgb::new(9.224, 6.270, 4.837)),
    ("silver", Rgb::new(0.155, 0.117, 0.138), Rgb::new(4.828, 3.122, 2.147)),
];

impl OwnModel {
    pub fn new(kind: ModelKind, parameters: Parameters) -> Box<OwnModel> {
        Box::new(OwnModel { kind, parameters, roughness_map: None })
    }

    pub fn model(&self) -> Model {
        if let ModelKind::Illumination(model) = self.kind { model } else { Model::AsWritten }
    }

    pub fn shader(&self) -> Option<&Shader> {
        if let ModelKind::Shader(shader) = &self.kind { Some(shader) } else { None }
    }

    pub fn substance(&self) -> Option<Substance> {
        if let ModelKind::Substance(substance) = self.kind { Some(substance) } else { None }
    }
}

impl Parameters {
    /// η as one number. Without it, that of glass.
    pub fn index(&self) -> f64 {
        self.eta.map_or(1.5, Rgb::max_channel)
    }
}

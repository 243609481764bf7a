//! Values that vary through space: noise, patterns, pigments, perturbed normals and user functions.

use crate::math::{Affine, Mat3, Rgb, Rgbft, Vec2, Vec3};

/// Geometry for the `object` pattern, which `stage` supplies.
pub trait Contains: Send + Sync + std::fmt::Debug {
    fn contains(&self, point: Vec3) -> bool;
}

/// The scene-wide choices that patterns depend on.
#[derive(Clone, Debug, Default)]
pub struct NoiseSettings {}

/// Where a field is evaluated.
#[derive(Clone, Copy, Debug)]
pub struct Probe<'a> {
    /// In the space of the field that is asked.
    pub point: Vec3,
    /// The linear part of the map from world space to that space, by which bumps are stretched.
    pub frame: Mat3,
    pub contact: Option<&'a Contact>,
    pub noise: &'a NoiseSettings,
}

/// The hit that a texture is evaluated for, in world space.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub point: Vec3,
    /// Faces the ray.
    pub normal: Vec3,
    pub direction: Vec3,
    pub uv: Vec2,
}

impl<'a> Probe<'a> {
    pub fn new(point: Vec3, contact: Option<&'a Contact>, noise: &'a NoiseSettings) -> Probe<'a> {
        Probe { point, frame: Mat3::IDENTITY, contact, noise }
    }

    /// The same place, seen from a space further in.
    pub fn moved(&self, to_local: &Affine) -> Probe<'a> {
        Probe { point: to_local.transform_point3(self.point), frame: to_local.matrix3 * self.frame, ..*self }
    }
}

/// A colour at every point. Media densities and the sky are pigments too.
#[derive(Clone, Debug, Default)]
pub struct Pigment {
    color: Rgbft,
    pub quick_color: Option<Rgb>,
}

impl Pigment {
    pub fn plain(color: Rgbft) -> Pigment {
        Pigment { color, quick_color: None }
    }

    /// The colour, if it is the same everywhere.
    pub fn as_plain(&self) -> Option<Rgbft> {
        Some(self.color)
    }

    pub fn at(&self, _probe: &Probe) -> Rgbft {
        self.color
    }

    /// Whether it lets no light through anywhere.
    pub fn is_opaque(&self) -> bool {
        self.color.is_opaque()
    }

    /// Moves the pattern.
    pub fn transform(&mut self, _by: &Affine) {}
}

/// Tilts normals to feign bumps.
#[derive(Clone, Debug)]
pub struct Normal {}

impl Normal {
    /// Takes and returns a unit normal in world space.
    pub fn perturb(&self, normal: Vec3, _probe: &Probe) -> Vec3 {
        normal
    }
}

/// Scalar turbulence, for fog and iridescence.
#[derive(Clone, Copy, Debug)]
pub struct Turbulence {
    pub octaves: u32,
    pub omega: f64,
    pub lambda: f64,
}

impl Default for Turbulence {
    fn default() -> Turbulence {
        Turbulence { octaves: 6, omega: 0.5, lambda: 2.0 }
    }
}

impl Turbulence {
    pub fn scalar(&self, _point: Vec3, _noise: &NoiseSettings) -> f64 {
        1.0
    }
}

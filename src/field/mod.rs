//! Values that vary through space: noise, patterns, pigments, perturbed normals and user functions.

mod blending;
mod bump_map;
pub mod function;
mod image_map;
mod map;
pub mod noise;
mod normal;
pub mod pattern;
mod pigment;
mod warp;
mod wave;

pub use blending::Blending;
pub use bump_map::BumpMap;
pub use function::Function;
pub use image_map::{ImageMap, Interpolation, Projection, Reading, Wrap};
pub use map::{MOST_COST, Map, Member, nested_cost};
pub use noise::{Generator, NoiseSettings, Turbulence};
pub use normal::{Normal, Relief};
pub use pattern::Pattern;
pub use pigment::{Palette, Pigment};
pub use warp::{BlackHole, Unwrapping, Warp};
pub use wave::{Wave, Waveform};

use crate::math::{Mat3, Rgb, Vec2, Vec3};

/// Geometry for the `object` pattern, which `stage` supplies.
pub trait Contains: Send + Sync + std::fmt::Debug {
    fn contains(&self, point: Vec3) -> bool;
}

/// Where a field is evaluated.
#[derive(Clone, Copy, Debug)]
pub struct Probe<'a> {
    /// In the space of the field that is asked.
    pub point: Vec3,
    /// The linear part of the map from world space to that space, by which bumps are stretched. `None` is the
    /// identity.
    pub frame: Option<&'a Mat3>,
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
    /// ∂p/∂u and ∂p/∂v, or zero where the shape gives none.
    pub tangents: [Vec3; 2],
    /// Blended from the corners of a mesh's face.
    pub vertex_color: Option<Rgb>,
}

impl<'a> Probe<'a> {
    #[inline]
    pub fn new(point: Vec3, contact: Option<&'a Contact>, noise: &'a NoiseSettings) -> Probe<'a> {
        Probe { point, frame: None, contact, noise }
    }

    /// The point (u, v, 0) of the hit.
    pub fn uv_point(&self) -> Vec3 {
        self.contact.map_or(self.point, |contact| contact.uv.extend(0.0))
    }
}

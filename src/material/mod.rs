//! How surfaces scatter light.
//!
//! A [`Material`] is a finish, compiled. At a hit, the materials of a texture's layers give a [`Bsdf`], which is
//! a sum of lobes. Each kind of lobe is one file with its formula, and implements [`Bxdf`].

mod beckmann;
mod blinn_phong;
mod bsdf;
mod compile;
mod conductor;
mod cook_torrance;
mod dielectric;
mod dipole;
mod fresnel;
mod ggx;
mod lambert;
mod layered;
mod lobe;
mod metallic_roughness;
mod mistakes;
mod oren_nayar;
mod phong;
mod plastic;
mod povray;
mod program;
mod quality;
mod spectrum;
mod specular;
#[cfg(test)]
mod tests;
pub mod vrml97;
mod ward;
mod wrappers;

use std::sync::Arc;

pub use bsdf::{Bsdf, BsdfSample, Layer, RayKind};
pub use compile::Convention;
pub use dipole::Dipole;
pub use fresnel::dielectric_reflectance;
pub use layered::Materials;
pub use lobe::{Bxdf, Lobe, Place, ShadingPoint};
pub use program::Program;
pub use spectrum::Band;

use crate::field::Pigment;
use crate::math::{Rgb, Rgbft};
use crate::scene::Finish;

#[derive(Clone, Debug)]
pub struct Material {
    pub finish: Arc<Finish>,
    /// The lobes that spread light over directions. The first `diffuse_lobes` of them are diffuse reflection.
    pub lobes: Box<[Lobe]>,
    diffuse_lobes: usize,
    /// Some lobe passes light from behind.
    pub is_lit_behind: bool,
    /// Its lobes never add up to more than the light that arrives, or are a user's, which must show as they are.
    is_never_scaled: bool,
    /// The user's BRDF that its lobes run.
    pub program: Option<Program>,
    /// k_d, from the finish or a setting.
    pub diffuse: f64,
    /// If its diffuse light passes under the surface: the distance between two scatterings there.
    pub mean_path: Option<Rgb>,
    /// k_a and I_a.
    ambient: Option<[Rgb; 2]>,
    pub emission: Rgb,
    pub mirror: Option<specular::Mirror>,
    refraction: Option<specular::Refraction>,
    /// Tilts the normal of mirror and refracted rays at random.
    blur: Option<specular::Blur>,
    transparency: Transparency,
    index: RelativeIndex,
    /// How far Fresnel's reflectance keeps ambient and emitted light in.
    fresnel: f64,
    film: Option<povray::ThinFilm>,
    /// Its green multiplies the roughness, and its blue how metallic the surface is.
    roughness_map: Option<Arc<Pigment>>,
    has_grain: bool,
    uses_quick_color: bool,
    has_bumps: bool,
}

/// What decides how much light passes straight into the surface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Transparency {
    /// The pigment's `filter` and `transmit`.
    Pigment,
    /// All that the mirror leaves, tinted by the pigment.
    Glass,
    /// None, since a lobe transmits it.
    RoughGlass,
    Opaque,
}

/// How a material finds η, the index of refraction beyond the surface over that before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RelativeIndex {
    Unused,
    Physical,
    Povray,
}

impl Material {
    /// Whether it has a mirror, or refracts to one direction on an object that `bends` light.
    pub fn has_delta_lobe(&self, bends: bool) -> bool {
        self.mirror.as_ref().is_some_and(|mirror| !mirror.is_black())
            || bends && self.transparency == Transparency::Pigment
    }

    /// Whitted's method follows no rough lobe, so a rough substance has a mirror there that stands for the same light.
    pub fn has_stand_in_mirror(&self) -> bool {
        matches!(self.mirror, Some(specular::Mirror::Fresnel(_))) && self.lobes.len() > self.diffuse_lobes
    }

    /// A pigment's colour, with the transparency that this material gives it.
    #[inline(always)]
    pub fn filter(&self, pigment: Rgbft) -> Rgbft {
        match self.transparency {
            Transparency::Pigment => pigment,
            Transparency::Opaque => Rgbft::opaque(pigment.rgb),
            _ => Rgbft { rgb: pigment.rgb, filter: 1.0, transmit: 0.0 },
        }
    }
}

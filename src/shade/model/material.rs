//! A layer's finish, as the parameters of the models.

use crate::math::{Rgb, atan, max, square};
use crate::scene::Finish;
use crate::scene::settings::{FresnelForm, MicrofacetFactor, Model, Models};
use crate::shade::{Ledger, Product};

#[derive(Clone, Copy, Debug)]
pub struct Material<'a> {
    pub pigment: Rgb,
    pub opacity: f64,
    /// The finish's, unless a setting replaces it.
    pub diffuse: f64,
    pub finish: &'a Finish,
    pub ior: f64,
}

/// The highlight of the models that are not POV-Ray's own. A setting replaces any one of these.
#[derive(Clone, Copy, Debug)]
pub struct Gloss {
    /// `phong` + `specular`. The physical models take their strength from `f0`, so for them it is 1 or 0.
    pub strength: f64,
    /// White, or the pigment as far as the finish is `metallic`.
    pub color: Rgb,
    /// Blinn's is 1 / `roughness`, or 4 · `phong_size` if `phong` is the stronger. Phong's is a quarter of it.
    pub exponent: f64,
    /// √(2 / (Blinn's exponent + 2)), along and across the grain.
    pub roughness: [f64; 2],
    /// Oren and Nayar's σ in radians: the angle whose tangent is the roughness.
    pub sigma: f64,
    /// ((ior − 1) / (ior + 1))², or 0.04 without an `ior`; the pigment as far as the finish is `metallic`.
    pub f0: Rgb,
    pub is_normalized: bool,
    pub fresnel: FresnelForm,
    pub only: Option<MicrofacetFactor>,
}

impl<'a> Material<'a> {
    #[inline(always)]
    pub fn new(pigment: Rgb, opacity: f64, finish: &'a Finish, ior: f64, models: &Models) -> Material<'a> {
        Material { pigment, opacity, diffuse: models.diffuse.unwrap_or(finish.diffuse), finish, ior }
    }

    /// The opacity α times the pigment's colour c.
    #[inline(always)]
    pub fn body<L: Ledger>(&self) -> Product<L> {
        Product::one().times_unless_one("α", self.opacity).tint("c", self.pigment)
    }

    /// As written, no lamp makes a difference to it.
    #[inline(always)]
    pub fn is_unlit(&self) -> bool {
        let finish = self.finish;
        (self.opacity == 0.0 || self.diffuse == 0.0 && finish.diffuse_back == 0.0)
            && finish.phong == 0.0
            && finish.specular == 0.0
    }
}

impl Gloss {
    pub fn of(material: &Material, models: &Models) -> Gloss {
        let finish = material.finish;
        let blinn =
            if finish.phong > finish.specular { 4.0 * finish.phong_size } else { finish.specular_exponent };
        let roughness = models.roughness.unwrap_or_else(|| max((2.0 / (blinn + 2.0)).sqrt(), 0.01));
        let written = finish.phong + finish.specular;
        let strength = match models.model {
            Model::Lambert | Model::OrenNayar => 0.0,
            Model::CookTorrance | Model::Ggx | Model::Ward => {
                models.specular.unwrap_or(if written > 0.0 { 1.0 } else { 0.0 })
            }
            _ => models.specular.unwrap_or(written),
        };
        let head_on =
            if material.ior == 1.0 { 0.04 } else { square((material.ior - 1.0) / (material.ior + 1.0)) };
        Gloss {
            strength,
            color: models.specular_color.unwrap_or(Rgb::WHITE.lerp(material.pigment, finish.metallic)),
            exponent: models.exponent.unwrap_or(if models.model == Model::Phong {
                blinn / 4.0
            } else {
                blinn
            }),
            roughness: [roughness, models.roughness_y.unwrap_or(roughness)],
            sigma: models.sigma.map_or_else(|| atan(roughness), f64::to_radians),
            f0: models.f0.unwrap_or(Rgb::splat(head_on).lerp(material.pigment, finish.metallic)),
            is_normalized: models.normalized,
            fresnel: models.fresnel,
            only: models.factor,
        }
    }

    /// The highlight's strength and colour.
    pub fn base<L: Ledger>(&self) -> Product<L> {
        Product::one().times("k_s", self.strength).tint_unless_one("M", self.color)
    }
}

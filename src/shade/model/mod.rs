//! Illumination models, one to a file.
//!
//! Each gives the factor from a lamp's colour to the light that goes to the eye. For a reflectance function
//! f that is π · f · (N·L): a lamp of colour 1 makes a white matte surface that faces it 1, as in POV-Ray.

pub mod as_written;
mod blinn_phong;
mod cook_torrance;
mod ggx;
mod lambert;
mod lobe;
mod material;
mod microfacet;
mod oren_nayar;
mod phong;
pub mod vrml97;
mod ward;

pub use lobe::Lobe;
pub use material::{Gloss, Material};

use super::{Ledger, Product, Term};
use crate::math::{Rgb, Vec3, max, reflect as mirror};
use crate::scene::settings::{Model, Models};

/// Unit vectors: the normal N, L to the light and V to the eye.
#[derive(Clone, Copy, Debug)]
pub struct Directions {
    pub normal: Vec3,
    pub light: Vec3,
    pub view: Vec3,
}

impl Directions {
    #[inline(always)]
    pub fn n_dot_l(&self) -> f64 {
        self.normal.dot(self.light)
    }

    #[inline(always)]
    pub fn n_dot_v(&self) -> f64 {
        self.normal.dot(self.view)
    }

    /// H, halfway between L and V.
    #[inline(always)]
    pub fn half(&self) -> Vec3 {
        (self.light + self.view).normalize_or(self.normal)
    }

    #[inline(always)]
    pub fn n_dot_h(&self) -> f64 {
        max(self.normal.dot(self.half()), 0.0)
    }

    /// R is L mirrored about N.
    #[inline(always)]
    pub fn r_dot_v(&self) -> f64 {
        max(mirror(-self.light, self.normal).dot(self.view), 0.0)
    }
}

/// Hands each term of the chosen model to `add`.
#[inline(always)]
pub fn reflect<L: Ledger>(
    models: &Models,
    material: &Material,
    at: &Directions,
    has_highlights: bool,
    mut add: impl FnMut(Term, Product<L>),
) {
    match models.model {
        Model::AsWritten => as_written::reflect(material, at, has_highlights, &mut add),
        _ => reflect_by_textbook(models, material, at, has_highlights, &mut add),
    }
}

#[inline(never)]
fn reflect_by_textbook<L: Ledger>(
    models: &Models,
    material: &Material,
    at: &Directions,
    has_highlights: bool,
    add: &mut dyn FnMut(Term, Product<L>),
) {
    let gloss = &Gloss::of(material, models);
    if models.factor.is_none() {
        let is_rough = models.model == Model::OrenNayar;
        add(
            Term::Diffuse,
            if is_rough { oren_nayar::diffuse(material, gloss, at) } else { lambert::diffuse(material, at) },
        );
    }
    if !has_highlights || gloss.strength == 0.0 || at.n_dot_l() <= 0.0 {
        return;
    }
    let faces_eye = at.n_dot_v() > 0.0;
    match models.model {
        Model::Phong => add(Term::Phong, phong::highlight(gloss, at)),
        Model::BlinnPhong => add(Term::Specular, blinn_phong::highlight(gloss, at)),
        Model::Vrml97 => add(Term::Specular, vrml97::highlight(gloss, at)),
        Model::CookTorrance if faces_eye => add(Term::Specular, cook_torrance::highlight(gloss, at)),
        Model::Ggx if faces_eye => add(Term::Specular, ggx::highlight(gloss, at)),
        Model::Ward if faces_eye => add(Term::Specular, ward::highlight(gloss, at)),
        _ => {}
    }
}

/// The sum of the model's terms: π · f · (N·L).
pub fn response(models: &Models, material: &Material, at: &Directions) -> Rgb {
    let mut sum = Rgb::BLACK;
    reflect::<()>(models, material, at, true, |_, product| sum += product.value());
    sum
}

#[cfg(test)]
mod tests;

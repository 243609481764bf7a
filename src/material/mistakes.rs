//! The mistakes that change a material.

use super::Material;
use super::blinn_phong::BlinnPhong;
use super::lobe::{Bxdf, Lobe, Sample, ShadingPoint};
use super::phong::Phong;
use crate::math::{Rgb, Vec3, max, pow};
use crate::scene::settings::{MissingTerm, Mistakes, WrongPdf, WrongSamples};
use crate::term::{Ledger, Product, Term};

/// Phong's highlight for Blinn's, or the reverse.
pub fn with_other_highlight(lobe: Lobe, mistakes: &Mistakes) -> Lobe {
    match lobe {
        Lobe::BlinnPhong(BlinnPhong { highlight, n, is_normalized }) if mistakes.phong_for_blinn => {
            Phong { highlight, n, is_normalized }.into()
        }
        Lobe::Phong(Phong { highlight, n, is_normalized }) if mistakes.blinn_for_phong => {
            BlinnPhong { highlight, n, is_normalized }.into()
        }
        lobe => lobe,
    }
}

pub fn mistaken(mut material: Material, mistakes: &Mistakes) -> Material {
    let mut lobes = material.lobes.into_vec();
    match mistakes.missing_term {
        Some(MissingTerm::Ambient) => material.ambient = None,
        Some(MissingTerm::Diffuse) => {
            lobes.drain(..material.diffuse_lobes);
            (material.diffuse_lobes, material.diffuse) = (0, 0.0);
        }
        Some(MissingTerm::Specular) => lobes.retain(|lobe| lobe.term() == Term::Diffuse),
        Some(MissingTerm::Reflection) => material.mirror = None,
        Some(MissingTerm::Transmission) => material.refraction = None,
        None => {}
    }
    material.lobes = lobes.into_iter().map(|lobe| Misweighted::wrap(lobe, mistakes)).collect();
    material
}

/// A lobe whose light is wrong by a factor g = scale · (N·L)^power.
#[derive(Clone, Debug)]
pub struct Misweighted {
    term: Term,
    lobe: Box<Lobe>,
    scale: f64,
    power: i32,
    samples: WrongSamples,
}

impl Misweighted {
    /// The lobe itself, if no mistake touches it.
    pub fn wrap(lobe: Lobe, mistakes: &Mistakes) -> Lobe {
        // The true density over the one that is divided by.
        let (scale, power) = match mistakes.wrong_pdf {
            None => (1.0, 0),
            Some(WrongPdf::Uniform) => (2.0, 1),
            Some(WrongPdf::Cosine) => (0.5, -1),
            Some(WrongPdf::Half) => (2.0, 0),
            Some(WrongPdf::Double) => (0.5, 0),
        };
        let term = lobe.term();
        let scale = scale * mistakes.diffuse_scale.filter(|_| term == Term::Diffuse).unwrap_or(1.0);
        // The highlights of Phong and Blinn have no cosine to lose.
        let has_cosine = !matches!(lobe, Lobe::Phong(_) | Lobe::BlinnPhong(_));
        match (scale, power - i32::from(mistakes.missing_cosine && has_cosine)) {
            (1.0, 0) => lobe,
            (scale, power) => {
                Misweighted { term, lobe: lobe.into(), scale, power, samples: mistakes.wrong_samples }.into()
            }
        }
    }

    fn factor(&self, at: &ShadingPoint, wi: Vec3) -> f64 {
        self.scale * pow(max(at.normal.dot(wi).abs(), 1e-6), self.power.into())
    }
}

/// A light sample takes `eval`, and a bounce `eval` / `pdf`. So the factor goes into one, the other or both.
impl Bxdf for Misweighted {
    fn term(&self) -> Term {
        self.term
    }

    #[inline(never)]
    fn eval<L: Ledger>(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Option<Product<L>> {
        let factor = if self.samples == WrongSamples::Bounces { 1.0 } else { self.factor(at, wi) };
        Some(self.lobe.eval(at, wo, wi)?.times_unless_one("mistake", factor))
    }

    #[inline(never)]
    fn sample(&self, at: &ShadingPoint, wo: Vec3, u: Vec3) -> Option<Sample> {
        self.sample_at(at, wo, self.lobe.sample(at, wo, u)?.wi)
    }

    #[inline(never)]
    fn pdf(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> f64 {
        let pdf = self.lobe.pdf(at, wo, wi);
        match self.samples {
            WrongSamples::All => pdf,
            WrongSamples::Bounces => pdf / self.factor(at, wi),
            WrongSamples::Lights => pdf * self.factor(at, wi),
        }
    }

    #[inline(never)]
    fn albedo(&self, at: &ShadingPoint, wo: Vec3) -> Rgb {
        self.lobe.albedo(at, wo)
    }
}

//! The delta lobes, a mirror and smooth glass. Each sends light in one direction only, so no light sample can
//! meet it: it has a `sample`, but nothing to evaluate and no density.

use super::cook_torrance;
use super::fresnel::Fresnel;
use super::ggx::Microfacets;
use super::lobe::{Bxdf, Sample, ShadingPoint};
use super::povray;
use crate::math::{Rgb, Vec3, reflect, refract, renormalized, square};
use crate::scene::Reflection;
use crate::term::{Ledger, Product, Term};

#[derive(Clone, Debug)]
pub enum Mirror {
    Fresnel(Fresnel),
    /// A finish's `reflection`.
    Povray(Reflection),
}

#[derive(Clone, Copy, Debug)]
pub struct Refraction {
    /// Radiance changes by 1 / η² as it crosses to the viewer's side. POV-Ray leaves that out.
    pub scales_radiance: bool,
    /// The beginner's mistake of using 1 / η.
    pub is_inverted: bool,
}

/// For `glossy`: a delta lobe is sampled about the normal of one microfacet.
#[derive(Clone, Copy, Debug)]
pub enum Blur {
    Beckmann(f64),
    Ggx(Microfacets),
}

impl Mirror {
    pub fn is_black(&self) -> bool {
        matches!(self, Mirror::Povray(reflection) if reflection.is_none())
    }
}

impl Blur {
    pub fn tilt(self, normal: Vec3, wo: Vec3, u: Vec3) -> Vec3 {
        match self {
            Blur::Beckmann(m) => cook_torrance::sample_normal(m, normal, u),
            Blur::Ggx(microfacets) => microfacets.sample_visible(normal, wo, u.truncate()),
        }
    }
}

/// The three functions in which all delta lobes agree.
macro_rules! delta_lobe {
    () => {
        fn term(&self) -> Term {
            Term::Specular
        }

        fn eval<L: Ledger>(&self, _: &ShadingPoint, _: Vec3, _: Vec3) -> Option<Product<L>> {
            None
        }

        fn pdf(&self, _: &ShadingPoint, _: Vec3, _: Vec3) -> f64 {
            0.0
        }
    };
}

impl Bxdf for Mirror {
    delta_lobe!();

    #[inline(always)]
    fn sample(&self, at: &ShadingPoint, wo: Vec3, _: Vec3) -> Option<Sample> {
        Some(Sample {
            wi: reflect(-wo, at.normal),
            weight: self.albedo(at, wo),
            pdf: None,
            radiance_scale: 1.0,
        })
    }

    #[inline(always)]
    fn albedo(&self, at: &ShadingPoint, wo: Vec3) -> Rgb {
        let cosine = at.normal.dot(wo).abs();
        match self {
            Mirror::Fresnel(fresnel) => fresnel.reflectance(at, cosine),
            Mirror::Povray(reflection) => povray::reflectance(reflection, at, cosine),
        }
    }
}

impl Bxdf for Refraction {
    delta_lobe!();

    /// By Snell's law. Past the critical angle there is no direction.
    #[inline(always)]
    fn sample(&self, at: &ShadingPoint, wo: Vec3, _: Vec3) -> Option<Sample> {
        let ratio = if self.is_inverted { at.eta } else { 1.0 / at.eta };
        let wi = renormalized(refract(-wo, at.normal * at.normal.dot(wo).signum(), ratio)?);
        let radiance_scale = if self.scales_radiance { square(ratio) } else { 1.0 };
        Some(Sample { wi, weight: Rgb::splat(radiance_scale), pdf: None, radiance_scale })
    }

    fn albedo(&self, _: &ShadingPoint, _: Vec3) -> Rgb {
        Rgb::WHITE
    }
}

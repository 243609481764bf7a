//! Rough glass (Walter, Marschner, Li and Torrance, 2007): GGX microfacets, each of which reflects the share F
//! and refracts the rest. η is the index beyond the surface over the index on the viewer's side.
//!
//! Reflected:   f = D · F · G / (4 (N·L)(N·V)), with H along V + L
//! Transmitted: f = D · (1 − F) · G · |L·H| (V·H) / (|N·L| (N·V) (V·H + η L·H)²), with H along V + η L
//!
//! The second includes the 1 / η² by which radiance changes as it crosses to the viewer's side.

use super::fresnel::{Fresnel, dielectric_reflectance};
use super::ggx::{Ggx, Microfacets};
use super::lobe::{Bxdf, Sample, ShadingPoint};
use crate::math::{PI, Rgb, Vec3, reflect, refract, square};
use crate::term::{Ledger, Product, Term};

#[derive(Clone, Copy, Debug)]
pub struct RoughDielectric {
    pub microfacets: Microfacets,
}

impl RoughDielectric {
    fn reflection(&self) -> Ggx {
        Ggx { k_s: 1.0, microfacets: self.microfacets, fresnel: Fresnel::Dielectric }
    }
}

/// The normal H of the microfacets that refract `wo` into `wi`, and |L·H| / (V·H + η L·H)².
fn refracting_facet(at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Option<(Vec3, f64)> {
    let h = (wo + wi * at.eta).try_normalize()?;
    let h = h * at.normal.dot(h).signum();
    let is_possible = at.normal.dot(wo) > 0.0 && wo.dot(h) > 0.0 && wi.dot(h) < 0.0;
    is_possible.then(|| (h, -wi.dot(h) / square(wo.dot(h) + at.eta * wi.dot(h))))
}

impl Bxdf for RoughDielectric {
    fn term(&self) -> Term {
        Term::Specular
    }

    #[inline(never)]
    fn eval<L: Ledger>(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Option<Product<L>> {
        let (n, facets) = (at.normal, self.microfacets);
        if n.dot(wi) >= 0.0 {
            return self.reflection().eval(at, wo, wi);
        }
        let (h, spread) = refracting_facet(at, wo, wi)?;
        Some(
            (Product::one().tint_unless_one("c", at.pigment.rgb))
                .times("D", facets.d(n.dot(h)))
                .times("1 − F", 1.0 - dielectric_reflectance(wo.dot(h), at.eta))
                .times("G", facets.g1(n.dot(wi)) * facets.g1(n.dot(wo)))
                .times("π V·H/N·V", PI * wo.dot(h) / n.dot(wo))
                .times("|L·H|/(V·H + η L·H)²", spread),
        )
    }

    /// Samples a visible microfacet, and reflects with the chance F. All cancels but G₁(L) and 1 / η².
    fn sample(&self, at: &ShadingPoint, wo: Vec3, u: Vec3) -> Option<Sample> {
        let (n, h) = (at.normal, self.microfacets.sample_visible(at.normal, wo, u.truncate()));
        let is_reflected = u.z < dielectric_reflectance(wo.dot(h), at.eta);
        let (wi, tint, radiance_scale) = match is_reflected {
            true => (reflect(-wo, h), Rgb::WHITE, 1.0),
            false => (refract(-wo, h, 1.0 / at.eta)?, at.pigment.rgb, 1.0 / square(at.eta)),
        };
        let (weight, pdf) = (tint * (self.microfacets.g1(n.dot(wi)) * radiance_scale), self.pdf(at, wo, wi));
        (is_reflected == (n.dot(wi) > 0.0) && pdf > 0.0).then_some(Sample {
            wi,
            weight,
            pdf: Some(pdf),
            radiance_scale,
        })
    }

    /// Refraction multiplies the density of H by η² |L·H| / (V·H + η L·H)².
    fn pdf(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> f64 {
        let reflectance = |h: Vec3| dielectric_reflectance(wo.dot(h), at.eta);
        if at.normal.dot(wi) >= 0.0 {
            return self.reflection().pdf(at, wo, wi) * reflectance((wo + wi).normalize_or(at.normal));
        }
        refracting_facet(at, wo, wi).map_or(0.0, |(h, spread)| {
            self.microfacets.pdf_visible(at.normal, wo, h) * (1.0 - reflectance(h)) * square(at.eta) * spread
        })
    }

    fn albedo(&self, _: &ShadingPoint, _: Vec3) -> Rgb {
        Rgb::WHITE
    }
}

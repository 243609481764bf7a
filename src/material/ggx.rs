//! GGX (Walter, Marschner, Li and Torrance, 2007): a surface of tiny mirrors, the microfacets. Their distribution
//! has long tails, which puts a haze around the highlight.
//!
//! f = D · F · G / (4 (N·L)(N·V))
//!
//! Only the microfacets that face along H, halfway between L and V, mirror the light to the viewer. D says how
//! many those are, F how much each reflects, and G how many are neither shadowed nor hidden by their neighbours.

use super::beckmann;
use super::fresnel::Fresnel;
use super::lobe::{Bxdf, Sample, ShadingPoint};
use crate::math::{PI, Rgb, Vec2, Vec3, reflect, square};
use crate::sampling::warp;
use crate::scene::Distribution;
use crate::term::{Ledger, Product, Term};

#[derive(Clone, Copy, Debug)]
pub struct Ggx {
    pub k_s: f64,
    pub microfacets: Microfacets,
    pub fresnel: Fresnel,
}

#[derive(Clone, Copy, Debug)]
pub struct Microfacets {
    /// The roughness: near 0 for a mirror, and 1 for a dull surface.
    pub alpha: f64,
    /// The formulas here are GGX's. The lobes serve for [`beckmann`]'s too.
    pub distribution: Distribution,
}

impl Microfacets {
    /// D = α² / (π ((N·H)² (α² − 1) + 1)²)
    pub fn d(self, n_dot_h: f64) -> f64 {
        if self.distribution == Distribution::Beckmann {
            return beckmann::d(self.alpha, n_dot_h);
        }
        square(self.alpha) / (PI * square(square(n_dot_h) * (square(self.alpha) - 1.0) + 1.0))
    }

    /// Smith's G₁ = 2 / (1 + √(1 + α² tan²θ)): the share of the microfacets that show from θ off the normal.
    pub fn g1(self, cos_theta: f64) -> f64 {
        if self.distribution == Distribution::Beckmann {
            return beckmann::g1(self.alpha, cos_theta);
        }
        2.0 / (1.0 + (1.0 + square(self.alpha) * (1.0 / square(cos_theta) - 1.0)).sqrt())
    }

    /// A microfacet's normal, in proportion to how much of it shows from `wo` (Dupuy and Benyoub, 2023).
    pub fn sample_visible(self, n: Vec3, wo: Vec3, u: Vec2) -> Vec3 {
        // Stretched to α = 1, the microfacets are a hemisphere, which mirrors `wo` evenly into a spherical cap.
        let stretch = |w: Vec3| (w * self.alpha + n * (n.dot(w) * (1.0 - self.alpha))).normalize();
        let view = stretch(wo);
        if self.distribution == Distribution::Beckmann {
            return stretch(beckmann::sample_visible(n, view, u));
        }
        let mirrored = warp::around(n, warp::cap(u, 1.0 + n.dot(view)));
        stretch(view + mirrored)
    }

    /// The density of that normal: D · G₁(V) · (V·H) / (N·V).
    pub fn pdf_visible(self, n: Vec3, wo: Vec3, h: Vec3) -> f64 {
        let is_visible = n.dot(wo) > 0.0 && n.dot(h) > 0.0 && wo.dot(h) > 0.0;
        if is_visible { self.d(n.dot(h)) * self.g1(n.dot(wo)) * wo.dot(h) / n.dot(wo) } else { 0.0 }
    }
}

impl Bxdf for Ggx {
    fn term(&self) -> Term {
        Term::Specular
    }

    /// π · f · (N·L), in which N·L cancels.
    #[inline(never)]
    fn eval<L: Ledger>(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Option<Product<L>> {
        let (n, h, facets) = (at.normal, (wi + wo).normalize(), self.microfacets);
        (n.dot(wi) > 0.0 && n.dot(wo) > 0.0).then(|| {
            (Product::one().times_unless_one("k_s", self.k_s))
                .times("D", facets.d(n.dot(h)))
                .tint("F", self.fresnel.reflectance(at, wo.dot(h)))
                .times("G", facets.g1(n.dot(wi)) * facets.g1(n.dot(wo)))
                .times("π/(4 N·V)", PI / (4.0 * n.dot(wo)))
        })
    }

    /// Mirrors V in a visible microfacet. All of f · (N·L) cancels against the density but F · G₁(L).
    fn sample(&self, at: &ShadingPoint, wo: Vec3, u: Vec3) -> Option<Sample> {
        let (n, h) = (at.normal, self.microfacets.sample_visible(at.normal, wo, u.truncate()));
        let wi = reflect(-wo, h);
        (n.dot(wi) > 0.0 && n.dot(wo) > 0.0).then(|| {
            let weight =
                self.fresnel.reflectance(at, wo.dot(h)) * (self.k_s * self.microfacets.g1(n.dot(wi)));
            Sample::new(wi, weight, self.pdf(at, wo, wi))
        })
    }

    /// Mirroring divides the density of H by 4 (V·H).
    fn pdf(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> f64 {
        let h = (wi + wo).normalize_or(at.normal);
        self.microfacets.pdf_visible(at.normal, wo, h) / (4.0 * wo.dot(h).abs())
    }

    fn albedo(&self, at: &ShadingPoint, _: Vec3) -> Rgb {
        self.fresnel.mean(at) * self.k_s
    }
}

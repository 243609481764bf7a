//! Cook and Torrance (1982): microfacets with Beckmann's distribution of slopes, lying in V-shaped grooves.
//!
//! f = D · F · G / (4 (N·L)(N·V)), for the microfacets that face along H, halfway between L and V
//! D = exp(−tan²θh / m²) / (π m² cos⁴θh), with cos θh = N·H
//! G = min(G₁(L), G₁(V)), with G₁(ω) = min(1, 2 (N·H)(N·ω) / (ω·H))

use super::beckmann::d;
use super::fresnel::Fresnel;
use super::lobe::{Bxdf, Sample, ShadingPoint};
use crate::math::{PI, Rgb, Vec3, max, min, reflect};
use crate::sampling::warp;
use crate::term::{Ledger, Product, Term};

#[derive(Clone, Copy, Debug)]
pub struct CookTorrance {
    pub k_s: f64,
    /// The root mean square slope.
    pub m: f64,
    pub fresnel: Fresnel,
}

fn g1(n: Vec3, h: Vec3, w: Vec3) -> f64 {
    min(1.0, 2.0 * n.dot(h) * n.dot(w) / w.dot(h))
}

/// A microfacet's normal, with the density D · (N·H).
pub fn sample_normal(m: f64, n: Vec3, u: Vec3) -> Vec3 {
    warp::around(n, (warp::gaussian(u.truncate()) * m).extend(1.0).normalize())
}

impl Bxdf for CookTorrance {
    fn term(&self) -> Term {
        Term::Specular
    }

    #[inline(never)]
    fn eval<L: Ledger>(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Option<Product<L>> {
        let (n, h) = (at.normal, (wi + wo).normalize());
        (n.dot(wi) > 0.0 && n.dot(wo) > 0.0).then(|| {
            (Product::one().times_unless_one("k_s", self.k_s))
                .times("D", d(self.m, n.dot(h)))
                .tint("F", self.fresnel.reflectance(at, wo.dot(h)))
                .times("G", min(g1(n, h, wi), g1(n, h, wo)))
                .times("π/(4 N·V)", PI / (4.0 * n.dot(wo)))
        })
    }

    /// Samples a groove, then one of its two sides by how much of it the viewer sees (Heitz and d'Eon, 2014).
    fn sample(&self, at: &ShadingPoint, wo: Vec3, u: Vec3) -> Option<Sample> {
        let one = sample_normal(self.m, at.normal, u);
        let other = reflect(-one, at.normal);
        let [seen, other_seen] = [one, other].map(|side| max(wo.dot(side), 0.0));
        let h = if u.z * (seen + other_seen) < seen { one } else { other };
        self.sample_at(at, wo, reflect(-wo, h))
    }

    /// Visible normals have the density D · G₁(V) · (V·H) / (N·V), which mirroring divides by 4 (V·H).
    fn pdf(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> f64 {
        let (n, h) = (at.normal, (wi + wo).normalize());
        if n.dot(h) > 0.0 && n.dot(wo) > 0.0 {
            d(self.m, n.dot(h)) * g1(n, h, wo) / (4.0 * n.dot(wo))
        } else {
            0.0
        }
    }

    fn albedo(&self, at: &ShadingPoint, _: Vec3) -> Rgb {
        self.fresnel.mean(at) * self.k_s
    }
}

//! Ward (1992): a Gaussian highlight that may be wider in one direction, as on brushed metal.
//!
//! f = ρs · exp(−slope²) / (4π αx αy √((N·L)(N·V))), with slope² = ((H·X / αx)² + (H·Y / αy)²) / (N·H)²

use super::fresnel::HeadOn;
use super::lobe::{Bxdf, Sample, ShadingPoint};
use crate::math::{PI, Rgb, Vec3, exp, powi, reflect, square};
use crate::sampling::warp;
use crate::term::{Ledger, Product, Term};

#[derive(Clone, Copy, Debug)]
pub struct Ward {
    /// ρs is k_s · F0.
    pub k_s: f64,
    pub f0: HeadOn,
    pub alpha_x: f64,
    pub alpha_y: f64,
}

impl Ward {
    fn slope_squared(&self, n: Vec3, h: Vec3) -> f64 {
        let [x, y] = grain(n);
        (square(h.dot(x) / self.alpha_x) + square(h.dot(y) / self.alpha_y)) / square(n.dot(h))
    }
}

/// The tangents X and Y. The grain X runs around the world's y axis, as if turned on a lathe.
pub fn grain(normal: Vec3) -> [Vec3; 2] {
    let x = Vec3::Y.cross(normal).normalize_or(Vec3::X);
    [x, normal.cross(x)]
}

impl Bxdf for Ward {
    fn term(&self) -> Term {
        Term::Specular
    }

    #[inline(never)]
    fn eval<L: Ledger>(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Option<Product<L>> {
        let (n_dot_l, n_dot_v) = (at.normal.dot(wi), at.normal.dot(wo));
        (n_dot_l > 0.0 && n_dot_v > 0.0).then(|| {
            Product::of("ρ_s", self.albedo(at, wo))
                .times("exp(−slope²)", exp(-self.slope_squared(at.normal, (wi + wo).normalize())))
                .times("1/(4 αx αy)", 1.0 / (4.0 * self.alpha_x * self.alpha_y))
                .times("√(N·L/N·V)", (n_dot_l / n_dot_v).sqrt())
        })
    }

    /// Samples the slopes of H from their Gaussians, and mirrors V about it.
    fn sample(&self, at: &ShadingPoint, wo: Vec3, u: Vec3) -> Option<Sample> {
        let ([x, y], slope) = (grain(at.normal), warp::gaussian(u.truncate()));
        let h = (at.normal + x * (self.alpha_x * slope.x) + y * (self.alpha_y * slope.y)).normalize();
        self.sample_at(at, wo, reflect(-wo, h))
    }

    /// Mirroring divides the density of H by 4 (V·H).
    fn pdf(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> f64 {
        let (n, h) = (at.normal, (wi + wo).normalize_or(at.normal));
        if n.dot(h) <= 0.0 {
            return 0.0;
        }
        let of_h = exp(-self.slope_squared(n, h)) / (PI * self.alpha_x * self.alpha_y * powi(n.dot(h), 3));
        of_h / (4.0 * wo.dot(h).abs())
    }

    fn albedo(&self, at: &ShadingPoint, _: Vec3) -> Rgb {
        self.f0.at(at) * self.k_s
    }
}

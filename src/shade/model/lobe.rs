//! Drawing directions in proportion to each model's highlight.
//!
//! Most lobes draw a half vector H and mirror V about it, which divides H's density by 4 (V·H).

use super::microfacet::tan_squared;
use super::ward::grain;
use super::{Gloss, Material};
use crate::math::{PI, Rgb, TAU, Vec2, Vec3, exp, ln, max, pow, powi, reflect, sin_cos, square};
use crate::sampling::warp;
use crate::scene::settings::{Model, Models};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lobe {
    /// L has the density (N·L) / π.
    Cosine,
    /// L has the density (n + 1) / 2π · (R·V)ⁿ.
    Phong(f64),
    /// H has the density (n + 1) / 2π · (N·H)ⁿ.
    Blinn(f64),
    /// H's slopes along and across the grain are Gaussian, as in Beckmann's and Ward's models.
    Gaussian([f64; 2]),
    /// H has the density D · (N·H).
    Ggx(f64),
}

impl Lobe {
    /// The model's highlights, each with about the share of even light that it reflects.
    pub fn highlights(models: &Models, material: &Material) -> [(Lobe, Rgb); 2] {
        let (finish, gloss) = (material.finish, Gloss::of(material, models));
        let phong = |strength: f64, n: f64| (Lobe::Phong(n), gloss.color * (strength * 2.0 / (n + 1.0)));
        let blinn = |strength: f64, n: f64| (Lobe::Blinn(n), gloss.color * (strength * 8.0 / (n + 4.0)));
        let Gloss { strength, exponent, roughness, .. } = gloss;
        // Schlick's Fresnel term has the mean F0 + (1 − F0) / 21.
        let facets = gloss.f0.lerp(Rgb::WHITE, 1.0 / 21.0) * strength;
        let only = match models.model {
            Model::AsWritten => {
                return [
                    phong(finish.phong, finish.phong_size),
                    blinn(finish.specular, finish.specular_exponent),
                ];
            }
            Model::Lambert | Model::OrenNayar => (Lobe::Cosine, Rgb::BLACK),
            Model::Phong if gloss.is_normalized => (Lobe::Phong(exponent), gloss.color * strength),
            Model::Phong => phong(strength, exponent),
            Model::BlinnPhong if gloss.is_normalized => (Lobe::Blinn(exponent), gloss.color * strength),
            Model::BlinnPhong => blinn(strength, exponent),
            Model::Vrml97 => blinn(strength, exponent.min(128.0)),
            Model::CookTorrance => (Lobe::Gaussian([roughness[0]; 2]), facets),
            Model::Ggx => (Lobe::Ggx(roughness[0]), facets),
            Model::Ward => (Lobe::Gaussian(roughness), gloss.f0 * strength),
        };
        [only, (Lobe::Cosine, Rgb::BLACK)]
    }

    /// A direction L, which may lie below the surface.
    #[inline]
    pub fn draw(self, normal: Vec3, view: Vec3, sample: Vec2) -> Vec3 {
        let sloped = |length: f64, [along, across]: [f64; 2]| {
            let ([x, y], (sin, cos)) = (grain(normal), sin_cos(TAU * sample.y));
            (normal + (x * (along * cos) + y * (across * sin)) * length).normalize()
        };
        let half = match self {
            Lobe::Cosine => return warp::around(normal, warp::cosine(sample)),
            Lobe::Phong(n) => return warp::around(reflect(-view, normal), warp::cosine_power(sample, n)),
            Lobe::Blinn(n) => warp::around(normal, warp::cosine_power(sample, n)),
            Lobe::Gaussian(alphas) => sloped((-ln(1.0 - sample.x)).sqrt(), alphas),
            Lobe::Ggx(alpha) => sloped((sample.x / (1.0 - sample.x)).sqrt(), [alpha; 2]),
        };
        reflect(-view, half)
    }

    /// Per unit solid angle, for L above the surface.
    #[inline]
    pub fn density(self, normal: Vec3, view: Vec3, light: Vec3) -> f64 {
        let power = |cosine: f64, n: f64| if cosine > 0.0 { (n + 1.0) / TAU * pow(cosine, n) } else { 0.0 };
        let by_half = |density: &dyn Fn(Vec3, f64) -> f64| {
            let half = (light + view).normalize_or(normal);
            let cosine = normal.dot(half);
            if cosine > 0.0 { density(half, cosine) / (4.0 * view.dot(half).abs()) } else { 0.0 }
        };
        match self {
            Lobe::Cosine => max(normal.dot(light), 0.0) / PI,
            Lobe::Phong(n) => power(reflect(-view, normal).dot(light), n),
            Lobe::Blinn(n) => by_half(&|_, cosine| power(cosine, n)),
            Lobe::Gaussian([along, across]) => by_half(&|half, cosine| {
                let [x, y] = grain(normal);
                let slope = (square(half.dot(x) / along) + square(half.dot(y) / across)) / square(cosine);
                exp(-slope) / (PI * along * across * powi(cosine, 3))
            }),
            Lobe::Ggx(alpha) => by_half(&|_, cosine| {
                square(alpha) / (PI * powi(cosine, 3) * square(square(alpha) + tan_squared(cosine)))
            }),
        }
    }
}

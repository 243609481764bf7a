//! Metals. Their index of refraction is complex, η + ik: the light that enters is absorbed at once, so all of
//! their colour comes from Fresnel's equations. A rough one is [`super::ggx::Ggx`] with this reflectance.

use crate::math::Rgb;
use crate::math::complex::{self, Complex};

/// The mean of the squares of r∥ = (n cos θi − cos θt) / (n cos θi + cos θt) and
/// r⊥ = (cos θi − n cos θt) / (cos θi + n cos θt), for n = η + ik and cos²θt = 1 − sin²θi / n².
pub fn reflectance(cos_i: f64, eta: Rgb, k: Rgb) -> Rgb {
    let (eta, k) = (eta.to_array(), k.to_array());
    Rgb::from_array(std::array::from_fn(|channel| {
        let n = Complex::new(eta[channel], k[channel]);
        let cos_t = complex::sqrt(1.0 - (1.0 - cos_i * cos_i) / (n * n));
        let parallel = (n * cos_i - cos_t) / (n * cos_i + cos_t);
        let perpendicular = (cos_i - n * cos_t) / (cos_i + n * cos_t);
        (parallel.norm_sqr() + perpendicular.norm_sqr()) / 2.0
    }))
}

//! Snell's and Fresnel's laws, and POV-Ray's stand-ins for metals and thin films.

use crate::math::{PI, Rgb, TAU, Vec3, cos, max, min, rough_acos, saturate, square};

/// The direction beyond a surface whose unit normal faces the ray, for the ratio of indices η = n₁ / n₂.
/// Past the critical angle there is none.
#[inline]
pub fn refract(direction: Vec3, normal: Vec3, ratio: f64) -> Option<Vec3> {
    let cosine = -direction.dot(normal);
    let radicand = 1.0 - ratio * ratio * (1.0 - cosine * cosine);
    (radicand >= 0.0).then(|| direction * ratio + normal * (ratio * cosine - radicand.sqrt()))
}

/// The share of unpolarised light that is reflected, for the cosine c and the relative index n = n₂ / n₁:
/// ½((g − c)/(g + c))² · (1 + ((c(g + c) − 1)/(c(g − c) + 1))²), with g = √(n² + c² − 1).
pub fn fresnel(c: f64, index: f64) -> f64 {
    let radicand = index * index + c * c - 1.0;
    if radicand <= 0.0 {
        return 1.0;
    }
    let g = radicand.sqrt();
    saturate(0.5 * square((g - c) / (g + c)) * (1.0 + square((c * (g + c) - 1.0) / (c * (g - c) + 1.0))))
}

/// The colour that `metallic` gives reflected light: the pigment's, turning white at grazing angles.
#[inline]
pub fn metal_tint(metallic: f64, pigment: Rgb, cosine: f64) -> Rgb {
    if metallic == 0.0 {
        return Rgb::WHITE;
    }
    let angle = rough_acos(min(max(cosine.abs(), 0.0), 1.0)) / (PI / 2.0);
    let whiteness = saturate(0.014567225 / square(angle - 1.12) - 0.011612903);
    Rgb::WHITE.lerp(pigment, metallic * (1.0 - whiteness))
}

/// 1 + amount · cos(2π · path / λ), per channel.
pub fn thin_film(amount: f64, path: f64, wavelengths: Rgb) -> Rgb {
    wavelengths.map(|wavelength| 1.0 + amount * cos(TAU * path / wavelength))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn glass_reflects_four_percent_head_on_and_all_past_the_critical_angle() {
        assert!((fresnel(1.0, 1.5) - 0.04).abs() < 1e-12);
        assert_eq!(fresnel(cos(42f64.to_radians()), 1.0 / 1.5), 1.0);
    }

    #[test]
    fn refraction_keeps_snells_law() {
        let bent = refract(Vec3::new(0.6, -0.8, 0.0), Vec3::Y, 1.0 / 1.5).unwrap();
        assert!((bent.x - 0.4).abs() < 1e-12 && (bent.length() - 1.0).abs() < 1e-12);
        assert_eq!(refract(Vec3::new(0.8, -0.6, 0.0), Vec3::Y, 1.5), None);
    }
}

//! Fog leaves the share A = exp(−∫ density ds / distance) of what lies behind, and adds 1 − A of its colour.

use crate::field::NoiseSettings;
use crate::math::{Ray, Rgb, Rgbft, atan, exp, max, min, rough_exp};
use crate::scene::settings::FogType;
use crate::scene::{Fog, FogProfile};

/// A change of height below this, in units of the fog's own height, counts as a level ray.
const LEVEL: f64 = 1e-7;

/// VRML97's fog, in which nothing shows beyond the range. It never hides the background.
#[derive(Clone, Copy, Debug)]
pub struct Vrml97 {
    pub kind: FogType,
    pub range: f64,
    pub color: Rgb,
}

impl Vrml97 {
    pub fn transmittance(&self, distance: f64) -> f64 {
        let left = self.range - distance;
        match self.kind {
            _ if left <= 0.0 => 0.0,
            FogType::Linear => left / self.range,
            FogType::Exponential => exp(-distance / left),
        }
    }
}

/// A, which is never less than the fog's `transmit`.
pub fn transmittance(fog: &Fog, ray: &Ray, length: f64, noise: &NoiseSettings) -> f64 {
    let mut thickness = density_along(&fog.profile, ray, length) / fog.distance;
    if let Some(turbulence) = fog.turbulence.filter(|_| length.is_finite()) {
        let noise = turbulence.noise.scalar(ray.at(length / 2.0) * turbulence.scale, noise);
        thickness *= 1.0 - rough_exp(-length / fog.distance) * min(1.0, turbulence.depth * noise);
    }
    max(fog.color.transmit, rough_exp(-thickness))
}

/// A filtering fog tints what lies behind, however thin it is.
pub fn tint(color: &Rgbft) -> Rgb {
    Rgb::WHITE.lerp(color.rgb, color.filter)
}

/// ∫ density ds over the first `length` of the ray.
fn density_along(profile: &FogProfile, ray: &Ray, length: f64) -> f64 {
    // The height y runs from `start` at `slope` per unit of length, and `integral` is ∫ density dy.
    let along = |start: f64, slope: f64, density: fn(f64) -> f64, integral: fn(f64) -> f64| {
        let rise = slope * length;
        match density(start) {
            _ if rise.abs() > LEVEL => (integral(start + rise) - integral(start)) / slope,
            0.0 => 0.0,
            level => level * length,
        }
    };
    match *profile {
        FogProfile::Constant => length,
        FogProfile::Ground { up, offset, altitude } => along(
            (ray.origin.dot(up) - offset) / altitude,
            ray.direction.dot(up) / altitude,
            |y| if y > 0.0 { 1.0 / (1.0 + y * y) } else { 1.0 },
            |y| if y > 0.0 { atan(y) } else { y },
        ),
        FogProfile::Exponential { height } => along(
            ray.origin.y / height,
            ray.direction.y / height,
            |y| if y >= 0.0 { exp(-y) } else { 0.0 },
            |y| -exp(-max(y, 0.0)),
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Vec3;

    #[test]
    fn closed_forms_agree_with_quadrature() {
        let ground = |y: f64| if y > 1.0 { 1.0 / (1.0 + (y - 1.0) * (y - 1.0) / 4.0) } else { 1.0 };
        let exponential = |y: f64| if y >= 0.0 { exp(-y / 2.0) } else { 0.0 };
        let profiles: [(_, &dyn Fn(f64) -> f64); 2] = [
            (FogProfile::Ground { up: Vec3::Y, offset: 1.0, altitude: 2.0 }, &ground),
            (FogProfile::Exponential { height: 2.0 }, &exponential),
        ];
        for (profile, density) in profiles {
            for (height, slope) in [(3.0, 0.0), (3.0, -0.6), (-2.0, 0.8), (0.5, 0.1), (-1.0, -0.5)] {
                let ray = Ray::new(Vec3::Y * height, Vec3::new(1.0, slope, 0.0).normalize());
                let sum: f64 =
                    (0..100_000).map(|step| density(ray.at((f64::from(step) + 0.5) * 1e-4).y) * 1e-4).sum();
                assert!(
                    (density_along(&profile, &ray, 10.0) - sum).abs() < 2e-4,
                    "{profile:?} {height} {slope}"
                );
            }
        }
    }

    #[test]
    fn a_ray_straight_up_through_exponential_fog_meets_one_height_of_it() {
        let up = Ray::new(Vec3::ZERO, Vec3::Y);
        assert_eq!(density_along(&FogProfile::Exponential { height: 2.0 }, &up, f64::INFINITY), 2.0);
    }
}

//! POVAFX's halo around a light: the integral along the ray of 1/d² (type A) or 1/(d² + 1) (type B).

use crate::math::{Ray, Vec3, atan2, max};
use crate::scene::GlowKind;

/// With s the distance from the point nearest the light to the ray's origin, h the distance from the light to
/// the ray's line, and k² = h² or h² + 1, this is (atan((length + s)/k) − atan(s/k)) / k.
pub fn gathered(kind: GlowKind, light: Vec3, ray: &Ray, length: f64) -> f64 {
    let offset = ray.origin - light;
    let s = offset.dot(ray.direction);
    let aside = (offset - ray.direction * s).length_squared();
    // Straight through the light type A is infinite: keep it merely far too bright.
    let k = match kind {
        GlowKind::A => max(aside, 1e-20 * offset.length_squared() + 1e-60).sqrt(),
        GlowKind::B => (aside + 1.0).sqrt(),
    };
    // The difference of the two angles as one angle, which keeps its digits as k goes to 0.
    atan2(k, s + (k * k + s * s) / length) / k
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn closed_forms_agree_with_quadrature() {
        for (kind, softness) in [(GlowKind::A, 0.0), (GlowKind::B, 1.0)] {
            for light in [Vec3::new(4.0, 1.0, 0.5), Vec3::new(-2.0, 0.0, 0.0), Vec3::new(15.0, 0.0, 0.0)] {
                let ray = Ray::new(Vec3::ZERO, Vec3::X);
                let density = |step: u32| {
                    1.0 / (ray.at((f64::from(step) + 0.5) * 1e-3).distance_squared(light) + softness)
                };
                let sum: f64 = (0..10_000).map(density).sum::<f64>() * 1e-3;
                assert!((gathered(kind, light, &ray, 10.0) - sum).abs() < 1e-6, "{kind:?} {light}");
            }
        }
    }

    #[test]
    fn a_ray_through_the_light_stays_finite() {
        let ray = Ray::new(Vec3::ZERO, Vec3::X);
        assert!(gathered(GlowKind::A, Vec3::X, &ray, f64::INFINITY).is_finite());
    }
}

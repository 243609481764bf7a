//! A rainbow is a coloured fog, seen at a fixed angle from a direction.

use crate::field::{NoiseSettings, Probe};
use crate::math::{Rgb, Vec3, acos, lerp, max, rough_exp, smoothstep};
use crate::sampling::Sampler;
use crate::scene::Rainbow;

/// The light that rainbows add in a direction, and their transmittance. Where they overlap, they are averaged.
pub fn cross(
    rainbows: &[Rainbow],
    direction: Vec3,
    distance: f64,
    noise: &NoiseSettings,
    sampler: &mut Sampler,
) -> Option<[Rgb; 2]> {
    let (mut light, mut transmittance, mut count) = (Rgb::BLACK, Rgb::BLACK, 0.0);
    for rainbow in rainbows {
        let jitter = rainbow.jitter * (2.0 * sampler.next() - 1.0);
        let Some((across, faded)) = place_in(rainbow, direction, jitter) else { continue };
        let color = rainbow.colors.at(&Probe::new(Vec3::X * across, None, noise));
        let left = max(rough_exp(-distance / rainbow.distance), lerp(color.transmit, 1.0, faded));
        light += color.rgb * (1.0 - left);
        transmittance += Rgb::WHITE.lerp(color.rgb, color.filter * (1.0 - left)) * left;
        count += 1.0;
    }
    (count > 0.0).then(|| [light / count, transmittance / count])
}

/// How far across the bow a direction lies, and how far the bow has faded towards its ends there.
fn place_in(rainbow: &Rainbow, direction: Vec3, jitter: f64) -> Option<(f64, f64)> {
    let degrees_between = |a: Vec3, b: Vec3| acos(a.dot(b).clamp(-1.0, 1.0)).to_degrees();
    let axis = rainbow.direction.normalize();
    let flat = |vector: Vec3| vector.reject_from_normalized(axis).normalize_or_zero();
    let across = (degrees_between(direction, axis) - rainbow.angle) / rainbow.width + 0.5 + jitter;
    (0.0..1.0).contains(&across).then_some(())?;
    let around = 2.0 * degrees_between(flat(direction), flat(rainbow.up));
    let fading = around - rainbow.falloff_angle;
    let faded =
        if fading > 0.0 { smoothstep(fading / (rainbow.arc_angle - rainbow.falloff_angle)) } else { 0.0 };
    (around <= rainbow.arc_angle).then_some((across, faded))
}

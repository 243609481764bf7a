//! Our own environments, as pictures of all directions. Each makes a white floor about 1.
//!
//! y is up. The middle of a picture is +z, and +x is to the right of that.

use std::sync::{Arc, OnceLock};

use super::Image;
use crate::math::{PI, Rgb, TAU, Vec3, powi, saturate, sin_cos, smoothstep};

const WIDTH: usize = 1024;

macro_rules! skies {
    ($($name:ident: $radiance:expr;)+) => {
        $(pub fn $name() -> Arc<Image> {
            static IMAGE: OnceLock<Arc<Image>> = OnceLock::new();
            IMAGE.get_or_init(|| panorama($radiance).into()).clone()
        })+
    };
}

skies! {
    day: |d: Vec3| {
        let sun = Vec3::new(-0.6, 0.7, -0.45).normalize();
        let sky = gradient(d, Rgb::new(0.62, 0.68, 0.76), Rgb::new(0.1, 0.22, 0.55));
        let halo = Rgb::new(0.7, 0.62, 0.5) * powi(saturate(d.dot(sun)), 48);
        over_ground(d, sky + halo + disc(d, sun, 2.0) * Rgb::new(1.0, 0.88, 0.66), Rgb::new(0.25, 0.23, 0.2))
    };
    sunset: |d: Vec3| {
        let sun = Vec3::new(-0.9, 0.2, 0.3).normalize();
        let towards = powi(0.5 + 0.5 * d.dot(sun), 3);
        let horizon = Rgb::new(0.55, 0.38, 0.42).lerp(Rgb::new(2.4, 0.95, 0.3), towards);
        let sky = gradient(d, horizon, Rgb::new(0.14, 0.22, 0.5));
        over_ground(d, sky + disc(d, sun, 2.0) * Rgb::new(1.6, 0.75, 0.25), Rgb::new(0.13, 0.1, 0.09))
    };
    // The CIE's standard overcast sky: L = L_zenith · (1 + 2 sin(elevation)) / 3.
    overcast: |d: Vec3| over_ground(d, Rgb::splat(1.2 * (1.0 + 2.0 * saturate(d.y)) / 3.0), Rgb::splat(0.18));
    // A key light, a fill and a rim, in a dim room.
    studio: |d: Vec3| {
        Rgb::splat(0.06).lerp(Rgb::new(0.24, 0.25, 0.27), 0.5 + 0.5 * d.y)
            + Rgb::new(7.0, 6.7, 6.2) * softbox(d, Vec3::new(-0.7, 0.75, -0.55), [0.36, 0.3])
            + Rgb::new(1.9, 2.05, 2.3) * softbox(d, Vec3::new(0.9, 0.25, -0.5), [0.22, 0.45])
            + Rgb::splat(4.0) * softbox(d, Vec3::new(0.25, 1.0, 0.55), [0.55, 0.12])
    };
}

fn panorama(radiance: impl Fn(Vec3) -> Rgb) -> Image {
    let angles = |count: usize, whole: f64| -> Vec<_> {
        (0..count).map(|step| sin_cos(whole * ((step as f64 + 0.5) / count as f64 - 0.5))).collect()
    };
    let (longitudes, mut pixels) = (angles(WIDTH, TAU), Vec::with_capacity(WIDTH * WIDTH / 2));
    for (down, level) in angles(WIDTH / 2, PI) {
        pixels.extend(longitudes.iter().map(|(x, z)| {
            let [red, green, blue] = radiance(Vec3::new(x * level, -down, z * level)).to_f32();
            [red, green, blue, 1.0]
        }));
    }
    Image::computed(WIDTH, pixels)
}

fn gradient(d: Vec3, horizon: Rgb, zenith: Rgb) -> Rgb {
    zenith.lerp(horizon, powi(1.0 - saturate(d.y), 4))
}

fn over_ground(d: Vec3, sky: Rgb, ground: Rgb) -> Rgb {
    sky.lerp(ground, smoothstep(saturate(-d.y / 0.08)))
}

/// A sun with this radius in degrees. A small disc of radiance 1 / r² makes a white surface that faces it 1.
fn disc(d: Vec3, center: Vec3, degrees: f64) -> Rgb {
    let radius = degrees.to_radians();
    Rgb::splat(saturate(0.5 + 4.0 * (1.0 - d.distance(center) / radius)) / (radius * radius))
}

/// 1 within a rectangle of this half-width and half-height, at distance 1.
fn softbox(d: Vec3, towards: Vec3, half_size: [f64; 2]) -> f64 {
    let axis = towards.normalize();
    if d.dot(axis) <= 0.0 {
        return 0.0;
    }
    let (point, across) = (d / d.dot(axis), Vec3::Y.cross(axis).normalize());
    let within = |side: Vec3, half: f64| smoothstep(saturate((half - point.dot(side).abs()) / 0.04));
    within(across, half_size[0]) * within(axis.cross(across), half_size[1])
}

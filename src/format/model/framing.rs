//! A camera and lights for a model that brings none.

use crate::math::{Bounds, Rgb, Vec3, max};
use crate::scene::{Beam, Camera, Framing, Light, Settings};

/// Bluer than any light, and darker than a grey face that the camera sees, so that no such face is lost in it.
pub const BACKDROP: Rgb = Rgb::new(0.03, 0.05, 0.1);

/// Enough for a few panes of glass, since a model has no way to ask for more.
pub const TRACE_DEPTH: u32 = 16;

/// The tangent of half the view's height.
const SPREAD: f64 = 0.3;

/// From the front, a little above and to the right, with the model's whole box in view.
pub fn camera(bounds: &Bounds, settings: &Settings) -> Camera {
    let aspect = settings.picture.size.map_or(4.0 / 3.0, |size| f64::from(size.0[0]) / f64::from(size.0[1]));
    let (size, center) = (bounds.size(), bounds.center());
    // A flat model is seen from the side that it faces.
    let mut from = Vec3::new(0.6, 0.45, -1.0);
    if size.min_element() < 0.05 * size.max_element() {
        from[size.min_position()] *= 4.0;
    }
    let camera = aimed(center + from, center, 0.0, SPREAD);
    let (right, up) = (camera.right.normalize(), camera.up.normalize());
    let corners = (0..8)
        .map(|corner| Vec3::from([1, 2, 4].map(|bit| if corner & bit == 0 { -0.5 } else { 0.5 })) * size);
    let needed = |corner: Vec3| {
        1.08 * max(corner.dot(up).abs(), corner.dot(right).abs() / aspect) / SPREAD
            - corner.dot(camera.direction)
    };
    Camera { location: center - camera.direction * corners.map(needed).fold(0.0, max), ..camera }
}

/// `roll` is in radians, and `spread` the tangent of half the view's height.
pub fn aimed(location: Vec3, target: Vec3, roll: f64, spread: f64) -> Camera {
    let direction = (target - location).normalize_or(Vec3::Z);
    let right = crate::math::rotation_about(direction, roll) * Vec3::Y.cross(direction).normalize_or(Vec3::X);
    let up = direction.cross(right) * 2.0 * spread;
    Camera {
        location,
        direction,
        right,
        up,
        framing: Framing::SquarePixels,
        look_at: Some(target),
        ..Camera::default()
    }
}

/// A warm key light with shadows, a cool fill, and a rim from behind.
pub fn lights(bounds: &Bounds, camera: &Camera) -> Vec<Light> {
    let (right, up, back) = (camera.right.normalize(), camera.up.normalize(), -camera.direction.normalize());
    let distance = 4.0 * bounds.size().length();
    let light = |[x, y, z]: [f64; 3], color: Rgb, beam: Beam| Light {
        beam,
        ..Light::point(bounds.center() + (right * x + up * y + back * z) * distance, color)
    };
    vec![
        light([-0.6, 0.7, 0.8], Rgb::new(0.85, 0.8, 0.72), Beam::Point),
        light([0.7, -0.1, 0.8], Rgb::new(0.2, 0.21, 0.22), Beam::Shadowless),
        light([0.3, 0.7, -0.9], Rgb::splat(0.25), Beam::Shadowless),
    ]
}

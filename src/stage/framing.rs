//! The scene's camera, changed to suit the picture's shape and the projection that a setting asks for.

use super::{Query, Stage};
use crate::math::{Ray, Vec2, tan};
use crate::scene::settings::{ChosenProjection, Mistakes, Optics, Viewpoint};
use crate::scene::{Camera, Flags, Framing, Projection};

/// `share` is the part of the picture's width that one eye gets. It sees as wide as ever, and so higher.
pub(super) fn refitted(stage: &Stage, size: Vec2, share: f64, optics: &Optics) -> Camera {
    let mut camera = optics.viewpoint.map_or_else(|| stage.camera.clone(), |view| moved(&stage.camera, view));
    if camera.framing == Framing::PixelCenters && size.y > 1.0 {
        camera.up *= size.y / (size.y - 1.0);
    }
    if camera.framing != Framing::Fixed {
        camera.right = camera.right.normalize() * (camera.up.length() * size.x / size.y);
    }
    camera.up /= share;
    let Some(chosen) = optics.projection else { return camera };
    if matches!(chosen, ChosenProjection::Cylindrical | ChosenProjection::Spherical) {
        level(&mut camera);
    }
    let (aspect, across, upward) = (size.x * share / size.y, camera.right.normalize(), camera.up.normalize());
    let is_fisheye = matches!(chosen, ChosenProjection::Fisheye | ChosenProjection::Hemispherical);
    let field = optics.field.unwrap_or(if is_fisheye { 180.0 } else { 360.0 });
    // A fisheye's circle fits the shorter side; the cylinder's pixels are square at the horizon.
    let circle = [aspect.max(1.0), aspect.recip().max(1.0)];
    let (projection, [width, height]) = match chosen {
        ChosenProjection::Orthographic => {
            let is_flat = camera.projection == Projection::Orthographic;
            let scale = if is_flat { 1.0 } else { focus_distance(stage) / camera.direction.length() };
            (Projection::Orthographic, [camera.right.length() * scale, camera.up.length() * scale])
        }
        ChosenProjection::Fisheye => (Projection::Fisheye, circle),
        ChosenProjection::Hemispherical => (Projection::Hemispherical, circle),
        ChosenProjection::Cylindrical => (Projection::Cylinder(1), [1.0, field.to_radians() / aspect]),
        ChosenProjection::Spherical => (Projection::Equirectangular, [1.0; 2]),
    };
    Camera {
        projection,
        right: across * width,
        up: upward * height,
        angles: [field, field / 2.0],
        lens: None,
        ..camera
    }
}

/// The camera with the mistakes that are made in setting up its rays.
pub(super) fn mistaken(mut camera: Camera, size: Vec2, mistakes: &Mistakes) -> Camera {
    if let Some(aspect) = mistakes.aspect {
        camera.right *= aspect * camera.up.length() / camera.right.length();
    }
    if let Some(degrees) = mistakes.field_of_view.filter(|_| camera.projection == Projection::Perspective) {
        let zoom = 2.0 * tan(degrees.to_radians() / 2.0) * camera.direction.length() / camera.right.length();
        (camera.right, camera.up) = (camera.right * zoom, camera.up * zoom);
    }
    if mistakes.flipped_x {
        camera.right = -camera.right;
    }
    if mistakes.flipped_y {
        camera.up = -camera.up;
    }
    if mistakes.half_pixel {
        let shift = (camera.up / size.y - camera.right / size.x) / 2.0;
        match camera.projection {
            Projection::Orthographic => camera.location += shift,
            _ => camera.direction += shift,
        }
    }
    camera
}

/// A perspective camera with the same sky and the same hand, which sees 37° from top to bottom.
fn moved(camera: &Camera, Viewpoint { from, at }: Viewpoint) -> Camera {
    let ahead = (at - from).normalize();
    let across = camera.sky.cross(ahead).try_normalize().unwrap_or_else(|| ahead.any_orthonormal_vector());
    let hand = camera.up.cross(camera.direction).dot(camera.right).signum();
    Camera {
        location: from,
        direction: ahead * 1.5,
        right: across * hand,
        up: ahead.cross(across),
        sky: camera.sky,
        framing: Framing::SquarePixels,
        look_at: Some(at),
        ..Camera::default()
    }
}

/// Takes the tilt out of an upright camera, so that a panorama's horizon is straight.
fn level(camera: &mut Camera) {
    let sky = camera.sky.normalize_or_zero();
    let is_upright = camera.right.normalize().dot(sky).abs() < 1e-6 && camera.up.normalize().dot(sky) > 1e-6;
    if is_upright {
        (camera.direction, camera.up) = (camera.direction.reject_from_normalized(sky), sky);
    }
}

/// How far away the camera's subject is: its `look_at`, or else the median of what it sees.
pub fn focus_distance(stage: &Stage) -> f64 {
    let camera = &stage.camera;
    if let Some(distance) =
        camera.look_at.map(|point| point.distance(camera.location)).filter(|distance| *distance > 0.0)
    {
        return distance;
    }
    let steps = || (-4..=4).map(|step| f64::from(step) / 10.0);
    let directions =
        steps().flat_map(|a| steps().map(move |b| camera.direction + camera.right * a + camera.up * b));
    let mut query = Query { ignores: Flags::NO_IMAGE, ..Query::default() };
    let hits = directions.filter_map(|direction| {
        stage.geometry.closest(
            &Ray::new(camera.location, direction.try_normalize()?),
            f64::INFINITY,
            &mut query,
        )
    });
    let mut distances: Vec<f64> = hits.map(|hit| hit.intersection.t).collect();
    distances.sort_by(f64::total_cmp);
    distances.get(distances.len() / 2).copied().unwrap_or(1.0)
}

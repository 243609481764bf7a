//! From a point of the picture to the ray that leaves the camera through it.

use crate::field::{NoiseSettings, Probe};
use crate::math::{PI, Ray, Vec2, Vec3, cos, rotation_about, sin, sin_cos, tan};
use crate::scene::{Camera, Framing, Projection};

/// A camera fitted to a picture.
#[derive(Clone, Debug)]
pub struct Eye {
    pub camera: Camera,
    /// The size of a pixel, as a share of the picture's width and height.
    pixel: Vec2,
}

impl Eye {
    pub fn new(camera: &Camera, size: [u32; 2]) -> Eye {
        let (mut camera, [width, height]) = (camera.clone(), size.map(f64::from));
        if camera.framing == Framing::PixelCenters && height > 1.0 {
            camera.up *= height / (height - 1.0);
        }
        if camera.framing != Framing::Fixed {
            camera.right = camera.right.normalize() * (camera.up.length() * width / height);
        }
        Eye { camera, pixel: Vec2::new(1.0 / width, 1.0 / height) }
    }

    /// `position` is in pixels from the top left corner, and `lens` a point of the unit disc. Round
    /// projections have no ray in the corners.
    #[inline]
    pub fn ray(&self, position: Vec2, lens: Vec2, noise: &NoiseSettings) -> Option<Ray> {
        let camera = &self.camera;
        let (a, b) = (position.x * self.pixel.x - 0.5, 0.5 - position.y * self.pixel.y);
        let (mut origin, mut direction) = match camera.projection {
            Projection::Perspective => (camera.location, camera.direction + camera.right * a + camera.up * b),
            _ => self.project(a, b)?,
        };
        if let Some(optics) = &camera.lens {
            let offset = (camera.right.normalize() * lens.x + camera.up.normalize() * lens.y) * optics.radius;
            origin += offset;
            direction = direction * (optics.focal_distance / camera.direction.length()) - offset;
        }
        direction = direction.try_normalize()?;
        if let Some(normal) = &camera.normal {
            direction = normal.perturb(direction, &Probe::new(Vec3::new(a, b, 0.0), None, noise));
        }
        Some(Ray::new(origin, direction))
    }

    /// The origin and direction for a and b from −½ to ½, rightwards and upwards.
    #[inline(never)]
    fn project(&self, a: f64, b: f64) -> Option<(Vec3, Vec3)> {
        let Camera { location, direction, right, up, projection, .. } = self.camera;
        let [angle, vertical_angle] = self.camera.angles.map(f64::to_radians);
        let [ahead, across, upward] = [direction, right, up].map(Vec3::normalize);
        let turned = |towards: Vec3, by: f64| towards * sin(by) + ahead * cos(by);
        let off_axis = |at: Vec2, angle_at: &dyn Fn(f64) -> f64| {
            let outward = at.normalize_or_zero();
            (at.length() <= 1.0)
                .then(|| turned(across * outward.x + upward * outward.y, angle_at(at.length())))
        };
        let direction = match projection {
            Projection::Perspective => direction + right * a + up * b,
            Projection::Orthographic => return Some((location + right * a + up * b, direction)),
            Projection::Fisheye => {
                off_axis(Vec2::new(a * right.length(), b * up.length()) * 2.0, &|radius| {
                    radius * angle / 2.0
                })?
            }
            Projection::UltraWideAngle => {
                let ((sin_a, cos_a), (sin_b, cos_b)) =
                    (sin_cos(a * angle), sin_cos(b * angle * up.length() / right.length()));
                across * sin_a + upward * sin_b + ahead * (cos_a * cos_b)
            }
            Projection::Omnimax => {
                let lens = |r: f64| r * (1.411269 + r * r * (-0.09439 + 0.25674 * r * r));
                off_axis(dome_point(a, b, right.length() / up.length()), &lens)
                    .filter(|ray| ray.dot(upward) >= -ray.dot(ahead))?
            }
            Projection::Panoramic => right * sin(PI * a) + up * tan(PI * b) + direction * cos(PI * a),
            Projection::Cylinder(1) => turned(across, a * angle) + up * b,
            Projection::Cylinder(2) => turned(upward, b * angle) + right * a,
            Projection::Cylinder(3) => return Some((location + up * b, turned(across, a * angle))),
            Projection::Cylinder(_) => return Some((location + right * a, turned(upward, b * angle))),
            Projection::Spherical => {
                rotation_about(upward, a * angle) * (rotation_about(across, -b * vertical_angle) * direction)
            }
        };
        Some((location, direction))
    }
}

/// Where a point of a picture with this aspect lies in the Omnimax lens's unit circle, whose foot is cut off.
fn dome_point(a: f64, b: f64, aspect: f64) -> Vec2 {
    const FRAME: f64 = 1.283458;
    match () {
        _ if aspect > FRAME => Vec2::new(2.0 * a * aspect / FRAME, (2.0 * b - 1.0) / FRAME + 1.0),
        _ if aspect > 1.0 => Vec2::new(2.0 * a, (2.0 * b - 1.0) / aspect + 1.0),
        _ => Vec2::new(2.0 * a, 2.0 * b / aspect),
    }
}

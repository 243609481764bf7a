//! From a point of the picture to the ray that leaves the camera through it.

use super::Stage;
use super::framing::{focus_distance, mistaken, refitted};
use crate::field::{Function, NoiseSettings, Probe};
use crate::math::{PI, Ray, Vec2, Vec3, asin, cos, min, rotation_about, sin, sin_cos, tan};
use crate::sampling::{Distribution, warp};
use crate::scene::settings::Stereo;
use crate::scene::{Assignment, Camera, Projection, Settings};

/// A `bokeh` is read at this many cells along each side.
const BOKEH_CELLS: usize = 128;

/// A camera fitted to a picture.
#[derive(Clone, Debug)]
pub struct FittedCamera {
    pub camera: Camera,
    /// The size of a pixel, as a share of the width and height of one eye's picture.
    pixel: Vec2,
    /// Unit vectors ahead, across and upward.
    axes: [Vec3; 3],
    pair: Option<Pair>,
    /// The chance of each cell of a lens that is not round.
    bokeh: Option<Distribution>,
    /// One plain perspective view, with a ray for every point.
    pub is_pinhole: bool,
}

/// Two eyes that look the same way, with their pictures shifted to agree at one distance.
#[derive(Clone, Copy, Debug)]
struct Pair {
    distance: f64,
    convergence: f64,
    is_side_by_side: bool,
}

/// Which eye of a pair, where both see through the same pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left = -1,
    Middle = 0,
    Right = 1,
}

impl FittedCamera {
    pub fn new(stage: &Stage, size: [u32; 2], Settings { optics, mistakes, .. }: &Settings) -> FittedCamera {
        let is_side_by_side = optics.stereo == Stereo::SideBySide;
        let (size, share) = (Vec2::from(size.map(f64::from)), if is_side_by_side { 0.5 } else { 1.0 });
        let pair = (!matches!(optics.stereo, Stereo::Off | Stereo::RandomDot)).then(|| {
            let convergence = optics.convergence.unwrap_or_else(|| focus_distance(stage));
            Pair { distance: optics.eye_distance.unwrap_or(convergence / 30.0), convergence, is_side_by_side }
        });
        let camera = mistaken(refitted(stage, size, share, optics), size, mistakes);
        let is_pinhole = camera.projection == Projection::Perspective
            && camera.lens.is_none()
            && camera.normal.is_none()
            && pair.is_none()
            && camera.right.cross(camera.up).dot(camera.direction).is_normal();
        let axes = [camera.direction, camera.right, camera.up].map(Vec3::normalize);
        let bokeh = camera.bokeh.as_ref().and_then(|pigment| {
            let place = |cell| bokeh_point(cell, Vec2::splat(0.5)).extend(0.0);
            let brightness =
                |cell| pigment.at(&Probe::new(place(cell), None, &stage.globals.noise)).rgb.grey().max(0.0);
            Distribution::new((0..BOKEH_CELLS * BOKEH_CELLS).map(brightness))
        });
        FittedCamera {
            camera,
            axes,
            bokeh,
            pixel: Vec2::new(size.x * share, size.y).recip(),
            pair,
            is_pinhole,
        }
    }

    /// A point of the lens, which lies within ±1.
    #[inline]
    pub fn sample_lens(&self, u: Vec2) -> Vec2 {
        let Some(bokeh) = &self.bokeh else { return warp::disc(u) };
        let (cell, within) = bokeh.sample(u.x);
        // As in POV-Ray, the pigment's y runs down the lens.
        (2.0 * bokeh_point(cell, u.with_x(within)) - 1.0) * Vec2::new(1.0, -1.0)
    }

    /// If the camera itself says how many.
    pub fn rays_per_pixel(&self) -> Option<u32> {
        let meshes = self.camera.meshes.as_ref().filter(|_| self.camera.projection == Projection::Mesh)?;
        (meshes.assignment != Assignment::Uv).then_some(meshes.rays_per_pixel)
    }

    /// `position` is in pixels from the top left corner, and `lens` a point of the lens. Round
    /// projections have no ray in the corners.
    #[inline(always)]
    pub fn ray(&self, position: Vec2, lens: Vec2, noise: &NoiseSettings) -> Option<Ray> {
        self.ray_from(Side::Middle, position, lens, noise)
    }

    #[inline(always)]
    pub fn ray_from(&self, side: Side, position: Vec2, lens: Vec2, noise: &NoiseSettings) -> Option<Ray> {
        let (a, b) = (position.x * self.pixel.x - 0.5, 0.5 - position.y * self.pixel.y);
        if self.is_pinhole {
            return Some(Ray::new(self.camera.location, self.on_plane(a, b).normalize()));
        }
        self.any_ray(side, a, b, lens, noise)
    }

    #[inline(always)]
    fn on_plane(&self, a: f64, b: f64) -> Vec3 {
        self.camera.direction + self.camera.up * b + self.camera.right * a
    }

    #[inline(never)]
    fn any_ray(&self, mut side: Side, mut a: f64, b: f64, lens: Vec2, noise: &NoiseSettings) -> Option<Ray> {
        let camera = &self.camera;
        if self.pair.is_some_and(|pair| pair.is_side_by_side) {
            (side, a) = if a < 0.5 { (Side::Left, a) } else { (Side::Right, a - 1.0) };
        }
        let (mut origin, mut direction) = match camera.projection {
            Projection::Perspective => (camera.location, self.on_plane(a, b)),
            _ => self.project(a, b)?,
        };
        if let Some(pair) = &self.pair {
            let (offset, reach) = self.parallax(pair, side, direction);
            (origin, direction) = (origin + offset, direction - offset * (reach / pair.convergence));
        }
        if let Some(optics) = &camera.lens {
            let offset = (self.axes[1] * lens.x + self.axes[2] * lens.y) * optics.radius;
            origin += offset;
            direction = direction * (optics.focal_distance / camera.direction.length()) - offset;
        }
        direction = direction.try_normalize()?;
        if let Some(normal) = &camera.normal {
            direction = normal.perturb(direction, &Probe::new(Vec3::new(a, b, 0.0), None, noise));
        }
        Some(Ray::new(origin, direction))
    }

    /// The eye's offset from the camera, and the depth that `direction` reaches. In a round projection the
    /// head turns with the ray.
    #[inline(never)]
    fn parallax(&self, pair: &Pair, side: Side, direction: Vec3) -> (Vec3, f64) {
        let [ahead, across, _] = self.axes;
        let shift = pair.distance / 2.0 * f64::from(side as i8);
        match self.camera.projection {
            Projection::Perspective | Projection::Orthographic => (across * shift, direction.dot(ahead)),
            _ => {
                let turned = across * direction.dot(ahead) - ahead * direction.dot(across);
                (turned * (shift / direction.length()), direction.length())
            }
        }
    }

    /// The origin and direction for a and b from −½ to ½, rightwards and upwards.
    #[inline(never)]
    fn project(&self, a: f64, b: f64) -> Option<(Vec3, Vec3)> {
        let Camera { location, direction, right, up, projection, .. } = self.camera;
        let [angle, vertical_angle] = self.camera.angles.map(f64::to_radians);
        let [ahead, across, upward] = self.axes;
        let turned = |towards: Vec3, by: f64| towards * sin(by) + ahead * cos(by);
        let off_axis = |at: Vec2, angle_at: &dyn Fn(f64) -> f64| {
            let outward = at.normalize_or_zero();
            (at.length() <= 1.0)
                .then(|| turned(across * outward.x + upward * outward.y, angle_at(at.length())))
        };
        let direction = match projection {
            Projection::Perspective => self.on_plane(a, b),
            Projection::Orthographic => return Some((location + right * a + up * b, direction)),
            Projection::Fisheye => {
                off_axis(Vec2::new(a * right.length(), b * up.length()) * 2.0, &|radius| {
                    radius * angle / 2.0
                })?
            }
            Projection::Hemispherical => {
                let at = Vec2::new(a * right.length(), b * up.length()) * 2.0;
                off_axis(at, &|radius| asin(radius * sin(min(angle, PI) / 2.0)))?
            }
            Projection::Equirectangular => {
                turned(across, a * angle) * cos(b * vertical_angle) + upward * sin(b * vertical_angle)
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
            Projection::Mesh => {
                let size = self.pixel.recip().round();
                let (point, normal) =
                    self.camera.meshes.as_ref()?.point(Vec2::new(a + 0.5, 0.5 - b) * size, size)?;
                // Of the camera's own vectors, only z counts, and it is along the normal.
                return Some((point + normal * location.z, if direction.z < 0.0 { -normal } else { normal }));
            }
            Projection::UserDefined => return Some(self.user_defined(Vec3::new(a, b, 0.0))),
            Projection::Spherical => {
                rotation_about(upward, a * angle) * (rotation_about(across, -b * vertical_angle) * direction)
            }
        };
        Some((location, direction))
    }

    fn user_defined(&self, place: Vec3) -> (Vec3, Vec3) {
        let Camera { location, direction, ref functions, .. } = self.camera;
        let Some(own) = functions else { return (location, direction) };
        let vector = |parts: &[Function; 3]| Vec3::from(parts.each_ref().map(|part| part.value(place)));
        (
            own.location.as_deref().map_or(location, |parts| own.to_world.transform_point3(vector(parts))),
            own.direction.as_deref().map_or(direction, |parts| own.to_world.transform_vector3(vector(parts))),
        )
    }
}

fn bokeh_point(cell: usize, within: Vec2) -> Vec2 {
    (Vec2::new((cell % BOKEH_CELLS) as f64, (cell / BOKEH_CELLS) as f64) + within) / BOKEH_CELLS as f64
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

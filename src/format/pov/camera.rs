//! `camera`. Since POV-Ray 3.5 the order of its items is irrelevant; before, each acted at once.

use std::sync::Arc;

use super::fault::not_finite;
use super::lexer::Kind;
use super::value::Value;
use super::{Parser, Word, function, mesh_camera, texture};
use crate::field::Function;
use crate::math::{Affine, Vec3, tan};
use crate::scene::settings::Size;
use crate::scene::{Camera, Lens, Projection};
use crate::source::{Diagnostic, Result};

/// A camera with what a later statement can still build on.
#[derive(Clone)]
pub struct CameraDraft {
    camera: Camera,
    lens: Lens,
}

/// Items that have been read but have not acted yet.
#[derive(Default)]
struct Pending {
    angle: Option<f64>,
    look_at: Option<Vec3>,
    focal_point: Option<Vec3>,
    transform: Option<Affine>,
    is_orthographic: bool,
    has_size: bool,
}

impl Default for CameraDraft {
    fn default() -> CameraDraft {
        let lens = Lens {
            radius: 0.0,
            focal_distance: 1.0,
            min_samples: 0,
            max_samples: 0,
            confidence: 0.9,
            variance: 1e-4,
        };
        CameraDraft { camera: Camera::default(), lens }
    }
}

impl CameraDraft {
    pub fn finished(self) -> Camera {
        let is_blurred = self.lens.radius != 0.0 && self.lens.max_samples > 0;
        Camera { lens: is_blurred.then_some(self.lens), ..self.camera }
    }

    fn apply(&mut self, pending: Pending) -> std::result::Result<(), &'static str> {
        let camera = &mut self.camera;
        let is_flat = matches!(camera.projection, Projection::Perspective | Projection::Orthographic);
        if let Some(angle) = pending.angle.filter(|angle| is_flat && *angle > 0.0) {
            if angle >= 180.0 {
                return Err("this camera's angle must be less than 180 degrees");
            }
            let length = camera.right.length() / (2.0 * tan(angle.to_radians() / 2.0));
            camera.direction = camera.direction.normalize_or(Vec3::Z) * length;
        }
        if let Some(target) = pending.look_at {
            let forward =
                (target - camera.location).try_normalize().ok_or("the camera looks at its own location")?;
            let right = camera.sky.cross(forward).try_normalize().unwrap_or(camera.right.normalize_or_zero());
            let is_left_handed = camera.up.cross(camera.direction).dot(camera.right) > 0.0;
            camera.direction = forward * camera.direction.length();
            camera.right = right * camera.right.length() * if is_left_handed { 1.0 } else { -1.0 };
            camera.up = forward.cross(right) * camera.up.length();
            camera.look_at = Some(target);
        }
        if pending.is_orthographic && (pending.angle.is_some() || !pending.has_size) {
            let factor =
                camera.look_at.unwrap_or(Vec3::Z).distance(camera.location) / camera.direction.length();
            if factor.is_normal() {
                (camera.right, camera.up) = (camera.right * factor, camera.up * factor);
            }
        }
        if let Some(point) = pending.focal_point {
            self.lens.focal_distance = point.distance(camera.location);
        }
        if let Some(by) = pending.transform {
            camera.location = by.transform_point3(camera.location);
            camera.functions.iter_mut().for_each(|functions| functions.to_world = by * functions.to_world);
            camera.look_at = camera.look_at.map(|point| by.transform_point3(point));
            for vector in [&mut camera.direction, &mut camera.right, &mut camera.up] {
                *vector = by.transform_vector3(*vector);
            }
        }
        Ok(())
    }
}

impl Parser<'_, '_> {
    #[inline(never)]
    pub(super) fn camera(&mut self) -> Result<CameraDraft> {
        let start = self.last_span();
        let is_ordered = self.version < 3.5;
        let fault = |message| Diagnostic::error(start, message);
        let mut draft = self.block(|p| {
            let mut draft = p.starting_camera(is_ordered)?;
            let (mut pending, mut focal_point) = (Pending::default(), None);
            while p.item(|p, word| p.camera_item(word, &mut draft, &mut pending))? {
                if is_ordered {
                    focal_point = pending.focal_point.or(focal_point);
                    draft.apply(std::mem::take(&mut pending)).map_err(fault)?;
                }
            }
            pending.focal_point = pending.focal_point.or(focal_point);
            draft.apply(pending).map_err(fault)?;
            Ok(draft)
        })?;
        let Camera { location, direction, right, up, .. } = draft.camera;
        if ![location, direction, right, up].iter().all(|vector| vector.is_finite()) {
            return Err(not_finite("camera", start));
        }
        draft.camera.span = Some(start.to(self.last_span()));
        Ok(*draft)
    }

    /// It is boxed because a camera is large, and blocks nest on a small stack.
    #[inline(never)]
    fn starting_camera(&mut self, builds_on_last: bool) -> Result<Box<CameraDraft>> {
        let declared =
            self.declared(|value| if let Value::Camera(it) = value { Some((**it).clone()) } else { None })?;
        let earlier = self.world.camera.clone().filter(|_| builds_on_last);
        Ok(Box::new(declared.or(earlier).unwrap_or_else(|| self.default_camera())))
    }

    /// Since 3.8 it has the picture's aspect ratio.
    pub(super) fn default_camera(&self) -> CameraDraft {
        self.world.default_camera.clone().unwrap_or_else(|| {
            let mut draft = CameraDraft::default();
            if self.version >= 3.8 {
                let Size([width, height]) = self.settings.picture.size.unwrap_or(Size::DEFAULT);
                draft.camera.right = Vec3::X * (f64::from(width) / f64::from(height));
            }
            draft
        })
    }

    /// `{ function { x } function { y } function { z } }`, in a `user_defined` camera.
    fn ray_functions(&mut self) -> Result<Arc<[Function; 3]>> {
        let coordinate = |p: &mut Parser| {
            p.expect(Word::Function)?;
            let function = function::inline(p, &[Word::X, Word::Y])?;
            p.comma().map(|_| function)
        };
        self.block(|p| Ok(Arc::new([coordinate(p)?, coordinate(p)?, coordinate(p)?])))
    }

    fn camera_item(&mut self, word: Word, draft: &mut CameraDraft, pending: &mut Pending) -> Result<bool> {
        let CameraDraft { camera, lens } = draft;
        match word {
            Word::Perspective => camera.projection = Projection::Perspective,
            Word::Orthographic => {
                (camera.projection, pending.is_orthographic) = (Projection::Orthographic, true)
            }
            Word::Fisheye => camera.projection = Projection::Fisheye,
            Word::UltraWideAngle => camera.projection = Projection::UltraWideAngle,
            Word::Omnimax => camera.projection = Projection::Omnimax,
            Word::Panoramic => camera.projection = Projection::Panoramic,
            Word::Cylinder => camera.projection = Projection::Cylinder(self.count(1..=4)? as u8),
            Word::Spherical => (camera.projection, camera.angles) = (Projection::Spherical, [360.0, 180.0]),
            Word::MeshCamera => {
                (camera.projection, camera.meshes) =
                    (Projection::Mesh, Some(self.block(mesh_camera::read)?.into()))
            }
            Word::Smooth if camera.meshes.is_some() => {
                camera.meshes.iter_mut().for_each(|meshes| Arc::make_mut(meshes).is_smooth = true)
            }
            Word::UserDefined => camera.projection = Projection::UserDefined,
            Word::Location | Word::Direction
                if camera.projection == Projection::UserDefined && self.peek()? == Kind::Mark(b'{') =>
            {
                let functions = camera.functions.get_or_insert_default();
                let part =
                    if word == Word::Location { &mut functions.location } else { &mut functions.direction };
                *part = Some(self.ray_functions()?);
            }
            Word::Location => camera.location = self.vector()?,
            Word::Direction => camera.direction = self.vector()?,
            Word::Right => (camera.right, pending.has_size) = (self.vector()?, true),
            Word::Up => (camera.up, pending.has_size) = (self.vector()?, true),
            Word::Sky => camera.sky = self.vector()?,
            Word::LookAt => pending.look_at = Some(self.vector()?),
            Word::Angle => {
                let angle = self.optional_float(camera.angles[0])?;
                self.comma()?;
                let vertical = if camera.projection == Projection::Spherical { angle / 2.0 } else { angle };
                (pending.angle, camera.angles) = (Some(angle), [angle, self.optional_float(vertical)?]);
            }
            Word::Aperture => lens.radius = self.float()? / 4.0,
            Word::FocalPoint => pending.focal_point = Some(self.vector()?),
            Word::BlurSamples => {
                let first = self.count(0..=100_000)?;
                self.comma()?;
                (lens.min_samples, lens.max_samples) =
                    if self.starts_number()? { (first, self.count(first..=100_000)?) } else { (0, first) };
            }
            Word::Confidence => lens.confidence = self.float()?,
            Word::Variance => lens.variance = self.float()?,
            Word::Bokeh => {
                let pigment = self.block(|p| p.expect(Word::Pigment).and_then(|()| texture::pigment(p)))?;
                camera.bokeh = Some(pigment.into());
            }
            Word::Normal => camera.normal = Some(texture::normal(self)?),
            _ => {
                return self.apply_transform(word, |by| {
                    pending.transform = Some(*by * pending.transform.unwrap_or_default())
                });
            }
        }
        Ok(true)
    }
}

use std::sync::Arc;

use super::MeshCamera;
use crate::field::{Function, Normal, Pigment};
use crate::math::{Affine, Vec3};
use crate::source::Span;

/// A camera with `look_at`, `angle` and transforms already worked into its four vectors.
#[derive(Clone, Debug)]
pub struct Camera {
    pub projection: Projection,
    pub location: Vec3,
    /// To the centre of the image plane.
    pub direction: Vec3,
    /// The image plane's whole width and height.
    pub right: Vec3,
    pub up: Vec3,
    /// The world's upward direction, to which `look_at` levels the camera.
    pub sky: Vec3,
    pub framing: Framing,
    /// Horizontal and vertical, in degrees, for the projections that are not flat.
    pub angles: [f64; 2],
    /// The point that it was aimed at, which the page orbits around.
    pub look_at: Option<Vec3>,
    pub lens: Option<Lens>,
    /// Its brightness over the unit square is the lens's shape.
    pub bokeh: Option<Arc<Pigment>>,
    pub normal: Option<Arc<Normal>>,
    /// For [`Projection::Mesh`].
    pub meshes: Option<Arc<MeshCamera>>,
    /// For [`Projection::UserDefined`].
    pub functions: Option<Box<RayFunctions>>,
    pub span: Option<Span>,
}

/// A ray's x, y and z, as functions of the place in the picture, from −½ to ½ rightwards and upwards. Where there
/// are none, the camera's own vector holds.
#[derive(Clone, Debug, Default)]
pub struct RayFunctions {
    pub location: Option<Arc<[Function; 3]>>,
    pub direction: Option<Arc<[Function; 3]>>,
    pub to_world: Affine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Projection {
    Perspective,
    Orthographic,
    Fisheye,
    UltraWideAngle,
    Omnimax,
    Panoramic,
    /// POV-Ray's types 1 to 4.
    Cylinder(u8),
    Spherical,
    /// A hemisphere pressed flat: the distance from the centre is the sine of the angle.
    Hemispherical,
    /// Longitude across and latitude up, whichever hand the camera is.
    Equirectangular,
    UserDefined,
    Mesh,
}

/// How the image plane answers the picture's shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// It is stretched over the picture, as in POV-Ray.
    Fixed,
    /// `up` spans the picture's height and pixels are square.
    SquarePixels,
    /// As `SquarePixels`, but `up` runs between the centres of the outer rows, as in NFF.
    PixelCenters,
}

/// Focal blur.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub radius: f64,
    pub focal_distance: f64,
    pub min_samples: u32,
    pub max_samples: u32,
    pub confidence: f64,
    pub variance: f64,
}

impl Camera {
    /// The axis that is nearest to `sky`.
    pub fn upward(&self) -> Vec3 {
        let axis = self.sky.abs().max_position();
        Vec3::AXES[axis] * self.sky[axis].signum()
    }

    /// 1 if it shows the scene as left-handed, which is POV-Ray's way, and −1 if as right-handed.
    pub fn handedness(&self) -> f64 {
        self.right.dot(self.up.cross(self.direction)).signum()
    }
}

impl Default for Camera {
    fn default() -> Camera {
        Camera {
            projection: Projection::Perspective,
            location: Vec3::ZERO,
            direction: Vec3::Z,
            right: Vec3::X * 1.33,
            up: Vec3::Y,
            sky: Vec3::Y,
            framing: Framing::Fixed,
            angles: [90.0; 2],
            look_at: None,
            lens: None,
            bokeh: None,
            normal: None,
            meshes: None,
            functions: None,
            span: None,
        }
    }
}

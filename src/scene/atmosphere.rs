use super::Medium;
use crate::field::pattern::Kind;
use crate::field::{ImageMap, Pigment, Projection, Turbulence};
use crate::math::{Affine, Mat3, Rgb, Rgbft, Vec3};

/// What lies between and behind the objects.
#[derive(Clone, Debug)]
pub struct Atmosphere {
    pub background: Rgbft,
    pub sky: Option<SkySphere>,
    pub fogs: Vec<Fog>,
    pub rainbows: Vec<Rainbow>,
    pub media: Vec<Medium>,
}

impl Default for Atmosphere {
    fn default() -> Atmosphere {
        let background = Rgbft { rgb: Rgb::BLACK, ..Rgbft::CLEAR };
        Atmosphere { background, sky: None, fogs: vec![], rainbows: vec![], media: vec![] }
    }
}

#[derive(Clone, Debug)]
pub struct SkySphere {
    /// Read at the ray's direction. The top one comes last.
    pub pigments: Vec<Pigment>,
    pub emission: Rgb,
}

impl SkySphere {
    /// An equirectangular picture. After `to_sphere`, its left edge lies along +x and its first quarter ends along +z.
    pub fn panorama(mut image: ImageMap, to_sphere: Mat3) -> SkySphere {
        image.projection = Projection::Spherical;
        let pigment = Pigment::of(Kind::Picture(image.into())).read_at(Affine::from_mat3(to_sphere));
        SkySphere { pigments: vec![pigment], emission: Rgb::WHITE }
    }
}

#[derive(Clone, Debug)]
pub struct Fog {
    pub color: Rgbft,
    /// Over this length of full density, 1/e of the light is left. Never 0.
    pub distance: f64,
    pub profile: FogProfile,
    pub turbulence: Option<FogTurbulence>,
}

/// Density by height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FogProfile {
    Constant,
    /// 1 / (1 + y²) for y = (point · up − offset) / altitude above 0, and 1 below. `up` is a unit vector.
    Ground {
        up: Vec3,
        offset: f64,
        altitude: f64,
    },
    /// POVAFX's exp(−y / height) above y = 0, and 0 below.
    Exponential {
        height: f64,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct FogTurbulence {
    pub scale: Vec3,
    pub noise: Turbulence,
    pub depth: f64,
}

/// Angles are in degrees.
#[derive(Clone, Debug)]
pub struct Rainbow {
    pub direction: Vec3,
    pub up: Vec3,
    pub angle: f64,
    pub width: f64,
    pub distance: f64,
    pub jitter: f64,
    pub arc_angle: f64,
    pub falloff_angle: f64,
    /// Read at (x, 0, 0), with x from 0 at the inner edge to 1 at the outer.
    pub colors: Pigment,
}

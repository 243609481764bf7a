use crate::field::NoiseSettings;
use crate::math::{Gamma, Rgb};
use crate::shader::Shader;
use crate::source::FirstError;

/// Scene-wide choices: `global_settings`, and the effects of the format and its version.
#[derive(Clone, Debug)]
pub struct Globals {
    pub ambient_light: Rgb,
    /// The camera's ray is level 1.
    pub max_depth: u32,
    /// Rays of less weight are not traced.
    pub cutoff: f64,
    /// What the scene's colour numbers mean. With `None` they go to the picture unchanged.
    pub gamma: Option<Gamma>,
    pub noise: NoiseSettings,
    pub irid_wavelengths: Rgb,
    /// Opacity is 1 − filter · max(r, g, b) − transmit, and the sky's layers blend as before POV-Ray 3.7.
    pub old_transparency: bool,
    /// NFF and XML scenes have no solids: a ray enters or leaves by the normal, every refraction adds a level, and a
    /// transparent surface always spawns a mirror ray.
    pub surfaces_only: bool,
    /// Surfaces that are closer than this count as one. Scenes in POV-Ray's language rely on it where a liquid fills a
    /// glass.
    pub least_gap: f64,
    /// Without it, a finish's translucency has no effect.
    pub subsurface: Option<Subsurface>,
    pub mm_per_unit: f64,
    pub radiosity: Option<Radiosity>,
    pub photons: Option<Photons>,
    /// The picture size that the file asks for.
    pub size: Option<[u32; 2]>,
    /// The names and values of other settings that it asks for.
    pub settings: Vec<(&'static str, String)>,
    pub integrand: Integrand,
    /// The scene's text read `clock` or a frame number.
    pub is_animated: bool,
    /// Set when one of the scene's functions fails, which can be as late as in tracing.
    pub function_error: FirstError,
    /// From the file that the `model` setting names.
    pub shader: Option<Shader>,
}

/// What the method `path` adds up. Mitsuba's and Nori's scenes choose it with their integrator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Integrand {
    AllPaths,
    /// Paths of at most this many rays, counting the camera's and those of mirrors and glass.
    PathsUpTo(u32),
    /// Paths that pass no mirror or glass after their last diffuse bounce.
    NoCaustics,
    /// |N| for each axis, as a colour.
    Normals,
    AmbientOcclusion,
}

/// POV-Ray's `radiosity {}`.
#[derive(Clone, Debug, PartialEq)]
pub struct Radiosity {
    pub count: u32,
    pub error_bound: f64,
    pub recursion_limit: u32,
    pub brightness: f64,
    pub gray_threshold: f64,
    pub minimum_reuse: f64,
    pub maximum_reuse: f64,
    pub max_sample: Option<f64>,
    pub normal: bool,
    pub media: bool,
    /// Before POV-Ray 3.7, `ambient` still glows under radiosity.
    pub keeps_ambient: bool,
}

/// POV-Ray's global `subsurface {}`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Subsurface {
    /// The points at which light enters, for each hit.
    pub samples: u32,
}

/// POV-Ray's global `photons {}`.
#[derive(Clone, Debug, PartialEq)]
pub struct Photons {
    pub amount: PhotonAmount,
    pub gather: [u32; 2],
    pub radius: Option<f64>,
    pub max_depth: Option<u32>,
    pub cutoff: Option<f64>,
    /// The most that one photon leaves in a stretch of media, and their spacing over that on surfaces.
    pub media_steps: u32,
    pub media_spacing: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PhotonAmount {
    Spacing(f64),
    Count(u32),
}

impl Default for Globals {
    fn default() -> Globals {
        Globals {
            ambient_light: Rgb::WHITE,
            max_depth: 5,
            cutoff: 1.0 / 255.0,
            gamma: None,
            noise: NoiseSettings::default(),
            irid_wavelengths: Rgb::new(0.70, 0.52, 0.48),
            old_transparency: false,
            surfaces_only: false,
            least_gap: 0.0,
            subsurface: None,
            mm_per_unit: 10.0,
            radiosity: None,
            photons: None,
            size: None,
            settings: vec![],
            integrand: Integrand::AllPaths,
            is_animated: false,
            function_error: FirstError::default(),
            shader: None,
        }
    }
}

impl Default for Radiosity {
    fn default() -> Radiosity {
        Radiosity {
            count: 35,
            error_bound: 1.8,
            recursion_limit: 2,
            brightness: 1.0,
            gray_threshold: 0.0,
            minimum_reuse: 0.015,
            maximum_reuse: 0.2,
            max_sample: None,
            normal: false,
            media: false,
            keeps_ambient: false,
        }
    }
}

impl Default for Photons {
    fn default() -> Photons {
        Photons {
            amount: PhotonAmount::Count(20_000),
            gather: [20, 100],
            radius: None,
            max_depth: None,
            cutoff: None,
            media_steps: 0,
            media_spacing: 1.0,
        }
    }
}

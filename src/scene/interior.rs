use crate::field::Pigment;
use crate::math::{Affine, Rgb};

/// What fills an object.
#[derive(Clone, Debug)]
pub struct Interior {
    pub ior: f64,
    /// The ratio of the indices for violet and red.
    pub dispersion: f64,
    pub dispersion_samples: u32,
    /// The exponent γ of the fake caustic 1 + |N·L|^γ; 0 for none.
    pub caustics: f64,
    /// 0 for no fading.
    pub fade_distance: f64,
    pub fade_power: f64,
    pub fade_color: Rgb,
    pub media: Vec<Medium>,
}

/// Particles that emit, absorb and scatter light, per unit length and density.
#[derive(Clone, Debug)]
pub struct Medium {
    pub emission: Rgb,
    pub absorption: Rgb,
    pub scattering: Rgb,
    /// The share of `scattering` that also dims what lies behind.
    pub extinction: f64,
    pub phase: Phase,
    /// Their product is the density.
    pub densities: Vec<Pigment>,
    pub sampling: MediaSampling,
    pub collects_photons: bool,
}

/// POV-Ray's scattering types 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Isotropic,
    MieHazy,
    MieMurky,
    Rayleigh,
    HenyeyGreenstein { eccentricity: f64 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MediaSampling {
    pub method: MediaMethod,
    pub intervals: u32,
    pub min_samples: u32,
    pub max_samples: u32,
    pub jitter: f64,
    /// The share of the intervals that go to lit parts of the ray.
    pub ratio: f64,
    pub confidence: f64,
    pub variance: f64,
    pub aa_level: u32,
    pub aa_threshold: f64,
}

/// POV-Ray's methods 1 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MediaMethod {
    Random,
    Even,
    Adaptive,
}

impl Default for Interior {
    fn default() -> Interior {
        Interior {
            ior: 1.0,
            dispersion: 1.0,
            dispersion_samples: 7,
            caustics: 0.0,
            fade_distance: 0.0,
            fade_power: 0.0,
            fade_color: Rgb::BLACK,
            media: vec![],
        }
    }
}

impl Default for Medium {
    fn default() -> Medium {
        Medium {
            emission: Rgb::BLACK,
            absorption: Rgb::BLACK,
            scattering: Rgb::BLACK,
            extinction: 1.0,
            phase: Phase::Isotropic,
            densities: vec![],
            sampling: MediaSampling {
                method: MediaMethod::Adaptive,
                intervals: 1,
                min_samples: 10,
                max_samples: 10,
                jitter: 0.0,
                ratio: 0.9,
                confidence: 0.9,
                variance: 1.0 / 128.0,
                aa_level: 3,
                aa_threshold: 0.1,
            },
            collects_photons: true,
        }
    }
}

impl Medium {
    pub fn transform(&mut self, by: &Affine) {
        self.densities.iter_mut().for_each(|density| density.transform(by));
    }
}

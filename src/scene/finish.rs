use super::{OwnModel, Substance};
use crate::math::Rgb;

/// How a layer answers light. `albedo` is already worked into the factors.
#[derive(Clone, Debug, PartialEq)]
pub struct Finish {
    /// Without one, it is shaded as in POV-Ray.
    pub model: Option<Box<OwnModel>>,
    pub ambient: Rgb,
    pub emission: Rgb,
    pub diffuse: f64,
    /// For light that arrives from behind.
    pub diffuse_back: f64,
    pub brilliance: f64,
    pub crand: f64,
    pub phong: f64,
    pub phong_size: f64,
    pub specular: f64,
    /// 1 / roughness, or 0 for a roughness of 0.
    pub specular_exponent: f64,
    /// How far highlights take the pigment's colour.
    pub metallic: f64,
    pub reflection: Reflection,
    pub conserve_energy: bool,
    /// How far Fresnel's reflectance shares light out between the highlights and the body.
    pub fresnel: f64,
    /// Highlights and the mirror fade with the pigment's opacity.
    pub uses_alpha: bool,
    /// For subsurface scattering: how far light goes between two scatterings, in millimetres.
    pub translucency: Option<Rgb>,
    pub iridescence: Option<Iridescence>,
    /// Interior items in their old place. Those of the top layer override the object's interior.
    pub ior: Option<f64>,
    pub caustics: Option<f64>,
    /// A factor on the transmitted ray at each surface.
    pub refraction: Option<f64>,
}

/// The mirror ray's factor runs from `min`, head-on, to `max` at a grazing angle.
#[derive(Clone, Debug, PartialEq)]
pub struct Reflection {
    pub min: Rgb,
    pub max: Rgb,
    pub falloff: f64,
    pub fresnel: bool,
    pub metallic: f64,
    /// The mirror ray's colour is raised to 1 / exponent.
    pub exponent: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Iridescence {
    pub amount: f64,
    pub thickness: f64,
    pub turbulence: f64,
}

impl Default for Finish {
    fn default() -> Finish {
        Finish {
            model: None,
            ambient: Rgb::splat(0.1),
            emission: Rgb::BLACK,
            diffuse: 0.6,
            diffuse_back: 0.0,
            brilliance: 1.0,
            crand: 0.0,
            phong: 0.0,
            phong_size: 40.0,
            specular: 0.0,
            specular_exponent: 20.0,
            metallic: 0.0,
            reflection: Reflection::constant(Rgb::BLACK),
            conserve_energy: false,
            fresnel: 0.0,
            uses_alpha: false,
            translucency: None,
            iridescence: None,
            ior: None,
            caustics: None,
            refraction: None,
        }
    }
}

impl Finish {
    /// It reflects and emits nothing.
    pub fn dark() -> Finish {
        Finish { ambient: Rgb::BLACK, diffuse: 0.0, ..Finish::default() }
    }

    pub fn substance(&self) -> Option<Substance> {
        self.model.as_ref()?.substance()
    }

    /// For a dielectric, the index of refraction that it has unless an interior gives one.
    pub fn glass_index(&self) -> Option<f64> {
        self.model
            .as_ref()
            .filter(|own| own.substance() == Some(Substance::Dielectric))
            .map(|own| own.parameters.index())
    }

    /// Its own light where light is followed between surfaces. `ambient` stands in for that light, so it counts
    /// only on a finish that reflects none, which is how old scenes write emission.
    pub fn physical_emission(&self, ambient_light: Rgb) -> Rgb {
        let is_matte = self.diffuse != 0.0;
        let is_shiny = self.phong != 0.0 || self.specular != 0.0 || !self.reflection.is_none();
        if is_matte || is_shiny || self.model.is_some() || !self.emission.is_black() {
            self.emission
        } else {
            self.ambient * ambient_light
        }
    }
}

impl Reflection {
    pub fn constant(color: Rgb) -> Reflection {
        Reflection { min: color, max: color, falloff: 1.0, fresnel: false, metallic: 0.0, exponent: 1.0 }
    }

    #[inline]
    pub fn is_none(&self) -> bool {
        self.min.is_black() && self.max.is_black()
    }
}

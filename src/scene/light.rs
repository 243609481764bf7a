use super::{Flags, Object};
use crate::math::{Rgb, Vec3};

/// A light, in the space of the object that holds it.
#[derive(Clone, Debug)]
pub struct Light {
    pub position: Vec3,
    pub color: Rgb,
    pub beam: Beam,
    pub point_at: Vec3,
    /// All its rays run from `position` towards `point_at`.
    pub parallel: bool,
    pub area: Option<Area>,
    /// With a positive power p, the light fades as 2 / (1 + (d / distance)^p), or as 1 / d^p if the distance is 0.
    pub fade_distance: f64,
    pub fade_power: f64,
    /// It fades as 1 / d², in place of that.
    pub is_inverse_square: bool,
    pub media_interaction: bool,
    /// Fog and atmospheric media dim it.
    pub media_attenuation: bool,
    /// 0 for none; may be negative.
    pub glow: f64,
    pub glow_kind: GlowKind,
    /// In the light's space, so already moved to `position`.
    pub looks_like: Option<Object>,
    /// In the space of the holder's parent: it does not move with the light.
    pub projected_through: Option<Object>,
    pub photons: LightPhotons,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beam {
    Point,
    /// Gives neither shadows nor highlights.
    Shadowless,
    /// With half-angles in degrees.
    Spot(Edge),
    /// The same, but it falls linearly with the angle.
    LinearSpot(Edge),
    /// With radii in world units.
    Cylinder(Edge),
}

/// A beam is full out to `radius` and gone at `falloff`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub radius: f64,
    pub falloff: f64,
    pub tightness: f64,
}

/// A grid of points that share the light's colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub axes: [Vec3; 2],
    pub counts: [u32; 2],
    /// The grid is always divided this many times, and further only where its corners differ.
    pub adaptive: u32,
    pub jitter: bool,
    pub circular: bool,
    /// The grid turns to face the point that it lights.
    pub orient: bool,
    /// Diffuse light and highlights come from the whole grid too, not only shadows.
    pub illumination: bool,
}

/// The density that a glow integrates, at distance d from the light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlowKind {
    /// 1 / d²
    A,
    /// 1 / (d² + 1)
    B,
}

/// `None` leaves the choice to the target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LightPhotons {
    pub reflection: Option<bool>,
    pub refraction: Option<bool>,
    pub area: bool,
}

impl LightPhotons {
    /// One of the light and the object must say `on`, and neither `off`.
    pub fn reflects_off(&self, object: Flags) -> bool {
        self.reflection.unwrap_or(object.contains(Flags::PHOTON_REFLECTION_ON))
            && !object.contains(Flags::PHOTON_REFLECTION_OFF)
    }

    pub fn refracts_in(&self, object: Flags) -> bool {
        self.refraction.unwrap_or(object.contains(Flags::PHOTON_REFRACTION_ON))
            && !object.contains(Flags::PHOTON_REFRACTION_OFF)
    }
}

impl Light {
    /// A `fade_distance` with which no power has an effect.
    pub const UNFADING: f64 = -1.0;

    pub fn point(position: Vec3, color: Rgb) -> Light {
        Light {
            position,
            color,
            beam: Beam::Point,
            point_at: Vec3::Z,
            parallel: false,
            area: None,
            fade_distance: 0.0,
            fade_power: 0.0,
            is_inverse_square: false,
            media_interaction: true,
            media_attenuation: false,
            glow: 0.0,
            glow_kind: GlowKind::A,
            looks_like: None,
            projected_through: None,
            photons: LightPhotons::default(),
        }
    }
}

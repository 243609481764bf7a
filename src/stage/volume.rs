use std::sync::Arc;

use super::Stage;
use crate::math::{Affine, Rgb, Vec3, exp, pow};
use crate::scene::Interior;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VolumeId(pub u32);

impl VolumeId {
    /// Shared by the opaque objects with no interior, which no ray can enter or leave.
    pub const SOLID: VolumeId = VolumeId(0);
    pub const HOLLOW: VolumeId = VolumeId(1);
}

/// The inside of one object. Rays tell entering from leaving by its id.
#[derive(Clone, Debug)]
pub struct Volume {
    pub interior: Arc<Interior>,
    /// From world space to that of the interior's media.
    pub to_media: Option<Box<Affine>>,
    /// The interior's, unless a finish overrides them.
    pub ior: f64,
    pub caustics: f64,
    /// A factor on every ray that passes the surface.
    pub refraction: f64,
    /// Fog and media can be inside it.
    pub is_hollow: bool,
}

impl Volume {
    pub fn new(interior: Arc<Interior>, to_media: Option<Box<Affine>>, is_hollow: bool) -> Volume {
        let Interior { ior, caustics, .. } = *interior;
        Volume { interior, to_media, ior, caustics, refraction: 1.0, is_hollow }
    }

    /// What is left of light after this distance inside, for u = distance / fade_distance and the fade
    /// colour Φ: Φ + (1 − Φ) / (1 + u^power), or exp(−(1 − Φ)·u) for a power of 1000 or more.
    #[inline]
    pub fn fade(&self, distance: f64) -> Rgb {
        let Interior { fade_distance, fade_power, fade_color, .. } = *self.interior;
        if fade_distance == 0.0 {
            Rgb::WHITE
        } else if fade_power >= 1000.0 {
            fade_color.map(|color| exp(-(1.0 - color) * distance / fade_distance))
        } else {
            fade_color + (Rgb::WHITE - fade_color) / (1.0 + pow(distance / fade_distance, fade_power))
        }
    }
}

impl Stage {
    /// Visits the volume, and a part, of each top-level object that holds the point.
    pub fn volumes_at(&self, point: Vec3, mut visit: impl FnMut(VolumeId, u32)) {
        self.geometry.holding(point, |part, volume| visit(volume.unwrap_or(self.look(part).volume), part));
    }
}

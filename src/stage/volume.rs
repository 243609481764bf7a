use std::sync::Arc;

use smallvec::SmallVec;

use super::{Stage, SurfacePoint};
use crate::math::{Affine, Rgb, Vec3, exp, rough_pow};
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
            fade_color + (Rgb::WHITE - fade_color) / (1.0 + rough_pow(distance / fade_distance, fade_power))
        }
    }
}

/// The volumes that a ray is in. Entering or leaving is told by this list, so open shapes and triangles work too.
#[derive(Debug, Default)]
pub struct Volumes(SmallVec<[VolumeId; 4]>);

/// The two sides of a surface, for a ray that arrives at it.
#[derive(Clone, Debug)]
pub struct Boundary {
    /// The volumes on the other side.
    pub beyond: Volumes,
    /// η, the index of refraction beyond the surface over that before it.
    pub eta: f64,
    /// The dispersion before the surface over that beyond it.
    pub dispersion: f64,
    /// What the object left of the light, if the ray came through its inside.
    pub fade: Rgb,
}

impl Clone for Volumes {
    #[inline(always)]
    fn clone(&self) -> Volumes {
        // A few are copied one by one, since a call to copy memory is slow in wasm.
        let held = |index: usize| self.0.get(index).copied().unwrap_or(VolumeId::SOLID);
        Volumes(match self.0.len() {
            0 => SmallVec::new(),
            length @ ..=4 => SmallVec::from_buf_and_len([0, 1, 2, 3].map(held), length),
            _ => SmallVec::from_slice(&self.0),
        })
    }
}

impl Volumes {
    /// The one entered last comes first.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = VolumeId> + Clone {
        self.0.iter().rev().copied()
    }

    #[inline]
    pub fn contains(&self, volume: VolumeId) -> bool {
        self.0.contains(&volume)
    }

    /// Enters or leaves a volume. If the ray was in it, returns how many volumes it had entered since.
    #[inline]
    pub fn cross(&mut self, volume: VolumeId) -> Option<usize> {
        let depth = self.iter().position(|inside| inside == volume);
        match depth {
            Some(0) => _ = self.0.pop(),
            Some(depth) => _ = self.0.remove(self.0.len() - 1 - depth),
            None => self.0.push(volume),
        }
        depth
    }
}

impl Stage {
    /// Visits the volume, and a part, of each top-level object that holds the point.
    pub fn volumes_at(&self, point: Vec3, mut visit: impl FnMut(VolumeId, u32)) {
        self.geometry
            .holding(point, |part, volume| visit(volume.unwrap_or(self.appearance(part).volume), part));
    }

    pub fn volumes_around(&self, point: Vec3) -> Volumes {
        let mut volumes = Volumes::default();
        self.volumes_at(point, |volume, _| volumes.0.push(volume));
        volumes
    }

    pub fn boundary(&self, volumes: &Volumes, hit: &SurfacePoint) -> Boundary {
        let (id, mut beyond) = (self.appearance(hit.part).volume, volumes.clone());
        // NFF has no solids, so the normal tells the side, and all around is empty.
        let depth =
            if self.globals.surfaces_only { (!hit.is_outside).then_some(0) } else { beyond.cross(id) };
        let innermost = |list: &Volumes| list.iter().next().filter(|_| !self.globals.surfaces_only);
        let (before, after) = match depth {
            None => (innermost(volumes), Some(id)),
            Some(0) => (Some(id), innermost(&beyond)),
            Some(_) => (None, None),
        };
        let of = |side: Option<VolumeId>| {
            side.map_or([1.0; 2], |id| [self.volume(id).ior, self.volume(id).interior.dispersion])
        };
        let (before, after) = (of(before), of(after));
        let fade = if depth.is_some() { self.volume(id).fade(hit.distance()) } else { Rgb::WHITE };
        Boundary { beyond, eta: after[0] / before[0], dispersion: before[1] / after[1], fade }
    }

    /// η as POV-Ray's `fresnel` takes it, which is wrong on the way out of one of several volumes.
    pub fn povray_relative_index(&self, volumes: &Volumes, hit: &SurfacePoint) -> f64 {
        let id = self.appearance(hit.part).volume;
        let (own, innermost) =
            (self.volume(id).ior, volumes.iter().next().map_or(1.0, |id| self.volume(id).ior));
        match volumes.contains(id) {
            false => own / innermost,
            true if volumes.0.len() == 1 => 1.0 / own,
            true => innermost / own,
        }
    }
}

#[test]
fn leaving_an_outer_volume_keeps_the_order_of_the_rest() {
    let mut volumes = Volumes::default();
    (1..=6).for_each(|id| assert_eq!(volumes.cross(VolumeId(id)), None));
    assert_eq!(volumes.cross(VolumeId(2)), Some(4));
    assert_eq!(volumes.iter().map(|id| id.0).collect::<Vec<_>>(), [6, 5, 4, 3, 1]);
}

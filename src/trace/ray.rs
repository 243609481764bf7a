use crate::material::{Band, RayKind};
use crate::math::{Ray, Rgb};
use crate::scene::Flags;
use crate::stage::Volumes;

/// A ray, with all that it inherits from the rays before it.
#[derive(Clone, Debug)]
pub struct PathRay {
    pub ray: Ray,
    /// The factor from the light that it brings back to the sample's colour.
    pub throughput: Rgb,
    /// POV-Ray's estimate of that factor, by which faint rays are cut off.
    pub importance: f64,
    /// The camera's ray is at level 1, and each turn adds one.
    pub level: u32,
    /// The objects that it is inside.
    pub volumes: Volumes,
    /// Objects with these flags are not there for it.
    pub ignores: Flags,
    /// A top-level item that it has left, and cannot hit again.
    pub passes: Option<u32>,
    /// The part of the spectrum that it carries, once dispersion has split it off.
    pub band: Option<Band>,
    pub kind: RayKind,
    /// The kind of its ancestor that left the first hit.
    pub branch: RayKind,
    /// Numbers the rays of a sample, for the observer.
    pub id: u32,
}

impl PathRay {
    /// A ray that no other came before.
    #[inline(always)]
    pub fn first(ray: Ray, volumes: Volumes) -> PathRay {
        PathRay {
            ray,
            throughput: Rgb::WHITE,
            importance: 1.0,
            level: 1,
            volumes,
            ignores: Flags::NO_IMAGE,
            passes: None,
            band: None,
            kind: RayKind::Camera,
            branch: RayKind::Camera,
            id: 0,
        }
    }
}

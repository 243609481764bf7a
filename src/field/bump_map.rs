//! Bumps from an image that is laid by texture coordinates. They follow the surface's tangents, T along ∂p/∂u
//! and B along ∂p/∂v:
//!
//! - heights h (Blinn, 1978): N' = N − k · (∂h/∂u · T + ∂h/∂v · B)
//! - tangent-space normals (x, y, z) = 2 · colour − 1: N' = z · N + k · (x · T + y · B)

use super::{Contact, ImageMap, Pigment, Probe};
use crate::math::{Affine, Rgb, Vec2, Vec3};

/// White stands this many pixels higher than black.
const HEIGHT: f64 = 4.0;

#[derive(Clone, Debug)]
pub struct BumpMap {
    pub image: ImageMap,
    pub uv_to_image: Affine,
    pub holds_normals: bool,
}

impl BumpMap {
    /// `amount` is k. Takes and returns a unit normal in world space.
    pub(super) fn perturb(&self, normal: Vec3, contact: &Contact, amount: f64) -> Vec3 {
        let uv = self.uv_to_image.transform_point3(contact.uv.extend(0.0)).truncate();
        let color = |uv: Vec2| self.image.color(uv.extend(0.0)).map(|color| color.rgb);
        let Some(here) = color(uv) else { return normal };
        let local = if self.holds_normals {
            Vec3::from(here.to_array()) * 2.0 - 1.0
        } else {
            let height = |step: Vec2| color(uv + step / self.image.size()).map_or(here.grey(), Rgb::grey);
            let slope = |axis: Vec2| HEIGHT * (height(axis * 0.5) - height(axis * -0.5));
            Vec3::new(-slope(Vec2::X), -slope(Vec2::Y), 1.0)
        };
        // The directions in (u, v) along which the image's x and y grow.
        let [across, up] = [0, 1].map(|row| self.uv_to_image.matrix3.row(row).truncate().normalize_or_zero());
        let tilt = (across * local.x + up * local.y) * amount;
        let [t, b] =
            contact.tangents.map(|tangent| tangent.reject_from_normalized(normal).normalize_or_zero());
        (t * tilt.x + b * tilt.y + normal * local.z).normalize_or(normal)
    }
}

/// The normal of the surface p + k · h · N, whose tangents are ∂p/∂u + k · ∂h/∂u · N and the same for v.
pub(super) fn displaced(normal: Vec3, heights: &Pigment, probe: &Probe, amount: f64) -> Vec3 {
    const STEP: f64 = 1e-6;
    let Some(contact) = probe.contact else { return normal };
    let height = |step: Vec2| {
        let moved = Contact { uv: contact.uv + step, ..*contact };
        amount * heights.at(&Probe { contact: Some(&moved), ..*probe }).rgb.grey()
    };
    let here = height(Vec2::ZERO);
    let [along_u, along_v] = [0, 1].map(|axis| {
        let slope = (height(Vec2::AXES[axis] * STEP) - here) / STEP;
        contact.tangents[axis].reject_from_normalized(normal) + normal * slope
    });
    let across = along_u.cross(along_v);
    (across * across.dot(normal).signum()).normalize_or(normal)
}

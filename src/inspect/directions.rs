//! The directions in which a pixel's paths left their first hit, over a map of where the surface reflects most.
//!
//! The hemisphere is seen from above, as the unit disc, with the viewer on the left. Lambert's azimuthal projection
//! keeps areas, so uniform directions are uniform dots: θ off the normal lies at the radius √(1 − cos θ).

use serde::Serialize;

use super::record::{RayRecord, Sample};
use crate::material::{Bxdf, RayKind};
use crate::math::{Mat3, Rgb, Vec2, Vec3, max, tangents};

/// Cells along each side of the map.
const SIDE: usize = 96;

#[derive(Serialize)]
pub struct Directions {
    /// Rows of f · |N·L| for the first path's view. 255 is the greatest, and the scale is a square root.
    pub map: Vec<Vec<u8>>,
    pub view: [f64; 2],
    /// Each sample that was scattered to the viewer's side: its index, and its place on the disc.
    pub dots: Vec<(usize, [f64; 2])>,
}

impl Directions {
    /// `None` unless some path was scattered.
    pub fn of(samples: &[Sample]) -> Option<Directions> {
        let scattered = samples.iter().enumerate().filter_map(|(index, Sample { rays, .. })| {
            let next = rays.iter().find(|ray| ray.parent == Some(0) && ray.kind == RayKind::Scattered)?;
            Some((index, &rays[0], frame(&rays[0])?, Vec3::from(next.direction)))
        });
        let (_, first, to_world, _) = scattered.clone().next()?;
        let wo = -Vec3::from(first.direction);
        let value = |column: usize, row: usize| {
            let place = (Vec2::new(column as f64, row as f64) + 0.5) * (2.0 / SIDE as f64) - 1.0;
            let wi = lifted(place).map(|local| to_world * local);
            wi.map_or(0.0, |wi| max(reflected(first, wo, wi).grey(), 0.0))
        };
        let values: Vec<f64> = (0..SIDE * SIDE).map(|cell| value(cell % SIDE, cell / SIDE)).collect();
        let most = values.iter().copied().filter(|value| value.is_finite()).fold(0.0, max);
        let levels =
            |row: &[f64]| row.iter().map(|value| (255.0 * (value / most).sqrt()).round() as u8).collect();
        Some(Directions {
            map: values.chunks(SIDE).map(levels).collect(),
            view: flattened(to_world.transpose() * wo)?,
            dots: scattered
                .filter_map(|(index, _, frame, wi)| Some((index, flattened(frame.transpose() * wi)?)))
                .collect(),
        })
    }
}

/// Its z is the normal at the ray's hit, and its x leads away from the viewer.
fn frame(ray: &RayRecord) -> Option<Mat3> {
    let normal = Vec3::from(ray.layers.first()?.normal).try_normalize()?;
    let onward = Vec3::from(ray.direction).reject_from_normalized(normal);
    let x = if onward.length() > 1e-6 { onward.normalize() } else { tangents(normal).0 };
    Some(Mat3::from_cols(x, normal.cross(x), normal))
}

fn reflected(ray: &RayRecord, wo: Vec3, wi: Vec3) -> Rgb {
    let layers = ray.layers.iter().map(|layer| {
        let (material, at) = &layer.shading;
        material.lobes.iter().map(|lobe| lobe.value(at, wo, wi)).sum::<Rgb>() * layer.share
    });
    layers.sum()
}

fn flattened(local: Vec3) -> Option<[f64; 2]> {
    (local.z >= 0.0).then(|| (local.truncate() / (1.0 + local.z).sqrt()).to_array())
}

fn lifted(place: Vec2) -> Option<Vec3> {
    let cosine = 1.0 - place.length_squared();
    (cosine > 0.0).then(|| (place * (1.0 + cosine).sqrt()).extend(cosine))
}

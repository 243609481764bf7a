//! Haines and Wallace's shaft culling: what can lie between one point and any part of an area light.

use arrayvec::ArrayVec;

use super::{Geometry, SurfacePoint};
use crate::bvh::Beam;
use crate::math::{Bounds, Vec3};
use crate::scene::Flags;
use crate::shape::Hull;

/// The tree is faster than a longer list.
const MOST_ITEMS: usize = 3;

/// The only top-level items that a shadow ray in the shaft can hit.
#[derive(Clone, Debug, Default)]
pub struct Shaft(pub(super) ArrayVec<u32, MOST_ITEMS>);

impl Shaft {
    pub fn is_clear(&self) -> bool {
        self.0.is_empty()
    }
}

impl Geometry {
    /// From the hit to the parallelogram `center ± reaches`. `None` if it holds many items.
    pub fn shaft(&self, hit: &SurfacePoint, center: Vec3, reaches: [Vec3; 2]) -> Option<Shaft> {
        let is_above = |point: Vec3, normal: Vec3| {
            (center - point).dot(normal) > reaches[0].dot(normal).abs() + reaches[1].dot(normal).abs()
        };
        let own = hit.left_behind(hit.true_normal).filter(|_| is_above(hit.point, hit.true_normal));
        let is_aside = |item: u32| match self.parts.get(item as usize).filter(|part| part.to_local.is_none())
        {
            Some(part) if let Some(Hull::Plane(point, normal)) = part.shape.hull() => {
                let height = (hit.point - point).dot(normal);
                height.abs() > 2.0 * hit.error && is_above(point, normal * height.signum())
            }
            _ => false,
        };
        let (mut shaft, mut overflows) = (Shaft::default(), false);
        let mut add = |item: u32| {
            let part = self.parts.get(item as usize);
            let is_missed =
                own == Some(item) || part.is_some_and(|part| part.flags.contains(Flags::NO_SHADOW));
            overflows = !is_missed && shaft.0.try_push(item).is_err();
            overflows
        };
        if !self.unbounded.iter().any(|item| !is_aside(*item) && add(*item)) {
            let (to_center, reach) = (center - hit.point, reaches[0].abs() + reaches[1].abs());
            let directions = Bounds { min: to_center - reach, max: to_center + reach };
            let beam = Beam { origin: hit.point, slack: hit.error, directions, far: 1.0 };
            self.tree.in_beam(&beam, |item, _, _| add(item));
        }
        (!overflows).then_some(shaft)
    }
}

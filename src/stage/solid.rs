use super::compile::Compiler;
use super::csg::Bounded;
use super::{Geometry, Query};
use crate::field::Contains;
use crate::math::{Bounds, Ray, Vec3};
use crate::scene::Object;
use crate::shape::ROUNDING;
use crate::source::{Cancel, Limits, Result};

/// One object compiled by itself, for `trace`, `inside`, extents, the object pattern and light windows.
#[derive(Debug)]
pub struct Solid {
    geometry: Geometry,
    root: Option<Bounded>,
}

impl Solid {
    pub fn compile(object: &Object, limits: &Limits, cancel: &Cancel) -> Result<Solid> {
        let mut compiler = Compiler::new(limits, cancel);
        let root = compiler.add_whole(object)?;
        Ok(Solid { geometry: compiler.finish()?.geometry, root })
    }

    /// The distance to the first hit along a unit direction.
    pub fn distance(&self, ray: &Ray) -> Option<f64> {
        self.geometry.closest(ray, f64::INFINITY, &mut Query::default()).map(|hit| hit.intersection.t)
    }

    /// The point and the outward unit normal of the first hit. A ray that starts on the surface, as where
    /// the last one ended, passes it.
    pub fn first_hit(&self, ray: &Ray) -> Option<(Vec3, Vec3)> {
        let direction = ray.direction.try_normalize()?;
        let size = Some(self.bounds()).filter(Bounds::is_finite).map_or(0.0, |bounds| bounds.magnitude());
        // POV-Ray passes what is nearer than 1e-4, which would be all of a tiny object.
        let nearest = if size > 0.0 { 1e-4 * size.min(1.0) } else { 1e-4 };
        let start = nearest.max(1e4 * ROUNDING * (ray.origin.abs().max_element() + size));
        let ray = Ray::new(ray.origin + direction * start, direction);
        let hit = self
            .geometry
            .surface_point(&ray, self.geometry.closest(&ray, f64::INFINITY, &mut Query::default())?);
        Some((hit.point, if hit.is_outside { hit.normal } else { -hit.normal }))
    }

    pub fn contains(&self, point: Vec3) -> bool {
        self.root.is_some_and(|root| self.geometry.node_contains(root.node, point))
    }

    pub fn bounds(&self) -> Bounds {
        self.root.map_or(Bounds::EMPTY, |root| root.surface)
    }
}

impl Contains for Solid {
    fn contains(&self, point: Vec3) -> bool {
        Solid::contains(self, point)
    }
}

//! The settings that change a surface before it is shaded: flat shading, drawn edges, normals left unnormalised, and
//! the cure for the terminator problem.

use super::World;
use crate::material::Bsdf;
use crate::math::{Vec3, min};
use crate::scene::Settings;
use crate::scene::settings::Shading;
use crate::shape::{self, Shape};
use crate::stage::{Stage, SurfacePoint};
use crate::trace::{Context, Observer, PathRay};

/// Half the width of an edge's line, as an angle seen from the ray's origin.
const EDGE_ANGLE: f64 = 0.0012;

#[derive(Clone, Copy, Debug)]
pub struct Faceting {
    is_flat: bool,
    draws_edges: bool,
    is_unnormalized: bool,
    pub(super) lifts_shadow_rays: bool,
}

/// The triangle that was hit, in world space.
pub struct Facet {
    points: [Vec3; 3],
    /// Unit vectors on the ray's side.
    normals: [Vec3; 3],
    /// The hit's barycentric coordinates.
    weights: [f64; 3],
}

impl Faceting {
    /// `None` if no setting changes a surface.
    pub(super) fn new(Settings { models, mistakes, .. }: &Settings) -> Option<Faceting> {
        let is_flat = models.shading == Shading::Flat;
        (is_flat || models.edges || mistakes.unnormalized || models.terminator_fix).then_some(Faceting {
            is_flat,
            draws_edges: models.edges,
            is_unnormalized: mistakes.unnormalized,
            lifts_shadow_rays: models.terminator_fix && !is_flat,
        })
    }

    #[inline(never)]
    pub fn bsdf<'w, O: Observer>(
        &self,
        world: &'w World,
        cx: &mut Context<O>,
        ray: &PathRay,
        hit: &SurfacePoint,
        facet: Option<&Facet>,
    ) -> Bsdf<'w> {
        let mut hit = *hit;
        if self.draws_edges
            && facet.is_some_and(|it| it.distance_to_edge(hit.point) < EDGE_ANGLE * hit.distance())
        {
            return Bsdf::empty(&hit);
        }
        if self.is_flat && facet.is_some() {
            (hit.normal, hit.blended_length) = (hit.true_normal, 1.0);
        }
        if self.is_unnormalized {
            hit.normal *= match &world.stage.geometry.parts[hit.part as usize].shape {
                Shape::Sphere(sphere) => sphere.radius,
                _ => hit.blended_length,
            };
        }
        let mut bsdf = Bsdf::empty(&hit);
        world.add_unaltered_lobes(cx, ray, &hit, &mut bsdf);
        bsdf
    }
}

impl Facet {
    /// If the hit is on a triangle.
    #[inline(never)]
    pub fn at(stage: &Stage, hit: &SurfacePoint) -> Option<Facet> {
        let part = &stage.geometry.parts[hit.part as usize];
        let facet = part.shape.primitive().facet(&hit.intersection)?;
        Some(Facet::new(
            part.to_local.as_ref().map_or(facet, |to_local| facet.moved(&to_local.inverse(), to_local)),
            hit,
        ))
    }

    pub fn new(facet: shape::Facet, hit: &SurfacePoint) -> Facet {
        let points = facet.corners;
        let facing = |normal: Vec3| normal.normalize_or(hit.normal) * normal.dot(hit.true_normal).signum();
        let [a, b, c] = points.map(|corner| corner - hit.point);
        let areas = [b.cross(c), c.cross(a), a.cross(b)].map(|area| area.dot(hit.true_normal));
        let whole: f64 = areas.iter().sum();
        let normals = facet.normals.map_or([hit.true_normal; 3], |normals| normals.map(facing));
        Facet { points, normals, weights: areas.map(|area| area / whole) }
    }

    /// Each corner's point, normal and weight.
    pub fn corners(&self) -> impl Iterator<Item = (Vec3, Vec3, f64)> {
        (0..3).map(|corner| (self.points[corner], self.normals[corner], self.weights[corner]))
    }

    /// Hanika's estimate of the smooth surface: the blend of the point's projections onto the corners'
    /// tangent planes, where it lies below them.
    pub(super) fn smoothed(&self, point: Vec3) -> Vec3 {
        let lifts = self
            .corners()
            .map(|(corner, normal, weight)| normal * (min((point - corner).dot(normal), 0.0) * weight));
        point - lifts.sum::<Vec3>()
    }

    fn distance_to_edge(&self, point: Vec3) -> f64 {
        let distances = (0..3).map(|corner| {
            let (from, to) = (self.points[corner], self.points[(corner + 1) % 3]);
            (point - from).cross((to - from).normalize()).length()
        });
        distances.fold(f64::INFINITY, min)
    }
}

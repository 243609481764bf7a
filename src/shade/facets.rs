//! The settings that change a surface before it is shaded: flat and Gouraud shading, drawn edges, normals
//! left unnormalised, and the cure for the terminator problem.

use super::surface::Site;
use super::{Observer, Product, Segment, Term, Tracer};
use crate::math::{Rgb, Vec3, min};
use crate::scene::settings::Shading;
use crate::shape::{self, Shape};
use crate::stage::{Spot, Stage};

/// Half the width of an edge's line, as an angle seen from the ray's origin.
const EDGE_ANGLE: f64 = 0.0012;

/// The triangle that was hit, in world space.
pub(super) struct Facet {
    points: [Vec3; 3],
    /// Unit vectors on the ray's side.
    normals: [Vec3; 3],
    /// The hit's barycentric coordinates.
    weights: [f64; 3],
    /// Where shadow rays start, if not at the hit.
    pub lifted: Option<Spot>,
}

/// The triangle of a hit, in world space.
fn triangle_at(stage: &Stage, spot: &Spot) -> Option<shape::Facet> {
    let part = &stage.geometry.parts[spot.hit.part as usize];
    let facet = part.shape.primitive().facet(&spot.hit.crossing)?;
    Some(part.to_local.as_ref().map_or(facet, |to_local| facet.moved(&to_local.inverse(), to_local)))
}

impl Facet {
    fn new(facet: shape::Facet, spot: &Spot) -> Facet {
        let points = facet.corners;
        let facing = |normal: Vec3| normal.normalize_or(spot.normal) * normal.dot(spot.true_normal).signum();
        let [a, b, c] = points.map(|corner| corner - spot.point);
        let areas = [b.cross(c), c.cross(a), a.cross(b)].map(|area| area.dot(spot.true_normal));
        let whole: f64 = areas.iter().sum();
        let normals = facet.normals.map_or([spot.true_normal; 3], |normals| normals.map(facing));
        Facet { points, normals, weights: areas.map(|area| area / whole), lifted: None }
    }

    /// Each corner's point, normal and weight.
    pub fn corners(&self) -> impl Iterator<Item = (Vec3, Vec3, f64)> {
        (0..3).map(|corner| (self.points[corner], self.normals[corner], self.weights[corner]))
    }

    /// Hanika's estimate of the smooth surface: the blend of the point's projections onto the corners'
    /// tangent planes, where it lies below them.
    fn smoothed(&self, point: Vec3) -> Vec3 {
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

impl<O: Observer> Tracer<'_, O> {
    #[inline(never)]
    pub(super) fn shade_altered(&mut self, segment: &Segment, spot: &Spot) {
        self.shade_facet(segment, spot, triangle_at(self.stage, spot));
    }

    /// As [`Tracer::shade`], for a spot on a triangle that is given in world space.
    pub fn shade_facet(&mut self, segment: &Segment, spot: &Spot, triangle: Option<shape::Facet>) {
        let (models, mut spot) = (&self.rules.models, *spot);
        let mut facet = triangle.map(|triangle| Facet::new(triangle, &spot));
        if let Some(facet) = &mut facet {
            if models.edges && facet.distance_to_edge(spot.point) < EDGE_ANGLE * spot.hit.crossing.t {
                return self.add(
                    Term::Drawing,
                    None,
                    segment.throughput,
                    Product::of("edge", Rgb::splat(0.02)),
                );
            }
            if models.shading == Shading::Flat {
                (spot.normal, spot.blended_length) = (spot.true_normal, 1.0);
            } else if models.terminator_fix {
                facet.lifted = Some(Spot { point: facet.smoothed(spot.point), ..spot });
            }
        }
        if self.rules.mistakes.unnormalized {
            spot.normal *= match &self.stage.geometry.parts[spot.hit.part as usize].shape {
                Shape::Sphere(sphere) => sphere.radius,
                _ => spot.blended_length,
            };
        }
        self.shade_site(&Site { segment, spot: &spot, facet: facet.as_ref() });
    }
}

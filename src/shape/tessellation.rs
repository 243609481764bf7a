//! Shapes as triangles, for the rasteriser.

use super::cuboid::face_normal;
use super::{Cone, Facet, Intersection, Polygon, Shape};
use crate::math::{PI, TAU, Vec3, sin_cos, tangents};

/// Takes a triangle and the `part` that an intersection on it would have.
type Emit<'a> = dyn FnMut(u32, Facet) + 'a;

impl Shape {
    /// Round shapes get this many sides, and a plane reaches this far from the point of it that is nearest to
    /// `eye`. Returns whether the shape can be drawn at all.
    pub fn tessellate(&self, sides: u32, (eye, reach): (Vec3, f64), emit: &mut Emit) -> bool {
        match self {
            Shape::Triangle(_) | Shape::SmoothTriangle(_) => self.own_facet(0, emit),
            Shape::Mesh(mesh) => mesh.sound_faces().for_each(|face| self.own_facet(face, emit)),
            Shape::Sphere(sphere) => {
                let rows = sides.div_ceil(2);
                sheet([sides, rows], emit, |u, v| {
                    let (sin, cos) = sin_cos(PI * v);
                    let normal = around(Vec3::Y, u) * sin - Vec3::Y * cos;
                    (sphere.center + normal * sphere.radius, Some(normal))
                });
            }
            Shape::Cone(cone) => tessellate_cone(cone, sides, emit),
            Shape::Disc(disc) => ring(disc.center, disc.normal, [disc.hole_radius, disc.radius], sides, emit),
            Shape::Cuboid(cuboid) => {
                for face in 0..6 {
                    let (normal, half) = (face_normal(face), cuboid.0.size() / 2.0);
                    let across = Vec3::new(normal.z, normal.x, normal.y);
                    square(
                        cuboid.0.center() + normal * half,
                        [across * half, normal.cross(across) * half],
                        &mut |_, facet| emit(face, facet),
                    );
                }
            }
            Shape::Plane(plane) => {
                let (center, (across, _)) =
                    (eye - plane.normal * (eye.dot(plane.normal) - plane.distance), tangents(plane.normal));
                square(center, [across * reach, plane.normal.cross(across) * reach], emit);
            }
            Shape::Polygon(polygon) => tessellate_polygon(polygon, emit),
            _ => return false,
        }
        true
    }

    fn own_facet(&self, part: u32, emit: &mut Emit) {
        if let Some(facet) = self.primitive().facet(&Intersection { part, ..Intersection::default() }) {
            emit(part, facet);
        }
    }
}

/// The unit vector at this share of a turn about an axis.
fn around(axis: Vec3, turn: f64) -> Vec3 {
    let ((across, _), (sin, cos)) = (tangents(axis), sin_cos(TAU * (turn % 1.0)));
    across * cos + axis.cross(across) * sin
}

/// A grid over the unit square, mapped to points and perhaps normals. It faces along ∂u × ∂v.
fn sheet([columns, rows]: [u32; 2], emit: &mut Emit, map: impl Fn(f64, f64) -> (Vec3, Option<Vec3>)) {
    let line = |row: u32| -> Vec<_> {
        (0..=columns)
            .map(|column| map(f64::from(column) / f64::from(columns), f64::from(row) / f64::from(rows)))
            .collect()
    };
    let mut below = line(0);
    for above in (1..=rows).map(line) {
        for (low, high) in below.windows(2).zip(above.windows(2)) {
            for [a, b, c] in [[low[0], low[1], high[1]], [low[0], high[1], high[0]]] {
                emit(
                    0,
                    Facet {
                        corners: [a.0, b.0, c.0],
                        normals: a.1.zip(b.1).zip(c.1).map(|((a, b), c)| [a, b, c]),
                    },
                );
            }
        }
        below = above;
    }
}

fn square(center: Vec3, [across, upward]: [Vec3; 2], emit: &mut Emit) {
    sheet([1, 1], emit, |u, v| (center + across * (2.0 * u - 1.0) + upward * (2.0 * v - 1.0), None));
}

fn ring(center: Vec3, axis: Vec3, [inner, outer]: [f64; 2], sides: u32, emit: &mut Emit) {
    sheet([sides, 1], emit, |u, v| (center + around(axis, u) * if v == 0.0 { outer } else { inner }, None));
}

fn tessellate_cone(cone: &Cone, sides: u32, emit: &mut Emit) {
    let ends = cone.ends();
    sheet([sides, 1], emit, |u, v| {
        let ((center, radius), outward) = (ends[v as usize], around(cone.axis, u));
        (center + outward * radius, Some((outward - cone.axis * cone.slope).normalize()))
    });
    if !cone.is_open {
        ring(ends[0].0, cone.axis, [ends[0].1, 0.0], sides, emit);
        ring(ends[1].0, cone.axis, [0.0, ends[1].1], sides, emit);
    }
}

/// Between the heights of its corners, a polygon is a row of trapezoids: from each odd edge to the next.
fn tessellate_polygon(polygon: &Polygon, emit: &mut Emit) {
    let mut heights: Vec<f64> = polygon.edges.all().iter().flat_map(|edge| [edge.low.y, edge.top]).collect();
    heights.sort_by(f64::total_cmp);
    heights.dedup();
    let [across, upward] = polygon.axes.map(usize::from);
    let facing = 3 - across - upward;
    for &[low, high] in heights.array_windows() {
        let middle = (low + high) / 2.0;
        let spanning =
            polygon.edges.at(middle).iter().filter(|edge| edge.low.y <= middle && middle < edge.top);
        let mut sides: Vec<[f64; 2]> =
            spanning.map(|edge| [low, high].map(|y| edge.low.x + (y - edge.low.y) * edge.lean)).collect();
        sides.sort_by(|a, b| (a[0] + a[1]).total_cmp(&(b[0] + b[1])));
        for pair in sides.as_chunks::<2>().0 {
            sheet([1, 1], emit, |u, v| {
                let side = pair[usize::from((u == 1.0) == (polygon.normal[facing] > 0.0))];
                let flat =
                    Vec3::AXES[across] * side[v as usize] + Vec3::AXES[upward] * [low, high][v as usize];
                (
                    flat + Vec3::AXES[facing]
                        * ((polygon.distance - flat.dot(polygon.normal)) / polygon.normal[facing]),
                    None,
                )
            });
        }
    }
}

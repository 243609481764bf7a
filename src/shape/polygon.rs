//! A flat figure with straight edges, convex or not. A point is in it if a line from the point crosses an odd
//! number of edges.

use std::sync::Arc;

use super::bands::Bands;
use super::{Intersection, Primitive, Search, Shape, Surface, Triangle};
use crate::math::{Bounds, Ray, Vec2, Vec3};

/// An edge, seen along the axis that the polygon faces most.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) low: Vec2,
    pub(super) top: f64,
    /// dx/dy.
    pub(super) lean: f64,
}

#[derive(Clone, Debug)]
pub struct Polygon {
    pub(super) normal: Vec3,
    pub(super) distance: f64,
    /// The coordinates that serve as x and y.
    pub(super) axes: [u8; 2],
    pub(super) edges: Bands<Edge>,
    bounds: Bounds,
}

impl Polygon {
    /// The figure within closed loops, which need not repeat their first corners. Its normal follows the
    /// right-hand rule. Three corners give a triangle; corners in one line give nothing.
    pub fn shape(loops: &[&[Vec3]]) -> Option<Shape> {
        if let [[a, b, c]] = loops {
            return Some(Triangle::new([*a, *b, *c])).filter(Triangle::has_area).map(Shape::Triangle);
        }
        let (first, normal) = Polygon::plane(loops)?;
        let facing = normal.abs().max_position();
        let axes = [(facing + 1) % 3, (facing + 2) % 3];
        let edges: Vec<Edge> = sides(loops)
            .map(|side| side.map(|corner| Vec2::new(corner[axes[0]], corner[axes[1]])))
            .filter(|[a, b]| a.y != b.y)
            .map(|[a, b]| if a.y < b.y { (a, b) } else { (b, a) })
            .map(|(low, high)| Edge { low, top: high.y, lean: (high.x - low.x) / (high.y - low.y) })
            .collect();
        let in_plane = |[corner, _]: [Vec3; 2]| {
            corner - Vec3::AXES[facing] * ((corner - first).dot(normal) / normal[facing])
        };
        Some(Shape::Polygon(Arc::new(Polygon {
            normal,
            distance: first.dot(normal),
            axes: axes.map(|axis| axis as u8),
            edges: Bands::new(&edges, |edge| (edge.low.y, edge.top)),
            bounds: Bounds::around(sides(loops).map(in_plane)),
        })))
    }

    /// A corner and two edges of a parallelogram that holds the figure.
    pub fn frame(&self) -> (Vec3, [Vec3; 2]) {
        let facing = 3 - usize::from(self.axes[0] + self.axes[1]);
        let rise = |off_plane: f64| Vec3::AXES[facing] * (off_plane / self.normal[facing]);
        let edges = self.axes.map(|axis| Vec3::AXES[usize::from(axis)] * self.bounds.size());
        let corner = self.bounds.min + rise(self.distance - self.bounds.min.dot(self.normal));
        (corner, edges.map(|edge| edge - rise(edge.dot(self.normal))))
    }

    /// The figure is all of its [`Polygon::frame`].
    pub fn fills_frame(&self) -> bool {
        matches!(self.edges.all(), [a, b] if a.lean == 0.0 && b.lean == 0.0)
    }

    /// A corner and the unit normal of the plane that the loops lie in.
    pub fn plane(loops: &[&[Vec3]]) -> Option<(Vec3, Vec3)> {
        let [first, _] = sides(loops).next()?;
        let areas = || sides(loops).map(|[a, b]| (a - first).cross(b - first));
        // The areas of a figure of eight cancel, so each is first turned to agree with the largest.
        let largest = areas().max_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))?;
        let normal = areas().map(|area| area * area.dot(largest).signum()).sum::<Vec3>().try_normalize()?;
        Some((first, if areas().sum::<Vec3>().dot(normal) < 0.0 { -normal } else { normal }))
    }
}

fn sides(loops: &[&[Vec3]]) -> impl Iterator<Item = [Vec3; 2]> {
    loops.iter().flat_map(|corners| corners.iter().zip(corners.iter().cycle().skip(1)).map(|(a, b)| [*a, *b]))
}

impl Primitive for Polygon {
    fn bounds(&self) -> Bounds {
        self.bounds
    }

    #[inline(always)]
    fn intersect(&self, ray: &Ray, search: &mut Search) {
        let t = (self.distance - ray.origin.dot(self.normal)) / ray.direction.dot(self.normal);
        if !search.wants(t) {
            return;
        }
        let point = ray.at(t).to_array();
        let [x, y] = self.axes.map(|axis| point[usize::from(axis).min(2)]);
        let is_crossed = |edge: &Edge| {
            (edge.low.y <= y) & (y < edge.top) & (x < edge.low.x + (y - edge.low.y) * edge.lean)
        };
        if self.edges.at(y).iter().fold(false, |is_odd, edge| is_odd ^ is_crossed(edge)) {
            search.offer(t, 0, Vec2::ZERO);
        }
    }

    fn surface(&self, _: &Intersection, point: Vec3) -> Surface {
        Surface::exact(self.normal, point, 0.0)
    }
}

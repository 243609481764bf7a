//! An outline in the x-z plane, swept along y. Letters are prisms too.

use glam::Vec3Swizzles;

use super::outline::{Fill, Outline};
use super::{Intersection, Primitive, Search, Surface};
use crate::bvh::Bvh;
use crate::math::bernstein::find_root;
use crate::math::spline::Cubic;
use crate::math::{Bounds, Ray, Vec2, Vec3};
use crate::source::Cancel;

const BASE: u32 = u32::MAX - 1;
const CAP: u32 = u32::MAX;
/// Walls overlap their neighbours by this share of their length, so that no ray slips through a corner.
const SEAM: f64 = 1e-10;

#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    /// In either order.
    pub heights: [f64; 2],
    /// The outline is scaled by y.
    pub is_conic: bool,
    pub is_open: bool,
}

impl Sweep {
    fn lift(&self, point: Vec2, y: f64) -> Vec3 {
        let point = if self.is_conic { point * y } else { point };
        Vec3::new(point.x, y, point.y)
    }

    #[inline]
    fn flatten(&self, point: Vec3) -> Vec2 {
        if self.is_conic { point.xz() / point.y } else { point.xz() }
    }

    /// The straight line of the wall that passes through a point of the outline.
    #[inline]
    fn ruling(&self, Vec2 { x, y: z }: Vec2) -> Ray {
        if self.is_conic {
            Ray::new(Vec3::ZERO, Vec3::new(x, 1.0, z))
        } else {
            Ray::new(Vec3::new(x, 0.0, z), Vec3::Y)
        }
    }
}

/// An intersection's `part` is its wall, with the curve's parameter in `uv.x`.
#[derive(Debug)]
pub struct Prism {
    walls: Vec<Cubic<Vec2>>,
    tree: Bvh,
    outline: Outline,
    sweep: Sweep,
}

impl Prism {
    pub fn new(mut walls: Vec<Cubic<Vec2>>, fill: Fill, mut sweep: Sweep, cancel: &Cancel) -> Prism {
        sweep.heights.sort_by(f64::total_cmp);
        let outline = Outline::new(&walls, fill);
        // Turn every wall to have the solid on its left.
        for wall in walls.iter_mut().take_while(|_| !cancel.is_cancelled()) {
            if !outline.contains(wall.at(0.43) + wall.slope(0.43).perp() * 1e-6) {
                *wall = wall.part(1.0, 0.0);
            }
        }
        let boxes = walls.iter().map(|wall| {
            let (x, z) = (wall.map(|point| point.x).range(), wall.map(|point| point.y).range());
            let corners =
                sweep.heights.map(|y| [Vec2::new(x.0, z.0), Vec2::new(x.1, z.1)].map(|at| sweep.lift(at, y)));
            Bounds::around(corners.into_iter().flatten())
        });
        Prism { tree: Bvh::build(boxes, cancel), walls, outline, sweep }
    }

    pub fn is_letter(&self) -> bool {
        self.outline.fill == Fill::NonZero
    }

    /// `line` is the ray as the outline sees it: the points with line · (x, z, 1) = 0.
    #[inline]
    fn intersect_wall(&self, index: usize, line: Vec3, ray: &Ray, search: &mut Search) {
        let wall = &self.walls[index];
        let mut distance = wall.map(|point| point.dot(line.xy()));
        distance.0[0] += line.z;
        find_root(
            &distance.0,
            |u| distance.at(u),
            [-SEAM, 1.0 + SEAM],
            |u| {
                let ruling = self.sweep.ruling(wall.at(u));
                let across = ray.direction.cross(ruling.direction);
                let t = (ruling.origin - ray.origin).cross(ruling.direction).dot(across)
                    / across.length_squared();
                if (self.sweep.heights[0]..=self.sweep.heights[1]).contains(&ray.at(t).y) {
                    search.offer(t, index as u32, Vec2::new(u, 0.0));
                }
                // Roots come in the order of the wall, not of the ray.
                false
            },
        );
    }
}

impl Primitive for Prism {
    fn bounds(&self) -> Bounds {
        self.tree.bounds()
    }

    #[inline(never)]
    fn intersect(&self, ray: &Ray, search: &mut Search) {
        if !self.sweep.is_open {
            let ends = [(self.sweep.heights[0], BASE), (self.sweep.heights[1], CAP)];
            for (y, part) in if ray.direction.y > 0.0 { ends } else { [ends[1], ends[0]] } {
                let t = (y - ray.origin.y) / ray.direction.y;
                if search.wants(t) && self.outline.contains(self.sweep.flatten(ray.at(t).with_y(y))) {
                    search.offer(t, part, Vec2::ZERO);
                }
            }
        }
        let line = if self.sweep.is_conic {
            ray.origin.cross(ray.direction).xzy()
        } else {
            let across = ray.direction.xz().perp();
            across.extend(-across.dot(ray.origin.xz()))
        };
        search.through(&self.tree, ray, |index, search| self.intersect_wall(index, line, ray, search));
    }

    fn surface(&self, intersection: &Intersection, point: Vec3) -> Surface {
        let Some(wall) = self.walls.get(intersection.part as usize) else {
            return Surface::exact(if intersection.part == BASE { -Vec3::Y } else { Vec3::Y }, point, 0.0);
        };
        let u = intersection.uv.x.clamp(1e-9, 1.0 - 1e-9);
        let outward = -wall.slope(u).perp();
        let normal = if self.sweep.is_conic {
            Vec3::new(outward.x, -outward.dot(wall.at(u)), outward.y) * point.y.signum()
        } else {
            Vec3::new(outward.x, 0.0, outward.y)
        };
        Surface::solved(normal, self.sweep.lift(wall.at(u).abs() + outward.abs(), point.y).xz().length())
    }

    fn contains(&self, point: Vec3) -> bool {
        (self.sweep.heights[0]..=self.sweep.heights[1]).contains(&point.y)
            && self.outline.contains(self.sweep.flatten(point))
    }
}

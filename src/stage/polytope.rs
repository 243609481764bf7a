//! A finite box for an intersection of endless shapes, such as six tilted planes, or a hyperboloid between
//! two planes. Every member gives half-spaces, and the box is the one around their common corners.

use super::Part;
use super::csg::Bounded;
use super::geometry::Node;
use crate::math::{Affine, Bounds, Vec3};
use crate::scene::Flags;
use crate::shape::Shape;

/// Space is cut off at this many times the members' distance from the origin.
const HORIZON: f64 = 1e5;
/// The work grows with the fourth power of their number. Leaving some out only makes the box larger.
const MOST_HALF_SPACES: usize = 40;

/// The points with point · normal ≤ distance, for a unit normal.
#[derive(Clone, Copy)]
struct HalfSpace(Vec3, f64);

impl HalfSpace {
    fn to_world(self, to_local: Option<&Affine>) -> HalfSpace {
        let Some(to_local) = to_local else { return self };
        let normal = to_local.matrix3.transpose() * self.0;
        HalfSpace(normal / normal.length(), (self.1 - self.0.dot(to_local.translation)) / normal.length())
    }
}

fn sides(bounds: Bounds, to_local: Option<&Affine>) -> impl Iterator<Item = HalfSpace> {
    let pair = move |axis: usize| {
        [HalfSpace(Vec3::AXES[axis], bounds.max[axis]), HalfSpace(-Vec3::AXES[axis], -bounds.min[axis])]
    };
    (0..3).flat_map(pair).filter(|side| side.1.is_finite()).map(move |side| side.to_world(to_local))
}

fn corners(limits: &[HalfSpace], horizon: f64) -> Vec<Vec3> {
    let space = Bounds::new(Vec3::splat(-horizon), Vec3::splat(horizon));
    let all: Vec<_> = limits.iter().copied().take(MOST_HALF_SPACES).chain(sides(space, None)).collect();
    let mut corners = vec![];
    for (i, a) in all.iter().enumerate() {
        for (j, b) in all[..i].iter().enumerate() {
            for c in &all[..j] {
                let volume = a.0.dot(b.0.cross(c.0));
                let point = (b.0.cross(c.0) * a.1 + c.0.cross(a.0) * b.1 + a.0.cross(b.0) * c.1) / volume;
                let slack = 1e-12 * (horizon + point.abs().max_element());
                if volume.abs() > 1e-9 && all.iter().all(|limit| point.dot(limit.0) <= limit.1 + slack) {
                    corners.push(point);
                }
            }
        }
    }
    corners
}

/// Holds the points that are in all members, if a finite box can be shown to.
pub(super) fn common_bounds<'a>(
    members: impl Iterator<Item = &'a Bounded>,
    parts: &[Part],
) -> Option<Bounds> {
    let (mut limits, mut quadrics, mut size) = (vec![], vec![], 0.0);
    for member in members {
        if let Node::Part(index) = member.node {
            let Part { shape, to_local, flags, .. } = &parts[index as usize];
            let (to_local, sign) =
                (to_local.as_deref(), if flags.contains(Flags::INVERSE) { -1.0 } else { 1.0 });
            match shape {
                Shape::Plane(plane) => {
                    limits.push(HalfSpace(plane.normal * sign, plane.distance * sign).to_world(to_local));
                    continue;
                }
                Shape::Quadric(quadric) => {
                    size =
                        to_local.map_or(size, |to_local| to_local.inverse().translation.length().max(size));
                    quadrics.push((quadric.times(sign), to_local));
                    continue;
                }
                _ => {}
            }
        }
        if !member.holds_beyond {
            limits.extend(sides(member.zone, None));
        }
    }
    let horizon = HORIZON * limits.iter().fold(size, |size: f64, limit| size.max(limit.1.abs()));
    if !horizon.is_normal() || quadrics.len() > MOST_HALF_SPACES {
        return None;
    }
    // A side that the horizon has made, or has had a part in, is no side.
    let around = |points: Vec<Vec3>, to_local: Option<&Affine>| {
        let local = |point: Vec3| to_local.map_or(point, |to_local| to_local.transform_point3(point));
        let unit = to_local.map_or(Vec3::ONE, |to_local| to_local.matrix3.abs() * Vec3::ONE);
        let Bounds { min, max } = Bounds::around(points.into_iter().map(local));
        let (far, margin) = (unit * (0.01 * horizon), unit * (1e-10 * horizon));
        Bounds {
            min: Vec3::select(min.abs().cmplt(far), min - margin, Vec3::NEG_INFINITY),
            max: Vec3::select(max.abs().cmplt(far), max + margin, Vec3::INFINITY),
        }
    };
    for (quadric, to_local) in quadrics {
        limits.extend(sides(
            quadric.solid_bounds_within(around(corners(&limits, horizon), to_local)),
            to_local,
        ));
    }
    Some(around(corners(&limits, horizon), None)).filter(Bounds::is_finite)
}

//! Closed curves in a plane, and which points they enclose.

use super::bands::Bands;
use crate::math::spline::Cubic;
use crate::math::{Vec2, log2, pow};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    /// Where an odd number of loops overlap.
    EvenOdd,
    /// Where the loops do not cancel by their direction, as in fonts.
    NonZero,
}

/// Part of a curve that only rises or only falls.
#[derive(Clone, Copy, Debug)]
struct Arc {
    least: Vec2,
    greatest: Vec2,
    x: Cubic<f64>,
    y: Cubic<f64>,
    winding: i32,
}

#[derive(Clone, Debug)]
pub(super) struct Outline {
    arcs: Bands<Arc>,
    pub fill: Fill,
}

/// Rounds heights to a fine grid, so that arcs which meet agree to the bit on where.
pub(super) fn height_snapper(curves: impl Iterator<Item = Cubic<f64>>) -> impl Fn(f64) -> f64 {
    let size = curves.flat_map(|curve| curve.hull()).fold(1e-100, |size, y| y.abs().max(size));
    let step = pow(2.0, log2(size).floor() - 42.0);
    move |y| (y / step).round() * step
}

impl Outline {
    pub fn new(curves: &[Cubic<Vec2>], fill: Fill) -> Outline {
        let snap = height_snapper(curves.iter().map(|curve| curve.map(|point| point.y)));
        let mut arcs = vec![];
        for curve in curves {
            for pair in curve.map(|point| point.y).turns().windows(2) {
                let part = curve.part(pair[0], pair[1]);
                let (x, y) = (part.map(|point| point.x), part.map(|point| point.y));
                let ((left, right), start, end) = (x.range(), snap(y.at(0.0)), snap(y.at(1.0)));
                let (least, greatest) = (Vec2::new(left, start.min(end)), Vec2::new(right, start.max(end)));
                if start != end {
                    arcs.push(Arc { least, greatest, x, y, winding: if start < end { 1 } else { -1 } });
                }
            }
        }
        Outline { arcs: Bands::new(&arcs, |arc| (arc.least.y, arc.greatest.y)), fill }
    }

    /// Counts the arcs to the right of the point.
    pub fn contains(&self, Vec2 { x, y }: Vec2) -> bool {
        let is_to_right = |arc: &&Arc| {
            (arc.least.y <= y) & (y < arc.greatest.y) & (x < arc.greatest.x)
                && (x < arc.least.x || x < arc.x.at(arc.y.solve(y)))
        };
        let winding: i32 = self.arcs.at(y).iter().filter(is_to_right).map(|arc| arc.winding).sum();
        if self.fill == Fill::EvenOdd { winding & 1 == 1 } else { winding != 0 }
    }
}

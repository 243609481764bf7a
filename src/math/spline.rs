//! Curves through control points, as cubic segments.

use std::ops::{Add, Mul, Sub};

use arrayvec::ArrayVec;

use super::roots::{root_between, roots_between};

/// What a curve can run through: numbers or vectors.
pub trait Point: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<f64, Output = Self> {}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f64, Output = T>> Point for T {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Linear,
    /// The parabola through three points, from the second to the third.
    Quadratic,
    /// From the second of four points to the third.
    CatmullRom,
    /// Near the points, not through them.
    BSpline,
    /// Four points of its own for each segment.
    Bezier,
}

impl Basis {
    pub fn points_per_segment(self) -> usize {
        match self {
            Basis::Linear => 2,
            Basis::Quadratic => 3,
            _ => 4,
        }
    }

    pub fn segments<T: Point>(self, points: &[T]) -> impl Iterator<Item = Cubic<T>> {
        let stride = if self == Basis::Bezier { 4 } else { 1 };
        points.windows(self.points_per_segment()).step_by(stride).map(move |p| match self {
            Basis::Linear => Cubic::line(p[0], p[1]),
            Basis::Quadratic => Cubic([p[1], (p[2] - p[0]) * 0.5, (p[0] + p[2]) * 0.5 - p[1], p[1] * 0.0]),
            Basis::CatmullRom => Cubic::hermite(p[1], (p[2] - p[0]) * 0.5, p[2], (p[3] - p[1]) * 0.5),
            Basis::BSpline => {
                let knot = |i: usize| (p[i - 1] + p[i] * 4.0 + p[i + 1]) * (1.0 / 6.0);
                Cubic::hermite(knot(1), (p[2] - p[0]) * 0.5, knot(2), (p[3] - p[1]) * 0.5)
            }
            Basis::Bezier => Cubic::bezier([p[0], p[1], p[2], p[3]]),
        })
    }
}

/// a + b·u + c·u² + d·u³, for u from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Cubic<T>(pub [T; 4]);

impl<T: Point> Cubic<T> {
    pub fn line(start: T, end: T) -> Cubic<T> {
        Cubic([start, end - start, start * 0.0, start * 0.0])
    }

    pub fn hermite(start: T, start_slope: T, end: T, end_slope: T) -> Cubic<T> {
        let (early, late) = (start_slope - (end - start), end_slope - (end - start));
        Cubic([start, start_slope, early * -2.0 - late, early + late])
    }

    pub fn bezier([a, b, c, d]: [T; 4]) -> Cubic<T> {
        Cubic::hermite(a, (b - a) * 3.0, d, (d - c) * 3.0)
    }

    pub fn quadratic_bezier([a, b, c]: [T; 3]) -> Cubic<T> {
        Cubic([a, (b - a) * 2.0, (c - b) - (b - a), a * 0.0])
    }

    #[inline(always)]
    pub fn at(&self, u: f64) -> T {
        let [a, b, c, d] = self.0;
        a + (b + (c + d * u) * u) * u
    }

    #[inline(always)]
    pub fn slope(&self, u: f64) -> T {
        let [_, b, c, d] = self.0;
        b + (c * 2.0 + d * (3.0 * u)) * u
    }

    /// The second derivative.
    pub fn bend(&self, u: f64) -> T {
        self.0[2] * 2.0 + self.0[3] * (6.0 * u)
    }

    /// The stretch between two parameters, as a curve of its own.
    pub fn part(&self, from: f64, to: f64) -> Cubic<T> {
        let width = to - from;
        let (bend, twist) = (self.bend(from) * (0.5 * width * width), self.0[3] * (width * width * width));
        Cubic([self.at(from), self.slope(from) * width, bend, twist])
    }

    /// The Bézier control points, whose convex hull holds the curve.
    pub fn hull(&self) -> [T; 4] {
        let (start, end) = (self.0[0], self.at(1.0));
        [start, start + self.0[1] * (1.0 / 3.0), end - self.slope(1.0) * (1.0 / 3.0), end]
    }

    #[inline(always)]
    pub fn map<U>(&self, linear: impl Fn(T) -> U) -> Cubic<U> {
        let [a, b, c, d] = self.0;
        Cubic([linear(a), linear(b), linear(c), linear(d)])
    }
}

impl Cubic<f64> {
    /// 0, 1 and the parameters between them where the curve turns back, in order.
    pub fn turns(&self) -> ArrayVec<f64, 4> {
        let [_, b, c, d] = self.0;
        let within = roots_between(&[b, 2.0 * c, 3.0 * d], 1e-9, 1.0 - 1e-9);
        [0.0].into_iter().chain(within).chain([1.0]).collect()
    }

    /// The least and greatest value.
    pub fn range(&self) -> (f64, f64) {
        let values = self.turns().into_iter().map(|u| self.at(u));
        values.fold((self.0[0], self.0[0]), |(low, high), value| (low.min(value), high.max(value)))
    }

    /// The parameter at which a curve that never turns back is nearest to a value.
    pub fn solve(&self, value: f64) -> f64 {
        let (start, end) = (self.0[0] - value, self.at(1.0) - value);
        if (start < 0.0) == (end < 0.0) {
            return if start.abs() < end.abs() { 0.0 } else { 1.0 };
        }
        root_between(|u| self.at(u) - value, (0.0, start), (1.0, end), 1e-14)
    }

    pub fn squared(&self) -> [f64; 7] {
        let [a, b, c, d] = self.0;
        [
            a * a,
            2.0 * a * b,
            2.0 * a * c + b * b,
            2.0 * (a * d + b * c),
            2.0 * b * d + c * c,
            2.0 * c * d,
            d * d,
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_basis_has_its_textbook_weights_at_the_middle() {
        let points = [1.0, 10.0, 100.0, 1000.0];
        for (basis, weights) in [
            (Basis::Linear, [24.0, 24.0, 0.0, 0.0]),
            (Basis::Quadratic, [-6.0, 36.0, 18.0, 0.0]),
            (Basis::CatmullRom, [-3.0, 27.0, 27.0, -3.0]),
            (Basis::BSpline, [1.0, 23.0, 23.0, 1.0]),
            (Basis::Bezier, [6.0, 18.0, 18.0, 6.0]),
        ] {
            let expected: f64 = weights.iter().zip(points).map(|(weight, point)| weight * point / 48.0).sum();
            let middle = basis.segments(&points).next().unwrap().at(0.5);
            assert!((middle - expected).abs() < 1e-10, "{basis:?}");
        }
    }
}

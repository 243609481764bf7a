//! A three-dimensional slice of a Julia set in four dimensions: the points h whose orbit under
//! h ← f(h) + parameter stays near the origin.

use std::f64::consts::LN_2;

use glam::DVec4;

use super::{Intersection, Primitive, Search, Sphere, Surface};
use crate::math::complex::{self, Complex};
use crate::math::{Bounds, Ray, Vec2, Vec3, max, min, powi, rough_log2};

/// Crossings are found to within this distance.
const TOLERANCE: f64 = 1e-7;

#[derive(Clone, Copy, Debug)]
pub enum Formula {
    QuaternionSquare,
    QuaternionCube,
    HypercomplexSquare,
    /// A hypercomplex number is a pair of complex ones, on which a function acts separately.
    Hypercomplex(fn(Complex) -> Complex),
    HypercomplexPower(Complex),
}

/// An intersection's `part` is the step at which the orbits just outside it escape.
#[derive(Clone, Debug)]
pub struct Julia {
    pub parameter: DVec4,
    pub formula: Formula,
    /// How many points of an orbit are looked at, the first included.
    pub iterations: u32,
    /// The shortest step along a ray.
    pub step: f64,
    /// The fourth coordinate of a point is slice · (x, y, z, 1).
    pub slice: DVec4,
}

/// The step at which an orbit left the ball, its |h|² then, and the square of the most that the steps stretched.
#[derive(Clone, Copy)]
struct Escape {
    step: u32,
    squared: f64,
    stretch: f64,
}

impl Formula {
    #[inline(always)]
    fn apply(self, h: DVec4) -> DVec4 {
        let (real, imaginary) = (h.x * h.x, h.y * h.y + h.z * h.z + h.w * h.w);
        let on_pair = |function: &dyn Fn(Complex) -> Complex| {
            let (a, b) =
                (function(Complex::new(h.x - h.w, h.y + h.z)), function(Complex::new(h.x + h.w, h.y - h.z)));
            DVec4::new(a.re + b.re, a.im + b.im, a.im - b.im, b.re - a.re) * 0.5
        };
        match self {
            Formula::QuaternionSquare => (h * (2.0 * h.x)).with_x(real - imaginary),
            Formula::QuaternionCube => (h * (3.0 * real - imaginary)).with_x(h.x * (real - 3.0 * imaginary)),
            Formula::HypercomplexSquare => on_pair(&|z| z * z),
            Formula::Hypercomplex(function) => on_pair(&function),
            Formula::HypercomplexPower(power) => on_pair(&|z| complex::exp(complex::ln(z) * power)),
        }
    }

    /// The power of h, where a distance can be estimated from it.
    fn power(self) -> Option<f64> {
        match self {
            Formula::QuaternionSquare | Formula::HypercomplexSquare => Some(2.0),
            Formula::QuaternionCube => Some(3.0),
            _ => None,
        }
    }

    /// The square of the most by which one step stretches distances near h.
    #[inline(always)]
    fn stretch(self, h: DVec4, squared: f64) -> f64 {
        match self {
            Formula::QuaternionCube => 9.0 * squared * squared,
            Formula::HypercomplexSquare => 4.0 * (squared + 2.0 * (h.y * h.z - h.x * h.w).abs()),
            _ => 4.0 * squared,
        }
    }
}

impl Julia {
    /// An orbit that leaves this ball has escaped.
    fn ball(&self) -> Sphere {
        let radius = match self.formula {
            Formula::QuaternionSquare | Formula::QuaternionCube => min(1.0 + self.parameter.length(), 2.0),
            _ => 4.0,
        };
        Sphere { center: Vec3::ZERO, radius }
    }

    fn lifted(&self, point: Vec3) -> DVec4 {
        point.extend(self.slice.dot(point.extend(1.0)))
    }

    /// A distance that is clear of the set, from a point whose orbit escaped like this. `level` is log₂ of the square
    /// of the ball's radius.
    #[inline(always)]
    fn clearance(&self, Escape { step, squared, stretch }: Escape, level: f64) -> f64 {
        // Each further step would raise |h| to the power. On the surface, the last one just reaches the radius.
        // This is half the distance at which ln |h| would fall to that level.
        self.formula.power().map_or(0.0, |power| {
            let level = level / powi(power, (self.iterations - 1 - step).min(2));
            0.25 * LN_2 * (squared / stretch).sqrt() * (rough_log2(squared) - level)
        })
    }

    #[inline(always)]
    fn escape(&self, point: Vec3, radius: f64) -> Option<Escape> {
        // The commonest formulas get loops of their own.
        match self.formula {
            Formula::QuaternionSquare => self.orbit(Formula::QuaternionSquare, point, radius),
            Formula::QuaternionCube => self.orbit(Formula::QuaternionCube, point, radius),
            Formula::HypercomplexSquare => self.orbit(Formula::HypercomplexSquare, point, radius),
            formula => self.orbit(formula, point, radius),
        }
    }

    #[inline(always)]
    fn orbit(&self, formula: Formula, point: Vec3, radius: f64) -> Option<Escape> {
        let (mut h, mut stretch) = (self.lifted(point), 1.0);
        for step in 0..self.iterations {
            let squared = h.length_squared();
            if squared > radius * radius || squared.is_nan() {
                return Some(Escape { step, squared, stretch });
            }
            stretch *= formula.stretch(h, squared);
            h = formula.apply(h) + self.parameter;
        }
        None
    }
}

impl Primitive for Julia {
    fn bounds(&self) -> Bounds {
        self.ball().bounds()
    }

    #[inline(never)]
    fn intersect(&self, ray: &Ray, search: &mut Search) {
        let (ball, speed) = (self.ball(), ray.direction.length());
        let Some((enter, leave)) = Sphere { radius: ball.radius + TOLERANCE, ..ball }.chord(ray) else {
            return;
        };
        let (near, far) = (max(search.near, enter), min(search.far, leave));
        let (start, ahead, level) =
            (ray.at(near), ray.direction / speed, rough_log2(ball.radius * ball.radius));
        let probe = |length: f64| (length, self.escape(start + ahead * length, ball.radius));
        let (end, mut last) = ((far - near) * speed, probe(0.0));
        while last.0 < end {
            let clear = last.1.map_or(0.0, |escape| min(self.clearance(escape, level), 0.5));
            let next = probe(min(last.0 + max(self.step, clear), end));
            search.tests += 1;
            if last.1.is_some() != next.1.is_some() {
                let (mut outside, mut inside) = if last.1.is_some() { (last, next) } else { (next, last) };
                if !search.needs_place()
                    && search.offer(near + last.0.midpoint(next.0) / speed, 0, Vec2::ZERO)
                {
                    return;
                }
                while (outside.0 - inside.0).abs() > TOLERANCE {
                    let middle = probe(outside.0.midpoint(inside.0));
                    *(if middle.1.is_some() { &mut outside } else { &mut inside }) = middle;
                }
                if search.offer(
                    near + outside.0 / speed,
                    outside.1.map_or(0, |escape| escape.step),
                    Vec2::ZERO,
                ) {
                    return;
                }
            }
            last = next;
        }
    }

    /// The normal is the gradient of the orbit's size one step after it escapes.
    fn surface(&self, intersection: &Intersection, point: Vec3) -> Surface {
        let size = |step: Vec3| {
            (0..=intersection.part)
                .fold(self.lifted(point) + step.extend(0.0), |h, _| self.formula.apply(h) + self.parameter)
                .length_squared()
        };
        let normal = Vec3::from_array(Vec3::AXES.map(|axis| size(axis * 1e-10))) - size(Vec3::ZERO);
        Surface { normal, smooth: None, error: 100.0 * TOLERANCE }
    }

    fn contains(&self, point: Vec3) -> bool {
        self.escape(point, self.ball().radius).is_none()
    }
}

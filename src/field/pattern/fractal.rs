//! Mandelbrot and Julia sets in the xy plane, for powers and for the two magnet maps.

use crate::math::{Vec2, min};

#[derive(Clone, Debug)]
pub struct Fractal {
    pub formula: Formula,
    /// The constant c of a Julia set. Without it, c is the point.
    pub julia: Option<Vec2>,
    pub iterations: u32,
    pub exterior: Coloring,
    pub interior: Coloring,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Formula {
    /// w ← wᵖ + c.
    Power(u32),
    /// w ← ((w² + c − 1) / (2w + c − 2))².
    Magnet1,
    /// w ← ((w³ + 3(c − 1)w + e) / (3w² + 3(c − 2)w + e + 1))², with e = (c − 1)(c − 2).
    Magnet2,
}

/// How an orbit becomes a value: the type numbers of `exterior` and `interior`, with their factor.
#[derive(Clone, Copy, Debug)]
pub struct Coloring {
    pub style: u8,
    pub factor: f64,
}

/// The complex product.
fn times(a: Vec2, b: Vec2) -> Vec2 {
    a.rotate(b)
}

fn squared_quotient(above: Vec2, below: Vec2) -> Vec2 {
    let quotient = times(above, Vec2::new(below.x, -below.y)) / below.length_squared();
    times(quotient, quotient)
}

impl Formula {
    #[inline(always)]
    fn step(self, w: Vec2, c: Vec2) -> Vec2 {
        let (squared, less_one, less_two) = (times(w, w), c - Vec2::X, c - 2.0 * Vec2::X);
        match self {
            Formula::Power(exponent) => (2..exponent).fold(squared, |power, _| times(power, w)) + c,
            Formula::Magnet1 => squared_quotient(squared + less_one, 2.0 * w + less_two),
            Formula::Magnet2 => {
                let e = times(less_one, less_two);
                let above = times(squared + 3.0 * less_one, w) + e;
                squared_quotient(above, 3.0 * (squared + times(less_two, w)) + e + Vec2::X)
            }
        }
    }
}

impl Fractal {
    #[inline(never)]
    pub(super) fn value(&self, point: Vec2) -> f64 {
        // The commonest formula gets a loop of its own.
        match self.formula {
            Formula::Power(2) => self.orbit(Formula::Power(2), point),
            formula => self.orbit(formula, point),
        }
    }

    #[inline(always)]
    fn orbit(&self, formula: Formula, point: Vec2) -> f64 {
        let (c, is_magnet) = (self.julia.unwrap_or(point), !matches!(formula, Formula::Power(_)));
        let starts_at_zero = is_magnet && self.julia.is_none();
        let (mut w, mut least) =
            if starts_at_zero { (Vec2::ZERO, 1e4) } else { (point, point.length_squared()) };
        let (mut steps, mut mark) = (0, (0, w));
        while steps < self.iterations {
            w = formula.step(w, c);
            let size = w.length_squared();
            least = min(least, size);
            if if is_magnet { size > 1e4 || w.distance_squared(Vec2::X) < 1e-4 } else { size > 4.0 } {
                return self.outside(steps, w);
            }
            steps += 1;
            // Brent's search for a cycle. An orbit that is back at the mark only repeats, so whole rounds are skipped.
            if steps % 8 != 0 {
                continue;
            }
            if w.distance_squared(mark.1) < 1e-26 {
                steps = self.iterations - (self.iterations - steps) % (steps - mark.0);
            } else if steps & steps.wrapping_sub(1) == 0 {
                mark = (steps, w);
            }
        }
        match self.interior {
            Coloring { style: 1, factor } => factor * least.sqrt(),
            Coloring { style: 6, factor } => w.x * w.x + factor * w.y * w.y,
            other => other.of_last(w),
        }
    }

    fn outside(&self, steps: u32, w: Vec2) -> f64 {
        let banded = |bands: f64| f64::from(steps % (bands as u32).max(1)) / self.exterior.factor;
        match self.exterior {
            Coloring { style: 1, .. } => f64::from(steps) / f64::from(self.iterations),
            Coloring { style: 6, factor } => factor * w.length(),
            Coloring { style: 7, factor } => banded(factor),
            Coloring { style: 8, factor } => banded(factor + 1.0),
            other => other.of_last(w),
        }
    }
}

impl Coloring {
    /// The styles that mean the same inside and outside the set.
    fn of_last(self, w: Vec2) -> f64 {
        let levels = [1.0, 0.0, w.x, w.y, w.x * w.x, w.y * w.y];
        self.factor * levels.get(usize::from(self.style)).unwrap_or(&0.0)
    }
}

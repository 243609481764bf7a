//! Real roots of polynomials, and of other functions between two points where their signs differ.

use arrayvec::ArrayVec;
use polycool::Poly;

use super::{max, min};

/// The highest degree that [`roots_between`] takes.
pub const MAX_DEGREE: usize = 35;
/// Newton's method stops at a step of this size, or this share of an interval shorter than 1.
const LAST_STEP: f64 = 1e-13;

/// The roots of a·t² + 2·half_b·t + c in order, given half_b² − a·c, which callers can often find with less
/// cancellation. Where a = 0, one root is infinite.
#[inline(always)]
pub fn quadratic_roots(a: f64, half_b: f64, c: f64, discriminant: f64) -> Option<[f64; 2]> {
    (discriminant > 0.0).then(|| {
        let sum = -half_b - discriminant.sqrt().copysign(half_b);
        let (first, second) = (sum / a, c / sum);
        if first < second { [first, second] } else { [second, first] }
    })
}

/// Horner's rule. Here, coefficients always start with the constant.
#[inline(always)]
pub fn evaluate(coefficients: &[f64], x: f64) -> f64 {
    coefficients.iter().rev().fold(0.0, |sum, coefficient| sum * x + coefficient)
}

/// The derivative at x.
#[inline(always)]
pub fn evaluate_slope(coefficients: &[f64], x: f64) -> f64 {
    coefficients
        .iter()
        .enumerate()
        .skip(1)
        .rev()
        .fold(0.0, |sum, (power, term)| sum * x + term * power as f64)
}

/// The square of a quadratic.
#[inline(always)]
pub fn squared_quadratic([c, b, a]: [f64; 3]) -> [f64; 5] {
    [c * c, 2.0 * b * c, b * b + 2.0 * a * c, 2.0 * a * b, a * a]
}

/// The places where a polynomial changes sign, in order, by Yuksel's method: each lies between two
/// neighbouring roots of the derivative.
#[inline]
pub fn roots_between(coefficients: &[f64], low: f64, high: f64) -> ArrayVec<f64, MAX_DEGREE> {
    // Only a scene with absurd numbers gives these, and the solver would never return.
    if !coefficients.iter().all(|coefficient| coefficient.abs() < 1e150) {
        return ArrayVec::new();
    }
    // Leading terms that are too small to matter in the interval would only spoil the divisions.
    let reach = max(low.abs(), high.abs());
    let (mut degree, mut largest, mut power) = (0, 0.0, 1.0);
    for (index, coefficient) in coefficients.iter().enumerate() {
        let term = coefficient.abs() * power;
        degree = if term > 1e-17 * largest { index } else { degree };
        (largest, power) = (max(largest, term), power * reach);
    }
    let error = LAST_STEP * min(high - low, 1.0);
    macro_rules! solve {
        ($length:literal) => {
            Poly::<$length>::new(std::array::from_fn(|index| coefficients[index]))
                .roots_between(low, high, error)
                .into_iter()
                .collect()
        };
    }
    let within = |root: &f64| (low..=high).contains(root);
    match (degree, coefficients) {
        (0, _) => ArrayVec::new(),
        (1, [c, b, ..]) => Some(-c / b).into_iter().filter(within).collect(),
        (2, &[c, b, a, ..]) => {
            quadratic_roots(a, b / 2.0, c, b * b / 4.0 - a * c).into_iter().flatten().filter(within).collect()
        }
        (3, _) => solve!(4),
        (4, _) => solve!(5),
        (5, _) => solve!(6),
        (6, _) => solve!(7),
        _ => roots_by_value(&coefficients[..=degree], |x| evaluate(coefficients, x), low, high),
    }
}

/// As [`roots_between`], given a way to evaluate the polynomial. A factored form can tell apart roots that
/// are far closer than the coefficients can.
#[inline(never)]
pub fn roots_by_value(
    coefficients: &[f64],
    value: impl Fn(f64) -> f64,
    low: f64,
    high: f64,
) -> ArrayVec<f64, MAX_DEGREE> {
    let derivative: ArrayVec<f64, MAX_DEGREE> =
        coefficients.iter().enumerate().skip(1).map(|(power, term)| term * power as f64).collect();
    let (mut roots, mut last) = (ArrayVec::new(), (low, value(low)));
    for turn in roots_between(&derivative, low, high).into_iter().chain([high]) {
        let next = (turn, value(turn));
        if (last.1 < 0.0) != (next.1 < 0.0) {
            // A tolerance finer than the numbers themselves would end the search at its first step.
            let tolerance = 1e-15 * min(max(low.abs(), high.abs()), 1.0);
            roots.push(root_between(&value, last, next, tolerance));
        }
        last = next;
    }
    roots
}

/// A root between two (x, f(x)) of opposite signs, by Anderson and Björck's false position. Every fourth
/// step halves the bracket if the others have not, so steps and cliffs are found too.
#[inline]
pub fn root_between(
    mut function: impl FnMut(f64) -> f64,
    (mut old, mut old_value): (f64, f64),
    (mut new, mut new_value): (f64, f64),
    tolerance: f64,
) -> f64 {
    let mut earlier_width = (new - old).abs();
    for step in 1..=200 {
        let width = (new - old).abs();
        if width <= tolerance || new_value == 0.0 {
            break;
        }
        let mut share = new_value / (new_value - old_value);
        if step % 4 == 0 {
            share = if width > 0.5 * earlier_width && share > 1e-3 || step > 24 { 0.5 } else { share };
            earlier_width = width;
        }
        // A step of at least half the tolerance closes the bracket once the root is that near.
        share = if share <= 1.0 { max(share, 0.5 * tolerance / width) } else { 0.5 };
        let x = new + (old - new) * share;
        if x == new {
            break;
        }
        let value = function(x);
        if (value < 0.0) == (new_value < 0.0) {
            let damping = 1.0 - value / new_value;
            old_value *= if damping > 0.0 { damping } else { 0.5 };
        } else {
            (old, old_value) = (new, new_value);
        }
        (new, new_value) = (x, value);
    }
    new
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    pub fn with_roots(roots: &[f64]) -> Vec<f64> {
        roots.iter().fold(vec![1.0], |product, root| {
            let term = |index: Option<usize>| index.and_then(|index| product.get(index)).unwrap_or(&0.0);
            (0..=product.len()).map(|power| term(power.checked_sub(1)) - root * term(Some(power))).collect()
        })
    }

    #[test]
    fn planted_roots_are_found_at_every_degree() {
        for degree in 1..=12 {
            let planted: Vec<f64> = (0..degree).map(|index| -0.9 + 0.15 * f64::from(index)).collect();
            let found = roots_between(&with_roots(&planted), -1.0, 1.0);
            assert_eq!(found.len(), planted.len());
            assert!(found.iter().zip(&planted).all(|(a, b)| (a - b).abs() < 1e-10), "{found:?}");
        }
    }

    #[test]
    fn a_cliff_is_found_like_a_root() {
        let cliff = |x: f64| if x < 0.3 { -1e-6 } else { 1e6 };
        assert!((root_between(cliff, (0.0, -1e-6), (1.0, 1e6), 1e-9) - 0.3).abs() <= 1e-9);
    }
}

//! The roots of a polynomial in an interval, in order and only as many as are wanted.
//!
//! In Bernstein's form, a polynomial has no more roots in the interval than its coefficients have changes of sign. So
//! the interval is halved until each piece has none or one, and most rays that miss a surface need no halving at all.

use super::roots::{evaluate_slope, roots_by_value};
use super::{max, min};

/// Roots that so many halvings have not parted nearly coincide.
const MOST_HALVINGS: u32 = 6;
/// Below this share of the largest, a coefficient's sign may be rounding.
const UNSURE: f64 = 1e-12;

struct Isolation<'a, const N: usize, V, T> {
    coefficients: &'a [f64; N],
    value: V,
    take: T,
    unsure: f64,
}

/// Hands `take` each place between `low` and `high` where the sign changes, until it returns true. Returns whether it
/// did. `value` evaluates the polynomial, perhaps from a factored form that loses fewer digits than its coefficients.
#[inline]
pub fn find_root<const N: usize>(
    coefficients: &[f64; N],
    value: impl Fn(f64) -> f64,
    [low, high]: [f64; 2],
    take: impl FnMut(f64) -> bool,
) -> bool {
    let hull = bernstein_form(*coefficients, low, high - low);
    let unsure = UNSURE * hull.iter().fold(0.0, |most, point| max(most, point.abs()));
    !keeps_sign(&hull, unsure) && Isolation { coefficients, value, take, unsure }.search(hull, [low, high], 0)
}

#[inline(always)]
fn bernstein_form<const N: usize>(mut terms: [f64; N], start: f64, length: f64) -> [f64; N] {
    // Taylor's shift to the start, then bᵢ = Σ C(i, j) · aⱼ · lengthʲ / C(n, j).
    if start != 0.0 {
        for done in 0..N - 1 {
            for index in (done..N - 1).rev() {
                terms[index] += start * terms[index + 1];
            }
        }
    }
    let mut factor = 1.0;
    for (power, term) in terms.iter_mut().enumerate().skip(1) {
        factor *= length * (power as f64 / (N - power) as f64);
        *term *= factor;
    }
    for done in 1..N {
        for index in (done..N).rev() {
            terms[index] += terms[index - 1];
        }
    }
    terms
}

#[inline(always)]
fn keeps_sign<const N: usize>(hull: &[f64; N], unsure: f64) -> bool {
    let (least, most) =
        hull.iter().fold((hull[0], hull[0]), |(a, b), point| (min(a, *point), max(b, *point)));
    least > unsure || most < -unsure
}

/// De Casteljau's halving.
#[inline(always)]
fn halves<const N: usize>(mut right: [f64; N]) -> [[f64; N]; 2] {
    let mut left = right;
    for (done, point) in left.iter_mut().enumerate().skip(1) {
        for index in 0..N - done {
            right[index] = 0.5 * (right[index] + right[index + 1]);
        }
        *point = right[0];
    }
    [left, right]
}

impl<const N: usize, V: Fn(f64) -> f64, T: FnMut(f64) -> bool> Isolation<'_, N, V, T> {
    fn search(&mut self, hull: [f64; N], [low, high]: [f64; 2], halvings: u32) -> bool {
        let changes = (1..N).filter(|index| (hull[index - 1] < 0.0) != (hull[*index] < 0.0)).count();
        let has_sure_ends = min(hull[0].abs(), hull[N - 1].abs()) > self.unsure;
        if changes == 1 && has_sure_ends {
            let root = self.only_root(&hull, low, high);
            return (self.take)(root);
        }
        if halvings == MOST_HALVINGS || !has_sure_ends {
            return roots_by_value(self.coefficients, &self.value, low, high).into_iter().any(&mut self.take);
        }
        let ([left, right], middle) = (halves(hull), 0.5 * (low + high));
        !keeps_sign(&left, self.unsure) && self.search(left, [low, middle], halvings + 1)
            || !keeps_sign(&right, self.unsure) && self.search(right, [middle, high], halvings + 1)
    }

    /// Newton's method, from where the control polygon crosses zero. A step that leaves the bracket halves it instead.
    #[inline(always)]
    fn only_root(&self, hull: &[f64; N], mut low: f64, mut high: f64) -> f64 {
        let (starts_below, length) = (hull[0] < 0.0, high - low);
        let before = hull[1..N - 1].iter().filter(|point| (**point < 0.0) == starts_below).count();
        let crossing = before as f64 + hull[before] / (hull[before] - hull[before + 1]);
        let mut x = low + length * crossing * (1.0 / (N - 1) as f64);
        for _ in 0..80 {
            let value = (self.value)(x);
            *(if (value < 0.0) == starts_below { &mut low } else { &mut high }) = x;
            let next = x - value / evaluate_slope(self.coefficients, x);
            // The error left is about the square of the step.
            if (next - x).abs() <= 1e-10 * length {
                return next;
            }
            x = if low < next && next < high { next } else { 0.5 * (low + high) };
            if high - low <= 1e-15 * length {
                break;
            }
        }
        x
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::roots::evaluate;
    use crate::math::roots::tests::with_roots;

    fn all_roots(planted: [f64; 4], interval: [f64; 2]) -> Vec<f64> {
        let (quartic, mut found) = (<[f64; 5]>::try_from(with_roots(&planted)).unwrap(), vec![]);
        find_root(
            &quartic,
            |x| evaluate(&quartic, x),
            interval,
            |root| {
                found.push(root);
                false
            },
        );
        found
    }

    #[test]
    fn a_quartic_gives_just_the_roots_in_its_interval_in_order() {
        for planted in [[-1.0, 0.5, 2.0, 3.0], [0.3, 0.3001, 1.0, 1.5], [-0.2, 0.0, 1.9, 3.99]] {
            for interval in [[0.1, 0.25], [0.1, 1.1], [-2.0, 4.0], [-4.0, 4.0]] {
                let (found, within) = (all_roots(planted, interval), interval[0]..interval[1]);
                let expected: Vec<f64> = planted.into_iter().filter(|root| within.contains(root)).collect();
                assert_eq!(found.len(), expected.len(), "{found:?} for {expected:?}");
                assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-10), "{found:?}");
            }
        }
    }
}

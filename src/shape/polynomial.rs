//! Algebraic surfaces: Σ c·xⁱ·yʲ·zᵏ = 0. Inside is where the sum is negative.

use super::{Intersection, Primitive, Search, Surface};
use crate::math::bernstein::find_root;
use crate::math::roots::{MAX_DEGREE, evaluate, roots_between};
use crate::math::{Bounds, Ray, Vec2, Vec3, max, min, pow, powi};

/// Intersections are sought up to this many times the surface's own scale from the origin.
const HORIZON: f64 = 1e7;
/// Over a longer interval, a quartic's values differ too much in size for its Bernstein form.
const NEAR: f64 = 64.0;

#[derive(Clone, Debug)]
pub struct Polynomial {
    /// The powers of x, y and z and a coefficient, with the highest powers first.
    terms: Vec<([u8; 3], f64)>,
    degree: usize,
    /// The distance from the origin at which the lowest and highest terms are of a size.
    scale: f64,
}

fn degree_of(powers: &[u8; 3]) -> usize {
    powers.iter().copied().map(usize::from).sum()
}

/// A polynomial in the distance along a ray, with room for N coefficients.
#[derive(Clone, Copy)]
struct Along<const N: usize>([f64; N]);

impl<const N: usize> Along<N> {
    /// Multiplies by (start + t·step)^power.
    #[inline(always)]
    fn raise(&mut self, (start, step): (f64, f64), power: u8) {
        for _ in 0..power {
            for index in (1..N).rev() {
                self.0[index] = self.0[index] * start + self.0[index - 1] * step;
            }
            self.0[0] *= start;
        }
    }

    #[inline(always)]
    fn take(&mut self, other: &mut Along<N>) {
        self.0.iter_mut().zip(&mut other.0).for_each(|(sum, term)| *sum += std::mem::take(term));
    }
}

impl Polynomial {
    /// No term's powers may sum to more than [`MAX_DEGREE`].
    pub fn new(terms: impl IntoIterator<Item = ([u8; 3], f64)>) -> Polynomial {
        let mut terms: Vec<_> = terms.into_iter().filter(|term| term.1 != 0.0).collect();
        terms.sort_by_key(|term| std::cmp::Reverse(term.0));
        let degrees = terms.iter().map(|term| degree_of(&term.0));
        let (lowest, degree) = (degrees.clone().min().unwrap_or(0), degrees.max().unwrap_or(0));
        let weight = |degree| -> f64 {
            terms.iter().filter(|term| degree_of(&term.0) == degree).map(|term| term.1.abs()).sum()
        };
        let ratio = weight(lowest) / weight(degree);
        let scale = if lowest < degree { pow(ratio, 1.0 / (degree - lowest) as f64) } else { 1.0 };
        Polynomial { terms, degree, scale }
    }

    /// Horner's rule in z within y within x.
    fn along<const N: usize>(&self, origin: Vec3, step: Vec3) -> [f64; N] {
        let [x, y, z] = [0, 1, 2].map(|axis| (origin[axis], step[axis]));
        let [mut in_x, mut in_y, mut in_z] = [Along([0.0; N]); 3];
        for (index, &([i, j, k], coefficient)) in self.terms.iter().enumerate() {
            let next = self.terms.get(index + 1).map(|term| term.0);
            let next_in_y = next.filter(|next| next[0] == i);
            let next_in_z = next_in_y.filter(|next| next[1] == j);
            in_z.0[0] += coefficient;
            in_z.raise(z, k - next_in_z.map_or(0, |next| next[2]));
            if next_in_z.is_none() {
                in_y.take(&mut in_z);
                in_y.raise(y, j - next_in_y.map_or(0, |next| next[1]));
            }
            if next_in_y.is_none() {
                in_x.take(&mut in_y);
                in_x.raise(x, i - next.map_or(0, |next| next[0]));
            }
        }
        in_x.0
    }

    fn intersect_with<const N: usize>(&self, ray: &Ray, search: &mut Search) {
        let speed = ray.direction.length();
        let (shift, unit) = (-ray.origin.dot(ray.direction) / (speed * speed), self.scale / speed);
        let (origin, step) = (ray.at(shift), ray.direction * unit);
        let coefficients = self.along::<N>(origin, step);
        let reach = min(HORIZON, root_bound(&coefficients[..=self.degree]));
        let low = max(-reach, (search.near - shift) / unit);
        let high = min(reach, (search.far - shift) / unit);
        let mut offer = |root| search.offer(shift + root * unit, 0, Vec2::ZERO);
        if low < high && N == 5 && max(-low, high) <= NEAR {
            find_root(&coefficients, |x| evaluate(&coefficients, x), [low, high], offer);
        } else if low < high {
            _ = roots_between(&coefficients[..=self.degree], low, high).into_iter().any(&mut offer);
        }
    }
}

/// A power of two beyond which the leading term outweighs all the others together.
fn root_bound(coefficients: &[f64]) -> f64 {
    let Some((leading, rest)) = coefficients.split_last() else { return 0.0 };
    let others = |bound: f64| rest.iter().fold(0.0, |sum, term| (sum + term.abs()) * (1.0 / bound));
    let mut bound = 1.0;
    while bound < HORIZON && others(bound) >= 0.99 * leading.abs() {
        bound *= 2.0;
    }
    bound
}

impl Primitive for Polynomial {
    fn bounds(&self) -> Bounds {
        Bounds::EVERYWHERE
    }

    #[inline(never)]
    fn intersect(&self, ray: &Ray, search: &mut Search) {
        match self.degree {
            ..=4 => self.intersect_with::<5>(ray, search),
            5..=8 => self.intersect_with::<9>(ray, search),
            _ => self.intersect_with::<{ MAX_DEGREE + 1 }>(ray, search),
        }
    }

    fn surface(&self, _: &Intersection, point: Vec3) -> Surface {
        let normal = Vec3::from_array(Vec3::AXES.map(|axis| self.along::<2>(point, axis)[1]));
        Surface::solved(normal, 10.0 * (self.scale + point.length()))
    }

    fn contains(&self, point: Vec3) -> bool {
        let term = |&([i, j, k], coefficient): &([u8; 3], f64)| {
            coefficient * powi(point.x, i.into()) * powi(point.y, j.into()) * powi(point.z, k.into())
        };
        self.terms.iter().map(term).sum::<f64>() < 0.0
    }
}

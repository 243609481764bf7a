//! Gradient noise: each corner of the unit cell around a point holds a value v and a gradient g, and
//!
//!   G(P) = Σ weight · (v + g · (P − corner)),
//!
//! where the weight is a product of 3t² − 2t³ along each axis. One corner is one product of four lanes.

use std::ops::{Add, Mul, Sub};
use std::sync::LazyLock;

use wide::{f32x4, f64x4};

use super::tables::{HASH, Hash, cell_of, lattice_corners, perlin_corners};
use crate::math::Vec3;

/// Four numbers. The cell is always found in f64, so f32 lanes are as good far from the origin as near it.
pub(super) trait Lanes: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    fn of(lanes: [f64; 4]) -> Self;
    /// One lane, copied to all.
    fn spread(self, lane: usize) -> Self;
    fn total(self) -> f64;
    fn lattice() -> &'static Lattice<Self>;
    fn perlin() -> &'static Perlin<Self>;
}

macro_rules! lanes {
    ($lanes:ident, $float:ty) => {
        impl Lanes for $lanes {
            #[inline(always)]
            fn of([a, b, c, d]: [f64; 4]) -> Self {
                $lanes::from_array([a as $float, b as $float, c as $float, d as $float])
            }

            #[inline(always)]
            fn spread(self, lane: usize) -> Self {
                $lanes::splat(self.to_array()[lane])
            }

            #[inline(always)]
            fn total(self) -> f64 {
                let [a, b, c, d] = self.to_array();
                ((a + c) + (b + d)).into()
            }

            #[inline(always)]
            fn lattice() -> &'static Lattice<Self> {
                static TABLE: LazyLock<Lattice<$lanes>> =
                    LazyLock::new(|| Lattice { hash: &HASH, corners: lattice_corners().map(Lanes::of) });
                &TABLE
            }

            #[inline(always)]
            fn perlin() -> &'static Perlin<Self> {
                static TABLE: LazyLock<Perlin<$lanes>> = LazyLock::new(|| {
                    let (corners, order) = perlin_corners();
                    Perlin { corners: corners.into_iter().map(Lanes::of).collect(), order }
                });
                &TABLE
            }
        }
    };
}

lanes!(f32x4, f32);
lanes!(f64x4, f64);

/// The eight corners around a point: their hashes, and weight · (1, P − corner).
struct Cell<L> {
    hashes: [u32; 8],
    weights: [L; 8],
}

impl<L: Lanes> Cell<L> {
    #[inline(always)]
    fn around(point: Vec3, offset: u32, hash: impl Fn(usize, u32, u32) -> u32) -> Cell<L> {
        let whole = point.floor();
        let (within, cell) = (point - whole, cell_of(whole));
        let within = L::of([1.0, within.x, within.y, within.z]);
        let far = within * within * (L::of([3.0; 4]) - within - within);
        let sides = [L::of([1.0; 4]) - far, far];
        let mut result = Cell { hashes: [0; 8], weights: [within; 8] };
        let coordinate = |axis: usize, side: usize| cell[axis].wrapping_add(offset + side as u32);
        for x in 0..2 {
            let hash_x = hash(0, 0, coordinate(0, x));
            for y in 0..2 {
                let hash_y = hash(1, hash_x, coordinate(1, y));
                let weight = sides[x].spread(1) * sides[y].spread(2);
                for (z, side) in sides.iter().enumerate() {
                    let from_corner = within - L::of([0.0, x as f64, y as f64, z as f64]);
                    result.hashes[4 * x + 2 * y + z] = hash(2, hash_y, coordinate(2, z));
                    result.weights[4 * x + 2 * y + z] = weight * side.spread(3) * from_corner;
                }
            }
        }
        result
    }

    /// Lanes whose total is G.
    #[inline(always)]
    fn blend(&self, corner: impl Fn(usize) -> L) -> L {
        let term = |index: usize| corner(self.hashes[index] as usize) * self.weights[index];
        ((term(0) + term(1)) + (term(2) + term(3))) + ((term(4) + term(5)) + (term(6) + term(7)))
    }
}

/// The corners of generators 1 and 2, and of vector noise.
pub(super) struct Lattice<L> {
    hash: &'static Hash,
    corners: [L; 264],
}

impl<L: Lanes> Lattice<L> {
    #[inline(always)]
    fn cell(&self, point: Vec3) -> Cell<L> {
        Cell::around(point, 10_000, |_, hash, coordinate| self.hash.stir(hash, coordinate))
    }

    #[inline(always)]
    pub fn scalar(&self, point: Vec3) -> f64 {
        self.cell(point).blend(|hash| self.corners[hash & 255]).total()
    }

    /// Three noises that share their hashes and weights. The totals are left to the caller, who may add up
    /// octaves first.
    #[inline(always)]
    pub fn vector(&self, point: Vec3) -> [L; 3] {
        let cell = self.cell(point);
        [
            cell.blend(|hash| self.corners[hash & 255]),
            cell.blend(|hash| self.corners[(hash & 255) + 4]),
            cell.blend(|hash| self.corners[(hash & 255) + 8]),
        ]
    }
}

/// The corners of generator 3: Perlin's noise, which is zero at each of them.
pub(super) struct Perlin<L> {
    corners: Vec<L>,
    order: [u16; 2048],
}

impl<L: Lanes> Perlin<L> {
    #[inline(always)]
    pub fn scalar(&self, point: Vec3) -> f64 {
        let corners = &self.corners[..2048];
        let hash = |axis, hash: u32, coordinate| {
            let sum = hash.wrapping_add(coordinate) & 2047;
            if axis == 2 { sum } else { self.order[sum as usize].into() }
        };
        Cell::around(point + 10_000_000.023_157_213, 0, hash).blend(|hash| corners[hash & 2047]).total()
    }
}

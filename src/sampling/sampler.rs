use sobol_burley::parts::owen_scramble_rev;

use crate::math::{Vec2, Vec3};

/// The numbers in [0, 1) of one sample of one pixel, a dimension at a time.
#[derive(Clone, Copy, Debug)]
pub struct Sampler {
    /// Identifies the pixel's sequence.
    scramble: u32,
    /// With its bits reversed, for Sobol points.
    index: u32,
    dimension: u32,
    is_sobol: bool,
}

impl Sampler {
    /// Independent random numbers.
    #[inline]
    pub fn new(seed: u32, pixel: u32, index: u32) -> Sampler {
        Sampler {
            scramble: pixel ^ seed.wrapping_mul((GOLDEN >> 32) as u32),
            index,
            dimension: 0,
            is_sobol: false,
        }
    }

    /// Owen-scrambled Sobol points: the first 2ᵏ samples of a pixel cover each pair of dimensions evenly.
    #[inline]
    pub fn sobol(seed: u32, pixel: u32, index: u32) -> Sampler {
        Sampler { is_sobol: true, ..Sampler::new(seed, pixel, index.reverse_bits()) }
    }

    /// Jumps to a dimension, so that one decision draws from the same one in every sample.
    #[inline]
    pub fn skip_to(&mut self, dimension: u32) {
        self.dimension = dimension;
    }

    /// Jumps to the next block of dimensions, however many of this one were used.
    #[inline]
    pub fn next_block(&mut self) {
        self.dimension = (self.dimension | 0xffff).wrapping_add(1);
    }

    #[inline]
    pub fn after_block(mut self) -> Sampler {
        self.next_block();
        self
    }

    #[inline]
    pub fn next_3d(&mut self) -> Vec3 {
        self.next_2d().extend(self.next())
    }

    #[inline]
    pub fn next(&mut self) -> f64 {
        self.next_2d().x
    }

    #[inline(always)]
    pub fn next_2d(&mut self) -> Vec2 {
        let stream = mix(self.scramble, self.dimension);
        self.dimension = self.dimension.wrapping_add(1);
        if self.is_sobol {
            return fractions(sobol_pair(self.index, stream));
        }
        fractions(finalize(stream.wrapping_add(u64::from(self.index).wrapping_mul(GOLDEN))))
    }
}

#[inline]
fn fractions(bits: u64) -> Vec2 {
    Vec2::new(f64::from(bits as u32), f64::from((bits >> 32) as u32)) / 4_294_967_296.0
}

/// The first two Sobol dimensions, in an order and under a scramble of the stream's own (Burley, 2020).
#[inline]
fn sobol_pair(reversed_index: u32, stream: u64) -> u64 {
    let seeds = [stream as u32, (stream >> 32) as u32, (stream.wrapping_mul(GOLDEN) >> 32) as u32];
    // Read backwards, the first dimension is the index itself, and the second is its product with Pascal's
    // triangle modulo 2.
    let x = owen_scramble_rev(reversed_index, seeds[0]).reverse_bits();
    let steps = [(1, 0x5555_5555), (2, 0x3333_3333), (4, 0x0f0f_0f0f), (8, 0x00ff_00ff), (16, 0xffff)];
    let y = steps.into_iter().fold(x, |y, (shift, mask)| y ^ (y >> shift & mask));
    (u64::from(owen_scramble_rev(x, seeds[1])) << 32 | u64::from(owen_scramble_rev(y, seeds[2])))
        .reverse_bits()
}

/// 2⁶⁴ divided by the golden ratio.
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

#[inline]
fn mix(a: u32, b: u32) -> u64 {
    finalize((u64::from(a) << 32 | u64::from(b)).wrapping_add(GOLDEN))
}

/// The output function of SplitMix64.
#[inline]
fn finalize(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

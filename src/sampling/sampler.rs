use crate::math::Vec2;

/// The numbers in [0, 1) of one sample of one pixel, a dimension at a time.
#[derive(Clone, Copy, Debug)]
pub struct Sampler {
    /// Identifies the pixel's sequence.
    scramble: u32,
    index: u32,
    dimension: u32,
    is_sobol: bool,
}

impl Sampler {
    /// Independent random numbers.
    #[inline]
    pub fn new(seed: u32, pixel: u32, index: u32) -> Sampler {
        Sampler { scramble: mix(seed, pixel) as u32, index, dimension: 0, is_sobol: false }
    }

    /// Owen-scrambled Sobol points: the first 2ᵏ samples of a pixel cover each pair of dimensions evenly.
    #[inline]
    pub fn sobol(seed: u32, pixel: u32, index: u32) -> Sampler {
        Sampler { is_sobol: true, ..Sampler::new(seed, pixel, index) }
    }

    /// Jumps to a dimension, so that one decision draws from the same one in every sample.
    #[inline]
    pub fn skip_to(&mut self, dimension: u32) {
        self.dimension = dimension;
    }

    #[inline]
    pub fn next(&mut self) -> f64 {
        self.next_2d().x
    }

    #[inline]
    pub fn next_2d(&mut self) -> Vec2 {
        let stream = mix(self.scramble, self.dimension);
        self.dimension = self.dimension.wrapping_add(1);
        if self.is_sobol {
            // Each pair is the first two Sobol dimensions under its own shuffle. The sequence has 2¹⁶ points.
            let seed = (stream as u32).wrapping_add(self.index >> 16);
            let [x, y, ..] = sobol_burley::sample_4d(self.index & 0xffff, 0, seed);
            return Vec2::new(x.into(), y.into());
        }
        let bits = finalize(stream.wrapping_add(u64::from(self.index).wrapping_mul(GOLDEN)));
        Vec2::new(f64::from(bits as u32), f64::from((bits >> 32) as u32)) / 4_294_967_296.0
    }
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

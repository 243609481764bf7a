//! Smooth pseudo-random fields, and their sums over octaves.

mod lattice;
pub(super) mod tables;

use wide::{f32x4, f64x4};

use self::lattice::Lanes;
use crate::math::{Vec3, saturate};

/// POV-Ray's `noise_generator` 1, 2 and 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Generator {
    /// Clipped, so that it has plateaus.
    Original,
    #[default]
    RangeCorrected,
    Perlin,
}

impl Generator {
    pub fn numbered(number: f64) -> Option<Generator> {
        let all = [Generator::Original, Generator::RangeCorrected, Generator::Perlin];
        all.get((number as usize).checked_sub(1)?).copied()
    }
}

/// The scene-wide choices that patterns depend on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NoiseSettings {
    pub generator: Generator,
    /// The number of sources of `ripples` and `waves`, up to [`NoiseSettings::MOST_WAVES`].
    pub wave_count: u16,
    /// Noise in f64, for numbers that a scene computes with. A picture does as well with f32, in half the time.
    pub is_precise: bool,
}

impl Default for NoiseSettings {
    fn default() -> NoiseSettings {
        NoiseSettings { generator: Generator::default(), wave_count: 10, is_precise: false }
    }
}

impl NoiseSettings {
    pub const MOST_WAVES: u16 = 1000;

    pub fn precise(&self) -> NoiseSettings {
        NoiseSettings { is_precise: true, ..*self }
    }

    #[inline]
    pub(super) fn with(&self, generator: Option<Generator>) -> NoiseSettings {
        NoiseSettings { generator: generator.unwrap_or(self.generator), ..*self }
    }

    /// N(P), in [0, 1].
    pub fn scalar(&self, point: Vec3) -> f64 {
        self.octaves(point, 1, 1.0, |_, noise| noise)
    }

    /// D(P): three noises around zero, the same under every generator.
    pub fn vector(&self, point: Vec3) -> Vec3 {
        Turbulence { octaves: 1, ..Turbulence::default() }.vector(point, self)
    }

    /// Σ term(i, N(λⁱP)) for i below `count`.
    #[inline(always)]
    pub(super) fn octaves(
        &self,
        point: Vec3,
        count: u32,
        lambda: f64,
        term: impl FnMut(u32, f64) -> f64,
    ) -> f64 {
        if self.is_precise {
            self.octaves_in::<f64x4>(point, count, lambda, term)
        } else {
            self.octaves_in::<f32x4>(point, count, lambda, term)
        }
    }

    #[inline(never)]
    fn octaves_in<L: Lanes + 'static>(
        &self,
        mut point: Vec3,
        count: u32,
        lambda: f64,
        mut term: impl FnMut(u32, f64) -> f64,
    ) -> f64 {
        let (lattice, mut sum) = (L::lattice(), 0.0);
        let (offset, factor) = match self.generator {
            Generator::Original => (0.5, 1.0),
            Generator::RangeCorrected => (1.05242, 0.489_855_82),
            Generator::Perlin => (0.985 / 1.59, 1.59 / 2.0),
        };
        for octave in 0..count {
            let is_perlin = self.generator == Generator::Perlin;
            let raw = if is_perlin { L::perlin().scalar(point) } else { lattice.scalar(point) };
            sum += term(octave, saturate((raw + offset) * factor));
            point *= lambda;
        }
        sum
    }
}

/// Octaves of noise, each `lambda` times as fine and `omega` times as strong as the last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turbulence {
    pub octaves: u32,
    pub omega: f64,
    pub lambda: f64,
}

impl Default for Turbulence {
    fn default() -> Turbulence {
        Turbulence { octaves: 6, omega: 0.5, lambda: 2.0 }
    }
}

impl Turbulence {
    /// T(P) = Σ ωⁱ N(λⁱP). Generators 2 and 3 are first stretched to the contrast of generator 1.
    pub fn scalar(&self, point: Vec3, noise: &NoiseSettings) -> f64 {
        let (is_original, mut strength) = (noise.generator == Generator::Original, 1.0);
        noise.octaves(point, self.octaves, self.lambda, |octave, value| {
            let value = if is_original { value } else { 2.0 * value - 0.5 };
            if octave == 0 {
                return saturate(value);
            }
            strength *= self.omega;
            strength * value
        })
    }

    /// V(P) = Σ ωⁱ D(λⁱP).
    #[inline]
    pub fn vector(&self, point: Vec3, noise: &NoiseSettings) -> Vec3 {
        if noise.is_precise { self.vector_in::<f64x4>(point) } else { self.vector_in::<f32x4>(point) }
    }

    fn vector_in<L: Lanes + 'static>(&self, mut point: Vec3) -> Vec3 {
        let (lattice, omega) = (L::lattice(), L::of([self.omega; 4]));
        let (mut sums, mut strength) = ([L::of([0.0; 4]); 3], L::of([1.0; 4]));
        for _ in 0..self.octaves {
            let [x, y, z] = lattice.vector(point);
            sums = [sums[0] + x * strength, sums[1] + y * strength, sums[2] + z * strength];
            strength = strength * omega;
            point *= self.lambda;
        }
        Vec3::new(sums[0].total(), sums[1].total(), sums[2].total())
    }
}

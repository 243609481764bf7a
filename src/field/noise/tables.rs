//! The pseudo-random tables behind noise. Scenes depend on every entry, so each is built by the rule that
//! gives POV-Ray's values.

use std::array;
use std::sync::LazyLock;

use crate::math::Vec3;

/// The congruential generator s ← 1812433253·s + 12345, which yields bits 16 to 30 of its state.
pub struct Draws(pub u32);

impl Draws {
    pub fn draw(&mut self) -> usize {
        self.0 = self.0.wrapping_mul(1_812_433_253).wrapping_add(12_345);
        (self.0 >> 16) as usize & 0x7fff
    }
}

/// A permutation of 0..4096, which hashes a lattice point one coordinate at a time.
pub struct Hash([u16; 4096]);

pub static HASH: LazyLock<Hash> = LazyLock::new(|| {
    let (mut table, mut draws) = (array::from_fn(|index| index as u16), Draws(0));
    for index in (0..4096).rev() {
        table.swap(index, draws.draw() % 4096);
    }
    Hash(table)
});

impl Hash {
    /// Stirs one more coordinate into a hash. The first is stirred into 0.
    #[inline(always)]
    pub fn stir(&self, hash: u32, coordinate: u32) -> u32 {
        self.0[((hash ^ coordinate) & 4095) as usize].into()
    }

    #[inline(always)]
    pub fn of(&self, cell: [u32; 3]) -> u32 {
        cell.into_iter().fold(0, |hash, coordinate| self.stir(hash, coordinate))
    }
}

/// Whole coordinates as wrapping integers. Adding 1.5·2⁵² leaves a whole number in the low bits of the
/// mantissa, which is faster than a saturating cast.
#[inline(always)]
pub fn cell_of(whole: Vec3) -> [u32; 3] {
    let low_bits = |whole: f64| (whole + 6_755_399_441_055_744.0).to_bits() as u32;
    [low_bits(whole.x), low_bits(whole.y), low_bits(whole.z)]
}

/// For each hash of generators 1 and 2, the value and the gradient at a lattice point.
pub(super) fn lattice_corners() -> [[f64; 4]; 264] {
    let random: [f64; 267] = array::from_fn(|index| {
        let exact = f64::from(crc16(&(index as f64 * 0.12345).to_be_bytes().repeat(3))) / 32767.5 - 1.0;
        format!("{exact:.5e}").parse().unwrap_or(exact)
    });
    array::from_fn(|at| [random[at] / 2.0, random[at + 1], random[at + 2], random[at + 3]])
}

/// CRC-16/ARC.
fn crc16(bytes: &[u8]) -> u16 {
    let shift = |crc: u16, _| (crc >> 1) ^ ((crc & 1) * 0xa001);
    bytes.iter().fold(0, |crc, byte| (0..8).fold(crc ^ u16::from(*byte), shift))
}

/// For generator 3: a zero value and a unit gradient for each hash, and the table that makes the hashes.
pub(super) fn perlin_corners() -> (Vec<[f64; 4]>, [u16; 2048]) {
    let (mut corners, mut draws) = (Vec::with_capacity(2048), Draws(1));
    while corners.len() < 2048 {
        let candidate = Vec3::from_array(array::from_fn(|_| (draws.draw() % 4096) as f64 / 2048.0 - 1.0));
        if (1e-5..=1.0).contains(&candidate.length_squared()) {
            let gradient = candidate.normalize();
            corners.push([0.0, gradient.x, gradient.y, gradient.z]);
        }
    }
    let mut order: Vec<u16> = (0..2048).chain([0]).collect();
    for index in (2..=2048).rev().step_by(2) {
        order.swap(index, draws.draw() % 2048);
    }
    (corners, array::from_fn(|index| order[index]))
}

/// The first outputs of the Mersenne twister MT19937 with its usual seed, scaled to [0, 1).
pub struct Uniform(Box<[f64; 4098]>);

pub static UNIFORM: LazyLock<Uniform> = LazyLock::new(|| {
    let mut state = vec![5489_u32];
    for index in 1..624 {
        let last = state[index as usize - 1];
        state.push((last ^ (last >> 30)).wrapping_mul(1_812_433_253).wrapping_add(index));
    }
    let mut table = Box::new([0.0; 4098]);
    for (index, entry) in table.iter_mut().enumerate() {
        let joined = (state[index] & 0x8000_0000) | (state[index + 1] & 0x7fff_ffff);
        let mut word = state[index + 397] ^ (joined >> 1) ^ ((joined & 1) * 0x9908_b0df);
        state.push(word);
        word ^= word >> 11;
        word ^= (word << 7) & 0x9d2c_5680;
        word ^= (word << 15) & 0xefc6_0000;
        *entry = f64::from(word ^ (word >> 18)) / 4_294_967_296.0;
    }
    Uniform(table)
});

impl Uniform {
    /// The point of the unit cube that belongs to a hash.
    #[inline(always)]
    pub fn point(&self, hash: u32) -> Vec3 {
        let at = (hash & 4095) as usize;
        Vec3::new(self.0[at], self.0[at + 1], self.0[at + 2])
    }
}

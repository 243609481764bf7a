//! Rings that spread from sources on the unit sphere. Ripples share one frequency; each wave has its own.

use std::sync::LazyLock;

use crate::field::noise::tables::Draws;
use crate::field::wave::sine_of_turns;
use crate::field::{NoiseSettings, Wave};
use crate::math::Vec3;

/// The place of each source, and the frequency of its wave.
static SOURCES: LazyLock<Vec<(Vec3, f64)>> = LazyLock::new(|| {
    let (noise, mut draws) = (NoiseSettings::default().precise(), Draws(3_734_115_329));
    let source = |index: u16| {
        let place = noise.vector(Vec3::X * f64::from(index)).normalize_or_zero();
        (place, 0.01 + draws.draw() as f64 * 0.000_030_518_509_476)
    };
    (0..NoiseSettings::MOST_WAVES).map(source).collect()
});

/// For each source: its share of the mean height at the point, and the unit vector away from it.
#[inline(always)]
fn swells(
    point: Vec3,
    wave: &Wave,
    noise: &NoiseSettings,
    is_varied: bool,
) -> impl Iterator<Item = (f64, Vec3)> {
    let count = f64::from(noise.wave_count);
    SOURCES.iter().take(noise.wave_count.into()).map(move |(place, own)| {
        let (away, own) = (point - *place, if is_varied { *own } else { 1.0 });
        let distance = Some(away.length()).filter(|length| *length != 0.0).unwrap_or(1.0);
        let height = sine_of_turns(distance * wave.frequency * own + wave.phase);
        (height / (own * count), away * (1.0 / distance))
    })
}

#[inline(never)]
pub fn ripples(point: Vec3, wave: &Wave, noise: &NoiseSettings) -> f64 {
    0.5 + 0.5 * swells(point, wave, noise, false).map(|(height, _)| height).sum::<f64>()
}

#[inline(never)]
pub fn waves(point: Vec3, wave: &Wave, noise: &NoiseSettings) -> f64 {
    0.5 + 0.2 * swells(point, wave, noise, true).map(|(height, _)| height).sum::<f64>()
}

/// How ripples, or waves if `is_varied`, tilt a normal.
pub fn tilt(point: Vec3, wave: &Wave, noise: &NoiseSettings, is_varied: bool) -> Vec3 {
    swells(point, wave, noise, is_varied).map(|(height, away)| away * height).sum()
}

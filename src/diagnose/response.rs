//! From our traced values to the levels that their picture may hold, if some causes are true.

use super::Case;
use super::cause::Cause;
use super::theirs::LEVEL;
use crate::film::{Meaning, Tone};
use crate::math::{Gamma, pow, powi};
use crate::render::Job;
use crate::scene::settings::ToneCurve;

/// The curves are tabulated over the fourth root of the value, up to this root.
const MOST_ROOT: f32 = 6.0;
const STEPS: usize = 512;
/// The power law that stands in for sRGB.
const USUAL_GAMMA: f64 = 2.2;

/// For each channel, the least and the most that a value may be.
#[derive(Clone, Copy, Debug)]
pub struct Interval {
    pub low: [f32; 3],
    pub high: [f32; 3],
}

impl Interval {
    pub fn point(value: [f32; 3]) -> Interval {
        Interval { low: value, high: value }
    }

    pub fn hull(values: impl IntoIterator<Item = [f32; 3]>) -> Interval {
        values.into_iter().fold(Interval { low: [f32::MAX; 3], high: [f32::MIN; 3] }, Interval::with)
    }

    pub fn with(self, value: [f32; 3]) -> Interval {
        Interval {
            low: std::array::from_fn(|channel| self.low[channel].min(value[channel])),
            high: std::array::from_fn(|channel| self.high[channel].max(value[channel])),
        }
    }

    pub fn width(&self) -> f32 {
        (0..3).map(|channel| self.high[channel] - self.low[channel]).fold(0.0, f32::max)
    }

    pub fn widened(self, by: f32) -> Interval {
        Interval { low: self.low.map(|low| low - by), high: self.high.map(|high| high + by) }
    }
}

pub struct Response {
    pub tone: Tone,
    /// The lower and the higher of our curve and the power law like it.
    table: Vec<[f32; 2]>,
    /// That law: level = value^(1 / gamma).
    pub gamma: f64,
    is_clipped: bool,
    pub wraps: bool,
    pub has_acne: bool,
    pub has_long_normals: bool,
}

impl Response {
    pub fn new(case: &Case, job: &Job, causes: &[Cause]) -> Response {
        let settings = case.settings_with(causes);
        let (tone, picture, mistakes) = (job.tone(&settings), &settings.picture, &settings.mistakes);
        let usual = match tone.meaning {
            Meaning::Light(Gamma::Power(traced)) => picture.file_gamma.unwrap_or(USUAL_GAMMA) / traced,
            _ => 1.0,
        };
        let once = if mistakes.no_gamma { 1.0 } else { picture.gamma.unwrap_or(usual) };
        let gamma = if mistakes.double_gamma { once * USUAL_GAMMA } else { once };
        let white = tone.value_of(1.0);
        let table = (0..=STEPS).map(|step| {
            let value = powi(f64::from(MOST_ROOT * step as f32 / STEPS as f32), 4);
            let (own, law) = (tone.unclipped(value) as f32, pow(value / white, 1.0 / gamma) as f32);
            if picture.tone_curve == ToneCurve::Clip { [own.min(law), own.max(law)] } else { [own; 2] }
        });
        let (wraps, has_acne) = (mistakes.overflow, causes.contains(&Cause::Acne));
        Response {
            table: table.collect(),
            tone,
            gamma,
            is_clipped: case.theirs.is_clipped && !wraps,
            wraps,
            has_acne,
            has_long_normals: mistakes.unnormalized,
        }
    }

    fn level(&self, value: f32, side: usize) -> f32 {
        let place = (value.max(0.0).sqrt().sqrt() * (STEPS as f32 / MOST_ROOT)).min(STEPS as f32 - 0.001);
        let (step, share) = (place as usize, place - place as usize as f32);
        let level = self.table[step][side] * (1.0 - share) + self.table[step + 1][side] * share;
        if self.is_clipped { level.min(1.0) } else { level }
    }

    pub fn levels(&self, values: &Interval) -> Interval {
        Interval {
            low: self.tone.ordered(values.low.map(|value| self.level(value, 0))),
            high: self.tone.ordered(values.high.map(|value| self.level(value, 1))),
        }
    }

    /// How far their levels are from those of our values, in the worst channel. Above white it is relative.
    pub fn gap(&self, theirs: &Interval, ours: &Interval) -> f32 {
        const TURN: f32 = 256.0 * LEVEL;
        let ours = self.levels(ours);
        let of_channel = |channel: usize| {
            let (low, high) = (ours.low[channel], ours.high[channel]);
            let apart = |turns: f32| {
                (theirs.low[channel] + turns * TURN - high)
                    .max(low - theirs.high[channel] - turns * TURN)
                    .max(0.0)
            };
            let turns = if self.wraps { ((low + high) / 2.0 - theirs.low[channel]) / TURN } else { 0.0 };
            apart(((turns + 0.5) as u32) as f32) / low.max(1.0)
        };
        (0..3).map(of_channel).fold(0.0, f32::max)
    }
}

/// A loss that grows with a small gap beyond rounding, and to which all large gaps are alike.
pub fn loss_of(gap: f32) -> f64 {
    let gap = (gap - 0.5 * LEVEL).max(0.0);
    f64::from(gap / (gap + 12.0 * LEVEL))
}

//! The test for pictures with Monte Carlo noise. Noise averages out over a region, and bias does not. So each region
//! gets a two-sample z-test: its two means may differ by a few of their standard errors, and by no more.

use rayon::prelude::*;

use super::response::{Interval, Response, loss_of};
use super::theirs::Theirs;
use super::{Check, Test};
use crate::film::{Rect, Task};
use crate::math::{fraction, log2, pow, square};
use crate::render::Job;
use crate::trace::{Scratch, Silent};

const REGIONS: f64 = 130.0;
const LEAST_SIDE: u32 = 8;
/// Our samples in each region: to rank causes, to see whether they are worth a check, and to check them.
const SAMPLES: [u32; 3] = [96, 384, 4096];
/// With this share of the regions biased at the second count, the third would not pass.
const HOPELESS: f64 = 0.1;
/// Far enough out that chance fails none of a picture's regions.
const Z: f64 = 3.5;
/// Rare bright paths make the tails heavier than the normal distribution's.
const STRAY_SHARE: f64 = 0.02;
/// The mean of levels that have wrapped around says nothing, so only this share of the regions may have such.
const MOST_WRAPPED: f64 = 0.1;
/// The mean must be taken of light, which depends on their gamma. It is found for these, and interpolated.
const GAMMAS: [f64; 3] = [1.0, 2.2, 2.2 * 2.2];
/// A pixel that was clipped to white is taken to have been at most this bright.
const CLIPPED_LIGHT: f64 = 6.0;

pub struct Regions<'a> {
    theirs: &'a Theirs,
    regions: Vec<Region>,
}

struct Region {
    rect: Rect,
    /// Under each of the gammas: the level of the mean light, and the same give or take its standard errors.
    levels: [[Interval; 2]; 3],
}

/// The mean of some values, and its standard error.
#[derive(Clone, Copy)]
struct Estimate {
    mean: f64,
    error: f64,
}

/// From the lower estimate less `z` errors to the higher plus as many.
fn interval(estimates: &[[Estimate; 2]; 3], z: f64, curve: impl Fn(f64) -> f64) -> Interval {
    Interval {
        low: estimates.map(|[low, _]| curve((low.mean - z * low.error).max(0.0)) as f32),
        high: estimates.map(|[_, high]| curve((high.mean + z * high.error).max(0.0)) as f32),
    }
}

impl Region {
    fn new(theirs: &Theirs, rect: Rect) -> Region {
        let under = |gamma: f64| {
            let estimates = [0, 1, 2].map(|channel| {
                let levels = rect.pixels().map(|pixel| f64::from(theirs.at(pixel)[channel]));
                let light: Vec<f64> = levels.map(|level| pow(level, gamma)).collect();
                let count = light.len() as f64;
                // Neighbours differ by noise, and little by what they show.
                let variance =
                    light.windows(2).map(|pair| square(pair[1] - pair[0])).sum::<f64>() / (2.0 * count);
                let clipped = light.iter().filter(|light| theirs.is_clipped && **light > 0.99).count() as f64;
                let (mean, error) = (light.iter().sum::<f64>() / count, (variance / count).sqrt());
                [Estimate { mean, error }, Estimate { mean: mean + CLIPPED_LIGHT * clipped / count, error }]
            });
            [0.0, Z].map(|z| interval(&estimates, z, |light| pow(light, 1.0 / gamma)))
        };
        Region { rect, levels: GAMMAS.map(under) }
    }

    fn levels(&self, response: &Response, with_errors: bool) -> Interval {
        let place = (log2(response.gamma) / log2(GAMMAS[1])).clamp(0.0, 1.999) as f32;
        let [from, to] = [0, 1].map(|next| self.levels[place as usize + next][usize::from(with_errors)]);
        let blend =
            |from: [f32; 3], to: [f32; 3]| [0, 1, 2].map(|at| from[at] + (to[at] - from[at]) * place.fract());
        Interval { low: blend(from.low, to.low), high: blend(from.high, to.high) }
    }

    /// The pixels follow the R₂ sequence, which spreads any number of points evenly.
    fn pixel(&self, index: u32) -> [u32; 2] {
        let along = |step: f64, side: u32| (fraction(0.5 + step * f64::from(index)) * f64::from(side)) as u32;
        [
            self.rect.x + along(0.754_877_666, self.rect.width),
            self.rect.y + along(0.569_840_291, self.rect.height),
        ]
    }

    /// For each channel, our mean with bright samples cut off as theirs may have been, and in full.
    fn estimate(
        &self,
        job: &Job,
        samples: u32,
        is_clipped: bool,
        scratch: &mut Scratch,
    ) -> [[Estimate; 2]; 3] {
        let mut sums = [[[0.0; 2]; 2]; 3];
        for index in 0..samples {
            let [x, y] = self.pixel(index);
            let rect = Rect { x, y, width: 1, height: 1 };
            let tile =
                job.renderer.render_tile(Task::default(), rect, Some(index..index + 1), scratch, &mut Silent);
            let color = tile.map_or([0.0; 3], |tile| tile.sums[0].color().to_array());
            for (sums, value) in sums.iter_mut().zip(color) {
                let values = [if is_clipped { value.min(CLIPPED_LIGHT) } else { value }, value];
                for ([sum, squares], value) in sums.iter_mut().zip(values) {
                    (*sum, *squares) = (*sum + value, *squares + value * value);
                }
            }
        }
        let count = f64::from(samples);
        sums.map(|sums| {
            sums.map(|[sum, squares]| Estimate {
                mean: sum / count,
                error: ((squares / count - square(sum / count)).max(0.0) / count).sqrt(),
            })
        })
    }

    fn gap(&self, response: &Response, ours: &Interval, with_errors: bool) -> f32 {
        response.gap(&self.levels(response, with_errors), ours)
    }
}

impl<'a> Regions<'a> {
    pub fn new(theirs: &'a Theirs) -> Regions<'a> {
        let side = ((theirs.area() as f64 / REGIONS).sqrt() as u32).max(LEAST_SIDE);
        let cuts = |length: u32| {
            let count = (length / side).max(1);
            (0..count).map(move |cut| [cut, cut + 1].map(|cut| cut * length / count))
        };
        let rects = cuts(theirs.size[1]).flat_map(|[y, bottom]| {
            cuts(theirs.size[0]).map(move |[x, right]| Rect { x, y, width: right - x, height: bottom - y })
        });
        Regions { theirs, regions: rects.map(|rect| Region::new(theirs, rect)).collect() }
    }

    fn estimates(&self, job: &Job, samples: u32) -> Vec<[[Estimate; 2]; 3]> {
        let estimate = |scratch: &mut Scratch, region: &Region| {
            region.estimate(job, samples, self.theirs.is_clipped, scratch)
        };
        self.regions.par_iter().map_init(Scratch::default, estimate).collect()
    }
}

fn means(estimates: &[[[Estimate; 2]; 3]]) -> Vec<Interval> {
    estimates.iter().map(|estimate| interval(estimate, 0.0, |value| value)).collect()
}

impl Test for Regions<'_> {
    fn trace(&self, job: &Job) -> Vec<Interval> {
        means(&self.estimates(job, SAMPLES[0]))
    }

    fn loss(&self, ours: &[Interval], response: &Response) -> f64 {
        let losses =
            self.regions.iter().zip(ours).map(|(region, ours)| loss_of(region.gap(response, ours, false)));
        losses.sum::<f64>() / self.regions.len() as f64
    }

    fn check(&self, job: &Job, response: &Response) -> Check {
        let rough = self.check_with(job, response, SAMPLES[1]);
        if rough.share > HOPELESS { rough } else { self.check_with(job, response, SAMPLES[2]) }
    }

    /// Every region counts already.
    fn attend_to(&mut self, _: &[[u32; 2]]) {}
}

impl Regions<'_> {
    fn check_with(&self, job: &Job, response: &Response, samples: u32) -> Check {
        let estimates = self.estimates(job, samples);
        let (mut biased, mut wrapped) = (vec![], 0.0);
        for (region, ours) in self.regions.iter().zip(&estimates) {
            let ours = interval(ours, Z, |value| value);
            if response.wraps && response.levels(&ours).high.iter().any(|level| *level > 1.0) {
                wrapped += 1.0;
            } else if region.gap(response, &ours, true) > self.theirs.tolerance / 2.0 {
                biased.push(region);
            }
        }
        let (count, loss) = (self.regions.len() as f64, self.loss(&means(&estimates), response));
        let share =
            (biased.len() as f64 + if wrapped > MOST_WRAPPED * count { wrapped } else { 0.0 }) / count;
        let wrong = (0..8).flat_map(|index| biased.iter().map(move |region| region.pixel(index))).collect();
        Check { passes: share <= STRAY_SHARE, share, wrong, loss, margin: 0.25 * loss + 0.004 }
    }
}

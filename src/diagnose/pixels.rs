//! The test for pictures without noise. However their pixel was antialiased, it lies between the darkest and the
//! brightest of what we see in and around it.

use rayon::prelude::*;

use super::response::{Interval, Response, loss_of};
use super::theirs::{LEVEL, Theirs};
use super::{Check, Test};
use crate::math::Vec2;
use crate::render::Job;
use crate::trace::{Scratch, Silent};

const RANKED: usize = 1600;
/// A check looks at no more pixels than this, and stops once it has found enough that are wrong.
const MOST_CHECKED: usize = 160_000;
const ENOUGH_WRONG: usize = 400;
/// Glints and slivers that only one of two correct pictures catches.
const STRAY_SHARE: f64 = 2e-4;
/// Speckles on less of the picture than this are some other small fault.
const LEAST_ACNE: f64 = 0.004;
/// A neighbourhood whose levels span more than this holds an edge.
const EDGE: f32 = 10.0 * LEVEL;
/// The side of the finest grid of samples in one pixel's footprint.
const FINEST: u32 = 9;

pub struct Pixels<'a> {
    theirs: &'a Theirs,
    has_soft_shadows: bool,
    /// Some pixels are wrong that show no mirror or glass.
    differs_where_matte: bool,
    sites: Vec<Site>,
}

/// One of their pixels.
struct Site {
    pixel: [u32; 2],
    levels: Interval,
    /// What the level may be without the speckles around it, if there are any.
    without_acne: Option<Interval>,
    is_on_edge: bool,
}

impl<'a> Pixels<'a> {
    /// `job` and `response` are those of a correct picture.
    pub fn new(theirs: &'a Theirs, job: &Job, response: &Response) -> Pixels<'a> {
        let has_soft_shadows =
            job.renderer.world.stage.lights.iter().any(|placed| placed.light.area.is_some());
        let mut test = Pixels { theirs, has_soft_shadows, differs_where_matte: false, sites: vec![] };
        test.sites = theirs.scattered().take(RANKED).map(|pixel| test.site(pixel)).collect();
        let scratch = &mut Scratch::default();
        let is_matte_and_wrong = |site: &&Site| {
            !center_of(job, site.pixel, scratch).1 && test.judge(job, response, site.pixel, scratch).1[1]
        };
        test.differs_where_matte = test.sites.iter().filter(is_matte_and_wrong).nth(3).is_some();
        test
    }

    fn site(&self, pixel: [u32; 2]) -> Site {
        let theirs = self.theirs;
        let near = |reach| theirs.around(pixel, reach).map(|other| theirs.at(other));
        let is_on_edge = Interval::hull(near(1)).width() > EDGE;
        let mut levels = Interval::hull(near(theirs.blur().max(u32::from(!is_on_edge))));
        levels = levels.widened(if theirs.blur() > 0 { 0.15 * levels.width() } else { 0.0 });
        // Antialiased speckles are never quite as bright as the surface.
        let without_acne = theirs.is_speckled(pixel).then(|| {
            let all = Interval::hull(near(3));
            Interval { high: all.widened(0.6 * all.width()).high, ..all }
        });
        if self.has_soft_shadows && without_acne.is_some() {
            let count = near(2).count() as f32;
            let mean = [0, 1, 2].map(|channel| near(2).map(|levels| levels[channel]).sum::<f32>() / count);
            levels = levels.with(mean).widened(0.15 * Interval::hull(near(2)).width());
        }
        Site { pixel, levels, without_acne, is_on_edge }
    }

    /// The traced values on a grid over the pixel's footprint. That reaches to the centres of its neighbours, and a
    /// little further from the middle of the picture, where 1.33 and 4/3 part.
    fn footprint(
        &self,
        job: &Job,
        pixel: [u32; 2],
        side: u32,
        scratch: &mut Scratch,
    ) -> impl Iterator<Item = [f32; 3]> {
        let (center, size) =
            (Vec2::from(pixel.map(f64::from)) + 0.5, Vec2::from(self.theirs.size.map(f64::from)));
        let reach = 1.0 + 0.003 * (center - size / 2.0).abs();
        // A step of 7 visits every cell of either grid, and the first few far apart.
        (0..side * side).map(move |number| number * 7 % (side * side)).map(move |cell| {
            let place = Vec2::new((cell % side).into(), (cell / side).into()) / f64::from(side - 1);
            value_at(job, center + reach * (2.0 * place - 1.0), scratch)
        })
    }

    /// The loss at the pixel's centre, and whether it is wrong: without allowing for acne, and in the end.
    fn judge(
        &self,
        job: &Job,
        response: &Response,
        pixel: [u32; 2],
        scratch: &mut Scratch,
    ) -> (f64, [bool; 2]) {
        let (mut ours, is_specular) = center_of(job, pixel, scratch);
        let gap = response.gap(&Interval::point(self.theirs.at(pixel)), &ours);
        let fits = |theirs: &Interval, ours: &Interval| response.gap(theirs, ours) <= self.theirs.tolerance;
        if gap <= self.theirs.tolerance {
            return (loss_of(gap), [false; 2]);
        }
        // Where a long normal sends a mirror or refracted ray depends on how their formula is written.
        if response.has_long_normals && is_specular && self.differs_where_matte {
            return (loss_of(gap), [false; 2]);
        }
        let site = self.site(pixel);
        if response.has_acne && site.without_acne.is_some_and(|levels| fits(&levels, &ours)) {
            return (loss_of(gap), [true, false]);
        }
        let is_right = fits(&site.levels, &ours)
            || self.footprint(job, pixel, FINEST, scratch).any(|value| {
                ours = ours.with(value);
                fits(site.allowed(response), &ours)
            });
        (loss_of(gap), [!is_right; 2])
    }
}

impl Site {
    fn allowed(&self, response: &Response) -> &Interval {
        self.without_acne.as_ref().filter(|_| response.has_acne).unwrap_or(&self.levels)
    }
}

pub fn value_at(job: &Job, position: Vec2, scratch: &mut Scratch) -> [f32; 3] {
    job.renderer.sample_at(position, scratch, &mut Silent).color().to_f32()
}

/// The value at a pixel's centre, and whether a mirror or refracted ray went into it.
fn center_of(job: &Job, pixel: [u32; 2], scratch: &mut Scratch) -> (Interval, bool) {
    scratch.counts = Default::default();
    let value = value_at(job, Vec2::from(pixel.map(f64::from)) + 0.5, scratch);
    (Interval::point(value), scratch.counts.reflected + scratch.counts.refracted > 0)
}

impl Test for Pixels<'_> {
    /// Two for each site: its centre, and its footprint.
    fn trace(&self, job: &Job) -> Vec<Interval> {
        let trace = |scratch: &mut Scratch, site: &Site| {
            let (center, _) = center_of(job, site.pixel, scratch);
            let corners = if site.is_on_edge { 4 } else { 0 };
            [center, self.footprint(job, site.pixel, 2, scratch).take(corners).fold(center, Interval::with)]
        };
        self.sites
            .par_iter()
            .with_min_len(256)
            .map_init(Scratch::default, trace)
            .collect::<Vec<_>>()
            .into_flattened()
    }

    /// The centres count a little, so that a number is fitted to less than a pixel.
    fn loss(&self, ours: &[Interval], response: &Response) -> f64 {
        let of_site = |(site, [center, footprint]): (&Site, &[Interval; 2])| {
            let loss = |ours| loss_of(response.gap(site.allowed(response), ours));
            if site.is_on_edge { 0.85 * loss(footprint) + 0.15 * loss(center) } else { loss(center) }
        };
        self.sites.iter().zip(ours.as_chunks().0).map(of_site).sum::<f64>() / self.sites.len() as f64
    }

    fn check(&self, job: &Job, response: &Response) -> Check {
        let mut pixels = self.theirs.scattered().take(MOST_CHECKED);
        let (mut wrong, mut checked, mut speckles, mut loss) = (vec![], 0, 0, 0.0);
        // Where acne darkens a patch evenly it has no speckles to be known by.
        let allowed =
            |checked: usize, speckles: usize| 2 + (STRAY_SHARE * checked as f64) as usize + speckles / 16;
        while wrong.len() < ENOUGH_WRONG + speckles / 8 {
            let batch: Vec<_> = pixels.by_ref().take(checked.max(1024)).collect();
            if batch.is_empty() {
                break;
            }
            let judge = |scratch: &mut Scratch, pixel: &[u32; 2]| self.judge(job, response, *pixel, scratch);
            let verdicts: Vec<_> =
                batch.par_iter().with_min_len(512).map_init(Scratch::default, judge).collect();
            for (pixel, (own_loss, [differs, is_wrong])) in batch.into_iter().zip(verdicts) {
                (checked, loss) = (checked + 1, loss + own_loss);
                speckles += usize::from(differs && !is_wrong);
                wrong.extend(is_wrong.then_some(pixel));
            }
        }
        let has_too_few_speckles = response.has_acne && (speckles as f64) < LEAST_ACNE * checked as f64;
        let passes = wrong.len() <= allowed(checked, speckles) && !has_too_few_speckles;
        let share = (wrong.len() + if has_too_few_speckles { speckles } else { 0 }) as f64 / checked as f64;
        wrong.truncate(ENOUGH_WRONG);
        let loss = loss / checked as f64;
        Check { passes, share, wrong, loss, margin: 0.005 * loss }
    }

    fn attend_to(&mut self, wrong: &[[u32; 2]]) {
        let more: Vec<_> = wrong.iter().take(RANKED / 8).map(|pixel| self.site(*pixel)).collect();
        self.sites.extend(more);
    }
}

//! Media that emit, absorb and scatter: out = in · exp(−∫σ) + ∫ Q · exp(−∫σ) ds, for the extinction σ and
//! the source Q. The sums follow POV-Ray's, bias included, since scenes were tuned to look right under them.

use std::ops::{Add, Mul};

use arrayvec::ArrayVec;

use super::intervals::{cut, lamp_places};
use crate::field::{Pigment, Probe};
use crate::math::{Affine, Ray, Rgb, Vec3, exp, min, pow, powi};
use crate::scene::{MediaMethod, MediaSampling, Medium, Phase};
use crate::shade::light::incidence;
use crate::shade::shadow::Receiver;
use crate::shade::{Nesting, Observer, Product, Segment, Silent, Term, Tracer};

/// A ray that meets nothing is this long for POV-Ray's sums.
const ENDLESS: f64 = 2e10;
/// The innermost media that are mixed at one point.
const MOST_MEDIA: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Atmosphere,
    Interiors,
}

/// The media along one ray.
struct Passage<'a> {
    media: ArrayVec<(&'a Medium, Option<&'a Affine>), MOST_MEDIA>,
    sampling: MediaSampling,
    ray: Ray,
    nesting: Nesting,
    wants_light: bool,
    /// Those whose beams the present stretch meets.
    lamps: u64,
    /// What [`Tracer::mixture`] gives, where that is the same everywhere.
    uniform: Option<(Haze, Rgb)>,
}

/// Per unit length at a point, or summed over an interval.
#[derive(Clone, Copy, Default)]
struct Haze {
    source: Rgb,
    extinction: Rgb,
}

impl Add for Haze {
    type Output = Haze;
    fn add(self, other: Haze) -> Haze {
        Haze { source: self.source + other.source, extinction: self.extinction + other.extinction }
    }
}

impl Mul<f64> for Haze {
    type Output = Haze;
    fn mul(self, factor: f64) -> Haze {
        Haze { source: self.source * factor, extinction: self.extinction * factor }
    }
}

impl Haze {
    /// Followed by more of the ray, which it dims.
    fn then(self, behind: Haze) -> Haze {
        let source =
            if behind.source.is_black() { Rgb::BLACK } else { behind.source * left_by(self.extinction) };
        self + Haze { source, ..behind }
    }
}

fn extinction(medium: &Medium) -> Rgb {
    medium.absorption + medium.scattering * medium.extinction
}

#[inline]
fn left_by(extinction: Rgb) -> Rgb {
    match extinction.to_array() {
        [red, green, blue] if red == green && green == blue => Rgb::splat(exp(-red)),
        _ => extinction.map(|depth| exp(-depth)),
    }
}

impl<'a, O: Observer> Tracer<'a, O> {
    pub(super) fn cross_media(&mut self, segment: &mut Segment, distance: f64, place: Place) {
        let Some(mut passage) = self.passage(&segment.ray, segment.nesting, place) else { return };
        passage.wants_light = true;
        // The shadow rays of every sample would bury the explanation of the hit.
        let haze = self.unobserved(&mut Silent, |tracer| tracer.integrate(&mut passage, distance));
        self.add(Term::Media, None, segment.throughput, Product::of("∫ Q·T", haze.source));
        self.dim(segment, Term::Media, left_by(haze.extinction));
    }

    pub(super) fn media_transmittance(
        &mut self,
        ray: &Ray,
        distance: f64,
        nesting: Nesting,
        place: Place,
    ) -> Rgb {
        // Most media are the same everywhere, and need no sum.
        let mut uniform = Some(Rgb::BLACK);
        self.each_medium(nesting, place, |medium, _| {
            let extinction = extinction(medium);
            if !extinction.is_black() {
                let times = |product: Rgb, density: &Pigment| Some(product * density.as_plain()?.rgb);
                let own = medium.densities.iter().try_fold(extinction, times);
                uniform = uniform.zip(own).map(|(sum, own)| sum + own);
            }
        });
        if let Some(extinction) = uniform {
            return if extinction.is_black() {
                Rgb::WHITE
            } else {
                left_by(extinction * min(distance, ENDLESS))
            };
        }
        let Some(mut passage) = self.passage(ray, nesting, place) else { return Rgb::WHITE };
        passage.media.retain(|(medium, _)| !extinction(medium).is_black());
        left_by(self.integrate(&mut passage, distance).extinction)
    }

    /// With the map from world space to the medium's.
    #[inline(always)]
    fn each_medium(
        &self,
        nesting: Nesting,
        place: Place,
        mut visit: impl FnMut(&'a Medium, Option<&'a Affine>),
    ) {
        let stage = self.stage;
        match place {
            _ if !self.wants.media => {}
            Place::Atmosphere => stage.atmosphere.media.iter().for_each(|medium| visit(medium, None)),
            Place::Interiors => {
                for volume in self.scratch.nestings.iter(nesting).map(|id| stage.volume(id)) {
                    volume.interior.media.iter().for_each(|medium| visit(medium, volume.to_media.as_deref()));
                }
            }
        }
    }

    #[inline(always)]
    fn passage(&self, ray: &Ray, nesting: Nesting, place: Place) -> Option<Passage<'a>> {
        let mut media = ArrayVec::new();
        self.each_medium(nesting, place, |medium, to_media| _ = media.try_push((medium, to_media)));
        let sampling =
            media.iter().map(|(medium, _)| medium.sampling).max_by_key(|sampling| sampling.intervals)?;
        Some(Passage { media, sampling, ray: *ray, nesting, wants_light: false, lamps: 0, uniform: None })
    }

    fn integrate(&mut self, passage: &mut Passage, distance: f64) -> Haze {
        let scatters =
            passage.wants_light && passage.media.iter().any(|(medium, _)| !medium.scattering.is_black());
        let lamps =
            self.rules.media_lamps.iter().filter(|_| scatters).map(|lamp| &self.stage.lamps[*lamp as usize]);
        if passage.media.iter().all(|(medium, _)| medium.densities.iter().all(|it| it.as_plain().is_some())) {
            passage.uniform = Some(self.mixture(passage, Vec3::ZERO));
        }
        let mut total = Haze::default();
        for stretch in &cut(&passage.ray, min(distance, ENDLESS), lamps, &passage.sampling) {
            if let Some((haze, _)) =
                passage.uniform.filter(|(haze, _)| stretch.lamps == 0 && haze.source.is_black())
            {
                total = total + haze * (stretch.to - stretch.from);
                continue;
            }
            passage.lamps = stretch.lamps;
            let length = (stretch.to - stretch.from) / f64::from(stretch.intervals);
            for index in (0..stretch.intervals).take_while(|_| !self.cancel.is_cancelled()) {
                let from = stretch.from + length * f64::from(index);
                total = total.then(match passage.sampling.method {
                    MediaMethod::Adaptive => self.by_steps(passage, from, length),
                    _ => self.by_samples(passage, from, length),
                });
            }
        }
        total
    }

    /// Methods 1 and 2: each sample is dimmed as if all before it were as dense as itself.
    fn by_samples(&mut self, passage: &Passage, from: f64, length: f64) -> Haze {
        let MediaSampling { method, min_samples, max_samples, jitter, .. } = passage.sampling;
        let is_random = method == MediaMethod::Random;
        let count = min_samples.max(if is_random { max_samples.min(4) } else { 1 }).max(1);
        let mut sum = Haze::default();
        for index in (0..count).take_while(|_| !self.cancel.is_cancelled()) {
            let shift = (self.sampler.next() - 0.5) * if is_random { 1.0 } else { jitter };
            let depth = length * (f64::from(index) + 0.5 + shift) / f64::from(count);
            let haze = self.haze_at(passage, from + depth);
            sum = sum + Haze { source: haze.source * left_by(haze.extinction * depth), ..haze };
        }
        sum * (length / f64::from(count))
    }

    /// Method 3: m steps, each 1/(m + 1) of the interval long but counted as 1/m.
    fn by_steps(&mut self, passage: &Passage, from: f64, length: f64) -> Haze {
        let steps = (passage.sampling.min_samples / 2 + 1).max(2);
        let place = |step: u32| from + length * f64::from(step) / f64::from(steps + 1);
        let mut start = (from, self.haze_near(passage, from, place(1) - from));
        let mut total = Haze::default();
        for step in (1..=steps).take_while(|_| !self.cancel.is_cancelled()) {
            let end = (place(step), self.haze_near(passage, place(step), place(1) - from));
            let mean =
                self.step_mean(passage, start, end, length, passage.sampling.aa_level.clamp(1, 12) - 1);
            (total, start) = (total.then(mean * (length / f64::from(steps))), end);
        }
        total
    }

    /// The mean of a step's start, middle and end. A half whose ends differ is refined in the same way.
    fn step_mean(
        &mut self,
        passage: &Passage,
        start: (f64, Haze),
        end: (f64, Haze),
        length: f64,
        levels: u32,
    ) -> Haze {
        let halfway = (start.0 + end.0) / 2.0;
        let middle = (halfway, self.haze_near(passage, halfway, end.0 - start.0));
        let mut half = |outer: (f64, Haze)| {
            if levels > 0 && outer.1.source.distance(middle.1.source) * length > passage.sampling.aa_threshold
            {
                self.step_mean(passage, outer, middle, length, levels - 1) * 0.5
            } else {
                outer.1 * (1.0 / 3.0) + middle.1 * (1.0 / 6.0)
            }
        };
        half(start) + half(end)
    }

    fn haze_near(&mut self, passage: &Passage, t: f64, step: f64) -> Haze {
        let jitter = passage.sampling.jitter;
        let shift = if jitter > 0.0 { jitter * step * (self.sampler.next() - 0.5) } else { 0.0 };
        self.haze_at(passage, t + shift)
    }

    fn haze_at(&mut self, passage: &Passage, t: f64) -> Haze {
        let point = passage.ray.at(t);
        let (mut haze, scattering) = passage.uniform.unwrap_or_else(|| self.mixture(passage, point));
        if passage.lamps != 0 && !scattering.is_black() {
            haze.source += scattering * self.scattered_light(passage, point);
        }
        haze
    }

    /// The emission and extinction of all media at a point, and how much they scatter.
    #[inline]
    fn mixture(&self, passage: &Passage, point: Vec3) -> (Haze, Rgb) {
        let (mut haze, mut scattering) = (Haze::default(), Rgb::BLACK);
        for (medium, to_media) in &passage.media {
            let local = to_media.map_or(point, |to_media| to_media.transform_point3(point));
            let mut density = Rgb::WHITE;
            for factor in &medium.densities {
                density *= factor.at(&Probe::new(local, None, &self.stage.globals.noise)).rgb;
                if density.is_black() {
                    break;
                }
            }
            haze =
                haze + Haze { source: density * medium.emission, extinction: density * extinction(medium) };
            scattering += density * medium.scattering;
        }
        (haze, scattering)
    }

    fn scattered_light(&mut self, passage: &Passage, point: Vec3) -> Rgb {
        let (stage, mut sum) = (self.stage, Rgb::BLACK);
        let lamps = &self.rules.media_lamps;
        for index in lamp_places(passage.lamps, lamps.len()).map(|place| &lamps[place]) {
            let lamp = &stage.lamps[*index as usize];
            let incidence = incidence(lamp, Vec3::ZERO, point);
            if incidence.beam > 0.0 {
                let cosine = incidence.direction.dot(passage.ray.direction);
                let phases = passage.media.iter().map(|(medium, _)| phase(medium.phase, cosine));
                let mean_phase = phases.sum::<f64>() / passage.media.len() as f64;
                let through = self.visibility(
                    *index,
                    &incidence,
                    &Receiver { point, spot: None, nesting: passage.nesting },
                );
                sum += incidence.color(lamp) * through * mean_phase;
            }
        }
        sum
    }
}

/// The cosine is 1 when looking into the light. There is no factor of 1/4π.
fn phase(kind: Phase, cosine: f64) -> f64 {
    let forward = (1.0 + cosine) / 2.0;
    match kind {
        Phase::Isotropic => 1.0,
        Phase::MieHazy => 0.576655375 * (1.0 + 9.0 * powi(forward, 8)),
        Phase::MieMurky => 0.495714547 * (1.0 + 50.0 * powi(forward, 32)),
        Phase::Rayleigh => 0.799372013 * (1.0 + cosine * cosine),
        Phase::HenyeyGreenstein { eccentricity: g } => {
            (1.0 - g * g) / pow(1.0 + g * g - 2.0 * g * cosine, 1.5)
        }
    }
}

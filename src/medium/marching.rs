//! Media that emit, absorb and scatter: out = in · exp(−∫σ) + ∫ Q · exp(−∫σ) ds, for the extinction σ and
//! the source Q. The sums follow POV-Ray's, bias included, since scenes were tuned to look right under them.

use std::ops::{Add, Mul};

use arrayvec::ArrayVec;

use super::intervals::{cut, light_places};
use super::{Media, PhotonLight, Visibility};
use crate::field::{Pigment, Probe};
use crate::math::{Affine, Ray, Rgb, Vec3, min, powi, rough_exp, rough_pow};
use crate::scene::{MediaMethod, MediaSampling, Medium, Phase};
use crate::stage::Volumes;
use crate::trace::{Context, PathRay, Silent};

/// A ray that hits nothing is this long for POV-Ray's sums.
const ENDLESS: f64 = 2e10;
/// The innermost media that are mixed at one point.
const MOST_MEDIA: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Atmosphere,
    Interiors,
}

/// A medium, with the map from world space to its own.
type Placed<'a> = (&'a Medium, Option<&'a Affine>);

/// The sum along one ray.
struct March<'a, 'c> {
    scene: &'a Media,
    cx: &'a mut Context<'c, Silent>,
    media: ArrayVec<Placed<'a>, MOST_MEDIA>,
    sampling: MediaSampling,
    ray: Ray,
    /// Without this, no light is scattered.
    lighting: Option<(&'a Visibility<'a>, &'a PathRay)>,
    /// The sources whose beams the present stretch hits.
    lights: u64,
    photons: Option<&'a dyn PhotonLight>,
    /// What [`March::mixture`] gives, where that is the same everywhere.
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
        [red, green, blue] if red == green && green == blue => Rgb::splat(rough_exp(-red)),
        _ => extinction.map(|depth| rough_exp(-depth)),
    }
}

/// The light that the media of one place add along a ray, and their transmittance.
#[inline(never)]
pub fn cross(
    scene: &Media,
    cx: &mut Context<Silent>,
    path: &PathRay,
    distance: f64,
    place: Place,
    visibility: Option<&Visibility>,
) -> Option<[Rgb; 2]> {
    let mut march = March::new(scene, cx, &path.ray, media_at(scene, &path.volumes, place))?;
    let scatters = march.media.iter().any(|(medium, _)| !medium.scattering.is_black());
    march.lighting = visibility.filter(|_| scatters).map(|visibility| (visibility as &Visibility, path));
    let collects =
        |_: &_| march.lighting.is_some() && march.media.iter().any(|(medium, _)| medium.collects_photons);
    march.photons = scene.photons.as_deref().filter(collects);
    let haze = march.integrate(distance);
    Some([haze.source, left_by(haze.extinction)])
}

#[inline]
pub fn transmittance(
    scene: &Media,
    cx: &mut Context<Silent>,
    (ray, volumes): (&Ray, &Volumes),
    distance: f64,
    place: Place,
) -> Rgb {
    let dimming = || media_at(scene, volumes, place).filter(|(medium, _)| !extinction(medium).is_black());
    // Most media are the same everywhere, and need no sum.
    let times = |product: Rgb, density: &Pigment| Some(product * density.as_plain()?.rgb);
    let uniform = dimming().map(|(medium, _)| medium.densities.iter().try_fold(extinction(medium), times));
    match uniform.sum::<Option<Rgb>>() {
        Some(extinction) if extinction.is_black() => Rgb::WHITE,
        Some(extinction) => left_by(extinction * min(distance, ENDLESS)),
        None => March::new(scene, cx, ray, dimming())
            .map_or(Rgb::WHITE, |mut march| left_by(march.integrate(distance).extinction)),
    }
}

#[inline(always)]
pub fn media_at<'a>(
    scene: &'a Media,
    volumes: &'a Volumes,
    place: Place,
) -> impl Iterator<Item = Placed<'a>> {
    let has = |wanted: Place| scene.has_media && place == wanted;
    let outside = if has(Place::Atmosphere) { &scene.stage.atmosphere.media[..] } else { &[] };
    let volumes = volumes.iter().take(if has(Place::Interiors) { usize::MAX } else { 0 });
    let of_volume = |id| {
        let volume = scene.stage.volume(id);
        volume.interior.media.iter().map(|medium| (medium, volume.to_media.as_deref()))
    };
    outside.iter().map(|medium| (medium, None)).chain(volumes.flat_map(of_volume))
}

impl<'a, 'c> March<'a, 'c> {
    #[inline(always)]
    fn new(
        scene: &'a Media,
        cx: &'a mut Context<'c, Silent>,
        ray: &Ray,
        media: impl Iterator<Item = Placed<'a>>,
    ) -> Option<Self> {
        let media: ArrayVec<_, MOST_MEDIA> = media.take(MOST_MEDIA).collect();
        let sampling =
            media.iter().map(|(medium, _)| medium.sampling).max_by_key(|sampling| sampling.intervals)?;
        Some(March {
            scene,
            cx,
            media,
            sampling,
            ray: *ray,
            lighting: None,
            lights: 0,
            photons: None,
            uniform: None,
        })
    }

    fn integrate(&mut self, distance: f64) -> Haze {
        let lights = if self.lighting.is_some() { &self.scene.scattered[..] } else { &[] }.iter();
        if self.media.iter().all(|(medium, _)| medium.densities.iter().all(|it| it.as_plain().is_some())) {
            self.uniform = Some(self.mixture(Vec3::ZERO));
        }
        let mut total = Haze::default();
        for stretch in &cut(&self.ray, min(distance, ENDLESS), lights, &self.sampling) {
            if let Some((haze, _)) = self
                .uniform
                .filter(|(haze, _)| stretch.lights == 0 && self.photons.is_none() && haze.source.is_black())
            {
                total = total + haze * (stretch.to - stretch.from);
                continue;
            }
            self.lights = stretch.lights;
            let length = (stretch.to - stretch.from) / f64::from(stretch.intervals);
            for index in (0..stretch.intervals).take_while(|_| !self.scene.cancel.is_cancelled()) {
                let from = stretch.from + length * f64::from(index);
                total = total.then(match self.sampling.method {
                    MediaMethod::Adaptive => self.by_steps(from, length),
                    _ => self.by_samples(from, length),
                });
            }
        }
        total
    }

    /// Methods 1 and 2: each sample is dimmed as if all before it were as dense as itself.
    fn by_samples(&mut self, from: f64, length: f64) -> Haze {
        let MediaSampling { method, min_samples, max_samples, jitter, .. } = self.sampling;
        let is_random = method == MediaMethod::Random;
        let count = min_samples.max(if is_random { max_samples.min(4) } else { 1 }).max(1);
        let mut sum = Haze::default();
        for index in (0..count).take_while(|_| !self.scene.cancel.is_cancelled()) {
            let shift = (self.cx.sampler.next() - 0.5) * if is_random { 1.0 } else { jitter };
            let depth = length * (f64::from(index) + 0.5 + shift) / f64::from(count);
            let haze = self.haze_at(from + depth);
            sum = sum + Haze { source: haze.source * left_by(haze.extinction * depth), ..haze };
        }
        sum * (length / f64::from(count))
    }

    /// Method 3: m steps, each 1/(m + 1) of the interval long but counted as 1/m.
    fn by_steps(&mut self, from: f64, length: f64) -> Haze {
        let steps = (self.sampling.min_samples / 2 + 1).max(2);
        let place = |step: u32| from + length * f64::from(step) / f64::from(steps + 1);
        let mut start = (from, self.haze_near(from, place(1) - from));
        let mut total = Haze::default();
        for step in (1..=steps).take_while(|_| !self.scene.cancel.is_cancelled()) {
            let end = (place(step), self.haze_near(place(step), place(1) - from));
            let mean = self.step_mean(start, end, length, self.sampling.aa_level.clamp(1, 12) - 1);
            (total, start) = (total.then(mean * (length / f64::from(steps))), end);
        }
        total
    }

    /// The mean of a step's start, middle and end. A half whose ends differ is refined in the same way.
    fn step_mean(&mut self, start: (f64, Haze), end: (f64, Haze), length: f64, levels: u32) -> Haze {
        let halfway = (start.0 + end.0) / 2.0;
        let middle = (halfway, self.haze_near(halfway, end.0 - start.0));
        let mut half = |outer: (f64, Haze)| {
            if levels > 0 && outer.1.source.distance(middle.1.source) * length > self.sampling.aa_threshold {
                self.step_mean(outer, middle, length, levels - 1) * 0.5
            } else {
                outer.1 * (1.0 / 3.0) + middle.1 * (1.0 / 6.0)
            }
        };
        half(start) + half(end)
    }

    fn haze_near(&mut self, t: f64, step: f64) -> Haze {
        let jitter = self.sampling.jitter;
        let shift = if jitter > 0.0 { jitter * step * (self.cx.sampler.next() - 0.5) } else { 0.0 };
        self.haze_at(t + shift)
    }

    fn haze_at(&mut self, t: f64) -> Haze {
        let point = self.ray.at(t);
        let (mut haze, scattering) = self.uniform.unwrap_or_else(|| self.mixture(point));
        if (self.lights != 0 || self.photons.is_some()) && !scattering.is_black() {
            haze.source += scattering * self.scattered_light(point);
        }
        haze
    }

    /// The emission and extinction of all media at a point, and how much they scatter.
    #[inline]
    fn mixture(&self, point: Vec3) -> (Haze, Rgb) {
        let (mut haze, mut scattering) = (Haze::default(), Rgb::BLACK);
        for (medium, to_media) in &self.media {
            let local = to_media.map_or(point, |to_media| to_media.transform_point3(point));
            let mut density = Rgb::WHITE;
            for factor in &medium.densities {
                density *= factor.at(&Probe::new(local, None, &self.scene.stage.globals.noise)).rgb;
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

    fn scattered_light(&mut self, point: Vec3) -> Rgb {
        let Some((visibility, path)) = self.lighting else { return Rgb::BLACK };
        let (media, ahead) = (&self.media, self.ray.direction);
        let mean_phase = |wi: Vec3| {
            media.iter().map(|(medium, _)| phase(medium.phase, wi.dot(ahead))).sum::<f64>()
                / media.len() as f64
        };
        let sources = &self.scene.scattered;
        let mut sum = self.photons.map_or(Rgb::BLACK, |photons| photons.scattered(point, &mean_phase));
        for source in light_places(self.lights, sources.len()).map(|place| &sources[place]) {
            let incidence = source.incidence(point);
            if incidence.beam > 0.0 {
                sum += source.color_at(&incidence)
                    * visibility(self.cx, source, &incidence, path, point)
                    * mean_phase(incidence.direction);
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
            (1.0 - g * g) / rough_pow(1.0 + g * g - 2.0 * g * cosine, 1.5)
        }
    }
}

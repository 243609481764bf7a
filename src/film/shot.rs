//! One sample: a point of the picture in, a colour out.

use std::sync::Arc;

use super::{Pixel, Rect};
use crate::integrator::{Integrator, Setup};
use crate::math::{Ray, Rgb, Vec2};
use crate::sampling::{Sampler, warp};
use crate::scene::Settings;
use crate::shade::{Event, Glass, Nesting, Observer, Rules, Scratch, Tracer};
use crate::source::{Cancel, Result};
use crate::stage::{Eye, Side, Stage, VolumeId};

/// All that a sample depends on, besides its key.
#[derive(Debug)]
pub struct Shot {
    pub stage: Arc<Stage>,
    pub settings: Settings,
    pub size: [u32; 2],
    pub eye: Eye,
    pub rules: Rules,
    pub integrator: Integrator,
    /// The samples that each pixel takes, if the picture converges pass by pass.
    pub samples: Option<u32>,
    pub cancel: Cancel,
    /// Focal blur is on. Drawings are always sharp.
    pub(super) is_blurred: bool,
    /// The volumes that hold the camera's location.
    around_eye: Vec<VolumeId>,
    /// One for each of the stage's later moments.
    later: Vec<Shot>,
}

/// Names a sample: its pixel, and its number within the pixel.
pub type Key = [u32; 2];

#[inline]
pub fn key([x, y]: [u32; 2], index: u32) -> Key {
    [y << 16 | x, index]
}

/// The samples of one patch of the picture, as they are taken.
pub(super) struct Take<'a, O> {
    pub shot: &'a Shot,
    pub scratch: &'a mut Scratch,
    pub observer: &'a mut O,
    /// The samples in which a ray that would have shown was cut off by depth.
    pub ran_out: u32,
}

impl Shot {
    pub fn new(stage: Arc<Stage>, settings: &Settings, size: [u32; 2], cancel: Cancel) -> Result<Shot> {
        let (eye, mut rules) = (Eye::new(&stage, size, &settings.optics), Rules::new(&stage, settings));
        let setup = Setup { stage: &stage, eye: &eye, size, settings, cancel: &cancel };
        let integrator = Integrator::prepare(&setup, &mut rules)?;
        let mut around_eye = vec![];
        stage.volumes_at(eye.camera.location, |volume, _| around_eye.push(volume));
        let is_blurred = eye.camera.lens.is_some() && !matches!(integrator, Integrator::Drawing(_));
        let samples = settings
            .transport
            .progressive_samples()
            .filter(|_| !matches!(integrator, Integrator::Drawing(_)));
        let later = stage.later.iter().filter(|_| samples.is_some());
        let later = later.map(|stage| Shot::new(stage.clone(), settings, size, cancel.clone()));
        Ok(Shot {
            later: later.collect::<Result<_>>()?,
            samples,
            stage,
            is_blurred,
            settings: settings.clone(),
            size,
            eye,
            rules,
            integrator,
            cancel,
            around_eye,
        })
    }

    /// One sample through this exact point of the picture, which counts in full.
    pub fn sample_at<O: Observer>(&self, position: Vec2, scratch: &mut Scratch, observer: &mut O) -> Pixel {
        scratch.reset(&self.stage, &self.rules);
        let (mut take, key) = (
            Take { shot: self, scratch, observer, ran_out: 0 },
            key([position.x as u32, position.y as u32], 0),
        );
        take.weigh(key, 1.0);
        take.sample(key, position, self.sampler(key, false))
    }

    /// The shot at the moment that a sample sees. A pixel's samples are spread evenly over the moments.
    #[inline]
    pub fn at_moment(&self, [pixel, index]: Key) -> &Shot {
        if self.later.is_empty() {
            return self;
        }
        let share = Sampler::sobol(!self.settings.picture.seed, pixel, index).next();
        self.later.get((share * (self.later.len() + 1) as f64) as usize).unwrap_or(self)
    }

    /// The first pair of its numbers places the sample in its pixel.
    #[inline]
    pub fn sampler(&self, [pixel, index]: Key, is_sobol: bool) -> Sampler {
        let seed = self.settings.picture.seed;
        if is_sobol { Sampler::sobol(seed, pixel, index) } else { Sampler::new(seed, pixel, index) }
    }
}

impl<O: Observer> Take<'_, O> {
    /// `position` is in pixels from the picture's top left corner.
    #[inline]
    pub fn sample(&mut self, key: Key, position: Vec2, sampler: Sampler) -> Pixel {
        self.observer.note(|| Event::Sample { key, position });
        let shot = self.shot.at_moment(key);
        if !self.shot.later.is_empty() {
            let counts = self.scratch.counts;
            self.scratch.reset(&shot.stage, &shot.rules);
            self.scratch.counts = counts;
        }
        let Some(glasses) = Glass::pair(self.shot.settings.optics.stereo) else {
            return self.look(shot, Side::Middle, position, sampler);
        };
        let [left, right] = [(Side::Left, glasses[0]), (Side::Right, glasses[1])].map(|(side, glass)| {
            self.observer.note(|| Event::Glass(glass));
            let seen = self.look(shot, side, position, sampler);
            Pixel::new(glass.passes(seen.color()), f64::from(seen.to_array()[3]) / 2.0)
        });
        left + right
    }

    #[inline(always)]
    fn look(&mut self, shot: &Shot, side: Side, position: Vec2, mut sampler: Sampler) -> Pixel {
        sampler.skip_to(1);
        let lens = if shot.is_blurred { warp::disc(sampler.next_2d()) } else { Vec2::ZERO };
        match &shot.eye.ray_from(side, position, lens, &shot.stage.globals.noise) {
            Some(ray) => self.look_along(shot, ray, position, sampler),
            None => Pixel::new(Rgb::BLACK, f64::from(shot.rules.alpha)),
        }
    }

    #[inline(never)]
    fn look_along(&mut self, shot: &Shot, ray: &Ray, position: Vec2, sampler: Sampler) -> Pixel {
        let mut tracer =
            Tracer::new((&shot.stage, &shot.rules, &shot.cancel), self.scratch, self.observer, sampler);
        let (mut nesting, nestings) = (Nesting::OUTSIDE, &mut tracer.scratch.nestings);
        if ray.origin == shot.eye.camera.location {
            shot.around_eye.iter().for_each(|volume| nesting = nestings.enter(nesting, *volume));
        } else {
            shot.stage.volumes_at(ray.origin, |volume, _| nesting = nestings.enter(nesting, volume));
        }
        let segment = tracer.eye_segment(*ray, nesting);
        tracer.position = position;
        shot.integrator.trace(&mut tracer, segment);
        self.ran_out += u32::from(tracer.ran_out);
        Pixel::new(tracer.color, tracer.clear)
    }

    /// Tells the observer what a sample counts towards the pixel.
    #[inline]
    pub fn weigh(&mut self, key: Key, weight: f32) {
        self.observer.note(|| Event::Weight { key, weight: weight.into() });
    }

    /// [`Take::center`] for each pixel. A row's rays are made together, since one alone waits on a square root
    /// and a division.
    pub fn centers(&mut self, rect: Rect) -> Vec<Pixel> {
        let shot = self.shot;
        if O::IS_WATCHING || !shot.eye.is_pinhole || !shot.later.is_empty() {
            return self.each(rect, Self::center);
        }
        let (mut pixels, mut rays) =
            (Vec::with_capacity(rect.area()), Vec::with_capacity(rect.width as usize));
        for y in (rect.y..rect.y + rect.height).take_while(|_| !shot.cancel.is_cancelled()) {
            let row = (rect.x..rect.x + rect.width).map(|x| [x, y]);
            rays.clear();
            rays.extend(
                row.clone()
                    .map(|pixel| shot.eye.ray(corner(pixel) + 0.5, Vec2::ZERO, &shot.stage.globals.noise)),
            );
            pixels.extend(row.zip(&rays).map(|(pixel, ray)| {
                let Some(ray) = ray else { return self.center(pixel) };
                let mut sampler = shot.sampler(key(pixel, 0), false);
                sampler.skip_to(1);
                self.look_along(shot, ray, corner(pixel) + 0.5, sampler)
            }));
        }
        pixels.resize(rect.area(), Pixel::default());
        pixels
    }

    #[inline]
    pub fn center(&mut self, pixel: [u32; 2]) -> Pixel {
        let key = key(pixel, 0);
        self.sample(key, corner(pixel) + 0.5, self.shot.sampler(key, false))
    }
}

#[inline]
pub(super) fn corner([x, y]: [u32; 2]) -> Vec2 {
    Vec2::new(x.into(), y.into())
}

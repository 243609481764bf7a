//! One sample: a point of the picture in, a colour out.

use std::sync::Arc;

use super::guide::Guide;
use super::{Pixel, Rect};
use crate::integrator::{Integrator, Setup};
use crate::math::{Ray, Rgb, Vec2};
use crate::sampling::Sampler;
use crate::scene::Settings;
use crate::source::{Cancel, Diagnostic, Result};
use crate::stage::{FittedCamera, Side, Stage, Volumes};
use crate::trace::{Anaglyph, Context, Event, Isolation, Observer, PathRay, Radiance, Scratch, Silent};
use crate::world::World;

/// All that a sample depends on, besides its key.
#[derive(Debug)]
pub struct Renderer {
    pub world: World,
    pub settings: Settings,
    pub size: [u32; 2],
    pub camera: FittedCamera,
    pub integrator: Integrator,
    /// What the integrator has to say about the scene.
    pub notes: Vec<Diagnostic>,
    /// The samples that each pixel takes, if the picture converges pass by pass.
    pub samples: Option<u32>,
    /// Each sample also finds its guide for the denoiser.
    pub is_guided: bool,
    /// Focal blur is on. Drawings are always sharp.
    pub(super) is_blurred: bool,
    isolation: Option<Isolation>,
    /// The volumes that hold the camera's location.
    around_camera: Volumes,
    /// One for each of the stage's later moments.
    later: Vec<Renderer>,
}

/// Names a sample: its pixel, and its number within the pixel.
pub type Key = [u32; 2];

#[inline]
pub fn key([x, y]: [u32; 2], index: u32) -> Key {
    [y << 16 | x, index]
}

/// The samples of one film tile of the picture, as they are taken.
pub(super) struct TileSampler<'a, O> {
    pub renderer: &'a Renderer,
    pub scratch: &'a mut Scratch,
    pub observer: &'a mut O,
    /// The samples in which a ray that would have shown was cut off by depth.
    pub ran_out: u32,
}

struct CameraSample {
    /// Round projections have none in the corners.
    ray: Option<Ray>,
    position: Vec2,
    sampler: Sampler,
}

impl Renderer {
    pub fn new(stage: Arc<Stage>, settings: &Settings, size: [u32; 2], cancel: Cancel) -> Result<Renderer> {
        let (camera, mut notes) = (FittedCamera::new(&stage, size, settings), vec![]);
        let world =
            World::new(stage.clone(), settings, Integrator::method(settings, &stage.globals), cancel.clone());
        let integrator =
            Integrator::prepare(&Setup { world: &world, camera: &camera, size, settings }, &mut notes)?;
        let is_drawing = matches!(integrator, Integrator::Drawing(_));
        let samples = settings.transport.progressive_samples().filter(|_| !is_drawing);
        let later = stage.later.iter().filter(|_| samples.is_some());
        let later = later.map(|stage| Renderer::new(stage.clone(), settings, size, cancel.clone()));
        Ok(Renderer {
            later: later.collect::<Result<_>>()?,
            is_guided: settings.transport.denoise
                && samples.is_some_and(|samples| samples > 1)
                && Anaglyph::pair(settings.optics.stereo).is_none(),
            is_blurred: camera.camera.lens.is_some() && !is_drawing,
            isolation: Isolation::new(settings),
            around_camera: stage.volumes_around(camera.camera.location),
            settings: settings.clone(),
            world,
            size,
            camera,
            integrator,
            notes,
            samples,
        })
    }

    /// One sample through this exact point of the picture, which counts in full.
    pub fn sample_at<O: Observer>(&self, position: Vec2, scratch: &mut Scratch, observer: &mut O) -> Pixel {
        self.world.prepare(scratch);
        let (mut tile, key) = (
            TileSampler { renderer: self, scratch, observer, ran_out: 0 },
            key([position.x as u32, position.y as u32], 0),
        );
        tile.weigh(key, 1.0);
        tile.sample(key, position, self.sampler(key, false))
    }

    /// The renderer at the moment that a sample sees. A pixel's samples are spread evenly over the moments.
    #[inline]
    pub fn at_moment(&self, [pixel, index]: Key) -> &Renderer {
        if self.later.is_empty() {
            return self;
        }
        let share = Sampler::sobol(!self.settings.picture.seed, pixel, index).next();
        self.later.get((share * (self.later.len() + 1) as f64) as usize).unwrap_or(self)
    }

    #[inline(always)]
    fn camera_sample(&self, side: Side, position: Vec2, mut sampler: Sampler) -> CameraSample {
        sampler.skip_to(1);
        let lens = if self.is_blurred { self.camera.sample_lens(sampler.next_2d()) } else { Vec2::ZERO };
        let ray = self.camera.ray_from(side, position, lens, &self.world.stage.globals.noise);
        CameraSample { ray, position, sampler }
    }

    #[inline(always)]
    fn first_ray(&self, ray: Ray) -> PathRay {
        let volumes = match self.camera.is_pinhole || ray.origin == self.camera.camera.location {
            true => self.around_camera.clone(),
            false => self.world.stage.volumes_around(ray.origin),
        };
        PathRay::first(ray, volumes)
    }

    /// The first pair of its numbers places the sample in its pixel.
    #[inline]
    pub fn sampler(&self, [pixel, index]: Key, is_sobol: bool) -> Sampler {
        let seed = self.settings.picture.seed;
        if is_sobol { Sampler::sobol(seed, pixel, index) } else { Sampler::new(seed, pixel, index) }
    }
}

impl<O: Observer> TileSampler<'_, O> {
    /// `position` is in pixels from the picture's top left corner.
    #[inline]
    pub fn sample(&mut self, key: Key, position: Vec2, sampler: Sampler) -> Pixel {
        self.observer.note(|| Event::Sample { key, position });
        let renderer = self.renderer.at_moment(key);
        if !self.renderer.later.is_empty() {
            renderer.world.prepare(self.scratch);
        }
        let Some(glasses) = Anaglyph::pair(self.renderer.settings.optics.stereo) else {
            return self.trace(renderer, Side::Middle, position, sampler);
        };
        let [left, right] = [(Side::Left, glasses[0]), (Side::Right, glasses[1])].map(|(side, glass)| {
            self.observer.note(|| Event::Anaglyph(glass));
            let seen = self.trace(renderer, side, position, sampler);
            Pixel::new(glass.passes(seen.color()), f64::from(seen.to_array()[3]) / 2.0)
        });
        left + right
    }

    #[inline(always)]
    fn trace(&mut self, renderer: &Renderer, side: Side, position: Vec2, sampler: Sampler) -> Pixel {
        let mut pixel = [Pixel::default()];
        self.trace_all(renderer, &[renderer.camera_sample(side, position, sampler)], &mut pixel);
        pixel[0]
    }

    /// Several samples share the cost of setting the integrator up.
    #[inline(never)]
    fn trace_all(&mut self, renderer: &Renderer, samples: &[CameraSample], pixels: &mut [Pixel]) {
        let (Renderer { world, integrator, isolation, .. }, scratch) = (renderer, &mut *self.scratch);
        let cx = &mut Context {
            sampler: Sampler::new(0, 0, 0),
            scratch,
            observer: self.observer,
            isolation: *isolation,
        };
        for (CameraSample { ray, position, sampler }, pixel) in samples.iter().zip(pixels) {
            let Some(ray) = ray else {
                *pixel = Pixel::new(Rgb::BLACK, f64::from(renderer.settings.picture.alpha));
                continue;
            };
            let path = &mut renderer.first_ray(*ray);
            cx.observer.note(|| Event::Spawned { ray: path.clone(), parent: None, stop: None });
            cx.scratch.counts.camera += 1;
            cx.sampler = *sampler;
            let Radiance { color, transparency } = integrator.trace(world, cx, path, *position);
            self.ran_out += u32::from(std::mem::take(&mut cx.scratch.ran_out));
            *pixel = Pixel::new(color, transparency);
        }
    }

    /// The guide of a sample that gave `seen`.
    #[inline(never)]
    pub fn guide(&mut self, key: Key, position: Vec2, sampler: Sampler, seen: Pixel) -> Guide {
        let renderer = self.renderer.at_moment(key);
        let Some(ray) = renderer.camera_sample(Side::Middle, position, sampler).ray else {
            return Guide::default();
        };
        let cx = &mut Context { sampler, scratch: self.scratch, observer: &mut Silent, isolation: None };
        Guide::new(&renderer.world, cx, renderer.first_ray(ray), seen.color())
    }

    /// Tells the observer what a sample counts towards the pixel.
    #[inline]
    pub fn weigh(&mut self, key: Key, weight: f32) {
        self.observer.note(|| Event::Weight { key, weight: weight.into() });
    }

    /// [`TileSampler::center`] for each pixel, a row at a time.
    pub fn centers(&mut self, rect: Rect) -> Vec<Pixel> {
        let (renderer, width) = (self.renderer, rect.width as usize);
        if O::IS_WATCHING
            || Anaglyph::pair(renderer.settings.optics.stereo).is_some()
            || !renderer.later.is_empty()
        {
            return self.each(rect, Self::center);
        }
        let (mut pixels, mut samples) = (vec![Pixel::default(); rect.area()], Vec::with_capacity(width));
        for (y, row) in
            (rect.y..).zip(pixels.chunks_mut(width)).take_while(|_| !renderer.world.cancel.is_cancelled())
        {
            samples.clear();
            samples.extend((rect.x..rect.x + rect.width).map(|x| {
                renderer.camera_sample(
                    Side::Middle,
                    corner([x, y]) + 0.5,
                    renderer.sampler(key([x, y], 0), false),
                )
            }));
            self.trace_all(renderer, &samples, row);
        }
        pixels
    }

    #[inline]
    pub fn center(&mut self, pixel: [u32; 2]) -> Pixel {
        let key = key(pixel, 0);
        self.sample(key, corner(pixel) + 0.5, self.renderer.sampler(key, false))
    }
}

#[inline]
pub(super) fn corner([x, y]: [u32; 2]) -> Vec2 {
    Vec2::new(x.into(), y.into())
}

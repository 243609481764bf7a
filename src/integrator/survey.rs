//! Rays that are traced before the first pixel. Each piece of work draws its numbers by its index, so the
//! results are the same for any count of threads.

use rayon::prelude::*;

use super::{Setup, whitted};
use crate::math::{Bounds, Ray, Vec2, Vec3, max};
use crate::sampling::Sampler;
use crate::shade::{Nesting, Rules, Scratch, Segment, Silent, Tracer, Wants};
use crate::source::Result;
use crate::stage::Spot;

#[derive(Clone, Copy)]
pub struct Survey<'a> {
    pub setup: &'a Setup<'a>,
    pub rules: &'a Rules,
}

/// How wide a pixel is, at any point of the scene.
#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    pub eye: Vec3,
    at_eye: f64,
    growth: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Ball {
    pub center: Vec3,
    pub radius: f64,
}

impl Footprint {
    pub fn at(&self, point: Vec3) -> f64 {
        self.at_eye + self.growth * point.distance(self.eye)
    }
}

impl Ball {
    pub fn around(bounds: &Bounds) -> Ball {
        Ball { center: bounds.center(), radius: bounds.size().length() / 2.0 }
    }

    pub fn contains(&self, point: Vec3) -> bool {
        point.distance_squared(self.center) < self.radius * self.radius
    }
}

impl Survey<'_> {
    /// Runs one piece of work on this thread.
    pub fn once<T>(&self, work: impl FnOnce(&mut Tracer<Silent>) -> T) -> T {
        self.with(&mut self.scratch(), work)
    }

    /// The results of `count` pieces of work, in order.
    pub fn each<T: Send>(
        &self,
        count: usize,
        work: impl Fn(&mut Tracer<Silent>, usize) -> T + Sync,
    ) -> Result<Vec<T>> {
        let piece = |scratch: &mut Scratch, index| {
            self.setup.cancel.check()?;
            Ok(self.with(scratch, |tracer| work(tracer, index)))
        };
        (0..count).into_par_iter().map_init(|| self.scratch(), piece).collect()
    }

    fn scratch(&self) -> Scratch {
        let mut scratch = Scratch::default();
        scratch.reset(self.setup.stage, self.rules);
        scratch
    }

    fn with<T>(&self, scratch: &mut Scratch, work: impl FnOnce(&mut Tracer<Silent>) -> T) -> T {
        let world = (self.setup.stage, self.rules, self.setup.cancel);
        work(&mut Tracer::new(world, scratch, &mut Silent, self.sampler(0, 0)))
    }

    pub fn sampler(&self, sequence: u32, index: u32) -> Sampler {
        Sampler::sobol(!self.setup.settings.picture.seed, sequence, index)
    }

    fn eye_ray(&self, position: Vec2) -> Option<Ray> {
        self.setup.eye.ray(position, Vec2::ZERO, &self.setup.stage.globals.noise)
    }

    /// Visits the diffuse surfaces that show at a point of the picture, also in mirrors and through glass.
    pub fn look(
        &self,
        tracer: &mut Tracer<Silent>,
        position: Vec2,
        mut visit: impl FnMut(&mut Tracer<Silent>, &Segment, &Spot),
    ) {
        let Some(ray) = self.eye_ray(position) else { return };
        let eye = first_segment(tracer, ray);
        tracer.wants = Wants { media: false, ..Wants::NO_LIGHT };
        whitted::walk(tracer, eye, |tracer, segment, spot| {
            if tracer.scratch.gathers.drain(..).any(|layer| !layer.albedo.is_black()) {
                visit(tracer, segment, spot);
            }
        });
    }

    pub fn footprint(&self) -> Footprint {
        let middle = Vec2::from(self.setup.size.map(f64::from)) / 2.0;
        let (at_eye, growth) = self
            .eye_ray(middle)
            .zip(self.eye_ray(middle + Vec2::X))
            .map_or((0.0, 1e-3), |(a, b)| (a.origin.distance(b.origin), a.direction.distance(b.direction)));
        Footprint { eye: self.setup.eye.camera.location, at_eye, growth }
    }

    /// A generous ball around the diffuse surfaces in the picture, less those near the horizon.
    pub fn scene_of_interest(&self) -> Result<Ball> {
        const SIDE: usize = 32;
        let (size, eye) = (Vec2::from(self.setup.size.map(f64::from)), self.setup.eye.camera.location);
        let seen = self.each(SIDE * SIDE, |tracer, cell| {
            let place = (Vec2::new((cell % SIDE) as f64, (cell / SIDE) as f64) + 0.5) / SIDE as f64;
            let mut first = None;
            self.look(tracer, place * size, |_, _, spot| _ = first.get_or_insert(spot.point));
            first
        })?;
        let mut points: Vec<Vec3> = seen.into_iter().flatten().collect();
        points.sort_by(|a, b| a.distance_squared(eye).total_cmp(&b.distance_squared(eye)));
        let Some(median) = points.get(points.len() / 2) else { return Ok(Ball { center: eye, radius: 0.0 }) };
        let depth = median.distance(eye);
        let near = Ball::around(&Bounds::around(
            points.iter().copied().filter(|point| point.distance(eye) < 2.5 * depth),
        ));
        Ok(Ball { radius: max(1.5 * near.radius, 0.1 * depth), ..near })
    }
}

/// A ray that no other came before, in the volumes that hold its origin.
pub fn first_segment(tracer: &mut Tracer<Silent>, ray: Ray) -> Segment {
    let (mut nesting, nestings) = (Nesting::OUTSIDE, &mut tracer.scratch.nestings);
    nestings.clear();
    tracer.stage.volumes_at(ray.origin, |volume, _| nesting = nestings.enter(nesting, volume));
    tracer.eye_segment(ray, nesting)
}

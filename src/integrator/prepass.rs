//! Rays that are traced before the first pixel. Each piece of work takes its random numbers by its index, so the
//! results are the same for any count of threads.

use rayon::prelude::*;

use super::whitted;
use crate::math::{Ball, Bounds, Ray, Rgb, Vec2, Vec3, max};
use crate::sampling::Sampler;
use crate::scene::{Flags, Settings};
use crate::source::Result;
use crate::stage::{FittedCamera, Query};
use crate::trace::{Context, Scratch, Silent};
use crate::world::{Interaction, World};

/// What a method may look at while it prepares.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub world: &'a World,
    pub camera: &'a FittedCamera,
    pub size: [u32; 2],
    pub settings: &'a Settings,
}

/// How wide a pixel is, at any point of the scene.
#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    pub camera: Vec3,
    at_camera: f64,
    growth: f64,
}

impl Footprint {
    pub fn at(&self, point: Vec3) -> f64 {
        self.at_camera + self.growth * point.distance(self.camera)
    }
}

impl Setup<'_> {
    /// The results of `count` pieces of work, in order.
    pub fn each<T: Send>(
        &self,
        count: usize,
        work: impl Fn(&mut Context<Silent>, usize) -> T + Sync,
    ) -> Result<Vec<T>> {
        let start = || {
            let mut scratch = Scratch::default();
            self.world.prepare(&mut scratch);
            scratch
        };
        let piece = |scratch: &mut Scratch, index| {
            self.world.cancel.check()?;
            Ok(work(
                &mut Context { sampler: self.sampler(0, 0), scratch, observer: &mut Silent, isolation: None },
                index,
            ))
        };
        (0..count).into_par_iter().map_init(start, piece).collect()
    }

    pub fn sampler(&self, sequence: u32, index: u32) -> Sampler {
        Sampler::sobol(!self.settings.picture.seed, sequence, index)
    }

    fn camera_ray(&self, position: Vec2) -> Option<Ray> {
        self.camera.ray(position, Vec2::ZERO, &self.world.stage.globals.noise)
    }

    /// To what is seen at a position in the picture.
    pub fn distance(&self, position: Vec2) -> Option<f64> {
        let mut query = Query { ignores: Flags::NO_IMAGE, ..Query::default() };
        Some(
            self.world
                .stage
                .geometry
                .closest(&self.camera_ray(position)?, f64::INFINITY, &mut query)?
                .intersection
                .t,
        )
    }

    /// The world for [`Setup::visit_seen`], in which a tree of rays soon ends.
    pub fn bare_world(&self) -> World {
        let mut world = self.world.clone();
        (world.media, world.max_depth, world.cutoff) =
            (None, world.max_depth.min(32), max(world.cutoff, 0.004));
        world
    }

    /// Visits the surfaces that show at a point of the picture, also in mirrors and through glass.
    pub fn visit_seen(
        &self,
        bare: &World,
        cx: &mut Context<Silent>,
        position: Vec2,
        visit: &mut dyn FnMut(&mut Context<Silent>, Interaction),
    ) {
        let Some(ray) = self.camera_ray(position) else { return };
        whitted::trace(bare, cx, &mut bare.first_ray(ray), |cx, at| {
            visit(cx, at);
            Rgb::BLACK
        });
    }

    pub fn footprint(&self) -> Footprint {
        let middle = Vec2::from(self.size.map(f64::from)) / 2.0;
        let (at_camera, growth) = (self.camera_ray(middle).zip(self.camera_ray(middle + Vec2::X)))
            .map_or((0.0, 1e-3), |(a, b)| (a.origin.distance(b.origin), a.direction.distance(b.direction)));
        Footprint { camera: self.camera.camera.location, at_camera, growth }
    }

    /// A generous ball around the diffuse surfaces in the picture, less those near the horizon.
    pub fn region_of_interest(&self) -> Result<Ball> {
        const SIDE: usize = 32;
        let (size, camera, bare) =
            (Vec2::from(self.size.map(f64::from)), self.camera.camera.location, self.bare_world());
        let seen = self.each(SIDE * SIDE, |cx, cell| {
            let (place, mut first) =
                ((Vec2::new((cell % SIDE) as f64, (cell / SIDE) as f64) + 0.5) / SIDE as f64, None);
            self.visit_seen(&bare, cx, place * size, &mut |_, Interaction { hit, bsdf, .. }| {
                first = first.or(bsdf.has_diffuse().then_some(hit.point));
            });
            first
        })?;
        let mut points: Vec<Vec3> = seen.into_iter().flatten().collect();
        points.sort_by(|a, b| a.distance_squared(camera).total_cmp(&b.distance_squared(camera)));
        let Some(median) = points.get(points.len() / 2) else {
            return Ok(Ball { center: camera, radius: 0.0 });
        };
        let depth = median.distance(camera);
        let near = Ball::around(&Bounds::around(
            points.iter().copied().filter(|point| point.distance(camera) < 2.5 * depth),
        ));
        Ok(Ball { radius: max(1.5 * near.radius, 0.1 * depth), ..near })
    }
}

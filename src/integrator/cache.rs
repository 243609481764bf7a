//! The irradiance cache (Ward, Rubinstein and Clear, 1988). Indirect light changes slowly over a surface, so it
//! is gathered with many rays at a few points, and blended in between.
//!
//! A point is trusted as far as a share of R, the harmonic mean of the distances that its rays went, and only
//! for normals near its own. Its weight is (1 − ε)², for ε = max(distance / reach, angle / widest angle).
//!
//! The cache is filled from ever finer grids of pixels and is frozen between them, so the order of the work
//! does not show. The gathering rays are path traced, which brings every further bounce without further caches.

use super::path::{PathTracer, Vertex};
use super::prepass::{Footprint, Setup};
use crate::bvh::Bvh;
use crate::material::RayKind;
use crate::math::{Bounds, Rgb, Vec2, Vec3, max, min, square};
use crate::sampling::{Sampler, warp};
use crate::source::{Cancel, Result};
use crate::stage::SurfacePoint;
use crate::trace::{Context, PathRay, Silent};
use crate::world::{Interaction, World};

/// The spacing of each grid in pixels, and the ε from which a surface in it gets a point of its own.
const GRIDS: [(u32, f64); 6] = [(64, 0.5), (32, 0.5), (16, 0.5), (8, 0.6), (4, 0.7), (2, 0.85)];
/// No point is trusted for fewer pixels.
const LEAST_REACH: f64 = 3.0;
/// Rays of less importance ask for no new points.
const FAINT: f64 = 0.02;
/// A point is not trusted on a surface that lies in front of it, or behind, by this share of its reach.
const STEP: f64 = 0.15;

/// How the cache's rays are followed.
pub trait Gather: Sync {
    /// The light that a ray from a surface brings back from its hit, less what that surface gets in other ways.
    fn indirect(
        &self,
        cx: &mut Context<Silent>,
        world: &World,
        from: &SurfacePoint,
        ray: (PathRay, Option<SurfacePoint>),
    ) -> Rgb;
}

impl Gather for PathTracer {
    fn indirect(
        &self,
        cx: &mut Context<Silent>,
        world: &World,
        from: &SurfacePoint,
        ray: (PathRay, Option<SurfacePoint>),
    ) -> Rgb {
        self.follow(world, cx, ray, Some(Vertex::new(from, 1, None)), &(1..=u32::MAX)).color
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Quality {
    pub rays: u32,
    /// The share of R for which a point is trusted.
    pub error: f64,
    /// R is kept between these shares of the distance from the camera.
    pub reuse: [f64; 2],
    /// Brighter rays are dimmed to this.
    pub brightest: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Record {
    point: Vec3,
    normal: Vec3,
    reach: f64,
    light: Rgb,
    /// How the light changes as the normal turns towards x, y and z (Ward and Heckbert, 1992).
    gradient: [Rgb; 3],
}

#[derive(Debug)]
pub struct Cache {
    records: Vec<Record>,
    tree: Bvh,
    pub quality: Quality,
    footprint: Footprint,
    /// 1 − cos of the widest angle.
    turn: f64,
}

impl Record {
    #[inline]
    pub fn light(&self, normal: Vec3) -> Rgb {
        let (turn, [x, y, z]) = (normal - self.normal, self.gradient);
        self.light + x * turn.x + y * turn.y + z * turn.z
    }
}

impl Cache {
    pub fn filled(setup: &Setup, quality: Quality, paths: &dyn Gather) -> Result<Cache> {
        let (cancel, [width, height], bare) = (&setup.world.cancel, setup.size, setup.bare_world());
        let turn = (0.3 * quality.error).clamp(0.03, 0.12);
        let mut cache = Cache {
            records: vec![],
            tree: Bvh::build([], cancel),
            quality,
            footprint: setup.footprint(),
            turn,
        };
        for (grid, (spacing, tolerance)) in (0..).zip(GRIDS) {
            let columns = width.div_ceil(spacing);
            let found = setup.each((columns * height.div_ceil(spacing)) as usize, |cx, cell| {
                let (cell, mut found) = (cell as u32, vec![]);
                let sequence = cell.wrapping_mul(8) + grid;
                let corner = Vec2::new((cell % columns).into(), (cell / columns).into());
                let place = (corner + 0.25 + 0.5 * setup.sampler(sequence, 0).next_2d()) * f64::from(spacing);
                setup.visit_seen(
                    &bare,
                    cx,
                    place.min(Vec2::new(width.into(), height.into())),
                    &mut |cx, at @ Interaction { ray, hit, bsdf }| {
                        if bsdf.has_diffuse()
                            && ray.importance >= FAINT
                            && cache.light(hit, hit.normal, tolerance).is_none()
                        {
                            let samplers = (0..quality.rays).map(|index| setup.sampler(sequence, index));
                            found.push(cache.gather(setup.world, cx, paths, at, samplers));
                        }
                    },
                );
                found
            })?;
            cache.add(found.into_iter().flatten(), cancel);
        }
        cancel.check().map(|()| cache)
    }

    fn add(&mut self, records: impl Iterator<Item = Record>, cancel: &Cancel) {
        self.records.extend(records);
        // A flat box around the disc in which the point is trusted, and the curved surface that it may lie on.
        let bounds = |record: &Record| {
            let across = (Vec3::ONE - record.normal * record.normal).max(Vec3::ZERO).map(f64::sqrt);
            let reach = (across + 0.4).min(Vec3::ONE) * record.reach;
            Bounds::new(record.point - reach, record.point + reach)
        };
        self.tree = Bvh::build(self.records.iter().map(bounds), cancel);
    }

    /// Sends a ray for each sampler over the hemisphere, with the density cos θ / π.
    pub fn gather(
        &self,
        world: &World,
        cx: &mut Context<Silent>,
        paths: &dyn Gather,
        at: Interaction,
        samplers: impl Iterator<Item = Sampler>,
    ) -> Record {
        let hit = at.hit;
        let (mut light, mut gradient, mut nearness, mut count) = (Rgb::BLACK, [Rgb::BLACK; 3], 0.0, 0.0);
        for sampler in samplers.take_while(|_| !world.cancel.is_cancelled()) {
            let cx = &mut Context { sampler, scratch: cx.scratch, observer: &mut Silent, isolation: None };
            cx.sampler.skip_to(1);
            let local = warp::cosine(cx.sampler.next_2d());
            let mut direction = warp::around(hit.normal, local);
            // A smoothed normal can send a ray into the true surface.
            direction -= hit.true_normal * (2.0 * min(direction.dot(hit.true_normal), 0.0));
            let ray = world.ray_towards(at, direction, RayKind::Scattered);
            let ray = PathRay { throughput: Rgb::WHITE, importance: 1.0, band: None, level: 1, ..ray };
            let found = world.intersect(cx, &ray);
            nearness += found.map_or(0.0, |found| 1.0 / found.distance());
            let seen = paths.indirect(cx, world, hit, (ray, found));
            let seen = seen * min(1.0, self.quality.brightest / max(seen.grey(), 1e-30));
            let lean = (direction - hit.normal * local.z) / max(local.z, 0.25);
            gradient = std::array::from_fn(|axis| gradient[axis] + seen * lean[axis]);
            (light, count) = (light + seen, count + 1.0);
        }
        let [least, most] = self.quality.reuse.map(|share| share * hit.point.distance(self.footprint.camera));
        let reach = self.quality.error * min(max(count / nearness, least), most);
        Record {
            point: hit.point,
            normal: hit.normal,
            reach: max(reach, LEAST_REACH * self.footprint.at(hit.point)),
            light: light / count,
            gradient: gradient.map(|sum| sum / count),
        }
    }

    /// The blend of the points around the hit, turned to `normal`, if any has an ε below the tolerance.
    pub fn light(&self, hit: &SurfacePoint, normal: Vec3, tolerance: f64) -> Option<Rgb> {
        let (mut sum, mut weights, mut least) = (Rgb::BLACK, 0.0, 1.0);
        self.tree.around(hit.point, |index| {
            let record = &self.records[index];
            let offset = hit.point - record.point;
            let squared = max(
                offset.length_squared() / square(record.reach),
                (1.0 - record.normal.dot(hit.normal)) / self.turn,
            );
            if squared < 1.0 && offset.dot(record.normal + hit.normal).abs() < 2.0 * STEP * record.reach {
                let weight = square(1.0 - squared.sqrt());
                (sum, weights, least) =
                    (sum + record.light(normal) * weight, weights + weight, min(least, squared));
            }
            false
        });
        (least < square(tolerance) && weights > 0.0).then(|| sum / weights)
    }

    pub fn dot(&self, hit: &SurfacePoint, radius: f64) -> Option<Rgb> {
        let mut is_near = false;
        self.tree.around(hit.point, |index| {
            is_near = self.records[index].point.distance(hit.point) < radius;
            is_near
        });
        is_near.then_some(Rgb::new(1.0, 0.8, 0.1))
    }
}

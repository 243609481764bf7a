//! Where photons start, and with what power.

use crate::light::{Emitter, Light, LightSource};
use crate::math::{Ball, PI, Ray, Rgb, Vec2, Vec3, square};
use crate::sampling::warp;
use crate::scene::Flags;
use crate::stage::SurfacePoint;
use crate::trace::{Context, PathRay, Silent};
use crate::world::{MOST_VERTICES, World};

/// A photon as it leaves, as if it were the only one sent at its target.
pub struct Emitted<'a> {
    pub ray: PathRay,
    /// How far it has come already.
    pub distance: f64,
    /// Whose beam and fading are yet to be applied.
    source: Option<&'a LightSource>,
    power: Rgb,
}

/// A photon towards a ball, in a direction that `u` decides. Without `spreads`, an area light's all leave from its centre.
pub fn emit<'a>(
    world: &World,
    cx: &mut Context<Silent>,
    light: Light<'a>,
    target: &Ball,
    u: Vec2,
    spreads: bool,
) -> Option<Emitted<'a>> {
    let (ray, power) = match light {
        Light::Point(source) | Light::Grid(source, _) => {
            return from_source(world, cx, source, target, u, spreads);
        }
        Light::Surfaces(surfaces) => {
            let (emitter, chance, v) = surfaces.choose(cx.sampler.next_2d());
            let (hit, measure) = on_surface(world, cx, emitter, target, [u, v])?;
            let seen = PathRay::first(Ray::new(hit.point, hit.direction), Default::default());
            (hit.spawn(-hit.direction), world.bsdf(cx, &seen, &hit).emitted() * (measure / (PI * chance)))
        }
        Light::Environment(environment) => {
            let ((wi, pdf), all) = (environment.sample(u), Ball::around(&world.stage.geometry.bounds()));
            let far = target.radius
                + Some(all.center.distance(target.center) + all.radius)
                    .filter(|it| it.is_finite())
                    .unwrap_or(0.0);
            let origin = across(target, wi, cx.sampler.next_2d()) + wi * far;
            (Ray::new(origin, -wi), environment.radiance(wi) * (square(target.radius) / pdf))
        }
    };
    let ray = PathRay { ignores: Flags::NO_RADIOSITY | Flags::LIGHT_BODY, ..world.first_ray(ray) };
    (!power.is_black()).then_some(Emitted { ray, distance: 0.0, source: None, power })
}

/// A point of the disc that a ball shows along an axis.
fn across(ball: &Ball, axis: Vec3, u: Vec2) -> Vec3 {
    ball.center + warp::around(axis, warp::disc(u).extend(0.0)) * ball.radius
}

fn from_source<'a>(
    world: &World,
    cx: &mut Context<Silent>,
    source: &'a LightSource,
    target: &Ball,
    u: Vec2,
    spreads: bool,
) -> Option<Emitted<'a>> {
    let (ray, power) = if source.distant.is_some() {
        let origin =
            across(target, source.axis, u) - source.axis * (target.center - source.position).dot(source.axis);
        (Ray::new(origin, source.axis), PI * square(target.radius))
    } else {
        let ahead = (target.center - source.position).normalize_or(Vec3::Z);
        let grid = source.grid.as_ref().filter(|_| spreads);
        let offset =
            grid.map_or(Vec3::ZERO, |grid| grid.sample_offset(&grid.axes(-ahead), cx.sampler.next_2d()));
        let (direction, pdf) = warp::towards(target, source.position + offset, u);
        (Ray::new(source.position + offset, direction), 1.0 / pdf)
    };
    let distance = source.window.as_ref().map_or(Some(0.0), |window| window.distance(&ray))?;
    // A source's light passes what casts no shadow.
    let ray =
        PathRay { ignores: Flags::NO_SHADOW, ..world.first_ray(Ray::new(ray.at(distance), ray.direction)) };
    Some(Emitted { ray, distance, source: Some(source), power: Rgb::splat(power) })
}

/// A point of an emitter as seen from where the photon goes, and the cos θ · dA · dω that the photon stands for.
fn on_surface(
    world: &World,
    cx: &mut Context<Silent>,
    emitter: &Emitter,
    target: &Ball,
    [u, v]: [Vec2; 2],
) -> Option<(SurfacePoint, f64)> {
    if let Some(sample) = emitter.sample_area(&world.stage, v) {
        let (direction, spread) = if target.contains(sample.point) {
            let side = sample.normal * (cx.sampler.next() - 0.5).signum();
            (warp::around(side, warp::cosine(u)), 2.0 * PI)
        } else {
            let (direction, pdf) = warp::towards(target, sample.point, u);
            (direction, direction.dot(sample.normal).abs() / pdf)
        };
        let side = sample.normal * direction.dot(sample.normal).signum();
        let hit = world.stage.geometry.surface_at(emitter.part, sample.point, side, emitter.bounds.radius)?;
        return Some((SurfacePoint { direction: -direction, ..hit }, spread / sample.pdf));
    }
    // Lines that are spread evenly meet any shape evenly by area, and in proportion to cos θ (Crofton). Only those
    // through both the emitter and the target matter, so they are spread over the smaller of the two.
    let own = &emitter.bounds;
    let (direction, pdf) =
        warp::towards(&Ball { radius: own.radius + target.radius, ..*target }, own.center, u);
    let (smaller, mut far) =
        if own.radius < target.radius { (own, 2.0 * own.radius) } else { (target, f64::INFINITY) };
    let mut back = Ray::new(across(smaller, direction, v) + direction * (1.001 * smaller.radius), -direction);
    let (mut chosen, mut count) = (None, 0.0);
    far *= 1.001;
    for _ in 0..MOST_VERTICES {
        let Some(hit) = world.closest(cx.scratch, &back, far, Flags::empty()) else { break };
        if hit.part == emitter.part {
            count += 1.0;
            chosen = if cx.sampler.next() * count < 1.0 { Some(hit) } else { chosen };
        }
        (back, far) = (hit.spawn(back.direction), far - hit.distance());
    }
    Some((chosen?, count * PI * square(smaller.radius) / pdf))
}

impl Emitted<'_> {
    /// Its power at the first surface that scatters it, after this distance.
    pub fn power(&self, part: u32, distance: f64, world: &World) -> Rgb {
        let ray = &self.ray.ray;
        self.source.map_or(self.power, |source| match source.distant {
            _ if !world.stage.lights_at(part).contains(&source.index) => Rgb::BLACK,
            Some(_) => self.power * source.color_at(&source.incidence(ray.at(distance - self.distance))),
            None => self.power * source.intensity(ray.direction, distance),
        })
    }
}

//! Where photons start, and with what power.

use crate::integrator::emitters::Emitters;
use crate::integrator::face::touch;
use crate::integrator::survey::Ball;
use crate::math::{PI, Ray, Rgb, TAU, Vec3, square};
use crate::sampling::warp;
use crate::shade::light::incidence;
use crate::shade::{Silent, Tracer};
use crate::stage::Lamp;

#[derive(Clone, Copy)]
pub enum Source<'a> {
    Lamp { lamp: &'a Lamp, spreads: bool },
    Surfaces(&'a Emitters),
}

/// A photon as it leaves, as if it were the only one sent at its target.
pub struct Shot<'a> {
    pub ray: Ray,
    /// Whose beam and fading are yet to be applied.
    pub lamp: Option<&'a Lamp>,
    power: Rgb,
}

impl<'a> Source<'a> {
    pub fn shoot(&self, tracer: &mut Tracer<Silent>, target: &Ball) -> Option<Shot<'a>> {
        let sample = tracer.sampler.next_2d();
        // A direction, and the solid angle that it stands for.
        let towards = |from: Vec3| {
            let depth = warp::cap_depth(target.radius, from.distance(target.center));
            (
                warp::around((target.center - from).normalize_or(Vec3::Z), warp::cap(sample, depth)),
                TAU * depth,
            )
        };
        match *self {
            Source::Lamp { lamp, .. } if lamp.light.parallel => {
                let across = warp::around(lamp.axis, warp::disc(sample).extend(0.0)) * target.radius;
                let origin =
                    target.center + across - lamp.axis * (target.center - lamp.light.position).dot(lamp.axis);
                Some(Shot {
                    ray: Ray::new(origin, lamp.axis),
                    lamp: Some(lamp),
                    power: Rgb::splat(PI * square(target.radius)),
                })
            }
            Source::Lamp { lamp, spreads } => {
                let mut origin = lamp.light.position;
                if let Some(area) = lamp.light.area.filter(|_| spreads) {
                    let at = tracer.sampler.next_2d();
                    let at = if area.circular { warp::disc(at) / 2.0 } else { at - 0.5 };
                    origin += area.axes[0] * at.x + area.axes[1] * at.y;
                }
                let (direction, solid_angle) = towards(origin);
                Some(Shot {
                    ray: Ray::new(origin, direction),
                    lamp: Some(lamp),
                    power: Rgb::splat(solid_angle),
                })
            }
            Source::Surfaces(emitters) => {
                let (part, point, normal, area) = emitters.point(tracer.sampler.next_2d());
                let (direction, spread) = if target.contains(point) {
                    let side = normal * (tracer.sampler.next() - 0.5).signum();
                    (warp::around(side, warp::cosine(sample)), 2.0)
                } else {
                    let (direction, solid_angle) = towards(point);
                    (direction, solid_angle * direction.dot(normal).abs() / PI)
                };
                let spot = touch(tracer.stage, part, point, normal * direction.dot(normal).signum(), area)?;
                let power = tracer.glow_at(&spot) * (area * spread);
                (!power.is_black()).then(|| Shot { ray: spot.spawn(direction), lamp: None, power })
            }
        }
    }
}

impl Shot<'_> {
    /// Its power at the first diffuse surface, after this distance. Photons thin out with the square of the
    /// distance whether or not their lamp does, so each makes up for that, and fades as the lamp says.
    pub fn power(&self, distance: f64) -> Rgb {
        let Some(lamp) = self.lamp else { return self.power };
        let from_center =
            if lamp.light.parallel { Vec3::ZERO } else { self.ray.origin - lamp.light.position };
        let light = incidence(lamp, Vec3::ZERO, self.ray.at(distance) - from_center).color(lamp);
        self.power * light * if lamp.light.parallel { 1.0 } else { square(distance) }
    }

    /// A ray of the photon's kind passes the lamp's `projected_through` before this distance.
    pub fn window(&self) -> Option<f64> {
        self.lamp.and_then(|lamp| lamp.window.as_ref()).map_or(Some(0.0), |window| window.distance(&self.ray))
    }
}

//! How much of a lamp's light gets to a point.

use super::light::{Incidence, toward};
use super::{Event, Nesting, Observer, OpaqueToLamps, Tracer};
use crate::math::{Ray, Rgb, Vec3, pow};
use crate::scene::settings::View;
use crate::scene::{Beam, Flags};
use crate::stage::{Filters, Occlusion, Shortlist, Spot};

/// Less light than this is not followed through further filters.
const DARK: f64 = 1e-6;

/// Where shadow rays start: on a surface, or in the air.
#[derive(Clone, Copy)]
pub struct Receiver<'a> {
    pub point: Vec3,
    pub spot: Option<&'a Spot>,
    pub nesting: Nesting,
}

impl<O: Observer> Tracer<'_, O> {
    /// The share of the lamp's light that arrives, per channel.
    #[inline(always)]
    pub fn visibility(&mut self, lamp: u32, incidence: &Incidence, receiver: &Receiver) -> Rgb {
        let light = &self.stage.lamps[lamp as usize].light;
        match &light.area {
            _ if !self.rules.has_shadows => Rgb::WHITE,
            Some(area) if self.rules.quality >= 5 => self.area_visibility(lamp, area, incidence, receiver),
            _ => self.shadow_ray(lamp, incidence.direction, incidence.distance, receiver),
        }
    }

    #[inline(always)]
    pub(super) fn shadow_ray_aside(&mut self, lamp: u32, offset: Vec3, receiver: &Receiver) -> Rgb {
        let (direction, distance) = toward(&self.stage.lamps[lamp as usize], offset, receiver.point);
        self.trace_shadow(lamp, direction, distance, receiver, None)
    }

    /// Most rays end here, where the lamp's buffer shows that nothing is in their way.
    #[inline(always)]
    pub fn shadow_ray(&mut self, lamp: u32, direction: Vec3, distance: f64, receiver: &Receiver) -> Rgb {
        let (index, buffers) = (lamp as usize + 1, &mut self.scratch.buffers);
        let passes = receiver.spot.and_then(|spot| spot.left_behind(direction));
        if let Some(hub) = &self.rules.hubs[index]
            && receiver.spot.is_none_or(|spot| spot.error <= hub.slack)
            && let Some(listed) =
                buffers.look_up(&self.stage.geometry, index, hub, receiver.point - hub.center)
        {
            let listed = listed.inward(buffers, passes);
            if listed.is_empty() && !self.rules.has_air && !O::IS_WATCHING {
                self.scratch.counts.shadow += 1;
                return Rgb::WHITE;
            }
            return self.trace_shadow(lamp, direction, distance, receiver, Some(&listed));
        }
        self.trace_shadow(lamp, direction, distance, receiver, None)
    }

    #[inline(never)]
    fn trace_shadow(
        &mut self,
        index: u32,
        direction: Vec3,
        distance: f64,
        receiver: &Receiver,
        listed: Option<&Shortlist>,
    ) -> Rgb {
        let lamp = &self.stage.lamps[index as usize];
        let (origin, mut far) = match receiver.spot {
            Some(spot) => (self.leave(spot, direction).origin, spot.reach(distance)),
            None => (receiver.point, distance),
        };
        let ray = Ray::new(origin, direction);
        let mut through = Rgb::WHITE;
        if let Some(window) = &lamp.window {
            match window.distance(&ray).filter(|to_window| *to_window < far) {
                Some(to_window) => far = to_window * (1.0 - 1e-6),
                None => through = Rgb::BLACK,
            }
        }
        if far > 0.0 && lamp.light.beam != Beam::Shadowless && !through.is_black() {
            through = self.transmittance(index, &ray, far, receiver, listed);
        }
        if O::IS_WATCHING {
            let first = self.stage.geometry.closest(&ray, far, &mut self.query(Flags::NO_SHADOW));
            let first = first.filter(|_| through != Rgb::WHITE);
            let blocker =
                first.map(|hit| (hit.part, hit.crossing.t + self.rules.mistakes.epsilon.unwrap_or(0.0)));
            let target = receiver.point + direction * distance;
            self.observer.note(|| Event::Shadow { lamp: index, target, through, blocker });
        }
        through
    }

    #[inline(always)]
    fn transmittance(
        &mut self,
        lamp: u32,
        ray: &Ray,
        far: f64,
        receiver: &Receiver,
        listed: Option<&Shortlist>,
    ) -> Rgb {
        let (geometry, mut query) = (&self.stage.geometry, self.query(Flags::NO_SHADOW));
        if self.rules.mistakes.epsilon.is_none() {
            query.passes = receiver.spot.and_then(|spot| spot.left_behind(ray.direction));
        }
        let occlusion = match listed {
            Some(listed) => geometry.occlusion_among(listed, &self.scratch.buffers, ray, far, &mut query),
            None => {
                let memo = &mut self.scratch.lamps[lamp as usize];
                // A count of tests must not depend on which pixel came before.
                let suspect = memo.suspect.filter(|_| self.rules.views.view != View::Tests);
                let occlusion = geometry.occlusion(ray, far, suspect, &mut query);
                memo.suspect = if let Occlusion::Blocked(item) = occlusion { Some(item) } else { None };
                occlusion
            }
        };
        self.scratch.counts.shadow += 1;
        self.tests = self.tests.wrapping_add(query.tests);
        match occlusion {
            Occlusion::Blocked(_) => Rgb::BLACK,
            Occlusion::Clear if !self.rules.has_air => Rgb::WHITE,
            Occlusion::Clear => self.air_transmittance(lamp, ray, far, receiver.nesting),
            Occlusion::Filtered(filters) => self.through_filters(lamp, *ray, far, receiver.nesting, filters),
        }
    }

    /// Shadow rays go straight. Each surface on the way multiplies the light by what its layers pass.
    #[inline(never)]
    fn through_filters(
        &mut self,
        lamp: u32,
        mut ray: Ray,
        mut far: f64,
        mut nesting: Nesting,
        mut filters: Filters,
    ) -> Rgb {
        let (geometry, mut through) = (&self.stage.geometry, Rgb::WHITE);
        loop {
            let mut query = self.query(Flags::NO_SHADOW);
            let hit = geometry.closest_filter(&mut filters, &ray, far, &mut query);
            let spot = hit.map(
                #[inline(always)]
                |hit| geometry.spot(&ray, hit),
            );
            self.tests = self.tests.wrapping_add(query.tests);
            let distance = spot.map_or(far, |spot| spot.hit.crossing.t);
            if self.rules.has_air {
                through *= self.air_transmittance(lamp, &ray, distance, nesting);
            }
            let Some(spot) = spot else { return through };
            if self.leaves_it_to_photons(lamp, &spot) {
                return Rgb::BLACK;
            }
            let id = self.stage.look(spot.hit.part).volume;
            let volume = self.stage.volume(id);
            through *= self.filter_at(&spot, volume.caustics);
            let (beyond, was_inside) = self.scratch.nestings.cross(nesting, id);
            if was_inside.is_some() && volume.interior.fade_power > 0.0 {
                through *= volume.fade(distance);
            }
            if through.abs().max_channel() < DARK || self.cancel.is_cancelled() {
                return Rgb::BLACK;
            }
            (ray, far, nesting) = (spot.spawn(ray.direction), far - distance, beyond);
        }
    }

    /// The lamp's light gets through this surface as photons, and must not get through twice.
    fn leaves_it_to_photons(&self, lamp: u32, spot: &Spot) -> bool {
        let (stage, look) = (self.stage, self.stage.look(spot.hit.part));
        match self.rules.opaque_to_lamps {
            OpaqueToLamps::Nothing => false,
            OpaqueToLamps::Glass => stage.volume(look.volume).ior != 1.0,
            OpaqueToLamps::PhotonTargets => {
                let flags = stage.geometry.parts[spot.hit.part as usize].flags;
                look.photon_target().is_some() && stage.lamps[lamp as usize].light.photons.refracts_in(flags)
            }
        }
    }

    /// Fake caustics brighten light that passes head-on, by 1 + |N·L|^γ.
    fn filter_at(&self, spot: &Spot, caustics: f64) -> Rgb {
        if let Some([layer]) = self.stage.look(spot.hit.part).uniform_layers().filter(|_| caustics == 0.0) {
            return layer.pigment.as_plain().unwrap_or_default().transmission();
        }
        let mut sum = Rgb::BLACK;
        self.stage.stacks(spot, &mut |share, layers, probe| {
            let mut passed = Rgb::splat(share);
            for layer in layers {
                passed *= layer.pigment.at(probe).transmission();
                if caustics != 0.0 {
                    let normal =
                        layer.normal.as_ref().map_or(spot.normal, |bumps| bumps.perturb(spot.normal, probe));
                    passed *= 1.0 + pow(normal.dot(spot.direction).abs(), caustics);
                }
            }
            sum += passed;
        });
        sum
    }
}

//! Shadow rays: the share of a light that gets to a point.

use super::{Facet, Interaction, World, soft_shadow};
use crate::light::{Emitted, Incidence, LightSample, LightSource, Target};
use crate::material::{Bsdf, RayKind};
use crate::math::{PI, Ray, Rgb, Vec3, rough_pow};
use crate::scene::Flags;
use crate::stage::{Filters, Occlusion, Shaft, Shortlist, SurfacePoint, Volumes};
use crate::term::Product;
use crate::trace::{Context, Observer, PathRay, RayEvent, Silent};

/// Less light than this is not followed through further surfaces.
const DARK: f64 = 1e-6;

/// What a clear surface does to a shadow ray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shadows {
    /// The ray goes straight on, tinted by the pigment.
    Povray,
    /// The same, but the targets of a `photons` block stop it, since photons carry the light through them.
    BesidePhotons,
    /// It passes just what a path would pass without turning. So glass that refracts stops it.
    Physical,
}

/// Where the items that may be in a shadow ray's way are found.
#[derive(Clone, Copy)]
pub(super) enum Candidates<'a> {
    Tree,
    Buffer(&'a Shortlist),
    Shaft(&'a Shaft),
}

/// Where shadow rays start: on a surface, or in a medium.
#[derive(Clone, Copy)]
pub struct Receiver<'a> {
    /// Tells the volumes around the point.
    pub ray: &'a PathRay,
    pub point: Vec3,
    pub surface: Option<&'a SurfacePoint>,
}

impl<'a> Receiver<'a> {
    #[inline(always)]
    pub fn at(world: &World, ray: &'a PathRay, hit: &'a SurfacePoint) -> Receiver<'a> {
        let is_lifted = world.faceting.as_ref().is_some_and(|faceting| faceting.lifts_shadow_rays);
        let facet = if is_lifted { Facet::at(&world.stage, hit) } else { None };
        Receiver {
            ray,
            point: facet.map_or(hit.point, |facet| facet.smoothed(hit.point)),
            surface: Some(hit),
        }
    }
}

/// The share of a source's light that arrives, per channel.
#[inline(always)]
pub fn visibility<O: Observer>(
    world: &World,
    cx: &mut Context<O>,
    source: &LightSource,
    incidence: &Incidence,
    receiver: &Receiver,
) -> Rgb {
    match &source.grid {
        _ if !source.casts_shadows && source.window.is_none() => Rgb::WHITE,
        None => transmittance(world, cx, source, (&incidence.direction, incidence.distance), receiver),
        Some(grid) if world.shadows != Shadows::Physical => {
            soft_shadow::visibility(world, cx, (source, grid), incidence, receiver)
        }
        Some(grid) => {
            let offset = grid.sample_offset(&grid.axes(incidence.direction), cx.sampler.next_2d());
            let (direction, distance) = source.toward(offset, receiver.point);
            traced(world, cx, source, (&direction, distance), receiver, Candidates::Tree)
        }
    }
}

/// The light that a sample brings to a hit, over π times the sample's density.
#[inline]
pub fn arriving<O: Observer>(
    world: &World,
    cx: &mut Context<O>,
    at: Interaction,
    sample: &LightSample,
) -> Option<Product<O::Ledger>> {
    let toward = || world.ray_towards(at, sample.wi, RayKind::Scattered);
    let radiance = match &sample.emitted {
        Emitted::Source(_, incidence) if incidence.beam <= 0.0 => return None,
        Emitted::Source(source, incidence) => {
            // Only a ray that passes the surface is in other volumes.
            let beyond = at.bsdf.boundary.is_some().then(toward);
            let receiver = Receiver::at(world, beyond.as_ref().unwrap_or(at.ray), at.hit);
            let left = transmittance(world, cx, source, (&sample.wi, incidence.distance), &receiver);
            return (O::IS_WATCHING || !left.is_black())
                .then(|| source.factors(incidence).tint_unless_one("S", left));
        }
        Emitted::Surface(target) => cx.unobserved(|cx| emission_along(world, cx, &toward(), Some(target))),
        Emitted::Environment(environment) => {
            match cx.unobserved(|cx| emission_along(world, cx, &toward(), None)) {
                left if left.is_black() => left,
                left => left * environment.radiance(sample.wi),
            }
        }
    };
    let pdf = sample.pdf?;
    (!radiance.is_black()).then(|| Product::of("L_e", radiance).times("1/(π p_light)", 1.0 / (PI * pdf)))
}

/// What a ray that goes straight on finds on an emissive surface. Without one, the share of the environment.
fn emission_along(world: &World, cx: &mut Context<Silent>, ray: &PathRay, target: Option<&Target>) -> Rgb {
    let (mut far, mut sum) = (target.map_or(f64::INFINITY, |target| target.reach), Rgb::BLACK);
    cx.scratch.counts.shadow += 1;
    if target.is_none() && world.media.is_none() {
        match world.stage.geometry.occlusion(&ray.ray, far, None, &mut world.query(ray.ignores)) {
            Occlusion::Clear => return Rgb::WHITE,
            Occlusion::Blocked => return Rgb::BLACK,
            Occlusion::Filtered(_) => {}
        }
    }
    let mut ray = PathRay { throughput: Rgb::WHITE, ..ray.clone() };
    while ray.throughput.abs().max_channel() > DARK && !world.cancel.is_cancelled() {
        let Some(hit) = world.closest(cx.scratch, &ray.ray, far, ray.ignores) else {
            if target.is_none() {
                world.dim(cx, &mut ray, far);
                sum = ray.throughput;
            }
            break;
        };
        let is_target = target.is_some_and(|target| target.holds(&hit));
        if !is_target && world.stage.geometry.parts[hit.part as usize].is_opaque {
            break;
        }
        world.dim(cx, &mut ray, hit.distance());
        let bsdf = world.bsdf(cx, &ray, &hit);
        if is_target {
            sum += ray.throughput * bsdf.emitted();
        }
        ray = world.ray_towards(
            Interaction { ray: &ray, hit: &hit, bsdf: &bsdf },
            hit.direction,
            RayKind::Straight,
        );
        (ray.throughput, far) = (ray.throughput * bsdf.straight_through(), far - hit.distance());
    }
    sum
}

/// Along one shadow ray, which has a direction and a length. Most end here, where the light buffer shows that
/// nothing is in their way.
#[inline(always)]
fn transmittance<O: Observer>(
    world: &World,
    cx: &mut Context<O>,
    source: &LightSource,
    (direction, distance): (&Vec3, f64),
    receiver: &Receiver,
) -> Rgb {
    let (index, buffers) = (source.index as usize + 1, &mut cx.scratch.buffers);
    if let Some(center) = &world.centers[index]
        && receiver.surface.is_none_or(|hit| hit.error <= center.slack)
        && let Some(listed) =
            buffers.look_up(&world.stage.geometry, index, center, receiver.point - center.point)
    {
        let listed = listed.inward(buffers, receiver.surface.and_then(|hit| hit.left_behind(*direction)));
        if listed.is_empty() && !world.dims(source) && !O::IS_WATCHING {
            cx.scratch.counts.shadow += 1;
            return Rgb::WHITE;
        }
        return traced(world, cx, source, (direction, distance), receiver, Candidates::Buffer(&listed));
    }
    traced(world, cx, source, (direction, distance), receiver, Candidates::Tree)
}

#[inline(never)]
pub(super) fn traced<O: Observer>(
    world: &World,
    cx: &mut Context<O>,
    source: &LightSource,
    (&direction, distance): (&Vec3, f64),
    receiver: &Receiver,
    candidates: Candidates,
) -> Rgb {
    let (ray, mut far) = match receiver.surface {
        Some(hit) => (world.leave(hit, receiver.point, direction), hit.reach(distance)),
        None => (Ray::new(receiver.point, direction), distance),
    };
    if let Some(window) = &source.window {
        let Some(to_window) = window.distance(&ray).filter(|to_window| *to_window < far) else {
            return Rgb::BLACK;
        };
        far = to_window * (1.0 - 1e-6);
    }
    if !source.casts_shadows || far <= 0.0 {
        return Rgb::WHITE;
    }
    let (geometry, scratch, mut query) =
        (&world.stage.geometry, &mut *cx.scratch, world.query(Flags::NO_SHADOW));
    query.passes = receiver.surface.and_then(|hit| world.left_behind(hit, direction));
    let occlusion = match candidates {
        Candidates::Tree => geometry.occlusion(&ray, far, None, &mut query),
        Candidates::Buffer(listed) => {
            geometry.occlusion_among(listed, &scratch.buffers, &ray, far, &mut query)
        }
        Candidates::Shaft(shaft) => geometry.occlusion(&ray, far, Some(shaft), &mut query),
    };
    scratch.counts.shadow += 1;
    scratch.tests = scratch.tests.wrapping_add(query.tests);
    let transmittance = match occlusion {
        Occlusion::Blocked => Rgb::BLACK,
        Occlusion::Clear if !world.dims(source) => Rgb::WHITE,
        Occlusion::Clear => {
            cx.unobserved(|cx| through_media(world, cx, source, (&ray, &receiver.ray.volumes), far, false))
        }
        Occlusion::Filtered(filters) => {
            cx.unobserved(|cx| filtered(world, cx, source, (ray, far), receiver, filters))
        }
    };
    cx.note(receiver.ray, || {
        let first = geometry
            .closest(&ray, far, &mut world.query(Flags::NO_SHADOW))
            .filter(|_| transmittance != Rgb::WHITE);
        let occluder = first.map(|hit| (hit.part, hit.intersection.t + world.epsilon.unwrap_or(0.0)));
        RayEvent::Shadow {
            light: source.index,
            target: receiver.point + direction * distance,
            transmittance,
            occluder,
        }
    });
    transmittance
}

/// What fog and media leave over one stretch of a shadow ray. In POV-Ray, an interior's media act only on a stretch that
/// ends at a surface, so a light inside them is not dimmed.
#[inline]
fn through_media(
    world: &World,
    cx: &mut Context<Silent>,
    source: &LightSource,
    along: (&Ray, &Volumes),
    distance: f64,
    ends_at_surface: bool,
) -> Rgb {
    let Some(media) = &world.media else { return Rgb::WHITE };
    let left = media.atmosphere_transmittance(cx, source, along, distance);
    match ends_at_surface || world.shadows == Shadows::Physical {
        true => left * media.interiors_transmittance(cx, along, distance),
        false => left,
    }
}

/// The product of what each clear surface on the way lets through.
#[inline(never)]
fn filtered(
    world: &World,
    cx: &mut Context<Silent>,
    source: &LightSource,
    (mut ray, mut far): (Ray, f64),
    receiver: &Receiver,
    mut filters: Filters,
) -> Rgb {
    let (stage, mut volumes, mut left) = (&*world.stage, receiver.ray.volumes.clone(), Rgb::WHITE);
    loop {
        let mut query = world.query(Flags::NO_SHADOW);
        let hit = stage.geometry.closest_filter(&mut filters, &ray, far, &mut query);
        cx.scratch.tests = cx.scratch.tests.wrapping_add(query.tests);
        left *= through_media(
            world,
            cx,
            source,
            (&ray, &volumes),
            hit.map_or(far, |hit| hit.intersection.t),
            hit.is_some(),
        );
        let Some(hit) = hit else { return left };
        let hit = stage.geometry.surface_point(&ray, hit);
        let is_photon_target = || {
            let flags = stage.geometry.parts[hit.part as usize].flags;
            stage.appearance(hit.part).photon_target().is_some() && source.photons.refracts_in(flags)
        };
        left *= match world.shadows {
            Shadows::BesidePhotons if is_photon_target() => return Rgb::BLACK,
            // Media hold no photons, so light must reach them through glass as it does in POV-Ray.
            Shadows::Physical if receiver.surface.is_some() => {
                let mut bsdf = Bsdf::empty(&hit);
                world.materials.add_lobes(&mut bsdf, stage, &hit, (&volumes, None), &mut cx.sampler);
                bsdf.straight_through()
            }
            _ => pigments_filter(world, &hit, &volumes),
        };
        if left.abs().max_channel() < DARK || world.cancel.is_cancelled() {
            return Rgb::BLACK;
        }
        volumes.cross(stage.appearance(hit.part).volume);
        (ray, far) = (hit.spawn(ray.direction), far - hit.distance());
    }
}

/// POV-Ray's rule. Its fake caustics brighten light that passes head-on, by 1 + |N·L|^γ.
#[inline]
pub fn pigments_filter(world: &World, hit: &SurfacePoint, volumes: &Volumes) -> Rgb {
    let (stage, appearance) = (&*world.stage, world.stage.appearance(hit.part));
    let volume = stage.volume(appearance.volume);
    let is_fading = volume.interior.fade_power > 0.0 && volumes.contains(appearance.volume);
    let fade = if is_fading { volume.fade(hit.distance()) } else { Rgb::WHITE };
    let passed = |layer, pigment| world.materials.of(stage, hit.part, layer).filter(pigment).transmission();
    if let Some(layer) = appearance.plain_layer().filter(|_| volume.caustics == 0.0) {
        return passed(layer, layer.pigment.color) * fade;
    }
    let mut sum = Rgb::BLACK;
    stage.stacks(hit, &mut |share, layers, probe| {
        let mut left = Rgb::splat(share);
        for layer in layers {
            left *= passed(layer, layer.pigment.at(probe));
            if volume.caustics != 0.0 {
                let normal =
                    layer.normal.as_ref().map_or(hit.normal, |bumps| bumps.perturb(hit.normal, probe));
                left *= 1.0 + rough_pow(normal.dot(hit.direction).abs(), volume.caustics);
            }
        }
        sum += left;
    });
    sum * fade
}

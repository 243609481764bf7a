//! Where light that leaves a translucent surface had entered it.
//!
//! The surface's diffuse lobe is moved to a point nearby, which is found as by King, Kulla, Conty and Fajardo (2013): a
//! distance is sampled from the [`Dipole`], and a ray along one of three axes looks for the surface there.

use super::World;
use crate::material::{Bsdf, Dipole, Layer};
use crate::math::{Ray, Rgb, TAU, Vec3, max, sin_cos, tangents};
use crate::scene::Flags;
use crate::stage::{SurfacePoint, VolumeId};
use crate::trace::{Context, Observer, PathRay, Scratch};

/// The chance of looking along the normal, and along each tangent.
const AXIS_CHANCES: [f64; 3] = [0.6, 0.2, 0.2];
/// The share of the light that is followed as far as it goes.
const FOLLOWED: f64 = 0.998;
const MOST_CROSSINGS: usize = 16;

/// The part of a hit's BSDF that passes under the surface.
pub struct Subsurface<'w> {
    diffuse: Bsdf<'w>,
    /// For red, green and blue.
    dipoles: [Dipole; 3],
    /// The factor that adds the light which is scattered only once.
    gain: Rgb,
    reach: f64,
}

impl<'w> Subsurface<'w> {
    /// Takes it out of a BSDF that has one.
    #[inline(never)]
    pub fn take(bsdf: &mut Bsdf<'w>) -> Option<Subsurface<'w>> {
        let is_translucent =
            |layer: &Layer| layer.material.mean_path.is_some() && !layer.diffuse().is_empty();
        let layer = bsdf
            .layers
            .iter()
            .filter(|layer| is_translucent(layer))
            .max_by(|a, b| a.share.grey().total_cmp(&b.share.grey()))?;
        let (colors, paths) = (layer.diffuse_color(bsdf.wo).to_array(), layer.material.mean_path?.to_array());
        let dipoles =
            [0, 1, 2].map(|channel| Dipole::new(colors[channel], paths[channel], max(layer.at.ior, 1.0)));
        // Measured in POV-Ray, it is α / 22 at any angle.
        let gain = Rgb::from_array(
            [0, 1, 2].map(|channel| 1.0 + dipoles[channel].albedo / (22.0 * max(colors[channel], 1e-3))),
        );
        let reach = dipoles.iter().map(|dipole| dipole.sample(FOLLOWED)).fold(0.0, max);
        let mut diffuse = bsdf.clone();
        diffuse.layers.retain(|layer| is_translucent(layer));
        bsdf.layers.iter_mut().filter(|layer| is_translucent(layer)).for_each(Layer::keep_glossy);
        Some(Subsurface { diffuse: diffuse.take_diffuse(), dipoles, gain, reach })
    }

    pub fn albedo(&self) -> Rgb {
        self.diffuse.albedo()
    }

    /// A point of entry for the light that leaves at `exit`, and the BSDF that stands there for the way between them.
    pub fn sample(
        &self,
        world: &World,
        scratch: &mut Scratch,
        exit: &SurfacePoint,
        u: Vec3,
    ) -> Option<(SurfacePoint, Bsdf<'w>)> {
        let (tangent, bitangent) = tangents(exit.normal);
        let axes = [exit.normal, tangent, bitangent];
        let first = usize::from(u.z >= AXIS_CHANCES[0]) + usize::from(u.z >= 1.0 - AXIS_CHANCES[2]);
        let [along, across, up] = [0, 1, 2].map(|axis| axes[(first + axis) % 3]);
        let (radius, (sin, cos)) =
            (self.dipoles[(3.0 * u.x) as usize].sample((3.0 * u.x).fract()), sin_cos(TAU * u.y));
        let half_length =
            Some(self.reach * self.reach - radius * radius).filter(|square| *square > 0.0)?.sqrt();
        let probe = Ray::new(exit.point + (across * cos + up * sin) * radius + along * half_length, -along);
        let crossings = crossings(world, scratch, exit, probe, 2.0 * half_length);
        let mut entry = *crossings.get(((997.0 * u.z).fract() * crossings.len() as f64) as usize)?;
        if entry.is_outside != exit.is_outside {
            (entry.normal, entry.true_normal, entry.is_outside, entry.exposed) =
                (-entry.normal, -entry.true_normal, exit.is_outside, None);
        }

        // Any axis and any channel could have led there.
        let offset = entry.point - exit.point;
        let of_axis = |(axis, chance): (Vec3, f64)| {
            let radius = offset.reject_from_normalized(axis).length();
            chance
                * entry.true_normal.dot(axis).abs()
                * self.dipoles.iter().map(|dipole| dipole.profile(radius)).sum::<f64>()
                / 3.0
        };
        let pdf = axes.into_iter().zip(AXIS_CHANCES).map(of_axis).sum::<f64>() / crossings.len() as f64;
        let weight =
            Rgb::from_array(self.dipoles.map(|dipole| dipole.profile(offset.length()) / pdf)) * self.gain;

        // The viewer keeps the same angle to the normal, so the light leaves by the same transmittance.
        let cosine = exit.normal.dot(self.diffuse.wo);
        let wo = entry.normal * cosine + tangents(entry.normal).0 * max(1.0 - cosine * cosine, 0.0).sqrt();
        entry.direction = -wo;
        let mut bsdf = Bsdf::empty(&entry);
        bsdf.layers.extend(self.diffuse.layers.iter().cloned().map(|mut layer| {
            (layer.at.normal, layer.share) = (entry.normal, layer.share * weight * self.diffuse.scale);
            layer
        }));
        (pdf > 0.0).then_some((entry, bsdf))
    }
}

/// Where a ray crosses the surface of the object that `exit` is on.
fn crossings(
    world: &World,
    scratch: &mut Scratch,
    exit: &SurfacePoint,
    mut ray: Ray,
    mut far: f64,
) -> Vec<SurfacePoint> {
    let volume = |hit: &SurfacePoint| {
        Some(world.stage.appearance(hit.part).volume)
            .filter(|id| ![VolumeId::SOLID, VolumeId::HOLLOW].contains(id))
    };
    let next = || {
        let hit = world.closest(scratch, &ray, far, Flags::empty())?;
        (ray, far) = (hit.spawn(ray.direction), far - hit.distance());
        Some(hit)
    };
    let is_own = |hit: &SurfacePoint| {
        hit.part == exit.part || volume(exit).is_some_and(|own| volume(hit) == Some(own))
    };
    std::iter::from_fn(next).take(MOST_CROSSINGS).filter(is_own).collect()
}

impl World {
    /// For a path: by chance, the point where its light entered a translucent surface, with `bsdf` made that of the
    /// point. If the light was not under the surface, `bsdf` keeps the rest.
    #[inline(never)]
    pub fn under_surface<'w, O: Observer>(
        &'w self,
        cx: &mut Context<O>,
        ray: &PathRay,
        hit: &SurfacePoint,
        bsdf: &mut Bsdf<'w>,
    ) -> Option<SurfacePoint> {
        let subsurface = Subsurface::take(bsdf)?;
        let (under, over) = (subsurface.albedo().abs().max_channel(), bsdf.albedo().abs().max_channel());
        let chance = if over > 0.0 { (under / (under + over)).clamp(0.25, 0.75) } else { 1.0 };
        let (u, choice) = (cx.sampler.next_3d(), cx.sampler.next());
        cx.sampler.next_block();
        cx.figure(ray, "chance to go under the surface", chance);
        if choice >= chance {
            bsdf.scale_by(1.0 / (1.0 - chance));
            return None;
        }
        let (entry, there) = subsurface.sample(self, cx.scratch, hit, u).unzip();
        *bsdf = there.unwrap_or_else(|| Bsdf::empty(hit));
        bsdf.scale_by(1.0 / chance);
        entry.inspect(|entry| {
            cx.figure(ray, "distance to where the light entered", entry.point.distance(hit.point))
        })
    }
}

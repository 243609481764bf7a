//! Classical radiosity, by progressive refinement (Cohen, Chen, Wallace and Greenberg, 1988).
//!
//! Bᵢ = Eᵢ + ρᵢ Σ Fᵢⱼ Bⱼ. In each step, one of the patches with the most light that is not yet passed on shoots it
//! to the others. The form factor Fᵢⱼ is the share of rays, sampled with the density cos θ / π, that go from i to j.
//!
//! The patches start with the direct light that they reflect. The picture takes only the bounced light from them,
//! and traces direct light for each pixel, so shadows stay sharp. Nothing here depends on the camera.

mod memo;
mod mesh;

use std::sync::Arc;

use memo::Memo;
use mesh::Mesh;

use super::Setup;
use super::path::PathTracer;
use crate::math::{Ray, Rgb, Vec2, max};
use crate::sampling::warp;
use crate::scene::Flags;
use crate::source::{Diagnostic, Result};
use crate::stage::SurfacePoint;
use crate::trace::{Context, Silent};
use crate::world::{Interaction, World};

/// The points of each patch at which its colour and its direct light are taken.
const POINTS: u32 = 32;
/// Rays are shared out by power: this many for each patch carry all of the first bounce, up to a most.
const RAYS_PER_PATCH: f64 = 600.0;
const MOST_RAYS: f64 = 1e7;
/// The solution is complete when this share of the first bounce is left.
const LEFT_OVER: f64 = 0.005;
/// A closed room that absorbs nothing never gets there, so rounds end after this many bounces' worth of light.
const MOST_BOUNCES: f64 = 50.0;

/// Amounts of light are multiplied by the patch's area.
#[derive(Clone, Copy, Debug, Default)]
struct Patch {
    area: f64,
    albedo: Rgb,
    /// Its own light, and the direct light that it reflects.
    start: Rgb,
    /// E/π of all other light.
    received: Rgb,
    unshot: Rgb,
}

#[derive(Clone, Debug)]
pub struct Solution {
    mesh: Mesh,
    patches: Vec<Patch>,
    /// How far the solution got, if it was stopped early.
    progress: Option<Diagnostic>,
}

static LAST: Memo<Arc<Solution>> = Memo::new();

impl Solution {
    pub fn new(setup: &Setup, paths: &PathTracer, notes: &mut Vec<Diagnostic>) -> Result<Arc<Solution>> {
        let (stage, choices) = (&setup.world.stage, &setup.settings.transport);
        let mesh = Mesh::new(stage, choices.patches, notes);
        let patches = setup.each(mesh.patches, |cx, patch| light_directly(setup, cx, paths, &mesh, patch))?;
        let start = Solution { mesh, patches, progress: None };
        let inputs = (stage.geometry.contents(), &start, choices.steps, setup.settings.picture.seed);
        let solution = LAST.recall_or(inputs, || {
            let mut solution = start.clone();
            solution.refine(setup, choices.steps.unwrap_or(u32::MAX) as usize)?;
            Ok(Arc::new(solution))
        })?;
        notes.extend(solution.progress.clone());
        Ok(solution)
    }

    fn refine(&mut self, setup: &Setup, most_steps: usize) -> Result<()> {
        let power = |patch: &Patch| patch.unshot.abs().max_channel();
        let first_bounce: f64 = self.patches.iter().map(power).sum();
        let rays_per_power = (RAYS_PER_PATCH * self.patches.len() as f64).min(MOST_RAYS) / first_bounce;
        let (mut steps, mut left, mut shot) = (0, first_bounce, 0.0);
        while steps < most_steps && left > LEFT_OVER * first_bounce && shot < MOST_BOUNCES * first_bounce {
            // The patches that are nearly as bright as the brightest take their steps side by side.
            let brightest = self.patches.iter().map(power).fold(0.0, max);
            let mut round: Vec<(usize, Patch)> = self
                .patches
                .iter()
                .copied()
                .enumerate()
                .filter(|(_, patch)| power(patch) >= brightest / 2.0)
                .collect();
            round.sort_by(|a, b| power(&b.1).total_cmp(&power(&a.1)));
            round.truncate(most_steps - steps);
            let rays = |patch: &Patch| (power(patch) * rays_per_power).ceil() as u32;
            let reached = setup.each(round.len(), |cx, turn| {
                let (shooter, patch) = &round[turn];
                let ray = |index| {
                    cx.sampler = setup.sampler((steps + turn) as u32, index);
                    self.shoot(setup.world, cx, *shooter)
                };
                (0..rays(patch))
                    .take_while(|_| !setup.world.cancel.is_cancelled())
                    .filter_map(ray)
                    .collect::<Vec<u32>>()
            })?;
            round.iter().for_each(|(shooter, _)| self.patches[*shooter].unshot = Rgb::BLACK);
            for ((_, shooter), reached) in round.iter().zip(reached) {
                let light = shooter.unshot / f64::from(rays(shooter));
                for patch in reached {
                    let patch = &mut self.patches[patch as usize];
                    patch.received += light;
                    patch.unshot += light * patch.albedo;
                }
                shot += power(shooter);
            }
            (steps, left) = (steps + round.len(), self.patches.iter().map(power).sum());
        }
        if most_steps == steps && first_bounce > 0.0 {
            let share = 100.0 * left / first_bounce;
            let message =
                format!("after {steps} steps, {share:.1}% of the reflected light is still to be shot");
            self.progress = Some(*Diagnostic::note(None, message));
        }
        setup.world.cancel.check()
    }

    /// The patch that one ray from this one reaches.
    fn shoot(&self, world: &World, cx: &mut Context<Silent>, shooter: usize) -> Option<u32> {
        let cell = self.mesh.cell(shooter);
        let direction = warp::around(cell.normal, warp::cosine(cx.sampler.next_2d()));
        let (face, part) = (&cell.sheet.face, &world.stage.geometry.parts[cell.sheet.part as usize]);
        let at = (0..64).map(|_| cell.at(cx.sampler.next_2d())).find(|at| face.holds(part, *at))?;
        let origin = face.point(at);
        let lift = 1e-9 * (origin.abs().max_element() + face.edges[0].length());
        let hit = world.closest(
            cx.scratch,
            &Ray::new(origin + cell.normal * lift, direction),
            f64::INFINITY,
            Flags::NO_RADIOSITY | Flags::LIGHT_BODY,
        )?;
        self.mesh.place(&hit).map(|place| place.patch(place.at) as u32)
    }

    /// Blended between the centres of the four nearest patches.
    pub fn light(&self, hit: &SurfacePoint) -> Option<Rgb> {
        let place = self.mesh.place(hit)?;
        let (corner, along) = ((place.at - 0.5).floor(), (place.at - 0.5) - (place.at - 0.5).floor());
        let (mut received, mut area) = (Rgb::BLACK, 0.0);
        for step in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
            let (patch, weight) =
                (&self.patches[place.patch(corner + step)], (1.0 - (along - step).abs()).element_product());
            (received, area) = (received + patch.received * weight, area + patch.area * weight);
        }
        (area > 0.0).then(|| received / area)
    }

    /// The patch's radiosity, or the dark line around it.
    pub fn draw(&self, hit: &SurfacePoint, line: f64) -> Option<Rgb> {
        let place = self.mesh.place(hit)?;
        let sides = Vec2::from(place.sheet.face.edges.map(|edge| edge.length())) / place.sheet.grid();
        let is_on_line = ((place.at - place.at.round()).abs() * sides).min_element() < line / 2.0;
        let patch = self.patches[place.patch(place.at)];
        let radiosity = (patch.start + patch.received * patch.albedo) / max(patch.area, f64::MIN_POSITIVE);
        Some(if is_on_line { radiosity * 0.2 + Rgb::splat(0.01) } else { radiosity })
    }
}

fn light_directly(
    setup: &Setup,
    cx: &mut Context<Silent>,
    paths: &PathTracer,
    mesh: &Mesh,
    index: usize,
) -> Patch {
    let (cell, world) = (mesh.cell(index), setup.world);
    let (mut direct, mut emitted, mut albedo, mut points) = (Rgb::BLACK, Rgb::BLACK, Rgb::BLACK, 0.0);
    for point in 0..POINTS {
        cx.sampler = setup.sampler(index as u32, point);
        let point = cell.sheet.face.point(cell.at(cx.sampler.next_2d()));
        let Some(hit) =
            world.stage.geometry.surface_at(cell.sheet.part, point, cell.normal, cell.area().sqrt())
        else {
            continue;
        };
        let ray = world.first_ray(Ray::new(hit.spawn(cell.normal).origin, -cell.normal));
        let diffuse = world.bsdf(cx, &ray, &hit).take_diffuse();
        let at = Interaction { ray: &ray, hit: &hit, bsdf: &diffuse };
        direct += paths.direct_light(world, cx, at);
        if let Some(caustics) = &paths.stored.caustics {
            direct += caustics.reflected(cx, at, 1);
        }
        (emitted, albedo, points) = (emitted + diffuse.emitted(), albedo + diffuse.albedo(), points + 1.0);
    }
    let each = cell.area() / f64::from(POINTS);
    Patch {
        area: points * each,
        albedo: (albedo / max(points, 1.0)).map(|albedo| albedo.clamp(-1.0, 1.0)),
        start: (direct + emitted) * each,
        received: Rgb::BLACK,
        unshot: direct * each,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Settings;
    use crate::scene::settings::Method;
    use crate::source::Cancel;
    use crate::stage::{FittedCamera, Stage};

    fn solved(camera: &str, height: f64) -> Arc<Solution> {
        let stage = Stage::of_text(&format!(
            "camera {{ {camera} }} light_source {{ <1, 3, 0>, 1 }}
             union {{ box {{ <-2, -1, -2>, <2, 0, 2> }} box {{ 0, <1, {height}, 1> }} pigment {{ rgb 1 }} }}"
        ));
        let (mut settings, size) = (Settings::default(), [8, 8]);
        settings.set("patches", "20").unwrap();
        let camera = &FittedCamera::new(&stage, size, &settings);
        let world = &World::new(stage, &settings, Method::Radiosity, Cancel::default());
        let setup = Setup { world, camera, size, settings: &settings };
        Solution::new(&setup, &PathTracer::new(&settings.transport), &mut vec![]).unwrap()
    }

    #[test]
    fn a_solution_is_reused_when_only_the_camera_has_moved() {
        let first = solved("location -5 * z", 1.0);
        assert!(Arc::ptr_eq(&first, &solved("location <3.25, 4, -5> look_at 0", 1.0)));
        assert!(!Arc::ptr_eq(&first, &solved("location -5 * z", 2.0)));
    }
}

//! Classical radiosity, by progressive refinement (Cohen, Chen, Wallace and Greenberg, 1988).
//!
//! Bᵢ = Eᵢ + ρᵢ Σ Fᵢⱼ Bⱼ. In each step, one of the patches with the most light that is not yet passed on shoots it
//! to the others. The form factor Fᵢⱼ is the share of rays, drawn with the density cos θ / π, that go from i to j.
//!
//! The patches start with the direct light that they reflect. The picture takes only the bounced light from them,
//! and traces direct light for each pixel, so shadows stay sharp. Nothing here depends on the eye.

mod memo;
mod mesh;

use std::sync::Arc;

use memo::Memo;
use mesh::Mesh;

use super::Setup;
use super::face::touch;
use super::path::{Junction, Path, scattered_ray};
use super::survey::{Survey, first_segment};
use crate::math::{Ray, Rgb, Vec2, max};
use crate::sampling::warp;
use crate::scene::Flags;
use crate::scene::settings::Model;
use crate::shade::{Rules, Silent, Tracer, Wants};
use crate::source::{Diagnostic, Result};
use crate::stage::Spot;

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
    pub fn new(survey: &Survey, path: &Path, notes: &mut Vec<Diagnostic>) -> Result<Arc<Solution>> {
        let Setup { stage, settings, .. } = survey.setup;
        let choices = &settings.transport;
        let mesh = Mesh::new(stage, choices.patches, notes);
        let mut matte: Rules = survey.rules.clone();
        (matte.models.model, matte.isolates) = (Model::Lambert, false);
        let matte = Survey { rules: &matte, ..*survey };
        let patches =
            matte.each(mesh.patches, |tracer, patch| light_directly(tracer, (&matte, path), &mesh, patch))?;
        let start = Solution { mesh, patches, progress: None };
        let solution =
            LAST.recall_or((&stage.geometry, &start, choices.steps, settings.picture.seed), || {
                let mut solution = start.clone();
                solution.refine(survey, choices.steps.unwrap_or(u32::MAX) as usize)?;
                Ok(Arc::new(solution))
            })?;
        notes.extend(solution.progress.clone());
        Ok(solution)
    }

    fn refine(&mut self, survey: &Survey, most_steps: usize) -> Result<()> {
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
            let reached = survey.each(round.len(), |tracer, turn| {
                let (shooter, patch) = &round[turn];
                let ray = |index| {
                    tracer.sampler = survey.sampler((steps + turn) as u32, index);
                    self.shoot(tracer, *shooter)
                };
                (0..rays(patch))
                    .take_while(|_| !survey.setup.cancel.is_cancelled())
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
        survey.setup.cancel.check()
    }

    /// The patch that one ray from this one reaches.
    fn shoot(&self, tracer: &mut Tracer<Silent>, shooter: usize) -> Option<u32> {
        let cell = self.mesh.cell(shooter);
        let direction = warp::around(cell.normal, warp::cosine(tracer.sampler.next_2d()));
        let (face, part) = (&cell.sheet.face, &tracer.stage.geometry.parts[cell.sheet.part as usize]);
        let at = (0..64).map(|_| cell.at(tracer.sampler.next_2d())).find(|at| face.holds(part, *at))?;
        let origin = face.point(at);
        let lift = 1e-9 * (origin.abs().max_element() + face.edges[0].length());
        let spot = tracer.closest(
            &Ray::new(origin + cell.normal * lift, direction),
            f64::INFINITY,
            Flags::NO_RADIOSITY,
        )?;
        self.mesh.place(&spot).map(|place| place.patch(place.at) as u32)
    }

    /// Blended between the centres of the four nearest patches.
    pub fn light(&self, spot: &Spot) -> Option<Rgb> {
        let place = self.mesh.place(spot)?;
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
    pub fn draw(&self, spot: &Spot, line: f64) -> Option<Rgb> {
        let place = self.mesh.place(spot)?;
        let sides = Vec2::from(place.sheet.face.edges.map(|edge| edge.length())) / place.sheet.grid();
        let is_on_line = ((place.at - place.at.round()).abs() * sides).min_element() < line / 2.0;
        let patch = self.patches[place.patch(place.at)];
        let radiosity = (patch.start + patch.received * patch.albedo) / max(patch.area, f64::MIN_POSITIVE);
        Some(if is_on_line { radiosity * 0.2 + Rgb::splat(0.01) } else { radiosity })
    }
}

fn light_directly(
    tracer: &mut Tracer<Silent>,
    (survey, path): (&Survey, &Path),
    mesh: &Mesh,
    index: usize,
) -> Patch {
    let (cell, stage) = (mesh.cell(index), tracer.stage);
    let (face, part) = (&cell.sheet.face, cell.sheet.part);
    let (mut patch, mut glow, mut points) = (Patch::default(), Rgb::BLACK, 0.0);
    for point in 0..POINTS {
        tracer.sampler = survey.sampler(index as u32, point);
        let at = cell.at(tracer.sampler.next_2d());
        let Some(spot) = touch(stage, part, face.point(at), cell.normal, cell.area()) else { continue };
        let (segment, sample) = (
            first_segment(tracer, Ray::new(spot.spawn(cell.normal).origin, -cell.normal)),
            tracer.sampler.next_2d(),
        );
        (tracer.wants, tracer.color) = (Wants { glow: 0.0, one_point: true, ..Wants::ALL }, Rgb::BLACK);
        let junction = Junction::shade(tracer, &segment, &spot);
        path.add_aimed_light(tracer, &junction, false);
        patch.albedo += tracer.scratch.gathers.drain(..).map(|layer| layer.albedo * layer.throughput).sum();
        tracer.scratch.pending.clear();
        (patch.unshot, glow, points) =
            (patch.unshot + tracer.color, glow + tracer.glow_at(&spot), points + 1.0);
        // The sky, and glowing surfaces that no ray is aimed at.
        let ray = scattered_ray(
            tracer,
            &segment,
            &spot,
            warp::around(cell.normal, warp::cosine(sample)),
            Rgb::WHITE,
        );
        tracer.color = Rgb::BLACK;
        match tracer.follow(&ray) {
            None => tracer.add_sky(&ray),
            Some(met) if path.emitters.role(met.hit.part).is_none() => tracer.color = tracer.glow_at(&met),
            Some(_) => {}
        }
        patch.received += tracer.color;
    }
    let each = cell.area() / f64::from(POINTS);
    let albedo = (patch.albedo / max(points, 1.0)).map(|albedo| albedo.clamp(-1.0, 1.0));
    let (direct, received) = (patch.unshot * each, patch.received * each);
    Patch {
        area: points * each,
        albedo,
        start: direct + glow * each,
        received,
        unshot: direct + received * albedo,
    }
}

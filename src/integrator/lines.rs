//! A line drawing: ink where the surface ends, jumps or folds within a pen's width of the sample.

use super::Setup;
use crate::math::{Ray, Vec2, max};
use crate::stage::{FittedCamera, SurfacePoint};
use crate::trace::{PathRay, Scratch};
use crate::world::World;

/// Normals that differ by more than 30° make a crease.
const CREASE_COSINE: f64 = 0.866;
/// A step that leaves both surfaces at more than 30° is a jump from one to another behind it.
const JUMP_SINE: f64 = 0.5;
/// Creases are drawn lighter than outlines.
const CREASE_INK: f64 = 0.7;

#[derive(Debug)]
pub struct Pen {
    camera: FittedCamera,
    /// In pixels.
    radius: f64,
}

impl Pen {
    pub fn new(setup: &Setup) -> Pen {
        Pen {
            camera: setup.camera.clone(),
            radius: max(0.75, f64::from(setup.size[0].min(setup.size[1])) / 800.0),
        }
    }

    /// From 0 for paper to 1.
    pub fn ink(&self, world: &World, scratch: &mut Scratch, path: &PathRay, position: Vec2) -> f64 {
        // What is seen at an offset from the sample, by the same eye of a stereo pair.
        let mut seen = |offset: Vec2| {
            let through = |position| self.camera.ray(position, Vec2::ZERO, &world.stage.globals.noise);
            let (here, there) = (through(position)?, through(position + offset)?);
            let direction = (path.ray.direction + there.direction - here.direction).normalize();
            let ray = Ray::new(path.ray.origin + there.origin - here.origin, direction);
            world.closest(scratch, &ray, f64::INFINITY, path.ignores)
        };
        let pairs = [Vec2::X, Vec2::Y].map(|axis| [-axis, axis].map(|side| side * self.radius));
        let inks = pairs.map(|[one, other]| match (seen(one), seen(other)) {
            (None, None) => 0.0,
            (Some(a), Some(b)) => ink_between([(one, a), (other, b)], &mut seen),
            _ => 1.0,
        });
        max(inks[0], inks[1])
    }
}

/// A tight curve looks like a fold from afar, so the gap is halved: a true edge stays in one half.
fn ink_between(
    mut ends: [(Vec2, SurfacePoint); 2],
    mut seen: impl FnMut(Vec2) -> Option<SurfacePoint>,
) -> f64 {
    for _ in 0..4 {
        if contrast(&ends[0].1, &ends[1].1) == 0.0 {
            return 0.0;
        }
        let offset = (ends[0].0 + ends[1].0) / 2.0;
        let Some(middle) = seen(offset) else { return 1.0 };
        let keeps_first = contrast(&ends[0].1, &middle) >= contrast(&middle, &ends[1].1);
        ends[usize::from(keeps_first)] = (offset, middle);
    }
    contrast(&ends[0].1, &ends[1].1)
}

fn contrast(a: &SurfacePoint, b: &SurfacePoint) -> f64 {
    let step = (b.point - a.point).normalize_or_zero();
    let leaves = |hit: &SurfacePoint| step.dot(hit.true_normal).abs();
    // Seen from afar, every step along the line of sight is long; only one that leaves a surface is a jump.
    let is_deep = step.dot(a.direction).abs() > 0.995 && max(leaves(a), leaves(b)) > 0.2;
    match () {
        _ if is_deep
            || leaves(a) > JUMP_SINE && leaves(b) > JUMP_SINE && a.normal.dot(b.normal) >= CREASE_COSINE =>
        {
            1.0
        }
        _ if a.normal.dot(b.normal).abs() < CREASE_COSINE => CREASE_INK,
        _ => 0.0,
    }
}

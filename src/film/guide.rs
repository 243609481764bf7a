//! What a sample sees apart from the lighting. It has next to no noise, so it tells the denoiser where edges are.

use std::ops::AddAssign;

use super::Pixel;
use crate::material::RayKind;
use crate::math::{Rgb, Vec3, square};
use crate::trace::{Context, PathRay, Silent};
use crate::world::{Interaction, World};

/// A guide is followed through this many mirrors and panes of glass.
const MOST_TURNS: usize = 6;

/// Of one sample, or the sum over a pixel's.
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Guide {
    pub normal: Pixel,
    pub albedo: Pixel,
    /// The light that comes straight from an emitter or the sky. Its fourth number is the square of the grey level of
    /// the rest, for the variance.
    pub emission: Pixel,
}

impl Guide {
    /// For a camera's ray that brought back `color`. Normal and albedo are those of the first surface that is no mirror
    /// or glass, so that reflections keep their edges too.
    pub(super) fn new(world: &World, cx: &mut Context<Silent>, mut ray: PathRay, color: Rgb) -> Guide {
        let (mut normal, mut albedo, mut emission) = (Vec3::ZERO, Rgb::WHITE, Rgb::BLACK);
        for _ in 0..MOST_TURNS {
            let is_seen = ray.kind == RayKind::Camera;
            let Some(hit) = world.closest(cx.scratch, &ray.ray, f64::INFINITY, ray.ignores) else {
                if is_seen {
                    (emission, albedo) = (world.environment(cx, &ray, 1.0).color, Rgb::BLACK);
                }
                break;
            };
            let bsdf = world.bsdf(cx, &ray, &hit);
            normal = bsdf.layers.last().map_or(hit.normal, |layer| layer.at.normal);
            if is_seen {
                emission = bsdf.emitted();
            }
            let deltas = bsdf.specular.iter().filter(|_| !bsdf.has_lobes());
            let Some(delta) = deltas.max_by(|a, b| a.weight.grey().total_cmp(&b.weight.grey())) else {
                albedo *= bsdf.albedo();
                break;
            };
            albedo *= bsdf.albedo();
            ray = world.ray_towards(Interaction { ray: &ray, hit: &hit, bsdf: &bsdf }, delta.wi, delta.kind);
        }
        Guide {
            normal: Pixel::new(Rgb::from_array(normal.to_array()), 0.0),
            albedo: Pixel::new(albedo.abs(), 0.0),
            emission: Pixel::new(emission, square((color - emission).grey())),
        }
    }
}

impl AddAssign for Guide {
    fn add_assign(&mut self, more: Guide) {
        self.normal += more.normal;
        self.albedo += more.albedo;
        self.emission += more.emission;
    }
}

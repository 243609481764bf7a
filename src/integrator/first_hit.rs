//! The first integrators that a course has students write. They look at a ray's first hit, and at no light.

use crate::math::Rgb;
use crate::sampling::warp;
use crate::scene::Flags;
use crate::term::{Product, Term};
use crate::trace::{Context, Observer, PathRay};
use crate::world::World;

/// The size of each component of the normal.
#[inline(never)]
pub fn normals<O: Observer>(world: &World, cx: &mut Context<O>, ray: &PathRay) -> Rgb {
    let Some(hit) = world.intersect(cx, ray) else { return Rgb::BLACK };
    cx.term(ray, Term::Drawing, Product::of("|N|", Rgb::from_array(hit.normal.abs().to_array())))
}

/// ∫ V(L) · N·L / π dω, where V is 1 if nothing lies in the direction L. With L sampled by N·L / π, only V is left.
#[inline(never)]
pub fn ambient_occlusion<O: Observer>(world: &World, cx: &mut Context<O>, ray: &PathRay) -> Rgb {
    let Some(hit) = world.intersect(cx, ray) else { return Rgb::BLACK };
    cx.sampler.next_block();
    let outward = hit.spawn(warp::around(hit.normal, warp::cosine(cx.sampler.next_2d())));
    cx.scratch.counts.shadow += 1;
    let is_open = world.closest(cx.scratch, &outward, f64::INFINITY, Flags::empty()).is_none();
    cx.term(ray, Term::Drawing, Product::one().times("unoccluded", f64::from(is_open)))
}

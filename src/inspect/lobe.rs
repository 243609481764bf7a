//! How a layer spreads the light from one direction, and how much of it comes back in all.

use serde::Serialize;

use crate::material::{Bxdf, Material, ShadingPoint};
use crate::math::{PI, Rgb, Vec3, atan2, sin_cos, tangents};
use crate::sampling::Sampler;

/// Of each lobe, in the integral.
const SAMPLES: u32 = 2048;

#[derive(Serialize)]
pub struct Lobe {
    /// The light that it is drawn for, if its angle is that of one.
    pub light: Option<u32>,
    /// Degrees from the normal in the plane of N and L. The light is on the negative side.
    pub light_angle: f64,
    pub view_angle: f64,
    /// π·f, as a grey level, at each degree from −90 to 90. A white matte surface gives 1 everywhere.
    pub values: Vec<f32>,
    /// The same on the far side of the surface, if light is scattered there.
    pub transmitted: Vec<f32>,
    /// ∫ f·cos θ dω, the share of the light that is reflected, without what the mirror ray takes.
    pub energy: Rgb,
    /// The share that the mirror ray takes.
    pub mirror: Rgb,
}

impl Lobe {
    /// For light from `wi`, or from `degrees` off the normal in the same plane.
    pub fn new(
        material: &Material,
        at: &ShadingPoint,
        [wo, wi]: [Vec3; 2],
        light: Option<u32>,
        degrees: Option<f64>,
    ) -> Lobe {
        let normal = at.normal.normalize();
        // Of a light that is head-on, only rounding errors are left across the normal. The view then sets the plane.
        let level =
            |towards: Vec3| Some(towards.reject_from_normalized(normal)).filter(|rest| rest.length() > 1e-6);
        let along = level(-wi).or(level(wo)).map_or(tangents(normal).0, Vec3::normalize);
        let direction = |degrees: f64| {
            let (sin, cos) = sin_cos(degrees.to_radians());
            normal * cos + along * sin
        };
        let wi = degrees.map_or(wi, |degrees| direction(-degrees));
        // A lobe gives π·f·|N·L|.
        let pi_f = |at: &ShadingPoint, view: Vec3| {
            material.lobes.iter().map(|lobe| lobe.value(at, view, wi)).sum::<Rgb>() / at.normal.dot(wi).abs()
        };
        let curve = |at: &ShadingPoint, side: f64| {
            let view = |angle: i32| direction(90.0 - side * (90.0 - f64::from(angle) * 0.999));
            (-90..=90).map(|angle| pi_f(at, view(angle)).grey() as f32).collect::<Vec<_>>()
        };
        let from_behind = ShadingPoint { normal: -at.normal, eta: 1.0 / at.eta, ..*at };
        let angle_of = |towards: Vec3| atan2(towards.dot(along), towards.dot(normal)).to_degrees();
        Lobe {
            light: light.filter(|_| degrees.is_none()),
            light_angle: angle_of(wi),
            view_angle: angle_of(wo),
            values: curve(at, 1.0),
            transmitted: if material.is_lit_behind { curve(&from_behind, -1.0) } else { vec![] },
            energy: material.lobes.iter().map(|lobe| reflected_share(lobe, at, wi)).sum(),
            mirror: material
                .mirror
                .as_ref()
                .filter(|_| !material.has_stand_in_mirror())
                .map_or(Rgb::BLACK, |mirror| mirror.albedo(at, wi)),
        }
    }
}

/// Views are sampled as the lobe would sample lights for a view from `wi`, which puts them in its highlight.
fn reflected_share(lobe: &impl Bxdf, at: &ShadingPoint, wi: Vec3) -> Rgb {
    let estimate = |index| {
        let sample = lobe.sample(at, wi, Sampler::sobol(0, 0, index).next_3d())?;
        let cosine = Some(sample.wi.dot(at.normal.normalize())).filter(|cosine| *cosine > 0.0)?;
        Some(lobe.value(at, sample.wi, wi) * (cosine / (PI * at.normal.dot(wi) * sample.pdf?)))
    };
    let sums = (0..SAMPLES)
        .filter_map(estimate)
        .fold([0.0; 3], |sums, one| std::array::from_fn(|channel| sums[channel] + one.to_array()[channel]));
    Rgb::from_array(sums) / f64::from(SAMPLES)
}

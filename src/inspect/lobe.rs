//! How a layer spreads the light from one direction, and how much of it comes back in all.

use serde::Serialize;

use crate::math::{PI, Rgb, TAU, Vec3, atan2, reflect, sin_cos, square, tangents};
use crate::scene::settings::Models;
use crate::shade::Term;
use crate::shade::model::{self, Directions, Material};

/// Steps from the pole to the horizon, and around the pole, in the integrals.
const RINGS: u32 = 64;
const SPOKES: u32 = 24;

#[derive(Serialize)]
pub struct Lobe {
    pub light: u32,
    /// Degrees from the normal in the plane of N and L. The lamp is on the negative side.
    pub light_angle: f64,
    pub view_angle: f64,
    /// π·f, as a grey level, at each degree from −90 to 90. A white matte surface gives 1 everywhere.
    pub values: Vec<f32>,
    /// ∫ f·cos θ dω, the share of the light that is reflected, without what the mirror ray takes.
    pub energy: Rgb,
    /// The finish's mirror reflection, head-on.
    pub mirror: Rgb,
}

impl Lobe {
    pub fn new(light: u32, models: &Models, material: &Material, at: &Directions) -> Lobe {
        let normal = at.normal.normalize();
        // Of a lamp that is head-on, only rounding errors are left across the normal. The eye then sets the plane.
        let level =
            |towards: Vec3| Some(towards.reject_from_normalized(normal)).filter(|rest| rest.length() > 1e-6);
        let along = level(-at.light).or(level(at.view)).map_or(tangents(normal).0, Vec3::normalize);
        let direction = |polar: f64, azimuth: f64| {
            let ((sin, cos), (across, ahead)) = (sin_cos(polar), sin_cos(azimuth));
            normal * cos + (along * ahead + normal.cross(along) * across) * sin
        };
        // The model gives π·f·(N·L).
        let reflectance = |view: Vec3, wanted: &dyn Fn(Term) -> bool| {
            let mut sum = Rgb::BLACK;
            model::reflect::<()>(models, material, &Directions { view, ..*at }, true, |term, product| {
                sum += if wanted(term) { product.value() } else { Rgb::BLACK };
            });
            sum / at.n_dot_l()
        };
        let mut energy = Rgb::BLACK;
        for (ring, spoke) in (0..RINGS).flat_map(|ring| (0..SPOKES).map(move |spoke| (ring, spoke))) {
            let (u, azimuth) = (
                (f64::from(ring) + 0.5) / f64::from(RINGS),
                TAU * (f64::from(spoke) + 0.5) / f64::from(SPOKES),
            );
            // The diffuse term is summed over directions spread by their cosine.
            energy += reflectance(direction(atan2(u.sqrt(), (1.0 - u).sqrt()), azimuth), &|term| {
                term == Term::Diffuse
            });
            // Highlights are summed over half vectors at θ = u³·π/2, which crowd around N: dω = 4(L·H) dω_H.
            let polar = u * square(u) * PI / 2.0;
            let half = direction(polar, azimuth);
            let view = reflect(-at.light, half);
            if view.dot(normal) > 0.0 {
                let solid_angle = 4.0 * at.light.dot(half) * sin_cos(polar).0 * (1.5 * PI * square(u)) * TAU;
                energy +=
                    reflectance(view, &|term| term != Term::Diffuse) * (view.dot(normal) * solid_angle / PI);
            }
        }
        let degrees = |towards: Vec3| atan2(towards.dot(along), towards.dot(normal)).to_degrees();
        let value = |angle: i32| {
            reflectance(direction((f64::from(angle) * 0.999).to_radians(), 0.0), &|_| true).grey() as f32
        };
        Lobe {
            light,
            light_angle: degrees(at.light),
            view_angle: degrees(at.view),
            values: (-90..=90).map(value).collect(),
            energy: energy / f64::from(RINGS * SPOKES),
            mirror: material.finish.reflection.min,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Finish;

    /// Lit head-on, POV-Ray's `phong` gives f = k·cosⁿθ / π, whose integral with cos θ is 2k / (n + 2).
    #[test]
    fn the_energy_is_the_diffuse_share_plus_the_highlights_integral() {
        let (finish, models) =
            (Finish { diffuse: 0.7, phong: 0.9, phong_size: 20.0, ..Finish::default() }, Models::default());
        for light in [Vec3::Y, Vec3::new(-0.36, 0.48, -0.8), Vec3::new(0.1, 0.2, 0.3).normalize()] {
            let at = Directions { normal: light * (1.0 + f64::EPSILON), light, view: light };
            let lobe = Lobe::new(1, &models, &Material::new(Rgb::WHITE, 1.0, &finish, 1.0, &models), &at);
            assert!((lobe.energy.grey() - (0.7 + 1.8 / 22.0)).abs() < 1e-3, "{:?}", lobe.energy);
        }
    }
}

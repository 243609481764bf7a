//! What holds for every light that has a size.

use super::*;
use crate::sampling::{Sampler, chi_square};
use crate::stage::Query;

const EXAMPLES: [&str; 9] = [
    "light_source { z, 1 area_light 2 * x, <0, 1, 0.5>, 3, 3 jitter }",
    "light_source { <0.5, 0, -1>, 1 area_light 2 * x, 2 * y, 3, 3 circular }",
    "sphere { 2 * z, 1 } sphere { -3 * z, 2 clipped_by { plane { x, 0 } } }",
    "sphere { 0.5 * x, 1 }",
    "torus { 1, 0.5 rotate 60 * x translate 2 * z }",
    "box { -1, 1 scale <1, 0.5, 0.3> rotate 30 translate 1.5 * z } disc { -z, z, 1 }",
    "mesh { triangle { 0, x, y } triangle { x, y, <2, 2, 1> } scale <2, 1, 1> translate <-1, -1, 1> }",
    "background { rgb 1 }",
    "sky_sphere { pigment { spherical color_map { [0 rgb 0.1] [1 rgb 50] } scale 0.3 translate <0.6, 0.8, 0> } }",
];

fn lights(text: &str) -> Lights {
    let stage = Stage::of_text(&format!("#default {{ pigment {{ rgb 1 }} finish {{ emission 1 }} }} {text}"));
    Lights::new(&stage, &Settings::default()).physical(true, &Cancel::default())
}

#[test]
fn samples_that_reach_the_light_follow_the_pdf_of_rays_that_hit_it() {
    for text in EXAMPLES {
        let lights = lights(text);
        let (light, geometry) = (lights.all().next().unwrap(), &lights.stage.geometry);
        let hit = |wi: Vec3| {
            let ray = Ray::new(Vec3::ZERO, wi);
            geometry
                .closest(&ray, f64::INFINITY, &mut Query::default())
                .map(|hit| geometry.surface_point(&ray, hit))
        };
        let pdf = |wi| light.pdf(Vec3::ZERO, wi, hit(wi).as_ref());
        let reaches = |sample: &LightSample| match sample.emitted {
            Emitted::Surface(target) => hit(sample.wi).is_some_and(|hit| target.holds(&hit)),
            _ => true,
        };
        let sample = |u: Vec3| light.sample(Vec3::ZERO, u.truncate()).filter(reaches);
        assert!(chi_square::fits(|u| Some(sample(u)?.wi), pdf), "{text}");
        for LightSample { wi, pdf: own, .. } in
            (0..200).filter_map(|index| sample(Sampler::new(1, 0, index).next_3d()))
        {
            assert!((own.unwrap() / pdf(wi) - 1.0).abs() < 1e-6, "{text}");
        }
    }
}

#[test]
fn copies_of_a_mesh_share_one_table() {
    let lights = lights(
        "#declare M = mesh { triangle { 0, x, y } triangle { x, y, z } }
         object { M translate z } object { M scale 2 rotate 30 pigment { rgb 0.5 } }",
    );
    let [one, other] = [0.0, 0.999].map(|u| lights.surfaces.choose(Vec2::splat(u)).0);
    assert!(
        one.part != other.part && Arc::ptr_eq(one.faces.as_ref().unwrap(), other.faces.as_ref().unwrap())
    );
}

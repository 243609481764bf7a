//! The instruments for Monte Carlo, on a matte floor under an even sky, where each has a closed form.

use std::f64::consts::PI;

use chalklight::Project;
use serde_json::Value;

use crate::support::{Folder, assert_near, assert_within, mean, render, settings};

/// The floor's albedo is 0.5 and the sky's radiance 1.
const FLOOR: &str = "#version 3.7; global_settings { assumed_gamma 1 }
    camera { location <0, 1, -1> look_at 0 angle 0.1 }
    background { rgb 1 }
    plane { y, 0 pigment { rgb 0.5 } finish { ambient 0 diffuse 1 } }";
/// A sample is then cos θ, which is spread evenly from 0 to 1: its mean is 1/2, and its variance 1/12.
const UNIFORM: &str = "--method path --light-sampling=off --brdf-sampling=off --sequence random";

fn level(changes: &str) -> [f64; 3] {
    mean(&render(FLOOR, &format!("size=16x16 method=path samples=256 {changes}")), [0, 0, 16, 16])
}

fn explain(changes: &str) -> Value {
    let json = Project::new("a.pov", FLOOR).explain(&settings(&format!("method=path {changes}")), 3, 3);
    serde_json::from_str(&json.unwrap()).unwrap()
}

/// The BSDF's density is c/π for the cosine c, and the sky's 1/4π. So its samples get ∫ 2c · w dc of the light, with
/// w = 4c / (4c + 1) for the balance heuristic and 16c² / (16c² + 1) for the power heuristic.
#[test]
fn the_weights_are_red_for_the_bsdf_and_green_for_the_light() {
    for (heuristic, red) in [("balance", 0.5 + 5f64.ln() / 8.0), ("power", 1.0 - 17f64.ln() / 16.0)] {
        let found = level(&format!("view=weights heuristic={heuristic}"));
        assert_near(found.map(|value| value as f32), [0.5 * red, 0.5 * (1.0 - red), 0.0], 0.002);
    }
}

#[test]
fn cosine_sampling_leaves_a_matte_floor_no_noise() {
    let picture =
        render(FLOOR, "method=path samples=1 light-sampling=off brdf-sampling=off hemisphere=cosine");
    (0..32).for_each(|x| assert_near(picture.color(x, 5), [0.5; 3], 1e-6));
}

/// The mean of min(c, m) is m − m²/2.
#[test]
fn clamping_loses_what_lies_above_it() {
    assert_within(level("light-sampling=off brdf-sampling=off clamp=0.5"), [0.375; 3], 0.005, "clamped");
}

#[test]
fn stats_and_the_picture_of_error_give_the_standard_error() {
    let folder = Folder::with(&[("a.pov", FLOOR)]);
    let call = format!("a.pov --size 8x8 --samples 1024 {UNIFORM} --show-error");
    folder.run(&format!("{call} --stats s.json -o error.pfm"), 0);
    let (stats, expected) =
        (serde_json::from_slice::<Value>(&folder.read("s.json")).unwrap(), 1.0 / 3072f64.sqrt());
    assert_eq!(stats["samples"], 1024);
    assert!((stats["error"].as_f64().unwrap() / expected - 1.0).abs() < 0.02, "{stats}");
    let last = f32::from_le_bytes(*folder.read("error.pfm").last_chunk().unwrap());
    assert!((f64::from(last) / expected - 1.0).abs() < 0.1, "{last}");

    // 1.8% is 0.42 of the way up the scale, so 0.67 of the way from its second colour to its third.
    folder.run(&format!("{call} --exposure 3 -o error.png"), 0);
    let [red, green, blue, _] = folder.image("error.png")[(4, 4)].0.map(f32::from);
    assert_near([red, green, blue], [154.0, 44.0, 105.0], 4.0);
}

/// On a disc that keeps areas, the squared radius is 1 − cos θ.
#[test]
fn sampled_directions_lie_on_the_map_by_their_density() {
    for (changes, mean_cosine) in [("brdf-sampling=off", 0.5), ("", 2.0 / 3.0)] {
        let directions = &explain(&format!("samples=256 {changes}"))["directions"];
        let squared = |place: &Value| (0..2).map(|axis| place[axis].as_f64().unwrap().powi(2)).sum::<f64>();
        let sum: f64 = directions["dots"].as_array().unwrap().iter().map(|dot| 1.0 - squared(&dot[1])).sum();
        assert!((sum / 256.0 - mean_cosine).abs() < 0.005, "{changes}: {sum}");
        assert!((directions["view"][0].as_f64().unwrap() + (1.0 - (PI / 4.0).cos()).sqrt()).abs() < 0.002);
        // Half way out, cos θ is 3/4.
        assert!((directions["map"][48][72].as_f64().unwrap() - 255.0 * 0.75f64.sqrt()).abs() < 3.0);
    }
}

#[test]
fn each_factor_names_the_line_of_source_that_multiplies_by_it() {
    let explanation = explain("samples=8");
    let terms = explanation["terms"].as_array().unwrap();
    let factors: Vec<_> = terms.iter().flat_map(|term| term["factors"].as_array().unwrap()).collect();
    assert!(factors.iter().any(|factor| factor["symbol"] == "N·L"));
    for factor in factors {
        let (file, line) = factor["code"].as_str().unwrap().split_once(':').unwrap();
        let text = std::fs::read_to_string(format!("src/{file}")).unwrap();
        let written = text.lines().nth(line.parse::<usize>().unwrap() - 1).unwrap();
        assert!(written.contains(&factor["symbol"].to_string()), "{factor}: {written}");
    }
}

#[test]
fn the_view_of_texture_coordinates_shows_them_as_red_and_green() {
    let triangle = "camera { orthographic location <0.25, 0.5, -1> right 0.001 * x up 0.001 * y }
        mesh { triangle { 0, x, y uv_vectors <0, 0>, <1, 0>, <0, 0.5> } }";
    assert_near(render(triangle, "view=uv").color(16, 12), [0.25, 0.25, 0.0], 0.001);
}

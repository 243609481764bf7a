//! An explanation is the picture's own arithmetic.

use chalklight::Project;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use crate::support::{assert_near, render, settings};

fn explain(text: &str, changes: &str, [x, y]: [u32; 2]) -> Value {
    let json = Project::new("scene.pov", text).explain(&settings(changes), x, y);
    serde_json::from_str(&json.unwrap_or_else(|error| panic!("{error}"))).unwrap()
}

fn rgb(value: &Value) -> [f64; 3] {
    std::array::from_fn(|channel| value[channel].as_f64().unwrap())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn vector(least: f64, most: f64) -> impl Strategy<Value = String> {
    [least..most, least..most, least..most].prop_map(|[x, y, z]| format!("<{x:.2}, {y:.2}, {z:.2}>"))
}

fn object() -> impl Strategy<Value = String> {
    let shape = select(&[
        "sphere { 0, 1",
        "box { -0.8, 0.8",
        "torus { 0.8, 0.4",
        "difference { box { -1, 1 } sphere { 0, 1.2 }",
        "smooth_triangle { <-2, -1, 0>, <-1, 0, -2>, <2, -1, 0>, <1, 0, -2>, <0, 2, 0>, <0, 1, -2>",
    ]);
    let finish = select(&[
        "ambient 0.2 diffuse 0.6 brilliance 2",
        "phong 0.8 phong_size 5 metallic emission 0.1",
        "specular 0.7 roughness 0.1 reflection 0.5",
        "reflection { 0.1, 1 fresnel } conserve_energy",
        "model conductor gold alpha 0.3",
        "model dielectric alpha 0.2",
        "model plastic alpha 0.1",
        "diffuse 0.4, 0.4 crand 0.2",
        "reflection { 0.6 exponent 0.7 } irid { 0.3 thickness 0.2 }",
    ]);
    let clear = select(&["", "filter 0.7", "transmit 0.5"]);
    let more = select(&["", "interior { ior 1.5 }", "interior { ior 1.3 fade_distance 1 fade_power 2 }"]);
    (shape, vector(0.0, 1.0), clear, finish, more, vector(0.0, 90.0), vector(-1.0, 1.0)).prop_map(
        |(shape, color, clear, finish, more, turn, place)| {
            format!(
                "{shape} pigment {{ rgb {color} {clear} }} finish {{ {finish} }} {more} rotate {turn} translate {place} }}\n"
            )
        },
    )
}

fn light() -> impl Strategy<Value = String> {
    let kind = select(&[
        "",
        "shadowless",
        "spotlight point_at 0 radius 5 falloff 25",
        "area_light x, z, 3, 3 jitter",
        "area_light x, z, 2, 2 jitter area_illumination",
        "fade_distance 4 fade_power 2",
    ]);
    (vector(-4.0, 4.0), vector(0.2, 1.0), kind).prop_map(|(place, color, kind)| {
        format!("light_source {{ {place} + <0, 4, -4>, rgb {color} {kind} }}\n")
    })
}

fn scene() -> impl Strategy<Value = String> {
    let medium =
        select(&["", "background { rgb <0.2, 0.3, 0.5> }", "fog { distance 9 rgb <0.5, 0.6, 0.7> }"]);
    let lens = select(&["", "", "aperture 0.4 blur_samples 8 focal_point 0"]);
    (prop::collection::vec(object(), 1..4), prop::collection::vec(light(), 1..3), medium, lens).prop_map(
        |(objects, lights, medium, lens)| {
            let floor = "plane { y, -2 pigment { checker rgb 1, rgb 0.3 } finish { reflection 0.2 } }";
            let camera = format!("camera {{ location <0, 1, -4> look_at 0 angle 45 {lens} }}");
            let (objects, lights) = (objects.concat(), lights.concat());
            format!(
                "#version 3.7; global_settings {{ assumed_gamma 1 }} {camera} {floor} {medium} {objects} {lights}"
            )
        },
    )
}

fn changes() -> impl Strategy<Value = String> {
    let model = select(&[
        "as-written",
        "as-written",
        "lambert",
        "phong",
        "blinn-phong",
        "vrml97 fog=linear",
        "cook-torrance",
        "ggx",
        "ward",
        "oren-nayar",
    ]);
    let sampling = select(&[
        "aa=off",
        "aa=adaptive",
        "aa=4 filter=tent",
        "aa=adaptive aa-pattern=corners",
        "aa=5 aa-pattern=sobol",
        "method=path samples=1 photons=300",
        "method=cache samples=1 photons=300 cache-rays=4",
    ]);
    let other = select(&[
        "",
        "",
        "shading=gouraud",
        "unclamped",
        "epsilon=0",
        "view=diffuse",
        "view=weights",
        "clamp=0.05",
        "stereo=red-cyan",
    ]);
    (model, sampling, other)
        .prop_map(|(model, sampling, other)| format!("size=8x6 model={model} {sampling} {other}"))
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_terms_add_up_to_the_pixel_of_the_picture(text in scene(), changes in changes(), x in 1..7u32, y in 1..6u32) {
        let (picture, explanation) = (render(&text, &changes), explain(&text, &changes, [x, y]));
        assert_eq!(rgb(&explanation["color"]).map(|value| value as f32), picture.color(x, y));
        assert_eq!(explanation["display"]["bytes"], serde_json::json!(picture.pixel(x, y)));
        let mut sum = [0.0; 3];
        for term in list(&explanation["terms"]) {
            let factors = list(&term["factors"]).iter().map(|factor| rgb(&factor["value"]));
            let product = factors.fold([1.0; 3], |so_far, factor| [0, 1, 2].map(|at| so_far[at] * factor[at]));
            let tolerance = 1e-5 * product.iter().fold(1.0, |most, value| value.abs().max(most));
            assert_near(rgb(&term["value"]).map(|value| value as f32), product, tolerance);
            sum = [0, 1, 2].map(|at| sum[at] + rgb(&term["contribution"])[at]);
        }
        assert_near(picture.color(x, y), sum, 1e-4);
    }
}

/// A ball of VRML97's default material, whose nearest point is 4 from the camera and 2 from the light's plane.
fn vrml_ball(light: &str) -> String {
    format!(
        "#version 3.7; global_settings {{ assumed_gamma 1 }}
         camera {{ orthographic location <0, 0, 5> look_at 0 right -3 * x up 3 * y }}
         light_source {{ {light} }}
         sphere {{ 0, 1 pigment {{ rgb 1 }} finish {{ diffuse 0.8 ambient 0.8 * 0.2 }} }}"
    )
}

#[test]
fn pellucids_centre_pixel_is_its_ambient_plus_its_diffuse_term() {
    let text = vrml_ball("<9, 9, 9>, rgb 1 parallel point_at 0");
    let explanation = explain(&text, "model=vrml97 size=3x3", [1, 1]);
    let terms = list(&explanation["terms"]);
    assert_eq!(
        terms.iter().map(|term| term["term"].as_str().unwrap()).collect::<Vec<_>>(),
        ["ambient", "diffuse"]
    );
    for (term, expected) in terms.iter().zip([0.16, 0.46188]) {
        assert!((rgb(&term["contribution"])[0] - expected).abs() < 1e-6, "{term}");
    }
    assert_near(render(&text, "model=vrml97 size=3x3").color(1, 1), [0.62188; 3], 1e-6);
}

#[test]
fn vrml97_has_its_own_attenuation_spotlight_and_fog() {
    // Head-on, ambient and diffuse make 0.96. The spotlight's axis misses the point by 45 degrees.
    let (point, spot) =
        ("<0, 0, 3>, rgb 1", "<0, 0, 3>, rgb 1 spotlight point_at <2, 0, 1> radius 30 falloff 50");
    for (light, changes, expected) in [
        (point, "attenuation=1,0.5,0.25", 0.96 / 3.0),
        (point, "attenuation=0,0.1,0", 0.96),
        (spot, "", 0.96 * (45.0 - 50.0) / (30.0 - 50.0)),
        (point, "fog=linear fog-range=10 fog-color=0.5", 0.6 * 0.96 + 0.4 * 0.5),
        (point, "fog=exponential fog-range=12 fog-color=0", 0.96 * 0.606_531),
        (point, "fog=linear fog-range=3 fog-color=0.5", 0.5),
    ] {
        let picture = render(&vrml_ball(light), &format!("model=vrml97 size=3x3 {changes}"));
        assert_near(picture.color(1, 1), [expected; 3], 1e-5);
    }
}

#[test]
fn a_shadow_ray_names_the_line_of_what_blocked_it() {
    let text = "camera { location -5 * z look_at 0 }
        light_source { <8, 0, -6>, rgb 1 }
        plane { z, 0 pigment { rgb 1 } }
        sphere { <4, 0, -3>, 1 pigment { rgb 1 } }";
    let explanation = explain(text, "size=3x3", [1, 1]);
    let ray = &explanation["samples"][0]["rays"][0];
    assert_eq!(ray["hit"]["source"]["line"], 3);
    let blocker = &ray["shadows"][0]["blocker"];
    assert_eq!((&blocker["source"]["line"], &blocker["shape"]), (&4.into(), &"sphere".into()));
    assert!((blocker["distance"].as_f64().unwrap() - 4.0).abs() < 1e-9);
}

#[test]
fn the_last_ray_between_mirrors_says_why_it_stopped() {
    let text = "#default { pigment { rgb 1 } finish { reflection 0.5 } } plane { z, -1 } plane { z, 1 }";
    // Weights halve: the ninth ray's is 1/256, just under POV-Ray's cutoff of 1/255.
    for (depth, count, stop) in [(3, 4, "depth"), (20, 9, "weight")] {
        let explanation = explain(text, &format!("size=3x3 depth={depth}"), [1, 1]);
        let rays = list(&explanation["samples"][0]["rays"]);
        assert_eq!((rays.len(), &rays[count - 1]["stop"]), (count, &stop.into()));
        assert!(
            (rays[count - 1]["weight"].as_f64().unwrap() * f64::from(1 << (count - 1)) - 1.0).abs() < 1e-9
        );
    }
}

#[test]
fn total_reflection_is_told_with_or_without_a_fresnel_finish() {
    for finish in ["", "reflection { 0, 1 fresnel } conserve_energy"] {
        let glass = format!("pigment {{ rgbf 1 }} finish {{ {finish} }} interior {{ ior 1.5 }}");
        let text = format!("#version 3.7; plane {{ z, 1 {glass} rotate 45 * y }}");
        let boundary = &explain(&text, "size=3x3", [1, 1])["samples"][0]["rays"][0]["boundary"];
        assert_eq!((&boundary["total_reflection"], &boundary["fresnel"]), (&true.into(), &1.0.into()));
        assert!((boundary["ratio"].as_f64().unwrap() - 1.5).abs() < 1e-6);
    }
}

#[test]
fn a_viewpoint_is_a_camera_of_the_same_hand() {
    let scene = |camera: &str| {
        format!(
            "camera {{ {camera} }} light_source {{ <5, 9, -7>, rgb 1 }} box {{ 0, <2, 1, 1> pigment {{ rgb 1 }} }}"
        )
    };
    for right in ["right x * 4 / 3", "right -x * 4 / 3"] {
        let moved = render(&scene(&format!("{right} location -9 * z look_at 0")), "viewpoint=3,4,-5,0.1,0,0");
        let written =
            render(&scene(&format!("{right} direction 1.5 * z location <3, 4, -5> look_at 0.1 * x")), "");
        assert_eq!(moved.rgba(), written.rgba());
        assert!(moved.rgba().chunks(4).any(|pixel| pixel[0] > 100));
    }
}

#[test]
fn a_shadowless_light_has_no_shadow_ray() {
    let text = "light_source { 0, 1 shadowless } light_source { y, 1 } plane { -z, -3 pigment { rgb 1 } }";
    let explanation = explain(text, "size=3x3", [1, 1]);
    let shadows = list(&explanation["samples"][0]["rays"][0]["shadows"]);
    assert_eq!(shadows.iter().map(|shadow| &shadow["light"]).collect::<Vec<_>>(), [2]);
}

/// Lit head-on, POV-Ray's `phong` gives f = k·cosⁿθ / π, whose integral with cos θ is 2k / (n + 2).
#[test]
fn a_lobe_is_drawn_under_the_sky_alone_and_for_any_angle() {
    let text = "#version 3.7; background { rgb 1 }
        plane { <0, 1, -1>, -3 pigment { rgb 1 } finish { diffuse 0.7 phong 0.9 phong_size 20 } }";
    let lobe = |changes: &str| {
        let explanation = explain(text, &format!("size=3x3 {changes}"), [1, 1]);
        let lobe = &explanation["samples"][0]["rays"][0]["layers"][0]["lobe"];
        (lobe["light_angle"].as_f64().unwrap(), rgb(&lobe["energy"])[0])
    };
    assert!(
        (lobe("").0 + 45.0).abs() < 1e-6
            && (lobe("method=path samples=1 incidence=70").0 + 70.0).abs() < 1e-6
    );
    assert!((lobe("incidence=0").1 - (0.7 + 1.8 / 22.0)).abs() < 1e-3);
}

//! POVAFX's fog and glow, against their closed forms, and the numbers that the lesson on them quotes.

use std::f64::consts::PI;

use crate::support::{assert_near, render};

/// The colour of the ray from `location` along z.
fn seen(location: &str, text: &str) -> [f32; 3] {
    render(&format!("camera {{ location {location} }} {text}"), "size=1x1").color(0, 0)
}

#[test]
fn a_glow_is_the_integral_of_its_density_and_may_be_negative() {
    // The ray misses the light by h = 2, and starts 5 before it.
    let gathered = |k: f64| (PI / 2.0 + (5.0 / k).atan()) / k;
    let cases = [
        ("rgb 0.5 glow 0.2", 0.1 * gathered(2.0)),
        ("rgb 0.5 glow 0.2 glow_type_b", 0.1 * gathered(5f64.sqrt())),
        ("rgb -0.5 glow 0.2 glow_type_a", -0.1 * gathered(2.0)),
        ("rgb 0.5 glow -0.2", -0.1 * gathered(2.0)),
    ];
    for (light, added) in cases {
        let text = format!("background {{ rgb 0.5 }} light_source {{ <2, 0, 5>, {light} }}");
        assert_near(seen("0", &text), [0.5 + added; 3], 1e-6);
    }
}

#[test]
fn a_mirror_shows_a_glow() {
    let mirror = "plane { -z, -1 finish { ambient 0 diffuse 0 reflection 0.5 } }";
    let before = (5f64 / 2.0).atan() - 2f64.atan();
    let after = PI / 2.0 + (5f64 / 2.0).atan();
    let text = format!("{mirror} light_source {{ <2, 0, -4>, rgb 1 glow 0.2 }}");
    assert_near(seen("0", &text), [0.2 * (before + 0.5 * after) / 2.0; 3], 1e-6);
}

#[test]
fn ground_fog_thins_with_height_and_ends_below_zero() {
    let text =
        "#declare height = 2; fog { rgb 1 distance 4 height height } plane { -z, -10 finish { ambient 0 } }";
    assert_near(seen("3 * y", text), [1.0 - (-10.0 / 4.0 * (-1.5f64).exp()).exp(); 3], 1e-6);
    assert_near(seen("-y", text), [0.0; 3], 0.0);
}

#[test]
fn the_lessons_pillar_keeps_36_and_then_13_percent_of_its_colour() {
    let lesson = include_str!("../../www/lessons/14-fog-and-glow.pov");
    let red = |from: &str, to: &str| {
        let camera = "camera { location <0, 2, -10> look_at <-3.5, 2, -0.4> }";
        f64::from(render(&(lesson.replace(from, to) + camera), "size=1x1").color(0, 0)[0]) - 0.42
    };
    let clear = red("#declare Fog = 1", "#declare Fog = 0");
    for (distance, share) in [("Distance = 10", 0.36), ("Distance = 5", 0.13)] {
        assert!((red("Distance = 10", distance) / clear - share).abs() < 0.005, "{distance}");
    }
}

//! The pictures of POV-Ray 3.8's additions, against the formulas of its manual.

use crate::support::{assert_near, render};

/// The middle of a wall that the camera and a light face head-on from 4 units away.
fn wall(surface: &str, light: &str) -> [f32; 3] {
    let text = format!(
        "#version 3.8; camera {{ location -4 * z }} light_source {{ -4 * z, 1 {light} }} plane {{ -z, 0 {surface} }}"
    );
    render(&text, "size=1x1").color(0, 0)
}

#[test]
fn a_fade_distance_of_0_is_an_inverse_power() {
    assert_near(wall("", "fade_power 3"), [0.6 / 64.0; 3], 1e-5);
    assert_near(wall("pigment { rgb 1 }", "fade_power 3 #version 3.7;"), [0.7; 3], 1e-5);
}

#[test]
fn fresnel_shares_light_between_the_highlight_and_the_body() {
    // Head-on, F = ((1.5 − 1) / (1.5 + 1))² = 0.04.
    for (finish, expected) in [
        ("diffuse 1 fresnel", 0.96 * 0.96),
        ("diffuse 1 fresnel 0.5", 0.98 * 0.98),
        ("diffuse 0 specular 1 phong 1 fresnel", 0.08),
        ("diffuse 0 ambient 0.25 emission 0.25 fresnel", 0.48),
    ] {
        assert_near(wall(&format!("finish {{ {finish} }} interior {{ ior 1.5 }}"), ""), [expected; 3], 1e-4);
    }
}

#[test]
fn use_alpha_fades_highlights_and_mirrors() {
    let pane = |finish| wall(&format!("pigment {{ rgbt <0, 0, 0, 0.75> }} finish {{ {finish} }}"), "");
    assert_near(pane("specular 1"), [1.0; 3], 1e-4);
    assert_near(pane("specular 1 use_alpha"), [0.25; 3], 1e-4);
    let mirror = "#version 3.8; background { rgb 1 } plane { -z, -1 pigment { rgbf 0.75 * t } finish { reflection 1 use_alpha } }";
    assert_near(render(mirror, "size=1x1").color(0, 0), [0.25; 3], 1e-6);
}

#[test]
fn a_user_defined_camera_can_be_each_flat_one() {
    let picture = |camera: &str| {
        let scene = "light_source { <9, 9, -9>, 1 } sphere { 0.1, 0.4 }";
        render(&format!("#version 3.8; camera {{ {camera} rotate 5 * y }} {scene}"), "")
    };
    let functions = "{ function { x } function { y } function { 2 } }";
    for (own, usual) in [
        (format!("direction {functions} location -2 * z"), "location -2 * z direction 2 * z"),
        (format!("location {functions} direction -z"), "orthographic location 2 * z direction -z"),
    ] {
        let (own, usual) =
            (picture(&format!("user_defined {own}")), picture(&format!("{usual} right x up y")));
        assert!(own.rgba() == usual.rgba() && own.rgba().chunks(4).any(|pixel| pixel[0] > 100));
    }
}

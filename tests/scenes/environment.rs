//! The setting `environment`.

use chalklight::Project;

use crate::support::*;

const FLOOR: &str = "#version 3.7; global_settings { assumed_gamma 1 }
    camera { location <0, 1, -0.1> look_at 0 } plane { y, 0 pigment { rgb 0.5 } finish { diffuse 1 } }";

/// A PFM file whose quarters, from left to right, are red, green, blue and white, and whose lower half is black.
fn quarters() -> Vec<u8> {
    let colors = [[2.0f32, 0.0, 0.0], [0.0, 2.0, 0.0], [0.0, 0.0, 2.0], [2.0; 3]];
    let pixels = (0..32 * 64).flat_map(|at| if at < 16 * 64 { [0.0; 3] } else { colors[at % 64 / 16] });
    b"PF\n64 32\n-1.0\n".iter().copied().chain(pixels.flat_map(f32::to_le_bytes)).collect()
}

fn under_quarters(text: &str, changes: &str) -> chalklight::Picture {
    let mut project = Project::new("scene.pov", text);
    project.add_file("Sky.PFM", quarters());
    project.render(&settings(&format!("environment=Sky.PFM samples=64 {changes}"))).unwrap()
}

#[test]
fn a_file_lights_the_scene_without_any_other_setting() {
    // Each channel is 2 over half of the sky.
    assert_within(mean(&under_quarters(FLOOR, ""), [0, 0, 32, 24]), [0.5; 3], 0.02, "the floor");
}

/// Each of the two quarters that a wall faces gives it a quarter of its radiance. Turned, those are blue and white.
#[test]
fn a_turned_sky_is_sampled_where_it_now_shines() {
    let wall = "#version 3.7; global_settings { assumed_gamma 1 } plane { z, 1 pigment { rgb 0.5 } finish { diffuse 1 } }";
    for strategy in ["", "mis=off"] {
        let picture = under_quarters(wall, &format!("environment-rotation=90 {strategy}"));
        assert_within(mean(&picture, [0, 0, 32, 24]), [0.25, 0.25, 0.5], 0.02, strategy);
    }
}

#[test]
fn the_picture_stands_upright_and_reads_from_left_to_right_in_any_axes() {
    for camera in ["", "right -1.33 * x", "sky z up z right -1.33 * x direction y look_at y"] {
        let picture = under_quarters(&format!("camera {{ {camera} }}"), "");
        assert_near(picture.color(4, 4), [0.0, 2.0, 0.0], 1e-3);
        assert_near(picture.color(28, 4), [0.0, 0.0, 2.0], 1e-3);
        assert_near(picture.color(28, 20), [0.0; 3], 1e-3);
        // A quarter turn moves the sky to the right.
        let turned = under_quarters(&format!("camera {{ {camera} }}"), "environment-rotation=90");
        assert_near(turned.color(28, 4), [0.0, 2.0, 0.0], 1e-3);
    }
}

/// The standard overcast sky gives a floor 7/9 of the zenith's radiance, which is 1.2.
#[test]
fn our_own_skies_give_the_light_of_their_formulas() {
    for (sky, light) in [("white", 1.0), ("overcast", 1.2 * 7.0 / 9.0)] {
        let picture = render(FLOOR, &format!("environment={sky} samples=32"));
        assert_within(mean(&picture, [0, 0, 32, 24]), [0.5 * light; 3], 0.01, sky);
    }
    assert_eq!(render("sky_sphere { pigment { rgb 1 } }", "environment=none").color(3, 3), [0.0; 3]);
}

#[test]
fn a_missing_file_and_an_unknown_sky_are_named() {
    let error = Project::new("scene.pov", FLOOR).render(&settings("environment=park.hdr")).unwrap_err();
    assert!(error.to_string().contains("cannot find the file `park.hdr`"));
    assert!(settings("").set("environment", "park").unwrap_err().contains("overcast"));
}

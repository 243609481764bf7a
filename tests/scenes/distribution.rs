//! Motion blur, glossy reflection, and shadows of many lights.

use chalklight::Project;

use crate::support::{Folder, assert_within, mean, messages, render, settings};

/// A white bar, 1 wide, that moves by 4 for each unit of the clock. A pixel is 1/4 wide.
const BAR: &str = "
    #version 3.7; global_settings { assumed_gamma 1 }
    camera { orthographic location <4, 0, -5> right 8 * x up y }
    #if (clock > 0.5) sphere { -9 * z, 1 } light_source { 0, 1 } #end
    box { -y, <1, 1, 1> translate 4 * clock * x pigment { rgb 1 } finish { ambient 0 diffuse 0 emission 1 } }";

#[test]
fn a_moving_bar_is_as_bright_as_the_share_of_the_time_that_it_is_there() {
    for method in ["whitted", "path"] {
        let picture = render(BAR, &format!("size=32x4 shutter=1 samples=256 method={method}"));
        assert_within(mean(&picture, [4, 0, 16, 4]), [0.25; 3], 0.01, "passed by all of it");
        assert_within(mean(&picture, [0, 0, 4, 4]), [0.125; 3], 0.03, "left at the start");
        assert_eq!(mean(&picture, [20, 0, 32, 4]), [0.0; 3]);
    }
    let later = render(BAR, "size=32x4 clock=0.5 shutter=0.5");
    assert_eq!(mean(&later, [0, 0, 8, 4]), [0.0; 3]);
    assert_within(mean(&later, [12, 0, 16, 4]), [0.5; 3], 0.02, "from the picture's clock on");
}

#[test]
fn a_blurred_pixel_is_explained_by_the_scene_of_each_moment() {
    let told = Project::new("bar.pov", BAR).explain(&settings("size=32x4 shutter=1"), 16, 2).unwrap();
    assert!(told.contains("\"box\"") && !told.contains("\"sphere\""), "{told}");
}

#[test]
fn a_shutter_on_a_still_scene_gets_a_note() {
    assert!(messages(&render("#version 3.7; sphere { z, 1 }", "shutter=1")).contains("does not use `clock`"));
}

#[test]
fn a_glossy_mirror_spreads_rays_by_beckmann_s_distribution() {
    // The disc fills 45° around the mirrored ray, which facets within 22.5° reach: 1 − exp(−tan² 22.5° / m²).
    let scene = "
        #version 3.7; global_settings { assumed_gamma 1 }
        camera { location -0.5 * z angle 0.1 }
        plane { -z, 0 pigment { rgb 0 } finish { reflection 1 } }
        disc { -z, z, 1 pigment { rgb 1 } finish { ambient 0 emission 1 } }";
    let level = |changes| mean(&render(scene, changes), [0, 0, 32, 24]);
    assert_within(level("roughness=0.3"), [1.0; 3], 1e-6, "sharp");
    assert_within(level("glossy roughness=0.3"), [0.85138; 3], 0.01, "glossy");
}

#[test]
fn adaptive_shadow_testing_saves_most_rays_for_under_one_percent_of_error() {
    let hall = include_str!("../../www/examples/many-lamps.pov");
    let folder = Folder::with(&[("hall.pov", hall)]);
    let [(exact, all), (adaptive, fewer)] = ["0", "0.05"].map(|tolerance| {
        folder
            .run(&format!("hall.pov --size 32x24 --aa off --shadow-tolerance {tolerance} --stats s.json"), 0);
        let stats: serde_json::Value = serde_json::from_slice(&folder.read("s.json")).unwrap();
        (render(hall, &format!("shadow-tolerance={tolerance}")), stats["rays"]["shadow"].as_u64().unwrap())
    });
    let pairs = (0..32 * 24).map(|at| [&exact, &adaptive].map(|picture| picture.color(at % 32, at / 32)[1]));
    let (error, light) = pairs.fold((0.0, 0.0), |(error, light), [a, b]| (error + (a - b).abs(), light + a));
    assert!(error < 0.01 * light && 2 * fewer < all, "{} with {fewer} of {all} rays", error / light);
}

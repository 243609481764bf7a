//! Light between surfaces, in scenes whose answers are known in closed form.

use chalklight::Picture;

use crate::support::{assert_within, mean, render};

const START: &str =
    "#version 3.7; global_settings { assumed_gamma 1 } #default { finish { ambient 0 diffuse 1 } }";
/// Looks at the origin of a floor of albedo 0.5, from close by.
const FLOOR: &str = "
    camera { location <0, 0.1, -0.1> look_at 0 angle 0.1 }
    box { <-9, -1, -9>, <9, 0, 9> pigment { rgb 0.5 } }";
const EMISSIVE: &str = "pigment { rgb 1 } finish { diffuse 0 emission 1 }";
const SMALL: &str = "patches=100 photons=40000";

fn picture(scene: &str, changes: &str) -> Picture {
    render(&format!("{START} {scene}"), &format!("size=16x16 {changes}"))
}

fn level(scene: &str, changes: &str) -> [f64; 3] {
    mean(&picture(scene, changes), [0, 0, 16, 16])
}

/// Its walls emit 0.1, and reflect 0.2, 0.5 and 0.8 of the three colours.
fn furnace(shape: &str) -> String {
    format!(
        "camera {{ location 0.2 angle 140 }}
        {shape} pigment {{ rgb <0.2, 0.5, 0.8> }} finish {{ emission <0.5, 0.2, 0.125> }} }}"
    )
}

#[test]
fn a_closed_sphere_has_the_radiance_e_over_one_minus_a() {
    for without in [
        "",
        "light-sampling=off",
        "brdf-sampling=off",
        "brdf-sampling=off hemisphere=cosine",
        "heuristic=balance",
        "mis=off",
        "roulette=off",
        "sequence=random",
    ] {
        let found = level(&furnace("sphere { 0, 1"), &format!("method=path samples=256 {without}"));
        assert_within(found, [0.125, 0.2, 0.5], 0.01, without);
    }
}

#[test]
fn a_closed_box_has_that_radiance_under_every_method() {
    for method in ["path", "photon", "photon final-gather=off", "cache", "radiosity"] {
        let found = level(&furnace("box { -1, 1"), &format!("method={method} {SMALL}"));
        assert_within(found, [0.125, 0.2, 0.5], 0.05, method);
    }
}

#[test]
fn each_bounce_is_one_term_of_the_series() {
    let sphere = furnace("sphere { 0, 1");
    let terms = |powers: &[i32]| {
        [0.2, 0.5, 0.8].map(|a: f64| powers.iter().map(|n| (0..*n).fold(0.1, |term, _| term * a)).sum())
    };
    assert_within(level(&sphere, "method=path bounces=0"), terms(&[0, 1]), 0.01, "direct");
    assert_within(level(&sphere, "method=path bounces=2"), terms(&[0, 1, 2, 3]), 0.01, "two");
    assert_within(level(&sphere, "method=path only-bounce=1"), terms(&[2]), 0.01, "the first alone");
}

#[test]
fn a_light_source_gives_the_same_direct_light_under_every_method() {
    // At the distance 5 the cosine is 0.8, and a fading light keeps 2 / (1 + 25) of its colour.
    for (fading, expected) in [("", 0.4), ("fade_distance 1 fade_power 2", 0.4 / 13.0)] {
        for method in ["whitted", "path", "photon", "cache", "radiosity"] {
            let scene = format!("{FLOOR} light_source {{ <3, 4, 0>, 1 {fading} }}");
            assert_within(level(&scene, &format!("method={method} {SMALL}")), [expected; 3], 1e-3, method);
        }
    }
}

#[test]
fn an_emissive_shape_lights_a_floor_by_its_form_factor() {
    // A disc has r² / (r² + h²), a ball r² / h², and a square of side 2h has 4 · atan(1 / √2) / (√2 π).
    for (shape, form_factor) in [
        ("disc { 2 * y, y, 1", 0.2),
        ("sphere { 2 * y, 1", 0.25),
        ("box { <-1, 1, -1>, <1, 2, 1>", 0.554126),
        ("mesh { triangle { <-1, 1, -1>, <1, 1, -1>, 1 } triangle { <-1, 1, -1>, <-1, 1, 1>, 1 }", 0.554126),
        ("cylinder { 2 * y, 3 * y, 1", 0.2),
        ("sphere { 2 * y, 1 clipped_by { plane { -y, -2 } }", 0.2),
        ("difference { sphere { 2 * y, 1 } box { -2, 2 }", 0.2),
        ("intersection { plane { -y, -2 } cylinder { 0, 3 * y, 1 }", 0.2),
        // An ellipsoid of radius a and half-height b has a² / (a² + h² − b²).
        ("sphere { 0, 1 scale <1, 0.5, 1> translate 2 * y", 1.0 / 4.75),
        ("plane { y, 2", 1.0),
    ] {
        for without in ["", "light-sampling=off", "brdf-sampling=off", "mis=off"] {
            let found = level(
                &format!("{FLOOR} {shape} {EMISSIVE} }}"),
                &format!("method=path samples=512 {without}"),
            );
            assert_within(found, [0.5 * form_factor; 3], 0.01, &format!("{shape} {without}"));
        }
    }
}

#[test]
fn every_model_converges_to_the_same_light_with_or_without_each_technique() {
    let scene = format!("{FLOOR} sphere {{ <0, 3, 3>, 2 {EMISSIVE} }}");
    for model in ["phong", "blinn-phong", "cook-torrance", "ggx", "ward", "oren-nayar"] {
        let changes =
            format!("method=path samples=512 model={model} specular=0.6 diffuse=0.3 f0=0.8 roughness=0.3");
        let sampled = level(&scene, &format!("{changes} mis=off"));
        for without in ["", "light-sampling=off", "brdf-sampling=off"] {
            assert_within(level(&scene, &format!("{changes} {without}")), sampled, 0.01, model);
        }
    }
}

#[test]
fn glass_neither_makes_nor_loses_light() {
    let scene = "
        camera { location -3 * z angle 35 } background { rgb 1 }
        sphere { 0, 1 pigment { rgbt 1 } finish { reflection { 0, 1 fresnel } conserve_energy } interior { ior 1.5 } }";
    assert_within(level(scene, "method=path"), [1.0; 3], 0.005, "in even light");
}

#[test]
fn error_falls_as_one_over_the_root_of_random_samples_and_faster_with_sobol() {
    let scene = format!("{FLOOR} disc {{ 2 * y, y, 1 {EMISSIVE} }}");
    let gain = |sequence: &str| {
        let [few, many] = [16, 1024].map(|samples| {
            let picture = picture(&scene, &format!("method=path sequence={sequence} samples={samples}"));
            let errors = (0..256).map(|at| picture.color(at % 16, at / 16)[0] - 0.1);
            errors.map(|error| error * error).sum::<f32>().sqrt()
        });
        few / many
    };
    // 64 times the samples give an eighth of the error.
    let (random, sobol) = (gain("random"), gain("sobol"));
    assert!((6.8..9.4).contains(&random) && sobol > 16.0, "{random}, {sobol}");
}

#[test]
fn rendering_stops_at_the_target_error() {
    // Each sample is 0.5 with the chance 0.2, so n of them have the relative error 2 / √n: 5% for 1600.
    let scene = format!("{FLOOR} disc {{ 2 * y, y, 1 {EMISSIVE} }}");
    let picture = picture(&scene, "method=path sequence=random light-sampling=off target-error=5");
    let errors = (0..256).map(|at| picture.color(at % 16, at / 16)[0] / 0.1 - 1.0);
    let error = (errors.map(|error| error * error).sum::<f32>() / 256.0).sqrt();
    assert!((0.04..0.06).contains(&error), "{error}");
}

#[test]
fn photons_carry_the_light_of_a_light_s_mirror_image() {
    // The light's image is at <3, 4, 0>. The light itself is at the distance √17.
    let scene = "
        camera { location <0, 1, -0.1> look_at 0 angle 20 }
        disc { 0, y, 0.5 pigment { rgb 0.5 } }
        light_source { <1, 4, 0>, 1 }
        box { <2, 2, -1>, <2.1, 3.5, 1> pigment { rgb 0 } finish { reflection 1 } photons { target reflection on } }";
    let expected = [0.5 * (0.8 + 4.0 / 17f64.sqrt()); 3];
    for method in ["path", "photon", "cache", "radiosity patches=20"] {
        assert_within(level(scene, &format!("method={method} samples=4")), expected, 0.02, method);
    }
    assert_within(level(scene, "method=path caustics=off"), [2.0 / 17f64.sqrt(); 3], 0.01, "switched off");
    let written = format!("global_settings {{ photons {{ count 100000 }} }} {scene}");
    assert_within(level(&written, ""), expected, 0.02, "as a block");
}

#[test]
fn a_radiosity_block_gathers_the_light_of_emissive_surfaces() {
    let scene = format!(
        "global_settings {{ radiosity {{ count 400 brightness 2 }} }} {FLOOR} disc {{ 2 * y, y, 1 {EMISSIVE} }}"
    );
    assert_within(level(&scene, ""), [0.2; 3], 0.03, "twice the form factor");
}

const GLOBAL: [&str; 4] = ["path", "photon", "cache", "radiosity"];

fn assert_each_method(scene: &str, expected: f64, share: f64) {
    for method in GLOBAL {
        assert_within(
            level(scene, &format!("method={method} patches=100")),
            [expected; 3],
            share,
            &format!("{method}: {scene}"),
        );
    }
}

#[test]
fn any_emissive_shape_lights_the_floor_under_every_method() {
    assert_each_method(
        &format!("{FLOOR} sphere {{ 2 * y, 1 clipped_by {{ plane {{ -y, -2 }} }} {EMISSIVE} }}"),
        0.1,
        0.02,
    );
    // Half of it is black.
    let checked = "pigment { checker rgb 0, rgb 1 scale 9 } finish { diffuse 0 emission 1 }";
    assert_each_method(&format!("{FLOOR} sphere {{ 2 * y, 1 {checked} }}"), 0.0625, 0.02);
}

#[test]
fn photons_leave_a_curved_shape_as_they_do_a_flat_one() {
    for shape in ["sphere { 0, 1", "cylinder { -y, y, 1", "difference { box { -2, 2 } sphere { 0, 1 }"] {
        let found = level(&furnace(shape), "method=photon final-gather=off");
        assert_within(found, [0.125, 0.2, 0.5], 0.05, shape);
    }
}

#[test]
fn glass_around_a_light_adds_none() {
    let scene = format!(
        "{FLOOR} sphere {{ 2 * y, 0.5 {EMISSIVE} }} sphere {{ 2 * y, 1 pigment {{ rgbt 1 }} interior {{ ior 1.5 }} }}"
    );
    assert_within(level(&scene, "method=path samples=1024"), [0.5 / 16.0; 3], 0.02, "path");
}

#[test]
fn a_translucent_sheet_is_lit_from_behind() {
    let sheet = "camera { location <0, 0.1, -0.1> look_at 0 angle 0.1 } plane { y, 0 pigment { rgb 1 } finish { diffuse 0, 0.8 } }";
    assert_each_method(&format!("{sheet} sphere {{ -2 * y, 1 {EMISSIVE} }}"), 0.2, 0.02);
}

#[test]
fn the_sun_lights_a_floor_through_a_window() {
    let sun = "light_source { 50 * y, 1 parallel point_at 0 }";
    let window = |texture: &str| format!("{FLOOR} {sun} box {{ <-1, 9, -1>, <1, 9.1, 1> {texture} }}");
    // With its reflections back and forth, a pane passes (1 − F) / (1 + F).
    assert_each_method(&window("finish { model dielectric }"), 0.5 * 0.96 / 1.04, 0.03);
    assert_each_method(&window("pigment { rgbf <0.8, 0.8, 0.8, 1> }"), 0.5 * 0.64, 0.01);
    let unbiased = level(&window("finish { model dielectric }"), "method=path caustics=off");
    assert!(unbiased[0] < 1e-3, "{unbiased:?}");
}

#[test]
fn a_glass_ball_casts_a_shadow_but_under_whitted_s_method() {
    let scene = format!(
        "{FLOOR} light_source {{ <0.9, 50, 0>, 1 }} sphere {{ <0.9, 1.5, 0>, 1 pigment {{ rgbt 1 }} interior {{ ior 1.5 }} }}"
    );
    assert_within(level(&scene, ""), [0.5; 3], 0.001, "whitted");
    for method in GLOBAL {
        assert!(level(&scene, &format!("method={method} {SMALL}"))[0] < 0.15, "{method}");
    }
}

#[test]
fn an_area_light_is_found_alike_by_light_samples_and_by_rays_also_in_a_mirror() {
    // A square of side 2 at the height 1 gives the mean of 2 / (1 + d²) · cos θ over its points.
    let light = "light_source { y, 1 area_light 2 * x, 2 * z, 2, 2 fade_distance 1 fade_power 2 looks_like { sphere { 0, 0.3 pigment { rgb 9 } finish { emission 1 } } } }";
    let at = |step: u32| (f64::from(step) + 0.5) / 100.0;
    let squares =
        (0..10_000).map(|cell| 1.0 + at(cell % 100) * at(cell % 100) + at(cell / 100) * at(cell / 100));
    let expected = 0.5 * squares.map(|square| 2.0 / (1.0 + square) / square.sqrt()).sum::<f64>() / 10_000.0;
    for without in ["", "light-sampling=off", "mis=off"] {
        let found = level(&format!("{FLOOR} {light}"), &format!("method=path samples=256 {without}"));
        assert_within(found, [expected; 3], 0.01, without);
    }
    let mirrored =
        format!("{FLOOR} {light} box {{ <1.5, 0, -3>, <1.6, 2, 3> finish {{ diffuse 0 reflection 1 }} }}");
    let image = light.replace("{ y, 1", "{ <3, 1, 0>, 1");
    let twice = level(&format!("{FLOOR} {light} {image}"), "method=path samples=256");
    assert_within(level(&mirrored, "method=path samples=1024"), twice, 0.01, "mirrored");
}

#[test]
fn a_small_sun_in_the_sky_gives_little_noise() {
    // A sun of radiance L within the angle a, at θ from the zenith, gives L · sin²a · cos θ. Here sin a is 0.01.
    let sky = "sky_sphere { pigment { function { select(0.6 * x + 0.8 * y - sqrt(1 - 0.0001), 0, 0.9) }
        color_map { [0.5 rgb 0.1] [0.5 rgb 10000] } } }";
    let (scene, expected) = (format!("{FLOOR} {sky}"), 0.5 * (0.8 + 0.1));
    let picture = picture(&scene, "method=path samples=64");
    let errors = (0..256).map(|at| f64::from(picture.color(at % 16, at / 16)[0]) / expected - 1.0);
    let noise = (errors.map(|error| error * error).sum::<f64>() / 256.0).sqrt();
    assert!(noise < 0.05, "{noise}");
    assert_each_method(&scene, expected, 0.01);
}

#[test]
fn no_surface_passes_on_more_than_it_receives_wherever_it_is_seen() {
    let scene = "camera { location -3 * z angle 20 } background { rgb 1 } sphere { 0, 1 pigment { rgb 1 } finish { reflection 0.5 } }";
    assert_within(level(scene, "method=path"), [1.0; 3], 0.01, "diffuse 1 and reflection 0.5");
}

#[test]
fn the_global_methods_agree_on_a_diffuse_scene_under_the_sky() {
    let scene = "camera { location <0, 1.5, -3> look_at <0, 0.3, 0> angle 30 } background { rgb <0.6, 0.8, 1> }
        light_source { <-3, 4, -1>, 0.5 }
        box { <-2, -1, -2>, <2, 0, 1> pigment { rgb 0.7 } } box { <-2, 0, 1>, <2, 2, 2> pigment { rgb <0.8, 0.3, 0.3> } }";
    let traced = level(scene, "method=path samples=256");
    for method in &GLOBAL[1..] {
        assert_within(level(scene, &format!("method={method} patches=400")), traced, 0.02, method);
    }
}

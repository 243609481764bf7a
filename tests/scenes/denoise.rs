//! The denoiser.

use chalklight::{Picture, Project};

use crate::support::*;

fn cornell() -> Project {
    let mut project = Project::new("cornell.pov", include_str!("../../www/examples/cornell.pov"));
    project.add_file("cornell.inc", include_str!("../../www/examples/cornell.inc"));
    project
}

/// The root mean square of the differences in light, below the top quarter. That holds the light's rim, whose
/// antialiasing the denoiser leaves alone.
fn error(picture: &Picture, reference: &Picture) -> f64 {
    let [width, height] = picture.size();
    let pixels = (height / 4..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let pairs = pixels.flat_map(|(x, y)| picture.color(x, y).into_iter().zip(reference.color(x, y)));
    let sum: f32 = pairs.map(|(own, other)| (own - other).powi(2)).sum();
    f64::from(sum / (3 * width * (height - height / 4)) as f32).sqrt()
}

#[test]
fn it_halves_the_cornell_boxs_error_at_16_samples_and_keeps_its_light() {
    let render =
        |changes: &str| cornell().render(&settings(&format!("method=path size=128x128 {changes}"))).unwrap();
    let [converged, noisy, denoised] = ["samples=256 seed=1", "samples=16", "samples=16 denoise"].map(render);
    let [before, after] = [&noisy, &denoised].map(|picture| error(picture, &converged));
    assert!(after < 0.5 * before, "from {before} to {after}");
    assert_within(mean(&denoised, [0, 32, 128, 128]), mean(&converged, [0, 32, 128, 128]), 0.02, "the room");
    assert!(messages(&denoised).contains("denoised") && !messages(&noisy).contains("denoised"));
}

#[test]
fn a_texture_under_even_light_stays_sharp() {
    let scene = "#version 3.7; global_settings { assumed_gamma 1 } camera { orthographic location -z right 8 * x up 6 * y }
        plane { z, 0.5 pigment { checker rgb 0.2, rgb 0.8 } finish { diffuse 1 } }";
    let picture = render(scene, "environment=white samples=16 denoise");
    let mut sides = [picture.color(15, 10)[0], picture.color(16, 10)[0]];
    sides.sort_by(f32::total_cmp);
    assert_near([sides[0], sides[1], 0.0], [0.2, 0.8, 0.0], 0.03);
}

#[test]
fn the_explanation_has_the_samples_mean_and_the_denoised_value() {
    let [plain, smoothed] = ["", "denoise"].map(|more| settings(&format!("method=path samples=8 {more}")));
    let explanation: serde_json::Value =
        serde_json::from_str(&cornell().explain(&smoothed, 9, 12).unwrap()).unwrap();
    let color = |value: &serde_json::Value| serde_json::from_value::<[f64; 3]>(value.clone()).unwrap();
    let [plain, smoothed] = [plain, smoothed].map(|settings| cornell().render(&settings).unwrap());
    assert_near(plain.color(9, 12), color(&explanation["color"]), 1e-5);
    assert_near(smoothed.color(9, 12), color(&explanation["display"]["denoised"]), 1e-5);
    assert_eq!(explanation["display"]["bytes"], serde_json::json!(smoothed.pixel(9, 12)));
    assert_ne!(plain.color(9, 12), smoothed.color(9, 12));
}

#[test]
fn an_exr_file_says_that_it_is_denoised_and_a_picture_that_is_not_says_so() {
    let folder = Folder::with(&[("a.pov", "sphere { 3 * z, 1 pigment { rgb 1 } }")]);
    let says_so = |call: &str| {
        folder.run(&format!("a.pov --size 16x12 --environment white -o a.exr {call}"), 0);
        folder.read("a.exr").windows(8).any(|bytes| bytes == b"Denoised")
    };
    assert_eq!(
        ["--samples 4 --denoise", "--samples 4", "--samples 1 --denoise"].map(says_so),
        [true, false, false]
    );
    assert!(messages(&render("", "denoise")).contains("is not denoised"));
}

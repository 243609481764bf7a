//! `chalklight diagnose`, on pictures from a ray tracer that is not ours.

use serde_json::Value;

use crate::student::{BALLS, LAMP, Tracer};
use crate::support::{Folder, as_saved, command, mutants};

const SIZE: [u32; 2] = [160, 120];

fn folder() -> Folder {
    Folder::with(&[("balls.pov", BALLS), ("lamp.pov", LAMP)])
}

#[track_caller]
fn diagnosis(folder: &Folder, call: &str) -> Value {
    let words: Vec<_> = ["diagnose", "--json"].into_iter().chain(call.split(' ')).collect();
    let output = command(folder.path(), &words);
    assert!(output.status.success(), "{call}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn names(report: &Value) -> String {
    let mut names: Vec<_> =
        report["causes"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect();
    names.sort();
    names.join(" ")
}

fn with_bugs(bugs: &str, samples: u32) -> Value {
    let folder = folder();
    folder.write("mine.ppm", Tracer::new(bugs).text_ppm(SIZE, samples));
    diagnosis(
        &folder,
        if bugs.contains("path") { "lamp.pov mine.ppm --method path" } else { "balls.pov mine.ppm" },
    )
}

/// Each case is the bugs, the samples in a pixel, the names of the causes, and words that the answer has.
fn assert_found(cases: &[(&str, u32, &str, &str)]) {
    let misses = cases.iter().filter_map(|(bugs, samples, expected, words)| {
        let report = with_bugs(bugs, *samples);
        (names(&report) != *expected || !report.to_string().contains(words))
            .then(|| format!("{bugs}: {report}\n\n"))
    });
    let misses: String = misses.collect();
    assert!(misses.is_empty(), "{misses}");
}

#[test]
fn a_correct_picture_matches_however_it_was_sampled() {
    assert_found(&[
        ("", 1, "", "matches"),
        ("", 2, "", ""),
        ("", 16, "", ""),
        ("path", 4, "", ""),
        ("path brute-force", 32, "", ""),
    ]);
}

#[test]
fn mistakes_in_writing_pixels_are_named() {
    assert_found(&[
        ("linear", 1, "gamma", "missing"),
        ("gamma-twice", 4, "gamma", "once too often"),
        ("sqrt", 1, "gamma", "square root"),
        ("over-pi", 1, "scale", "by 1/π"),
        ("bgr", 4, "swapped-channels", "blue, green, red"),
        ("no-clamp", 1, "overflow", ""),
    ]);
}

#[test]
fn mistakes_of_the_camera_are_named() {
    assert_found(&[
        ("mirrored", 1, "flipped-x", ""),
        ("bottom-up", 4, "flipped-y", ""),
        ("vertical-fov", 1, "field-of-view", "used as the vertical"),
        // 2 atan(0.87 tan 30°)
        ("zoomed", 4, "field-of-view", "sees 53."),
        ("square", 1, "aspect", "1.00 times"),
        ("corner", 1, "half-pixel", "left of and above"),
        ("corner", 16, "half-pixel", ""),
    ]);
}

#[test]
fn mistakes_in_shading_are_named() {
    assert_found(&[
        ("no-epsilon", 1, "acne", ""),
        ("no-epsilon", 4, "acne", ""),
        ("no-shadow-rays", 1, "no-shadows", ""),
        ("long-normals", 1, "unnormalized", ""),
        ("no-max", 1, "unclamped", ""),
        ("upside-down-ior", 1, "inverted-ior", ""),
        ("shallow", 1, "depth", "after 2 levels"),
        ("no-ambient", 1, "missing-term", "ambient"),
        ("one-light", 4, "missing-light", "Light 2"),
        ("phong", 1, "phong-for-blinn", ""),
    ]);
}

#[test]
fn two_causes_at_once_are_both_named() {
    assert_found(&[
        ("linear mirrored", 1, "flipped-x gamma", ""),
        ("linear over-pi", 1, "gamma scale", "1/π"),
        ("bottom-up vertical-fov", 1, "field-of-view flipped-y", ""),
        ("no-epsilon linear", 1, "acne gamma", ""),
        ("over-pi zoomed", 1, "field-of-view scale", ""),
        ("phong bgr", 4, "phong-for-blinn swapped-channels", ""),
        ("corner no-shadow-rays", 1, "half-pixel no-shadows", ""),
    ]);
}

#[test]
fn a_path_tracers_bias_is_told_from_its_noise() {
    assert_found(&[
        // No ray sees the lamp directly, so all the light in the picture is doubled.
        ("path always-emit", 32, "scale", "counted twice"),
        ("path no-cosine", 16, "missing-cosine", ""),
        ("path brute-force cosine-rays-uniform-pdf", 128, "wrong-pdf", "divided by 1/2π"),
        ("path linear", 8, "gamma", "missing"),
    ]);
}

#[test]
fn a_path_traced_picture_is_recognised_without_a_flag() {
    let folder = folder();
    folder.write("mine.ppm", Tracer::new("path").text_ppm([64, 48], 8));
    let report = diagnosis(&folder, "lamp.pov mine.ppm");
    assert_eq!((names(&report).as_str(), &report["reference"]["method"]), ("", &"path".into()));
}

#[test]
fn an_unknown_bug_is_placed_and_not_guessed() {
    let report = with_bugs("wrong-colour", 1);
    assert_eq!(names(&report), "unexplained");
    let first = &report["causes"][0]["objects"][0];
    assert_eq!((&first["source"]["line"], &first["term"]), (&8.into(), &"diffuse light".into()), "{first}");
    assert_eq!(names(&with_bugs("wrong-colour linear", 1)), "gamma unexplained");
}

#[test]
fn every_format_gives_the_same_answer() {
    let (folder, [width, height]) = (folder(), SIZE);
    let picture = image::RgbImage::from_raw(width, height, Tracer::new("").bytes(SIZE, 4)).unwrap();
    let mut files = vec!["a.png", "a.ppm", "a.bmp", "a.tga", "a.jpg"];
    files.iter().for_each(|name| picture.save(folder.path().join(name)).unwrap());
    let light: Vec<f32> =
        Tracer::new("").render(SIZE, 1).iter().flat_map(|it| it.as_vec3().to_array()).collect();
    let rows = light.chunks(3 * width as usize).rev().flatten().flat_map(|value| value.to_le_bytes());
    folder.write("a.pfm", format!("PF\n{width} {height}\n-1.0\n").bytes().chain(rows).collect::<Vec<_>>());
    image::Rgb32FImage::from_raw(width, height, light).unwrap().save(folder.path().join("a.hdr")).unwrap();
    files.extend(["a.pfm", "a.hdr"]);
    for name in files {
        let report = diagnosis(&folder, &format!("balls.pov {name}"));
        assert_eq!(names(&report), "", "{name}: {report}");
    }
}

#[test]
fn a_text_ppm_is_read_however_it_was_saved() {
    let folder = folder();
    for saved in
        as_saved(&Tracer::new("").text_ppm([40, 30], 1)).iter().filter(|saved| !saved.contains(&0xa0))
    {
        folder.write("mine.ppm", saved);
        assert_eq!(names(&diagnosis(&folder, "balls.pov mine.ppm")), "");
    }
    folder.write("mine.ppm", "P3\n1 1\n255\n300 -4 0\n");
    assert!(folder.run("diagnose balls.pov mine.ppm", 1).contains("clamp your colours"));
}

#[test]
fn a_damaged_or_tiny_picture_gets_an_answer_or_an_error() {
    let folder = folder();
    let whole = [Tracer::new("").text_ppm([1, 1], 1), Tracer::new("").text_ppm([3, 2], 1)];
    for bytes in whole.iter().flat_map(|text| mutants(text.as_bytes(), 5).chain([text.clone().into_bytes()]))
    {
        folder.write("mine.ppm", &bytes);
        let status = command(folder.path(), &["diagnose", "balls.pov", "mine.ppm"]).status;
        assert!(matches!(status.code(), Some(0 | 1)), "{bytes:?}");
    }
}

#[test]
fn alpha_0_is_told_of_and_the_colours_are_still_compared() {
    let (folder, [width, height]) = (folder(), SIZE);
    let clear = Tracer::new("").bytes(SIZE, 1).chunks(3).flat_map(|it| [it[0], it[1], it[2], 0]).collect();
    image::RgbaImage::from_raw(width, height, clear).unwrap().save(folder.path().join("a.png")).unwrap();
    let report = diagnosis(&folder, "balls.pov a.png");
    assert!(
        names(&report).is_empty() && report["notes"][0].as_str().unwrap().contains("alpha 0"),
        "{report}"
    );
}

#[test]
fn the_answer_in_words_has_flags_a_lesson_and_three_pictures() {
    let folder = folder();
    folder.write("mine.ppm", Tracer::new("mirrored bgr").text_ppm(SIZE, 1));
    let output = command(folder.path(), &["diagnose", "balls.pov", "mine.ppm", "-o", "three.png"]);
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(said.contains("--flipped-x=on") && said.contains("#example=16-cameras"), "{said}");
    // The red ball, which is blue and on the right in their picture.
    let [theirs, ours, mistaken] =
        [0, 160, 320].map(|left| folder.image("three.png").get_pixel(left + 125, 62).0);
    assert!(
        (0..3).all(|channel| theirs[channel].abs_diff(mistaken[channel]) < 6)
            && ours[2].abs_diff(theirs[2]) > 30
    );
}

#[test]
fn every_lesson_that_is_linked_exists() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let source = std::fs::read_to_string(root.join("src/diagnose/wording.rs")).unwrap();
    let lessons: Vec<_> = source
        .split('"')
        .filter(|text| {
            text.get(..3).is_some_and(|start| start.ends_with('-') && start[..2].parse::<u8>().is_ok())
        })
        .collect();
    assert!(lessons.len() > 10);
    lessons.iter().for_each(|name| assert!(root.join(format!("www/lessons/{name}.pov")).exists(), "{name}"));
}

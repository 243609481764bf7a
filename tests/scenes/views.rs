//! Projections, stereo, depth, lines and the rasteriser.

use std::f64::consts::{PI, TAU};

use chalklight::Picture;

use crate::support::{assert_near, messages, render};

/// Inside a sphere around the camera, the normal is the ray's direction turned back.
fn direction(picture: &Picture, x: u32, y: u32) -> [f32; 3] {
    picture.color(x, y).map(|level| 1.0 - 2.0 * level)
}

/// `expected` takes a pixel's centre, from −1 to 1 rightwards and upwards.
fn check_projection(camera: &str, changes: &str, expected: impl Fn(f64, f64) -> Option<[f64; 3]>) {
    let picture =
        render(&format!("camera {{ {camera} }} sphere {{ 0, 9 }}"), &format!("view=normals {changes}"));
    let [width, height] = picture.size();
    for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
        let place = |pixel: u32, side: u32| (2.0 * f64::from(pixel) + 1.0) / f64::from(side) - 1.0;
        match expected(place(x, width), -place(y, height)) {
            Some(expected) => assert_near(direction(&picture, x, y), expected, 1e-5),
            None => assert_eq!(picture.color(x, y), [0.0; 3]),
        }
    }
}

fn off_axis(a: f64, b: f64, angle_at: impl Fn(f64) -> f64) -> Option<[f64; 3]> {
    let radius = a.hypot(b);
    let (sine, cosine) = angle_at(radius).sin_cos();
    (radius <= 1.0).then_some([sine * a / radius, sine * b / radius, cosine])
}

#[test]
fn an_angular_fisheye_spaces_angles_evenly() {
    check_projection("", "size=20x20 projection=fisheye", |a, b| off_axis(a, b, |radius| radius * PI / 2.0));
    check_projection("", "size=40x20 projection=fisheye field=360", |a, b| {
        off_axis(2.0 * a, b, |radius| radius * PI)
    });
}

#[test]
fn a_hemispherical_fisheye_spaces_sines_evenly() {
    check_projection("", "size=20x20 projection=hemispherical", |a, b| off_axis(a, b, f64::asin));
}

#[test]
fn a_spherical_panorama_is_longitude_by_latitude_even_from_a_tilted_camera() {
    for camera in ["", "look_at <0, -1, 2>"] {
        check_projection(camera, "size=40x20 projection=spherical", |a, b| {
            let (longitude, latitude) = (a * PI, b * PI / 2.0);
            Some([longitude.sin() * latitude.cos(), latitude.sin(), longitude.cos() * latitude.cos()])
        });
    }
}

#[test]
fn a_cylindrical_panorama_has_square_pixels_at_the_horizon() {
    check_projection("", "size=40x10 projection=cylindrical", |a, b| {
        let height = b * TAU / 8.0;
        Some([(a * PI).sin(), height, (a * PI).cos()].map(|part| part / height.hypot(1.0)))
    });
}

#[test]
fn an_orthographic_view_keeps_the_size_of_what_the_camera_looks_at() {
    check_projection("right x up y look_at 4 * z", "size=20x20 projection=orthographic", |a, b| {
        let [x, y] = [a, b].map(|place| 2.0 * place / 9.0);
        Some([x, y, (1.0 - x * x - y * y).sqrt()])
    });
}

#[test]
fn depth_is_the_distance_from_the_eye() {
    let picture = render(
        "camera { right x up y } plane { z, 5 } sphere { 3 * z, 0.5 }",
        "size=21x21 view=depth near=2 far=7",
    );
    assert_near(picture.color(10, 10), [2.5; 3], 1e-6);
    assert_near(picture.color(0, 10), [5.0 * (10.0f64 / 21.0).hypot(1.0); 3], 1e-6);
    assert_eq!(picture.pixel(10, 10)[0], (255.0f64 * (7.0 - 2.5) / (7.0 - 2.0)).round() as u8);
}

/// The mean column of one channel's light.
fn centroid(picture: &Picture, columns: std::ops::Range<u32>, channel: usize) -> f64 {
    let pixels = columns.flat_map(|x| (0..picture.size()[1]).map(move |y| (x, y)));
    let levels: Vec<_> =
        pixels.map(|(x, y)| (f64::from(x) + 0.5, f64::from(picture.color(x, y)[channel]))).collect();
    levels.iter().map(|(x, level)| x * level).sum::<f64>()
        / levels.iter().map(|(_, level)| level).sum::<f64>()
}

/// Eyes E apart that converge at C see a point at depth D a share E · (1/D − 1/C) of the picture apart.
#[test]
fn two_eyes_see_a_point_apart_by_its_parallax() {
    for depth in [2.0, 4.0, 8.0] {
        let scene = format!(
            "camera {{ right x up y }} disc {{ {depth} * z, z, {depth} / 10 pigment {{ rgb 1 }} finish {{ ambient 1 }} }}"
        );
        let (eyes, parallax) = ("aa=16 eye-distance=0.4 convergence=4", 100.0 * 0.4 * (1.0 / depth - 0.25));
        let pair = render(&scene, &format!("size=200x60 stereo=side-by-side {eyes}"));
        assert!((centroid(&pair, 0..100, 0) + 100.0 - centroid(&pair, 100..200, 0) - parallax).abs() < 0.1);
        for glasses in ["red-green", "red-cyan"] {
            let both = render(&scene, &format!("size=100x60 stereo={glasses} {eyes}"));
            assert!((centroid(&both, 0..100, 0) - centroid(&both, 0..100, 1) - parallax).abs() < 0.1);
        }
    }
}

#[test]
fn a_stereogram_gives_its_depth_back_from_its_dots_alone() {
    let scene = "camera { orthographic right 4 * x up y } plane { z, 10 } box { <-3, 0, 4>, <3, 1, 5> }";
    let dots = render(scene, "size=400x20 stereo=random-dot near=2 far=10");
    let nearness = |row: u32| {
        let matches =
            |gap: &u32| (100..300).filter(|x| dots.pixel(*x, row) == dots.pixel(x + gap, row)).count();
        // The inverse of s = E · (1 − μz) / (2 − μz), for E = 100 and μ = 1/3.
        let gap = f64::from((30..60).max_by_key(matches).unwrap());
        3.0 * (100.0 - 2.0 * gap) / (100.0 - gap)
    };
    for row in 0..20 {
        assert!(
            (nearness(row) - if row < 10 { 0.75 } else { 0.0 }).abs() < 0.05,
            "row {row}: {}",
            nearness(row)
        );
    }
}

#[test]
fn a_drawing_has_ink_on_silhouettes_and_creases_only() {
    let scene = "camera { orthographic location -9 * z right 4 * x up 4 * y } box { -1, 1 rotate 45 * y }";
    let drawing = render(scene, "size=200x200 view=lines");
    let inked: Vec<f64> =
        (0..200).filter(|x| drawing.pixel(*x, 100)[0] < 200).map(|x| f64::from(x) + 0.5).collect();
    let edges = [-1.0, 0.0, 1.0].map(|side| 100.0 + side * 50.0 * 2f64.sqrt());
    assert!(edges.iter().all(|edge| inked.iter().any(|x| (x - edge).abs() < 1.5)), "{inked:?}");
    assert!(inked.iter().all(|x| edges.iter().any(|edge| (x - edge).abs() < 3.0)), "{inked:?}");
}

const SOLIDS: &str = "
    camera { location <1, 3, -7> look_at 0.5 * y angle 50 }
    light_source { <-5, 8, -6>, 1 }
    #default { finish { phong 0.5 } }
    plane { y, 0 pigment { rgb 0.6 } }
    sphere { <-1.5, 1, 0>, 1 pigment { rgb x } }
    box { 0, 1.2 rotate 30 * y pigment { rgb y } }
    cone { <2, 0, 1>, 0.8, <2, 2, 1>, 0.1 pigment { rgb z } }
    cylinder { <-1, 0.3, -2>, <1, 0.3, -2.5>, 0.3 pigment { rgb 1 } }
    triangle { <-3, 0, 2>, <0, 0, 3>, <-1, 3, -20> pigment { rgb <1, 1, 0> } }";

#[test]
fn the_rasteriser_agrees_with_the_tracer_without_shadows_and_mirrors() {
    let traced = render(SOLIDS, "size=120x90 quality=3");
    let differing = |changes: &str| {
        let drawn = render(SOLIDS, &format!("size=120x90 method=zbuffer {changes}"));
        traced.rgba().iter().zip(drawn.rgba()).filter(|(a, b)| a.abs_diff(**b) > 3).count()
    };
    assert!(differing("facets=256") < 30, "{}", differing("facets=256"));
    assert!(differing("facets=8 shading=flat") > 500);
}

#[test]
fn the_rasteriser_names_what_it_cannot_draw() {
    let said = messages(&render("sphere { 5 * z, 1 }\ntorus { 1, 0.2 translate 5 * z }", "method=zbuffer"));
    assert!(said.contains("scene.pov:2:1: warning: the rasteriser cannot draw this torus"), "{said}");
}

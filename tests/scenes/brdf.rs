//! A `.brdf` file as a material.

use std::f64::consts::PI;

use chalklight::{Message, Picture, Project};

use crate::support::*;

const BALL: &str = "#version 3.7; global_settings { assumed_gamma 1 }
    camera { location -4 * z look_at 0 angle 40 }
    light_source { <-30, 40, -50>, rgb <1, 0.8, 0.6> } light_source { <50, 10, 30>, rgb 0.5 }";
/// The middle pixel of an odd size sees the origin, where cos θ is 0.8.
const WALL: &str = "#version 3.7; global_settings { assumed_gamma 1 }
    camera { location -4 * z look_at 0 } light_source { <0, 3, -4>, rgb <1, 0.5, 0.25> }
    box { <-9, -9, 0>, 9 pigment { rgb <0.2, 0.4, 0.6> } finish { ambient 0 FINISH } }";

pub fn shader(parameters: &str, body: &str) -> String {
    format!(
        "analytic\n::begin parameters\n{parameters}\n::end parameters\n::begin shader\nvec3 BRDF(vec3 L, vec3 V, vec3 N, vec3 X, vec3 Y) {{\n{body}\n}}\n::end shader\n"
    )
}

fn with_file(scene: &str, file: impl AsRef<[u8]>, changes: &str) -> Result<Picture, Message> {
    let mut project = Project::new("scene.pov", scene);
    project.add_file("my.brdf", file);
    project.render(&settings(changes))
}

fn on_wall(finish: &str, file: impl AsRef<[u8]>, changes: &str) -> Picture {
    with_file(&WALL.replace("FINISH", finish), file, &format!("size=3x3 {changes}")).unwrap()
}

fn lit(f: [f64; 3]) -> [f64; 3] {
    [0, 1, 2].map(|channel| PI * f[channel] * 0.8 * [1.0, 0.5, 0.25][channel])
}

#[test]
fn under_every_method_a_pixel_is_pi_f_cosine_times_the_light() {
    let file = shader("float gain 0 9 2", "return vec3(gain, dot(N, L), -1);");
    for method in ["whitted", "zbuffer", "path", "photon", "cache", "radiosity"] {
        let mut project = Project::new(
            "scene.pov",
            WALL.replace("FINISH", "").replace("look_at 0", "look_at 0 angle 0.01"),
        );
        project.add_file("my.brdf", &file);
        let picture = project.render(&settings(&format!("size=3x3 model=my.brdf samples=2 method={method}")));
        assert_near(picture.unwrap().color(1, 1), lit([2.0, 0.8, 0.0]), 2e-3);
    }
}

#[test]
fn parameters_come_from_the_finish_the_setting_or_the_file() {
    let file = shader(
        "float roughness 0 1 0.1\ncolor tint 1 1 1\nbool twice 0",
        "return roughness * tint * (twice ? 2 : 1);",
    );
    let color =
        |finish: &str, changes| on_wall(&format!("model \"my.brdf\" {finish}"), &file, changes).color(1, 1);
    assert_near(color("", ""), lit([0.1; 3]), 1e-6);
    assert_near(color("roughness 0.2 tint <1, 0, 0.5> twice on", ""), lit([0.4, 0.0, 0.2]), 1e-6);
    assert_near(color("twice", "parameters=tint=1,0,3,roughness=0.5"), lit([1.0, 0.0, 3.0]), 1e-6);
    assert!(messages(&on_wall("model \"my.brdf\"", &file, "parameters=tnt=1")).contains("parameter `tnt`"));
    let error = with_file(&WALL.replace("FINISH", "model \"my.brdf\" tnt 1"), &file, "").unwrap_err();
    assert!(error.to_string().contains("it has roughness, tint, twice"), "{error}");
}

#[test]
fn the_code_reads_the_pigment_the_position_and_uv() {
    let scene = "camera { location <1, 2, -4> look_at <1, 2, 0> } light_source { <1, 2, -4>, rgb 1 }
        mesh { triangle { <0, 0, 0>, <8, 0, 0>, <0, 8, 0> uv_vectors <0, 0>, <1, 0>, <0, 1> }
               pigment { rgb 0.3 } finish { ambient 0 model \"my.brdf\" } }";
    let picture = with_file(scene, shader("", "return vec3(pigment.r, position.y, uv.x);"), "size=3x3");
    assert_near(picture.unwrap().color(1, 1), [0.3 * PI, 2.0 * PI, PI / 8.0], 1e-5);
}

#[test]
fn faulty_results_are_painted_and_traced_to_their_line() {
    for (value, changes, paint) in [
        ("sqrt(-c)", "", [1.0, 0.0, 0.25]),
        ("c / 0", "", [1.0, 0.5, 0.0]),
        ("c - 2", "paint-negative", [0.0, 0.5, 0.25]),
    ] {
        let file = shader("", &format!("float c = dot(N, L);\nfloat f = {value};\nreturn f * pigment;"));
        let picture = on_wall("model \"my.brdf\"", file, changes);
        assert_near(picture.color(1, 1), paint, 1e-6);
        assert!(messages(&picture).contains("my.brdf:8:11: warning"), "{}", messages(&picture));
    }
    let endless = shader("", "while (dot(N, L) > 0.0) {}\nreturn N;");
    let error = with_file(&WALL.replace("FINISH", ""), endless, "model=my.brdf").unwrap_err().to_string();
    assert!(error.starts_with("my.brdf:7:1: error: this loop has not ended"), "{error}");
}

#[test]
fn a_pixel_s_explanation_has_the_value_of_each_line() {
    let mut project = Project::new("scene.pov", WALL.replace("FINISH", "model \"my.brdf\""));
    project.add_file(
        "my.brdf",
        shader("", "float c = dot(N, L);\nfor (int i = 0; i < 2; i++)\nc *= c;\nreturn c * pigment;"),
    );
    let json: serde_json::Value =
        serde_json::from_str(&project.explain(&settings("size=3x3"), 1, 1).unwrap()).unwrap();
    let lines = &json["samples"][0]["rays"][0]["layers"][0]["code"][0]["lines"];
    let at = |line: u64| {
        lines.as_array().unwrap().iter().find(|it| it["line"] == line).unwrap()["values"][0].as_str().unwrap()
    };
    assert_eq!([at(7), at(9), at(10)], ["c = 0.8", "c = 0.64, then 0.4096", "(0.08192, 0.1638, 0.2458)"]);
}

#[test]
fn a_file_gives_the_same_picture_however_it_was_saved() {
    for saved in as_saved(&shader("float a 0 1 0.25", "#define B 2\n// Déjà vu\nreturn vec3(a * B);")) {
        assert_near(on_wall("model \"my.brdf\"", saved, "").color(1, 1), lit([0.5; 3]), 1e-6);
    }
}

fn model(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/www/models/{name}.brdf", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn each_model_s_file_gives_the_built_in_picture() {
    let models = [
        ("lambert", "", "model lambert"),
        ("phong", "", "model phong exponent 30"),
        ("phong", "normalized", "model phong exponent 30 normalized"),
        ("blinn-phong", "n 20", "model blinn_phong exponent 20"),
        ("blinn-phong", "normalized", "model blinn_phong exponent 120 normalized"),
        ("vrml97", "", "model vrml97 exponent 64"),
        ("povray", "brilliance 2 specular 0.3", "brilliance 2 phong 0.4 specular 0.3"),
        ("oren-nayar", "", "model oren_nayar sigma 30"),
        ("ward", "", "model ward alpha 0.1 alpha_y 0.35 f0 0.2"),
        ("cook-torrance", "", "model cook_torrance alpha 0.2"),
        ("ggx", "", "model ggx alpha 0.2"),
        ("conductor", "", "model conductor gold alpha 0.25"),
        ("plastic", "", "model plastic"),
    ];
    let ball = |finish: &str| {
        format!("{BALL} sphere {{ 0, 1 pigment {{ rgb <0.8, 0.5, 0.2> }} finish {{ ambient 0 {finish} }} }}")
    };
    for (name, parameters, finish) in models {
        let own = with_file(&ball(&format!("model \"my.brdf\" {parameters}")), model(name), "paint-negative")
            .unwrap();
        let built_in = render(&ball(finish), "");
        // The built-in plastic reads its coat's transmittance from a table.
        let table_error = if name == "plastic" { 3e-3 } else { 0.0 };
        for (x, y) in (0..32).flat_map(|x| (0..24).map(move |y| (x, y))) {
            let expected = built_in.color(x, y).map(f64::from);
            assert_near(own.color(x, y), expected, 1e-4 * expected[0].max(0.1) + table_error);
        }
        assert!(mean(&own, [0, 0, 32, 24])[0] > 0.01 && own.messages().is_empty(), "{name}");
    }
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/www/models")).unwrap();
    assert!(
        files.flatten().all(|file| models.iter().any(|it| file.file_name() == *format!("{}.brdf", it.0)))
    );
}

#[test]
fn bounced_light_agrees_with_the_built_in_model() {
    let scene = |finish: &str| {
        format!(
            "{BALL} background {{ rgb 0.5 }} #default {{ pigment {{ rgb <0.8, 0.5, 0.2> }} finish {{ ambient 0 {finish} }} }} sphere {{ 0, 1 }} box {{ <-3, -2, -3>, <3, -1, 3> }}"
        )
    };
    for (name, finish, method) in [
        ("conductor", "conductor gold alpha 0.25", "path"),
        ("ggx", "ggx alpha 0.2", "path"),
        ("ggx", "ggx alpha 0.2", "cache"),
        ("lambert", "lambert", "radiosity"),
    ] {
        let changes = format!("method={method} samples=32");
        let own = with_file(&scene("model \"my.brdf\""), model(name), &changes).unwrap();
        let built_in = render(&scene(&format!("model {finish}")), &changes);
        assert_within(mean(&own, [8, 8, 24, 24]), mean(&built_in, [8, 8, 24, 24]), 0.02, method);
    }
}

#[test]
fn the_command_previews_a_file_and_takes_a_model_from_anywhere() {
    let folder = Folder::with(&[
        ("red.brdf", &shader("", "return vec3(0.3, 0, 0);")),
        ("scenes/wall.pov", &WALL.replace("FINISH", "")),
    ]);
    folder.run("red.brdf --size 40x30", 0);
    folder.run("scenes/wall.pov --model red.brdf --size 40x30 -o wall.png", 0);
    for [red, green, ..] in ["red.png", "wall.png"].map(|name| folder.image(name).get_pixel(13, 11).0) {
        assert!(red > 150 && green == 0, "{red} {green}");
    }
}

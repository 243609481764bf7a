//! Model files. Expected colours come from the formula in `format/model/material.rs`.

mod mtl;
mod obj;
mod stl_ply;
mod three_ds;

use chalklight::{Message, Picture, Project};

use self::stl_ply::{FACETS, FACETS_AS_OBJ, binary_stl, ply_square, text_stl};
use self::three_ds::{numbers, studio_file, studio_ridge, tiled_material};
use crate::support::{assert_near, messages, mutants, refusal, settings};

const CORNERS: &str = "v -1 -1 -1\nv 1 -1 -1\nv 1 1 -1\nv -1 1 -1\nv -1 -1 1\nv 1 -1 1\nv 1 1 1\nv -1 1 1\n";
const OUTWARD: &str = "f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n";
const INWARD: &str = "f 1 2 3 4\nf 8 7 6 5\nf 5 6 2 1\nf 6 7 3 2\nf 7 8 4 3\nf 8 5 1 4\n";
const MIXED: &str = "f 1 2 3 4\nf 5 6 7 8\nf 5 6 2 1\nf 2 3 7 6\nf 7 8 4 3\nf 4 1 5 8\n";
const FROM_THE_FRONT: &str = "camera { orthographic location -9 * z right 4 * x up 4 * y }";

fn open(files: &[(&str, &[u8])], changes: &str) -> Result<Picture, Message> {
    let mut project = Project::new(files[0].0, files[0].1);
    files[1..].iter().for_each(|(name, bytes)| project.add_file(name, bytes));
    project.render(&settings(changes))
}

fn painted_cube() -> String {
    format!("# caf\u{e9}\nmtllib paint.mtl\n{CORNERS}usemtl red\n{OUTWARD}")
}

#[test]
fn a_model_alone_is_framed_and_lit_in_its_own_colours() {
    let paint = b"newmtl red\nKd 1 0 0\nmap_Kd lost.png\n";
    let picture = open(&[("cube.obj", painted_cube().as_bytes()), ("paint.mtl", paint)], "").unwrap();
    let is_red = |x, y| matches!(picture.pixel(x, y), [60..=255, 0, 0, _]);
    assert!(is_red(16, 12) && (0..24).filter(|y| is_red(16, *y)).count() > 12);
    assert!((0..32).all(|x| !is_red(x, 0) && !is_red(x, 23)));
    let said = messages(&picture);
    assert!(said.contains("warning") && said.contains("lost.png"), "{said}");
}

#[test]
fn a_damaged_model_renders_or_is_refused_by_name() {
    let models = [
        ("model.3ds", studio_file()),
        ("model.3ds", studio_ridge(&tiled_material(2.0), [1, 2])),
        ("model.obj", painted_cube().into_bytes()),
        (
            "model.obj",
            format!("{SQUARE}v 0 0 1 1 0 0\nvn 0 0 1\ns 1\nf -1//1 1/1 \\\n 2/2/1 # c\n").into_bytes(),
        ),
        ("model.stl", text_stl(&FACETS).into_bytes()),
        ("model.stl", binary_stl("", &FACETS)),
        ("model.ply", ply_square("ascii")),
        ("model.ply", ply_square("binary_big_endian")),
    ];
    for (name, bytes) in models {
        for mutant in mutants(&bytes, 600) {
            if let Err(error) = open(&[(name, &mutant)], "size=4x3") {
                assert!(error.to_string().contains(name), "{error}");
            }
        }
    }
}

#[test]
fn a_scene_is_told_which_kinds_of_model_it_may_place() {
    let error = open(&[("scene.pov", b"mesh { file \"part.inc\" }"), ("part.inc", b"sphere { 0, 1 }")], "");
    let error = error.unwrap_err().to_string();
    assert!(error.starts_with("scene.pov:1:") && error.contains(".obj, .3ds, .stl or .ply"), "{error}");
}

/// From −1 to 1, which is pixel 10 to pixel 30 of [`lit`].
const SQUARE: &str =
    "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n";
const TRIANGLE: &str = "v -1 -1 0\nv 1 -1 0\nv 0 1 0\n";

/// Ambient and diffuse light together, head-on.
const FULL: f64 = 0.96;

/// The first file, seen and lit head-on before a blue background.
#[track_caller]
fn lit(files: &[(&str, &[u8])], items: &str) -> Picture {
    let scene = format!(
        "#version 3.7; global_settings {{ assumed_gamma 1 }} {FROM_THE_FRONT} background {{ rgb z }}
        light_source {{ -1e6 * z, 1 }} mesh {{ file \"{}\" {items} }}",
        files[0].0
    );
    open(&[&[("scene.pov", scene.as_bytes())], files].concat(), "size=40x40").unwrap()
}

/// One row of pixels.
fn png(pixels: &[[u8; 4]]) -> Vec<u8> {
    let mut file = std::io::Cursor::new(vec![]);
    let image = image::RgbaImage::from_raw(pixels.len() as u32, 1, pixels.concat()).unwrap();
    image.write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}

/// The left half has one colour, and the right half the other.
fn halves(left: [u8; 4], right: [u8; 4]) -> Vec<u8> {
    png(&[[left; 8], [right; 8]].concat())
}

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];

#[track_caller]
fn assert_halves(picture: &Picture, left: [f64; 3], right: [f64; 3]) {
    assert_near(picture.color(15, 20), left, 2e-3);
    assert_near(picture.color(24, 20), right, 2e-3);
}

/// Whether the normal beside the ridge of a roof is nearly that of the ridge.
fn is_smooth(name: &str, model: &[u8]) -> bool {
    let scene = format!("{FROM_THE_FRONT} mesh {{ file \"{name}\" }}");
    let picture = open(&[("scene.pov", scene.as_bytes()), (name, model)], "size=40x40 view=normals").unwrap();
    (picture.color(20, 20)[0] - 0.5).abs() < 0.03
}

#[test]
fn every_face_of_a_plain_cube_stands_out_from_the_background() {
    let cube = format!("{CORNERS}{OUTWARD}");
    let [picture, depth] = ["", "view=depth"].map(|view| open(&[("m.obj", cube.as_bytes())], view).unwrap());
    let on_cube =
        (0..32).flat_map(|x| (0..24).map(move |y| (x, y))).filter(|(x, y)| depth.color(*x, *y)[0] > 0.0);
    let darkest = on_cube.map(|(x, y)| picture.color(x, y)[1]).reduce(f32::min).unwrap();
    assert!(darkest > 2.0 * picture.color(0, 0)[1], "{darkest}");
}

#[test]
fn a_model_is_known_by_its_first_words_whatever_its_name() {
    let obj = format!("# pasted\no thing\n{FACETS_AS_OBJ}").into_bytes();
    for (name, file) in [("m.obj", obj), ("m.stl", text_stl(&FACETS).into()), ("m.ply", ply_square("ascii"))]
    {
        assert!(open(&[("m.txt", &file)], "").unwrap().rgba() == open(&[(name, &file)], "").unwrap().rgba());
    }
}

#[test]
fn a_file_of_another_kind_is_named_with_what_to_do() {
    let noise: Vec<u8> = (0..=255).collect();
    let files: [(&str, &[u8], &str, &str); 9] = [
        ("a.DAE", b"", "a COLLADA model", "export it as glTF or OBJ"),
        ("a.usda", b"#usda 1.0", "a USD scene", "export it as glTF or OBJ"),
        ("a.blend", b"\x28\xb5\x2f\xfd", "a Blender project", "File > Export"),
        ("a.obj", b"Kaydara FBX Binary", "an FBX model", "export it as glTF or OBJ"),
        ("a.pov", b"%PDF-1.7", "a PDF document", "copy the scene's text"),
        ("a", &png(&[RED]), "a picture", "image_map"),
        ("a.stl", b"\n<!DOCTYPE html>", "a web page", "download the file itself"),
        ("a.mtl", b"newmtl a", "a library of materials", "open the OBJ file"),
        ("a.dat", &noise, "a binary file", "plain text"),
    ];
    for (name, bytes, what, advice) in files {
        let scene = format!("mesh {{ file \"{name}\" }}");
        for files in [&[(name, bytes)][..], &[("scene.pov", scene.as_bytes()), (name, bytes)]] {
            let error = open(files, "").unwrap_err().to_string();
            assert!(error.contains(&format!("`{name}` is {what}")) && error.contains(advice), "{error}");
        }
    }
}

#[test]
fn the_models_of_a_scene_share_its_limit_of_triangles() {
    let scene = "mesh { file \"m.obj\" }\nmesh { file \"m.obj\" }";
    let folder = crate::support::Folder::with(&[("scene.pov", scene), ("m.obj", SQUARE)]);
    folder.run("scene.pov --size 4x3 --limit triangles=4", 0);
    assert!(folder.run("scene.pov --limit triangles=3", 1).contains("scene.pov:2:"));
    assert!(folder.run("m.obj --limit triangles=1", 1).contains("m.obj:9:"));
}

#[test]
fn a_missing_file_is_told_as_missing_whatever_its_kind() {
    assert!(refusal("mesh { file \"part.glb\" }").contains("cannot find the file `part.glb`"));
}

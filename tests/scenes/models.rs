//! OBJ and 3DS files.

use chalklight::{Message, Picture, Project};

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

fn placed(model: &str, items: &str, changes: &str) -> Picture {
    let scene = format!("{FROM_THE_FRONT} mesh {{ file \"model.obj\" {items} }}");
    open(
        &[("scene.pov", scene.as_bytes()), ("model.obj", model.as_bytes())],
        &format!("size=40x40 {changes}"),
    )
    .unwrap()
}

#[test]
fn a_closed_model_faces_outward_however_its_faces_were_written() {
    let sides =
        "texture { pigment { rgb y } finish { ambient 1 } } interior_texture { pigment { rgb x } } rotate 30";
    let outward = placed(&format!("{CORNERS}{OUTWARD}"), sides, "");
    assert_eq!(outward.pixel(20, 20), [0, 255, 0, 255]);
    for faces in [INWARD, MIXED] {
        assert_eq!(placed(&format!("{CORNERS}{faces}"), sides, "").rgba(), outward.rgba());
    }
}

#[test]
fn faces_are_smoothed_only_below_the_crease_angle() {
    // A ridge whose faces lean 15 degrees to each side. The pixel is 0.05 from the ridge, of a face 1 wide.
    let (sine, cosine) = 15f64.to_radians().sin_cos();
    let low = -sine / cosine;
    let ridge = format!(
        "v -1 -1 {low}\nv -1 1 {low}\nv 0 -1 0\nv 0 1 0\nv 1 -1 {low}\nv 1 1 {low}\nf 1 3 4 2\nf 3 5 6 4"
    );
    let lean = |crease: u32| {
        2.0 * placed(&ridge, "", &format!("view=normals crease={crease}")).color(20, 20)[0] - 1.0
    };
    assert!((f64::from(lean(29)) - sine).abs() < 1e-5);
    assert!((f64::from(lean(31)) - 0.05 * sine).abs() < 1e-3, "{}", lean(31));
}

#[test]
fn a_concave_unflat_polygon_covers_its_outline_and_no_more() {
    let ell = "v 1 0 0.1\nv 0 0 -0.1\nv 0 1 0.1\nv -1 1 0\nv -1 -1 0.2\nv 1 -1 0\nf 1 2 3 4 5 6";
    let depth = placed(ell, "", "view=depth");
    for (x, y) in (0..40).flat_map(|x| (0..40).map(move |y| (x, y))) {
        let is_within = (10..30).contains(&x) && (10..30).contains(&y) && (x < 20 || y >= 20);
        assert_eq!(depth.color(x, y)[0] > 0.0, is_within, "{x},{y}");
    }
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
fn an_obj_file_reads_the_same_however_it_was_saved() {
    let (cube, paint) = (painted_cube(), "newmtl red\nKd 1 0 0\n");
    let clean = open(&[("cube.obj", cube.as_bytes()), ("paint.mtl", paint.as_bytes())], "").unwrap();
    for (cube, paint) in crate::support::as_saved(&cube).iter().zip(crate::support::as_saved(paint)) {
        let saved = open(&[("CUBE.OBJ", cube), ("Paint.MTL", &paint)], "").unwrap();
        assert_eq!(saved.rgba(), clean.rgba(), "{}", String::from_utf8_lossy(cube));
    }
}

#[test]
fn an_obj_file_cut_short_is_refused_at_its_last_line() {
    let error = open(&[("cube.obj", b"v 0 0 0\nv 1 0 0\nv 0 1")], "").unwrap_err().to_string();
    assert!(error.starts_with("cube.obj:3:1: error") && error.contains("cut short"), "{error}");
}

fn chunk(kind: u16, parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [&kind.to_le_bytes()[..], &(body.len() as u32 + 6).to_le_bytes(), &body].concat()
}

fn numbers(values: &[f32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

/// A yellow triangle in the upper right of the view, with z up, under a green light.
fn studio_file() -> Vec<u8> {
    let yellow = chunk(0xa020, &[&chunk(0x11, &[&[255, 255, 0]])]);
    let material = chunk(0xafff, &[&chunk(0xa000, &[b"paint\0"]), &yellow]);
    let corners = chunk(0x4110, &[&words(&[3]), &numbers(&[0.0, 0.0, 0.0, 4.0, 0.0, 0.0, 0.0, 0.0, 4.0])]);
    let faces = chunk(0x4120, &[&words(&[1, 0, 1, 2, 0]), &chunk(0x4130, &[b"paint\0", &words(&[1, 0])])]);
    let object = |body: Vec<u8>| chunk(0x4000, &[b"thing\0", &body]);
    let light = chunk(0x4600, &[&numbers(&[0.0, -50.0, 0.0]), &chunk(0x10, &[&numbers(&[0.0, 1.0, 0.0])])]);
    let camera = chunk(0x4700, &[&numbers(&[0.0, -10.0, 0.0, 0.0, 0.0, 0.0, 0.0, 50.0])]);
    let objects = [object(chunk(0x4100, &[&corners, &faces])), object(light), object(camera)].concat();
    chunk(0x4d4d, &[&chunk(0x3d3d, &[&material, &objects])])
}

#[test]
fn a_3ds_file_brings_its_material_light_and_camera() {
    let picture = open(&[("model.3ds", &studio_file())], "").unwrap();
    let [red, green, blue] = picture.color(18, 10);
    assert!(green > 0.5 && red < 0.3 && blue == 0.0, "{red} {green} {blue}");
    let depth = open(&[("model.3ds", &studio_file())], "size=400x300 view=depth").unwrap();
    assert_near(depth.color(200, 149), [10.0; 3], 1e-3);
    assert_eq!([depth.color(199, 149), depth.color(200, 150)], [[0.0; 3]; 2]);
}

#[test]
fn a_3ds_file_cut_anywhere_says_so() {
    let whole = studio_file();
    for length in 2..whole.len() {
        let error = open(&[("model.3ds", &whole[..length])], "").unwrap_err().to_string();
        assert!(error.contains("`model.3ds` is cut short"), "{error}");
    }
}

#[test]
fn a_damaged_model_renders_or_is_refused_by_name() {
    for (name, bytes) in [("model.3ds", studio_file()), ("model.obj", painted_cube().into_bytes())] {
        for mutant in mutants(&bytes, 1000) {
            if let Err(error) = open(&[(name, &mutant)], "size=4x3") {
                assert!(error.to_string().contains(name), "{error}");
            }
        }
    }
}

#[test]
fn a_scene_is_told_which_kinds_of_model_it_may_place() {
    let error = refusal("mesh { file \"part.stl\" }");
    assert!(error.starts_with("scene.pov:1:") && error.contains(".obj or .3ds"), "{error}");
}

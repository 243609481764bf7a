//! OBJ files, and the faces that every format of model gives.

use super::*;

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

#[test]
fn harmless_lines_change_nothing_in_an_obj_file() {
    let clean = open(&[("m.obj", format!("{TRIANGLE}f 1 2 3").as_bytes())], "").unwrap();
    for text in [
        "@f 1 2 \\\n 3",
        "@f 1\\ \n2\\\n3\n",
        "# from C:\\models\\\n@f 1 2 3 # a face",
        "@usemtl\nusemtl (null)\ng\no a b\nf 1 2 3#face",
        "@vt 0.5\nf 1/1 2/1 3/1",
        "@vn -nan(ind) nan -1.#IND00\nvt 1.#QNAN inf\nf 1/1/1 2/1/1 3/1/1",
        "@vn 0 0 0\nf 1//1 2//1 3//1",
        "@f 1/1/1 2/2/ 3//",
        "@v 1 1 0\nf 1 2 3\nl 2 4 3 2\np 4\nf 1 2\nf 1 2 3\n",
        "@v nan 0 0\nf 1 2 3\nf 1 2 4",
        "@f -3 -2 -1\nv 5 5 5",
        "f 1 2 3\n@",
        "  v -1, -1,0 0 0.5\nv +1.e0 -1 0 2\nv 0 1 .0 0.25\nfo 1 2 3\n\0\0",
    ] {
        let picture = open(&[("m.obj", text.replace('@', TRIANGLE).as_bytes())], "");
        assert!(picture.unwrap().rgba() == clean.rgba(), "{text}");
    }
}

#[test]
fn a_fault_in_an_obj_file_is_told_at_its_line() {
    for (line, said) in [
        ("f 1 2 9", "no vertex 9"),
        ("f 0 1 2", "no vertex 0"),
        ("f -4 1 2", "no vertex -4"),
        ("f 1 2 x", "found `x`"),
        (&format!("f{}", " 1".repeat(50_001)), "at most 50000 corners"),
        ("v 1 2", "too few numbers"),
        ("v 1 −2 3", "Unicode minus"),
    ] {
        let text = format!("{TRIANGLE}{line}\nf 1 2 3\nf 1 2 3\n");
        let error = open(&[("m.obj", text.as_bytes())], "").unwrap_err().to_string();
        assert!(error.starts_with("m.obj:4:") && error.contains(said), "{error}");
    }
}

#[test]
fn vertex_colours_are_srgb_and_blend_across_a_face() {
    // The middle of pixel 15 is 0.275 of the way across. The default material adds a highlight of 0.2.
    let shade = |color: [f64; 3]| color.map(|level| level * FULL + 0.2);
    for (left, right, expected) in [
        ("1 0 0", "0 1 0", [0.725, 0.275, 0.0]),
        ("255 0 0 255", "0 255 0 255", [0.725, 0.275, 0.0]),
        ("0.5 0.5 0.5", "0.5 0.5 0.5", [0.214; 3]),
        ("0 0 0", "", [0.275 * 0.7; 3]),
    ] {
        let model =
            format!("v -1 -1 0 {left}\nv 1 -1 0 {right}\nv 1 1 0 {right}\nv -1 1 0 {left}\nf 1 2 3 4");
        assert_near(lit(&[("m.obj", model.as_bytes())], "").color(15, 20), shade(expected), 1e-3);
    }
}

#[test]
fn smoothing_groups_overrule_the_crease_angle() {
    for (low, left, right, expected) in [
        (0.2, "s off", "", false),
        (0.2, "s 0", "", false),
        (0.2, "s 1", "s 2", false),
        (1.0, "s 1", "", true),
        (1.0, "", "", false),
    ] {
        let corners =
            format!("v -1 -1 -{low}\nv -1 1 -{low}\nv 0 -1 0\nv 0 1 0\nv 1 -1 -{low}\nv 1 1 -{low}");
        let model = format!("{corners}\n{left}\nf 1 3 4 2\n{right}\nf 3 5 6 4");
        assert_eq!(is_smooth("m.obj", model.as_bytes()), expected, "{model}");
    }
}

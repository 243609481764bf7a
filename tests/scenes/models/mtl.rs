//! Libraries of materials.

use super::*;

/// The square in this material, which may name the image `a map.png`.
#[track_caller]
fn painted(material: &str, image: &[u8], items: &str) -> Picture {
    let (model, library) = (format!("mtllib a.mtl\nusemtl a\n{SQUARE}"), format!("newmtl a\n{material}"));
    lit(&[("m.obj", model.as_bytes()), ("a.mtl", library.as_bytes()), ("a map.png", image)], items)
}

#[test]
fn a_material_shades_by_its_formula() {
    let grey = 0.5 * FULL;
    for (material, expected) in [
        ("Kd 0.5", [grey; 3]),
        ("KD 1 0 0 # red\nmap_Kd\nillum 2.0\nNs high\nKa spectral a.rfl", [FULL, 0.0, 0.0]),
        ("Kd xyz 0.9505 1 1.089", [FULL; 3]),
        ("Kd 0\nKe 1 0.5 2", [1.0, 0.5, 2.0]),
        ("Kd 1 0 0\nKe 0 0.5 0", [FULL, 0.5, 0.0]),
        ("Kd 1 0 0\nKs 0 0.5 0.25\nNs 10", [FULL, 0.5, 0.25]),
        ("Kd 1 0 0\nKs 1 1 1\nNs 10\nillum 1", [FULL, 0.0, 0.0]),
        ("Kd 0.5 0.25 0\nillum 0", [0.5, 0.25, 0.0]),
        ("Kd 0\nKs 0.5\nNs 0\nillum 3", [0.0, 0.0, 0.5]),
        ("Kd 0\nKs 0.5\nNs 0\nillum 5", [0.0, 0.0, 0.5]),
        ("Kd 0.5\nTf 1 1 1\nillum 4", [grey; 3]),
        ("Kd 0.5\nTf 1 1 0.25\nillum 6", [0.0, 0.0, 0.25]),
        ("Kd 0.5\nTf 0 0 0\nillum 7", [grey; 3]),
        ("Kd 1 0 0\nTr 1", [FULL, 0.0, 0.0]),
        ("Kd 1 0 0\nTr 0.25", [0.75 * FULL, 0.0, 0.25]),
        ("Kd 1 0 0\nd -halo 0.5\nTr 0", [grey, 0.0, 0.5]),
    ] {
        println!("{material}");
        assert_near(painted(material, &[], "").color(20, 20), expected, 2e-3);
    }
}

#[test]
fn a_bad_line_in_a_library_is_a_warning_at_that_line() {
    let said = messages(&painted("Kd 1 0 0\nNs high\nmap_Kd -mm 0 2 lost.png", &[], ""));
    for part in ["a.mtl:3:4: warning", "a.mtl:4:1: warning", "`-mm`", "`lost.png`"] {
        assert!(said.contains(part), "{said}");
    }
}

#[test]
fn glass_refracts_by_its_own_index_beside_other_materials() {
    // A prism of 30 degrees bends a ray by asin(1.5 sin 30°) − 30° = 18.6°, so by 3.36 in a run of 10.
    let prism =
        "v -1 -9 0\nv -1 9 0\nv 1 9 0\nv 1 -9 0\nv 1 9 -1.1547\nv 1 -9 -1.1547\nf 1 2 3 4\nf 1 6 5 2\n";
    let wall = "v 3.1 -9 -10.6\nv 3.7 -9 -10.6\nv 3.7 9 -10.6\nv 3.1 9 -10.6\nf -4 -3 -2 -1";
    let model = format!("mtllib a.mtl\nusemtl glass\n{prism}usemtl wall\n{wall}");
    let library = b"newmtl glass\nillum 6\nTf 1\nNi 1.5\nnewmtl wall\nillum 0\nKd 1 0 0";
    let picture = lit(&[("m.obj", model.as_bytes()), ("a.mtl", library)], "");
    assert_near(picture.color(20, 20), [1.0, 0.0, 0.0], 1e-3);
}

#[test]
fn a_map_is_found_scaled_and_multiplied_by_its_colour() {
    let (red, green, image) = ([FULL, 0.0, 0.0], [0.0, FULL, 0.0], halves(RED, GREEN));
    for (material, left, right) in [
        ("map_KD a map.png", red, green),
        ("Kd 0 0 0\nmap_Kd \"a map.png\" # wall", red, green),
        ("map_Kd -blendu on -s 1 1 1 -mm 0 1 C:\\Users\\me\\a map.png", red, green),
        ("Kd 0.5 0.25 1\nmap_Kd a map.png", [FULL / 2.0, 0.0, 0.0], [0.0, FULL / 4.0, 0.0]),
        ("map_Kd -o 0.5 a map.png", green, red),
        ("map_Kd -s 0.5 1 a map.png", red, red),
        ("map_Kd -s 0.5 1 1 -o 0.5 0 0 a map.png", green, green),
        ("map_Kd -clamp on -o 0.5 a map.png", green, [FULL; 3]),
        ("Kd 0\nmap_Ke a map.png", [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]),
        ("Kd 0\nKs 0.5\nmap_Ks a map.png", [0.5, 0.0, 0.0], [0.0, 0.5, 0.0]),
    ] {
        println!("{material}");
        assert_halves(&painted(material, &image, ""), left, right);
    }
}

#[test]
fn an_alpha_map_cuts_holes_that_have_no_highlight() {
    let (grey, alpha) = (halves([0, 0, 0, 255], [255; 4]), halves([255, 255, 255, 0], [255; 4]));
    for (maps, image) in [("map_d", &grey), ("map_d", &alpha), ("map_Kd", &alpha)] {
        let picture = painted(&format!("Kd 1 0 0\nKs 0.5\n{maps} a map.png"), image, "");
        assert_halves(&picture, [0.0, 0.0, 1.0], [FULL + 0.5, 0.5, 0.5]);
    }
    // Blender names one image twice, and its alpha counts once.
    let picture = painted("map_Kd a map.png\nmap_d a map.png", &png(&[[255, 0, 0, 51]]), "");
    assert_near(picture.color(20, 20), [0.2 * FULL, 0.0, 0.8], 1e-3);
}

#[test]
fn bumps_lean_along_the_texture_coordinates() {
    // A turn of 30 degrees about y adds to a lean along u, or takes from it.
    let shade = |lean: f64| [0.06 + 0.9 * (lean - 30f64.to_radians()).cos(); 3];
    let ramp = png(&std::array::from_fn::<_, 16, _>(|x| [x as u8 * 17, x as u8 * 17, x as u8 * 17, 255]));
    let normals = png(&[[204, 128, 230, 255]]);
    let (slope, lean) = (4.0f64 / 15.0, (153.0f64 / 205.0).atan());
    for (line, image, lean) in [
        ("bump", &ramp, -slope.atan()),
        ("map_Bump -bm 2", &ramp, -(2.0 * slope).atan()),
        ("norm", &normals, lean),
        ("map_Bump -bm 1.000000", &normals, lean),
    ] {
        let material = format!("Kd 1\n{line} a map.png");
        assert_near(painted(&material, image, "rotate 30 * y").color(20, 20), shade(lean), 2e-3);
        assert_near(painted(&material, image, "rotate <0, 30, 90>").color(20, 20), shade(lean), 2e-3);
    }
}

#[test]
fn a_material_is_found_however_it_is_named() {
    let red =
        b"newmtl Material #1\nKd 0 1 0\nnewmtl Material #2\nKd 1 0 0\nnewmtl dark red # brick\nKd 1 0 0";
    let libraries: [(&str, &[u8]); 3] =
        [("other.mtl", b"newmtl b\nKd 0 1 0"), ("my red.mtl", red), ("m.mtl", b"newmtl own\nKd 1 0 0")];
    for start in [
        "mtllib my red.mtl\nusemtl Material #2",
        "mtllib other.mtl my red.mtl # two\n\t usemtl dark red",
        "mtllib \"other.mtl\" \"my red.mtl\"\nusemtl \"Dark Red\"",
        "usemtl dark red # walls\nmtllib other.mtl\nmtllib D:\\work\\my red.mtl",
        "mtllib m.mtl",
        "mtllib renamed.mtl\nusemtl own",
        "usemtl own",
    ] {
        let model = format!("{start}\n{SQUARE}");
        let picture = lit(&[&[("m.obj", model.as_bytes())], &libraries[..]].concat(), "");
        assert_eq!((picture.pixel(20, 20), messages(&picture)), ([250, 0, 0, 255], "".into()), "{start}");
    }
}

#[test]
fn faces_of_an_unknown_material_take_the_meshs_texture_with_a_warning() {
    let model = format!("mtllib a.mtl\nusemtl bricks\nusemtl brick\n{SQUARE}");
    let files = [("m.obj", model.as_bytes()), ("a.mtl", b"newmtl bricks\nKd 1 0 0")];
    let picture = lit(&files, "pigment { rgb y } finish { diffuse 1 ambient 0 }");
    assert_near(picture.color(20, 20), [0.0, 1.0, 0.0], 1e-3);
    let said = messages(&picture);
    assert!(said.starts_with("m.obj:3:1: warning") && said.contains("did you mean `bricks`"), "{said}");
}

#[test]
fn a_damaged_library_is_never_an_error() {
    let library = "newmtl a\nKd 1 0.5 0\nKs 0.5\nKe 0 0 1\nNs 10\nNi 1.5\nd 0.5\nillum 7\n\
        map_Kd -s 2 2 -o 0.5 a.png\nbump -bm 2 a.png\nmap_d -clamp on a.png\n";
    let (model, image) = (format!("mtllib a.mtl\nusemtl a\n{SQUARE}"), halves(RED, GREEN));
    for mutant in mutants(library.as_bytes(), 600) {
        open(&[("m.obj", model.as_bytes()), ("a.mtl", &mutant), ("a.png", &image)], "size=4x3").unwrap();
    }
}

#[test]
fn vertex_colours_multiply_the_materials_colour() {
    let model = format!("mtllib a.mtl\nusemtl a\n{}f 1 2 3", TRIANGLE.replace('\n', " 1 1 0\n"));
    let picture = lit(&[("m.obj", model.as_bytes()), ("a.mtl", b"newmtl a\nKd 0.5 0 1")], "");
    assert_near(picture.color(20, 20), [0.5 * FULL, 0.0, 0.0], 1e-3);
}

#[test]
fn a_model_alone_shows_through_several_panes_of_glass() {
    let pane = |z| format!("v -9 -9 {z}e-3\nv 9 -9 {z}e-3\nv 0 9 {z}e-3\nf -3 -2 -1\n");
    let model = format!("mtllib a.mtl\n{}", (0..8).map(pane).collect::<String>());
    let picture =
        open(&[("m.obj", model.as_bytes()), ("a.mtl", b"newmtl a\nillum 6\nTf 1\nNi 1.001")], "").unwrap();
    assert_near(picture.color(16, 12), picture.color(0, 0).map(f64::from), 1e-6);
}

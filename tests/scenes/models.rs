//! Model files. Expected colours come from the formula in `format/model/material.rs`.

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

/// The square in this material, which may name the image `a map.png`.
#[track_caller]
fn painted(material: &str, image: &[u8], items: &str) -> Picture {
    let (model, library) = (format!("mtllib a.mtl\nusemtl a\n{SQUARE}"), format!("newmtl a\n{material}"));
    lit(&[("m.obj", model.as_bytes()), ("a.mtl", library.as_bytes()), ("a map.png", image)], items)
}

#[track_caller]
fn assert_halves(picture: &Picture, left: [f64; 3], right: [f64; 3]) {
    assert_near(picture.color(15, 20), left, 2e-3);
    assert_near(picture.color(24, 20), right, 2e-3);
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

/// Whether the normal beside the ridge of a roof is nearly that of the ridge.
fn is_smooth(name: &str, model: &[u8]) -> bool {
    let scene = format!("{FROM_THE_FRONT} mesh {{ file \"{name}\" }}");
    let picture = open(&[("scene.pov", scene.as_bytes()), (name, model)], "size=40x40 view=normals").unwrap();
    (picture.color(20, 20)[0] - 0.5).abs() < 0.03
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

#[test]
fn every_face_of_a_plain_cube_stands_out_from_the_background() {
    let cube = format!("{CORNERS}{OUTWARD}");
    let [picture, depth] = ["", "view=depth"].map(|view| open(&[("m.obj", cube.as_bytes())], view).unwrap());
    let on_cube =
        (0..32).flat_map(|x| (0..24).map(move |y| (x, y))).filter(|(x, y)| depth.color(*x, *y)[0] > 0.0);
    let darkest = on_cube.map(|(x, y)| picture.color(x, y)[1]).reduce(f32::min).unwrap();
    assert!(darkest > 2.0 * picture.color(0, 0)[1], "{darkest}");
}

/// A roof from −1 to 1 with a ridge of 23 degrees. Each half has these smoothing groups.
fn studio_ridge(material: &[u8], [left, right]: [u32; 2]) -> Vec<u8> {
    let points = [-1.0f32, 0.0, 1.0].map(|x| [[x, 0.2 * x.abs(), -1.0], [x, 0.2 * x.abs(), 1.0]]).concat();
    let uvs: Vec<f32> = points.iter().flat_map(|[x, _, z]| [(x + 1.0) / 2.0, (z + 1.0) / 2.0]).collect();
    let groups = chunk(0x4150, &[&[left, left, right, right].map(u32::to_le_bytes).concat()]);
    let painted = chunk(0x4130, &[b"paint\0", &words(&[4, 0, 1, 2, 3])]);
    let faces =
        chunk(0x4120, &[&words(&[4, 0, 2, 3, 0, 0, 3, 1, 0, 2, 4, 5, 0, 2, 5, 3, 0]), &groups, &painted]);
    let corners = chunk(0x4110, &[&words(&[6]), &numbers(points.as_flattened())]);
    let mesh = chunk(0x4100, &[&corners, &chunk(0x4140, &[&words(&[6]), &numbers(&uvs)]), &faces]);
    chunk(0x4d4d, &[&chunk(0x3d3d, &[material, &chunk(0x4000, &[b"roof\0", &mesh])])])
}

fn tiled_material(tiles: f32) -> Vec<u8> {
    let map = chunk(0xa200, &[&chunk(0xa300, &[b"A.PNG\0"]), &chunk(0xa354, &[&numbers(&[tiles])])]);
    chunk(0xafff, &[&chunk(0xa000, &[b"paint\0"]), &map])
}

#[test]
fn faces_of_a_3ds_file_are_smooth_where_they_share_a_group() {
    for (groups, expected) in [([0b011, 0b110], true), ([0b01, 0b10], false), ([0, 0], false)] {
        assert_eq!(is_smooth("m.3ds", &studio_ridge(&[], groups)), expected, "{groups:?}");
    }
}

#[test]
fn a_3ds_texture_is_tiled() {
    let model = studio_ridge(&tiled_material(2.0), [0, 0]);
    let picture = lit(&[("m.3ds", &model), ("a.png", &halves(RED, GREEN))], "");
    assert_eq!([12, 17, 22, 27].map(|x| picture.color(x, 20)[0] > 0.5), [true, false, true, false]);
}

#[test]
fn a_3ds_light_has_its_multiplier() {
    let [dim, full] = [0.25, 1.0].map(|multiplier| {
        let light = chunk(0x4600, &[&numbers(&[0.0, -1e6, 0.0]), &chunk(0x465b, &[&numbers(&[multiplier])])]);
        let items = [tiled_material(1.0), chunk(0x4000, &[b"lamp\0", &light])].concat();
        let files = [("m.3ds", &studio_ridge(&items, [0, 0])[..]), ("a.png", &png(&[RED]))];
        open(&files, "").unwrap().color(14, 12)[0] - 0.06
    });
    assert!(full > 0.5 && (dim / full - 0.25).abs() < 1e-3, "{dim} {full}");
}

/// Two triangles with z up, and the same with y up.
const FACETS: [[f32; 9]; 2] =
    [[0.0, 0.0, 0.0, 2.0, 0.0, 0.0, 0.0, 0.0, 1.0], [0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, -3.0, 0.0]];
const FACETS_AS_OBJ: &str = "v 0 0 0\nv 2 0 0\nv 0 1 0\nv 0 0 3\nf 1 2 3\nf 1 3 4";

/// With a solid for each triangle.
fn text_stl(facets: &[[f32; 9]]) -> String {
    let solid = |facet: &[f32; 9]| {
        let corners = facet.as_chunks().0.iter().map(|[x, y, z]| format!("  vertex {x:e} {y} {z}\n"));
        let corners: String = corners.collect();
        format!("solid caf\u{e9}\nfacet normal nan 0 0\n outer loop\n{corners} endloop\nendfacet\nendsolid\n")
    };
    facets.iter().map(solid).collect()
}

fn binary_stl(title: &str, facets: &[[f32; 9]]) -> Vec<u8> {
    let start = [format!("{title:80}").as_bytes(), &(facets.len() as u32).to_le_bytes()].concat();
    facets.iter().fold(start, |file, facet| [file, vec![0; 12], numbers(facet), vec![0; 2]].concat())
}

#[test]
fn an_stl_file_stands_with_z_up_however_it_was_saved() {
    let (twin, text) = (open(&[("m.obj", FACETS_AS_OBJ.as_bytes())], "").unwrap(), text_stl(&FACETS));
    let mut uncounted = binary_stl("", &FACETS);
    uncounted[80] = 0;
    let others = [
        uncounted,
        text.to_uppercase().into_bytes(),
        binary_stl("", &FACETS),
        binary_stl("solid part\n", &FACETS),
    ];
    for file in crate::support::as_saved(&text).into_iter().chain(others) {
        assert!(
            open(&[("m.STL", &file)], "").unwrap().rgba() == twin.rgba(),
            "{}",
            String::from_utf8_lossy(&file)
        );
    }
}

/// A square that is red on the left and green on the right, whose normals lean 0.6 to the right.
fn ply_square(format: &str) -> Vec<u8> {
    let floats = ["x", "y", "z", "nx", "ny", "nz"].map(|name| format!("property float {name}\n")).concat();
    let bytes = ["red", "green", "blue"].map(|name| format!("property uchar {name}\n")).concat();
    let mut file = format!(
        "ply\nformat {format} 1.0\nMade by caf\u{e9}\nelement vertex 4\n{floats}{bytes}element face 1\n\
        property list uchar int vertex_indices\nend_header\n"
    )
    .into_bytes();
    let mut add = |text: String, big_endian: &[u8]| match format {
        "ascii" => file.extend(text.bytes()),
        "binary_big_endian" => file.extend(big_endian),
        _ => file.extend(big_endian.iter().rev()),
    };
    for ([x, y], color) in
        [([-1.0, -1.0], RED), ([1.0, -1.0], GREEN), ([1.0, 1.0], GREEN), ([-1.0, 1.0], RED)]
    {
        [x, y, 0.0, 0.6, 0.0, 0.8f32].iter().for_each(|part| add(format!("{part} "), &part.to_be_bytes()));
        color[..3].iter().for_each(|level| add(format!("{level} "), &[*level]));
        add("\n".into(), &[]);
    }
    add("4".into(), &[4]);
    (0..4i32).for_each(|index| add(format!(" {index}"), &index.to_be_bytes()));
    file
}

#[test]
fn a_ply_file_brings_its_colours_and_normals_in_every_encoding() {
    let binary = ["binary_big_endian", "binary_little_endian"].map(ply_square);
    let text = crate::support::as_saved(&String::from_utf8(ply_square("ascii")).unwrap());
    let light = 0.06 + 0.9 * 0.8;
    for file in binary.iter().chain(&text) {
        assert_near(lit(&[("m.ply", file)], "").color(15, 20), [0.725 * light, 0.275 * light, 0.0], 1e-3);
    }
}

#[test]
fn a_ply_file_may_have_textures_face_colours_strips_and_any_order() {
    let (vertex, points) = (
        "element vertex 4\nproperty double x\nproperty double y\nproperty double z\n",
        "-1 -1 0\n1 -1 0\n\n1. 1 0\n-1 1 .0\n",
    );
    let (list, color) = (
        "property list uchar int vertex_index\n",
        "property float red\nproperty float green\nproperty float blue\n",
    );
    let (red, grey) = ([FULL + 0.2, 0.2, 0.2], [0.7; 3]);
    for (rest, left, right) in [
        (
            format!(
                "comment TextureFile a map.png\n{vertex}element face 1\n{list}property list uchar float texcoord\nend_header\n{points}4 0 1 2 3 8 0 0 1 0 1 1 0 1"
            ),
            [FULL, 0.0, 0.0],
            [0.0, FULL, 0.0],
        ),
        (format!("element face 1\n{list}{color}{vertex}end_header\n4 0 1 2 3 1 0 0\n{points}"), red, red),
        (format!("{vertex}element tristrips 1\n{list}end_header\n{points}5 0 1 3 2 -1"), grey, grey),
    ] {
        let file = format!("ply\nformat ascii 1.0\n{rest}");
        let files = [("m.ply", file.as_bytes()), ("a map.png", &halves(RED, GREEN))];
        assert_halves(&lit(&files, "pigment { rgb 1 }"), left, right);
    }
}

#[test]
fn an_stl_or_ply_file_cut_anywhere_is_refused() {
    let text = text_stl(&FACETS[..1]).trim_end().into();
    for (name, whole) in [
        ("m.stl", text),
        ("m.stl", binary_stl("solid", &FACETS)),
        ("m.ply", ply_square("ascii")),
        ("m.ply", ply_square("binary_little_endian")),
    ] {
        for length in 0..whole.len() {
            let error = open(&[(name, &whole[..length])], "").unwrap_err().to_string();
            assert!(error.contains(name), "{error}");
        }
    }
}

#[test]
fn a_fault_in_a_ply_file_is_told_at_its_line() {
    let text = String::from_utf8(ply_square("ascii")).unwrap();
    for (from, to, start, said) in [
        ("4 0 1 2 3", "4 0 1 2 4", "m.ply:21:", "no vertex 4"),
        ("float y", "real y", "m.ply:6:", "header"),
        ("face 1", "face 20000001", "m.ply:1:", "limit of 20000000 triangles"),
        ("face 1", "face 0", "", "has no faces"),
    ] {
        let error = open(&[("m.ply", text.replace(from, to).as_bytes())], "").unwrap_err().to_string();
        assert!(error.starts_with(start) && error.contains(said), "{error}");
    }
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

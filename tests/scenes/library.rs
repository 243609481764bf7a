//! Our own include files and example scenes.

use std::path::Path;

use chalklight::Project;

use crate::support::{assert_near, messages, refusal, render, settings};

/// The name and the text of each file.
fn files(folder: &str) -> Vec<(String, String)> {
    let entries = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap().map(Result::unwrap);
    let read = |entry: std::fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), std::fs::read_to_string(entry.path()).unwrap())
    };
    entries.map(read).collect()
}

#[test]
fn each_include_file_reads_alone_twice_and_leaves_the_version() {
    for (name, _) in files("www/library/include") {
        for version in ["1.0", "3.1", "3.7"] {
            let text = format!(
                "#version {version}; #include \"{name}\" #include \"{name}\" #debug str(version, 0, 1)"
            );
            let picture = render(&text, "size=1x1");
            assert_eq!(picture.printed(), version, "{name}");
            assert!(!messages(&picture).contains("warning"), "{name}: {}", messages(&picture));
        }
    }
}

#[test]
fn an_include_file_makes_a_scene_without_a_version_a_3_7_scene() {
    let level = |start: &str| render(&format!("{start} background {{ rgb 0.5 }}"), "size=1x1").pixel(0, 0)[0];
    assert_eq!([level(""), level("#include \"Colors.inc\"")], [128, 188]);
}

#[test]
fn macros_give_what_their_formulas_say() {
    let cases = [
        ("math", "", "VAngleD(x, x + y)", 45.0),
        ("math", "", "VDist(<1, 2, 3>, <4, 6, 3>)", 5.0),
        ("math", "", "vlength(VProject_Plane(<3, 9, 4>, y))", 5.0),
        ("transforms", "", "vtransform(y, transform { Reorient_Trans(y, x) }).x", 1.0),
        ("transforms", "", "vtransform(0, transform { Rotate_Around_Trans(180 * y, x) }).x", 2.0),
        ("rand", "#declare S = seed(1);", "vlength(VRand_On_Sphere(S))", 1.0),
        (
            "shapes",
            "#declare O = object { Round_Box_Union(-1, 1, 0.5) }",
            "trace(O, 9, -1).x",
            0.5 + 0.5 / 3f64.sqrt(),
        ),
        // The circumradius of an icosahedron with an inradius of 1.
        ("shapes2", "", "trace(Icosahedron, <1e-7, 9, 0>, -y).y", (15.0 - 6.0 * 5f64.sqrt()).sqrt()),
        ("shapes2", "", "trace(Octahedron, <1e-7, 9, 0>, -y).y", 3f64.sqrt()),
        (
            "arrays",
            "#declare A = array[4] { 3, 1, 4, 2 } Sort_Array(A)",
            "A[0] + 10 * A[1] + 100 * A[3]",
            421.0,
        ),
        (
            "arrays",
            "#declare A = array[2] { 1, 2 } Reverse_Array(A) Resize_Array(A, 5)",
            "A[0] * dimension_size(A, 1)",
            10.0,
        ),
        // At noon of the longest day: 90 degrees, less the latitude, plus the tilt of the Earth's axis.
        (
            "sunpos",
            "#declare S = SunPos(2000, 6, 21, 12, 2, 0, 51.4667, 0);",
            "floor(10 * Al) + floor(Az + 0.5)",
            619.0 + 180.0,
        ),
        ("shapesq", "", "trace(Torus_40_12, 20 * x, -x).x", 40f64.sqrt() + 12f64.sqrt()),
        ("shapes3", "", "trace(Pyramid_N(5, 3, 1, 2), <9, 1, 0>, -x).x", 2.0),
        (
            "shapes3",
            "#declare O = Segment_of_Torus(2, 1, 90)",
            "inside(O, <1, 0, -1>) - inside(O, <1, 0, 1>)",
            1.0,
        ),
        (
            "meshmaker",
            "#declare F = function(u, v) { u + 2 * v } #declare O = TwoVarSurf(F, <0, 3>, <-1, 1>, 2, 3, \"\")",
            "trace(O, <1, 0.7, 9>, -z).z",
            2.4,
        ),
        (
            "screen",
            "Set_Camera(-4 * x, 0, 90)",
            "trace(Screen_Object(box { 0, 0.1 }, 0.5, 0, on, 3), -4 * x, x).x",
            -2.5,
        ),
        ("chars", "", "floor(max_extent(char_H).y + 0.5)", 5.0),
        (
            "makegrass",
            "#declare O = mesh { MakeBlade(no, 0, 0, 4, 2, 1, 0.5, y, 0, 1, no, no) }",
            "max_extent(O).y",
            2.0,
        ),
    ];
    for (file, before, formula, expected) in cases {
        let text = format!("#include \"{file}.inc\" {before} #debug str({formula}, 0, 9)");
        let value: f64 = render(&text, "size=1x1").printed().parse().unwrap();
        assert!((value - expected).abs() < 1e-5, "{formula} is {value}");
    }
}

/// The colours are those that POV-Ray 3.7 renders with its own include files.
#[test]
fn textures_look_as_in_pov_ray() {
    for (name, expected) in [
        ("Chrome_Metal", [1.38, 1.41, 1.44]),
        ("Glass2", [0.73, 1.21, 1.68]),
        ("Glass3", [0.23, 0.42, 0.62]),
        ("Green_Glass", [0.16, 0.44, 0.58]),
        ("Water", [0.06, 0.12, 0.63]),
        ("New_Brass", [1.13, 0.98, 0.77]),
        ("Gold_Texture", [0.87, 0.92, 0.25]),
        ("T_Grnt22", [0.20, 0.40, 0.60]),
    ] {
        let text = format!(
            "#version 3.7; #include \"textures.inc\" #include \"stones.inc\" camera {{ location -4 * z }}
            light_source {{ <-1, 2, -12>, 1 }} background {{ rgb <0.2, 0.4, 0.6> }} sphere {{ 0, 1 texture {{ {name} }} }}"
        );
        assert_near(render(&text, "size=1x1").color(0, 0), expected, 0.03);
    }
}

#[test]
fn the_message_for_the_logo_says_where_to_get_it() {
    assert!(refusal("#include \"logo.inc\"").contains("povray.org"));
}

#[test]
fn the_standard_fonts_have_stand_ins() {
    for font in ["timrom.ttf", "Cyrvetic", "crystal.ttf"] {
        let text =
            format!("#declare T = text {{ ttf \"{font}\" \"H\" 1, 0 }} #debug str(max_extent(T).y, 0, 3)");
        // Capitals are about two thirds of an em high.
        assert!((0.6..0.75).contains(&render(&text, "size=1x1").printed().parse::<f64>().unwrap()), "{font}");
    }
}

#[test]
fn the_examples_render_without_warnings() {
    // The Cornell boxes have tests of their own.
    for (name, text) in files("www/examples").into_iter().filter(|(name, _)| !name.starts_with("cornell")) {
        let picture =
            Project::new(&name, text).render(&settings("size=16x12")).unwrap_or_else(|it| panic!("{it}"));
        assert!(!messages(&picture).contains("warning"), "{}", messages(&picture));
        assert!(picture.rgba().chunks(4).any(|pixel| *pixel != picture.pixel(0, 0)), "{name} is blank");
    }
}

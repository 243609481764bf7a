//! Our own include files and example scenes.

use std::path::Path;

use chalklight::Project;

use crate::support::{messages, render, settings};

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
    ];
    for (file, before, formula, expected) in cases {
        let text = format!("#include \"{file}.inc\" {before} #debug str({formula}, 0, 9)");
        let value: f64 = render(&text, "size=1x1").printed().parse().unwrap();
        assert!((value - expected).abs() < 1e-5, "{formula} is {value}");
    }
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

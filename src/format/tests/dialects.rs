use super::*;

const OLD: &str = "camera { location <0 5 -20> }\nobject { sphere { <1 -2 3> 1 } texture { color red 1 phong 1 } color blue 1 }";

#[test]
fn vectors_without_commas_mean_1_0() {
    assert_near(scene(OLD).camera.location, [0.0, 5.0, -20.0]);
    assert!(run(OLD).warnings()[0].starts_with("1: this scene is read as POV-Ray 1.0"));
}

#[test]
fn items_straight_in_a_texture_mean_2_0() {
    let warnings = run("sphere { <0, 1, 0>, 1\ntexture { pigment { rgb 1 } ambient 1 } }").warnings();
    assert!(warnings[0].starts_with("2: this scene is read as POV-Ray 2.0"), "{warnings:?}");
}

#[test]
fn a_slip_changes_no_dialect_but_gets_a_warning() {
    let outcome = run("camera { location <0, 1, -5> }\nlight_source { <30 30 -30> rgb 1 }");
    assert_eq!(
        outcome.warnings(),
        [
            "2: without a comma before it, a sign in a vector adds or subtracts (put commas between the numbers)"
        ]
    );
    assert_eq!(run("sphere { <0 1 2>, 1 } sphere { <0, 1 - 2, 3>, 1 }").warnings(), [""; 0]);
}

#[test]
fn later_keywords_are_names_in_older_scenes() {
    let text = "#declare floor = plane { <0 1 0> 0 } #declare torus = <1 2 3> #declare spiral1 = 2
        object { plane { floor } translate torus scale spiral1 }";
    assert_near(scene(text).objects[0].transform.as_ref().unwrap().translation, [2.0, 4.0, 6.0]);
    assert_prints("#version 3.5; #declare square = 3; N(square)", &[3.0]);
    assert!(run("#declare floor = 1;").error().starts_with("1: `floor` is a word of the language"));
}

#[test]
fn forms_that_3_7_refuses_are_read_in_1_0() {
    let text = "#version 1.0 declare Dark = color green 0.3 max_trace_level 7
        composite { object { sphere { <0 0 0> 1 } bounded_by { sphere { <0 0 0> 2 texture { color Dark } } } } }
        fog { color alpha 0.7 Dark 40 }";
    let scene = scene(text);
    assert_eq!(
        (scene.globals.max_depth, scene.objects.len(), scene.atmosphere.fogs[0].distance),
        (7, 1, 40.0)
    );
    assert_eq!(scene.atmosphere.fogs[0].color.rgb, crate::math::Rgb::new(0.0, 0.3, 0.0));
}

#[test]
fn text_reads_the_same_however_it_was_saved() {
    let clean = format!("{PRINTERS}// note\nN(1 + 2)\nN(4)\n");
    let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        clean.replace('\n', "\r\n").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        clean.replace(" + ", "\u{a0}+\t\u{200b}").into_bytes(),
        format!("\u{feff}{}\u{1a}", clean.trim_end()).into_bytes(),
        [b"/* caf\xe9 */", clean.as_bytes()].concat(),
        utf16,
    ];
    for bytes in variants {
        run_files(&[("SCENE.POV", &bytes)]).assert_printed(&[3.0, 4.0]);
    }
}

#[test]
fn a_map_of_1_0_may_begin_with_its_type_and_its_plane() {
    let picture = "function 3, 3 { pigment { user_defined { function { x }, function { 1 - y } } } }";
    for (start, point) in [
        ("<1 -1 0>", "0.5, 0.9, 0"),
        ("<1 0 -1>", "0.5, 0, 0.9"),
        ("0 <-1 1 0>", "0.9, 0.5, 0"),
        ("1", "-1, 9, 0"),
        ("map_type 2", "-9, 0.9, 0"),
        ("5 <6 1 0>", "-5, 0.1, 0"),
    ] {
        let map = format!("image_map {{ #version 1.0; {start} #version 3.7; {picture} }}");
        assert_prints(
            &format!("#declare F = function {{ pigment {{ {map} }} }} V(F({point}))"),
            &[0.5, 1.0, 0.0],
        );
    }
}

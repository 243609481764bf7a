//! What POV-Ray 3.8 adds to the language. The expected values are those of its manual.

use super::*;

#[test]
fn arrays_mix_kinds_and_grow() {
    assert_prints("#declare A = array mixed[2] { 1, \"a\" } N(A[0] + strlen(A[1]))", &[2.0]);
    let text = "#declare A = array; N(dimension_size(A, 1)) #declare B = A; #declare A[4] = 7; N(A[4])
        N(dimension_size(A, 1)) N(dimension_size(B, 1)) #ifndef (A[8]) N(dimension_size(A, 1)) #end
        #declare A = array { 1, 2, 3 } N(A[2] * dimension_size(A, 1))";
    assert_prints(text, &[0.0, 7.0, 5.0, 0.0, 9.0, 9.0]);
    let text = "#declare A = array[4] optional { 1, , Absent, 4 } #for (I, 0, 3) N(defined(A[I])) #end";
    assert_prints(text, &[1.0, 0.0, 0.0, 1.0]);
}

#[test]
fn a_dictionary_finds_values_by_strings() {
    let text = r#"#declare Key = 100;
        #declare D = dictionary { ["Key"]: 42, .Inner: dictionary { .List: array[2] { x, y } } }
        N(D.Key + 1) N(D[concat("K", "ey")]) N(D.Inner.List[1].y) #declare Copy = D;
        #declare D.Inner["New one"] = 5; N(D.Inner["New one"]) N(defined(Copy.Inner["New one"]))
        #undef D.Key N(defined(D.Key)) N(Copy.Key) N(defined(D.No.Such[1]))
        #macro Double(A) #declare A = 2 * A; #end Double(Copy.Key) N(Copy.Key)"#;
    assert_prints(text, &[43.0, 42.0, 1.0, 5.0, 0.0, 0.0, 42.0, 0.0, 84.0]);
}

#[test]
fn local_and_global_reach_hidden_names() {
    let text = r#"#declare A = 1;
        #macro M() #declare local.A = 2; N(A) N(global.A) #declare global["A"] = 3; N(local.A) #end M() N(A)
        #macro Drop() #local A = 4; #undef global.A N(A) #end Drop() N(defined(A))"#;
    assert_prints(text, &[2.0, 1.0, 2.0, 3.0, 4.0, 0.0]);
}

#[test]
fn optional_parameters_may_be_left_out() {
    let text = "#declare B = 9; #macro M(A, optional B, optional D) #ifndef (local.B) #local B = 0; #end N(A + B) #end
        M(1, 2, 3) M(1, , 3) M(1, Absent, ) M(1,) M(1)";
    assert_prints(text, &[3.0, 1.0, 1.0, 1.0, 1.0]);
}

#[test]
fn tuples_declare_several_names() {
    let text = "#macro Two() #local A = 5; (A, 6) #end #declare (A, B) = Two(); N(A) N(B)
        #declare (A, B) = (B, A); N(A) N(B)
        #declare <A, , B>= <1, 2, 3>; N(A) N(B)
        #declare { , A } = array[3] { 7, 8, 9 }; N(A)
        #declare (optional A, deprecated B) = (, 4); N(A) N(B)";
    assert_prints(text, &[5.0, 6.0, 6.0, 6.0, 1.0, 3.0, 8.0, 8.0, 4.0]);
}

#[test]
fn its_words_are_free_in_older_scenes() {
    assert_prints("#version 3.8; N(tau / pi)", &[2.0]);
    let text = "#declare tau = 3; #declare global = <4, 5>; #macro M(optional) N(optional) #end
        #declare F = function(lemon mixed) { lemon - mixed } M(tau) N(global.y) N(F(5, 1))";
    assert_prints(text, &[3.0, 5.0, 4.0]);
}

#[test]
fn the_version_chooses_the_defaults_until_the_first_default() {
    let text = "#version 3.8; sphere { 0, 1 } #version 3.7; sphere { 0, 1 }
        #version 3.8; #default { finish { phong 1 } } #version 3.7; sphere { 0, 1 }";
    let looks = scene(text).objects.into_iter().map(|object| {
        let layer = object.texture.unwrap().value.layers().unwrap()[0].clone();
        [layer.pigment.color.rgb, layer.finish.ambient].map(|color| color.max_channel())
    });
    assert_eq!(looks.collect::<Vec<_>>(), [[1.0, 0.0], [0.0, 0.1f32.into()], [1.0, 0.0]]);
    for (text, width) in [("#version 3.8;", 2.0), ("#version 3.8; camera { }", 2.0), ("camera { }", 1.33)] {
        let files = [("scene.pov", text.as_bytes())];
        let outcome = run_with(&files, &[("size", "80x40")], Limits::default(), Cancel::default());
        assert_near(outcome.scene.unwrap().camera.right, [width, 0.0, 0.0]);
    }
}

#[track_caller]
fn assert_pigment(pigment: &str, point: &str, expected: [f64; 3]) {
    let text = format!("#version 3.8; #declare F = function {{ pigment {{ {pigment} }} }} V(F({point}))");
    assert_prints(&text, &expected);
}

#[test]
fn pigments_follow_their_formulas() {
    assert_pigment(
        "user_defined { function { x }, , function { y * z } } scale 2",
        "1, 4, 6",
        [0.5, 0.0, 6.0],
    );
    let ramp =
        |mode| format!("gradient x color_map {{ blend_mode {mode} blend_gamma 2 [0 rgb x] [1 rgb z] }}");
    assert_pigment(&ramp(1), "0.5, 0, 0", [0.5, 0.0, 0.5]);
    assert_pigment(&ramp(2), "0.5, 0, 0", [0.25, 0.0, 0.25]);
    let level = crate::math::square((0.297f64.sqrt() + 0.114f64.sqrt()) / 2.0) / (0.297 + 0.114);
    assert_pigment(&ramp(3), "0.5, 0, 0", [level, 0.0, level]);
    // 45 degrees from the z axis is a quarter of the way to the rim.
    let probe = "image_map { function 9, 9 { pigment { user_defined { function { x } } } } map_type 7 }";
    assert_pigment(probe, "1, 0, 1", [5.0 / 8.0, 0.0, 0.0]);
    // BT.709 stores the light 0.18 as 0.409.
    let video = "image_map { function 1, 1 { pigment { rgb 0.408848 } } gamma bt709 }";
    assert_pigment(video, "0, 0, 0", [0.18; 3]);
}

#[test]
fn a_potential_is_the_field_of_its_shape() {
    let value = |pattern: &str| format!("#declare F = function {{ pattern {{ {pattern} }} }} N(F(2, 0, 0))");
    // strength · (1 − (d / radius)²)²
    let blob = "blob { threshold 3 sphere { 0, 2, 4 } translate x }";
    assert_prints(&value(&format!("potential {{ {blob} }}")), &[2.25]);
    assert_prints(&value(&format!("potential {{ {blob} }} threshold on")), &[-0.75]);
    let surface = "isosurface { function { 3 * x } threshold 1 polarity 1 inverse }";
    assert_prints(&value(&format!("potential {{ {surface} }} threshold on")), &[-5.0]);
}

#[test]
fn crackle_repeats() {
    for form in ["", "solid"] {
        let text = format!(
            "#declare F = function {{ pattern {{ crackle {form} repeat <2, 0, 3> }} }}
            #for (I, 0, 2, 0.25) N(F(I, 0.3, I) - F(I + 2, 0.3, I - 3)) #end N((F(0, 0.3, 0) = F(0, 2.3, 0)))"
        );
        assert_prints(&text, &[0.0; 10]);
    }
}

#[test]
fn new_shapes_lie_where_their_formulas_say() {
    let hit = |shape: &str, from: &str| format!("#declare O = {shape} N(vlength(trace(O, {from}, -x)))");
    // The arc of radius 5 through (0, ±4) has its centre 3 beyond the axis.
    assert_prints(&hit("lemon { -4 * z, 0, 4 * z, 0, 5 }", "9 * x"), &[2.0]);
    assert_prints(&hit("lemon { -4 * x, 1, 4 * x, 1, 5 }", "9 * x"), &[4.0]);
    assert_prints(&hit("ovus { 1, 1 distance 8 radius 6 translate -4 * y }", "9 * x"), &[3.0]);
    for (mode, outer, inner, core) in [
        ("union", 3.0, 1.0, 1.0),
        ("merge", 3.0, 3.0, 1.0),
        ("intersection", 1.0, 1.0, 1.0),
        ("difference", 3.0, 1.0, 0.0),
    ] {
        let torus = format!("torus {{ 1, 2 {mode} }}");
        assert_prints(
            &format!("{} {} N(inside(O, 0))", hit(&torus, "9 * x"), hit(&torus, "0")),
            &[outer, inner, core],
        );
    }
    assert_prints(
        "#declare O = isosurface { function { x } polarity on } N(inside(O, x / 2)) N(inside(O, -x / 2))",
        &[1.0, 0.0],
    );
}

#[test]
fn max_extent_gives_the_size_of_a_map_or_a_density_file() {
    let text = format!(
        "{PRINTERS} #declare D = density {{ density_file df3 \"a\" }} V(max_extent(D))
        #declare B = normal {{ bump_map {{ function 4, 5 {{ x }} }} }} V(max_extent(B))"
    );
    let files = [("scene.pov", text.as_bytes()), ("a.df3", &[0, 1, 0, 2, 0, 1, 7, 7])];
    run_files(&files).assert_printed(&[1.0, 2.0, 1.0, 4.0, 5.0, 0.0]);
}

#[test]
fn its_faults_are_named_at_their_lines() {
    for (text, expected) in [
        ("#declare A = array; #declare A[1e12] = 1;", "2: this passes the limit"),
        ("#declare A = array; #declare A[-2.5] = 1;", "2: `A` has no element -2"),
        ("#declare D = dictionary; sphere { 0, D.Size }", "2: `D.Size` has not been given a value"),
        ("#declare A = 1; #declare A.B = 1;", "2: `A` is a number, which has no such element"),
        ("#declare { A, B } = array[1] { 1 };", "2: this leaves a name on the left without a value"),
        ("ovus { 1, 1 distance 9 }", "2: the side of this ovus is too tightly curved"),
        ("plane { y, 0 pigment { potential { box { 0, 1 } } } }", "2: only a blob or an isosurface"),
    ] {
        let error = run(&format!("#version 3.8;\n{text}")).error();
        assert!(error.starts_with(expected), "{text:?} gives {error:?}");
    }
    let warnings = run("#version 3.8;\ncylinder { 0, y, 1 pigment { uv_mapping checker } }").warnings();
    assert!(warnings[0].starts_with("2: POV-Ray 3.8's `uv_mapping` of the cylinder is not supported"));
}

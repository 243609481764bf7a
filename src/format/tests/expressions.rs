use super::*;

#[test]
fn operators_bind_as_in_pov_ray() {
    assert_prints(
        "N(1 + 2 * 3 - 4 / 8) N(-2 * -3) N(!0 + 1) N(8 / 4 / 2) N(1 - 2 - 3)",
        &[6.5, 6.0, 2.0, 1.0, -4.0],
    );
    assert_prints(
        "N((1 < 2 < 3)) N((1 | 0 & 0)) N((0 ? 2 : 0 ? 4 : 5)) N((1 = 1 + 1e-12))",
        &[1.0, 0.0, 5.0, 1.0],
    );
}

#[test]
fn a_float_is_repeated_and_a_vector_padded_with_zeros() {
    assert_prints(
        "V(u + 1) V(<1, 2> * <3, 4, 5>) C(1 + x + t)",
        &[2.0, 1.0, 0.0, 3.0, 8.0, 0.0, 2.0, 1.0, 1.0, 1.0, 0.0],
    );
    assert_prints("V((<1, 2, 3> < 2)) N(<1, 2, 3>.y) N(-x.x)", &[1.0, 0.0, 0.0, 2.0, -1.0]);
}

#[test]
fn colours_keep_surplus_components_and_take_channels_by_name() {
    assert_prints("C(rgb <1, 2, 3, 4>) C(rgbt 0.5)", &[1.0, 2.0, 3.0, 4.0, 0.0, 0.5, 0.5, 0.5, 0.0, 0.5]);
    assert_prints(
        "#declare K = colour red 1 alpha 0.2; C(K + 0.5) N(K.grey)",
        &[1.5, 0.5, 0.5, 0.7, 0.5, 0.297],
    );
    assert_prints("#declare K = rgb 1; C(color K * 0.5 transmit 1)", &[0.5, 0.5, 0.5, 0.0, 1.0]);
}

#[test]
fn srgb_colours_are_decoded_to_the_working_gamma() {
    let text = "global_settings { assumed_gamma 1 } C(srgbt <0.5, 0.2, 0.01, 0.4>)";
    assert_prints(text, &[0.21404, 0.0331, 0.00077, 0.0, 0.4]);
}

#[test]
fn float_functions_round_towards_zero() {
    assert_prints("N(mod(-7, 3)) N(div(-7, 2)) N(int(-1.5)) N(floor(-1.5))", &[-1.0, -3.0, -1.0, -2.0]);
    assert_prints(
        "N(select(0, 1, 2)) N(select(1, 1, 2, 3)) N(max(1, 5, 3)) N(log(100))",
        &[2.0, 3.0, 5.0, 2.0],
    );
    assert_prints("N(bitwise_xor(12, 10)) N(degrees(atan2(1, 1)))", &[6.0, 45.0]);
}

#[test]
fn vector_functions_turn_as_rotate_does() {
    assert_prints("V(vrotate(x, <10, 20, 30>))", &[0.8138, 0.46985, -0.34202]);
    assert_prints("V(vaxis_rotate(x, <1, 1, 0>, 30))", &[0.93301, 0.06699, -0.35355]);
    assert_prints("V(vcross(x, y)) N(vlength(<3, 4, 12>))", &[0.0, 0.0, 1.0, 13.0]);
    assert_prints("V(vturbulence(2, 0.5, 6, <0.3, 0.7, 1.9>))", &[-0.31682, -0.47395, -0.15019]);
}

#[test]
fn rand_gives_pov_rays_sequence() {
    let text = "#declare A = seed(42); #declare B = seed(-5); N(rand(A)) N(rand(B)) N(rand(A))";
    assert_prints(text, &[0.723583, 0.890053, 0.329979]);
}

#[test]
fn strings_are_formatted_cut_and_compared() {
    let text = r#"#debug concat(str(-1.5, -8, 2), str(2.5, 5, 0), " ", vstr(2, <1, 2>, "|", 0, 1), strupr(substr("hello", 2, 3)),
        chr(33), "\t\"\u00e9", datetime(366.5))"#;
    assert_eq!(run(text).printed, "-0001.50    2 1.0|2.0ELL!\t\"é2001-01-01 12:00:00Z");
    assert_prints(
        r#"N(strcmp("a", "d")) N(val("1e2x")) N(strlen("a\tb")) N(("a" < "b"))"#,
        &[-3.0, 100.0, 3.0, 1.0],
    );
}

#[test]
fn the_four_splines_match_pov_ray() {
    let at = |kind: &str, expected: &[f64]| {
        let points = "0, <0, 1, 2> 3, <2, 5, 1> 1, <3, 1, 0> 4, <7, 2, 2> 6, <1, 1, 9>";
        assert_prints(&format!("#declare S = spline {{ {kind} {points} }} V(S(2.2)) V(S(4.6))"), expected);
    };
    at("linear_spline", &[2.4, 3.4, 0.6, 5.2, 1.7, 4.1]);
    at("quadratic_spline", &[3.52, 2.76, -0.2, 7.44, 1.0, 3.4]);
    at("cubic_spline", &[1.944, 3.928, 0.288, 7.0, 2.0, 2.0]);
    at("natural_spline", &[1.49935, 4.23303, 0.19794, 7.47252, 0.82477, 3.47045]);
}

#[test]
fn trace_and_inside_ask_about_a_declared_object() {
    let ball = "#declare O = sphere { 0, 1 translate z } #declare Normal = x;";
    assert_prints(
        &format!("{ball} V(trace(O, <0, 0.6, -3>, z, Normal)) V(Normal)"),
        &[0.0, 0.6, 0.2, 0.0, 0.6, -0.8],
    );
    assert_prints(&format!("{ball} V(trace(O, 5, z, Normal)) V(Normal)"), &[0.0; 6]);
    assert_prints(&format!("{ball} N(inside(O, z)) N(inside(O, -z))"), &[1.0, 0.0]);
}

#[test]
fn extents_are_the_box_around_the_turned_box() {
    let pair = "#declare O = union { sphere { 0, 1 } sphere { 3 * x, 1 } rotate 30 * z }";
    assert_prints(
        &format!("{pair} V(min_extent(O)) V(max_extent(O))"),
        &[-1.36603, -1.36603, -1.0, 3.9641, 2.86603, 1.0],
    );
    assert_prints("#declare O = plane { y, 0 } N(max_extent(O).x)", &[1e10]);
}

#[test]
fn the_settings_give_variables_their_values() {
    let text = format!("{PRINTERS} N(clock) N(image_width) N(Size) N(Count) N(version) N(Header)");
    let files: [(&str, &[u8]); 2] = [("scene.pov", text.as_bytes()), ("head.inc", b"#declare Header = 9;")];
    let settings = [
        ("clock", "0.25"),
        ("size", "30x20"),
        ("declare", "Size=2"),
        ("declare", "Count=3"),
        ("language", "3.5"),
        ("include-header", "head.inc"),
    ];
    let outcome = run_with(&files, &settings, Limits::default(), Cancel::default());
    assert!(outcome.scene.as_ref().unwrap().globals.is_animated);
    outcome.assert_printed(&[0.25, 30.0, 2.0, 3.0, 3.5, 9.0]);
    assert!(!scene("sphere { 0, 1 }").globals.is_animated);
}

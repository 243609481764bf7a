//! What beginners write, and the message that sets each right.

use super::*;

/// Each text, with what its error must hold.
const ERRORS: &[(&str, &str)] = &[
    ("cube { 0, 1 }", "did you mean `box`? (the form is `box { <corner>, <opposite corner> }`)"),
    ("Ball { 0, 1 }", "did you mean `sphere`?"),
    ("light { <0, 9, 0>, rgb 1 }", "did you mean `light_source`?"),
    ("pyramid { 0, 1 }", "objects start with a word such as `sphere`"),
    ("camera { position <0, 1, -5> }", "did you mean `location`?"),
    ("camera { fov 60 }", "did you mean `angle`?"),
    ("sphere { 0, 1 position <0, 1, 0> }", "did you mean `translate`? (the form is `translate <x, y, z>`)"),
    ("sphere { 0, 1 finish { shininess 50 } }", "did you mean `phong_size`?"),
    ("sphere { 0, 1 pigment { rgba <1, 0, 0, 0.5> } }", "did you mean `rgbt`?"),
    ("sphere { 0, random() }", "did you mean `rand`?"),
    ("camera { look at 0 }", "`look_at` is one word"),
    ("light-source { 0, 1 }", "`light_source` is one word"),
    ("#define R 1", "did you mean `#declare`? (the form is `#declare Name = value;`)"),
    // Missing values.
    ("box { }", "this `box` ends too soon: a number or a vector is missing (the form is `box { <corner>,"),
    ("cylinder { 0, y }", "(the form is `cylinder { <base>, <top>, radius }`)"),
    ("sphere { <0, 1, 0> pigment { rgb 1 } }", "(the form is `sphere { <centre>, radius }`)"),
    ("sphere { 1, <0, 1, 0> }", "a vector of 3 numbers (the form is `sphere { <centre>, radius }`)"),
    ("sphere { 0, 1 translate }", "(the form is `translate <x, y, z>`)"),
    ("text { \"Hello\" }", "(the form is `text { ttf"),
    ("sphere { center <0, 1, 0> radius 1 }", "the values of a `sphere` have no labels such as `center`"),
    ("sphere { <0, 1, 0> radius 1 }", "have no labels such as `radius`"),
    // Colours and materials.
    (
        "sphere { 0, 1 pigment { color red } }",
        "needs a number after it (write `rgb <1, 0, 0>`, or `Red` with",
    ),
    ("background { color yellow }", "did you mean `Yellow`? (that is declared in colors.inc"),
    ("background { #ff8000 }", "(write `srgb <255, 128, 0> / 255`)"),
    (
        "sphere { 0, 1 material { glass } }",
        "(for glass, write `finish { model dielectric eta 1.5 }` in the object)",
    ),
    ("sphere { 0, 1 texture { T_Wood7 } }", "add `#include \"woods.inc\"`"),
    ("#declare T = texture { } sphere { 0, 1 pigment { T } }", "(write `texture { T }` in the object)"),
    ("#declare F = finish { } sphere { 0, 1 F }", "(write `finish { F }` in the object)"),
    ("sphere { 0, 1 pigment rgb 1 }", "(the form is `pigment { color rgb <1, 0, 0> }`)"),
    // Places.
    (
        "sphere { 0, 1 phong 1 }",
        "`phong` does not belong at this place in `sphere` (write it inside `finish { }`)",
    ),
    ("sphere { 0, 1 pigment { rgb 1 reflection 0.5 } }", "(write it inside `finish { }`)"),
    ("sphere { 0, 1 ior 1.5 }", "(write it inside `interior { }`)"),
    ("sphere { 0, 1 pigment { rgb 1 finish { phong 1 } } }", "it stands beside the `pigment`"),
    ("look_at 0", "(write it inside `camera { }`)"),
    ("#declare B = box { 0, 1 } B { scale 2 }", "(write `object { B translate <1, 0, 0> }`)"),
    ("#declare B = box { 0, 1 } B translate x", "a declared object is changed inside `object { }`"),
    ("sphere { 0, R }\n\n#declare R = 1;", "it is declared later, on line 4: move that above this line"),
    // Brackets.
    ("sphere { (2,1,0), 1 }", "a vector stands in angle brackets (write `<2, 1, 0>`)"),
    ("sphere { [2, -1, 0], 1 }", "(write `<2, -1, 0>`)"),
    ("camera { location {0, 1, -5} }", "(write `<0, 1, -5>`)"),
    ("camera { location 0, 1, -5 }", "(write `<0, 1, -5>`)"),
    ("sphere { 0, 1 translate 1 2 3 }", "(write `<1, 2, 3>`)"),
    ("background { rgb(1, 0.5, 0) }", "(write `<1, 0.5, 0>`)"),
    ("sphere { vec3(1, 2, 3), 1 }", "(write `<1, 2, 3>`)"),
    ("sphere(<0, 0, 0>, 1)", "expected `{`, found `(` (the form is `sphere { <centre>, radius }`)"),
    ("sphere { <0,5, 1, 2>, 1 }", "a decimal is written with a point"),
    // The habits of other languages.
    ("camera { location = <0, 1, -5> }", "no `=` stands after `location`"),
    ("camera { angle: 60 }", "no `:` stands after `angle`"),
    ("camera { location <0, 1, -5>; look_at 0 }", "no `;` stands between these items"),
    ("sphere { 0, 1 }, box { 0, 1 }", "no `,` stands between these items"),
    ("R = 5;", "(write `#declare R = ...;`)"),
    ("float R = 5;", "(write `#declare R = ...;`)"),
    ("#declare R 5;", "(the form is `#declare Name = value;`)"),
    ("#include colors.inc", "in double quotes (write `#include \"colors.inc\"`)"),
    ("#include <colors.inc>", "(the form is `#include \"file.inc\"`)"),
    ("#declare I = 0; I++;", "no operator `++` (write `#declare A = A + 1;`)"),
    ("#declare I = 0; #declare I += 1;", "no operator `+=`"),
    ("#if (1 == 1) #end", "no operator `==` (compare with one `=`)"),
    ("#if (1 && 1) #end", "no operator `&&`"),
    ("#declare A = 2 ^ 3;", "(write a power as `pow(A, B)`)"),
    ("sphere { 0, 1 finish { reflection 50% } }", "a share as a number from 0 to 1"),
    ("sphere { 0, 1 rotate 90y }", "a product needs a `*` (write `90 * y`)"),
    ("camera { angle 45deg }", "(write just `45`"),
    ("camera { angle 45° }", "(write just `45`"),
    ("for (I, 1, 3) #end", "`for` is a directive, so it starts with `#` (write `#for (I, first, last, step)"),
    ("#for (I = 0; I < 3; I = I + 1) #end", "(the form is `#for (I, first, last, step) ... #end`)"),
    ("#if (1) { sphere { 0, 1 } } #end", "the body of `#if` has no braces"),
    ("#include <colors.inc>", "(the form is `#include \"file.inc\"`)"),
    ("#include 'colors.inc'", "a string stands in double quotes"),
    ("# my first scene", "a comment starts with `//`"),
];

#[test]
fn each_slip_is_set_right_at_its_line() {
    let errors = ERRORS
        .iter()
        .map(|(text, expected)| (text, expected, run(&format!("#version 3.7;\n{text}")).error()));
    let wrong: Vec<_> = errors
        .filter(|(_, expected, error)| !error.starts_with("2: ") || !error.contains(**expected))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn likely_slips_that_can_be_read_get_a_warning() {
    for (text, expected) in [
        ("sphere { 0, 1 pigment { rgb <255,128,0> } }", "(write `srgb <255, 128, 0> / 255`)"),
        ("background { rgb <100, 150, 200> }", "look like levels from 0 to 255"),
        ("light_source { 0, rgb 255 }", "look like levels from 0 to 255"),
        ("sphere { 0, 1 color rgb <1, 0, 0> }", "(write `pigment { color rgb <1, 0, 0> }`)"),
        ("box { 0, 1 rotate y * pi / 2 }", "`rotate` takes degrees"),
    ] {
        let warnings = run(&format!("#version 3.7;\n{text}")).warnings();
        assert!(
            warnings.len() == 1 && warnings[0].starts_with("2: ") && warnings[0].contains(expected),
            "{warnings:?}"
        );
    }
}

#[test]
fn what_only_looks_like_a_slip_gets_none() {
    let text =
        "#declare C = rgb <255, 128, 0>; background { C / 255 } light_source { 0, rgb <200, 180, 100> }
        sphere { 0, 1 pigment { rgb <17, 12, 4> } rotate 3.14 * y } box { 0, 1 pigment { rgb 100 } }";
    assert_eq!(run(text).warnings(), [""; 0]);
}

use super::*;

#[test]
fn each_fault_is_named_at_its_line() {
    let cases = [
        ("#declare Red = rgb x;\nbackground { Rde }", "2: unknown name `Rde`: did you mean `Red`?"),
        ("\nspere { 0, 1 }", "2: unknown name `spere`: did you mean `sphere`?"),
        ("background { White }", "1: unknown name `White` (it is declared in colors.inc"),
        ("#delcare A = 1;", "1: unknown directive `#delcare`: did you mean `#declare`?"),
        ("\nunion {\nsphere { 0, 1 }", "2: this `union {` is never closed"),
        ("sphere { 0, 1\ncamera { }", "2: `camera` does not belong at this place in `sphere`"),
        ("sphere { 0, 1 }\n}", "2: this `}` closes nothing"),
        ("sphere { 0,\n<1, 2, 3> }", "2: expected a number, but this is a vector of 3 numbers"),
        ("sphere { <0, 1, 2, 1 }", "1: expected the `>` that ends the vector, found `}`"),
        ("#declare A = \"a\";\nsphere { 0, A }", "2: expected a number or a vector, but `A` is a string"),
        ("\n#if (1)\nsphere { 0, 1 }", "2: this `#if` has no `#end`"),
        ("\n#end", "2: this `#end` has nothing to end"),
        ("#macro M(A) #end\nM(1, 2)", "2: `M` takes 1 argument, not 2"),
        (
            "#declare A = array[2];\n#declare B = A[2];",
            "2: `A` has no element 2 (its indices run from 0 to 1)",
        ),
        ("#declare A = array[2];\n#declare B = A[1];", "2: `A[1]` has not been given a value"),
        ("\n#declare A = sqrt(-1);", "2: `sqrt` has no value for this argument"),
        ("\n/* /* */", "2: this comment is never closed"),
        ("\n#debug \"a", "2: this string has no closing `\"`"),
        ("#include “colors.inc”", "1: `“` is a curly quote (type a plain `\"` in its place)"),
        ("sphere { <0, −1, 0>, 1 }", "1: `−` is a Unicode minus sign"),
        ("\n#include \"absent.inc\"", "2: cannot find the file `absent.inc` (looked in"),
        ("\ncamera { location 1 look_at 1 }", "2: the camera looks at its own location"),
        ("camera {\nmesh_camera { 1 0 } }", "2: this `mesh_camera` ends too soon: a mesh is missing"),
        ("#declare F = function { internal(99) }\n#declare A = F(1);", "2: there is no internal function 99"),
        ("\nplane { y, 0 pigment { tiling 28 } }", "2: expected a whole number from 1 to 27"),
        (
            "\nplane { y, 0 pigment { pavement pattern 2 } }",
            "2: the `pattern` of this pavement runs from 1 to 1",
        ),
        ("\nplane { y, 0 normal { pavement number_of_sides 5 } }", "2: there is no such `pavement`"),
        (
            "#declare T = texture { }\n#while (1) #declare T = texture { T } texture { T } #end",
            "2: a texture has 256",
        ),
        (
            "#declare F = function {\nsum(I, 0, x, 1) }\n#declare A = F(1e9, 0, 0);",
            "2: this passes the limit of 10000000 terms",
        ),
        (
            "#declare F = function { sqrt(x) }\nlight_source { F(-1, 0, 0) * y, 1 }",
            "2: this light's position",
        ),
        ("\nlight_source { 0, 1 translate 1e200 * 1e200 }", "2: this light's position"),
        ("\ncamera { location 0 * (1e200 * 1e200) }", "2: this camera's position"),
        ("\n#error \"too small\"", "2: too small"),
    ];
    for (text, expected) in cases {
        let error = run(text).error();
        assert!(error.starts_with(expected), "{text:?} gives {error:?}");
    }
}

#[test]
fn an_error_in_a_macro_names_the_calls_that_led_to_it() {
    let outcome = run("#macro A() Oops #end\n#macro B() A() #end\nB()");
    let trace = &outcome.scene.as_ref().map(drop).unwrap_err().trace;
    assert_eq!(trace.iter().map(|span| outcome.sources.locate(*span).line).collect::<Vec<_>>(), [2, 3]);
}

#[test]
fn a_fault_that_a_loop_repeats_is_told_once() {
    assert_eq!(
        run("#for (I, 1, 50) sphere { 0, 1 scale <1, 0, 1> } #end").warnings(),
        ["1: a scale of 0 is taken as 1"]
    );
}

#[test]
fn an_empty_file_gets_a_warning() {
    assert_eq!(run("\r\n").warnings(), ["1: this file is empty"]);
}

#[test]
fn runaway_growth_meets_a_limit() {
    let cases = [
        ("#macro M() M() #end M()", "macro-depth"),
        ("#include \"scene.pov\"", "include-depth"),
        ("#declare A = array[100000][100000];", "array"),
        ("#declare S = \"ab\"; #while (1) #declare S = concat(S, S); #end", "string"),
        (
            "#declare O = sphere { 0, 1 } #while (1) #declare O = union { object { O } sphere { 0, 1 } scale 2 } #end",
            "nesting",
        ),
        ("#while (1) sphere { 0, 1 } #end", "objects"),
        ("#for (I, 1, 100) union { #for (J, 1, 100) sphere { 0, 1 } #end } #end", "objects"),
        ("#declare A = array[99]; #for (I, 0, 98) #declare A[I] = array[99]; #end", "array"),
        ("union { #while (1) sphere { 0, 1 } #end }", "objects"),
        ("#while (1) fog { distance 1 } #end", "objects"),
        ("#while (1) mesh { #for (I, 1, 50) triangle { 0, x, y } #end } #end", "triangles"),
        ("#while (1) bicubic_patch { u_steps 4 v_steps 4 #for (I, 1, 16) I #end } #end", "triangles"),
        ("#while (1) height_field { function 20, 20 { x } } #end", "image"),
        ("#for (I, 1, 2000) #fopen F str(I, 0, 0) write #fclose F #end", "files"),
    ];
    let mut limits = Limits::default();
    for limit in limits.all_mut() {
        (limit.most, limit.hint) = (limit.most.min(1000), Some(limit.name.into()));
    }
    limits.memory = Limits::default().memory;
    for (text, limit) in cases {
        let error =
            run_with(&[("scene.pov", text.as_bytes())], &[], limits.clone(), Cancel::default()).error();
        assert!(
            error.starts_with("1: ") && error.ends_with(&format!("({limit})")),
            "{text:?} gives {error:?}"
        );
    }
}

/// A browser gives a worker half a megabyte of stack.
#[test]
fn the_nesting_limit_is_met_within_a_workers_stack() {
    let openings = [
        ("#declare A = ", "("),
        ("#declare A = ", "-"),
        ("#declare A = ", "<1, "),
        ("#declare A = ", "vlength(1 + 2 * "),
        ("#declare A = ", "rgb "),
        ("#declare A = ", "array[1] { "),
        ("#declare A = array[1] { 0 } #declare B = ", "A["),
        ("#debug ", "concat("),
        ("", "#declare A = "),
        ("", "#if ("),
        ("", "union { "),
        ("", "sphere { 0, 1 clipped_by { "),
        ("", "light_source { 0, 1 looks_like { "),
        ("", "camera { #declare A = "),
        ("#macro M(A) #end ", "M("),
        ("sphere { 0, 1 ", "transform { "),
    ];
    for (start, opening) in openings {
        let text = format!("{start}{}", opening.repeat(1000));
        let reader = std::thread::Builder::new().stack_size(512 << 10).name(opening.into());
        let error = reader.spawn(move || run(&text).error()).unwrap().join().unwrap();
        assert!(
            error.ends_with("levels of nested braces, parentheses and objects"),
            "{opening:?} gives {error:?}"
        );
    }
}

#[test]
fn a_number_that_cannot_be_used_as_written_gets_a_warning() {
    for (text, expected) in [
        ("global_settings { max_trace_level 257 }", "2: 257 passes the limit of 256, so 256 is used"),
        ("global_settings { photons { max_trace_level 300 } }", "2: 300 passes the limit of 256"),
        ("media { aa_level 17 }", "2: 17 passes the limit of 16"),
        ("sphere { 0, 1 translate Bad * x }", "2: this is not a number"),
        ("sphere { 0, 1 finish { diffuse Bad } }", "2: this is not a number"),
        ("background { rgb Bad }", "2: this is not a number"),
    ] {
        let warnings = run(&format!("#declare Bad = 0 * (1e200 * 1e200);\n{text}")).warnings();
        assert!(warnings.len() == 1 && warnings[0].starts_with(expected), "{text:?} gives {warnings:?}");
    }
    assert!(run("global_settings { max_trace_level 256 }").warnings().is_empty());
}

#[test]
fn a_missing_brace_is_blamed_on_the_file_that_lacks_it() {
    let (open, blamed) = ("\n\nsphere { 0, 1", "3: this `sphere {` is not closed in its file");
    for (scene, included, file, expected) in [
        ("#include \"a.inc\"\ncamera { }", open, "a.inc", blamed),
        ("#include \"a.inc\"", open, "a.inc", blamed),
        ("union { #include \"a.inc\" }\ncamera { }", open, "a.inc", blamed),
        ("#include \"a.inc\" M() camera { }", "#macro M()\n\nsphere { 0, 1 #end", "a.inc", blamed),
        ("\nsphere { 0, 1 #include \"a.inc\"", "camera { }", "a.inc", "opens on line 2 of `scene.pov`"),
        ("#include \"a.inc\" }\nbox { 0, 1", open, "scene.pov", "2: this `box {` is never closed"),
    ] {
        let outcome = run_files(&[("scene.pov", scene.as_bytes()), ("a.inc", included.as_bytes())]);
        let span = outcome.scene.as_ref().map(drop).unwrap_err().span.unwrap();
        let error = outcome.error();
        assert!(
            outcome.sources.path(span.file) == file && error.contains(expected),
            "{scene:?} gives {error:?}"
        );
    }
}

use super::*;

#[test]
fn one_branch_of_an_if_is_read() {
    assert_prints(
        "#for (I, 0, 2) #if (I = 0) N(10) #elseif (I = 1) N(11) #else N(12) #end #end",
        &[10.0, 11.0, 12.0],
    );
    assert_prints(
        "#ifdef (A) N(1) #end #declare A = 1; #ifndef (A) N(2) #else N(3) #end #undef A N(defined(A))",
        &[3.0, 0.0],
    );
    assert_prints("#if (0) any “text” #bogus #if (1) #else #end #end N(1)", &[1.0]);
}

#[test]
fn a_case_runs_on_until_a_break() {
    let text = "#for (I, 1, 4) #switch (I) #case (1) N(1) #range (2, 2.5) N(2) #break #case (3) N(3) #else N(4) #end #end";
    assert_prints(text, &[1.0, 2.0, 2.0, 3.0, 4.0, 4.0]);
}

#[test]
fn loops_count_and_break() {
    assert_prints("#for (I, 1, 0, -0.5) N(I) #end N(I) #for (J, 3, 1) N(0) #end", &[1.0, 0.5, 0.0, -0.5]);
    assert_prints("#declare I = 0; #while (1) #declare I = I + 1; #if (I > 3) #break #end #end N(I)", &[4.0]);
}

#[test]
fn directives_run_in_the_middle_of_anything() {
    assert_prints(
        "V(<1, #if (0) 2 #else 3 #end, 4>) #declare A = #if (1) 2 #else 3 #end; N(A)",
        &[1.0, 3.0, 4.0, 2.0],
    );
    let scene = scene("#if (1) union { #end sphere { 0, 1 } sphere { 1, 1 } #if (1) } #end");
    assert_eq!(scene.objects.len(), 1);
}

#[test]
fn a_macro_splices_its_tokens() {
    assert_prints("#macro S(A, B) A + B #end N(S(1, 2) * 3)", &[7.0]);
    assert_prints(
        "#macro F(K) #if (K < 2) 1 #else #local R = K * F(K - 1); R #end #end N(F(10))",
        &[3_628_800.0],
    );
}

#[test]
fn a_lone_variable_is_passed_by_reference() {
    let text = "#macro Up(A) #local A = A + 1; #end #macro Twice(A) Up(A) Up(A) #end
        #declare A = 1; Twice(A) N(A) Up(+A) N(A) #declare L = array[2] { 1, 2 } Up(L[1]) N(L[1])";
    assert_prints(text, &[3.0, 3.0, 3.0]);
}

#[test]
fn scope_is_dynamic() {
    let text = "#macro Inner() N(A) #declare A = 3; #declare B = 4; #end #macro Outer() #local A = 2; Inner() N(A) #end
        #declare A = 1; Outer() N(A) N(B)";
    assert_prints(text, &[2.0, 3.0, 1.0, 4.0]);
}

#[test]
fn a_local_outlives_the_macro_that_gives_its_value() {
    let text = "#macro Make() #local O = sphere { 0, 2 } O #end
        #macro Use() #local O = Make(); N(max_extent(O).x) #end Use() N(defined(O))";
    assert_prints(text, &[2.0, 0.0]);
}

#[test]
fn a_directive_ends_a_declaration_that_has_no_semicolon() {
    assert_prints("#version 3.1 #declare A = 1 #declare B = A + 1 #if (B = 2) N(B) #end", &[2.0]);
    assert_eq!(
        run("\n#declare R = 1\nsphere { 0, R }").warnings(),
        ["2: this declaration should end with `;`"]
    );
}

#[test]
fn arrays_are_copied_by_value_and_may_nest() {
    let text = "#declare A = array[2][3]; #declare A[1][2] = 5; #declare B = A; #declare B[1][2] = 6;
        N(A[1][2]) N(B[1][2]) N(defined(A[0][0])) N(dimensions(A)) N(dimension_size(A, 2))";
    assert_prints(text, &[5.0, 6.0, 0.0, 2.0, 3.0]);
    let text = "#declare I = array[2] { 1, 0 } #declare A = array[1] { I } #declare A[0][I[0]] = 7; N(A[0][1]) N(I[I[1]])";
    assert_prints(text, &[7.0, 1.0]);
}

#[test]
fn an_include_is_found_in_any_case_and_with_either_slash() {
    let text =
        format!(r#"{PRINTERS} #include "Sub\Table.INC" N(Shared) N(defined(Own)) N(file_exists("absent"))"#);
    let part = b"#local Own = 2; #declare Shared = Own * 2;";
    run_files(&[("scene.pov", text.as_bytes()), ("sub/table.inc", part)]).assert_printed(&[4.0, 0.0, 0.0]);
}

#[test]
fn a_scene_reads_and_includes_what_it_wrote() {
    let text = r#"#fopen F "data" write #write (F, 1 / 3, ",", <1, -2, 3>, ",\"s\",", -4) #fclose F
        #fopen F "data" read #read (F, A, B, S) N(A) V(B) N(strlen(S)) N(defined(F)) #read (F, A) N(A) N(defined(F))"#;
    assert_prints(text, &[0.333333, 1.0, -2.0, 3.0, 1.0, 1.0, -4.0, 0.0]);
    let text = r#"#for (I, 1, 2) #fopen F "code.inc" append #write (F, "N(", I, ")") #fclose F #include "code.inc" #end"#;
    assert_prints(text, &[1.0, 1.0, 2.0]);
}

#[test]
fn comments_nest() {
    assert_prints("/* /* N(1) */ N(2) */ N(3) // N(4)\nN(5)", &[3.0, 5.0]);
}

#[test]
fn a_cancel_ends_an_endless_loop() {
    for text in ["#while (1) #end", "#for (I, 0, 1) #declare I = 0; #end"] {
        let cancel = Cancel::default();
        let outcome = std::thread::scope(|scope| {
            scope.spawn(|| cancel.cancel());
            run_with(&[("scene.pov", text.as_bytes())], &[], Limits::default(), cancel.clone())
        });
        assert!(outcome.error().ends_with("stopped"));
    }
}

#[test]
fn a_macro_after_a_declared_texture_may_use_it_or_add_a_layer() {
    let text = "#macro Ball(Look) sphere { 0, 1 texture { Look } } #end #macro Coat() texture { } #end
        #declare One = texture { } Ball(One) #declare Two = texture { } Coat() Ball(Two)";
    let objects = scene(text).objects;
    let layers = objects.iter().map(|ball| ball.texture.as_ref().unwrap().value.layers().unwrap().len());
    assert_eq!(layers.collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn a_deprecated_name_is_declared_under_any_version_and_a_lone_hash_is_passed() {
    assert_prints("#version 3.5; #declare deprecated once \"old\" A = 2; N(A #\n)", &[2.0]);
}

#[test]
fn written_files_are_handed_over_unless_an_error_cut_them_short() {
    let written = |text: &str| -> Vec<_> {
        run(text).written.iter().map(|file| (file.path.clone(), file.bytes.to_vec())).collect()
    };
    let text = r#"#fopen F "A.txt" write #write (F, "a") #fclose F #fopen G "b.txt" write #write (G, "b")"#;
    let both = [("A.txt".into(), b"a".to_vec()), ("b.txt".into(), b"b".to_vec())];
    assert_eq!(written(text), both);
    assert_eq!(written(&format!("{text} #error \"stop\"")), both[..1]);
}

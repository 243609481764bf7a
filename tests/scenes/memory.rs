//! The `memory` limit, which the command holds against all that it has allocated.

use crate::repeatable::STILL_LIFE;
use crate::support::Folder;

#[test]
fn whatever_a_loop_makes_meets_the_memory_limit() {
    let texture = "pigment { bozo color_map { [0 rgb 0] [1 rgb 1] } } normal { bumps 1 } finish { phong 1 }";
    let strings =
        "#declare S = \"ab\"; #for (I, 1, 15) #declare S = concat(S, S); #end #declare A = array[99999];";
    for scene in [
        format!("#while (1) sphere {{ 0, 1 texture {{ {texture} }} }} #end"),
        format!("{strings} #for (I, 0, 99998) #declare A[I] = concat(S, \"c\"); #end"),
        "media { #while (1) density { rgb 1 } #end }".into(),
        "sky_sphere { #while (1) pigment { rgb 1 } #end }".into(),
        "sphere { 0, 1 pigment { bozo #while (1) warp { turbulence 1 } #end } }".into(),
        "#macro M(A) #end M(#while (1) 1, #end)".into(),
        "#for (I, 1, 1e9) #fopen F \"a\" write #write (F, \"//\", str(I, 900, 0)) #fclose F #include \"a\" #end".into(),
        "#declare A = array[19000000];".into(),
        "height_field { function 11000, 11000 { x } }".into(),
        "#declare U = union { #for (I, 1, 999) sphere { I, 1 } #end } #for (I, 1, 999) object { U } #end".into(),
    ] {
        let said = Folder::with(&[("a.pov", &scene)]).run("a.pov --size 1x1 --limit memory=30000000", 1);
        assert!(said.contains("a.pov:1:") && said.contains("--limit memory="), "{scene}: {said}");
    }
}

/// The list of faces takes 6 MB, and building their tree more than 40.
#[test]
fn a_mesh_whose_tree_would_not_fit_is_refused_before_it_is_built() {
    let mesh = "mesh2 { vertex_vectors { 3, x, y, z } face_indices { 400000, #for (I, 1, 400000) <0, 1, 2>, #end } }";
    let said = Folder::with(&[("a.pov", mesh)]).run("a.pov --size 1x1 --limit memory=35000000", 1);
    assert!(said.contains("a.pov:1:") && said.contains("--limit memory="), "{said}");
}

/// Each of 2,000 groups lists 2,000 lights in 4 bytes, which makes 16 MB.
#[test]
fn light_groups_count_against_the_memory_limit() {
    let scene = "#for (I, 1, 2000) light_source { I, 1 } light_group { sphere { I, 1 } global_lights } #end";
    let said = Folder::with(&[("a.pov", scene)]).run("a.pov --size 1x1 --limit memory=14000000", 1);
    assert!(said.contains("--limit memory="), "{said}");
}

/// A table for each copy would hold 60 million triangles.
#[test]
fn emissive_copies_of_a_mesh_share_their_table() {
    let scene = "#declare Strip = mesh { #for (I, 1, 20000) triangle { I * x, (I + 1) * x, I * x + y } #end }
        #for (I, 1, 3000) object { Strip translate I * z pigment { rgb 1 } finish { emission 1 } } #end";
    Folder::with(&[("a.pov", scene)])
        .run("a.pov --size 4x4 --method path --samples 1 --limit memory=40000000", 0);
}

#[test]
fn a_picture_whose_film_would_not_fit_is_traced_in_strips_to_the_same_bytes() {
    let folder = Folder::with(&[("a.pov", STILL_LIFE)]);
    // The film takes 16 bytes for each pixel, or 7.7 MB.
    folder.run("a.pov --size 800x600 -o strips.png --limit memory=6000000", 0);
    folder.run("a.pov --size 800x600 -o whole.png", 0);
    assert!(folder.read("strips.png") == folder.read("whole.png"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 3, "progress was left behind");
}

#[test]
fn a_picture_that_cannot_fit_is_refused_at_once() {
    let folder = Folder::with(&[("a.pov", STILL_LIFE)]);
    for call in [
        "a.pov -o a.pfm",
        "a.pov --target-error 1",
        "a.pov --method zbuffer",
        "plan a.pov --jobs 1 --dir parts",
    ] {
        assert!(folder.run(&format!("{call} --size 16384x16384"), 1).contains("--limit memory="), "{call}");
    }
}

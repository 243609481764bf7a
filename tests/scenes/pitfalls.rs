//! What POV-Ray's users stumble over, and scenes that are older than POV-Ray 3.7 can read.

use chalklight::{Picture, Project};

use crate::support::{assert_near, messages, render, settings};

const CAMERA: &str = "camera { location -5 * z angle 30 }";
const SHINING: &str = "pigment { rgb <0.2, 0.4, 0.6> } finish { ambient 1 diffuse 0 }";

fn middle(picture: &Picture) -> [f32; 3] {
    picture.color(picture.size()[0] / 2, picture.size()[1] / 2)
}

#[test]
fn shapes_of_no_size_are_told_once_for_each_kind() {
    let text = "#for (I, 1, 9) cylinder { I, I, 1 } triangle { 0, x, I * x } plane { 0, I } #end";
    let said = messages(&render(&format!("{CAMERA} {text}"), ""));
    for kind in ["cylinders with both ends", "triangles with no area", "planes with a zero normal"] {
        assert_eq!(said.matches(kind).count(), 1, "{said}");
    }
}

#[test]
fn a_huge_sphere_is_visible() {
    assert_near(middle(&render(&format!("sphere {{ 0, 2e7 {SHINING} }}"), "")), [0.2, 0.4, 0.6], 1e-6);
}

#[test]
fn four_panes_are_black_and_a_note_says_why() {
    let pane =
        "box { <-9, -9, I>, <9, 9, I + 0.1> pigment { rgbf 1 } finish { ambient 0 } interior { ior 1.5 } }";
    let picture = render(&format!("{CAMERA} background {{ rgb 1 }} #for (I, 0, 3) {pane} #end"), "");
    assert_near(middle(&picture), [0.0; 3], 0.0);
    assert!(messages(&picture).contains("the trace depth of 5 ran out in 100% of pixels"));
}

#[test]
fn a_note_says_why_there_is_no_fog_in_a_solid() {
    let scene = |hollow| format!("fog {{ rgb 1 distance 0.1 }}\nsphere {{ 0, 9 {SHINING} hollow {hollow} }}");
    let (solid, hollow) = (render(&scene("off"), ""), render(&scene("on"), ""));
    assert_near(middle(&solid), [0.2, 0.4, 0.6], 1e-6);
    assert!(messages(&solid).contains("scene.pov:2:1: note: no fog shows"));
    assert_near(middle(&hollow), [1.0; 3], 1e-6);
    assert!(!messages(&hollow).contains("no fog"));
}

#[test]
fn a_note_says_why_a_picture_is_dark_or_empty() {
    let (ball, light) = ("sphere { 0, 1 pigment { rgb 1 } }", "light_source { <5, 9, -9>, 1 }");
    let white = "background { rgb 1 }";
    for (text, expected) in [
        (format!("{CAMERA} {white} {ball}"), "note: the picture is dark because the scene has no light"),
        (format!("{CAMERA} {light} {white}\nsphere {{ 0, 1 }}"), "2:1: note: everything in view is black"),
        (format!("{light}\n{ball}"), "2:1: note: the picture is dark because the camera is inside this"),
        (
            format!("{CAMERA} light_source {{ 0, 1 }}\n{ball}"),
            "2:1: note: the picture is dark because the light is",
        ),
        (format!("{CAMERA} light_source {{ 9 * z, 1 }} {ball}"), "no light reaches the surfaces"),
        (
            format!("{light} {ball}\ncamera {{ location 5 * z }}"),
            "2:1: note: the picture is empty because the camera faces",
        ),
        (format!("{CAMERA} {light} box {{ 7, 9 }}"), "look_at <8, 8, 8>"),
        (format!("{light} box {{ -7, -9 }}"), "the scene has no camera"),
        (format!("{CAMERA} {light} #declare Ball = {ball}"), "the scene has no objects"),
    ] {
        let said = messages(&render(&text, ""));
        assert!(said.contains(expected), "{text} gives {said}");
    }
    for text in [
        format!("{CAMERA} {light} {ball}"),
        format!("{CAMERA} light_source {{ -9 * z, 0.01 }} {ball}"),
        format!("{CAMERA} sphere {{ 0, 1 pigment {{ rgb 0.05 }} finish {{ emission 1 }} }}"),
        format!("{CAMERA} {light} sphere {{ 0, 1 finish {{ reflection 0.05 }} }}"),
        "light_source { 0, 0.1 } sphere { 0, 9 pigment { rgb 0.5 } }".into(),
        white.into(),
    ] {
        assert_eq!(messages(&render(&text, "")), "", "{text}");
    }
}

#[test]
fn boxes_that_share_face_planes_merge_into_one_block() {
    let block = |shape: &str| {
        let look = "pigment { rgbt <1, 0.5, 0, 0.5> } rotate <20, 30, 0>";
        render(
            &format!("camera {{ location -5 * z }} light_source {{ -9, 1 }} object {{ {shape} {look} }}"),
            "",
        )
    };
    let whole = block("box { -1, 1 }");
    for cut in ["0.5", "0"] {
        let merged = block(&format!("merge {{ box {{ -1, <{cut}, 1, 1> }} box {{ <-{cut}, -1, -1>, 1 }} }}"));
        assert_eq!(merged.rgba(), whole.rgba(), "{cut}");
    }
}

#[test]
fn a_missing_semicolon_gets_a_warning_at_its_line() {
    let picture = render(&format!("{CAMERA}\n#declare R = 1\nsphere {{ 0, R {SHINING} }}"), "");
    assert_near(middle(&picture), [0.2, 0.4, 0.6], 1e-6);
    assert!(messages(&picture).contains("scene.pov:2:1: warning: this declaration should end with `;`"));
}

/// Each 1.0 form beside the 3.0 text that means the same.
#[test]
fn forms_of_1_0_give_the_picture_of_their_successors() {
    let pairs = [
        (
            "box { <-1 -1 0> <1 1 1> } texture { image_map { gif \"ramp.gif\" alpha all 0.5 alpha 3 1 } }",
            "box { <-1, -1, 0>, 1 } pigment { image_map { gif \"ramp.gif\" filter all 0.5 filter 3, 1 } }",
        ),
        (
            "sphere { <0 0 0> 1 } texture { tiles { texture { color red 1 } tile2 texture { color blue 1 } } ambient 1 }",
            "sphere { 0, 1 } pigment { checker rgb z, rgb x } finish { ambient 1 }",
        ),
        (
            "height_field { gif \"ramp.gif\" rotate <-90 0 0> water_level 64 } texture { color red 1 }",
            "height_field { gif \"ramp.gif\" water_level 0.25 rotate -90 * x } pigment { rgb x }",
        ),
        (
            "sphere { <0 0 0> 1 } clipped_by { plane { <0 1 0> 0 texture { color red 1 } } } texture { Jade phong 1 }",
            "sphere { 0, 1 } clipped_by { plane { y, 0 } } pigment { Jade } finish { phong 1 }",
        ),
    ];
    let picture = |text: String| {
        let mut project = Project::new("scene.pov", format!("#include \"textures.inc\" {text}"));
        project.add_file("ramp.gif", include_bytes!("features/ramp.gif"));
        project.render(&settings("")).unwrap_or_else(|error| panic!("{error}"))
    };
    for (old, new) in pairs {
        let setting =
            "camera { location <0 0 -3> } object { light_source { <9 9 -9> color red 1 green 1 blue 1 } }";
        let old = picture(format!("{setting} object {{ {old} }}"));
        let setting = "#version 3.0; camera { location -3 * z } light_source { <9, 9, -9>, rgb 1 }";
        assert_eq!(old.rgba(), picture(format!("{setting} object {{ {new} }}")).rgba(), "{new}");
        assert!(
            messages(&old).contains("read as POV-Ray 1.0")
                && old.rgba().chunks(4).any(|it| it[0].max(it[1]) > 60)
        );
    }
}

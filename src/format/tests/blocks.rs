use super::*;
use crate::math::{Gamma, Rgb};
use crate::scene::{
    Beam, Body, Flags, FogProfile, GlowKind, Light, MediaMethod, Object, Operation, Phase, Projection,
};

fn light(text: &str) -> Light {
    match &scene(text).objects[0].body {
        Body::Light(light) => (**light).clone(),
        other => panic!("{other:?} is no light"),
    }
}

fn children(object: &Object) -> &[Object] {
    if let Body::Group(_, children) = &object.body { children } else { &[] }
}

#[test]
fn the_order_of_a_cameras_items_matters_only_before_3_5() {
    let text = "camera { location <5, 0, 0> look_at 0 angle 90 right 2 * x }";
    let camera = scene(text).camera;
    assert_near(camera.direction, [-1.0, 0.0, 0.0]);
    assert_near(camera.right, [0.0, 0.0, 2.0]);
    let camera = scene(&format!("#version 3.1; {text}")).camera;
    assert_near(camera.direction, [-0.665, 0.0, 0.0]);
    assert_near(camera.right, [2.0, 0.0, 0.0]);
}

#[test]
fn an_orthographic_camera_sees_what_a_perspective_one_sees_at_look_at() {
    let camera = scene("camera { orthographic location -4 * z look_at 0 }").camera;
    assert_eq!(camera.projection, Projection::Orthographic);
    assert_near(camera.up, [0.0, 4.0, 0.0]);
    assert_near(
        scene("camera { orthographic location -4 * z look_at 0 up 3 * y }").camera.up,
        [0.0, 3.0, 0.0],
    );
}

#[test]
fn a_declared_camera_keeps_its_lens_and_can_be_moved() {
    let text =
        "#declare K = camera { aperture 2 blur_samples 7 focal_point <0, 3, 4> } camera { K translate x }";
    let camera = scene(text).camera;
    assert_near(camera.location, [1.0, 0.0, 0.0]);
    assert_eq!(
        camera.lens.map(|lens| (lens.radius, lens.focal_distance, lens.max_samples)),
        Some((0.5, 5.0, 7))
    );
}

#[test]
fn a_lights_transform_moves_only_what_is_written_before_it() {
    let light =
        light("light_source { x, 1 spotlight radius 10 area_light x, z, 2, 3 rotate 90 * z point_at x }");
    assert_near(light.position, [0.0, 1.0, 0.0]);
    assert_near(light.area.unwrap().axes[0], [0.0, 1.0, 0.0]);
    assert_near(light.point_at, [1.0, 0.0, 0.0]);
    assert!(matches!(light.beam, Beam::Spot(edge) if (edge.radius, edge.falloff) == (10.0, 45.0)));
}

#[test]
fn a_lights_shape_stands_at_the_light_and_casts_no_shadow() {
    let shape = light("light_source { <1, 2, 3> rgb 1 looks_like { sphere { 0, 1 } } }").looks_like.unwrap();
    assert_near(shape.transform.unwrap().translation, [1.0, 2.0, 3.0]);
    assert!(shape.flags.contains(Flags::NO_SHADOW));
}

#[test]
fn povafx_words_are_items_and_names_at_once() {
    let fog =
        &scene("#declare height = 3; fog { rgb 1 distance height height height * 2 }").atmosphere.fogs[0];
    assert_eq!((fog.distance, fog.profile), (3.0, FogProfile::Exponential { height: 6.0 }));
    let light = light("#declare glow = 2; light_source { 0, rgb -1 glow (-glow) glow_type_b }");
    assert_eq!((light.color, light.glow, light.glow_kind), (Rgb::splat(-1.0), -2.0, GlowKind::B));
}

#[test]
fn a_copy_of_a_fog_can_change_one_item() {
    let text =
        "#declare F = fog { fog_type 2 fog_alt 3 distance 5 } fog { F fog_offset 1 } fog { F distance 0 }";
    let profiles: Vec<_> = scene(text).atmosphere.fogs.iter().map(|fog| fog.profile).collect();
    assert_eq!(profiles, [FogProfile::Ground { up: Vec3::Y, offset: 1.0, altitude: 3.0 }]);
}

#[test]
fn media_take_their_defaults_from_the_version() {
    let text = "media { scattering { 5, 0.5 eccentricity 0.2 } }";
    let medium = &scene(text).atmosphere.media[0];
    assert_eq!(
        (medium.sampling.method, medium.phase),
        (MediaMethod::Adaptive, Phase::HenyeyGreenstein { eccentricity: 0.2 })
    );
    assert_eq!(scene(&format!("#version 3.1; {text}")).atmosphere.media[0].sampling.intervals, 10);
}

#[test]
fn a_second_interior_edits_the_first() {
    let text = "#declare M = material { interior { ior 1.5 } } sphere { 0, 1 material { M } interior { fade_power 2 } }";
    let interior = scene(text).objects[0].extras.clone().unwrap().interior.unwrap().value;
    assert_eq!((interior.ior, interior.fade_power), (1.5, 2.0));
}

#[test]
fn transforms_apply_in_their_written_order() {
    let moved = |text: &str| scene(text).objects[0].transform.as_ref().unwrap().transform_point3(Vec3::X);
    assert_near(moved("sphere { 0, 1 scale 2 translate y rotate 90 * z }"), [-1.0, 2.0, 0.0]);
    assert_near(
        moved("#declare T = transform { scale 2 translate y } sphere { 0, 1 transform { T inverse } }"),
        [0.5, -0.5, 0.0],
    );
    assert_near(moved("sphere { 0, 1 matrix <0, 1, 0, 1, 0, 0, 0, 0, 1, 4, 5, 6> }"), [4.0, 6.0, 6.0]);
}

#[test]
fn copies_of_an_object_share_its_children() {
    let scene = scene(
        "#declare U = merge { sphere { 0, 1 } sphere { x, 1 } } object { U no_shadow } merge { U hollow off }",
    );
    let [first, second] = &scene.objects[..] else { panic!("two objects are expected") };
    assert!(std::ptr::eq(children(first), children(second)));
    assert_eq!((first.flags, second.flags), (Flags::NO_SHADOW, Flags::SOLID));
}

#[test]
fn a_loop_can_add_to_a_union_thousands_of_times() {
    fn leaves(object: &Object) -> usize {
        children(object).iter().map(leaves).sum::<usize>().max(1)
    }
    let text = "#declare U = sphere { 0, 1 } #for (I, 1, 2000) #declare U = union { object { U } sphere { I, 1 } } #end object { U }";
    assert_eq!(leaves(&scene(text).objects[0]), 2001);
}

#[test]
fn a_light_group_may_let_global_lights_in() {
    let group = &scene("light_group { light_source { 0, 1 } sphere { 0, 1 } global_lights on }").objects[0];
    assert!(
        matches!(&group.body, Body::Group(Operation::LightGroup { global_lights: true }, all) if all.len() == 2)
    );
}

#[test]
fn gamma_follows_the_last_version_unless_it_is_stated() {
    let gamma = |text| scene(text).globals.gamma;
    assert_eq!(gamma("sphere { 0, 1 }"), None);
    assert_eq!(gamma("#version 3.6;"), None);
    assert_eq!(gamma("#declare Old = version; #version 3.5; #version Old;"), Some(Gamma::LINEAR));
    assert_eq!(
        gamma("#version 3.1; global_settings { assumed_gamma 2.2 assumed_gamma 1 }"),
        Some(Gamma::Power(2.2))
    );
}

#[test]
fn global_settings_reach_the_scene() {
    let globals = scene("global_settings { max_trace_level 9 radiosity { count 80, 1600 } photons { gather 5, 50 radius , 2 } }").globals;
    assert_eq!(
        (globals.max_depth, globals.radiosity.unwrap().count, globals.photons.unwrap().gather),
        (9, 80, [5, 50])
    );
}

#[test]
fn a_transform_after_clipping_shapes_moves_them_all() {
    for word in ["clipped_by", "bounded_by"] {
        let text = format!(
            "#declare O = sphere {{ 0, 5 {word} {{ box {{ -1, 1 }} box {{ -1.5, 1.5 }} scale 2 }} }}"
        );
        assert_prints(&format!("{text} V(max_extent(O))"), &[2.0; 3]);
    }
}

#[test]
fn odd_forms_that_pov_ray_accepts_are_read() {
    assert_prints("#declare F = function(A B) { div(A, B) } N(F(7, 2)) N(F(-7, 2))", &[3.0, -3.0]);
    assert_prints("#declare F = function(u, v) { u + z } N(F(3, 4)) object { ; sphere { 0, 1 } }", &[3.0]);
    assert_eq!(scene("#macro M() sphere { 0, 1 #scale 2 } #end #M() #union { M() }").objects.len(), 2);
    let files: [(_, &[u8]); 2] = [("scene.pov", b"#include \"a\""), ("a.inc", b"#debug \"1\"")];
    run_files(&files).assert_printed(&[1.0]);
    let text = "light_source { 0, 1 color_map { [0 rgb 1] } } fog { fog_type 3 distance 1 }
        sphere { 0, 1 pigment { bozo no_bump_scale } } light_source { 0 }";
    let missing =
        "2: a colour is missing here, so black is used (the form is `light_source { <position>, colour }`)";
    assert_eq!(run(text).warnings(), [missing]);
}

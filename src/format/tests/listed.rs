//! NFF and rayn.

use super::*;
use crate::math::Rgb;
use crate::scene::{Body, Flags};

pub const NFF: &str = "# a comment
b 0.1 0.2 0.3
v from 0 0 5 at 0 0 0 up 0 2 1 angle 90 hither 1 resolution 64 32
l 1 2 3 l 4 5 6
l 7 8 9 l 1 1 1 0.2 0.3 0.4
f 1 0 0 0.4 0.3 20 0.5 1.5
s 0 0 0 -1
c 0 0 0 1 0 1 0 0.5
p 4 0 0 0 1 0 0 1 1 0 0 1 0
pp 4 0 0 0 0 0 1 1 0 0 0 0 1 1 1 0 0 0 1 0 1 0 0 0 1";

pub const RAYN: &str = "view 0 0 5 0 0 0 0 1 0
light 1 2 3 0.5 1 1 0
sphere 0 0 0 1 0.2 0.4 0.6
triangle 0 0 0 1 0 0 0 1 0 1 0 0";

#[test]
fn an_nff_view_is_right_handed_with_its_up_made_perpendicular() {
    let scene = scene(NFF);
    assert_near(scene.camera.right, [2.0, 0.0, 0.0]);
    assert_near(scene.camera.up, [0.0, 2.0, 0.0]);
    assert_eq!(
        (scene.globals.size, scene.atmosphere.background.rgb),
        (Some([64, 32]), Rgb::new(0.1, 0.2, 0.3))
    );
}

#[test]
fn nff_lights_without_a_colour_share_by_the_root_of_their_number() {
    let objects = scene(NFF).objects;
    let colors = objects
        .iter()
        .filter_map(|it| if let Body::Light(light) = &it.body { Some(light.color) } else { None });
    assert_eq!(
        colors.collect::<Vec<_>>(),
        [Rgb::splat(0.5), Rgb::splat(0.5), Rgb::splat(0.5), Rgb::new(0.2, 0.3, 0.4)]
    );
}

#[test]
fn nff_transmission_takes_nothing_from_the_diffuse_light() {
    let sphere = &scene(NFF).objects[0];
    let layer = &sphere.texture.as_ref().unwrap().value.layers().unwrap()[0];
    let opacity = 1.0 - layer.pigment.as_plain().unwrap().transmit;
    assert_eq!((opacity * layer.finish.diffuse, layer.finish.ior), (0.4, Some(1.5)));
    assert_eq!(sphere.flags, Flags::INVERSE | Flags::FRONT_ONLY);
}

#[test]
fn rayn_has_45_degrees_and_one_sided_triangles() {
    let scene = scene(RAYN);
    assert_near(scene.camera.up, [0.0, 2.0 * (2f64.sqrt() - 1.0), 0.0]);
    assert_eq!(
        scene.objects.iter().map(|it| it.flags).collect::<Vec<_>>(),
        [Flags::empty(), Flags::empty(), Flags::FRONT_ONLY]
    );
}

#[test]
fn both_read_the_same_however_they_were_saved() {
    for (name, text, objects) in [("A.NFF", NFF, 9), ("A.RAYN", RAYN, 3)] {
        let text = format!("\u{feff}{}", text.replace('\n', "\r").replace(' ', "\u{a0}\t"));
        assert_eq!(run_files(&[(name, text.as_bytes())]).scene.unwrap().objects.len(), objects);
    }
}

#[test]
fn their_faults_are_named_at_their_lines() {
    let error = |name, text: &str| run_files(&[(name, text.as_bytes())]).error();
    assert_eq!(error("a.nff", "b 0 0 0\ns 0 0 x 1"), "2: expected a number, found `x`");
    assert_eq!(error("a.nff", "p 1e9\n0 0 0"), "2: the file ends where a number should follow");
    assert!(error("a.nff", "s 0 0 0 1").starts_with("1: this NFF file has no view"));
    assert!(error("a.rayn", "\nsphere 0 0 −1").starts_with("2: `−` is a Unicode minus sign"));
    assert!(
        error("a.rayn", "\nspere 0 0 1")
            .starts_with("2: `spere` starts no entity of rayn: did you mean `sphere`?")
    );
}

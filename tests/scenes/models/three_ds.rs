//! 3DS files.

use super::*;

fn chunk(kind: u16, parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [&kind.to_le_bytes()[..], &(body.len() as u32 + 6).to_le_bytes(), &body].concat()
}

pub fn numbers(values: &[f32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

/// A yellow triangle in the upper right of the view, with z up, under a green light.
pub fn studio_file() -> Vec<u8> {
    let yellow = chunk(0xa020, &[&chunk(0x11, &[&[255, 255, 0]])]);
    let material = chunk(0xafff, &[&chunk(0xa000, &[b"paint\0"]), &yellow]);
    let corners = chunk(0x4110, &[&words(&[3]), &numbers(&[0.0, 0.0, 0.0, 4.0, 0.0, 0.0, 0.0, 0.0, 4.0])]);
    let faces = chunk(0x4120, &[&words(&[1, 0, 1, 2, 0]), &chunk(0x4130, &[b"paint\0", &words(&[1, 0])])]);
    let object = |body: Vec<u8>| chunk(0x4000, &[b"thing\0", &body]);
    let light = chunk(0x4600, &[&numbers(&[0.0, -50.0, 0.0]), &chunk(0x10, &[&numbers(&[0.0, 1.0, 0.0])])]);
    let camera = chunk(0x4700, &[&numbers(&[0.0, -10.0, 0.0, 0.0, 0.0, 0.0, 0.0, 50.0])]);
    let objects = [object(chunk(0x4100, &[&corners, &faces])), object(light), object(camera)].concat();
    chunk(0x4d4d, &[&chunk(0x3d3d, &[&material, &objects])])
}

#[test]
fn a_3ds_file_brings_its_material_light_and_camera() {
    let picture = open(&[("model.3ds", &studio_file())], "").unwrap();
    let [red, green, blue] = picture.color(18, 10);
    assert!(green > 0.5 && red < 0.3 && blue == 0.0, "{red} {green} {blue}");
    let depth = open(&[("model.3ds", &studio_file())], "size=400x300 view=depth").unwrap();
    assert_near(depth.color(200, 149), [10.0; 3], 1e-3);
    assert_eq!([depth.color(199, 149), depth.color(200, 150)], [[0.0; 3]; 2]);
}

#[test]
fn a_3ds_file_cut_anywhere_says_so() {
    let whole = studio_file();
    for length in 2..whole.len() {
        let error = open(&[("model.3ds", &whole[..length])], "").unwrap_err().to_string();
        assert!(error.contains("`model.3ds` is cut short"), "{error}");
    }
}

/// A roof from −1 to 1 with a ridge of 23 degrees. Each half has these smoothing groups.
pub fn studio_ridge(material: &[u8], [left, right]: [u32; 2]) -> Vec<u8> {
    let points = [-1.0f32, 0.0, 1.0].map(|x| [[x, 0.2 * x.abs(), -1.0], [x, 0.2 * x.abs(), 1.0]]).concat();
    let uvs: Vec<f32> = points.iter().flat_map(|[x, _, z]| [(x + 1.0) / 2.0, (z + 1.0) / 2.0]).collect();
    let groups = chunk(0x4150, &[&[left, left, right, right].map(u32::to_le_bytes).concat()]);
    let painted = chunk(0x4130, &[b"paint\0", &words(&[4, 0, 1, 2, 3])]);
    let faces =
        chunk(0x4120, &[&words(&[4, 0, 2, 3, 0, 0, 3, 1, 0, 2, 4, 5, 0, 2, 5, 3, 0]), &groups, &painted]);
    let corners = chunk(0x4110, &[&words(&[6]), &numbers(points.as_flattened())]);
    let mesh = chunk(0x4100, &[&corners, &chunk(0x4140, &[&words(&[6]), &numbers(&uvs)]), &faces]);
    chunk(0x4d4d, &[&chunk(0x3d3d, &[material, &chunk(0x4000, &[b"roof\0", &mesh])])])
}

pub fn tiled_material(tiles: f32) -> Vec<u8> {
    let map = chunk(0xa200, &[&chunk(0xa300, &[b"A.PNG\0"]), &chunk(0xa354, &[&numbers(&[tiles])])]);
    chunk(0xafff, &[&chunk(0xa000, &[b"paint\0"]), &map])
}

#[test]
fn faces_of_a_3ds_file_are_smooth_where_they_share_a_group() {
    for (groups, expected) in [([0b011, 0b110], true), ([0b01, 0b10], false), ([0, 0], false)] {
        assert_eq!(is_smooth("m.3ds", &studio_ridge(&[], groups)), expected, "{groups:?}");
    }
}

#[test]
fn a_3ds_texture_is_tiled() {
    let model = studio_ridge(&tiled_material(2.0), [0, 0]);
    let picture = lit(&[("m.3ds", &model), ("a.png", &halves(RED, GREEN))], "");
    assert_eq!([12, 17, 22, 27].map(|x| picture.color(x, 20)[0] > 0.5), [true, false, true, false]);
}

#[test]
fn a_3ds_light_has_its_multiplier() {
    let [dim, full] = [0.25, 1.0].map(|multiplier| {
        let light = chunk(0x4600, &[&numbers(&[0.0, -1e6, 0.0]), &chunk(0x465b, &[&numbers(&[multiplier])])]);
        let items = [tiled_material(1.0), chunk(0x4000, &[b"lamp\0", &light])].concat();
        let files = [("m.3ds", &studio_ridge(&items, [0, 0])[..]), ("a.png", &png(&[RED]))];
        open(&files, "").unwrap().color(14, 12)[0] - 0.06
    });
    assert!(full > 0.5 && (dim / full - 0.25).abs() < 1e-3, "{dim} {full}");
}

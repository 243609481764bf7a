//! glTF files. Expected values are from the formulas of its specification.

use std::f64::consts::PI;

use base64::prelude::*;
use chalklight::{Message, Picture, Project};
use serde_json::{Value, json};

use crate::support::*;

fn floats(numbers: &[f32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn embedded(bytes: &[u8]) -> String {
    format!("data:application/octet-stream;base64,{}", BASE64_STANDARD.encode(bytes))
}

/// Positions, texture coordinates, colours, joints and weights of a strip that covers ±1 in x and y.
fn buffer() -> Vec<u8> {
    let corners = floats(&[-1.0, 1.0, 0.0, -1.0, -1.0, 0.0, 1.0, 1.0, 0.0, 1.0, -1.0, 0.0]);
    let uvs = floats(&[0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0]);
    [corners, uvs, [51, 102, 255, 255].repeat(4), vec![0; 16], [255, 0, 0, 0].repeat(4)].concat()
}

/// Red and green above, and blue and a clear white below.
fn image() -> Value {
    picture_of([255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 0])
}

fn picture_of(pixels: [u8; 16]) -> Value {
    let mut png = std::io::Cursor::new(vec![]);
    image::RgbaImage::from_raw(2, 2, pixels.into())
        .unwrap()
        .write_to(&mut png, image::ImageFormat::Png)
        .unwrap();
    json!([{ "uri": embedded(png.get_ref()) }])
}

/// The square fills the middle half of an orthographic view, and a light of π lux shines straight at it.
fn square(material: Value) -> Value {
    let accessor = |offset: u32, kind: u32, size: &str, is_normalized: bool| json!({ "bufferView": 0, "byteOffset": offset, "componentType": kind, "count": 4, "type": size, "normalized": is_normalized });
    json!({
        "asset": { "version": "2.0" },
        "scenes": [{ "nodes": [0, 1, 2] }],
        "nodes": [
            { "mesh": 0 },
            { "camera": 0, "translation": [0, 0, 5] },
            { "translation": [0, 0, 2], "extensions": { "KHR_lights_punctual": { "light": 0 } } },
        ],
        "cameras": [{ "type": "orthographic", "orthographic": { "xmag": 2, "ymag": 2, "znear": 0, "zfar": 9 } }],
        "extensions": { "KHR_lights_punctual": { "lights": [{ "type": "directional", "intensity": PI }] } },
        "meshes": [{ "primitives": [{ "mode": 5, "material": 0, "attributes": { "POSITION": 0, "TEXCOORD_0": 1 } }] }],
        "materials": [material],
        "textures": [{ "source": 0, "sampler": 0 }],
        "samplers": [{ "magFilter": 9728 }],
        "images": image(),
        "accessors": [
            accessor(0, 5126, "VEC3", false),
            accessor(48, 5126, "VEC2", false),
            accessor(80, 5121, "VEC4", true),
            accessor(96, 5121, "VEC4", false),
            accessor(112, 5121, "VEC4", true),
        ],
        "bufferViews": [{ "buffer": 0, "byteLength": 128 }],
        "buffers": [{ "byteLength": 128, "uri": embedded(&buffer()) }],
    })
}

fn unlit(mut material: Value) -> Value {
    material["extensions"]["KHR_materials_unlit"] = json!({});
    square(material)
}

fn textured(info: Value) -> Value {
    unlit(json!({ "pbrMetallicRoughness": { "baseColorTexture": info } }))
}

fn try_render(name: &str, bytes: impl AsRef<[u8]>, changes: &str) -> Result<Picture, Message> {
    Project::new(name, bytes).render(&settings(&format!("size=16x16 samples=4 {changes}")))
}

fn shown(file: &Value, changes: &str) -> Picture {
    try_render("a.gltf", file.to_string(), changes).unwrap()
}

/// The square's quarters, in reading order.
fn quarters(picture: &Picture) -> [[f32; 3]; 4] {
    [(6, 6), (10, 6), (6, 10), (10, 10)].map(|(x, y)| picture.color(x, y))
}

fn binary(file: &Value) -> Vec<u8> {
    let mut file = file.clone();
    file["buffers"][0].as_object_mut().unwrap().remove("uri");
    let text = file.to_string();
    let text = format!("{text:0$}", text.len().next_multiple_of(4));
    let word = |number: usize| (number as u32).to_le_bytes();
    [
        b"glTF",
        &word(2),
        &word(156 + text.len()),
        &word(text.len()),
        b"JSON",
        text.as_bytes(),
        &word(128),
        b"BIN\0",
        &buffer(),
    ]
    .concat()
}

const RED: [f32; 3] = [1.0, 0.0, 0.0];
const GREEN: [f32; 3] = [0.0, 1.0, 0.0];
const BLUE: [f32; 3] = [0.0, 0.0, 1.0];

#[test]
fn embedded_binary_and_separate_files_show_a_texture_the_right_way_round() {
    let mut file = textured(json!({ "index": 0 }));
    let mut pictures: Vec<_> = as_saved(&format!("{file:#}"))
        .into_iter()
        .filter(|bytes| !bytes.contains(&0xa0))
        .map(|bytes| try_render("a.GLTF", bytes, ""))
        .collect();
    pictures.push(try_render("a.glb", binary(&file), ""));
    file["buffers"][0]["uri"] = "my%20data.bin".into();
    let mut project = Project::new("a.gltf", file.to_string());
    project.add_file("my data.bin", buffer());
    pictures.push(project.render(&settings("size=16x16 samples=4")));
    for picture in pictures {
        assert_eq!(quarters(&picture.unwrap()), [RED, GREEN, BLUE, [1.0; 3]]);
    }
}

/// Head-on, π f = (1 − m) · 0.96 · c + F0 / (4 α²).
#[test]
fn the_material_has_the_specifications_value() {
    let expected = |metallic: f64, roughness: f64, f0: f64| {
        [0.5, 0.25, 0.125].map(|c| {
            (1.0 - metallic) * (1.0 - f0) * c + (f0 + (c - f0) * metallic) / (4.0 * roughness.powi(4))
        })
    };
    let pbr = |metallic: f64, roughness: f64| json!({ "baseColorFactor": [0.5, 0.25, 0.125, 1], "metallicFactor": metallic, "roughnessFactor": roughness });
    for (metallic, roughness) in [(0.0, 0.8), (1.0, 0.6), (0.3, 0.7)] {
        let picture = shown(&square(json!({ "pbrMetallicRoughness": pbr(metallic, roughness) })), "");
        assert_near(picture.color(8, 8), expected(metallic, roughness, 0.04), 1e-4);
    }
    let dense = square(
        json!({ "pbrMetallicRoughness": pbr(0.0, 0.8), "extensions": { "KHR_materials_ior": { "ior": 3 } } }),
    );
    assert_near(shown(&dense, "").color(8, 8), expected(0.0, 0.8, 0.25), 1e-4);

    let mut mapped = square(json!({ "pbrMetallicRoughness": pbr(1.0, 1.0) }));
    mapped["materials"][0]["pbrMetallicRoughness"]["metallicRoughnessTexture"] = json!({ "index": 0 });
    mapped["images"] = picture_of([0, 204, 51, 255, 0, 153, 255, 255, 0, 0, 0, 255, 0, 0, 0, 255]);
    let [left, right, ..] = quarters(&shown(&mapped, ""));
    assert_near(left, expected(0.2, 0.8, 0.04), 1e-4);
    assert_near(right, expected(1.0, 0.6, 0.04), 1e-4);
}

#[test]
fn a_point_light_falls_with_the_square_of_distance_and_real_units_set_the_exposure() {
    let mut file = square(json!({ "pbrMetallicRoughness": { "metallicFactor": 0 } }));
    file["extensions"]["KHR_lights_punctual"]["lights"][0] =
        json!({ "type": "point", "intensity": 1024.0 * 1e4 * PI });
    file["nodes"][2]["translation"][2] = 100.into();
    let picture = shown(&file, "");
    assert_near(picture.color(8, 8), [1024.0 * 0.97; 3], 0.5);
    assert_eq!(picture.pixel(8, 8)[0], 252);
    assert!(messages(&picture).contains("`exposure` is -10"));
}

#[test]
fn nodes_place_instances_and_joints_place_a_skin() {
    let mut file = unlit(json!({}));
    // The child is moved along x, and then turned by its parent to lie above the middle.
    let turn = 0.5f64.sqrt();
    file["nodes"][0] =
        json!({ "children": [3, 4], "rotation": [0, 0, turn, turn], "scale": [0.5, 0.5, 0.5] });
    file["nodes"].as_array_mut().unwrap().extend([
        json!({ "mesh": 0, "translation": [2, 0, 0] }),
        json!({ "mesh": 0, "translation": [0, -2, 0] }),
    ]);
    let lit = |file: &Value| [(8, 4), (12, 8), (8, 8), (4, 8)].map(|(x, y)| shown(file, "").color(x, y)[0]);
    assert_eq!(lit(&file), [1.0, 1.0, 0.0, 0.0]);

    file["nodes"][3] = json!({ "translation": [0, 2, 0] });
    file["nodes"][4]["skin"] = 0.into();
    file["skins"] = json!([{ "joints": [3] }]);
    file["meshes"][0]["primitives"][0]["attributes"] =
        json!({ "POSITION": 0, "JOINTS_0": 3, "WEIGHTS_0": 4 });
    assert_eq!(lit(&file), [0.0, 0.0, 0.0, 1.0]);
}

#[test]
fn textures_are_transformed_and_wrapped() {
    let with = |transform: Value, wrap: u32| {
        let mut file = textured(json!({ "index": 0, "extensions": { "KHR_texture_transform": transform } }));
        file["samplers"][0]["wrapS"] = wrap.into();
        quarters(&shown(&file, ""))
    };
    let shifted = |wrap| with(json!({ "offset": [1, 0] }), wrap)[..2].to_vec();
    assert_eq!([10497, 33648, 33071].map(shifted), [[RED, GREEN], [GREEN, RED], [GREEN, GREEN]]);
    // (u, v) becomes (v, −u).
    assert_eq!(with(json!({ "rotation": PI / 2.0 }), 10497), [BLUE, RED, [1.0; 3], GREEN]);
}

#[test]
fn vertex_colours_emission_and_alpha_multiply_as_specified() {
    let mut file = textured(json!({ "index": 0 }));
    file["meshes"][0]["primitives"][0]["attributes"]["COLOR_0"] = 2.into();
    file["materials"][0]["pbrMetallicRoughness"]["baseColorFactor"] = json!([0.5, 0.5, 0.5, 0.75]);
    assert_near(quarters(&shown(&file, ""))[3], [0.1, 0.2, 0.5], 1e-5);
    for (mode, opacity) in [("MASK", 1.0), ("BLEND", 0.75)] {
        file["materials"][0]["alphaMode"] = mode.into();
        let [_, _, blue, hole] = quarters(&shown(&file, "method=whitted background=2"));
        assert_near(blue, [0.0, 0.0, 0.5].map(|own| opacity * own + 2.0 * (1.0 - opacity)), 1e-5);
        assert_near(hole, [2.0; 3], 1e-5);
    }
    let strength = json!({ "KHR_materials_emissive_strength": { "emissiveStrength": 6 } });
    let lamp = square(
        json!({ "emissiveFactor": [0.5, 1, 1], "emissiveTexture": { "index": 0 }, "extensions": strength }),
    );
    // The default material is a white metal of roughness 1, which gives 1/4.
    assert_near(quarters(&shown(&lamp, ""))[0], [3.25, 0.25, 0.25], 1e-3);
}

/// The map's red leans the normal to the right, and its green upwards.
#[test]
fn a_normal_map_leans_towards_the_images_right_and_top() {
    let mut file =
        square(json!({ "normalTexture": { "index": 0 }, "pbrMetallicRoughness": { "metallicFactor": 0 } }));
    file["images"] =
        picture_of([204, 128, 230, 255, 51, 128, 230, 255, 128, 204, 230, 255, 128, 51, 230, 255]);
    let (sin, cos) = (PI / 8.0).sin_cos();
    for (rotation, towards, away) in [(json!([0, sin, 0, cos]), 0, 1), (json!([-sin, 0, 0, cos]), 2, 3)] {
        file["nodes"][2]["rotation"] = rotation;
        let greens = quarters(&shown(&file, "view=diffuse")).map(|color| color[1]);
        // 0.96 · cos(45° ∓ 36.8°)
        assert_near([greens[towards], greens[away], 0.0], [0.95, 0.137, 0.0], 0.01);
    }
}

#[test]
fn glass_absorbs_by_its_volume() {
    let volume = json!({ "thicknessFactor": 1, "attenuationDistance": 1, "attenuationColor": [0.5, 0.8, 1] });
    let extensions =
        json!({ "KHR_materials_transmission": { "transmissionFactor": 1 }, "KHR_materials_volume": volume });
    let mut file = square(
        json!({ "pbrMetallicRoughness": { "metallicFactor": 0, "roughnessFactor": 0 }, "extensions": extensions }),
    );
    // The strip of eight corners is two panes, 2 apart, joined at the side.
    let panes =
        [[-1, 1, 1], [-1, -1, 1], [1, 1, 1], [1, -1, 1], [1, 1, -1], [1, -1, -1], [-1, 1, -1], [-1, -1, -1]];
    file["buffers"][0]["uri"] = embedded(
        &[floats(&panes.concat().into_iter().map(|it| it as f32).collect::<Vec<_>>()), vec![0; 32]].concat(),
    )
    .into();
    file["accessors"][0]["count"] = 8.into();
    let picture = shown(&file, "environment=white samples=1024 caustics=off");
    // R + T² · c² / (1 − R · c²), with R = 0.04.
    assert_within(
        mean(&picture, [6, 6, 10, 10]),
        [0.25, 0.64, 1.0].map(|left| 0.04 + 0.9216 * left / (1.0 - 0.04 * left)),
        0.01,
        "the glass",
    );
}

#[test]
fn it_is_an_object_of_a_scene_too() {
    let mut project = Project::new(
        "a.pov",
        "camera { orthographic location -5 * z right 4 * x up 4 * y } mesh { file \"a.glb\" }",
    );
    project.add_file("a.glb", binary(&textured(json!({ "index": 0 }))));
    assert_eq!(quarters(&project.render(&settings("size=16x16")).unwrap()), [RED, GREEN, BLUE, [1.0; 3]]);
}

#[test]
fn what_is_lacking_or_damaged_is_named() {
    let changed = |path: &str, value: Value| {
        let mut file = square(json!({}));
        file["extensionsUsed"] = json!([]);
        file["extensionsRequired"] = json!([]);
        *file.pointer_mut(path).unwrap() = value;
        try_render("a.gltf", format!("{file:#}"), "")
            .map_or_else(|error| error.to_string(), |picture| messages(&picture))
    };
    for (path, value, words) in [
        (
            "/extensionsUsed",
            json!(["KHR_materials_sheen"]),
            "warning: the extension `KHR_materials_sheen` is not supported",
        ),
        (
            "/extensionsRequired",
            json!(["KHR_draco_mesh_compression"]),
            "error: this file needs the extension `KHR_draco_mesh_compression`",
        ),
        ("/asset/version", json!("1.0"), "only version 2"),
        ("/nodes/0", json!({ "children": [0] }), "node 0 has two parents, or holds itself"),
        ("/nodes/0/mesh", json!(7), "it has no mesh 7"),
        ("/nodes/0/mesh", json!("a"), "this is not valid glTF"),
        ("/accessors/0/count", json!(11), "accessor 0 lies beyond"),
        ("/accessors/0/count", json!(1u64 << 40), "passes the limit"),
        ("/buffers/0/uri", json!("lost.bin"), "cannot find the file `lost.bin`"),
    ] {
        let said = changed(path, value);
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn damaged_files_give_a_picture_or_an_error() {
    let mut file = textured(json!({ "index": 0 }));
    file["skins"] = json!([{ "joints": [1], "inverseBindMatrices": 0 }]);
    file["nodes"][0]["skin"] = 0.into();
    file["meshes"][0]["primitives"][0]["attributes"] =
        json!({ "POSITION": 0, "TEXCOORD_0": 1, "COLOR_0": 2, "JOINTS_0": 3, "WEIGHTS_0": 4 });
    let bytes = binary(&file);
    let outcomes: Vec<_> = mutants(&bytes, 600)
        .map(|bytes| try_render("a.glb", bytes, "size=4x4 samples=1 environment=white").is_ok())
        .collect();
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

//! STL and PLY files.

use super::*;

/// Two triangles with z up, and the same with y up.
pub const FACETS: [[f32; 9]; 2] =
    [[0.0, 0.0, 0.0, 2.0, 0.0, 0.0, 0.0, 0.0, 1.0], [0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, -3.0, 0.0]];
pub const FACETS_AS_OBJ: &str = "v 0 0 0\nv 2 0 0\nv 0 1 0\nv 0 0 3\nf 1 2 3\nf 1 3 4";

/// With a solid for each triangle.
pub fn text_stl(facets: &[[f32; 9]]) -> String {
    let solid = |facet: &[f32; 9]| {
        let corners = facet.as_chunks().0.iter().map(|[x, y, z]| format!("  vertex {x:e} {y} {z}\n"));
        let corners: String = corners.collect();
        format!("solid caf\u{e9}\nfacet normal nan 0 0\n outer loop\n{corners} endloop\nendfacet\nendsolid\n")
    };
    facets.iter().map(solid).collect()
}

pub fn binary_stl(title: &str, facets: &[[f32; 9]]) -> Vec<u8> {
    let start = [format!("{title:80}").as_bytes(), &(facets.len() as u32).to_le_bytes()].concat();
    facets.iter().fold(start, |file, facet| [file, vec![0; 12], numbers(facet), vec![0; 2]].concat())
}

#[test]
fn an_stl_file_stands_with_z_up_however_it_was_saved() {
    let (twin, text) = (open(&[("m.obj", FACETS_AS_OBJ.as_bytes())], "").unwrap(), text_stl(&FACETS));
    let mut uncounted = binary_stl("", &FACETS);
    uncounted[80] = 0;
    let others = [
        uncounted,
        text.to_uppercase().into_bytes(),
        binary_stl("", &FACETS),
        binary_stl("solid part\n", &FACETS),
    ];
    for file in crate::support::as_saved(&text).into_iter().chain(others) {
        assert!(
            open(&[("m.STL", &file)], "").unwrap().rgba() == twin.rgba(),
            "{}",
            String::from_utf8_lossy(&file)
        );
    }
}

/// A square that is red on the left and green on the right, whose normals lean 0.6 to the right.
pub fn ply_square(format: &str) -> Vec<u8> {
    let floats = ["x", "y", "z", "nx", "ny", "nz"].map(|name| format!("property float {name}\n")).concat();
    let bytes = ["red", "green", "blue"].map(|name| format!("property uchar {name}\n")).concat();
    let mut file = format!(
        "ply\nformat {format} 1.0\nMade by caf\u{e9}\nelement vertex 4\n{floats}{bytes}element face 1\n\
        property list uchar int vertex_indices\nend_header\n"
    )
    .into_bytes();
    let mut add = |text: String, big_endian: &[u8]| match format {
        "ascii" => file.extend(text.bytes()),
        "binary_big_endian" => file.extend(big_endian),
        _ => file.extend(big_endian.iter().rev()),
    };
    for ([x, y], color) in
        [([-1.0, -1.0], RED), ([1.0, -1.0], GREEN), ([1.0, 1.0], GREEN), ([-1.0, 1.0], RED)]
    {
        [x, y, 0.0, 0.6, 0.0, 0.8f32].iter().for_each(|part| add(format!("{part} "), &part.to_be_bytes()));
        color[..3].iter().for_each(|level| add(format!("{level} "), &[*level]));
        add("\n".into(), &[]);
    }
    add("4".into(), &[4]);
    (0..4i32).for_each(|index| add(format!(" {index}"), &index.to_be_bytes()));
    file
}

#[test]
fn a_ply_file_brings_its_colours_and_normals_in_every_encoding() {
    let binary = ["binary_big_endian", "binary_little_endian"].map(ply_square);
    let text = crate::support::as_saved(&String::from_utf8(ply_square("ascii")).unwrap());
    let light = 0.06 + 0.9 * 0.8;
    for file in binary.iter().chain(&text) {
        assert_near(lit(&[("m.ply", file)], "").color(15, 20), [0.725 * light, 0.275 * light, 0.0], 1e-3);
    }
}

#[test]
fn a_ply_file_may_have_textures_face_colours_strips_and_any_order() {
    let (vertex, points) = (
        "element vertex 4\nproperty double x\nproperty double y\nproperty double z\n",
        "-1 -1 0\n1 -1 0\n\n1. 1 0\n-1 1 .0\n",
    );
    let (list, color) = (
        "property list uchar int vertex_index\n",
        "property float red\nproperty float green\nproperty float blue\n",
    );
    let (red, grey) = ([FULL + 0.2, 0.2, 0.2], [0.7; 3]);
    for (rest, left, right) in [
        (
            format!(
                "comment TextureFile a map.png\n{vertex}element face 1\n{list}property list uchar float texcoord\nend_header\n{points}4 0 1 2 3 8 0 0 1 0 1 1 0 1"
            ),
            [FULL, 0.0, 0.0],
            [0.0, FULL, 0.0],
        ),
        (format!("element face 1\n{list}{color}{vertex}end_header\n4 0 1 2 3 1 0 0\n{points}"), red, red),
        (format!("{vertex}element tristrips 1\n{list}end_header\n{points}5 0 1 3 2 -1"), grey, grey),
    ] {
        let file = format!("ply\nformat ascii 1.0\n{rest}");
        let files = [("m.ply", file.as_bytes()), ("a map.png", &halves(RED, GREEN))];
        assert_halves(&lit(&files, "pigment { rgb 1 }"), left, right);
    }
}

#[test]
fn an_stl_or_ply_file_cut_anywhere_is_refused() {
    let text = text_stl(&FACETS[..1]).trim_end().into();
    for (name, whole) in [
        ("m.stl", text),
        ("m.stl", binary_stl("solid", &FACETS)),
        ("m.ply", ply_square("ascii")),
        ("m.ply", ply_square("binary_little_endian")),
    ] {
        for length in 0..whole.len() {
            let error = open(&[(name, &whole[..length])], "").unwrap_err().to_string();
            assert!(error.contains(name), "{error}");
        }
    }
}

#[test]
fn a_fault_in_a_ply_file_is_told_at_its_line() {
    let text = String::from_utf8(ply_square("ascii")).unwrap();
    for (from, to, start, said) in [
        ("4 0 1 2 3", "4 0 1 2 4", "m.ply:21:", "no vertex 4"),
        ("float y", "real y", "m.ply:6:", "header"),
        ("face 1", "face 20000001", "m.ply:1:", "limit of 20000000 triangles"),
        ("face 1", "face 0", "", "has no faces"),
    ] {
        let error = open(&[("m.ply", text.replace(from, to).as_bytes())], "").unwrap_err().to_string();
        assert!(error.starts_with(start) && error.contains(said), "{error}");
    }
}

//! Makes neighbouring faces agree which side is out, then turns each closed part outward.

use rustc_hash::FxHashMap;

use crate::shape::MeshData;

/// Side s of face f runs from its corner s to the next, and has the number 3f + s.
pub const NO_SIDE: u32 = u32::MAX;

/// Gives corners in the same place one index. Exporters split them wherever a material or a texture changes.
/// Returns the faces as they were written.
pub fn weld(mesh: &mut MeshData) -> Vec<[u32; 3]> {
    let mut first = FxHashMap::with_capacity_and_hasher(mesh.vertices.len(), Default::default());
    // Adding 0 makes −0 and +0 one; the bytes are swapped because round numbers differ only in their high bits.
    let place =
        |vertex: &crate::math::Vec3| vertex.to_array().map(|part| (part + 0.0).to_bits().swap_bytes());
    let welded: Vec<u32> = mesh
        .vertices
        .iter()
        .zip(0..)
        .map(|(vertex, index)| *first.entry(place(vertex)).or_insert(index))
        .collect();
    let faces = mesh.faces.iter().map(|face| face.map(|index| welded[index as usize])).collect();
    std::mem::replace(&mut mesh.faces, faces)
}

pub fn ends(faces: &[[u32; 3]], side: u32) -> [u32; 2] {
    let face = faces[side as usize / 3];
    [face[side as usize % 3], face[(side as usize + 1) % 3]]
}

/// For each side, the side that lies along it, where there is exactly one.
pub fn neighbours(faces: &[[u32; 3]]) -> Vec<u32> {
    let edge = |side: u32| {
        let [a, b] = ends(faces, side);
        (a.min(b) as usize, a.max(b))
    };
    // A counting sort by each side's lesser vertex leaves only the few sides of one vertex to compare.
    let all = 0..3 * faces.len() as u32;
    let mut starts = vec![0; faces.as_flattened().iter().max().map_or(0, |last| *last as usize + 2)];
    all.clone().for_each(|side| starts[edge(side).0] += 1);
    (1..starts.len()).for_each(|vertex| starts[vertex] += starts[vertex - 1]);
    let mut sides = vec![(0, 0); all.len()];
    for side in all {
        let (lesser, greater) = edge(side);
        starts[lesser] -= 1;
        sides[starts[lesser]] = (greater, side);
    }
    let mut neighbours = vec![NO_SIDE; sides.len()];
    for range in starts.windows(2) {
        let around = &mut sides[range[0]..range[1]];
        around.sort_unstable();
        for along in around.chunk_by(|one, other| one.0 == other.0) {
            if let &[(_, one), (_, other)] = along {
                (neighbours[one as usize], neighbours[other as usize]) = (other, one);
            }
        }
    }
    neighbours
}

/// Which faces must be flipped, and whether every part is closed. An open part keeps the side that most of
/// its faces have.
pub fn outward(mesh: &MeshData, neighbours: &[u32]) -> (Vec<bool>, bool) {
    let faces = &mesh.faces;
    let (mut flips, mut is_reached, mut all_closed) =
        (vec![false; faces.len()], vec![false; faces.len()], true);
    let mut part = vec![];
    for seed in 0..faces.len() {
        if std::mem::replace(&mut is_reached[seed], true) {
            continue;
        }
        part.clear();
        part.push(seed);
        let (origin, mut is_closed, mut volume, mut next) =
            (mesh.vertices[faces[seed][0] as usize], true, 0.0, 0);
        while let Some(&face) = part.get(next) {
            next += 1;
            let [a, b, c] = faces[face].map(|index| mesh.vertices[index as usize] - origin);
            volume += a.dot(b.cross(c)) * if flips[face] { -1.0 } else { 1.0 };
            for (side, &other) in (3 * face as u32..).zip(&neighbours[3 * face..3 * face + 3]) {
                is_closed &= other != NO_SIDE;
                if other != NO_SIDE && !std::mem::replace(&mut is_reached[other as usize / 3], true) {
                    // Faces that agree run along their common edge in opposite directions.
                    flips[other as usize / 3] = flips[face] != (ends(faces, side) == ends(faces, other));
                    part.push(other as usize / 3);
                }
            }
        }
        if if is_closed {
            volume < 0.0
        } else {
            2 * part.iter().filter(|face| flips[**face]).count() > part.len()
        } {
            part.iter().for_each(|face| flips[*face] ^= true);
        }
        all_closed &= is_closed;
    }
    (flips, all_closed)
}

pub fn flip(mesh: &mut MeshData, flips: &[bool]) {
    for faces in [&mut mesh.faces, &mut mesh.normal_faces, &mut mesh.uv_faces, &mut mesh.color_faces] {
        faces
            .iter_mut()
            .zip(flips)
            .filter(|(_, is_flipped)| **is_flipped)
            .for_each(|(face, _)| face.swap(1, 2));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Vec3;

    #[test]
    fn a_tetrahedron_faces_outward_however_its_faces_were_written() {
        for turned in 0..16 {
            let faces = [[0, 2, 1], [0, 1, 3], [1, 2, 3], [0, 3, 2]].into_iter().enumerate();
            let faces = faces
                .map(|(face, [a, b, c])| if turned >> face & 1 == 1 { [a, c, b] } else { [a, b, c] })
                .collect();
            let mut mesh = MeshData {
                vertices: vec![Vec3::ZERO, Vec3::X, Vec3::Y, Vec3::Z],
                faces,
                ..MeshData::default()
            };
            let (flips, is_closed) = outward(&mesh, &neighbours(&mesh.faces));
            flip(&mut mesh, &flips);
            assert!(is_closed);
            for [a, b, c] in mesh.faces.iter().map(|face| face.map(|index| mesh.vertices[index as usize])) {
                assert!((b - a).cross(c - a).dot(a - Vec3::splat(0.25)) > 0.0);
            }
        }
    }
}

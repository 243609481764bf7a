//! Normals for the faces that have none: neighbours share them where the edge between is smooth.

use rayon::prelude::*;

use super::orientation::{NO_SIDE, ends};
use crate::math::{PI, Vec3, cos, min, rough_acos};
use crate::shape::MeshData;

/// Which of a face's edges are smooth.
#[derive(Clone, Copy, Default)]
pub enum Smoothing {
    /// The file does not say: those where the faces meet at less than the crease angle.
    #[default]
    ByAngle,
    /// OBJ's: those towards faces of the same group, unless that is 0.
    Group(u32),
    /// 3D Studio's: those towards faces that have one of these 32 groups too.
    Groups(u32),
}

pub struct Rules<'m> {
    /// Of each face.
    pub groups: &'m [Smoothing],
    /// The faces before their corners were welded.
    pub written: &'m [[u32; 3]],
    /// In degrees.
    pub crease: f64,
}

impl Rules<'_> {
    fn is_smooth(&self, sides: [u32; 2], is_gentle: bool) -> bool {
        match sides.map(|side| self.groups[side as usize / 3]) {
            [Smoothing::ByAngle, Smoothing::ByAngle] => is_gentle,
            [Smoothing::Group(one), Smoothing::Group(other)] => {
                // Writing an edge's vertices twice is the other way to keep it sharp.
                let [[a, b], ends] = sides.map(|side| ends(self.written, side));
                one == other && one != 0 && (is_gentle || ends == [a, b] || ends == [b, a])
            }
            [Smoothing::Groups(one), Smoothing::Groups(other)] => one & other != 0,
            _ => false,
        }
    }
}

/// The normals are those of the faces once they are flipped.
pub fn add_normals(mesh: &mut MeshData, neighbours: &[u32], flips: &[bool], rules: &Rules) {
    if !mesh.normal_faces.contains(&MeshData::NONE) {
        return;
    }
    let corners = |face: usize| mesh.faces[face].map(|index| mesh.vertices[index as usize]);
    let normal = |(face, is_flipped): (usize, &bool)| {
        let [a, b, c] = corners(face);
        (b - a).cross(c - a).normalize_or_zero() * if *is_flipped { -1.0 } else { 1.0 }
    };
    let normals: Vec<Vec3> = flips.par_iter().enumerate().map(normal).collect();

    // Corner 3f + s starts side 3f + s. The corners that share a normal are joined in sets.
    let mut sets: Vec<u32> = (0..neighbours.len() as u32).collect();
    let (least_cosine, next) =
        (cos(rules.crease.to_radians()), |corner: u32| corner / 3 * 3 + (corner + 1) % 3);
    for (side, &other) in (0..).zip(neighbours).filter(|(side, other)| **other != NO_SIDE && side < *other) {
        let is_gentle = normals[side as usize / 3].dot(normals[other as usize / 3]) > least_cosine;
        if rules.is_smooth([side, other], is_gentle) {
            let is_parallel = ends(&mesh.faces, side) == ends(&mesh.faces, other);
            let others = if is_parallel { [other, next(other)] } else { [next(other), other] };
            for (one, other) in [side, next(side)].into_iter().zip(others) {
                let (one, other) = (first(&mut sets, one), first(&mut sets, other));
                sets[one.max(other) as usize] = one.min(other);
            }
        }
    }

    // A set's first corner comes before its others. Each face counts by its angle there, which does not
    // depend on how the surface was cut into triangles.
    let angles = |face: usize| {
        let [a, b, c] = corners(face);
        let sides = [b - a, c - b, a - c].map(Vec3::normalize_or_zero);
        [0, 1, 2].map(|corner| {
            let cosine = -sides[corner].dot(sides[(corner + 2) % 3]);
            let acute = rough_acos(min(cosine.abs(), 1.0));
            if cosine < 0.0 { PI - acute } else { acute }
        })
    };
    let angles: Vec<[f64; 3]> = (0..flips.len()).into_par_iter().map(angles).collect();
    let mut places = vec![0; sets.len()];
    for corner in 0..sets.len() {
        let (face, leader) = (corner / 3, first(&mut sets, corner as u32) as usize);
        if leader == corner {
            places[corner] = mesh.normals.len() as u32;
            mesh.normals.push(Vec3::ZERO);
        }
        places[corner] = places[leader];
        mesh.normals[places[corner] as usize] += normals[face] * angles[face][corner % 3];
    }
    for (given, found) in
        mesh.normal_faces.iter_mut().zip(places.as_chunks().0).filter(|(given, _)| **given == MeshData::NONE)
    {
        *given = *found;
    }
}

fn first(sets: &mut [u32], mut corner: u32) -> u32 {
    while sets[corner as usize] != corner {
        sets[corner as usize] = sets[sets[corner as usize] as usize];
        corner = sets[corner as usize];
    }
    corner
}

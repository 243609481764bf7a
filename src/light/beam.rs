//! The share of a source's light that goes each way.

use crate::math::{Vec3, acos, cos, max, min, rough_pow, saturate, smoothstep, square};
use crate::scene::{self, Edge};

#[derive(Clone, Copy, Debug)]
pub enum Beam {
    /// With the cosines of its radius and its falloff.
    Spot {
        inner: f64,
        outer: f64,
        tightness: f64,
    },
    /// VRML97's and Mitsuba's spotlight, which falls linearly with the angle from the radius to the falloff.
    LinearSpot(Edge),
    Cylinder(Edge),
}

impl Beam {
    pub fn new(beam: scene::Beam, is_vrml97: bool) -> Option<Beam> {
        Some(match beam {
            scene::Beam::Point | scene::Beam::Shadowless => return None,
            scene::Beam::Spot(edge) if is_vrml97 => Beam::LinearSpot(edge),
            scene::Beam::Spot(Edge { radius, falloff, tightness }) => {
                Beam::Spot { inner: cos(radius.to_radians()), outer: cos(falloff.to_radians()), tightness }
            }
            scene::Beam::LinearSpot(edge) => Beam::LinearSpot(edge),
            scene::Beam::Cylinder(edge) => Beam::Cylinder(edge),
        })
    }

    /// At a point that lies at `offset` from the light.
    #[inline(never)]
    pub fn factor(&self, axis: Vec3, offset: Vec3) -> f64 {
        match *self {
            Beam::Spot { inner, outer, tightness } => spot([inner, outer], tightness, axis, offset),
            Beam::LinearSpot(edge) => linear_spot(&edge, axis, offset),
            Beam::Cylinder(edge) => cylinder(&edge, axis, offset),
        }
    }

    pub fn bounds(&self) -> Option<(f64, f64)> {
        let cone = |cosine: f64| (cosine > 0.0).then(|| (1.0 / square(cosine), 0.0));
        match *self {
            Beam::Spot { inner, outer, .. } => cone(min(inner, outer)),
            Beam::LinearSpot(edge) => cone(cos(edge.falloff.to_radians())),
            Beam::Cylinder(edge) => Some((1.0, edge.falloff)),
        }
    }
}

/// x^tightness · smoothstep((x − cos falloff) / (cos radius − cos falloff)), x being the cosine off the axis.
fn spot([inner, outer]: [f64; 2], tightness: f64, axis: Vec3, offset: Vec3) -> f64 {
    let (along, widest) = (offset.dot(axis), min(inner, outer));
    if along <= 0.0 || (widest > 0.0 && along * along < widest * widest * offset.length_squared()) {
        return 0.0;
    }
    let cosine = along / offset.length();
    let share = match () {
        _ if cosine >= inner || inner <= 0.0 => 1.0,
        _ if cosine <= outer || outer >= inner => return 0.0,
        _ => smoothstep((cosine - outer) / (inner - outer)),
    };
    share * rough_pow(cosine, tightness)
}

fn linear_spot(edge: &Edge, axis: Vec3, offset: Vec3) -> f64 {
    let angle = acos(offset.normalize().dot(axis).clamp(-1.0, 1.0)).to_degrees();
    saturate((edge.falloff - angle) / max(edge.falloff - edge.radius, f64::EPSILON))
}

/// q^tightness · smoothstep(q / (1 − radius / falloff)), for q = 1 − (distance from the axis) / falloff.
fn cylinder(edge: &Edge, axis: Vec3, offset: Vec3) -> f64 {
    let along = offset.dot(axis);
    let aside = (offset - axis * along).length();
    if along <= 0.0 || aside >= edge.falloff {
        return 0.0;
    }
    let nearness = 1.0 - aside / edge.falloff;
    let is_in_edge = edge.radius > 0.0 && aside > edge.radius;
    let share = if is_in_edge { smoothstep(nearness / (1.0 - edge.radius / edge.falloff)) } else { 1.0 };
    share * rough_pow(nearness, edge.tightness)
}

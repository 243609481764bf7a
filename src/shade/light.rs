//! The light that a lamp sends to a point, before anything gets in its way.

use crate::math::{Rgb, Vec3, min, rough_pow, smoothstep};
use crate::scene::{Beam, Edge};
use crate::stage::Lamp;

#[derive(Clone, Copy, Debug)]
pub struct Incidence {
    /// The unit vector L, towards the lamp.
    pub direction: Vec3,
    /// Negative behind a parallel light.
    pub distance: f64,
    /// The factor from the shape of the beam.
    pub beam: f64,
    /// The factor from the distance.
    pub fade: f64,
}

impl Incidence {
    #[inline]
    pub fn color(&self, lamp: &Lamp) -> Rgb {
        lamp.light.color * (self.beam * self.fade)
    }
}

/// The unit vector and the distance from a point to the lamp, moved by `offset`.
#[inline(always)]
pub fn toward(lamp: &Lamp, offset: Vec3, point: Vec3) -> (Vec3, f64) {
    let to_lamp = lamp.light.position + offset - point;
    if lamp.light.parallel {
        let direction = (offset - (lamp.light.point_at - lamp.light.position)).normalize_or(-lamp.axis);
        return (direction, to_lamp.dot(direction));
    }
    let distance = to_lamp.length();
    (to_lamp * (1.0 / distance), distance)
}

#[inline(always)]
pub fn incidence(lamp: &Lamp, offset: Vec3, point: Vec3) -> Incidence {
    let light = &lamp.light;
    let (direction, distance) = toward(lamp, offset, point);
    let beam = match light.beam {
        Beam::Point | Beam::Shadowless => 1.0,
        Beam::Spot(edge) => spot(lamp, &edge, point),
        Beam::Cylinder(edge) => cylinder(lamp, &edge, point),
    };
    let fades = light.fade_power > 0.0 && light.fade_distance > 0.0;
    let fade = if fades {
        2.0 / (1.0 + rough_pow(distance.abs() / light.fade_distance, light.fade_power))
    } else {
        1.0
    };
    Incidence { direction, distance, beam, fade }
}

/// x^tightness · smoothstep((x − cos falloff) / (cos radius − cos falloff)), x being the cosine off the axis.
fn spot(lamp: &Lamp, edge: &Edge, point: Vec3) -> f64 {
    let (offset, [inner, outer]) = (point - lamp.light.position, lamp.cosines);
    let (along, widest) = (offset.dot(lamp.axis), min(inner, outer));
    if along <= 0.0 || (widest > 0.0 && along * along < widest * widest * offset.length_squared()) {
        return 0.0;
    }
    let cosine = along / offset.length();
    let share = match () {
        _ if cosine >= inner || inner <= 0.0 => 1.0,
        _ if cosine <= outer || outer >= inner => return 0.0,
        _ => smoothstep((cosine - outer) / (inner - outer)),
    };
    share * rough_pow(cosine, edge.tightness)
}

/// q^tightness · smoothstep(q / (1 − radius / falloff)), for q = 1 − (distance from the axis) / falloff.
fn cylinder(lamp: &Lamp, edge: &Edge, point: Vec3) -> f64 {
    let offset = point - lamp.light.position;
    let along = offset.dot(lamp.axis);
    let aside = (offset - lamp.axis * along).length();
    if along <= 0.0 || aside >= edge.falloff {
        return 0.0;
    }
    let nearness = 1.0 - aside / edge.falloff;
    let is_in_edge = edge.radius > 0.0 && aside > edge.radius;
    let share = if is_in_edge { smoothstep(nearness / (1.0 - edge.radius / edge.falloff)) } else { 1.0 };
    share * rough_pow(nearness, edge.tightness)
}

use super::Solid;
use crate::math::{Affine, Vec3, cos};
use crate::scene::{Beam, Light};
use crate::source::Span;

/// A light in world space.
#[derive(Debug)]
pub struct Lamp {
    pub light: Light,
    /// The unit vector that it points along.
    pub axis: Vec3,
    /// For a spotlight, the cosines of its radius and its falloff.
    pub cosines: [f64; 2],
    /// Light reaches only what it meets after passing through this.
    pub window: Option<Solid>,
    /// The parts of its `looks_like`.
    pub body: std::ops::Range<u32>,
    pub span: Span,
}

impl Lamp {
    pub(super) fn new(light: &Light, to_world: Option<&Affine>, window: Option<Solid>, span: Span) -> Lamp {
        let mut light = Light { looks_like: None, projected_through: None, ..*light };
        if let Some(to_world) = to_world {
            light.position = to_world.transform_point3(light.position);
            light.point_at = to_world.transform_point3(light.point_at);
            if let Some(area) = &mut light.area {
                area.axes = area.axes.map(|axis| to_world.transform_vector3(axis));
            }
        }
        light.parallel |= matches!(light.beam, Beam::Cylinder(_));
        let cosines = match light.beam {
            Beam::Spot(edge) => [edge.radius, edge.falloff].map(|degrees| cos(degrees.to_radians())),
            _ => [-1.0; 2],
        };
        Lamp {
            axis: (light.point_at - light.position).normalize_or(Vec3::Z),
            cosines,
            light,
            window,
            body: 0..0,
            span,
        }
    }
}

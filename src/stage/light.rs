use std::sync::Arc;

use super::Solid;
use crate::math::Affine;
use crate::scene::Light;
use crate::source::Span;

/// A `light_source` in world space.
#[derive(Debug)]
pub struct PlacedLight {
    pub light: Light,
    /// Its `projected_through`.
    pub window: Option<Arc<Solid>>,
    pub span: Span,
}

impl PlacedLight {
    pub(super) fn new(
        light: &Light,
        to_world: Option<&Affine>,
        window: Option<Solid>,
        span: Span,
    ) -> PlacedLight {
        let mut light = Light { looks_like: None, projected_through: None, ..*light };
        if let Some(to_world) = to_world {
            light.position = to_world.transform_point3(light.position);
            light.point_at = to_world.transform_point3(light.point_at);
            if let Some(area) = &mut light.area {
                area.axes = area.axes.map(|axis| to_world.transform_vector3(axis));
            }
        }
        PlacedLight { light, window: window.map(Arc::new), span }
    }
}

//! POV-Ray's quality levels, which leave features of a material out.

use super::{Material, Transparency};
use crate::math::Rgb;

pub fn at_quality(mut material: Material, quality: u32) -> Material {
    if quality < 8 {
        (material.mirror, material.has_bumps) = (None, false);
    }
    if quality < 6 {
        (material.refraction, material.uses_quick_color) = (None, true);
    }
    if quality < 2 {
        // Only the colour of the top layer, unlit.
        (material.lobes, material.diffuse_lobes) = (Box::default(), 0);
        (material.ambient, material.emission) = (Some([Rgb::WHITE; 2]), Rgb::BLACK);
        material.transparency = Transparency::Opaque;
    }
    material
}

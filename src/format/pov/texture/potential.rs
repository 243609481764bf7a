//! The `potential` pattern: the field of a blob or of an isosurface.

use std::sync::Arc;

use crate::field::pattern::Kind;
use crate::field::{Function, NoiseSettings};
use crate::format::pov::Parser;
use crate::math::Vec3;
use crate::scene::{Body, Flags};
use crate::shape::Shape;
use crate::source::{Diagnostic, Result};

pub fn block(p: &mut Parser) -> Result<Kind> {
    let object = p.block(|p| p.object()?.ok_or_else(|| p.expected("a blob or an isosurface")))?;
    let to_local = object.transform.as_deref().copied().unwrap_or_default().inverse();
    let sign = if object.flags.contains(Flags::INVERSE) { -1.0 } else { 1.0 };
    let local = move |at: &[f64]| to_local.transform_point3(Vec3::from_slice(at));
    let noise = super::noise(p);
    let (field, threshold) = match object.body {
        Body::Shape(Shape::Blob(blob)) => {
            let threshold = sign * blob.threshold;
            let field = move |at: &[f64], _: &NoiseSettings| sign * blob.field(local(at));
            (Function::native(3, Arc::new(field), 1.0, noise), threshold)
        }
        Body::Shape(Shape::Isosurface(surface)) => {
            let sign = sign * surface.polarity;
            let (threshold, cost) = (sign * surface.threshold, surface.function.cost());
            let field = move |at: &[f64], _: &NoiseSettings| sign * surface.function.value(local(at));
            (Function::native(3, Arc::new(field), cost, noise), threshold)
        }
        _ => return Err(Diagnostic::error(object.span, "only a blob or an isosurface has a `potential`")),
    };
    Ok(Kind::Potential { field, threshold, is_relative: false })
}

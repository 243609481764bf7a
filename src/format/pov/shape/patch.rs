//! Bicubic patches.

use std::sync::Arc;

use super::{float, listed, object, vector};
use crate::format::pov::{Parser, Word};
use crate::math::{Vec2, Vec3};
use crate::scene::Object;
use crate::shape::{Mesh, Patch, Shape};
use crate::source::{Result, Span};

/// With 2⁷ cells along a side, the triangles stray from the surface by about 1e-4 of its size.
const MOST_STEPS: f64 = 7.0;

pub fn bicubic_patch(p: &mut Parser, span: Span) -> Result<Object> {
    let uv_corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
    let mut patch = Patch { rows: [[Vec3::ZERO; 4]; 4], steps: [0; 2], flatness: 0.0, uv_corners };
    let steps = |p: &mut Parser| float(p).map(|steps| steps.min(MOST_STEPS) as u32);
    let own_words = [Word::Type, Word::Flatness, Word::USteps, Word::VSteps, Word::UvVectors];
    // Version 1.0 gives bare numbers: the type, a flatness for types 2 and 3, and the steps.
    if !p.peek_word()?.is_some_and(|word| own_words.contains(&word)) {
        if matches!(float(p)? as u32, 2 | 3) {
            patch.flatness = float(p)?;
        }
        patch.steps = [steps(p)?, steps(p)?];
    }
    p.items(|p, word| {
        match word {
            // The types differ only in when POV-Ray does its work.
            Word::Type => _ = float(p)?,
            Word::Flatness => patch.flatness = float(p)?,
            Word::USteps => patch.steps[0] = steps(p)?,
            Word::VSteps => patch.steps[1] = steps(p)?,
            Word::UvVectors => {
                for corner in &mut patch.uv_corners {
                    *corner = listed(p, Parser::vector2)?;
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    for point in patch.rows.as_flattened_mut() {
        *point = vector(p)?;
    }
    let triangles = patch.triangles();
    p.count_triangles(triangles.faces.len())?;
    object(Shape::Mesh(Arc::new(Mesh::new(triangles, &p.loader.cancel))), span)
}

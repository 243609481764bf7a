//! Blobs and their components.

use std::sync::Arc;

use super::{float, vector, with_items};
use crate::format::pov::{Parser, Word};
use crate::math::{Affine, Vec3};
use crate::scene::{Body, Object, Texture};
use crate::shape::{Blob, Component, Shape};
use crate::source::{Result, Span};

#[derive(Default)]
struct Draft {
    components: Vec<Component>,
    textures: Vec<Arc<Texture>>,
}

pub fn blob(p: &mut Parser, span: Span) -> Result<Object> {
    let (mut draft, mut threshold) = (Draft::default(), 1.0);
    let mut object = with_items(p, span, |p, word| {
        match word {
            Word::Threshold => threshold = float(p)?,
            Word::Sphere | Word::Cylinder => p.block(|p| draft.read_component(p, word))?,
            Word::Component => {
                let (strength, radius, center) = (float(p)?, float(p)?, vector(p)?);
                draft.add(p, [center; 2], radius, strength, None)?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    if draft.components.is_empty() {
        p.warn(span, "blobs with no components are left out");
    }
    if !draft.textures.is_empty() {
        object.extras_mut().part_textures = draft.textures.into();
    }
    let blob = Blob::new(draft.components, threshold, &p.loader.cancel);
    Ok(Object { body: Body::Shape(Shape::Blob(Arc::new(blob))), ..object })
}

impl Draft {
    fn read_component(&mut self, p: &mut Parser, word: Word) -> Result<()> {
        let base = vector(p)?;
        let cap = if word == Word::Cylinder { vector(p)? } else { base };
        let radius = float(p)?;
        p.take(Word::Strength)?;
        let strength = float(p)?;
        let modified = with_items(p, p.last_span(), |_, _| Ok(false))?;
        if modified.extras.is_some() || !modified.flags.is_empty() {
            p.warn(
                modified.span,
                "a blob's component takes only textures and transforms: the rest is ignored",
            );
        }
        self.add(p, [base, cap], radius, strength, Some(&modified))
    }

    fn add(
        &mut self,
        p: &mut Parser,
        ends: [Vec3; 2],
        radius: f64,
        strength: f64,
        modified: Option<&Object>,
    ) -> Result<()> {
        p.count_members(1)?;
        if radius == 0.0 {
            p.warn(p.last_span(), "blob components with no radius are left out");
            return Ok(());
        }
        let texture = modified.and_then(|object| {
            let attached = object.texture.as_ref()?;
            let mut texture = attached.value.clone();
            if let Some(moves) = object.moves_since(attached) {
                Arc::make_mut(&mut texture).transform(&moves);
            }
            self.textures.push(texture);
            Some(self.textures.len() as u32 - 1)
        });
        let moved = modified.and_then(|object| object.transform.as_deref()).unwrap_or(&Affine::IDENTITY);
        self.components.push(Component::new(ends, radius, strength, moved, texture));
        Ok(())
    }
}

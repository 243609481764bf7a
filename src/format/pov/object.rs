//! Objects: how they are combined and copied, and the modifiers that all of them take.

use std::rc::Rc;
use std::sync::Arc;

use super::lexer::Kind;
use super::value::{DeclaredObject, Value};
use super::{Parser, Word, shape};
use crate::scene::{Attached, Body, Flags, Object, Operation};
use crate::shape::Shape;
use crate::source::{Result, Span};
use crate::stage::Solid;

/// A loop can wrap an object in a group thousands of times. Past this height, plain groups are dissolved.
const TALL: usize = 16;

/// What stands in for a shape that has no size.
pub fn nothing(span: Span) -> Object {
    Object::new(Body::Group(Operation::Union, Arc::default()), span)
}

fn operation(word: Word) -> Option<Operation> {
    Some(match word {
        Word::Union | Word::Composite => Operation::Union,
        Word::Merge => Operation::Merge,
        Word::Intersection => Operation::Intersection,
        Word::Difference => Operation::Difference,
        Word::LightGroup => Operation::LightGroup { global_lights: false },
        _ => return None,
    })
}

pub fn is_object_word(word: Word) -> bool {
    shape::is_shape(word) || matches!(word, Word::Object | Word::LightSource) || operation(word).is_some()
}

impl Parser<'_, '_> {
    /// The object that comes next, if one does. It leaves the object's height in `world.height`.
    pub fn object(&mut self) -> Result<Option<Object>> {
        let Some(word) = self.peek_word()?.filter(|word| is_object_word(*word)) else {
            return self.object_copy();
        };
        self.advance();
        let start = self.last_span();
        let mut object = self.block(|p| p.object_content(word, start))?;
        object.span = start.to(self.last_span());
        Ok(Some(object))
    }

    fn object_name(&mut self) -> Result<Option<Rc<DeclaredObject>>> {
        self.declared(|value| if let Value::Object(declared) = value { Some(declared.clone()) } else { None })
    }

    pub(super) fn object_copy(&mut self) -> Result<Option<Object>> {
        let Some(declared) = self.object_name()? else { return Ok(None) };
        self.world.height = declared.height;
        Ok(Some(declared.object.clone()))
    }

    /// The geometry of the object that comes next.
    pub fn object_solid(&mut self) -> Result<Arc<Solid>> {
        let declared = match self.object_name()? {
            Some(declared) => declared,
            None => self.declared_object()?.ok_or_else(|| self.expected("an object"))?,
        };
        self.solid(&declared)
    }

    /// What stands between an object's braces.
    pub(super) fn object_content(&mut self, word: Word, span: Span) -> Result<Object> {
        let mut object = match (word, operation(word)) {
            (Word::Object, _) => {
                while self.take_mark(b';')? {}
                self.object()?.ok_or_else(|| self.expected("an object"))?
            }
            (Word::LightSource, _) => return self.light_source(span),
            (_, Some(operation)) => self.group(operation, span)?,
            _ => self.primitive(word, span)?,
        };
        let mut height = self.world.height;
        while self.object_modifier(&mut object)? {
            height = height.max(self.world.height);
        }
        self.world.height = height;
        if self.version >= 3.8 {
            self.warn_of_newer_uv(&object);
        }
        Ok(object)
    }

    #[inline(never)]
    fn warn_of_newer_uv(&mut self, object: &Object) {
        if let (Body::Shape(shape @ (Shape::Cone(_) | Shape::Ovus(_))), Some(texture)) =
            (&object.body, &object.texture)
            && (object.flags.contains(Flags::UV_MAPPING) || texture.value.uses_uv())
        {
            let name = shape.name();
            self.warn(
                object.span,
                format!("POV-Ray 3.8's `uv_mapping` of the {name} is not supported: 3.7's is used"),
            );
        }
    }

    /// Any shape's keyword may hold the name of any object.
    fn primitive(&mut self, word: Word, span: Span) -> Result<Object> {
        if let Some(copy) = self.object_copy()? {
            return Ok(copy);
        }
        let object = shape::shape(self, word, span)?;
        self.world.height = 1;
        Ok(object)
    }

    #[inline(never)]
    fn group(&mut self, mut operation: Operation, span: Span) -> Result<Object> {
        let starts_with_name = matches!(self.peek_value()?, Some(Value::Object(_)));
        let (mut children, mut height) = (vec![], 0);
        loop {
            if let Some(child) = self.object()? {
                match dissolved(&child, operation, children.is_empty()).filter(|_| self.world.height > TALL) {
                    Some(grandchildren) => {
                        children.extend_from_slice(grandchildren);
                        height = height.max(self.world.height - 1);
                    }
                    None => {
                        children.push(child);
                        height = height.max(self.world.height);
                    }
                }
                self.count_members(1)?;
                self.loader.limits.objects.check(children.len()).map_err(|error| error.at(span))?;
            } else if let Operation::LightGroup { global_lights } = &mut operation
                && self.take(Word::GlobalLights)?
            {
                *global_lights = self.switch()?;
            } else if !self.take_mark(b';')? {
                break;
            }
        }
        if starts_with_name && children.len() == 1 && !matches!(operation, Operation::LightGroup { .. }) {
            self.world.height = height;
            return Ok(children.remove(0));
        }
        self.grow_to(height + 1)?;
        children.shrink_to_fit();
        Ok(Object::new(Body::Group(operation, Arc::new(children)), span))
    }

    pub(super) fn grow_to(&mut self, height: usize) -> Result<()> {
        self.world.height = height;
        self.loader.limits.nesting.check(height).map_err(|error| error.at(self.last_span()))
    }

    /// Reads one modifier, if one comes next.
    pub fn object_modifier(&mut self, object: &mut Object) -> Result<bool> {
        if self.peek()? == Kind::Mark(b'}') {
            return Ok(false);
        }
        if self.starts_color()? {
            let start = self.span();
            self.color()?;
            self.warn_of_bare_color(start);
            return Ok(true);
        }
        Ok(self.take_mark(b';')? || self.item(|p, word| p.modifier(word, object))?)
    }

    fn modifier(&mut self, word: Word, object: &mut Object) -> Result<bool> {
        let flag = match word {
            Word::NoShadow => Flags::NO_SHADOW,
            Word::NoImage => Flags::NO_IMAGE,
            Word::NoReflection => Flags::NO_REFLECTION,
            Word::NoRadiosity => Flags::NO_RADIOSITY,
            Word::DoubleIlluminate => Flags::DOUBLE_ILLUMINATE,
            Word::CutawayTextures => Flags::CUTAWAY_TEXTURES,
            Word::UvMapping => Flags::UV_MAPPING,
            _ => return self.modifier_with_value(word, object),
        };
        object.flags.set(flag, self.switch()?);
        Ok(true)
    }

    #[inline(never)]
    fn modifier_with_value(&mut self, word: Word, object: &mut Object) -> Result<bool> {
        match word {
            Word::Texture | Word::Pigment | Word::Normal | Word::Finish => {
                self.object_texture(word, object)?
            }
            Word::InteriorTexture | Word::Interior | Word::Material => self.object_material(word, object)?,
            Word::Inverse => object.flags.toggle(Flags::INVERSE),
            Word::Hollow => self.set_either(object, Flags::HOLLOW, Flags::SOLID)?,
            Word::BoundedBy | Word::ClippedBy => self.bound_or_clip(word, object)?,
            Word::Photons => self.object_photons(object)?,
            Word::Radiosity => self.object_radiosity()?,
            Word::GlobalLights if matches!(object.body, Body::Group(Operation::LightGroup { .. }, _)) => {
                let global_lights = self.switch()?;
                if let Body::Group(operation, _) = &mut object.body {
                    *operation = Operation::LightGroup { global_lights };
                }
            }
            // They choose between ways to the same picture.
            Word::Sturm | Word::Hierarchy | Word::SplitUnion => drop(self.switch()?),
            _ => {
                return Ok(self.apply_transform(word, |by| object.transform(by))?
                    || shape::modifier(self, word, object)?);
            }
        }
        Ok(true)
    }

    fn set_either(&mut self, object: &mut Object, on: Flags, off: Flags) -> Result<()> {
        let is_on = self.switch()?;
        object.flags.set(on, is_on);
        object.flags.set(off, !is_on);
        Ok(())
    }

    #[inline(never)]
    fn bound_or_clip(&mut self, word: Word, object: &mut Object) -> Result<()> {
        let is_clip = word == Word::ClippedBy;
        let (mut added, mut height): (Vec<Attached<Object>>, _) = (vec![], 0);
        self.block(|p| {
            if p.take(if is_clip { Word::BoundedBy } else { Word::ClippedBy })? {
                let extras = object.extras_mut();
                added.extend_from_slice(if is_clip { &extras.bounds } else { &extras.clips });
            }
            let mut shapes = vec![];
            while let Some(shape) = p.object()? {
                p.count_members(1)?;
                shapes.push(shape);
                height = height.max(p.world.height);
            }
            p.items(|p, word| {
                p.apply_transform(word, |by| shapes.iter_mut().for_each(|it| it.transform(by)))
            })?;
            added.extend(shapes.into_iter().map(|shape| object.attach(Arc::new(shape))));
            Ok(())
        })?;
        let extras = object.extras_mut();
        if is_clip { &mut extras.clips } else { &mut extras.bounds }.append(&mut added);
        self.grow_to(height + 1)
    }

    #[inline(never)]
    pub(super) fn object_photons(&mut self, object: &mut Object) -> Result<()> {
        self.block(|p| {
            p.items(|p, word| {
                match word {
                    Word::Target => {
                        object.extras_mut().photon_target =
                            Some(p.optional_float(1.0)?).filter(|it| *it > 0.0)
                    }
                    Word::Reflection => {
                        p.set_either(object, Flags::PHOTON_REFLECTION_ON, Flags::PHOTON_REFLECTION_OFF)?
                    }
                    Word::Refraction => {
                        p.set_either(object, Flags::PHOTON_REFRACTION_ON, Flags::PHOTON_REFRACTION_OFF)?
                    }
                    Word::Collect => object.flags.set(Flags::PHOTON_COLLECT_OFF, !p.switch()?),
                    Word::PassThrough => object.flags.set(Flags::PHOTON_PASS_THROUGH, p.switch()?),
                    Word::SplitUnion => drop(p.switch()?),
                    _ => return Ok(false),
                }
                Ok(true)
            })
        })
    }

    /// `importance` only steers where POV-Ray spends its samples.
    pub(super) fn object_radiosity(&mut self) -> Result<()> {
        self.block(|p| p.items(|p, word| Ok(word == Word::Importance && p.float().map(|_| true)?)))
    }
}

/// The children of a group that means the same as they do when they stand in its parent.
fn dissolved(child: &Object, parent: Operation, is_first: bool) -> Option<&[Object]> {
    let Body::Group(operation, children) = &child.body else { return None };
    let is_plain = child.transform.is_none()
        && child.texture.is_none()
        && child.extras.is_none()
        && child.flags.is_empty();
    let is_associative = match parent {
        Operation::Difference => is_first && !children.is_empty(),
        Operation::LightGroup { .. } => false,
        _ => true,
    };
    (is_plain && *operation == parent && is_associative).then_some(children)
}

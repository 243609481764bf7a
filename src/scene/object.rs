use std::sync::Arc;

use super::{Interior, Light, Texture};
use crate::math::Affine;
use crate::shape::Shape;
use crate::source::Span;

/// A node of the object tree. A copy shares all that lies below it.
#[derive(Clone, Debug)]
pub struct Object {
    pub body: Body,
    /// From the object's own space to its parent's.
    pub transform: Option<Box<Affine>>,
    /// Without one, the object shows that of its nearest textured ancestor.
    pub texture: Option<Attached<Texture>>,
    pub extras: Option<Box<Extras>>,
    pub flags: Flags,
    /// From the keyword to the closing brace.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Body {
    Shape(Shape),
    Group(Operation, Arc<Vec<Object>>),
    Light(Arc<Light>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Union,
    Merge,
    Intersection,
    /// The first child less all the others.
    Difference,
    /// A union whose lights reach only its own objects.
    LightGroup {
        global_lights: bool,
    },
}

/// Something that moves with an object only from the moment when it was written.
#[derive(Debug)]
pub struct Attached<T> {
    pub value: Arc<T>,
    /// From the value's space to the object's own: the inverse of the object's transform at that moment.
    pub to_object: Option<Box<Affine>>,
}

/// The parts that few objects have.
#[derive(Clone, Debug, Default)]
pub struct Extras {
    pub interior_texture: Option<Attached<Texture>>,
    pub interior: Option<Attached<Interior>>,
    /// The textures of a mesh's faces or a blob's components, in the shape's own space.
    pub part_textures: Arc<[Arc<Texture>]>,
    /// Only the surface inside all of these is kept.
    pub clips: Vec<Attached<Object>>,
    /// A ray that neither hits nor starts in each of these misses the object.
    pub bounds: Vec<Attached<Object>>,
    /// The factor on the spacing of photons shot at the object, if it is a target.
    pub photon_target: Option<f64>,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u32 {
        const INVERSE = 1;
        const NO_SHADOW = 1 << 1;
        const NO_IMAGE = 1 << 2;
        const NO_REFLECTION = 1 << 3;
        const NO_RADIOSITY = 1 << 4;
        const DOUBLE_ILLUMINATE = 1 << 5;
        /// `hollow`. An object with neither this nor `SOLID` follows its parent.
        const HOLLOW = 1 << 6;
        /// `hollow off`.
        const SOLID = 1 << 7;
        /// The object's own texture is read at (u, v, 0).
        const UV_MAPPING = 1 << 8;
        const CUTAWAY_TEXTURES = 1 << 9;
        /// Only the side that the normal points to is seen.
        const FRONT_ONLY = 1 << 10;
        const PHOTON_REFLECTION_ON = 1 << 11;
        const PHOTON_REFLECTION_OFF = 1 << 12;
        const PHOTON_REFRACTION_ON = 1 << 13;
        const PHOTON_REFRACTION_OFF = 1 << 14;
        const PHOTON_COLLECT_OFF = 1 << 15;
        const PHOTON_PASS_THROUGH = 1 << 16;
        /// Part of a light's `looks_like`.
        const LIGHT_BODY = 1 << 17;
    }
}

impl Object {
    pub fn new(body: Body, span: Span) -> Object {
        Object { body, transform: None, texture: None, extras: None, flags: Flags::empty(), span }
    }

    /// Moves the object with all that is attached to it so far.
    pub fn transform(&mut self, by: &Affine) {
        match &mut self.transform {
            Some(transform) => **transform = *by * **transform,
            None => self.transform = Some(Box::new(*by)),
        }
    }

    /// Ties a value, given in the parent's space, to the object as it stands now.
    pub fn attach<T>(&self, value: Arc<T>) -> Attached<T> {
        Attached { value, to_object: self.transform.as_ref().map(|transform| Box::new(transform.inverse())) }
    }

    /// The transforms that were applied since a value was attached, as one.
    pub fn moves_since<T>(&self, attached: &Attached<T>) -> Option<Affine> {
        attached.placement(self.transform.as_deref())
    }

    pub fn extras_mut(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }
}

impl<T> Attached<T> {
    /// From the value's space to the space that `object_to_outer` leads to.
    pub fn placement(&self, object_to_outer: Option<&Affine>) -> Option<Affine> {
        match (object_to_outer, self.to_object.as_deref()) {
            (Some(outer), Some(inner)) => Some(*outer * *inner),
            (outer, inner) => outer.or(inner).copied(),
        }
    }
}

impl<T> Clone for Attached<T> {
    fn clone(&self) -> Self {
        Attached { value: self.value.clone(), to_object: self.to_object.clone() }
    }
}

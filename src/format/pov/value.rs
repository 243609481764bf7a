//! What a name can stand for.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use super::array::Array;
use super::atmosphere::FogDraft;
use super::camera::CameraDraft;
use super::lexer::{Lexed, Symbol};
use super::spline::Spline;
use super::{function, texture};
use crate::math::{Affine, Vec3};
use crate::scene::{Interior, Medium, Object, Rainbow, SkySphere, Texture};
use crate::stage::Solid;

/// A copy is always cheap.
#[derive(Clone, Default)]
pub enum Value {
    /// An array element that was never given a value.
    #[default]
    Unset,
    /// A float, a vector or, with five terms, a colour.
    Terms(Terms),
    Text(Rc<str>),
    /// An array or a dictionary.
    Array(Rc<Array>),
    Macro(Rc<Macro>),
    /// An index into the parser's open files.
    File(usize),
    Spline(Arc<Spline>),
    Function(function::Declared),
    Transform(Rc<Affine>),
    Object(Rc<DeclaredObject>),
    Camera(Rc<CameraDraft>),
    Texture(Arc<Texture>),
    /// A pigment, normal, finish, density or map.
    TexturePart(texture::Declared),
    Material(Rc<Material>),
    Interior(Arc<Interior>),
    Medium(Rc<Medium>),
    Fog(Rc<FogDraft>),
    Rainbow(Rc<Rainbow>),
    Sky(Rc<SkySphere>),
}

/// One to five numbers. Those past `count` are 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    pub values: [f64; 5],
    pub count: usize,
}

pub struct Macro {
    pub parameters: Vec<Parameter>,
    pub lexed: Rc<Lexed>,
    /// The index of its first token.
    pub body: usize,
}

pub struct Parameter {
    pub name: Symbol,
    pub is_optional: bool,
}

pub struct DeclaredObject {
    pub object: Object,
    /// The levels of its tree.
    pub height: usize,
    /// Compiled when the scene first asks about its geometry.
    pub solid: OnceCell<Arc<Solid>>,
}

#[derive(Clone, Default)]
pub struct Material {
    pub texture: Option<Arc<Texture>>,
    pub interior_texture: Option<Arc<Texture>>,
    pub interior: Option<Arc<Interior>>,
}

impl Terms {
    #[inline]
    pub fn float(value: f64) -> Terms {
        Terms { values: [value, 0.0, 0.0, 0.0, 0.0], count: 1 }
    }

    #[inline]
    pub fn vector(vector: Vec3) -> Terms {
        Terms { values: [vector.x, vector.y, vector.z, 0.0, 0.0], count: 3 }
    }

    pub fn color(values: [f64; 5]) -> Terms {
        Terms { values, count: 5 }
    }

    /// With at least `count` terms: a float is repeated, and a vector is padded with zeros.
    #[inline]
    pub fn widened(mut self, count: usize) -> Terms {
        if self.count == 1 {
            self.values = std::array::from_fn(|index| if index < count { self.values[0] } else { 0.0 });
        }
        Terms { count: self.count.max(count), ..self }
    }
}

impl Value {
    pub fn float(value: f64) -> Value {
        Value::Terms(Terms::float(value))
    }

    pub fn array_mut(&mut self) -> Option<&mut Array> {
        if let Value::Array(array) = self { Some(Rc::make_mut(array)) } else { None }
    }

    pub fn is_color(&self) -> bool {
        matches!(self, Value::Terms(Terms { count: 5, .. }))
    }

    /// Roughly its memory, counted in floats' elements.
    pub fn weight(&self) -> usize {
        match self {
            Value::Unset | Value::Terms(_) | Value::Array(_) => 1,
            Value::Text(text) => 1 + text.len() / size_of::<Value>(),
            _ => 8,
        }
    }

    /// For messages.
    pub fn kind(&self) -> &'static str {
        match self {
            Value::Unset => "without a value",
            Value::Terms(Terms { count: 1, .. }) => "a number",
            Value::Terms(Terms { count: 5, .. }) => "a colour",
            Value::Terms(_) => "a vector",
            Value::Text(_) => "a string",
            Value::Array(array) if array.is_dictionary() => "a dictionary",
            Value::Array(_) => "an array",
            Value::Macro(_) => "a macro",
            Value::File(_) => "a file",
            Value::Spline(_) => "a spline",
            Value::Function(_) => "a function",
            Value::Transform(_) => "a transform",
            Value::Object(_) => "an object",
            Value::Camera(_) => "a camera",
            Value::Texture(_) => "a texture",
            Value::TexturePart(part) => part.kind(),
            Value::Material(_) => "a material",
            Value::Interior(_) => "an interior",
            Value::Medium(_) => "a medium",
            Value::Fog(_) => "a fog",
            Value::Rainbow(_) => "a rainbow",
            Value::Sky(_) => "a sky sphere",
        }
    }
}

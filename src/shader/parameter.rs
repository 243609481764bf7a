//! The lines of the section `parameters`.

use std::fmt;

use serde::Serialize;

use super::value::Type;
use crate::math::Vec3;
use crate::source::{Diagnostic, Result, Span, is_blank, stray_character};

const MOST_PARAMETERS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub kind: ParameterKind,
    pub range: [f64; 2],
    /// A single number is in all three places.
    pub default: Vec3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ParameterKind {
    Float,
    Int,
    Bool,
    Color,
}

impl Parameter {
    pub fn read_all<'t>(lines: impl Iterator<Item = (&'t str, Span)>) -> Result<Vec<Parameter>> {
        let mut all: Vec<Parameter> = vec![];
        for (line, span) in lines {
            let parameter = Parameter::read(line, span)?;
            if all.iter().any(|other| other.name == parameter.name) {
                return Err(Diagnostic::error(
                    span,
                    format!("there is a parameter `{}` already", parameter.name),
                ));
            }
            if all.len() == MOST_PARAMETERS {
                return Err(Diagnostic::error(
                    span,
                    format!("this passes the limit of {MOST_PARAMETERS} parameters"),
                ));
            }
            all.push(parameter);
        }
        Ok(all)
    }

    /// As in BRDF Explorer, what follows the last number is a comment.
    fn read(line: &str, span: Span) -> Result<Parameter> {
        let mut words =
            line.split(|letter| is_blank(letter) || letter == ';').filter(|word| !word.is_empty());
        let (kind, form) = match words.next().unwrap_or_default() {
            "float" => {
                (ParameterKind::Float, "its least, greatest and default value, as in `float n 1 200 30`")
            }
            "int" => (ParameterKind::Int, "its least, greatest and default value, as in `int steps 1 8 4`"),
            "bool" => (ParameterKind::Bool, "0 or 1, as in `bool normalized 1`"),
            "color" | "colour" => (ParameterKind::Color, "red, green and blue, as in `color tint 1 0.8 0.4`"),
            _ => {
                return Err(Diagnostic::error(
                    span,
                    "a parameter begins with `float`, `int`, `bool` or `color`",
                )
                .hint("`float n 1 200 30` goes from 1 to 200, and starts at 30"));
            }
        };
        let malformed = || {
            Diagnostic::error(span, "this parameter cannot be read")
                .hint(format!("give its name, and then {form}"))
        };
        let is_name = |word: &&str| {
            word.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
                && !word.starts_with(|it: char| it.is_ascii_digit())
        };
        let name = words.next().filter(is_name).ok_or_else(malformed)?.into();
        let mut number = || match words.next().ok_or_else(malformed)? {
            "true" => Ok(1.0),
            "false" => Ok(0.0),
            word => match word.matches(|letter: char| !letter.is_ascii()).next() {
                Some(stray) => Err(stray_character(stray, span)),
                None => word
                    .trim_end_matches(['f', ','])
                    .parse()
                    .ok()
                    .filter(|it: &f64| it.is_finite())
                    .ok_or_else(malformed),
            },
        };
        let (range, default) = match kind {
            ParameterKind::Bool => ([0.0, 1.0], Vec3::splat(number()?)),
            ParameterKind::Color => ([0.0, 1.0], Vec3::new(number()?, number()?, number()?)),
            _ => ([number()?, number()?], Vec3::splat(number()?)),
        };
        Ok(Parameter { name, kind, range, default: kind.fitted(default) })
    }

    /// A value as people write it.
    pub fn shown(&self, value: Vec3) -> String {
        super::figures(&value.to_array()[..self.kind.glsl_type().size()])
    }
}

impl ParameterKind {
    pub(super) fn glsl_type(self) -> Type {
        match self {
            ParameterKind::Float => Type::FLOAT,
            ParameterKind::Int => Type::INT,
            ParameterKind::Bool => Type::BOOL,
            ParameterKind::Color => Type::VEC3,
        }
    }

    /// The nearest value of this kind.
    pub fn fitted(self, value: Vec3) -> Vec3 {
        match self {
            ParameterKind::Float => Vec3::splat(value.x),
            ParameterKind::Int => Vec3::splat(value.x.round()),
            ParameterKind::Bool => Vec3::splat(f64::from(value.x != 0.0)),
            ParameterKind::Color => value,
        }
    }
}

/// As its line in a file.
impl fmt::Display for Parameter {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Parameter { name, kind, range: [least, most], default: Vec3 { x, y, z } } = self;
        match kind {
            ParameterKind::Float => write!(out, "float {name} {least} {most} {x}"),
            ParameterKind::Int => write!(out, "int {name} {least} {most} {x}"),
            ParameterKind::Bool => write!(out, "bool {name} {x}"),
            ParameterKind::Color => write!(out, "color {name} {x} {y} {z}"),
        }
    }
}

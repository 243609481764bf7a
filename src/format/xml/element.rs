//! An element, and the properties that its children give it: `<float name="radius" value="2"/>`.
//!
//! An element remembers whether it was read, so that all the rest can be reported.

use std::cell::{Cell, RefCell};

use crate::math::{Affine, Mat3, Vec3, rotation_about};
use crate::source::{Diagnostic, Loader, Result, Span, closest_name};

pub struct Element {
    /// In lower case.
    pub tag: String,
    attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    pub span: Span,
    is_read: Cell<bool>,
    /// The properties that were looked for.
    sought: RefCell<Vec<&'static str>>,
}

/// Mitsuba wrote `intIOR` and `toWorld` before version 2, as Nori does, and has written `int_ior` and `to_world` since.
fn is_same_name(one: &str, other: &str) -> bool {
    let letters = |name| str::bytes(name).filter(|byte| *byte != b'_').map(|byte| byte.to_ascii_lowercase());
    letters(one).eq(letters(other))
}

impl Element {
    pub fn new(tag: &str, attributes: Vec<(String, String)>, span: Span) -> Element {
        let (is_read, sought) = Default::default();
        Element { tag: tag.to_lowercase(), attributes, children: vec![], span, is_read, sought }
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| own == name).map(|(_, value)| value.trim())
    }

    pub fn required(&self, name: &str) -> Result<&str> {
        self.attribute(name).ok_or_else(|| {
            self.error(format!("this <{:.40}> has no `{name}`", self.tag)).hint(format!("add {name}=\"...\""))
        })
    }

    /// The plugin that it names.
    pub fn kind(&self) -> Result<&str> {
        self.required("type")
    }

    /// Where its tag's name is.
    pub fn head(&self) -> Span {
        Span { end: self.span.end.min(self.span.start + 1 + self.tag.len() as u32), ..self.span }
    }

    pub fn error(&self, message: impl Into<String>) -> Box<Diagnostic> {
        Diagnostic::error(self.head(), message)
    }

    pub fn warning(&self, message: impl Into<String>) -> Box<Diagnostic> {
        Diagnostic::warning(self.head(), message)
    }

    /// The warning for a plugin that we lack. Nothing more is said of its properties.
    pub fn unsupported(&self, known: &[&str], outcome: &str) -> Box<Diagnostic> {
        self.pass_over();
        let kind = self.attribute("type").unwrap_or_default();
        self.warning(format!("the {} `{kind:.40}` is not supported, so {outcome}", self.tag)).hint(
            match closest_name(kind, known.iter().copied()) {
                Some(closest) => format!("did you mean `{closest}`?"),
                None => format!("these are: {}", known.join(", ")),
            },
        )
    }

    pub fn read(&self) -> &Element {
        self.is_read.set(true);
        self
    }

    /// Counts all that it holds as read.
    pub fn pass_over(&self) {
        self.read().children.iter().for_each(Element::pass_over);
    }

    /// Warns of each child that was not read.
    pub fn report_unread(&self, loader: &mut Loader) {
        for child in &self.children {
            if child.is_read.get() {
                child.report_unread(loader);
                continue;
            }
            let (name, owner) = (child.attribute("name"), self.attribute("type").unwrap_or(&self.tag));
            let what = name.map_or_else(|| format!("<{:.40}>", child.tag), |name| format!("`{name:.40}`"));
            let mut warning =
                child.warning(format!("{what} is not supported in `{owner:.40}`, and is left out"));
            let closest = name.and_then(|name| closest_name(name, self.sought.borrow().iter().copied()));
            warning.hints.extend(closest.map(|closest| format!("did you mean `{closest}`?")));
            loader.report(warning);
        }
    }

    /// The first child with this tag.
    pub fn child(&self, tag: &str) -> Option<&Element> {
        self.children.iter().find(|child| child.tag == tag).map(Element::read)
    }

    pub fn property(&self, name: &'static str) -> Option<&Element> {
        if !self.sought.borrow().contains(&name) {
            self.sought.borrow_mut().push(name);
        }
        let is_named = |child: &&Element| child.attribute("name").is_some_and(|own| is_same_name(own, name));
        self.children.iter().find(is_named).map(Element::read)
    }

    /// For properties that do not change what the picture converges to.
    pub fn accept(&self, names: &[&'static str]) {
        names.iter().filter_map(|name| self.property(name)).for_each(Element::pass_over);
    }

    pub fn string(&self, name: &'static str) -> Result<Option<&str>> {
        self.property(name).map(|property| property.required("value")).transpose()
    }

    /// Its `filename`, and where that is written.
    pub fn file_name(&self) -> Result<(&str, Span)> {
        let property = self.property("filename").ok_or_else(|| {
            self.error(format!("this <{}> names no file", self.tag))
                .hint("add <string name=\"filename\" value=\"...\"/>")
        })?;
        Ok((property.required("value")?, property.span))
    }

    /// One of some words. The first is the default.
    pub fn choice<T: Copy>(&self, name: &'static str, options: &[(&str, T)]) -> Result<T> {
        let Some(property) = self.property(name) else { return Ok(options[0].1) };
        let word = property.required("value")?;
        options
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(word))
            .map(|(_, value)| *value)
            .ok_or_else(|| {
                let words: Vec<&str> = options.iter().map(|(word, _)| *word).collect();
                property
                    .error(format!("`{word:.40}` is not supported as `{name}`"))
                    .hint(format!("these are: {}", words.join(", ")))
            })
    }

    pub fn boolean(&self, name: &'static str, default: bool) -> Result<bool> {
        self.choice(name, &[(&default.to_string(), default), (&(!default).to_string(), !default)])
    }

    /// A number from `least` to `most`.
    pub fn float(&self, name: &'static str, [least, most]: [f64; 2]) -> Result<Option<f64>> {
        let Some(property) = self.property(name) else { return Ok(None) };
        match property.numbers("value")?[..] {
            [number] if (least..=most).contains(&number) => Ok(Some(number)),
            _ if most == f64::MAX => {
                Err(property.error(format!("`{name}` must be one number, and at least {least}")))
            }
            _ => Err(property.error(format!("`{name}` must be one number from {least} to {most}"))),
        }
    }

    pub fn point(&self, name: &'static str) -> Result<Option<Vec3>> {
        self.property(name).map(|property| property.components(0.0)).transpose()
    }

    /// A later step applies after an earlier one.
    pub fn transform(&self, name: &'static str) -> Result<Affine> {
        let Some(property) = self.property(name) else { return Ok(Affine::IDENTITY) };
        if property.tag != "transform" {
            return Err(property
                .error(format!("`{name}` must be a <transform>"))
                .hint("nothing can be animated"));
        }
        let whole = property
            .children
            .iter()
            .try_fold(Affine::IDENTITY, |earlier, step| Result::Ok(step.read().step()? * earlier))?;
        let is_sound = whole.is_finite() && whole.matrix3.determinant().is_normal();
        if is_sound {
            Ok(whole)
        } else {
            Err(property.error("this transform flattens space").hint("look for a scale of 0"))
        }
    }

    fn step(&self) -> Result<Affine> {
        Ok(match &*self.tag {
            "translate" => Affine::from_translation(self.components(0.0)?),
            "scale" => Affine::from_scale(self.components(1.0)?),
            "rotate" => {
                let axis = if self.attribute("axis").is_some() {
                    self.vector("axis")?
                } else {
                    self.components(0.0)?
                };
                let axis = axis.try_normalize().ok_or_else(|| {
                    self.error("this rotation has no axis").hint("add y=\"1\", or axis=\"0, 1, 0\" in Nori")
                })?;
                Affine::from_mat3(rotation_about(axis, self.number("angle")?.to_radians()))
            }
            "matrix" => match self.numbers("value")?[..] {
                [a, b, c, x, d, e, f, y, g, h, i, z, 0.0, 0.0, 0.0, 1.0] => {
                    Affine::from_cols_array(&[a, d, g, b, e, h, c, f, i, x, y, z])
                }
                [a, b, c, d, e, f, g, h, i] => {
                    Affine::from_mat3(Mat3::from_cols_array(&[a, d, g, b, e, h, c, f, i]))
                }
                _ => return Err(self.error("a matrix has 9 numbers, or 16 that end in 0 0 0 1, row by row")),
            },
            "lookat" => {
                let origin = self.vector("origin")?;
                let ahead = (self.vector("target")? - origin)
                    .try_normalize()
                    .ok_or_else(|| self.error("`origin` and `target` are the same point"))?;
                let up = if self.attribute("up").is_some() {
                    self.vector("up")?
                } else {
                    ahead.any_orthonormal_vector()
                };
                let left = up
                    .cross(ahead)
                    .try_normalize()
                    .ok_or_else(|| self.error("`up` lies along the line of sight"))?;
                Affine::from_cols(left, ahead.cross(left), ahead, origin)
            }
            tag => {
                return Err(self
                    .error(format!("<{tag:.40}> is not a step of a transform"))
                    .hint("these are: translate, rotate, scale, matrix, lookat"));
            }
        })
    }

    /// From `value`, or from `x`, `y` and `z`.
    fn components(&self, default: f64) -> Result<Vec3> {
        if self.attribute("value").is_some() {
            return self.vector("value");
        }
        let component = |name| self.attribute(name).map_or(Ok(default), |_| self.number(name));
        Ok(Vec3::new(component("x")?, component("y")?, component("z")?))
    }

    /// One number stands for all three.
    pub fn vector(&self, attribute: &str) -> Result<Vec3> {
        match self.numbers(attribute)?[..] {
            [all] => Ok(Vec3::splat(all)),
            [x, y, z] => Ok(Vec3::new(x, y, z)),
            _ => Err(self.error(format!("`{attribute}` must be one number or three"))),
        }
    }

    fn number(&self, attribute: &str) -> Result<f64> {
        match self.numbers(attribute)?[..] {
            [number] => Ok(number),
            _ => {
                Err(self.error(format!("`{attribute}` must be one number")).hint("a fraction is written 0.5"))
            }
        }
    }

    /// With commas or spaces between them, or a colon between a wavelength and its value.
    pub fn numbers(&self, attribute: &str) -> Result<Vec<f64>> {
        let words = self
            .required(attribute)?
            .split(|letter: char| letter.is_whitespace() || matches!(letter, ',' | ':'));
        let number = |word: &str| {
            // Both renderers hold numbers in 32 bits.
            let number = word.parse().ok().filter(|number: &f64| number.abs() <= f32::MAX.into());
            number.ok_or_else(|| {
                self.error(format!("`{word:.40}` is not a number")).hint("write it as in -1.5 or 2e3")
            })
        };
        words.filter(|word| !word.is_empty()).map(number).collect()
    }
}

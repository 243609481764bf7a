//! Words and numbers separated by white space, with `#` comments: what NFF and rayn files are made of.

use std::sync::Arc;

use super::{is_blank, stray_character};
use crate::math::{Rgb, Vec3, tan};
use crate::scene::{Attached, Body, Camera, Framing, Object, Scene, Texture};
use crate::shape::Shape;
use crate::source::{Diagnostic, FileId, Loader, Result, Span, closest_name};

pub struct Fields<'t> {
    file: FileId,
    text: &'t str,
    /// Of the field that was taken last.
    pub span: Span,
}

impl<'t> Fields<'t> {
    pub fn new(file: FileId, text: &'t str) -> Fields<'t> {
        Fields { file, text, span: Span::new(file, 0, 0) }
    }

    /// Where the next field starts, or the text's length.
    fn next_start(&self) -> usize {
        let mut rest = self.text[self.span.end as usize..].trim_start_matches(is_blank);
        while rest.starts_with('#') {
            rest = rest.split_once('\n').map_or("", |(_, after)| after).trim_start_matches(is_blank);
        }
        self.text.len() - rest.len()
    }

    pub fn word(&mut self) -> Option<&'t str> {
        let start = self.next_start();
        let word =
            self.text[start..].split(|c| is_blank(c) || c == '#').next().filter(|word| !word.is_empty())?;
        self.span = Span::new(self.file, start, start + word.len());
        Some(word)
    }

    pub fn has_number(&self) -> bool {
        self.text[self.next_start()..]
            .starts_with(|c: char| c.is_ascii_digit() || matches!(c, '-' | '+' | '.'))
    }

    pub fn number(&mut self) -> Result<f64> {
        let word = self.word().ok_or_else(|| self.error("the file ends where a number should follow"))?;
        fast_float2::parse(word).ok().filter(|number: &f64| number.is_finite()).ok_or_else(|| {
            match word.matches(|c: char| !c.is_ascii()).next() {
                Some(character) => stray_character(character, self.span),
                None => self.error(format!("expected a number, found `{word}`")),
            }
        })
    }

    pub fn vector(&mut self) -> Result<Vec3> {
        Ok(Vec3::new(self.number()?, self.number()?, self.number()?))
    }

    pub fn color(&mut self) -> Result<Rgb> {
        Ok(Rgb::from_array(self.vector()?.to_array()))
    }

    pub fn error(&self, message: impl Into<String>) -> Box<Diagnostic> {
        Diagnostic::error(self.span, message)
    }

    /// For the word that was taken last.
    pub fn unknown(&self, language: &str, known: &[&str]) -> Box<Diagnostic> {
        let word = &self.text[self.span.start as usize..self.span.end as usize];
        let ending = closest_name(word, known.iter().copied()).filter(|_| word.len() > 2);
        let ending = ending.map(|closest| format!(": did you mean `{closest}`?")).unwrap_or_default();
        self.error(format!("`{word}` starts no entity of {language}{ending}"))
            .hint(format!("they start with {}", known.join(", ")))
    }
}

/// A right-handed camera with a vertical angle in degrees.
pub fn camera(eye: Vec3, target: Vec3, up: Vec3, angle: f64, framing: Framing, span: Span) -> Result<Camera> {
    let fault = |message| Diagnostic::error(span, message);
    let direction =
        (target - eye).try_normalize().ok_or_else(|| fault("the view looks at its own eye point"))?;
    let right = direction
        .cross(up)
        .try_normalize()
        .ok_or_else(|| fault("the view's up vector lies along its line of sight"))?;
    if angle <= 0.0 || angle >= 180.0 {
        return Err(fault("the view's angle must lie between 0 and 180 degrees"));
    }
    let size = 2.0 * tan(angle.to_radians() / 2.0);
    let (sky, right, up) = (up, right * size, right.cross(direction) * size);
    Ok(Camera {
        location: eye,
        direction,
        right,
        up,
        sky,
        framing,
        look_at: Some(target),
        span: Some(span),
        ..Camera::default()
    })
}

/// `None`, with a warning, for a shape that has no size.
pub fn textured(
    shape: Option<Shape>,
    texture: Arc<Texture>,
    span: Span,
    loader: &mut Loader,
) -> Option<Object> {
    let Some(shape) = shape else {
        loader.report(Diagnostic::warning(span, "shapes that have no area are skipped"));
        return None;
    };
    Some(Object {
        texture: Some(Attached { value: texture, to_object: None }),
        ..Object::new(Body::Shape(shape), span)
    })
}

pub fn add(scene: &mut Scene, object: Object, loader: &Loader) -> Result<()> {
    loader.limits.objects.check(scene.objects.len() + 1).map_err(|error| error.at(object.span))?;
    scene.objects.push(object);
    loader.may_go_on()
}

//! `translate`, `rotate`, `scale`, `matrix` and `transform`.

use super::value::Value;
use super::{Parser, Word};
use crate::math::{Affine, Vec3, rotation};
use crate::source::Result;

impl Parser<'_, '_> {
    /// The transform that the word just taken starts. Nothing is read if it starts none.
    pub fn transform_item(&mut self, word: Word) -> Result<Option<Affine>> {
        Ok(Some(match word {
            Word::Translate => Affine::from_translation(self.vector()?),
            Word::Rotate => {
                let (start, angles) = (self.last_span(), self.vector()?);
                self.warn_of_radians(angles, start);
                rotation(angles)
            }
            Word::Scale => Affine::from_scale(self.scale_factors()?),
            Word::Matrix => {
                let matrix = Affine::from_cols_slice(&self.coefficients(12)?);
                if matrix.matrix3.determinant() == 0.0 {
                    return Err(self.error("this matrix flattens space, so it cannot be undone"));
                }
                matrix
            }
            Word::Transform => self.transform_block()?,
            _ => return Ok(None),
        }))
    }

    fn scale_factors(&mut self) -> Result<Vec3> {
        let factors = self.vector()?;
        let is_zero = factors.cmpeq(Vec3::ZERO);
        if is_zero.any() {
            self.warn(self.last_span(), "a scale of 0 is taken as 1");
        }
        Ok(Vec3::select(is_zero, Vec3::ONE, factors))
    }

    fn declared_transform(&mut self) -> Result<Option<Affine>> {
        self.declared(|value| if let Value::Transform(transform) = value { Some(**transform) } else { None })
    }

    /// What follows the word `transform`: a name or a block.
    pub fn transform_block(&mut self) -> Result<Affine> {
        if let Some(transform) = self.declared_transform()? {
            return Ok(transform);
        }
        self.block(|p| {
            let (mut whole, mut is_inverse) = (Affine::IDENTITY, false);
            loop {
                if let Some(step) = p.declared_transform()? {
                    whole = step * whole;
                } else if p.take(Word::Inverse)? {
                    is_inverse = true;
                } else if !p.item(|p, word| p.apply_transform(word, |step| whole = *step * whole))? {
                    return Ok(if is_inverse { whole.inverse() } else { whole });
                }
            }
        })
    }

    /// [`Parser::transform_item`] in the form that [`Parser::items`] wants.
    pub fn apply_transform(&mut self, word: Word, apply: impl FnOnce(&Affine)) -> Result<bool> {
        Ok(self.transform_item(word)?.map(|transform| apply(&transform)).is_some())
    }
}

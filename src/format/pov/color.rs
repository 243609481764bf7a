//! Colours: `rgb` and its kin, channels by name, and gamma curves.

use super::lexer::Kind;
use super::value::{Terms, Value};
use super::{Parser, Word};
use crate::math::{Gamma, Rgb, Rgbft};
use crate::source::{Diagnostic, Result};

fn channel(word: Word) -> Option<usize> {
    Some(match word {
        Word::Red => 0,
        Word::Green => 1,
        Word::Blue => 2,
        Word::Filter | Word::Alpha => 3,
        Word::Transmit => 4,
        _ => return None,
    })
}

/// How many numbers a keyword such as `rgbf` stands before.
fn width(word: Word) -> Option<usize> {
    Some(match word {
        Word::Rgb | Word::Srgb => 3,
        Word::Rgbf | Word::Rgbt | Word::Srgbf | Word::Srgbt => 4,
        Word::Rgbft | Word::Srgbft => 5,
        _ => return None,
    })
}

pub fn is_color_word(word: Word) -> bool {
    word == Word::Color || width(word).or(channel(word)).is_some()
}

impl Parser<'_, '_> {
    /// Whether a colour keyword or the name of a colour comes next.
    pub fn starts_color(&mut self) -> Result<bool> {
        Ok(match self.peek()? {
            Kind::Word(word) => is_color_word(word),
            Kind::Name(symbol) => self.value(symbol).is_some_and(Value::is_color),
            _ => false,
        })
    }

    /// Any float or vector will do as well.
    pub fn color(&mut self) -> Result<Rgbft> {
        if self.peek()? == Kind::Mark(b'}') {
            let warning = Diagnostic::warning(self.span(), "a colour is missing here, so black is used");
            self.loader.report(self.with_form(warning));
            return Ok(Rgbft::default());
        }
        let (start, values) = (self.span(), self.color_terms()?.values);
        self.warn_of_nan(&values, start);
        self.warn_of_levels([values[0], values[1], values[2]], start);
        Ok(Rgbft::from_array(values))
    }

    pub fn rgb(&mut self) -> Result<Rgb> {
        Ok(self.color()?.rgb)
    }

    /// Beside a model's parameters, `alpha` is the roughness, and not the old name of `filter`.
    pub fn rgb_before_alpha(&mut self) -> Result<Rgb> {
        let channel = |word| channel(word).filter(|_| word != Word::Alpha);
        Ok(Rgbft::from_array(self.color_with(channel)?.values).rgb)
    }

    pub(super) fn color_terms(&mut self) -> Result<Terms> {
        self.color_with(channel)
    }

    fn color_with(&mut self, channel: fn(Word) -> Option<usize>) -> Result<Terms> {
        let mut has_keyword = false;
        while self.take(Word::Color)? {
            has_keyword = true;
        }
        let word = self.peek_word()?;
        let mut color = match (word, word.and_then(width)) {
            (Some(word), Some(width)) => self.color_vector(word, width)?,
            (Some(word), _) if channel(word).is_some() => [0.0; 5],
            _ if !self.starts_number()? && !self.starts_color()? => return Err(self.expected("a colour")),
            _ if has_keyword && self.version >= 1.5 => self.expression()?.widened(5).values,
            _ => self.terms()?.widened(5).values,
        };
        let mut is_named = word.and_then(channel).is_none();
        loop {
            if let Some(channel) = self.peek_word()?.and_then(channel) {
                self.advance();
                color[channel] = self.float()?;
            } else if !is_named && self.version < 1.5 && self.peek_value()?.is_some_and(Value::is_color) {
                self.warn(self.span(), "a colour's name replaces the channels that are written before it");
                (color, is_named) = (self.primary()?.values, true);
            } else {
                return Ok(Terms::color(color));
            }
        }
    }

    fn color_vector(&mut self, word: Word, width: usize) -> Result<[f64; 5]> {
        self.advance();
        let mut color = self.expression()?.widened(width).values;
        if matches!(word, Word::Rgbt | Word::Srgbt) {
            (color[3], color[4]) = (0.0, color[3]);
        }
        if matches!(word, Word::Srgb | Word::Srgbf | Word::Srgbt | Word::Srgbft) {
            let working = self.working_gamma().unwrap_or(Gamma::Srgb);
            color[..3].iter_mut().for_each(|value| *value = Gamma::Srgb.convert(working, *value));
        }
        Ok(color)
    }

    /// A power, or the name of a curve.
    pub fn gamma(&mut self) -> Result<Gamma> {
        if self.take(Word::Srgb)? {
            return Ok(Gamma::Srgb);
        }
        if self.take(Word::Bt709)? || self.take(Word::Bt2020)? {
            return Ok(Gamma::Bt709);
        }
        let power = self.float()?;
        if power > 0.0 { Ok(Gamma::Power(power)) } else { Err(self.error("a gamma must be more than 0")) }
    }
}

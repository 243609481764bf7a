//! A term of the lighting equation, multiplied out one named factor at a time.

use std::panic::Location;

use serde::{Serialize, Serializer};

use crate::math::{Rgb, rough_pow};

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Factor {
    /// As a textbook prints it, with `_` before a subscript.
    pub symbol: &'static str,
    pub value: Rgb,
    /// If the value is a power: its base and exponent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub power: Option<[f64; 2]>,
    /// The line of our source that multiplies by it, which the page can show.
    #[serde(serialize_with = "file_and_line")]
    pub code: &'static Location<'static>,
}

/// As `material/ggx.rs:80`, wherever the crate was compiled.
fn file_and_line<S: Serializer>(code: &&Location, serializer: S) -> Result<S::Ok, S::Error> {
    let path = code.file().replace('\\', "/");
    let file = path.rsplit_once("src/").map_or(path.as_str(), |(_, file)| file);
    serializer.collect_str(&format_args!("{file}:{}", code.line()))
}

/// Where factors are written down: nowhere, or in a list.
pub trait Ledger: Default + Clone {
    fn write(&mut self, factor: impl FnOnce() -> Factor);
    fn factors(&self) -> &[Factor];
}

impl Ledger for () {
    #[inline(always)]
    fn write(&mut self, _: impl FnOnce() -> Factor) {}

    #[inline(always)]
    fn factors(&self) -> &[Factor] {
        &[]
    }
}

impl Ledger for Vec<Factor> {
    fn write(&mut self, factor: impl FnOnce() -> Factor) {
        self.push(factor());
    }

    fn factors(&self) -> &[Factor] {
        self
    }
}

#[derive(Clone, Debug)]
pub struct Product<L> {
    color: Rgb,
    scalar: f64,
    pub ledger: L,
}

impl<L: Ledger> Product<L> {
    #[inline(always)]
    pub fn one() -> Self {
        Product { color: Rgb::WHITE, scalar: 1.0, ledger: L::default() }
    }

    #[inline(always)]
    #[track_caller]
    pub fn of(symbol: &'static str, color: Rgb) -> Self {
        Self::one().tint(symbol, color)
    }

    #[inline(always)]
    #[track_caller]
    pub fn tint(mut self, symbol: &'static str, color: Rgb) -> Self {
        self.write(symbol, color, None);
        Product { color: self.color * color, ..self }
    }

    #[inline(always)]
    #[track_caller]
    pub fn times(mut self, symbol: &'static str, number: f64) -> Self {
        self.write(symbol, Rgb::splat(number), None);
        Product { scalar: self.scalar * number, ..self }
    }

    /// For a factor that is usually 1, and then not worth a student's attention.
    #[inline(always)]
    #[track_caller]
    pub fn tint_unless_one(mut self, symbol: &'static str, color: Rgb) -> Self {
        if color != Rgb::WHITE {
            self.write(symbol, color, None);
        }
        Product { color: self.color * color, ..self }
    }

    #[inline(always)]
    #[track_caller]
    pub fn times_unless_one(mut self, symbol: &'static str, number: f64) -> Self {
        if number != 1.0 {
            self.write(symbol, Rgb::splat(number), None);
        }
        Product { scalar: self.scalar * number, ..self }
    }

    #[inline(always)]
    #[track_caller]
    pub fn power(mut self, symbol: &'static str, base: f64, exponent: f64) -> Self {
        if exponent == 1.0 {
            return self.times(symbol, base);
        }
        // Far from a highlight it is nothing: ln x ≤ x − 1, and e⁻²⁰ is lost in any colour.
        let is_nothing = exponent > 0.0 && exponent * (base.abs() - 1.0) < -20.0;
        let number = if is_nothing { 0.0 } else { rough_pow(base.abs(), exponent).copysign(base) };
        self.write(symbol, Rgb::splat(number), Some([base, exponent]));
        Product { scalar: self.scalar * number, ..self }
    }

    #[inline(always)]
    #[track_caller]
    fn write(&mut self, symbol: &'static str, value: Rgb, power: Option<[f64; 2]>) {
        let code = Location::caller();
        self.ledger.write(|| Factor { symbol, value, power, code });
    }

    /// Times all the factors of another product.
    #[inline(always)]
    pub fn and(mut self, other: &Self) -> Self {
        other.ledger.factors().iter().for_each(|factor| self.ledger.write(|| *factor));
        Product { color: self.color * other.color, scalar: self.scalar * other.scalar, ..self }
    }

    #[inline(always)]
    pub fn value(&self) -> Rgb {
        self.color * self.scalar
    }
}

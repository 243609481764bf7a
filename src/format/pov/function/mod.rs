//! `function {}`: the only part of a scene that is compiled and not run as it is read.

use super::Parser;
use super::value::Terms;
use crate::source::Result;

/// A declared function.
#[derive(Clone)]
pub enum Declared {}

/// The right-hand side of a declaration, after the word `function`.
pub fn declaration(p: &mut Parser) -> Result<Declared> {
    Err(p.error("functions are not supported"))
}

/// Reads the arguments, from the `(`, of a call in an ordinary expression, and gives the result.
pub fn call(_p: &mut Parser, function: &Declared) -> Result<Terms> {
    match *function {}
}

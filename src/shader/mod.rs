//! A user's BRDF, in the part of GLSL that BRDF Explorer's `.brdf` files use, compiled to the tape of user functions.
//!
//! ```text
//! text ──lexer, preprocessor──▶ tokens ──parser──▶ Program ──compiler, with the parameters' values──▶ Shader
//! ```

mod arithmetic;
mod builtin;
mod compiler;
mod expression;
mod file;
mod lexer;
mod parameter;
mod parser;
mod preprocessor;
mod program;
mod routine;
mod syntax;
#[cfg(test)]
mod tests;
mod trace;
mod value;

use std::fmt;
use std::sync::Arc;

#[cfg(target_arch = "wasm32")]
pub use builtin::words;
pub use compiler::{Goal, Repair};
pub use file::{BrdfFile, is_brdf};
pub use parameter::{Parameter, ParameterKind};
pub use program::Program;
pub use routine::{Inputs, Routine};
pub use syntax::Expression;
pub use trace::{Fault, Trace, figure, figures};

use crate::math::Vec3;
use crate::source::Result;

/// A program with a value for each of its parameters, ready to run.
#[derive(Clone)]
pub struct Shader {
    pub program: Arc<Program>,
    pub values: Vec<Vec3>,
    pub brdf: Routine,
    /// Without it, directions are sampled by their cosine.
    pub sampling: Option<Sampling>,
}

#[derive(Clone)]
pub struct Sampling {
    /// It takes its random numbers in the place of L.
    pub sample: Routine,
    pub pdf: Routine,
}

impl Shader {
    pub fn new(program: Arc<Program>, values: Vec<Vec3>) -> Result<Shader> {
        let compile = |goal| program.compile(goal, &values, None);
        let brdf = compile(Goal::Brdf)?;
        let sampling = match program.has_sampling() {
            true => Some(Sampling { sample: compile(Goal::Sample)?, pdf: compile(Goal::Pdf)? }),
            false => None,
        };
        Ok(Shader { program, values, brdf, sampling })
    }

    pub fn routines(&self) -> impl Iterator<Item = &Routine> {
        [&self.brdf].into_iter().chain(self.sampling.iter().flat_map(|it| [&it.sample, &it.pdf]))
    }

    /// Runs one of its functions line by line.
    pub fn trace(&self, goal: Goal, inputs: &Inputs) -> Trace {
        self.program.trace(goal, &self.values, inputs)
    }
}

impl PartialEq for Shader {
    fn eq(&self, other: &Shader) -> bool {
        Arc::ptr_eq(&self.program, &other.program) && self.values == other.values
    }
}

impl fmt::Debug for Shader {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Shader({:?})", self.values)
    }
}

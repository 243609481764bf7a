//! User functions, compiled to a flat tape.
//!
//! A tape works on a row of slots: the arguments, then the constants, then one result for each step. Calls of
//! other user functions are written out in place, so constants fold through them and shared terms are
//! computed once. All else (noise, patterns, splines, sums) is a [`Native`].

mod builder;
mod internal;
mod operation;
mod series;

use std::fmt;
use std::sync::Arc;

pub use builder::{Builder, Term};
pub use internal::internal;
pub use operation::Operation;
pub use series::series;

use super::NoiseSettings;
use crate::math::Vec3;

/// No function takes more arguments than this, the variables of enclosing sums included.
pub const MOST_ARGUMENTS: usize = 64;

/// A function that is not made of operations.
pub type Native = Arc<dyn Fn(&[f64], &NoiseSettings) -> f64 + Send + Sync>;

/// A number from some numbers. Clones share the tape.
#[derive(Clone)]
pub struct Function(Arc<Tape>);

struct Tape {
    arity: usize,
    constants: Vec<f64>,
    steps: Vec<Step>,
    calls: Vec<Call>,
    result: u32,
    cost: f64,
    /// The settings at the place where the function was written.
    noise: NoiseSettings,
}

#[derive(Clone, Copy)]
enum Step {
    Apply(Operation, [u32; 3]),
    Call(u32),
}

struct Call {
    native: Native,
    arguments: Vec<u32>,
    cost: f64,
}

impl Function {
    /// `cost` is as for [`super::Member::cost`].
    pub fn native(arity: usize, native: Native, cost: f64, noise: NoiseSettings) -> Function {
        let mut builder = Builder::default();
        let arguments: Vec<Term> = (0..arity).map(|index| builder.argument(index)).collect();
        let result = builder.native(&native, &arguments, cost);
        builder.finish(arity, result, noise)
    }

    pub fn arity(&self) -> usize {
        self.0.arity
    }

    pub fn cost(&self) -> f64 {
        self.0.cost
    }

    /// f(x, y, z). A function of (u, v) takes x and y.
    #[inline]
    pub fn value(&self, point: Vec3) -> f64 {
        self.call(&point.to_array(), &self.0.noise)
    }

    /// The values at several points, which is faster than one at a time.
    #[inline]
    pub fn values<const N: usize>(&self, points: [Vec3; N]) -> [f64; N] {
        self.0.run(&[points.map(|p| p.x), points.map(|p| p.y), points.map(|p| p.z)], &self.0.noise)
    }

    /// Missing arguments are 0.
    pub fn call(&self, arguments: &[f64], noise: &NoiseSettings) -> f64 {
        self.0.run(arguments.as_chunks::<1>().0, noise)[0]
    }
}

impl Tape {
    #[inline]
    fn run<const N: usize>(&self, arguments: &[[f64; N]], noise: &NoiseSettings) -> [f64; N] {
        match self.arity + self.constants.len() + self.steps.len() {
            0..=16 => self.run_on_stack::<N, 16>(arguments, noise),
            17..=32 => self.run_on_stack::<N, 32>(arguments, noise),
            33..=64 => self.run_on_stack::<N, 64>(arguments, noise),
            65..=256 => self.run_on_stack::<N, 256>(arguments, noise),
            // Next to so many steps, an allocation takes no time.
            slots => self.run_in(&mut vec![[0.0; N]; slots], usize::MAX, arguments, noise),
        }
    }

    #[inline(never)]
    fn run_on_stack<const N: usize, const SLOTS: usize>(
        &self,
        arguments: &[[f64; N]],
        noise: &NoiseSettings,
    ) -> [f64; N] {
        self.run_in(&mut [[0.0; N]; SLOTS], SLOTS - 1, arguments, noise)
    }

    /// `mask` changes no index. It shows the compiler that they are in bounds.
    #[inline(always)]
    fn run_in<const N: usize>(
        &self,
        slots: &mut [[f64; N]],
        mask: usize,
        arguments: &[[f64; N]],
        noise: &NoiseSettings,
    ) -> [f64; N] {
        for (index, argument) in arguments.iter().take(self.arity).enumerate() {
            slots[index & mask] = *argument;
        }
        for (index, constant) in (self.arity..).zip(&self.constants) {
            slots[index & mask] = [*constant; N];
        }
        for (index, step) in (self.arity + self.constants.len()..).zip(&self.steps) {
            let slot = |index: u32| &slots[index as usize & mask];
            slots[index & mask] = match *step {
                Step::Apply(operation, [a, b, c]) => operation.apply(slot(a), slot(b), slot(c)),
                Step::Call(call) => self.calls[call as usize].run(slots, noise),
            };
        }
        slots[self.result as usize & mask]
    }
}

impl Call {
    #[inline(never)]
    fn run<const N: usize>(&self, slots: &[[f64; N]], noise: &NoiseSettings) -> [f64; N] {
        std::array::from_fn(|lane| {
            let mut arguments = arrayvec::ArrayVec::<f64, MOST_ARGUMENTS>::new();
            arguments.extend(self.arguments.iter().map(|slot| slots[*slot as usize][lane]));
            (self.native)(&arguments, noise)
        })
    }
}

impl fmt::Debug for Function {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Function({} arguments, {} steps)", self.0.arity, self.0.steps.len())
    }
}

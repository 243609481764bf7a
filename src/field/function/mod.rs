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
use std::mem::MaybeUninit;
use std::sync::Arc;

pub use builder::{Builder, Term};
pub use internal::internal;
pub use operation::Operation;
pub use series::series;

use super::NoiseSettings;
use crate::math::Vec3;

/// No function takes more arguments than this, the variables of enclosing sums included.
pub const MOST_ARGUMENTS: usize = 64;

const SLOTS_ON_STACK: usize = 128;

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
    results: Box<[u32]>,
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
        self.batch(|batch| batch.values(points))
    }

    /// For many calls of [`Function::values`].
    #[inline]
    pub fn batch<const N: usize, T>(&self, work: impl FnOnce(&mut Batch<N>) -> T) -> T {
        self.0.batch(work)
    }

    /// Missing arguments are 0.
    pub fn call(&self, arguments: &[f64], noise: &NoiseSettings) -> f64 {
        self.0.batch(|batch| batch.run(arguments.as_chunks::<1>().0, noise)[self.0.results[0] as usize][0])
    }

    /// The first `N` results, given all the arguments.
    #[inline]
    pub fn results<const N: usize>(&self, arguments: &[f64]) -> [f64; N] {
        let tape = &*self.0;
        tape.batch(|batch| {
            let slots = batch.run(arguments.as_chunks::<1>().0, &tape.noise);
            std::array::from_fn(|index| slots[tape.results[index] as usize][0])
        })
    }

    pub fn step_count(&self) -> usize {
        self.0.steps.len()
    }

    /// Whether its results depend on any of these arguments.
    pub fn reads(&self, arguments: std::ops::Range<usize>) -> bool {
        let operands = self.0.steps.iter().flat_map(|step| match step {
            Step::Apply(_, operands) => &operands[..],
            Step::Call(call) => &self.0.calls[*call as usize].arguments,
        });
        operands.chain(&self.0.results).any(|slot| arguments.contains(&(*slot as usize)))
    }
}

/// A slot starts with no value. To clear them all took a tenth of the time of a user's BRDF.
type Slot<const N: usize> = MaybeUninit<[f64; N]>;

/// Slots that keep their constants from one set of points to the next.
pub struct Batch<'a, const N: usize> {
    tape: &'a Tape,
    /// One for each of the tape's arguments, constants and steps. Those of the constants are written.
    slots: &'a mut [Slot<N>],
}

impl<const N: usize> Batch<'_, N> {
    #[inline]
    pub fn values(&mut self, points: [Vec3; N]) -> [f64; N] {
        let (tape, mut arguments) = (self.tape, [[0.0; N]; 3]);
        for (lane, point) in points.iter().enumerate() {
            [arguments[0][lane], arguments[1][lane], arguments[2][lane]] = point.to_array();
        }
        self.run(&arguments, &tape.noise)[tape.results[0] as usize]
    }

    /// Returns the value of every slot.
    #[inline(always)]
    fn run(&mut self, arguments: &[[f64; N]], noise: &NoiseSettings) -> &[[f64; N]] {
        let (given, missing) =
            self.slots[..self.tape.arity].split_at_mut(arguments.len().min(self.tape.arity));
        given.iter_mut().zip(arguments).for_each(|(slot, value)| _ = slot.write(*value));
        missing.fill(Slot::new([0.0; N]));
        // SAFETY: the arguments have just been written.
        unsafe { self.take_steps(noise) };
        // SAFETY: the arguments, the constants and the steps have now all been written.
        unsafe { self.slots.assume_init_ref() }
    }

    /// # Safety
    /// The arguments must have been written.
    #[inline(never)]
    unsafe fn take_steps(&mut self, noise: &NoiseSettings) {
        let Batch { tape, slots } = self;
        for (index, step) in (tape.arity + tape.constants.len()..).zip(&tape.steps) {
            // SAFETY: there is a slot for each step, and all before this one's are written.
            let (earlier, own) = unsafe { slots.split_at_mut_unchecked(index) };
            // SAFETY: as above.
            let (earlier, own) = unsafe { (earlier.assume_init_ref(), own.get_unchecked_mut(0)) };
            match *step {
                Step::Apply(operation, operands) => {
                    // SAFETY: the builder gives a step only the slots before its own. The checks were a third of a step.
                    let operands = operands.map(|slot| unsafe { earlier.get_unchecked(slot as usize) });
                    operation.apply(
                        operands,
                        #[inline(always)]
                        |values| _ = own.write(values),
                    );
                }
                Step::Call(call) => _ = own.write(tape.calls[call as usize].run(earlier, noise)),
            }
        }
    }
}

impl Tape {
    #[inline]
    fn batch<const N: usize, T>(&self, work: impl FnOnce(&mut Batch<N>) -> T) -> T {
        let (mut few, mut many);
        let count = self.arity + self.constants.len() + self.steps.len();
        let slots: &mut [Slot<N>] = if count <= SLOTS_ON_STACK {
            few = [const { Slot::uninit() }; SLOTS_ON_STACK];
            &mut few[..count]
        } else {
            // Next to so many steps, an allocation takes no time.
            many = Box::new_uninit_slice(count);
            &mut many
        };
        slots[self.arity..]
            .iter_mut()
            .zip(&self.constants)
            .for_each(|(slot, constant)| _ = slot.write([*constant; N]));
        work(&mut Batch { tape: self, slots })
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

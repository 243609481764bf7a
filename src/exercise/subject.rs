//! A program under test. Its time is counted in steps and not by a clock, so a mark is the same on every machine.

use std::cell::Cell;

use crate::math::{Vec3, acos, atan2};
use crate::shader::{Goal, Inputs, Parameter, Program, Repair, Routine, figure};
use crate::source::{Diagnostic, Result, Sources};

/// For all the checks of one program: a second or two.
const MOST_STEPS: usize = 500_000_000;
/// Compiling a number takes about as long as this many steps.
const STEPS_OF_COMPILING: usize = 30;

pub struct Subject<'a> {
    pub program: &'a Program,
    /// The exercise's.
    parameters: &'a [Parameter],
    /// For each of the program's own, the index of the one that gives its value.
    sources_of_values: Vec<Option<usize>>,
    sources: &'a Sources,
    steps: Cell<usize>,
}

impl<'a> Subject<'a> {
    /// Parameters are paired by name, and those that were renamed by their order.
    pub fn new(program: &'a Program, parameters: &'a [Parameter], sources: &'a Sources) -> Subject<'a> {
        let is_unpaired =
            |index: &usize| program.parameters.iter().all(|own| own.name != parameters[*index].name);
        let mut unpaired: Vec<usize> = (0..parameters.len()).filter(is_unpaired).collect();
        let partner = |own: &Parameter| {
            let renamed = || {
                Some(unpaired.remove(unpaired.iter().position(|index| parameters[*index].kind == own.kind)?))
            };
            parameters.iter().position(|other| other.name == own.name).or_else(renamed)
        };
        Subject {
            program,
            parameters,
            sources_of_values: program.parameters.iter().map(partner).collect(),
            sources,
            steps: 0.into(),
        }
    }

    fn own_values(&self, values: &[Vec3]) -> Vec<Vec3> {
        let pairs = self.program.parameters.iter().zip(&self.sources_of_values);
        pairs
            .map(|(own, source)| source.map_or(own.default, |index| own.kind.fitted(values[index])))
            .collect()
    }

    /// To be run this many times.
    pub fn compile(
        &self,
        goal: Goal,
        values: &[Vec3],
        repair: Option<Repair>,
        runs: usize,
    ) -> Result<Routine> {
        self.spend(0)?;
        let routine = self
            .program
            .compile(goal, &self.own_values(values), repair)
            .inspect_err(|_| _ = self.spend(MOST_STEPS / 8))?;
        self.spend(routine.steps().saturating_mul(runs).saturating_add(STEPS_OF_COMPILING * routine.work))
            .map(|()| routine)
    }

    fn spend(&self, steps: usize) -> Result<()> {
        self.steps.set(self.steps.get().saturating_add(steps));
        if self.steps.get() > MOST_STEPS {
            return Err(Diagnostic::general("the code takes too long to check")
                .hint("mend its errors, and use fewer turns of loops"));
        }
        Ok(())
    }

    /// Where a faulty result began, as a sentence after a space. Empty if it has no fault.
    pub fn fault(&self, goal: Goal, values: &[Vec3], inputs: &Inputs) -> String {
        let fault = self.program.trace(goal, &self.own_values(values), inputs).fault;
        let is_in_code = |fault: &Diagnostic| !matches!(goal, Goal::Expression(it) if fault.span.is_some_and(|span| it.covers(span)));
        fault
            .filter(|it| is_in_code(it))
            .map(|fault| format!(" {}", super::in_words(&fault, self.sources)))
            .unwrap_or_default()
    }

    /// As ", with n = 30". Empty without parameters.
    pub fn with(&self, values: &[Vec3]) -> String {
        let pairs: Vec<_> = self
            .parameters
            .iter()
            .zip(values)
            .map(|(it, value)| format!("{} = {}", it.name, it.shown(*value)))
            .collect();
        if pairs.is_empty() { String::new() } else { format!(", with {}", pairs.join(", ")) }
    }

    pub fn case(&self, values: &[Vec3], inputs: &Inputs) -> String {
        let [l, v] = [inputs.l, inputs.v].map(|direction| inputs.to_local(direction));
        let turn = atan2(l.cross(v).z, l.truncate().dot(v.truncate())).abs().to_degrees();
        format!(
            "L is {:.1}° and V {:.1}° from the normal, {turn:.0}° apart around it{}",
            degrees(l),
            degrees(v),
            self.with(values)
        )
    }
}

/// Of a direction in the surface's frame, from the normal.
pub fn degrees(local: Vec3) -> f64 {
    acos(local.z.clamp(-1.0, 1.0)).to_degrees()
}

/// A grey is one number.
pub fn shown(value: Vec3) -> String {
    let is_grey = value.to_array().iter().all(|it| figure(*it) == figure(value.x));
    crate::shader::figures(&value.to_array()[..if is_grey { 1 } else { 3 }])
}

//! Compiles a program by running it on terms in place of numbers. Calls and loops are written out in full. Where a
//! condition depends on the directions, both ways are followed, and each variable then selects between its two values.
//!
//! Run on constants, the same code computes numbers. That is how a pixel is traced line by line.

use super::arithmetic::{Arithmetic, converted};
use super::program::Program;
use super::syntax::{Expression, Form, Function, Loop, Passing, Slot, Statement};
use super::trace::{Log, Origin};
use super::value::{Type, Value};
use crate::field::function::Term;
use crate::source::{Diagnostic, Result, Span};

const MOST_TURNS: usize = 10_000;
/// Of a loop whose end depends on the directions. All of them are computed each time.
pub const MOST_OPEN_TURNS: usize = 256;
const MOST_TERMS: usize = 100_000;
/// Counted in numbers that are computed or copied.
const MOST_WORK: usize = 2_000_000;
/// Of calls, statements and expressions inside each other.
const MOST_DEPTH: usize = 200;

/// What a tape is to compute.
#[derive(Clone, Copy)]
pub enum Goal<'a> {
    Brdf,
    Sample,
    Pdf,
    /// From [`Program::expression`].
    Expression(&'a Expression),
}

/// A change to the meaning of the code. If that makes it right, the student's slip is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Repair {
    /// `L + V` gets this length.
    HalfVector(f64),
    /// `dot` is never negative.
    Clamp,
}

/// One way through the code.
#[derive(Clone)]
pub struct State {
    /// The globals, and then the locals of each call that is under way.
    pub variables: Vec<Value>,
    /// The condition under which the present call comes this way.
    reach: Term,
}

/// The ways that have left the innermost function or loop, and wait at its end.
#[derive(Default)]
struct Exits {
    returned: Vec<State>,
    broken: Vec<State>,
    continued: Vec<State>,
}

pub struct Compiler<'p> {
    pub program: &'p Program,
    pub tape: Arithmetic,
    pub state: State,
    exits: Exits,
    /// Where the present call's locals begin.
    frame: usize,
    /// The calls that are under way, each with the condition under which it is made.
    calls: Vec<(&'p Function, Term)>,
    /// Code that is never reached is run too, once, to find its errors.
    is_checking: bool,
    /// With the terms of L and V.
    pub repair: Option<(Repair, [Value; 2])>,
    pub log: Option<Log>,
    /// The loops whose end depends on the directions. `overrun` is 0, or counts from 1 to one that was cut short.
    pub open_loops: Vec<Span>,
    pub overrun: Term,
    pub work: usize,
    depth: usize,
}

impl<'p> Compiler<'p> {
    /// `given` are the values of the first globals.
    pub fn new(program: &'p Program, mut tape: Arithmetic, given: Vec<Value>) -> Compiler<'p> {
        let (zero, reach) = (tape.number(0.0), tape.number(1.0));
        let rest = program.globals[given.len()..].iter().map(|global| Value::filled(global.of, zero));
        Compiler {
            program,
            tape,
            state: State { variables: given.into_iter().chain(rest).collect(), reach },
            exits: Exits::default(),
            frame: program.globals.len(),
            calls: vec![],
            is_checking: false,
            repair: None,
            log: None,
            open_loops: vec![],
            overrun: zero,
            work: 0,
            depth: 0,
        }
    }

    /// Finds the errors of type in every line.
    pub fn check(mut self) -> Result<()> {
        let zero = self.tape.number(0.0);
        (self.state.reach, self.is_checking) = (zero, true);
        self.set_up()?;
        self.program.functions.iter().try_for_each(|function| {
            self.enter(function, function.parameter_types().map(|of| Value::filled(of, zero)).collect())
                .map(drop)
        })
    }

    pub fn set_up(&mut self) -> Result<()> {
        self.program.setup.iter().try_for_each(|statement| self.run(statement))
    }

    pub fn is_reached(&self) -> bool {
        self.tape.known(self.state.reach) != Some(0.0)
    }

    pub fn index_of(&self, slot: Slot) -> usize {
        match slot {
            Slot::Global(index) => index,
            Slot::Local(index) => self.frame + index,
        }
    }

    pub fn spend(&mut self, work: usize) -> Result<()> {
        self.work += work;
        if self.work > MOST_WORK || self.tape.0.term_count() > MOST_TERMS || self.depth > MOST_DEPTH {
            return Err(Diagnostic::general("this takes too many steps")
                .hint("use fewer turns of loops, and fewer calls"));
        }
        Ok(())
    }

    pub fn deeper<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.depth += 1;
        let result = self.spend(1).and_then(|()| work(self));
        self.depth -= 1;
        result
    }

    /// Splits off the way on which the condition holds.
    fn split(&mut self, condition: Term) -> Result<State> {
        self.spend(self.state.variables.iter().map(|value| value.terms.len()).sum())?;
        let (reach, opposite) = (self.state.reach, self.tape.not(condition));
        self.state.reach = self.tape.and(reach, opposite);
        Ok(State { variables: self.state.variables.clone(), reach: self.tape.and(reach, condition) })
    }

    /// Joins another way to the present one. `condition` tells the two apart.
    fn join(&mut self, mut other: State, condition: Term) {
        other.variables.truncate(self.state.variables.len());
        if self.tape.known(other.reach) == Some(0.0) {
            return;
        }
        if !self.is_reached() {
            self.state = other;
            return;
        }
        for (own, theirs) in self.state.variables.iter_mut().zip(&other.variables) {
            for (own, theirs) in own.terms.iter_mut().zip(&theirs.terms) {
                *own = self.tape.select(condition, *theirs, *own);
            }
        }
        self.state.reach = self.tape.or(self.state.reach, other.reach);
    }

    fn join_all(&mut self, others: Vec<State>) {
        for other in others.into_iter().rev() {
            let reach = other.reach;
            self.join(other, reach);
        }
    }

    /// Follows both ways from a condition, and joins them. `follow` is told whether it holds.
    pub fn branch<T>(
        &mut self,
        condition: Term,
        mut follow: impl FnMut(&mut Self, bool) -> Result<T>,
    ) -> Result<[T; 2]> {
        let (before, taken) = (self.state.reach, self.split(condition)?);
        let starts = [taken.reach, self.state.reach];
        let waiting = std::mem::replace(&mut self.state, taken);
        let then = follow(self, true)?;
        let taken = std::mem::replace(&mut self.state, waiting);
        let otherwise = follow(self, false)?;
        let none_left = [taken.reach, self.state.reach] == starts;
        self.join(taken, condition);
        if none_left {
            self.state.reach = before;
        }
        Ok([then, otherwise])
    }

    /// Runs a function's body. Returns its result, and then the last values of its parameters.
    pub fn enter(&mut self, function: &'p Function, arguments: Vec<Value>) -> Result<Vec<Value>> {
        if self.calls.iter().any(|(active, _)| std::ptr::eq(*active, function)) {
            return Err(Diagnostic::general(format!(
                "`{}` calls itself, which GLSL does not allow",
                function.name
            ))
            .hint("use a loop"));
        }
        for ((parameter, passing), value) in function.parameters.iter().zip(&arguments) {
            if *passing != Passing::Out {
                self.note(function.span, &parameter.name, value);
            }
        }
        let (reach, start) = (self.state.reach, self.state.variables.len());
        let outer = (std::mem::replace(&mut self.frame, start), std::mem::take(&mut self.exits));
        self.calls.push((function, reach));
        self.state.reach = self.tape.number(f64::from(self.is_reached()));
        let origin = Some(Origin { span: function.end, operator: "}" });
        self.state
            .variables
            .push(Value { origin, ..Value::filled(function.result, self.tape.number(f64::NAN)) });
        self.state.variables.extend(arguments);

        self.block(&function.body)?;

        let returned = std::mem::take(&mut self.exits.returned);
        self.join_all(returned);
        self.calls.pop();
        ((self.frame, self.exits), self.state.reach) = (outer, reach);
        Ok(self.state.variables.split_off(start))
    }

    fn block(&mut self, statements: &'p [Statement]) -> Result<()> {
        let count = self.state.variables.len();
        self.deeper(|c| statements.iter().try_for_each(|statement| c.run(statement)))?;
        self.state.variables.truncate(count);
        Ok(())
    }

    fn run(&mut self, statement: &'p Statement) -> Result<()> {
        if !self.is_reached() && !self.is_checking {
            return Ok(());
        }
        match statement {
            Statement::Declare(variable, written, span) => {
                self.spend(variable.of.size()).map_err(|error| error.at(*span))?;
                let mut value = Value::filled(variable.of, self.tape.number(0.0));
                if let Some(written) = written {
                    value = self.evaluate_as(written, variable.of, || format!("`{}` is", variable.name))?;
                    self.note(*span, &variable.name, &value);
                }
                match variable.slot {
                    Slot::Global(index) => self.state.variables[index] = value,
                    Slot::Local(_) => self.state.variables.push(value),
                }
            }
            Statement::Evaluate(expression) => _ = self.evaluate(expression)?,
            Statement::Block(statements) => self.block(statements)?,
            Statement::If(written, ways) => {
                let condition = self.condition(written)?;
                self.note(written.span, "", &Value::new(Type::BOOL, [condition]));
                let follow = |c: &mut Self, holds: bool| c.run(&ways[usize::from(!holds)]);
                match self.tape.known(condition).filter(|_| !self.is_checking) {
                    Some(truth) => follow(self, truth != 0.0),
                    None => self.branch(condition, follow).map(drop),
                }
                .map_err(|error| error.at(written.span))?
            }
            Statement::Loop(repeated) => self.repeat(repeated)?,
            Statement::Break => self.leave(|exits| &mut exits.broken)?,
            Statement::Continue => self.leave(|exits| &mut exits.continued)?,
            Statement::Return(written, span) => {
                self.give_back(written.as_ref(), *span).map_err(|error| error.at(*span))?
            }
        }
        Ok(())
    }

    fn give_back(&mut self, written: Option<&'p Expression>, span: Span) -> Result<()> {
        let (function, _) = *self.calls.last().expect("a statement is in a function");
        let role = || format!("`{}` returns", function.name);
        let mut value = match written {
            Some(written) => self.evaluate_as(written, function.result, role)?,
            None => converted(Value::new(Type::VOID, []), function.result, role)?,
        };
        value.origin.get_or_insert(Origin { span: written.map_or(span, |it| it.span), operator: "return" });
        self.note(span, "", &value);
        self.state.variables[self.frame] = value;
        self.leave(|exits| &mut exits.returned)
    }

    fn leave(&mut self, waiting: fn(&mut Exits) -> &mut Vec<State>) -> Result<()> {
        let always = self.tape.number(1.0);
        let left = self.split(always)?;
        waiting(&mut self.exits).push(left);
        Ok(())
    }

    fn repeat(&mut self, repeated: &'p Loop) -> Result<()> {
        let outer = (std::mem::take(&mut self.exits.broken), std::mem::take(&mut self.exits.continued));
        let (reach, returns) = (self.state.reach, self.exits.returned.len());
        self.turns(repeated).map_err(|error| match self.spend(0) {
            // Where the work ran out is chance, so the outermost loop is blamed.
            Err(exhausted) => exhausted.hint("check that this loop ends").at(repeated.span),
            Ok(()) => error.at(repeated.span),
        })?;
        let broken = std::mem::take(&mut self.exits.broken);
        self.join_all(broken);
        if self.exits.returned.len() == returns {
            self.state.reach = reach;
        }
        (self.exits.broken, self.exits.continued) = outer;
        Ok(())
    }

    fn turns(&mut self, Loop { span, condition, tests_first, body, step }: &'p Loop) -> Result<()> {
        let returns = self.exits.returned.len();
        for turn in 0..=MOST_TURNS {
            let mut counts = condition.as_ref().is_some_and(|it| !matches!(it.form, Form::Literal(..)));
            if let Some(condition) =
                condition.as_ref().filter(|_| turn > 0 || *tests_first || self.is_checking)
            {
                let holds = self.condition(condition)?;
                counts &= self.tape.known(holds).is_some();
                if self.tape.known(holds) != Some(1.0) {
                    let ends = self.tape.not(holds);
                    let left = self.split(ends)?;
                    self.exits.broken.push(left);
                }
            }
            let some_left = !self.exits.broken.is_empty() || self.exits.returned.len() > returns;
            if turn >= MOST_OPEN_TURNS && !counts && some_left && self.is_reached() {
                self.cut_short(*span);
                return self.leave(|exits| &mut exits.broken);
            }
            self.run(body)?;
            let continued = std::mem::take(&mut self.exits.continued);
            self.join_all(continued);
            if let Some(step) = step {
                self.evaluate(step)?;
            }
            if !self.is_reached() {
                return Ok(());
            }
        }
        Err(endless(*span, MOST_TURNS))
    }

    /// Has the tape report this loop whenever it comes this way.
    fn cut_short(&mut self, span: Span) {
        self.open_loops.push(span);
        let reach =
            self.calls.iter().fold(self.state.reach, |reach, (_, outer)| self.tape.and(reach, *outer));
        let number = self.tape.number(self.open_loops.len() as f64);
        self.overrun = self.tape.select(reach, number, self.overrun);
    }

    pub fn note(&mut self, span: Span, name: &str, value: &Value) {
        if self.is_reached()
            && let Some(log) = &mut self.log
        {
            log.write(span, name, value, &self.tape);
        }
    }
}

pub fn endless(span: Span, turns: usize) -> Box<Diagnostic> {
    Diagnostic::error(span, format!("this loop has not ended after {turns} turns"))
        .hint("make its condition become false, as in `for (int i = 0; i < 10; i++)`")
}

//! Builds a tape term by term, folding constants and sharing equal terms.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Call, Function, Native, Operation, Step, Tape};
use crate::field::{NoiseSettings, nested_cost};

/// A value in a function that is being built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Term(usize);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Node {
    Argument(usize),
    /// The bits of the number.
    Constant(u64),
    Apply(Operation, [Term; 3]),
    /// An index into the builder's natives.
    Call(usize, Vec<Term>),
}

#[derive(Default)]
pub struct Builder {
    /// Each comes after its operands.
    nodes: Vec<Node>,
    known: FxHashMap<Node, Term>,
    natives: Vec<(Native, f64)>,
}

impl Node {
    fn operands(&self) -> &[Term] {
        match self {
            Node::Apply(_, operands) => operands,
            Node::Call(_, arguments) => arguments,
            _ => &[],
        }
    }
}

impl Builder {
    pub fn term_count(&self) -> usize {
        self.nodes.len()
    }

    fn add(&mut self, node: Node) -> Term {
        *self.known.entry(node).or_insert_with_key(|node| {
            self.nodes.push(node.clone());
            Term(self.nodes.len() - 1)
        })
    }

    pub fn argument(&mut self, index: usize) -> Term {
        self.add(Node::Argument(index))
    }

    pub fn constant(&mut self, number: f64) -> Term {
        self.add(Node::Constant(number.to_bits()))
    }

    pub fn as_constant(&self, term: Term) -> Option<f64> {
        if let Node::Constant(bits) = self.nodes[term.0] { Some(f64::from_bits(bits)) } else { None }
    }

    /// Takes one, two or three operands.
    pub fn apply(&mut self, operation: Operation, operands: &[Term]) -> Term {
        use Operation::{Add, Divide, Multiply, MultiplyAdd, Pow, Subtract};
        let terms @ [a, b, c] = [0, 1, 2].map(|index| operands[index.min(operands.len() - 1)]);
        match (operation, terms.map(|term| self.as_constant(term))) {
            (_, [Some(a), Some(b), Some(c)]) => {
                operation.apply([&[a], &[b], &[c]], |[value]| self.constant(value))
            }
            (Operation::IfNegative, [Some(sign), ..]) => [c, b][usize::from(sign < 0.0)],
            (Add | Subtract, [_, Some(0.0), _]) | (Multiply | Divide | Pow, [_, Some(1.0), _]) => a,
            (Add, [Some(0.0), ..]) | (Multiply, [Some(1.0), ..]) => b,
            (Pow, [_, Some(0.5), _]) => self.apply(Operation::Sqrt, &[a]),
            (Pow, [_, Some(exponent), _]) if (2.0..=16.0).contains(&exponent) && exponent.fract() == 0.0 => {
                let half = self.constant((exponent / 2.0).floor());
                let root = self.apply(Pow, &[a, half]);
                let even = self.apply(Multiply, &[root, root]);
                if exponent % 2.0 == 0.0 { even } else { self.apply(Multiply, &[even, a]) }
            }
            // One step for a · b + c, rounded twice like the two that it replaces.
            (Add, _) => match (&self.nodes[a.0], &self.nodes[b.0]) {
                (_, Node::Apply(Multiply, [x, y, _])) => self.add(Node::Apply(MultiplyAdd, [*x, *y, a])),
                (Node::Apply(Multiply, [x, y, _]), _) => self.add(Node::Apply(MultiplyAdd, [*x, *y, b])),
                _ => self.add(Node::Apply(Add, terms)),
            },
            (Subtract, _) if let Node::Apply(Multiply, [x, y, _]) = self.nodes[b.0] => {
                self.add(Node::Apply(Operation::MultiplySubtract, [x, y, a]))
            }
            _ => self.add(Node::Apply(operation, terms)),
        }
    }

    /// Never folded, since noise depends on settings that may yet change.
    pub fn native(&mut self, native: &Native, arguments: &[Term], cost: f64) -> Term {
        let index = self.natives.iter().position(|(known, _)| Arc::ptr_eq(known, native));
        let index = index.unwrap_or_else(|| {
            self.natives.push((native.clone(), cost));
            self.natives.len() - 1
        });
        self.add(Node::Call(index, arguments.to_vec()))
    }

    /// Writes out another function, given all its arguments.
    pub fn call(&mut self, Function(tape): &Function, arguments: &[Term]) -> Term {
        let mut slots = arguments[..tape.arity].to_vec();
        slots.extend(tape.constants.iter().map(|number| self.constant(*number)));
        for step in &tape.steps {
            let slot = |index: &u32| slots[*index as usize];
            let term = match step {
                Step::Apply(operation, operands) => self.apply(*operation, &operands.each_ref().map(slot)),
                Step::Call(call) => {
                    let Call { native, arguments, cost } = &tape.calls[*call as usize];
                    self.native(native, &arguments.iter().map(slot).collect::<Vec<_>>(), *cost)
                }
            };
            slots.push(term);
        }
        slots[tape.results[0] as usize]
    }

    /// The function that gives `result`, without the terms that it does not need.
    pub fn finish(&self, arity: usize, result: Term, noise: NoiseSettings) -> Function {
        self.finish_several(arity, &[result], noise)
    }

    /// The same for [`Function::results`]. The first is the function's value.
    pub fn finish_several(&self, arity: usize, results: &[Term], noise: NoiseSettings) -> Function {
        let count = results.iter().map(|result| result.0 + 1).max().unwrap_or(0);
        let mut is_needed = vec![false; count];
        results.iter().for_each(|result| is_needed[result.0] = true);
        for index in (0..count).rev() {
            if is_needed[index] {
                self.nodes[index].operands().iter().for_each(|operand| is_needed[operand.0] = true);
            }
        }
        let needed = || self.nodes[..count].iter().enumerate().filter(|(index, _)| is_needed[*index]);
        let (mut slots, mut constants, mut steps, mut calls) = (vec![0; count], vec![], vec![], vec![]);
        for (index, node) in needed() {
            if let Node::Constant(bits) = node {
                slots[index] = (arity + constants.len()) as u32;
                constants.push(f64::from_bits(*bits));
            }
        }
        for (index, node) in needed() {
            match node {
                Node::Constant(_) => continue,
                Node::Argument(position) => {
                    assert!(*position < arity);
                    slots[index] = *position as u32;
                    continue;
                }
                Node::Apply(operation, terms) => {
                    steps.push(Step::Apply(*operation, terms.map(|t| slots[t.0])))
                }
                Node::Call(native, terms) => {
                    let (native, cost) = self.natives[*native].clone();
                    steps.push(Step::Call(calls.len() as u32));
                    calls.push(Call { native, arguments: terms.iter().map(|t| slots[t.0]).collect(), cost });
                }
            }
            slots[index] = (arity + constants.len() + steps.len() - 1) as u32;
        }
        let cost = nested_cost(calls.iter().map(|call| call.cost).sum());
        let results = results.iter().map(|result| slots[result.0]).collect();
        Function(Arc::new(Tape { arity, constants, steps, calls, results, cost, noise }))
    }
}

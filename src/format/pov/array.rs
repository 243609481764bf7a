//! Arrays and dictionaries, and their declarations. A dictionary is an array whose elements are found by strings.

use std::cell::Cell;
use std::rc::Rc;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::lexer::Kind;
use super::value::Value;
use super::{Parser, Word};
use crate::source::{Diagnostic, Result};

const MOST_DIMENSIONS: usize = 5;

pub struct Array {
    pub layout: Layout,
    /// The last index runs fastest.
    pub elements: Vec<Value>,
    /// The sum of its elements' weights, and that sum over all arrays that exist.
    weight: usize,
    total_weight: Rc<Cell<usize>>,
}

/// How an element is found.
#[derive(Clone)]
pub enum Layout {
    /// By an index for each of these sizes.
    Fixed(ArrayVec<usize, MOST_DIMENSIONS>),
    /// By one index, which may lie past the end.
    Growing,
    Keyed(FxHashMap<Rc<str>, usize>),
}

impl Array {
    fn new(layout: Layout, elements: Vec<Value>, total_weight: Rc<Cell<usize>>) -> Array {
        let weight = elements.iter().map(Value::weight).sum();
        total_weight.update(|total| total + weight);
        Array { layout, elements, weight, total_weight }
    }

    pub fn is_dictionary(&self) -> bool {
        matches!(self.layout, Layout::Keyed(_))
    }

    /// A dictionary has none.
    pub fn sizes(&self) -> Option<Vec<usize>> {
        match &self.layout {
            Layout::Fixed(sizes) => Some(sizes.to_vec()),
            Layout::Growing => Some(vec![self.elements.len()]),
            Layout::Keyed(_) => None,
        }
    }

    pub fn set(&mut self, offset: usize, value: Value) {
        let Some(element) = self.elements.get_mut(offset) else { return };
        self.weight = self.weight + value.weight() - element.weight();
        self.total_weight.update(|total| total + value.weight() - element.weight());
        *element = value;
    }

    /// Adds elements without a value.
    pub fn grow_by(&mut self, count: usize) {
        self.elements.resize_with(self.elements.len() + count, Value::default);
        self.weight += count;
        self.total_weight.update(|total| total + count);
    }

    /// The offset of a dictionary's entry, which is added if it is new.
    pub fn entry(&mut self, key: Rc<str>) -> usize {
        let end = self.elements.len();
        let offset =
            if let Layout::Keyed(keys) = &mut self.layout { *keys.entry(key).or_insert(end) } else { end };
        self.grow_by(usize::from(offset == end));
        offset
    }
}

impl Clone for Array {
    fn clone(&self) -> Array {
        Array::new(self.layout.clone(), self.elements.clone(), self.total_weight.clone())
    }
}

/// Arrays can be nested without bound, so they are taken apart in a loop.
impl Drop for Array {
    fn drop(&mut self) {
        self.total_weight.update(|total| total - self.weight);
        let mut pending = std::mem::take(&mut self.elements);
        while let Some(element) = pending.pop() {
            if let Value::Array(inner) = element
                && let Some(mut inner) = Rc::into_inner(inner)
            {
                pending.append(&mut inner.elements);
            }
        }
    }
}

impl Parser<'_, '_> {
    /// Any array may hold values of several kinds, so `mixed` changes nothing.
    #[inline(never)]
    pub(super) fn array(&mut self) -> Result<Array> {
        self.take_written(Kind::Word(Word::Mixed));
        let mut sizes = ArrayVec::new();
        while !sizes.is_full() && self.take_written(Kind::Mark(b'[')) {
            let size = self.nested(Self::float)? + 1e-8;
            if !(1.0..).contains(&size) {
                return Err(self.error("an array needs at least one element"));
            }
            sizes.push(size as usize);
            self.expect_mark(b']')?;
        }
        let count = sizes.iter().copied().reduce(usize::saturating_mul).unwrap_or(0);
        self.check_room(count)?;
        let mut elements = Vec::with_capacity(count);
        let is_optional = self.take_written(Kind::Word(Word::Optional));
        if is_optional || self.stream.raw() == Kind::Mark(b'{') {
            self.array_values(&sizes, is_optional, &mut elements)?;
        }
        elements.resize_with(count.max(elements.len()), Value::default);
        let layout = if sizes.is_empty() { Layout::Growing } else { Layout::Fixed(sizes) };
        Ok(Array::new(layout, elements, self.directives.array_weight.clone()))
    }

    /// For this many more elements.
    pub(super) fn check_room(&self, count: usize) -> Result<()> {
        let (limits, all) = (&self.loader.limits, count.saturating_add(self.directives.array_weight.get()));
        limits.array.check(all).map_err(|error| error.at(self.last_span()))?;
        limits.check_memory(count.saturating_mul(size_of::<Value>()))
    }

    /// Without sizes, it takes as many as there are.
    fn array_values(&mut self, sizes: &[usize], is_optional: bool, elements: &mut Vec<Value>) -> Result<()> {
        self.block(|p| {
            for given in 0..sizes.first().copied().unwrap_or(usize::MAX) {
                match (sizes, p.peek()? == Kind::Mark(b'}')) {
                    ([], true) => break,
                    ([] | [_], _) if is_optional && p.take_omission()? => elements.push(Value::Unset),
                    ([size, ..], true) => {
                        let message = format!("the array needs {size} values here, not {given}");
                        return Err(Diagnostic::error(p.span(), message));
                    }
                    ([] | [_], _) => elements.push(p.right_hand_side()?),
                    _ => p.array_values(&sizes[1..], is_optional, elements)?,
                }
                p.loader.limits.array.check(elements.len())?;
                p.comma()?;
            }
            Ok(())
        })
    }

    #[inline(never)]
    pub(super) fn dictionary(&mut self) -> Result<Array> {
        let layout = Layout::Keyed(FxHashMap::default());
        let mut dictionary = Array::new(layout, vec![], self.directives.array_weight.clone());
        if self.stream.raw() == Kind::Mark(b'{') {
            self.block(|p| {
                while p.peek()? != Kind::Mark(b'}') {
                    let offset = dictionary.entry(p.key()?);
                    p.advance();
                    p.expect_mark(b':')?;
                    dictionary.set(offset, p.right_hand_side()?);
                    p.check_room(0)?;
                    p.comma()?;
                }
                Ok(())
            })?;
        }
        Ok(dictionary)
    }
}

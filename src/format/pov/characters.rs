//! Finds a string's characters by number. In UTF-8 that takes a walk from the start, which would make a loop over a
//! long string quadratic, so the last few long strings have an index.

use std::rc::Rc;

/// An index holds the start of one character in this many.
const STRIDE: usize = 64;
const MOST_INDEXED: usize = 8;

#[derive(Default)]
pub struct Characters {
    /// The one used last comes last.
    indexed: Vec<(Rc<str>, Vec<usize>)>,
}

impl Characters {
    /// The nearest known character at or before this one: its number, and the byte at which it starts.
    fn landmark(&mut self, text: &Rc<str>, number: usize) -> (usize, usize) {
        if text.len() <= 4 * STRIDE {
            return (0, 0);
        }
        let entry = match self.indexed.iter().position(|(known, _)| Rc::ptr_eq(known, text)) {
            Some(place) => self.indexed.remove(place),
            None => (text.clone(), text.char_indices().step_by(STRIDE).map(|(start, _)| start).collect()),
        };
        let stride = (number / STRIDE).min(entry.1.len() - 1);
        let landmark = (stride * STRIDE, entry.1[stride]);
        self.indexed.drain(..self.indexed.len().saturating_sub(MOST_INDEXED - 1));
        self.indexed.push(entry);
        landmark
    }

    pub fn count(&mut self, text: &Rc<str>) -> usize {
        let (number, start) = self.landmark(text, usize::MAX);
        number + text[start..].chars().count()
    }

    /// `first` counts from 0.
    pub fn slice<'t>(&mut self, text: &'t Rc<str>, first: usize, length: usize) -> Option<&'t str> {
        let mut start_of = |wanted: usize| {
            let (number, start) = self.landmark(text, wanted);
            let starts = text[start..].char_indices().map(|(offset, _)| start + offset);
            starts.chain([text.len()]).nth(wanted - number)
        };
        Some(&text[start_of(first)?..start_of(first + length)?])
    }
}

#[test]
fn a_long_string_gives_the_characters_that_a_walk_finds() {
    let (text, mut characters) = (Rc::<str>::from("aé€😀".repeat(100)), Characters::default());
    assert_eq!(characters.count(&text), 400);
    for first in 0..=402 {
        let walked = (first <= 397).then(|| text.chars().skip(first).take(3).collect::<String>());
        assert_eq!(characters.slice(&text, first, 3), walked.as_deref());
    }
}

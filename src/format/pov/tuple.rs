//! Declarations of several names at once: `(A, B) = (1, 2)`, `<A, B> = VECTOR` and `{A, B} = ARRAY`.

use super::declaration::Target;
use super::lexer::Kind;
use super::value::Value;
use super::{Parser, Word};
use crate::source::Result;

/// One place on the left.
struct Slot {
    /// Without one, the value is dropped.
    target: Option<Target>,
    is_optional: bool,
}

impl Parser<'_, '_> {
    /// With the cursor at the opening bracket.
    #[inline(never)]
    pub(super) fn declare_tuple(&mut self, opening: u8, is_local: bool) -> Result<()> {
        self.advance();
        let slots = self.slots(opening, is_local)?;
        self.start_right_hand_side()?;
        if opening == b'(' {
            // Each value is assigned before the next is read, so `(A, B) = (B, A)` swaps nothing.
            self.parenthesized(|p| {
                slots.into_iter().try_for_each(|slot| {
                    let is_omitted = slot.is_optional && p.take_omission()?;
                    let value = if is_omitted { Value::Unset } else { p.right_hand_side()? };
                    p.fill(slot, value)?;
                    p.comma().map(drop)
                })
            })?;
        } else {
            let mut values = self.parts(opening, slots.len())?.into_iter();
            slots.into_iter().try_for_each(|slot| self.fill(slot, values.next().unwrap_or_default()))?;
        }
        self.take_semicolon().map(drop)
    }

    /// Up to and with the `=`.
    fn slots(&mut self, opening: u8, is_local: bool) -> Result<Vec<Slot>> {
        let mut slots = vec![];
        loop {
            let is_optional = self.take_written(Kind::Word(Word::Optional));
            self.skip_deprecation();
            let is_empty = matches!(self.stream.raw(), Kind::Mark(_) | Kind::AtLeast);
            let target = if is_empty { None } else { Some(self.target(is_local)?) };
            slots.push(Slot { target, is_optional: is_optional || is_empty });
            if !self.take_written(Kind::Mark(b',')) {
                break;
            }
        }
        if !(opening == b'<' && self.take_written(Kind::AtLeast)) {
            self.expect_mark(match opening {
                b'(' => b')',
                b'<' => b'>',
                _ => b'}',
            })?;
            self.expect_mark(b'=')?;
        }
        Ok(slots)
    }

    /// The first components of a vector, or elements of an array.
    fn parts(&mut self, opening: u8, count: usize) -> Result<Vec<Value>> {
        match (opening, self.right_hand_side()?) {
            (b'<', Value::Terms(terms)) => {
                Ok(terms.widened(5).values.into_iter().map(Value::float).collect())
            }
            (b'{', Value::Array(array)) if !array.is_dictionary() => {
                Ok(array.elements.iter().take(count).cloned().collect())
            }
            (_, other) => {
                let wanted = if opening == b'<' { "a vector" } else { "an array" };
                Err(self.error(format!("expected {wanted}, but this is {}", other.kind())))
            }
        }
    }

    fn fill(&mut self, slot: Slot, value: Value) -> Result<()> {
        match (slot.target, value) {
            (_, Value::Unset) if !slot.is_optional => Err(self
                .error("this leaves a name on the left without a value")
                .hint("write `optional` before a name that may keep its value")),
            (None, _) | (_, Value::Unset) => Ok(()),
            (Some(target), value) => self.assign(target, value),
        }
    }
}

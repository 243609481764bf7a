//! `sum` and `prod`.

use std::cell::Cell;
use std::sync::Arc;

use super::{Function, MOST_ARGUMENTS, Native};
use crate::source::{Diagnostic, FirstError, Span};

/// The most terms of one series, with all those inside it.
const MOST_TERMS: u32 = 10_000_000;

thread_local! {
    /// What is left of `MOST_TERMS`, while a series is under way.
    static TERMS_LEFT: Cell<Option<u32>> = const { Cell::new(None) };
}

/// `term` takes the counter last. The series takes its first and last values in that place. If it has too many
/// terms, it sets `error`, and from then on gives up at once.
pub fn series(term: Function, is_product: bool, span: Span, error: FirstError) -> Native {
    Arc::new(move |given, noise| {
        let (counter, outer) = (term.arity() - 1, TERMS_LEFT.get());
        let mut arguments = [0.0; MOST_ARGUMENTS];
        arguments[..given.len()].copy_from_slice(given);
        TERMS_LEFT.set(outer.or(Some(MOST_TERMS)));
        let mut result = if is_product { 1.0 } else { 0.0 };
        while arguments[counter] <= given[counter + 1] {
            let Some(left @ 1..) = TERMS_LEFT.get().filter(|_| !error.is_set()) else {
                error.set(too_long(span));
                result = f64::NAN;
                break;
            };
            TERMS_LEFT.set(Some(left - 1));
            let value = term.call(&arguments, noise);
            result = if is_product { result * value } else { result + value };
            arguments[counter] += 1.0;
        }
        if outer.is_none() {
            TERMS_LEFT.set(None);
        }
        result
    })
}

fn too_long(span: Span) -> Box<Diagnostic> {
    Diagnostic::error(span, format!("this passes the limit of {MOST_TERMS} terms in a `sum` or `prod`"))
        .hint("check its first and last values; the terms of those inside it count too")
}

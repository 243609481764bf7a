//! The last solution is kept under a digest of all that it was worked out from. A camera moves by a change to the
//! scene's text, which gives a new stage, so only the contents can tell that nothing else has changed.

use std::fmt::{self, Debug, Write};
use std::hash::{DefaultHasher, Hasher};
use std::sync::{Mutex, PoisonError};

use crate::source::Result;

/// Inputs that print longer than this take about as long to digest as to solve.
const MOST_BYTES: usize = 20_000_000;

pub struct Memo<T>(Mutex<Option<(u64, T)>>);

#[derive(Default)]
struct Digest {
    hasher: DefaultHasher,
    bytes: usize,
}

impl Write for Digest {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.hasher.write(text.as_bytes());
        self.bytes += text.len();
        if self.bytes > MOST_BYTES { Err(fmt::Error) } else { Ok(()) }
    }
}

impl<T: Clone> Memo<T> {
    pub const fn new() -> Memo<T> {
        Memo(Mutex::new(None))
    }

    /// `work` must depend on nothing but `inputs`.
    pub fn recall_or(&self, inputs: impl Debug, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let (mut digest, last) =
            (Digest::default(), || self.0.lock().unwrap_or_else(PoisonError::into_inner));
        if write!(digest, "{inputs:?}").is_err() {
            return work();
        }
        let key = digest.hasher.finish();
        if let Some((_, value)) = last().as_ref().filter(|(kept, _)| *kept == key) {
            return Ok(value.clone());
        }
        work().inspect(|value| *last() = Some((key, value.clone())))
    }
}

#[test]
fn work_is_done_again_only_for_other_inputs() {
    let memo = Memo::new();
    let results =
        [(0.5, 1), (0.5, 2), (0.25, 3)].map(|(input, run)| memo.recall_or(input, || Ok(run)).unwrap());
    assert_eq!(results, [1, 1, 3]);
}

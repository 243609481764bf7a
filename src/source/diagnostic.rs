use std::sync::{Arc, OnceLock};

use super::Span;

pub type Result<T> = std::result::Result<T, Box<Diagnostic>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// There is no picture.
    Error,
    /// Something in the scene was skipped, repaired or is probably a slip.
    Warning,
    /// Explains a picture that is right but may surprise.
    Note,
}

/// A message for the scene's author. The constructors box it, which keeps `Result` small.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub span: Option<Span>,
    pub message: String,
    pub hints: Vec<String>,
    /// The macro calls and `#include`s that led to `span`, innermost first.
    pub trace: Vec<Span>,
    /// A file whose absence is the fault, so that the page can fetch it or ask for it.
    pub missing_file: Option<String>,
}

impl Diagnostic {
    fn new(severity: Severity, span: Option<Span>, message: String) -> Box<Diagnostic> {
        Box::new(Diagnostic { severity, span, message, hints: vec![], trace: vec![], missing_file: None })
    }

    #[cold]
    pub fn error(span: impl Into<Option<Span>>, message: impl Into<String>) -> Box<Diagnostic> {
        Diagnostic::new(Severity::Error, span.into(), message.into())
    }

    #[cold]
    pub fn warning(span: impl Into<Option<Span>>, message: impl Into<String>) -> Box<Diagnostic> {
        Diagnostic::new(Severity::Warning, span.into(), message.into())
    }

    #[cold]
    pub fn note(span: impl Into<Option<Span>>, message: impl Into<String>) -> Box<Diagnostic> {
        Diagnostic::new(Severity::Note, span.into(), message.into())
    }

    /// An error that belongs to no line.
    #[cold]
    pub fn general(message: impl Into<String>) -> Box<Diagnostic> {
        Diagnostic::error(None, message)
    }

    pub fn hint(mut self: Box<Self>, hint: impl Into<String>) -> Box<Diagnostic> {
        self.hints.push(hint.into());
        self
    }

    /// Gives a place to a diagnostic that has none yet.
    pub fn at(mut self: Box<Self>, span: impl Into<Option<Span>>) -> Box<Diagnostic> {
        self.span = self.span.or(span.into());
        self
    }
}

/// Keeps the first error of code that runs on many threads and can return only numbers. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct FirstError(Arc<OnceLock<Box<Diagnostic>>>);

impl FirstError {
    pub fn set(&self, error: Box<Diagnostic>) {
        _ = self.0.set(error);
    }

    pub fn is_set(&self) -> bool {
        self.0.get().is_some()
    }

    pub fn check(&self) -> Result<()> {
        self.0.get().cloned().map_or(Ok(()), Err)
    }
}

/// The candidate that `name` is most likely a slip for.
pub fn closest_name<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let lower = name.to_lowercase();
    let allowed = lower.len().div_ceil(4).min(3);
    candidates
        .into_iter()
        .filter(|candidate| *candidate != name && candidate.len().abs_diff(name.len()) <= allowed)
        .map(|candidate| {
            let slips = strsim::osa_distance(&lower, &candidate.to_lowercase());
            (slips, strsim::osa_distance(name, candidate), candidate)
        })
        .filter(|(slips, ..)| *slips <= allowed)
        .min()
        .map(|(.., candidate)| candidate)
}

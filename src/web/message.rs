use crate::source::{Diagnostic, Location, Severity, Sources};

/// Finding a line takes a walk through the text, and the page shows few callers.
const MOST_CALLERS: usize = 8;

/// A diagnostic with its spans as lines and columns.
#[derive(Clone, serde::Serialize)]
pub struct Message {
    severity: Severity,
    message: String,
    hints: Vec<String>,
    place: Option<Location>,
    trace: Vec<Location>,
    missing_file: Option<String>,
}

impl Message {
    pub fn new(diagnostic: Diagnostic, sources: &Sources) -> Message {
        let Diagnostic { severity, span, message, mut hints, trace, missing_file } = diagnostic;
        for hint in hints.iter_mut().filter(|hint| hint.contains("`--limit ")) {
            *hint =
                "the page's limits are fixed, but Chalklight's command line program can raise them".into();
        }
        // The outermost are the ones in the user's own file.
        let callers = &trace[trace.len().saturating_sub(MOST_CALLERS)..];
        let trace = callers.iter().map(|span| sources.locate(*span)).collect();
        Message {
            severity,
            message,
            hints,
            place: span.map(|span| sources.locate(span)),
            trace,
            missing_file,
        }
    }
}

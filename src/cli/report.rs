//! Messages on standard error, with the lines of the scene that they are about.

use std::collections::BTreeSet;
use std::io::{IsTerminal, Write, stderr};
use std::sync::Mutex;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::source::{Diagnostic, Severity, Sources, Span};

/// Only the innermost calls and includes are listed.
const MOST_CALLERS: usize = 6;

/// A closed standard error is no reason to stop.
pub fn say(message: &str) {
    _ = writeln!(stderr(), "{message}");
}

/// Every frame of an animation has the same warnings.
pub fn say_once(message: String) {
    static SAID: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if SAID.lock().is_ok_and(|mut said| said.insert(message.clone())) {
        say(&message);
    }
}

pub fn shown(diagnostic: &Diagnostic, sources: &Sources) -> String {
    let level = match diagnostic.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let mut group = Group::with_title(level.primary_title(&diagnostic.message))
        .elements(diagnostic.span.map(|span| snippet(span, sources)));
    for caller in diagnostic.trace.iter().take(MOST_CALLERS).map(|span| sources.locate(*span)) {
        group = group.element(Level::NOTE.message(format!("reached from {}:{}", caller.file, caller.line)));
    }
    let group = group.elements(diagnostic.hints.iter().map(|hint| Level::HELP.message(hint)));
    let is_coloured = stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    if is_coloured { Renderer::styled() } else { Renderer::plain() }.render(&[group])
}

/// The span's first line.
fn snippet(span: Span, sources: &Sources) -> Snippet<'_, annotate_snippets::Annotation<'_>> {
    let text = sources.text(span.file);
    let start = text.floor_char_boundary(span.start as usize);
    let line_start = text[..start].rfind('\n').map_or(0, |end| end + 1);
    let line_end = text[start..].find('\n').map_or(text.len(), |length| start + length);
    let end = text.floor_char_boundary((span.end as usize).clamp(start, line_end));
    Snippet::source(&text[line_start..line_end])
        .line_start(sources.locate(span).line)
        .path(sources.path(span.file))
        .annotation(AnnotationKind::Primary.span(start - line_start..end - line_start))
}

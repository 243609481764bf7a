//! A `.brdf` file is made of sections, from `::begin NAME` to `::end NAME`. What is outside them is comment.

use std::ops::Range;
use std::sync::Arc;

use crate::source::{Diagnostic, FileId, Result, Sources, Span, is_blank};

const MOST_BYTES: usize = 1 << 20;
const MOST_SECTIONS: usize = 100;

pub fn is_brdf(name: &str) -> bool {
    name.to_lowercase().ends_with(".brdf")
}

#[derive(Clone)]
pub struct BrdfFile {
    pub id: FileId,
    pub text: Arc<String>,
    sections: Vec<Section>,
}

#[derive(Clone)]
pub struct Section {
    name: String,
    /// Of its `::begin` line.
    pub heading: Span,
    pub body: Range<usize>,
    /// Where its `::end` line ends.
    pub end: usize,
}

impl BrdfFile {
    /// A text with no sections is all shader.
    pub fn new(id: FileId, sources: &Sources) -> Result<BrdfFile> {
        let (text, top) = (sources.text(id).clone(), Span::new(id, 0, 0));
        if text.len() > MOST_BYTES {
            return Err(Diagnostic::general(format!(
                "this passes the limit of {MOST_BYTES} bytes in a .brdf file"
            )));
        }
        let (mut sections, mut is_open) = (Vec::<Section>::new(), false);
        for (line, span) in lines(id, &text, 0..text.len()) {
            let Some(rest) = line.strip_prefix("::") else { continue };
            let (start, end) = (span.start as usize, span.end as usize);
            let mut words = rest.split(is_blank).filter(|word| !word.is_empty()).map(str::to_lowercase);
            match (words.next().as_deref(), words.next(), sections.last_mut().filter(|_| is_open)) {
                (Some("end"), _, Some(open)) => (open.body.end, open.end, is_open) = (start, end, false),
                (Some("end"), _, None) => {}
                (Some("begin"), Some(_), Some(open)) => {
                    return Err(Diagnostic::error(
                        open.heading,
                        "this section is still open at the next one",
                    )
                    .hint(format!("end it with a line `::end {}`", open.name)));
                }
                (Some("begin"), Some(name), None) => {
                    if sections.len() == MOST_SECTIONS || sections.iter().any(|other| other.name == name) {
                        return Err(Diagnostic::error(span, format!("the section `{name}` is one too many"))
                            .hint("a file has each section once"));
                    }
                    sections.push(Section { name, heading: span, body: end..text.len(), end: text.len() });
                    is_open = true;
                }
                _ => return Err(Diagnostic::error(span, "expected `::begin NAME` or `::end NAME`")),
            }
        }
        if sections.is_empty() {
            sections.push(Section {
                name: "shader".into(),
                heading: top,
                body: 0..text.len(),
                end: text.len(),
            });
        }
        Ok(BrdfFile { id, text, sections })
    }

    pub fn section(&self, name: &str) -> Option<&Section> {
        self.sections.iter().find(|section| section.name == name)
    }

    /// The lines of a section that is a list, without blank ones and comments. A section that is not there has none.
    pub fn list(&self, name: &str) -> impl Iterator<Item = (&str, Span)> {
        let body = self.section(name).map_or(0..0, |section| section.body.clone());
        lines(self.id, &self.text, body).filter(|(line, _)| !line.starts_with('#') && !line.starts_with("//"))
    }
}

/// Those that are not blank, trimmed.
fn lines(id: FileId, text: &str, range: Range<usize>) -> impl Iterator<Item = (&str, Span)> {
    text[range].split('\n').map(|line| line.trim_matches(is_blank)).filter(|line| !line.is_empty()).map(
        move |line| {
            let start = line.as_ptr().addr() - text.as_ptr().addr();
            (line, Span::new(id, start, start + line.len()))
        },
    )
}

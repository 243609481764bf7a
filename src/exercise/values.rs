//! The section `values`, which takes the place of the reference in the students' copy.
//!
//! After the line `format 1` come the lecturer's parameters, a line of the reference's results for each check, and the
//! target picture. Results are little-endian 32-bit floats, three for each case. They and the JPEG are in base64.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::cases::{CASES, FEW_BATCHES};
use super::check::{Check, Test};
use super::comparison::Expected;
use crate::shader::{BrdfFile, Parameter};
use crate::source::{Diagnostic, Result, Span};

const FORMAT: &str = "1";

fn entries<'f>(file: &'f BrdfFile, key: &'f str) -> impl Iterator<Item = (&'f str, Span)> {
    file.list("values").filter_map(move |(line, span)| Some((line.strip_prefix(key)?.trim(), span)))
}

/// The lecturer's, whatever a student has done to the section `parameters`.
pub fn parameters(file: &BrdfFile) -> Result<Vec<Parameter>> {
    match (file.section("reference"), file.section("values")) {
        (None, Some(_)) => Parameter::read_all(entries(file, "parameter")),
        _ => Parameter::read_all(file.list("parameters")),
    }
}

pub fn read(file: &BrdfFile, checks: &[Check]) -> Result<(Vec<Parameter>, Vec<Expected>)> {
    let heading = file.section("values").map(|section| section.heading);
    if entries(file, "format").next().is_some_and(|(format, _)| format != FORMAT) {
        return Err(Diagnostic::error(heading, "this exercise was made by a newer Chalklight than this one"));
    }
    let mut lines = entries(file, "results");
    let mut results = |check: &Check| {
        let bytes = BASE64_STANDARD.decode(lines.next()?.0).ok()?;
        let numbers: Vec<_> = bytes.as_chunks().0.iter().map(|bytes| f32::from_le_bytes(*bytes)).collect();
        let count = if let Test::Matches(_) = check.test { FEW_BATCHES * CASES } else { 0 };
        (numbers.len() == 3 * count).then(|| numbers.as_chunks().0.to_vec())
    };
    let expected = checks.iter().map(&mut results).collect::<Option<_>>().ok_or_else(|| {
        Diagnostic::error(heading, "these values do not fit the checks")
            .hint("copy your shader into a fresh copy of the exercise")
    })?;
    Ok((parameters(file)?, expected))
}

pub fn written<'a>(
    parameters: &[Parameter],
    expected: impl Iterator<Item = &'a Expected>,
    target: &str,
) -> String {
    let results = |expected: &Expected| {
        let bytes: Vec<_> =
            expected.iter().take(FEW_BATCHES * CASES).flatten().flat_map(|it| it.to_le_bytes()).collect();
        format!("results {}\n", BASE64_STANDARD.encode(bytes))
    };
    let lines: String =
        parameters.iter().map(|it| format!("parameter {it}\n")).chain(expected.map(results)).collect();
    format!("::begin values\nformat {FORMAT}\n{lines}target {target}\n::end values\n")
}

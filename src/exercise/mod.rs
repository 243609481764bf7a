//! Checks of a user's BRDF, and exercises that are marked by them. The page and the command run the same checks on
//! the same cases, so they agree.

mod cases;
mod check;
mod comparison;
mod hemisphere;
mod physics;
mod sampling;
mod subject;
mod values;

use serde::Serialize;

use crate::shader::{BrdfFile, Parameter, Program};
use crate::source::{Diagnostic, Result, Sources, Span};
use cases::Batch;
use check::{Check, Test};
use comparison::Expected;
use subject::Subject;

pub struct Exercise {
    file: BrdfFile,
    parameters: Vec<Parameter>,
    /// Each with the reference's values, if it compares.
    checks: Vec<(Check, Expected)>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Verdict {
    pub passed: bool,
    /// What was found. For a failure, what it means, and the worst case.
    pub message: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Mark {
    pub title: String,
    pub weight: f64,
    #[serde(flatten)]
    pub verdict: Verdict,
}

impl Verdict {
    fn pass(message: impl Into<String>) -> Verdict {
        Verdict { passed: true, message: message.into() }
    }

    fn fail(message: impl Into<String>) -> Verdict {
        Verdict { passed: false, message: message.into() }
    }
}

/// A diagnostic as sentences, with its line.
pub fn in_words(diagnostic: &Diagnostic, sources: &Sources) -> String {
    let line = diagnostic.span.map_or("Error".into(), |span| format!("Line {}", sources.locate(span).line));
    let hints: String = diagnostic.hints.iter().map(|hint| format!(" Hint: {hint}.")).collect();
    format!("{line}: {}.{hints}", diagnostic.message)
}

impl Exercise {
    /// From the lecturer's copy, from the students' copy, or from a plain `.brdf`, which is then the reference.
    pub fn read(file: &BrdfFile) -> Result<Exercise> {
        let checks = Check::read_all(file)?;
        let (parameters, expected) = match (file.section("reference"), file.section("values")) {
            (None, Some(_)) => values::read(file, &checks)?,
            _ => {
                let is_plain = file.section("checks").or(file.section("reference")).is_none();
                let reference = Program::read(file, if is_plain { "shader" } else { "reference" })?;
                let expected = checks
                    .iter()
                    .map(|check| comparison::expected(check, file, &reference))
                    .collect::<Result<_>>()?;
                (reference.parameters, expected)
            }
        };
        Ok(Exercise { file: file.clone(), parameters, checks: checks.into_iter().zip(expected).collect() })
    }

    /// Every check fails, for this reason.
    pub fn refuse(&self, reason: &str) -> Vec<Mark> {
        self.checks.iter().map(|(check, _)| check.mark(Verdict::fail(reason))).collect()
    }

    /// Only a hand-in's code and its own parameters count. `sources` hold its file.
    pub fn mark(&self, hand_in: Result<Program>, sources: &Sources) -> Vec<Mark> {
        let program = match hand_in {
            Ok(program) => program,
            Err(error) => return self.refuse(&in_words(&error, sources)),
        };
        let subject = Subject::new(&program, &self.parameters, sources);
        let mark = |(check, expected): &(Check, Expected)| {
            let batches =
                |count| cases::batches(&self.parameters, &check.fixed).take(count).collect::<Vec<Batch>>();
            let verdict = match &check.test {
                Test::Matches(expression) => comparison::compare(
                    &subject,
                    check,
                    expression.as_ref().map(|span| (&self.file, *span)),
                    &batches(cases::BATCHES),
                    expected,
                ),
                Test::Finite => physics::finite(&subject, &batches(cases::FEW_BATCHES)),
                Test::Reciprocity => physics::reciprocity(&subject, &batches(cases::FEW_BATCHES)),
                Test::Energy => {
                    physics::energy(&subject, &batches(cases::FEWEST_BATCHES)).map(|(verdict, _)| verdict)
                }
                Test::Pdf => {
                    sampling::examine(&subject, &batches(cases::FEWEST_BATCHES)).map(|found| found.integral)
                }
                Test::Sampling => {
                    sampling::examine(&subject, &batches(cases::FEWEST_BATCHES)).map(|found| found.fit)
                }
            };
            check.mark(verdict.unwrap_or_else(|error| Verdict::fail(in_words(&error, sources))))
        };
        self.checks.iter().map(mark).collect()
    }

    /// The file with the reference's values in the place of its code. `target` is a JPEG in base64.
    pub fn students_copy(&self, target: &str, sources: &Sources) -> Result<String> {
        let file = &self.file;
        let (Some(reference), Some(_)) = (file.section("reference"), file.section("checks")) else {
            return Err(Diagnostic::error(
                Span::new(file.id, 0, 0),
                "this is not a lecturer's copy of an exercise",
            )
            .hint("that has the sections `shader`, `reference` and `checks`"));
        };
        if let Some(old) = file.section("values") {
            return Err(Diagnostic::error(old.heading, "these values would be out of date")
                .hint("remove this section"));
        }
        let marks = self.mark(Program::read(file, "reference"), sources);
        if let Some((mark, (check, _))) =
            marks.iter().zip(&self.checks).find(|(mark, _)| !mark.verdict.passed)
        {
            return Err(Diagnostic::error(check.span, "the reference itself fails this check")
                .hint(mark.verdict.message.trim_end_matches('.')));
        }
        let (before, after) = (&file.text[..reference.heading.start as usize], &file.text[reference.end..]);
        let values =
            values::written(&self.parameters, self.checks.iter().map(|(_, expected)| expected), target);
        Ok(format!("{}\n\n{values}", [before, after.trim_start()].concat().trim_end()))
    }
}

/// The checks that need no reference, with these values of the parameters: what the Checks panel shows.
#[cfg(target_arch = "wasm32")]
pub fn examine(program: &Program, values: &[crate::math::Vec3], sources: &Sources) -> serde_json::Value {
    let subject = Subject::new(program, &program.parameters, sources);
    let fixed: Vec<_> = values.iter().copied().enumerate().collect();
    let batches: Vec<_> = cases::batches(&program.parameters, &fixed).take(cases::FEWEST_BATCHES).collect();
    let failed = |error: Box<Diagnostic>| Verdict::fail(in_words(&error, sources));
    let (energy, albedos) =
        physics::energy(&subject, &batches[..1]).unwrap_or_else(|error| (failed(error), vec![]));
    let sampling = program.has_sampling().then(|| {
        sampling::examine(&subject, &batches)
            .unwrap_or_else(|error| sampling::Findings::failed(failed(error)))
    });
    serde_json::json!({
        "finite": physics::finite(&subject, &batches).unwrap_or_else(failed),
        "reciprocity": physics::reciprocity(&subject, &batches).unwrap_or_else(failed),
        "energy": energy,
        "albedos": albedos,
        "sampling": sampling,
    })
}

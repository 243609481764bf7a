//! The lines of the section `checks`: `WEIGHT KIND [with NAME=N …] [within N%] ["Title"]`.

use super::{Mark, Verdict};
use crate::math::Vec3;
use crate::shader::{BrdfFile, Parameter};
use crate::source::{Diagnostic, Result, Span, is_blank};

const MOST_CHECKS: usize = 32;
const USUAL_TOLERANCE: f64 = 0.005;
const QUOTES: [char; 3] = ['"', '“', '”'];

#[derive(Clone, Debug)]
pub struct Check {
    pub span: Span,
    weight: f64,
    title: String,
    pub test: Test,
    /// The parameters that keep one value, by their index.
    pub fixed: Vec<(usize, Vec3)>,
    /// As a share of the reference's value.
    pub tolerance: f64,
}

#[derive(Clone, Copy, Debug)]
pub enum Test {
    /// An expression has the reference's value. Without one, `BRDF` has.
    Matches(Option<Span>),
    Finite,
    Energy,
    Reciprocity,
    Pdf,
    Sampling,
}

const KINDS: [(&str, Test, &str); 6] = [
    ("matches", Test::Matches(None), "`BRDF` has the right values"),
    ("finite", Test::Finite, "No result is negative, infinite or NaN"),
    ("energy", Test::Energy, "It reflects no more light than arrives"),
    ("reciprocity", Test::Reciprocity, "L and V can change places"),
    ("pdf", Test::Pdf, "`pdf` integrates to 1"),
    ("sampling", Test::Sampling, "`sample` follows `pdf`"),
];

/// What comes before the last `word` that stands alone, and what comes after it.
fn split_at_word<'t>(text: &'t str, word: &str) -> (&'t str, Option<&'t str>) {
    let is_alone =
        |at: &usize| text[..*at].ends_with(is_blank) && text[at + word.len()..].starts_with(is_blank);
    let at = text.rmatch_indices(word).map(|(at, _)| at).find(is_alone);
    at.map_or((text, None), |at| (&text[..at], Some(text[at + word.len()..].trim_matches(is_blank))))
}

impl Check {
    /// A file without the section has one check, that `BRDF` matches.
    pub fn read_all(file: &BrdfFile) -> Result<Vec<Check>> {
        let Some(section) = file.section("checks") else {
            return Ok(vec![Check::read("1 matches", Span::new(file.id, 0, 0), &[])?]);
        };
        if !(1..=MOST_CHECKS).contains(&file.list("checks").count()) {
            return Err(Diagnostic::error(
                section.heading,
                format!("an exercise has from 1 to {MOST_CHECKS} checks"),
            )
            .hint("the simplest is `1 matches`"));
        }
        let parameters = super::values::parameters(file)?;
        file.list("checks").map(|(line, span)| Check::read(line, span, &parameters)).collect()
    }

    fn read(line: &str, span: Span, parameters: &[Parameter]) -> Result<Check> {
        let fault = |message: String| {
            Diagnostic::error(span, message)
                .hint("a check is like `2 matches with n=30 within 1% \"The highlight\"`")
        };
        let (rest, title) = line
            .split_once(QUOTES)
            .map_or((line, None), |(rest, title)| (rest, Some(title.trim_end_matches(QUOTES))));
        let (rest, within) = split_at_word(rest, "within");
        let (rest, with) = split_at_word(rest, "with");
        let (weight, rest) = rest.split_once(is_blank).unwrap_or((rest, ""));
        let weight = weight
            .parse()
            .ok()
            .filter(|it| (0.0..=1e6).contains(it))
            .ok_or_else(|| fault("a check begins with its weight".into()))?;
        let rest = rest.trim_matches(is_blank);
        let (kind, expression) = rest.split_once(is_blank).unwrap_or((rest, ""));
        let kinds = || KINDS.map(|kind| kind.0).join(", ");
        let (_, test, usual) = KINDS
            .into_iter()
            .find(|it| it.0 == kind)
            .ok_or_else(|| fault(format!("there is no check `{kind}`; there are {}", kinds())))?;
        let (test, usual) = match (test, expression.trim_matches(is_blank)) {
            (_, "") | (Test::Matches(_), "BRDF") => (test, usual.into()),
            (Test::Matches(_), expression) => {
                let start = span.start as usize + (expression.as_ptr().addr() - line.as_ptr().addr());
                (
                    Test::Matches(Some(Span::new(span.file, start, start + expression.len()))),
                    format!("`{expression}` has the right values"),
                )
            }
            (_, extra) => return Err(fault(format!("`{extra}` does not belong here"))),
        };
        let percent = |text: &str| {
            text.strip_suffix('%')?.trim().parse::<f64>().ok().filter(|it| (1e-4..=100.0).contains(it))
        };
        let tolerance = within.map_or(Some(USUAL_TOLERANCE), |text| Some(percent(text)? / 100.0));
        let tolerance =
            tolerance.ok_or_else(|| fault("`within` takes a share from 0.0001% to 100%".into()))?;
        let setting = |pair: &str| {
            let (name, numbers) = pair.split_once('=')?;
            let numbers: Vec<f64> = numbers
                .split(',')
                .map(|it| it.parse().ok().filter(|it: &f64| it.is_finite()))
                .collect::<Option<_>>()?;
            let index = parameters
                .iter()
                .position(|it| it.name == name)
                .filter(|_| [1, 3].contains(&numbers.len()))?;
            Some((
                index,
                parameters[index].kind.fitted(Vec3::from([0, 1, 2].map(|at| numbers[at % numbers.len()]))),
            ))
        };
        let pairs = with.unwrap_or_default().split(is_blank).filter(|pair| !pair.is_empty());
        let fixed = pairs.map(|pair| {
            setting(pair).ok_or_else(|| fault(format!("`{pair}` does not give a parameter a value")))
        });
        let title = title.map_or_else(
            || usual + &with.map(|with| format!(" with {with}")).unwrap_or_default(),
            String::from,
        );
        Ok(Check { span, weight, title, test, fixed: fixed.collect::<Result<_>>()?, tolerance })
    }

    pub fn mark(&self, verdict: Verdict) -> Mark {
        Mark { title: self.title.clone(), weight: self.weight, verdict }
    }
}

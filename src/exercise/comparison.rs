//! Whether a program computes the same function as the reference, and if not, which usual slip explains that.

use super::Verdict;
use super::cases::{self, BATCHES, Batch, CASES, FEW_BATCHES};
use super::check::{Check, Test};
use super::subject::{Subject, shown};
use crate::math::{PI, Vec3};
use crate::shader::{BrdfFile, Expression, Goal, Inputs, Program, Repair, figure};
use crate::source::{Diagnostic, Result, Span};

/// The reference's result for each case, batch after batch.
pub type Expected = Vec<[f32; 3]>;

/// The tolerance of a smaller value is that of this one.
const SMALL: f64 = 1e-3;

const UNNORMALISED: &str = "The half vector is not a unit vector: write `normalize(L + V)`. ";
const REPAIRS: [(Option<Repair>, &str); 4] = [
    (None, ""),
    (Some(Repair::HalfVector(1.0)), UNNORMALISED),
    // For `(L + V) / 2`.
    (Some(Repair::HalfVector(2.0)), UNNORMALISED),
    (
        Some(Repair::Clamp),
        "A cosine is not clamped: it is negative beyond a right angle, so write `max(dot(…), 0.0)`. ",
    ),
];
/// Each with the power of N·L, or the factor, that mends it.
const COSINES: [(f64, &str); 3] = [
    (0.0, ""),
    (-1.0, "There is one cosine N·L too many. The renderer multiplies by N·L itself, so it counts twice. "),
    (1.0, "A cosine is missing: the result should be N·L times as large. "),
];
const FACTORS: [(f64, &str); 3] = [
    (1.0, ""),
    (1.0 / PI, "A factor 1/π is missing: the result is π times too large. "),
    (PI, "There is one 1/π too many: the result is π times too small. "),
];

struct Trial<'a> {
    batch: usize,
    inputs: &'a Inputs,
    got: Vec3,
    wanted: Vec3,
}

fn goal(expression: &Option<Expression>) -> Goal<'_> {
    expression.as_ref().map_or(Goal::Brdf, Goal::Expression)
}

/// Empty for a check that does not compare.
pub fn expected(check: &Check, file: &BrdfFile, reference: &Program) -> Result<Expected> {
    let Test::Matches(span) = check.test else { return Ok(vec![]) };
    let (expression, mut all) =
        (span.map(|span| reference.expression(&file.text, span)).transpose()?, vec![]);
    for Batch { values, cases } in cases::batches(&reference.parameters, &check.fixed).take(BATCHES) {
        let routine = reference.compile(goal(&expression), &values, None)?;
        for inputs in &cases {
            all.push(routine.run(inputs)?.as_vec3().to_array());
        }
    }
    match all.iter().take(FEW_BATCHES * CASES).any(|result| result.iter().all(|it| it.is_finite())) {
        true => Ok(all),
        false => Err(Diagnostic::error(check.span, "the reference gives no finite value to compare with")),
    }
}

/// As a share of the wanted value. A negative one counts as 0, so anything between it and 0 will do.
fn error(got: Vec3, wanted: Vec3) -> f64 {
    let nearest = got.max(wanted).min(wanted.max(Vec3::ZERO));
    if got.is_finite() {
        ((got - nearest).abs() / wanted.abs().max(Vec3::splat(SMALL))).max_element()
    } else {
        f64::INFINITY
    }
}

/// Cases in which the reference is not finite are left out.
fn trials<'a>(
    subject: &Subject,
    goal: Goal,
    repair: Option<Repair>,
    batches: &'a [Batch],
    expected: &Expected,
) -> Result<Vec<Trial<'a>>> {
    let mut all = vec![];
    for (batch, (Batch { values, cases }, expected)) in batches.iter().zip(expected.chunks(CASES)).enumerate()
    {
        let routine = subject.compile(goal, values, repair, CASES)?;
        for (inputs, wanted) in cases.iter().zip(expected) {
            all.push(Trial {
                batch,
                inputs,
                got: routine.run(inputs)?,
                wanted: wanted.map(f64::from).into(),
            });
        }
    }
    all.retain(|trial| trial.wanted.is_finite());
    Ok(all)
}

pub fn compare(
    subject: &Subject,
    check: &Check,
    written: Option<(&BrdfFile, Span)>,
    batches: &[Batch],
    expected: &Expected,
) -> Result<Verdict> {
    let expression = written.map(|(file, span)| subject.program.expression(&file.text, span)).transpose();
    // The check's own line is not in the hand-in.
    let outside = |error: Box<Diagnostic>| {
        Ok(Verdict::fail(format!("The check cannot call your code: {}.", error.message)))
    };
    let expression = match expression {
        Ok(expression) => expression,
        Err(error) => return outside(error),
    };
    let all = match trials(subject, goal(&expression), None, batches, expected) {
        Err(error) if expression.as_ref().zip(error.span).is_some_and(|(it, span)| it.covers(span)) => {
            return outside(error);
        }
        all => all?,
    };
    let (wrong, percent): (Vec<_>, _) = (
        all.iter().filter(|it| error(it.got, it.wanted) > check.tolerance).collect(),
        figure(100.0 * check.tolerance),
    );
    let Some(worst) =
        wrong.iter().rev().max_by(|a, b| error(a.got, a.wanted).total_cmp(&error(b.got, b.wanted)))
    else {
        return Ok(Verdict::pass(format!("All {} cases are within {percent}% of the reference.", all.len())));
    };
    let few = &batches[..FEW_BATCHES];
    let slip = slip(subject, goal(&expression), check.tolerance, few, expected).unwrap_or_else(|| match wrong[0].batch {
        0 => constant_factor(&all, check.tolerance).unwrap_or_default(),
        1 => "It is right only where N is the z axis: use `dot` with N, X and Y, and not single components. ".into(),
        _ if wrong.len() > all.len() / 20 && !worst_has_defaults(batches, worst) => "It is right with the parameters at their defaults, but not with other values. ".into(),
        _ => String::new(),
    });
    let values = &batches[worst.batch].values;
    Ok(Verdict::fail(format!(
        "{slip}{} of {} cases are off by more than {percent}%. The worst gives {} in place of {}, where {}.{}",
        wrong.len(),
        all.len(),
        shown(worst.got),
        shown(worst.wanted),
        subject.case(values, worst.inputs),
        subject.fault(goal(&expression), values, worst.inputs),
    )))
}

fn worst_has_defaults(batches: &[Batch], worst: &Trial) -> bool {
    batches[worst.batch].values == batches[0].values
}

/// The usual slips that, once mended, leave no difference.
fn slip(
    subject: &Subject,
    goal: Goal,
    tolerance: f64,
    batches: &[Batch],
    expected: &Expected,
) -> Option<String> {
    REPAIRS.into_iter().find_map(|(repair, of_repair)| {
        let trials = trials(subject, goal, repair, batches, expected).ok()?;
        let mut mendings = COSINES.into_iter().flat_map(|cosine| FACTORS.map(|factor| (cosine, factor)));
        let ((_, of_cosine), (_, of_factor)) = mendings.find(|((power, _), (factor, _))| {
            let mended =
                |it: &Trial| it.got * *factor * crate::math::pow(it.inputs.n.dot(it.inputs.l), *power);
            trials.iter().all(|it| error(mended(it), it.wanted) <= tolerance)
        })?;
        Some([of_repair, of_cosine, of_factor].concat())
    })
}

fn constant_factor(trials: &[Trial], tolerance: f64) -> Option<String> {
    let largest = trials.iter().max_by(|a, b| a.wanted.x.total_cmp(&b.wanted.x))?;
    let factor = Some(largest.got.x / largest.wanted.x).filter(|it| it.is_normal())?;
    let fits = trials.iter().all(|it| error(it.got / factor, it.wanted) <= tolerance);
    fits.then(|| format!("The result is {} times the right one everywhere. ", figure(factor)))
}

//! A beam search over sets of causes: all of one cause, then the best of those with a second, and so on. It ends with
//! the first size at which a set passes the check of the whole picture.

use std::rc::Rc;

use super::cause::Cause;
use super::response::{Interval, Response};
use super::suspects::{Frustum, suspects};
use super::{Case, Check, Test};
use crate::render::Job;
use crate::source::Result;

pub const MOST_CAUSES: usize = 3;
/// For each size of set, how many of the size before get every suspect added, and how many those that need no rays.
const BEAMS: [[usize; 2]; MOST_CAUSES] = [[1, 1], [3, 16], [1, 3]];
/// Of each size, this many have their numbers fitted again and are checked.
const FINALISTS: usize = 6;
/// Causes that do not pass are still named if they leave less than this share of the difference.
const MOSTLY: f64 = 0.15;

/// A fitted number within this share of a usual one may be that one.
const NEAR: f64 = 0.025;

pub struct Finding {
    pub causes: Vec<Cause>,
    /// Of our render under those causes.
    pub check: Check,
    /// Causes that give the same picture as one of those.
    pub alternatives: Vec<Cause>,
}

#[derive(Clone)]
struct Hypothesis {
    causes: Vec<Cause>,
    loss: f64,
}

struct Search<'a> {
    case: &'a Case<'a>,
    test: &'a mut dyn Test,
    /// Of the scene with no mistake.
    job: Job,
    /// What has been traced, by the causes that it depends on.
    traced: Vec<(Vec<Cause>, Rc<[Interval]>)>,
}

pub fn search(
    case: &Case,
    test: &mut dyn Test,
    most_causes: usize,
    on_progress: &dyn Fn(f64),
) -> Result<Finding> {
    let mut search = Search { case, test, job: case.job(&[])?, traced: vec![] };
    let mut partial = Finding { causes: vec![], check: search.check(&[])?, alternatives: vec![] };
    let (suspects, mut beam) = (suspects(&search.job), vec![Hypothesis { causes: vec![], loss: 1.0 }]);
    let mut wrong = partial.check.wrong.clone();
    let (mut done, work) =
        (0, suspects.len() * BEAMS[..most_causes].iter().map(|[full, _]| full).sum::<usize>());
    for [full, cheap] in BEAMS.into_iter().take(if partial.check.passes { 0 } else { most_causes }) {
        search.test.attend_to(&wrong);
        search.traced.clear();
        let mut next: Vec<Hypothesis> = vec![];
        for (rank, Hypothesis { causes, .. }) in beam.iter().enumerate().take(cheap) {
            let before = search.loss(causes)?;
            for suspect in suspects.iter().filter(|suspect| rank < full || !suspect.is_traced()) {
                if causes.iter().all(|cause| cause.name() != suspect.name()) {
                    let larger = search.fit([causes.as_slice(), &[*suspect]].concat(), causes.len())?;
                    // A cause that changes nothing in this scene is no suspect.
                    next.extend((larger.loss != before).then_some(larger));
                }
                done += usize::from(rank < full);
                on_progress(done as f64 / work as f64);
            }
        }
        next.sort_by(|a, b| a.loss.total_cmp(&b.loss));
        beam = distinct(next);
        let mut checked = vec![];
        let most_loss = beam.first().map_or(0.0, |best| 2.0 * best.loss + 0.02);
        for hypothesis in beam.iter_mut().take(FINALISTS).filter(|it| it.loss <= most_loss) {
            *hypothesis = search.refit(hypothesis.clone())?;
            checked.push(search.settle(&hypothesis.causes)?);
        }
        beam.sort_by(|a, b| a.loss.total_cmp(&b.loss));
        let badness = |check: &Check| if check.passes { check.loss - 1.0 } else { check.share };
        checked.sort_by(|(_, a), (_, b)| badness(a).total_cmp(&badness(b)));
        let Some((causes, check)) = checked.first().cloned() else { break };
        if check.passes {
            checked.retain(|(_, other)| other.passes && other.loss <= check.loss + check.margin);
            // Of explanations that are as good, one that needs no fitted number is the likelier.
            checked.sort_by_key(|(causes, _)| causes.iter().filter_map(|cause| continuous(*cause)).count());
            let (causes, check) = checked.remove(0);
            let mut alternatives: Vec<Cause> = checked.into_iter().flat_map(|(others, _)| others).collect();
            alternatives.retain(|other| causes.iter().all(|cause| cause.name() != other.name()));
            alternatives.dedup();
            return Ok(Finding { causes, check, alternatives });
        }
        wrong = check.wrong.clone();
        if check.share < MOSTLY * partial.check.share {
            partial = Finding { causes, check, alternatives: vec![] };
        }
    }
    Ok(partial)
}

/// Keeps the first of those that have the same kinds of cause, in any order.
fn distinct(hypotheses: Vec<Hypothesis>) -> Vec<Hypothesis> {
    let kind = |cause: &Cause| cause.with(1.0).unwrap_or(*cause);
    let mut kept: Vec<Hypothesis> = vec![];
    for hypothesis in hypotheses {
        let is_same = |other: &Hypothesis| {
            hypothesis.causes.iter().all(|cause| other.causes.iter().any(|other| kind(other) == kind(cause)))
        };
        if !kept.iter().any(is_same) {
            kept.push(hypothesis);
        }
    }
    kept
}

impl Search<'_> {
    fn check(&self, causes: &[Cause]) -> Result<Check> {
        let job = self.case.job(causes)?;
        let check = self.test.check(&job, &Response::new(self.case, &job, causes));
        job.check().map(|()| check)
    }

    fn loss(&mut self, causes: &[Cause]) -> Result<f64> {
        let key: Vec<Cause> = causes.iter().copied().filter(|cause| cause.is_traced()).collect();
        let ours = match self.traced.iter().find(|(known, _)| *known == key) {
            Some((_, ours)) => ours.clone(),
            None => {
                let ours: Rc<[Interval]> = self.test.trace(&self.case.job(&key)?).into();
                self.traced.push((key, ours.clone()));
                ours
            }
        };
        Ok(self.test.loss(&ours, &Response::new(self.case, &self.job, causes)))
    }

    /// Puts this number into one of the causes, if it fits better than the best so far.
    fn offer(&mut self, best: &mut Hypothesis, which: usize, value: f64) -> Result<bool> {
        let mut causes = best.causes.clone();
        causes[which] = causes[which].with(value).unwrap_or(causes[which]);
        let loss = self.loss(&causes)?;
        let is_better = loss < best.loss;
        if is_better {
            *best = Hypothesis { causes, loss };
        }
        Ok(is_better)
    }

    /// Finds the number of one of the causes, if it has one.
    fn fit(&mut self, causes: Vec<Cause>, which: usize) -> Result<Hypothesis> {
        let (frustum, cause) = (Frustum::of(&self.job), causes[which]);
        let mut best = Hypothesis { loss: self.loss(&causes)?, causes };
        for value in [frustum.scanned_values(cause), frustum.usual_values(cause)].concat() {
            self.offer(&mut best, which, value)?;
        }
        let steps: &[f64] =
            if cause.is_traced() { &[0.06, 0.03, 0.015] } else { &[0.2, 0.1, 0.05, 0.02, 0.01] };
        self.descend(&mut best, which, steps)?;
        Ok(best)
    }

    /// Moves a number up or down by each of these shares in turn, for as long as that helps.
    fn descend(&mut self, best: &mut Hypothesis, which: usize, steps: &[f64]) -> Result<()> {
        for factor in steps.iter().flat_map(|step| [1.0 + step, 1.0 / (1.0 + step)]) {
            for _ in 0..8 {
                let Some(value) = continuous(best.causes[which]) else { return Ok(()) };
                if !self.offer(best, which, value * factor)? {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Fits each number again beside the others.
    fn refit(&mut self, mut best: Hypothesis) -> Result<Hypothesis> {
        let count = best.causes.len();
        for which in (0..count).cycle().take(if count > 1 { 2 * count } else { 1 }) {
            self.descend(&mut best, which, &[0.16, 0.04, 0.01, 0.003, 0.001])?;
        }
        Ok(best)
    }

    /// Checks the causes with the usual numbers that are near theirs, and failing that with their own, rounded.
    fn settle(&self, causes: &[Cause]) -> Result<(Vec<Cause>, Check)> {
        let settled = |nearness: f64| -> Vec<Cause> {
            let settle = |cause: &Cause| {
                let value = continuous(*cause)?;
                let off = |usual: &f64| (usual / value - 1.0).abs();
                let usual = Frustum::of(&self.job).usual_values(*cause).into_iter();
                let usual =
                    usual.filter(|usual| off(usual) < nearness).min_by(|a, b| off(a).total_cmp(&off(b)));
                match cause.with(usual.or(format!("{value:.3e}").parse().ok())?)? {
                    Cause::Gamma(1.0) => Some(Cause::NoGamma),
                    cause => Some(cause),
                }
            };
            causes.iter().map(|cause| settle(cause).unwrap_or(*cause)).collect()
        };
        let [usual, own] = [NEAR, 0.0].map(settled);
        let check = self.check(&usual)?;
        if check.passes || usual == own {
            return Ok((usual, check));
        }
        let own_check = self.check(&own)?;
        Ok(if own_check.passes || 1.5 * own_check.share < check.share {
            (own, own_check)
        } else {
            (usual, check)
        })
    }
}

fn continuous(cause: Cause) -> Option<f64> {
    cause.value().filter(|value| cause.with(*value).is_some())
}

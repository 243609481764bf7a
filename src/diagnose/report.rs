//! The diagnosis as the command prints it and the page shows it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Case;
use super::blame::{self, Holder};
use super::cause::Cause;
use super::search::Finding;
use super::suspects::Frustum;
use super::wording::{Wording, wording};
use crate::scene::Settings;
use crate::scene::settings::Method;
use crate::source::{Result, Sources};

/// Of the JSON. Fields may be added without a change of version.
const VERSION: u32 = 1;

/// Settings by name, where they differ from those that the diagnosis was asked under.
pub type Changes = BTreeMap<&'static str, String>;

#[derive(Serialize)]
pub struct Report {
    version: u32,
    pub summary: String,
    /// Empty for a match.
    pub causes: Vec<Entry>,
    pub notes: Vec<String>,
    /// What gives our correct picture, and ours with the causes switched on.
    pub reference: Changes,
    pub settings: Changes,
}

#[derive(Serialize)]
pub struct Entry {
    pub name: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<f64>,
    #[serde(flatten)]
    pub wording: Wording,
    /// Where an unexplained difference is.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub objects: Vec<Place>,
}

#[derive(Serialize)]
pub struct Place {
    pub text: String,
    #[serde(flatten)]
    holder: Holder,
}

impl Report {
    pub(super) fn new(case: &Case, finding: &Finding, sources: &Sources, asked: &Settings) -> Result<Report> {
        let (Finding { causes, check, alternatives }, frustum) = (finding, Frustum::of(&case.job(&[])?));
        let words = |cause: &Cause| wording(*cause, frustum, case.theirs.holds_light);
        let entry = |cause: &Cause| Entry {
            name: cause.name(),
            value: cause.value(),
            wording: words(cause),
            objects: vec![],
        };
        let mut entries: Vec<Entry> = causes.iter().map(entry).collect();
        if !check.passes {
            let holders = blame::holders(case, &case.job(causes)?, &check.wrong, sources)?;
            entries.push(unexplained(check.share, holders));
        }
        let mut notes = case.theirs.notes.clone();
        notes.extend(alternatives.iter().map(|other| {
            format!("In this scene, another cause gives the same picture. {}", words(other).finding)
        }));
        if asked.transport.method == Method::Whitted && case.settings.transport.method == Method::Path {
            notes.push("Your picture looks path-traced, so it was compared with our path tracer.".into());
        }
        let summary = match (check.passes, causes.len()) {
            (true, 0) => "Your picture matches ours, apart from rounding, antialiasing and noise.".into(),
            (true, 1) => "One cause turns our picture into yours.".into(),
            (true, count) => format!("{count} causes together turn our picture into yours."),
            (false, 0) => "Your picture differs from ours, and no cause that we know explains it.".into(),
            (false, _) => "Most of the difference is explained, but not all.".into(),
        };
        let changes = |settings: &Settings| {
            settings.changes_from(asked).into_iter().map(|it| (it.name, it.value)).collect()
        };
        let (reference, settings) = (changes(&case.settings), changes(&case.settings_with(causes)));
        Ok(Report { version: VERSION, summary, causes: entries, notes, reference, settings })
    }
}

fn unexplained(share: f64, holders: Vec<Holder>) -> Entry {
    let wording = Wording {
        finding: format!("{:.2}% of the picture differs for a reason that was not found.", 100.0 * share),
        advice: "Check that both programs have the same scene. Then print the terms of one of these pixels in your \
                 code, and hold them against our explanation of that pixel.",
        lesson: "02-three-terms",
    };
    let objects = holders.into_iter().map(|holder| Place { text: in_words(&holder), holder }).collect();
    Entry { name: "unexplained", value: None, wording, objects }
}

fn in_words(Holder { shape, source, share, pixel: [x, y], is_brighter, term }: &Holder) -> String {
    let place = source.as_ref().map(|at| format!(" at {}:{}", at.file, at.line)).unwrap_or_default();
    let term = term.map_or(", and no single term accounts for it".into(), |fit| {
        format!(", as if it had {:.2} times our {}", fit.factor, fit.term)
    });
    let side = if *is_brighter { "brighter" } else { "darker" };
    format!(
        "{:.0}% of it is on the {shape}{place}, such as pixel {x},{y}. Yours is {side}{term}.",
        100.0 * share
    )
}

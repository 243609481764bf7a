//! `chalklight mark`: a row of CSV for each hand-in, and Gradescope's `results.json`.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{Arg, Command, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use serde_json::json;

use super::inputs::Inputs;
use super::save::{STANDARD_OUTPUT, write_to};
use super::{Failure, Outcome, hand_in, report};
use crate::exercise::{Exercise, Mark};
use crate::shader::{BrdfFile, Program};
use crate::source::Sources;

/// A spreadsheet's cell holds 32,767 characters, and nobody reads so many.
const LONGEST_FEEDBACK: usize = 8000;
const LONGEST_PREDICTION: usize = 300;

struct Marked {
    marks: Vec<Mark>,
    predictions: BTreeMap<u32, String>,
}

fn flags() -> Command {
    let path = |name: &'static str, help: &'static str| {
        Arg::new(name).value_parser(value_parser!(PathBuf)).help(help)
    };
    Command::new("mark")
        .bin_name("chalklight mark")
        .about("Marks hand-ins, and prints CSV with the columns file, score, max_score and feedback.")
        .arg(path("EXERCISE", "The lecturer's copy of an exercise, or just a reference .brdf").required(true))
        .arg(
            path(
                "FILES",
                "Each a .brdf, a zip, a picture with its scene, a file with a link, or a folder of these",
            )
            .required(true)
            .num_args(1..),
        )
        .arg(
            path("gradescope", "Also writes Gradescope's results.json, for the best of the hand-ins")
                .long("gradescope")
                .value_name("FILE"),
        )
}

pub fn run(words: &[OsString]) -> Outcome {
    let found = flags().get_matches_from(words);
    let (exercise, gradescope) = (
        found.get_one::<PathBuf>("EXERCISE").expect("it is required"),
        found.get_one::<PathBuf>("gradescope"),
    );
    let exercises = exercises_in(exercise)?;
    let paths: Vec<_> = found
        .get_many::<PathBuf>("FILES")
        .into_iter()
        .flatten()
        .flat_map(|path| hand_in::find(path))
        .collect();
    gradescope.map_or(Ok(()), |output| Inputs::of(paths.iter().chain([exercise])).check_output(output))?;

    let style = ProgressStyle::with_template("marking {wide_bar} {pos} of {len}, {eta} left")
        .expect("the template is valid");
    let bar = ProgressBar::new(paths.len() as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    let all: Vec<_> =
        paths.par_iter().map(|path| Marked::new(&exercises, path)).inspect(|_| bar.inc(1)).collect();
    drop(bar);

    write_to(STANDARD_OUTPUT.as_ref(), |out| {
        let mut table = csv::Writer::from_writer(out);
        table.write_record(["file", "score", "max_score", "feedback"])?;
        for (path, marked) in paths.iter().zip(&all) {
            let [score, most] = marked.scores().map(|number| number.to_string());
            table.write_record([
                as_text(&path.to_string_lossy()),
                score,
                most,
                as_text(&marked.feedback()),
            ])?;
        }
        table.flush()
    })?;
    match gradescope.zip(all.iter().rev().max_by(|a, b| a.scores()[0].total_cmp(&b.scores()[0]))) {
        Some((output, best)) => write_to(output, |out| writeln!(out, "{:#}", best.for_gradescope())),
        None => Ok(()),
    }
}

/// With their names. A project of the page's may hold several.
fn exercises_in(path: &Path) -> Outcome<(Vec<(String, Exercise)>, Sources)> {
    let unreadable =
        |reason: String| Failure::Work(format!("error: cannot read `{}`: {reason}", path.display()));
    let saved = hand_in::read(&path.canonicalize().map_err(|error| unreadable(error.to_string()))?)
        .map_err(unreadable)?;
    let mut sources = Sources::default();
    let ids: Vec<_> = saved.brdf_files().map(|(name, bytes)| sources.add(name, bytes)).collect();
    let told = |error: Box<_>| Failure::Work(report::shown(&error, &sources));
    let mut files =
        ids.into_iter().map(|id| BrdfFile::new(id, &sources)).collect::<Result<Vec<_>, _>>().map_err(told)?;
    if files.len() > 1 {
        files.retain(|file| file.section("checks").is_some());
    }
    if files.is_empty() {
        return Err(unreadable("it holds several .brdf files, and none has checks".into()));
    }
    let named =
        files.iter().map(|file| Ok((sources.path(file.id).into(), Exercise::read(file).map_err(told)?)));
    Ok((named.collect::<Outcome<_>>()?, sources))
}

/// One line, which a spreadsheet will not take for a formula, even if it splits cells at semicolons.
fn as_text(text: &str) -> String {
    let (mut cell, mut may_start) = (String::new(), true);
    for letter in text.chars().map(|letter| if letter.is_control() { ' ' } else { letter }) {
        if may_start && "=+-@＝＋－＠".contains(letter) {
            cell.push('\'');
        }
        may_start = letter == ';' || may_start && (letter.is_whitespace() || letter == '"');
        cell.push(letter);
    }
    cell
}

fn shortened(text: &str, most: usize) -> String {
    if text.len() > most { format!("{}…", &text[..text.floor_char_boundary(most)]) } else { text.into() }
}

impl Marked {
    fn new((exercises, exercise_sources): &(Vec<(String, Exercise)>, Sources), path: &Path) -> Marked {
        let saved = hand_in::read(path);
        let marks = |(name, exercise): &(String, Exercise)| {
            match saved
                .as_ref()
                .map_err(String::clone)
                .and_then(|saved| hand_in::answer(saved, name, exercises.len() == 1))
            {
                Ok((name, bytes)) => {
                    // A place in the hand-in must not be taken for one in the exercise, so it gets another number.
                    let mut sources = exercise_sources.clone();
                    let file = BrdfFile::new(sources.add(name, bytes), &sources);
                    exercise.mark(file.and_then(|file| Program::read(&file, "shader")), &sources)
                }
                Err(reason) => exercise.refuse(&format!("This hand-in cannot be marked: {reason}.")),
            }
        };
        Marked {
            marks: exercises.iter().flat_map(marks).collect(),
            predictions: saved.map(|it| it.predictions).unwrap_or_default(),
        }
    }

    /// What it earned, and what it could have.
    fn scores(&self) -> [f64; 2] {
        let sum = |all: bool| {
            self.marks
                .iter()
                .filter(|mark| all || mark.verdict.passed)
                .fold(0.0, |sum, mark| sum + mark.weight)
        };
        [false, true].map(|all| (sum(all) * 1e6).round() / 1e6)
    }

    fn predicted(&self) -> impl Iterator<Item = String> {
        let typed = self.predictions.iter().filter(|(_, text)| !text.is_empty());
        typed
            .map(|(step, text)| format!("Prediction at step {step}: {}", shortened(text, LONGEST_PREDICTION)))
    }

    /// A reason that several checks share is given once.
    fn feedback(&self) -> String {
        let failed: Vec<_> = self.marks.iter().filter(|mark| !mark.verdict.passed).collect();
        let mut parts: Vec<_> = (failed.chunk_by(|a, b| a.verdict.message == b.verdict.message))
            .map(|alike| match alike {
                [only] if self.marks.len() > 1 => {
                    format!("Failed “{}”: {}", only.title, only.verdict.message)
                }
                _ => alike[0].verdict.message.clone(),
            })
            .collect();
        if parts.is_empty() {
            parts.push(if let [only] = &self.marks[..] {
                only.verdict.message.clone()
            } else {
                "Every check passes.".into()
            });
        }
        parts.extend(self.predicted());
        shortened(&parts.join(" | "), LONGEST_FEEDBACK)
    }

    fn for_gradescope(&self) -> serde_json::Value {
        let test = |Mark { title, weight, verdict }: &Mark| {
            let (score, status) = if verdict.passed { (*weight, "passed") } else { (0.0, "failed") };
            let output = shortened(&verdict.message, LONGEST_FEEDBACK);
            json!({ "name": title, "score": score, "max_score": weight, "status": status, "output": output })
        };
        json!({
            "score": self.scores()[0],
            "output": shortened(&self.predicted().collect::<Vec<_>>().join("\n"), LONGEST_FEEDBACK),
            "output_format": "text",
            "test_output_format": "text",
            "tests": self.marks.iter().map(test).collect::<Vec<_>>(),
        })
    }
}

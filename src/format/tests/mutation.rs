//! Scenes that are damaged at random must read, or give an error with a place. `MUTANTS=N` runs more.

use std::sync::mpsc;
use std::time::Duration;

use super::listed::{NFF, RAYN};
use super::*;

const POV: &str = include_str!("mutation.pov");

const ODD_NUMBERS: [&str; 8] = ["0", "-1", "1e308", "-1e308", "1e-308", "(1/0)", "4294967296", "0.5"];

fn mutant(words: &[&str], state: &mut u64) -> String {
    let mut below = |count: usize| {
        *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (*state >> 33) as usize % count
    };
    let mut changed = words.to_vec();
    for _ in 0..=below(3) {
        let (at, other) = (below(changed.len()), below(words.len()));
        match below(8) {
            0 if changed.len() > 1 => drop(changed.remove(at)),
            1 => changed.insert(at, words[other]),
            2 => changed[at] = words[other],
            3 => changed.truncate(at + 1),
            4 => drop(changed.splice(at..at, words[other..].iter().take(below(12)).copied())),
            _ => {
                let mut numbers = changed[at..].iter_mut().filter(|word| word.parse::<f64>().is_ok());
                numbers.next().into_iter().for_each(|word| *word = ODD_NUMBERS[below(ODD_NUMBERS.len())]);
            }
        }
    }
    changed.join(" ")
}

fn survives_mutation(name: &str, text: &str) {
    run_files(&[(name, text.as_bytes())]).scene.unwrap();
    let words: Vec<&str> = text.split([' ']).filter(|word| !word.is_empty()).collect();
    let count = std::env::var("MUTANTS").map_or(1500, |count| count.parse().unwrap());
    let (mut limits, mut state) = (Limits::default(), 1);
    (limits.objects.most, limits.array.most, limits.string.most) = (10_000, 10_000, 10_000);
    for _ in 0..count {
        let (text, cancel) = (mutant(&words, &mut state), Cancel::default());
        let (finished, watch) = mpsc::channel::<()>();
        let outcome = std::thread::scope(|scope| {
            // A mutant may well loop for ever.
            let stopper = cancel.clone();
            scope.spawn(move || (watch.recv_timeout(Duration::from_millis(50)), stopper.cancel()));
            let _finished = finished;
            let read = || run_with(&[(name, text.as_bytes())], &[], limits.clone(), cancel);
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(read))
        });
        let outcome = outcome.unwrap_or_else(|_| panic!("this text causes a panic:\n{text}"));
        if let Err(error) = &outcome.scene {
            assert!(
                error.message == "stopped" || !outcome.error().starts_with("0:"),
                "{error:?} has no place:\n{text}"
            );
        }
    }
}

#[test]
fn damaged_pov_ray_scenes_cause_no_panic() {
    survives_mutation("scene.pov", POV);
}

#[test]
fn damaged_nff_files_cause_no_panic() {
    survives_mutation("scene.nff", NFF);
}

#[test]
fn damaged_rayn_files_cause_no_panic() {
    survives_mutation("scene.rayn", RAYN);
}

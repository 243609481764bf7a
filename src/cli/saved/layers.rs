//! What lies over a saved project's text: the settings and values that a lesson's step asks for, and the user's play.

use std::collections::BTreeMap;

use regex_lite::{Captures, Regex};

use super::record::Layer;

const NUMBER: &str = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?";

#[derive(Default)]
pub struct Setup {
    pub settings: Layer,
    pub literals: Layer,
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// Later layers lie over earlier ones.
pub fn overlaid<const N: usize>(layers: [Layer; N]) -> BTreeMap<String, String> {
    let all: Layer = layers.into_iter().flatten().collect();
    all.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

/// From a lesson's step, counted from 1, or else from a line `// Settings: name=value`.
pub fn setup(text: &str, step: usize, is_revealed: bool) -> Setup {
    let (mut setup, loose) = (Setup::default(), pattern(r"\s*([,=])\s*|(<)\s+|\s+(>)"));
    let add = |layer: &mut Layer, words: &str| {
        let tight = loose.replace_all(words, "$1$2$3");
        layer.extend(
            tight
                .split_whitespace()
                .filter_map(|pair| pair.split_once('='))
                .map(|(name, value)| (name.into(), Some(value.into()))),
        );
    };
    let Some(start) = pattern(r"(?i)/\*[ \t]*lesson[ \t]+format\b").find(text) else {
        let line = pattern(r"(?m)^// Settings:((?: +[a-z][a-z\d-]*=\S+)+) *$").captures(text);
        add(&mut setup.settings, line.as_ref().map_or("", |line| &line[1]));
        return setup;
    };
    let lines = || text[start.end()..].split("*/").next().unwrap_or_default().lines().map(str::trim);
    let has_mark = |line: &str, mark: &str| line.split_whitespace().next() == Some(mark);
    let wanted = step.max(1).min(lines().filter(|line| has_mark(line, "#")).count());
    let (mut step, mut is_answer) = (0, false);
    for line in lines() {
        (step, is_answer) =
            if has_mark(line, "#") { (step + 1, false) } else { (step, is_answer || has_mark(line, "!")) };
        match line.split_once(':').filter(|_| step == 0 || step == wanted && (is_revealed || !is_answer)) {
            Some((name, words)) if name.eq_ignore_ascii_case("settings") => add(&mut setup.settings, words),
            Some((name, words)) if name.eq_ignore_ascii_case("set") => add(&mut setup.literals, words),
            _ => {}
        }
    }
    setup.literals.values_mut().flatten().for_each(|value| *value = value.replace(',', ", "));
    setup
}

/// With other values for the first `#declare` of a name, and for positions such as `camera 1` and `light_source 2`.
pub fn rewritten(text: &str, literals: &BTreeMap<String, String>) -> String {
    // Comments become spaces, so that offsets stay as they are.
    let code =
        pattern(r#""(?:\\.|[^"\\\n])*"|//.*|/\*(?s:.)*?(?:\*/|$)"#).replace_all(text, |found: &Captures| {
            if found[0].starts_with('"') { found[0].into() } else { " ".repeat(found[0].len()) }
        });
    let triple = format!(r"<\s*{NUMBER}\s*,\s*{NUMBER}\s*,\s*{NUMBER}\s*>");
    let declaration =
        format!(r"(?m)^[^\S\n]*#declare\s+(\w+)\s*=\s*(?:(?:colou?r\s+)?s?rgb\b\s*)?({NUMBER}|{triple})\s*;");
    let mut places = BTreeMap::new();
    for found in pattern(&declaration).captures_iter(text) {
        if let Some(literal) = found.get(2).filter(|literal| !code[literal.start()..].starts_with(' ')) {
            places.entry(found[1].to_owned()).or_insert(literal.range());
        }
    }
    for (keyword, before) in [("camera", r"[^{}]*?\blocation"), ("light_source", "")] {
        let position = pattern(&format!(r"\b{keyword}\s*\{{{before}\s*({triple})"));
        let vectors = position.captures_iter(&code).filter_map(|found| found.get(1));
        // A vector that an operator follows is part of a formula.
        let plain = vectors.filter(|it| !code[it.end()..].trim_start().starts_with(['-', '+', '*', '/']));
        places.extend((1..).zip(plain).map(|(count, vector)| (format!("{keyword} {count}"), vector.range())));
    }
    let mut changes: Vec<_> =
        literals.iter().filter_map(|(name, value)| Some((places.remove(name)?, value))).collect();
    changes.sort_by_key(|(place, _)| place.start);
    let (mut changed, mut copied) = (String::new(), 0);
    for (place, value) in changes {
        if let Some(between) = text.get(copied..place.start) {
            changed.extend([between, value]);
            copied = place.end;
        }
    }
    changed + &text[copied..]
}

/// The page must do this before its engine has started, so it has its own code. Both are held to these cases.
#[test]
fn a_text_gets_the_layers_that_it_gets_in_the_page() {
    #[derive(serde::Deserialize)]
    struct Case {
        text: Vec<String>,
        step: usize,
        revealed: bool,
        settings: BTreeMap<String, String>,
        shown: Vec<String>,
    }
    for case in serde_json::from_str::<Vec<Case>>(include_str!("../../../tests/samples/layers.json")).unwrap()
    {
        let text = case.text.join("\n");
        let Setup { settings, literals } = setup(&text, case.step, case.revealed);
        assert_eq!(overlaid([settings]), case.settings);
        assert!(rewritten(&text, &overlaid([literals])).ends_with(&case.shown.join("\n")), "{text}");
    }
}

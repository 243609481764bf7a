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
        add(
            &mut setup.settings,
            text.lines().find_map(|line| line.strip_prefix("// Settings:")).unwrap_or_default(),
        );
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
    setup
}

/// With other values for the first `#declare` of a name, and for positions such as `camera 1` and `light_source 2`.
pub fn rewritten(text: &str, literals: &BTreeMap<String, String>) -> String {
    let triple = format!(r"<\s*{NUMBER}\s*,\s*{NUMBER}\s*,\s*{NUMBER}\s*>");
    let declaration = format!(
        r"(?m)^([ \t]*#declare\s+(\w+)\s*=\s*(?:(?:colou?r\s+)?s?rgb\b\s*)?)(?:{NUMBER}|{triple})(\s*;)"
    );
    let position = format!(
        r"//.*|(?s:/\*.*?\*/)|\b((camera)\s*\{{[^{{}}]*?\blocation\s*|(light_source)\s*\{{\s*){triple}(\s*[-+*/])?"
    );
    let mut counts = BTreeMap::<String, usize>::new();
    let mut count = |name: &str| *counts.entry(name.into()).and_modify(|count| *count += 1).or_insert(1);
    let text = pattern(&declaration).replace_all(text, |found: &Captures| {
        let literal = literals.get(&found[2]).filter(|_| count(&found[2]) == 1);
        literal.map_or(found[0].into(), |literal| [&found[1], literal, &found[3]].concat())
    });
    let moved = |found: &Captures| {
        // A vector that an operator follows is part of a formula. A comment after it is not an operator.
        let keyword = found
            .get(2)
            .or(found.get(3))
            .filter(|_| found.get(4).is_none_or(|it| text[it.end() - 1..].starts_with("//")));
        let literal = keyword
            .and_then(|keyword| literals.get(&format!("{} {}", keyword.as_str(), count(keyword.as_str()))));
        literal.map_or(found[0].into(), |literal| {
            [&found[1], literal, found.get(4).map_or("", |it| it.as_str())].concat()
        })
    };
    pattern(&position).replace_all(&text, moved).into()
}

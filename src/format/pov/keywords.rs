//! The language's words, for an editor to colour, complete and explain.

use super::texture::model;
use super::word::OTHER_SPELLINGS;
use super::{Word, builtin, object};

/// A word and its help on each line. It lists every directive that is offered.
const HELP: &str = include_str!("help.txt");

/// These are not reserved.
const POVAFX_WORDS: [&str; 4] = ["glow", "glow_type_a", "glow_type_b", "height"];

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Keyword {
    /// A directive has its `#`.
    pub word: &'static str,
    /// `directive`, `object`, `function` or `keyword`.
    pub kind: &'static str,
    pub help: Option<&'static str>,
}

fn help_lines() -> impl Iterator<Item = (&'static str, &'static str)> {
    HELP.lines().filter_map(|line| line.split_once(' '))
}

/// How a word and its values are written, as in `translate <x, y, z>`.
pub fn form(word: &str) -> Option<&'static str> {
    HELP.lines().find_map(|line| Some(line.strip_prefix(word)?.strip_prefix(" `")?.split_once('`')?.0))
}

/// Without their `#`.
pub fn directives() -> impl Iterator<Item = &'static str> {
    help_lines().filter_map(|(word, _)| word.strip_prefix('#'))
}

#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the page has an editor"))]
pub fn keywords() -> Vec<Keyword> {
    let lines: Vec<_> = help_lines().collect();
    let help = |text: &str| lines.iter().find(|(word, _)| *word == text).map(|(_, help)| *help);
    let kind = |word| match word {
        _ if object::is_object_word(word) => "object",
        _ if builtin::gives_number(word) => "function",
        _ => "keyword",
    };
    let reserved = Word::ALL.iter().map(|word| (word.text(), *word)).chain(OTHER_SPELLINGS);
    let reserved =
        reserved.map(|(text, word)| Keyword { word: text, kind: kind(word), help: help(word.text()) });
    let directives = lines.iter().filter(|(word, _)| word.starts_with('#'));
    let directives = directives.map(|&(word, help)| Keyword { word, kind: "directive", help: Some(help) });
    let mut unreserved: Vec<_> = POVAFX_WORDS.into_iter().chain(model::words()).collect();
    unreserved.sort_unstable();
    unreserved.dedup();
    unreserved.retain(|text| Word::ALL.iter().all(|word| word.text() != *text));
    let unreserved = unreserved.into_iter().map(|word| Keyword { word, kind: "keyword", help: help(word) });
    directives.chain(reserved).chain(unreserved).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_help_belongs_to_a_word() {
        let keywords = keywords();
        for (word, help) in help_lines() {
            assert!(keywords.iter().any(|it| it.word == word && it.help == Some(help)), "{word}");
        }
        assert!(directives().all(|name| Word::ALL.iter().any(|word| word.text() == name)));
    }
}

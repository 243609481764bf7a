//! POV-Ray's `.ini` files, as lists of switches and `Name=value` options.

use std::path::Path;

use super::{Failure, Outcome};
use crate::source::decoded;

/// No file of options is anywhere near this long.
const MOST_BYTES: u64 = 1 << 20;

/// The text of a file of options.
pub fn text(path: &Path) -> Outcome<String> {
    let bytes = super::disk::contents(path, MOST_BYTES);
    let bytes = bytes.map_err(|error| Failure::Call(format!("cannot read `{}`: {error}", path.display())))?;
    Ok(decoded(&bytes).replace('\u{a0}', " "))
}

/// The words of the lines before the first section, and of the named section, each with its line's number.
pub fn words(text: &str, section: Option<&str>) -> Result<Vec<(usize, String)>, String> {
    let (mut words, mut is_wanted, mut is_found) = (vec![], true, section.is_none());
    for (number, line) in (1..).zip(text.lines()) {
        let line = without_comment(line).trim();
        if let Some(name) = line.strip_prefix('[') {
            is_wanted = section
                .is_some_and(|wanted| wanted.trim().eq_ignore_ascii_case(name.trim_end_matches(']').trim()));
            is_found |= is_wanted;
        } else if is_wanted {
            words.extend(split(line).into_iter().map(|word| (number, word)));
        }
    }
    if is_found { Ok(words) } else { Err(format!("it has no section `[{}]`", section.unwrap_or_default())) }
}

fn without_comment(line: &str) -> &str {
    let mut is_quoted = false;
    let end = line.find(|letter| {
        is_quoted ^= letter == '"';
        !is_quoted && matches!(letter, ';' | '#')
    });
    &line[..end.unwrap_or(line.len())]
}

/// Splits at spaces, except within quotes, around `=`, and within the value of an option.
fn split(line: &str) -> Vec<String> {
    let mut is_quoted = false;
    let pieces = line.split(|letter: char| {
        is_quoted ^= letter == '"';
        !is_quoted && letter.is_whitespace()
    });
    let mut words: Vec<String> = vec![];
    for piece in pieces.filter(|piece| !piece.is_empty()) {
        match words.last_mut() {
            Some(last) if last.ends_with('=') || piece.starts_with('=') => last.push_str(piece),
            Some(last)
                if last.contains('=')
                    && (last.contains("_Command=")
                        || !piece.starts_with(['+', '-']) && !piece.contains('=')) =>
            {
                last.extend([" ", piece]);
            }
            _ => words.push(piece.into()),
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_section_adds_to_the_lines_before_all_sections() {
        let text =
            "Width = 10 +A0.2 ; note\nInput_File_Name=my scene.pov\n[Small]\n+H5\n[Big]\n+O\"a; b.png\"";
        let words: Vec<String> =
            words(text, Some("big")).unwrap().into_iter().map(|(_, word)| word).collect();
        assert_eq!(words, ["Width=10", "+A0.2", "Input_File_Name=my scene.pov", "+O\"a; b.png\""]);
    }
}

//! Scene languages: text in, [`Scene`] out.

mod pov;

use crate::scene::{Scene, Settings};
use crate::source::{Diagnostic, Loader, Result, Span};

/// Reads the scene in the named file. Warnings, and the names that it declared, are left in the loader.
pub fn read(name: &str, loader: &mut Loader, settings: &Settings) -> Result<Scene> {
    let file = loader.read_text(name, None)?;
    pov::read(file, loader, settings)
}

/// White space, with the kinds that come along when text is copied from a web page.
fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' | '\u{1a}')
}

/// The error for a character outside ASCII, which names those that word processors put in.
fn stray_character(character: &str, span: Span) -> Box<Diagnostic> {
    let (name, plain) = match character {
        "“" | "”" | "„" | "″" | "‘" | "’" => ("a curly quote", "\""),
        "−" => ("a Unicode minus sign", "-"),
        "–" | "—" | "‐" | "‑" => ("a typographic dash", "-"),
        "×" | "·" | "∗" => ("a multiplication sign", "*"),
        "‹" | "⟨" | "〈" => ("a typographic bracket", "<"),
        "›" | "⟩" | "〉" => ("a typographic bracket", ">"),
        "，" => ("a full-width comma", ","),
        _ => {
            return Diagnostic::error(span, format!("`{character}` can stand only in a comment or a string"));
        }
    };
    Diagnostic::error(span, format!("`{character}` is {name}"))
        .hint(format!("type a plain `{plain}` in its place"))
}

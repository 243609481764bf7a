//! Tells a scene for POV-Ray 1.0 or 2.x, which names no version, by the way that it is written.

use super::Word;
use super::color::is_color_word;
use super::lexer::{Kind, Lexed, Token};
use crate::source::Diagnostic;

/// One vector without commas is a slip; this many, with none that has them, are a dialect.
const ENOUGH_VECTORS: usize = 2;

/// The version that the file is evidently written in, and a note that says so.
#[inline(never)]
pub fn old_version(lexed: &Lexed) -> Option<(f64, Box<Diagnostic>)> {
    let tokens = &lexed.tokens;
    let is_modern = |index: usize| match tokens[index].kind {
        Kind::Directive(word, _) => word == Word::Version || word.since() > 2.0,
        Kind::Mark(b';') => true,
        // Old scenes may use a later keyword as a name, but then no brace follows.
        Kind::Word(word) => word.since() > 2.0 && tokens[index + 1].kind == Kind::Mark(b'{'),
        _ => false,
    };
    if (0..tokens.len()).any(is_modern) {
        return None;
    }
    let (version, index, evidence) = match bare_vector(tokens) {
        Some(index) => (1.0, index, "its vectors have no commas"),
        None => (2.0, flat_texture(tokens)?, "its textures hold colours or finish items directly"),
    };
    let note = Diagnostic::note(
        lexed.span(index),
        format!("this scene is read as POV-Ray {version:.1}, since {evidence}"),
    );
    Some((
        version,
        note.hint(format!("write `#version {version:.1};` or `#version 3.7;` at the top to settle it")),
    ))
}

/// The first vector, if all are written without commas and there is no arithmetic.
fn bare_vector(tokens: &[Token]) -> Option<usize> {
    let (mut first, mut count) = (None, 0);
    let mut is_inside = false;
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Mark(b'<') => (is_inside, first, count) = (true, first.or(Some(index)), count + 1),
            Kind::Mark(b'>') => is_inside = false,
            Kind::Mark(b',') if is_inside => return None,
            Kind::Mark(b'*' | b'/') => return None,
            _ => {}
        }
    }
    first.filter(|_| count >= ENOUGH_VECTORS)
}

/// The first item that stands straight inside a `texture`, where 3.0 wants a `pigment` or a `finish`.
fn flat_texture(tokens: &[Token]) -> Option<usize> {
    use Word::{
        Ambient, Brilliance, Diffuse, Ior, Metallic, Phong, Reflection, Refraction, Roughness, Specular,
    };
    let mut open_blocks = vec![];
    tokens
        .windows(2)
        .position(|pair| {
            match pair[1].kind {
                Kind::Mark(b'{') => open_blocks.push(pair[0].kind),
                Kind::Mark(b'}') => drop(open_blocks.pop()),
                Kind::Word(word) if open_blocks.last() == Some(&Kind::Word(Word::Texture)) => {
                    return is_color_word(word)
                        || matches!(
                            word,
                            Ambient
                                | Brilliance
                                | Diffuse
                                | Ior
                                | Metallic
                                | Phong
                                | Reflection
                                | Refraction
                                | Roughness
                                | Specular
                        );
                }
                _ => {}
            }
            false
        })
        .map(|index| index + 1)
}

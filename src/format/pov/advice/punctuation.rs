//! The marks of other languages.

use super::{Advice, Fault};
use crate::format::pov::Word;
use crate::format::pov::builtin::gives_number;
use crate::format::pov::lexer::{self, Kind};

/// An operator that the language lacks, and what to write.
const OPERATORS: [(&str, &str); 13] = [
    ("==", "compare with one `=`"),
    ("&&", "write one `&` for \"and\""),
    ("||", "write one `|` for \"or\""),
    ("<>", "write `!=` for \"not equal\""),
    ("**", "write a power as `pow(A, B)`"),
    ("^", "write a power as `pow(A, B)`"),
    ("%", "write a remainder as `mod(A, B)`, and a share as a number from 0 to 1"),
    ("++", "write `#declare A = A + 1;`"),
    ("--", "write `#declare A = A - 1;`"),
    ("+=", "write `#declare A = A + 1;`"),
    ("-=", "write `#declare A = A - 1;`"),
    ("*=", "write `#declare A = A * 2;`"),
    ("/=", "write `#declare A = A / 2;`"),
];

pub(super) fn advice(at: &Fault) -> Option<Advice> {
    unquoted_file(at)
        .or_else(|| operator(at))
        .or_else(|| brackets(at))
        .or_else(|| assignment(at))
        .or_else(|| after_number(at))
        .or_else(|| hash(at))
        .or_else(|| separator(at))
}

/// `#include colors.inc`.
fn unquoted_file(at: &Fault) -> Option<Advice> {
    (matches!(at.kind(-1), Kind::Directive(Word::Include, _)) && at.text(1) == ".").then(|| {
        let hint = format!("write `#include \"{}.{}\"`", at.text(0), at.text(2));
        ("a file's name stands in double quotes".into(), hint)
    })
}

fn operator(at: &Fault) -> Option<Advice> {
    let pair = |first: isize| at.touches_next(first).then(|| [at.text(first), at.text(first + 1)].concat());
    let after_name = matches!(at.kind(0), Kind::Name(_)).then(|| pair(1)).flatten();
    let written = [pair(-1), pair(0), after_name, Some(at.text(0).into())];
    let (operator, hint) =
        OPERATORS.iter().find(|(it, _)| written.iter().flatten().any(|text| text == it))?;
    Some((format!("the language has no operator `{operator}`"), (*hint).into()))
}

/// The numbers from an offset on, with commas between them, if there are at least two.
fn numbers(at: &Fault, mut offset: isize) -> Option<String> {
    let mut numbers = vec![];
    while numbers.len() < 5 {
        let sign = if at.text(offset) == "-" { "-" } else { "" };
        offset += sign.len() as isize;
        if !matches!(at.kind(offset), Kind::Number(_) | Kind::Name(_)) {
            break;
        }
        numbers.push(format!("{sign}{}", at.text(offset)));
        offset += if at.text(offset + 1) == "," { 2 } else { 1 };
    }
    (numbers.len() >= 2).then(|| numbers.join(", "))
}

/// A vector in the wrong brackets, or in none.
fn brackets(at: &Fault) -> Option<Advice> {
    let is_value =
        |offset| matches!(at.kind(offset), Kind::Number(_) | Kind::Name(_) | Kind::Mark(b'-' | b','));
    let opening = (-12..0).rev().find(|offset| !is_value(*offset))?;
    let takes_vector = |offset| {
        use Word::{Direction, Location, LookAt, PointAt, Rgb, Rgbf, Rgbt, Rotate, Scale, Srgb, Translate};
        matches!(
            at.kind(offset),
            Kind::Word(
                Direction
                    | Location
                    | LookAt
                    | PointAt
                    | Rgb
                    | Rgbf
                    | Rgbt
                    | Rotate
                    | Scale
                    | Srgb
                    | Translate
            )
        )
    };
    let is_call = match at.kind(opening - 1) {
        Kind::Word(word) => gives_number(word),
        kind => matches!(kind, Kind::Name(_) | Kind::Directive(..)),
    };
    let first = match (at.kind(opening), at.kind(0)) {
        (Kind::Mark(b'('), Kind::Mark(b',') | Kind::Number(_)) if !is_call => opening + 1,
        (_, Kind::Mark(b',') | Kind::Number(_)) if takes_vector(opening) => opening + 1,
        (_, Kind::Mark(b'[' | b'{')) if takes_vector(-1) || matches!(at.text(-1), "{" | "," | "=") => 1,
        (_, Kind::Name(_))
            if matches!(&*at.text(0).to_lowercase(), "vec3" | "vector" | "vector3" | "point") =>
        {
            2
        }
        _ => return None,
    };
    Some(("a vector stands in angle brackets".into(), format!("write `<{}>`", numbers(at, first)?)))
}

fn assignment(at: &Fault) -> Option<Advice> {
    let is_name = |offset| matches!(at.kind(offset), Kind::Name(_));
    let is_type = matches!(at.text(0), "var" | "let" | "const" | "float" | "double" | "int" | "local");
    let name = isize::from(is_type);
    if is_name(name) && at.text(name + 1) == "=" && at.block().is_empty() && !at.owner().starts_with('#') {
        let hint = format!("write `#declare {} = ...;`", at.text(name));
        return Some(("a name gets its value with `#declare`".into(), hint));
    }
    let (keyword, mark) = (at.text(-1), at.text(0));
    (matches!(at.kind(-1), Kind::Word(_)) && matches!(mark, "=" | ":")).then(|| {
        (format!("no `{mark}` stands after `{keyword}`"), "write its value straight after it".into())
    })
}

/// `2pi`, `90deg` and `0.5f`.
fn after_number(at: &Fault) -> Option<Advice> {
    let (number, next) = (at.text(-1), at.text(0));
    if !matches!(at.kind(-1), Kind::Number(_)) || !at.touches_next(-1) {
        return None;
    }
    let is_value = match at.kind(0) {
        Kind::Word(word) => gives_number(word),
        Kind::Name(symbol) => at.p.value(symbol).is_some(),
        Kind::Fault(_) if next == "°" => false,
        _ => return None,
    };
    Some(match is_value {
        true => ("a product needs a `*`".into(), format!("write `{number} * {next}`")),
        false => (
            "a number has no unit or letter after it".into(),
            format!("write just `{number}`. Angles are in degrees"),
        ),
    })
}

/// Directives without a `#`, and a `#` before something else.
fn hash(at: &Fault) -> Option<Advice> {
    use Word::{Debug, Else, End, For, If, Macro, Switch, While};
    let text = at.text(0);
    if let Kind::Word(Debug | Else | End | For | If | Macro | Switch | While) = at.kind(0) {
        let directive = format!("#{text}");
        let form = super::form(&directive).unwrap_or(&directive);
        return Some((format!("`{text}` is a directive, so it starts with `#`"), format!("write `{form}`")));
    }
    if text == "{" && at.text(-1) == ")" && matches!(at.owner(), "#for" | "#if" | "#macro" | "#while") {
        return Some((format!("the body of `{}` has no braces", at.owner()), "end it with `#end`".into()));
    }
    let name =
        text.strip_prefix('#').filter(|_| at.kind(0) == Kind::Fault(lexer::Fault::UnknownDirective))?;
    if name.len() == 6
        && let Ok(levels) = u32::from_str_radix(name, 16)
    {
        let [_, red, green, blue] = levels.to_be_bytes();
        let hint = format!("write `srgb <{red}, {green}, {blue}> / 255`");
        return Some(("a colour cannot be written in hexadecimal".into(), hint));
    }
    name.starts_with(' ').then(|| ("a `#` starts a directive".into(), "a comment starts with `//`".into()))
}

fn separator(at: &Fault) -> Option<Advice> {
    match (at.text(0), at.kind(1)) {
        ("'", _) => Some(("a string stands in double quotes".into(), "write `\"` in place of `'`".into())),
        (mark @ ("," | ";"), Kind::Word(_) | Kind::Mark(b'}') | Kind::End) if at.is_after_item => Some((
            format!("no `{mark}` stands between these items"),
            "leave it out: a space is enough".into(),
        )),
        _ => None,
    }
}

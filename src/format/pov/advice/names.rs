//! Names that are not declared, and the words of other programs.

use super::{Advice, Fault, form};
use crate::format::pov::Word;
use crate::format::pov::lexer::Kind;

/// A word of the language, and what beginners write for it.
const SYNONYMS: [(&str, &[&str]); 27] = [
    ("box", &["cube", "cuboid", "block", "rectangle", "square"]),
    ("sphere", &["ball", "ellipsoid"]),
    ("cylinder", &["tube", "pipe", "rod"]),
    ("torus", &["donut", "doughnut", "ring"]),
    ("disc", &["circle", "disk"]),
    ("plane", &["floor", "ground"]),
    ("union", &["group"]),
    ("difference", &["subtract"]),
    ("light_source", &["light", "lamp", "sun", "point_light", "pointlight"]),
    ("camera", &["cam", "view"]),
    ("location", &["position", "pos", "eye", "from"]),
    ("look_at", &["target", "at"]),
    ("angle", &["fov", "field_of_view"]),
    ("translate", &["move", "translation", "position", "pos", "location"]),
    ("rotate", &["rotation", "turn"]),
    ("scale", &["size", "resize"]),
    ("rgbt", &["rgba"]),
    ("transmit", &["opacity", "transparency", "transparent"]),
    ("reflection", &["reflect", "reflective", "reflectivity"]),
    ("phong_size", &["shininess"]),
    ("checker", &["checkerboard", "checkered", "chessboard"]),
    ("rand", &["random"]),
    ("pow", &["sqr", "power"]),
    ("#declare", &["#define", "#set", "#var", "#let"]),
    ("#include", &["#import", "import", "#use"]),
    ("#macro", &["#def", "def"]),
    ("#debug", &["#print", "print", "echo"]),
];

/// The names that newcomers use first, by the file that declares them. A `*` stands for any ending.
const WELL_KNOWN: [(&str, &str); 11] = [
    (
        "colors.inc",
        "Red Green Blue Yellow Cyan Magenta White Black Gray Grey Gray* Orange Brown Pink Violet Navy Maroon SkyBlue \
         LightBlue DarkGreen Gold Silver Clear",
    ),
    (
        "textures.inc",
        "Glass Glass2 Glass3 M_Glass* Chrome_* Gold_Metal Silver_Metal Polished_* White_Marble Jade DMFWood*",
    ),
    ("finish.inc", "Dull Shiny Glossy Luminous Mirror Phong_*"),
    ("woods.inc", "T_Wood*"),
    ("stones.inc", "T_Stone* T_Grnt*"),
    ("golds.inc", "T_Gold*"),
    ("metals.inc", "T_Chrome* T_Brass* T_Copper* T_Silver* F_Metal*"),
    ("glass.inc", "T_Glass* F_Glass* I_Glass* Col_Glass*"),
    ("skies.inc", "S_Cloud* P_Cloud* T_Cloud*"),
    ("shapes.inc", "Round_Box* Round_Cylinder* Wire_Box*"),
    ("functions.inc", "f_*"),
];

/// Substances that are asked for by name, and how to make each.
const RECIPES: [(&[&str], &str); 7] = [
    (&["glass"], "finish { model dielectric eta 1.5 }"),
    (&["water"], "finish { model dielectric eta 1.33 }"),
    (&["mirror", "chrome", "metal", "steel", "silver"], "finish { model conductor silver }"),
    (&["gold"], "finish { model conductor gold alpha 0.1 }"),
    (&["copper"], "finish { model conductor copper alpha 0.1 }"),
    (&["plastic", "shiny"], "finish { model plastic alpha 0.1 }"),
    (&["matte", "matt"], "finish { model lambert }"),
];

pub(super) fn advice(at: &Fault) -> Option<Advice> {
    let is_declared = match at.kind(0) {
        Kind::Name(symbol) => at.p.value(symbol).is_some(),
        Kind::Word(_) | Kind::Fault(_) => false,
        _ => return None,
    };
    if is_declared || at.p.stream.element.is_some() {
        return None;
    }
    declared_later(at).or_else(|| two_words(at)).or_else(|| library(at)).or_else(|| synonym(at))
}

fn unknown(at: &Fault) -> String {
    format!("unknown name `{}`", at.text(0))
}

fn declared_later(at: &Fault) -> Option<Advice> {
    let (lexed, position) = (&at.p.stream.lexed, at.p.stream.position);
    let ahead = lexed.tokens[position..].windows(2).position(|pair| {
        matches!(pair[0].kind, Kind::Directive(Word::Declare | Word::Local | Word::Macro, _))
            && pair[1].kind == at.kind(0)
    })?;
    let line = at.p.line_of(lexed.span(position + ahead));
    Some((unknown(at), format!("it is declared later, {line}: move that above this line")))
}

/// `look at` and `light-source`.
fn two_words(at: &Fault) -> Option<Advice> {
    let joined = format!("{}_{}", at.text(0), at.text(if at.text(1) == "-" { 2 } else { 1 }));
    let word = Word::ALL.iter().find(|word| word.text() == joined)?;
    Some((format!("`{}` is one word", word.text()), "join its parts with `_`".into()))
}

fn library(at: &Fault) -> Option<Advice> {
    let name = at.text(0);
    let file_of = |name: &str| {
        let fits =
            |known: &str| known.strip_suffix('*').map_or(known == name, |start| name.starts_with(start));
        WELL_KNOWN.iter().find(|(_, names)| names.split_whitespace().any(fits)).map(|(file, _)| *file)
    };
    if let Some(file) = file_of(name) {
        return Some((
            unknown(at),
            format!("it is declared in {file}: add `#include \"{file}\"` at the top"),
        ));
    }
    if matches!(at.block(), "material" | "texture" | "finish" | "interior")
        && let Some((_, recipe)) = RECIPES.iter().find(|(names, _)| names.contains(&name))
    {
        return Some((unknown(at), format!("for {name}, write `{recipe}` in the object")));
    }
    let capitalised = [&name.get(..1)?.to_uppercase(), &name[1..]].concat();
    let file = file_of(&capitalised).filter(|_| at.text(1) != "{")?;
    Some((
        format!("{}: did you mean `{capitalised}`?", unknown(at)),
        format!("that is declared in {file}, so it needs `#include \"{file}\"` at the top"),
    ))
}

fn synonym(at: &Fault) -> Option<Advice> {
    let (text, is_in_camera) = (at.text(0), at.block() == "camera");
    // With a capital, it is more likely the scene's own name.
    let lower = if at.text(1) == "{" { text.to_lowercase() } else { text.into() };
    let fits = |word: &str| match word {
        "location" | "look_at" | "angle" => is_in_camera,
        "translate" | "rotate" | "scale" => !at.block().is_empty() && at.text(-1) != "{",
        _ => true,
    };
    let (word, _) = SYNONYMS.iter().find(|(word, others)| others.contains(&&*lower) && fits(word))?;
    let hint =
        form(word).map_or_else(|| format!("write `{word}` in its place"), |it| format!("the form is `{it}`"));
    let fault =
        if let Kind::Word(_) = at.kind(0) { "does not belong here" } else { "is not a word of the language" };
    Some((format!("`{text}` {fault}: did you mean `{word}`?"), hint))
}

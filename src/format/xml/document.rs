//! From text to a tree of elements, with `include`, `default` and `$name` worked in.

use std::collections::BTreeMap;

use super::element::Element;
use crate::format::stray_character;
use crate::scene::Settings;
use crate::source::{Diagnostic, FileId, Loader, Result, Span};

/// The XML parser recurses, and no scene is near this deep.
const DEEPEST: usize = 32;

struct Expander<'r, 'f> {
    loader: &'r mut Loader<'f>,
    /// The value of each `$name`.
    values: BTreeMap<String, String>,
    includes: usize,
}

/// The setting `declare` goes before a `default`, as Mitsuba's `-D` does.
pub fn read(file: FileId, loader: &mut Loader, settings: &Settings) -> Result<Element> {
    let values =
        settings.reading.declare.0.iter().map(|(name, value)| (name.clone(), value.to_string())).collect();
    Expander { loader, values, includes: 0 }.file(file, 0)
}

impl Expander<'_, '_> {
    fn file(&mut self, file: FileId, depth: usize) -> Result<Element> {
        let text = self.loader.sources.text(file).clone();
        if let Some(at) = too_deep(&text, depth) {
            let message = format!("elements and includes can lie at most {DEEPEST} deep");
            return Err(Diagnostic::error(Span::new(file, at, at + 1), message)
                .hint("look for an element that is not closed, or a file that includes itself"));
        }
        // Pasted text often has a blank line before `<?xml`, which XML forbids.
        let start = text.len() - text.trim_start().len();
        // By default the parser refuses a DOCTYPE, and so every entity but XML's own five.
        let document = roxmltree::Document::parse(&text[start..])
            .map_err(|error| malformed(&error, file, &text, start))?;
        self.element(document.root_element(), Span::new(file, start, start), depth)
    }

    /// `origin` is where the parser's text starts.
    fn element(&mut self, node: roxmltree::Node, origin: Span, depth: usize) -> Result<Element> {
        let start = origin.start as usize;
        let span = Span::new(origin.file, start + node.range().start, start + node.range().end);
        self.loader.may_go_on().map_err(|error| error.at(span))?;
        let attributes = node
            .attributes()
            .map(|it| Ok((it.name().into(), self.substituted(it.value(), span)?)))
            .collect::<Result<_>>()?;
        let mut element = Element::new(node.tag_name().name(), attributes, span);
        for child in node.children().filter(roxmltree::Node::is_element) {
            let child = self.element(child, origin, depth + 1)?;
            match &*child.tag {
                "default" => {
                    self.values
                        .entry(child.required("name")?.into())
                        .or_insert(child.required("value")?.into());
                }
                "include" => {
                    self.includes += 1;
                    self.loader.limits.files.check(self.includes).map_err(|error| error.at(child.span))?;
                    let file = self.loader.read(child.required("filename")?, Some(child.span))?;
                    let file = self.loader.sources.add(&file.path, &file.bytes);
                    let root = self.file(file, depth + 1)?;
                    element.children.extend(if root.tag == "scene" { root.children } else { vec![root] });
                }
                _ => element.children.push(child),
            }
        }
        Ok(element)
    }

    /// The longest name that fits stands for its value.
    fn substituted(&self, text: &str, span: Span) -> Result<String> {
        let mut parts = text.split('$');
        let mut whole = String::from(parts.next().unwrap_or_default());
        for part in parts {
            let word = part
                .split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')
                .next()
                .unwrap_or_default();
            let known = (1..=word.len().min(100))
                .rev()
                .find_map(|length| Some((length, self.values.get(&word[..length])?)));
            let (length, value) = known.ok_or_else(|| {
                Diagnostic::error(span, format!("`${word:.40}` has no value"))
                    .hint(format!("before this line, write <default name=\"{word:.40}\" value=\"...\"/>"))
            })?;
            whole.extend([value, &part[length..]]);
            self.loader.limits.string.check(whole.len()).map_err(|error| error.at(span))?;
        }
        Ok(whole)
    }
}

/// The offset of the first tag that lies too deep, in a text that starts at `depth`.
fn too_deep(text: &str, mut depth: usize) -> Option<usize> {
    let mut rest = text;
    loop {
        rest = &rest[rest.find('<')?..];
        let not_opening = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>"), ("</", ">")];
        if let Some((start, end)) = not_opening.into_iter().find(|(start, _)| rest.starts_with(start)) {
            depth = depth.saturating_sub(usize::from(start == "</"));
            rest = rest[start.len()..].split_once(end)?.1;
            continue;
        }
        if depth >= DEEPEST {
            return Some(text.len() - rest.len());
        }
        let mut quote = None;
        let end = rest.bytes().position(|byte| {
            if matches!(byte, b'"' | b'\'') && quote.is_none_or(|open| open == byte) {
                quote = quote.xor(Some(byte));
            }
            byte == b'>' && quote.is_none()
        })?;
        depth += usize::from(!rest[..end].ends_with('/'));
        rest = &rest[end..];
    }
}

fn malformed(error: &roxmltree::Error, file: FileId, text: &str, start: usize) -> Box<Diagnostic> {
    use roxmltree::Error::{DtdDetected, UnclosedRootNode, UnexpectedEndOfStream};
    let at = |offset: usize| Span::new(file, offset, text.ceil_char_boundary(offset + 1));
    let offset = match error {
        DtdDetected => {
            return Diagnostic::error(
                at(text.find("<!DOCTYPE").unwrap_or(0)),
                "a scene can have no DOCTYPE or entities",
            )
            .hint("remove it; in Mitsuba's scenes, <default> and `$name` give a value a name");
        }
        UnclosedRootNode | UnexpectedEndOfStream => text.trim_end().len(),
        _ => {
            let place = error.pos();
            let line = start
                + text[start..]
                    .split_inclusive('\n')
                    .take(place.row as usize - 1)
                    .map(str::len)
                    .sum::<usize>();
            line + text[line..].chars().take(place.col as usize - 1).map(char::len_utf8).sum::<usize>()
        }
    };
    match text[offset..].chars().next().filter(|letter| !letter.is_ascii()) {
        Some('\u{a0}') => {
            return Diagnostic::error(at(offset), "this is a no-break space, which XML does not allow here")
                .hint("type a plain space in its place");
        }
        Some(quote @ ('“' | '”' | '‘' | '’')) => {
            return stray_character(&quote.to_string(), at(offset));
        }
        _ => {}
    }
    let reason = error.to_string().replace(&format!(" at {}", error.pos()), "");
    Diagnostic::error(at(offset), format!("this is not well-formed XML: {reason:.200}"))
        .hint("every element ends with `/>` or a closing tag, and every value stands in plain quotes")
}

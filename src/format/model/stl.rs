//! STL, the format of 3D printers: triangles that share nothing, with z up. Their normals are not read, since
//! many programs leave them zero.

use std::io::Cursor;

use super::smoothing::Smoothing;
use super::statement::statements;
use super::{Corner, Model, damaged, from_z_up};
use crate::source::{Diagnostic, File, Loader, Result, Span, decoded};

/// A binary file has a free title, a count of 4 bytes, and that many triangles.
const TITLE: usize = 80;
const TRIANGLE: usize = 50;

pub fn read(file: &File, loader: &mut Loader) -> Result<Model> {
    // Binary files too may start with `solid`. Their count is far below 2^24 and so has a zero byte, which text
    // has only in UTF-16.
    let start = &file.bytes[..file.bytes.len().min(TITLE + 4)];
    let is_text = !start.contains(&0) || decoded(start).trim_start().starts_with("solid") && start[0] > 127;
    if is_text { read_text(file, loader) } else { read_binary(file, loader) }
}

fn read_binary(file: &File, loader: &mut Loader) -> Result<Model> {
    let mut model = Model::of_binary(file, loader);
    let cut_short = || damaged(file, "is cut short");
    let (count, triangles) =
        file.bytes.get(TITLE..).and_then(<[u8]>::split_first_chunk).ok_or_else(cut_short)?;
    // Programs that write to a stream cannot go back to fill in the count.
    let (count, room) = (u32::from_le_bytes(*count) as usize, triangles.len() / TRIANGLE);
    let count = if count == 0 { room } else { count };
    if count > room {
        return Err(cut_short());
    }
    loader.limits.triangles.check(count)?;
    // The library takes any file whose title starts with `solid` for text.
    let mut untitled = Cursor::new([&[0; TITLE], &(count as u32).to_le_bytes()[..], triangles].concat());
    for triangle in stl_io::create_stl_reader(&mut untitled).map_err(|_| cut_short())? {
        let corners = triangle.map_err(|_| cut_short())?.vertices;
        let corners = corners.map(|corner| add_corner(&mut model, corner.0.map(f64::from)));
        model.add_face(&corners, None, Smoothing::ByAngle, None, loader)?;
    }
    Ok(model)
}

/// The library stops after the first solid and knows no line numbers, so text is read here.
fn read_text(file: &File, loader: &mut Loader) -> Result<Model> {
    let file = loader.sources.add(&file.path, &file.bytes);
    let text = loader.sources.text(file).clone();
    let mut model = Model { span: Span::new(file, 0, 0), ..Model::default() };
    let (mut corners, mut unended) = (vec![], None);
    for mut line in statements(file, &text) {
        while let Some(word) = line.next() {
            let is = |keyword: &str| word.eq_ignore_ascii_case(keyword);
            unended = Some(line.span);
            if is("vertex") {
                corners.push(add_corner(&mut model, line.numbers()?));
                loader.limits.array.check(corners.len()).map_err(|error| error.at(line.span))?;
            } else if is("normal") {
                while line.optional_number().is_some() {}
            } else if is("endloop") {
                model.add_face(&corners, None, Smoothing::ByAngle, Some(line.span), loader)?;
                corners.clear();
            } else if is("solid") || is("color") {
                break;
            } else if is("endsolid") || is("end") && line.peek() == Some("solid") {
                unended = None;
                break;
            } else if !["facet", "outer", "loop", "endfacet"].into_iter().any(is) {
                return Err(line.unexpected(word, "a word of STL, such as `solid`, `facet` or `vertex`"));
            }
        }
    }
    match unended {
        Some(span) => Err(Diagnostic::error(span, "the file ends before `endsolid`")
            .hint("it may be cut short: copy or export it again")),
        None => Ok(model),
    }
}

fn add_corner(model: &mut Model, point: [f64; 3]) -> Corner {
    model.mesh.vertices.push(from_z_up(point));
    Corner::at(model.mesh.vertices.len() as u32 - 1)
}

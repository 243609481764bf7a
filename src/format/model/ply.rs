//! PLY, the format of scanners: a header that declares tables, and then their rows, as text or in binary.

use ply_rs_bw::parser::{Parser, Reader};
use ply_rs_bw::ply::{
    ElementDef, Encoding, Header, Property, PropertyAccess, PropertyAccessResult, PropertyType, ScalarType,
};

use super::image::TextureMap;
use super::material::Material;
use super::smoothing::Smoothing;
use super::statement::{Statement, statements};
use super::{Corner, Model, NONE, damaged, from_y_up};
use crate::math::{Rgb, Vec2};
use crate::source::{Diagnostic, File, Loader, Result, Span};

pub fn read(file: &File, loader: &mut Loader) -> Result<Model> {
    let (text, binary) = split(&file.bytes);
    let id = loader.sources.add(&file.path, text);
    let text = loader.sources.text(id).clone();
    let mut lines = statements(id, &text);
    let mut model = Model { span: Span::new(id, 0, 0), ..Model::default() };
    let header = header(&mut lines, &mut model)?;
    let end = Span::new(id, text.trim_end().len(), text.trim_end().len());
    let rows = Rows { file, encoding: header.encoding, lines, end, binary };

    // A face needs its vertices, whose table may come after its own.
    let tables = || header.elements.values().filter(|table| !table.properties.is_empty());
    let vertices = tables().position(|table| table.name == "vertex").map_or(0, |place| place + 1);
    let mut later = rows.clone();
    let mut reader = Tables { file, model, vertex_columns: Columns::default(), corners: vec![] };
    for table in tables().take(vertices) {
        later.read(table, loader, |columns, row, _, _| {
            if table.name == "vertex" {
                reader.add_vertex(columns, row);
            }
            Ok(())
        })?;
    }
    let has_faces = |table: &ElementDef| matches!(&*table.name, "face" | "tristrips");
    let (mut rows, skipped) =
        if tables().take(vertices).any(has_faces) { (rows, 0) } else { (later, vertices) };
    let needed = tables().zip(1..).filter(|(table, _)| has_faces(table)).last().map_or(0, |(_, count)| count);
    for table in tables().take(needed).skip(skipped) {
        rows.read(table, loader, |columns, row, span, loader| match &*table.name {
            "face" => reader.add_face(columns, row, row.list(columns.indices), span, loader),
            "tristrips" => reader.add_strips(columns, row, span, loader),
            _ => Ok(()),
        })?;
    }
    Ok(reader.model)
}

/// The part that is text, and what follows it.
fn split(bytes: &[u8]) -> (&[u8], &[u8]) {
    let (mut length, mut is_binary) = (0, false);
    for line in bytes.split_inclusive(|byte| *byte == b'\n') {
        length += line.len();
        is_binary |= line.starts_with(b"format") && line.windows(6).any(|word| word == b"binary");
        if line.trim_ascii() == b"end_header" {
            break;
        }
    }
    bytes.split_at(if is_binary { length } else { bytes.len() })
}

/// Comments that name a texture become the model's materials.
fn header<'t>(lines: &mut impl Iterator<Item = Statement<'t>>, model: &mut Model) -> Result<Header> {
    let (parser, mut declarations, mut spans) = (Parser::<Row>::new(), String::new(), vec![]);
    for mut line in lines {
        let is_last = line.peek() == Some("end_header");
        if spans.is_empty() || is_last || matches!(line.peek(), Some("format" | "element" | "property")) {
            declarations += &(line.collect::<Vec<_>>().join(" ") + "\n");
            spans.push(line.span);
        } else if line.nth(1).is_some_and(|word| word.eq_ignore_ascii_case("TextureFile")) {
            let mut material = Material { diffuse: Rgb::WHITE, specular: Rgb::BLACK, ..Material::default() };
            material.maps.diffuse = Some(TextureMap::new(line.names()[0], line.span));
            model.materials.push(Some(material));
        }
        if is_last {
            break;
        }
    }
    parser.read_header(&mut Reader::new(declarations.as_bytes())).map_err(|fault| {
        let span = fault.line().and_then(|line| spans.get(line.wrapping_sub(1))).or(spans.last());
        Diagnostic::error(*span.unwrap_or(&model.span), "the header of this PLY file cannot be read here")
            .hint("it runs from `ply` to `end_header`, with lines such as `format ascii 1.0`, `element vertex 8` and `property float x`")
    })
}

/// The rows that are not yet read.
#[derive(Clone)]
struct Rows<'f, Lines> {
    file: &'f File,
    encoding: Encoding,
    lines: Lines,
    /// Of the text.
    end: Span,
    binary: &'f [u8],
}

impl<'t, Lines: Iterator<Item = Statement<'t>>> Rows<'_, Lines> {
    fn read(
        &mut self,
        table: &ElementDef,
        loader: &mut Loader,
        mut take: impl FnMut(&Columns, &Row, Option<Span>, &mut Loader) -> Result<()>,
    ) -> Result<()> {
        let start = Span::new(self.end.file, 0, 0);
        let limit = if table.name == "face" { &loader.limits.triangles } else { &loader.limits.array };
        limit.check(table.count).map_err(|error| error.at(start))?;
        let (parser, columns) = (Parser::<Row>::new(), Columns::of(table).map_err(|error| error.at(start))?);
        for _ in 0..table.count {
            loader.cancel.check()?;
            let (row, span) = match self.encoding {
                Encoding::Ascii => {
                    let line =
                        self.lines.next().ok_or_else(|| damaged(self.file, "is cut short").at(self.end))?;
                    (Ok(Row::from_text(line, table)?), Some(line.span))
                }
                Encoding::BinaryBigEndian => (parser.read_big_endian_element(&mut self.binary, table), None),
                Encoding::BinaryLittleEndian => {
                    (parser.read_little_endian_element(&mut self.binary, table), None)
                }
            };
            take(&columns, &row.map_err(|_| damaged(self.file, "is cut short or damaged"))?, span, loader)?;
        }
        Ok(())
    }
}

/// The numbers of a row, and where each column's end among them.
struct Row {
    numbers: Vec<f64>,
    ends: Vec<usize>,
}

impl PropertyAccess for Row {
    fn new() -> Row {
        Row { numbers: Vec::with_capacity(16), ends: Vec::with_capacity(16) }
    }

    fn set_property(&mut self, _: &str, property: Property) -> PropertyAccessResult {
        macro_rules! add {
            ($($one:ident $list:ident),+) => {
                match property {
                    $(Property::$one(number) => self.add([number]), Property::$list(list) => self.add(list),)+
                }
            };
        }
        add!(Char ListChar, UChar ListUChar, Short ListShort, UShort ListUShort, Int ListInt, UInt ListUInt, Float ListFloat, Double ListDouble);
        PropertyAccessResult::Set
    }
}

impl Row {
    /// The library refuses numbers that exporters write, such as `nan` and `.5`, so text is read here.
    fn from_text(mut line: Statement, table: &ElementDef) -> Result<Row> {
        let mut row = Row::new();
        for column in table.properties.values() {
            let count =
                if let PropertyType::List(..) = column.data_type { line.number()? as usize } else { 1 };
            for _ in 0..count {
                row.numbers.push(line.number()?);
            }
            row.ends.push(row.numbers.len());
        }
        Ok(row)
    }

    fn add(&mut self, column: impl IntoIterator<Item: Into<f64>>) {
        self.numbers.extend(column.into_iter().map(Into::into));
        self.ends.push(self.numbers.len());
    }

    fn list(&self, column: Option<usize>) -> &[f64] {
        let start = |column: usize| column.checked_sub(1).map_or(0, |before| self.ends[before]);
        column.map_or(&[], |column| &self.numbers[start(column)..self.ends[column]])
    }

    fn get<const N: usize>(&self, columns: Option<[usize; N]>) -> Option<[f64; N]> {
        Some(columns?.map(|column| self.list(Some(column)).first().copied().unwrap_or(f64::NAN)))
    }
}

/// Where a table keeps what is read of it. Programs differ in their names for the same thing.
#[derive(Clone, Copy, Default)]
struct Columns {
    position: Option<[usize; 3]>,
    normal: Option<[usize; 3]>,
    uv: Option<[usize; 2]>,
    color: Option<[usize; 3]>,
    /// The level of a colour that stands for 1.
    white: f64,
    indices: Option<usize>,
    corner_uvs: Option<usize>,
    texture: Option<usize>,
}

impl Columns {
    fn of(table: &ElementDef) -> Result<Columns> {
        fn find<const N: usize>(table: &ElementDef, choices: &[[&str; N]]) -> Option<[usize; N]> {
            choices.iter().find_map(|names| {
                let places: Option<Vec<_>> =
                    names.iter().map(|name| table.properties.get_index_of(*name)).collect();
                places?.try_into().ok()
            })
        }
        let one = |choices: &[[&str; 1]]| find(table, choices).map(|[place]| place);
        let color = find(
            table,
            &[["red", "green", "blue"], ["diffuse_red", "diffuse_green", "diffuse_blue"], ["r", "g", "b"]],
        );
        let columns = Columns {
            position: find(table, &[["x", "y", "z"]]),
            normal: find(table, &[["nx", "ny", "nz"], ["normal_x", "normal_y", "normal_z"]]),
            uv: find(
                table,
                &[["s", "t"], ["u", "v"], ["texture_u", "texture_v"], ["texture_s", "texture_t"]],
            ),
            color,
            white: match color.map(|[red, ..]| &table.properties[red].data_type) {
                Some(PropertyType::Scalar(ScalarType::Float | ScalarType::Double)) => 1.0,
                Some(PropertyType::Scalar(ScalarType::UShort)) => 65_535.0,
                _ => 255.0,
            },
            indices: one(&[["vertex_indices"], ["vertex_index"]]),
            corner_uvs: one(&[["texcoord"]]),
            texture: one(&[["texnumber"]]),
        };
        let lacking = match &*table.name {
            "vertex" if columns.position.is_none() => "`x`, `y` and `z`",
            "face" | "tristrips" if columns.indices.is_none() && table.count > 0 => "`vertex_indices`",
            _ => return Ok(columns),
        };
        Err(Diagnostic::general(format!("the header gives `element {}` no {lacking}", table.name))
            .hint("export the model again"))
    }

    fn color(&self, row: &Row) -> Option<Rgb> {
        row.get(self.color).map(|levels| Rgb::from_array(levels) / self.white)
    }
}

/// Makes a model of the rows.
struct Tables<'f> {
    file: &'f File,
    model: Model,
    vertex_columns: Columns,
    corners: Vec<Corner>,
}

impl Tables<'_> {
    fn add_vertex(&mut self, columns: &Columns, row: &Row) {
        let mesh = &mut self.model.mesh;
        mesh.vertices.extend(row.get(columns.position).map(from_y_up));
        mesh.normals.extend(row.get(columns.normal).map(from_y_up));
        mesh.uvs.extend(row.get(columns.uv).map(Vec2::from));
        mesh.colors.extend(columns.color(row));
        self.vertex_columns = *columns;
    }

    fn add_face(
        &mut self,
        columns: &Columns,
        row: &Row,
        indices: &[f64],
        span: Option<Span>,
        loader: &mut Loader,
    ) -> Result<()> {
        let (mesh, shared) = (&mut self.model.mesh, &self.vertex_columns);
        let face_color = columns
            .color(row)
            .filter(|_| shared.color.is_none())
            .map(|color| append(&mut mesh.colors, color));
        let mut uvs = row.list(columns.corner_uvs).as_chunks().0.iter();
        self.corners.clear();
        for &index in indices {
            let count = mesh.vertices.len();
            if !(0.0..count as f64).contains(&index) {
                return Err(damaged(
                    self.file,
                    &format!("has no vertex {index}: it has {count}, counted from 0"),
                )
                .at(span));
            }
            let own = |is_given: bool| if is_given { index as u32 } else { NONE };
            self.corners.push(Corner {
                vertex: index as u32,
                normal: own(shared.normal.is_some()),
                uv: uvs.next().map_or(own(shared.uv.is_some()), |uv| append(&mut mesh.uvs, Vec2::from(*uv))),
                color: face_color.unwrap_or(own(shared.color.is_some())),
            });
        }
        let texture = row.list(columns.texture).first().copied().unwrap_or(0.0);
        let is_textured = self.corners.iter().all(|corner| corner.uv != NONE) && texture >= 0.0;
        self.model.add_face(
            &self.corners,
            is_textured.then_some(texture as u32),
            Smoothing::ByAngle,
            span,
            loader,
        )
    }

    /// Each index makes a triangle with the two before it, and −1 starts a new strip.
    fn add_strips(
        &mut self,
        columns: &Columns,
        row: &Row,
        span: Option<Span>,
        loader: &mut Loader,
    ) -> Result<()> {
        for strip in row.list(columns.indices).split(|index| *index == -1.0) {
            for (place, &[a, b, c]) in strip.array_windows().enumerate() {
                self.add_face(
                    columns,
                    row,
                    &if place % 2 == 0 { [a, b, c] } else { [b, a, c] },
                    span,
                    loader,
                )?;
            }
        }
        Ok(())
    }
}

fn append<T>(list: &mut Vec<T>, item: T) -> u32 {
    list.push(item);
    list.len() as u32 - 1
}

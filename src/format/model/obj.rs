//! Wavefront OBJ: lists of points, and faces that name them by number. Points are read first, since a face may
//! name one that comes later.

use rustc_hash::FxHashMap;

use super::mtl::Libraries;
use super::smoothing::Smoothing;
use super::statement::{Statement, statements};
use super::{Corner, Model, NONE, from_y_up};
use crate::math::{Rgb, Vec2};
use crate::source::{Diagnostic, File, Loader, Result, Span};

/// Grouping, display settings, and the parts of a curve or surface.
const HARMLESS: &str = "g o mg lod bevel c_interp d_interp shadow_obj trace_obj ctech stech maplib usemap \
    vp vc vw cstype deg bmat step parm trim hole scrv sp end con";

pub fn read(file: &File, loader: &mut Loader) -> Result<Model> {
    read_with(file, true, loader)
}

/// For a scene that gives the materials itself.
pub fn read_geometry(file: &File, loader: &mut Loader) -> Result<Model> {
    read_with(file, false, loader)
}

fn read_with(file: &File, has_materials: bool, loader: &mut Loader) -> Result<Model> {
    let file = loader.sources.add(&file.path, &file.bytes);
    let text = loader.sources.text(file).clone();
    let mut reader = Reader::default();
    reader.model.span = Span::new(file, 0, 0);
    for pass in [Reader::read_point, Reader::read_element] {
        for mut statement in statements(file, &text) {
            loader.cancel.check()?;
            let keyword = statement.next().unwrap_or_default();
            if has_materials || !matches!(keyword, "mtllib" | "usemtl") {
                pass(&mut reader, keyword, statement, loader).map_err(|error| error.at(statement.span))?;
            }
        }
    }
    Ok(if has_materials { reader.finish(loader) } else { reader.model })
}

#[derive(Default)]
struct Reader<'t> {
    model: Model,
    /// Each vertex's place among the colours.
    vertex_colors: Vec<u32>,
    /// How many `v`, `vt` and `vn` lines come before this one. Negative numbers count back from there.
    passed: [usize; 3],
    libraries: Libraries,
    /// The first `usemtl` of each name, and the names' places in that list.
    uses: Vec<Statement<'t>>,
    places: FxHashMap<&'t str, u32>,
    material: Option<u32>,
    smoothing: Smoothing,
    corners: Vec<Corner>,
}

impl<'t> Reader<'t> {
    fn read_point(&mut self, keyword: &str, mut line: Statement<'t>, loader: &mut Loader) -> Result<()> {
        let mesh = &mut self.model.mesh;
        match keyword {
            "v" => {
                mesh.vertices.push(from_y_up(line.numbers()?));
                // One more number is a weight, which only curves use. Three or four more are a colour.
                if let [Some(red), Some(green), Some(blue)] = [(); 3].map(|_| line.optional_number()) {
                    self.vertex_colors.resize(mesh.vertices.len() - 1, NONE);
                    self.vertex_colors.push(mesh.colors.len() as u32);
                    mesh.colors.push(Rgb::new(red, green, blue));
                }
            }
            "vt" => {
                let u = line.number()?;
                let v = if line.peek().is_some() { line.number()? } else { 0.0 };
                mesh.uvs.push(Vec2::new(u, v));
            }
            "vn" => mesh.normals.push(from_y_up(line.numbers()?)),
            _ => return Ok(()),
        }
        loader.limits.array.check(mesh.vertices.len().max(mesh.uvs.len()).max(mesh.normals.len()))
    }

    fn read_element(&mut self, keyword: &str, mut line: Statement<'t>, loader: &mut Loader) -> Result<()> {
        match keyword {
            "v" => self.passed[0] += 1,
            "vt" => self.passed[1] += 1,
            "vn" => self.passed[2] += 1,
            "f" | "fo" => self.read_face(line, loader)?,
            "s" => {
                self.smoothing = match line.next().unwrap_or("off") {
                    "on" => Smoothing::Group(1),
                    word => Smoothing::Group(word.parse().unwrap_or(0)),
                }
            }
            "mtllib" => self.libraries.read_named(&line, loader)?,
            "usemtl" => {
                let [name, _] = line.names();
                let is_none = matches!(name, "" | "(null)") || name.starts_with("# ");
                self.material = (!is_none).then(|| {
                    *self.places.entry(name).or_insert_with(|| {
                        self.uses.push(line);
                        self.uses.len() as u32 - 1
                    })
                });
                loader.limits.objects.check(self.uses.len())?;
            }
            "p" | "l" | "curv" | "curv2" => {
                loader.report(line.warning("points, lines and curves have no surface, and are left out"))
            }
            "surf" => loader.report(
                line.warning("free-form surfaces are left out").hint("export the model as a polygon mesh"),
            ),
            _ if HARMLESS.split(' ').any(|known| known == keyword) => {}
            _ => loader.report(line.warning(format!("lines that start with `{keyword:.40}` are skipped"))),
        }
        Ok(())
    }

    fn read_face(&mut self, mut line: Statement, loader: &mut Loader) -> Result<()> {
        self.corners.clear();
        while let Some(word) = line.next() {
            let corner = self.corner(word, &line, loader)?;
            self.corners.push(corner);
            loader.limits.triangles.check(self.corners.len().saturating_sub(2))?;
        }
        if self.corners.len() < 3 && line.is_unended {
            return Err(line.too_short("this face has fewer than three corners"));
        }
        self.model.add_face(&self.corners, self.material, self.smoothing, Some(line.span), loader)
    }

    /// From `v`, `v/vt`, `v//vn` or `v/vt/vn`.
    fn corner(&self, word: &str, line: &Statement, loader: &mut Loader) -> Result<Corner> {
        let mesh = &self.model.mesh;
        let lists = [("v", mesh.vertices.len()), ("vt", mesh.uvs.len()), ("vn", mesh.normals.len())];
        let mut places = [NONE; 3];
        for (list, part) in
            word.splitn(3, '/').enumerate().filter(|(list, part)| *list == 0 || !part.is_empty())
        {
            let index: i64 =
                part.parse().map_err(|_| line.unexpected(word, "a corner such as `7` or `7/2/3`"))?;
            let (keyword, count) = lists[list];
            let place = if index < 0 { self.passed[list] as i64 + index } else { index - 1 };
            if (0..count as i64).contains(&place) {
                places[list] = place as u32;
            } else if list == 0 {
                return Err(line
                    .error(format!("there is no vertex {index}: the file has {count}"))
                    .hint("`v` lines are counted from 1, or back from this line with negative numbers"));
            } else {
                loader.report(
                    line.warning(format!(
                        "some faces name a `{keyword}` that the file lacks, and do without"
                    )),
                );
            }
        }
        let [vertex, uv, normal] = places;
        Ok(Corner { vertex, uv, normal, color: *self.vertex_colors.get(vertex as usize).unwrap_or(&NONE) })
    }

    fn finish(mut self, loader: &mut Loader) -> Model {
        let model = &mut self.model;
        self.libraries.fall_back(model.span, !self.uses.is_empty(), loader);
        for line in &self.uses {
            model.materials.push(self.libraries.find(line, loader));
        }
        if let (true, [first, others @ ..]) = (self.uses.is_empty(), &self.libraries.materials[..]) {
            if !others.is_empty() {
                let message = "no `usemtl` line chooses among the materials, so the first is used";
                loader.report(Diagnostic::warning(model.span, message));
            }
            model.materials.push(Some(first.clone()));
            model.mesh.texture_faces.fill([0; 3]);
        }
        // Some programs count colours in whole numbers up to 255.
        let levels = || model.mesh.colors.iter().flat_map(|color| color.to_array());
        if levels().any(|level| level > 1.0) && levels().all(|level| level.fract() == 0.0) {
            model.mesh.colors.iter_mut().for_each(|color| *color = *color / 255.0);
        }
        self.model
    }
}

//! Wavefront MTL: the libraries of materials that an OBJ file names. A line that cannot be read is a warning, and
//! the rest still counts.

use rustc_hash::{FxHashMap, FxHashSet};

use super::as_warning;
use super::image::{TextureMap, find_file};
use super::material::{Material, Mirror};
use super::statement::{Statement, statements};
use crate::math::{Mat3, Rgb, Vec2, Vec3};
use crate::source::{Diagnostic, File, Loader, Result, Span, closest_name};

/// The scene's ambient light and surroundings take the place of the first few. The others refine a physically
/// based material, for which `Kd`, `Ks` and `Ns` stand.
const HARMLESS: &str = "ka map_ka refl map_refl sharpness map_aat km pr pm ps pc pcr aniso anisor";

/// From CIE XYZ to linear sRGB (IEC 61966-2-1), by columns.
const XYZ_TO_RGB: Mat3 =
    Mat3::from_cols_array(&[3.2406, -0.9689, 0.0557, -1.5372, 1.8758, -0.2040, -0.4986, 0.0415, 1.0570]);

#[derive(Default)]
pub struct Libraries {
    pub materials: Vec<Material>,
    /// Each name's place in `materials`. The first library to have a name keeps it.
    places: FxHashMap<String, usize>,
    /// The same for names in lower case and without comments.
    other_places: FxHashMap<String, usize>,
    /// What `mtllib` lines have said. Some exporters repeat one for each object.
    lines: FxHashSet<String>,
    /// The paths of the libraries that were read.
    paths: FxHashSet<String>,
    /// Warnings of those that were not.
    missing: Vec<Diagnostic>,
}

impl Libraries {
    /// For an `mtllib` line, which has one name that may hold spaces, or several.
    pub fn read_named(&mut self, line: &Statement, loader: &mut Loader) -> Result<()> {
        let [whole, uncommented] = line.names();
        if !self.lines.insert(whole.into()) {
            return Ok(());
        }
        if let Ok(file) = find_file(whole, &[line.span], loader) {
            return self.read(&file, loader);
        }
        let lower = uncommented.to_ascii_lowercase();
        let is_end = |end: &usize| !lower[*end..].starts_with(|c: char| c != '"' && !c.is_whitespace());
        let ends = lower.match_indices(".mtl").map(|(at, ending)| at + ending.len()).filter(is_end);
        let mut start = 0;
        for end in ends.chain([lower.len()]) {
            loader.cancel.check()?;
            let name = uncommented[start..end].trim_matches(|c: char| c == '"' || c.is_whitespace());
            start = end;
            match (!name.is_empty()).then(|| find_file(name, &[line.span], loader)) {
                Some(Ok(file)) => self.read(&file, loader)?,
                Some(Err(error)) => self.missing.push(*as_warning(*error, "its materials are grey")),
                None => {}
            }
        }
        Ok(())
    }

    /// Where no library was found, tries the one that is named as the model is: the two are often renamed
    /// together. Then warns of what is still missing.
    pub fn fall_back(&mut self, model: Span, is_needed: bool, loader: &mut Loader) {
        let path = loader.sources.path(model.file).rsplit(['/', '\\']).next().unwrap_or_default();
        let name = format!("{}.mtl", path.rsplit_once('.').map_or(path, |(stem, _)| stem));
        if self.paths.is_empty()
            && (is_needed || !self.missing.is_empty())
            && loader.read(&name, Some(model)).and_then(|file| self.read(&file, loader)).is_ok()
        {
            self.missing.clear();
        }
        self.missing.iter().for_each(|warning| loader.report(Box::new(warning.clone())));
    }

    /// The material that a `usemtl` line names.
    pub fn find(&self, line: &Statement, loader: &mut Loader) -> Option<Material> {
        let names = line.names();
        let place = names.iter().find_map(|name| self.places.get(*name));
        let place =
            place.or_else(|| names.iter().find_map(|name| self.other_places.get(&name.to_lowercase())));
        let name = if names[1].is_empty() { names[0] } else { names[1] };
        if place.is_none() && self.missing.is_empty() {
            // A hint is not worth a long search.
            let known = self.places.keys().map(String::as_str).take(if name.len() < 100 { 1000 } else { 0 });
            let hint = match closest_name(name, known) {
                Some(closest) => format!("did you mean `{closest}`?"),
                None => "define it with `newmtl`, in a file that an `mtllib` line names".into(),
            };
            loader.report(
                line.warning(format!("there is no material `{name}`, so its faces are grey")).hint(hint),
            );
        }
        place.map(|place| self.materials[*place].clone())
    }

    fn read(&mut self, file: &File, loader: &mut Loader) -> Result<()> {
        if !self.paths.insert(file.path.clone()) {
            return Ok(());
        }
        let file = loader.sources.add(&file.path, &file.bytes);
        let text = loader.sources.text(file).clone();
        let mut lines = statements(file, &text).peekable();
        let is_start = |line: &Statement| line.peek().is_some_and(|word| word.eq_ignore_ascii_case("newmtl"));
        while let Some(mut start) = lines.next() {
            if !is_start(&start) {
                loader.report(start.warning("lines before the first `newmtl` are skipped"));
                continue;
            }
            let mut definition = Definition::default();
            while let Some(line) = lines.next_if(|line| !is_start(line)) {
                if let Err(error) = definition.read(line) {
                    loader.report(as_warning(*error, "the line is skipped"));
                }
            }
            if definition.dissolve.is_some_and(|dissolve| dissolve <= 0.0) && !definition.is_glass() {
                loader.report(start.warning("a material with `d 0` cannot be seen").hint("`d 1` is opaque"));
            }
            start.next();
            self.add(start.names(), definition.finish());
            loader.limits.objects.check(self.materials.len()).map_err(|error| error.at(start.span))?;
            loader.cancel.check()?;
        }
        Ok(())
    }

    fn add(&mut self, names: [&str; 2], material: Material) {
        let place = self.materials.len();
        self.places.entry(names[0].into()).or_insert(place);
        self.other_places.entry(names[1].to_lowercase()).or_insert(place);
        self.materials.push(material);
    }
}

/// What a `newmtl` block says. Its lines come in any order, and the meaning of some depends on others.
#[derive(Default)]
struct Definition {
    /// With the lines that mean the same in every case.
    material: Material,
    diffuse: Option<Rgb>,
    specular: Option<Rgb>,
    emission: Option<Rgb>,
    filter: Option<Rgb>,
    dissolve: Option<f64>,
    transparency: Option<f64>,
    ior: Option<f64>,
    illum: Option<u8>,
}

impl Definition {
    fn read(&mut self, mut line: Statement) -> Result<()> {
        let (keyword, maps) = (line.next().unwrap_or_default(), &mut self.material.maps);
        match &*keyword.to_lowercase() {
            "kd" => self.diffuse = Some(color(line)?),
            "ks" => self.specular = Some(color(line)?),
            "ke" => self.emission = Some(color(line)?),
            "tf" | "kt" => self.filter = Some(color(line)?),
            "ns" => self.material.exponent = line.finite_number()?,
            "ni" => self.ior = Some(line.finite_number()?),
            "tr" => self.transparency = Some(line.finite_number()?),
            "illum" => self.illum = Some(line.finite_number()? as u8),
            "d" => {
                if line.peek() == Some("-halo") {
                    line.next();
                }
                self.dissolve = Some(line.finite_number()?);
            }
            "map_kd" => maps.diffuse = map(line)?,
            "map_ks" => maps.specular = map(line)?,
            "map_ke" => maps.emission = map(line)?,
            "map_d" | "map_opacity" => maps.opacity = map(line)?,
            "bump" | "map_bump" => maps.bump = map(line)?,
            "norm" | "map_norm" | "map_kn" => maps.normal = map(line)?,
            other if HARMLESS.split(' ').any(|known| known == other) => {}
            _ => return Err(line.error(format!("`{keyword:.40}` is not read"))),
        }
        Ok(())
    }

    /// Glass keeps its highlights and reflections, which fade with any other material that is dissolved.
    fn is_glass(&self) -> bool {
        matches!(self.illum, Some(4 | 6 | 7 | 9))
    }

    fn finish(self) -> Material {
        let (illum, is_glass, maps) = (self.illum.unwrap_or(2), self.is_glass(), &self.material.maps);
        // A colour multiplies its map. Exporters that mean the map alone leave the colour out, or write black.
        let factor = |color: Option<Rgb>, map: &Option<TextureMap>, plain: Rgb| match map {
            Some(_) => color.filter(|color| !color.is_black()).unwrap_or(Rgb::WHITE),
            None => color.unwrap_or(plain),
        };
        // `Tr` is 1 − `d`, but scanners write `Tr 1` for opaque, and nobody exports what cannot be seen.
        let opacity =
            self.dissolve.or(self.transparency.filter(|clear| *clear < 1.0).map(|clear| 1.0 - clear));
        let opacity = opacity.unwrap_or(1.0).clamp(0.0, 1.0);
        let specular = if illum < 2 { Rgb::BLACK } else { factor(self.specular, &maps.specular, Rgb::BLACK) };
        let refracts = matches!(illum, 6 | 7);
        Material {
            diffuse: factor(self.diffuse, &maps.diffuse, Material::GREY),
            unmapped: self.diffuse.filter(|color| !color.is_black()),
            specular: if is_glass { specular } else { specular * opacity },
            emission: factor(self.emission, &maps.emission, Rgb::BLACK) * opacity,
            transmit: 1.0 - opacity,
            filter: self
                .filter
                .or((illum == 7).then_some(Rgb::WHITE))
                .filter(|filter| refracts && opacity == 1.0 && !filter.is_black()),
            ior: self.ior.filter(|ior| refracts && *ior > 0.0).unwrap_or(1.0),
            mirror: match illum {
                3 | 4 | 6 => Mirror::Constant,
                5 | 7 => Mirror::Fresnel,
                _ => Mirror::None,
            },
            is_lit: illum != 0,
            ..self.material
        }
    }
}

/// Red, green and blue, or one number for all three.
fn color(mut line: Statement) -> Result<Rgb> {
    let is_xyz = line.peek() == Some("xyz");
    if is_xyz {
        line.next();
    }
    let mut parts = Vec3::splat(line.finite_number()?);
    if line.peek().is_some() {
        (parts.y, parts.z) = (line.finite_number()?, line.finite_number()?);
    }
    Ok(Rgb::from_array((if is_xyz { XYZ_TO_RGB * parts } else { parts }).max(Vec3::ZERO).to_array()))
}

/// Options, then a file's name. `None` if there is no name.
fn map(mut line: Statement) -> Result<Option<TextureMap>> {
    let mut map = TextureMap::new("", line.span);
    loop {
        let mut after = line;
        let option = after.next().unwrap_or_default();
        let mut pair = |usual: f64| -> Result<Vec2> {
            let pair = Vec2::new(after.finite_number()?, after.optional_number().unwrap_or(usual));
            after.optional_number();
            Ok(pair)
        };
        let mut is_followed = true;
        match option {
            "-s" => map.scale = pair(1.0)?,
            "-o" => map.offset = pair(0.0)?,
            "-t" => is_followed = pair(0.0)? == Vec2::ZERO,
            "-mm" => is_followed = pair(1.0)? == Vec2::Y,
            "-bm" => map.strength = after.finite_number()?,
            "-clamp" => map.is_once = after.next() == Some("on"),
            "-imfchan" => is_followed = matches!(after.next(), Some("l" | "m")),
            "-blendu" | "-blendv" | "-cc" | "-boost" | "-texres" | "-type" | "-colorspace" => {
                after.next();
            }
            _ => break,
        }
        if !is_followed {
            map.left_out.push(format!("`{option}`"));
        }
        line = after;
    }
    map.names = line.names().map(String::from);
    Ok(Some(map).filter(|map| !map.names[0].is_empty() && !map.names[0].starts_with("# ")))
}

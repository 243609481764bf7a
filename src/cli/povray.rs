//! POV-Ray's switches and `Name=value` options. A switch is short for one or two options, and an option is
//! one of our flags.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::words::Words;
use super::{Failure, Outcome, ini, report};

/// `.ini` files may name each other this deep.
const MOST_NESTED: usize = 10;

/// Each switch's letters, the option that its sign sets, and the option that its value sets.
const SWITCHES: &[(&str, &str, &str)] = &[
    ("a", "antialias", "antialias_threshold"),
    ("am", "", "sampling_method"),
    ("c", "continue_trace", ""),
    ("ec", "", "end_column"),
    ("ef", "", "subset_end_frame"),
    ("er", "", "end_row"),
    ("f", "output_to_file", "output_file_type"),
    ("h", "", "height"),
    ("hi", "", "include_header"),
    ("i", "", "input_file_name"),
    ("j", "jitter", "jitter_amount"),
    ("k", "", "clock"),
    ("kc", "cyclic_animation", ""),
    ("kf", "", "final_clock"),
    ("kff", "", "final_frame"),
    ("kfi", "", "initial_frame"),
    ("ki", "", "initial_clock"),
    ("l", "", "library_path"),
    ("mv", "", "version"),
    ("o", "", "output_file_name"),
    ("q", "", "quality"),
    ("r", "", "antialias_depth"),
    ("sc", "", "start_column"),
    ("sf", "", "subset_start_frame"),
    ("sr", "", "start_row"),
    ("ua", "output_alpha", ""),
    ("w", "", "width"),
    ("wl", "", "warning_level"),
    ("wt", "", "work_threads"),
];

/// Switches about windows, logs, memory and the order of work.
const IDLE_SWITCHES: [&str; 36] = [
    "ac", "ag", "b", "bm", "bs", "cc", "d", "ep", "ga", "gd", "gf", "gi", "gp", "gr", "gs", "gw", "hr", "mb",
    "mi", "p", "rf", "rfi", "rfo", "rp", "rs", "rvp", "sp", "ss", "su", "th", "ud", "ul", "ur", "uv", "v",
    "x",
];

/// The options that are one of our flags with the same value.
const SAME: &[(&str, &str)] = &[
    ("antialias_depth", "aa-depth"),
    ("antialias_threshold", "aa-threshold"),
    ("clock", "clock"),
    ("cyclic_animation", "cyclic"),
    ("declare", "declare"),
    ("include_header", "include-header"),
    ("library_path", "library"),
    ("output_alpha", "alpha"),
    ("quality", "quality"),
    ("version", "language"),
    ("work_threads", "threads"),
];

/// Options that mean nothing here contain one of these.
const IDLE_OPTIONS: [&str; 29] = [
    "_buffer",
    "_console",
    "_file",
    "_return",
    "antialias_confidence",
    "antialias_gamma",
    "bounding",
    "bsp_",
    "buffer_",
    "compression",
    "create_",
    "display",
    "dither",
    "draw_vistas",
    "high_reproducibility",
    "histogram",
    "palette",
    "pause_when_done",
    "preview_",
    "radiosity",
    "remove_bounds",
    "render_block",
    "render_pattern",
    "split_unions",
    "stochastic_seed",
    "test_abort",
    "verbose",
    "video_mode",
    "warning_level",
];

/// Options that hold numbers, and become a flag only together with others.
const GATHERED: [&str; 12] = [
    "width",
    "height",
    "start_column",
    "start_row",
    "end_column",
    "end_row",
    "initial_frame",
    "final_frame",
    "subset_start_frame",
    "subset_end_frame",
    "initial_clock",
    "final_clock",
];

/// The options that make sense only together.
#[derive(Default)]
pub struct Povray {
    /// The call is in POV-Ray's style, so it gets POV-Ray's defaults.
    is_used: bool,
    numbers: BTreeMap<String, f64>,
    continues: bool,
    format: Option<&'static str>,
    output: Option<String>,
    writes_nothing: bool,
    depth: usize,
}

impl Povray {
    pub fn new(is_named_povray: bool) -> Povray {
        Povray { is_used: is_named_povray, ..Povray::default() }
    }

    pub fn takes(&self, word: &str) -> bool {
        let is_option = word
            .split_once('=')
            .is_some_and(|(name, _)| name.chars().all(|letter| letter.is_alphanumeric() || letter == '_'));
        word.starts_with(['+', '-']) || is_option && !Path::new(word).is_file() || ini_file(word).is_some()
    }

    pub fn word(&mut self, word: &str, words: &mut Words) -> Outcome {
        // `-Ldir` is our own flag too.
        self.is_used |= !word.starts_with("-L");
        self.any_word(word, words).map_err(Failure::Call)
    }

    fn any_word(&mut self, word: &str, words: &mut Words) -> Result<(), String> {
        if word.starts_with(['+', '-']) {
            return self.switch(word, words);
        }
        match (word.split_once('='), ini_file(word)) {
            (_, Some((path, section))) => self.ini(&path, section, words),
            (Some((name, value)), _) => self.option(&name.trim().to_lowercase(), value, words),
            (None, None) if word.to_lowercase().ends_with(".pov") => {
                self.option("input_file_name", word, words)
            }
            (None, None) => Err(format!("`{word}` is not a switch, an option or an .ini file")),
        }
    }

    fn ini(&mut self, path: &Path, section: Option<&str>, words: &mut Words) -> Result<(), String> {
        if self.depth == MOST_NESTED {
            return Err(format!(".ini files name each other more than {MOST_NESTED} deep"));
        }
        let text = ini::text(path).map_err(|(Failure::Call(message) | Failure::Work(message))| message)?;
        words.files.push(path.into());
        let scene_before = words.scene.clone();
        self.depth += 1;
        for (line, word) in
            ini::words(&text, section).map_err(|fault| format!("{}: {fault}", path.display()))?
        {
            self.any_word(&word, words).map_err(|fault| format!("{}:{line}: {fault}", path.display()))?;
        }
        self.depth -= 1;
        // A scene that is not in the working folder is looked for beside the file that names it.
        if let Some(scene) = words.scene.as_mut().filter(|scene| Some(&**scene) != scene_before.as_ref()) {
            let beside = path.parent().and_then(|folder| super::disk::find(folder, &scene.to_string_lossy()));
            *scene =
                beside.filter(|_| !Path::new(scene).exists()).map_or(scene.clone(), PathBuf::into_os_string);
        }
        Ok(())
    }

    fn switch(&mut self, word: &str, words: &mut Words) -> Result<(), String> {
        let (sign, rest) = word.split_at(1);
        let lower = rest.to_ascii_lowercase();
        let idle = IDLE_SWITCHES.iter().map(|letters| (*letters, "", ""));
        let known = SWITCHES.iter().copied().chain(idle).filter(|(letters, ..)| lower.starts_with(letters));
        let unknown = || format!("`{word}` is not a switch that POV-Ray or Chalklight has");
        let (letters, by_sign, by_value) =
            known.max_by_key(|(letters, ..)| letters.len()).ok_or_else(unknown)?;
        let value = &rest[letters.len()..];
        let takes_text = by_value.ends_with("_name")
            || matches!(letters, "l" | "f" | "hi" | "rf" | "th" | "d")
            || letters.starts_with('g');
        if !takes_text && !value.is_empty() && value.parse::<f64>().is_err() {
            return Err(unknown());
        }
        if !by_sign.is_empty() {
            self.option(by_sign, if sign == "+" { "on" } else { "off" }, words)?;
        }
        match (by_value, value) {
            ("", _) => Ok(()),
            (_, "") if by_sign.is_empty() => {
                Err(format!("`{word}` needs its value straight after it, with no space"))
            }
            (_, "") => Ok(()),
            _ => self.option(by_value, value, words),
        }
    }

    fn option(&mut self, name: &str, value: &str, words: &mut Words) -> Result<(), String> {
        let value = value.trim().trim_matches(['"', '\'']);
        let is_on = !matches!(value.to_lowercase().as_str(), "off" | "false" | "no" | "0");
        let number = || value.parse::<f64>().map_err(|_| format!("`{name}` takes a number, not `{value}`"));
        match name {
            "input_file_name" => words.scene = Some(value.replace('\\', "/").into()),
            "output_file_name" => self.output = Some(value.replace('\\', "/")),
            "output_to_file" => self.writes_nothing = !is_on,
            "output_file_type" => return self.file_type(value, words),
            "bits_per_color" => words.set("bits", if number()? > 8.0 { "16" } else { "8" }),
            "continue_trace" => self.continues = is_on,
            _ if GATHERED.contains(&name) => drop(self.numbers.insert(name.into(), number()?)),
            "antialias" => words.set("aa", if is_on { "adaptive" } else { "off" }),
            "sampling_method" => {
                let pattern = match number()? {
                    2.0 => "corners",
                    3.0 => "sobol",
                    _ => "jittered",
                };
                words.set("aa-pattern", pattern)
            }
            "jitter" => words.set("aa-jitter", if is_on { "1" } else { "0" }),
            "jitter_amount" => words.set("aa-jitter", number()?.clamp(0.0, 1.0).to_string()),
            "file_gamma" if value.eq_ignore_ascii_case("srgb") => {}
            "file_gamma" => words.set("file-gamma", value),
            _ if name.ends_with("_command") => {
                report::say(&format!("warning: `{name}` is not run: Chalklight runs no other programs"))
            }
            _ if let Some((_, flag)) = SAME.iter().find(|(option, _)| *option == name) => {
                words.set(flag, value)
            }
            _ if IDLE_OPTIONS.iter().any(|idle| name.contains(idle)) => {}
            _ => return Err(format!("the option `{name}` is not supported")),
        }
        Ok(())
    }

    /// A letter, and perhaps the bits in a channel.
    fn file_type(&mut self, value: &str, words: &mut Words) -> Result<(), String> {
        let letter = value.trim_end_matches(|digit: char| digit.is_ascii_digit());
        self.format = Some(match letter.to_lowercase().as_str() {
            "n" | "s" => "png",
            "t" | "c" => "tga",
            "p" => "ppm",
            "b" => "bmp",
            "j" => "jpg",
            "h" => "hdr",
            _ => return Err(format!("the file type `{value}` is not supported; N, T, C, P, B, J and H are")),
        });
        if letter.len() < value.len() {
            self.option("bits_per_color", &value[letter.len()..], words)
        } else {
            Ok(())
        }
    }

    fn gathered(&self, defaults: &mut Words) {
        // The options with their defaults, if any of them was given.
        fn given<const N: usize>(
            numbers: &BTreeMap<String, f64>,
            options: [(&str, f64); N],
        ) -> Option<[f64; N]> {
            let is_given = options.iter().any(|(name, _)| numbers.contains_key(*name));
            is_given.then(|| options.map(|(name, default)| numbers.get(name).copied().unwrap_or(default)))
        }
        if let Some([width, height]) = given(&self.numbers, [("width", 800.0), ("height", 600.0)]) {
            defaults.set("size", format!("{}x{}", width.trunc(), height.trunc()));
        }
        if let Some(edges) = given(
            &self.numbers,
            [("start_column", 0.0), ("start_row", 0.0), ("end_column", 1.0), ("end_row", 1.0)],
        ) {
            defaults.set("region", edges.map(|edge| edge.to_string()).join(","));
        }
        if let Some([first, last]) = given(&self.numbers, [("initial_clock", 0.0), ("final_clock", 1.0)]) {
            defaults.set("clocks", format!("{first}..{last}"));
        }
        let frames = given(&self.numbers, [("initial_frame", 1.0), ("final_frame", -1.0)]);
        let Some([first, last]) = frames.filter(|[first, last]| last > first) else { return };
        defaults.set("frames", format!("{first}..{last}"));
        if let Some(subset) =
            given(&self.numbers, [("subset_start_frame", first), ("subset_end_frame", last)])
        {
            let frame = |end: f64| {
                if end > 0.0 && end < 1.0 { first + end * (last - first + 1.0) } else { end }.trunc()
            };
            defaults.set("frame", format!("{}..{}", frame(subset[0]), frame(subset[1])));
        }
    }

    /// Gives POV-Ray's defaults and the options that had to wait for each other.
    pub fn finish(self, defaults: &mut Words, scenes: &mut [OsString]) -> Outcome {
        if !self.is_used {
            return Ok(());
        }
        defaults.set("aa", "off");
        self.gathered(defaults);
        if self.continues {
            defaults.switch_on("continue");
        }
        if let Some(format) = self.format {
            defaults.set("format", format);
        }
        if self.writes_nothing {
            defaults.switch_on("no-output");
        }
        if let Some(output) = self.output {
            let is_whole = output == "-" || output.ends_with('/') || Path::new(&output).extension().is_some();
            defaults.set(
                "output",
                if is_whole { output } else { format!("{output}.{}", self.format.unwrap_or("png")) },
            );
        }
        for scene in scenes
            .iter_mut()
            .filter(|scene| !Path::new(scene).is_file() && Path::new(scene).extension().is_none())
        {
            scene.push(".pov");
        }
        Ok(())
    }
}

/// `name.ini`, `name.ini[section]`, or either without its extension if there is such a file.
fn ini_file(word: &str) -> Option<(PathBuf, Option<&str>)> {
    let (name, section) = word
        .strip_suffix(']')
        .and_then(|word| word.rsplit_once('['))
        .map_or((word, None), |(name, section)| (name, Some(section)));
    let path = PathBuf::from(name.trim().trim_matches('"'));
    match path.extension() {
        Some(extension) => (extension.eq_ignore_ascii_case("ini") && (!name.contains('=') || path.is_file()))
            .then_some((path, section)),
        None => {
            Some((path.with_extension("ini"), section)).filter(|(ini, _)| ini.is_file() && !path.is_file())
        }
    }
}

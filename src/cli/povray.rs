//! POV-Ray's switches and `Name=value` options. A switch is short for one or two options, and an option is
//! one of our flags.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::words::Words;
use super::{Failure, Outcome, ini, report};

/// `.ini` files may name each other this deep.
const MOST_NESTED: usize = 10;

/// Each switch's letters, the option that its sign sets, and the option that its value sets.
const SWITCHES: [(&str, &str, &str); 17] = [
    ("a", "antialias", "antialias_threshold"),
    ("am", "", "sampling_method"),
    ("f", "output_to_file", "output_file_type"),
    ("h", "", "height"),
    ("hi", "", "include_header"),
    ("i", "", "input_file_name"),
    ("j", "jitter", "jitter_amount"),
    ("k", "", "clock"),
    ("l", "", "library_path"),
    ("mv", "", "version"),
    ("o", "", "output_file_name"),
    ("q", "", "quality"),
    ("r", "", "antialias_depth"),
    ("ua", "output_alpha", ""),
    ("w", "", "width"),
    ("wl", "", "warning_level"),
    ("wt", "", "work_threads"),
];

/// Switches about windows, logs, memory and the order of work.
const IDLE_SWITCHES: [&str; 34] = [
    "ag", "b", "bm", "bs", "cc", "d", "ep", "ga", "gd", "gf", "gi", "gp", "gr", "gs", "gw", "hr", "mb", "mi",
    "p", "rf", "rfi", "rfo", "rp", "rs", "rvp", "sp", "su", "th", "ud", "ul", "ur", "uv", "v", "x",
];

/// The options that are one of our flags with the same value.
const SAME: &[(&str, &str)] = &[
    ("antialias_depth", "aa-depth"),
    ("antialias_threshold", "aa-threshold"),
    ("clock", "clock"),
    ("declare", "declare"),
    ("include_header", "include-header"),
    ("library_path", "library"),
    ("output_alpha", "alpha"),
    ("quality", "quality"),
    ("version", "language"),
    ("work_threads", "threads"),
];

/// Options that mean nothing here contain one of these.
const IDLE_OPTIONS: [&str; 27] = [
    "_buffer",
    "_console",
    "_file",
    "_return",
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
    "test_abort",
    "verbose",
    "video_mode",
    "warning_level",
];

/// The options that make sense only together.
#[derive(Default)]
pub struct Povray {
    /// The call is in POV-Ray's style, so it gets POV-Ray's defaults.
    is_used: bool,
    size: [Option<u32>; 2],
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
        let known = SWITCHES.into_iter().chain(idle).filter(|(letters, ..)| lower.starts_with(letters));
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
            "width" => self.size[0] = Some(number()? as u32),
            "height" => self.size[1] = Some(number()? as u32),
            "antialias" => words.set("aa", if is_on { "adaptive" } else { "off" }),
            "sampling_method" => {
                words.set("aa-pattern", if number()? == 2.0 { "corners" } else { "jittered" })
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

    /// Gives POV-Ray's defaults and the options that had to wait for each other.
    pub fn finish(self, defaults: &mut Words, scenes: &mut [OsString]) -> Outcome {
        if !self.is_used {
            return Ok(());
        }
        defaults.set("aa", "off");
        if self.size != [None; 2] {
            defaults.set("size", format!("{}x{}", self.size[0].unwrap_or(800), self.size[1].unwrap_or(600)));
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

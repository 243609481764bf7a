//! Rewrites a call in rayn's or POV-Ray's style as our own flags. Our own and rayn's words match exactly and
//! first; what is left is POV-Ray's.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::povray::Povray;
use super::{Failure, Outcome, call, ini};

const RAYN: [&str; 4] = ["-scene", "-output", "-size", "-background"];

/// The call so far. Of two flags with the same name, the later wins.
#[derive(Default)]
pub struct Words {
    flags: Vec<OsString>,
    pub scene: Option<OsString>,
    /// The `.ini` and response files that were read.
    pub files: Vec<PathBuf>,
}

impl Words {
    pub fn set(&mut self, name: &str, value: impl Into<OsString>) {
        let mut flag = OsString::from(format!("--{name}="));
        flag.push(value.into());
        self.flags.push(flag);
    }

    pub fn switch_on(&mut self, name: &str) {
        self.flags.push(format!("--{name}").into());
    }

    fn rayn(&mut self, option: &str, value: OsString) -> Outcome {
        match option {
            "-scene" => self.scene = Some(value),
            "-background" => {
                let levels: Option<Vec<u8>> =
                    value.to_string_lossy().split(',').map(|level| level.trim().parse().ok()).collect();
                let levels = levels.filter(|levels| levels.len() == 3);
                let levels = levels.ok_or_else(|| {
                    Failure::Call(
                        "`-background` takes three whole numbers from 0 to 255, such as 0,0,128".into(),
                    )
                })?;
                self.set(
                    "background",
                    levels
                        .iter()
                        .map(|level| (f64::from(*level) / 255.0).to_string())
                        .collect::<Vec<_>>()
                        .join(","),
                );
            }
            _ => self.set(&option[1..], value),
        }
        Ok(())
    }

    /// A response file holds one of rayn's options on each line.
    fn response(&mut self, path: &Path) -> Outcome {
        self.files.push(path.into());
        for (number, line) in
            ini::text(path)?.lines().map(str::trim).enumerate().filter(|(_, line)| !line.is_empty())
        {
            let (option, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            if !RAYN.contains(&option) || value.is_empty() {
                let place = format!("{}:{}", path.display(), number + 1);
                return Err(Failure::Call(format!(
                    "{place}: expected one of {} and its value, not `{line}`",
                    RAYN.join(", ")
                )));
            }
            self.rayn(option, value.trim().trim_matches('"').into())?;
        }
        Ok(())
    }
}

/// With the files of options that it read.
pub fn own_style(arguments: impl Iterator<Item = OsString>) -> Outcome<(Vec<OsString>, Vec<PathBuf>)> {
    let (mut arguments, flags) = (arguments.peekable(), call::flags());
    let program = arguments.next().unwrap_or_default();
    let mut povray = Povray::new(Path::new(&program).file_stem().is_some_and(|name| name == "povray"));
    let (mut responses, mut words, mut scenes) = (Words::default(), Words::default(), vec![]);
    while let Some(word) = arguments.next() {
        let text = word.to_string_lossy().into_owned();
        let own = flags.get_arguments().find(|flag| {
            flag.get_long().is_some_and(|long| text.strip_prefix("--") == Some(long))
                || flag.get_short().is_some_and(|short| text == format!("-{short}"))
        });
        let mut value =
            || arguments.next().ok_or_else(|| Failure::Call(format!("`{text}` needs a value after it")));
        match own.filter(|flag| flag.get_action().takes_values()) {
            Some(flag) if flag.is_require_equals_set() => {
                let state = arguments.next_if(|next| next == "on" || next == "off");
                words.set(flag.get_id().as_str(), state.unwrap_or("on".into()));
            }
            Some(flag) => words.set(flag.get_id().as_str(), value()?),
            None if text == "--" => scenes.extend(arguments.by_ref()),
            None if text.starts_with("--") || text == "-h" => words.flags.push(word),
            None if RAYN.contains(&text.as_str()) => words.rayn(&text, value()?)?,
            None if text.starts_with('@') => responses.response(Path::new(&text[1..]))?,
            None if povray.takes(&text) => povray.word(&text, &mut words)?,
            None => scenes.push(word),
        }
    }
    let mut defaults = Words::default();
    scenes.extend(
        words.scene.take().filter(|_| scenes.is_empty()).or(responses.scene.filter(|_| scenes.is_empty())),
    );
    povray.finish(&mut defaults, &mut scenes)?;
    let end_of_flags = (!scenes.is_empty()).then(|| "--".into());
    let call =
        [vec![program], defaults.flags, responses.flags, words.flags, Vec::from_iter(end_of_flags), scenes];
    Ok((call.concat(), [responses.files, words.files].concat()))
}

//! The command's own flags. Those for settings are made from the settings' table.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::disk::Access;
use super::output::{Format, Output};
use super::{Failure, Outcome};
use crate::scene::Settings;
use crate::scene::settings::{Control, Description};
use crate::source::Limits;

const EXAMPLES: &str = "\
Examples:
  chalklight scene.pov
  chalklight scene.pov -o big.png --size 1600x1200 --aa 16
  chalklight scene.pov --explain 400,300
  chalklight +Iscene.pov +W640 +H480 +A0.3      POV-Ray's switches and .ini files work too";

/// What the command was asked to do.
pub struct Call {
    pub scene: PathBuf,
    pub output: Output,
    pub settings: Settings,
    pub limits: Limits,
    pub access: Access,
    /// 0 for one to each core.
    pub threads: usize,
    pub stats: Option<PathBuf>,
    pub explain: Option<[u32; 2]>,
}

pub fn flags() -> Command {
    let flag = |name: &'static str, value: &'static str, help: &'static str| {
        Arg::new(name).long(name).value_name(value).help(help)
    };
    let path = |name, value, help| {
        flag(name, value, help).value_parser(value_parser!(PathBuf)).allow_hyphen_values(true)
    };
    let switch = |name: &'static str, help: &'static str| {
        Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
    };
    Command::new("chalklight")
        .about("A ray tracer for teaching. It reads POV-Ray, NFF and rayn scenes.")
        .after_help(EXAMPLES)
        .version(env!("CARGO_PKG_VERSION"))
        .args_override_self(true)
        .arg_required_else_help(true)
        .arg(Arg::new("SCENE").required(true).value_parser(value_parser!(PathBuf)).help("The scene's file"))
        .arg(
            path(
                "output",
                "FILE",
                "The picture to write, or - for standard output. Without it, the scene's name with .png",
            )
            .short('o'),
        )
        .arg(
            flag("format", "KIND", "The picture's format. Without it, the one that its name ends in")
                .value_parser(PossibleValuesParser::new(Format::NAMES)),
        )
        .arg(
            flag("bits", "8|16", "Bits in each channel of a PNG or PPM")
                .value_parser(["8", "16"])
                .hide_possible_values(true),
        )
        .arg(switch("no-output", "Traces the picture and writes nothing"))
        .arg(
            flag("threads", "N", "Threads to trace with. Without it, one for each core")
                .value_parser(value_parser!(u16).range(1..=1024)),
        )
        .arg(
            path("library", "DIR", "Also looks here for included files. It can be repeated")
                .short('L')
                .action(ArgAction::Append),
        )
        .arg(switch("built-in-library", "Uses our own include files even where POV-Ray's are installed"))
        .arg(switch("allow-read", "Lets the scene read files outside its folder and the libraries"))
        .arg(switch("allow-write", "Lets `#fopen` write files under the scene's folder"))
        .arg(
            flag("limit", "NAME=N", "Changes a limit on the size of input. It can be repeated")
                .action(ArgAction::Append),
        )
        .arg(path("stats", "FILE", "Writes the times and the counts of rays as JSON"))
        .arg(
            flag(
                "explain",
                "X,Y",
                "Prints why this pixel has its colour, as JSON. A picture is written only with -o",
            )
            .value_parser(pixel),
        )
        .args(Settings::default().describe().iter().map(setting_flag))
}

fn setting_flag(setting: &Description) -> Arg {
    let is_plain = setting.optional || setting.control == Control::Switch || setting.value.is_empty();
    let help =
        if is_plain { setting.help.into() } else { format!("{} [default: {}]", setting.help, setting.value) };
    let flag = Arg::new(setting.name)
        .long(setting.name)
        .help_heading(setting.group)
        .help(help)
        .action(ArgAction::Append);
    match &setting.control {
        Control::Switch => {
            flag.value_name("on|off").num_args(0..=1).require_equals(true).default_missing_value("on")
        }
        Control::Number { .. } => flag.value_name("N").allow_hyphen_values(true),
        Control::Text { form } => flag.value_name(*form).allow_hyphen_values(true),
        Control::Choice { options } => {
            flag.value_name(options.iter().map(|[word, _]| *word).collect::<Vec<_>>().join("|"))
        }
    }
}

fn pixel(text: &str) -> Result<[u32; 2], &'static str> {
    let numbers =
        text.split_once(',').and_then(|(x, y)| Some([x.trim().parse().ok()?, y.trim().parse().ok()?]));
    numbers.ok_or("expected a column and a row, counted from 0 at the top left, such as 400,300")
}

impl Call {
    /// Help, the version and faults that clap finds end the process.
    pub fn parse(words: Vec<OsString>) -> Outcome<Call> {
        let found = flags().get_matches_from(words);
        let mut settings = Settings::default();
        for name in settings.describe().iter().map(|setting| setting.name) {
            texts(&found, name).try_for_each(|value| settings.set(name, value)).map_err(Failure::Call)?;
        }
        let path = |name: &str| found.get_one::<PathBuf>(name).cloned();
        let (scene, explain) = (path("SCENE").unwrap_or_default(), found.get_one("explain").copied());
        let format = texts(&found, "format").next().and_then(Format::named);
        let output = match path("output") {
            _ if found.get_flag("no-output") => Output::nowhere(),
            None if explain.is_some() => Output::nowhere(),
            place => Output::choose(place, &scene, format, texts(&found, "bits").any(|bits| bits == "16"))?,
        };
        let access = Access {
            libraries: found.get_many::<PathBuf>("library").into_iter().flatten().cloned().collect(),
            uses_installed: !found.get_flag("built-in-library"),
            reads_anywhere: found.get_flag("allow-read"),
            writes: found.get_flag("allow-write"),
        };
        let threads = found.get_one::<u16>("threads").map_or(0, |threads| usize::from(*threads));
        Ok(Call {
            scene,
            output,
            settings,
            limits: limits(&found)?,
            access,
            threads,
            stats: path("stats"),
            explain,
        })
    }
}

fn texts<'a>(found: &'a ArgMatches, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    found.get_many::<String>(name).into_iter().flatten().map(String::as_str)
}

fn limits(found: &ArgMatches) -> Outcome<Limits> {
    let mut limits = Limits::default();
    for change in texts(found, "limit") {
        let (name, most) = change.split_once('=').unwrap_or((change, ""));
        let mut all = limits.all_mut();
        let names: Vec<_> = all.iter().map(|limit| limit.name).collect();
        let limit = all.iter_mut().find(|limit| limit.name == name);
        let limit = limit.ok_or_else(|| {
            Failure::Call(format!("there is no limit `{name}`; there are {}", names.join(", ")))
        })?;
        limit.most = most
            .parse()
            .map_err(|_| Failure::Call(format!("`--limit` takes a whole number, as in `{name}=1000`")))?;
    }
    Ok(limits)
}

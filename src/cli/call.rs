//! The command's own flags. Those for settings are made from the settings' table.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::disk::{Access, Disk, Installed};
use super::encoding::Format;
use super::inputs::Inputs;
use super::output::Output;
use super::saved::Saved;
use super::{Failure, Outcome};
use crate::scene::Settings;
use crate::scene::settings::{Control, Description};
use crate::source::Limits;

const EXAMPLES: &str = "\
Examples:
  chalklight scene.pov
  chalklight scene.pov -o big.png --size 1600x1200 --aa 16
  chalklight scene.pov --explain 400,300
  chalklight diagnose scene.pov mine.ppm        Says what is wrong with your own ray tracer
  chalklight scene.pov --frames 50 -o loop.gif
  chalklight scene.pov --model mine.brdf
  chalklight exercise phong.brdf -o for-students.brdf
  chalklight mark phong.brdf hand-ins > marks.csv
  chalklight plan scene.pov --jobs 8 --dir parts | parallel && chalklight merge parts -o scene.png
  chalklight +Iscene.pov +W640 +H480 +A0.3      POV-Ray's switches and .ini files work too";

/// What the command was asked to do.
pub struct Call {
    pub scene: PathBuf,
    /// What that file holds, if the page saved it.
    pub saved: Option<Saved>,
    /// The `.ini` and response files that the call was read from.
    pub option_files: Vec<PathBuf>,
    pub output: Output,
    pub settings: Settings,
    pub limits: Limits,
    pub access: Access,
    /// 0 for one to each core.
    pub threads: usize,
    pub stats: Option<PathBuf>,
    pub explain: Option<[u32; 2]>,
    /// Work that an earlier build of the program saved is used too.
    pub continues: bool,
    pub between_saves: Duration,
    pub share: Share,
}

/// This process's share of the work.
pub enum Share {
    All,
    Plan {
        jobs: usize,
        folder: PathBuf,
    },
    /// With the job's number, from 1, and the number of jobs.
    Job {
        which: [usize; 2],
        folder: PathBuf,
    },
}

fn flag(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help)
}

fn path(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    flag(name, value, help).value_parser(value_parser!(PathBuf)).allow_hyphen_values(true)
}

fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

fn output_flags() -> [Arg; 3] {
    let format = "The picture's format. Without it, the one that its name ends in";
    [
        path(
            "output",
            "FILE",
            "The picture, or - for standard output. Without it, the scene's name with .png",
        )
        .short('o'),
        flag("format", "KIND", format).value_parser(PossibleValuesParser::new(Format::NAMES)),
        flag("bits", "8|16", "Bits in each channel of a PNG or PPM")
            .value_parser(["8", "16"])
            .hide_possible_values(true),
    ]
}

/// `named_after` gives the picture its name if the call does not.
fn output(found: &ArgMatches, named_after: &Path) -> Outcome<Output> {
    let (format, has_16_bits) = (
        texts(found, "format").next().and_then(Format::named),
        texts(found, "bits").any(|bits| bits == "16"),
    );
    Output::choose(found.get_one::<PathBuf>("output").cloned(), named_after, format, has_16_bits)
}

fn limit_flag() -> Arg {
    flag("limit", "NAME=N", "Changes a limit on the size of input. It can be repeated")
        .action(ArgAction::Append)
}

/// The folder, the output and the limits of `chalklight merge`.
pub fn merge(words: &[OsString]) -> Outcome<(PathBuf, Output, Limits)> {
    let folder = Arg::new("DIR")
        .required(true)
        .value_parser(value_parser!(PathBuf))
        .help("The folder that `plan` was given");
    let command = Command::new("merge")
        .bin_name("chalklight merge")
        .about("Joins the results of a plan's jobs.")
        .arg(folder);
    let found = command
        .args(output_flags())
        .arg(limit_flag())
        .mut_arg("output", |flag| flag.required(true).help("The picture"))
        .get_matches_from(words);
    let folder = found.get_one::<PathBuf>("DIR").cloned().unwrap_or_default();
    Ok((folder.clone(), output(&found, &folder)?, limits(&found)?))
}

pub fn flags() -> Command {
    Command::new("chalklight")
        .about("A ray tracer for teaching. It reads POV-Ray, Mitsuba, Nori, NFF and rayn scenes, and OBJ, 3DS, STL and PLY models.")
        .after_help(EXAMPLES)
        .version(env!("CARGO_PKG_VERSION"))
        .args_override_self(true)
        .arg_required_else_help(true)
        .arg(
            Arg::new("SCENE")
                .required(true)
                .value_parser(value_parser!(PathBuf))
                .help("The scene's file: also a .brdf, or a zip, a picture or a link from the page"),
        )
        .args(output_flags())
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
        .arg(switch("built-in-library", "Takes nothing from an installed POV-Ray, not even what is not built in"))
        .arg(switch("allow-read", "Lets the scene read files outside its folder and the libraries"))
        .arg(switch(
            "allow-write",
            "Lets `#fopen` replace files, and write any kind, under the scene's folder",
        ))
        .arg(limit_flag())
        .arg(path("stats", "FILE", "Writes the times and the counts of rays as JSON"))
        .arg(
            flag(
                "explain",
                "X,Y",
                "Prints why this pixel has its colour, as JSON. A picture is written only with -o",
            )
            .value_parser(pixel),
        )
        .arg(switch(
            "continue",
            "Also goes on from work that an earlier build saved. Other saved work is always used",
        ))
        .arg(
            flag(
                "save-every",
                "SECONDS",
                "The least time between two saves of a render's progress [default: 1]",
            )
            .value_parser(value_parser!(u32)),
        )
        .next_help_heading("Render farms")
        .arg(
            flag("jobs", "N", "For `chalklight plan`: the number of commands to print")
                .value_parser(value_parser!(u32).range(1..)),
        )
        .arg(path("dir", "DIR", "For `chalklight plan`: where the jobs put their results"))
        .arg(
            flag("job", "K/N", "Runs one job. `chalklight plan` prints this flag")
                .value_parser(job)
                .requires("dir"),
        )
        .args(Settings::default().describe().iter().map(setting_flag))
}

fn setting_flag(setting: &Description) -> Arg {
    let is_plain = setting.optional || setting.control == Control::Switch || setting.value.is_empty();
    let help: String =
        if is_plain { setting.help.into() } else { format!("{} [default: {}]", setting.help, setting.value) };
    let flag = Arg::new(setting.name)
        .long(setting.name)
        .help_heading(setting.group)
        .help(&help)
        .action(ArgAction::Append);
    match &setting.control {
        Control::Switch => {
            flag.value_name("on|off").num_args(0..=1).require_equals(true).default_missing_value("on")
        }
        Control::Number { .. } => flag.value_name("N").allow_hyphen_values(true),
        Control::Text { form } => flag.value_name(*form).allow_hyphen_values(true),
        Control::Choice { options, extensions } => {
            let files = extensions.iter().map(|extension| format!("FILE{extension}"));
            let words: Vec<String> = options.iter().map(|[word, _]| word.to_string()).chain(files).collect();
            flag.value_name("KIND").help(format!("{help} [kinds: {}]", words.join(", ")))
        }
    }
}

fn pixel(text: &str) -> Result<[u32; 2], &'static str> {
    let numbers =
        text.split_once(',').and_then(|(x, y)| Some([x.trim().parse().ok()?, y.trim().parse().ok()?]));
    numbers.ok_or("expected a column and a row, counted from 0 at the top left, such as 400,300")
}

fn job(text: &str) -> Result<[usize; 2], &'static str> {
    let numbers =
        text.split_once('/').and_then(|(number, jobs)| Some([number.parse().ok()?, jobs.parse().ok()?]));
    numbers
        .filter(|[number, jobs]| (1..=*jobs).contains(number))
        .ok_or("expected a job's number and the number of jobs, such as 3/8")
}

impl Call {
    pub fn disk(&self) -> Disk {
        let inputs = Inputs::of(self.option_files.iter().chain([&self.scene]));
        let disk = Disk::new(&self.scene, &self.access, self.limits.file_size.most, inputs);
        disk.with_saved(self.saved.as_ref().map(Saved::memory_files))
    }

    /// The name of the file that is read first.
    pub fn main(&self) -> String {
        self.saved.as_ref().map_or_else(|| self.scene.to_string_lossy().into(), |saved| saved.main.clone())
    }

    /// A still is one frame with no number.
    pub fn frames(&self) -> Outcome<Vec<Option<u32>>> {
        let frames = self.settings.chosen_frames().map_or(vec![None], |frames| frames.map(Some).collect());
        if frames.is_empty() {
            Err(Failure::Call("the chosen frames are not among the animation's".into()))
        } else {
            Ok(frames)
        }
    }

    /// Help, the version and faults that clap finds end the process.
    pub fn parse(words: &[OsString], option_files: Vec<PathBuf>, plans: bool) -> Outcome<Call> {
        Call::from_matches(&flags().get_matches_from(words), option_files, plans)
    }

    pub fn from_matches(found: &ArgMatches, option_files: Vec<PathBuf>, plans: bool) -> Outcome<Call> {
        let path = |name: &str| found.get_one::<PathBuf>(name).cloned();
        let (scene, explain) = (path("SCENE").unwrap_or_default(), found.get_one("explain").copied());
        let saved = Saved::at(&scene, limits(found)?.file_size.most)?;
        let mut settings = saved.as_ref().map(Saved::settings).unwrap_or_default();
        for name in settings.describe().iter().map(|setting| setting.name) {
            texts(found, name).try_for_each(|value| settings.set(name, value)).map_err(Failure::Call)?;
        }
        let share = match (plans, found.get_one::<u32>("jobs"), found.get_one("job"), path("dir")) {
            (true, Some(jobs), None, Some(folder)) => Share::Plan { jobs: *jobs as usize, folder },
            (false, None, Some(which), Some(folder)) => Share::Job { which: *which, folder },
            (false, None, None, None) => Share::All,
            _ => {
                return Err(Failure::Call(
                    "a farm is planned with `chalklight plan SCENE --jobs N --dir DIR`".into(),
                ));
            }
        };
        let only_explains = explain.is_some() && path("output").is_none();
        let writes = matches!(share, Share::All) && !only_explains && !found.get_flag("no-output");
        let mut output = if writes { output(found, &scene)? } else { Output::default() };
        output.fit_to(&settings);
        let access = Access {
            libraries: found.get_many::<PathBuf>("library").into_iter().flatten().cloned().collect(),
            installed: match &saved {
                _ if found.get_flag("built-in-library") => Installed::Unused,
                Some(saved) if saved.has_povrays_library => Installed::BeforeBuiltIn,
                _ => Installed::AfterBuiltIn,
            },
            reads_anywhere: found.get_flag("allow-read"),
            writes: found.get_flag("allow-write"),
            model: texts(found, "model").last().map(PathBuf::from).filter(|path| path.is_file()),
        };
        let threads = found.get_one::<u16>("threads").map_or(0, |threads| usize::from(*threads));
        Ok(Call {
            scene,
            saved,
            option_files,
            output,
            settings,
            limits: limits(found)?,
            access,
            threads,
            stats: path("stats"),
            explain,
            continues: found.get_flag("continue"),
            between_saves: Duration::from_secs(
                found.get_one::<u32>("save-every").map_or(1, |seconds| (*seconds).into()),
            ),
            share,
        })
    }
}

fn texts<'a>(found: &'a ArgMatches, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    found.get_many::<String>(name).into_iter().flatten().map(String::as_str)
}

fn limits(found: &ArgMatches) -> Outcome<Limits> {
    let mut limits = Limits::default();
    for limit in limits.all_mut() {
        limit.hint = Some(format!("if that is intended, use `--limit {}=N`", limit.name));
    }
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

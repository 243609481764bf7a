//! The command: its three styles of options, the files that it may read, and what it writes.

mod call;
mod diagnose;
mod direct;
mod disk;
mod encoding;
mod farm;
mod frame;
mod ini;
mod inputs;
mod output;
mod part;
mod povray;
mod print;
mod report;
mod resume;
mod save;
mod stats;
mod words;
mod written;

use std::process::ExitCode;

use call::{Call, Share};

use crate::source::Diagnostic;

/// Why the command stops.
enum Failure {
    /// Its arguments are wrong.
    Call(String),
    /// The scene is wrong, or the picture cannot be written. This is the whole message.
    Work(String),
}

type Outcome<T = ()> = Result<T, Failure>;

impl From<Box<Diagnostic>> for Failure {
    fn from(error: Box<Diagnostic>) -> Failure {
        Failure::Work(report::shown(&error, &Default::default()))
    }
}

/// Runs the command with the process's own arguments.
pub fn command() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Work(message)) => {
            report::say(&message);
            ExitCode::from(1)
        }
        Err(Failure::Call(message)) => {
            report::say(&format!("error: {message}\n\nFor more information, try `--help`."));
            ExitCode::from(2)
        }
    }
}

fn run() -> Outcome {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    if arguments.get(1).is_some_and(|word| word == "merge") {
        let (folder, output, limits) = call::merge(&arguments[1..])?;
        return farm::merge(&folder, output, &limits);
    }
    if arguments.get(1).is_some_and(|word| word == "diagnose") {
        return diagnose::run(&arguments[1..]);
    }
    let plans = arguments.extract_if(1..arguments.len().min(2), |word| word == "plan").count() == 1;
    let (words, option_files) = words::own_style(arguments.into_iter())?;
    let call = Call::parse(&words, option_files, plans)?;
    pool(&call)?.install(|| match &call.share {
        Share::All => direct::render(&call),
        Share::Plan { jobs, folder } => farm::plan(&call, &words, *jobs, folder),
        Share::Job { which, folder } => farm::work(&call, *which, folder),
    })
}

fn pool(call: &Call) -> Outcome<rayon::ThreadPool> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(call.threads).stack_size(64 << 20).build();
    pool.map_err(|error| Failure::Work(format!("error: cannot start the threads: {error}")))
}

//! The command: its three styles of options, the files that it may read, and what it writes.

mod call;
mod diagnose;
mod direct;
mod disk;
mod encoding;
mod exercise;
mod farm;
mod frame;
mod hand_in;
mod ini;
mod inputs;
mod mark;
mod output;
mod part;
mod povray;
mod print;
mod report;
mod resume;
mod save;
mod saved;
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

/// 0 threads are one for each core.
fn pool(threads: usize) -> Outcome<rayon::ThreadPool> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(64 << 20).build();
    pool.map_err(|error| Failure::Work(format!("error: cannot start the threads: {error}")))
}

fn run() -> Outcome {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    match arguments.get(1).and_then(|word| word.to_str()) {
        Some("merge") => {
            let (folder, output, limits) = call::merge(&arguments[1..])?;
            return farm::merge(&folder, output, &limits);
        }
        Some("mark") => return pool(0)?.install(|| mark::run(&arguments[1..])),
        Some("exercise") => return pool(0)?.install(|| exercise::run(&arguments[1..])),
        Some("diagnose") => return diagnose::run(&arguments[1..]),
        _ => {}
    }
    let plans = arguments.extract_if(1..arguments.len().min(2), |word| word == "plan").count() == 1;
    let (words, option_files) = words::own_style(arguments.into_iter())?;
    let call = Call::parse(&words, option_files, plans)?;
    pool(call.threads)?.install(|| match &call.share {
        Share::All => direct::render(&call),
        Share::Plan { jobs, folder } => farm::plan(&call, &words, *jobs, folder),
        Share::Job { which, folder } => farm::work(&call, *which, folder),
    })
}

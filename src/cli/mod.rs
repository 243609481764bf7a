//! The command: its three styles of options, the files that it may read, and what it writes.

mod call;
mod disk;
mod ini;
mod output;
mod povray;
mod report;
mod still;
mod words;

use std::process::ExitCode;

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
    let call = call::Call::parse(words::own_style(std::env::args_os())?)?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(call.threads).stack_size(64 << 20).build();
    let pool = pool.map_err(|error| Failure::Work(format!("error: cannot start the threads: {error}")))?;
    pool.install(|| still::run(&call))
}

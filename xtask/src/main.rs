//! Builds, serves and tests Chalklight: `cargo xtask --help`.

mod bench;
mod browsers;
mod check;
mod site;
mod wasm;

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

use site::Build;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Write the static site to dist/.
    Build(Build),
    /// Build the site and serve it on this computer.
    Serve {
        #[command(flatten)]
        build: Build,
        /// If this port is taken, a free one is used.
        #[arg(long, default_value_t = 8080)]
        port: u16,
    },
    /// Run every lint and test, or only the named parts.
    Test { parts: Vec<check::Part> },
    /// Measure speed.
    Bench(bench::Options),
    /// What cargo runs a wasm test with.
    #[command(hide = true)]
    RunWasmTest {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
}

fn main() -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the project"));
    match Task::parse() {
        Task::Build(build) => build.run(&sh),
        Task::Serve { build, port } => {
            build.run(&sh)?;
            let port = port.to_string();
            Ok(cmd!(sh, "node xtask/site/serve.js dist {port}").quiet().run()?)
        }
        Task::Test { parts } => check::run(&sh, &parts),
        Task::Bench(options) => bench::run(&sh, &options),
        Task::RunWasmTest { arguments } => wasm_bindgen_cli::wasm_bindgen_test_runner::run_cli_with_args(
            ["wasm-bindgen-test-runner".into()].into_iter().chain(arguments),
        ),
    }
}

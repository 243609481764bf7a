//! Builds what `xtask/bench/main.js` times, and runs that.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::browsers;
use crate::site::{Build, install_packages};

#[derive(clap::Args)]
pub struct Options {
    /// Each figure is the best of this many runs.
    #[arg(long, default_value_t = 2)]
    runs: u32,
    /// Print only these tables.
    #[arg(value_parser = ["scenes", "response", "brdf", "scale", "peers"])]
    tables: Vec<String>,
}

pub fn run(sh: &Shell, Options { runs, tables }: &Options) -> Result<()> {
    install_packages(sh)?;
    let ([chromium], runs) = (browsers::find(sh, ["CHROMIUM"])?, runs.to_string());
    cmd!(sh, "cargo build --release").run()?;
    Build::default().run(sh)?;
    Ok(cmd!(sh, "node xtask/bench/main.js {runs} {tables...}").env("CHROMIUM", chromium).run()?)
}

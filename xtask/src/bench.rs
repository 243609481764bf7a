//! Measures speed.

use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

#[derive(clap::Args)]
pub struct Options {
    /// The scenes to time.
    #[arg(default_value = "www/examples/welcome.pov")]
    scenes: Vec<PathBuf>,
}

pub fn run(sh: &Shell, options: &Options) -> Result<()> {
    cmd!(sh, "cargo build --release").run()?;
    for scene in &options.scenes {
        cmd!(sh, "target/release/chalklight {scene} -o target/bench.png --stats target/bench.json").run()?;
        println!("{}", sh.read_file("target/bench.json")?);
    }
    Ok(())
}

//! The programs that the browser tests drive.

use anyhow::{Result, anyhow};
use xshell::{Shell, cmd};

/// The path of each, which is installed or fetched if need be. They go by the variables that can name them.
pub fn find<const N: usize>(sh: &Shell, programs: [&str; N]) -> Result<[String; N]> {
    let paths = cmd!(sh, "node xtask/browsers/main.js {programs...}").read()?;
    let paths: Vec<_> = paths.lines().map(String::from).collect();
    paths.try_into().map_err(|paths| anyhow!("expected {N} paths, not {paths:?}"))
}

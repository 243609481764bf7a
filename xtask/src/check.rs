//! Every lint and test. Only three builds are optimised: the native one, and the site's two modules.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::site::{Build, install_packages, npm};
use crate::wasm::Module;

#[derive(Clone, Copy, ValueEnum)]
pub enum Part {
    /// rustfmt, Prettier, ESLint, tsc and clippy.
    Lint,
    /// The Rust tests on this computer.
    Native,
    /// The engine's bindings, in a browser.
    Wasm,
    /// The built site, in browsers.
    Page,
}

pub fn run(sh: &Shell, parts: &[Part]) -> Result<()> {
    install_packages(sh)?;
    for part in if parts.is_empty() { Part::value_variants() } else { parts } {
        match part {
            Part::Lint => lint(sh)?,
            Part::Native => cmd!(sh, "cargo test --profile quick").run()?,
            Part::Wasm => test_bindings(sh)?,
            Part::Page => test_page(sh)?,
        }
    }
    Ok(())
}

fn lint(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    npm(sh)?.args(["run", "lint"]).run()?;
    cmd!(sh, "cargo clippy --profile tool --workspace --all-targets -- -D warnings").run()?;
    let wasm = Module::Shared.cargo(sh, "clippy")?;
    Ok(wasm.args(["--profile=tool", "--lib", "--test=wasm", "--", "-D", "warnings"]).run()?)
}

fn test_bindings(sh: &Shell) -> Result<()> {
    let driver = browser_program(sh, &["chromedriver"], "chromium chromium-driver")?;
    let runner =
        format!("target.wasm32-unknown-unknown.runner=[{:?}, 'run-wasm-test']", std::env::current_exe()?);
    let test =
        Module::Unshared.cargo(sh, "test")?.args(["--profile=tool", "--test=wasm", "--config", &runner]);
    Ok(test.env("CHROMEDRIVER", driver).env("WASM_BINDGEN_TEST_TIMEOUT", "180").run()?)
}

fn test_page(sh: &Shell) -> Result<()> {
    let chromium = browser_program(sh, &["chromium", "chromium-browser", "google-chrome"], "chromium")?;
    let firefox = browser_program(sh, &["firefox-esr", "firefox"], "firefox-esr")?;
    Build::default().run(sh)?;
    Ok(npm(sh)?.arg("test").env("CHROMIUM", chromium).env("FIREFOX", firefox).run()?)
}

/// Finds a program by one of its names, installing Debian's packages if it is absent and we may.
fn browser_program(sh: &Shell, names: &[&str], packages: &str) -> Result<PathBuf> {
    let named = sh.var_os(names[0].trim_end_matches("-esr").to_uppercase()).map(PathBuf::from);
    let find = || names.iter().find_map(|name| which::which(name).ok());
    if let Some(path) = named.or_else(find) {
        return Ok(path);
    }
    let may_install = which::which("apt-get").is_ok() && cmd!(sh, "id -u").read()? == "0";
    ensure!(may_install, "the tests need {}. Install it with:\n  sudo apt-get install {packages}", names[0]);
    let packages = packages.split(' ');
    cmd!(sh, "apt-get update -qq").run()?;
    cmd!(sh, "apt-get install -qq -y {packages...}").env("DEBIAN_FRONTEND", "noninteractive").run()?;
    find().with_context(|| format!("{} is still not on the PATH", names[0]))
}

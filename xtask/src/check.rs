//! Every lint and test. Only three builds are optimised: the native one, and the site's two modules.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::site::{Build, install_packages, npm};
use crate::wasm::Module;

/// The wasm lints and tests share a target folder, and so their macros and build scripts.
const WASM_CHECKS: &str = "checks";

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
            Part::Native => test_natively(sh)?,
            Part::Wasm => test_bindings(sh)?,
            Part::Page => test_page(sh)?,
        }
    }
    Ok(())
}

fn lint(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    // A macro finds these modules, so cargo does not know of them.
    let scene_tests =
        sh.read_dir("tests/scenes")?.into_iter().filter(|path| path.extension() == Some("rs".as_ref()));
    cmd!(sh, "rustfmt --edition 2024 --check {scene_tests...}").quiet().run()?;
    npm(sh)?.args(["run", "lint"]).run()?;
    cmd!(sh, "cargo clippy --profile tool --workspace --all-targets -- -D warnings").run()?;
    let wasm = Module::Shared.cargo(sh, "clippy", WASM_CHECKS)?;
    Ok(wasm.args(["--profile=tool", "--lib", "--test=wasm", "--", "-D", "warnings"]).run()?)
}

fn test_natively(sh: &Shell) -> Result<()> {
    program(sh, &["parallel"], "parallel")?;
    Ok(cmd!(sh, "cargo test --profile quick --no-fail-fast").run()?)
}

fn test_bindings(sh: &Shell) -> Result<()> {
    let driver = program(sh, &["chromedriver"], "chromium chromium-driver")?;
    let runner =
        format!("target.wasm32-unknown-unknown.runner=[{:?}, 'run-wasm-test']", std::env::current_exe()?);
    let test = Module::Unshared.cargo(sh, "test", WASM_CHECKS)?.args([
        "--profile=tool",
        "--test=wasm",
        "--config",
        &runner,
    ]);
    Ok(test.env("CHROMEDRIVER", driver).env("WASM_BINDGEN_TEST_TIMEOUT", "180").run()?)
}

fn test_page(sh: &Shell) -> Result<()> {
    let chromium = chromium(sh)?;
    let firefox = browser(sh, "FIREFOX", &["firefox-esr", "firefox"])?;
    Build::default().run(sh)?;
    Ok(npm(sh)?.arg("test").env("CHROMIUM", chromium).env("FIREFOX", firefox).run()?)
}

pub fn chromium(sh: &Shell) -> Result<PathBuf> {
    browser(sh, "CHROMIUM", &["chromium", "chromium-browser", "google-chrome"])
}

/// The one that an environment variable names, or else the system's.
fn browser(sh: &Shell, variable: &str, names: &[&str]) -> Result<PathBuf> {
    sh.var_os(variable).map_or_else(|| program(sh, names, names[0]), |path| Ok(path.into()))
}

/// Finds a program by one of its names, installing Debian's packages if it is absent and we may.
fn program(sh: &Shell, names: &[&str], packages: &str) -> Result<PathBuf> {
    let find = || names.iter().find_map(|name| which::which(name).ok());
    if let Some(path) = find() {
        return Ok(path);
    }
    let may_install = which::which("apt-get").is_ok() && cmd!(sh, "id -u").read()? == "0";
    ensure!(may_install, "the tests need {}. Install it with:\n  sudo apt-get install {packages}", names[0]);
    let packages = packages.split(' ');
    cmd!(sh, "apt-get update -qq").run()?;
    cmd!(sh, "apt-get install -qq -y {packages...}").env("DEBIAN_FRONTEND", "noninteractive").run()?;
    find().with_context(|| format!("{} is still not on the PATH", names[0]))
}

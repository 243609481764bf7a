//! Every lint and test. Only two builds are optimised: the native one, and the one for the web.

use anyhow::Result;
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::site::{Build, install_packages, npm};
use crate::{browsers, wasm};

#[derive(Clone, Copy, ValueEnum)]
pub enum Part {
    /// rustfmt, Prettier, ESLint, tsc and clippy.
    Lint,
    /// The Rust tests on this computer.
    Native,
    /// The built site, in browsers.
    Page,
    /// The engine's bindings, in a browser.
    Wasm,
}

pub fn run(sh: &Shell, parts: &[Part]) -> Result<()> {
    install_packages(sh)?;
    let parts = if parts.is_empty() { Part::value_variants() } else { parts };
    // What is missing is told at once, and not after the builds.
    if parts.iter().any(|part| matches!(part, Part::Wasm | Part::Page)) {
        browsers::find(sh, ["CHROMIUM", "CHROMEDRIVER", "FIREFOX"])?;
    }
    for part in parts {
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
    let for_web = wasm::cargo(sh, "clippy", "release")?;
    Ok(for_web.args(["--lib", "--test=wasm", "--", "-D", "warnings"]).run()?)
}

fn test_natively(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo test --profile quick --no-fail-fast").run()?)
}

fn test_bindings(sh: &Shell) -> Result<()> {
    let [chromium, driver] = browsers::find(sh, ["CHROMIUM", "CHROMEDRIVER"])?;
    let mut capabilities: serde_json::Value = serde_json::from_str(&sh.read_file("webdriver.json")?)?;
    capabilities["goog:chromeOptions"]["binary"] = chromium.into();
    let capabilities_file = sh.current_dir().join("target/web/webdriver.json");
    sh.write_file(&capabilities_file, capabilities.to_string())?;
    let runner =
        format!("target.wasm32-unknown-unknown.runner=[{:?}, 'run-wasm-test']", std::env::current_exe()?);
    Ok(wasm::cargo(sh, "test", "release")?
        .args(["--test=wasm", "--config", &runner])
        .env("CHROMEDRIVER", driver)
        .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", capabilities_file)
        .env("WASM_BINDGEN_TEST_TIMEOUT", "180")
        .run()?)
}

fn test_page(sh: &Shell) -> Result<()> {
    let [chromium, firefox] = browsers::find(sh, ["CHROMIUM", "FIREFOX"])?;
    Build::default().run(sh)?;
    Ok(npm(sh)?.arg("test").env("CHROMIUM", chromium).env("FIREFOX", firefox).run()?)
}

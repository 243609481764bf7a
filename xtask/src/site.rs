//! The static site: what Rust makes is put in `target/site`, and `xtask/site/assemble.js` adds the page.

use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use crate::wasm::Module;

/// The folders of `www/` whose scenes the page lists with a picture.
const CATALOGUES: [&str; 2] = ["examples", "lessons"];

#[derive(clap::Args, Default)]
pub struct Build {
    /// Optimise less, and leave out the module for pages without shared memory.
    #[arg(long)]
    quick: bool,
    /// With --quick, keep that module.
    #[arg(long, requires = "quick")]
    unshared: bool,
    /// Compile no Rust: use the modules and thumbnails of the last build.
    #[arg(long, conflicts_with = "quick")]
    page_only: bool,
}

impl Build {
    pub fn run(&self, sh: &Shell) -> Result<()> {
        install_packages(sh)?;
        let parts = sh.current_dir().join("target/site");
        if !self.page_only {
            self.build_parts(sh, &parts)?;
        }
        Ok(cmd!(sh, "node xtask/site/assemble.js {parts} dist").run()?)
    }

    fn build_parts(&self, sh: &Shell, parts: &Path) -> Result<()> {
        sh.remove_path(if self.quick { parts.join("wasm") } else { parts.into() })?;
        let profile = if self.quick { "quick" } else { "release" };
        let both = !self.quick || self.unshared;
        Module::build_all(
            sh,
            &[Module::Shared, Module::Unshared][..1 + usize::from(both)],
            profile,
            &parts.join("wasm"),
        )?;
        render_thumbnails(sh, parts)
    }
}

fn render_thumbnails(sh: &Shell, parts: &Path) -> Result<()> {
    for catalogue in CATALOGUES {
        let folder = sh.create_dir(parts.join(catalogue))?;
        for scene in sh.read_dir(format!("www/{catalogue}")).unwrap_or_default() {
            let picture = folder.join(scene.file_name().context("a file has a name")?).with_extension("png");
            let is_scene = scene.extension().is_some_and(|extension| extension == "pov");
            if is_scene && is_stale(&picture, &scene) {
                let settings = opening_settings(&sh.read_file(&scene)?);
                cmd!(sh, "cargo run --quiet --profile quick -- {scene} -o {picture}")
                    .args(settings)
                    .args(["--size", "320x240"])
                    .quiet()
                    .run()?;
            }
        }
    }
    Ok(())
}

/// The flags for a scene's comment `// Settings: name=value name=value`, but for the size and the frames.
fn opening_settings(text: &str) -> Vec<String> {
    let line = text.lines().find_map(|line| line.strip_prefix("// Settings:")).unwrap_or_default();
    let pairs = line.split_whitespace().filter_map(|pair| pair.split_once('='));
    pairs
        .filter(|(name, _)| !["size", "frames"].contains(name))
        .map(|(name, value)| format!("--{name}={value}"))
        .collect()
}

pub fn npm(sh: &Shell) -> Result<Cmd<'_>> {
    Ok(sh.cmd(which::which("npm").context("the page is built with Node.js 20 or later")?))
}

pub fn install_packages(sh: &Shell) -> Result<()> {
    let root = sh.current_dir();
    if is_stale(&root.join("node_modules/.package-lock.json"), &root.join("package-lock.json")) {
        npm(sh)?.args(["ci", "--no-audit", "--no-fund"]).run()?;
    }
    Ok(())
}

/// Whether `made` is absent or older than `source`.
pub fn is_stale(made: &Path, source: &Path) -> bool {
    let modified = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
    modified(made) < modified(source)
}

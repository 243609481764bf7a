//! The static site: what Rust makes is put in `target/site`, and `xtask/site/assemble.js` adds the page.

use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use crate::wasm;

/// The folders of `www/` whose scenes the page lists with a picture.
const CATALOGUES: [&str; 4] = ["examples", "lessons", "exercises", "models"];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    /// The two wasm modules.
    Engine,
    /// The pictures of the examples and lessons, and the students' copies of the exercises.
    Thumbnails,
    /// The scripts and styles, which every build writes.
    Page,
}

#[derive(clap::Args, Default)]
pub struct Build {
    /// Optimise less: a change then builds in a fraction of the time.
    #[arg(long)]
    quick: bool,
    /// Build only these, and keep the rest from the last build.
    parts: Vec<Part>,
}

impl Build {
    pub fn run(&self, sh: &Shell) -> Result<()> {
        install_packages(sh)?;
        let made = sh.create_dir("target/site")?;
        let wants = |part| self.parts.is_empty() || self.parts.contains(&part);
        let profile = if self.quick { "quick" } else { "release" };
        // Side by side, since each spends most of its time optimising one crate on one core.
        std::thread::scope(|scope| {
            let (other_sh, made) = (sh.clone(), &made);
            let thumbnails =
                wants(Part::Thumbnails).then(|| scope.spawn(move || render_thumbnails(&other_sh, made)));
            if wants(Part::Engine) {
                wasm::build(sh, profile, &made.join("wasm"))?;
            }
            thumbnails.map_or(Ok(()), |thread| thread.join().expect("rendering thumbnails does not panic"))
        })?;
        Ok(cmd!(sh, "node xtask/site/assemble.js {made} dist").run()?)
    }
}

fn render_thumbnails(sh: &Shell, parts: &Path) -> Result<()> {
    for catalogue in CATALOGUES {
        let folder = sh.create_dir(parts.join(catalogue))?;
        for scene in sh.read_dir(format!("www/{catalogue}")).unwrap_or_default() {
            let picture = folder.join(scene.file_name().context("a file has a name")?).with_extension("png");
            let is_scene =
                scene.extension().is_some_and(|extension| extension == "pov" || extension == "brdf");
            if is_scene && is_stale(&picture, &scene) {
                let mut settings = opening_settings(&sh.read_file(&scene)?);
                if catalogue == "exercises" {
                    let copy = picture.with_extension("brdf");
                    cmd!(sh, "cargo run --quiet --profile quick -- exercise {scene} -o {copy}")
                        .quiet()
                        .run()?;
                    settings.extend(["--reference", "--method=path", "--samples=16"].map(String::from));
                }
                cmd!(sh, "cargo run --quiet --profile quick -- {scene} -o {picture} -L www/examples")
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
fn is_stale(made: &Path, source: &Path) -> bool {
    let modified = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
    modified(made) < modified(source)
}

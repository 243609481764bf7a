//! The two wasm modules. Threads need the standard library rebuilt with atomics, so both are built with
//! `-Zbuild-std`, which needs no wasm target installed, only the library's source.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

const TARGET: &str = "wasm32-unknown-unknown";
const LIBRARY_SOURCE: &str = "lib/rustlib/src/rust/library";

#[derive(Clone, Copy, PartialEq)]
pub enum Module {
    /// One memory for all threads.
    Shared,
    /// For pages that may not share memory: each worker runs its own copy.
    Unshared,
}

impl Module {
    fn name(self) -> &'static str {
        match self {
            Module::Shared => "shared",
            Module::Unshared => "unshared",
        }
    }

    fn rust_flags(self) -> String {
        let (features, linker): (_, &[_]) = match self {
            Module::Shared => (
                "+simd128,+atomics,+bulk-memory",
                &[
                    "--shared-memory",
                    "--export=__wasm_init_tls",
                    "--export=__tls_size",
                    "--export=__tls_align",
                    "--export=__tls_base",
                ],
            ),
            Module::Unshared => ("+simd128", &[]),
        };
        let linker =
            ["-zstack-size=4194304", "--import-memory", "--max-memory=4294967296"].iter().chain(linker);
        linker
            .fold(format!("-Ctarget-feature={features}"), |flags, flag| format!("{flags} -Clink-arg={flag}"))
    }

    /// A cargo command that compiles for this module, in the named folder of `target`.
    pub fn cargo<'a>(self, sh: &'a Shell, command: &str, folder: &str) -> Result<Cmd<'a>> {
        let features = (self == Module::Shared).then_some("--features=threads");
        Ok(cmd!(sh, "cargo {command} --target {TARGET} --target-dir target/{folder} {features...}")
            .arg("-Zbuild-std=panic_abort,std")
            .env("RUSTC_BOOTSTRAP", "1")
            .env("RUSTFLAGS", self.rust_flags())
            .env("__CARGO_TESTS_ONLY_SRC_ROOT", library_source(sh)?))
    }

    /// Side by side, since optimising a whole module takes only one core.
    pub fn build_all(sh: &Shell, modules: &[Module], profile: &str, folder: &Path) -> Result<()> {
        library_source(sh)?;
        std::thread::scope(|scope| {
            let start = |module: &Module| {
                let (module, sh) = (*module, sh.clone());
                scope.spawn(move || module.build(&sh, profile, folder))
            };
            let builds: Vec<_> = modules.iter().map(start).collect();
            builds.into_iter().try_for_each(|build| build.join().expect("a build does not panic"))
        })
    }

    /// Writes the module and its bindings to a folder of its name under `folder`.
    fn build(self, sh: &Shell, profile: &str, folder: &Path) -> Result<()> {
        self.cargo(sh, "rustc", self.name())?
            .args(["--lib", "--crate-type=cdylib", "--profile", profile])
            .run()?;
        let name = self.name();
        let module = sh.current_dir().join(format!("target/{name}/{TARGET}/{profile}/chalklight.wasm"));
        let bindings = folder.join(name);
        sh.remove_path(&bindings)?;
        let mut arguments = vec!["wasm-bindgen".into(), module, "--out-dir".into(), bindings.clone()];
        arguments.extend(["--target=web", "--no-typescript"].map(PathBuf::from));
        wasm_bindgen_cli::wasm_bindgen::run_cli_with_args(arguments)?;
        // A quick build keeps its functions' names, for stack traces and profiles.
        if profile == "release" { crate::deferral::split(sh, &bindings) } else { Ok(()) }
    }
}

/// The toolchain's own `rust-src` if it has it, else conda-forge's if micromamba is there, else rustup's.
fn library_source(sh: &Shell) -> Result<PathBuf> {
    let own = Path::new(&cmd!(sh, "rustc --print sysroot").read()?).join(LIBRARY_SOURCE);
    if own.exists() {
        return Ok(own);
    }
    let prefix = sh.current_dir().join("target/rust-src");
    let fetched = prefix.join(LIBRARY_SOURCE);
    if !fetched.exists() {
        if which::which("micromamba").is_err() {
            cmd!(sh, "rustup component add rust-src").run().context("building for the web needs rust-src")?;
            return Ok(own);
        }
        let banner = cmd!(sh, "rustc --version").read()?;
        let version = banner.split(' ').nth(1).context("rustc gave no version")?;
        cmd!(sh, "micromamba create -q -y -p {prefix} -c conda-forge --no-deps rust-src={version}").run()?;
    }
    Ok(fetched.canonicalize()?)
}

//! The two wasm modules. The library is compiled once, with atomics, and linked twice.
//!
//! Threads need the standard library rebuilt, by `-Zbuild-std`. That needs no wasm target installed, only the
//! library's source.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

const TARGET: &str = "wasm32-unknown-unknown";
const LIBRARY_SOURCE: &str = "lib/rustlib/src/rust/library";
/// Wasm's instructions to copy and fill memory are slow calls, so a struct of up to 256 bytes is moved by stores.
/// With shared generics a decoder is compiled once, in its own library and for size, which saves 140 KB over the wire.
/// For `no-vectorize-slp`, see `.cargo/config.toml`.
const RUST_FLAGS: &str = "-Ctarget-feature=+simd128,+atomics,+bulk-memory -Clink-arg=-zstack-size=4194304 \
    -Zshare-generics -Cno-vectorize-slp -Cllvm-args=--max-store-memcpy=32 -Cllvm-args=--max-store-memmove=16 -Cllvm-args=--max-store-memset=32";
const MEMORY: [&str; 2] = ["--import-memory", "--max-memory=4294967296"];

/// Each module's name, and what else the linker is told.
const MODULES: [(&str, &[&str]); 2] = [
    // One memory for all threads.
    (
        "shared",
        &[
            "--shared-memory",
            "--export=__wasm_init_tls",
            "--export=__tls_size",
            "--export=__tls_align",
            "--export=__tls_base",
        ],
    ),
    // For pages that may not share memory: each worker runs its own copy.
    ("unshared", &[]),
];

/// A cargo command that compiles for the web. It has its own target folder, so a native build can run beside it.
pub fn cargo<'a>(sh: &'a Shell, command: &str, profile: &str) -> Result<Cmd<'a>> {
    Ok(cmd!(sh, "cargo {command} --profile {profile} --target {TARGET} --target-dir target/web")
        .args(["-Zbuild-std=panic_abort,std", "-Zpanic-abort-tests"])
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTFLAGS", RUST_FLAGS)
        .env("__CARGO_TESTS_ONLY_SRC_ROOT", library_source(sh)?))
}

/// Writes each module and its bindings to a folder of its name under `folder`.
pub fn build(sh: &Shell, profile: &str, folder: &Path) -> Result<()> {
    for (name, linker) in MODULES {
        let linker = MEMORY.iter().chain(linker).map(|flag| format!("-Clink-arg={flag}"));
        cargo(sh, "rustc", profile)?.args(["--example=engine", "--"]).args(linker).run()?;
        let module = sh.current_dir().join(format!("target/web/{TARGET}/{profile}/examples/engine.wasm"));
        let bindings = folder.join(name);
        sh.remove_path(&bindings)?;
        let mut arguments = vec!["wasm-bindgen".into(), module, "--out-dir".into(), bindings];
        arguments.extend(["--out-name=chalklight", "--target=web", "--no-typescript"].map(PathBuf::from));
        // A quick build keeps its functions' names, for stack traces and profiles.
        arguments.extend((profile == "release").then(|| "--remove-name-section".into()));
        wasm_bindgen_cli::wasm_bindgen::run_cli_with_args(arguments)?;
    }
    Ok(())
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

//! The project's chores, run as `cargo xtask CHORE`.

mod bench;
mod browser;
mod check;
mod compat;
mod dist;
mod docs;
mod installed;
mod layers;
mod node;
mod package;
mod postgres;
mod wasm;
mod web;
mod workflows;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Parser;
use xshell::Shell;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Measure the release binary, beside its peers
    Bench(bench::Options),
    /// Run the linters, the type checks, the PostgreSQL and browser tests, and a trial installation
    Check(check::Options),
    /// Make a release archive in target/dist, and try it out
    Dist,
    /// Rebuild the page's wasm, which is committed, and then its scripts
    Wasm(wasm::Options),
    /// Rebuild the page's scripts and styles, which are committed
    Web,
}

fn main() -> anyhow::Result<()> {
    forget_own_package();
    let sh = Shell::new()?;
    sh.change_dir(root());
    match Chore::parse() {
        Chore::Bench(options) => bench::run(&sh, &options),
        Chore::Check(options) => check::run(&sh, &options),
        Chore::Dist => dist::build(&sh),
        Chore::Wasm(options) => wasm::build(&sh, &options).and_then(|()| web::build(&sh)),
        Chore::Web => web::build(&sh),
    }
}

/// Cargo describes xtask in these variables. The build script of `ring` watches them, so passing
/// them on would rebuild the server after every build that did not go through xtask.
#[expect(unsafe_code)]
fn forget_own_package() {
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            // SAFETY: no other thread has been started.
            unsafe { env::remove_var(&name) };
        }
    }
}

/// Wherever Cargo has been told to build, this program lies two levels below it.
fn target_folder() -> anyhow::Result<PathBuf> {
    Ok(env::current_exe()?.ancestors().nth(2).context("xtask must be run by Cargo")?.into())
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the workspace")
}

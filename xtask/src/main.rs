//! The project's chores, run as `cargo xtask CHORE`.

mod bench;
mod browser;
mod check;
mod node;
mod wasm;

use std::path::Path;

use clap::Parser;
use xshell::Shell;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Measure the release binary, beside its peers
    Bench(bench::Options),
    /// Run the linters, the type checks and the browser tests
    Check(check::Options),
    /// Rebuild the page's wasm, which is committed
    Wasm(wasm::Options),
}

fn main() -> anyhow::Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(root());
    match Chore::parse() {
        Chore::Bench(options) => bench::run(&sh, &options),
        Chore::Check(options) => check::run(&sh, &options),
        Chore::Wasm(options) => wasm::build(&sh, &options),
    }
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the workspace")
}

//! The project's chores, run as `cargo xtask CHORE`.

mod node;
mod wasm;

use std::path::Path;

use clap::Parser;
use xshell::Shell;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Rebuild the page's wasm, which is committed
    Wasm(wasm::Options),
}

fn main() -> anyhow::Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(root());
    match Chore::parse() {
        Chore::Wasm(options) => wasm::build(&sh, &options),
    }
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the workspace")
}

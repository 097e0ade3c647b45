//! Benchmarks of the release binary.

use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::node;

#[derive(clap::Args)]
pub struct Options {
    /// The part to run; all of them if none is named
    part: Option<Part>,
    /// The part's own options, which `PART -- --help` lists
    #[arg(trailing_var_arg = true, allow_hyphen_values = true, requires = "part")]
    options: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// CPU, memory and start time of noughts, Colyseus and boardgame.io on the same work
    Server,
    /// Many tables at a move a second each: delay, memory over time, and nothing lost
    Soak,
}

pub fn run(sh: &Shell, Options { part, options }: &Options) -> anyhow::Result<()> {
    // By itself, so that the load generator adds no features to its libraries.
    cmd!(sh, "cargo build --release --package noughts").run()?;
    let load = |part| cmd!(sh, "cargo run --release --package noughts-load -- {part} {options...}");
    for part in part.as_ref().map_or(Part::value_variants(), std::slice::from_ref) {
        match part {
            Part::Server => {
                install_peers(sh)?;
                load("server").run()?;
            }
            Part::Soak => load("soak").run()?,
        }
    }
    Ok(())
}

fn install_peers(sh: &Shell) -> anyhow::Result<()> {
    let _inside = sh.push_dir("bench/peers");
    node::install_tools(sh)
}

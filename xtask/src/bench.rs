//! Benchmarks of the release binary.

use std::env;

use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::postgres::Postgres;
use crate::{browser, node, root};

#[derive(clap::Args)]
pub struct Options {
    /// Put noughts on a new PostgreSQL, and count its CPU too; for server, soak, rooms and features
    #[arg(long, requires = "part")]
    postgres: bool,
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
    /// Whole classes at play: a result's way to the host, bytes sent, and the delay of a move
    Rooms,
    /// Thirty pages in a browser, some on a lossy link, play a whole room
    Class,
    /// The first visit, a click, and the search's speed in the browser
    Page,
    /// Every other feature, at two sizes, the second usually ten times the first
    Features,
    /// Best against OpenSpiel, and each level against the one below
    Computer,
}

const OPENSPIEL: &str = "best:20ms@bench/openspiel/player.py";
/// A board, a player and a rival, as the match runner takes them.
const MATCHES: [[&str; 3]; 2] =
    [["ultimate", "best:20ms", OPENSPIEL], ["gomoku", "best:20ms", OPENSPIEL]];

pub fn run(sh: &Shell, Options { postgres, part, options }: &Options) -> anyhow::Result<()> {
    let has_no_database = matches!(part, Some(Part::Class | Part::Page | Part::Computer));
    anyhow::ensure!(!(*postgres && has_no_database), "This part does not take --postgres.");
    // By itself, so that the load generator adds no features to its libraries.
    cmd!(sh, "cargo build --release --package noughts").run()?;
    let postgres = postgres.then(|| Postgres::start(sh)).transpose()?;
    let database = postgres.as_ref().map(Postgres::bench_options).transpose()?;
    let options: &Vec<_> = &options.iter().chain(database.iter().flatten()).cloned().collect();
    let load = |part| cmd!(sh, "cargo run --release --package noughts-load -- {part} {options...}");
    for part in part.as_ref().map_or(Part::value_variants(), std::slice::from_ref) {
        match part {
            Part::Server => {
                if !options.iter().any(|option| option == "--no-peers") {
                    install_peers(sh)?;
                }
                load("server").run()?;
            }
            Part::Soak => load("soak").run()?,
            Part::Rooms => load("rooms").run()?,
            Part::Class => run_script(sh, "bench/class/measure.js", options)?,
            Part::Page => run_script(sh, "bench/page/measure.js", options)?,
            Part::Features => run_script(sh, "bench/features/measure.js", options)?,
            Part::Computer => play_matches(sh, options)?,
        }
    }
    Ok(())
}

fn install_peers(sh: &Shell) -> anyhow::Result<()> {
    let _inside = sh.push_dir("bench/peers");
    node::install_tools(sh)
}

fn run_script(sh: &Shell, script: &str, options: &[String]) -> anyhow::Result<()> {
    node::install_tools(sh)?;
    Ok(cmd!(sh, "node {script} {options...}")
        .env("E2E_BINARY", root().join("target/release/noughts"))
        .envs(browser::installed_chromium().map(|path| ("CHROMIUM", path)))
        .run()?)
}

fn play_matches(sh: &Shell, options: &[String]) -> anyhow::Result<()> {
    cmd!(sh, "cargo run --release --package noughts-engine --example ladder").run()?;
    cmd!(sh, "python3 -m venv target/matches").run()?;
    cmd!(sh, "target/matches/bin/pip install --quiet -r bench/openspiel/requirements.txt").run()?;
    let others = env::var_os("PATH").unwrap_or_default();
    let path = [root().join("target/matches/bin")].into_iter().chain(env::split_paths(&others));
    let _python = sh.push_env("PATH", env::join_paths(path)?);
    for players in MATCHES {
        cmd!(sh, "cargo run --release --package noughts-lab match {players...} {options...}")
            .run()?;
    }
    Ok(())
}

//! Whether a binary serves the whole game by itself, from an empty folder.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{ChildStdout, Command, Stdio};

use anyhow::{Context, ensure};
use xshell::{Shell, cmd};

pub fn try_out(sh: &Shell, binary: &Path) -> anyhow::Result<()> {
    let empty = sh.create_temp_dir()?;
    let _inside = sh.push_dir(empty.path());
    cmd!(sh, "{binary} export game.html").run()?;
    try_server(sh, cmd!(sh, "{binary} serve --port 0 --database noughts.db").into())
}

/// Starts a server, visits it and stops it.
pub fn try_server(sh: &Shell, mut serve: Command) -> anyhow::Result<()> {
    let mut server = serve.stdout(Stdio::piped()).spawn()?;
    let outcome = visit(sh, server.stdout.take().expect("it is piped"));
    server.kill()?;
    server.wait()?;
    outcome
}

fn visit(sh: &Shell, greeting: ChildStdout) -> anyhow::Result<()> {
    let line = BufReader::new(greeting).lines().next().context("the server did not start")??;
    let site = line.trim_start_matches("Listening on ");
    let curl = |path: &str| cmd!(sh, "curl --fail --silent --show-error --noproxy * {site}/{path}");

    let page = curl("").read()?;
    ensure!(page.contains("b2, empty"), "the page has no board");
    let assets: Vec<_> =
        page.split('"').filter(|it| it.starts_with("assets/") && it.contains('.')).collect();
    ensure!(assets.iter().any(|path| path.ends_with(".wasm")), "the page names no wasm");
    for path in assets.into_iter().chain(["service-worker.js", "healthz"]) {
        ensure!(!curl(path).output()?.stdout.is_empty(), "{path} is empty");
    }
    let guest = curl("api/v1/guests").args(["--request", "POST"]).read()?;
    ensure!(guest.contains("token"), "no guest was made");
    Ok(())
}

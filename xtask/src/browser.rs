//! The browser tests in `e2e`.

use std::env;
use std::path::PathBuf;

use anyhow::Context;
use xshell::{Shell, cmd};

use crate::{node, web};

const CHROMIUM_NAMES: [&str; 3] = ["chromium", "chromium-browser", "google-chrome"];

pub fn test(sh: &Shell, arguments: &[String]) -> anyhow::Result<()> {
    web::build_if_stale(sh)?;
    cmd!(sh, "cargo build --package noughts").run()?;
    // Cargo puts both programs in one folder, wherever its target folder is.
    let binary = env::current_exe()?.with_file_name(format!("noughts{}", env::consts::EXE_SUFFIX));

    let chromium = installed_chromium();
    if chromium.is_none() {
        node::tool(sh, "playwright")?
            .args(["install", "--only-shell", "chromium"])
            .run()
            .context("found no Chromium: install one, or put its path in CHROMIUM")?;
    }
    Ok(node::tool(sh, "playwright")?
        .args(["test", "--config", "e2e"])
        .args(arguments)
        .env("E2E_BINARY", binary)
        .envs(chromium.map(|path| ("CHROMIUM", path)))
        .run()?)
}

pub fn installed_chromium() -> Option<PathBuf> {
    env::var_os("CHROMIUM")
        .map(PathBuf::from)
        .or_else(|| CHROMIUM_NAMES.iter().find_map(|name| which::which(name).ok()))
}

//! The browser tests in `e2e`.

use std::env;
use std::path::PathBuf;

use anyhow::Context;
use xshell::{Shell, cmd};

use crate::{node, target_folder, web};

const CHROMIUM_NAMES: [&str; 3] = ["chromium", "chromium-browser", "google-chrome"];
const GECKODRIVER: &str = "geckodriver@0.37.1";

pub fn test(sh: &Shell, arguments: &[String]) -> anyhow::Result<()> {
    let binary = build_server(sh)?;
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

/// The short pass in Firefox and WebKit.
pub fn test_others(sh: &Shell) -> anyhow::Result<()> {
    let find = |name, package| {
        which::which(name)
            .with_context(|| format!("found no {name}. On Debian: apt install {package}"))
    };
    let firefox = which::which("firefox-esr").or_else(|_| find("firefox", "firefox-esr"))?;
    let webkit_driver = find("WebKitWebDriver", "webkit2gtk-driver")?;
    let xvfb_run = find("xvfb-run", "xvfb xauth")?;
    node::install_tools(sh)?;
    Ok(cmd!(sh, "{xvfb_run} --auto-servernum npx playwright test --config e2e/other-browsers")
        .env("E2E_BINARY", build_server(sh)?)
        .env("FIREFOX", env::var_os("FIREFOX").map_or(firefox, PathBuf::from))
        .env("GECKODRIVER", geckodriver(sh)?)
        .env("WEBKIT_DRIVER", webkit_driver)
        .run()?)
}

pub fn build_server(sh: &Shell) -> anyhow::Result<PathBuf> {
    web::build_if_stale(sh)?;
    cmd!(sh, "cargo build --package noughts").run()?;
    // Cargo puts both programs in one folder, wherever its target folder is.
    Ok(env::current_exe()?.with_file_name(format!("noughts{}", env::consts::EXE_SUFFIX)))
}

/// Debian has none, so it is built from Mozilla's crate.
fn geckodriver(sh: &Shell) -> anyhow::Result<PathBuf> {
    if let Ok(installed) = which::which("geckodriver") {
        return Ok(installed);
    }
    let tools = target_folder()?.join("tools");
    cmd!(sh, "cargo install --locked --debug --root {tools} {GECKODRIVER}").run()?;
    Ok(tools.join("bin/geckodriver"))
}

pub fn installed_chromium() -> Option<PathBuf> {
    env::var_os("CHROMIUM")
        .map(PathBuf::from)
        .or_else(|| CHROMIUM_NAMES.iter().find_map(|name| which::which(name).ok()))
}

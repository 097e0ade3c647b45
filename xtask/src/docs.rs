//! Runs the commands of the README and the docs exactly as they are written.
//!
//! Only the environment differs from a reader's: it keeps ports, data and the installed binary to
//! a scratch folder. `cargo test` is left to `.ci/run`, and the API's walk-through to a test.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};
use xshell::{Shell, cmd};

use crate::{installed, root, target_folder};

pub fn test(sh: &Shell) -> anyhow::Result<()> {
    let scratch = sh.create_temp_dir()?;
    let scratch = scratch.path();
    let others = env::var_os("PATH").unwrap_or_default();
    let path = [scratch.join("bin")].into_iter().chain(env::split_paths(&others));
    let _settings = [
        sh.push_env("PATH", env::join_paths(path)?),
        sh.push_env("CARGO_INSTALL_ROOT", scratch),
        sh.push_env("CARGO_TARGET_DIR", target_folder()?),
        sh.push_env("NOUGHTS_DATABASE", scratch.join("noughts.db")),
        sh.push_env("NOUGHTS_HOST", "127.0.0.1"),
        sh.push_env("NOUGHTS_PORT", "0"),
    ];

    let readme = sh.read_file("README.md")?;
    let in_table = readme.lines().filter(|line| line.starts_with('|'));
    let in_table = in_table.filter_map(|row| row.strip_suffix("` |")?.rsplit('`').next());
    let commands: Vec<_> = blocks(&readme, "sh").flat_map(str::lines).chain(in_table).collect();
    ensure!(commands.first().is_some_and(|it| serves(it)), "the README does not start the game");
    for command in commands.into_iter().filter(|&command| command != "cargo test") {
        run(sh, command, scratch)?;
    }

    for file in glob::glob(&format!("{}/docs/*.md", root().display()))? {
        let page = sh.read_file(file?)?;
        // The others need root, a domain name or tools that only a developer has.
        let own = blocks(&page, "sh").flat_map(str::lines).filter(|it| it.starts_with("noughts "));
        for command in own {
            run(sh, command, scratch)?;
        }
        for transcript in blocks(&page, "").filter_map(|block| block.strip_prefix("$ ")) {
            let (command, expected) = transcript.split_once('\n').context("no output is shown")?;
            let printed = cmd!(sh, "sh -c {command}").ignore_status().read()?;
            ensure!(printed.trim_end() == expected.trim_end(), "`{command}` printed:\n{printed}");
        }
    }
    Ok(())
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

fn serves(command: &str) -> bool {
    command.starts_with("cargo run") || command.starts_with("noughts serve")
}

fn run(sh: &Shell, command: &str, scratch: &Path) -> anyhow::Result<()> {
    eprintln!("$ {command}");
    let _inside = sh.push_dir(if command.starts_with("cargo ") { root() } else { scratch });
    // With `exec`, the process that is stopped afterwards is the server itself.
    let script = format!("exec {command}");
    let shell = cmd!(sh, "sh -c {script}").quiet();
    let outcome = if serves(command) {
        installed::try_server(sh, Command::from(shell))
    } else {
        Ok(shell.run()?)
    };
    outcome.with_context(|| format!("`{command}` failed"))
}

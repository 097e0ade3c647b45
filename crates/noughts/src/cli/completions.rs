//! `noughts completions`

use std::io::{Write, stdout};

use anyhow::Context;
use clap_complete::Shell;

#[derive(clap::Args)]
pub struct Options {
    /// The shell to write a script for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(Options { shell }: Options, mut command: clap::Command) -> anyhow::Result<()> {
    // The library would panic if it could not write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "noughts", &mut script);
    stdout().write_all(&script).context("Cannot write the script")
}

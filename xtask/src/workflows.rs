//! Checks the GitHub Actions workflows.

use anyhow::Context;
use xshell::{Shell, cmd};

use crate::target_folder;

pub fn test(sh: &Shell) -> anyhow::Result<()> {
    let folder = target_folder()?.join("tools/actionlint");
    let actionlint = which::which("actionlint").unwrap_or(folder.join("bin/actionlint"));
    if !actionlint.exists() {
        let install = cmd!(sh, "micromamba create -y -p {folder} -c conda-forge actionlint");
        install.run().context("put actionlint on the path, or micromamba to install it")?;
    }
    let workflows = sh.read_dir(".github/workflows")?;
    Ok(cmd!(sh, "{actionlint} {workflows...}").run()?)
}

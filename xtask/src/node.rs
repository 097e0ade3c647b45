use xshell::{Shell, cmd};

/// Installs the development tools in `package.json`, unless they are there already.
pub fn install_tools(sh: &Shell) -> anyhow::Result<()> {
    if cmd!(sh, "npm ls").quiet().ignore_stdout().ignore_stderr().run().is_err() {
        cmd!(sh, "npm ci --no-audit --no-fund").run()?;
    }
    Ok(())
}

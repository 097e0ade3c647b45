use xshell::{Cmd, Shell, cmd};

/// The command that runs one of the development tools.
pub fn tool<'a>(sh: &'a Shell, name: &str) -> anyhow::Result<Cmd<'a>> {
    install_tools(sh)?;
    Ok(cmd!(sh, "npx {name}"))
}

/// Installs the development tools in `package.json`, unless they are there already.
pub fn install_tools(sh: &Shell) -> anyhow::Result<()> {
    if cmd!(sh, "npm ls").quiet().ignore_stdout().ignore_stderr().run().is_err() {
        cmd!(sh, "npm ci --no-audit --no-fund").run()?;
    }
    Ok(())
}

//! Holds the page's built files against the browserslist, by MDN's data.

use xshell::Shell;

use crate::{node, web};

pub fn test(sh: &Shell) -> anyhow::Result<()> {
    web::build_if_stale(sh)?;
    node::tool(sh, "eslint")?
        .args(["--config", "xtask/compat/eslint.config.js", "crates/noughts/web/built"])
        .run()?;
    Ok(node::tool(sh, "stylelint")?
        .args(["--config", "xtask/compat/stylelint.config.js", "crates/noughts/web/built/**/*.css"])
        .run()?)
}

//! Everything that is checked besides `cargo test`. Each step sets up what it needs.

use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::{browser, compat, docs, layers, node, package, postgres, workflows};

#[derive(clap::Args)]
pub struct Options {
    /// The steps to run; all of them if none is named
    steps: Vec<Step>,
    /// Arguments for Playwright, such as the name of one test file
    #[arg(last = true)]
    playwright: Vec<String>,
}

/// Quickest first.
#[derive(Clone, Copy, ValueEnum)]
enum Step {
    /// The layout of the Rust code
    Format,
    /// That the server's imports point one way
    Layers,
    /// The GitHub Actions workflows
    Workflows,
    /// The layout and lints of the JavaScript and CSS
    Biome,
    /// That each language has every message that the page uses, and no other
    Languages,
    /// The types of the JavaScript, with those of the API taken from the server
    Types,
    /// That the oldest supported browsers have all that the built scripts and styles use
    Compat,
    /// The lints of the Rust code
    Clippy,
    /// The server's tests on PostgreSQL, and two nodes behind nginx
    Postgres,
    /// The packaged crates, installed and run away from the checkout
    Package,
    /// A few games in Firefox and in WebKit, against the real binary
    OtherBrowsers,
    /// The page, in Chromium, against the real binary
    Browser,
    /// The commands of the README and the docs, as they are written
    Docs,
}

pub fn run(sh: &Shell, options: &Options) -> anyhow::Result<()> {
    let steps = if options.steps.is_empty() { Step::value_variants() } else { &options.steps };
    for step in steps {
        match step {
            Step::Format => cmd!(sh, "cargo fmt --all --check").run()?,
            Step::Layers => layers::test(sh)?,
            Step::Workflows => workflows::test(sh)?,
            Step::Biome => node::tool(sh, "biome")?.args(["ci", "--error-on-warnings"]).run()?,
            Step::Languages => cmd!(sh, "node xtask/languages.js").run()?,
            Step::Types => {
                let (tsc, server) = (node::tool(sh, "tsc")?, browser::build_server(sh)?);
                cmd!(sh, "node xtask/wire-types.js").env("E2E_BINARY", server).run()?;
                tsc.run()?;
            }
            Step::Compat => compat::test(sh)?,
            Step::Clippy => {
                cmd!(sh, "cargo clippy --workspace --all-targets -- -D warnings").run()?
            }
            Step::Postgres => postgres::test(sh)?,
            Step::Package => package::test(sh)?,
            Step::OtherBrowsers => browser::test_others(sh)?,
            Step::Browser => browser::test(sh, &options.playwright)?,
            Step::Docs => docs::test(sh)?,
        }
    }
    Ok(())
}

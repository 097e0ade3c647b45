//! The page's bundled scripts and styles are committed so that building the server needs only Rust.
//! A digest of their sources is committed with them, so that a test can tell when they are stale.

use std::fs;

use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

use crate::{node, root};

const BUNDLER: &str = "xtask/bundle.js";
const DIGEST: &str = "crates/noughts/web/built/sources.sha256";
const SOURCES: [&str; 6] = [
    BUNDLER,
    "package.json",
    "crates/noughts/web/*.js",
    "crates/noughts/web/css/**/*.css",
    "crates/noughts/web/js/**/*.js",
    "crates/noughts/web/wasm/*.js",
];

pub fn build(sh: &Shell) -> anyhow::Result<()> {
    node::install_tools(sh)?;
    cmd!(sh, "node {BUNDLER}").run()?;
    Ok(sh.write_file(DIGEST, digest()?)?)
}

/// Leaves fresh files untouched, so that Cargo does not build the server again.
pub fn build_if_stale(sh: &Shell) -> anyhow::Result<()> {
    if is_fresh()? { Ok(()) } else { build(sh) }
}

fn is_fresh() -> anyhow::Result<bool> {
    Ok(fs::read_to_string(root().join(DIGEST)).ok() == Some(digest()?))
}

fn digest() -> anyhow::Result<String> {
    let mut hasher = Sha256::new();
    for pattern in SOURCES {
        for file in glob::glob(&format!("{}/{pattern}", root().display()))? {
            hasher.update(fs::read(file?)?);
        }
    }
    Ok(hex::encode(hasher.finalize()) + "\n")
}

#[test]
fn the_committed_scripts_and_styles_were_built_from_these_sources() {
    assert!(is_fresh().unwrap(), "the page's built files are stale: run `cargo xtask web`");
}

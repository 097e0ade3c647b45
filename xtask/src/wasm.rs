//! The wasm is committed so that building the server needs only Rust.
//! A digest of its sources is committed with it, so that a test can tell when it is stale.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::Context;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::{node, root};

const OUTPUT: &str = "crates/noughts/web/wasm";
const DIGEST: &str = "crates/noughts/web/wasm/sources.sha256";
const SOURCE_CRATES: [&str; 5] = ["engine", "formats", "table", "view", "browser"];
/// The features of the browser crate that are built for size. Each has files of its own name.
const SMALL_MODULES: [&str; 3] = ["page", "screens", "study"];

#[derive(clap::Args)]
pub struct Options {
    /// A folder with another Rust toolchain, for when rustup can't add the wasm32 target
    #[arg(long, env = "WASM_TOOLCHAIN", value_name = "DIR")]
    toolchain: Option<PathBuf>,
}

pub fn build(sh: &Shell, options: &Options) -> anyhow::Result<()> {
    for name in SMALL_MODULES {
        build_module(sh, options, name, "wasm", &[])?;
    }
    // The search is several times as fast with SIMD, which older browsers refuse. One script serves both.
    build_module(sh, options, "search", "wasm-search", &[])?;
    sh.copy_file(format!("{OUTPUT}/search_bg.wasm"), format!("{OUTPUT}/search_plain_bg.wasm"))?;
    build_module(sh, options, "search", "wasm-simd", &["-Ctarget-feature=+simd128".into()])?;
    Ok(sh.write_file(DIGEST, digest()?)?)
}

fn build_module(
    sh: &Shell,
    options: &Options,
    name: &str,
    profile: &str,
    flags: &[String],
) -> anyhow::Result<()> {
    let tool = |name: &str| match &options.toolchain {
        Some(folder) => folder.join("bin").join(name),
        None => PathBuf::from(name),
    };
    let cargo = tool("cargo");
    cmd!(
        sh,
        "{cargo} build --package noughts-browser --profile {profile} --target wasm32-unknown-unknown"
    )
    .args(["--no-default-features", "--features", name])
    // Toolchains from elsewhere lag behind rustup's.
    .args(options.toolchain.as_ref().map(|_| "--ignore-rust-version"))
    .env("RUSTC", tool("rustc"))
    .env("CARGO_ENCODED_RUSTFLAGS", [flags, &flags_to_hide_local_paths()?].concat().join("\x1f"))
    .run()
    .context("if the target is missing, run `rustup target add wasm32-unknown-unknown`")?;

    Bindgen::new()
        .input_path(
            root().join(format!("target/wasm32-unknown-unknown/{profile}/noughts_browser.wasm")),
        )
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(root().join(OUTPUT))?;
    sh.remove_path(format!("{OUTPUT}/{name}_bg.wasm.d.ts"))?;

    node::install_tools(sh)?;
    let wasm = format!("{OUTPUT}/{name}_bg.wasm");
    // Only a stack that is about to overflow reaches the lowest addresses.
    let memory = ["--low-memory-unused", "--zero-filled-memory"];
    Ok(cmd!(sh, "npx wasm-opt {memory...} -Oz --gufa -Oz --converge {wasm} -o {wasm}").run()?)
}

/// Panic messages name source files, and those of libraries lie in the builder's home folder.
fn flags_to_hide_local_paths() -> anyhow::Result<Vec<String>> {
    glob::glob(&format!("{}/registry/src/*", env::var("CARGO_HOME")?))?
        .map(|folder| Ok(format!("--remap-path-prefix={}=", folder?.display())))
        .collect()
}

fn digest() -> anyhow::Result<String> {
    let mut hasher = Sha256::new();
    for name in SOURCE_CRATES {
        for pattern in ["Cargo.toml", "src/**/*.rs", "src/**/*.txt", "src/**/*.weights"] {
            for file in glob::glob(&format!("{}/crates/{name}/{pattern}", root().display()))? {
                hasher.update(fs::read(file?)?);
            }
        }
    }
    Ok(hex::encode(hasher.finalize()) + "\n")
}

#[test]
fn the_committed_wasm_was_built_from_these_sources() {
    let recorded = fs::read_to_string(root().join(DIGEST)).unwrap();
    assert_eq!(recorded, digest().unwrap(), "the wasm is stale: run `cargo xtask wasm`");
}

#[test]
fn the_search_is_a_small_download_even_uncompressed() {
    for name in ["search_bg.wasm", "search_plain_bg.wasm"] {
        let bytes = fs::metadata(root().join(OUTPUT).join(name)).unwrap().len();
        assert!(bytes <= 300_000, "{name} has {bytes} bytes");
    }
}

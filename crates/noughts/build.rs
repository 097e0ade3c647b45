//! Gathers the page's built files into a table of assets, compressed now so that the server starts at once.

use std::error::Error;
use std::fmt::Write as _;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{env, fs};

use sha2::{Digest, Sha256};

/// Each is served under its file name.
const ASSETS: [&str; 5] =
    ["built/assets/*", "languages/*.json", "wasm/*.wasm", "icons/app.svg", "icons/*.png"];
/// The page is no asset, but a change to it is a new release too.
const PAGE_SOURCES: [&str; 2] = ["icons/sprite.svg", "../src/http/site/page.rs"];

/// The sections of a catalogue that only the later screens use.
const LATER_SECTIONS: &[&str] = &[
    "account", "analysis", "boards", "clock", "error", "format", "hint", "history", "learn",
    "lesson", "names", "puzzle", "replay", "review", "room", "settings", "share", "start", "table",
    "tables", "theme", "undone", "value", "wins",
];
/// The few messages of those sections that the first screen uses too, by how their keys start.
const FIRST_MESSAGES: &[&str] = &[
    "account.sign",
    "account.unsent",
    "account.was_signed_out",
    "boards.others",
    "error.cross_site",
    "error.disk_full",
    "error.game_over",
    "error.history_full",
    "error.not_your_turn",
    "error.nothing_to_undo",
    "error.stale",
    "error.too_slow",
    "history.title",
    "settings.title",
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=web");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    env::set_current_dir("web")?;

    let mut assets = Vec::new();
    for pattern in ASSETS {
        for file in glob::glob(pattern)? {
            let file = file?;
            let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let mut bytes = fs::read(file)?;
            if let Some(tag) = name.strip_suffix(".json") {
                let mut messages: serde_json::Map<_, _> = serde_json::from_slice(&bytes)?;
                bytes = serde_json::to_vec(&messages)?;
                messages.retain(|key, _| !is_for_later(key));
                assets.push((format!("{tag}.first.json"), serde_json::to_vec(&messages)?));
            }
            assets.push((name, bytes));
        }
    }

    let mut release = Sha256::new();
    for file in PAGE_SOURCES {
        println!("cargo::rerun-if-changed=web/{file}");
        release.update(fs::read(file)?);
    }
    let mut table = String::new();
    for (name, plain) in &assets {
        release.update(name);
        release.update(plain);
        let file = |extension| out.join(format!("{name}.{extension}"));
        // Browsers take only gzip over plain http, and Zopfli's is the smallest.
        let mut gzip = Vec::new();
        zopfli::compress(zopfli::Options::default(), zopfli::Format::Gzip, &plain[..], &mut gzip)?;
        let brotli = brotli::CompressorReader::new(&plain[..], 4096, 11, 22);
        writeln!(
            table,
            "Asset {{ name: {name:?}, plain: {}, gzip: {}, brotli: {} }},",
            embed(&plain[..], &file("plain"))?,
            embed(&gzip[..], &file("gz"))?,
            embed(brotli, &file("br"))?,
        )?;
    }
    fs::write(out.join("assets.rs"), format!("&[{table}]"))?;
    println!("cargo::rustc-env=NOUGHTS_RELEASE={}", &hex::encode(release.finalize())[..12]);
    Ok(())
}

fn is_for_later(key: &str) -> bool {
    key.split_once('.').is_some_and(|(section, _)| LATER_SECTIONS.contains(&section))
        && !FIRST_MESSAGES.iter().any(|start| key.starts_with(start))
}

/// Saves the bytes to `file`, and returns the Rust that includes them.
fn embed(mut bytes: impl Read, file: &Path) -> std::io::Result<String> {
    std::io::copy(&mut bytes, &mut fs::File::create(file)?)?;
    Ok(format!("include_bytes!({file:?})"))
}

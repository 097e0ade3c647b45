//! The one-device game as a single file. A page opened from disk may not load files beside it,
//! so every asset becomes a `data:` URL.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{Markup, PreEscaped, html};

use super::assets;
use super::page::{HOME, Page};

// Nothing can be relative to a `data:` URL, so each of these is bundled in one piece.
const SCRIPT: &[u8] = include_bytes!("../../web/built/exported.js");
const WORKER: &[u8] = include_bytes!("../../web/built/exported-worker.js");

#[derive(clap::Args)]
pub struct Options {
    /// The file to write, such as game.html
    file: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

pub fn run(Options { file, force }: Options) -> anyhow::Result<()> {
    let html = single_file()?.into_string();
    match if force { File::create(&file) } else { File::create_new(&file) } {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{} exists already. Add --force to replace it.", file.display())
        }
        opened => opened
            .and_then(|mut output| output.write_all(html.as_bytes()))
            .with_context(|| format!("cannot write {}", file.display()))?,
    }
    println!("Wrote {}. Open it in a browser to play.", file.display());
    Ok(())
}

fn single_file() -> anyhow::Result<Markup> {
    let asset = |name| assets::find(name).with_context(|| format!("{name} was not built in"));
    let embedded = |name| asset(name).map(|asset| data_url(asset.media_type(), asset.plain));
    let head = html! {
        link rel="icon" href=(embedded(assets::ICON)?);
        style { (PreEscaped(str::from_utf8(asset(assets::STYLE)?.plain)?)) }
        script type="module" src=(data_url("text/javascript", SCRIPT)) {}
    };
    Ok(Page {
        head,
        preview: HOME,
        wasm: embedded(assets::WASM)?,
        worker: data_url("text/javascript", WORKER),
        has_server: false,
        has_cookie: false,
    }
    .draw())
}

fn data_url(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}

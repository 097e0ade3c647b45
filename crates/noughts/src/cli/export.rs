//! The one-device game as a single file. A page opened from disk may not load files beside it,
//! so every asset becomes a `data:` URL.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{Html, html};

use crate::base::draft::Draft;
use crate::base::interruption::Interruption;
use crate::base::json::to_json;
use crate::http::site::assets;
use crate::http::site::language::Language;
use crate::http::site::page::Page;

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

#[tokio::main(flavor = "local")]
pub async fn run(Options { file, force }: Options) -> anyhow::Result<()> {
    let name = file.display();
    ensure!(force || !file.exists(), "{name} exists already. Add --force to replace it.");
    let html = single_file()?.into_string();
    write(&file, &html, force).with_context(|| format!("Cannot write {name}"))?;
    // Down a pipe, these words could end up in the page.
    if file.is_file() {
        println!("Wrote {name}. Open it in a browser to play.");
    }
    Ok(())
}

fn write(file: &Path, html: &str, force: bool) -> io::Result<()> {
    if file.exists() && !file.is_file() {
        // A device or a pipe is not to be replaced.
        return fs::write(file, html);
    }
    // The rest takes a moment, so it is finished even if asked to stop.
    Interruption::watch()?;
    let draft = Draft::ordinary(&dunce::canonicalize(file).unwrap_or(file.into()))?;
    draft.file().write_all(html.as_bytes())?;
    if force { draft.replace() } else { draft.publish() }
}

fn single_file() -> anyhow::Result<Html> {
    let asset = |name| assets::find(name).with_context(|| format!("{name} was not built in"));
    let embedded = |name| asset(name).map(|asset| data_url(asset.media_type(), asset.plain));
    let is_fetched = |name: &str| {
        [".wasm", ".json", "screens.css", "study.css"].iter().any(|end| name.ends_with(end))
    };
    let mut fetched = BTreeMap::from([("worker.js", data_url("text/javascript", WORKER))]);
    for asset in assets::ALL.iter().filter(|asset| is_fetched(asset.name)) {
        fetched.insert(asset.name, embedded(asset.name)?);
    }
    let head = html! {
        link rel="icon" href=(embedded(assets::ICON)?);
        style { (Html::from_already_escaped_const(str::from_utf8(asset(assets::STYLE)?.plain)?)) }
        script #embedded type="application/json" { (Html::from_already_escaped(to_json(&fetched))) }
        script type="module" src=(data_url("text/javascript", SCRIPT)) {}
    };
    // The script then picks the language of whoever opens it.
    let language = Language::closest_to(&[]);
    Ok(Page { language, head, is_invitation: false, has_server: false, has_cookie: false }.draw())
}

fn data_url(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}

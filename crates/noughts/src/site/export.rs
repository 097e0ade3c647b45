//! The one-device game as a single file. A page opened from disk may not load files beside it,
//! so every asset becomes a `data:` URL.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{Markup, PreEscaped, html};
use serde_json::{Map, json};

use super::assets::{self, Asset};
use super::page::{HOME, Page};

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
    let asset = |path| assets::find(path).with_context(|| format!("{path} was not built in"));
    let embedded = |path| asset(path).map(|asset| data_url(asset, asset.plain));

    // Nothing can be relative to a data: URL, so modules import each other through an import map.
    let mut imports = Map::new();
    for module in assets::needed_offline().filter(|asset| asset.is_script()) {
        let source = str::from_utf8(module.plain)?
            .replace("from\"./", "from\"js/")
            .replace("import(\"./", "import(\"js/")
            .replace("from\"../", "from\"");
        imports.insert(module.path.into(), data_url(module, source.as_bytes()).into());
    }
    // A worker has no import map, so its one import is written into it.
    let worker = asset(assets::WORKER)?;
    let worker_source = str::from_utf8(worker.plain)?
        .replace(&format!("../{}", assets::BINDINGS), &embedded(assets::BINDINGS)?);

    let head = html! {
        link rel="icon" href=(embedded(assets::ICON)?);
        style { (PreEscaped(str::from_utf8(asset(assets::STYLE)?.plain)?)) }
        script type="importmap" { (PreEscaped(json!({ "imports": imports }).to_string())) }
        script type="module" { "import '" (assets::MAIN) "';" }
    };
    let worker = data_url(worker, worker_source.as_bytes());
    Ok(Page {
        head,
        preview: HOME,
        wasm: embedded(assets::WASM)?,
        worker,
        has_server: false,
        has_cookie: false,
    }
    .draw())
}

fn data_url(asset: &Asset, bytes: &[u8]) -> String {
    format!("data:{};base64,{}", asset.media_type(), BASE64_STANDARD.encode(bytes))
}

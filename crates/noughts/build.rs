//! Gathers `web/` into a table of assets, compressed now so that the server starts at once.

use std::error::Error;
use std::fmt::Write as _;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{env, fs};

use sha2::{Digest, Sha256};

/// In the order of the cascade.
const STYLESHEETS: [&str; 8] =
    ["base", "layout", "stage", "panel", "board", "ultimate", "dialog", "sheet"];
const ASSETS: [&str; 5] =
    ["js/**/*.js", "wasm/*.js", "wasm/*.wasm", "icons/app.svg", "icons/*.png"];
/// The page is no asset, but a change to it is a new release too.
const PAGE_SOURCES: [&str; 3] = ["early.js", "icons/sprite.svg", "../src/site/page.rs"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=web");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    env::set_current_dir("web")?;

    let mut style = Vec::new();
    for name in STYLESHEETS {
        style.extend(fs::read(format!("css/{name}.css"))?);
    }
    let mut assets = vec![("style.css".to_owned(), style)];
    for pattern in ASSETS {
        for file in glob::glob(pattern)? {
            let file = file?;
            let path = file.to_string_lossy().replace('\\', "/");
            let mut bytes = fs::read(file)?;
            if path.ends_with(".js") {
                // Comments and types are a third of the scripts' weight.
                bytes = minifier::js::minify(str::from_utf8(&bytes)?)?.to_string().into_bytes();
            }
            assets.push((path, bytes));
        }
    }

    let mut release = Sha256::new();
    for file in PAGE_SOURCES {
        println!("cargo::rerun-if-changed=web/{file}");
        release.update(fs::read(file)?);
    }
    let mut table = String::new();
    for (index, (path, plain)) in assets.iter().enumerate() {
        release.update(path);
        release.update(plain);
        let file = |extension| out.join(format!("{index}.{extension}"));
        // Browsers take only gzip over plain http, and Zopfli's is the smallest.
        let mut gzip = Vec::new();
        zopfli::compress(zopfli::Options::default(), zopfli::Format::Gzip, &plain[..], &mut gzip)?;
        let brotli = brotli::CompressorReader::new(&plain[..], 4096, 11, 22);
        writeln!(
            table,
            "Asset {{ path: {path:?}, plain: {}, gzip: {}, brotli: {} }},",
            embed(&plain[..], &file("plain"))?,
            embed(&gzip[..], &file("gz"))?,
            embed(brotli, &file("br"))?,
        )?;
    }
    fs::write(out.join("assets.rs"), format!("&[{table}]"))?;
    println!("cargo::rustc-env=NOUGHTS_RELEASE={}", &hex::encode(release.finalize())[..12]);
    Ok(())
}

/// Saves the bytes to `file`, and returns the Rust that includes them.
fn embed(mut bytes: impl Read, file: &Path) -> std::io::Result<String> {
    std::io::copy(&mut bytes, &mut fs::File::create(file)?)?;
    Ok(format!("include_bytes!({file:?})"))
}

//! The page and its files as they cross the wire, and `noughts export`, through the real binary.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_noughts");

struct Site {
    server: Child,
    address: String,
    _folder: TempDir,
}

impl Site {
    fn start() -> Site {
        let folder = TempDir::new().unwrap();
        let mut server = Command::new(BINARY)
            .args(["--port", "0"])
            .env("NOUGHTS_DATABASE", folder.path().join("noughts.db"))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut greeting = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
        let address = greeting.trim().trim_start_matches("Listening on http://").to_owned();
        Site { server, address, _folder: folder }
    }

    /// HTTP/1.0, so that the body is the bytes as sent: not chunked, and not decoded by a client.
    fn get(&self, path: &str, encodings: &str) -> Answer {
        self.get_with(path, &format!("Accept-Encoding: {encodings}"))
    }

    fn get_with(&self, path: &str, header: &str) -> Answer {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let headers = format!("Host: {}\r\n{header}", self.address);
        write!(stream, "GET /{path} HTTP/1.0\r\n{headers}\r\n\r\n").unwrap();
        let mut reader = BufReader::new(stream);
        let lines = reader.by_ref().lines().map(Result::unwrap);
        let head = lines.take_while(|line| !line.is_empty()).collect();
        let mut body = Vec::new();
        reader.read_to_end(&mut body).unwrap();
        Answer { head, body }
    }

    /// The address of every asset that the page names.
    fn assets(&self) -> Vec<String> {
        let page = String::from_utf8(self.get("", "identity").body).unwrap();
        page.split('"')
            .filter(|part| part.starts_with("assets/") && part.contains('.'))
            .map(str::to_owned)
            .collect()
    }

    fn wasm(&self) -> String {
        self.assets().into_iter().find(|path| path.ends_with(".wasm")).unwrap()
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.server.kill().unwrap();
        self.server.wait().unwrap();
    }
}

struct Answer {
    head: Vec<String>,
    body: Vec<u8>,
}

impl Answer {
    fn status(&self) -> &str {
        self.head[0].split(' ').nth(1).unwrap()
    }

    fn header(&self, name: &str) -> Option<&str> {
        self.head.iter().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}

#[test]
fn the_page_has_a_strict_security_policy() {
    let page = Site::start().get("", "identity");
    let policy = page.header("content-security-policy").unwrap();
    for rule in ["default-src 'none'", "base-uri 'none'", "frame-ancestors 'none'"] {
        assert!(policy.contains(rule), "{policy}");
    }
    for loophole in ["'unsafe-inline'", "'unsafe-eval'", "*"] {
        assert!(!policy.contains(loophole), "{policy}");
    }
}

#[test]
fn what_names_a_release_is_compressed_and_checked_on_every_visit() {
    let site = Site::start();
    for path in ["", "service-worker.js", "manifest.webmanifest"] {
        let answer = site.get(path, "gzip");
        assert_eq!(answer.header("cache-control"), Some("no-cache"), "{path}");
        assert_eq!(answer.header("content-encoding"), Some("gzip"), "{path}");
    }
}

#[test]
fn every_asset_is_cached_for_good() {
    let site = Site::start();
    assert!(!site.assets().is_empty());
    for path in site.assets() {
        let answer = site.get(&path, "br");
        assert_eq!(answer.status(), "200", "{path}");
        assert_eq!(answer.header("cache-control"), Some("max-age=31536000, immutable"));
        assert_eq!(answer.header("vary"), Some("accept-encoding"));
        assert_eq!(answer.header("x-content-type-options"), Some("nosniff"));
    }
}

#[test]
fn an_asset_comes_in_the_smallest_encoding_that_is_accepted() {
    let site = Site::start();
    let plain = site.get(&site.wasm(), "identity");
    assert_eq!(plain.header("content-type"), Some("application/wasm"));
    assert!(plain.body.starts_with(b"\0asm"));
    for (accepted, chosen) in
        [("gzip, deflate, br", "br"), ("gzip", "gzip"), ("br;q=0,gzip", "gzip")]
    {
        let answer = site.get(&site.wasm(), accepted);
        assert_eq!(answer.header("content-encoding"), Some(chosen), "{accepted}");
        assert!(answer.body.len() < plain.body.len() / 2);
    }
}

#[test]
fn an_encoding_may_be_accepted_with_a_weight_or_in_capitals() {
    let site = Site::start();
    for accepted in ["gzip;q=1.0, identity;q=0.5", "GZIP"] {
        let answer = site.get(&site.wasm(), accepted);
        assert_eq!(answer.header("content-encoding"), Some("gzip"), "{accepted}");
    }
}

#[test]
fn a_file_of_another_release_is_not_found_and_that_is_not_cached() {
    let answer = Site::start().get("assets/000000000000/style.css", "br");
    assert_eq!((answer.status(), answer.header("cache-control")), ("404", Some("no-store")));
}

#[test]
fn the_first_paint_is_in_the_language_that_is_asked_for_or_accepted() {
    let site = Site::start();
    for (path, accepted, chosen) in [
        ("", "", r#"lang="en" dir="ltr""#),
        ("", "nl, fr;q=0.5, de-AT;q=0.8", r#"lang="de" dir="ltr""#),
        ("", "zh-CN,zh;q=0.9", r#"lang="zh-Hans""#),
        ("?lang=%20AR_eg", "de", r#"lang="ar" dir="rtl""#),
        ("?t=abc&lang=%22%3E", "pt-PT", r#"lang="pt""#),
    ] {
        let answer = site.get_with(path, &format!("Accept-Language: {accepted}"));
        assert_eq!(answer.header("vary"), Some("accept-language"));
        let page = String::from_utf8(answer.body).unwrap();
        assert!(page.contains(&format!("<html {chosen}")), "{path} {accepted}");
        assert_eq!(page.contains("b2, empty"), accepted.is_empty());
    }
}

/// A message that is missing shows as nothing at all. `build.rs` chooses which come first.
#[test]
fn the_first_catalogue_has_the_messages_that_the_first_code_names() {
    /// It is shown only in a dialog, which brings the whole catalogue.
    const FOR_LATER: &str = "boards.whole_numbers";
    let site = Site::start();
    let folder = site.wasm().replace("page_bg.wasm", "");
    let file = |name| site.get(&format!("{folder}{name}"), "identity").body;
    let catalogue = |name| serde_json::from_slice::<serde_json::Map<_, _>>(&file(name)).unwrap();
    let (whole, first) = (catalogue("en.json"), catalogue("en.first.json"));
    let [script, wasm] =
        ["start.js", "page_bg.wasm"].map(|it| String::from_utf8_lossy_owned(file(it)));
    // The wasm has a key for every refusal, even those of online play.
    let is_named =
        |key: &str| script.contains(key) || wasm.contains(key) && !key.starts_with("error.");
    let named = Vec::from_iter(whole.keys().filter(|key| is_named(key.trim_end_matches("_other"))));
    assert!(named.len() > 100);
    let missing = named.into_iter().filter(|&key| !first.contains_key(key) && key != FOR_LATER);
    assert_eq!(Vec::from_iter(missing), [""; 0]);
}

#[test]
fn a_shared_link_has_a_title_a_description_and_a_picture() {
    let site = Site::start();
    for path in ["", "?lang=en&t=abc"] {
        let page = String::from_utf8(site.get(path, "identity").body).unwrap();
        let property = |name: &str| {
            let (_, rest) = page.split_once(&format!(r#""og:{name}" content=""#)).unwrap();
            rest.split_once('"').unwrap().0
        };
        assert!(property("title").contains("tic-tac-toe"));
        assert_eq!(property("description").contains("invited"), !path.is_empty());
        let picture = property("image").strip_prefix(&format!("http://{}/", site.address)).unwrap();
        assert_eq!(site.get(picture, "identity").header("content-type"), Some("image/png"));
    }
}

fn export(file: &Path, options: &[&str]) -> Output {
    Command::new(BINARY).arg("export").arg(file).args(options).output().unwrap()
}

#[test]
fn export_writes_one_file_that_needs_no_other() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("my game.html");
    assert!(export(&file, &[]).status.success());
    let html = fs::read_to_string(file).unwrap();
    assert!(html.contains("data:application/wasm") && !html.contains("\"assets/"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn export_replaces_a_file_only_when_forced() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("game.html");
    fs::write(&file, "homework").unwrap();

    let refused = export(&file, &[]);
    assert!(!refused.status.success());
    assert!(String::from_utf8_lossy(&refused.stderr).contains("--force"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "homework");

    assert!(export(&file, &["--force"]).status.success());
    assert!(fs::read_to_string(&file).unwrap().starts_with("<!DOCTYPE html>"));
}

#[cfg(unix)]
#[test]
fn export_sends_only_the_page_down_a_pipe() {
    assert!(export(Path::new("/dev/stdout"), &["--force"]).stdout.ends_with(b"</html>"));
}

#[test]
fn export_names_the_file_that_it_cannot_write() {
    let folder = TempDir::new().unwrap();
    let failed = export(&folder.path().join("missing/game.html"), &[]);
    assert!(!failed.status.success());
    assert!(String::from_utf8_lossy(&failed.stderr).contains("missing/game.html"));
}

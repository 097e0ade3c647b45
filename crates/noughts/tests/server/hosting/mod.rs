//! What a host relies on: limits, signals, logs, metrics and the command line.

#![cfg(unix)]

mod bots;
mod command_line;
mod connections;
mod interruptions;
#[cfg(target_os = "linux")]
mod lists;
mod prefix;
mod proxies;
mod reports;
mod stopping;
mod syncing;

use std::process::{Output, Stdio};

use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::process::{Child, Command};
use tokio::time::timeout;

use crate::harness::{Database, PATIENCE, Visitor, http, noughts};

/// A server as a service manager runs one: under limits, and stopped by a signal.
struct Service {
    url: String,
    process: Child,
}

impl Service {
    /// `limits` is a shell command to run first.
    async fn start(database: &Database, limits: &str) -> Service {
        let mut shell = Command::new("sh");
        shell.args(["-ec", &format!("{limits}\nexec \"$@\""), "sh"]).env_clear();
        shell.arg(noughts().as_std().get_program());
        shell.args(["--port", "0", "--ga-api", "--database", &database.argument()]);
        shell.kill_on_drop(true).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = shell.spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let line = timeout(PATIENCE, lines.next_line()).await.unwrap().unwrap().unwrap();
        Service { url: line.replace("Listening on ", ""), process }
    }

    async fn guest(&self) -> Visitor {
        let visitor = Visitor::new(&self.url);
        visitor.with_token_from(visitor.post("/guests", json!({})).await)
    }

    async fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.process.id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().await.unwrap().success());
    }

    /// Expects a successful exit, and gives the log.
    async fn exit(self) -> String {
        let Output { status, stderr, .. } =
            timeout(PATIENCE, self.process.wait_with_output()).await.unwrap().unwrap();
        let log = String::from_utf8(stderr).unwrap();
        assert!(status.success(), "{status}: {log}");
        log
    }
}

/// A client whose paths start at `url`, and not at the API.
fn at_root(url: &str) -> Visitor {
    let mut visitor = Visitor::new(url);
    visitor.api = url.to_owned();
    visitor
}

/// A connection that has sent just this text.
async fn connect(url: &str, text: &str) -> TcpStream {
    let mut stream = TcpStream::connect(url.trim_start_matches("http://")).await.unwrap();
    stream.write_all(text.as_bytes()).await.unwrap();
    stream
}

/// All that comes before the server closes the connection.
async fn rest_of(mut stream: TcpStream) -> String {
    let mut text = String::new();
    timeout(PATIENCE, stream.read_to_string(&mut text)).await.expect("it stayed open").unwrap();
    text
}

/// Signs up to the Game Project API and makes a game. Gives the path that watches it.
async fn ga_watch_path(url: &str, password: &str) -> String {
    let client = at_root(url).with("content-type", "application/json");
    let credentials = json!({"credentials": {"email": "ann", "password": password}});
    client.post("/ga/sign-up", credentials.clone()).await.expect(201);
    let user = client.post("/ga/sign-in", credentials).await.expect(200);
    let token = user["user"]["token"].as_str().unwrap();
    let client = client.with("authorization", &format!("Token token={token}"));
    let game = client.post("/ga/games", json!({})).await.expect(201);
    format!("/ga/games/{}/watch?token={token}", game["game"]["id"])
}

/// Opens a watch stream, and waits for it to begin.
async fn ga_watch(url: &str, path: &str) -> reqwest::Response {
    let client = http().timeout(PATIENCE).build().unwrap();
    client.get(format!("{url}{path}")).send().await.unwrap().error_for_status().unwrap()
}

use std::net::TcpListener;
use std::process::Stdio;
use std::sync::Arc;

use serde_json::json;
use tempfile::NamedTempFile;
use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};
use tokio::time::timeout;

use super::{Database, PASSWORD, PATIENCE, Visitor};

/// The binary, untouched by any `NOUGHTS_*` settings of whoever runs the tests.
pub fn noughts() -> Command {
    // macOS starts with 256, which tests that run together use up.
    rlimit::increase_nofile_limit(4096).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_noughts"));
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("NOUGHTS_")) {
        command.env_remove(name);
    }
    command.kill_on_drop(true);
    command
}

/// Runs the binary, expects it to fail, and gives its message.
pub async fn complaint(arguments: &[&str]) -> String {
    let run = timeout(PATIENCE, noughts().args(arguments).output()).await.unwrap().unwrap();
    assert_eq!(run.status.code(), Some(1), "{run:?}");
    String::from_utf8(run.stderr).unwrap()
}

/// A running server, which is killed when dropped.
pub struct Server {
    /// `http://127.0.0.1:PORT`
    pub url: String,
    process: Child,
    pub stdout: Lines<BufReader<ChildStdout>>,
    log: NamedTempFile,
    options: Vec<String>,
    pub database: Arc<Database>,
}

impl Server {
    pub async fn start() -> Server {
        Server::with(&[]).await
    }

    pub async fn with(options: &[&str]) -> Server {
        Server::on(Arc::new(Database::new().await), options).await
    }

    pub async fn on(database: Arc<Database>, options: &[&str]) -> Server {
        Server::at_port("0", database, options).await
    }

    async fn at_port(port: &str, database: Arc<Database>, options: &[&str]) -> Server {
        let log = NamedTempFile::new().unwrap();
        let mut command = noughts();
        command.args(["serve", "--port", port, "--database", &database.argument()]).args(options);
        let mut process =
            command.stdout(Stdio::piped()).stderr(log.reopen().unwrap()).spawn().unwrap();
        let mut stdout = BufReader::new(process.stdout.take().unwrap()).lines();
        let line = timeout(PATIENCE, stdout.next_line()).await.unwrap().unwrap();
        let line = line.unwrap_or_else(|| panic!("{:?}", std::fs::read_to_string(&log)));
        let url = line.strip_prefix("Listening on ").unwrap().replace("0.0.0.0", "127.0.0.1");
        let options = options.iter().map(|option| option.to_string()).collect();
        Server { url, process, stdout, log, options, database }
    }

    /// Sends SIGKILL, and starts again on the same database and a new port.
    pub async fn restart(&mut self) {
        self.process.kill().await.unwrap();
        let options: Vec<_> = self.options.iter().map(String::as_str).collect();
        *self = Server::on(self.database.clone(), &options).await;
    }

    /// The same, but it keeps its port, and stays down for as long as `meanwhile` takes.
    pub async fn restart_in_place(&mut self, meanwhile: impl Future<Output = ()>) {
        self.process.kill().await.unwrap();
        // Or the system could give the port to another test.
        let keeper = TcpListener::bind(self.address()).unwrap();
        meanwhile.await;
        let port = keeper.local_addr().unwrap().port().to_string();
        let options: Vec<_> = self.options.iter().map(String::as_str).collect();
        drop(keeper);
        *self = Server::at_port(&port, self.database.clone(), &options).await;
    }

    /// Sends SIGKILL, and gives the database as that leaves it.
    pub async fn kill(mut self) -> Arc<Database> {
        self.process.kill().await.unwrap();
        self.database.clone()
    }

    /// Sends SIGTERM, and waits for it to finish.
    pub async fn stop(mut self) {
        let kill = format!("kill {}", self.process.id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().await.unwrap().success());
        assert!(self.process.wait().await.unwrap().success());
    }

    pub fn address(&self) -> &str {
        self.url.trim_start_matches("http://")
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    /// Someone with no token.
    pub fn visitor(&self) -> Visitor {
        Visitor::new(&self.url)
    }

    pub async fn guest(&self) -> Visitor {
        let visitor = self.visitor();
        visitor.with_token_from(visitor.post("/guests", json!({})).await)
    }

    /// Each in a commit of their own.
    pub async fn guests(&self, count: usize) {
        let visitor = self.visitor();
        for _ in 0..count {
            visitor.post("/guests", json!({})).await.expect(201);
        }
    }

    /// A new account whose password is [`PASSWORD`].
    pub async fn account(&self, name: &str) -> Visitor {
        let visitor = self.visitor();
        visitor.with_token_from(visitor.sign_up(name, PASSWORD).await)
    }

    /// A further sign-in to an account.
    pub async fn session(&self, name: &str) -> Visitor {
        let visitor = self.visitor();
        visitor.with_token_from(visitor.sign_in(name, PASSWORD).await)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The server's log:\n{}", self.log());
        }
    }
}

//! Opens a database by URL, with noughts and with psql.

use std::path::PathBuf;

use tempfile::TempDir;
use tokio::process::Command;
use tokio::time::timeout;
use url::Url;

use super::in_server_folder;
use crate::harness::{Database, PATIENCE, noughts};

/// An empty database, and a user with an empty home folder.
pub struct Client {
    pub database: Database,
    pub home: TempDir,
}

impl Client {
    pub async fn new() -> Client {
        Client { database: Database::postgres().await, home: TempDir::new().unwrap() }
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Fills in the capitals that stand for this database. `URL` is all but its query.
    pub fn fill(&self, text: &str) -> String {
        let url = Url::parse(&self.database.argument()).unwrap();
        text.replace("URL", "postgres://ACCOUNT@localhost:NUMBER/NAME")
            .replace("ACCOUNT", "noughts:SECRET")
            .replace("NUMBER", &url.port().unwrap().to_string())
            .replace("/NAME", url.path())
            .replace("=NAME", &url.path().replace('/', "="))
            .replace("SECRET", url.password().unwrap())
            .replace("FOLDER/", in_server_folder("").to_str().unwrap())
            .replace("~/", self.file("").to_str().unwrap())
    }

    pub async fn shell(&self, script: &str) {
        let mut shell = Command::new("sh");
        let run = shell.args(["-ec", &self.fill(script)]).current_dir(&self.home).output().await;
        assert!(run.as_ref().unwrap().status.success(), "{run:?}");
    }

    /// `line` is any variables, and then the URL. Gives the complaint, if it cannot connect.
    pub async fn noughts(&self, line: &str) -> Result<(), String> {
        let mut command = noughts();
        command.args(["user", "reset-password", "robin", "--database"]);
        let message = self.run(command, line).await.unwrap_err();
        assert!(!message.contains(&self.fill("SECRET")), "{message}");
        if message.contains("There is no database of noughts") { Ok(()) } else { Err(message) }
    }

    pub async fn psql(&self, line: &str) -> Result<(), String> {
        let mut command = Command::new("psql");
        command.args(["--no-psqlrc", "--no-password", "--command", "SELECT", "--dbname"]);
        self.run(command, line).await
    }

    /// Expects noughts to refuse, with these words.
    pub async fn refused(&self, line: &str, words: &str) {
        let outcome = self.noughts(line).await;
        assert!(outcome.as_ref().is_err_and(|it| it.contains(words)), "{line}: {outcome:?}");
    }

    /// Expects both programs to connect.
    pub async fn accepted(&self, line: &str) {
        assert_eq!((self.psql(line).await, self.noughts(line).await), (Ok(()), Ok(())), "{line}");
    }

    async fn run(&self, mut command: Command, line: &str) -> Result<(), String> {
        let line = self.fill(line);
        let mut words = line.split_whitespace();
        command.arg(words.next_back().unwrap()).env_clear().env("HOME", self.home.path());
        command.env("PATH", std::env::var("PATH").unwrap());
        command.envs(words.map(|variable| variable.split_once('=').unwrap()));
        let run = timeout(PATIENCE, command.output()).await.unwrap().unwrap();
        if run.status.success() { Ok(()) } else { Err(String::from_utf8(run.stderr).unwrap()) }
    }
}

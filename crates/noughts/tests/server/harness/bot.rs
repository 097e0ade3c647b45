use std::process::Stdio;

use serde_json::Value;
use tokio::process::{Child, Command};
use tokio::time::timeout;

use super::{PATIENCE, Table, Visitor, eventually, noughts};

/// A running `noughts bot`, which is killed when dropped.
pub struct Bot(Child);

impl Bot {
    pub fn start(link: &str, arguments: &[&str]) -> Bot {
        Bot::run(noughts().args(["bot", link]).args(arguments))
    }

    pub fn run(command: &mut Command) -> Bot {
        command.env("no_proxy", "*").env("NO_PROXY", "*");
        Bot(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    }

    /// Expects it to end well, and gives what it printed.
    pub async fn farewell(self) -> String {
        let run = timeout(PATIENCE, self.0.wait_with_output()).await.unwrap().unwrap();
        assert!(run.status.success(), "{run:?}");
        String::from_utf8(run.stdout).unwrap()
    }

    /// Expects it to fail, with a message that holds `cause`.
    pub async fn complains(self, cause: &str) {
        let run = timeout(PATIENCE, self.0.wait_with_output()).await.unwrap().unwrap();
        assert_eq!(run.status.code(), Some(1), "{run:?}");
        assert!(String::from_utf8_lossy(&run.stderr).contains(cause), "{run:?}");
    }
}

impl Table {
    pub async fn link(&self, host: &Visitor) -> String {
        self.seen_by(host).await["url"].as_str().unwrap().into()
    }

    /// Takes the first legal square on each of the player's turns, and gives the round's end.
    pub async fn play_out(&self, player: &Visitor) -> Value {
        let mut seen = Value::Null;
        let has_ended = async || {
            seen = self.seen_by(player).await;
            if seen["turn"] == seen["you"] {
                self.mark(player, seen["legal"][0].as_str().unwrap()).await.expect(200);
            }
            !seen["ending"].is_null()
        };
        eventually(has_ended).await;
        seen
    }
}

//! A player is a program that answers as `noughts analyse --json` does.

use std::fmt;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, bail};
use noughts_engine::{Board, Game, Square};
use serde::Deserialize;
use wait4::Wait4;

const THIS_BUILD: &str = "target/release/noughts";

#[derive(Clone)]
pub struct Spec {
    text: String,
    program: String,
    options: Vec<String>,
}

impl FromStr for Spec {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Spec> {
        let (player, program) = text.split_once('@').unwrap_or((text, THIS_BUILD));
        let (level, budget) = player.split_once(':').unwrap_or((player, "1000ms"));
        let budget = match (budget.strip_suffix("ms"), budget.strip_suffix("nodes")) {
            (Some(millis), _) => ["--millis", millis],
            (_, Some(nodes)) => ["--nodes", nodes],
            _ => bail!("a budget ends in ms or nodes"),
        };
        let options = [["--level", level], budget].concat().into_iter().map(String::from).collect();
        Ok(Spec { text: text.into(), program: program.into(), options })
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

pub struct Player {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    moves_made: u32,
}

#[derive(Deserialize)]
struct Answer {
    r#move: Square,
}

impl Player {
    pub fn start(spec: &Spec, board: Board, seed: u64) -> anyhow::Result<Player> {
        let mut process = Command::new(&spec.program)
            .args(["analyse", "--json", "--board", &board.to_string(), "--seed", &seed.to_string()])
            .args(&spec.options)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {}", spec.program))?;
        let input = process.stdin.take().expect("it is piped");
        let output = BufReader::new(process.stdout.take().expect("it is piped"));
        Ok(Player { process, input, output, moves_made: 0 })
    }

    pub fn ask(&mut self, game: &Game) -> anyhow::Result<Square> {
        let moves: String = game.moves().iter().map(Square::to_string).collect();
        let question = if moves.is_empty() { "-\n".into() } else { moves + "\n" };
        self.input.write_all(question.as_bytes()).context("a player has stopped")?;
        let mut line = String::new();
        self.output.read_line(&mut line)?;
        let answer: Answer = serde_json::from_str(&line)
            .with_context(|| format!("in {game}, a player answered {line:?}"))?;
        self.moves_made += 1;
        Ok(answer.r#move)
    }

    /// Stops it, and gives the processor time that it took for a move.
    pub fn finish(self) -> anyhow::Result<Duration> {
        drop(self.input);
        let usage = self.process.wait4()?.rusage;
        Ok((usage.utime + usage.stime) / self.moves_made.max(1))
    }
}

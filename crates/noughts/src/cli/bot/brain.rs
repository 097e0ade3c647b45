//! Whatever chooses the bot's moves.

use std::ffi::OsString;
use std::future::pending;
use std::process::Stdio;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use noughts_engine::computer::{Budget, Computer, Level};
use noughts_engine::{Game, Square};
use noughts_table::online::Snapshot;
use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};
use tokio::time::timeout;

const LONGEST_THOUGHT_MS: u32 = 1000;
/// The built-in computer spends at most this share of its time on one move.
const SHARE_OF_TIME: u32 = 20;
const LONGEST_ANSWER: u64 = 1024;
/// A first answer that takes so long is most likely stuck in a buffer.
const SUSPICIOUS: Duration = Duration::from_secs(5);
pub const ADVICE: &str = "It must print one line for each that it reads, and flush its output.";

pub enum Brain {
    /// It thinks on another thread, so that the socket is answered meanwhile.
    BuiltIn(Level, Arc<Mutex<Computer>>),
    Program(Box<Program>),
}

pub struct Program {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    has_been_asked: bool,
}

impl Brain {
    pub fn start(level: Level, command: &[OsString]) -> Result<Brain> {
        let Some((program, arguments)) = command.split_first() else {
            return Ok(Brain::BuiltIn(level, Arc::default()));
        };
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).kill_on_drop(true);
        let mut child =
            command.spawn().with_context(|| format!("Cannot start {}", program.display()))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        Ok(Brain::Program(Box::new(Program {
            child,
            input,
            output: BufReader::new(output),
            has_been_asked: false,
        })))
    }

    /// Waits for a program to end, which it should not, and says so.
    pub async fn crash(&mut self) -> anyhow::Error {
        match self {
            Brain::BuiltIn(..) => pending().await,
            Brain::Program(program) => program.crash().await,
        }
    }

    /// `json` is the table as the server sent it.
    pub async fn choose(&mut self, table: &Snapshot, json: &Value) -> Result<Square> {
        let left_ms = table.clock.as_ref().zip(table.you).map(|(clock, you)| clock.left_ms[you]);
        match self {
            Brain::BuiltIn(level, computer) => {
                let game = Game::from_moves(table.board, table.first, table.moves.iter().copied())?;
                let millis = left_ms.map_or(LONGEST_THOUGHT_MS, |left| {
                    LONGEST_THOUGHT_MS.min(left / SHARE_OF_TIME)
                });
                let (level, computer, began) = (*level, computer.clone(), Instant::now());
                let think = move || {
                    let now = || began.elapsed().as_secs_f64() * 1000.0;
                    let budget = Budget::millis(millis, &now);
                    computer.lock().unwrap().play(&game, level, budget, fastrand::u64(..))
                };
                tokio::task::spawn_blocking(think).await?.context("The game is over.")
            }
            Brain::Program(program) => {
                let answer = program.ask(json).await?;
                let square: Square = answer.parse().map_err(|_| {
                    anyhow!("The program answered {answer:?}, which is not a square such as b2. Print anything else to stderr.")
                })?;
                let moves: String = table.moves.iter().map(|it| format!(" {it}")).collect();
                ensure!(
                    table.legal.contains(&square),
                    "The program played {square}, which is not among the `legal` squares after:{moves}"
                );
                Ok(square)
            }
        }
    }
}

impl Program {
    async fn ask(&mut self, table: &Value) -> Result<String> {
        let mut answer = Vec::new();
        if self.input.write_all(format!("{table}\n").as_bytes()).await.is_ok() {
            let is_first = !std::mem::replace(&mut self.has_been_asked, true);
            if is_first && timeout(SUSPICIOUS, self.output.fill_buf()).await.is_err() {
                eprintln!("The program has yet to answer. {ADVICE}");
            }
            (&mut self.output).take(LONGEST_ANSWER).read_until(b'\n', &mut answer).await?;
        }
        if answer.is_empty() {
            return Err(self.crash().await);
        }
        Ok(String::from_utf8_lossy(&answer).trim().into())
    }

    async fn crash(&mut self) -> anyhow::Error {
        let status = self.child.wait().await.map_or_else(|it| it.to_string(), |it| it.to_string());
        anyhow!("The program ended without a move ({status}). It must go on reading lines.")
    }
}

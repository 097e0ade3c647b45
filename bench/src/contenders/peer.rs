//! What the two servers in `bench/peers` share.

use anyhow::{Result, ensure};
use noughts_engine::{Board, Game, Outcome, Side, Square};
use serde::Deserialize;
use tokio::process::Command;

use crate::process::Process;

pub async fn start(script: &str) -> Result<Process> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/peers");
    let mut node = Command::new("node");
    Process::start(node.arg(script).current_dir(folder).env("NODE_ENV", "production")).await
}

pub fn index(square: Square) -> u8 {
    Board::CLASSIC.index_of(square).expect("every game is classic") as u8
}

/// A game as `rules.js` holds it.
#[derive(Debug, Default, PartialEq, Deserialize)]
pub struct Position {
    pub x: u16,
    pub o: u16,
    pub result: u16,
}

impl Position {
    pub fn check(&self, game: &Game) -> Result<()> {
        let marks = |side| {
            let squares = game.moves().iter().filter(|&&square| game.mark(square) == Some(side));
            squares.map(|&square| 1 << index(square)).sum()
        };
        let result = match game.outcome() {
            None => 0,
            Some(Outcome::Won(Side::X)) => 1,
            Some(Outcome::Won(Side::O)) => 2,
            Some(Outcome::Drawn) => 3,
        };
        let expected = Position { x: marks(Side::X), o: marks(Side::O), result };
        ensure!(*self == expected, "The server sent {self:?} for {game}.");
        Ok(())
    }
}

//! What the two servers in `bench/peers` share.

use anyhow::{Result, ensure};
use noughts_engine::{Board, Game, Outcome, Side, Square};
use tokio::process::Command;

const WORD_BITS: usize = 16;

pub fn command(script: &str, board: Board) -> Command {
    let mut node = Command::new("node");
    node.arg(script).args([board.width(), board.line_length()].map(|it| it.to_string()));
    node.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/peers")).env("NODE_ENV", "production");
    node
}

pub fn index(board: Board, square: Square) -> usize {
    board.index_of(square).expect("the scripts are legal")
}

/// A game as `rules.js` holds it: the result, and then X's and O's word for each 16 squares.
#[derive(Debug, PartialEq)]
pub struct Position(pub Vec<u16>);

impl Position {
    pub fn empty(board: Board) -> Position {
        Position(vec![0; 1 + 2 * board.area().div_ceil(WORD_BITS)])
    }

    pub fn check(&self, game: &Game) -> Result<()> {
        let mut expected = Position::empty(game.board());
        expected.0[0] = match game.outcome() {
            None => 0,
            Some(Outcome::Won(Side::X)) => 1,
            Some(Outcome::Won(Side::O)) => 2,
            Some(Outcome::Drawn) => 3,
        };
        for (number, &square) in game.moves().iter().enumerate() {
            let index = index(game.board(), square);
            expected.0[1 + index / WORD_BITS * 2 + number % 2] |= 1 << (index % WORD_BITS);
        }
        ensure!(*self == expected, "The server sent {self:?} for {game}.");
        Ok(())
    }
}

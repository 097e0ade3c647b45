use std::process::ExitCode;

use noughts_engine::{Board, Game, Side, parse_moves};

#[derive(clap::Args)]
pub struct Options {
    /// The board: classic, ultimate, gomoku, or a size such as 5x5k4
    #[arg(long, default_value_t)]
    board: Board,
    /// The moves so far, such as: b2 a1
    moves: Vec<String>,
}

pub fn run(options: Options) -> anyhow::Result<ExitCode> {
    let game = Game::from_moves(options.board, Side::X, parse_moves(&options.moves.join(" "))?)?;
    game.legal_moves().for_each(|square| println!("{square}"));
    Ok(ExitCode::SUCCESS)
}

//! The games that are played: the same for every server.

use noughts_engine::{Board, Game, Side};

/// A random classic game that lasts all nine moves.
pub fn game(seed: usize) -> Game {
    let mut random = fastrand::Rng::with_seed(seed as u64);
    let mut squares: Vec<_> = Board::CLASSIC.squares().collect();
    loop {
        random.shuffle(&mut squares);
        if let Ok(game) = Game::from_moves(Board::CLASSIC, Side::X, squares.iter().copied()) {
            return game;
        }
    }
}

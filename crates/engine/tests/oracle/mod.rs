//! Tries every move on a `Game`, and shares no code with the computer. The view's tests use it too.

use noughts_engine::computer::puzzle::Goal;
use noughts_engine::{Game, Outcome, Square};

/// Whether the side to move can force a win within so many of its own moves.
pub fn wins_within(game: &mut Game, moves: u8) -> bool {
    // Quick wins are looked for first, since most replies allow one.
    (1..=moves).any(|moves| any_move(game, |game| has_lost_within(game, moves - 1)))
}

/// Every move that meets the goal, row by row.
pub fn answers(game: &Game, goal: Goal) -> Vec<Square> {
    let is_answer = |&square: &Square| {
        let after = &mut game.clone().with_moves([square]).unwrap();
        match goal {
            Goal::WinIn(moves) => has_lost_within(after, moves - 1),
            Goal::Survive(moves) => !wins_within(after, moves),
            Goal::NeverLose => !wins_within(after, 4),
            Goal::SendTo(target) => {
                (square.column() % 3, square.row() % 3) == (target.column() / 3, target.row() / 3)
            }
        }
    };
    game.legal_moves().filter(is_answer).collect()
}

fn has_lost_within(game: &mut Game, moves: u8) -> bool {
    match game.outcome() {
        Some(outcome) => outcome != Outcome::Drawn,
        None => moves > 0 && !any_move(game, |game| !wins_within(game, moves)),
    }
}

fn any_move(game: &mut Game, mut test: impl FnMut(&mut Game) -> bool) -> bool {
    game.board().squares().any(|square| {
        game.play(square).is_ok() && {
            let passes = test(game);
            game.undo();
            passes
        }
    })
}

//! Judges the moves of a lesson or a puzzle. Every move that meets the goal is right.
//!
//! ```
//! use noughts_engine::computer::Budget;
//! use noughts_engine::computer::puzzle::{Goal, Verdict, judge, quickest_win};
//!
//! let (game, budget) = ("classic.x.b1b3a2c2".parse()?, Budget::nodes(10_000));
//! assert_eq!(quickest_win(&game, 5, budget)?, Some(2));
//! let verdict = judge(&game, Goal::WinIn(2), "a1".parse()?, budget)?;
//! std::assert_matches!(verdict, Verdict::Right { reply: Some(_) });
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod solver;

use serde::{Deserialize, Serialize};

use super::budget::Spent;
use super::{Budget, Level, Value, choose};
use crate::{Game, IllegalMove, SmallBoard, Square};
use solver::Solver;

/// What the side to move is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Force a win in so many of its own moves.
    WinIn(u8),
    /// Make one move, after which the opponent cannot force a win in so many.
    Survive(u8),
    /// On the classic board, play to the end without ever being lost.
    NeverLose,
    /// On Ultimate, make one move that points at the small board around this square.
    SendTo(Square),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// With no reply, the goal has been reached.
    Right { reply: Option<Square> },
    /// It is proved to win, but not in time after this reply.
    Slower { reply: Square },
    /// What it leads to: the opponent's win to the end, or else the reply that spoils the goal.
    Wrong { line: Vec<Square> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unjudged {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("The position is too hard to solve within the budget.")]
    TooHard,
}

impl From<Spent> for Unjudged {
    fn from(_: Spent) -> Unjudged {
        Unjudged::TooHard
    }
}

/// No side makes more moves in a classic game.
const CLASSIC_MOVES: u8 = 5;
/// A wrong move that loses within so many is played out to the end.
const MOVES_SHOWN: u8 = 2;
/// For the playing search, which looks for a slower win and for a natural refutation.
const SECOND_OPINION_NODES: u64 = 30_000;
const LATE_WIN_NODES: u64 = 100_000;

/// The fewest of its own moves in which the side to move can force a win, if `most` are enough.
pub fn quickest_win(game: &Game, most: u8, budget: Budget) -> Result<Option<u8>, Unjudged> {
    Ok(Solver::new(game, budget).quickest_win(most)?)
}

pub fn is_right(game: &Game, goal: Goal, square: Square, budget: Budget) -> Result<bool, Unjudged> {
    let solver = &mut Solver::new(&after(game, square)?, budget);
    Ok(meets(solver, goal, square)?)
}

/// One of the right moves, if there are any.
pub fn solution(game: &Game, goal: Goal, budget: Budget) -> Result<Option<Square>, Unjudged> {
    game.turn().ok_or(IllegalMove::GameOver)?;
    let solver = &mut Solver::new(game, budget);
    Ok(match goal {
        Goal::WinIn(moves) => solver.winning_move(moves)?,
        Goal::Survive(moves) => solver.escape(moves)?,
        Goal::NeverLose => solver.escape(CLASSIC_MOVES)?,
        Goal::SendTo(target) => game.legal_moves().find(|&square| sends_to(target, square)),
    })
}

pub fn judge(game: &Game, goal: Goal, square: Square, budget: Budget) -> Result<Verdict, Unjudged> {
    let game = &after(game, square)?;
    let solver = &mut Solver::new(game, budget);
    let is_over = game.outcome().is_some();
    if meets(solver, goal, square)? {
        let reply = match goal {
            _ if is_over => None,
            Goal::WinIn(moves) => solver.longest_resistance(moves - 1)?.map(|(reply, _)| reply),
            Goal::NeverLose => trickiest_reply(solver, game)?,
            Goal::Survive(_) | Goal::SendTo(_) => None,
        };
        return Ok(Verdict::Right { reply });
    }
    let line = match goal {
        _ if is_over => Vec::new(),
        Goal::WinIn(moves) => return Ok(refute(solver, game, moves.saturating_sub(1))?),
        Goal::Survive(moves) => solver.winning_line(moves)?,
        Goal::NeverLose => solver.winning_line(CLASSIC_MOVES)?,
        Goal::SendTo(_) => Vec::new(),
    };
    Ok(Verdict::Wrong { line })
}

fn after(game: &Game, square: Square) -> Result<Game, IllegalMove> {
    let mut game = game.clone();
    game.play(square).map(|()| game)
}

/// Whether the move just made, on `square`, meets the goal.
fn meets(solver: &mut Solver, goal: Goal, square: Square) -> Result<bool, Spent> {
    Ok(match goal {
        Goal::WinIn(moves) => moves > 0 && solver.is_lost_within(moves - 1)?,
        Goal::Survive(moves) => solver.quickest_win(moves)?.is_none(),
        Goal::NeverLose => solver.quickest_win(CLASSIC_MOVES)?.is_none(),
        Goal::SendTo(target) => sends_to(target, square),
    })
}

fn sends_to(target: Square, square: Square) -> bool {
    SmallBoard::matching(square) == SmallBoard::containing(target)
}

/// Shows why the side that has just moved has no win in the moves that it has `left`.
fn refute(solver: &mut Solver, game: &Game, left: u8) -> Result<Verdict, Spent> {
    let line = solver.winning_line(MOVES_SHOWN)?;
    let choice = || choose(game, Level::Best, Budget::nodes(SECOND_OPINION_NODES), 0);
    let Some(choice) = line.is_empty().then(choice).flatten() else {
        return Ok(Verdict::Wrong { line });
    };
    solver.play(choice.square);
    let escapes = solver.quickest_win(left)?.is_none();
    solver.undo(choice.square);
    let reply = if escapes { Some(choice.square) } else { solver.escape(left)? };
    // The playing search sees further, but may overlook a win that is only one move late.
    let is_just_late = || Solver::new(game, Budget::nodes(LATE_WIN_NODES)).is_lost_within(left + 1);
    let still_wins = match choice.value {
        Some(value) => value == Value::Loss,
        None => is_just_late().unwrap_or(false),
    };
    Ok(match reply {
        Some(reply) if still_wins => Verdict::Slower { reply },
        _ => Verdict::Wrong { line: reply.into_iter().collect() },
    })
}

/// Of the replies that do not lose, the one that leaves the most hidden ways to go wrong, and
/// then the most plain ones.
fn trickiest_reply(solver: &mut Solver, game: &Game) -> Result<Option<Square>, Unjudged> {
    let mut best = None;
    for reply in game.legal_moves() {
        solver.play(reply);
        let is_safe = solver.quickest_win(CLASSIC_MOVES)?.is_none();
        let (mut hidden, mut plain) = (0, 0);
        for answer in after(game, reply)?.legal_moves() {
            solver.play(answer);
            match solver.quickest_win(CLASSIC_MOVES)? {
                Some(1) => plain += 1,
                Some(_) => hidden += 1,
                None => {}
            }
            solver.undo(answer);
        }
        solver.undo(reply);
        let merit = (is_safe, hidden, plain);
        if best.is_none_or(|(_, most)| merit > most) {
            best = Some((reply, merit));
        }
    }
    Ok(best.map(|(reply, _)| reply))
}

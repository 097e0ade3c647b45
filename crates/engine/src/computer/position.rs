//! What the search needs to know about a kind of board.

use super::Reason;
use super::budget::{Meter, Spent};
use super::grid::{Grid, Overlines};
use super::network::Inputs;
use super::pruning::Pruning;
use super::score::{Bounds, Score};
use super::ultimate::Ultimate;
use super::vanishing::Vanishing;
use crate::{Board, Game, Line, Shape, Square};

/// A square, numbered as its position likes, below [`MOVE_LIMIT`].
pub(super) type Move = u16;

pub(super) const MOVE_LIMIT: usize = (Board::MAX_SIDE as usize).pow(2);

/// A move, and how good it looks at a glance: the more the better, and never below zero.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub at: Move,
    pub promise: i32,
}

/// The first move of a proved win, and its score.
pub(super) type Win = (Move, Score);

/// How hard to look for a win in which every reply is forced.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effort {
    /// Cheap enough for every node, and may miss some.
    Glance,
    /// Misses none.
    Thorough,
}

/// How much of the game is left.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Size {
    /// The bounds are always exact, so no budget is needed.
    Solved,
    /// No more than a classic game.
    Tiny,
    /// A search to the end has a fair chance of finishing.
    Small,
    Large,
}

/// What a position's estimates and promises come from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Insight {
    /// A few weights, which the lower levels play by.
    RuleOfThumb,
    /// A network, on the boards that have one.
    Learned,
}

/// A game in a form that is quick to play on and take back. It checks nothing: [`Game`] does.
pub(super) trait Position {
    fn move_at(&self, square: Square) -> Move;
    fn square_of(&self, at: Move) -> Square;
    fn line(&self, from: Move, to: Move) -> Line {
        Line { from: self.square_of(from), to: self.square_of(to) }
    }

    fn play(&mut self, at: Move);
    /// Takes back the last move, which was `at`.
    fn undo(&mut self, at: Move);
    /// Marks that were set up count as moves.
    fn moves_made(&self) -> usize;
    /// A hash of all that decides the rest of the game.
    fn key(&self) -> u64;

    /// Adds every legal move of a game that nobody has won.
    fn legal_moves(&mut self, moves: &mut Vec<Candidate>);
    /// Adds at least one legal move, and leaves out only those that are certainly no better.
    fn candidates(&mut self, moves: &mut Vec<Candidate>) {
        self.legal_moves(moves);
    }

    /// What is certain without a search. It is exact when the game is over or won in one move.
    fn bounds(&self) -> Bounds;
    /// A guess at the score.
    fn estimate(&mut self) -> Score;
    /// A hash of its lasting features. Estimates that share those tend to be off alike.
    fn outline(&self) -> u64 {
        0
    }
    /// For quiescence: whether a threat must be answered before the estimate means anything.
    fn is_threatened(&mut self) -> bool {
        false
    }
    fn forcing_win(&mut self, _: Effort, _: &mut Meter) -> Result<Option<Win>, Spent> {
        Ok(None)
    }

    fn size(&self) -> Size;
    fn pruning(&self) -> Pruning;
    /// What its network would be shown, if the search would ask it anything here.
    fn inputs(&mut self) -> Option<Inputs> {
        None
    }

    /// What a player can see that this move does, short of winning the game.
    fn purpose(&mut self, at: Move) -> Option<Reason>;
    /// The lines that this purpose of the move speaks of.
    fn threats(&mut self, at: Move, purpose: Reason) -> Vec<Line>;
}

pub(super) fn of(game: &Game, insight: Insight) -> Box<dyn Position> {
    let mut position: Box<dyn Position> = match game.board().shape() {
        Shape::Grid { .. } => Box::new(Grid::new(game.board(), Overlines::Win, insight)),
        Shape::ExactFive => Box::new(Grid::new(game.board(), Overlines::WinNothing, insight)),
        Shape::Vanishing => Box::new(Vanishing::default()),
        Shape::Ultimate => Box::new(Ultimate::new(insight)),
    };
    for &square in game.placed() {
        position.play(position.move_at(square));
    }
    position
}

/// A number that looks random, for one side's mark on one square. A key is their exclusive or.
pub(super) fn mark_key(side: usize, at: Move) -> u64 {
    scrambled(u64::from(at) * 2 + side as u64 + 1)
}

pub(super) fn scrambled(number: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let spread = number.wrapping_mul(ODD);
    let mixed = (spread ^ spread >> 29).wrapping_mul(ODD);
    mixed ^ mixed >> 32
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::computer::score::win_on;
    use crate::{Outcome, Side};

    fn legal_moves(position: &mut dyn Position) -> Vec<Move> {
        let mut moves = Vec::new();
        position.legal_moves(&mut moves);
        moves.iter().map(|candidate| candidate.at).collect()
    }

    fn summary(position: &mut dyn Position) -> (u64, Score, Score, Score) {
        let Bounds { low, high } = position.bounds();
        (position.key(), position.estimate(), low, high)
    }

    #[test]
    fn positions_agree_with_the_rules_and_undo_leaves_no_trace() {
        let mut random = Rng::with_seed(1);
        for round in 0..300 {
            let (width, height) = (random.u8(3..=20), random.u8(3..=20));
            let longest = if round % 3 == 1 { width.max(height) } else { width.min(5) };
            let grid = Board::grid(width, height, random.u8(3..=longest)).unwrap();
            let named = [Board::ULTIMATE, Board::GOMOKU_EXACT, Board::VANISHING][round / 3 % 3];
            let mut game = Game::new(if round % 3 == 0 { named } else { grid }, Side::X);
            let position = &mut *of(
                &game,
                if round % 2 == 0 { Insight::Learned } else { Insight::RuleOfThumb },
            );
            let mut summaries = Vec::new();
            while game.outcome().is_none() {
                let moves = legal_moves(position);
                assert_eq!(moves.len(), game.legal_moves().count(), "{game}");
                assert!(moves.iter().all(|&at| game.check(position.square_of(at)).is_ok()));
                summaries.push(summary(position));
                let at = random.choice(moves).unwrap();
                position.play(at);
                game.play(position.square_of(at)).unwrap();

                let Bounds { low, high } = position.bounds();
                let is_won = high == -win_on(game.moves().len());
                assert_eq!(is_won, matches!(game.outcome(), Some(Outcome::Won(_))), "{game}");
                assert!(game.outcome() != Some(Outcome::Drawn) || (low, high) == (0, 0), "{game}");
            }
            while let Some(square) = game.undo() {
                position.undo(position.move_at(square));
                assert_eq!(Some(summary(position)), summaries.pop(), "{game}");
            }
        }
    }

    /// The networks follow a game lazily, so a search's order of moves and looks must not matter.
    #[test]
    fn a_network_that_has_wandered_agrees_with_a_fresh_one() {
        let opinion = |position: &mut dyn Position| {
            let mut moves = Vec::new();
            position.legal_moves(&mut moves);
            (position.estimate(), moves.iter().map(|it| (it.at, it.promise)).collect::<Vec<_>>())
        };
        let mut random = Rng::with_seed(1);
        for board in ["gomoku", "gomoku-exact", "20x11k5", "ultimate"] {
            let mut game = Game::new(board.parse().unwrap(), Side::X);
            let position = &mut *of(&game, Insight::Learned);
            for _ in 0..1500 {
                let takes_back = game.turn().is_none() || random.u32(0..5) < 2;
                if takes_back && let Some(square) = game.undo() {
                    position.undo(position.move_at(square));
                } else {
                    // Few choices, so that a move is often played again after it was taken back.
                    let stride = if random.bool() { 1 } else { 7 };
                    let squares: Vec<_> = game.legal_moves().step_by(stride).take(9).collect();
                    let square = random.choice(squares).unwrap();
                    game.play(square).unwrap();
                    position.play(position.move_at(square));
                }
                if game.turn().is_some() && random.u32(0..4) == 0 {
                    let fresh = &mut *of(&game, Insight::Learned);
                    assert_eq!(opinion(position), opinion(fresh), "{game}");
                }
            }
        }
    }

    /// No game of Ultimate ends within these lengths.
    fn sequences(position: &mut dyn Position, length: usize) -> usize {
        let moves = legal_moves(position);
        if length == 1 {
            return moves.len();
        }
        let mut count = 0;
        for at in moves {
            position.play(at);
            count += sequences(position, length - 1);
            position.undo(at);
        }
        count
    }

    #[test]
    fn ultimate_sequences_up_to_length_6() {
        let counts = [1, 2, 3, 4, 5, 6]
            .map(|length| sequences(&mut Ultimate::new(Insight::RuleOfThumb), length));
        assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256, 4_020_960]);
    }

    #[test]
    #[ignore = "slow: run with --release -- --ignored"]
    fn ultimate_sequences_of_length_7_and_8() {
        let counts =
            [7, 8].map(|length| sequences(&mut Ultimate::new(Insight::RuleOfThumb), length));
        assert_eq!(counts, [33_782_544, 281_067_408]);
    }
}

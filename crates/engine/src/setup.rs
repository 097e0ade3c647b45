//! Games that start from a set position, and the check that a game could have reached it.

use crate::rules::{self, vanishing::MARKS_EACH};
use crate::{Board, BySide, Game, Shape, Side, SmallBoard, Square};

/// A position to start from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Each side's marks, oldest first. The order matters only where marks vanish.
    pub marks: BySide<Vec<Square>>,
    /// The side to move. In a finished game, the side that did not make the last move.
    pub turn: Side,
    /// On Ultimate, the small board that the next move must be in, unless the choice is free.
    /// Other boards and finished games ignore it.
    pub required: Option<SmallBoard>,
}

/// Why no game can reach a position, whichever side starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreachable {
    #[error("{0} is not on this board.")]
    OffBoard(Square),
    #[error("{0} has more than one mark.")]
    MarkedTwice(Square),
    #[error("On this board, a side has at most {most} marks.")]
    TooManyMarks { most: usize },
    #[error("The sides take turns, so X cannot have {x} marks while O has {o}.")]
    Counts { x: usize, o: usize },
    #[error("It cannot be {}'s turn, since that side has more marks.", letter(*.0))]
    WrongTurn(Side),
    #[error("Both sides have a winning line.")]
    BothWon,
    #[error("Play went on after {} had won.", letter(*.0))]
    PlayedOn(Side),
    #[error("Play went on in the {0} board after it was won.")]
    PlayedOnIn(SmallBoard),
    #[error("The next move cannot be in the {0} board, which is finished.")]
    ClosedBoard(SmallBoard),
    #[error("No last move could have sent the next one to the {0} board.")]
    NotSentTo(SmallBoard),
    #[error("No last move could have left a free choice of small board.")]
    NoFreeChoice,
    #[error("A move was sent to the {0} board, but not played there.")]
    NotFollowed(SmallBoard),
}

fn letter(side: Side) -> String {
    side.as_str().to_ascii_uppercase()
}

impl Game {
    /// A game that starts from a position, which may be a finished one. Its moves count from there.
    ///
    /// ```
    /// use noughts_engine::{Board, BySide, Game, Setup, Side, Unreachable, parse_moves};
    ///
    /// let marks = BySide { x: parse_moves("a1 b1")?, o: parse_moves("b2")? };
    /// let setup = |turn| Setup { marks: marks.clone(), turn, required: None };
    /// assert_eq!(Game::set_up(Board::CLASSIC, setup(Side::O))?.to_string(), "classic.o-a1b1-b2.");
    /// assert_eq!(Game::set_up(Board::CLASSIC, setup(Side::X)), Err(Unreachable::WrongTurn(Side::X)));
    /// # Ok::<(), noughts_engine::NotationError>(())
    /// ```
    pub fn set_up(board: Board, mut setup: Setup) -> Result<Game, Unreachable> {
        check_marks(board, &setup)?;
        let (mover, waiter) = (setup.turn, setup.turn.other());
        let whole = Game::with_marks(board, mover, in_turns(&setup));
        let before = |last| {
            let mut marks = setup.marks.clone();
            marks[waiter].retain(|&square| square != last);
            Game::with_marks(board, waiter, in_turns(&Setup { marks, turn: waiter, ..setup }))
        };
        let has_won = |game: &Game, side| {
            let wins = |&square| !rules::of(board).winning_lines(game, square).is_empty();
            setup.marks[side].iter().filter(|&&square| game.mark(square).is_some()).any(wins)
        };
        if has_won(&whole, mover) {
            let both = has_won(&whole, waiter);
            return Err(if both { Unreachable::BothWon } else { Unreachable::PlayedOn(mover) });
        }

        // The marks that could have been the last move.
        let mut lasts = setup.marks[waiter].clone();
        if has_won(&whole, waiter) {
            lasts.retain(|&last| !has_won(&before(last), waiter));
            if lasts.is_empty() {
                return Err(Unreachable::PlayedOn(waiter));
            }
        }
        match board.shape() {
            Shape::Grid { .. } | Shape::ExactFive | Shape::Vanishing => {}
            Shape::Ultimate => {
                check_small_boards(&whole)?;
                lasts.retain(|&last| SmallBoard::containing(last).outcome(&before(last)).is_none());
                let is_over = has_won(&whole, waiter) || rules::of(board).is_drawn(&whole);
                keep_senders(&mut lasts, &whole, (!is_over).then_some(setup.required), waiter)?;
                check_sendings(&setup, &whole, &lasts)?;
            }
        }

        // With that mark last, the rules treat the position like any that was played.
        let Some(&last) = lasts.last() else { return Ok(Game::new(board, mover)) };
        let mut ordered = setup.clone();
        ordered.marks[waiter].retain(|&square| square != last);
        ordered.marks[waiter].push(last);
        let game = Game::with_marks(board, mover, in_turns(&ordered));
        if board.shape() != Shape::Ultimate || game.outcome().is_some() {
            setup.required = None;
        }
        Ok(game.starting_from(setup))
    }

    /// The position as it is now, from which [`Game::set_up`] makes a game without moves.
    pub fn position(&self) -> Setup {
        let mut marks = BySide::<Vec<Square>>::default();
        for mark in self.marks_by_age() {
            marks[mark.side].push(mark.square);
        }
        let required = match self.board().shape() {
            Shape::Ultimate => self.turn().and(SmallBoard::required(self)),
            Shape::Grid { .. } | Shape::ExactFive | Shape::Vanishing => None,
        };
        Setup { marks, turn: self.side_of_move(self.moves().len()), required }
    }
}

/// Checks where the marks are, and how many.
fn check_marks(board: Board, Setup { marks, turn, .. }: &Setup) -> Result<(), Unreachable> {
    let mut is_marked = vec![false; board.area()];
    for &square in marks.x.iter().chain(&marks.o) {
        let index = board.index_of(square).ok_or(Unreachable::OffBoard(square))?;
        if std::mem::replace(&mut is_marked[index], true) {
            return Err(Unreachable::MarkedTwice(square));
        }
    }
    let most = match board.shape() {
        Shape::Vanishing => MARKS_EACH,
        Shape::Grid { .. } | Shape::ExactFive | Shape::Ultimate => board.area(),
    };
    let (x, o) = (marks.x.len(), marks.o.len());
    if x.max(o) > most {
        Err(Unreachable::TooManyMarks { most })
    } else if x.abs_diff(o) > 1 {
        Err(Unreachable::Counts { x, o })
    } else if marks[*turn].len() > marks[turn.other()].len() {
        Err(Unreachable::WrongTurn(*turn))
    } else {
        Ok(())
    }
}

/// The marks as the sides would have placed them, in turns.
fn in_turns(Setup { marks, turn, .. }: &Setup) -> Vec<Square> {
    let count = marks.x.len() + marks.o.len();
    let side = |index: usize| if (count - index).is_multiple_of(2) { *turn } else { turn.other() };
    (0..count).map(|index| marks[side(index)][index / 2]).collect()
}

/// A small board closes with its first line, so one mark must be in all of its lines.
fn check_small_boards(game: &Game) -> Result<(), Unreachable> {
    for board in SmallBoard::all() {
        let was_open_without =
            |last| board.winner(|square| game.mark(square).filter(|_| square != last)).is_none();
        if !board.squares().any(was_open_without) {
            return Err(Unreachable::PlayedOnIn(board));
        }
    }
    Ok(())
}

/// Keeps the last moves that send the next one where `next` says, if there is a next one.
fn keep_senders(
    lasts: &mut Vec<Square>,
    game: &Game,
    next: Option<Option<SmallBoard>>,
    waiter: Side,
) -> Result<(), Unreachable> {
    let is_open = |board: &SmallBoard| board.outcome(game).is_none();
    let refusal = match next {
        None => Unreachable::PlayedOn(waiter),
        Some(None) if game.placed().is_empty() => return Ok(()),
        Some(None) => Unreachable::NoFreeChoice,
        Some(Some(board)) if is_open(&board) => Unreachable::NotSentTo(board),
        Some(Some(board)) => Unreachable::ClosedBoard(board),
    };
    if let Some(required) = next {
        lasts.retain(|&last| Some(SmallBoard::matching(last)).filter(is_open) == required);
    }
    if lasts.is_empty() { Err(refusal) } else { Ok(()) }
}

/// Each move but the last that points at an open small board was answered there.
fn check_sendings(setup: &Setup, game: &Game, lasts: &[Square]) -> Result<(), Unreachable> {
    for board in SmallBoard::all().filter(|board| board.outcome(game).is_none()) {
        let sends_here = |square: &&Square| SmallBoard::matching(**square) == board;
        for side in Side::BOTH {
            let sent = setup.marks[side].iter().filter(sends_here).count();
            let answers = board.squares().filter(|&it| game.mark(it) == Some(side.other())).count();
            let is_due = side != setup.turn && lasts.iter().any(|last| sends_here(&last));
            if sent > answers + usize::from(is_due) {
                return Err(Unreachable::NotFollowed(board));
            }
        }
    }
    Ok(())
}

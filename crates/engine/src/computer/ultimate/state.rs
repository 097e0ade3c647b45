//! One position of Ultimate, as a bitboard for each side on each small board.

use crate::computer::nine::{ALL, Nine, contains, pattern};
use crate::computer::position::{Move, mark_key};

/// It is small, so a search keeps a copy to go back to.
#[derive(Clone, Copy, Default)]
pub(super) struct State {
    /// The side that made the first move, then the other.
    pub holdings: [Holdings; 2],
    /// The small boards that are neither won nor full.
    pub open: Nine,
    /// The small boards that the next move may be in.
    pub allowed: Nine,
    pub last_move: Move,
    moves_made: u16,
    marks_key: u64,
}

/// What one side has.
#[derive(Clone, Copy, Default)]
pub(super) struct Holdings {
    pub marks: [Nine; 9],
    /// The small boards that it has won, could win with one mark, and can no longer win.
    pub won: Nine,
    pub ripe: Nine,
    pub hopeless: Nine,
}

/// What a move does to its small board.
pub(super) struct Deeds {
    pub captures: bool,
    /// Its side had no threat there before, so it does not also capture.
    pub threatens: bool,
    pub blocks: bool,
    pub closes: bool,
}

/// A move is its small board, then its place in that board, in four bits each.
pub(super) fn split(at: Move) -> (usize, usize) {
    (usize::from(at >> 4), usize::from(at & 15))
}

pub(super) fn join(board: usize, place: usize) -> Move {
    (board << 4 | place) as Move
}

impl State {
    pub fn new() -> State {
        State { open: ALL, allowed: ALL, ..State::default() }
    }

    pub fn moves_made(&self) -> usize {
        self.moves_made.into()
    }

    pub fn mover(&self) -> usize {
        self.moves_made() % 2
    }

    /// The side to move and the other.
    pub fn sides(&self) -> [&Holdings; 2] {
        [&self.holdings[self.mover()], &self.holdings[1 - self.mover()]]
    }

    pub fn key(&self) -> u64 {
        // Above the number of any move, so it is no mark's key.
        self.marks_key ^ mark_key(0, self.allowed | 1 << 9)
    }

    pub fn empty(&self, board: usize) -> Nine {
        ALL & !(self.holdings[0].marks[board] | self.holdings[1].marks[board])
    }

    /// Whether the side to move can end the game with a win.
    pub fn can_win_now(&self) -> bool {
        self.sides()[0].deciders() & self.allowed != 0
    }

    #[inline(always)]
    pub fn deeds(&self, at: Move) -> Deeds {
        let ((board, place), [us, them]) = (split(at), self.sides());
        let grown = pattern(us.marks[board] | 1 << place);
        let left = self.empty(board) & !(1 << place);
        Deeds {
            captures: grown.has_line,
            threatens: grown.completions & left != 0 && !contains(us.ripe, board),
            blocks: contains(them.completions(board), place),
            closes: grown.has_line || left == 0,
        }
    }

    pub fn play(&mut self, at: Move) {
        let ((board, place), mover) = (split(at), self.mover());
        self.holdings[mover].marks[board] |= 1 << place;
        self.marks_key ^= mark_key(mover, at);
        self.moves_made += 1;
        self.last_move = at;
        self.reassess(board);
        self.allowed = if contains(self.open, place) { 1 << place } else { self.open };
    }

    /// Works out again all that follows from the marks on one small board.
    fn reassess(&mut self, board: usize) {
        let patterns = [0, 1].map(|side| pattern(self.holdings[side].marks[board]));
        let empty = self.empty(board);
        let is_open = empty != 0 && !patterns[0].has_line && !patterns[1].has_line;
        let put = |set: &mut Nine, is_in: bool| {
            *set = *set & !(1 << board) | Nine::from(is_in) << board;
        };
        put(&mut self.open, is_open);
        for (index, side) in self.holdings.iter_mut().enumerate() {
            let (own, other) = (patterns[index], patterns[1 - index]);
            put(&mut side.won, own.has_line);
            put(&mut side.ripe, is_open && own.completions & empty != 0);
            put(&mut side.hopeless, other.has_line || (other.lines == u8::MAX && !own.has_line));
        }
    }
}

impl Holdings {
    /// The places on a small board that would give it a line there.
    pub fn completions(&self, board: usize) -> Nine {
        pattern(self.marks[board]).completions
    }

    /// The small boards where one mark would win it the game.
    pub fn deciders(&self) -> Nine {
        pattern(self.won).completions & self.ripe
    }

    pub fn has_won(&self) -> bool {
        pattern(self.won).has_line
    }

    /// The lines of small boards that it could still win, as bits.
    pub fn live_lines(&self) -> u8 {
        !pattern(self.hopeless).lines
    }
}

//! Ultimate, as a bitboard for each side on each small board.

mod estimate;
mod learned;

use super::Reason;
use super::network::Inputs;
use super::nine::{self, ALL, Nine, Patterns, contains, places};
use super::position::{Candidate, Insight, Move, Position, Size, mark_key};
use super::pruning::Pruning;
use super::score::{Bounds, Score, win_on};
use crate::{Line, SmallBoard, Square};
pub use learned::LAYOUT;
use learned::Learned;

pub(super) struct Ultimate {
    patterns: Patterns,
    /// The side that made the first move, then the other.
    sides: [Holdings; 2],
    /// The small boards that are neither won nor full.
    open: Nine,
    /// The small boards that the next move may be in.
    allowed: Nine,
    /// What was allowed before each move so far.
    earlier: Vec<Nine>,
    key: u64,
    learned: Option<Learned>,
}

/// What one side has.
#[derive(Default)]
struct Holdings {
    marks: [Nine; 9],
    /// Its prospects on each small board, from none up to [`estimate::WON`].
    prospects: [u8; 9],
    /// The small boards that it has won, could win with one mark, and can no longer win.
    won: Nine,
    ripe: Nine,
    hopeless: Nine,
    /// Nine bits for each open board: its marks there, and the squares that would win it the board.
    open_marks: u128,
    captures: u128,
}

/// A move is its small board, then its place in that board, in four bits each.
fn split(at: Move) -> (usize, usize) {
    (usize::from(at >> 4), usize::from(at & 15))
}

fn join(board: usize, place: usize) -> Move {
    (board << 4 | place) as Move
}

impl Ultimate {
    pub fn new(insight: Insight) -> Ultimate {
        let mut position = Ultimate {
            patterns: Patterns::new(),
            sides: Default::default(),
            open: ALL,
            allowed: ALL,
            earlier: Vec::new(),
            key: 0,
            learned: (insight == Insight::Learned).then(Learned::new),
        };
        (0..9).for_each(|board| position.reassess(board));
        position
    }

    fn mover(&self) -> usize {
        self.earlier.len() % 2
    }

    /// The side to move and the other.
    fn sides(&self) -> [&Holdings; 2] {
        [&self.sides[self.mover()], &self.sides[1 - self.mover()]]
    }

    /// Puts down the mark of the side to move, or picks it up again.
    fn toggle(&mut self, at: Move) {
        let ((board, place), mover) = (split(at), self.mover());
        self.sides[mover].marks[board] ^= 1 << place;
        self.key ^= mark_key(mover, at);
        self.reassess(board);
    }

    /// Works out again all that follows from the marks on one small board.
    fn reassess(&mut self, board: usize) {
        let marks = [self.sides[0].marks[board], self.sides[1].marks[board]];
        let patterns = [self.patterns.of(marks[0]), self.patterns.of(marks[1])];
        let empty = ALL & !(marks[0] | marks[1]);
        let is_open = empty != 0 && !patterns[0].has_line && !patterns[1].has_line;
        let put = |set: &mut Nine, is_in: bool| {
            *set = *set & !(1 << board) | Nine::from(is_in) << board;
        };
        let put_places = |squares: &mut u128, places: Nine| {
            let places = if is_open { places } else { 0 };
            *squares =
                *squares & !(u128::from(ALL) << (9 * board)) | u128::from(places) << (9 * board);
        };
        put(&mut self.open, is_open);
        for (index, side) in self.sides.iter_mut().enumerate() {
            let (own, other) = (patterns[index], patterns[1 - index]);
            put(&mut side.won, own.has_line);
            put(&mut side.ripe, is_open && own.completions & empty != 0);
            put(&mut side.hopeless, other.has_line || (other.lines == u8::MAX && !own.has_line));
            if self.learned.is_some() {
                put_places(&mut side.open_marks, marks[index]);
                put_places(&mut side.captures, own.completions & empty);
            } else {
                side.prospects[board] = estimate::prospects(own, other, empty);
            }
        }
    }

    fn empty(&self, board: usize) -> Nine {
        ALL & !(self.sides[0].marks[board] | self.sides[1].marks[board])
    }

    /// The places on a small board that would give this side a line there.
    fn completions(&self, side: &Holdings, board: usize) -> Nine {
        self.patterns.of(side.marks[board]).completions
    }

    /// The small boards where one mark would win this side the game.
    fn deciders(&self, side: &Holdings) -> Nine {
        self.patterns.of(side.won).completions & side.ripe
    }

    fn can_still_win(&self, side: &Holdings) -> bool {
        self.patterns.of(side.hopeless).lines != u8::MAX
    }
}

impl Position for Ultimate {
    fn move_at(&self, square: Square) -> Move {
        join(SmallBoard::containing(square).index(), SmallBoard::matching(square).index())
    }

    fn square_of(&self, at: Move) -> Square {
        let (board, place) = split(at);
        Square::new((board % 3 * 3 + place % 3) as u8, (board / 3 * 3 + place / 3) as u8)
    }

    fn play(&mut self, at: Move) {
        self.toggle(at);
        self.earlier.push(self.allowed);
        let (_, place) = split(at);
        self.allowed = if contains(self.open, place) { 1 << place } else { self.open };
    }

    fn undo(&mut self, at: Move) {
        self.allowed = self.earlier.pop().unwrap_or(ALL);
        self.toggle(at);
    }

    fn moves_made(&self) -> usize {
        self.earlier.len()
    }

    fn key(&self) -> u64 {
        // Above the number of any move, so it is no mark's key.
        self.key ^ mark_key(0, self.allowed | 1 << 9)
    }

    fn legal_moves(&mut self, moves: &mut Vec<Candidate>) {
        let start = moves.len();
        for board in places(self.allowed) {
            for place in places(self.empty(board)) {
                let promise = if self.learned.is_some() { 0 } else { self.promise(board, place) };
                moves.push(Candidate { at: join(board, place), promise });
            }
        }
        let (features, mover) = (self.features(), self.mover());
        if let Some(learned) = &mut self.learned {
            learned.rate(features, mover, &mut moves[start..]);
        }
    }

    fn candidates(&mut self, moves: &mut Vec<Candidate>) {
        let start = moves.len();
        self.legal_moves(moves);
        let [us, them] = self.sides();
        let can_win = self.deciders(us) & self.allowed != 0;
        if !can_win && self.deciders(them) == 0 {
            return;
        }
        // Keep the moves that win at once, or else those that do not lose at once.
        let mut kept = start;
        for index in start..moves.len() {
            let at = moves[index].at;
            self.play(at);
            let [them, us] = self.sides();
            let is_safe = !can_win && self.deciders(them) & self.allowed == 0;
            if is_safe || self.patterns.of(us.won).has_line {
                moves.swap(kept, index);
                kept += 1;
            }
            self.undo(at);
        }
        if kept > start {
            moves.truncate(kept);
        }
    }

    fn bounds(&self) -> Bounds {
        let [us, them] = self.sides();
        let made = self.moves_made();
        if self.patterns.of(them.won).has_line {
            Bounds::exactly(-win_on(made))
        } else if self.deciders(us) & self.allowed != 0 {
            Bounds::exactly(win_on(made + 1))
        } else {
            Bounds {
                low: if self.can_still_win(them) { -win_on(made + 2) } else { 0 },
                high: if self.can_still_win(us) { win_on(made + 3) } else { 0 },
            }
        }
    }

    fn estimate(&mut self) -> Score {
        let (features, mover) = (self.features(), self.mover());
        match &mut self.learned {
            Some(learned) => learned.estimate(features, mover),
            None => self.balance(),
        }
    }

    fn size(&self) -> Size {
        let empty: u32 = places(self.open).map(|board| self.empty(board).count_ones()).sum();
        if empty <= 26 { Size::Small } else { Size::Large }
    }

    fn pruning(&self) -> Pruning {
        if self.learned.is_some() { learned::PRUNING } else { estimate::PRUNING }
    }

    fn inputs(&mut self) -> Option<Inputs> {
        let mut moves = Vec::new();
        self.candidates(&mut moves);
        let Bounds { low, high } = self.bounds();
        (low < high).then(|| self.inputs_with(&moves))
    }

    fn purpose(&mut self, at: Move) -> Option<Reason> {
        let (board, place) = split(at);
        let [us, them] = self.sides();
        let saves = contains(self.completions(them, board), place);
        if contains(self.completions(us, board), place) {
            Some(Reason::WinsSmallBoard)
        } else if saves && contains(self.deciders(them), board) {
            Some(Reason::Blocks)
        } else {
            saves.then_some(Reason::SavesSmallBoard)
        }
    }

    fn threats(&mut self, at: Move, reason: Reason) -> Vec<Line> {
        const CENTRE: usize = 4;
        let (board, place) = split(at);
        let owner = self.sides()[usize::from(reason != Reason::WinsSmallBoard)];
        let small = nine::completed(owner.marks[board], place);
        let large = nine::completed(owner.won, board).filter(|_| reason == Reason::Blocks);
        small
            .map(|[from, _, to]| self.line(join(board, from), join(board, to)))
            .chain(large.map(|[from, _, to]| self.line(join(from, CENTRE), join(to, CENTRE))))
            .collect()
    }
}

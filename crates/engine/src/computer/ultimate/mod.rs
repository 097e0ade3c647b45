//! Ultimate, as the search sees it.

mod estimate;
mod features;
mod learned;
mod state;

use super::Reason;
use super::network::Inputs;
use super::nine::{self, contains, places};
use super::position::{Candidate, Insight, Move, Position, Size, scrambled};
use super::pruning::Pruning;
use super::score::{Bounds, Score, win_on};
use crate::{Line, SmallBoard, Square};
pub use learned::LAYOUT;
use learned::Learned;
use state::{State, join, split};

pub(super) struct Ultimate {
    now: State,
    /// The state before each move so far.
    earlier: Vec<State>,
    learned: Option<Learned>,
}

impl Ultimate {
    pub fn new(insight: Insight) -> Ultimate {
        let learned = (insight == Insight::Learned).then(Learned::new);
        Ultimate { now: State::new(), earlier: Vec::new(), learned }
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
        self.earlier.push(self.now);
        self.now.play(at);
    }

    fn undo(&mut self, _: Move) {
        self.now = self.earlier.pop().expect("a move was made");
        if let Some(learned) = &mut self.learned {
            learned.go_back_to(&self.now);
        }
    }

    fn moves_made(&self) -> usize {
        self.now.moves_made()
    }

    fn key(&self) -> u64 {
        self.now.key()
    }

    fn legal_moves(&mut self, moves: &mut Vec<Candidate>) {
        let start = moves.len();
        for board in places(self.now.allowed) {
            for place in places(self.now.empty(board)) {
                moves.push(Candidate { at: join(board, place), promise: 0 });
            }
        }
        match &mut self.learned {
            Some(learned) => learned.rate(&self.earlier, &self.now, &mut moves[start..]),
            None => moves[start..].iter_mut().for_each(|it| it.promise = self.now.promise(it.at)),
        }
    }

    fn candidates(&mut self, moves: &mut Vec<Candidate>) {
        let start = moves.len();
        self.legal_moves(moves);
        let (can_win, [_, them]) = (self.now.can_win_now(), self.now.sides());
        if !can_win && them.deciders() == 0 {
            return;
        }
        // Keep the moves that win at once, or else those that do not lose at once.
        let mut kept = start;
        for index in start..moves.len() {
            let mut after = self.now;
            after.play(moves[index].at);
            if after.sides()[1].has_won() || !(can_win || after.can_win_now()) {
                moves.swap(kept, index);
                kept += 1;
            }
        }
        if kept > start {
            moves.truncate(kept);
        }
    }

    fn bounds(&self) -> Bounds {
        let [us, them] = self.now.sides();
        let made = self.moves_made();
        if them.has_won() {
            Bounds::exactly(-win_on(made))
        } else if self.now.can_win_now() {
            Bounds::exactly(win_on(made + 1))
        } else {
            Bounds {
                low: if them.live_lines() != 0 { -win_on(made + 2) } else { 0 },
                high: if us.live_lines() != 0 { win_on(made + 3) } else { 0 },
            }
        }
    }

    fn estimate(&mut self) -> Score {
        match &mut self.learned {
            Some(learned) => learned.estimate(&self.earlier, &self.now),
            None => self.now.balance(),
        }
    }

    fn outline(&self) -> u64 {
        let [first, second] = self.now.holdings.map(|side| u64::from(side.won));
        scrambled(first << 10 | second << 1 | self.now.mover() as u64)
    }

    fn size(&self) -> Size {
        let empty: u32 =
            places(self.now.open).map(|board| self.now.empty(board).count_ones()).sum();
        if empty <= 26 { Size::Small } else { Size::Large }
    }

    fn pruning(&self) -> Pruning {
        if self.learned.is_some() { learned::PRUNING } else { estimate::PRUNING }
    }

    fn inputs(&mut self) -> Option<Inputs> {
        let mut moves = Vec::new();
        self.candidates(&mut moves);
        let moves = moves.iter().map(|it| (it.at, self.square_of(it.at)));
        let Bounds { low, high } = self.bounds();
        (low < high).then(|| self.now.inputs(moves))
    }

    fn purpose(&mut self, at: Move) -> Option<Reason> {
        let (board, place) = split(at);
        let [us, them] = self.now.sides();
        let saves = contains(them.completions(board), place);
        if contains(us.completions(board), place) {
            Some(Reason::WinsSmallBoard)
        } else if saves && contains(them.deciders(), board) {
            Some(Reason::Blocks)
        } else {
            saves.then_some(Reason::SavesSmallBoard)
        }
    }

    fn threats(&mut self, at: Move, reason: Reason) -> Vec<Line> {
        const CENTRE: usize = 4;
        let (board, place) = split(at);
        let owner = self.now.sides()[usize::from(reason != Reason::WinsSmallBoard)];
        let small = nine::completed(owner.marks[board], place);
        let large = nine::completed(owner.won, board).filter(|_| reason == Reason::Blocks);
        small
            .map(|[from, _, to]| self.line(join(board, from), join(board, to)))
            .chain(large.map(|[from, _, to]| self.line(join(from, CENTRE), join(to, CENTRE))))
            .collect()
    }
}

//! The marks in every window, and totals that are kept up to date move by move.

use std::ops::Range;

use super::Overlines;
use crate::Board;
use crate::computer::position::{Move, mark_key};

/// Added to a side's count in a window for each of its marks that would make it an overline.
/// It takes the count past every number that is asked about, so the window is dead for that side.
const SPOILT: u8 = 32;
/// Above every count.
pub(super) const STATES: usize = 4 * SPOILT as usize;

/// Whether a side with this count has no mark in the window itself.
pub(super) fn is_absent(count: u8) -> bool {
    count.is_multiple_of(SPOILT)
}

#[derive(Clone, Copy)]
pub(super) struct Window {
    first: Move,
    step: Move,
    /// The exclusive or of its empty squares, which names the last one without a search.
    gaps: Move,
    /// How many marks each side has in it, plus [`SPOILT`]. Side 0 made the first move.
    pub marks: [u8; 2],
}

impl Window {
    pub fn squares(self, k: u8) -> impl Iterator<Item = Move> {
        (0..Move::from(k)).map(move |place| self.first + place * self.step)
    }

    /// Whether it is live for this side, with so many of its marks.
    fn holds(self, side: usize, marks: u8) -> bool {
        // One comparison for both counts, since this is the search's innermost loop.
        let (mask, wanted) = if side == 0 {
            ([u8::MAX, SPOILT - 1], [marks, 0])
        } else {
            ([SPOILT - 1, u8::MAX], [0, marks])
        };
        u16::from_le_bytes(self.marks) & u16::from_le_bytes(mask) == u16::from_le_bytes(wanted)
    }
}

/// The two ends of each stretch that these windows cover. Those that overlap in a row make one.
pub(super) fn spans(windows: &[Window], k: u8) -> impl Iterator<Item = [Move; 2]> {
    // Whether `later` starts on one of the other squares of `window`, and runs the same way.
    let runs_into = move |window: &Window, later: &Window| {
        window.step == later.step && window.squares(k).skip(1).any(|at| at == later.first)
    };
    let starts = windows.iter().enumerate().filter(move |&(place, window)| {
        let is_repeat = |other: &Window| (other.first, other.step) == (window.first, window.step);
        !windows[..place].iter().any(is_repeat) && !windows.iter().any(|it| runs_into(it, window))
    });
    starts.map(move |(_, start)| {
        let mut last = start;
        while let Some(later) = windows.iter().find(|later| runs_into(last, later)) {
            last = later;
        }
        [start.first, last.first + Move::from(k - 1) * last.step]
    })
}

/// The squares on which a side would win.
#[derive(Clone, Copy)]
pub(super) enum Fours {
    None,
    One(Move),
    /// Two of them.
    Many([Move; 2]),
}

pub(super) struct Windows {
    pub k: u8,
    pub all: Vec<Window>,
    pub moves_made: usize,
    pub key: u64,
    cells: Vec<Cell>,
    /// The windows through each square, as places in `all`.
    crossing: Vec<u16>,
    /// The windows that end next to each square. It is empty where overlines win.
    flanked: Vec<Vec<u16>>,
    /// For each side, how many live windows hold each number of marks.
    live: [[i32; STATES]; 2],
    /// For each side, the windows that have ever been its threes, oldest first.
    ripe: [Vec<u16>; 2],
}

struct Cell {
    is_empty: bool,
    crossing: Range<usize>,
}

impl Windows {
    pub fn new(board: Board, overlines: Overlines) -> Windows {
        let k = board.line_length();
        let width = i16::from(board.width());
        let reach = k as i8 - 1;
        let room = 4 * usize::from(k);
        let mut cells: Vec<_> = (0..board.area())
            .map(|at| Cell { is_empty: true, crossing: at * room..at * room })
            .collect();
        let mut crossing = vec![0; board.area() * room];
        let mut flanked = match overlines {
            Overlines::Win => Vec::new(),
            Overlines::WinNothing => vec![Vec::new(); board.area()],
        };
        let mut all = Vec::with_capacity(board.area() * 4);
        for (first, square) in (0..).zip(board.squares()) {
            for (right, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
                let last = square.offset(right * reach, down * reach);
                if last.and_then(|last| board.index_of(last)).is_none() {
                    continue;
                }
                let step = (i16::from(down) * width + i16::from(right)) as Move;
                let mut window = Window { first, step, gaps: 0, marks: [0; 2] };
                for at in window.squares(k) {
                    window.gaps ^= at;
                    let places = &mut cells[usize::from(at)].crossing;
                    crossing[places.end] = all.len() as u16;
                    places.end += 1;
                }
                if overlines == Overlines::WinNothing {
                    let beyond = [-1, reach + 1].map(|far| square.offset(right * far, down * far));
                    for at in beyond.into_iter().filter_map(|flank| board.index_of(flank?)) {
                        flanked[at].push(all.len() as u16);
                    }
                }
                all.push(window);
            }
        }
        let mut live = [[0; STATES]; 2];
        live[0][0] = all.len() as i32;
        live[1][0] = all.len() as i32;
        let ripe = [Vec::with_capacity(16), Vec::with_capacity(16)];
        Windows { k, all, moves_made: 0, key: 0, cells, crossing, flanked, live, ripe }
    }

    pub fn play(&mut self, at: Move) {
        let (us, them) = (self.moves_made % 2, (self.moves_made + 1) % 2);
        let cell = &mut self.cells[usize::from(at)];
        cell.is_empty = false;
        for &place in &self.crossing[cell.crossing.clone()] {
            let window = &mut self.all[usize::from(place)];
            let (ours, theirs) = (window.marks[us], window.marks[them]);
            window.marks[us] += 1;
            window.gaps ^= at;
            tally(&mut self.live, us, ours, theirs, 1);
            if is_absent(theirs) && ours + 3 == self.k {
                self.ripe[us].push(place);
            }
        }
        if !self.flanked.is_empty() {
            self.spoil(at, us);
        }
        self.key ^= mark_key(us, at);
        self.moves_made += 1;
    }

    pub fn undo(&mut self, at: Move) {
        self.moves_made -= 1;
        let (us, them) = (self.moves_made % 2, (self.moves_made + 1) % 2);
        self.key ^= mark_key(us, at);
        if !self.flanked.is_empty() {
            self.unspoil(at, us);
        }
        let cell = &mut self.cells[usize::from(at)];
        cell.is_empty = true;
        let mut ripened = 0;
        for &place in &self.crossing[cell.crossing.clone()] {
            let window = &mut self.all[usize::from(place)];
            window.marks[us] -= 1;
            window.gaps ^= at;
            let (ours, theirs) = (window.marks[us], window.marks[them]);
            tally(&mut self.live, us, ours, theirs, -1);
            ripened += usize::from(is_absent(theirs) & (ours + 3 == self.k));
        }
        self.ripe[us].truncate(self.ripe[us].len() - ripened);
    }

    /// Takes from a side the windows that its mark here would make into overlines.
    #[inline(never)]
    fn spoil(&mut self, at: Move, side: usize) {
        for &place in &self.flanked[usize::from(at)] {
            let marks = &mut self.all[usize::from(place)].marks;
            self.live[side][usize::from(marks[side])] -= i32::from(is_absent(marks[1 - side]));
            marks[side] += SPOILT;
        }
    }

    #[inline(never)]
    fn unspoil(&mut self, at: Move, side: usize) {
        for &place in &self.flanked[usize::from(at)] {
            let marks = &mut self.all[usize::from(place)].marks;
            marks[side] -= SPOILT;
            self.live[side][usize::from(marks[side])] += i32::from(is_absent(marks[1 - side]));
        }
    }

    pub fn is_empty(&self, at: Move) -> bool {
        self.cells[usize::from(at)].is_empty
    }

    /// How many windows pass through each square.
    pub fn crossings(&self) -> impl ExactSizeIterator<Item = usize> {
        self.cells.iter().map(|cell| cell.crossing.len())
    }

    pub fn through(&self, at: Move) -> impl Iterator<Item = Window> {
        let places = &self.crossing[self.cells[usize::from(at)].crossing.clone()];
        places.iter().map(|&place| self.all[usize::from(place)])
    }

    /// Whether this empty square lies in a live window of the side that has so many gaps.
    pub fn is_gap(&self, at: Move, side: usize, gaps: u8) -> bool {
        self.with_gap(at, side, gaps).next().is_some()
    }

    /// Those windows.
    pub fn with_gap(&self, at: Move, side: usize, gaps: u8) -> impl Iterator<Item = Window> {
        self.through(at).filter(move |window| window.holds(side, self.k - gaps))
    }

    /// How many of a side's live windows have so many gaps.
    pub fn live(&self, side: usize, gaps: usize) -> i32 {
        self.live[side][usize::from(self.k) - gaps]
    }

    /// The sum over a side's live windows of two to the power of their marks.
    pub fn potential(&self, side: usize) -> i32 {
        self.live[side][..self.k.into()].iter().rev().fold(0, |sum, count| sum * 2 + count)
    }

    pub fn fours(&self, side: usize) -> Fours {
        let mut found = Fours::None;
        let count = self.live(side, 1) as usize;
        for window in self.ripe_since(side, 0, 1).take(count) {
            match found {
                Fours::One(gap) if gap != window.gaps => return Fours::Many([gap, window.gaps]),
                _ => found = Fours::One(window.gaps),
            }
        }
        found
    }

    /// Marks the present, so that [`Windows::add_threes`] can later tell which threes are new.
    pub fn now(&self, side: usize) -> usize {
        self.ripe[side].len()
    }

    /// Adds the two gaps of each three that a side has made since then, newest first.
    pub fn add_threes(&self, side: usize, since: usize, threes: &mut Vec<[Move; 2]>) {
        let count = self.live(side, 2) as usize;
        for window in self.ripe_since(side, since, 2).take(count) {
            if let Some(gap) = window.squares(self.k).find(|&at| self.is_empty(at)) {
                threes.push([gap, window.gaps ^ gap]);
            }
        }
    }

    fn ripe_since(&self, side: usize, since: usize, gaps: u8) -> impl Iterator<Item = Window> {
        let marks = self.k - gaps;
        let windows = self.ripe[side][since..].iter().rev();
        windows.map(|&place| self.all[usize::from(place)]).filter(move |w| w.holds(side, marks))
    }
}

/// Counts a new mark in a window, or with a `sign` of -1 takes it back. It has no branches,
/// because no processor could predict them.
#[inline]
fn tally(live: &mut [[i32; STATES]; 2], us: usize, ours: u8, theirs: u8, sign: i32) {
    let grows = sign * i32::from(is_absent(theirs));
    live[us][usize::from(ours) % STATES] -= grows;
    live[us][usize::from(ours + 1) % STATES] += grows;
    live[1 - us][usize::from(theirs) % STATES] -= sign * i32::from(is_absent(ours));
}

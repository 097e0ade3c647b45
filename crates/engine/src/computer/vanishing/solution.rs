//! Solves vanishing by retrograde analysis: back from every win, one move at a time.

use std::sync::LazyLock;

use crate::computer::nine::{self, ALL, Nine, places};

/// The marks as decimal digits from 1 to 9, the newest last. A seventh pushes the oldest out.
#[derive(Clone, Copy, Default)]
pub(super) struct Marks(pub u32);

/// Above every number with a digit for each of six marks.
const MARKS_LIMIT: u32 = 1_000_000;
/// What the oldest of six digits counts for.
const OLDEST: u32 = MARKS_LIMIT / 10;

impl Marks {
    pub fn after(self, place: usize) -> Marks {
        Marks(self.0 % OLDEST * 10 + place as u32 + 1)
    }

    /// The place of the mark that was made so many moves before the last, if there is one.
    pub fn aged(self, age: u32) -> Nine {
        1 << (self.0 / 10_u32.pow(age) % 10) >> 1
    }

    pub fn empty(self) -> Nine {
        (0..6).fold(ALL, |empty, age| empty & !self.aged(age))
    }

    /// How many moves the game has left with best play and no limit, unless that is endless.
    /// The side to move wins if it is odd.
    pub fn distance(self) -> Option<usize> {
        static DISTANCES: LazyLock<Vec<Option<u8>>> = LazyLock::new(solve);
        DISTANCES[self.0 as usize].map(usize::from)
    }

    fn is_won(self) -> bool {
        nine::is_line(self.aged(0) | self.aged(2) | self.aged(4))
    }

    fn children(self) -> impl Iterator<Item = Marks> {
        places(self.empty()).map(move |place| self.after(place))
    }

    /// The positions one move earlier: with a mark that this move removed, or with none.
    fn parents(self) -> impl Iterator<Item = Marks> {
        let removed = if self.0 < OLDEST { 0 } else { self.empty() };
        let digits = places(removed).map(|place| place as u32 + 1).chain([0]);
        digits.map(move |digit| Marks(digit * OLDEST + self.0 / 10))
    }
}

fn solve() -> Vec<Option<u8>> {
    // Every position arises within six moves.
    let (mut all, mut layer) = (Vec::new(), vec![Marks::default()]);
    for _ in 0..6 {
        layer = layer.into_iter().flat_map(Marks::children).collect();
        all.extend(&layer);
    }
    layer = all.into_iter().filter(|&marks| Marks::is_won(marks)).collect();

    let mut distances = vec![None; MARKS_LIMIT as usize];
    for marks in &layer {
        distances[marks.0 as usize] = Some(0);
    }
    let mut distance = 0;
    while !layer.is_empty() {
        distance += 1;
        let mut next = Vec::new();
        for parent in layer.iter().flat_map(|marks| marks.parents()) {
            // One move to a lost position wins. It takes all moves to won ones to lose.
            let wins = |child: Marks| distances[child.0 as usize].is_some_and(|far| far % 2 == 1);
            if distances[parent.0 as usize].is_none()
                && (distance % 2 == 1 || parent.children().all(wins))
            {
                distances[parent.0 as usize] = Some(distance);
                next.push(parent);
            }
        }
        layer = next;
    }
    distances
}

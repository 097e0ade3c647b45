//! Sets of the nine places of a 3x3 board, as bits: squares of a small board, or small boards.

pub(super) type Nine = u16;

pub(super) const ALL: Nine = 0o777;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

pub(super) fn places(mut set: Nine) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        place
    })
}

pub(super) fn contains(set: Nine, place: usize) -> bool {
    set >> place & 1 == 1
}

pub(super) fn is_line(set: Nine) -> bool {
    LINES.iter().any(|[a, b, c]| set == 1 << a | 1 << b | 1 << c)
}

/// The lines that `place` would complete for the side that holds `set`.
pub(super) fn completed(set: Nine, place: usize) -> impl Iterator<Item = [usize; 3]> {
    let is_held = move |&other: &usize| other == place || contains(set, other);
    LINES.into_iter().filter(move |line| line.contains(&place) && line.iter().all(is_held))
}

/// What one side's set of places amounts to.
#[derive(Clone, Copy, Default)]
pub(super) struct Pattern {
    /// The places that would complete a line.
    pub completions: Nine,
    /// The lines that it has a place in, as bits.
    pub lines: u8,
    pub has_line: bool,
}

/// The pattern of every set, worked out once.
pub(super) struct Patterns([Pattern; 512]);

impl Patterns {
    pub fn new() -> Patterns {
        let mut patterns = [Pattern::default(); 512];
        for (set, pattern) in (0..).zip(&mut patterns) {
            for (number, [a, b, c]) in LINES.iter().enumerate() {
                let line: Nine = 1 << a | 1 << b | 1 << c;
                let gaps = line & !set;
                pattern.completions |= if gaps.is_power_of_two() { gaps } else { 0 };
                pattern.lines |= u8::from(gaps != line) << number;
                pattern.has_line |= gaps == 0;
            }
        }
        Patterns(patterns)
    }

    pub fn of(&self, set: Nine) -> Pattern {
        self.0[usize::from(set & ALL)]
    }
}

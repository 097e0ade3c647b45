//! Sets of the nine places of a 3x3 board, as bits: squares of a small board, or small boards.

pub(super) type Nine = u16;

pub(super) const ALL: Nine = 0o777;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// The numbers of the bits that are set, lowest first.
pub(super) fn places(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut set = set.into();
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
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    /// The places that would complete a line.
    pub completions: Nine,
    /// The lines that it has a place in, as bits.
    pub lines: u8,
    pub has_line: bool,
}

pub(super) fn pattern(set: Nine) -> Pattern {
    PATTERNS[usize::from(set & ALL)]
}

static PATTERNS: [Pattern; 512] = {
    let mut patterns = [Pattern { completions: 0, lines: 0, has_line: false }; 512];
    // A constant cannot be made with `for`, so one count goes through every set and line.
    let mut count = 0;
    while count < patterns.len() * LINES.len() {
        let (set, number) = (count / LINES.len(), count % LINES.len());
        let ([a, b, c], pattern) = (LINES[number], &mut patterns[set]);
        let line: Nine = 1 << a | 1 << b | 1 << c;
        let gaps = line & !(set as Nine);
        pattern.completions |= if gaps.is_power_of_two() { gaps } else { 0 };
        pattern.lines |= ((gaps != line) as u8) << number;
        pattern.has_line |= gaps == 0;
        count += 1;
    }
    patterns
};

use std::iter::successors;

use serde::{Deserialize, Serialize};

use crate::Square;

/// A straight run of squares, from one end to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub from: Square,
    pub to: Square,
}

impl Line {
    /// The runs through `origin` of at least `length` squares that are all `owned`.
    pub(crate) fn runs_through(
        origin: Square,
        length: u8,
        owned: impl Fn(Square) -> bool,
    ) -> impl Iterator<Item = Line> {
        [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().filter_map(move |(right, down)| {
            let end = |right, down| {
                successors(Some(origin), |square| square.offset(right, down).filter(|&s| owned(s)))
                    .last()
                    .unwrap_or(origin)
            };
            let line = Line { from: end(-right, -down), to: end(right, down) };
            (line.length() >= length).then_some(line)
        })
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        let right = self.to.column().cmp(&self.from.column()) as i8;
        let down = self.to.row().cmp(&self.from.row()) as i8;
        successors(Some(self.from), move |square| square.offset(right, down))
            .take(self.length().into())
    }

    pub(crate) fn length(self) -> u8 {
        let across = self.from.column().abs_diff(self.to.column());
        across.max(self.from.row().abs_diff(self.to.row())) + 1
    }
}

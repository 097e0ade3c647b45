use crate::Board;

/// A place on a board, counted from the top left. Written as a column letter and a row: `a1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    column: u8,
    row: u8,
}

impl Square {
    /// # Panics
    /// If the square would lie outside the largest board.
    pub const fn new(column: u8, row: u8) -> Square {
        assert!(column < Board::MAX_SIDE && row < Board::MAX_SIDE);
        Square { column, row }
    }

    pub const fn column(self) -> u8 {
        self.column
    }

    pub const fn row(self) -> u8 {
        self.row
    }

    /// The square so far to the right and down, unless that is outside the largest board.
    pub fn offset(self, right: i8, down: i8) -> Option<Square> {
        let column = self.column.checked_add_signed(right)?;
        let row = self.row.checked_add_signed(down)?;
        (column < Board::MAX_SIDE && row < Board::MAX_SIDE).then_some(Square { column, row })
    }
}

//! A position that is being set up. On the way it may be one that no game can reach.

use noughts_engine::{Board, BySide, Game, Setup, Side, SmallBoard, Square, Unreachable};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub(super) board: Board,
    /// Each side's marks, in the order that they were placed.
    pub(super) marks: BySide<Vec<Square>>,
    pub(super) turn: Side,
    /// The index of Ultimate's next small board.
    pub(super) required: Option<usize>,
    /// Whose mark a tap places. With none, it erases.
    pub(super) pen: Option<Side>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    Tap(Square),
    Pen(Option<Side>),
    Turn(Side),
    Required(Option<usize>),
    Clear,
}

impl Draft {
    pub fn of(game: &Game) -> Draft {
        let Setup { marks, turn, required } = game.position();
        let required = required.map(SmallBoard::index);
        Draft { board: game.board(), marks, turn, required, pen: Some(turn) }
    }

    pub fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Tap(square) => self.tap(square),
            Edit::Pen(pen) => self.pen = pen,
            Edit::Turn(turn) => self.turn = turn,
            Edit::Required(required) => self.required = required,
            Edit::Clear => *self = Draft::of(&Game::new(self.board, Side::X)),
        }
    }

    pub fn game(&self) -> Result<Game, Unreachable> {
        let required = self.required.and_then(|index| SmallBoard::all().nth(index));
        Game::set_up(self.board, Setup { marks: self.marks.clone(), turn: self.turn, required })
    }

    /// A second tap with the same pen takes the mark away again.
    fn tap(&mut self, square: Square) {
        let placed = self.pen.filter(|&side| !self.marks[side].contains(&square));
        for side in Side::BOTH {
            self.marks[side].retain(|&marked| marked != square);
        }
        if let Some(side) = placed {
            self.marks[side].push(square);
        }
        // Only the side with fewer marks can be to move. With as many each, X usually is.
        self.turn = if self.marks.x.len() > self.marks.o.len() { Side::O } else { Side::X };
    }
}

use crate::{NotationError, Square};

/// Which game is played: a geometry and a rule set. A `Board` is always one that can be played and won.
///
/// ```
/// use noughts_engine::Board;
///
/// assert_eq!(" 5X5K4 ".parse::<Board>()?.to_string(), "5x5k4");
/// assert_eq!("3x3k3".parse::<Board>()?, Board::CLASSIC);
/// assert!("3x3k4".parse::<Board>().is_err());
/// # Ok::<(), noughts_engine::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    // Both follow from the shape. They are kept, since every look at a square needs them.
    width: u8,
    height: u8,
}

/// The kinds of board, each with its own rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Won by `k` or more marks in a row.
    Grid { width: u8, height: u8, k: u8 },
    /// 15x15, won by exactly five in a row.
    ExactFive,
    /// Nine classic boards, where each move chooses the board for the next.
    Ultimate,
    /// 3x3, where a side's fourth mark removes its oldest.
    Vanishing,
}

impl Board {
    pub const MIN_SIDE: u8 = 3;
    pub const MAX_SIDE: u8 = 20;

    pub const CLASSIC: Board = Board::of(Shape::Grid { width: 3, height: 3, k: 3 });
    pub const FOUR_BY_FOUR: Board = Board::of(Shape::Grid { width: 4, height: 4, k: 4 });
    pub const FIVE_BY_FIVE: Board = Board::of(Shape::Grid { width: 5, height: 5, k: 4 });
    pub const GOMOKU: Board = Board::of(Shape::Grid { width: 15, height: 15, k: 5 });
    pub const GOMOKU_EXACT: Board = Board::of(Shape::ExactFive);
    pub const ULTIMATE: Board = Board::of(Shape::Ultimate);
    pub const VANISHING: Board = Board::of(Shape::Vanishing);

    pub const fn grid(width: u8, height: u8, k: u8) -> Result<Board, NotationError> {
        let (shorter, longer) = if width < height { (width, height) } else { (height, width) };
        if shorter < Self::MIN_SIDE || longer > Self::MAX_SIDE {
            Err(NotationError::BoardSize)
        } else if k < Self::MIN_SIDE || k > longer {
            Err(NotationError::LineLength { longest: longer })
        } else {
            Ok(Board::of(Shape::Grid { width, height, k }))
        }
    }

    const fn of(shape: Shape) -> Board {
        let (width, height) = match shape {
            Shape::Grid { width, height, .. } => (width, height),
            Shape::ExactFive => (15, 15),
            Shape::Ultimate => (9, 9),
            Shape::Vanishing => (3, 3),
        };
        Board { shape, width, height }
    }

    pub const fn shape(self) -> Shape {
        self.shape
    }

    pub fn width(self) -> u8 {
        self.width
    }

    pub fn height(self) -> u8 {
        self.height
    }

    /// How many in a row win: marks on a grid, small boards on Ultimate.
    pub fn line_length(self) -> u8 {
        match self.shape {
            Shape::Grid { k, .. } => k,
            Shape::ExactFive => 5,
            Shape::Ultimate | Shape::Vanishing => 3,
        }
    }

    /// How many squares there are.
    pub fn area(self) -> usize {
        usize::from(self.width()) * usize::from(self.height())
    }

    /// Every square, row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.height())
            .flat_map(move |row| (0..self.width()).map(move |column| Square::new(column, row)))
    }

    /// The square's place in [`Board::squares`], unless it is off this board.
    pub fn index_of(self, square: Square) -> Option<usize> {
        (square.column() < self.width() && square.row() < self.height()).then(|| {
            usize::from(square.row()) * usize::from(self.width()) + usize::from(square.column())
        })
    }
}

impl Default for Board {
    fn default() -> Board {
        Board::CLASSIC
    }
}

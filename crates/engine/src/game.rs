use crate::{Board, Line, Side, SmallBoard, Square, rules};

/// A board and the moves made on it. Only legal moves get in, so every `Game` is a legal one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    first: Side,
    moves: Vec<Square>,
    marks: Vec<Option<Side>>,
    outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Side),
    Drawn,
}

impl Outcome {
    pub fn winner(self) -> Option<Side> {
        match self {
            Outcome::Won(side) => Some(side),
            Outcome::Drawn => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("The game is over.")]
    GameOver,
    #[error("{0} is not on this board.")]
    OffBoard(Square),
    #[error("{0} is already taken.")]
    Taken(Square),
    #[error("The {0} board is finished.")]
    ClosedBoard(SmallBoard),
    #[error("This move must be in the {0} board.")]
    SentTo(SmallBoard),
}

/// The first illegal move of a list, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Move {number} is not allowed: {reason}")]
pub struct IllegalGame {
    pub number: usize,
    pub reason: IllegalMove,
}

impl Game {
    pub fn new(board: Board, first: Side) -> Game {
        Game { board, first, moves: Vec::new(), marks: vec![None; board.area()], outcome: None }
    }

    pub fn from_moves(
        board: Board,
        first: Side,
        moves: impl IntoIterator<Item = Square>,
    ) -> Result<Game, IllegalGame> {
        let mut game = Game::new(board, first);
        for (square, number) in moves.into_iter().zip(1..) {
            game.play(square).map_err(|reason| IllegalGame { number, reason })?;
        }
        Ok(game)
    }

    /// Puts the mark of the side to move on `square`. A refused move changes nothing.
    ///
    /// ```
    /// use noughts_engine::{Game, IllegalMove, Side};
    ///
    /// let mut game: Game = "classic.x.b2".parse()?;
    /// let centre = "b2".parse()?;
    /// assert_eq!(game.play(centre), Err(IllegalMove::Taken(centre)));
    /// assert_eq!(game.turn(), Some(Side::O));
    /// # Ok::<(), noughts_engine::NotationError>(())
    /// ```
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        let index = self.vacancy(square)?;
        let side = self.side_of_move(self.moves.len());
        self.marks[index] = Some(side);
        self.moves.push(square);
        self.outcome = if !self.winning_lines().is_empty() {
            Some(Outcome::Won(side))
        } else {
            rules::of(self.board).is_exhausted(self).then_some(Outcome::Drawn)
        };
        Ok(())
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Square> {
        let square = self.moves.pop()?;
        self.marks[self.board.index_of(square)?] = None;
        self.outcome = None;
        Some(square)
    }

    /// The game as it stood after `count` moves.
    pub fn after(&self, count: usize) -> Game {
        let mut game = self.clone();
        while game.moves.len() > count {
            game.undo();
        }
        game
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn first(&self) -> Side {
        self.first
    }

    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    pub fn last_move(&self) -> Option<Square> {
        self.moves.last().copied()
    }

    /// Who makes the move at `index` in [`Game::moves`].
    pub fn side_of_move(&self, index: usize) -> Side {
        if index.is_multiple_of(2) { self.first } else { self.first.other() }
    }

    /// The side to move, until the game is over.
    pub fn turn(&self) -> Option<Side> {
        self.outcome.is_none().then(|| self.side_of_move(self.moves.len()))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn mark(&self, square: Square) -> Option<Side> {
        self.marks[self.board.index_of(square)?]
    }

    /// Whether `square` may be played now, and if not, why.
    pub fn check(&self, square: Square) -> Result<(), IllegalMove> {
        self.vacancy(square).map(drop)
    }

    /// The squares that may be played, row by row.
    pub fn legal_moves(&self) -> impl Iterator<Item = Square> {
        self.board.squares().filter(|&square| self.check(square).is_ok())
    }

    /// Every line that the winning move made. On Ultimate they join the centres of small boards.
    ///
    /// ```
    /// let game: noughts_engine::Game = "classic.x.a1a2c1c2b2a3b3c3b1".parse()?;
    /// assert_eq!(game.winning_lines().len(), 2);
    /// # Ok::<(), noughts_engine::NotationError>(())
    /// ```
    pub fn winning_lines(&self) -> Vec<Line> {
        self.last_move()
            .map_or_else(Vec::new, |last| rules::of(self.board).winning_lines(self, last))
    }

    fn vacancy(&self, square: Square) -> Result<usize, IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        let index = self.board.index_of(square).ok_or(IllegalMove::OffBoard(square))?;
        if self.marks[index].is_some() {
            return Err(IllegalMove::Taken(square));
        }
        rules::of(self.board).allows(self, square)?;
        Ok(index)
    }
}

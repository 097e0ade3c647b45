use crate::{Board, Line, Setup, Side, SmallBoard, Square, rules};

/// A board and the moves made on it. Only legal moves get in, so every `Game` is a legal one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    first: Side,
    setup: Option<Box<Setup>>,
    /// Every mark ever put down, in turns: `set_marks` that were set up, and then the moves.
    placed: Vec<Square>,
    set_marks: usize,
    marks: Vec<Option<Side>>,
    outcome: Option<Outcome>,
}

/// A mark on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub square: Square,
    pub side: Side,
    /// The move that placed it, counted from 1, unless it was set up.
    pub number: Option<usize>,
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
        let marks = vec![None; board.area()];
        Game { board, first, setup: None, placed: Vec::new(), set_marks: 0, marks, outcome: None }
    }

    /// These marks, put down in turns and unchecked, with `turn` to move after them.
    pub(crate) fn with_marks(board: Board, turn: Side, placed: Vec<Square>) -> Game {
        let mut game = Game::new(board, turn);
        let mut side = turn;
        for &square in placed.iter().rev() {
            side = side.other();
            game.put(square, Some(side));
        }
        (game.set_marks, game.placed) = (placed.len(), placed);
        game.outcome = game.ending(turn.other());
        game
    }

    pub(crate) fn starting_from(self, setup: Setup) -> Game {
        Game { setup: Some(Box::new(setup)), ..self }
    }

    pub fn from_moves(
        board: Board,
        first: Side,
        moves: impl IntoIterator<Item = Square>,
    ) -> Result<Game, IllegalGame> {
        Game::new(board, first).with_moves(moves)
    }

    /// The game after some more moves.
    pub fn with_moves(
        mut self,
        moves: impl IntoIterator<Item = Square>,
    ) -> Result<Game, IllegalGame> {
        for square in moves {
            let number = self.moves().len() + 1;
            self.play(square).map_err(|reason| IllegalGame { number, reason })?;
        }
        Ok(self)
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
        self.check(square)?;
        let side = self.side_of_move(self.moves().len());
        if let Some(removed) = self.fading() {
            self.put(removed, None);
        }
        self.put(square, Some(side));
        self.placed.push(square);
        self.outcome = self.ending(side);
        Ok(())
    }

    /// Takes back the last move and returns it. Marks that were set up stay.
    pub fn undo(&mut self) -> Option<Square> {
        let square = self.last_move()?;
        self.placed.pop();
        self.outcome = None;
        self.put(square, None);
        if let Some(removed) = self.fading() {
            self.put(removed, self.turn());
        }
        Some(square)
    }

    /// The game as it stood after `count` moves.
    pub fn after(&self, count: usize) -> Game {
        let mut game = self.clone();
        while game.moves().len() > count {
            game.undo();
        }
        game
    }

    pub fn board(&self) -> Board {
        self.board
    }

    /// Who makes the first of [`Game::moves`].
    pub fn first(&self) -> Side {
        self.first
    }

    /// The position that the game started from, unless that was the empty board.
    pub fn setup(&self) -> Option<&Setup> {
        self.setup.as_deref()
    }

    /// The moves since the start, or since the set position.
    pub fn moves(&self) -> &[Square] {
        &self.placed[self.set_marks..]
    }

    /// The marks that were set up, in turns, and then the moves.
    pub(crate) fn placed(&self) -> &[Square] {
        &self.placed
    }

    pub fn last_move(&self) -> Option<Square> {
        self.moves().last().copied()
    }

    /// Who makes the move at `index` in [`Game::moves`].
    pub fn side_of_move(&self, index: usize) -> Side {
        if index.is_multiple_of(2) { self.first } else { self.first.other() }
    }

    /// The side to move, until the game is over.
    pub fn turn(&self) -> Option<Side> {
        self.outcome.is_none().then(|| self.side_of_move(self.moves().len()))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn mark(&self, square: Square) -> Option<Side> {
        self.marks[self.board.index_of(square)?]
    }

    /// The mark that the side to move will lose with its next move.
    ///
    /// ```
    /// let game: noughts_engine::Game = "vanishing.x.a1b1c1b2b3a3".parse()?;
    /// assert_eq!(game.fading(), Some("a1".parse()?));
    /// # Ok::<(), noughts_engine::NotationError>(())
    /// ```
    pub fn fading(&self) -> Option<Square> {
        rules::of(self.board).removes(&self.placed).filter(|_| self.outcome.is_none())
    }

    /// The marks now on the board, oldest first.
    pub fn marks_by_age(&self) -> impl Iterator<Item = Mark> {
        // Marks leave in the order that they came, so those that remain are the latest.
        let gone = self.placed.len() - self.marks.iter().flatten().count();
        (gone..self.placed.len()).filter_map(|index| {
            let square = self.placed[index];
            let number = index.checked_sub(self.set_marks).map(|index| index + 1);
            Some(Mark { square, side: self.mark(square)?, number })
        })
    }

    /// Whether `square` may be played now, and if not, why.
    pub fn check(&self, square: Square) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        let index = self.board.index_of(square).ok_or(IllegalMove::OffBoard(square))?;
        if self.marks[index].is_some() {
            return Err(IllegalMove::Taken(square));
        }
        rules::of(self.board).allows(self, square)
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
        let lines = |&last| rules::of(self.board).winning_lines(self, last);
        self.placed.last().map_or_else(Vec::new, lines)
    }

    fn put(&mut self, square: Square, mark: Option<Side>) {
        if let Some(index) = self.board.index_of(square) {
            self.marks[index] = mark;
        }
    }

    /// How the game stands after the last mark, which is `mover`'s.
    fn ending(&self, mover: Side) -> Option<Outcome> {
        if self.winning_lines().is_empty() {
            rules::of(self.board).is_drawn(self).then_some(Outcome::Drawn)
        } else {
            Some(Outcome::Won(mover))
        }
    }
}

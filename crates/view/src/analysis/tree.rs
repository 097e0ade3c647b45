//! A game and its branches, with a place in them. Each line is kept whole, from the start.

use noughts_engine::{Game, IllegalMove, NotationError, Square, parse_moves};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// The main line comes first. None is the beginning of another.
    lines: Vec<Game>,
    line: usize,
    step: usize,
}

impl Tree {
    /// One line, seen at its end.
    pub fn new(game: Game) -> Tree {
        Tree { step: game.moves().len(), lines: vec![game], line: 0 }
    }

    /// A main line, seen at its end, and other lines from the same start.
    pub fn with_lines(main: Game, others: Vec<Game>) -> Tree {
        let mut tree = Tree::new(main);
        for line in others {
            tree.follow(line);
        }
        tree.line = 0;
        tree.go_to(usize::MAX);
        tree
    }

    /// The line that is being followed, to its end.
    pub fn line(&self) -> &Game {
        &self.lines[self.line]
    }

    /// How many of its moves are on the board.
    pub fn step(&self) -> usize {
        self.step
    }

    pub fn position(&self) -> Game {
        self.line().after(self.step)
    }

    pub fn is_on_main_line(&self) -> bool {
        self.line == 0
    }

    pub fn go_to(&mut self, step: usize) {
        self.step = step.min(self.line().moves().len());
    }

    /// Plays `moves` after `step` moves of the line: along a line that has them, or else on a new
    /// one. A refusal changes nothing.
    pub fn play(&mut self, step: usize, moves: &[Square]) -> Result<(), IllegalMove> {
        let played = self.line().after(step).with_moves(moves.iter().copied());
        self.follow(played.map_err(|illegal| illegal.reason)?);
        Ok(())
    }

    /// Deletes the last move on the board, and everything that follows it in any line.
    pub fn delete(&mut self) {
        let Some(step) = self.step.checked_sub(1) else { return };
        let (before, deleted) = (self.line().after(step), self.position());
        let is_deleted = |line: &Game| line.moves().starts_with(deleted.moves());
        let first = self.lines.iter().position(is_deleted).unwrap_or(self.line);
        self.lines.retain(|line| !is_deleted(line));
        let remaining = self.lines.iter().position(|it| it.moves().starts_with(before.moves()));
        // What is left takes the deleted line's place, so that a main line stays the main one.
        let heir = match remaining {
            Some(line) if line < first => line,
            _ => {
                let heir = remaining.map_or(before, |line| self.lines.remove(line));
                self.lines.insert(first, heir);
                first
            }
        };
        (self.line, self.step) = (heir, step);
    }

    /// Goes back to where this line left the main one.
    pub fn return_to_main_line(&mut self) {
        self.step = shared_moves(self.line(), &self.lines[0]);
        self.line = 0;
    }

    /// What other lines play in place of this line's move at `index`.
    pub fn alternatives(&self, index: usize) -> Vec<Square> {
        let mut squares = Vec::new();
        let forks = self.lines.iter().filter(|line| shared_moves(line, self.line()) == index);
        for square in forks.filter_map(|line| line.moves().get(index)) {
            if !squares.contains(square) {
                squares.push(*square);
            }
        }
        squares
    }

    /// Every line, for a link, if there is more than one. Each is written as how many moves it shares
    /// with the line that is being followed, and then its own: `1b2c3-2a3-3`.
    pub fn branches(&self) -> Option<String> {
        let write = |line: &Game| {
            let shared = shared_moves(line, self.line());
            let own: String = line.moves()[shared..].iter().map(|square| square.name()).collect();
            format!("{shared}{own}")
        };
        (self.lines.len() > 1).then(|| self.lines.iter().map(write).collect::<Vec<_>>().join("-"))
    }

    /// Reads what [`Tree::branches`] wrote while `followed` was being followed, and goes to its end.
    pub fn with_branches(followed: Game, branches: &str) -> Result<Tree, NotationError> {
        let mut tree = Tree::new(followed.after(0));
        for branch in branches.split(['-']) {
            let own = branch.trim_start_matches(|c: char| c.is_ascii_digit());
            let shared = branch[..branch.len() - own.len()].parse().ok();
            let shared = shared.filter(|&shared| shared <= followed.moves().len());
            let shared = shared.ok_or_else(|| NotationError::Square(branch.into()))?;
            tree.follow(followed.after(shared).with_moves(parse_moves(own)?)?);
        }
        tree.follow(followed);
        Ok(tree)
    }

    pub fn sgf(&self) -> String {
        noughts_formats::sgf_with_variations(&self.lines[0], &self.lines[1..])
    }

    /// Goes to the end of `played`, which becomes a line unless one has its moves already.
    fn follow(&mut self, played: Game) {
        self.step = played.moves().len();
        if let Some(line) = self.line_through(played.moves()) {
            self.line = line;
            return;
        }
        let extended = self.lines.iter().position(|line| played.moves().starts_with(line.moves()));
        self.line = extended.unwrap_or(self.lines.len());
        match extended {
            Some(line) => self.lines[line] = played,
            None => self.lines.push(played),
        }
    }

    /// The line that is being followed, if it will do.
    fn line_through(&self, moves: &[Square]) -> Option<usize> {
        let mut lines = [self.line].into_iter().chain(0..self.lines.len());
        lines.find(|&line| self.lines[line].moves().starts_with(moves))
    }
}

/// How many moves two games begin with in common.
pub(super) fn shared_moves(one: &Game, other: &Game) -> usize {
    one.moves().iter().zip(other.moves()).take_while(|(a, b)| a == b).count()
}

//! The lines of an SGF file other than its main one.

use noughts_engine::Game;

use super::record::{colour, point};
use super::scan::{self, Token};

/// The first `most` variations of the text that `main` was read from, each as a whole game. Other
/// forms have none. A variation ends before a pass, an illegal move or a change to the set-up.
///
/// ```
/// use noughts_formats::{moves, read, variations};
///
/// let text = "(;SZ[3];B[bb](;W[aa])(;W[ba];B[aa]))";
/// let others = variations(text, &read(text, None)?, 10);
/// assert_eq!(others.iter().map(moves).collect::<Vec<_>>(), ["b2 b1 a1"]);
/// # Ok::<(), noughts_formats::FormatError>(())
/// ```
pub fn variations(text: &str, main: &Game, most: usize) -> Vec<Game> {
    let Some(start) = scan::start(text) else { return Vec::new() };
    let mut walk = Walk {
        game: main.after(0),
        is_stuck: false,
        forks: Vec::new(),
        forks_before_start: 0,
        is_leaf: false,
        lines: Vec::new(),
    };
    // Reading `main` has checked the text, so an error only says that the walk was stopped.
    let _ = scan::tokens(text, start, |token| walk.take(token) && walk.lines.len() <= most);
    walk.lines.into_iter().skip(1).collect()
}

struct Walk {
    game: Game,
    /// Whether this line has come to something that cannot be played.
    is_stuck: bool,
    /// The count of moves, and `is_stuck`, where each open variation began.
    forks: Vec<(usize, bool)>,
    /// The game starts at the main line's last set-up, and earlier forks are of another position.
    forks_before_start: usize,
    /// Whether no variation has ended since the last one began.
    is_leaf: bool,
    /// The main line comes first.
    lines: Vec<Game>,
}

impl Walk {
    /// Says whether to go on.
    fn take(&mut self, token: Token) -> bool {
        match token {
            Token::Open => {
                self.forks.push((self.game.moves().len(), self.is_stuck));
                self.is_leaf = true;
            }
            Token::Close => self.go_back(),
            Token::Property(side @ ("B" | "W"), value) if !self.is_stuck => {
                let square = point(value).filter(|_| colour(side) == self.game.turn());
                self.is_stuck = square.is_none_or(|square| self.game.play(square).is_err());
            }
            Token::Property("AB" | "AW" | "AE", "") => {}
            Token::Property("AB" | "AW" | "AE", _) if self.lines.is_empty() => {
                self.undo_to(0);
                (self.is_stuck, self.forks_before_start) = (false, self.forks.len());
            }
            Token::Property("AB" | "AW" | "AE", _) => self.is_stuck = true,
            Token::Property(..) => {}
        }
        self.forks.len() >= self.forks_before_start
    }

    fn go_back(&mut self) {
        if std::mem::take(&mut self.is_leaf) {
            self.lines.push(self.game.clone());
        }
        let (moves, was_stuck) = self.forks.pop().unwrap_or_default();
        self.undo_to(moves);
        self.is_stuck = was_stuck;
    }

    fn undo_to(&mut self, moves: usize) {
        while self.game.moves().len() > moves {
            self.game.undo();
        }
    }
}

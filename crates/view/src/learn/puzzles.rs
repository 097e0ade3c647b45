//! Puzzles: their links, the built-in set, and the puzzle of the day.

use std::sync::LazyLock;

use noughts_engine::computer::Level;
use noughts_engine::{Board, Game};

/// A position in which the side to move is said to win in so many of its own moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub game: Game,
    pub moves: u8,
}

/// A puzzle of the built-in set. Its grade is named after one of the computer's levels.
pub struct Listed {
    pub puzzle: Puzzle,
    pub grade: Level,
    /// Its place among those of its board and grade, from 1.
    pub number: usize,
}

pub(super) const BOARDS: [Board; 4] =
    [Board::CLASSIC, Board::VANISHING, Board::ULTIMATE, Board::GOMOKU];
pub(super) const GRADES: [Level; 4] = [Level::Beginner, Level::Easy, Level::Medium, Level::Hard];
const DAILY_GRADES: [Level; 2] = [Level::Easy, Level::Medium];

impl Puzzle {
    /// The longest forced win on `vanishing` takes this many.
    pub const MAX_MOVES: u8 = 9;

    /// Reads [`Puzzle::text`]. The count comes last, so a link that was cut short is refused.
    pub fn read(text: &str) -> Option<Puzzle> {
        let (game, moves) = text.split_once(['/'])?;
        let (game, moves): (Game, _) = (game.parse().ok()?, moves.parse().ok()?);
        let is_sound = game.turn().is_some() && (1..=Self::MAX_MOVES).contains(&moves);
        is_sound.then_some(Puzzle { game, moves })
    }

    /// As in `classic.x.b1b3a2c2/2`. It names the puzzle in a link, and in what a device stores.
    pub fn text(&self) -> String {
        format!("{}/{}", self.game, self.moves)
    }

    pub fn address(&self) -> String {
        format!("#puzzle/{}", self.text())
    }

    pub fn listed(&self) -> Option<&'static Listed> {
        Listed::all().iter().find(|listed| listed.puzzle == *self)
    }
}

impl Listed {
    /// By board, and then from the easiest. The engine's `puzzles` example writes the file.
    pub fn all() -> &'static [Listed] {
        static ALL: LazyLock<Vec<Listed>> = LazyLock::new(|| {
            let mut all: Vec<Listed> = Vec::new();
            for line in include_str!("puzzles.txt").lines() {
                let (grade, puzzle) = read_line(line).expect("a test reads every line");
                let before = all.last().filter(|last| last.is_of(puzzle.game.board(), grade));
                all.push(Listed { number: before.map_or(1, |it| it.number + 1), puzzle, grade });
            }
            all
        });
        &ALL
    }

    pub fn of(board: Board, grade: Level) -> impl Iterator<Item = &'static Listed> {
        Listed::all().iter().filter(move |listed| listed.is_of(board, grade))
    }

    /// `day` counts from 1 January 1970. The boards take turns, and so do each one's grades.
    pub fn of_the_day(day: u32) -> &'static Listed {
        let (round, board) = (day as usize / BOARDS.len(), BOARDS[day as usize % BOARDS.len()]);
        let grade = DAILY_GRADES[round % DAILY_GRADES.len()];
        let choices: Vec<_> = Listed::of(board, grade).collect();
        choices[round / DAILY_GRADES.len() % choices.len()]
    }

    /// The next on the same board.
    pub fn following(&self) -> Option<&'static Listed> {
        let next = Listed::all().iter().skip_while(|it| it.puzzle != self.puzzle).nth(1);
        next.filter(|next| next.puzzle.game.board() == self.puzzle.game.board())
    }

    fn is_of(&self, board: Board, grade: Level) -> bool {
        (self.puzzle.game.board(), self.grade) == (board, grade)
    }
}

fn read_line(line: &str) -> Option<(Level, Puzzle)> {
    let (grade, puzzle) = line.split_once([' '])?;
    Some((grade.parse().ok()?, Puzzle::read(puzzle)?))
}

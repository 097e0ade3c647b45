//! The words beside a diagram, which say what its marks cannot: `vanishing, O to move, oldest
//! first a1 b2 c1`. They include all that `noughts analyse` writes under a board.

use noughts_engine::{Board, Game, Shape, Side, SmallBoard, Square, parse_moves};

use crate::FormatError;
use crate::boards::{pictured, size_of};
use crate::moves::names;

/// What follows one of these on its line is an opinion of the position, and no part of it.
const VERDICTS: [&str; 4] =
    ["the computer plays", "with best play", "the result is", "the game is drawn"];

#[derive(Default)]
pub(crate) struct Notes {
    pub board: Option<Board>,
    pub turn: Option<Side>,
    /// `Some(None)` is a free choice.
    pub required: Option<Option<SmallBoard>>,
    pub oldest_first: Option<Vec<Square>>,
    /// Who is said to have won, and the refusal if they have not.
    pub winner: Option<(Side, FormatError)>,
}

impl Notes {
    /// Takes in one line. Words that are not understood might change the position, so they fail.
    pub fn add(&mut self, at: usize, line: &str) -> Result<(), FormatError> {
        let (written, line) = (line, line.to_ascii_lowercase());
        let end = VERDICTS.iter().filter_map(|verdict| line.find(verdict)).min();
        let words = line[..end.unwrap_or(line.len())]
            .split(|c: char| c.is_whitespace() || ".,;:()\"".contains(c));
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let mut rest = &words[..];
        while !rest.is_empty() {
            let refusal = || FormatError::unreadable(at, written);
            if let [side, "has", "won", ..] = rest {
                self.winner = side_named(side).map(|side| (side, refusal()));
            }
            rest = self.add_phrase(rest).ok_or_else(refusal)?;
        }
        Ok(())
    }

    /// Returns the words that are left.
    fn add_phrase<'a>(&mut self, words: &'a [&'a str]) -> Option<&'a [&'a str]> {
        match words {
            [side, "to", "move" | "play", rest @ ..] => {
                self.turn = Some(side_named(side)?);
                Some(rest)
            }
            [side, "has", "won", rest @ ..] => {
                self.turn = Some(side_named(side)?.other());
                Some(rest)
            }
            ["in", "any", "open", "board", rest @ ..] => {
                self.required = Some(None);
                Some(rest)
            }
            ["in", "the", rest @ ..] => {
                let end = rest.iter().position(|&word| word == "board")?;
                let name = rest[..end].join(" ").replace("center", "centre");
                self.required = Some(Some(SmallBoard::all().find(|it| it.to_string() == name)?));
                Some(&rest[end + 1..])
            }
            ["oldest", "first", rest @ ..] => {
                let lists: Vec<_> = rest.iter().map_while(|word| parse_moves(word).ok()).collect();
                self.oldest_first = Some(lists.concat());
                self.board.get_or_insert(Board::VANISHING);
                Some(&rest[lists.len()..])
            }
            ["board", word, rest @ ..] | [word, rest @ ..] => {
                match side_named(word) {
                    Some(side) => self.turn = Some(side),
                    None => self.board = Some(word.parse().ok()?),
                }
                Some(rest)
            }
            [] => None,
        }
    }
}

fn side_named(word: &str) -> Option<Side> {
    match word {
        "black" => Some(Side::X),
        "white" => Some(Side::O),
        _ => word.parse().ok(),
    }
}

/// The sentences that a drawing of this game needs, beside whose move it is and where, to be read
/// back: its board, if its size would be taken for another, and the ages of marks that vanish.
pub fn caption(game: &Game) -> Vec<String> {
    let board = game.board();
    let board = (pictured(size_of(board)) != Ok(board)).then(|| format!("Board: {board}."));
    let ages = by_age(game).map(|squares| format!("Oldest first: {squares}."));
    board.into_iter().chain(ages).collect()
}

/// What this board's rules need to know of the past.
pub(crate) fn history(game: &Game) -> Option<String> {
    match game.board().shape() {
        Shape::Grid { .. } | Shape::ExactFive => None,
        Shape::Vanishing => by_age(game).map(|squares| format!("oldest first {squares}")),
        Shape::Ultimate => game.turn().map(|_| match SmallBoard::required(game) {
            Some(board) => format!("in the {board} board"),
            None => "in any open board".into(),
        }),
    }
}

fn by_age(game: &Game) -> Option<String> {
    match game.board().shape() {
        Shape::Grid { .. } | Shape::ExactFive | Shape::Ultimate => None,
        Shape::Vanishing => Some(names(game.marks_by_age().map(|mark| mark.square))),
    }
    .filter(|squares| !squares.is_empty())
}

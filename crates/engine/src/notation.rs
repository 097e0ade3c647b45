//! Squares, boards and games as text. Reading forgives letter case and stray spaces.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Board, BySide, Game, IllegalGame, Setup, Side, SmallBoard, Square, Unreachable};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("“{0}” is not a square. Write a column from a to t and a row from 1 to 20, as in b2.")]
    Square(String),
    #[error(
        "“{0}” is not a board. Write classic, vanishing, ultimate, gomoku, gomoku-exact or a size such as 5x5k4."
    )]
    Board(String),
    #[error("“{0}” is not a side. Write x or o.")]
    Side(String),
    #[error("A board is from 3 to 20 squares wide and high.")]
    BoardSize,
    #[error("On this board, a winning line is from 3 to {longest} squares long.")]
    LineLength { longest: u8 },
    #[error("A game is written as its board, who starts and its moves, as in classic.x.b2a1.")]
    Game,
    #[error("Only a game that starts from the empty board can be used here.")]
    SetPosition,
    #[error(transparent)]
    Illegal(#[from] IllegalGame),
    #[error(transparent)]
    Unreachable(#[from] Unreachable),
}

/// Reads a list of squares, with spaces, commas, semicolons or nothing between them.
///
/// ```
/// use noughts_engine::parse_moves;
///
/// assert_eq!(parse_moves(" A1, b2;c3 "), parse_moves("a1b2c3"));
/// ```
pub fn parse_moves(text: &str) -> Result<Vec<Square>, NotationError> {
    let mut moves = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || c == ',' || c == ';') {
        let mut rest = word;
        while !rest.is_empty() {
            let (square, after) =
                leading_square(rest).ok_or_else(|| NotationError::Square(excerpt(word)))?;
            moves.push(square);
            rest = after;
        }
    }
    Ok(moves)
}

fn leading_square(text: &str) -> Option<(Square, &str)> {
    let (letter, rest) = text.split_at_checked(1)?;
    let (number, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    let column = letter.as_bytes()[0].to_ascii_lowercase().checked_sub(b'a')?;
    let row = number.parse::<u8>().ok()?.checked_sub(1)?;
    (column < Board::MAX_SIDE && row < Board::MAX_SIDE).then(|| (Square::new(column, row), rest))
}

/// Enough of some bad input to recognise it in a message.
fn excerpt(text: &str) -> String {
    text.chars().filter(|c| !c.is_control()).take(24).collect()
}

impl Square {
    /// From a table, since a server writes every square of a game after each move.
    pub fn name(self) -> &'static str {
        const SIDE: usize = Board::MAX_SIDE as usize;
        static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
            let name = |n| format!("{}{}", char::from(b'a' + (n / SIDE) as u8), n % SIDE + 1);
            (0..SIDE * SIDE).map(name).collect()
        });
        &NAMES[usize::from(self.column()) * SIDE + usize::from(self.row())]
    }
}

impl Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Square {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Square, NotationError> {
        match leading_square(text.trim()) {
            Some((square, "")) => Ok(square),
            _ => Err(NotationError::Square(excerpt(text))),
        }
    }
}

impl Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl FromStr for Side {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Side, NotationError> {
        let named = |side: &Side| text.trim().eq_ignore_ascii_case(side.as_str());
        Side::BOTH.into_iter().find(named).ok_or_else(|| NotationError::Side(excerpt(text)))
    }
}

const NAMED_BOARDS: [(&str, Board); 5] = [
    ("classic", Board::CLASSIC),
    ("gomoku", Board::GOMOKU),
    ("gomoku-exact", Board::GOMOKU_EXACT),
    ("ultimate", Board::ULTIMATE),
    ("vanishing", Board::VANISHING),
];

impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match NAMED_BOARDS.iter().find(|(_, board)| board == self) {
            Some((name, _)) => f.write_str(name),
            None => write!(f, "{}x{}k{}", self.width(), self.height(), self.line_length()),
        }
    }
}

impl FromStr for Board {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Board, NotationError> {
        let name = text.trim().to_ascii_lowercase();
        if let Some(&(_, board)) = NAMED_BOARDS.iter().find(|(known, _)| *known == name) {
            return Ok(board);
        }
        let size = || {
            let (width, rest) = name.split_once(['x', '×'])?;
            let (height, k) = rest.split_once(['k'])?;
            Some((length(width)?, length(height)?, length(k)?))
        };
        let (width, height, k) = size().ok_or_else(|| NotationError::Board(excerpt(text)))?;
        Board::grid(width, height, k)
    }
}

/// A huge number stays a number, so that the error is about its size.
fn length(text: &str) -> Option<u8> {
    text.trim().parse::<u32>().ok().map(|number| number.try_into().unwrap_or(u8::MAX))
}

/// The whole game in a form that is safe in a URL: `classic.x.b2a1`. A set position follows the
/// side to move, as X's marks and O's: `classic.x-a1b1-a2b2.c1`. On Ultimate, the number of the
/// required small board comes after them: `ultimate.o-e5--5.d4`.
impl Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut rest = String::from(self.first().as_str());
        let mut add = |separator, squares: &[Square]| {
            rest.push(separator);
            rest.extend(squares.iter().map(|square| square.name()));
        };
        if let Some(Setup { marks, required, .. }) = self.setup() {
            add('-', &marks.x);
            add('-', &marks.o);
            if let Some(board) = required {
                add('-', &[]);
                add(char::from(b'1' + board.index() as u8), &[]);
            }
        }
        add('.', self.moves());
        write!(f, "{}.{rest}", self.board())
    }
}

impl FromStr for Game {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Game, NotationError> {
        read_game(text, |board, start| match start.split_once(['-']) {
            None => Ok(Game::new(board, start.parse()?)),
            Some((turn, marks)) => Ok(Game::set_up(board, read_setup(turn.parse()?, marks)?)?),
        })
    }
}

impl Game {
    /// Reads the text of a game that was played from the empty board, and refuses a set position.
    /// A `Game` in JSON is read this way, so no set position gets into a score or a history.
    pub fn parse_played(text: &str) -> Result<Game, NotationError> {
        read_game(text, |board, first| match first.split_once(['-']) {
            None => Ok(Game::new(board, first.parse()?)),
            Some(_) => Err(NotationError::SetPosition),
        })
    }
}

fn read_game(
    text: &str,
    start: impl Fn(Board, &str) -> Result<Game, NotationError>,
) -> Result<Game, NotationError> {
    let (board, rest) = text.split_once(['.']).ok_or(NotationError::Game)?;
    // Chat apps drop a link's final full stop, which a game without moves ends in.
    let (first, moves) = rest.split_once(['.']).unwrap_or((rest, ""));
    Ok(start(board.parse()?, first)?.with_moves(parse_moves(moves)?)?)
}

fn read_setup(turn: Side, text: &str) -> Result<Setup, NotationError> {
    let mut parts = text.splitn(3, ['-']);
    let mut squares = || parse_moves(parts.next().unwrap_or_default());
    let marks = BySide { x: squares()?, o: squares()? };
    let numbered = |number: &str| SmallBoard::all().nth(length(number)?.checked_sub(1)?.into());
    let required = parts.next().map(|number| numbered(number).ok_or(NotationError::Game));
    Ok(Setup { marks, turn, required: required.transpose()? })
}

macro_rules! json_as_text {
    ($($name:ty: $description:literal, $example:literal, $text:expr, $read:expr;)*) => {$(
        #[cfg(feature = "openapi")]
        impl utoipa::ToSchema for $name {}

        #[cfg(feature = "openapi")]
        impl utoipa::PartialSchema for $name {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                let text = utoipa::openapi::ObjectBuilder::new().schema_type(utoipa::openapi::Type::String);
                text.description(Some($description)).examples([$example]).into()
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&$text(self))
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $read(&String::deserialize(deserializer)?).map_err(de::Error::custom)
            }
        }
    )*};
}

json_as_text! {
    Square: "A column letter and a row number. `a1` is top left.", "b2", |it: &Square| it.name(), str::parse;
    Board: "`classic`, `vanishing`, `ultimate`, `gomoku`, `gomoku-exact`, or `WxHkK` for K in a row on W by H squares, each 3 to 20.", "5x5k4", Board::to_string, str::parse;
    Game: "The board, who starts, and the moves.", "classic.x.b2a1", Game::to_string, Game::parse_played;
}

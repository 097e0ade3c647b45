//! The answer about one position: as JSON, or drawn for a person.

use std::fmt;
use std::io::{self, Write};

use noughts_engine::computer::{Choice, Value};
use noughts_engine::{Game, Outcome, Shape, Side, SmallBoard, Square};
use noughts_formats::caption;
use serde::Serialize;

pub struct Report<'a> {
    pub game: &'a Game,
    pub choice: Option<Choice>,
}

#[derive(Serialize)]
struct Json<'a> {
    status: &'static str,
    turn: Option<Side>,
    winner: Option<Side>,
    legal: Vec<Square>,
    r#move: Option<Square>,
    value: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plies: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<&'a [Square]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<i32>,
}

impl Report<'_> {
    pub fn write_json(&self, output: &mut impl Write) -> io::Result<()> {
        let line = self.choice.as_ref().map(|it| &it.line[..]).filter(|line| !line.is_empty());
        let json = Json {
            status: match self.game.outcome() {
                None => "playing",
                Some(Outcome::Won(_)) => "won",
                Some(Outcome::Drawn) => "drawn",
            },
            turn: self.game.turn(),
            winner: self.game.outcome().and_then(Outcome::winner),
            legal: self.game.legal_moves().collect(),
            r#move: self.choice.as_ref().map(|choice| choice.square),
            value: self.choice.as_ref().and_then(|choice| choice.value),
            plies: line.map(<[Square]>::len),
            line,
            estimate: self.choice.as_ref().and_then(|choice| choice.estimate),
        };
        serde_json::to_writer(&mut *output, &json)?;
        writeln!(output)
    }

    fn has_small_boards(&self) -> bool {
        match self.game.board().shape() {
            Shape::Ultimate => true,
            Shape::Grid { .. } | Shape::ExactFive | Shape::Vanishing => false,
        }
    }

    fn draw_board(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let board = self.game.board();
        let starts_small_board =
            |place: u8| self.has_small_boards() && place > 0 && place.is_multiple_of(3);
        let gap = |column| if starts_small_board(column) { "   " } else { " " };
        write!(f, "  ")?;
        for column in 0..board.width() {
            write!(f, "{}{}", gap(column), char::from(b'a' + column))?;
        }
        for row in 0..board.height() {
            write!(f, "{}\n{:2}", if starts_small_board(row) { "\n" } else { "" }, row + 1)?;
            for column in 0..board.width() {
                write!(f, "{}{}", gap(column), self.symbol(Square::new(column, row)))?;
            }
        }
        writeln!(f, "\n")
    }

    fn symbol(&self, square: Square) -> char {
        match self.game.mark(square) {
            Some(side) if self.game.fading() == Some(square) => letter(side).to_ascii_lowercase(),
            Some(side) => letter(side),
            None if self.choice.as_ref().is_some_and(|choice| choice.square == square) => '*',
            None => '.',
        }
    }

    fn describe(&self, f: &mut fmt::Formatter, turn: Side, choice: &Choice) -> fmt::Result {
        write!(f, "{} to move", letter(turn))?;
        if self.has_small_boards() {
            match SmallBoard::required(self.game) {
                Some(board) => write!(f, ", in the {board} board")?,
                None => write!(f, ", in any open board")?,
            }
        }
        write!(f, ". The computer plays {} (*)", choice.square)?;
        match self.game.fading() {
            Some(square) => writeln!(f, ", and {square} ({}) vanishes.", self.symbol(square))?,
            None => writeln!(f, ".")?,
        }
        match choice.value {
            Some(Value::Win) => describe_win(f, turn, &choice.line),
            Some(Value::Loss) => describe_win(f, turn.other(), &choice.line),
            Some(Value::Draw) => writeln!(f, "With best play, it is a draw."),
            None => describe_estimate(f, turn, choice.estimate),
        }
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.draw_board(f)?;
        for sentence in caption(self.game) {
            writeln!(f, "{sentence}")?;
        }
        match (self.game.turn().zip(self.choice.as_ref()), self.game.outcome()) {
            (Some((turn, choice)), _) => self.describe(f, turn, choice),
            (None, Some(Outcome::Won(side))) => writeln!(f, "{} has won.", letter(side)),
            (None, _) => writeln!(f, "The game is drawn."),
        }
    }
}

fn describe_win(f: &mut fmt::Formatter, winner: Side, line: &[Square]) -> fmt::Result {
    let moves: Vec<_> = line.iter().map(|square| square.name()).collect();
    let count = if moves.len() == 1 { "1 move".into() } else { format!("{} moves", moves.len()) };
    let (winner, moves) = (letter(winner), moves.join(" "));
    writeln!(f, "With best play, {winner} wins. The line found has {count}: {moves}.")
}

fn describe_estimate(f: &mut fmt::Formatter, turn: Side, permille: Option<i32>) -> fmt::Result {
    write!(f, "The result is not proved.")?;
    if let Some(permille) = permille {
        write!(f, " {} can expect about {}% of the points.", letter(turn), 50 + permille / 20)?;
    }
    writeln!(f)
}

fn letter(side: Side) -> char {
    match side {
        Side::X => 'X',
        Side::O => 'O',
    }
}

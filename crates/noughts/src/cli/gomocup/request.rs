//! One line from the manager.

use anyhow::{Result, anyhow};

use crate::cli::lines::{MAX_LINE_BYTES, TooLong};

/// A column and a row, from 0. It may be off the board.
pub type Point = [i64; 2];

pub enum Request {
    /// With the width and the height.
    Start([i64; 2]),
    Restart,
    Begin,
    Turn(Point),
    Play(Point),
    Takeback(Point),
    Board,
    Swap2Board,
    /// A line between `BOARD` and `DONE`, with the number that says whose stone it is.
    Stone(Result<(Point, i64)>),
    Done,
    /// The value is there if it is a number.
    Info {
        key: String,
        value: Option<i64>,
    },
    About,
    End,
    Malformed(anyhow::Error),
    Unknown,
}

impl Request {
    /// None for a blank line.
    pub fn read(line: &[u8]) -> Option<Request> {
        // `INFO folder` may have a path in any encoding.
        let text = String::from_utf8_lossy(line).to_ascii_lowercase();
        let words =
            text.trim_start_matches('\u{feff}').split(|it: char| it == ',' || it.is_whitespace());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let point = |rest, command| numbers(rest, &format!("{command} 7,7"));
        let request = match words[..] {
            ["info", ref rest @ ..] => Ok(info(rest)),
            _ if line.len() > MAX_LINE_BYTES => Err(TooLong.into()),
            [] => return None,
            ["start", ref rest @ ..] => {
                numbers(rest, "START 20").map(|[side]| Request::Start([side; 2]))
            }
            ["rectstart", ref rest @ ..] => numbers(rest, "RECTSTART 20,15").map(Request::Start),
            ["restart", ..] => Ok(Request::Restart),
            ["begin", ..] => Ok(Request::Begin),
            ["turn", ref rest @ ..] => point(rest, "TURN").map(Request::Turn),
            ["play", ref rest @ ..] => point(rest, "PLAY").map(Request::Play),
            ["takeback", ref rest @ ..] => point(rest, "TAKEBACK").map(Request::Takeback),
            ["board", ..] => Ok(Request::Board),
            ["swap2board", ..] => Ok(Request::Swap2Board),
            ["done", ..] => Ok(Request::Done),
            ["about", ..] => Ok(Request::About),
            ["end", ..] => Ok(Request::End),
            [first, ..] if first.parse::<i64>().is_ok() => {
                Ok(Request::Stone(numbers(&words, "7,7,1").map(|[x, y, owner]| ([x, y], owner))))
            }
            _ => Ok(Request::Unknown),
        };
        Some(request.unwrap_or_else(Request::Malformed))
    }
}

fn info(words: &[&str]) -> Request {
    // A manager that counts in seconds may send a fraction.
    let value = words.get(1).and_then(|word| word.parse::<f64>().ok()).filter(|it| it.is_finite());
    Request::Info {
        key: words.first().copied().unwrap_or_default().into(),
        value: value.map(|it| it as i64),
    }
}

fn numbers<const COUNT: usize>(words: &[&str], example: &str) -> Result<[i64; COUNT]> {
    let numbers: Option<Vec<_>> = words.iter().map(|word| word.parse().ok()).collect();
    let numbers = numbers.and_then(|numbers| numbers.try_into().ok());
    numbers.ok_or_else(|| anyhow!("The line needs whole numbers, as in {example}."))
}

//! A game of self-play, with what the search thought before each move. As text it is one line:
//! `gomoku.x.h8i9h9 - g9:-120 h9:80`, with a dash for each move of the opening.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, ensure};
use noughts_engine::{Game, Square};

pub struct Record {
    pub game: Game,
    pub opinions: Vec<Option<Opinion>>,
}

#[derive(Clone, Copy)]
pub struct Opinion {
    pub best: Square,
    /// The expected result for the side to move, from -1000 to 1000.
    pub permille: i32,
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.game)?;
        self.opinions.iter().try_for_each(|opinion| match opinion {
            Some(Opinion { best, permille }) => write!(f, " {best}:{permille}"),
            None => write!(f, " -"),
        })
    }
}

impl FromStr for Record {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> anyhow::Result<Record> {
        let mut words = line.split_whitespace();
        let game: Game = words.next().context("the line is empty")?.parse()?;
        let opinion = |word: &str| match word.split_once(':') {
            Some((best, value)) => {
                Ok(Some(Opinion { best: best.parse()?, permille: value.parse()? }))
            }
            None => anyhow::Ok(None),
        };
        let opinions = words.map(opinion).collect::<Result<Vec<_>, _>>()?;
        ensure!(opinions.len() == game.moves().len(), "it needs one opinion for each move");
        Ok(Record { game, opinions })
    }
}

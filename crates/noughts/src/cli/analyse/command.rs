//! `noughts analyse`: judges positions and picks moves, for people and for programs.

use std::io::{self, BufRead, BufWriter, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Context;
use noughts_engine::computer::{Budget, Computer, Level, choose};
use noughts_engine::{Board, Game, IllegalGame, IllegalMove};
use noughts_formats::{FormatError, is_one_game, read, without_heading};

use crate::cli::analyse::input;
use crate::cli::analyse::report::Report;
use crate::cli::lines::Lines;

#[derive(clap::Args)]
pub struct Options {
    /// The board: classic, vanishing, ultimate, gomoku, gomoku-exact, or a size such as 5x5k4
    /// [default: the one that a saved game or a diagram shows, or else classic]
    #[arg(long)]
    board: Option<Board>,
    /// How well to play: beginner, easy, medium, hard or best
    #[arg(long, default_value_t = Level::Best)]
    level: Level,
    /// The longest time to think about each position, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 1000)]
    millis: u32,
    /// Think for this many nodes instead of a time; with --seed, answers then repeat exactly
    #[arg(long, value_name = "N", conflicts_with = "millis")]
    nodes: Option<u64>,
    /// Decides among equally good moves [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Answer each position with one line of JSON
    #[arg(long)]
    json: bool,
    /// Read a saved game (SGF or Gomocup's .psq), a diagram, or a position on each line
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    file: Option<PathBuf>,
    /// The moves so far, such as "b2 a1", or "-" for none; or a diagram such as XX./OO./..., or a
    /// link. Without any, each line of standard input is a position
    moves: Vec<String>,
}

pub fn run(options: Options) -> anyhow::Result<ExitCode> {
    let mut analyst = Analyst {
        options: &options,
        computer: Computer::default(),
        output: BufWriter::new(io::stdout().lock()),
        refused: false,
    };
    match analyst.answer_all() {
        // A reader such as `head` has had all that it wants.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
        result => result.context("Could not read the positions or write the answers")?,
    }
    Ok(if analyst.refused { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

struct Analyst<'a, W> {
    options: &'a Options,
    computer: Computer,
    output: W,
    /// Whether any position was bad.
    refused: bool,
}

impl<W: Write> Analyst<'_, W> {
    fn answer_all(&mut self) -> io::Result<()> {
        let Options { board, file, moves, .. } = self.options;
        match file.as_deref().map(input::file) {
            Some(Ok(text)) if is_one_game(&text, *board) => {
                self.answer(read(&text, *board).map_err(Into::into), None)
            }
            Some(Ok(text)) if text.trim().is_empty() => {
                writeln!(io::stderr(), "The file is empty.")
            }
            Some(Ok(text)) => self.answer_lines(without_heading(&text, *board).as_bytes()),
            Some(Err(error)) => self.answer(Err(error), None),
            None if moves.is_empty() => self.answer_lines(io::stdin().lock()),
            None => self.answer(input::arguments(moves, *board), None),
        }
    }

    fn answer_lines(&mut self, reader: impl BufRead) -> io::Result<()> {
        let mut lines = Lines::new(reader);
        while let Some(line) = lines.next()? {
            let game = line.and_then(|text| input::line(&text, self.options.board));
            self.answer(game, Some(lines.number()))?;
        }
        Ok(())
    }

    fn answer(&mut self, game: anyhow::Result<Game>, line: Option<u64>) -> io::Result<()> {
        match game {
            Ok(game) => self.analyse(&game)?,
            Err(error) => self.refuse(&error, line)?,
        }
        self.output.flush()
    }

    fn analyse(&mut self, game: &Game) -> io::Result<()> {
        let Options { level, millis, nodes, seed, json, .. } = *self.options;
        let start = Instant::now();
        let now = || start.elapsed().as_secs_f64() * 1000.0;
        let seed = seed.unwrap_or_else(|| fastrand::u64(..));
        let choice = match nodes {
            // These answers must repeat, whichever lines came before.
            Some(nodes) => choose(game, level, Budget::nodes(nodes), seed),
            None => self.computer.choose(game, level, Budget::millis(millis, &now), seed),
        };
        let report = Report { game, choice };
        if json { report.write_json(&mut self.output) } else { writeln!(self.output, "{report}") }
    }

    fn refuse(&mut self, error: &anyhow::Error, line: Option<u64>) -> io::Result<()> {
        self.refused = true;
        let error = match (error.downcast_ref(), self.options.board) {
            (
                Some(FormatError::Illegal(IllegalGame {
                    reason: IllegalMove::OffBoard(_), ..
                })),
                None,
            ) => {
                format!("{error} For another board, add an option such as --board gomoku.")
            }
            _ => error.to_string(),
        };
        match line {
            _ if self.options.json => {
                writeln!(self.output, "{}", serde_json::json!({ "error": error }))
            }
            Some(number) => writeln!(io::stderr(), "Line {number}: {error}"),
            None => writeln!(io::stderr(), "{error}"),
        }
    }
}

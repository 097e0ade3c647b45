//! What the brain does about each request. One that is refused changes nothing.

use std::time::Instant;

use anyhow::{Context, Result, anyhow, bail, ensure};
use noughts_engine::Board;
use noughts_engine::computer::{Budget, Computer, Level};

use crate::cli::gomocup::clock::Clock;
use crate::cli::gomocup::request::{Point, Request};
use crate::cli::gomocup::stones::{Owner, Stones, point_of};

const ABOUT: &str = concat!(
    r#"name="noughts", version=""#,
    env!("CARGO_PKG_VERSION"),
    r#"", author="The noughts project""#
);
const NO_BOARD: &str = "There is no board yet. Send START first.";
const EXACT_FIVE: i64 = 1;
/// The other bits of `INFO rule`.
const OTHER_RULES: [(i64, &str); 3] = [(2, "A continuous game"), (4, "Renju"), (8, "Caro")];
/// The bytes that the process needs beside the computer's tables.
const OWN_MEMORY: i64 = 16_000_000;

#[derive(Default)]
pub struct Brain {
    /// There are none before `START`.
    stones: Option<Stones>,
    list: Option<List>,
    rule: i64,
    max_memory: Option<i64>,
    clock: Clock,
    /// Made at the first move after each change of `max_memory`.
    computer: Option<Computer>,
    /// The manager reads nothing after `INFO`, so these wait for the next move.
    remarks: Vec<String>,
}

/// Lines that run until `DONE`.
enum List {
    /// With the first fault in it, if there is one.
    Board {
        stones: Result<Stones>,
        began: Instant,
    },
    Unwanted,
}

impl Brain {
    pub fn answer(&mut self, request: Request) -> Option<String> {
        self.obey(request).unwrap_or_else(|error| Some(format!("ERROR {error}")))
    }

    fn obey(&mut self, request: Request) -> Result<Option<String>> {
        let now = Instant::now();
        let Some(request) = self.add_to_list(request) else { return Ok(None) };
        let list = self.list.take();
        Ok(Some(match request {
            Request::Start(size) => self.start(Stones::new(size)?),
            Request::Restart => self.start(self.empty_board()?),
            Request::Begin => self.play(self.stones()?, now)?,
            Request::Turn(point) => {
                let mut stones = self.stones()?;
                stones.put(point, Owner::Opponent)?;
                self.play(stones, now)?
            }
            Request::Play(point @ [x, y]) => {
                self.stones.as_mut().context(NO_BOARD)?.put(point, Owner::Brain)?;
                format!("{x},{y}")
            }
            Request::Takeback(point) => {
                self.stones.as_mut().context(NO_BOARD)?.take(point).map(|()| "OK".into())?
            }
            Request::Board => {
                self.list = Some(List::Board { stones: self.empty_board(), began: now });
                return Ok(None);
            }
            Request::Swap2Board => {
                self.list = Some(List::Unwanted);
                "UNKNOWN Swap2 is not supported.".into()
            }
            Request::Done => match list {
                Some(List::Board { stones, began }) => self.play(stones?, began)?,
                Some(List::Unwanted) => return Ok(None),
                None => bail!("DONE must come after BOARD."),
            },
            Request::Info { key, value } => {
                self.list = list;
                self.note(&key, value);
                return Ok(None);
            }
            Request::About => ABOUT.into(),
            Request::End => return Ok(None),
            Request::Malformed(error) => return Err(error),
            Request::Stone(_) | Request::Unknown => {
                "UNKNOWN That is not a command of this brain.".into()
            }
        }))
    }

    /// Gives the request back, unless it is a line of an open list. A list gets only one answer.
    fn add_to_list(&mut self, request: Request) -> Option<Request> {
        let Some(list) = &mut self.list else { return Some(request) };
        let stone = match request {
            Request::Stone(stone) => stone,
            Request::Malformed(error) => Err(error),
            Request::Unknown => Err(anyhow!("Each line of BOARD is a stone, as in 7,7,1.")),
            command => return Some(command),
        };
        if let List::Board { stones: board, .. } = list
            && let Ok(stones) = board
            && let Err(error) =
                stone.and_then(|(point, field)| stones.put(point, owner(point, field)?))
        {
            *board = Err(error);
        }
        None
    }

    /// A copy, to be kept only if all goes well.
    fn stones(&self) -> Result<Stones> {
        self.stones.clone().context(NO_BOARD)
    }

    fn empty_board(&self) -> Result<Stones> {
        Ok(Stones::none_on(self.stones()?.board))
    }

    fn start(&mut self, stones: Stones) -> String {
        self.stones = Some(stones);
        self.clock.restart();
        "OK".into()
    }

    fn note(&mut self, key: &str, value: Option<i64>) {
        let mut number = || {
            let remark =
                format!("MESSAGE INFO {key} was ignored, since its value is not a number.\n");
            if value.is_none() && !self.remarks.contains(&remark) {
                self.remarks.push(remark);
            }
            value
        };
        match key {
            "timeout_turn" => self.clock.timeout_turn = number().or(self.clock.timeout_turn),
            "timeout_match" => self.clock.timeout_match = number().or(self.clock.timeout_match),
            "time_left" => self.clock.time_left = number().or(self.clock.time_left),
            "rule" => self.rule = number().unwrap_or(self.rule),
            "max_memory" => number().into_iter().for_each(|bytes| self.limit_memory(bytes)),
            _ => {}
        }
    }

    fn limit_memory(&mut self, bytes: i64) {
        let limit = (bytes > 0).then_some(bytes);
        if std::mem::replace(&mut self.max_memory, limit) != limit {
            self.computer = None;
            // The allocator would otherwise keep the old table's pages.
            mimalloc::collect(true);
        }
    }

    fn computer(&mut self) -> &mut Computer {
        // Only half, since the allocator may still hold the memory that a table has outgrown.
        let for_tables = |bytes: i64| ((bytes - OWN_MEMORY) / 2).try_into().unwrap_or(0);
        let bytes = self.max_memory.map_or(usize::MAX, for_tables);
        self.computer.get_or_insert_with(|| Computer::with_memory(bytes))
    }

    /// Adds the brain's move to these stones, and keeps them. Its time runs from `began`.
    fn play(&mut self, mut stones: Stones, began: Instant) -> Result<String> {
        let rules = rules(self.rule, stones.board)?;
        let has_memory = self.max_memory.is_none_or(|bytes| bytes >= OWN_MEMORY);
        ensure!(has_memory, "max_memory must be 0, or at least {OWN_MEMORY} bytes.");

        let now = || began.elapsed().as_secs_f64() * 1000.0;
        let allowance = self.clock.allowance(stones.squares(None).count().div_ceil(2) as i64);
        let searched = stones.game(rules).and_then(|game| {
            let budget = Budget::millis((allowance as f64 - now()) as u32, &now);
            self.computer().play(&game, Level::Best, budget, fastrand::u64(..))
        });
        // It is for the manager to say that a game is over.
        let square = searched.or_else(|| stones.most_urgent()).context("The board is full.")?;
        let point @ [x, y] = point_of(square);
        stones.put(point, Owner::Brain)?;
        self.stones = Some(stones);
        self.clock.spend(now().ceil() as i64);
        Ok(format!("{}{x},{y}", std::mem::take(&mut self.remarks).concat()))
    }
}

fn owner([x, y]: Point, field: i64) -> Result<Owner> {
    match field {
        1 => Ok(Owner::Brain),
        2 => Ok(Owner::Opponent),
        _ => bail!("{x},{y} has {field}, but a stone is 1 for the brain or 2 for its opponent."),
    }
}

/// `free` is the same board under the free rule.
fn rules(rule: i64, free: Board) -> Result<Board> {
    match rule {
        0 => Ok(free),
        EXACT_FIVE if free == Board::GOMOKU => Ok(Board::GOMOKU_EXACT),
        EXACT_FIVE => bail!("Exactly five in a row is supported only on a board of 15x15."),
        _ => {
            let known = OTHER_RULES.iter().find(|(bit, _)| rule > 0 && rule & bit != 0);
            let name = known.map_or(format!("Rule {rule}"), |(_, name)| name.to_string());
            bail!(
                "{name} is not supported. The rules are 0 for five or more, and 1 for exactly five."
            )
        }
    }
}

//! A table whose seats are on different devices. Who holds which seat is the server's business.

use noughts_engine::{Board, BySide, IllegalMove, Outcome, Side, Square};
use serde::{Deserialize, Serialize};

use crate::{Player, Refusal, Score, Starter, Symbol, Table};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Online {
    version: u32,
    round: u32,
    starter: Starter,
    table: Table,
    players: BySide<Player>,
    joined: bool,
    left: BySide<bool>,
    rematch: BySide<bool>,
    /// Who is asking to take back a move.
    takeback: Option<Side>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Join {
        player: Option<Player>,
    },
    Move {
        square: Square,
        version: u32,
    },
    Resign,
    Rematch,
    AskTakeback,
    AcceptTakeback,
    DeclineTakeback,
    SetPlayer {
        player: Player,
    },
    /// Gives up the table for good, resigning a round in progress.
    Leave,
}

impl Online {
    /// A table with `host` in seat `x`, waiting for someone to join.
    pub fn new(board: Board, starter: Starter, host: Option<Player>, seed: u64) -> Online {
        let mut online = Online {
            version: 0,
            round: 1,
            starter,
            table: Table::new(board, starter, seed),
            players: Player::plain_pair(),
            joined: false,
            left: BySide::default(),
            rematch: BySide::default(),
            takeback: None,
        };
        if let Some(host) = host {
            online.players.x = host;
            online.seat(Side::O, online.players.o.clone());
        }
        online
    }

    /// Applies an action by whoever holds `seat`, and raises the version.
    /// After an accepted [`Action::Join`] its sender holds seat `o`. A refusal changes nothing.
    pub fn apply(&mut self, seat: Option<Side>, action: Action, seed: u64) -> Result<(), Refusal> {
        match (seat, action) {
            (None, Action::Join { player }) => self.join(player)?,
            (None, _) => return Err(Refusal::Spectator),
            (Some(side), action) => self.act(side, action, seed)?,
        }
        self.version += 1;
        Ok(())
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    /// Which round this is, counted from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn players(&self) -> &BySide<Player> {
        &self.players
    }

    pub fn has_left(&self, side: Side) -> bool {
        self.left[side]
    }

    pub fn snapshot(&self, you: Option<Side>) -> Snapshot {
        let game = self.table.game();
        Snapshot {
            version: self.version,
            round: self.round,
            board: game.board(),
            first: game.first(),
            moves: game.moves().to_vec(),
            status: if self.joined { Status::of(self.table.outcome()) } else { Status::Waiting },
            turn: self.table.turn().filter(|_| self.joined),
            winner: self.table.outcome().and_then(Outcome::winner),
            resigned: self.table.resigned(),
            you,
            score: self.table.score(),
            players: self.players.clone(),
            left: self.left,
            rematch: self.rematch,
            takeback: self.takeback,
        }
    }

    fn join(&mut self, player: Option<Player>) -> Result<(), Refusal> {
        if self.joined {
            return Err(Refusal::TableFull);
        }
        self.require_nobody_left()?;
        self.joined = true;
        if let Some(player) = player {
            self.seat(Side::O, player);
        }
        Ok(())
    }

    fn act(&mut self, side: Side, action: Action, seed: u64) -> Result<(), Refusal> {
        match action {
            Action::Join { .. } => return Err(Refusal::AlreadySeated),
            Action::Leave if self.left[side] => return Err(Refusal::Left),
            Action::Leave => {
                if self.joined && self.table.outcome().is_none() {
                    self.table.resign(side)?;
                }
                self.left[side] = true;
                self.rematch = BySide::default();
            }
            Action::SetPlayer { player } => {
                self.seat(side, player);
                return Ok(());
            }
            _ if !self.joined => return Err(Refusal::Waiting),
            Action::Move { version, .. } if version != self.version => return Err(Refusal::Stale),
            Action::Move { square, .. } => self.table.play(side, square)?,
            Action::Resign => self.table.resign(side)?,
            Action::Rematch => self.ask_rematch(side, seed)?,
            Action::AskTakeback => return self.ask_takeback(side),
            Action::AcceptTakeback | Action::DeclineTakeback
                if self.takeback != Some(side.other()) =>
            {
                return Err(Refusal::NotAsked);
            }
            Action::AcceptTakeback => self.table.take_back(side.other())?,
            Action::DeclineTakeback => {}
        }
        // A request for a takeback is about the position that it was made in.
        self.takeback = None;
        Ok(())
    }

    fn ask_rematch(&mut self, side: Side, seed: u64) -> Result<(), Refusal> {
        self.table.outcome().ok_or(Refusal::RoundInProgress)?;
        self.require_nobody_left()?;
        self.rematch[side] = true;
        if self.rematch[side.other()] {
            self.table.begin(self.table.next_game(self.starter, seed));
            self.rematch = BySide::default();
            self.round += 1;
        }
        Ok(())
    }

    fn ask_takeback(&mut self, side: Side) -> Result<(), Refusal> {
        self.table.turn().ok_or(IllegalMove::GameOver)?;
        self.table.moves_before_last_of(side).ok_or(Refusal::NothingToUndo)?;
        if self.takeback.is_some() {
            return Err(Refusal::AlreadyAsked);
        }
        self.takeback = Some(side);
        Ok(())
    }

    /// Shows `player` at `side`, with a plain symbol if the other seat has theirs.
    fn seat(&mut self, side: Side, mut player: Player) {
        let taken = &self.players[side.other()].symbol;
        for fallback in [side, side.other()] {
            if player.symbol.looks_like(taken) {
                player.symbol = Symbol::of(fallback);
            }
        }
        self.players[side] = player;
    }

    fn require_nobody_left(&self) -> Result<(), Refusal> {
        if self.left.x || self.left.o { Err(Refusal::Left) } else { Ok(()) }
    }
}

/// A table as the API gives it to one visitor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub version: u32,
    pub round: u32,
    pub board: Board,
    pub first: Side,
    pub moves: Vec<Square>,
    pub status: Status,
    pub turn: Option<Side>,
    pub winner: Option<Side>,
    pub resigned: Option<Side>,
    pub you: Option<Side>,
    pub score: Score,
    pub players: BySide<Player>,
    pub left: BySide<bool>,
    pub rematch: BySide<bool>,
    pub takeback: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Waiting,
    Playing,
    Won,
    Drawn,
}

impl Status {
    pub fn of(outcome: Option<Outcome>) -> Status {
        match outcome {
            None => Status::Playing,
            Some(Outcome::Won(_)) => Status::Won,
            Some(Outcome::Drawn) => Status::Drawn,
        }
    }
}

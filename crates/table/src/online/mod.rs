//! A table whose seats are on different devices. Who holds which seat is the server's business.

mod request;

use noughts_engine::{Board, BySide, Game, IllegalMove, Outcome, Side, Square};
use serde::{Deserialize, Serialize};

pub use request::{Action, Request};

use crate::{Name, Player, Refusal, Score, Starter, Symbol, Table};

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
    /// How many versions ago the position last changed.
    #[serde(default)]
    position_age: u32,
    /// The id of each seat's last accepted request.
    #[serde(default)]
    last_ids: BySide<Option<String>>,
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
            position_age: 0,
            last_ids: BySide::default(),
        };
        if let Some(host) = host {
            online.seat_host(host);
        }
        online
    }

    /// Applies a request by whoever holds `seat`, and raises the version. After an accepted
    /// [`Action::Join`] its sender holds seat `o`. A refusal changes nothing, nor does a repeat.
    pub fn apply(
        &mut self,
        seat: Option<Side>,
        request: Request,
        seed: u64,
    ) -> Result<(), Refusal> {
        if self.is_repeat(seat, &request) {
            return Ok(());
        }
        let Request { action, round, version, id } = request;
        if seat.is_none() && !matches!(action, Action::Join { .. }) {
            return Err(Refusal::Spectator);
        }
        if round.is_some_and(|round| round != self.round) {
            return Err(Refusal::WrongRound);
        }
        if version.is_some_and(|it| it < self.position_version() || it > self.version) {
            return Err(Refusal::Stale);
        }
        let keeps_position = match action {
            Action::SetPlayer { .. } | Action::AskTakeback | Action::DeclineTakeback => true,
            Action::Rematch => seat.is_some_and(|side| !self.rematch[side.other()]),
            _ => false,
        };
        let side = seat.unwrap_or(Side::O);
        match action {
            Action::Join { player } if seat.is_none() => self.join(player)?,
            action => self.act(side, action, seed)?,
        }
        self.version += 1;
        self.position_age = if keeps_position { self.position_age + 1 } else { 0 };
        if id.is_some() {
            self.last_ids[side] = id;
        }
        Ok(())
    }

    /// Whether this request is the last that its sender had accepted.
    pub fn is_repeat(&self, seat: Option<Side>, request: &Request) -> bool {
        let sent_by = |side| request.id.is_some() && self.last_ids[side] == request.id;
        match seat {
            Some(side) => sent_by(side),
            // Whoever has left no longer holds a seat.
            None => {
                request.action == Action::Leave
                    && Side::BOTH.into_iter().any(|side| self.left[side] && sent_by(side))
            }
        }
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    /// The version that the position dates from. Names, symbols and offers are no part of it.
    pub fn position_version(&self) -> u32 {
        self.version.saturating_sub(self.position_age)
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
            position_version: self.position_version(),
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
            self.seat_friend(player);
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
            Action::SetPlayer { player } => return self.set_player(side, player),
            _ if !self.joined => return Err(Refusal::Waiting),
            Action::Move { square } => self.table.play(side, square)?,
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
            self.table.begin(self.starter.next_game(self.table.game(), true, seed));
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

    fn set_player(&mut self, side: Side, player: Player) -> Result<(), Refusal> {
        if !self.joined {
            self.seat_host(player);
        } else if player.symbol.looks_like(&self.players[side.other()].symbol) {
            return Err(Refusal::SameSymbol);
        } else {
            self.players[side] = player;
        }
        Ok(())
    }

    /// The empty seat's placeholder gives way to the host's symbol.
    fn seat_host(&mut self, host: Player) {
        self.players.x = host;
        self.seat_friend(Player { name: Name::default(), symbol: Symbol::of(Side::O) });
    }

    /// Shows `friend` at seat `o`, with a plain symbol if the host has theirs.
    fn seat_friend(&mut self, mut friend: Player) {
        for fallback in [Side::O, Side::X] {
            if friend.symbol.looks_like(&self.players.x.symbol) {
                friend.symbol = Symbol::of(fallback);
            }
        }
        self.players.o = friend;
    }

    fn require_nobody_left(&self) -> Result<(), Refusal> {
        if self.left.x || self.left.o { Err(Refusal::Left) } else { Ok(()) }
    }
}

/// Good enough to predict with. Who starts the next round is a guess, and no ids are known.
impl TryFrom<&Snapshot> for Online {
    type Error = Refusal;

    fn try_from(seen: &Snapshot) -> Result<Online, Refusal> {
        let game = Game::from_moves(seen.board, seen.first, seen.moves.iter().copied())
            .map_err(|illegal| illegal.reason)?;
        Ok(Online {
            version: seen.version,
            round: seen.round,
            starter: Starter::Alternate,
            table: Table::with_score(game, seen.resigned, seen.score),
            players: seen.players.clone(),
            joined: seen.status != Status::Waiting,
            left: seen.left,
            rematch: seen.rematch,
            takeback: seen.takeback,
            position_age: seen.version.saturating_sub(seen.position_version),
            last_ids: BySide::default(),
        })
    }
}

/// A table as the API gives it to one visitor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub version: u32,
    pub position_version: u32,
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

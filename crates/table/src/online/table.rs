use noughts_engine::{Board, BySide, Game, IllegalMove, Outcome, Side};
use serde::{Deserialize, Serialize};

use super::{Action, Actor, Request, Snapshot, Status};
use crate::{Name, Player, Refusal, Rounds, Starter, Symbol};

/// A moment: microseconds since 1970.
pub type Micros = i64;

/// How long a table is kept if nobody joins it, or everybody has left: 14 days.
const UNUSED_LIFE: Micros = 14 * 24 * 60 * 60 * 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    version: u32,
    round: u32,
    starter: Starter,
    #[serde(rename = "table")]
    rounds: Rounds,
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
    /// It is stored beside the rest, where it can be searched.
    #[serde(skip)]
    deadline: Option<Micros>,
    #[serde(skip)]
    has_expired: bool,
}

impl Table {
    /// A table with `host` in seat `x`, waiting for someone to join.
    pub fn new(
        board: Board,
        starter: Starter,
        host: Option<Player>,
        now: Micros,
        seed: u64,
    ) -> Table {
        let mut table = Table {
            version: 0,
            round: 1,
            starter,
            rounds: Rounds::new(board, starter, seed),
            players: Player::plain_pair(),
            joined: false,
            left: BySide::default(),
            rematch: BySide::default(),
            takeback: None,
            position_age: 0,
            last_ids: BySide::default(),
            deadline: Some(now + UNUSED_LIFE),
            has_expired: false,
        };
        if let Some(host) = host {
            table.seat_host(host);
        }
        table
    }

    /// The only way that a table changes. A player's request raises the version, and after an
    /// accepted [`Action::Join`] its sender holds seat `o`. A refusal or a repeat changes nothing.
    pub fn apply(
        &mut self,
        actor: impl Into<Actor>,
        request: Request,
        now: Micros,
        seed: u64,
    ) -> Result<(), Refusal> {
        let seat = match actor.into() {
            Actor::Seat(side) => Some(side),
            Actor::Spectator => None,
            Actor::Clock => {
                self.has_expired = self.deadline.is_some_and(|due| due <= now);
                return Ok(());
            }
        };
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
        self.deadline = self.is_unused().then_some(now + UNUSED_LIFE);
        Ok(())
    }

    /// When [`Actor::Clock`] next has something to do here.
    pub fn deadline(&self) -> Option<Micros> {
        self.deadline
    }

    /// A table that has been read back, with the deadline that was stored beside it.
    pub fn with_deadline(self, deadline: Option<Micros>) -> Table {
        Table { deadline, ..self }
    }

    /// Whether the clock has found that nobody is coming back, so that the table can go.
    pub fn has_expired(&self) -> bool {
        self.has_expired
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

    pub fn rounds(&self) -> &Rounds {
        &self.rounds
    }

    pub fn players(&self) -> &BySide<Player> {
        &self.players
    }

    /// Whether someone has taken the seat, and has not left.
    pub fn is_seated(&self, side: Side) -> bool {
        (self.joined || side == Side::X) && !self.left[side]
    }

    pub fn snapshot(&self, you: Option<Side>) -> Snapshot {
        let game = self.rounds.game();
        Snapshot {
            version: self.version,
            position_version: self.position_version(),
            round: self.round,
            board: game.board(),
            first: game.first(),
            moves: game.moves().to_vec(),
            status: if self.joined { Status::of(self.rounds.outcome()) } else { Status::Waiting },
            turn: self.rounds.turn().filter(|_| self.joined),
            winner: self.rounds.outcome().and_then(Outcome::winner),
            resigned: self.rounds.resigned(),
            you,
            score: self.rounds.score(),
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
            Action::Wake => return Err(Refusal::NotYourTurn),
            Action::Leave if self.left[side] => return Err(Refusal::Left),
            Action::Leave => {
                if self.joined && self.rounds.outcome().is_none() {
                    self.rounds.resign(side)?;
                }
                self.left[side] = true;
                self.rematch = BySide::default();
            }
            Action::SetPlayer { player } => return self.set_player(side, player),
            _ if !self.joined => return Err(Refusal::Waiting),
            Action::Move { square } => self.rounds.play(side, square)?,
            Action::Resign => self.rounds.resign(side)?,
            Action::Rematch => self.ask_rematch(side, seed)?,
            Action::AskTakeback => return self.ask_takeback(side),
            Action::AcceptTakeback | Action::DeclineTakeback
                if self.takeback != Some(side.other()) =>
            {
                return Err(Refusal::NotAsked);
            }
            Action::AcceptTakeback => self.rounds.take_back(side.other())?,
            Action::DeclineTakeback => {}
        }
        // A request for a takeback is about the position that it was made in.
        self.takeback = None;
        Ok(())
    }

    fn ask_rematch(&mut self, side: Side, seed: u64) -> Result<(), Refusal> {
        self.rounds.outcome().ok_or(Refusal::RoundInProgress)?;
        self.require_nobody_left()?;
        self.rematch[side] = true;
        if self.rematch[side.other()] {
            self.rounds.begin(self.starter.next_game(self.rounds.game(), true, seed));
            self.rematch = BySide::default();
            self.round += 1;
        }
        Ok(())
    }

    fn ask_takeback(&mut self, side: Side) -> Result<(), Refusal> {
        self.rounds.turn().ok_or(IllegalMove::GameOver)?;
        self.rounds.moves_before_last_of(side).ok_or(Refusal::NothingToUndo)?;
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

    fn is_unused(&self) -> bool {
        !self.joined || self.left.x && self.left.o
    }

    fn require_nobody_left(&self) -> Result<(), Refusal> {
        if self.left.x || self.left.o { Err(Refusal::Left) } else { Ok(()) }
    }
}

/// Good enough to predict with. Who starts the next round is a guess, and no ids are known.
impl TryFrom<&Snapshot> for Table {
    type Error = Refusal;

    fn try_from(seen: &Snapshot) -> Result<Table, Refusal> {
        let game = Game::from_moves(seen.board, seen.first, seen.moves.iter().copied())
            .map_err(|illegal| illegal.reason)?;
        Ok(Table {
            version: seen.version,
            round: seen.round,
            starter: Starter::Alternate,
            rounds: Rounds::with_score(game, seen.resigned, seen.score),
            players: seen.players.clone(),
            joined: seen.status != Status::Waiting,
            left: seen.left,
            rematch: seen.rematch,
            takeback: seen.takeback,
            position_age: seen.version.saturating_sub(seen.position_version),
            last_ids: BySide::default(),
            deadline: None,
            has_expired: false,
        })
    }
}

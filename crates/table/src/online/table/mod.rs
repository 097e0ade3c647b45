mod actions;
mod seen;

use noughts_engine::{Board, BySide, IllegalMove, Side};
use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::draws::DrawOffers;
use super::{Action, Order, Request, TimeControl};
use crate::time::{Micros, Moment, SECOND};
use crate::{Player, Refusal, Rounds, Starter, Stop};

/// How long a table is kept if nobody joins it, or everybody has left: 14 days.
const UNUSED_LIFE: Micros = 14 * 24 * 60 * 60 * SECOND;
/// A room's table has one round, which then lives on in the players' histories.
const ROOM_TABLE_LIFE: Micros = 5 * 60 * SECOND;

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
    /// When the position last changed, by the wall clock.
    #[serde(default)]
    moved_at: Micros,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "DrawOffers::are_none")]
    draws: DrawOffers,
    #[serde(default)]
    bots: BySide<bool>,
    /// The id of the room that paired its players.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    room: Option<String>,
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
            moved_at: now,
            clock: None,
            draws: DrawOffers::default(),
            bots: BySide::default(),
            room: None,
            deadline: Some(now + UNUSED_LIFE),
            has_expired: false,
        };
        if let Some(host) = host {
            table.seat_host(host);
        }
        table
    }

    pub fn timed(self, control: Option<TimeControl>) -> Table {
        Table { clock: control.map(Clock::new), ..self }
    }

    /// The same table for two members of a room, with its round begun.
    pub fn in_room(
        self,
        room: String,
        players: BySide<Player>,
        bots: BySide<bool>,
        now: Moment,
    ) -> Table {
        let mut table =
            Table { room: Some(room), players, bots, joined: true, deadline: None, ..self };
        table.clock.iter_mut().for_each(|clock| clock.start(table.rounds.turn(), now.play));
        table
    }

    /// The only way that a player changes a table. It raises the version, and after an accepted
    /// [`Action::Join`] its sender holds seat `o`. A refusal or a repeat changes nothing.
    pub fn apply(
        &mut self,
        seat: Option<Side>,
        request: Request,
        now: impl Into<Moment>,
        seed: u64,
    ) -> Result<(), Refusal> {
        let now = now.into();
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
        let (side, before) = (seat.unwrap_or(Side::O), self.position());
        // A flag has fallen, though the clock has yet to say so.
        match self.out_of_time(now) {
            Some(late) if action == Action::Leave => self.rounds.stop_by(Stop::OutOfTime(late))?,
            Some(_) => return Err(IllegalMove::GameOver.into()),
            None => {}
        }
        match action {
            Action::Join { player, is_bot } if seat.is_none() => self.join(player, is_bot)?,
            action => self.act(side, action, seed)?,
        }
        if id.is_some() {
            self.last_ids[side] = id;
        }
        self.conclude(before, now);
        Ok(())
    }

    /// The only way that the server changes a table. An order that is not needed changes nothing.
    pub fn obey(&mut self, order: Order, now: Moment) {
        let before = self.position();
        let stop = self.out_of_time(now).map(Stop::OutOfTime);
        match (stop, order) {
            (Some(stop), _) | (None, Order::Stop(stop)) if self.rounds.stop_by(stop).is_ok() => {}
            (_, Order::Hold(is_held))
                if self.is_held() != is_held && self.rounds.turn().is_some() =>
            {
                let Some(clock) = &mut self.clock else { return };
                clock.stop(now.play);
                clock.is_held = is_held;
                clock.start(self.rounds.turn(), now.play);
            }
            (_, Order::Rename(players)) if players != self.players => self.players = players,
            _ => return self.has_expired = self.deadline.is_some_and(|due| due <= now.wall),
        }
        self.conclude(before, now);
    }

    /// All that follows from a change, whoever made it.
    fn conclude(&mut self, before: Position, now: Moment) {
        let after = self.position();
        self.version += 1;
        self.position_age += 1;
        if after != before {
            (self.position_age, self.moved_at, self.takeback) = (0, now.wall, None);
            let is_new_round = (after.round, after.joined) != (before.round, before.joined);
            let mover = before.turn.filter(|_| after.moves > before.moves);
            match mover {
                _ if is_new_round || after.turn.is_none() => self.draws = DrawOffers::default(),
                Some(side) => self.draws.note_move(side),
                None => {}
            }
            if let Some(clock) = &mut self.clock {
                clock.stop(now.play);
                if is_new_round {
                    clock.refill();
                } else if after.turn.is_some() {
                    clock.top_up(mover);
                }
                clock.start(after.turn, now.play);
            }
        }
        self.deadline = self.life().map(|life| now.wall + life);
    }

    fn position(&self) -> Position {
        let Table { round, joined, left, .. } = *self;
        Position { round, joined, left, moves: self.rounds.game().moves().len(), turn: self.turn() }
    }

    /// How long the table is kept from now, if nobody is using it.
    fn life(&self) -> Option<Micros> {
        match self.room {
            Some(_) => self.rounds.turn().is_none().then_some(ROOM_TABLE_LIFE),
            None => (!self.joined || self.left.x && self.left.o).then_some(UNUSED_LIFE),
        }
    }

    fn out_of_time(&self, now: Moment) -> Option<Side> {
        let (side, falls_at) = self.clock.as_ref()?.flag_fall()?;
        (falls_at <= now.play).then_some(side)
    }

    /// When a flag falls, by the clock of play. [`Order::Wake`] is due then.
    pub fn alarm(&self) -> Option<Micros> {
        Some(self.clock.as_ref()?.flag_fall()?.1)
    }

    pub fn is_held(&self) -> bool {
        self.clock.as_ref().is_some_and(|clock| clock.is_held)
    }

    /// Nobody is to move until both seats are taken.
    pub fn turn(&self) -> Option<Side> {
        self.rounds.turn().filter(|_| self.joined)
    }

    pub fn moved_at(&self) -> Micros {
        self.moved_at
    }

    /// When the table expires, by the wall clock. [`Order::Wake`] is due then too.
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

    /// The version that the position dates from.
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
}

/// What an action can be stale about. Names, symbols and offers are no part of it.
#[derive(Clone, Copy, PartialEq)]
struct Position {
    round: u32,
    joined: bool,
    left: BySide<bool>,
    moves: usize,
    turn: Option<Side>,
}

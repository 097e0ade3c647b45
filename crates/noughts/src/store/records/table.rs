//! What the server adds to a table: who holds each seat, and each round's game ID.

use std::borrow::Cow;

use noughts_engine::{BySide, Side};
use noughts_table::online::{Action, Actor, Request};
use noughts_table::{Refusal, Table};
use serde::de::Error as _;
use serde::{Deserialize, Serialize};

use crate::base::clock::{self, Micros};
use crate::base::json::to_json;
use crate::store::records::footprint;
use crate::store::records::game::{Opponent, StoredGame};
use crate::store::records::game_id::GameId;
use crate::store::records::player::PlayerId;
use crate::store::records::table_id::TableId;

/// Raise this when a release stores something that the one before it would drop.
const FORMAT: u32 = 2;

#[derive(Clone)]
pub struct StoredTable {
    pub id: TableId,
    /// Unlike the version that players see, it also rises when a guest's seat goes to an account.
    pub revision: i64,
    pub seats: BySide<Option<PlayerId>>,
    pub table: Table,
    /// There is none until both seats are taken.
    round: Option<RoundStart>,
}

#[derive(Clone, Serialize, Deserialize)]
struct RoundStart {
    id: GameId,
    started_at: Micros,
}

/// The `state` column.
#[derive(Serialize, Deserialize)]
struct State<'a> {
    /// Release 0.1 wrote none.
    #[serde(default)]
    format: u32,
    online: Cow<'a, Table>,
    round: Cow<'a, Option<RoundStart>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Waiting,
    Playing,
    Over,
}

impl Phase {
    pub fn as_str(self) -> &'static str {
        match self {
            Phase::Waiting => "waiting",
            Phase::Playing => "playing",
            Phase::Over => "over",
        }
    }
}

impl StoredTable {
    pub fn new(host: PlayerId, table: Table) -> StoredTable {
        let seats = BySide { x: Some(host), o: None };
        StoredTable { id: TableId::generate(), revision: 0, seats, table, round: None }
    }

    pub fn read(
        id: TableId,
        revision: i64,
        seats: BySide<Option<PlayerId>>,
        state: &str,
        deadline: Option<Micros>,
    ) -> serde_json::Result<StoredTable> {
        let State { format, online, round } = serde_json::from_str(state)?;
        if format > FORMAT {
            return Err(serde_json::Error::custom("a newer version of noughts wrote this table"));
        }
        Ok(StoredTable {
            id,
            revision,
            seats,
            table: online.into_owned().with_deadline(deadline),
            round: round.into_owned(),
        })
    }

    pub fn state(&self) -> String {
        let (online, round) = (Cow::Borrowed(&self.table), Cow::Borrowed(&self.round));
        to_json(&State { format: FORMAT, online, round })
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side] == Some(player))
    }

    pub fn phase(&self) -> Phase {
        match (&self.round, self.table.rounds().outcome()) {
            (None, _) => Phase::Waiting,
            (Some(_), None) => Phase::Playing,
            (Some(_), Some(_)) => Phase::Over,
        }
    }

    /// The table after a request by this player, or else by the clock. None if nothing changes.
    pub fn after(
        &self,
        player: Option<PlayerId>,
        request: &Request,
    ) -> Result<Option<StoredTable>, Refusal> {
        let seat = player.and_then(|player| self.seat_of(player));
        if self.table.is_repeat(seat, request) {
            return Ok(None);
        }
        let (actor, now) = (player.map_or(Actor::Clock, |_| seat.into()), clock::now());
        let mut next = StoredTable { revision: self.revision + 1, ..self.clone() };
        // A seat whose player has been deleted is left as they would have left it.
        for side in Side::BOTH.into_iter().filter(|&side| self.seats[side].is_none()) {
            if self.table.is_seated(side) {
                next.table.apply(Some(side), Action::Leave.into(), now, 0)?;
            }
        }
        next.table.apply(actor, request.clone(), now, fastrand::u64(..))?;
        match actor {
            Actor::Clock if next.table == self.table => return Ok(None),
            // Joining is all that someone without a seat can do.
            Actor::Spectator => next.seats.o = player,
            Actor::Seat(side) if !next.table.is_seated(side) => next.seats[side] = None,
            Actor::Seat(_) | Actor::Clock => {}
        }
        if actor == Actor::Spectator || next.table.round() != self.table.round() {
            next.round = Some(RoundStart { id: GameId::generate(), started_at: now });
        }
        Ok(Some(next))
    }

    /// The room that the round will take in both histories. It is paid for as it grows, so that
    /// resigning and leaving cost nothing.
    pub fn round_footprint(&self) -> u32 {
        let (players, moves) = (self.table.players(), self.table.rounds().game().moves().len());
        let copy = |them| footprint::game_of(players[them].name.as_str(), Some(players), moves);
        if moves == 0 { 0 } else { copy(Side::X) + copy(Side::O) }
    }

    /// The current round, as a game in the history of whoever plays `you`. None until it has a move.
    pub fn game(&self, you: Side) -> Option<StoredGame> {
        let (rounds, players) = (self.table.rounds(), self.table.players());
        let RoundStart { id, started_at } =
            self.round.clone().filter(|_| !rounds.game().moves().is_empty())?;
        Some(StoredGame {
            id,
            started_at,
            game: rounds.game().clone(),
            you,
            resigned: rounds.resigned(),
            opponent: Opponent::Online { name: players[you.other()].name.as_str().into() },
            players: Some(players.clone()),
            table: Some(self.id.as_str().into()),
        })
    }
}

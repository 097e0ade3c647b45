//! What the server adds to a series of rounds: who holds each seat, and each round's game ID.

use noughts_engine::{BySide, Side};
use noughts_table::online::Request;
use noughts_table::{Online, Refusal};
use serde::{Deserialize, Serialize};

use super::TableId;
use crate::accounts::PlayerId;
use crate::clock::{self, Micros};
use crate::footprint;
use crate::games::{GameId, Opponent, Record};

#[derive(Clone)]
pub struct Table {
    pub id: TableId,
    /// Unlike the version that players see, it also rises when a guest's seat goes to an account.
    pub revision: i64,
    pub seats: BySide<Option<PlayerId>>,
    pub state: State,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    pub online: Online,
    /// There is none until both seats are taken.
    round: Option<Round>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Round {
    id: GameId,
    started_at: Micros,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Waiting,
    Playing,
    Over,
}

impl Table {
    pub fn new(host: PlayerId, online: Online) -> Table {
        Table {
            id: TableId::generate(),
            revision: 0,
            seats: BySide { x: Some(host), o: None },
            state: State { online, round: None },
        }
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side] == Some(player))
    }

    pub fn is_spectator(&self, visitor: Option<PlayerId>) -> bool {
        visitor.and_then(|player| self.seat_of(player)).is_none()
    }

    pub fn stage(&self) -> Stage {
        match (&self.state.round, self.state.online.table().outcome()) {
            (None, _) => Stage::Waiting,
            (Some(_), None) => Stage::Playing,
            (Some(_), Some(_)) => Stage::Over,
        }
    }

    /// The table as it would be after `player`'s request. None for a repeat, which changes nothing.
    pub fn after(&self, player: PlayerId, request: &Request) -> Result<Option<Table>, Refusal> {
        let seat = self.seat_of(player);
        if self.state.online.is_repeat(seat, request) {
            return Ok(None);
        }
        let mut next = Table { revision: self.revision + 1, ..self.clone() };
        let online = &mut next.state.online;
        online.apply(seat, request.clone(), fastrand::u64(..))?;
        match seat {
            // Joining is all that someone without a seat can do.
            None => next.seats.o = Some(player),
            Some(side) if online.has_left(side) => next.seats[side] = None,
            Some(_) => {}
        }
        if seat.is_none() || online.round() != self.state.online.round() {
            next.state.round = Some(Round { id: GameId::generate(), started_at: clock::now() });
        }
        Ok(Some(next))
    }

    /// The room that the round will take in both histories. It is paid for as it grows, so that
    /// resigning and leaving cost nothing.
    pub fn round_footprint(&self) -> u32 {
        Side::BOTH
            .into_iter()
            .filter_map(|side| self.record(side))
            .map(|it| footprint::game(&it))
            .sum()
    }

    /// The current round, as a game in the history of whoever plays `you`. None until it has a move.
    pub fn record(&self, you: Side) -> Option<Record> {
        let State { online, round } = &self.state;
        let Round { id, started_at } =
            round.clone().filter(|_| !online.table().game().moves().is_empty())?;
        Some(Record {
            id,
            started_at,
            game: online.table().game().clone(),
            you,
            resigned: online.table().resigned(),
            opponent: Opponent::Online { name: online.players()[you.other()].name.as_str().into() },
            players: Some(online.players().clone()),
            table: Some(self.id.as_str().into()),
        })
    }
}
